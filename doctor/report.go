package doctor

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

// Report is what doctor found. Its JSON is what --json prints. No text in it has a control character.
type Report struct {
	Cluster string `json:"cluster"`
	Version string `json:"version"`
	Region  string `json:"region"`
	// Outcome is the gravest of the groups'. It cannot tell, either, if some of them could not be listed.
	Outcome       judge.Outcome     `json:"outcome"`
	Groups        []Group           `json:"groups"`
	Addons        []Addon           `json:"addons"`
	Insights      []awsread.Insight `json:"failingInsights"`
	UnusedEntries []UnusedEntry     `json:"unusedEntries"`
	Leftovers     []Leftover        `json:"leftovers"`
	// Unread says what could not be read, beyond what the findings say.
	Unread []string `json:"unread"`

	// Facts are what was judged, less all that may hold a secret.
	Facts account.Saved `json:"-"`
}

// Group is the verdict on one set of nodes. A count is nil if it could not be read, or has no meaning for the kind.
type Group struct {
	Name      string         `json:"name"`
	Kind      account.Kind   `json:"kind"`
	Desired   *int           `json:"desired"`
	Instances []Instance     `json:"instances"`
	Ready     *int           `json:"ready"`
	Outcome   judge.Outcome  `json:"outcome"`
	Findings  judge.Findings `json:"findings"`
}

// Instance is one of a group's. Node is empty if it has not registered, or if the Kubernetes API was not read.
type Instance struct {
	ID    string `json:"id"`
	Node  string `json:"node"`
	Ready bool   `json:"ready"`
}

// Addon is the health of one.
type Addon struct {
	Name    string          `json:"name"`
	Version string          `json:"version"`
	Status  string          `json:"status"`
	Issues  []account.Issue `json:"issues"`
}

// UnusedEntry is an access entry for nodes whose role nothing has now. Command deletes it.
type UnusedEntry struct {
	Principal string `json:"principal"`
	Type      string `json:"type"`
	Command   string `json:"command"`
}

func (v *visit) judge(site account.Site, groups []account.Group) Report {
	report := Report{
		Cluster: v.Cluster, Version: site.Cluster.Version, Region: site.Region,
		Unread: unreadOf("the nodes", v.kubernetes().nodes), Facts: withoutSecrets(site, groups),
	}
	var all judge.Findings
	for _, g := range groups {
		findings := judge.Group(site, g).Ignoring(v.Ignored)
		report.Groups, all = append(report.Groups, v.groupOf(g, findings)), append(all, findings...)
	}
	isWhole := v.lists.managed.Known && v.lists.profiles.Known && v.lists.scalingGroups.Known && v.instances().Known
	if report.Outcome = all.Outcome(); report.Outcome == judge.Joins && !isWhole {
		report.Outcome = judge.CannotTell
	}
	if len(v.Groups) == 0 {
		v.addHealth(&report)
	}
	return report
}

func (v *visit) groupOf(g account.Group, findings judge.Findings) Group {
	verdict := Group{Name: g.Name, Kind: g.Kind, Outcome: findings.Outcome(), Findings: findings}
	if g.Kind.IsScaled() && g.Subnets.Known {
		verdict.Desired = &g.Size
	}
	instances, ready := g.Live.V.Instances, 0
	if instances.Known {
		verdict.Instances = []Instance{}
	}
	for _, one := range instances.V {
		verdict.Instances = append(verdict.Instances, Instance{one.ID, one.Node.V.Name, one.Node.V.Ready})
		if one.Node.V.Ready {
			ready++
		}
	}
	if instances.Known && v.kubernetes().nodes.Known {
		verdict.Ready = &ready
	}
	return verdict
}

func (v *visit) addHealth(report *Report) {
	report.Unread = slices.Concat(report.Unread,
		unreadOf("the add-ons", v.addons()), unreadOf("the insights", v.lists.insights))
	for _, one := range v.addons().V {
		if report.Unread = append(report.Unread, unreadOf("the add-on "+one.name, one.Fact)...); one.Known {
			report.Addons = append(report.Addons, Addon{one.name, one.V.Version, one.V.Status, one.V.Issues})
		}
	}
	for _, insight := range v.lists.insights.V {
		if insight.Status == "ERROR" || insight.Status == "WARNING" {
			report.Insights = append(report.Insights, insight)
		}
	}
}

// withoutSecrets leaves out user data and consoles, where scripts and their output often have some.
func withoutSecrets(site account.Site, groups []account.Group) account.Saved {
	groups = slices.Clone(groups)
	for i := range groups {
		launch, live := &groups[i].Launch.V, &groups[i].Live.V
		if launch.UserData.Known {
			launch.UserData = account.Unread[string]("it is not saved")
		}
		live.Instances.V = slices.Clone(live.Instances.V)
		for j := range live.Instances.V {
			live.Instances.V[j].Console = account.Fact[string]{}
		}
	}
	return account.Saved{Format: account.SavedFormat, Site: site, Groups: groups}
}

// cleaned makes every text one printable line, and every list that is always there a list in JSON too.
func (r Report) cleaned() Report {
	clean := func(texts ...*string) {
		for _, text := range texts {
			*text = awsread.Clean(*text)
		}
	}
	clean(&r.Cluster, &r.Version, &r.Region)
	r.Groups = edit(r.Groups, func(g *Group) {
		clean(&g.Name)
		g.Findings = edit(g.Findings, func(f *judge.Finding) { clean(&f.Evidence, &f.Fix) })
		if g.Instances != nil {
			g.Instances = edit(g.Instances, func(one *Instance) { clean(&one.ID, &one.Node) })
		}
	})
	r.Addons = edit(r.Addons, func(one *Addon) {
		clean(&one.Version)
		one.Issues = append([]account.Issue{}, one.Issues...)
	})
	r.Insights = append([]awsread.Insight{}, r.Insights...)
	r.UnusedEntries = edit(r.UnusedEntries, func(one *UnusedEntry) { clean(&one.Principal, &one.Type) })
	r.Leftovers = edit(r.Leftovers, func(one *Leftover) { clean(&one.ID) })
	r.Unread = slices.Compact(edit(r.Unread, func(text *string) { clean(text) }))
	return r
}

// edit changes each item of a copy, which is never nil.
func edit[T any](items []T, change func(*T)) []T {
	items = append([]T{}, items...)
	for i := range items {
		change(&items[i])
	}
	return items
}
