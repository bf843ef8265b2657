package harness

import (
	"path/filepath"
	"strings"
)

// PluginFile returns the path of the plugin under test.
func (w *Workspace) PluginFile() string { return filepath.Join(w.Root, w.plugins, plugin) }

// ReportsRace says whether what a program printed holds a report of Go's race detector.
func ReportsRace(printed string) bool { return strings.Contains(printed, "DATA RACE") }
