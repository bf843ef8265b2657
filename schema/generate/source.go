package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/provider"
)

// source is all that the schema and the reference are written from. Its keys are tokens without tokenPrefix.
type source struct {
	components, methods map[string]component
	types               map[string]namedType
	// foreign holds the structs that stand for types of other packages, by token.
	foreign map[string]reflect.Type

	tree     fs.FS
	manual   string
	comments map[string]map[string]string
	mistakes []error
}

type component struct {
	about, example, deprecated string
	inputs, outputs            object
	aliases                    []schema.AliasSpec
}

// namedType is an object, or an enum of enums.yaml.
type namedType struct {
	About      string
	Members    []struct{ Name, Value, About, Deprecated string }
	properties object
}

type object map[string]property

type property struct {
	schema.TypeSpec
	about, change, section, deprecated string
	required                           bool
	// fill is what the SDKs send when the property is absent.
	fill any
}

// load reads what no struct can say. The tree is the repository.
func load(tree fs.FS) (*source, error) {
	manual, err := fs.ReadFile(tree, "schema/components.md")
	if err != nil {
		return nil, err
	}
	enums, err := fs.ReadFile(tree, "schema/enums.yaml")
	if err != nil {
		return nil, err
	}
	s := &source{
		components: map[string]component{}, methods: map[string]component{}, foreign: map[string]reflect.Type{},
		tree: tree, manual: string(manual), comments: map[string]map[string]string{},
	}
	decoder := yaml.NewDecoder(bytes.NewReader(enums))
	decoder.KnownFields(true)
	if err := decoder.Decode(&s.types); err != nil {
		return nil, fmt.Errorf("schema/enums.yaml: %w", err)
	}
	for _, name := range sortedKeys(s.types) {
		s.sentences(name, s.types[name].About)
		for _, member := range s.types[name].Members {
			s.sentences(name+"."+member.Name, member.About)
		}
	}
	return s, nil
}

func (s *source) addPlugin() {
	args, outputs := provider.Structs()
	for _, token := range sortedKeys(args) {
		s.add(strings.TrimPrefix(token, tokenPrefix), args[token], outputs[token])
	}
	s.keepCompatible()
	s.addRetired()
}

// add describes a component, or a method if the name is such as "Cluster/getKubeconfig".
func (s *source) add(name string, args, outputs reflect.Type) {
	_, section, _ := strings.Cut(s.manual, "\n## "+name+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	about, example, _ := strings.Cut(section, "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	c := component{about: oneLine(about), example: example}
	s.sentences(name+" in schema/components.md", c.about)

	isMethod := strings.Contains(name, "/")
	c.inputs = s.object(args, place{path: name, component: name, editable: !isMethod})
	c.outputs = s.object(outputs, place{path: name, isOutput: true})
	if isMethod {
		s.methods[name] = c
		return
	}
	if s.components[name] = c; example == "" {
		s.refuse(name, "needs an example in schema/components.md")
	}
}

// sentences refuses a description that is missing or cut short.
func (s *source) sentences(at, about string) string {
	if !strings.HasSuffix(about, ".") {
		s.refuse(at, "needs a description that ends with a full stop")
	}
	return about
}

func (s *source) refuse(at, format string, args ...any) {
	s.mistakes = append(s.mistakes, fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
