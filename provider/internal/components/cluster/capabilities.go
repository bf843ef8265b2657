package cluster

import (
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Capabilities are the controllers that EKS runs for a cluster, on machines of its own.
//
// https://docs.aws.amazon.com/eks/latest/userguide/capabilities.html
type Capabilities struct {
	// Argo CD, whose users sign in through IAM Identity Center.
	ArgoCD input.Value[ArgoCD] `pulumi:"argoCd,plain" type:"ArgoCdCapability"`
	// AWS Controllers for Kubernetes, which can manage only what its role may.
	ACK input.Value[Capability] `pulumi:"ack,plain"`
	// Kube Resource Orchestrator, which needs no permissions in AWS. `{}` is enough.
	KRO input.Value[Capability] `pulumi:"kro,plain"`
}

// Capability is the role of a controller that EKS runs.
type Capability struct {
	// Policies for a new role, by ARN or by the name of an AWS managed policy.
	Policies input.Value[[]string] `pulumi:"policies"`
	// An IAM policy document, as JSON, to put inline on the new role.
	InlinePolicy input.Value[string] `pulumi:"inlinePolicy"`
	// The ARN of your own role, which must trust `capabilities.eks.amazonaws.com`. Default: a new role.
	RoleARN input.Value[string] `pulumi:"roleArn"`
}

// ArgoCD is the Argo CD that EKS runs.
type ArgoCD struct {
	Capability
	// The ARN of the instance of IAM Identity Center.
	InstanceARN input.Value[string] `pulumi:"idcInstanceArn,required" change:"replaces the capability"`
	// The region of that instance. Default: the cluster's.
	InstanceRegion input.Value[string] `pulumi:"idcRegion" change:"replaces the capability"`
	// The namespace of its applications and projects. Default: `argocd`.
	Namespace input.Value[string] `pulumi:"namespace" change:"replaces the capability"`
	// The role of each group of Identity Center, by its ID: `ADMIN`, `EDITOR` or `VIEWER`.
	Groups input.Value[map[string]string] `pulumi:"groups"`
	// The role of each user of Identity Center, by its ID.
	Users input.Value[map[string]string] `pulumi:"users"`
	// VPC endpoints that are then the only way to its server. Default: the server is public.
	EndpointIDs input.Value[[]string] `pulumi:"vpcEndpointIds"`
}

const argoNamespace = "argocd"

var argoRoles = []string{"ADMIN", "EDITOR", "VIEWER"}

// capability is one that the program gives. Its key is the name of its input.
type capability struct {
	Capability
	key string
}

func (c Capabilities) list() (given []capability) {
	add := func(key string, at input.Meta, permissions Capability) {
		if at.Given {
			given = append(given, capability{permissions, key})
		}
	}
	add("argoCd", c.ArgoCD.Meta, c.ArgoCD.V.Capability)
	add("ack", c.ACK.Meta, c.ACK.V)
	add("kro", c.KRO.Meta, c.KRO.V)
	return given
}

func (c Capabilities) check(aws component.AWS) input.Problems {
	problems := awsversion.Check(aws, awsversion.Capabilities, input.GivenIn(c)...)
	for _, one := range c.list() {
		problems.Exclusive(one.RoleARN, one.Policies)
		problems.Exclusive(one.RoleARN, one.InlinePolicy)
		problems.Add(role.CheckARN(one.RoleARN), role.CheckPolicy(one.InlinePolicy))
	}
	argo := c.ArgoCD.V
	problems.Add(kubename.CheckNamespace(argo.Namespace))
	if argo.InstanceARN.Known() && !strings.Contains(argo.InstanceARN.V, ":sso:::instance/") {
		problems.Refuse(argo.InstanceARN, "must be an ARN that `aws sso-admin list-instances` prints")
	}
	for _, members := range []input.Value[map[string]string]{argo.Groups, argo.Users} {
		for _, id := range input.Keys(members) {
			if members.Known() && !slices.Contains(argoRoles, members.V[id]) {
				problems.Refuse(members.At(id), "must be one of %s", strings.Join(argoRoles, ", "))
			}
		}
	}
	return problems
}

// reportCapabilities comes before the control plane is built.
func reportCapabilities(s *component.Scope, c Capabilities) {
	s.Report(c.check(s.AWS))
	for _, one := range c.list() {
		role.ReportExtra(s, one.Policies)
		role.ReportTrust(s, one.RoleARN, role.Capabilities)
	}
}

// buildCapabilities gives the ARNs of their roles, which wait for the access entries that EKS makes for them.
func buildCapabilities(
	s *component.Scope, c Capabilities, cluster clusterinfo.Info,
) input.Value[map[string]input.Value[string]] {
	all := c.list()
	if c.ArgoCD.Given {
		fixed, login := c.ArgoCD.V.fixed(cluster.Region()), state.Login.Of("argoCd")
		s.Report(checkRemade(c.ArgoCD, login.Last(s), fixed))
		login.Set(s, fixed)
	}
	roles := map[string]input.Value[string]{}
	for i, roleARN := range component.Each(s, all, func(one capability) input.Value[string] {
		return buildCapability(s, one, c.ArgoCD.V, cluster)
	}) {
		roles[all[i].key] = roleARN
	}
	return input.Of(roles).If(len(all) > 0)
}

func buildCapability(s *component.Scope, c capability, argo ArgoCD, cluster clusterinfo.Info) input.Value[string] {
	roleARN, created := c.RoleARN, role.FindInStack(s, c.RoleARN).Created
	if roleARN.Absent() {
		made := role.Build(s, role.Spec{
			Purpose: c.key + "Role", Service: role.Capabilities, Governance: cluster.Governance, Tags: cluster.Tags,
			Policies: c.Policies, Inline: map[string]input.Value[string]{"policy": c.InlinePolicy},
		})
		roleARN, created = made.ARN, made.Created
	}
	awaitRole(s, created)
	inputs := output.Present(pulumi.Map{
		"clusterName":             output.String(cluster.Name),
		"capabilityName":          pulumi.String(strings.ToLower(c.key)),
		"type":                    pulumi.String(strings.ToUpper(c.key)),
		"roleArn":                 output.String(roleARN),
		"deletePropagationPolicy": pulumi.String("RETAIN"),
		"tags":                    output.StringMap(cluster.Tags),
	})
	if c.key == "argoCd" {
		inputs["configuration"] = pulumi.Map{"argoCd": argo.block(cluster.Region())}
	}
	// A cluster takes one of each type. Making one again loses nothing that it manages.
	made := component.NewByToken(s, "aws:eks/capability:Capability", s.Name+"-"+c.key, inputs,
		cluster.DeleteFirst(s), component.RemakeIfFailed(), s.Slow(0))
	return roleARN.After(made.URN())
}

// propagation is how long IAM gets to show a new role to EKS. EKS calls the trust policy of a role that it cannot see
// yet invalid, and the AWS provider does not try again as it does for other kinds.
const propagation = 20 * time.Second

func awaitRole(s *component.Scope, created input.Value[string]) {
	born, _ := time.Parse(time.RFC3339, created.V) // A role with no date is not new.
	left := min(time.Until(born.Add(propagation)), propagation)
	if left > 0 && !s.Preview() && s.Err() == nil {
		s.Wait(left, "waiting for IAM to show a capability's new role to EKS")
	}
}

// block spells out the namespace and the region, so that removing either takes effect.
func (a ArgoCD) block(region input.Value[string]) pulumi.Map {
	mappings := input.Derive(func() (mappings []any) {
		for _, name := range argoRoles {
			identities := append(holders(a.Groups, "SSO_GROUP", name), holders(a.Users, "SSO_USER", name)...)
			if len(identities) > 0 {
				mappings = append(mappings, map[string]any{"role": name, "identities": identities})
			}
		}
		return mappings
	}, a.Groups, a.Users)
	endpoints := input.NonEmpty(a.EndpointIDs)
	private := pulumi.Map{"vpceIds": output.Strings(endpoints)}
	return output.Present(pulumi.Map{
		"namespace": output.String(a.Namespace.Or(argoNamespace)),
		"awsIdc": pulumi.Map{
			"idcInstanceArn": output.String(a.InstanceARN),
			"idcRegion":      output.String(input.First(a.InstanceRegion, region)),
		},
		"rbacRoleMappings": output.As[pulumi.Input](input.NonEmpty(mappings)),
		"networkAccess":    output.Block[pulumi.Input](!endpoints.Absent(), private),
	})
}

func holders(members input.Value[map[string]string], kind, argoRole string) (identities []any) {
	for _, id := range slices.Sorted(slices.Values(input.Keys(members))) {
		if members.V[id] == argoRole {
			identities = append(identities, map[string]any{"id": id, "type": kind})
		}
	}
	return identities
}

// fixed is a digest of what EKS cannot change.
func (a ArgoCD) fixed(region input.Value[string]) input.Value[string] {
	parts := state.Purpose(a.InstanceARN, input.First(a.InstanceRegion, region), a.Namespace.Or(argoNamespace))
	return input.Map(parts, input.Digest)
}

func checkRemade(at input.Source, before, now input.Value[string]) (problems input.Problems) {
	if input.Differ(before, now) {
		problems.Warn(at, "is deleted and made again, at a new address, and its role loses the access policies that "+
			"you gave it; run `pulumi up --refresh` afterwards, which gives them back")
	}
	return problems
}
