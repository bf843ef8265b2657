package judge

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var registryPolicies = []string{
	"AmazonEC2ContainerRegistryPullOnly", "AmazonEC2ContainerRegistryReadOnly", "AmazonEC2ContainerRegistryPowerUser",
}

// policyActions are those that let a policy of the account's own stand in for one of AWS's.
var policyActions = map[string][]string{
	"AmazonEKSWorkerNodePolicy": {"ec2:DescribeInstances", "eks:DescribeCluster"},
	registryPolicies[0]:         {"ecr:GetAuthorizationToken", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"},
}

func (t *trial) needPolicy(role *store.Record, anyOf ...string) {
	lacks := func(action string) bool { return !policies.Grants(t.Store, role, action) }
	actions, isKnown := policyActions[anyOf[0]]
	hasEqual := isKnown && !slices.ContainsFunc(actions, lacks) ||
		policies.HasPolicy(t.Store, role, "AdministratorAccess")
	t.problemIf(!policies.HasPolicy(t.Store, role, anyOf...) && !hasEqual, "role %s lacks %s; attach that policy",
		role.ID, anyOf[0])
}

// judgePermissions checks what IAM allows the control plane and the nodes.
func (t *trial) judgePermissions() {
	clusterRole := policies.RoleByARN(t.Store, t.cluster.State.Str("roleArn"))
	if t.problemIf(clusterRole == nil, "the cluster's role does not exist; create it again"); clusterRole != nil {
		t.needPolicy(clusterRole, "AmazonEKSClusterPolicy")
	}
	if role := policies.RoleByARN(t.Store, t.group.RoleARN); role != nil {
		t.judgeRole(role)
	}
}

func (t *trial) judgeRole(role *store.Record) {
	if t.group.Kind == nodes.Fargate {
		t.needPolicy(role, "AmazonEKSFargatePodExecutionRolePolicy")
		return
	}
	t.problemIf(!policies.TrustsEC2(t.Store, role), "role %s does not trust %s; "+
		"add that principal to its trust policy", role.ID, t.EC2Principal)
	t.needPolicy(role, registryPolicies...)
	if t.group.Kind != nodes.AutoMode {
		t.needPolicy(role, "AmazonEKSWorkerNodePolicy")
		t.judgeCNI(role)
		return
	}
	t.needPolicy(role, "AmazonEKSWorkerNodeMinimalPolicy", "AmazonEKSWorkerNodePolicy")
	association := access.AssociationID(t.cluster.ID, t.group.RoleARN,
		access.AccessPolicyARN(t.Store, "AmazonEKSAutoNodePolicy"))
	t.problemIf(t.Get(kinds.AccessPolicyAssociation, association) == nil,
		"the entry of role %s lacks AmazonEKSAutoNodePolicy; associate that access policy", role.ID)
	clusterRole := policies.RoleByARN(t.Store, t.cluster.State.Str("roleArn"))
	if !policies.Trusts(clusterRole, "eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession") {
		t.problemIf(true, "the cluster's role does not allow sts:TagSession; add that action to its trust policy")
		return
	}
	for _, name := range []string{"Compute", "BlockStorage", "LoadBalancing", "Networking"} {
		t.needPolicy(clusterRole, "AmazonEKS"+name+"Policy")
	}
}

// judgeCNI checks that a CNI runs, with the permissions of its own role or else of the node's.
func (t *trial) judgeCNI(role *store.Record) {
	software := t.Planes[t.cluster.ID].Software
	if software[clusters.OtherCNI] || t.group.Image.OS == boot.Windows {
		return
	}
	t.warnIf(!software[clusters.KubeProxy], "the cluster has no kube-proxy")
	if !software[clusters.VPCCNI] {
		t.problemIf(true, NoCNI+"; turn the VPC CNI on, or install another")
		return
	}
	var managed props.Object
	if r := t.Get(kinds.Addon, t.cluster.ID+":"+clusters.VPCCNI); r != nil {
		managed = r.State
	}
	podRole := managed.Str("podIdentityAssociations.0.roleArn")
	if association := clusters.PodIdentityOf(t.Store, t.cluster.ID, "kube-system", "aws-node"); association != nil {
		podRole = association.State.Str("roleArn")
	}
	if own := policies.RoleByARN(t.Store, podRole); own != nil {
		role = own
		t.problemIf(!software[clusters.PodAgent], "the CNI uses pod identity, and the cluster has no %s; "+
			"install that add-on", clusters.PodAgent)
	} else if own := policies.RoleByARN(t.Store, managed.Str("serviceAccountRoleArn")); own != nil {
		role = own
	}
	if clusters.IsIPv6(t.cluster.State) {
		t.problemIf(!policies.Grants(t.Store, role, "ec2:AssignIpv6Addresses"),
			"role %s does not allow the CNI ec2:AssignIpv6Addresses; give it the CNI's policy for IPv6", role.ID)
	} else if !policies.Grants(t.Store, role, "ec2:AssignPrivateIpAddresses") {
		t.needPolicy(role, "AmazonEKS_CNI_Policy")
	}
}

// judgeLauncher checks that some service account of the cluster may launch an instance with the nodes' role.
func (t *trial) judgeLauncher() {
	issuer := strings.TrimPrefix(t.cluster.State.Str("identities.0.oidcs.0.issuer"), "https://")
	isPods := func(role *store.Record) bool {
		association := t.First(kinds.PodIdentityAssociation, "roleArn", role.State["arn"])
		return association != nil && association.Cluster == t.cluster.ID ||
			strings.Contains(role.State.Str("assumeRolePolicy"), issuer)
	}
	passes := func(statement props.Object) bool {
		return policies.AllowsOn(statement, "iam:PassRole", t.group.RoleARN)
	}
	launches := func(role *store.Record) bool {
		return isPods(role) && slices.ContainsFunc(policies.StatementsOf(t.Store, role), passes) &&
			policies.Grants(t.Store, role, "ec2:CreateFleet") &&
			policies.Grants(t.Store, role, "ec2:CreateLaunchTemplate")
	}
	t.problemIf(!slices.ContainsFunc(t.All(kinds.Role), launches),
		"no service account may launch instances with the role %s; "+
			"give Karpenter's role iam:PassRole on it, and the right to launch", t.group.RoleARN)
}
