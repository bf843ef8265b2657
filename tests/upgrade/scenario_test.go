//go:build upgrade

package upgrade

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// adopted is classic, on a cluster that pulumi-eks seems to have made.
const adopted = "adopted"

// scenario is a folder of testdata under one set of defaults.
type scenario struct{ folder, set string }

func (s scenario) String() string { return s.folder + "-" + s.set }

// holdsVersions reports whether the stack keeps its images and add-ons when newer ones come out.
func (s scenario) holdsVersions() bool { return s.set != "classic" && s.set != adopted }

// programs pins their own AWS resources to the installed pulumi-aws, so that these stay when a newer one comes.
func (s scenario) programs(t *testing.T, h *harness.T) (programs []string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("testdata", s.folder, "*.yaml"))
	if err != nil || len(files) == 0 {
		t.Fatalf("found no programs for %s: %v", s, err)
	}
	for _, file := range files {
		programs = append(programs, strings.ReplaceAll(read(t, file), "AWS_VERSION", h.Cloud.AWSRelease()))
	}
	return programs
}

// deploy takes a stack through the programs. Newer images and add-ons come out before each edit.
func (s scenario) deploy(t *testing.T, h *harness.T) {
	t.Helper()
	programs := s.programs(t, h)
	h.Must(h.SetConfig("defaults", strings.Replace(s.set, adopted, "classic", 1)))
	h.Up(programs[0])
	if s.set == adopted {
		h.UntagClusters()
	}
	s.configure(h)
	for _, edited := range programs[1:] {
		h.Cloud.PublishReleases()
		h.Up(edited)
	}
}

// restore leaves a stack and its sandbox as deploy did when the file was recorded.
func (s scenario) restore(t *testing.T, h *harness.T, file string) {
	t.Helper()
	programs := s.programs(t, h)
	s.configure(h)
	for range programs[1:] {
		h.Cloud.PublishReleases()
	}
	h.Must(h.SetProgram(programs[len(programs)-1]))
	restore(t, h, loadSnapshot(h, file))
}

func (s scenario) configure(h *harness.T) {
	h.Must(h.SetConfig("defaults", strings.TrimSuffix(s.set, adopted)))
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
