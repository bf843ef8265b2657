package cluster

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

func (c *builder) declareAccess() {
	options := c.NodeGroupOptions.V
	for _, nodeRole := range c.nodeRoles {
		node := access.Node{Role: nodeRole, Type: access.Linux}
		if c.hasDefaultRole && (options.OperatingSystem.V == nodeos.Windows || strings.HasPrefix(strings.ToUpper(options.AMIType.V), "WINDOWS")) {
			node.Type = access.Windows
		}
		if c.grants.HasDefaultRole || !c.hasDefaultRole {
			c.grants.Nodes = append(c.grants.Nodes, node)
		}
	}
	for _, profile := range c.fargate {
		c.grants.Nodes = append(c.grants.Nodes, access.Node{Role: profile.role, Type: access.Fargate})
	}
	c.grants.Adopted, c.grants.StatedMode = c.adopted, c.AuthenticationMode
	c.keepNodeAccess()
	c.granted = append(c.grants.Declare(c.s, c.info), c.nodeAccess.URN())
}

// keepNodeAccess keeps the resource with which pulumi-eks owned aws-auth: dropping it would delete the ConfigMap.
// Registered like this, it never writes again, and leaves the ConfigMap behind when the cluster stops reading it.
func (c *builder) keepNodeAccess() {
	// pulumi-eks goes by the program, so a cluster that was moved to API in the console still has the resource.
	if !c.adopted || c.info.Mode.V == clusterinfo.API && (c.ever[hadAPIMode] || c.AuthenticationMode.Unknown) {
		return
	}
	if c.SkipProvider.V {
		c.s.Refuse(c.SkipProvider, "a cluster that pulumi-eks made needs the provider for as long as it reads aws-auth; set authenticationMode to API first")
	}
	c.nodeAccess = component.NewKubernetes(c.s, "kubernetes:core/v1:ConfigMap", c.s.Name+"-nodeAccess", pulumi.Map{
		"metadata": component.SystemObject("aws-auth"), "immutable": pulumi.Bool(false),
	}, output.Provider(c.kubernetes.Ref()), pulumi.IgnoreChanges([]string{"data"}), pulumi.RetainOnDelete(true), pulumi.Protect(false))
}
