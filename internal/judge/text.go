package judge

import (
	"fmt"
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
		found := all.With(outcome).AcrossSubnets().merged()
		for i, f := range found {
			lines = append(lines, lead[outcome]+" ["+f.Rule+"]: "+f.Evidence)
			if f.Unread == "" && (i+1 == len(found) || found[i+1].Fix != f.Fix) {
				lines = append(lines, "  fix: "+f.Fix)
			}
		}
	}
	return lines
}

// merged makes one finding of those with the same evidence, which names all their rules.
func (all Findings) merged() (merged Findings) {
	for _, f := range all {
		if at := slices.IndexFunc(merged, func(other Finding) bool { return other.Evidence == f.Evidence }); at >= 0 {
			merged[at].Rule += ", " + f.Rule
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}

// AcrossSubnets makes one finding of those that differ only in their subnet.
func (all Findings) AcrossSubnets() (merged Findings) {
	blanked := func(f Finding) Finding {
		if strings.HasPrefix(f.ID, "subnet-") {
			f.Evidence, f.ID = strings.Replace(f.Evidence, f.ID, "", 1), ""
		}
		return f
	}
	alike := map[Finding]int{}
	for _, f := range all {
		if alike[blanked(f)]++; alike[blanked(f)] == 1 {
			merged = append(merged, f)
		}
	}
	for i, f := range merged {
		if others := alike[blanked(f)] - 1; others > 0 {
			merged[i].Evidence = strings.Replace(f.Evidence, f.ID, fmt.Sprintf("%s (and %d more)", f.ID, others), 1)
		}
	}
	return merged
}
