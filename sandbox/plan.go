package sandbox

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// change is one creation or update, from its plan to its result.
type change struct {
	*Sandbox
	kind     Kind
	urn      string
	provider Provider
	// timeout is in seconds.
	timeout float64

	// inputs are the program's. prior is what Pulumi has recorded, and nil for a creation.
	inputs, prior Object
	// planned is the state that a preview shows, and edits is how it differs from prior.
	planned Object
	edits   []edit

	// record is the live resource. Its State is nil until a creation has been saved, and next takes its place.
	record *record
	next   Object
	// doomed is the error with which an injected fault will end a creation that AWS has accepted.
	doomed error
	// startsNoRefresh means that an injected fault ends an update before it starts an instance refresh.
	startsNoRefresh bool
}

// edit is one changed attribute.
type edit struct {
	path          []string
	before, after any
}

func (c *change) creating() bool { return c.prior == nil }

// touches tells whether the plan changes anything at, above or below one of the paths.
func (c *change) touches(paths ...string) bool {
	return slices.ContainsFunc(c.edits, func(e edit) bool { return e.touches(paths...) })
}

func (e edit) touches(paths ...string) bool {
	edited := strings.Join(e.path, ".") + "."
	return slices.ContainsFunc(paths, func(path string) bool {
		return strings.HasPrefix(edited, path+".") || strings.HasPrefix(path+".", edited)
	})
}

// touchesOtherThan tells whether the plan changes an attribute that is not listed. The region is none of
// the resource's own.
func (c *change) touchesOtherThan(keys ...string) bool {
	keys = append(keys, "region")
	return slices.ContainsFunc(c.edits, func(e edit) bool { return !slices.Contains(keys, e.path[0]) })
}

// makePlan works as Terraform does: on the recorded state, without asking AWS.
func (c *change) makePlan(ignoreChanges []string) error {
	b, spec := c.provider.behaviour(c.kind), c.provider.resource(c.kind)
	c.planned = withAllTags(c.inputs).clone()
	maps.DeleteFunc(c.planned, func(key string, _ any) bool { return strings.HasPrefix(key, "__") })
	for path, value := range b.defaults {
		if c.planned.hasBlockOf(path) {
			c.planned.fill(Object{path: value})
		}
	}
	if err := c.ignore(ignoreChanges); err != nil {
		return err
	}
	for _, path := range c.computedPaths() {
		if c.planned.Get(path) != nil && c.planned.Get(path) != "" || !c.planned.hasBlockOf(path) {
			continue
		}
		if c.creating() || !c.prior.hasBlockOf(path) {
			c.planned.Set(path, unknown)
		} else {
			c.planned.Set(path, c.prior.Get(path))
		}
	}
	c.carryOver(b)
	if _, taggable := spec.Properties["tagsAll"]; taggable {
		c.planned.Set("tagsAll", c.planned["tags"])
	}
	c.compareFields(nil, spec.InputProperties, c.prior, c.planned)
	if b.plan == nil {
		return nil
	}
	return b.plan(c)
}

// carryOver plans the recorded value for a sticky field that was dropped, and for a set in a list that was reordered.
func (c *change) carryOver(b *behaviour) {
	dropped := func(_, after any) bool { return after == nil }
	for _, path := range b.sticky {
		keepWhere(map[string]any(c.prior), map[string]any(c.planned), path, dropped)
	}
	for _, path := range b.sets {
		if strings.Contains(path, "*") {
			keepWhere(map[string]any(c.prior), map[string]any(c.planned), path, func(before, after any) bool {
				return canonical(before, true) == canonical(after, true)
			})
		}
	}
}

// keepWhere copies the field at path from prior to planned, wherever both have its block and keep says so.
func keepWhere(prior, planned any, path string, keep func(before, after any) bool) {
	key, rest, nested := strings.Cut(path, ".")
	before, after := asObject(prior), asObject(planned)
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
func (c *change) ignore(paths []string) error {
	if c.creating() || len(paths) == 0 {
		return nil
	}
	prior, planned := resource.NewPropertyMapFromMap(c.prior), resource.NewPropertyMapFromMap(c.planned)
	for _, text := range paths {
		path, err := resource.ParsePropertyPath(text)
		if err != nil {
			return fmt.Errorf("ignoreChanges %q: %w", text, err)
		}
		path.Reset(prior, planned)
	}
	c.planned = Object(planned.Mappable()).clone()
	return nil
}

// computedPaths lists what AWS fills in, blocks before their fields.
func (c *change) computedPaths() []string {
	spec := c.provider.resource(c.kind)
	paths := slices.Clone(c.provider.behaviour(c.kind).computed)
	if c.kind.inKubernetes() {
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

func (c *change) compareFields(path []string, properties map[string]schema.PropertySpec, before, after Object) {
	for _, key := range sortedKeys(properties) {
		if before[key] != nil || after[key] != nil {
			c.compare(append(slices.Clip(path), key), properties[key].TypeSpec, before[key], after[key])
		}
	}
}

func (c *change) compare(path []string, t schema.TypeSpec, before, after any) {
	block, isBlock := schemas.Object(c.provider.schemaOf(c.kind.pkg()), t)
	unordered := slices.Contains(behaviours[c.kind].sets, strings.Join(path, "."))
	switch {
	case after != unknown && isBlock:
		c.compareFields(path, block.Properties, asObject(before), asObject(after))
	case after != unknown && t.AdditionalProperties != nil:
		both := Object{}
		maps.Copy(both, asObject(before))
		maps.Copy(both, asObject(after))
		for _, key := range sortedKeys(both) {
			if was, is := asObject(before)[key], asObject(after)[key]; was != is {
				c.edits = append(c.edits, edit{append(slices.Clip(path), key), was, is})
			}
		}
	case canonical(before, unordered) != canonical(after, unordered):
		c.edits = append(c.edits, edit{path, before, after})
	}
}

// canonical spells alike the values that Terraform finds equal.
func canonical(value any, unordered bool) string {
	if !isSet(value) {
		return ""
	}
	items, isList := without(value, func(field any) bool { return !isSet(field) }).([]any)
	if !isList {
		return encode(value)
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = encode(item)
	}
	if unordered {
		slices.Sort(texts)
		texts = slices.Compact(texts)
	}
	return strings.Join(texts, ",")
}

// encode returns the JSON of a plain value, which always has one.
func encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// replaces tells whether an edit forces a replacement.
func (c *change) replaces(e edit) bool {
	if c.kind == ConfigMap && e.path[0] != "metadata" && c.provider.Config.Bool("enableConfigMapMutable") {
		return false
	}
	if e.path[0] == "region" {
		return e.before != nil // State that v6 wrote has none.
	}
	if c.kind == Cluster && c.provider.isV7() && c.updatesInV7(e) {
		return false
	}
	for path, trigger := range Replacements[c.kind] {
		if e.touches(path) && trigger.fires(c.prior.Has(path), c.planned.Has(path) || e.after == unknown) {
			return true
		}
	}
	return false
}

// deletesFirst tells whether the provider asks for the original to go before its replacement is made. The Terraform
// bridge does so whenever the program gives the name, even a new one. pulumi-kubernetes compares the names.
func (c *change) deletesFirst() bool {
	b := behaviours[c.kind]
	fixedName := c.inputs.Has(b.autoName) && !slices.Contains(c.inputs.Strs(defaultsKey), b.autoName)
	renamedInKubernetes := c.kind.inKubernetes() && c.touches(b.autoName)
	return b.deleteFirst || fixedName && !renamedInKubernetes
}
