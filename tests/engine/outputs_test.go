package engine

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

// shape is the part of a schema's resource or object type that lists its properties.
type shape struct {
	Properties map[string]any
	Required   []string
}

func (s shape) require(t *testing.T, what string, outputs map[string]any) {
	t.Helper()
	given := slices.Collect(maps.Keys(outputs))
	sameItems(t, "undeclared outputs of "+what, without(given, slices.Collect(maps.Keys(s.Properties))))
	sameItems(t, "missing outputs of "+what, without(s.Required, given))
}

func TestOutputsAreThoseOfTheSchemaAndDescribeTheCloud(t *testing.T) {
	t.Parallel()
	h := start(t)
	up := h.Up(everyComponent("createOidcProvider: true", "") + `
outputs:
  cluster: ["${prod.name}", "${prod.arn}", "${prod.endpoint}", "${prod.certificateAuthority}",
    "${prod.version}", "${prod.primarySecurityGroupId}"]
  settings: ["${prod.authenticationMode}", "${prod.defaults}"]
  oidc: ["${prod.oidcProviderArn}", "https://${prod.oidcIssuer}"]
  roles: ["${general.nodeRoleArn}", "${batch.nodeRoleArn}", "${catalog.roleArn}"]
  ebs: ${ebs.addonVersion}`)
	cluster := eksCluster(t, h).State
	equal(t, "the cluster's outputs", up.Outputs.Strs("cluster"), []string{
		cluster.Str("name"), cluster.Str("arn"), cluster.Str("endpoint"), cluster.Str("certificateAuthority.data"),
		cluster.Str("version"), cluster.Str("vpcConfig.clusterSecurityGroupId"),
	})
	equal(t, "its settings", up.Outputs.Strs("settings"), []string{mixedMode, "secure-v3"})
	oidc := append(values(h, sandbox.OpenIDConnectProvider, "arn"), cluster.Str("identities.0.oidcs.0.issuer"))
	equal(t, "its OIDC outputs", up.Outputs.Strs("oidc"), oidc)
	equal(t, "the roles", up.Outputs.Strs("roles"), []string{
		h.Verdict("general").RoleARN,
		h.Verdict("batch").RoleARN,
		h.Resource(sandbox.PodIdentityAssociation, "catalog").State.Str("roleArn"),
	})
	equal(t, "the add-on's version", up.Outputs.Str("ebs"), h.Resource(sandbox.Addon, "ebs").State.Str("addonVersion"))

	var declared struct{ Resources, Types map[string]shape }
	h.Must(json.Unmarshal([]byte(schema.JSON), &declared))
	var checked []string
	for _, resource := range h.State().Resources {
		if component, public := declared.Resources[string(resource.Type)]; public && !resource.Custom {
			delete(resource.Outputs, "__result") // No SDK is handed this.
			component.require(t, resource.URN.Name(), resource.Outputs)
			checked = append(checked, strings.TrimPrefix(string(resource.Type), "eks:index:"))
		}
		if resource.Type == "eks:index:Cluster" {
			declared.Types["eks:index:CoreData"].require(t, "core", sandbox.Object(resource.Outputs).Obj("core"))
		}
	}
	sameItems(t, "components checked", checked,
		"Cluster", "VpcCniAddon", "ManagedNodeGroup", "NodeGroupV2", "PodIdentity", "Addon")
}
