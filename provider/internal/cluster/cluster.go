// Package cluster builds the Cluster component: a control plane, and all that it needs before node groups can join.
package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// builder holds a Cluster's inputs and what has been declared so far.
type builder struct {
	Args
	s *component.Scope
	// info grows as the cluster does, and is published for node groups at the end. Steps that run together copy it.
	info clusterinfo.Info
	set  defaults.Set
	// adopted means that pulumi-eks made the cluster.
	adopted bool
	ever    map[string]bool
	// lastName is the cluster's name after the last complete update.
	lastName input.Value[string]

	controlPlaneSubnets input.Value[[]string]
	serviceRole         role.Role
	securityGroup       component.Child
	encryptionKey       input.Value[string]
	logGroup            urn.URN
	// logGroupWaits means that the log group exists, and is imported only after the cluster is declared.
	logGroupWaits bool
	auto          autoMode
	state         clusterinfo.State
	described     clusterinfo.Described

	grants    access.Grants
	granted   []urn.URN
	nodeRoles []role.Role
	// hasDefaultRole means that nodeRoles is the one role of the default group, not the list in instanceRoles.
	hasDefaultRole bool
	// hasProfile means that the Cluster creates, or reads, the instance profile of that role.
	hasProfile   bool
	profile      clusterinfo.Profile
	group        nodegroup.SelfManagedOptions
	nodeSecurity securitygroup.Nodes
	// nodeSecurityID waits for the group's rules.
	nodeSecurityID input.Value[string]
	fargate        []fargateProfile
	addons         coreAddons

	defaultGroup   input.Value[nodegroup.Data]
	storageClasses map[string]input.Value[input.Ref]

	kubernetes, nodeAccess, cni, fargateProfile, oidcProvider component.Child
}

// Construct builds the component. The order is the graph that a destroy runs backwards:
// control plane, access, the add-ons that nodes need, compute, and then the add-ons that need nodes.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	c := &builder{Args: args, s: s}
	c.grants = access.Grants{Entries: c.AccessEntries, RoleMappings: c.RoleMappings, UserMappings: c.UserMappings}
	s.Parallel(c.check, c.resolveNetwork)
	c.preflight()

	c.declareControlPlane()
	c.recallBirth()
	c.planAddons()
	s.Parallel(c.declareKubernetesProvider, c.declareOIDCProvider, c.declareNodeSecurity, c.declareNodeRoles, c.planFargate)
	c.declareAccess()
	var nodesNeed []urn.URN
	s.Parallel(c.declareProfile, c.declareStorageClasses, func() { nodesNeed = c.declareNodeAddons() })
	c.info.NodesNeed = input.Of(nodesNeed)
	c.declareCoreDNS(c.declareCompute())
	return c.outputs()
}

// earlyTags is for what is declared before the cluster can say which defaults it has.
func (c *builder) earlyTags(specific tags.Tags) tags.Tags {
	return tags.Layer(c.s.Collector, c.Defaults.V == defaults.Secure.Name, c.Tags, specific)
}

// switchedOn reads a switch that pulumi-eks takes as true whenever it comes from an output.
func (c *builder) switchedOn(v input.Value[bool]) bool {
	return defaults.TakenAsSet(c.s.Collector, c.set, v) || input.MayBeTrue(v)
}

func (c *builder) declareOIDCProvider() {
	if c.switchedOn(c.CreateOIDCProvider) {
		// IAM fetches the issuer's thumbprint itself, and the AWS provider keeps one that is already recorded.
		c.oidcProvider = component.New(c.s, iam.NewOpenIdConnectProvider, c.s.Name+"-oidcProvider", &iam.OpenIdConnectProviderArgs{
			Url: output.String(c.info.Issuer), ClientIdLists: pulumi.ToStringArray([]string{"sts.amazonaws.com"}),
			Tags: output.StringMap(c.info.InheritedTags()),
		}, pulumi.IgnoreChanges([]string{"thumbprintLists"}))
	}
}
