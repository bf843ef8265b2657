package engine

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// incidents are what happens outside Pulumi between a runbook's first program and its first command.
var incidents = map[string]func(*harness.T){
	"image-roll.md": func(h *harness.T) { h.Cloud.PublishReleases() },
	"nodes-not-joining.md": func(h *harness.T) {
		for _, entry := range h.Cloud.Resources(sandbox.AccessEntry) {
			if entry.State.Str("type") == "EC2_LINUX" {
				h.Must(h.Cloud.Remove(sandbox.AccessEntry, entry.ID))
			}
		}
		h.Cloud.AccessLosses() // Only later losses are the runbook's fault.
	},
	"teardown.md": func(h *harness.T) {
		for _, kind := range []sandbox.RemnantKind{sandbox.LoadBalancer, sandbox.Volume} {
			_, err := h.Cloud.Leave("production", kind)
			h.Must(err)
		}
	},
}

// variables are what a runbook's aws commands would have left for its pulumi commands.
var variables = expand.ListEnviron("POD_SUBNET_A="+sandbox.IsolatedSubnets[0],
	"POD_SUBNET_B="+sandbox.IsolatedSubnets[1], "POD_SUBNET_C="+sandbox.IsolatedSubnets[2])

// TestTheRunbooksWork follows each page from top to bottom. It deploys the first program, takes each later one for an
// edit, and runs the pulumi and pulumi-eks commands. Other commands are only parsed.
func TestTheRunbooksWork(t *testing.T) {
	t.Parallel()
	for _, page := range glob(t, "docs/runbooks/*.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			blocks := codeBlock.FindAllStringSubmatch(readFile(t, page), -1)
			first := slices.IndexFunc(blocks, func(block []string) bool { return isProgram(block[2]) })
			require.GreaterOrEqual(t, first, 0, "the page has no program")
			for h := range projectOf(t, blocks[first][2]) {
				h.StockHost = false
				h.Up("")
				if incident := incidents[filepath.Base(page)]; incident != nil {
					incident(h)
				}
				follow(t, h, blocks[first+1:])
			}
		})
	}
}

func follow(t *testing.T, h *harness.T, blocks [][]string) {
	var printed string
	isApplied := true
	for _, block := range blocks {
		switch language, code := block[1], block[2]; {
		case isProgram(code):
			// A program that the page gives no command for is still an edit that must deploy.
			if !isApplied {
				h.Up("")
			}
			h.Must(h.SetProgram(code))
			isApplied = false
		case language == "sh":
			printed = ""
			for _, command := range commandsOf(t, code) {
				printed += command.run(t, h)
				isApplied = isApplied || command.words[0] == "pulumi"
			}
		case language == "text":
			requireShown(t, code, printed)
		}
	}
	if !isApplied {
		h.Up("")
	}
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	h.RequireNone("nodes lost their access", h.Cloud.AccessLosses())
}

// requireShown checks that each line of a page's sample was printed, with "..." for any text. A sample that has a
// line on a roll must have them all, since the reader is told to compare.
func requireShown(t *testing.T, sample, printed string) {
	t.Helper()
	for line := range strings.Lines(sample) {
		assert.Regexp(t, strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(line)), `\.\.\.`, ".*"), printed)
	}
	if impactLine.MatchString(sample) {
		for _, roll := range regexp.MustCompile(`\S+: (rolls|replaces) `).FindAllString(printed, -1) {
			assert.Contains(t, sample, roll)
		}
	}
}

// runbookCommand is a call of pulumi or pulumi-eks. One that must fail has a comment that begins "fails".
type runbookCommand struct {
	words []string
	fails bool
}

func commandsOf(t *testing.T, script string) (commands []runbookCommand) {
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(script), "")
	require.NoError(t, err, script)
	for _, statement := range file.Stmts {
		fails := slices.ContainsFunc(statement.Comments, func(c syntax.Comment) bool {
			return strings.HasPrefix(c.Text, " fails")
		})
		syntax.Walk(statement, func(node syntax.Node) bool {
			call, isCall := node.(*syntax.CallExpr)
			if isCall && len(call.Args) > 1 && slices.Contains([]string{"pulumi", "pulumi-eks"}, call.Args[0].Lit()) {
				words, err := expand.Fields(&expand.Config{Env: variables, NoUnset: true}, call.Args...)
				require.NoError(t, err, script)
				commands = append(commands, runbookCommand{words, fails})
			}
			return true
		})
	}
	return commands
}

func (c runbookCommand) run(t *testing.T, h *harness.T) string {
	t.Helper()
	switch verb, args := c.words[1], c.words[2:]; verb {
	case "doctor":
		printed, status := runDoctor(t, h, args...)
		require.Equal(t, map[bool]int{false: 0, true: 1}[c.fails], status, "%s\n%s", c.words, printed)
		return printed
	case "preview", "up", "refresh", "destroy":
		result, err := h.Run(t.Context(), verb, args...)
		require.NoError(t, err)
		require.Equal(t, c.fails, result.Err != nil, "%s\n%s", c.words, result.Printed)
		if verb == "destroy" {
			h.RequireNone("left after the destroy", h.Leaks())
		}
		return result.Printed
	default:
		printed, err := h.Pulumi(t.Context(), c.words[1:]...)
		require.NoError(t, err, c.words)
		return string(printed)
	}
}
