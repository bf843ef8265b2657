package securitygroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Args are the inputs of NodeGroupSecurityGroup.
type Args struct {
	// The EKS cluster that the nodes join.
	EKSCluster input.Value[input.Ref] `pulumi:"eksCluster,required" ref:"aws:eks/cluster:Cluster" change:"in place"`
	// The control plane's security group.
	ClusterSecurityGroup input.Value[input.Ref] `pulumi:"clusterSecurityGroup,required" ref:"aws:ec2/securityGroup:SecurityGroup" change:"replaces the rules that refer to it"`
	// The cluster's VPC.
	VpcID input.Value[string] `pulumi:"vpcId,required" change:"replaces the security group"`
	// Tags for the security group.
	Tags tags.Tags `pulumi:"tags" change:"in place"`
}

// Outputs are the outputs of NodeGroupSecurityGroup.
type Outputs struct {
	// The security group, for a group's `nodeSecurityGroup`.
	SecurityGroup input.Value[input.Ref] `pulumi:"securityGroup" ref:"aws:ec2/securityGroup:SecurityGroup"`
	// The rule that lets the nodes reach the Kubernetes API, for a group's `clusterIngressRule`.
	ClusterIngressRule input.Value[input.Ref] `pulumi:"securityGroupRule" ref:"aws:ec2/securityGroupRule:SecurityGroupRule"`
}

// Construct builds the NodeGroupSecurityGroup component.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	cluster := clusterinfo.ResolveWithAWS(s, args.EKSCluster, func(s *component.Scope) clusterinfo.Info {
		return clusterinfo.ResolveResource(s, args.EKSCluster)
	})
	cluster.Enforce(s)
	s.Report(args.check(cluster))

	cluster.VpcID, cluster.SecurityGroup = args.VpcID, args.ClusterSecurityGroup
	nodes := BuildForNodes(s, cluster, tags.Merge(cluster.InheritedTags(), args.Tags))
	if s.Preview() && !s.IsNew() && nodes.Group.ID().Known() {
		s.Report(args.checkRulesStay(nodes.ClusterIngress.ID()))
	}
	return Outputs{SecurityGroup: nodes.Group.Ref(), ClusterIngressRule: nodes.ClusterIngress.Ref()}
}

func (args Args) check(cluster clusterinfo.Info) input.Problems {
	problems := tags.Check(args.Tags)
	problems.Add(tags.CheckRoom("the security group", 0, tags.Name(""), cluster.InheritedTags(), args.Tags))
	if input.Differ(args.VpcID, cluster.VpcID) {
		problems.Refuse(args.VpcID, "is not the cluster's VPC, %v; use that one", cluster.VpcID)
	}
	return problems
}

// checkRulesStay is needed here alone, since the control plane may well stay in the group that the program drops.
func (args Args) checkRulesStay(ruleID input.Value[string]) (problems input.Problems) {
	if ruleID.Unknown {
		problems.Warn(args.ClusterSecurityGroup, "changes by deleting the rules and making them again, so nodes that "+
			"have no other way are without access to the control plane for some seconds, "+
			"or until the next update if this one fails in between")
	}
	return problems
}
