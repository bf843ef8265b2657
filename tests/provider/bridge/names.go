package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

var capital = regexp.MustCompile(`[A-Z]`)

// irregular has the types whose module and name do not spell Terraform's name.
var irregular = map[string]string{
	"iam_open_id_connect_provider": "aws_iam_openid_connect_provider",
	"autoscaling_tag":              "aws_autoscaling_group_tag",
	"autoscaling_ami_ids":          "aws_autoscaling_groups",
}

// terraformName finds "aws_eks_node_group" for "aws:eks/nodeGroup:NodeGroup", or for its lookup.
func terraformName(token string, types map[string]*tfprotov5.Schema) (string, error) {
	parts := strings.Split(token, ":")
	module, _, _ := strings.Cut(parts[1], "/")
	words := strings.ToLower(capital.ReplaceAllString(strings.TrimPrefix(parts[2], "get"), "_$0"))
	for _, name := range []string{irregular[module+words], "aws_" + module + words, "aws" + words} {
		if types[name] != nil {
			return name, nil
		}
	}
	return "", fmt.Errorf("the provider has no type for %s", token)
}

// fieldNames gives fields the names and the shapes that pulumi-aws has for them, where the bridge would choose
// others: it may keep a list's name singular, or make one object of it. Terraform has a nullable boolean as text.
func fieldNames(
	spec *pulumischema.PackageSpec, fields shim.SchemaMap, properties map[string]pulumischema.PropertySpec,
) map[string]*tfbridge.SchemaInfo {
	infos := map[string]*tfbridge.SchemaInfo{}
	for name, field := range fields.Range {
		info := &tfbridge.SchemaInfo{}
		property, found := properties[tfbridge.TerraformToPulumiNameV2(name, fields, nil)]
		if !found {
			info.Name = tfbridge.TerraformToPulumiNameV2(name, nil, nil)
			if property, found = properties[info.Name]; !found {
				continue
			}
		}
		infos[name] = info
		if field.Type() == shim.TypeString && property.Type == "boolean" {
			info.Type = "boolean"
		}
		if field.Type() != shim.TypeList && field.Type() != shim.TypeSet {
			continue
		}
		element := property.Items
		if isOne := element == nil; isOne != (field.MaxItems() == 1) {
			info.MaxItemsOne = &isOne
		}
		if element == nil {
			element = &property.TypeSpec
		}
		if block, isBlock := field.Elem().(shim.Resource); isBlock {
			object := spec.Types[strings.TrimPrefix(element.Ref, "#/types/")]
			info.Elem = &tfbridge.SchemaInfo{Fields: fieldNames(spec, block.Schema(), object.Properties)}
		}
	}
	return infos
}
