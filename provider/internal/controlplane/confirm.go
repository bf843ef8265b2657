package controlplane

import (
	"errors"
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// When EKS accepts a change and then fails it, the AWS provider records the change as made, and a rerun is green.

// stated spells the version and the mode that the program states.
func (a Args) stated() input.Value[string] {
	return input.Part(input.Join(a.Version, a.AuthenticationMode), fmt.Sprint(a.Version.V, "/", a.AuthenticationMode.V))
}

// findAsked is absent unless an edit asks for a version or a mode that the cluster did not have.
// A difference with no edit is drift, or the work of a transform.
func findAsked(s *component.Scope, spec Spec) input.Value[string] {
	had := spec.Last.Facts
	isNew := input.Differ(spec.Version, had.Version) || input.Differ(spec.AuthenticationMode, had.Mode)
	return spec.stated().If(isNew && input.Differ(spec.stated(), memory.Last(s, memory.ClusterAsked).Text))
}

// confirm fails the update unless EKS has done what was asked. It looks only if something may have happened.
func confirm(s *component.Scope, spec Spec, history memory.History, is actual) {
	note := memory.Text{Text: spec.stated()}
	if history.Skipped {
		note = memory.Last(s, memory.ClusterAsked)
	}
	memory.Keep(s, memory.ClusterAsked, note)
	changes := findAsked(s, spec).Known() && !history.Skipped
	if s.Preview() || is.Name.Unknown || !changes && is.state.Status.V == "ACTIVE" {
		return
	}
	now := lookup.Anew(s, func(s *component.Scope) clusterinfo.Described { return clusterinfo.FindRunning(s, is.Name) })
	s.Fail(checkActive(now.Status.V))
	if changes {
		s.Fail(spec.checkApplied(now.ControlPlane))
	}
}

func checkActive(status string) error {
	switch status {
	case "FAILED":
		return errors.New("EKS could not create the cluster; `aws eks describe-cluster` says why. " +
			"Remove the cause, delete the cluster with `aws eks delete-cluster`, and run `pulumi up --refresh`")
	case "CREATING", "PENDING":
		return errors.New("EKS is still creating the cluster, which an earlier update stopped waiting for; " +
			"run the update again when `aws eks wait cluster-active` returns")
	}
	return nil
}

func (a Args) checkApplied(running clusterinfo.ControlPlane) error {
	if input.Differ(a.Version, running.Version) || input.Differ(a.AuthenticationMode, running.Mode) {
		return fmt.Errorf("the cluster runs %v in mode %v, because an earlier update failed to finish; "+
			"`aws eks list-updates` leads to the cause. Remove it, and run `pulumi up --refresh`",
			running.Version, running.Mode)
	}
	return nil
}
