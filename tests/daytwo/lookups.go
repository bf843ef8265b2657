package daytwo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// lookupErrors has the modes in which every call of one lookup fails, for the length of an update.
var lookupErrors = map[failureMode]error{throttled: sandbox.ErrThrottled, forbidden: sandbox.ErrDenied}

// answeredLocally are the lookups for which the provider does not call AWS.
var answeredLocally = []string{"getPartition", "getRegion", "getPolicyDocument"}

// calls returns what the engine and the plugin's own client have asked of the cloud.
func (w *world) calls() []sandbox.Call {
	return append(w.Cloud.Calls(sandbox.Match{}), w.Cloud.Calls(sandbox.Match{Op: sandbox.API})...)
}

// lookupFailuresOf lists a failure of each lookup in each mode, in an order that does not depend on that of the calls.
func lookupFailuresOf(calls []sandbox.Call) (all []failure) {
	for _, call := range calls {
		if (call.Op == sandbox.Lookup || call.Op == sandbox.API) && !slices.Contains(answeredLocally, call.Name) {
			step := sandbox.Match{Op: call.Op, Name: call.Name}
			all = append(all, failure{step, throttled, false})
			if !strings.EqualFold(call.Name, "GetCallerIdentity") { // No policy can deny that.
				all = append(all, failure{step, forbidden, true})
			}
		}
	}
	slices.SortFunc(all, func(a, b failure) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(all)
}

// checkItWasSaid follows a green update in which a lookup failed. That must have a warning which the preview, whose
// lookups worked, has not, or an impact line that lacks its count.
func (t *trial) checkItWasSaid(f failure, preview, update harness.Result) {
	isNew := func(warning string) bool { return !slices.Contains(preview.Messages("warning"), warning) }
	said := slices.ContainsFunc(update.Messages("warning"), isNew)
	for _, lines := range announcements(update) {
		said = said || lines[0].count == "its"
	}
	if !said && !servesOwnClient(f.step) {
		t.report("a lookup failed, and the update is green with no warning", f.String())
	}
}
