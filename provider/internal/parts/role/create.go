package role

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// ServiceRoleToken is the type of the component around each role that we create.
const ServiceRoleToken = "eks:index:ServiceRole"

// Spec describes a role to create.
type Spec struct {
	// Purpose follows the component's name in the role's.
	Purpose string
	Service Service
	// Trust is the whole trust policy, for a role that takes more than a service's name.
	Trust input.Value[string]
	// Policies are ARNs, or the names of AWS managed policies.
	Policies input.Value[[]string]
	// Inline holds policy documents by name. Absent ones are skipped.
	Inline      map[string]input.Value[string]
	Description input.Value[string]
	Tags        tags.Tags
	// KeepPath ignores a new path, which would replace the role.
	KeepPath bool
	// AsItIs leaves the path, the boundary and the tags of a role that exists as they are.
	AsItIs bool
	Governance

	// extra stays apart from Policies, whose attachments must not come to depend on its sources.
	extra input.Value[[]string]
	// principal is the service as an earlier update found the role to spell it.
	principal      input.Value[string]
	mayBeUpstreams bool
}

// Build creates a role and its policies. The result's name and ARN depend on the policies,
// so that whatever uses the role keeps its permissions until it is deleted.
func Build(parent *component.Scope, spec Spec) Role {
	parent.Report(tags.CheckForRole(spec.Tags), spec.checkLimits())
	partition := lookup.Partition(parent)
	s := parent.Nest(ServiceRoleToken, parent.Name+"-"+spec.Purpose)
	spec.principal = state.Principal.Of(s.Name).Settled(s)
	spec.mayBeUpstreams = !state.HasFinished(s) && spec.Trust.Absent()
	created := declareRole(s, planRole(s.Name, spec, partition))
	if state.AfterFailure(s) {
		// What relies on a trust policy that only the state has would fail in its turn.
		verify.Child(s, created)
	}
	actual := component.State[Role](created)
	if spelling := planSpelling(spec.Service, actual.TrustPolicy, partition); spelling.Given {
		state.Principal.Of(s.Name).Set(s, spelling)
	}

	made := ResolveRef(s, created.Ref())
	made.Path = input.First(actual.Path.IfKnown(), spec.RolePath.Or("/"))

	var policies []component.Child
	for _, listed := range []input.Value[[]string]{spec.Policies, spec.added()} {
		for _, planned := range planAttachments(s.Name, listed, made.Path, partition, spec.mayBeUpstreams) {
			policies = append(policies, declareAttachment(s, planned, created.ID()))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(spec.Inline)) {
		if document := spec.Inline[key]; !document.Absent() {
			policies = append(policies, DeclareInline(s, s.Name+"-"+key, created.ID(), document))
		}
	}
	s.Complete(struct{}{})
	return made.After(component.URNs(policies...)...)
}

const (
	// maxLogicalName leaves room, in IAM's 64 characters, for the suffix that Pulumi adds.
	maxLogicalName = 64 - 8
	// maxNamePrefix is what the AWS provider allows. A component with a long name gets a prefix instead of an error.
	maxNamePrefix = 38
)

type rolePlan struct {
	Spec
	name        string
	namePrefix  input.Value[string]
	trustPolicy input.Value[string]
	ignored     []string
}

func planRole(parent string, spec Spec, partition Partition) rolePlan {
	principal := input.First(spec.principal, input.Map(partition, spec.Service.principal))
	plan := rolePlan{
		Spec:        spec,
		name:        parent + "-role",
		trustPolicy: input.First(spec.Trust, input.Map(principal, spec.Service.trustPolicy)),
		ignored:     []string{"description", "namePrefix"},
	}
	if len(plan.name) > maxLogicalName {
		plan.namePrefix = input.Of(plan.name[:maxNamePrefix])
	}
	if spec.mayBeUpstreams && partition.Known() && partition.V.DnsSuffix != usualSuffix {
		plan.ignored = append(plan.ignored, "assumeRolePolicy")
	}
	if spec.KeepPath || spec.AsItIs {
		plan.ignored = append(plan.ignored, "path")
	}
	if spec.AsItIs {
		plan.ignored = append(plan.ignored, "permissionsBoundary", "tags")
	}
	return plan
}

func declareRole(s *component.Scope, plan rolePlan) component.Child {
	return component.New(s, iam.NewRole, plan.name, &iam.RoleArgs{
		NamePrefix:          output.String(plan.namePrefix),
		AssumeRolePolicy:    output.String(plan.trustPolicy),
		Description:         output.String(plan.Description),
		Path:                output.String(plan.RolePath),
		PermissionsBoundary: output.String(plan.PermissionsBoundary),
		Tags:                output.StringMap(plan.Tags),
	}, pulumi.IgnoreChanges(plan.ignored))
}

// DeclareInline puts a policy document in a role.
func DeclareInline(s *component.Scope, name string, roleName, document input.Value[string]) component.Child {
	return component.New(s, iam.NewRolePolicy, name, &iam.RolePolicyArgs{
		Role:   output.String(roleName),
		Policy: output.String(document),
	})
}
