package main

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// place is where an object stands.
type place struct {
	path string
	// component is set for a component's own inputs, whose change may differ from one component to another.
	component string
	// change is that of the input that holds the object. It goes for each field that declares none.
	change             string
	editable, isOutput bool
}

// field is a struct's field that has a pulumi tag. schema/README.md describes the tags.
type field struct {
	reflect.StructTag
	place
	flags []string
}

func (f field) is(flag string) bool { return slices.Contains(f.flags, flag) }

var effect = regexp.MustCompile(`^(in place|rolls|replaces|no effect|refused)\b`)

// object describes the fields of a struct, those of embedded structs included.
func (s *source) object(of reflect.Type, at place) object {
	properties, section := object{}, ""
	add := func(name string, p property) {
		if _, twice := properties[name]; twice {
			s.refuse(at.path, "has %s twice", name)
		}
		properties[name] = p
	}
	for declared := range of.Fields() {
		if title, begins := declared.Tag.Lookup("section"); begins {
			section = title
		}
		if tag, tagged := declared.Tag.Lookup("pulumi"); tagged {
			words := strings.Split(tag, ",")
			f := field{declared.Tag, at, words[1:]}
			f.path += "." + words[0]
			add(words[0], s.property(f, declared.Type, s.comment(of, declared.Name), section))
		} else if declared.Anonymous {
			for name, p := range s.object(declared.Type, at) {
				add(name, p)
			}
		}
	}
	return properties
}

func (s *source) property(f field, of reflect.Type, about, section string) property {
	if f.editable {
		if f.change = cmp.Or(f.Get(f.component), f.Get("change"), f.change); f.change == "rolls" {
			f.change = "rolls the nodes"
		}
		if !effect.MatchString(f.change) {
			s.refuse(f.path, "needs a change tag that begins with in place, rolls, replaces, no effect or refused")
		}
	}
	if !slices.Contains(sections, section) {
		s.refuse(f.path, "the reference has no section %q", section)
	}
	s.checkValues(f, about)
	p := property{
		TypeSpec: s.typeSpec(f, of), about: s.sentences(f.path, about), change: f.change, section: section,
		deprecated: f.Get("deprecated"), required: f.is("required") || f.isOutput && !f.is("optional"),
	}
	p.Plain = p.Plain || f.is("plain")
	return p
}

// checkValues holds what a user is told to the values that the decoder allows.
func (s *source) checkValues(f field, about string) {
	if f.Get("enum") == "" {
		return
	}
	allowed := strings.Split(f.Get("enum"), ",")
	name := cmp.Or(f.Get("offers"), f.Get("type"))
	if name == "" {
		for _, value := range allowed {
			if !strings.Contains(about, "`"+value+"`") {
				s.refuse(f.path, "is text in the SDKs, so its comment must list `%s`", value)
			}
		}
		return
	}
	var members []string
	for _, member := range s.types[name].Members {
		members = append(members, member.Value)
	}
	slices.Sort(allowed)
	if slices.Sort(members); !slices.Equal(slices.Compact(members), allowed) {
		s.refuse(f.path, "allows %v, which are not the values of %s in schema/enums.yaml", allowed, name)
	}
}
