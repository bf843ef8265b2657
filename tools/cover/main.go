// Command cover reports how much of the plan and check functions a Go cover profile covers.
package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

// decides matches the names of the functions that count.
var decides = regexp.MustCompile(`^([pP]lan|[cC]heck)($|[A-Z])`)

// block is one line of a profile: a run of statements, and how often it ran.
type block struct {
	line, statements, runs int
}

// tally counts statements.
type tally struct{ covered, all int }

func (t tally) with(b block) tally {
	return tally{t.covered + b.statements*min(b.runs, 1), t.all + b.statements}
}

func (t tally) percent() float64 { return 100 * float64(t.covered) / float64(max(t.all, 1)) }

func main() {
	minimum := flag.Float64("minimum", 80, "the percentage under which to fail")
	flag.Parse()
	log.SetFlags(0)
	blocks, err := readProfile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}

	var total tally
	for _, file := range slices.Sorted(maps.Keys(blocks)) {
		functions, err := tallyFunctions(file, blocks[file])
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range slices.Sorted(maps.Keys(functions)) {
			counted := functions[name]
			total = tally{total.covered + counted.covered, total.all + counted.all}
			if counted.percent() < *minimum {
				fmt.Printf("%4.0f%%  %s\n", counted.percent(), name)
			}
		}
	}
	fmt.Printf("plans and checks: %.1f%% of %d statements\n", total.percent(), total.all)
	if total.percent() < *minimum {
		log.Fatalf("that is under %v%%; add rows to the tables of the functions above", *minimum)
	}
}

// profileLine leaves the module's path out of the file's.
var profileLine = regexp.MustCompile(`(?m)^\S*?/(provider/\S+):(\d+)\.\d+,\d+\.\d+ (\d+) (\d+)$`)

// readProfile lists the blocks of each file.
func readProfile(name string) (map[string][]block, error) {
	text, err := os.ReadFile(name)
	blocks := map[string][]block{}
	for _, match := range profileLine.FindAllStringSubmatch(string(text), -1) {
		var b block
		if _, err := fmt.Sscan(strings.Join(match[2:], " "), &b.line, &b.statements, &b.runs); err != nil {
			return nil, err
		}
		blocks[match[1]] = append(blocks[match[1]], b)
	}
	return blocks, err
}

// tallyFunctions counts the statements of each plan and check in a file.
func tallyFunctions(file string, blocks []block) (map[string]tally, error) {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, file, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	functions := map[string]tally{}
	for _, declaration := range parsed.Decls {
		function, isFunction := declaration.(*ast.FuncDecl)
		if !isFunction || !decides.MatchString(function.Name.Name) {
			continue
		}
		first, last := positions.Position(function.Pos()).Line, positions.Position(function.End()).Line
		name := fmt.Sprintf("%s:%d %s", file, first, function.Name.Name)
		for _, b := range blocks {
			if first <= b.line && b.line <= last {
				functions[name] = functions[name].with(b)
			}
		}
	}
	return functions, nil
}
