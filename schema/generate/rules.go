package main

import (
	"path"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

const rulesPage = "rules.md"

const rulesIntro = "A preview, a failing update, `pulumi-eks doctor` and a rehearsal all hold a group's nodes to " +
	"these rules.\n" +
	"Each finding names its rule, and has one of three outcomes. A group's is the gravest of its findings'.\n" +
	"\n" +
	"| Outcome | Means |\n" +
	"|---|---|\n" +
	"| does not join | The facts leave no other way. An update that would create or roll the group is refused |\n" +
	"| cannot tell | A fact could not be read, or lies where AWS's APIs do not show it. This refuses nothing |\n" +
	"| joins | Nothing stands in the nodes' way. A finding with this outcome is a warning |\n" +
	"\n" +
	"If you know better than a rule, switch it off by its id: `ignoreRules: [vpc-endpoints]` on a `Cluster` or on a " +
	"group,\nand `--ignore-rule vpc-endpoints` for `doctor` or a rehearsal."

// rulesReference lists the judge's rules, which come in the order of their subjects.
func rulesReference() []byte {
	p := newPage("Why nodes do not join")
	p.block("%s", rulesIntro)
	var subject judge.Subject
	for _, rule := range judge.Rules {
		if rule.Subject != subject {
			subject = rule.Subject
			p.block("## %s", subject)
			p.block("| Rule | What it demands | Source |\n|---|---|---|")
		}
		p.row("`"+rule.ID+"`", rule.Demands, "["+sourceName(rule.Source)+"]("+rule.Source+")")
	}
	return p.Bytes()
}

// sourceName is the last part of a page's address, such as "network-reqs".
func sourceName(address string) string { return strings.TrimSuffix(path.Base(address), ".html") }
