package engine

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var codeBlock = regexp.MustCompile("(?s)```(yaml|typescript|python)\n(.*?)```")

// TestTheManualsProgramsRun deploys those in YAML. The others must be the examples that `make test-sdks` deploys.
func TestTheManualsProgramsRun(t *testing.T) {
	t.Parallel()
	read := func(file string) string {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		return string(text)
	}
	deployed := map[string]string{
		"typescript": read("../../examples/quickstart-typescript/index.ts"),
		"python":     read("../../examples/quickstart-python/__main__.py"),
	}
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	programs := 0
	for _, page := range append(pages, "../../README.md") {
		for _, block := range codeBlock.FindAllStringSubmatch(read(page), -1) {
			switch language, code := block[1], block[2]; {
			case strings.HasPrefix(code, "import "):
				assert.Equal(t, deployed[language], code, page)
			case strings.HasPrefix(code, "name: "):
				h := start(t)
				_, unnamed, _ := strings.Cut(code, "\n")
				h.Up(unnamed)
				assert.NotEmpty(t, h.Cloud.Verdicts(), page)
				h.RequireNone("nodes would not join", h.Cloud.Stranded())
			default:
				continue
			}
			programs++
		}
	}
	assert.GreaterOrEqual(t, programs, 4)
}
