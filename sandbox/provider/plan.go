// Package provider checks, plans and applies a change as the Terraform-based provider does, for every service.
package provider

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// updatesInV7 tells the edits for which only pulumi-aws v6 replaces a cluster.
func updatesInV7(c *store.Change, e store.Edit) bool {
	dropsRole := e.Touches("computeConfig") && !c.Planned.Has("computeConfig.nodeRoleArn")
	return e.Touches("remoteNetworkConfig") || dropsRole && !c.Planned.Bool("computeConfig.enabled")
}

// MakePlan works as Terraform does: on the recorded state, without asking AWS.
func MakePlan(c *store.Change, ignoreChanges []string) error {
	b, spec := behaviourOf(c.Provider, c.Kind), SpecOf(c.Provider, c.Kind)
	c.Planned = WithAllTags(c.Inputs).Clone()
	maps.DeleteFunc(c.Planned, func(key string, _ any) bool { return strings.HasPrefix(key, "__") })
	for path, value := range b.Defaults {
		if c.Planned.HasBlockOf(path) {
			c.Planned.Fill(props.Object{path: value})
		}
	}
	if err := ignore(c, ignoreChanges); err != nil {
		return err
	}
	for _, path := range computedPaths(c) {
		if c.Planned.Get(path) != nil && c.Planned.Get(path) != "" || !c.Planned.HasBlockOf(path) {
			continue
		}
		if c.Creating() || !c.Prior.HasBlockOf(path) {
			c.Planned.Set(path, props.Unknown)
		} else {
			c.Planned.Set(path, c.Prior.Get(path))
		}
	}
	carryOver(c, b)
	if _, taggable := spec.Properties["tagsAll"]; taggable {
		c.Planned.Set("tagsAll", c.Planned["tags"])
	}
	compareFields(c, nil, spec.InputProperties, c.Prior, c.Planned)
	if b.Plan == nil {
		return nil
	}
	return b.Plan(c)
}

// carryOver plans the recorded value for a sticky field that was dropped, and for a set in a list that was reordered.
func carryOver(c *store.Change, b *store.Behaviour) {
	dropped := func(_, after any) bool { return after == nil }
	for _, path := range b.Sticky {
		keepWhere(map[string]any(c.Prior), map[string]any(c.Planned), path, dropped)
	}
	for _, path := range b.Sets {
		if strings.Contains(path, "*") {
			keepWhere(map[string]any(c.Prior), map[string]any(c.Planned), path, func(before, after any) bool {
				return Canonical(before, true) == Canonical(after, true)
			})
		}
	}
}

// keepWhere copies the field at path from prior to planned, wherever both have its block and keep says so.
func keepWhere(prior, planned any, path string, keep func(before, after any) bool) {
	key, rest, nested := strings.Cut(path, ".")
	before, after := props.AsObject(prior), props.AsObject(planned)
	switch {
	case key == "*":
		olds, _ := prior.([]any)
		news, _ := planned.([]any)
		for i := range min(len(olds), len(news)) {
			keepWhere(olds[i], news[i], rest, keep)
		}
	case before[key] == nil || after == nil:
	case nested:
		keepWhere(before[key], after[key], rest, keep)
	case keep(before[key], after[key]):
		after.Set(key, before[key])
	}
}

// ignore puts the recorded state's values back at the ignored paths.
func ignore(c *store.Change, paths []string) error {
	if c.Creating() || len(paths) == 0 {
		return nil
	}
	prior, planned := resource.NewPropertyMapFromMap(c.Prior), resource.NewPropertyMapFromMap(c.Planned)
	for _, text := range paths {
		path, err := resource.ParsePropertyPath(text)
		if err != nil {
			return fmt.Errorf("ignoreChanges %q: %w", text, err)
		}
		path.Reset(prior, planned)
	}
	c.Planned = props.Object(planned.Mappable()).Clone()
	return nil
}

