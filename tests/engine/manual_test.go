package engine

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInSlug = regexp.MustCompile(`[^\w -]`)
)

func readFile(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(text)
}

func glob(t *testing.T, patterns ...string) (files []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := filepath.Glob("../../" + pattern)
		require.NoError(t, err)
		require.NotEmpty(t, found, pattern)
		files = append(files, found...)
	}
	return files
}

// TestTheManualsProgramsRun deploys those in YAML. The others must be the examples that `make test-sdks` deploys,
// from which the SDKs' READMEs are generated too.
func TestTheManualsProgramsRun(t *testing.T) {
	t.Parallel()
	deployed := map[string]string{
		"typescript": readFile(t, "../../examples/quickstart-typescript/index.ts"),
		"python":     readFile(t, "../../examples/quickstart-python/__main__.py"),
	}
	inYAML := 0
	for _, page := range glob(t, "README.md", "docs/*.md") {
		// Its subnets exist only in a rehearsal, so tests/rehearsal runs that page.
		if filepath.Base(page) == "rehearsing-a-change.md" {
			continue
		}
		for _, block := range codeBlock.FindAllStringSubmatch(readFile(t, page), -1) {
			switch language, code := block[1], block[2]; {
			case strings.HasPrefix(code, "import "):
				assert.Equal(t, deployed[language], code, page)
			case isProgram(code):
				inYAML++
				t.Run(filepath.Base(page), func(t *testing.T) { deploysWithNoWarning(t, code) })
			}
		}
	}
	assert.GreaterOrEqual(t, inYAML, 10)
}

func isProgram(code string) bool { return strings.HasPrefix(code, "name: ") }

// projectOf yields one stack, which has the program and the configuration that it declares. It is on pulumi-aws v7, as
// a reader's new stack is, since some programs have inputs that v6 lacks.
func projectOf(t *testing.T, program string) iter.Seq[*harness.T] {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "Pulumi.yaml"), []byte(program), 0o600))
	return harness.ProjectStacks(t, dir, usual(harness.Options{Sandbox: sandbox.Options{AWS: schemas.AWS7}}))
}

func deploysWithNoWarning(t *testing.T, program string) {
	t.Parallel()
	for h := range projectOf(t, program) {
		assert.Empty(t, h.Preview("").Messages("warning"))
		h.Up("")
		assert.NotEmpty(t, h.Cloud.Verdicts())
		h.RequireNone("nodes would not join", h.Cloud.Stranded())
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	prose := func(page string) string { return codeBlock.ReplaceAllString(readFile(t, page), "") }
	for _, page := range glob(t, "*.md", "docs/*.md", "docs/*/*.md", "s*/README.md") {
		for _, found := range link.FindAllStringSubmatch(prose(page), -1) {
			target, anchor := page, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); !assert.NoError(t, err, page) || anchor == "" {
				continue
			}
			var anchors []string
			for _, title := range heading.FindAllStringSubmatch(prose(target), -1) {
				slug := notInSlug.ReplaceAllString(strings.ToLower(title[1]), "")
				anchors = append(anchors, strings.ReplaceAll(slug, " ", "-"))
			}
			assert.Contains(t, anchors, anchor, "%s links to %s", page, target)
		}
	}
}

// This is what docs/clusters.md says of the AWS provider's defaultTags.
func TestDefaultTagsDoNotReachInstancesAndRollNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general") + selfManaged("batch"))
	h.Must(h.SetConfig("aws:defaultTags", sandbox.Object{"tags": sandbox.Object{"payer": "finance"}}))
	assert.Empty(t, linesOf(h.Preview("")))
	h.Up("")
	assert.Zero(t, rollsOf(h))
	template := h.Resource(sandbox.LaunchTemplate, "batch-launchTemplate").State
	assert.Contains(t, fmt.Sprint(eksCluster(t, h).State), "finance")
	assert.Contains(t, fmt.Sprint(template), "finance")
	assert.NotContains(t, fmt.Sprint(template["tagSpecifications"]), "finance")
	assert.NotContains(t, fmt.Sprint(h.Resource(sandbox.AutoScalingGroup, "batch").State), "finance")
}

func TestTheREADMEListsEveryPage(t *testing.T) {
	t.Parallel()
	_, table, _ := strings.Cut(readFile(t, "../../README.md"), "\n## Manual\n")
	for _, page := range glob(t, "docs/*.md", "docs/runbooks/*.md") {
		assert.Contains(t, table, "("+strings.TrimPrefix(filepath.ToSlash(page), "../../")+")")
	}
}
