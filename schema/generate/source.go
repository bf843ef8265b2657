package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"
)

// source is all the source files together. schema/README.md describes the format.
type source struct {
	Package   metadata
	External  map[string]string
	Sets      map[string]set
	Types     map[string]namedType
	Resources map[string]resource

	mistakes []error
}

type metadata struct {
	DisplayName                string `yaml:"displayName"`
	About, License, Repository string
	Keywords                   []string
	Dependencies               map[string]string
}

type set struct {
	Title      string
	Properties map[string]property
}

type property struct {
	Type, About, Default, Classic, Change, Deprecated string
	Required                                          *bool
	Fill                                              any
}

type object struct {
	Include, Only     []string
	Properties, Amend map[string]property
}

type namedType struct {
	object        `yaml:",inline"`
	About, Change string
	Output        bool
	Enum          []struct{ Name, Value, About, Deprecated string }
}

type method struct {
	About           string
	Inputs, Outputs object
}

type resource struct {
	method              `yaml:",inline"`
	Example, Deprecated string
	Aliases             []string
	Methods             map[string]method
}

// load reads every file. A name that two files define is an error.
func load(dir fs.FS) (*source, error) {
	names, err := fs.Glob(dir, "*.yaml")
	if err != nil {
		return nil, err
	}
	all := &source{
		External:  map[string]string{},
		Sets:      map[string]set{},
		Types:     map[string]namedType{},
		Resources: map[string]resource{},
	}
	for _, name := range names {
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		var file source
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&file); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if file.Package.DisplayName != "" {
			all.Package = file.Package
		}
		if twice := cmp.Or(merge(all.External, file.External), merge(all.Sets, file.Sets),
			merge(all.Types, file.Types), merge(all.Resources, file.Resources)); twice != "" {
			return nil, fmt.Errorf("%s: %s is also defined in another file", name, twice)
		}
	}
	return all, nil
}

// merge copies entries, and returns a key that was already there, if any was.
func merge[V any](into, from map[string]V) (twice string) {
	for key, value := range from {
		if _, found := into[key]; found {
			twice = key
		}
		into[key] = value
	}
	return twice
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (s *source) refuse(at, format string, args ...any) {
	s.mistakes = append(s.mistakes, fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...)))
}

// sections lists an object's own properties, then those of each set that it includes, as amended.
func (s *source) sections(at string, o object) []set {
	sections := []set{{Properties: o.Properties}}
	included := map[string]property{}
	for _, name := range o.Include {
		shared, found := s.Sets[name]
		if !found {
			s.refuse(at, "there is no set named %s", name)
		}
		section := set{Title: shared.Title, Properties: map[string]property{}}
		for key, p := range shared.Properties {
			if o.Only == nil || slices.Contains(o.Only, key) {
				section.Properties[key] = p.amended(o.Amend[key])
			}
		}
		maps.Copy(included, section.Properties)
		sections = append(sections, section)
	}
	for _, key := range slices.Concat(sortedKeys(o.Amend), o.Only) {
		if _, found := included[key]; !found {
			s.refuse(at, "no included set has %s", key)
		}
	}
	return sections
}

// properties gives every property of an object. Those that say nothing of a change get the given text.
func (s *source) properties(at string, o object, change string) map[string]property {
	all := map[string]property{}
	for _, section := range s.sections(at, o) {
		if twice := merge(all, section.Properties); twice != "" {
			s.refuse(at, "has %s twice", twice)
		}
	}
	for key, p := range all {
		all[key] = property{Change: change}.amended(p)
	}
	return all
}

func (p property) amended(by property) property {
	return property{
		Type: cmp.Or(by.Type, p.Type), About: cmp.Or(by.About, p.About),
		Default: cmp.Or(by.Default, p.Default), Classic: cmp.Or(by.Classic, p.Classic),
		Change: cmp.Or(by.Change, p.Change), Deprecated: cmp.Or(by.Deprecated, p.Deprecated),
		Required: cmp.Or(by.Required, p.Required), Fill: cmp.Or(by.Fill, p.Fill),
	}
}

func (p property) required() bool { return p.Required != nil && *p.Required }

// usual describes the property as a new cluster has it.
func (p property) usual() string {
	if p.Default == "" {
		return p.About
	}
	return p.About + " Default: " + p.Default + "."
}

// meaning is the property's whole description, up to what a change does.
func (p property) meaning() string {
	text := p.usual()
	if p.Classic != "" {
		text += " Under `classic`: " + p.Classic + "."
	}
	return text
}
