package doctor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// String is the report for people.
func (r Report) String() string {
	var text strings.Builder
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			text.WriteString("\n" + title + "\n  " + strings.Join(lines, "\n  ") + "\n")
		}
	}
	fmt.Fprintf(&text, "%s: Kubernetes %s, in %s\n\n%s\n", r.Cluster, r.Version, r.Region, r.groupTable())
	for _, shared := range r.sharedFindings() {
		section(strings.Join(shared.groups, ", "), shared.lines)
	}
	section("Add-ons", r.addonLines())
	var insights, entries, leftovers []string
	for _, insight := range r.Insights {
		insights = append(insights, insight.Status+" "+insight.Name+": "+insight.Reason)
	}
	section("Failing insights", insights)
	for _, entry := range r.UnusedEntries {
		entries = append(entries, entry.Principal+" ("+entry.Type+")", "  "+entry.Command)
	}
	section("Node entries that nothing uses now; one may be for a controller that has no node yet", entries)
	for _, one := range r.Leftovers {
		leftovers = append(leftovers, "The "+one.Kind+" "+one.ID+" "+one.Effect,
			"  "+strings.Join(one.Commands, "\n    or: "))
	}
	section("Would outlive or block a destroy", leftovers)
	section("Could not be read", r.Unread)
	return text.String()
}

func aligned(rows []string) []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = table.Write([]byte(strings.Join(rows, "\n"))) // Writing to memory cannot fail.
	_ = table.Flush()
	return strings.Split(text.String(), "\n")
}

func (r Report) groupTable() string {
	if len(r.Groups) == 0 {
		return "No node group was found."
	}
	rows := []string{"GROUP\tKIND\tINSTANCES\tREADY\tVERDICT"}
	for _, g := range r.Groups {
		instances, ready := "?", "?"
		if g.Instances != nil {
			instances = strconv.Itoa(len(g.Instances))
		}
		if g.Desired != nil {
			instances += " of " + strconv.Itoa(*g.Desired)
		}
		if g.Ready != nil {
			ready = strconv.Itoa(*g.Ready)
		}
		if g.Kind == account.Fargate {
			instances, ready = "-", "-"
		}
		rows = append(rows, strings.Join([]string{g.Name, string(g.Kind), instances, ready, g.Outcome.Label()}, "\t"))
	}
	return strings.Join(aligned(rows), "\n")
}

type sharedFindings struct{ groups, lines []string }

// sharedFindings says once what several groups have alike, as they do when the fault is the network's.
func (r Report) sharedFindings() (all []sharedFindings) {
	for _, g := range r.Groups {
		lines := g.Findings.Lines()
		if at := slices.IndexFunc(all, func(s sharedFindings) bool { return slices.Equal(s.lines, lines) }); at >= 0 {
			all[at].groups = append(all[at].groups, g.Name)
		} else {
			all = append(all, sharedFindings{[]string{g.Name}, lines})
		}
	}
	return all
}

func (r Report) addonLines() (lines []string) {
	if len(r.Addons) == 0 {
		return nil
	}
	for _, one := range r.Addons {
		line := one.Name + "\t" + one.Version + "\t" + one.Status
		for _, issue := range one.Issues {
			line += "  " + issue.Code + ": " + issue.Message
		}
		lines = append(lines, line)
	}
	return aligned(lines)
}
