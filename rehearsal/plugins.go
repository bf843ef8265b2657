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

// plugins are those that a rehearsal may start. None is named in the project's file, which the user may replace.
type plugins struct {
	// ours is the file of this package's plugin. It goes on PATH, where it serves every version that is asked for.
	ours string
	// installed are folders in the user's Pulumi home.
	installed []string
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
	found, providers := plugins{ours: ours}, slices.Concat(dynamic, providersOnPath())
	for _, p := range projects {
		for _, name := range slices.Sorted(maps.Keys(p.declared.Packages)) {
			if !mayRun(name) && !isOurs(name) {
				return plugins{}, fmt.Errorf("%s lists a package: %w", p.file, refusal(name))
			}
		}
		for _, listed := range p.declared.Plugins.Providers {
			providers = append(providers, listed.Name)
		}
	}
	home, _ := filepath.Abs(filepath.Join(userHome(), "plugins")) // The projects have shown that this works.
	entries, _ := os.ReadDir(home)                                // There may be no home yet.
	for _, entry := range entries {
		switch match := installedName.FindStringSubmatch(entry.Name()); {
		case match == nil || !entry.IsDir():
		case match[1] == "language" || mayRun(match[2]):
			found.installed = append(found.installed, filepath.Join(home, entry.Name()))
		default:
			providers = append(providers, match[2])
		}
	}
	providers = slices.DeleteFunc(providers, func(name string) bool { return mayRun(name) || isOurs(name) })
	found.refused = slices.Compact(slices.Sorted(slices.Values(providers)))
	return found, nil
}

var installedName = regexp.MustCompile(`^(resource|language)-(.+?)-v\d+\.\d+\.\d+`)

// link puts the plugins in a scratch PATH and home. The CLI passes over a plugin's folder that is itself a link.
func (all plugins) link(bin, home string) error {
	err := os.Symlink(all.ours, filepath.Join(bin, filepath.Base(all.ours)))
	for _, from := range all.installed {
		to := filepath.Join(home, "plugins", filepath.Base(from))
		entries, readErr := os.ReadDir(from)
		err = errors.Join(err, readErr, os.MkdirAll(to, 0o700))
		for _, entry := range entries {
			err = errors.Join(err, os.Symlink(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
		}
	}
	return err
}

func userHome() string {
	home, _ := os.UserHomeDir() // With none, no plugin is installed there.
	return cmp.Or(os.Getenv("PULUMI_HOME"), filepath.Join(home, ".pulumi"))
}

// findOurs takes the plugin that was built with this program.
func findOurs() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	inHome := filepath.Join("plugins", "resource-eks-v"+version.Version)
	// In a shell the Pulumi home is a scratch one, and this program may be in the bin folder of the real one.
	beside := filepath.Dir(self)
	for _, dir := range []string{beside, filepath.Join(userHome(), inHome), filepath.Join(beside, "..", inHome)} {
		if file, err := exec.LookPath(filepath.Join(dir, "pulumi-resource-eks")); err == nil {
			return filepath.Abs(file)
		}
	}
	return "", errors.New("pulumi-resource-eks " + version.Version + " is neither beside this program " +
		"nor in the Pulumi home; install it")
}

func providersOnPath() (found []string) {
	const prefix = "pulumi-resource-"
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		names, _ := fs.Glob(os.DirFS(cmp.Or(dir, ".")), prefix+"*") // The pattern is well formed.
		for _, name := range names {
			found = append(found, strings.TrimPrefix(strings.TrimSuffix(name, filepath.Ext(name)), prefix))
		}
	}
	return found
}
