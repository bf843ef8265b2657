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
	dir := filepath.Join(plugins, "resource-eks-v"+version)
	return errors.Join(os.RemoveAll(plugins), os.MkdirAll(dir, 0o700), os.Symlink(file, filepath.Join(dir, plugin)))
}

// ReportsRace says whether what a program printed holds a report of Go's race detector.
func ReportsRace(printed string) bool { return strings.Contains(printed, "DATA RACE") }
