package securitygroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Nodes is a security group for self-managed nodes.
type Nodes struct {
	Group component.Child
	// ClusterIngress is the rule that lets the nodes reach the control plane.
	ClusterIngress component.Child
	// ID waits for the group's rules.
	ID input.Value[string]
}

// BuildForNodes creates a node security group and its rules.
func BuildForNodes(s *component.Scope, cluster clusterinfo.Info, groupTags tags.Tags) Nodes {
	group := DeclareForNodes(s, cluster, groupTags)
	if !cluster.Defaults().IsolateNodes && len(tags.OwnershipKeys(groupTags)) > 0 {
		reportOwnership(s, group)
	}
	rules := component.Each(s, planNodeRules(cluster, group.ID()), func(rule Rule) component.Child {
		if rule.Source.Absent() {
			return DeclareRule(s, rule)
		}
		return DeclareRule(s, rule, cluster.DeleteFirst(s))
	})
	return Nodes{Group: group, ClusterIngress: rules[0], ID: group.ID().After(component.URNs(rules...)...)}
}

// DeclareForNodes creates a node security group with no rules.
func DeclareForNodes(s *component.Scope, cluster clusterinfo.Info, groupTags tags.Tags) component.Child {
	const suffix = "nodeSecurityGroup"
	if cluster.Defaults().IsolateNodes {
		// These nodes are not in the group that EKS makes, so load balancer controllers must find this one.
		return DeclareAsTagged(s, suffix, cluster.VpcID, tags.Merge(tags.Ownership(cluster.Name), groupTags))
	}
	return Declare(s, suffix, cluster.VpcID, groupTags)
}

// ResolveNodeTags are the tags of a node security group that a cluster or one of its groups creates.
func ResolveNodeTags(s *component.Scope, cluster clusterinfo.Info) tags.Tags {
	all, problems := tags.PlanLayers(cluster.Defaults(), cluster.Tags, cluster.NodeSecurityGroupTags)
	s.Report(problems)
	return all
}

// planNodeRules lists the nodes' way to the control plane first.
func planNodeRules(cluster clusterinfo.Info, nodes input.Value[string]) []Rule {
	controlPlane := cluster.ControlPlaneSecurityGroupID()
	egress := Egress("eksNodeInternetEgressRule", nodes)
	rules := []Rule{
		{
			Name: "eksClusterIngressRule", Description: "Nodes and pods to the API server",
			Source: nodes, Group: controlPlane, FromPort: 443, ToPort: 443,
		},
		{Name: "eksNodeIngressRule", Description: "Between nodes", Group: nodes},
		{
			Name: "eksNodeClusterIngressRule", Description: "Control plane to kubelets and pods",
			Source: controlPlane, Group: nodes, FromPort: 1025, ToPort: 65535,
		},
		{
			Name: "eksExtApiServerClusterIngressRule", Description: "Control plane to webhooks",
			Source: controlPlane, Group: nodes, FromPort: 443, ToPort: 443,
		},
		egress,
	}
	if cluster.ServesIPv6() {
		rules = append(rules, egress.OverIPv6())
	}
	return rules
}
