package judge

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var roleRules = []Rule{
	{
		"cluster-role", ClusterRole,
		"The cluster's role exists, and may describe instances. In Auto Mode it may also launch them, in a " +
			"tagged session.",
		eksGuide + "cluster-iam-role.html", judgeClusterRole,
	},
	{
		"node-role", Role,
		"The nodes have an instance profile with a role in it, and that role trusts EC2, or Fargate.",
		eksGuide + "create-node-role.html", judgeNodeRole,
	},
	{
		"node-permissions", Role,
		"The nodes' role may describe instances and pull EKS's images, after its denials and its permissions " +
			"boundary. An organization's policies are not seen.",
		eksGuide + "create-node-role.html", judgeNodePermissions,
	},
	{
		"cni-permissions", Role,
		"The VPC CNI may assign addresses, by a role of its own or else by the nodes'.",
		eksGuide + "cni-iam-role.html", unless(hidesImage, judgeCNIPermissions),
	},
	{
		"launcher", Role,
		"For Karpenter's nodes, a service account may launch instances and pass them the nodes' role.",
		"https://karpenter.sh/docs/reference/cloudformation/", judgeLauncher,
	},
}

// judgeTrust takes a condition as met, since it usually narrows the trust to the account or the cluster.
func (t *trial) judgeTrust(role account.Role, action string, services ...string) {
	if !need(t, role.Trust, "the trust policy of role "+role.Name) {
		return
	}
	allows, denies := evaluate(role.Trust.V, request{action: action, resource: anyResource, principals: services})
	if allows == no || denies == yes {
		t.fails("role %s does not trust %s with %s", role.Name, services[0], action).
			fix("allow that in its trust policy")
	}
}

func judgeClusterRole(t *trial) {
	if t.Role.Absent {
		t.fails("the cluster's role does not exist").fix("create it again, under the same name and path")
	}
	if !need(t, t.Role, "the cluster's role") {
		return
	}
	role := t.Role.V
	t.judgeTrust(role, "sts:AssumeRole", "eks.amazonaws.com")
	t.demand(role, "AmazonEKSClusterPolicy", "ec2:DescribeInstances")
	if t.group.Kind != account.AutoMode {
		return
	}
	t.judgeTrust(role, "sts:TagSession", "eks.amazonaws.com")
	t.demand(role, "AmazonEKSComputePolicy", "ec2:CreateFleet")
	t.demand(role, "AmazonEKSNetworkingPolicy", "ec2:AssignPrivateIpAddresses")
	for _, name := range []string{"AmazonEKSBlockStoragePolicy", "AmazonEKSLoadBalancingPolicy"} {
		mayBeIt := func(policy account.Policy) bool {
			return !Knows(policy) || policy.Name == name || policy.Name == "AdministratorAccess"
		}
		if role.Policies.Known && !slices.ContainsFunc(role.Policies.V, mayBeIt) {
			t.notes("role %s lacks %s, which Auto Mode needs for pods", role.Name, name).fix("attach that policy")
		}
	}
}

// ec2Principals has the usual spelling, and those of the partitions that have their own.
var ec2Principals = []string{"ec2.amazonaws.com", "ec2.amazonaws.com.cn", "ec2.c2s.ic.gov", "ec2.sc2s.sgov.gov"}

func judgeNodeRole(t *trial) {
	switch role := t.group.Role; {
	case role.Absent && t.group.Profile != "":
		t.fails("the instance profile %s is gone, or has no role", t.group.Profile).
			fix("create it again, with the nodes' role in it")
	case role.Absent && t.group.Launch.Absent:
	case role.Absent:
		t.fails("the nodes' role does not exist").fix("create it again, or give the group another")
	case !need(t, role, "the nodes' role"):
	case t.group.Kind == account.Fargate:
		t.judgeTrust(role.V, "sts:AssumeRole", "eks-fargate-pods.amazonaws.com")
	default:
		t.judgeTrust(role.V, "sts:AssumeRole", ec2Principals...)
	}
}

func judgeNodePermissions(t *trial) {
	if !need(t, t.group.Role, "the nodes' role") {
		return
	}
	role := t.group.Role.V
	if t.group.Kind == account.Fargate {
		t.demand(role, "AmazonEKSFargatePodExecutionRolePolicy", pulls...)
		return
	}
	t.demand(role, "AmazonEC2ContainerRegistryPullOnly", pulls...)
	const worker = "AmazonEKSWorkerNodePolicy"
	if t.group.Kind == account.AutoMode {
		t.advise(role, "AmazonEKSWorkerNodeMinimalPolicy", podCredentials)
		return
	}
	actions := []string{"ec2:DescribeInstances"}
	if t.asksForCluster() {
		actions = append(actions, "eks:DescribeCluster")
	}
	if t.CNI.V.Credentials == "eks-auth" {
		actions = append(actions, podCredentials)
	}
	if t.demand(role, worker, actions...) == nil {
		t.advise(role, worker, "eks:DescribeCluster")
	}
}

func judgeCNIPermissions(t *trial) {
	cni := t.CNI.V
	if !t.runsCNI() || !need(t, t.CNI, "the cluster's CNI") || cni.Other {
		return
	}
	policy, actions := "AmazonEKS_CNI_Policy", []string{"ec2:AssignPrivateIpAddresses", "ec2:DescribeNetworkInterfaces"}
	if t.Cluster.IPv6 {
		policy, actions[0] = "the CNI's policy for IPv6", "ec2:AssignIpv6Addresses"
	}
	if cni.Credentials != "" {
		if cni.Role.Absent {
			t.fails("the CNI's own role does not exist").fix("create it again")
		}
		if need(t, cni.Role, "the CNI's role") {
			t.demand(cni.Role.V, policy, actions...)
		}
		return
	}
	if !need(t, t.group.Role, "the nodes' role") {
		return
	}
	// The CNI's service account can be given a role inside Kubernetes, where AWS's API does not show it.
	if found := t.demand(t.group.Role.V, policy, actions...); found != nil && !cni.Role.Absent {
		found.Outcome, found.Evidence = CannotTell, found.Evidence+", so the CNI works only if it has a role of its own"
	}
}

func judgeLauncher(t *trial) {
	roles := t.group.PodRoles
	isAsked := roles.Known || roles.Unread != ""
	if t.group.Kind != account.Karpenter || !isAsked || !need(t, roles, "the roles of the service accounts") ||
		!need(t, t.group.Role, "the nodes' role") {
		return
	}
	launches := no
	for _, role := range roles.V {
		launches = max(launches, t.mayLaunch(role))
	}
	if launches != yes {
		t.verdictOf(launches)("no service account may launch instances with the role %s", t.group.Role.V.ARN).
			fix("give Karpenter's role iam:PassRole on it, and the right to launch")
	}
}

// mayLaunch takes a condition as met, since Karpenter's own policy has one on nearly every statement.
func (t *trial) mayLaunch(role account.Role) answer {
	if !role.Policies.Known {
		return maybe
	}
	allowed := yes
	for _, action := range []string{passRole, "ec2:CreateFleet", "ec2:CreateLaunchTemplate"} {
		if result := t.decide(role, action); result.allowed == no || result.unread != nil {
			allowed = min(allowed, result.allowed)
		}
	}
	return allowed
}