// computedPaths lists what AWS fills in, blocks before their fields.
func computedPaths(c *store.Change) []string {
	spec := SpecOf(c.Provider, c.Kind)
	paths := slices.Clone(behaviourOf(c.Provider, c.Kind).Computed)
	if c.Kind.InKubernetes() {
		return paths
	}
	for key := range spec.Properties {
		_, isInput := spec.InputProperties[key]
		if !isInput || slices.Contains(spec.Required, key) && !slices.Contains(spec.RequiredInputs, key) {
			paths = append(paths, key)
		}
	}
	slices.Sort(paths)
	return paths
}

func compareFields(
	c *store.Change, path []string, properties map[string]schema.PropertySpec, before, after props.Object,
) {
	for _, key := range props.SortedKeys(properties) {
		if before[key] != nil || after[key] != nil {
			compare(c, append(slices.Clip(path), key), properties[key].TypeSpec, before[key], after[key])
		}
	}
}

func compare(c *store.Change, path []string, t schema.TypeSpec, before, after any) {
	block, isBlock := schemas.Object(SchemaOf(c.Provider, c.Kind.Pkg()), t)
	unordered := slices.Contains(Behaviours[c.Kind].Sets, strings.Join(path, "."))
	switch {
	case after != props.Unknown && isBlock:
		compareFields(c, path, block.Properties, props.AsObject(before), props.AsObject(after))
	case after != props.Unknown && t.AdditionalProperties != nil:
		both := props.Object{}
		maps.Copy(both, props.AsObject(before))
		maps.Copy(both, props.AsObject(after))
		for _, key := range props.SortedKeys(both) {
			if was, is := props.AsObject(before)[key], props.AsObject(after)[key]; was != is {
				c.Edits = append(c.Edits, store.Edit{Path: append(slices.Clip(path), key), Before: was, After: is})
			}
		}
	case Canonical(before, unordered) != Canonical(after, unordered):
		c.Edits = append(c.Edits, store.Edit{Path: path, Before: before, After: after})
	}
}

// Canonical spells alike the values that Terraform finds equal.
func Canonical(value any, unordered bool) string {
	if !props.IsSet(value) {
		return ""
	}
	items, isList := props.Without(value, func(field any) bool { return !props.IsSet(field) }).([]any)
	if !isList {
		return props.Encode(value)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = props.Encode(item)
	}
	if unordered {
		slices.Sort(texts)
		texts = slices.Compact(texts)
	}
	return strings.Join(texts, ",")
}

// Replaces tells whether an edit forces a replacement.
func Replaces(c *store.Change, e store.Edit) bool {
	if c.Kind == kinds.ConfigMap && e.Path[0] != "metadata" && c.Provider.Config.Bool("enableConfigMapMutable") {
		return false
	}
	if e.Path[0] == "region" {
		return e.Before != nil // State that v6 wrote has none.
	}
	if c.Kind == kinds.Cluster && c.Provider.IsV7() && updatesInV7(c, e) {
		return false
	}
	if e.Touches(clusters.EgressPath) && c.Prior.Str(clusters.EgressPath) == "CUSTOMER_ROUTED" {
		return true
	}
	for path, trigger := range kinds.Replacements[c.Kind] {
		if e.Touches(path) && trigger.Fires(c.Prior.Has(path), c.Planned.Has(path) || e.After == props.Unknown) {
			return true
		}
	}
	return false
}

// DeletesFirst tells whether the provider asks for the original to go before its replacement is made. The Terraform
// bridge does so whenever the program gives the name, even a new one. pulumi-kubernetes compares the names.
func DeletesFirst(c *store.Change) bool {
	b := Behaviours[c.Kind]
	fixedName := c.Inputs.Has(b.AutoName) && !slices.Contains(c.Inputs.Strs(DefaultsKey), b.AutoName)
	renamedInKubernetes := c.Kind.InKubernetes() && c.Touches(b.AutoName)
	return b.DeleteFirst || fixedName && !renamedInKubernetes
}
