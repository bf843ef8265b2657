package judge

import (
	"slices"
	"strings"
)

// Label is an outcome as a table shows it. The two that need attention stand out.
func (o Outcome) Label() string {
	if o == Joins {
		return string(o)
	}
	return strings.ToUpper(string(o))
}

// Lines spells findings for a report, the gravest first. Those that one failed call left open share a line.
func (all Findings) Lines() (lines []string) {
	lead := map[Outcome]string{DoesNotJoin: "does not join", CannotTell: "cannot tell", Joins: "warning"}
	for _, outcome := range []Outcome{DoesNotJoin, CannotTell, Joins} {
		found := all.With(outcome).Merged()
		for i, f := range found {
			lines = append(lines, lead[outcome]+" ["+f.Rule+"]: "+f.Evidence)
			if f.Unread == "" && (i+1 == len(found) || found[i+1].Fix != f.Fix) {
				lines = append(lines, "  fix: "+f.Fix)
			}
		}
	}
	return lines
}

// Merged makes one finding of those with the same evidence, which names all their rules.
func (all Findings) Merged() (merged Findings) {
	for _, f := range all {
		if at := slices.IndexFunc(merged, func(other Finding) bool { return other.Evidence == f.Evidence }); at >= 0 {
			merged[at].Rule += ", " + f.Rule
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}
