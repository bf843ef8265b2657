package rehearsal

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// plugin is an item of a project's plugins section. The scratch home is empty and PATH is not searched,
// so the engine can start only those that we list there.
type plugin struct {
	Name    string `yaml:"name"`
	Version string `yaml:"version,omitempty"`
	Path    string `yaml:"path"`
}

type plugins struct {
	section map[string][]plugin
	// refused are the providers that the engine might find all the same, or that the user may expect it to.
	refused []string
}

var (
	// standIns are served by the sandbox, whatever is installed.
	standIns = []string{"aws", "kubernetes"}
	// harmless providers compute values, or make resources only through other providers.
	harmless = []string{"awsx", "cloudinit", "null", "random", "std", "str", "time", "tls"}
	// dynamic providers come with the CLI, and run the program's own code.
	dynamic = []string{"pulumi-nodejs", "pulumi-python"}
)

func isOurs(name string) bool { return name == "eks" || slices.Contains(standIns, name) }

func refusal(provider string) error {
	if slices.Contains(dynamic, provider) {
		return fmt.Errorf("the sandbox refuses the dynamic provider %s, which could act on the world; "+
			"to run it for real, pass --allow-provider dynamic", provider)
	}
	return fmt.Errorf("the sandbox has no stand-in for the provider %[1]s, which could act on the world; "+
		"to run it for real, pass --allow-provider %[1]s", provider)
}

func findPlugins(allowed []string, projects []*project) (plugins, error) {
	if at := slices.IndexFunc(allowed, func(name string) bool { return slices.Contains(standIns, name) }); at >= 0 {
		return plugins{}, fmt.Errorf("--allow-provider: the real %s provider is never run", allowed[at])
	}
	if slices.Contains(allowed, "dynamic") {
		allowed = slices.Concat(allowed, dynamic)
	}
	mayRun := func(name string) bool { return slices.Contains(allowed, name) || slices.Contains(harmless, name) }

	ours, err := findOurs()
	if err != nil {
		return plugins{}, err
	}
	found := plugins{section: map[string][]plugin{"providers": {ours}}}
	var candidates []plugin
	for _, p := range projects {
		for _, name := range slices.Sorted(maps.Keys(p.declared.Packages)) {
			if !mayRun(name) && !isOurs(name) {
				return plugins{}, fmt.Errorf("%s lists a package: %w", p.file, refusal(name))
			}
		}
		candidates = append(candidates, p.located(p.declared.Plugins.Providers)...)
		found.add("languages", p.located(p.declared.Plugins.Languages)...)
	}
	found.add("languages", slices.Concat(onPath("language"), installed("language"))...)
	for _, provider := range slices.Concat(candidates, onPath("resource"), installed("resource")) {
		if mayRun(provider.Name) {
			found.add("providers", provider)
		} else if !isOurs(provider.Name) {
			found.refused = append(found.refused, provider.Name)
		}
	}
	found.refused = append(found.refused, slices.DeleteFunc(slices.Clone(dynamic), mayRun)...)
	slices.Sort(found.refused)
	found.refused = slices.Compact(found.refused)
	return found, nil
}

// add keeps the first of each name and version.
func (all plugins) add(kind string, more ...plugin) {
	for _, p := range more {
		same := func(other plugin) bool { return other.Name == p.Name && other.Version == p.Version }
		if !slices.ContainsFunc(all.section[kind], same) {
			all.section[kind] = append(all.section[kind], p)
		}
	}
}

func (p *project) located(listed []plugin) []plugin {
	for i, item := range listed {
		if !filepath.IsAbs(item.Path) {
			listed[i].Path = filepath.Join(p.source, item.Path)
		}
	}
	return listed
}

func userHome() string {
	home, _ := os.UserHomeDir() // With none, no plugin is installed there.
	return cmp.Or(os.Getenv("PULUMI_HOME"), filepath.Join(home, ".pulumi"))
}

// findOurs takes the plugin that was built with this program. It serves every version that is asked for.
func findOurs() (plugin, error) {
	self, err := os.Executable()
	if err != nil {
		return plugin{}, err
	}
	inHome := filepath.Join(userHome(), "plugins", "resource-eks-v"+version.Version)
	for _, dir := range []string{filepath.Dir(self), inHome} {
		if _, err := exec.LookPath(filepath.Join(dir, "pulumi-resource-eks")); err == nil {
			dir, err = filepath.Abs(dir)
			return plugin{Name: "eks", Path: dir}, err
		}
	}
	return plugin{}, errors.New("pulumi-resource-eks " + version.Version + " is neither beside this program " +
		"nor in the Pulumi home; install it")
}

var installedName = regexp.MustCompile(`^\w+-(.+?)-v(\d+\.\d+\.\d+.*)$`)

// installed lists the plugins of a kind in the user's Pulumi home.
func installed(kind string) (found []plugin) {
	dir, _ := filepath.Abs(filepath.Join(userHome(), "plugins")) // The projects have shown that this works.
	entries, _ := os.ReadDir(dir)                                // There may be no home yet.
	for _, entry := range entries {
		if match := installedName.FindStringSubmatch(entry.Name()); match != nil && entry.IsDir() &&
			strings.HasPrefix(entry.Name(), kind+"-") {
			found = append(found, plugin{Name: match[1], Version: match[2], Path: filepath.Join(dir, entry.Name())})
		}
	}
	return found
}

func onPath(kind string) (found []plugin) {
	prefix := "pulumi-" + kind + "-"
	for _, dir := range slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), filepath.IsLocal) {
		names, _ := fs.Glob(os.DirFS(dir), prefix+"*") // The pattern is well formed.
		for _, name := range names {
			name = strings.TrimPrefix(strings.TrimSuffix(name, filepath.Ext(name)), prefix)
			found = append(found, plugin{Name: name, Path: dir})
		}
	}
	return found
}
