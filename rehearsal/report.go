package rehearsal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Report is the verdict on a program. Its JSON is what --json prints. No text in it has a control character.
type Report struct {
	// OK means that the program deployed, and that no group is known not to join, unless it does not today.
	OK bool `json:"ok"`
	// Untried means that the program needs a provider or a type that the sandbox lacks, or may not run.
	Untried bool `json:"untried"`
	// Outcome is the gravest of the groups'.
	Outcome judge.Outcome `json:"outcome"`
	Groups  []Group       `json:"groups"`
	// Update is nil without a state.
	*Update
	// Errors and Warnings are the engine's and the plugin's.
	Errors   []string `json:"errors"`
	Warnings []string `json:"warnings"`
	Assumed  []string `json:"assumed"`
	// NotModelled counts resources and lookups by type.
	NotModelled map[string]int `json:"notModelled"`
	Note        string         `json:"note"`
}

// Group is the verdict on one set of nodes.
type Group struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Cluster string `json:"cluster"`
	// Image is empty where EKS brings the machines.
	Image    string         `json:"image"`
	Subnets  []string       `json:"subnets"`
	Outcome  judge.Outcome  `json:"outcome"`
	Findings judge.Findings `json:"findings"`
	// Joins is false only of a group that does not join. Problems are its findings of that outcome, and Warnings
	// have the evidence of the others.
	Joins    bool      `json:"joins"`
	Problems []Problem `json:"problems"`
	Warnings []string  `json:"warnings"`
}

// Problem keeps a group's nodes from joining.
type Problem struct {
	Reason string `json:"reason"`
	Fix    string `json:"fix"`
}

const note = "This is a model of AWS, not AWS. It knows nothing of your account's quotas, policies or capacity."

// report judges the sandbox as it is now, less the rules of the session and some more.
func (s *session) report(deployed outcome, ignored ...string) Report {
	now, ignored := s.observe(), slices.Concat(s.IgnoredRules, ignored)
	report := Report{
		OK: len(deployed.errors) == 0, Groups: groupsOf(now.groups, ignored),
		Errors: []string{}, Warnings: distinct(deployed.warnings),
		Assumed: distinct(s.cloud.Assumptions()), NotModelled: map[string]int{}, Note: note,
	}
	for token, count := range s.cloud.NotModelled() {
		report.NotModelled[line(token)] = count
	}
	for _, message := range distinct(deployed.errors) {
		report.Errors = append(report.Errors, explain(message))
		report.Untried = report.Untried || beyondTheSandbox.MatchString(message)
	}
	var findings judge.Findings
	for _, g := range report.Groups {
		findings, report.OK = append(findings, g.Findings...), report.OK && g.Joins
	}
	if report.Outcome = findings.Outcome(); len(s.States) > 0 {
		s.compare(&report, deployed, now, ignored)
	}
	return report
}

// distinct keeps the first of each, fit to print, and is never nil.
func distinct(messages []string) []string {
	kept, seen := []string{}, map[string]bool{}
	for _, message := range messages {
		if !seen[message] {
			kept, seen[message] = append(kept, Printable(message)), true
		}
	}
	return kept
}

// Rules lists the IDs of all that a rehearsal's findings can come from.
func Rules() []string { return append(judge.IDs(), sandbox.HostRule) }

func groupsOf(verdicts []sandbox.Verdict, ignored []string) []Group {
	groups := []Group{}
	for _, verdict := range verdicts {
		groups = append(groups, groupOf(verdict, verdict.Findings.Ignoring(ignored)))
	}
	return groups
}

func groupOf(v sandbox.Verdict, findings judge.Findings) Group {
	g := Group{
		Name: line(v.Name), Kind: string(v.Kind), Cluster: line(v.Cluster), Subnets: []string{},
		Outcome: findings.Outcome(), Findings: judge.Findings{}, Problems: []Problem{}, Warnings: []string{},
	}
	g.Joins = g.Outcome != judge.DoesNotJoin
	if image := v.Image; image.OS != "" {
		flavor := strings.TrimSuffix(image.Flavor, "standard")
		g.Image = line(fmt.Sprintf("%s %s %s %s", image.OS, image.Version, image.Arch, flavor))
	}
	for _, subnet := range v.Subnets {
		g.Subnets = append(g.Subnets, line(subnet.Name()))
	}
	slices.Sort(g.Subnets)
	for _, found := range findings {
		found.Evidence, found.Fix = line(found.Evidence), line(found.Fix)
		g.Findings = append(g.Findings, found)
		if found.Outcome == judge.DoesNotJoin {
			g.Problems = append(g.Problems, Problem{found.Evidence, found.Fix})
		} else {
			g.Warnings = append(g.Warnings, found.Evidence)
		}
	}
	return g
}
