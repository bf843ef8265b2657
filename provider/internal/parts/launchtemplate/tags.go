package launchtemplate

import (
	"maps"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// refreshTag shows on the instances of an image that EKS picks which imageRefresh they were launched under.
const refreshTag = "pulumi-eks-go/image-refresh"

// ChildTags are a group's tags, for the children that pulumi-eks leaves untagged under a managed group.
func ChildTags(all tags.Tags, managed bool, set defaults.Set) tags.Tags {
	return all.If(!managed || set.TagChildren)
}

type tagSpecifications []ec2.LaunchTemplateTagSpecification

// planTagSpecifications carries tags to what EC2 launches. Tags on the template or on the group reach none of it.
func planTagSpecifications(
	common, ofInstances tags.Tags, given input.Value[[]TagSpecification],
) input.Value[[]ec2.LaunchTemplateTagSpecification] {
	return input.NonEmpty(input.Derive(func() []ec2.LaunchTemplateTagSpecification {
		var all tagSpecifications
		if len(common.V) > 0 {
			all = all.with("instance", common.V).with("volume", common.V).with("network-interface", common.V)
		}
		if len(ofInstances.V) > 0 {
			all = all.with("instance", ofInstances.V)
		}
		for _, specification := range given.V {
			all = all.with(strings.ToLower(specification.ResourceType.V), specification.Tags.V)
		}
		return all
	}, common, ofInstances, given))
}

// with merges tags into the one specification that EC2 allows for a type.
func (all tagSpecifications) with(resourceType string, added map[string]string) tagSpecifications {
	for _, specification := range all {
		if *specification.ResourceType == resourceType {
			maps.Copy(specification.Tags, added)
			return all
		}
	}
	specification := ec2.LaunchTemplateTagSpecification{ResourceType: &resourceType, Tags: map[string]string{}}
	maps.Copy(specification.Tags, added)
	return append(all, specification)
}
