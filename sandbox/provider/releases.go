package provider

import (
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Each instance of the aws provider acts as the release that the engine asked for. The account is the same for all:
// it holds what any release can show, with default tags among the others. This file translates to and from that.

var derived sync.Map

// SchemaOf returns the schema of "kubernetes", or of this release of "aws".
func SchemaOf(p store.Provider, pkg string) *schema.PackageSpec {
	key, derive := pkg, schemas.Kubernetes
	if pkg == "aws" {
		key, derive = p.ReleaseOrNewest(), func() schema.PackageSpec { return schemas.AWS(p.ReleaseOrNewest()) }
	}
	once, _ := derived.LoadOrStore(key, sync.OnceValue(func() *schema.PackageSpec { return new(derive()) }))
	return once.(func() *schema.PackageSpec)()
}

func SpecOf(p store.Provider, kind kinds.Kind) schema.ResourceSpec {
	return SchemaOf(p, kind.Pkg()).Resources[string(kind)]
}

// CheckSettings refuses the other major version's way to assume a role.
func CheckSettings(p store.Provider) error {
	switch {
	case p.IsV7() && p.Config.Has("assumeRole"):
		return errors.New("the aws:assumeRole setting is no longer supported; use aws:assumeRoles")
	case !p.IsV7() && p.Config.Has("assumeRoles"):
		return errors.New("`aws:assumeRoles` is not a valid configuration key for the aws provider")
	}
	return nil
}

// CompleteInputs adds what Check does. v6 merges default tags into tags. v7 has tagsAll for that, and adds the region.
func CompleteInputs(p store.Provider, kind kinds.Kind, inputs props.Object) {
	if p.IsV7() && schemas.IsRegional(string(kind)) {
		inputs.Fill(props.Object{"region": p.Region})
	}
	tags := p.Config.Map("defaultTags.tags")
	if _, taggable := SpecOf(p, kind).Properties["tagsAll"]; !taggable || len(tags) == 0 ||
		inputs["tags"] == props.Unknown {
		return
	}
	maps.Copy(tags, inputs.Map("tags"))
	if p.IsV7() {
		inputs.Set("tagsAll", tags)
	} else {
		inputs.Set("tags", tags)
	}
}

// WithAllTags gives inputs or a recorded state the tags that the resource has in AWS.
func WithAllTags(properties props.Object) props.Object {
	if !properties.Has("tagsAll") {
		return properties
	}
	merged := properties.Clone()
	merged["tags"] = merged["tagsAll"]
	return merged
}

// Shown is a resource's state as the provider reports it.
func Shown(c *store.Change, state props.Object) props.Object {
	if c.Kind.InKubernetes() {
		return state
	}
	shown := state.Clone()
	keepKnown(SchemaOf(c.Provider, "aws"), SpecOf(c.Provider, c.Kind).Properties, shown)
	if !c.Provider.IsV7() {
		return shown
	}
	if schemas.IsRegional(string(c.Kind)) {
		shown.Fill(props.Object{"region": c.Provider.Region})
	}
	for key, value := range c.Provider.Config.Map("defaultTags.tags") {
		if tags := props.AsObject(shown["tags"]); tags[key] == value {
			delete(tags, key)
		}
	}
	return shown
}

// keepKnown drops the attributes that a release does not have.
func keepKnown(pkg *schema.PackageSpec, properties map[string]schema.PropertySpec, state props.Object) {
	for key, value := range state {
		property, known := properties[key]
		if block, isBlock := schemas.Object(pkg, property.TypeSpec); isBlock {
			keepKnown(pkg, block.Properties, props.AsObject(value))
		} else if !known && key != "id" && !strings.HasPrefix(key, "__") {
			delete(state, key)
		}
	}
}
