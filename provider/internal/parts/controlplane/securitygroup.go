package controlplane

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// SecurityGroup is the control plane's, besides the one that EKS makes.
type SecurityGroup struct {
	// Ref is absent if the cluster has no such group.
	Ref input.Value[input.Ref]
	// Skipped means that the Cluster creates no security group, for the control plane or for nodes.
	Skipped bool
	// createdID is absent for a group that the program gives.
	createdID input.Value[string]
}

const egressRule = "eksClusterInternetEgressRule"

type securityGroupPlan struct {
	skipped, create bool
	tags            tags.Tags
}

// planSecurityGroup follows Auto Mode unless the program says otherwise. A cluster that was
// created without Auto Mode keeps its groups when it is turned on: nodes may be in them.
func planSecurityGroup(a Spec, history History) (plan securityGroupPlan, problems input.Problems) {
	plan.skipped = a.SkipDefaultSecurityGroups.Or(history.StartedInAutoMode).V
	plan.create = a.SecurityGroup.Absent() && !plan.skipped
	if plan.create {
		plan.tags, problems = a.planOwnTags(a.SecurityGroupTags)
	} else if a.SecurityGroupTags.Given {
		problems.RefuseUnlessRunning(a.SecurityGroupTags, "has no effect, since the Cluster creates no such group; "+
			"for the one that EKS makes, use primarySecurityGroupTags")
	}
	return plan, problems
}

func buildSecurityGroup(s *component.Scope, spec Spec, history History) SecurityGroup {
	plan, problems := planSecurityGroup(spec, history)
	s.Report(problems)
	if !plan.create {
		return SecurityGroup{Ref: spec.SecurityGroup, Skipped: plan.skipped}
	}
	group := securitygroup.DeclareAsTagged(s, "eksClusterSecurityGroup", spec.Network.VpcID, plan.tags)
	securitygroup.DeclareRule(s, securitygroup.Egress(egressRule, group.ID()))
	return SecurityGroup{Ref: group.Ref(), createdID: group.ID()}
}

// FinishSecurityGroups adds what had to wait for the cluster: a way out over IPv6, ways in to the private endpoint,
// and tags on EKS's own group.
func FinishSecurityGroups(s *component.Scope, a NetworkArgs, cluster clusterinfo.Info, group SecurityGroup) {
	if !group.createdID.Absent() && cluster.ServesIPv6() {
		securitygroup.DeclareRule(s, securitygroup.Egress(egressRule, group.createdID).OverIPv6())
	}
	buildPrivateAccess(s, a, cluster, group)
	tags.Each(a.PrimarySecurityGroupTags, func(key, value input.Value[string]) {
		name, alias := component.NameAfter(s.Name+"-primarySecurityGroupTag", key)
		component.New(s, ec2.NewTag, name, &ec2.TagArgs{
			ResourceId: output.String(cluster.PrimarySecurityGroupID),
			Key:        output.String(key),
			Value:      output.String(value),
		}, alias, pulumi.Protect(false), tags.RetainIfSetByEKS(key, cluster.Name))
	})
}
