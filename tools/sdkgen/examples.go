package main

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"go.yaml.in/yaml/v3"
)

var (
	yamlBlock = regexp.MustCompile("(?s)```yaml\n(.*?)```")
	reference = regexp.MustCompile(`^\$\{([\w.]+)\}$`)
)

// translateExamples rewrites each component's YAML example in the SDK's language,
// which also checks it against the schema.
func (l language) translateExamples(spec *schema.PackageSpec) error {
	for token, component := range spec.Resources {
		block := yamlBlock.FindStringSubmatch(component.Description)
		if block == nil {
			continue
		}
		source, err := toPCL(block[1])
		if err != nil {
			return fmt.Errorf("the example of %s: %w", token, err)
		}
		program, err := l.program(source)
		if err != nil || program[l.main] == nil {
			return fmt.Errorf("the example of %s gave no %s: %w", token, l.main, err)
		}
		translated := "```" + l.fence + "\n" + strings.TrimSpace(string(program[l.main])) + "\n```"
		component.Description = strings.Replace(component.Description, block[0], translated, 1)
		spec.Resources[token] = component
	}
	return nil
}

// toPCL converts the part of Pulumi YAML that the examples use: resources, outputs, literals and whole references.
func toPCL(program string) (string, error) {
	var document struct{ Resources, Outputs yaml.Node }
	if err := yaml.Unmarshal([]byte(program), &document); err != nil {
		return "", err
	}
	var text string
	for name, node := range entries(&document.Resources) {
		var resource struct {
			Type       string
			Properties yaml.Node
		}
		if err := node.Decode(&resource); err != nil {
			return "", err
		}
		token := strings.Replace(resource.Type, "eks:", "eks:index:", 1)
		text += fmt.Sprintf("resource %s %q %s\n", name, token, expression(&resource.Properties))
	}
	for name, node := range entries(&document.Outputs) {
		text += fmt.Sprintf("output %s {\nvalue = %s\n}\n", name, expression(node))
	}
	return text, nil
}

func expression(node *yaml.Node) string {
	var parts []string
	switch {
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, expression(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case node.Kind != yaml.ScalarNode:
		for key, value := range entries(node) {
			parts = append(parts, key+" = "+expression(value)+"\n")
		}
		return "{\n" + strings.Join(parts, "") + "}"
	case reference.MatchString(node.Value):
		return reference.ReplaceAllString(node.Value, "$1")
	case node.Tag == "!!str":
		return strconv.Quote(node.Value)
	}
	return node.Value
}

// entries walks a mapping in the order in which it was written.
func entries(mapping *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		for i := 0; i+1 < len(mapping.Content) && yield(mapping.Content[i].Value, mapping.Content[i+1]); i += 2 {
		}
	}
}
