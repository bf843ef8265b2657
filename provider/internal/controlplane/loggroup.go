package controlplane

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// othersSettings are the settings of a log group that no input of ours is about.
var othersSettings = []string{"kmsKeyId", "logGroupClass", "skipDestroy", "deletionProtectionEnabled"}

func logGroupName(a Args) input.Value[string] {
	return input.Map(a.Name, func(cluster string) string { return "/aws/eks/" + cluster + "/cluster" })
}

// buildLogGroup gets in before EKS, which would make a group that never expires. One that exists is imported,
// but only once the name is known to be our cluster's: until then the logs may be another's.
func buildLogGroup(s *component.Scope, spec Spec, nameIsOurs bool) (group urn.URN, waits bool) {
	name := logGroupName(spec.Args)
	exists := slices.Contains(lookup.LogGroups(s, name).V, name.V)
	if exists && !nameIsOurs {
		return "", true
	}
	had := memory.Features{}.With(memory.Last(s, memory.ConfirmedFeatures)).LogGroup
	known := memory.Recall(s, memory.LogGroupNamed(s.Name, name, planLogGroup(spec, exists, had)))

	options := []pulumi.ResourceOption{
		output.DependsOn(known.Hold...), pulumi.IgnoreChanges(planUntouched(known, name)),
	}
	if exists {
		options = append(options, pulumi.Import(pulumi.ID(name.V)))
	}
	if known.Origin != memory.Created {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	return component.New(s, cloudwatch.NewLogGroup, s.Name+"-logGroup"+known.Suffix, &cloudwatch.LogGroupArgs{
		Name:            output.String(name),
		RetentionInDays: output.Int(spec.LogRetention.Or(0)),
		Tags:            output.StringMap(spec.Tags),
	}, options...).URN(), false
}

// planLogGroup describes a log group that is seen for the first time. had means that the last update had one.
func planLogGroup(spec Spec, exists, had bool) (group memory.LogGroup) {
	renamed := input.Differ(spec.Name, spec.Last.name())
	switch {
	case spec.Name.Absent() || exists && had && !renamed:
		group.Origin = memory.Unrecorded
	case exists:
		group.Origin = memory.Imported
	default:
		group.Origin = memory.Created
	}
	if renamed {
		// As a replacement it would mark the running cluster's logs for deletion, even if the edit were then undone.
		group.Suffix = "-" + memory.Digest(spec.Name.V)
	}
	return group
}

// planUntouched lists what an update leaves as it finds it.
func planUntouched(group memory.LogGroup, name input.Value[string]) (ignored []string) {
	if name.Absent() {
		ignored = append(ignored, "name")
	}
	if group.Origin != memory.Created {
		ignored = append(ignored, othersSettings...)
	}
	if group.Origin == memory.Imported {
		// The AWS provider would remove every tag that we do not send.
		ignored = append(ignored, "tags")
	}
	return ignored
}
