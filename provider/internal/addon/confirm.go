package addon

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// leftToEKS stands in the record for a version that we do not choose.
const leftToEKS = "default"

// existing is an add-on as EKS describes it. Neither this nor the resource says whether it works.
type existing = input.Value[eks.LookupAddonResult]

// history is what earlier updates say of an add-on.
type history struct {
	// done is the version that it was last seen to run.
	done input.Value[string]
	// existed means that an update got to its end with this child, perhaps as another add-on.
	existed bool
	// unproven means that no update has ever got to its end with this add-on.
	unproven bool
	// remake lets the engine replace an add-on whose creation failed.
	remake bool
}

// findHistory is not for an add-on that components share, since any of them may register it.
func findHistory(s *component.Scope, cluster clusterinfo.Info, a spec) history {
	done := memory.Last(s, memory.AddonDone(a.child)).Text
	note, place := memory.AddonPlace(a.child, cluster.Name, a.name, a.namespace)
	h := history{existed: done.Given, done: done.If(!input.Differ(memory.Last(s, note).Text, place.Text))}
	h.unproven = h.done.Absent() && (s.IsNew() || s.HasRecord())
	// Unless it is preserved, deleting a core add-on takes its software from a cluster that may be running on it.
	isCore := !needsNodes(a.name.V) || a.name.V == CoreDNS
	harmless := !isCore || a.preserve.V || s.Type == clusterinfo.Token && s.IsNew()
	h.remake = h.unproven && harmless
	return h
}

func findExisting(s *component.Scope, cluster clusterinfo.Info, a spec) existing {
	return lookup.ForCheck(s, a.blame("cluster"), func(s *component.Scope) existing {
		return lookup.Addon(s, cluster.Name.If(a.name.Known()), a.name.V)
	})
}

// checkNotTaken is for an add-on that the update is to create.
func (a spec) checkNotTaken(found existing) (problems input.Problems) {
	if found.Known() {
		problems.Refuse(a.blame("cluster"), "the cluster already has the add-on %v, and EKS allows it once. "+
			"If its component was renamed or moved, give that the resource option aliases. Otherwise remove it "+
			"in one update, with preserve if it must keep running, and add it in the next; or if no stack has it, "+
			"run `aws eks delete-addon --preserve`", a.name)
	}
	return problems
}

// checkProven is for an add-on that exists although no update has got to its end with it. The AWS provider
// records the ARN only once its wait has succeeded, or a refresh or another update has read the add-on.
func (a spec) checkProven(h history, recordedARN input.Value[string]) (problems input.Problems) {
	const remedy = "remove the cause, run `aws eks delete-addon --preserve`, and update with --refresh"
	if recordedARN.Known() {
		problems.Warn(a.blame("cluster"), "the update that installed the add-on %v did not finish, and the AWS "+
			"provider cannot say whether it works; if `aws eks describe-addon` says CREATE_FAILED, "+remedy, a.name)
	} else if !h.remake {
		problems.Refuse(a.blame("cluster"), "an earlier update stopped waiting for the add-on %v; if "+
			"`aws eks describe-addon` says ACTIVE, update with --refresh; otherwise "+remedy, a.name)
	}
	return problems
}

// confirm fails the update unless EKS runs the version that was asked for.
func confirm(
	s *component.Scope, cluster clusterinfo.Info, a spec, h history, version input.Value[string], child component.Child,
) {
	done := version.Or(leftToEKS)
	if !s.Preview() && !child.ID().Unknown {
		recorded := component.State[Outputs](child).Version
		switch {
		case !h.done.Given || !input.Differ(h.done, version):
		case input.Differ(recorded, version):
			// A skipped step answers in this way too, so this cannot be an error.
			s.Report(a.checkCaughtUp(recorded, version))
			done = h.done
		default:
			live := lookup.Anew(s, func(s *component.Scope) existing { return findExisting(s, cluster, a) })
			s.Fail(a.checkApplied(live, version))
		}
	}
	memory.Keep(s, memory.AddonDone(a.child), memory.Text{Text: done})
	note, place := memory.AddonPlace(a.child, cluster.Name, a.name, a.namespace)
	memory.Keep(s, note, place)
}

func (a spec) checkCaughtUp(recorded, version input.Value[string]) (problems input.Problems) {
	problems.Warn(a.blame("version"), "the add-on %v still runs %v, not %v; run the update again",
		a.name, recorded, version)
	return problems
}

func (a spec) checkApplied(live existing, version input.Value[string]) error {
	if running := input.NonZero(input.Part(live, live.V.AddonVersion)); live.Known() && input.Differ(running, version) {
		return fmt.Errorf("the add-on %v runs %v, because an earlier update failed to finish; "+
			"`aws eks describe-addon` says why. Remove the cause, and run `pulumi up --refresh`", a.name, running)
	}
	return nil
}
