package launchtemplate

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Build declares a template, and says which of its versions the group is to use.
func Build(s *component.Scope, t Template, supplies Supplies) Reference {
	// The engine tells of a step before it answers for the template.
	var step atomic.Pointer[component.Change]
	watch := s.BeforeChange(Token, t.group.Name+nameSuffix, func(change component.Change) { step.Store(&change) })
	created, placementGroup := declare(s, t, supplies, watch)
	made, outputs := component.State[State](created), created.Outputs()
	last := state.Template.Settled(s)
	resets := t.resetsBeyond(last.Options)
	now := state.TemplateInUse{
		ID: created.ID(), Latest: made.LatestVersion.Expected(),
		Digest: digestLaunch(outputs, nil), Options: t.hasHad.names(),
	}
	change := step.Load()
	if s.Preview() && change != nil && change.Alters("description") {
		// The AWS provider does not announce the version that a new description makes.
		now.Latest = input.Unknown[int](now.Latest)
	}
	isAlike := matches(last.Digest, outputs, resets, digestLaunch) || matches(last.Digest, outputs, resets, digestAll)
	reference := Reference{ID: now.ID, Name: made.Name.Expected(), PlacementGroup: placementGroup.ID()}
	if change != nil {
		// A preview lacks some outputs, so it goes by the inputs, and its update must agree with it.
		now.Asked = digestLaunch(change.Asked, nil)
		isAlike = isAlike || matches(findAsked(s, last, *change), change.Asked, resets, digestLaunch)
		reference.Altered = alteredBy(*change)
	} else if isAlike || input.Equal(last.Latest, now.Latest) {
		now.Asked = last.Asked
	}
	return reference.using(s, planInUse(last, now, isAlike))
}

func (r Reference) using(s *component.Scope, inUse state.TemplateInUse) Reference {
	state.Template.Set(s, inUse)
	r.inUse, r.Version, r.Latest = inUse, input.Map(inUse.Version, strconv.Itoa), input.Map(inUse.Latest, strconv.Itoa)
	return r
}

// IsBehind reports whether the group stays on an earlier version of a template of ours than the latest.
func (r Reference) IsBehind() bool {
	return r.inUse.Version.Known() && !input.Equal(r.Version, r.Latest)
}

// TakeLatest is for a group that can have the latest version's tags with no roll of their own.
func TakeLatest(s *component.Scope, r Reference) Reference {
	if !r.IsBehind() {
		return r
	}
	r.inUse.Version = r.inUse.Latest
	return r.using(s, r.inUse)
}

// findAsked stands for the inputs of the last complete update. If that did not store them, the step may have them.
func findAsked(s *component.Scope, last state.TemplateInUse, change component.Change) input.Value[string] {
	latest := input.Read[State](property.New(change.Before)).LatestVersion
	isUntouched := !state.AfterFailure(s) && input.Equal(latest, input.First(last.Latest, last.Version))
	return input.First(last.Asked, digestLaunch(change.AskedBefore, nil).If(isUntouched))
}

func alteredBy(change component.Change) (keys []string) {
	for key := range change.Asked.AllStable {
		if change.Alters(key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// matches also tries without the resets of options that only a failed update had set.
func matches(
	last input.Value[string], template property.Map, resets []string,
	digest func(property.Map, []string) input.Value[string],
) bool {
	return input.Equal(last, digest(template, nil)) || input.Equal(last, digest(template, resets))
}

// digestLaunch stands for all that a template's inputs or outputs launch, but for tags that only describe a node.
func digestLaunch(template property.Map, except []string) input.Value[string] {
	specifications := input.Read[input.Value[any]](template.Get("tagSpecifications"))
	if strings.Contains(output.JSON(specifications.V), tags.DrainKey("")) {
		template = template.Set("drained", property.New(true))
	}
	return digestAll(template.Delete("tags", "tagsAll", "tagSpecifications"), except)
}

// digestAll counts the tags too, as the digests in migrated stacks do.
func digestAll(template property.Map, except []string) input.Value[string] {
	content := property.New(template.Delete("latestVersion", "defaultVersion", "region"))
	return input.Map(input.Read[input.Value[map[string]any]](content), func(content map[string]any) string {
		return input.Digest(strings.Join(settings("", content, except), "\n"))
	})
}

// settings spells each value that is sent to EC2. The AWS provider sends nothing for 0 or "".
func settings(path string, value any, except []string) (lines []string) {
	if slices.Contains(except, path) || strings.HasPrefix(path, ".__") {
		return nil
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			lines = append(lines, settings(path+"."+key, value[key], except)...)
		}
	case []any:
		for i, item := range value {
			lines = append(lines, settings(path+"."+strconv.Itoa(i), item, except)...)
		}
	default:
		if text := output.JSON(value); !slices.Contains([]string{"null", "0", `""`}, text) {
			lines = append(lines, path+"="+text)
		}
	}
	return lines
}

// planInUse stays on the last version while the latest launches the same. A change of tags makes such a version, and
// so does undoing an edit that reached the template but not the group. Moving to it would roll the nodes for nothing.
func planInUse(last, now state.TemplateInUse, isAlike bool) state.TemplateInUse {
	now.Version = now.Latest
	if input.Equal(last.ID, now.ID) && (isAlike || input.Equal(last.Latest, now.Latest)) {
		now.Version.V, now.Version.Unknown = last.Version.V, false
	}
	return now
}
