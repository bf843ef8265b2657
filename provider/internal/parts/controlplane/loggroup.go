package controlplane

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// othersSettings are the settings of a log group that no input of ours is about.
var othersSettings = []string{"kmsKeyId", "logGroupClass", "skipDestroy", "deletionProtectionEnabled"}

func logGroupName(a Args) input.Value[string] {
	return input.Map(a.Name, func(cluster string) string { return "/aws/eks/" + cluster + "/cluster" })
}

const logGroupToken = "aws:cloudwatch/logGroup:LogGroup"

// How a log group came into the stack. Nothing may say which of the first two it was.
const created, imported, unrecorded = "created", "imported", "unrecorded"

// logGroup is what was settled when a Cluster first had a log group of some name.
type logGroup struct {
	// suffix ends the name of its resource.
	origin, suffix string
	exists         bool
}

func readLogGroup(stored input.Value[string]) (group logGroup) {
	group.origin, group.suffix, _ = strings.Cut(stored.V, ",")
	return group
}

// resolveLogGroup gets in before EKS, which would make a group that never expires. One that exists is imported,
// but only once the name is known to be our cluster's: until then the logs may be another's, and the result is zero.
func resolveLogGroup(s *component.Scope, spec Spec, nameIsOurs bool) logGroup {
	name := logGroupName(spec.Args)
	exists := slices.Contains(lookup.LogGroups(s, name).V, name.V)
	if exists && !nameIsOurs {
		return logGroup{}
	}
	first := planLogGroup(spec, exists)
	purpose := input.First(name, state.LogGroup.Last(s).For)
	group := readLogGroup(state.Choose(s, state.LogGroup, purpose, input.Of(first.origin+","+first.suffix)))
	group.exists = exists
	return group
}

func declareLogGroup(s *component.Scope, spec Spec, group logGroup) urn.URN {
	name := logGroupName(spec.Args)
	options := []pulumi.ResourceOption{pulumi.IgnoreChanges(planUntouched(group, name))}
	if group.exists {
		options = append(options, pulumi.Import(pulumi.ID(name.V)))
	}
	if group.origin != created {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	return component.New(s, cloudwatch.NewLogGroup, s.Name+"-logGroup"+group.suffix, &cloudwatch.LogGroupArgs{
		Name:            output.String(name),
		RetentionInDays: output.Int(spec.LogRetention.Or(0)),
		Tags:            output.StringMap(spec.Tags),
	}, options...).URN()
}

// planLogGroup describes a log group that is seen for the first time.
func planLogGroup(spec Spec, exists bool) (group logGroup) {
	switch {
	case spec.Name.Absent():
		group.origin = unrecorded
	case exists:
		group.origin = imported
	default:
		group.origin = created
	}
	if input.Differ(spec.Name, spec.Last.name()) {
		// As a replacement it would mark the running cluster's logs for deletion, even if the edit were then undone.
		group.suffix = "-" + input.Digest(spec.Name.V)
	}
	return group
}

// planUntouched lists what an update leaves as it finds it.
func planUntouched(group logGroup, name input.Value[string]) (ignored []string) {
	if name.Absent() {
		ignored = append(ignored, "name")
	}
	if group.origin != created {
		ignored = append(ignored, othersSettings...)
	}
	if group.origin == imported {
		// The AWS provider would remove every tag that we do not send.
		ignored = append(ignored, "tags")
	}
	return ignored
}
