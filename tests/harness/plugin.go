package harness

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// PluginFile returns the path of the plugin under test.
func (w *Workspace) PluginFile() string { return filepath.Join(w.Root, w.plugins, plugin) }

// InstallOnly makes a file the one plugin in the Pulumi home, under a version, and has the CLI ignore those on PATH.
func (w *Workspace) InstallOnly(file, version string) error {
	w.Setenv("PULUMI_IGNORE_AMBIENT_PLUGINS", "true")
	plugins := filepath.Join(w.Dir, "home", "plugins")
	return errors.Join(os.RemoveAll(plugins), w.Install(file, version))
}

// Install adds a plugin to the Pulumi home.
func (w *Workspace) Install(file, version string) error {
	dir := filepath.Join(w.Dir, "home", "plugins", "resource-eks-v"+version)
	return errors.Join(os.MkdirAll(dir, 0o700), os.Symlink(file, filepath.Join(dir, plugin)))
}

// ReportsRace says whether what a program printed holds a report of Go's race detector.
func ReportsRace(printed string) bool { return strings.Contains(printed, "DATA RACE") }
