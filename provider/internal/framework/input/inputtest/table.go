// Package inputtest runs table tests of plans and checks, with inputs written in YAML.
package inputtest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Rows is a table. A row is its inputs, as Decode reads them, followed by what is expected of the result:
//
//	"refuse size: from 1 to 9"  a problem: its severity (see severities), its path, and words of its reason
//	"disks.0.Size = 20"         a part of the plan, found by Go's field names and written as Show writes it
//
// A row lists every problem. It may list several parts in one text, with "; " between them.
type Rows [][]string

var severities = map[input.Severity]string{
	input.Refusal: "refuse",
	input.Mistake: "mistake",
	input.Warning: "warn",
}

// From starts the inputs of every row from the same ones, which a row may overrule.
func (rows Rows) From(common string) Rows {
	for _, row := range rows {
		row[0] = common + ", " + row[0]
	}
	return rows
}

// Checks runs a check on each row.
func Checks[T any](t *testing.T, check func(T) input.Problems, rows Rows) {
	t.Helper()
	Plans(t, func(args T) (struct{}, input.Problems) { return struct{}{}, check(args) }, rows)
}

// Values runs a plan that can find no problem on each row.
func Values[T, P any](t *testing.T, plan func(T) P, rows Rows) {
	t.Helper()
	Plans(t, func(args T) (P, input.Problems) { return plan(args), nil }, rows)
}

// Plans runs a plan on each row.
func Plans[T, P any](t *testing.T, plan func(T) (P, input.Problems), rows Rows) {
	t.Helper()
	run(t, rows, func(t testing.TB, text string) (P, input.Problems) { return plan(Decode[T](t, text)) })
}

// Decodes takes the decoded inputs for the plan, and the decoder's problems for its problems.
func Decodes[T any](t *testing.T, rows Rows) {
	t.Helper()
	run(t, rows, tryDecode[T])
}

func run[P any](t *testing.T, rows Rows, plan func(testing.TB, string) (P, input.Problems)) {
	t.Helper()
	for _, row := range rows {
		t.Run(fmt.Sprintf("%.200s", row[0]), func(t *testing.T) {
			planned, problems := plan(t, row[0])
			for _, mismatch := range compare(planned, problems, row[1:]) {
				t.Error(mismatch)
			}
		})
	}
}

func compare(planned any, problems input.Problems, expected []string) (mismatches []string) {
	var unclaimed []string
	for _, problem := range problems {
		unclaimed = append(unclaimed, severities[problem.Severity]+" "+problem.Path+": "+problem.Reason)
	}
	for _, expectation := range expected {
		if severity, _, _ := strings.Cut(expectation, " "); !isSeverity(severity) {
			mismatches = append(mismatches, compareParts(planned, expectation)...)
			continue
		}
		at, words, _ := strings.Cut(expectation, ": ")
		i := slices.IndexFunc(unclaimed, func(problem string) bool {
			reason, isThere := strings.CutPrefix(problem, at+": ")
			return isThere && strings.Contains(reason, words)
		})
		if i < 0 {
			mismatches = append(mismatches, "missing: "+expectation)
			continue
		}
		unclaimed = slices.Delete(unclaimed, i, i+1)
	}
	for _, problem := range unclaimed {
		mismatches = append(mismatches, "unexpected: "+problem)
	}
	return mismatches
}

func isSeverity(word string) bool {
	return slices.Contains(slices.Collect(maps.Values(severities)), word)
}

// compareParts takes "= text" for the whole plan, and "part ~ text" for a part that contains the text.
func compareParts(planned any, expectations string) (mismatches []string) {
	for expectation := range strings.SplitSeq(expectations, "; ") {
		operator := strings.IndexAny(expectation, "=~")
		path, wanted := strings.TrimSpace(expectation[:operator]), strings.TrimSpace(expectation[operator+1:])
		part := find(reflect.ValueOf(planned), path)
		if !part.IsValid() {
			mismatches = append(mismatches, fmt.Sprintf("no %s in %s", path, Show(planned)))
			continue
		}
		got := show(part)
		if contains := expectation[operator] == '~' && strings.Contains(got, wanted); !contains && got != wanted {
			mismatches = append(mismatches, fmt.Sprintf("want %s, got %s", expectation, got))
		}
	}
	return mismatches
}
