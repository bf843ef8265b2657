package schemas

import (
	"slices"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func TestSchemasBindAndHoldTheReferencedTypes(t *testing.T) {
	for _, c := range []struct {
		spec  schema.PackageSpec
		types []string
	}{
		{AWS(AWS7), []string{"aws:eks/AddonNamespaceConfig:AddonNamespaceConfig"}},
		{AWS(AWS6), []string{
			"aws:ec2/LaunchTemplateMetadataOptions:LaunchTemplateMetadataOptions",
			"aws:eks/NodeGroupTaint:NodeGroupTaint",
			"aws:eks/getClusterVpcConfig:getClusterVpcConfig",
			"aws:index/ProviderDefaultTags:ProviderDefaultTags",
		}},
		{Kubernetes(), []string{"kubernetes:meta/v1:ObjectMeta"}},
	} {
		pkg, diags, err := schema.BindSpec(c.spec, schema.NewNullLoader(), schema.ValidationOptions{})
		if err != nil || diags.HasErrors() {
			t.Fatalf("%s does not bind: %v %v", c.spec.Name, err, diags)
		}
		for _, token := range c.types {
			if _, ok := pkg.GetType(token); !ok {
				t.Errorf("%s is missing", token)
			}
		}
	}
}

func TestRequiredInputs(t *testing.T) {
	got := AWS(AWS6).Resources["aws:eks/nodeGroup:NodeGroup"].RequiredInputs
	if want := []string{"clusterName", "nodeRoleArn", "scalingConfig", "subnetIds"}; !slices.Equal(got, want) {
		t.Errorf("a node group requires %v, want %v", got, want)
	}
}
