package main

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// This file has all that stands in for pulumi-aws's own code.

// onFramework lists the types that the provider writes with Terraform's plugin framework. The rest use its SDK.
// The bridge has a half for each, and only the SDK's returns partial state or deletes a named resource first.
var onFramework = []string{
	"aws_eks_capability", "aws_eks_pod_identity_association", "aws_iam_role_policy_attachments_exclusive",
	"aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule",
	"aws_caller_identity", "aws_partition", "aws_region",
}

// autoName is an attribute that gets a generated name when the program gives none.
type autoName struct {
	attribute string
	maxLength int
}

// autoNames has the exceptions to "name", of up to 255 characters.
var autoNames = map[string]autoName{
	"aws_iam_role":                {"name", 64},
	"aws_sqs_queue":               {"name", 80},
	"aws_cloudwatch_event_rule":   {"name", 64},
	"aws_cloudwatch_event_target": {"target_id", 255},
	"aws_eks_node_group":          {"node_group_name", 255},
	"aws_eks_fargate_profile":     {"fargate_profile_name", 255},
	"aws_key_pair":                {"key_name", 255},
}

var deletedFirst = []string{"aws_security_group_rule", "aws_iam_role_policy_attachment", "aws_iam_policy_attachment"}

func settingsInfo() map[string]*tfbridge.SchemaInfo {
	return map[string]*tfbridge.SchemaInfo{
		"region":       {Default: &tfbridge.DefaultInfo{EnvVars: []string{"AWS_REGION"}}},
		"default_tags": {Name: "defaultTags", MaxItemsOne: new(true)},
		"ignore_tags":  {Name: "ignoreTags", MaxItemsOne: new(true)},
	}
}

// amend adds to a resource what pulumi-aws v7 adds.
func amend(name string, info *tfbridge.ResourceInfo, fields shim.SchemaMap) {
	auto, isException := autoNames[name]
	if !isException {
		auto = autoName{"name", 255}
	}
	if field, has := fields.GetOk(auto.attribute); has && (field.Optional() || field.Required()) {
		property := tfbridge.TerraformToPulumiNameV2(auto.attribute, fields, nil)
		info.Fields[auto.attribute] = tfbridge.AutoName(property, auto.maxLength, "-")
	}
	if name == "aws_security_group" {
		info.Fields["description"] = &tfbridge.SchemaInfo{Default: &tfbridge.DefaultInfo{Value: "Managed by Pulumi"}}
	}
	info.DeleteBeforeReplace = slices.Contains(deletedFirst, name)

	_, hasRegion := fields.GetOk("region")
	_, hasTags := fields.GetOk("tags_all")
	info.PreCheckCallback = func(_ context.Context, inputs, config resource.PropertyMap) (resource.PropertyMap, error) {
		inputs = inputs.Copy()
		if hasRegion && !inputs.HasValue("region") && config.HasValue("region") {
			inputs["region"] = config["region"]
		}
		if hasTags && !slices.Contains(onFramework, name) {
			inputs["tagsAll"] = allTags(inputs["tags"], config["defaultTags"])
		}
		return inputs, nil
	}
}

func allTags(own, defaults resource.PropertyValue) resource.PropertyValue {
	if own.ContainsUnknowns() {
		return resource.MakeComputed(resource.NewProperty(""))
	}
	all := resource.PropertyMap{}
	if defaults.IsObject() && defaults.ObjectValue()["tags"].IsObject() {
		maps.Copy(all, defaults.ObjectValue()["tags"].ObjectValue())
	}
	if own.IsObject() {
		maps.Copy(all, own.ObjectValue())
	}
	return resource.NewProperty(all)
}
