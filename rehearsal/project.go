package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"
)

// project is one of the user's, and its copy.
type project struct {
	// source is the user's folder, and dir the copy.
	source, dir string
	file, stack string
	declared    declaration
	settings    settings
}

// declaration is what we need of Pulumi.yaml.
type declaration struct {
	Name           string
	StackConfigDir string `yaml:"stackConfigDir"`
	Config         map[string]any
	Packages       map[string]any
	Plugins        struct {
		Providers, Languages []plugin
	}
}

const scratchStack = "sandbox"

func readProjects(options Options) (projects []*project, _ error) {
	for _, given := range options.Dirs {
		dir, err := filepath.Abs(given)
		if err == nil {
			dir, err = filepath.EvalSymlinks(dir)
		}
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
	if err := readYAML(file, &p.declared); err != nil {
		return nil, err
	}
	return p, p.readSettings(options)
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

// createStack points the copy at the scratch backend and our choice of plugins, and gives it its configuration.
func (s *session) createStack(ctx context.Context, p *project, plugins plugins, respell func(string) string) error {
	// A package's source could name a real plugin in place of ours.
	maps.DeleteFunc(p.declared.Packages, func(name string, _ any) bool { return isOurs(name) })
	own := map[string]any{
		"backend": map[string]string{"url": s.backend()}, "plugins": plugins.section, "packages": p.declared.Packages,
	}
	if err := rewrite(filepath.Join(p.dir, p.file), own); err != nil {
		return err
	}
	if _, err := s.pulumi(ctx, p.dir, "stack", "init", p.stack); err != nil {
		return err
	}
	return s.configure(ctx, p, respell)
}

// rewrite gives a project file other sections. The rest keeps its line numbers, which a YAML program's errors cite.
func rewrite(file string, sections map[string]any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil || len(document.Content) == 0 {
		return cmp.Or(err, fmt.Errorf("%s is empty", file))
	}
	root := document.Content[0]
	if root.Style == yaml.FlowStyle {
		return fmt.Errorf("%s is one flow mapping, as JSON is; write it as a block, with no braces around it", file)
	}
	lines := strings.Split(string(text), "\n")
	for i := 0; i < len(root.Content); i += 2 {
		if key := root.Content[i]; sections[key.Value] != nil || key.Value == "stackConfigDir" {
			end := len(lines)
			if i+2 < len(root.Content) {
				end = root.Content[i+2].Line - 1
			}
			clear(lines[key.Line-1 : end])
		}
	}
	added, err := yaml.Marshal(sections)
	rewritten := strings.Join(lines, "\n") + "\n" + string(added)
	return errors.Join(err, os.Remove(file), os.WriteFile(file, []byte(rewritten), 0o600))
}
