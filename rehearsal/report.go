package rehearsal

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Report is the verdict on a program. Its JSON is what --json prints.
type Report struct {
	// OK means that the program deployed, and that every group would join.
	OK bool `json:"ok"`
	// Untried means that the program needs a provider or a type that the sandbox lacks, or may not run.
	Untried bool    `json:"untried"`
	Groups  []Group `json:"groups"`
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
	Image    string    `json:"image"`
	Subnets  []string  `json:"subnets"`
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

func reportOn(cloud *sandbox.Sandbox, deployed outcome) Report {
	report := Report{
		OK: len(deployed.errors) == 0, Groups: []Group{}, Errors: []string{}, Warnings: distinct(deployed.warnings),
		Assumed: distinct(cloud.Assumptions()), NotModelled: cloud.NotModelled(), Note: note,
	}
	for _, message := range distinct(deployed.errors) {
		report.Errors = append(report.Errors, explain(message))
		report.Untried = report.Untried || beyondTheSandbox.MatchString(message)
	}
	for _, verdict := range cloud.Verdicts() {
		report.Groups = append(report.Groups, groupOf(verdict))
		report.OK = report.OK && verdict.Joins()
	}
	return report
}

// distinct keeps the first of each, and is never nil.
func distinct(messages []string) []string {
	kept := []string{}
	for _, message := range messages {
		if !slices.Contains(kept, message) {
			kept = append(kept, message)
		}
	}
	return kept
}

func groupOf(v sandbox.Verdict) Group {
	g := Group{
		Name: v.Name, Kind: string(v.Kind), Cluster: v.Cluster, Joins: v.Joins(),
		Subnets: []string{}, Problems: []Problem{}, Warnings: distinct(v.Warnings),
	}
	if image := v.Image; image.OS != "" {
		flavor := strings.TrimSuffix(image.Flavor, "standard")
		g.Image = strings.TrimSpace(fmt.Sprintf("%s %s %s %s", image.OS, image.Version, image.Arch, flavor))
	}
	for _, subnet := range v.Subnets {
		g.Subnets = append(g.Subnets, subnet.Name())
	}
	slices.Sort(g.Subnets)
	for i, reason := range v.Problems {
		if problem := (Problem{reason, v.Fixes[i]}); !slices.Contains(g.Problems, problem) {
			g.Problems = append(g.Problems, problem)
		}
	}
	return g
}

var missingPlugin = regexp.MustCompile(`no resource plugin 'pulumi-resource-([\w-]+)' found`)

var beyondTheSandbox = regexp.MustCompile(`no (resource|language) plugin '|pass --allow-provider |` +
	`(?i:unable to find (resource type|function))`)

// hints add the way out to errors that come of running in the sandbox.
var hints = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`(?i)missing required configuration|missing configuration value`),
		"Take a stack's configuration with --stack, or give the value with --config."},
	{regexp.MustCompile(`organization name must be|unknown stack|no stack named`),
		"Give the outputs of that stack with --stack-reference."},
	{regexp.MustCompile(`(?i)unable to find (resource type|function)`),
		"The sandbox has no schema for this type, which only a YAML program needs. Leave it out of the rehearsal."},
	{regexp.MustCompile(`clusterName.*no (EKS )?cluster|reading EKS Cluster`),
		"If that cluster exists already, name it with --cluster."},
	{regexp.MustCompile(`whose permission sets are`), "If that set exists, name it with --permission-set."},
	{regexp.MustCompile(`but the cluster is in vpc-`), "If those subnets are only assumed, give their VPC with --vpc."},
}

func explain(message string) string {
	if missing := missingPlugin.FindStringSubmatch(message); missing != nil {
		install := "install it first, with `pulumi plugin install resource " + missing[1] + "`"
		if slices.Contains(harmless, missing[1]) {
			return "the provider " + missing[1] + " is missing; " + install
		}
		return refusal(missing[1]).Error() + ", and " + install
	}
	for _, h := range hints {
		if h.pattern.MatchString(message) {
			return message + "\n" + h.hint
		}
	}
	return message
}

// String is the report for people.
func (r Report) String() string {
	var text strings.Builder
	section := func(title string, items []string) {
		if len(items) > 0 {
			text.WriteString("\n" + title + "\n")
		}
		for _, item := range items {
			text.WriteString("  " + strings.ReplaceAll(item, "\n", "\n    ") + "\n")
		}
	}
	section("Warnings", r.Warnings)
	section("Assumed", r.Assumed)
	var counts []string
	for _, token := range slices.Sorted(maps.Keys(r.NotModelled)) {
		counts = append(counts, fmt.Sprint(r.NotModelled[token], " ", token))
	}
	section("Not modelled, and accepted as they are", counts)
	if r.Untried {
		section("The program could not be tried", r.Errors)
	} else {
		section("The program did not deploy", r.Errors)
	}
	text.WriteString("\n" + r.table())
	for _, g := range r.Groups {
		section(g.Name, g.details())
	}
	return text.String() + "\n" + r.Note + "\n"
}

func (r Report) table() string {
	if len(r.Groups) == 0 {
		return "There is no node group to judge.\n"
	}
	rows := "GROUP\tKIND\tIMAGE\tSUBNETS\tVERDICT\n"
	for _, g := range r.Groups {
		verdict, subnets := "joins", strings.Join(g.Subnets, ", ")
		if !g.Joins {
			verdict = "DOES NOT JOIN"
		}
		if len(subnets) > 40 && len(g.Subnets) > 1 {
			subnets = fmt.Sprintf("%s and %d more", g.Subnets[0], len(g.Subnets)-1)
		}
		rows += strings.Join([]string{g.Name, g.Kind, cmp.Or(g.Image, "-"), subnets, verdict}, "\t") + "\n"
	}
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	_, _ = table.Write([]byte(rows)) // Writing to memory cannot fail.
	_ = table.Flush()
	return aligned.String()
}

// details gives each fix once, after the reasons that it serves.
func (g Group) details() (lines []string) {
	for i, problem := range g.Problems {
		lines = append(lines, problem.Reason)
		if i+1 == len(g.Problems) || g.Problems[i+1].Fix != problem.Fix {
			lines = append(lines, "  fix: "+problem.Fix)
		}
	}
	for _, warning := range g.Warnings {
		lines = append(lines, "warning: "+warning)
	}
	return lines
}
