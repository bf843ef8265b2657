package main

import (
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// The bridge reads schemas as Terraform's SDK declares them, and a running provider gives only the protocol's.
// Those lack default values, and which attributes force a replacement; the provider's plans still have both.

func resourceSchema(s *tfprotov5.Schema) *schema.Resource {
	r := blockSchema(s.Block)
	r.SchemaVersion = int(s.Version)
	delete(r.Schema, "id") // The SDK adds it.
	// Without this, the bridge would make up a name for a resource that has a prefix.
	for prefix, field := range r.Schema {
		if name, isPrefix := strings.CutSuffix(prefix, "_prefix"); isPrefix && r.Schema[name] != nil {
			field.ConflictsWith, r.Schema[name].ConflictsWith = []string{name}, []string{prefix}
		}
	}
	return r
}

func blockSchema(block *tfprotov5.SchemaBlock) *schema.Resource {
	r := &schema.Resource{Schema: map[string]*schema.Schema{}}
	for _, a := range block.Attributes {
		s := attributeSchema(a.Type, a.Computed && !a.Optional)
		s.Optional, s.Required, s.Computed = a.Optional, a.Required, a.Computed
		s.Sensitive, s.WriteOnly = a.Sensitive, a.WriteOnly
		r.Schema[a.Name] = s
	}
	for _, nested := range block.BlockTypes {
		if nested.TypeName == schema.TimeoutsConfigKey {
			r.Timeouts = timeouts(nested.Block)
			continue
		}
		s := &schema.Schema{
			Type: schema.TypeList, Elem: blockSchema(nested.Block),
			MinItems: int(nested.MinItems), MaxItems: int(nested.MaxItems),
			Required: nested.MinItems > 0, Optional: nested.MinItems == 0,
		}
		if nested.Nesting == tfprotov5.SchemaNestedBlockNestingModeSet {
			s.Type = schema.TypeSet
		}
		r.Schema[nested.TypeName] = s
	}
	return r
}

// timeouts says which operations take a timeout. The provider knows the defaults, but the bridge sends its own for
// a deletion.
func timeouts(block *tfprotov5.SchemaBlock) *schema.ResourceTimeout {
	t := &schema.ResourceTimeout{}
	fields := map[string]**time.Duration{
		schema.TimeoutCreate: &t.Create, schema.TimeoutRead: &t.Read, schema.TimeoutUpdate: &t.Update,
		schema.TimeoutDelete: &t.Delete, schema.TimeoutDefault: &t.Default,
	}
	for _, operation := range block.Attributes {
		*fields[operation.Name] = new(20 * time.Minute)
	}
	return t
}

func attributeSchema(t tftypes.Type, outputOnly bool) *schema.Schema {
	switch t := t.(type) {
	case tftypes.List:
		return collectionSchema(schema.TypeList, t.ElementType, outputOnly)
	case tftypes.Set:
		return collectionSchema(schema.TypeSet, t.ElementType, outputOnly)
	case tftypes.Map:
		return collectionSchema(schema.TypeMap, t.ElementType, outputOnly)
	}
	switch {
	case t.Is(tftypes.Bool):
		return &schema.Schema{Type: schema.TypeBool}
	case t.Is(tftypes.Number):
		return &schema.Schema{Type: schema.TypeFloat}
	}
	return &schema.Schema{Type: schema.TypeString}
}

func collectionSchema(kind schema.ValueType, element tftypes.Type, outputOnly bool) *schema.Schema {
	object, isObject := element.(tftypes.Object)
	if !isObject {
		return &schema.Schema{Type: kind, Elem: attributeSchema(element, outputOnly)}
	}
	fields := map[string]*schema.Schema{}
	for name, field := range object.AttributeTypes {
		fields[name] = attributeSchema(field, outputOnly)
		fields[name].Computed, fields[name].Optional = outputOnly, !outputOnly
	}
	return &schema.Schema{Type: kind, Elem: &schema.Resource{Schema: fields}, ConfigMode: schema.SchemaConfigModeAttr}
}
