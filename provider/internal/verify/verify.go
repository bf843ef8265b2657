// Package verify ends every component, and keeps its update red until AWS has what the program asks for.
//
// A step that succeeds is not enough. When AWS denies a change, or accepts it and then fails it, the AWS provider
// records the change as made. The next update then sends nothing, waits for nothing, and succeeds.
package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// subject is a child that AWS is asked about.
type subject struct {
	component.Child
	// owner is the component. Lookups go through another scope, which passes over earlier answers.
	owner *component.Scope
	step  component.Step
	// doubted means that a failure may have left the state ahead of AWS.
	doubted bool
	// unproven means that this update did not create it, and that no earlier one has seen it work.
	unproven bool
}

// observers ask AWS about the kinds that have a status, or inputs that are sets. For any other input the rerun's own
// answer shows the truth.
var observers = map[tokens.Type]func(*component.Scope, subject) error{
	"aws:eks/cluster:Cluster":               observeCluster,
	"aws:eks/nodeGroup:NodeGroup":           observeNodeGroup,
	"aws:eks/fargateProfile:FargateProfile": observeFargateProfile,
	"aws:eks/capability:Capability":         observeCapability,
	addonToken:                              observeAddon,
	"aws:eks/accessEntry:AccessEntry":       observeEntry,
	scalingGroupToken:                       observeScalingGroup,
	"aws:ec2/launchTemplate:LaunchTemplate": observeTemplate,
	"aws:ec2/vpcEndpoint:VpcEndpoint":       observeEndpoint,
	"aws:sqs/queue:Queue":                   observeQueue,

	"aws:eks/podIdentityAssociation:PodIdentityAssociation": observePodIdentity,
}

const addonToken, scalingGroupToken = "aws:eks/addon:Addon", "aws:autoscaling/group:Group"

// Children verifies all that the component has registered.
func Children(s *component.Scope) {
	if s.Finish() != nil || s.Preview() {
		return
	}
	if !state.IsUpdating(s) {
		// This may be a destroy, which a failure here would stop.
		if state.AfterFailure(s) {
			s.Report(input.Warning.At(input.Path(s.Name), "did not finish its last update, and this run leaves it "+
				"unchecked; run `pulumi up` with no --target"))
		}
		return
	}
	proofs := component.Each(s, s.Children(), func(child component.Child) string { return verifyOnce(s, child) })
	proofs = slices.DeleteFunc(proofs, func(proof string) bool { return proof == "" })
	state.Working.Set(s, input.NonEmpty(input.Of(slices.Sorted(slices.Values(proofs)))))
}

// Child verifies one early, since the children after it would wait in vain if it does not work.
func Child(s *component.Scope, child component.Child) {
	if child.ID(); s.Err() == nil && isDue(s) {
		verifyOnce(s, child)
	}
}

func isDue(s *component.Scope) bool { return !s.Preview() && state.IsUpdating(s) }

func verifyOnce(s *component.Scope, child component.Child) string {
	type key urn.URN
	return component.Shared(s.Run, key(child.URN()), func() string { return verify(s, child) })
}

// verify returns what stands for the child in state.Working, if it is of a kind that can exist and never have worked.
func verify(s *component.Scope, child component.Child) (proof string) {
	if !child.IsInAWS() || !child.ID().Known() {
		return ""
	}
	kind := child.URN().Type()
	it := subject{Child: child, owner: s, step: child.Step()}
	if (kind == addonToken || kind == scalingGroupToken) && child.IsBelow(s.Root()) {
		proof = input.Digest(child.ID().V)
		it.unproven = !it.step.Created && IsUnproven(s, child.ID().V)
	}
	it.doubted = !it.step.Created && (it.step.Rerun || it.unproven || state.AfterFailure(s))
	if observe, observable := observers[kind]; observable && !it.step.Created {
		s.Fail(lookup.Anew(s, func(fresh *component.Scope) error { return observe(fresh, it) }))
	}
	if len(it.step.Unapplied) > 0 {
		s.Fail(fmt.Errorf("AWS does not have the new %s of %s, because an earlier update failed to finish%s. "+
			"Remove the cause, and run `pulumi up` again, which sends the change again",
			strings.Join(it.step.Unapplied, " and "), it.name(), findUpdateError(s, it)))
	}
	return proof
}

// IsUnproven reports whether no update has seen the add-on or the Auto Scaling group with some ID work.
// What ran before the component had a State is taken to.
func IsUnproven(s *component.Scope, id string) bool {
	return (state.IsNew(s) || state.HasFinished(s)) && !slices.Contains(state.Working.Last(s).V, input.Digest(id))
}

func (it subject) name() string { return it.URN().Name() }

// sets has, for each input that AWS keeps as a set, what the state claims and what AWS has.
type sets map[string][2][]string

// compare is needed because the AWS provider reports a set as it was planned, until a refresh.
func (it subject) compare(s *component.Scope, all sets) error {
	distinct := func(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }
	var differing []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if !slices.Equal(distinct(all[name][0]), distinct(all[name][1])) {
			differing = append(differing, name)
		}
	}
	if !it.doubted || len(differing) == 0 {
		return nil
	}
	return fmt.Errorf("AWS does not have the %s that the state claims for %s, because an earlier update failed to "+
		"finish%s. Remove the cause, and run `pulumi up --refresh`",
		strings.Join(differing, " and "), it.name(), findUpdateError(s, it))
}

// look makes a lookup. If that fails, the update does too after a failure, and otherwise gets a warning.
func look[T any](s *component.Scope, it subject, find func(*component.Scope) input.Value[T]) input.Value[T] {
	if it.doubted {
		return find(s)
	}
	return lookup.ForCheck(s, input.Path(it.name()), find)
}

// errGone is for a child that AWS no longer has.
func (it subject) errGone() error {
	return fmt.Errorf("AWS no longer has %s; run `pulumi up --refresh`, which makes it again", it.name())
}
