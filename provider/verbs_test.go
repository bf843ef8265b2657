package provider

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// forbidden says what a function with each verb may not reach. docs/architecture.md has the table.
var forbidden = map[string]*regexp.Regexp{
	"check":   regexp.MustCompile(`^(component\.Scope|lookup\..*|` + acts + `|` + asks + `)$`),
	"plan":    regexp.MustCompile(`^(component\.Scope|lookup\..*|` + acts + `|` + asks + `)$`),
	"find":    regexp.MustCompile(`^(s\.Report|` + acts + `|(\w+\.)?[rR]esolve[A-Z]\w*)$`),
	"resolve": regexp.MustCompile(`^(component\.New\w*|` + makes + `)$`),
	"report":  regexp.MustCompile(`^(` + acts + `)$`),
	"declare": regexp.MustCompile(`^(lookup\..*|s\.Report|` + asks + `)$`),
}

const (
	makes = `(\w+\.)?([dD]eclare|[bB]uild|[eE]nsure)([A-Z]\w*)?`
	acts  = `component\.New\w*|state\.(Choose|Ever|Lasting|Shared|Save)|` + makes
	asks  = `(\w+\.)?([fF]ind|[rR]esolve)([A-Z]\w*)?`
)

var verbOf = regexp.MustCompile(`^(?i:(check|plan|find|resolve|report|declare))([A-Z]|$)`)

// overreach lists what the functions of a file use although their verbs forbid it.
func overreach(file *ast.File) (found []string) {
	for _, declaration := range file.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok || !verbOf.MatchString(function.Name.Name) {
			continue
		}
		rule := forbidden[strings.ToLower(verbOf.FindStringSubmatch(function.Name.Name)[1])]
		ast.Inspect(function, func(node ast.Node) bool {
			var used ast.Expr
			switch node := node.(type) {
			case *ast.CallExpr:
				used = node.Fun
			case *ast.StarExpr:
				used = node.X
			}
			if used == nil || strings.HasSuffix(types.ExprString(used), ".FindStringSubmatch") {
				return true
			}
			if rule.MatchString(types.ExprString(used)) {
				found = append(found, function.Name.Name+" uses "+types.ExprString(used))
			}
			return true
		})
	}
	return found
}

func TestVerbsTellTheTruth(t *testing.T) {
	paths, err := filepath.Glob("internal/*/*/*.go")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	// The framework and the Kubernetes client implement others' interfaces, and have no steps.
	exempt := regexp.MustCompile(`_test\.go$|^internal/(framework|kube)/`)
	for _, source := range slices.DeleteFunc(paths, exempt.MatchString) {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, 0)
		require.NoError(t, err)
		assert.Empty(t, overreach(file), source)
	}
}

func TestAVerbThatLiesIsNoticed(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", `package p
		func planFargate(s *component.Scope) { role.Build(s) }
		func findKey() { state.Choose(s, state.Image) }
		func declareGroup() { lookup.Image(s, id) }
		func reportMissing() { declareGroup(s) }
		func planned() { lookup.Image(s, id) }`, 0)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"planFargate uses component.Scope", "planFargate uses role.Build",
		"findKey uses state.Choose", "declareGroup uses lookup.Image", "reportMissing uses declareGroup",
	}, overreach(file))
}
