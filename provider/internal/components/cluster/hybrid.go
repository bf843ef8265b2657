package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// buildHybridRole gives the zero Role for a cluster with no hybrid nodes.
func buildHybridRole(s *component.Scope, args Args, cluster clusterinfo.Info) role.Role {
	if args.Hybrid.Absent() {
		return role.Role{}
	}
	return role.Build(s, planHybridRole(args.Hybrid.V.TrustAnchorARN, cluster))
}

// planHybridRole is for nodes that get credentials from Systems Manager, or else from a trust anchor.
// https://docs.aws.amazon.com/eks/latest/userguide/hybrid-nodes-creds.html
func planHybridRole(anchor input.Value[string], cluster clusterinfo.Info) role.Spec {
	trust := func(site policy.Site) []policy.Statement {
		if anchor.Absent() {
			return []policy.Statement{policy.Trust("Service", "ssm.amazonaws.com", "AssumeRole").
				If("StringEquals", "aws:SourceAccount", site.Account).
				If("ArnLike", "aws:SourceArn", site.ARN("ssm", "*"))}
		}
		anchored := func(actions string) policy.Statement {
			return policy.Trust("Service", "rolesanywhere.amazonaws.com", actions).
				If("ArnEquals", "aws:SourceArn", anchor.V)
		}
		// The session's name is the node's, so a certificate must not be able to choose another.
		const commonName = "${aws:PrincipalTag/x509Subject/CN}"
		return []policy.Statement{
			anchored("SetSourceIdentity TagSession"),
			anchored("AssumeRole").If("StringEquals", "sts:RoleSessionName", commonName),
		}
	}
	permissions := func(site policy.Site) []policy.Statement {
		statements := []policy.Statement{
			policy.Allow("eks", "DescribeCluster ListAccessEntries").On(site.ClusterARN()),
			policy.Allow("eks-auth", "AssumeRoleForPodIdentity").On(site.ClusterARN()),
		}
		if !anchor.Absent() {
			return statements
		}
		// `nodeadm uninstall` needs these.
		return append(statements,
			policy.Allow("ssm", "DescribeInstanceInformation"),
			policy.Allow("ssm", "DeregisterManagedInstance").On(site.ARN("ssm", "managed-instance/*")).
				If("StringEquals", "ssm:resourceTag/EKSClusterARN", site.ClusterARN()))
	}
	managed := []string{"AmazonEC2ContainerRegistryPullOnly"}
	if anchor.Absent() {
		managed = append(managed, "AmazonSSMManagedInstanceCore")
	}
	return role.Spec{
		Purpose:    "hybridRole",
		Trust:      cluster.Policy(trust, anchor),
		Policies:   input.Of(managed),
		Inline:     map[string]input.Value[string]{"cluster": cluster.Policy(permissions)},
		Governance: cluster.Governance,
		Tags:       cluster.Tags,
	}.WithExtra(cluster.NodePolicies)
}
