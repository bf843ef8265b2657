package sandbox

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func outcome(c *store.Change) string {
	switch {
	case slices.ContainsFunc(c.Edits, func(e store.Edit) bool { return provider.Replaces(c, e) }):
		return "replace"
	case len(c.Edits) > 0:
		return "update"
	}
	return "same"
}

func TestPlansAreMadeAgainstState(t *testing.T) {
	w := newWorld(t, "")
	clusterInputs := w.clusterInputs(Object{"accessConfig": nil, "version": "1.34"})
	cluster := w.add(Cluster, clusterInputs)
	instanceTypes := Object{"instanceTypes": []string{"t3.large", "t3.small"}}
	groupInputs := w.groupInputs(w.template(Object{"name": "first"}), instanceTypes)
	group := w.add(NodeGroup, groupInputs)
	inputs := map[Kind]Object{Cluster: clusterInputs, NodeGroup: groupInputs}
	for _, c := range []struct {
		resource Resource
		changes  Object
		ignore   []string
		want     string
	}{
		{cluster, nil, nil, "same"},
		{cluster, Object{"version": nil}, nil, "same"},
		{cluster, Object{"version": "1.35"}, nil, "update"},
		{cluster, Object{clusters.ModePath: eks.Modes[1]}, nil, "replace"},
		{cluster, Object{clusters.ModePath: eks.Modes[1]}, []string{clusters.CreatorPath}, "update"},
		{cluster, Object{clusters.ModePath: eks.Modes[1]}, []string{"accessConfig"}, "same"},
		{cluster, Object{"tags": Object{"a/b.c": "d"}}, []string{`tags["a/b.c"]`}, "same"},
		{cluster, Object{clusters.NetworkPath + ".ipFamily": "ipv4"}, nil, "same"},
		{cluster, Object{clusters.NetworkPath: props.Unknown}, nil, "replace"},
		{cluster, Object{"computeConfig.nodeRoleArn": w.nodeRole()}, nil, "update"},
		{group, nil, nil, "same"},
		{group, Object{"subnetIds": []string{PrivateSubnets[2], PrivateSubnets[1], PrivateSubnets[0]}}, nil, "same"},
		{group, Object{"instanceTypes": []string{"t3.small", "t3.large"}}, nil, "replace"},
		{group, Object{"instanceTypes": nil}, nil, "same"},
		{group, Object{"launchTemplate.version": "$Latest"}, nil, "update"},
		{group, Object{"launchTemplate.id": props.Unknown}, nil, "replace"},
		{group, Object{"launchTemplate": nil}, nil, "update"},
	} {
		if got := outcome(w.plan(c.resource, with(inputs[c.resource.Kind], c.changes), c.ignore...)); got != c.want {
			t.Errorf("%s with %v, ignoring %v: %s, want %s", c.resource.Kind.Short(), c.changes, c.ignore, got, c.want)
		}
	}
	renamed := with(groupInputs, Object{"nodeGroupName": "other"})
	if !provider.DeletesFirst(w.plan(group, groupInputs)) || !provider.DeletesFirst(w.plan(group, renamed)) {
		t.Error("a name that the program gives, changed or not, makes a replacement delete first")
	}
}

func TestRollPicksTheNewestImageAndKeepsForeignEdits(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	template := w.add(LaunchTemplate, Object{"name": "nodes"})
	inputs := w.groupInputs(Object{"launchTemplate": Object{"id": template.ID, "version": "$Latest"}})
	group := w.add(NodeGroup, inputs)
	w.PublishReleases()
	w.must(w.Edit(NodeGroup, group.ID, func(state Object) { state.Set("scalingConfig.desiredSize", 2) }))

	next := Object{"name": "nodes", "keyName": "key"}
	w.expect(w.plan(template, next).Planned["latestVersion"], props.Unknown)
	template, err := w.change(template, next)
	w.must(err)
	rolled, err := w.change(group, inputs)
	w.must(err)
	versioned := len(template.Versions) == 2 && !template.Versions[0].Has("keyName")
	rolledOnce := rolled.Rolls == 1 && rolled.State.Str("launchTemplate.version") == "2"
	newerImage := rolled.State.Str("releaseVersion") > group.State.Str("releaseVersion")
	if !versioned || !rolledOnce || !newerImage || rolled.State.Int("scalingConfig.desiredSize") != 2 {
		t.Errorf("the template has versions %v, and the group became %+v", template.Versions, rolled)
	}
}

// A misspelt path in one of the tables would silently never apply.
func TestTablesNameRealInputs(t *testing.T) {
	for kind, b := range provider.Behaviours {
		paths := slices.Concat(
			props.SortedKeys(Replacements[kind]), props.SortedKeys(b.Patterns), props.SortedKeys(b.Defaults),
			b.Computed, b.Sets,
		)
		for _, pair := range b.Conflicts {
			paths = append(paths, pair[:]...)
		}
		if Replacements[kind] == nil {
			t.Errorf("Replacements does not say what replaces a %s", kind)
		}
		for _, path := range append(paths, slices.Concat(b.ExactlyOne...)...) {
			if !isInput(Provider{Release: schemas.AWS6}, kind, path) && !isInput(Provider{}, kind, path) {
				t.Errorf("%s has no input %s", kind, path)
			}
		}
	}
}

func isInput(p Provider, kind Kind, path string) bool {
	properties := provider.SpecOf(p, kind).InputProperties
	var t schema.TypeSpec
	for key := range strings.SplitSeq(path, ".") {
		if property, ok := properties[key]; ok {
			t = property.TypeSpec
		} else if key == "*" && t.Items != nil {
			t = *t.Items
		} else {
			return false
		}
		block, _ := schemas.Object(provider.SchemaOf(p, kind.Pkg()), t)
		properties = block.Properties
	}
	return true
}

func TestADroppedStickyFieldOrAReorderedNestedSetIsNoEdit(t *testing.T) {
	template := func(ebs Object, groups ...string) Object {
		return Object{
			"blockDeviceMappings": []Object{{"ebs": ebs}},
			"networkInterfaces":   []Object{{"securityGroups": groups}},
		}.Clone()
	}
	prior := template(Object{"iops": 4000, "volumeSize": 20}, "sg-a", "sg-b")
	for name, next := range map[string]struct {
		inputs Object
		edits  int
	}{
		"dropped and reordered": {template(Object{"volumeSize": 20}, "sg-b", "sg-a"), 0},
		"zeroed and shortened":  {template(Object{"iops": 0, "volumeSize": 20}, "sg-a"), 2},
	} {
		c := store.Change{Kind: LaunchTemplate, Prior: prior, Inputs: next.inputs}
		if err := provider.MakePlan(&c, nil); err != nil || len(c.Edits) != next.edits {
			t.Errorf("%s: the edits are %v, %v; want %d", name, c.Edits, err, next.edits)
		}
	}
}
