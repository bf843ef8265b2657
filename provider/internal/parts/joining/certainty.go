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

// handle is an output by which a kind of AWS resource shows what it acts on. With none, any of the kind counts.
type handle struct{ token, output string }

var (
	networkHandles = []handle{
		{"ec2/vpc:Vpc", "id"}, {"ec2/defaultVpc:DefaultVpc", "id"}, {"ec2/subnet:Subnet", "vpcId"},
		{"ec2/routeTable:RouteTable", "vpcId"}, {"ec2/defaultRouteTable:DefaultRouteTable", "vpcId"},
		{"ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation", "vpcId"},
		{"ec2/route:Route", ""}, {"ec2/natGateway:NatGateway", ""},
	}
	roleHandles = []handle{
		{"iam/role:Role", "name"}, {"iam/rolePolicy:RolePolicy", "role"},
		{"iam/rolePolicyAttachment:RolePolicyAttachment", "role"}, {"iam/policy:Policy", ""},
	}
	keyHandles = []handle{
		{"kms/key:Key", ""}, {"kms/keyPolicy:KeyPolicy", ""}, {"kms/grant:Grant", ""},
		{"ebs/defaultKmsKey:DefaultKmsKey", ""},
	}
)

// findMayBeMended reports whether this update may remove a cause. A preview reads the account as it is before the
// update, and a group sees no resource that it does not depend on.
func findMayBeMended(s *component.Scope, cluster clusterinfo.Info, n Nodes, f judge.Finding) bool {
	var handles []handle
	var id string
	switch f.Subject {
	case judge.Network, judge.SecurityGroups:
		switch {
		case f.Lacks:
			// Routes, rules and endpoints are often added to a network that another stack owns.
			return true
		case f.Rule != "subnet":
			handles, id = networkHandles, cluster.VpcID.V
		case cluster.IPv6():
			// A subnet never moves to another VPC, but it may get an IPv6 range.
			handles, id = []handle{{"ec2/subnet:Subnet", "id"}}, f.ID
		default:
			return false
		}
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
			return slices.ContainsFunc(s.SavedOfType("aws:"+h.token), func(saved component.Saved) bool {
				return h.output == "" || input.Read[string](saved.Outputs.Get(h.output)) == id
			})
		})
}
