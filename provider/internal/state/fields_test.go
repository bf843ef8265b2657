package state

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// storedNames lists each field as "intent[Choice] image", and each part of one as "Choice.For Text for".
func storedNames(t *testing.T, file string) (names []string) {
	source, err := os.ReadFile(file)
	require.NoError(t, err)
	parsed, err := parser.ParseFile(token.NewFileSet(), file, source, 0)
	require.NoError(t, err)
	text := func(node ast.Node) string { return string(source[node.Pos()-1 : node.End()-1]) }
	owner := ""
	ast.Inspect(parsed, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.TypeSpec:
			owner = node.Name.Name
		case *ast.Field:
			if node.Tag != nil {
				names = append(names, owner+" "+text(node.Type)+" "+strings.Split(node.Tag.Value, `"`)[1])
			}
		case *ast.CallExpr:
			if maker := text(node.Fun); strings.HasPrefix(maker, "intent[") || strings.HasPrefix(maker, "outcome[") {
				names = append(names, maker+" "+strings.Trim(text(node.Args[0]), `"`))
			}
		}
		return true
	})
	return names
}

// A line may be added to the file. To change or remove one, raise Format and teach package migrate the old one.
func TestTheStoredFormatIsPinned(t *testing.T) {
	names := slices.Concat(storedNames(t, "fields.go"), storedNames(t, "field.go"), storedNames(t, "mistakes.go"))
	slices.Sort(names)
	pinned, err := os.ReadFile("testdata/format3.txt")
	require.NoError(t, err)
	assert.Equal(t, 3, Format)
	assert.Equal(t, string(pinned), strings.Join(names, "\n")+"\n")
}
