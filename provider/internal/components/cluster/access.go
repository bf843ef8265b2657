package cluster

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// admission is the access that the Cluster has granted.
type admission struct {
	grants access.Grants
	// all must exist before anything uses the cluster.
	all []urn.URN
	// configMap is the resource with which pulumi-eks owned aws-auth.
	configMap component.Child
}

// planGrants adds the cluster's own node roles to what the program grants.
func planGrants(args Args, given access.Args, adopted bool, b base) access.Grants {
	group := args.NodeGroupOptions.V
	grants := access.Grants{Args: given, Adopted: adopted, StatedMode: args.AuthenticationMode}
	switch {
	case !b.nodeRoles.isDefault:
		for _, listed := range b.nodeRoles.roles {
			grants.Nodes = append(grants.Nodes, access.NodeOf(listed, nodeos.Default))
		}
	case !input.IsFalse(group.ManageNodeAccess):
		system := cmp.Or(nodeos.OfAMIType(group.AMIType.V), group.OperatingSystem.V, b.imageOS)
		grants.Nodes = []access.Node{access.NodeOf(b.nodeRoles.roles[0], system)}
		grants.HasDefaultRole = true
	}
	for _, profile := range b.fargate {
		// EKS has let in the role that an adopted profile came with.
		if !profile.isAdopted || profile.RoleARN.Absent() {
			grants.Nodes = append(grants.Nodes, access.Node{Role: profile.role, Type: access.Fargate})
		}
	}
	if !args.Hybrid.Absent() {
		grants.Nodes = append(grants.Nodes, access.Node{Role: b.hybridRole, Type: access.Hybrid})
	}
	return grants
}

// findLastEntries lists the access entries that the last complete update declared.
func findLastEntries(s *component.Scope) []access.Entry {
	return component.Previous[Outputs](s).Core.V.AccessEntries.V
}

func (c spec) buildAccess(s *component.Scope, grants access.Grants, provider component.Child) admission {
	admitted := admission{grants: grants}
	keep, problems := planConfigMap(c.Args, c.plane)
	s.Report(problems)
	if keep {
		admitted.configMap = classic.DeclareConfigMap(s, provider)
	}
	admitted.all = append(access.Build(s, c.info, grants), admitted.configMap.URN())
	return admitted
}

// planConfigMap reports whether the cluster keeps the resource with which pulumi-eks owned aws-auth.
func planConfigMap(args Args, plane controlplane.ControlPlane) (keep bool, problems input.Problems) {
	// pulumi-eks goes by the program, so a cluster that was moved to API in the console still has the resource.
	programLeft := plane.History.Ever.APIMode || args.AuthenticationMode.Unknown
	keep = plane.Adopted && (plane.Mode.V != clusterinfo.API || !programLeft)
	if keep && args.SkipProvider.V {
		problems.Refuse(args.SkipProvider, "a cluster that pulumi-eks made needs the provider "+
			"for as long as it reads aws-auth; set authenticationMode to API first")
	}
	return keep, problems
}

const oidcToken, oidcSuffix = "aws:iam/openIdConnectProvider:OpenIdConnectProvider", "-oidcProvider"

func buildOIDCProvider(s *component.Scope, create input.Value[bool], cluster clusterinfo.Info) component.Child {
	countsAsOn, problems := classic.CountsAsSet(cluster.Defaults(), create)
	s.Report(problems)
	if !countsAsOn && !input.MayBeTrue(create) {
		return component.Child{}
	}
	// IAM fetches the issuer's thumbprint itself, and the AWS provider keeps one that is already recorded.
	name, ignored := s.Name+oidcSuffix, []string{"thumbprintLists"}
	if state.KeepAdopted(s, name) {
		ignored = append(ignored, "clientIdLists", "tags")
	}
	id := adoption.Resolve(s, cluster.Name).V.OIDCProvider
	return component.New(s, iam.NewOpenIdConnectProvider, name, &iam.OpenIdConnectProviderArgs{
		Url:           output.String(cluster.Issuer),
		ClientIdLists: pulumi.ToStringArray([]string{"sts.amazonaws.com"}),
		Tags:          output.StringMap(cluster.InheritedTags()),
	}, pulumi.IgnoreChanges(ignored), adoption.Import(s, cluster.Name, oidcToken, name, id))
}
