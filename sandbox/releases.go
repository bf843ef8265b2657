package sandbox

import (
	"cmp"
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// Each instance of the aws provider acts as the release that the engine asked for. The account is the same for all:
// it holds what any release can show, with default tags among the others. This file translates to and from that.

// AWSRelease is the pulumi-aws that serves whatever names no version, as a program's own would.
func (s *Sandbox) AWSRelease() string { return *s.installed.Load() }

// InstallAWS makes another release that one. No deployment may be running.
func (s *Sandbox) InstallAWS(release string) { s.installed.Store(&release) }

// IsV7 reports whether that release is of pulumi-aws v7.
func (s *Sandbox) IsV7() bool { return schemas.IsV7(s.AWSRelease()) }

func (p Provider) isV7() bool { return schemas.IsV7(p.release()) }

func (p Provider) release() string { return cmp.Or(p.Release, schemas.AWS7) }

var derived sync.Map

// schemaOf returns the schema of "kubernetes", or of this release of "aws".
func (p Provider) schemaOf(pkg string) *schema.PackageSpec {
	key, derive := pkg, schemas.Kubernetes
	if pkg == "aws" {
		key, derive = p.release(), func() schema.PackageSpec { return schemas.AWS(p.release()) }
	}
	once, _ := derived.LoadOrStore(key, sync.OnceValue(func() *schema.PackageSpec { return new(derive()) }))
	return once.(func() *schema.PackageSpec)()
}

func (p Provider) resource(kind Kind) schema.ResourceSpec {
	return p.schemaOf(kind.pkg()).Resources[string(kind)]
}

// checkSettings refuses the other major version's way to assume a role.
func (p Provider) checkSettings() error {
	switch {
	case p.isV7() && p.Config.Has("assumeRole"):
		return errors.New("the aws:assumeRole setting is no longer supported; use aws:assumeRoles")
	case !p.isV7() && p.Config.Has("assumeRoles"):
		return errors.New("`aws:assumeRoles` is not a valid configuration key for the aws provider")
	}
	return nil
}

// completeInputs adds what Check does. v6 merges default tags into tags. v7 has tagsAll for that, and adds the region.
func (p Provider) completeInputs(kind Kind, inputs Object) {
	if p.isV7() && schemas.IsRegional(string(kind)) {
		inputs.fill(Object{"region": p.Region})
	}
	tags := p.Config.Map("defaultTags.tags")
	if _, taggable := p.resource(kind).Properties["tagsAll"]; !taggable || len(tags) == 0 || inputs["tags"] == unknown {
		return
	}
	maps.Copy(tags, inputs.Map("tags"))
	if p.isV7() {
		inputs.Set("tagsAll", tags)
	} else {
		inputs.Set("tags", tags)
	}
}

// withAllTags gives inputs or a recorded state the tags that the resource has in AWS.
func withAllTags(properties Object) Object {
	if !properties.Has("tagsAll") {
		return properties
	}
	merged := properties.clone()
	merged["tags"] = merged["tagsAll"]
	return merged
}

// shown is a resource's state as the provider reports it.
func (c *change) shown(state Object) Object {
	if c.kind.inKubernetes() {
		return state
	}
	shown := state.clone()
	keepKnown(c.provider.schemaOf("aws"), c.provider.resource(c.kind).Properties, shown)
	if !c.provider.isV7() {
		return shown
	}
	if schemas.IsRegional(string(c.kind)) {
		shown.fill(Object{"region": c.provider.Region})
	}
	for key, value := range c.provider.Config.Map("defaultTags.tags") {
		if tags := asObject(shown["tags"]); tags[key] == value {
			delete(tags, key)
		}
	}
	return shown
}

// keepKnown drops the attributes that a release does not have.
func keepKnown(pkg *schema.PackageSpec, properties map[string]schema.PropertySpec, state Object) {
	for key, value := range state {
		property, known := properties[key]
		if block, isBlock := schemas.Object(pkg, property.TypeSpec); isBlock {
			keepKnown(pkg, block.Properties, asObject(value))
		} else if !known && key != "id" && !strings.HasPrefix(key, "__") {
			delete(state, key)
		}
	}
}
