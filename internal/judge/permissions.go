package judge

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var pulls = []string{"ecr:GetAuthorizationToken", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"}

// awsPolicies has, of the actions that any rule asks about, those that each of AWS's usual policies allows.
// https://docs.aws.amazon.com/aws-managed-policy/latest/reference/policy-list.html
var awsPolicies = map[string][]string{
	"AdministratorAccess":              {"*"},
	"AmazonEKSWorkerNodePolicy":        {"ec2:DescribeInstances", "eks:DescribeCluster", podCredentials},
	"AmazonEKSWorkerNodeMinimalPolicy": {podCredentials},
	"AmazonEKS_CNI_Policy": {
		"ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces", "ec2:AssignPrivateIpAddresses",
	},
	"AmazonEC2ContainerRegistryPullOnly":     pulls,
	"AmazonEC2ContainerRegistryReadOnly":     pulls,
	"AmazonEC2ContainerRegistryPowerUser":    pulls,
	"AmazonEKSFargatePodExecutionRolePolicy": pulls,
	"AmazonEKSClusterPolicy":                 {"ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces"},
	"AmazonEKSVPCResourceController":         {"ec2:AssignPrivateIpAddresses"},
	"AmazonEKSComputePolicy":                 {"ec2:CreateFleet"},
	"AmazonEKSNetworkingPolicy":              {"ec2:AssignPrivateIpAddresses", "ec2:AssignIpv6Addresses"},
	"AmazonEKSBlockStoragePolicy":            nil,
	"AmazonEKSLoadBalancingPolicy":           nil,
	"AmazonSSMManagedInstanceCore":           nil,
	"CloudWatchAgentServerPolicy":            nil,
	"AmazonEBSCSIDriverPolicy":               {"ec2:DescribeInstances"},
	"AmazonEFSCSIDriverPolicy":               nil,
	"AmazonS3ReadOnlyAccess":                 nil,
	"AmazonS3FullAccess":                     nil,
	"AWSXRayDaemonWriteAccess":               nil,
}

const podCredentials, passRole = "eks-auth:AssumeRoleForPodIdentity", "iam:PassRole"

// Knows reports whether a policy is one of AWS's whose document need not be read.
func Knows(policy account.Policy) bool {
	_, isListed := awsPolicies[policy.Name]
	return isListed && policy.IsAWSManaged()
}

// ruling is what a role's policies make of an action.
type ruling struct {
	allowed answer
	// why completes "role NAME ", for an action that is not certainly allowed.
	why string
	// lacks means that nothing denies it, and unread is a document that could have changed the answer.
	lacks  bool
	unread *account.Policy
}

// denyingPolicy matches the names of those of AWS's policies that take permissions away.
var denyingPolicy = regexp.MustCompile(`Deny|Quarantine`)

func ask(policy account.Policy, r request) (allows, denies answer) {
	switch {
	case Knows(policy):
		actions := awsPolicies[policy.Name]
		return answerOf(slices.Contains(actions, r.action) || slices.Contains(actions, "*")), no
	case policy.Document.Known:
		return evaluate(policy.Document.V, r)
	case policy.IsAWSManaged() && !denyingPolicy.MatchString(policy.Name):
		return maybe, no
	}
	return maybe, maybe
}

// decide takes an explicit denial first, then the boundary, and then the role's own policies.
// An organization's policies cannot be read from a member account.
func (t *trial) decide(role account.Role, action string) ruling {
	r := request{action: action, resource: t.resourceOf(action), context: map[string]string{
		"aws:requestedregion": t.Region, "aws:principalarn": role.ARN, "aws:principalaccount": t.Account,
		"aws:securetransport": "true",
	}}
	result, granted := ruling{allowed: yes}, ruling{why: "is not allowed " + action, lacks: true}
	limit := func(policy account.Policy, allowed answer, format string) {
		if allowed < result.allowed {
			result = ruling{allowed: allowed, why: fmt.Sprintf(format, action, policy.Name), unread: unreadOf(policy)}
		}
	}
	for _, policy := range role.Policies.V {
		allows, denies := ask(policy, r)
		limit(policy, denies.not(), "is denied %s by the policy %s")
		if allows > granted.allowed {
			granted.allowed, granted.unread = allows, unreadOf(policy)
		}
	}
	if boundary := role.Boundary; boundary != nil {
		allows, denies := ask(*boundary, r)
		limit(*boundary, min(allows, denies.not()), "is kept from %s by its permissions boundary, %s")
	}
	if granted.allowed < result.allowed {
		return granted
	}
	return result
}

func unreadOf(policy account.Policy) *account.Policy {
	if Knows(policy) || policy.Document.Known {
		return nil
	}
	return &policy
}

// resourceOf describes what a node or the control plane calls an action on.
func (t *trial) resourceOf(action string) func(string) answer {
	arn := func(service, owner, resource string) string {
		return strings.Join([]string{"arn", cmp.Or(t.Partition, "aws"), service, t.Region, owner, resource}, ":")
	}
	has := func(part string) func(string) bool {
		return func(pattern string) bool { return strings.Contains(pattern, part) }
	}
	switch service, verb, _ := strings.Cut(action, ":"); {
	case service == "ec2" && strings.HasPrefix(verb, "Describe"), action == pulls[0]:
		return onlyAll
	case action == passRole:
		return within(t.group.Role.V.ARN, func(string) bool { return false })
	case service == "ecr":
		// EKS's images are in an account of AWS's, which is another in some regions.
		return within(arn(service, "602401143452", "repository/amazon-k8s-cni"), func(pattern string) bool {
			return has(":ecr:")(pattern) && (t.Account == "" || !has(":"+t.Account+":")(pattern))
		})
	case service == "ec2" && strings.HasPrefix(verb, "Assign"):
		return within(arn(service, t.Account, "network-interface/eni-0"), has(":network-interface/"))
	case service == "ec2":
		return within(arn(service, t.Account, "instance/i-0"), has(":ec2:"))
	}
	return within(arn("eks", t.Account, "cluster/"+t.Cluster.Name), func(pattern string) bool {
		return t.Cluster.Name == "" && has(":cluster/")(pattern)
	})
}

// demand reports the first of some actions that a role may not call, and names AWS's policy that has them.
func (t *trial) demand(role account.Role, policy string, actions ...string) *Finding {
	if !need(t, role.Policies, "the policies of role "+role.Name) {
		return nil
	}
	worst := ruling{allowed: yes}
	for _, action := range actions {
		if result := t.decide(role, action); result.allowed < worst.allowed {
			worst = result
		}
	}
	switch {
	case worst.allowed == yes:
	case worst.unread != nil:
		need(t, account.Fact[string]{Unread: worst.unread.Document.Unread}, "the policy "+worst.unread.Name)
	case worst.allowed == maybe:
		return t.doubts("role %s %s, unless a condition or a resource that cannot be judged says otherwise",
			role.Name, worst.why).fix("attach %s, and let nothing deny its actions", policy)
	case worst.lacks:
		return t.lacks("role %s lacks %s, and %s", role.Name, policy, worst.why).fix("attach that policy")
	default:
		return t.fails("role %s %s", role.Name, worst.why).fix("let it have the actions of %s", policy)
	}
	return nil
}

// advise is demand for actions that nodes can join without.
func (t *trial) advise(role account.Role, policy string, actions ...string) {
	before := len(t.found)
	if found := t.demand(role, policy, actions...); found != nil && found.Outcome == DoesNotJoin {
		found.Outcome = Joins
	} else {
		t.found = t.found[:before]
	}
}
