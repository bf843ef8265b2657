package input

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Limits on one component's inputs, far above any real program.
const (
	maxDepth  = 32
	maxValues = 100_000
	maxText   = 1 << 20
)

// Decode reads a program's inputs into a struct of Values. What cannot be read is reported,
// and comes back unknown, so that later checks pass over it and still find the other problems.
func Decode[T any](properties property.Map) (T, Problems) {
	var args T
	var d decoder
	d.decode(property.New(properties), reflect.ValueOf(&args).Elem(), place{})
	return args, d.problems
}

// Read takes the fields of T from a resource's outputs. Every field inherits from the sources.
func Read[T any](outputs property.Value, sources ...Source) T {
	var state T
	var d decoder
	at := place{Field: Field{Open: true}, anonymous: true, around: Of(true, sources...).Meta}
	d.decode(outputs, reflect.ValueOf(&state).Elem(), at)
	return state
}

type decoder struct {
	problems Problems
	values   int
}

// place is where a value stands: its path, its field, and what it inherits from the values around it.
type place struct {
	Field
	path      string
	depth     int
	around    Meta
	anonymous bool // outputs have no path that a user could edit
}

func (p place) inside(path string) place {
	p.depth++
	if !p.anonymous {
		p.path = path
	}
	return p
}

func (d *decoder) refuse(at place, format string, args ...any) Meta {
	d.problems.Refuse(Path(at.path), format, args...)
	return Meta{Unknown: true}
}

// decode fills target and returns what is true of the value as a whole.
func (d *decoder) decode(v property.Value, target reflect.Value, at place) Meta {
	at.around.absorb(Meta{Unknown: v.IsComputed(), Secret: v.Secret(), Deps: v.Dependencies()})
	whole := at.around
	whole.Path, whole.Given = at.path, !v.IsNull()
	whole.Blank = v.IsNull() && (v.Secret() || len(v.Dependencies()) > 0)

	wrapper, wrapped := target.Addr().Interface().(slot)
	if !wrapped {
		whole.absorb(d.content(v, target, at))
		return whole
	}
	meta, content := wrapper.parts()
	whole.absorb(d.content(v, content, at))
	if content.Kind() == reflect.String && content.Len() == 0 && !whole.Unknown && !at.Verbatim {
		whole.Given, whole.Blank = false, whole.Given || whole.Blank
	}
	*meta = whole
	return whole
}

func (d *decoder) content(v property.Value, target reflect.Value, at place) Meta {
	if d.values++; d.values > maxValues {
		return d.refuse(place{}, "the inputs hold more than %d values; pass fewer", maxValues)
	}
	if at.depth > maxDepth {
		return d.refuse(at, "is nested more than %d levels deep; flatten it", maxDepth)
	}
	missing := v.IsNull() || v.IsComputed()
	switch typed := target.Addr().Interface().(type) {
	case *Ref:
		if missing {
			return Meta{}
		}
		return d.reference(v, typed, at)
	case union:
		chosen, other := typed.sides()
		if v.IsMap() {
			chosen, other = other, chosen
		}
		d.decode(property.Value{}, other, at)
		return d.decode(v, chosen, at)
	}
	switch kind := target.Kind(); {
	case kind == reflect.Struct:
		return d.object(v, target, at)
	case missing:
		return Meta{}
	case kind == reflect.Slice:
		return d.list(v, target, at)
	case kind == reflect.Map:
		return d.dictionary(v, target, at)
	case kind == reflect.Interface:
		return d.anything(v, target, at)
	case kind == reflect.String && v.IsResourceReference() && len(at.Enum) == 0:
		return d.resourceAsText(v.AsResourceReference(), target, at)
	}
	if err := setScalar(v, target, at.Field); err != nil {
		return d.refuse(at, "%v", err)
	}
	if at.Growing && target.Len() > 0 && !slices.Contains(at.Enum, target.String()) {
		d.problems.WarnOfNewValue(Path(at.path), "use one of "+strings.Join(at.Enum, ", "))
	}
	return Meta{}
}

// object fills every field even when the object is missing, so that each has its path and says if it is unknown.
func (d *decoder) object(v property.Value, target reflect.Value, at place) (whole Meta) {
	var properties property.Map
	if v.IsMap() {
		properties = v.AsMap()
	} else if !v.IsNull() && !v.IsComputed() {
		whole = d.refuse(at, "must be an object, not %s", describe(v))
		at.around.Unknown = true
	}
	fields := Fields(target.Type())
	for _, field := range fields {
		inner := at.inside(childPath(at.path, field.Name))
		inner.Field = field
		inner.Open = field.Open || at.Open
		meta := d.decode(properties.Get(field.Name), field.In(target), inner)
		if missing := field.Required && v.IsMap() && meta.Absent(); missing && field.Lenient {
			d.problems.RefuseUnlessRunning(meta, "is required; give it a value")
		} else if missing {
			meta = d.refuse(inner, "is required; give it a value")
			if wrapper, ok := field.In(target).Addr().Interface().(slot); ok {
				own, _ := wrapper.parts()
				own.Unknown = true
			}
		}
		whole.absorb(meta)
	}
	if !at.Open {
		d.reportUndeclared(properties, fields, at)
	}
	return whole
}

