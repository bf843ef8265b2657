package input

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Field describes one property of an argument struct. It comes from the field's tags:
//
//	pulumi:"name,required,verbatim,open"  verbatim keeps white space and empty text; open ignores unknown properties
//	pulumi:"name,required,lenient"        lenient is for a required property that pulumi-eks does without
//	pulumi:"name,growing"                 growing is for an enum that AWS may add to: another value gets a warning
//	pulumi:"name,itemwise"                itemwise has an output show the known items of a partly unknown list
//	enum:"A,B"                            the values allowed, matched in any letter case
//	ref:"aws:iam/role:Role"               the type of resource allowed
//	change:"rolls"                        what an edit does; a tag with a component's name says it for that one alone
//
// The schema comes from the same tags and from the field's comment. schema/README.md lists the tags that only it reads.
type Field struct {
	Name                     string
	Required, Verbatim, Open bool
	Lenient, Growing         bool
	Itemwise                 bool
	Enum                     []string
	RefType                  string
	Type                     reflect.Type
	tag                      reflect.StructTag
	index                    []int
}

var fieldCache sync.Map

// Fields lists the properties of a struct, those of embedded structs included.
func Fields(structType reflect.Type) []Field {
	if cached, ok := fieldCache.Load(structType); ok {
		return cached.([]Field)
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(structType) {
		tag, tagged := f.Tag.Lookup("pulumi")
		if !tagged {
			continue
		}
		words := strings.Split(tag, ",")
		fields = append(fields, Field{
			Name:     words[0],
			Required: slices.Contains(words[1:], "required"),
			Verbatim: slices.Contains(words[1:], "verbatim"),
			Open:     slices.Contains(words[1:], "open"),
			Lenient:  slices.Contains(words[1:], "lenient"),
			Growing:  slices.Contains(words[1:], "growing"),
			Itemwise: slices.Contains(words[1:], "itemwise"),
			Enum:     strings.FieldsFunc(f.Tag.Get("enum"), func(r rune) bool { return r == ',' }),
			RefType:  f.Tag.Get("ref"),
			Type:     f.Type,
			tag:      f.Tag,
			index:    f.Index,
		})
	}
	fieldCache.Store(structType, fields)
	return fields
}

// In returns the field's value in a struct.
func (f Field) In(structValue reflect.Value) reflect.Value { return structValue.FieldByIndex(f.index) }

// GivenIn lists the properties of a struct that the program wrote.
func GivenIn(structValue any) []Meta {
	var given []Meta
	target := reflect.ValueOf(structValue)
	for _, field := range Fields(target.Type()) {
		if meta := field.In(target).Interface().(Source).meta(); meta.Given {
			given = append(given, meta)
		}
	}
	return given
}

var disruption = regexp.MustCompile(`\b(rolls|replaces)\b`)

// Disruptive lists the inputs whose change may roll or replace the nodes of a component, such as "ManagedNodeGroup".
// Absent ones are listed too, since removing an input is a change.
func Disruptive(args any, component string) (inputs []Source) {
	target := reflect.ValueOf(args)
	for _, field := range Fields(target.Type()) {
		if disruption.MatchString(cmp.Or(field.tag.Get(component), field.tag.Get("change"))) {
			inputs = append(inputs, field.In(target).Interface().(Source))
		} else if _, content, _ := Unwrap(field.In(target)); content.Kind() == reflect.Struct {
			inputs = append(inputs, Disruptive(content.Interface(), component)...)
		}
	}
	return inputs
}

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

func childPath(parent, key string) string {
	switch {
	case !identifier.MatchString(key):
		return parent + "[" + strconv.Quote(key) + "]"
	case parent == "":
		return key
	default:
		return parent + "." + key
	}
}

// fold removes the differences between spellings of one name: letter case and separators.
var fold = strings.NewReplacer("_", "", "-", "", " ", "")

func sameName(a, b string) bool { return strings.EqualFold(fold.Replace(a), fold.Replace(b)) }
