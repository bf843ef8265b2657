package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// nodeSecurity is a self-managed group's security group.
type nodeSecurity struct {
	// ref is absent for one that is given by ID.
	ref input.Value[input.Ref]
	id  input.Value[string]
	// kept is an earlier one, with its rules, that running instances are still in.
	kept []urn.URN
}

func (o SelfManagedOptions) checkSecurity(cluster clusterinfo.Info) (problems input.Problems) {
	given, rule := o.GivenSecurityGroup(), o.givenIngressRule()
	isolated := cluster.Defaults().IsolateNodes
	switch {
	case rule.Absent() && isolated && input.Differ(given, cluster.PrimarySecurityGroupID):
		problems.Warn(given, "its nodes join only if a rule lets them reach the control plane; "+
			"give that rule as clusterIngressRule")
	case rule.Given && given.Absent():
		problems.RefuseUnlessRunning(rule, "has no effect without nodeSecurityGroup; give both, or remove it")
	}
	return problems
}

// buildSecurity creates a security group unless the program gives one.
func buildSecurity(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions, hasRules bool) nodeSecurity {
	id := o.GivenSecurityGroup()
	if id.Absent() {
		return buildOwnSecurity(s, cluster, o, hasRules)
	}
	given := nodeSecurity{ref: o.SecurityGroup, id: id}
	// EC2 refuses to delete a group that instances are in, but by then its rules would have gone.
	// A Cluster that makes its node security group again has taken over that of its default group.
	last := state.SecurityGroup.Last(s).If(!s.HasChild(s.Name + "-nodeSecurityGroup"))
	if last.Known() && findIsInUse(s, cluster, last) {
		s.Report(input.Warning.At(id, "replaces the group's own security group, which "+keptUntil))
		given.kept = buildOwnSecurity(s, cluster, o, hasRules).id.Deps
	}
	return given
}

func findIsInUse(s *component.Scope, cluster clusterinfo.Info, id input.Value[string]) bool {
	members := lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[int] {
		return running.FindCount(s, cluster.Name, lookup.Filters{"instance.group-id": {id.V}})
	})
	return members.V > 0 || members.Unknown && cluster.Name.Known()
}

func buildOwnSecurity(
	s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions, hasRules bool,
) (own nodeSecurity) {
	groupTags := tags.Merge(securitygroup.ResolveNodeTags(s, cluster), o.Tags)
	if hasRules {
		created := securitygroup.BuildForNodes(s, cluster, groupTags)
		own = nodeSecurity{ref: created.Group.Ref(), id: created.ID}
	} else {
		bare := securitygroup.DeclareForNodes(s, cluster, groupTags)
		own = nodeSecurity{ref: bare.Ref(), id: bare.ID()}
	}
	state.SecurityGroup.Set(s, own.id)
	return own
}

// planSelfManagedSecurity lists the nodes' security groups. They wait for their way to the control plane.
func planSelfManagedSecurity(
	o SelfManagedOptions, cluster clusterinfo.Info, nodeGroup input.Value[string],
) input.Value[[]string] {
	primary := cluster.PrimarySecurityGroupID.If(!cluster.Defaults().IsolateNodes)
	required := input.List(nodeGroup.After(o.givenIngressRule().Deps...), primary)
	return input.Distinct(input.Concat(required, o.GivenSecurityGroups()))
}

// planManagedSecurity is absent if the template can leave the security groups to EKS.
func (g spec) planManagedSecurity(remoteAccess input.Value[string]) input.Value[[]string] {
	extra := input.Concat(input.List(remoteAccess).If(!remoteAccess.Absent()), g.GivenSecurityGroups())
	// Once a template names any security group, or has an interface, EKS no longer adds the cluster's.
	all := input.Distinct(input.Concat(input.List(g.cluster.PrimarySecurityGroupID), extra))
	return all.If(!extra.Absent() || g.EFA.V || !g.PublicIPAddress.Absent())
}

// buildRemoteAccess makes the security group that EKS would have made for a group with no template.
func (g spec) buildRemoteAccess(
	s *component.Scope, remote input.Value[RemoteAccess], system nodeos.OS,
) input.Value[string] {
	if remote.V.KeyName.Absent() {
		return input.Value[string]{}
	}
	group := securitygroup.Declare(s, "remoteAccess", g.cluster.VpcID, g.allTags()).ID()
	rules, problems := planRemoteAccess(remote, system, group)
	s.Report(problems)
	for _, rule := range rules {
		securitygroup.DeclareRule(s, rule)
	}
	return group
}

func planRemoteAccess(
	remote input.Value[RemoteAccess], system nodeos.OS, group input.Value[string],
) (rules []securitygroup.Rule, problems input.Problems) {
	port := system.RemotePort()
	base := securitygroup.Rule{
		Name: "remoteAccessRule", Description: "Remote access to nodes",
		Group: group, FromPort: port, ToPort: port,
	}
	if input.NonEmpty(remote.V.SourceGroups).Absent() {
		problems.Warn(remote, "opens port %d to the whole internet, as EKS would; "+
			"add sourceSecurityGroupIds, or use keyName to open nothing", port)
		base.CIDR = securitygroup.Anywhere
		return []securitygroup.Rule{base}, problems
	}
	return base.FromGroups(remote.V.SourceGroups), nil
}