func (d *decoder) reportUndeclared(properties property.Map, fields []Field, at place) {
	for name, v := range properties.AllStable {
		if v.IsNull() || slices.ContainsFunc(fields, func(f Field) bool { return f.Name == name }) {
			continue
		}
		inner := Path(childPath(at.path, name))
		if i := slices.IndexFunc(fields, func(f Field) bool { return sameName(f.Name, name) }); i >= 0 {
			d.problems.RefuseUnlessRunning(inner, "is not an input; write it as %s", fields[i].Name)
		} else {
			d.problems.RefuseUnlessRunning(inner, "is not an input here; remove it or correct its name")
		}
	}
}

func (d *decoder) list(v property.Value, target reflect.Value, at place) (whole Meta) {
	if !v.IsArray() {
		return d.refuse(at, "must be a list, not %s", describe(v))
	}
	items := v.AsArray()
	target.Set(reflect.MakeSlice(target.Type(), items.Len(), items.Len()))
	for i, item := range items.All {
		inner := at.inside(Path(at.path).At(i).Path)
		if item.IsNull() && !isFreeForm(target) {
			whole.absorb(d.refuse(inner, "is empty; remove it from the list"))
		}
		if item.IsString() && strings.TrimSpace(item.AsString()) == "" && !isFreeForm(target) {
			d.problems.RefuseUnlessRunning(Path(inner.path), "is empty; remove it from the list")
		}
		whole.absorb(d.decode(item, target.Index(i), inner))
	}
	return whole
}

func (d *decoder) dictionary(v property.Value, target reflect.Value, at place) (whole Meta) {
	if !v.IsMap() {
		return d.refuse(at, "must be a map, not %s", describe(v))
	}
	entries := v.AsMap().AsMap()
	target.Set(reflect.MakeMapWithSize(target.Type(), len(entries)))
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if entries[key].IsNull() && !isFreeForm(target) {
			continue
		}
		entry := reflect.New(target.Type().Elem()).Elem()
		inner := at.inside(Meta{Path: at.path, Secret: at.around.Secret}.At(key).Path)
		inner.Verbatim = true
		whole.absorb(d.decode(entries[key], entry, inner))
		target.SetMapIndex(reflect.ValueOf(key), entry)
	}
	return whole
}

// isFreeForm reports whether a list or a map holds free-form data,
// in which null means something: it removes an add-on's default.
func isFreeForm(container reflect.Value) bool {
	return container.Type().Elem().Kind() == reflect.Interface
}

// anything decodes free-form data as encoding/json would.
func (d *decoder) anything(v property.Value, target reflect.Value, at place) Meta {
	var content reflect.Value
	switch {
	case v.IsMap():
		content = reflect.New(reflect.TypeFor[map[string]any]())
	case v.IsArray():
		content = reflect.New(reflect.TypeFor[[]any]())
	case v.IsBool():
		content = reflect.ValueOf(new(bool))
	case v.IsNumber():
		content = reflect.ValueOf(new(float64))
	default:
		content = reflect.ValueOf(new(string))
	}
	at.Verbatim = true
	whole := d.content(v, content.Elem(), at)
	target.Set(content.Elem())
	return whole
}

// resourceAsText gives the resource's ID. pulumi-eks passes such a value on unchecked, and the AWS provider then gets
// the ID, so a running stack may have one.
func (d *decoder) resourceAsText(ref property.ResourceReference, target reflect.Value, at place) Meta {
	d.problems.RefuseUnlessRunning(Path(at.path), "must be text, not a resource; pass its name, ID or ARN")
	id, custom := ref.IDString()
	target.SetString(id)
	return Meta{Unknown: custom && id == ""}
}

func (d *decoder) reference(v property.Value, target *Ref, at place) Meta {
	if !v.IsResourceReference() || !v.AsResourceReference().URN.IsValid() {
		return d.refuse(at, "must be a resource of type %s, not %s; pass the resource itself", at.RefType, describe(v))
	}
	ref := v.AsResourceReference()
	if actual := string(ref.URN.Type()); at.RefType != "" && actual != at.RefType {
		return d.refuse(at, "must be a resource of type %s, not %s", at.RefType, actual)
	}
	*target = Ref{URN: ref.URN}
	if id, custom := ref.IDString(); custom {
		target.ID = NonZero(Of(id)).Expected().After(ref.URN)
	}
	return Meta{}
}
