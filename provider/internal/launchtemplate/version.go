package launchtemplate

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// Build declares a template, and says which of its versions the group is to use.
func Build(s *component.Scope, t Template, supplies Supplies) Reference {
	created, placementGroup := declare(s, t, supplies)
	state := component.State[State](created)
	now := planInUse(memory.Last(s, memory.Template), memory.TemplateInUse{
		ID:     created.ID(),
		Latest: state.LatestVersion.Expected(),
		Digest: input.Map(component.State[input.Value[map[string]any]](created), digestContent),
		Words:  t.hasHad.Words(),
	})
	memory.Keep(s, memory.Template, now)
	return Reference{
		ID:             now.ID,
		Name:           state.Name.Expected(),
		Version:        input.Map(now.Version, strconv.Itoa),
		PlacementGroup: placementGroup.ID(),
	}
}

// digestContent reads the template's outputs, since a transform may have changed the inputs that we sent.
func digestContent(outputs map[string]any) string {
	content := maps.Clone(outputs)
	maps.DeleteFunc(content, func(key string, _ any) bool {
		return key == "latestVersion" || key == "defaultVersion" || strings.HasPrefix(key, "__")
	})
	return memory.Digest(output.JSON(content))
}

// planInUse stays on the last version while the latest has the same content. Undoing an edit that reached
// the template but not the group makes such a version, and moving to it would roll the nodes for nothing.
func planInUse(last, now memory.TemplateInUse) memory.TemplateInUse {
	now.Version = now.Latest
	unchanged := input.Equal(last.Latest, now.Latest) || input.Equal(last.Digest, now.Digest)
	if input.Equal(last.ID, now.ID) && now.Latest.Known() && unchanged {
		now.Version.V = last.Version.V
	}
	return now
}

// ResolveHad drops the sticky options that only a failed update asked for, if the template has not changed since.
func ResolveHad(s *component.Scope, now, remembered memory.StickyOptions) memory.StickyOptions {
	last := memory.Last(s, memory.Template)
	confirmed := now.With(last.Words)
	confirmed.Repair = remembered.Repair
	if last.ID.Absent() || slices.Equal(confirmed.Words().V, remembered.Words().V) {
		return remembered
	}
	if found := lookup.LaunchTemplate(s, last.ID, input.Value[string]{}); found.V.LatestVersion == last.Latest.V {
		return confirmed
	}
	return remembered
}
