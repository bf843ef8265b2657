package nodegroup

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// When EKS accepts a change and then fails it, the AWS provider records the change as made, and a rerun is green.
// This file makes a failed group again, and keeps an update red until EKS runs what the program asks for.

const createFailed = "CREATE_FAILED"

// attempt is what this update asks of EKS.
type attempt struct {
	cluster, roleARN input.Value[string]
	template         launchtemplate.Reference
	// ownTemplate means that no other group has that template.
	ownTemplate      bool
	name, namePrefix input.Value[string]
	version, release input.Value[string]
	min, max         input.Value[int]
	labels           input.Value[map[string]string]
}

func planAttempt(g managedGroup, nodeRole role.Role, template launchtemplate.Reference) attempt {
	return attempt{
		cluster:     g.cluster,
		roleARN:     g.roleARN(nodeRole),
		template:    template,
		ownTemplate: g.templated,
		name:        g.name,
		namePrefix:  g.namePrefix,
		version:     g.version,
		release:     g.releaseVersion,
		min:         g.sizes.Min,
		max:         g.sizes.Max,
		labels:      g.labels,
	}
}

func (a attempt) digest() input.Value[string] {
	return input.Derive(func() string {
		return memory.Digest(fmt.Sprintln(a.template.Version.V, a.version.V, a.release.V, a.min.V, a.max.V, a.labels.V))
	}, a.template.Version, a.version, a.release, a.min, a.max, a.labels)
}

// findFailed lists the ARNs of the groups that earlier attempts left failed.
func findFailed(s *component.Scope, a attempt) (failed []string) {
	done := memory.Last(s, memory.Group).Name
	// The first release and pulumi-eks say which group is ours, so no stray one can get a running group replaced.
	released := input.IDOf(component.Previous[ManagedOutputs](s).NodeGroup).If(!s.HasRecord())
	names := lookup.ForCheck(s, a.name, func(s *component.Scope) input.Value[[]string] {
		return lookup.NodeGroups(s, a.cluster)
	})
	for _, name := range input.Items(names) {
		isOther := released.Known() && !strings.HasSuffix(released.V, ":"+name.V)
		isDone := name.V == done.V && a.name.Absent()
		if isOther || isDone || !a.mayBeNamed(s.Name, name.V) {
			continue
		}
		if live := lookup.NodeGroup(s, a.cluster, name).V; live.Status == createFailed && a.made(live) {
			failed = append(failed, live.Arn)
		}
	}
	return failed
}

var randomSuffix = regexp.MustCompile(`-[0-9a-f]{7}$`)

func (a attempt) mayBeNamed(componentName, name string) bool {
	switch {
	case a.name.Given:
		return name == a.name.V
	case a.namePrefix.Given:
		// Groups may share a prefix, so only the template can tell.
		return a.ownTemplate && strings.HasPrefix(name, a.namePrefix.V)
	}
	return randomSuffix.ReplaceAllString(name, "") == componentName
}

// made tells our group from one of another stack that has a name like it.
func (a attempt) made(live eks.LookupNodeGroupResult) bool {
	if a.ownTemplate && len(live.LaunchTemplates) > 0 {
		return live.LaunchTemplates[0].Id == a.template.ID.V
	}
	return live.NodeRoleArn == a.roleARN.V
}

// planRemake changes the group's trigger with every failure. Two groups cannot share a fixed name, so a failed one
// goes first. lastName is that of the group that the last complete update left.
func planRemake(g managedGroup, attempts memory.Attempts, failed []string, lastName input.Value[string]) managedGroup {
	if g.trigger != "" {
		g.trigger += memory.FailureTrigger(attempts.Failures)
	}
	g.deleteFirst = g.name.Given && len(failed) > 0
	// If the CLI was killed during a renaming, the stack still has the running group, and not the failed one.
	if g.onlyIfFailed = g.deleteFirst && input.Differ(lastName, g.name); g.onlyIfFailed {
		g.trigger = ""
	}
	return g
}

// checkRemade fails an update that left the running group alone, because the failed one is not in the stack.
func (g managedGroup) checkRemade(actualName input.Value[string]) (problems input.Problems) {
	if g.onlyIfFailed && input.Differ(actualName, g.name) {
		problems.Refuse(g.name, "is taken by a group that EKS failed to create, and that is not in the stack; "+
			"delete that one with `aws eks delete-nodegroup`, or choose another name")
	}
	return problems
}

// confirm fails the update unless EKS has done what was asked. It looks only if something may have happened.
func confirm(s *component.Scope, a attempt, attempts memory.Attempts, group component.Child) {
	last := memory.Last(s, memory.Group)
	now := memory.GroupDone{Name: group.Output("nodeGroupName"), Digest: a.digest()}
	// A bundle's key lacks our template's version, so only the group shows that --target stopped at the template.
	lagsTemplate := input.Differ(component.State[managedState](group).Template.Version, a.template.Version)
	if attempts.Skipped || lagsTemplate && group.IsUntouched() {
		memory.Keep(s, memory.Group, last)
		return
	}
	memory.Keep(s, memory.Group, now)
	settled := input.Equal(last.Name, now.Name) && input.Equal(last.Digest, now.Digest)
	if s.Preview() || settled && group.Output("status").V == "ACTIVE" || group.ID().Unknown {
		return
	}
	live := lookup.Anew(s, func(s *component.Scope) liveGroup {
		return lookup.ForCheck(s, a.name, func(s *component.Scope) liveGroup {
			return lookup.NodeGroup(s, a.cluster, now.Name)
		})
	})
	s.Fail(checkActive(live, group.URN()))
	// Only a retry can hide a failure. Any other difference is drift, or the work of a transform.
	if attempts.Begun && last.Digest.Given && !settled {
		s.Fail(a.checkApplied(live))
	}
}

func checkActive(live liveGroup, group urn.URN) error {
	switch live.V.Status {
	case createFailed:
		return fmt.Errorf("EKS could not create the node group; `aws eks describe-nodegroup` says why. "+
			"Remove the cause, and run `pulumi up --replace '%s'`", group)
	case "CREATING":
		return errors.New("EKS is still creating the node group, which an earlier update stopped waiting for; " +
			"run the update again when `aws eks wait nodegroup-active` returns")
	}
	return nil
}

func (a attempt) checkApplied(found liveGroup) error {
	live := found.V
	behind := differs(a.version, live.Version) || differs(a.release, live.ReleaseVersion)
	for _, template := range live.LaunchTemplates {
		behind = behind || differs(a.template.Version, template.Version)
	}
	for _, sizes := range live.ScalingConfigs {
		behind = behind || sizes.MinSize != a.min.V || sizes.MaxSize != a.max.V
	}
	for key, value := range a.labels.V {
		behind = behind || found.Known() && live.Labels[key] != value
	}
	if behind {
		return errors.New("EKS has not applied the node group's last change, " +
			"which an earlier update failed to finish; " +
			"`aws eks list-updates` leads to the cause. Remove it, and run `pulumi up --refresh`")
	}
	return nil
}
