// Package upgrade checks a change of a running cluster's version against AWS, before anything is changed.
package upgrade

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Move is a cluster's way from the version that it runs to the one that the program states.
type Move struct {
	Cluster input.Value[string]        `pulumi:"name"`
	From    input.Value[input.Version] `pulumi:"running"`
	To      input.Value[input.Version] `pulumi:"version"`
	Force   input.Value[bool]          `pulumi:"forceUpdateVersion"`
}

// step counts minor versions, and is 0 unless both ends are known.
func (m Move) step() int {
	if !input.Differ(m.From, m.To) {
		return 0
	}
	return m.To.V.Minor() - m.From.V.Minor()
}

// Check refuses a step that is too long for EKS, and a rollback that would skip EKS's own checks.
func (m Move) Check() (problems input.Problems) {
	switch step := m.step(); {
	case step > 1:
		problems.Refuse(m.To, "the cluster runs %v, and EKS upgrades one minor version at a time; "+
			"deploy 1.%d first", m.From, m.From.V.Minor()+1)
	case step < -1:
		problems.Refuse(m.To, "the cluster runs %v, and cannot go back that far; keep %[1]v", m.From)
	case step < 0 && m.Force.V:
		problems.Refuse(m.Force, "would turn off EKS's checks of the rollback from %v to %v; "+
			"remove it, or set version to %[1]v", m.From, m.To)
	case step < 0:
		problems.Warn(m.To, "the cluster runs %v, and EKS rolls an upgrade back only within 7 days of it", m.From)
	}
	return problems
}

// Report asks AWS what stands in the way of a single step. It asks nothing if the version stays.
func Report(s *component.Scope, m Move) {
	if state.IsUpdating(s) {
		m.report(s)
	} else {
		*unchecked(s) = m
	}
}

// unchecked is the move that Report has passed over.
func unchecked(s *component.Scope) *Move {
	type key urn.URN
	return component.Shared(s.Run, key(s.Self().URN()), func() *Move { return new(Move) })
}

// Guard is an option of the EKS cluster, for a --target that names it and leaves out its Cluster. Only the step tells
// such a run from one that moves nothing.
func Guard(s *component.Scope) pulumi.ResourceOption {
	m := *unchecked(s)
	if m.step() == 0 {
		return pulumi.Composite()
	}
	return s.CheckBeforeUpdate(func() { m.report(s) })
}

func (m Move) report(s *component.Scope) {
	switch m.step() {
	case 1:
		s.Report(m.checkUpgradeInsights(findInsights(s, m.Cluster, awsread.UpgradeReadiness, m.To.V)))
	case -1:
		// A preview that is refused here gets no further, and should tell all that is wrong.
		s.Report(m.Check())
		// Later steps ask some of the same questions, and must not get the answers from before the update.
		s.Parallel(
			func() { s.Report(m.checkGroups(lookup.Anew(s, m.findGroups))) },
			func() { s.Report(m.checkInstances(lookup.Anew(s, m.findInstances))) },
			func() { m.reportAddons(s) },
			func() { s.Report(m.checkRollbackInsights(findInsights(s, m.Cluster, awsread.RollbackReadiness, ""))) },
		)
	}
}

// refuseRollback takes what is too new and how to take it back. Nodes and add-ons follow the control plane within an
// update, so only an earlier update can put them ahead of it.
func (m Move) refuseRollback(format string, args ...any) input.Problems {
	return input.Refusal.At(m.To, "cannot go back to %v while "+format+". Do that in an update of its own, "+
		"with the Cluster's version left at %v, and then roll back", append(append([]any{m.To}, args...), m.From)...)
}
