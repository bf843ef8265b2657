package role

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

type world struct {
	Name      input.Value[string]                          `pulumi:"name"`
	Path      input.Value[string]                          `pulumi:"path"`
	Policies  input.Value[[]string]                        `pulumi:"policies"`
	Partition Partition                                    `pulumi:"partition"`
	Upstream  bool                                         `pulumi:"upstream"`
	KeepPath  bool                                         `pulumi:"keepPath"`
	Preview   bool                                         `pulumi:"preview"`
	Role      input.Value[iam.LookupRoleResult]            `pulumi:"role"`
	Profile   input.Value[iam.LookupInstanceProfileResult] `pulumi:"profile"`
}

func TestPlanAttachments(t *testing.T) {
	const worker = "{name: r-03516f97, policyARN: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy}"
	inputtest.Values(t, func(w world) []attachment {
		return planAttachments("r", w.Policies, w.Path, w.Partition, w.Upstream)
	}, inputtest.Rows{
		{"", "= [" + worker + "]"},
		{
			"policies: [AmazonEKSWorkerNodePolicy, arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy]",
			"= [" + worker + "]",
		},
		{"partition: {partition: aws-cn}", "0.name = r-03516f97; 0.policyARN ~ arn:aws-cn:iam::aws:policy/"},
		{"path: /corp/", "0.aliases = []"},
		{"path: /corp/, upstream: true", "0.aliases = [r-03516f97]"},
		{"upstream: true", "0.aliases = []"},
		{
			"partition: {partition: aws-cn}, policies: ['arn:aws-cn:iam::aws:policy/AmazonEKSWorkerNodePolicy']",
			"0.aliases = [r-03516f97]",
		},
		{"partition: {partition: aws-cn}, policies: [A, 'arn:aws-cn:iam::aws:policy/A']", "0.aliases = []"},
		{"policies: [A, UNKNOWN]", "1 = {name: r-1, policyARN: unknown}"},
	}.From("policies: [AmazonEKSWorkerNodePolicy], path: /, partition: {partition: aws}"))
}

func TestPlanRole(t *testing.T) {
	inputtest.Values(t, func(w world) rolePlan {
		return planRole(w.Name.V, Spec{Service: EC2, KeepPath: w.KeepPath}, w.Partition)
	}, inputtest.Rows{
		{
			"",
			`name = r-role; namePrefix = absent; ignored = [description, namePrefix]`,
			`trustPolicy ~ "ec2.amazonaws.com"`,
		},
		{"keepPath: true", "ignored = [description, namePrefix, path]"},
		{"name: " + strings.Repeat("n", 52), "namePrefix = " + strings.Repeat("n", 38)},
		{"partition: {partition: aws-cn, dnsSuffix: amazonaws.com.cn}", `trustPolicy ~ "ec2.amazonaws.com.cn"`},
	}.From("name: r, partition: {partition: aws}"))
}

func TestPlanProfileRole(t *testing.T) {
	inputtest.Plans(t, func(w world) (input.Value[string], input.Problems) {
		return planProfileRole(w.Name, w.Profile, w.Preview)
	}, inputtest.Rows{
		{"name: p, profile: {roleName: r}", "= r"},
		{"name: p, preview: true", "= unknown"},
		{"name: p", `refuse name: no instance profile "p"`},
		{"name: p, preview: true, profile: {name: p}", "refuse name: with a role in it"},
	})
}

func TestPlanExisting(t *testing.T) {
	inputtest.Plans(t, func(w world) (Role, input.Problems) { return planExisting(w.Name, w.Role) }, inputtest.Rows{
		{"name: r, role: {arn: a, uniqueId: u}", "= {Name: r, ARN: a, UniqueID: u}"},
		{"name: !output r", "= {Name: r, ARN: unknown}"},
		{"name: r", "ARN = unknown", `warn name: no IAM role is named "r"`},
	})
}
