package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"
)

// project is one of the user's, and its copy.
type project struct {
	// source is the user's folder, and dir the copy.
	source, dir string
	file, stack string
	declared    declaration
	settings    settings
	// newKeys are those of --config that the project's files do not have.
	newKeys []string
	// state is nil for a stack that starts from nothing.
	state *export
}

// declaration is what we need of Pulumi.yaml.
type declaration struct {
	Name           string
	StackConfigDir string `yaml:"stackConfigDir"`
	Config         map[string]any
	Packages       map[string]any
	Plugins        struct {
		Providers []struct{ Name string }
	}
}

const scratchStack = "sandbox"

func readProjects(options Options) (projects []*project, _ error) {
	for _, given := range options.Dirs {
		dir, err := resolve(given)
		if err != nil {
			return nil, err
		}
		files := findProjectFiles(dir)
		if len(files) == 0 {
			return nil, fmt.Errorf("%s and its subfolders have no Pulumi.yaml; name a project's folder", given)
		}
		for _, file := range files {
			p, err := readProject(file, options)
			if err != nil {
				return nil, err
			}
			projects = append(projects, p)
		}
	}
	return projects, nil
}

// resolve gives a full path that leads through no link.
func resolve(path string) (string, error) {
	full, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(full)
}

// findProjectFiles gives a folder's own, or else those of its subfolders.
func findProjectFiles(dir string) (files []string) {
	for _, pattern := range []string{"Pulumi.yaml", "Pulumi.yml", "*/Pulumi.yaml"} {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are well formed.
		for _, name := range names {
			files = append(files, filepath.Join(dir, name))
		}
		if len(files) > 0 {
			break
		}
	}
	return files
}

func readProject(file string, options Options) (*project, error) {
	p := &project{source: filepath.Dir(file), file: filepath.Base(file)}
	p.stack = path.Base(cmp.Or(options.Stack, scratchStack))
	return p, readYAML(file, &p.declared)
}

func readYAML(file string, into any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

// writeYAML replaces a link, which would lead to the user's own file.
func writeYAML(file string, content any) error {
	text, err := yaml.Marshal(content)
	return errors.Join(err, os.RemoveAll(file), os.WriteFile(file, text, 0o600))
}

// createStack gives the copy a scratch stack, and that its configuration.
func (s *session) createStack(ctx context.Context, p *project, respell func(string) string) error {
	// In a deployment's copy, a folder beside the project is the user's own.
	keepsFolder := s.isShell && !filepath.IsAbs(p.declared.StackConfigDir) &&
		contains(s.files.root, filepath.Join(p.dir, p.declared.StackConfigDir))
	if !keepsFolder {
		p.declared.StackConfigDir = ""
	}
	if err := errors.Join(prune(filepath.Join(p.dir, p.file), keepsFolder),
		os.MkdirAll(filepath.Dir(p.stackFile(p.dir)), 0o700)); err != nil {
		return err
	}
	if _, err := s.pulumi(ctx, p.dir, "stack", "init", p.stack); err != nil {
		return err
	}
	return s.configure(ctx, p, respell)
}

// stackFile is the path of the stack's settings, for the project's folder or its copy.
func (p *project) stackFile(dir string) string {
	if filepath.IsAbs(p.declared.StackConfigDir) {
		dir = ""
	}
	return filepath.Join(dir, p.declared.StackConfigDir, "Pulumi."+p.stack+filepath.Ext(p.file))
}

// prune takes out of a project file what could name a real plugin in place of ours, or the user's own settings.
// Most files have none of that, and keep the line numbers that a YAML program's errors cite.
func prune(file string, keepsFolder bool) error {
	var document yaml.Node
	if err := readYAML(file, &document); err != nil || len(document.Content) == 0 {
		return cmp.Or(err, fmt.Errorf("%s is empty", file))
	}
	root := document.Content[0]
	providers, packages := field(field(root, "plugins"), "providers"), field(root, "packages")
	count := func() int { return len(root.Content) + len(providers.Content) + len(packages.Content) }
	before := count()
	dropFields(root, func(key string) bool { return key == "stackConfigDir" && !keepsFolder })
	dropFields(packages, isOurs)
	providers.Content = slices.DeleteFunc(providers.Content, func(listed *yaml.Node) bool {
		return isOurs(field(listed, "name").Value)
	})
	if count() == before {
		return nil
	}
	return writeYAML(file, &document)
}

// field is an empty node if the mapping lacks the key.
func field(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return cmp.Or(pair[1].Alias, pair[1])
		}
	}
	return &yaml.Node{}
}

func dropFields(mapping *yaml.Node, isDropped func(key string) bool) {
	var kept []*yaml.Node
	for pair := range slices.Chunk(mapping.Content, 2) {
		if !isDropped(pair[0].Value) {
			kept = append(kept, pair...)
		}
	}
	mapping.Content = kept
}
