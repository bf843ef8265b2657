package controlplane

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// When EKS accepts a change and then fails it, the AWS provider records the change as made, and a rerun is green.

// asked spells the version and the mode that the program states.
func (a Args) asked() input.Value[string] {
	stated := func() string { return fmt.Sprint(a.Version.V, "/", a.AuthenticationMode.V) }
	return input.Part(input.Join(a.Version, a.AuthenticationMode), stated())
}

// confirm fails the update unless EKS has done what was asked. It looks only if something may have happened.
func confirm(s *component.Scope, spec Spec, history memory.History, is actual) {
	if s.Preview() || is.Name.Unknown || history.Skipped {
		return
	}
	isAsBefore := spec.checkApplied(findBefore(s, spec.Args, spec.Last.name())) == nil
	if isAsBefore && is.state.Status.V == "ACTIVE" {
		return
	}
	now := lookup.Anew(s, func(s *component.Scope) clusterinfo.Described { return clusterinfo.FindRunning(s, is.Name) })
	s.Fail(cmp.Or(checkActive(now.Status.V), spec.checkApplied(now.ControlPlane)))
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
