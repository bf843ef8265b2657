// Package joining asks the judge whether a group's nodes would join: before the group is touched, by the plan and the
// account, and again while AWS waits for them.
package joining

import (
	"slices"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Options are the inputs, on a Cluster and on every kind of group.
type Options struct {
	// Switches off [rules about nodes joining](rules.md), by their IDs, where you know better than they do.
	// A Cluster's list also applies to its groups in this stack.
	IgnoreRules input.Value[[]string] `pulumi:"ignoreRules" change:"in place"`
}

// CheckRules refuses an ID that is no rule's.
func (o Options) CheckRules() (problems input.Problems) {
	for _, id := range input.Items(o.IgnoreRules) {
		if id.Known() && !slices.Contains(judge.IDs(), id.V) {
			problems.Refuse(id, "there is no rule %q; use one of %v", id, judge.IDs())
		}
	}
	return problems
}

func (o Options) ignored(cluster clusterinfo.Info) []string {
	return slices.Concat(o.IgnoreRules.V, cluster.IgnoreRules.V)
}

// Nodes are a group as it is planned. What is absent or unknown is not judged.
type Nodes struct {
	Options
	Kind account.Kind
	// Launches means that this update creates the group or rolls it. Only then is it refused.
	Launches bool
	// Early means that the control plane is yet to be built, in which time the update may finish the network.
	Early bool
	// Only narrows the judging to some rules.
	Only []string

	Size                    input.Value[int]
	Subnets, SecurityGroups input.Value[[]string]
	// OwnRules means that the nodes are also in a security group that we make, and OwnGroup is that if it exists.
	OwnRules bool
	OwnGroup input.Value[string]
	Proxied  bool

	Role, ClusterRole Role
	// BringsAccess means that something other than this component lets the role in.
	BringsAccess input.Value[bool]

	Machines
}

// Role is one that the program gives by Name, or else one that we create with some Policies, which are ARNs.
type Role struct {
	Name     input.Value[string]
	Policies input.Value[[]string]
	Inline   map[string]input.Value[string]
	Boundary input.Value[string]
}

// Machines are what a managed or a self-managed group launches.
type Machines struct {
	// Template is our own. If it is absent and External is not, that names the program's.
	Template input.Value[awsread.Template]
	External input.Value[awsread.TemplateRef]
	UserData input.Value[string]
	// BootInputs are those that the user data is made from.
	BootInputs []input.Meta
	// Image has no ID where EKS picks it.
	Image  input.Value[account.Image]
	Types  input.Value[[]account.InstanceType]
	Labels map[string]string
	// KeyInput is the input that names a key for the disks.
	KeyInput input.Meta
}

const (
	// pause is how long a look at the account serves an update, so that the groups that start together share one.
	pause = 2 * time.Second
	// patience is how long an update waits for a cause to go, which the program may be mending beside the group.
	patience = 20 * time.Second
	// longestPatience applies while AWS shows a NAT gateway or an endpoint being made.
	longestPatience = 10 * time.Minute
)

// Report judges a group, and refuses it or warns.
func Report(s *component.Scope, cluster clusterinfo.Info, nodes Nodes) {
	if s.Err() != nil || s.Offline || !state.IsUpdating(s) {
		return
	}
	started := time.Now()
	l := findLook(s, started.Add(-pause))
	findings, isChanging := findFindings(s, l, cluster, nodes)
	if len(findings) > 0 && l.started.Before(started) && !s.Preview() {
		// The shared look may be older than something that the group has waited for.
		findings, isChanging = findFindings(s, findLook(s, started), cluster, nodes)
	}
	for lastChange := started; !s.Preview() && findIsWorthWaiting(s, cluster, nodes, findings); {
		if isChanging {
			lastChange = time.Now()
		}
		paused := time.Now()
		if time.Since(lastChange) > patience || time.Since(started) > longestPatience ||
			!s.Wait(pause, "waiting in case this update makes what its nodes lack") {
			break
		}
		findings, isChanging = findFindings(s, findLook(s, paused), cluster, nodes)
	}
	reportFindings(s, cluster, nodes, findings)
}

// findFindings also reports whether AWS is still making a part of the network.
func findFindings(s *component.Scope, l look, cluster clusterinfo.Info, nodes Nodes) (judge.Findings, bool) {
	site, group := findFacts(s, l, cluster, nodes)
	findings := judge.Group(site, group)
	if image := group.Launch.V.Image.V; image.Stock && image.Version == "" && len(nodes.BootInputs) > 0 {
		findings = slices.DeleteFunc(findings, func(f judge.Finding) bool { return f.Subject == judge.UserData })
		offered := lookup.ForCheck(s, nodes.BootInputs[0], lookup.ClusterVersions)
		findings = append(findings, planForAnyVersion(site, group, offered.V)...)
	}
	return slices.DeleteFunc(findings.Ignoring(nodes.ignored(cluster)), nodes.passesOver), site.Network.IsChanging()
}

// planForAnyVersion is for a cluster whose version EKS has yet to choose. It finds the faults of user data that would
// keep nodes out whichever it is.
func planForAnyVersion(site account.Site, group account.Group, offered []input.Version) (causes judge.Findings) {
	for _, version := range offered {
		group.Launch.V.Image.V.Version = string(version)
		if causes = judge.Group(site, group, judge.UserData).With(judge.DoesNotJoin); len(causes) == 0 {
			break
		}
	}
	return causes
}

// findIsWorthWaiting reports whether the group is stopped, and only by what the rest of this update may yet mend.
func findIsWorthWaiting(s *component.Scope, cluster clusterinfo.Info, n Nodes, findings judge.Findings) bool {
	isLasting := func(f judge.Finding) bool {
		// Until its own table is associated, a new subnet has the routes of the VPC's main one.
		restsOnRoutes := f.Rule == "default-route" || f.Rule == "public-address" || f.Rule == "cluster-endpoint"
		return n.stoppedBy(f) && !f.Lacks && !restsOnRoutes && !findMayBeMended(s, cluster, n, f)
	}
	return slices.ContainsFunc(findings, n.stoppedBy) && !slices.ContainsFunc(findings, isLasting)
}

// passesOver drops what is judged later, or not here at all. A program that names a proxy knows that it relies on it.
func (n Nodes) passesOver(f judge.Finding) bool {
	isOfNetwork := f.Subject == judge.Network || f.Subject == judge.SecurityGroups
	return f.Pending || f.Subject == judge.Running || len(n.Only) > 0 && !slices.Contains(n.Only, f.Rule) ||
		n.Early && isOfNetwork && f.Lacks || n.Proxied && f.Rule == "proxy"
}

// stoppedBy reports whether a finding is a reason not to launch. A group of size zero needs no capacity yet.
func (n Nodes) stoppedBy(f judge.Finding) bool {
	isIdle := f.Subject == judge.Capacity && (!n.Size.Known() || n.Size.V == 0)
	return n.Launches && f.Outcome == judge.DoesNotJoin && !isIdle
}
