package sandbox

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func (c *change) outcome() string {
	switch {
	case slices.ContainsFunc(c.edits, c.replaces):
		return "replace"
	case len(c.edits) > 0:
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
		{cluster, Object{modePath: modes[1]}, nil, "replace"},
		{cluster, Object{modePath: modes[1]}, []string{creatorPath}, "update"},
		{cluster, Object{modePath: modes[1]}, []string{"accessConfig"}, "same"},
		{cluster, Object{"tags": Object{"a/b.c": "d"}}, []string{`tags["a/b.c"]`}, "same"},
		{cluster, Object{networkPath + ".ipFamily": "ipv4"}, nil, "same"},
		{cluster, Object{networkPath: unknown}, nil, "replace"},
		{cluster, Object{"computeConfig.nodeRoleArn": w.nodeRole()}, nil, "update"},
		{group, nil, nil, "same"},
		{group, Object{"subnetIds": []string{PrivateSubnets[2], PrivateSubnets[1], PrivateSubnets[0]}}, nil, "same"},
		{group, Object{"instanceTypes": []string{"t3.small", "t3.large"}}, nil, "replace"},
		{group, Object{"instanceTypes": nil}, nil, "same"},
		{group, Object{"launchTemplate.version": "$Latest"}, nil, "update"},
		{group, Object{"launchTemplate.id": unknown}, nil, "replace"},
		{group, Object{"launchTemplate": nil}, nil, "update"},
	} {
		if got := w.plan(c.resource, with(inputs[c.resource.Kind], c.changes), c.ignore...).outcome(); got != c.want {
			t.Errorf("%s with %v, ignoring %v: %s, want %s", c.resource.Kind.Short(), c.changes, c.ignore, got, c.want)
		}
	}
	renamed := with(groupInputs, Object{"nodeGroupName": "other"})
	if !w.plan(group, groupInputs).deletesFirst() || !w.plan(group, renamed).deletesFirst() {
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
	w.expect(w.plan(template, next).planned["latestVersion"], unknown)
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
	for kind, b := range behaviours {
		paths := slices.Concat(
			sortedKeys(Replacements[kind]), sortedKeys(b.patterns), sortedKeys(b.defaults), b.computed, b.sets,
		)
		for _, pair := range b.conflicts {
			paths = append(paths, pair[:]...)
		}
		if Replacements[kind] == nil {
			t.Errorf("Replacements does not say what replaces a %s", kind)
		}
		for _, path := range append(paths, slices.Concat(b.exactlyOne...)...) {
			if !isInput(Provider{Release: schemas.AWS6}, kind, path) && !isInput(Provider{}, kind, path) {
				t.Errorf("%s has no input %s", kind, path)
			}
		}
	}
}

func isInput(p Provider, kind Kind, path string) bool {
	properties := p.resource(kind).InputProperties
	var t schema.TypeSpec
	for key := range strings.SplitSeq(path, ".") {
		if property, ok := properties[key]; ok {
			t = property.TypeSpec
		} else if key == "*" && t.Items != nil {
			t = *t.Items
		} else {
			return false
		}
		block, _ := schemas.Object(p.schemaOf(kind.pkg()), t)
		properties = block.Properties
	}
	return true
}

func TestADroppedStickyFieldOrAReorderedNestedSetIsNoEdit(t *testing.T) {
	template := func(ebs Object, groups ...string) Object {
		return Object{
			"blockDeviceMappings": []Object{{"ebs": ebs}},
			"networkInterfaces":   []Object{{"securityGroups": groups}},
		}.clone()
	}
	prior := template(Object{"iops": 4000, "volumeSize": 20}, "sg-a", "sg-b")
	for name, next := range map[string]struct {
		inputs Object
		edits  int
	}{
		"dropped and reordered": {template(Object{"volumeSize": 20}, "sg-b", "sg-a"), 0},
		"zeroed and shortened":  {template(Object{"iops": 0, "volumeSize": 20}, "sg-a"), 2},
	} {
		c := change{kind: LaunchTemplate, prior: prior, inputs: next.inputs}
		if err := c.makePlan(nil); err != nil || len(c.edits) != next.edits {
			t.Errorf("%s: the edits are %v, %v; want %d", name, c.edits, err, next.edits)
		}
	}
}
