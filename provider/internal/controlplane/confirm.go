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

// asked spells the version and the mode that the program states. It is absent unless one of them is new.
func (spec Spec) asked() input.Value[string] {
	version, mode := spec.Version, spec.AuthenticationMode
	isNew := input.Differ(version, spec.Last.Facts.Version) || input.Differ(mode, spec.Last.Facts.Mode)
	return input.Part(input.Join(version, mode), fmt.Sprint(version.V, "/", mode.V)).If(isNew)
}

// confirm fails the update unless EKS has done what was asked. It looks only if something may have happened.
func confirm(s *component.Scope, spec Spec, history memory.History, is actual) {
	changes := spec.asked().Known() && !history.Skipped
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
