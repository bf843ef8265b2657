package golden

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// NeedsV7 reports whether a folder of testdata is for the inputs that only pulumi-aws v7 has.
func NeedsV7(dir string) bool { return strings.HasSuffix(dir, "-v7") }

var assumeRoles = regexp.MustCompile(`assumeRoles: \[(.*)\]`)

// Load gives a stack the program in a folder of testdata, in the words of its pulumi-aws, and a set of defaults.
func Load(h *harness.T, dir, defaults string) {
	program, err := os.ReadFile(filepath.Join(dir, "Pulumi.yaml"))
	h.Must(err)
	if !h.Cloud.IsV7() {
		program = assumeRoles.ReplaceAll(program, []byte("assumeRole: $1"))
	}
	h.Must(h.SetProgram(string(program)))
	h.Must(h.SetConfig("defaults", defaults))
}
