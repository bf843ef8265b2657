package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// source is one package of a Go SDK.
type source struct {
	structs map[string]*ast.StructType
	text    string
}

func readSource(dir string) (source, error) {
	s := source{structs: map[string]*ast.StructType{}}
	files, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return s, err
	}
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			return s, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		if err != nil {
			return s, err
		}
		for node := range ast.Preorder(file) {
			if spec, isType := node.(*ast.TypeSpec); isType {
				s.structs[spec.Name.Name], _ = spec.Type.(*ast.StructType)
			}
		}
		if !strings.HasPrefix(filepath.Base(name), "pulumiTypes") {
			s.text += string(text)
		}
	}
	return s, nil
}

var (
	registration = regexp.MustCompile(`ctx\.Register(RemoteComponent)?Resource\("([^"]+:(\w+))"`)
	invocation   = regexp.MustCompile(`var rv (\w+)Result\s+err := ctx\.Invoke\("([^"]+)"`)
)

func (s source) entries() map[string]schemas.Entry {
	entries := map[string]schemas.Entry{}
	for _, match := range registration.FindAllStringSubmatch(s.text, -1) {
		name := match[3]
		if s.structs[name] == nil {
			continue // The packages for charts and manifests register the types of others.
		}
		entry := s.entry(strings.ToLower(name[:1])+name[1:]+"Args", name)
		entry.Component = match[1] != ""
		entries[match[2]] = entry
	}
	for _, match := range invocation.FindAllStringSubmatch(s.text, -1) {
		entry := s.entry(match[1]+"Args", match[1]+"Result")
		entry.Lookup = true
		entries[match[2]] = entry
	}
	return entries
}

// entry leaves a list or an object that is also an input to the program.
func (s source) entry(inputs, outputs string) schemas.Entry {
	const depth = 2
	var names []string
	for name := range s.shapes(inputs, 0, "") {
		names = append(names, name)
	}
	shapes := s.shapes(outputs, depth, "")
	for _, name := range names {
		if _, isPrimitive := shapes[name].(string); !isPrimitive && shapes[name] != nil {
			shapes[name] = ""
		}
	}
	slices.Sort(names)
	return schemas.Entry{Inputs: strings.Join(names, " "), Outputs: shapes}
}

// shapes takes the prefix of the types that count as always present: in a nested object, pointers are.
func (s source) shapes(structName string, depth int, present string) map[string]any {
	shapes := map[string]any{}
	if s.structs[structName] == nil {
		return shapes
	}
	for _, field := range s.structs[structName].Fields.List {
		if field.Tag == nil {
			continue
		}
		if name := reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("pulumi"); name != "" {
			shapes[name] = s.shape(strings.TrimPrefix(types.ExprString(field.Type), present), depth)
		}
	}
	return shapes
}

var primitives = map[string]string{"string": "string", "int": "number", "float64": "number", "bool": "boolean"}

// shape takes a plain type such as []string, or an output's such as pulumi.StringArrayOutput.
func (s source) shape(goType string, depth int) any {
	name := strings.TrimSuffix(strings.TrimPrefix(goType, "pulumi."), "Output")
	item := strings.TrimSuffix(strings.TrimPrefix(name, "[]"), "Array")
	switch primitive := primitives[strings.ToLower(name)]; {
	case primitive != "":
		return primitive
	case item != name && s.shape(item, depth) != "":
		return []any{s.shape(item, depth)}
	case s.structs[name] != nil && depth > 0:
		return s.shapes(name, depth-1, "*")
	}
	return ""
}
