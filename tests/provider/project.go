package provider

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// project is a stack, and the YAML program that it was last given.
type project struct {
	*harness.Stack
	run     string
	program map[string]any
}

// folders returns those of the scenario's projects, in the order in which they deploy.
func (s Scenario) folders(w *harness.Workspace) ([]string, error) {
	if s.Example != "" {
		return harness.ExampleProjects(filepath.Join(w.Root, "examples", s.Example))
	}
	folder := filepath.Join(w.Dir, "scenarios", s.Name)
	text, err := yaml.Marshal(map[string]any{
		"name": s.Name, "runtime": "yaml", "config": s.Config, "resources": s.Resources,
	})
	return []string{folder}, errors.Join(
		err, os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "Pulumi.yaml"), text, 0o600))
}

// openProject makes a stack whose configuration comes from the world, and from the outputs of earlier projects.
func openProject(ctx context.Context, world World, run, folder string, earlier []*project) (*project, error) {
	var stacks []*harness.Stack
	for _, other := range earlier {
		stacks = append(stacks, other.Stack)
	}
	stack, err := world.Workspace().LoadExample(ctx, folder, stacks...)
	if err != nil {
		return nil, err
	}
	p := &project{Stack: stack, run: run}
	text, err := os.ReadFile(filepath.Join(folder, "Pulumi.yaml"))
	if err = errors.Join(err, yaml.Unmarshal(text, &p.program)); err != nil {
		return nil, err
	}
	for key, value := range world.Config() {
		if err := stack.SetConfig(key, value); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// edit changes the program, and returns what takes that back.
func (p *project) edit(e Edit) (undo func() error, err error) {
	properties := map[string]any{}
	for name, set := range e.Set {
		properties[name] = map[string]any{"properties": set}
	}
	before := p.program
	for _, resources := range []map[string]any{e.Add, properties} {
		p.program = merged(p.program, map[string]any{"resources": resources})
	}
	return func() error { p.program = before; return p.write() }, p.write()
}

// write gives each resource a name that begins with the id of the run, which its children's names then have too.
func (p *project) write() error {
	names := map[string]any{}
	for key := range p.program["resources"].(map[string]any) {
		names[key] = map[string]any{"name": p.run + "-" + key}
	}
	text, err := yaml.Marshal(merged(p.program, map[string]any{"resources": names}))
	return errors.Join(err, p.SetProgram(string(text)))
}

// merged applies a JSON merge patch (RFC 7386) to a copy of a document.
func merged(document, patch map[string]any) map[string]any {
	result := map[string]any{}
	maps.Copy(result, document)
	for key, value := range patch {
		if inner, isObject := value.(map[string]any); isObject {
			before, _ := result[key].(map[string]any)
			value = merged(before, inner)
		}
		if result[key] = value; value == nil {
			delete(result, key)
		}
	}
	return result
}
