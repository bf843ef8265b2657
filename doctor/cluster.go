// Package doctor reads a live cluster, whoever made it, and says whether each of its groups' nodes would join.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

// Options say what to examine.
type Options struct {
	Cluster string
	// Groups narrows the report to some groups, by name.
	Groups []string
	// Ignored are the IDs of the rules that are switched off.
	Ignored []string
	// SkipKubernetes leaves the Kubernetes API alone.
	SkipKubernetes bool
	// Progress is told what is being read.
	Progress func(string)
}

// visit is one look at a cluster. Its functions each read once, on first use, so that every step waits only for what
// it needs and all else is read beside it.
type visit struct {
	Options
	ctx    context.Context
	client *awsread.Client
	survey *survey.Survey
	plane  awsread.ControlPlane

	lists      lists
	kubernetes func() kubernetes
	instances  func() account.Fact[[]account.Instance]
	addons     func() account.Fact[[]addon]
	entries    func() []account.Fact[awsread.AccessEntry]
}

// lists are what can be asked for by the cluster's name alone.
type lists struct {
	managed, profiles, addons, principals account.Fact[[]string]
	scalingGroups                         account.Fact[[]awsread.ScalingGroup]
	insights                              account.Fact[[]awsread.Insight]
}

type addon struct {
	name string
	account.Fact[awsread.Installed]
}

// Examine returns an error only if the cluster itself cannot be read, or has no group of a name that was asked for.
func Examine(ctx context.Context, client *awsread.Client, options Options) (Report, error) {
	v := &visit{Options: options, ctx: ctx, client: client, survey: survey.New(ctx, client)}
	v.Progress("Reading the cluster " + v.Cluster)
	if err := v.readLists(); err != nil {
		return Report{}, fmt.Errorf("reading the cluster %s in %s: %w", v.Cluster, client.Region(), err)
	}
	v.kubernetes, v.addons = sync.OnceValue(v.readKubernetes), sync.OnceValue(v.readAddons)
	v.instances, v.entries = sync.OnceValue(v.readInstances), sync.OnceValue(v.readEntries)

	v.Progress("Reading its network, roles, groups and instances")
	var site account.Site
	var groups []account.Group
	var left []Leftover
	var unread, leftUnread []string
	survey.Together(
		func() { site = v.readSite() },
		func() { groups, unread = v.readGroups() },
		func() { left, leftUnread = v.readLeftovers() },
		func() { v.entries() },
	)
	if err := v.checkGroupNames(groups); err != nil {
		return Report{}, err
	}
	report := v.judge(site, groups)
	report.Leftovers, report.Unread = left, slices.Concat(unread, report.Unread, leftUnread)
	if len(v.Groups) == 0 && len(unread) == 0 {
		v.addUnusedEntries(&report, groups)
	}
	return report.cleaned(), ctx.Err()
}

func (v *visit) readLists() (err error) {
	ctx, name, l := v.ctx, v.Cluster, &v.lists
	survey.Together(
		func() { v.plane, err = v.client.ControlPlane(ctx, name) },
		func() { l.managed = awsread.FactOf(v.client.NodeGroupNames(ctx, name)) },
		func() { l.profiles = awsread.FactOf(v.client.FargateProfileNames(ctx, name)) },
		func() { l.addons = awsread.FactOf(v.client.AddonNames(ctx, name)) },
		func() { l.principals = awsread.FactOf(v.client.Principals(ctx, name)) },
		func() { l.insights = awsread.FactOf(v.client.Insights(ctx, name, "", "")) },
		// All of the region's, since a group that lacks the cluster's tag is one of those that do not join.
		func() { l.scalingGroups = awsread.FactOf(v.client.ScalingGroups(ctx)) },
		func() { v.survey.DiskDefaults() },
	)
	return err
}

func (v *visit) readSite() account.Site {
	where, _ := arn.Parse(v.plane.ARN) // With none, a rule that needs the account cannot tell.
	site := account.Site{
		Partition: where.Partition, Region: v.client.Region(), Account: where.AccountID, Now: time.Now(),
		Cluster: v.plane.Cluster,
	}
	survey.Together(
		func() { site.Network = v.network() },
		func() { site.Role = v.survey.Role(v.plane.RoleARN) },
		func() { site.CNI = v.readCNI() },
	)
	k := v.kubernetes()
	if site.Rows, site.BrokenRows = k.rows, k.brokenRows; k.daemonSets.Known {
		site.DaemonSets = k.daemonSets
	}
	return site
}

func (v *visit) network() account.Network { return v.survey.Network(v.plane.VPC) }

func (v *visit) readAddons() account.Fact[[]addon] {
	return account.Map(v.lists.addons, func(names []string) []addon {
		return survey.Each(names, func(name string) addon {
			return addon{name, awsread.FactOf(v.client.Installed(v.ctx, v.Cluster, name))}
		})
	})
}

// readInstances lists all of the VPC's, each with its node.
func (v *visit) readInstances() account.Fact[[]account.Instance] {
	var all account.Fact[[]account.Instance]
	survey.Together(
		func() { all = awsread.FactOf(v.client.Instances(v.ctx, awsread.Filters{"vpc-id": {v.plane.VPC}})) },
		func() { v.kubernetes() },
	)
	for i, one := range all.V {
		all.V[i].Node = v.kubernetes().nodeOf(one.ID)
	}
	return all
}
