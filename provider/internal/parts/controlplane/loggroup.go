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
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// othersSettings are the settings of a log group that no input of ours is about.
var othersSettings = []string{"logGroupClass", "skipDestroy", "deletionProtectionEnabled"}

func logGroupName(cluster input.Value[string]) input.Value[string] {
	return input.Map(cluster, func(name string) string { return "/aws/eks/" + name + "/cluster" })
}

const logGroupToken = "aws:cloudwatch/logGroup:LogGroup"

// How a log group came into the stack. That of an earlier release may have neither origin.
const created, imported = "created", "imported"

// logGroup is what was settled when a Cluster first had a log group of some name.
type logGroup struct {
	// suffix ends the name of its resource.
	origin, suffix string
	exists         bool
	// cluster is the name of its cluster.
	cluster input.Value[string]
}

func readLogGroup(stored input.Value[string]) (group logGroup) {
	group.origin, group.suffix, _ = strings.Cut(stored.V, ",")
	return group
}

// resolveEarlyLogGroup gets in before EKS, which would make a group that never expires. One that exists waits, with no
// origin, until the cluster shows that it has that name: until then the logs may be another's, or be left behind.
func resolveEarlyLogGroup(
	s *component.Scope, spec Spec, ever state.ClusterFeatures, cluster input.Value[string],
) logGroup {
	keepsDroppedName := spec.Name.Absent() && ever.Name && !spec.mayReplace()
	isOurs := input.Equal(spec.Name, spec.Prior.name) || keepsDroppedName
	if cluster.Absent() || findLogGroup(s, cluster) && !isOurs {
		return logGroup{cluster: cluster}
	}
	return resolveLogGroup(s, cluster, spec.Last.name(), false)
}

func findLogGroup(s *component.Scope, cluster input.Value[string]) (exists bool) {
	name := logGroupName(cluster)
	return slices.Contains(lookup.LogGroups(s, name).V, name.V)
}

// resolveLogGroup takes the name of the cluster whose log group may be in the stack already.
func resolveLogGroup(s *component.Scope, cluster, former input.Value[string], isNewborn bool) logGroup {
	exists := findLogGroup(s, cluster)
	first := planLogGroup(cluster, former, exists && !isNewborn)
	offer := input.Of(first.origin + "," + first.suffix)
	group := readLogGroup(state.Choose(s, state.LogGroup, logGroupName(cluster), offer))
	group.exists, group.cluster = exists, cluster
	return group
}

// buildLateLogGroup gives the cluster its log group, unless that was declared before it. The name that the cluster was
// sent is absent if Pulumi was left to choose or keep one.
func buildLateLogGroup(
	s *component.Scope, spec Spec, ever state.ClusterFeatures, early []logGroup, sent input.Value[string], is actual,
) {
	// A later update may have the cluster wait for its log group, so that must not wait for the cluster.
	has := is.Name
	has.Deps = nil
	cluster := input.First(spec.Name, has.IfKnown(), sent, has)
	former, isDeclared := spec.Last.name(), false
	for _, group := range early {
		if group.cluster.V == cluster.V && !group.cluster.Absent() {
			cluster, isDeclared = group.cluster, isDeclared || group.origin != ""
		} else if group.origin != "" {
			former = group.cluster
		}
	}
	if isDeclared {
		return
	}
	// What EKS has made for a cluster that we have just created, under a name that nobody chose, is nobody else's.
	isNewborn := spec.Name.Absent() && !input.Equal(cluster, spec.Last.name()) && !is.Birth.Absent()
	declareLogGroup(s, spec, ever, resolveLogGroup(s, cluster, former, isNewborn))
}

// declareEarlyLogGroups waits for them, and lists what the cluster is to depend on. One with no name depends on none:
// a later update declares its log group after it, and --target fails on a dependency that comes after its dependent.
func declareEarlyLogGroups(s *component.Scope, spec Spec, ever state.ClusterFeatures, early []logGroup) []urn.URN {
	declared := component.Each(s, early, func(group logGroup) urn.URN { return declareLogGroup(s, spec, ever, group) })
	if spec.Name.Absent() {
		return nil
	}
	return declared
}

// declareLogGroup declares nothing for a group that waits.
func declareLogGroup(s *component.Scope, spec Spec, ever state.ClusterFeatures, group logGroup) urn.URN {
	if group.origin == "" {
		return ""
	}
	name, usual := logGroupName(group.cluster), spec.LikelyDefaults().Logs
	retention := planRetention(spec.Args, group, usual, ever)
	if spec.IsImported && group.origin == imported {
		retention = spec.LogRetention
	}
	options := []pulumi.ResourceOption{pulumi.IgnoreChanges(planUntouched(group, retention, ever))}
	if group.exists {
		options = append(options, pulumi.Import(pulumi.ID(name.V)))
	}
	// A cluster with no name does not depend on its log group, so a destroy could delete that while EKS still writes.
	if group.origin != created || usual.Keep || spec.Name.Absent() {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	return component.New(s, cloudwatch.NewLogGroup, s.Name+"-logGroup"+group.suffix, &cloudwatch.LogGroupArgs{
		Name:            output.String(name),
		RetentionInDays: output.Int(retention),
		KmsKeyId:        output.String(spec.LogKeyARN),
		Tags:            output.StringMap(spec.Tags),
	}, options...).URN()
}

// planLogGroup describes a log group that is seen for the first time.
func planLogGroup(cluster, former input.Value[string], isOlder bool) logGroup {
	group := logGroup{origin: created}
	if isOlder {
		group.origin = imported
	}
	if input.Differ(cluster, former) {
		// As a replacement it would mark the running cluster's logs for deletion, even if the edit were then undone.
		group.suffix = "-" + input.Digest(cluster.V)
	}
	return group
}

// planRetention is absent where the log group keeps its own. A default must not expire events that are older than the
// stack, and a program that has only asked for a key must not remove a retention.
func planRetention(a Args, group logGroup, usual defaults.Logs, ever state.ClusterFeatures) input.Value[int] {
	return a.LogRetention.OrIf(group.origin == created || usual.Retention == 0 && !ever.LogKey, usual.Retention)
}

// planUntouched lists what an update leaves as it finds it.
func planUntouched(group logGroup, retention input.Value[int], ever state.ClusterFeatures) (ignored []string) {
	if retention.Absent() {
		ignored = append(ignored, "retentionInDays")
	}
	if group.origin != created && !ever.LogKey {
		ignored = append(ignored, "kmsKeyId")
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

// checkNewRetention is for a move to a set whose default expires the events that the last one kept for ever.
func (spec Spec) checkNewRetention(had logGroup) (problems input.Problems) {
	was, now := defaults.Named(spec.Last.Defaults.V).Logs, spec.LikelyDefaults().Logs
	isNewDefault := spec.Last.Defaults.Given && was.Retention == 0 && now.Retention > 0
	if had.origin == created && spec.LogRetention.Absent() && isNewDefault {
		problems.Warn(spec.LogRetention, "now defaults to %d days, so older events of the cluster's log group expire; "+
			"set it to 0 to keep them", now.Retention)
	}
	return problems
}
