package main

import (
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// awsTyped is an input to which programs written for pulumi-eks pass a type of pulumi-aws's.
type awsTyped struct{ component, input, ours, theirs string }

var (
	scalingConfig = awsTyped{"ManagedNodeGroup", "scalingConfig", "ScalingConfig", "NodeGroupScalingConfig"}
	upgradePolicy = awsTyped{"Cluster", "upgradePolicy", "UpgradePolicy", "ClusterUpgradePolicy"}
)

// acceptAWSType keeps those programs compiling where types go by name. TypeScript and Python take the type as it is,
// and in a union Python would not respell a dict's keys.
func (t awsTyped) acceptAWSType(spec *schema.PackageSpec, aws string) {
	inputs := spec.Resources["eks:index:"+t.component].InputProperties
	property := inputs[t.input]
	theirs := schema.TypeSpec{Ref: fmt.Sprintf("/aws/v%s/schema.json#/types/aws:eks%%2F%s:%[2]s", aws, t.theirs)}
	property.TypeSpec = schema.TypeSpec{OneOf: []schema.TypeSpec{property.TypeSpec, theirs}}
	property.Description = fmt.Sprintf("Give a `%sArgs`, or pulumi-aws's `%sArgs`. %s",
		t.ours, t.theirs, property.Description)
	inputs[t.input] = property
}

// adaptToNominalTypes is for Java and C#. There an output of text is no output of a union, so an input that
// offers an enum stays text.
func adaptToNominalTypes(spec *schema.PackageSpec) {
	scalingConfig.acceptAWSType(spec, schemas.AWS7)
	for _, resource := range spec.Resources {
		dropOfferedEnums(resource.InputProperties)
	}
	for _, object := range spec.Types {
		dropOfferedEnums(object.Properties)
	}
}

func dropOfferedEnums(properties map[string]schema.PropertySpec) {
	for name, property := range properties {
		offering := &property.TypeSpec
		if offering.Items != nil {
			offering = offering.Items
		}
		if offering.Type == "string" {
			offering.OneOf = nil
		}
		properties[name] = property
	}
}

// untypeAddonTags is for Pulumi's Python runtime, which fails on a list whose declared type is a union.
func untypeAddonTags(spec *schema.PackageSpec) {
	for _, token := range []string{"eks:index:Addon", "eks:index:VpcCniAddon"} {
		tags := spec.Resources[token].InputProperties["tags"]
		tags.TypeSpec = schema.TypeSpec{Ref: "pulumi.json#/Any"}
		spec.Resources[token].InputProperties["tags"] = tags
	}
}
