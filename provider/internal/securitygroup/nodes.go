package securitygroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Nodes is a security group for self-managed nodes, and the rule that lets them reach the control plane.
type Nodes struct {
	Group, ClusterIngress component.Child
}

// ForNodes creates a node security group and its rules. The group's ID comes back waiting for them.
func ForNodes(s *component.Scope, cluster clusterinfo.Info, groupTags tags.Tags) (Nodes, input.Value[string]) {
	set := cluster.Defaults()
	// Load balancer controllers fail if two groups on a node have this tag, and the one that EKS makes always does.
	ownership := tags.Ownership(cluster.Name).If(!set.ShareSecurityGroup)
	group := New(s, "nodeSecurityGroup", cluster.VpcID, tags.Merge(ownership, groupTags))
	nodes, controlPlane := group.ID(), cluster.ControlPlaneSecurityGroupID()
	egress := Egress("eksNodeInternetEgressRule", nodes)
	rules := []Rule{
		{Name: "eksClusterIngressRule", Description: "Nodes and pods to the API server", FromPort: 443, ToPort: 443, Group: controlPlane, Source: nodes},
		{Name: "eksNodeIngressRule", Description: "Between nodes", Group: nodes},
		{Name: "eksNodeClusterIngressRule", Description: "Control plane to kubelets and pods", FromPort: 1025, ToPort: 65535, Group: nodes, Source: controlPlane},
		{Name: "eksExtApiServerClusterIngressRule", Description: "Control plane to webhooks", FromPort: 443, ToPort: 443, Group: nodes, Source: controlPlane},
		egress,
	}
	if cluster.IPv6() && set.CompleteNetwork {
		rules = append(rules, egress.OverIPv6())
	}
	declared := component.Each(s, rules, func(rule Rule) component.Child { return rule.Declare(s) })
	return Nodes{group, declared[0]}, nodes.After(component.URNs(declared...)...)
}

// NodeTags are the tags of a node security group that a cluster or one of its groups creates.
func NodeTags(problems *input.Collector, cluster clusterinfo.Info) tags.Tags {
	return tags.Layer(problems, cluster.Defaults().TagEverything, cluster.Tags, cluster.NodeSecurityGroupTags)
}
