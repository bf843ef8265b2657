package joining

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// handle is an output by which a kind of resource shows what it acts on. With none, any of the kind counts.
type handle struct{ token, output string }

var (
	networkHandles = []handle{
		{"aws:ec2/vpc:Vpc", "id"}, {"aws:ec2/defaultVpc:DefaultVpc", "id"}, {"aws:ec2/subnet:Subnet", "vpcId"},
		{"aws:ec2/routeTable:RouteTable", "vpcId"}, {"aws:ec2/defaultRouteTable:DefaultRouteTable", "vpcId"},
		{"aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation", "vpcId"},
		{"aws:ec2/route:Route", ""}, {"aws:ec2/natGateway:NatGateway", ""},
	}
	roleHandles = []handle{
		{"aws:iam/role:Role", "name"}, {"aws:iam/rolePolicy:RolePolicy", "role"},
		{"aws:iam/rolePolicyAttachment:RolePolicyAttachment", "role"}, {"aws:iam/policy:Policy", ""},
	}
	keyHandles = []handle{
		{"aws:kms/key:Key", ""}, {"aws:kms/keyPolicy:KeyPolicy", ""}, {"aws:kms/grant:Grant", ""},
		{"aws:ebs/defaultKmsKey:DefaultKmsKey", ""},
	}
)

// findMayBeMended reports whether the update being previewed may remove a cause. A preview reads the account as it is
// before the update, and sees no resource that the group does not depend on.
func findMayBeMended(s *component.Scope, cluster clusterinfo.Info, n Nodes, f judge.Finding) bool {
	var handles []handle
	var id string
	switch f.Subject {
	case judge.Network, judge.SecurityGroups:
		if f.Lacks || f.Rule == "subnet" {
			// Routes, rules and endpoints are often added to a network that another stack owns.
			return f.Lacks
		}
		handles, id = networkHandles, cluster.VpcID.V
	case judge.Role:
		handles, id = roleHandles, arn.Name(n.Role.Name.V)
	case judge.ClusterRole:
		handles, id = roleHandles, arn.Name(n.ClusterRole.Name.V)
	case judge.Disks:
		handles = keyHandles
	default:
		return false
	}
	waitsFor := func(resource urn.URN) bool {
		pkg := resource.Type().Package()
		return s.InStack(resource) && pkg != "eks" && pkg != "pulumi"
	}
	isOfIAM := f.Subject == judge.Role || f.Subject == judge.ClusterRole
	return slices.ContainsFunc(s.DependsOn, waitsFor) ||
		isOfIAM && slices.ContainsFunc(n.sourceOf(f.Subject).Deps, waitsFor) ||
		slices.ContainsFunc(handles, func(h handle) bool {
			return slices.ContainsFunc(s.SavedOfType(h.token), func(saved component.Saved) bool {
				return h.output == "" || input.Read[string](saved.Outputs.Get(h.output)) == id
			})
		})
}
