// Package judge says whether a group's nodes would join their cluster and run pods, and if not, why not.
// It is a pure function from facts to findings. A preview, a failing update, doctor and a rehearsal all use it.
//
// A rule finds that nodes do not join only where the facts leave no other way. Where it cannot see, it says so.
package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// Outcome is that of a finding, or of a group.
type Outcome string

// The outcomes. A finding whose outcome is Joins is a fault that leaves the nodes running.
const (
	Joins       Outcome = "joins"
	CannotTell  Outcome = "cannot tell"
	DoesNotJoin Outcome = "does not join"
)

// Finding is what one rule has to say of one thing.
type Finding struct {
	Rule     string  `json:"rule"`
	Outcome  Outcome `json:"outcome"`
	Evidence string  `json:"evidence"`
	Fix      string  `json:"fix"`

	// Subject is the rule's, and ID is that of the subnet, the key or the instance type at fault, if there is one.
	Subject Subject `json:"-"`
	ID      string  `json:"-"`
	// Lacks means that the fault is something missing, such as a route, which a new resource would supply.
	Lacks bool `json:"-"`
	// Unread is why a fact could not be read. Pending means that a fact is of something that does not exist yet.
	Unread  string `json:"-"`
	Pending bool   `json:"-"`
}

// Findings are in the order of the rules.
type Findings []Finding

// Outcome is the gravest of them.
func (all Findings) Outcome() Outcome {
	for _, outcome := range []Outcome{DoesNotJoin, CannotTell} {
		if len(all.With(outcome)) > 0 {
			return outcome
		}
	}
	return Joins
}

// With keeps the findings of one outcome.
func (all Findings) With(outcome Outcome) Findings {
	return slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return f.Outcome != outcome })
}

// Ignoring drops the findings of the rules with some IDs.
func (all Findings) Ignoring(rules []string) Findings {
	return slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return slices.Contains(rules, f.Rule) })
}

// Group judges the next node that a group would launch, and those that it has. One of size zero is judged as if it
// grew. Given some subjects, only their rules are applied.
func Group(site account.Site, group account.Group, only ...Subject) Findings {
	t := newTrial(site, group)
	for _, rule := range Rules {
		if len(only) == 0 || slices.Contains(only, rule.Subject) {
			t.rule = rule
			rule.apply(t)
		}
	}
	var findings Findings
	for _, found := range t.found {
		if !slices.Contains(findings, *found) {
			findings = append(findings, *found)
		}
	}
	return findings
}

// trial is the judging of one group.
type trial struct {
	account.Site
	group  account.Group
	launch account.Launch
	// subnets are those of the group's that could be described.
	subnets []account.Subnet
	booted  *booted

	rule  Rule
	found []*Finding
}

func newTrial(site account.Site, group account.Group) *trial {
	t := &trial{Site: site, group: group, launch: group.Launch.V}
	t.subnets = t.describe(group.Subnets.V)
	return t
}

func (t *trial) find(outcome Outcome, format string, args ...any) *Finding {
	found := &Finding{
		Rule: t.rule.ID, Subject: t.rule.Subject, Outcome: outcome, Evidence: fmt.Sprintf(format, args...),
	}
	t.found = append(t.found, found)
	return found
}

// fails records a certain cause.
func (t *trial) fails(format string, args ...any) *Finding {
	return t.find(DoesNotJoin, format, args...)
}

// lacks records a certain cause that is something missing.
func (t *trial) lacks(format string, args ...any) *Finding {
	found := t.fails(format, args...)
	found.Lacks = true
	return found
}

// doubts records what may be a cause.
func (t *trial) doubts(format string, args ...any) *Finding {
	return t.find(CannotTell, format, args...)
}

// notes records a fault that leaves the nodes running.
func (t *trial) notes(format string, args ...any) *Finding { return t.find(Joins, format, args...) }

// unless applies a rule, but leaves it in doubt where a fact that could not be read might make an exception.
func unless(mayBeExempt func(*trial) bool, apply func(*trial)) func(*trial) {
	return func(t *trial) {
		before := len(t.found)
		apply(t)
		for _, found := range t.found[before:] {
			if found.Outcome == DoesNotJoin && mayBeExempt(t) {
				found.Outcome = CannotTell
			}
		}
	}
}

// hidesUserData and hidesImage are for nodes that may, for all that can be seen, use a proxy or run Windows.
func hidesUserData(t *trial) bool { return t.group.Launch.Unread+t.launch.UserData.Unread != "" }
func hidesImage(t *trial) bool    { return t.group.Launch.Unread+t.launch.Image.Unread != "" }

func (f *Finding) fix(format string, args ...any) *Finding {
	f.Fix = fmt.Sprintf(format, args...)
	return f
}

func (f *Finding) of(id string) { f.ID = id }

// need reports whether a fact is known. If it is neither known nor absent, the rule cannot tell.
func need[T any](t *trial, fact account.Fact[T], what string) bool {
	switch {
	case fact.Known, fact.Absent:
	case fact.Unread != "":
		t.doubts("%s could not be read (%s)", what, fact.Unread).fix("remove what keeps it from being read").
			Unread = fact.Unread
	default:
		t.doubts("nothing is known yet of %s", what).fix("judge again once that exists").Pending = true
	}
	return fact.Known
}

// answer is one that may be uncertain. "And" is min, and "or" is max.
type answer int

const (
	no answer = iota
	maybe
	yes
)

func answerOf(holds bool) answer {
	if holds {
		return yes
	}
	return no
}

func (a answer) not() answer { return yes - a }

func nameOf(subnet account.Subnet) string { return cmp.Or(subnet.Name, subnet.ID) }
