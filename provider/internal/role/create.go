package role

import (
	"crypto/sha1"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// ServiceRoleToken is the type of the component around each role that we create.
const ServiceRoleToken = "eks:index:ServiceRole"

// Service is an AWS service that assumes roles.
type Service string

// The services that we create roles for.
const (
	EKS     Service = "eks"
	EC2     Service = "ec2"
	Fargate Service = "eks-fargate-pods"
	Pods    Service = "pods.eks"
)

// Governance applies to every role that a component creates.
type Governance struct {
	PermissionsBoundary input.Value[string] `pulumi:"permissionsBoundary"`
	RolePath            input.Value[string] `pulumi:"rolePath"`
}

const maxPath = 512

var (
	pathPattern      = regexp.MustCompile(`^/([!-~]+/)?$`)
	policyARNPattern = regexp.MustCompile(`^arn:[a-z-]+:iam::(\d{12}|aws):policy/.+`)
)

// CheckGovernance refuses what IAM would.
func (g Governance) CheckGovernance(problems *input.Collector) {
	if g.RolePath.Known() && (!pathPattern.MatchString(g.RolePath.V) || len(g.RolePath.V) > maxPath) {
		problems.Refuse(g.RolePath, "must begin and end with a slash, with no spaces and at most %d characters, as in /eks/", maxPath)
	}
	if g.PermissionsBoundary.Known() && !policyARNPattern.MatchString(g.PermissionsBoundary.V) {
		problems.Refuse(g.PermissionsBoundary, "must be a policy's ARN, as in arn:aws:iam::111122223333:policy/boundary")
	}
}

// RefuseUnused is for a component that turns out to create no role.
func (g Governance) RefuseUnused(problems *input.Collector) {
	for _, given := range input.GivenIn(g) {
		problems.Refuse(given, "applies only to a role that this component creates, and it creates none; remove it")
	}
}

// Over fills what a component leaves out from its cluster's settings.
func (g Governance) Over(inherited Governance) Governance {
	return Governance{input.First(g.PermissionsBoundary, inherited.PermissionsBoundary), input.First(g.RolePath, inherited.RolePath)}
}

// Spec describes a role to create.
type Spec struct {
	Service Service
	// Policies are ARNs, or the names of AWS managed policies.
	Policies input.Value[[]string]
	// Inline holds policy documents by name. Absent ones are skipped.
	Inline      map[string]input.Value[string]
	Description input.Value[string]
	Tags        tags.Tags
	// KeepPath ignores a new path, which would replace the role.
	KeepPath bool
	Governance
}

// maxLogicalName leaves room, in IAM's 64 characters, for the suffix that Pulumi adds.
const maxLogicalName = 64 - 8

// New creates a role named after the scope. The result's name and ARN depend on its policies,
// so that whatever uses the role keeps its permissions until it is deleted.
func New(parent *component.Scope, purpose string, spec Spec) Role {
	partition := lookup.Partition(parent)
	s := parent.Nest(ServiceRoleToken, parent.Name+"-"+purpose)
	name := s.Name + "-role"
	ignored := []string{"description", "namePrefix"}
	if spec.KeepPath {
		ignored = append(ignored, "path")
	}
	created := component.New(s, iam.NewRole, name, &iam.RoleArgs{
		NamePrefix:          output.String(input.Of(name[:min(len(name), maxNamePrefix)]).If(len(name) > maxLogicalName)),
		AssumeRolePolicy:    output.String(input.Map(partition, spec.Service.trustPolicy)),
		Description:         output.String(spec.Description),
		Path:                output.String(spec.RolePath),
		PermissionsBoundary: output.String(spec.PermissionsBoundary),
		Tags:                output.StringMap(spec.Tags),
	}, pulumi.IgnoreChanges(ignored))
	made := FromRef(s, created.Ref())
	if made.Path = component.State[Role](created).Path; !made.Path.Known() {
		made.Path = spec.RolePath.Or("/")
	}

	var policies []component.Child
	for i, policy := range input.Items(input.Distinct(byShortName(spec.Policies))) {
		policies = append(policies, Attach(s, fmt.Sprint(i), Role{Name: created.ID(), Path: made.Path}, policy))
	}
	for _, key := range slices.Sorted(maps.Keys(spec.Inline)) {
		if document := spec.Inline[key]; !document.Absent() {
			policies = append(policies, component.New(s, iam.NewRolePolicy, s.Name+"-"+key, &iam.RolePolicyArgs{
				Role: output.String(created.ID()), Policy: output.String(document),
			}))
		}
	}
	s.Complete(struct{}{})
	return made.After(component.URNs(policies...)...)
}

// maxNamePrefix is what the AWS provider allows. A component with a long name gets a prefix instead of an error.
const maxNamePrefix = 38

// byShortName spells AWS's managed policies one way, so that one listed by both name and ARN is attached once.
func byShortName(policies input.Value[[]string]) input.Value[[]string] {
	policies.V = slices.Clone(policies.V)
	for i, policy := range policies.V {
		policies.V[i] = strings.TrimPrefix(policy, "arn:aws:iam::aws:policy/")
	}
	return policies
}

// Attach attaches a policy, given by ARN or by an AWS managed policy's name. The attachment is named
// after the policy as the commercial partition spells it, or after unknownAs until the policy exists.
func Attach(s *component.Scope, unknownAs string, to Role, policy input.Value[string]) component.Child {
	inPartition := func(partition string) string {
		if strings.HasPrefix(policy.V, "arn:") {
			return policy.V
		}
		return "arn:" + partition + ":iam::aws:policy/" + policy.V
	}
	suffix := unknownAs
	if policy.Known() {
		// A new path makes a new role. Replacing an attachment deletes it first, and with it all that uses the role.
		digest := sha1.Sum([]byte(inPartition("aws") + strings.TrimSuffix(to.Path.V, "/")))
		suffix = fmt.Sprintf("%x", digest[:4])
	}
	partition := lookup.Partition(s)
	return component.New(s, iam.NewRolePolicyAttachment, s.Name+"-"+suffix, &iam.RolePolicyAttachmentArgs{
		Role:      output.String(to.Name),
		PolicyArn: output.String(input.Derive(func() string { return inPartition(partition.V.Partition) }, policy, partition)),
	})
}

func (service Service) trustPolicy(partition aws.GetPartitionResult) string {
	actions := `"sts:AssumeRole"`
	if service == EKS || service == Pods {
		actions += `,"sts:TagSession"`
	}
	// Only EC2's principal follows the partition's DNS suffix, and only in the older partitions.
	suffix := "amazonaws.com"
	if service == EC2 && slices.Contains([]string{"aws-cn", "aws-iso", "aws-iso-b"}, partition.Partition) {
		suffix = partition.DnsSuffix
	}
	return fmt.Sprintf(`{"Version":"2012-10-17","Statement":[{"Action":[%s],"Effect":"Allow","Principal":{"Service":["%s.%s"]}}]}`,
		actions, service, suffix)
}

// CNIPermissions are what the VPC CNI needs. AWS has a managed policy for IPv4 only.
// https://docs.aws.amazon.com/eks/latest/userguide/cni-iam-role.html
func CNIPermissions(s *component.Scope, ipv6 bool) (managed string, inline input.Value[string]) {
	return "AmazonEKS_CNI_Policy", input.Map(lookup.Partition(s), func(partition aws.GetPartitionResult) string {
		return `{"Version":"2012-10-17","Statement":[` +
			`{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags",` +
			`"ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},` +
			`{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:` + partition.Partition + `:ec2:*:*:network-interface/*"}]}`
	}).If(ipv6)
}
