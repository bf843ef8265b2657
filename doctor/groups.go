package doctor

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

const (
	autoModeName = "auto-mode"
	autoModeTag  = "eks:kubernetes-node-pool-name"
)

// owns reports whether some tags are those of something of the cluster's.
func (v *visit) owns(tags map[string]string) bool {
	_, isTagged := tags[account.OwnershipTag+v.Cluster]
	names := []string{survey.ClusterTag, "aws:eks:cluster-name", "eks:eks-cluster-name"}
	return isTagged || slices.ContainsFunc(names, func(key string) bool { return tags[key] == v.Cluster })
}

func (v *visit) wants(name string) bool { return len(v.Groups) == 0 || slices.Contains(v.Groups, name) }

// readGroups also says which kinds of group could not be listed.
func (v *visit) readGroups() (groups []account.Group, unread []string) {
	l := v.lists
	found := survey.Each([]func() []account.Group{
		func() []account.Group { return v.each(l.managed.V, v.readManaged) },
		v.readSelfManaged,
		func() []account.Group { return v.each(l.profiles.V, v.readProfile) },
		v.readUngrouped,
	}, func(read func() []account.Group) []account.Group { return read() })
	groups = survey.Each(slices.Concat(found...), func(g account.Group) account.Group {
		g.Associated = v.survey.Associated(v.plane.VPC, g.SecurityGroups.V)
		return g
	})
	return groups, slices.Concat(
		unreadOf("the managed groups", l.managed), unreadOf("the self-managed groups", l.scalingGroups),
		unreadOf("the Fargate profiles", l.profiles), unreadOf("the instances", v.instances()),
	)
}

func unreadOf[T any](what string, fact account.Fact[T]) []string {
	if fact.Unread == "" {
		return nil
	}
	return []string{what + ": " + fact.Unread}
}

func (v *visit) each(names []string, read func(string) account.Group) []account.Group {
	names = slices.DeleteFunc(slices.Sorted(slices.Values(names)), func(name string) bool { return !v.wants(name) })
	return survey.Each(names, read)
}

func (v *visit) checkGroupNames(groups []account.Group) error {
	for _, name := range v.Groups {
		if !slices.ContainsFunc(groups, func(g account.Group) bool { return g.Name == name }) {
			return fmt.Errorf("--group: no group of %s that could be read is named %q; "+
				"run it without --group to see them all", v.Cluster, name)
		}
	}
	return nil
}

// undescribed is a group of which only the name could be read.
func undescribed(name string, kind account.Kind, why string) account.Group {
	why = cmp.Or(why, "it has gone since it was listed")
	return account.Group{
		Name: name, Kind: kind, Subnets: account.Unread[[]string](why), SecurityGroups: account.Unread[[]string](why),
		Role: account.Unread[account.Role](why), Launch: account.Unread[account.Launch](why),
		Live: account.Unread[account.Live](why),
	}
}

// identify adds the role, and its entry.
func (v *visit) identify(g *account.Group, role account.Fact[account.Role]) {
	g.Role = role
	g.Entry = account.Then(role, func(found account.Role) account.Fact[account.Entry] {
		return v.survey.Entry(v.plane.Cluster, found)
	})
}

// onEKS is a group that EKS puts in the cluster's own security group.
func (v *visit) onEKS(name string, kind account.Kind, subnets []string) account.Group {
	return account.Group{
		Name: name, Kind: kind, Subnets: account.Known(subnets),
		SecurityGroups: account.Known([]string{v.plane.PrimarySecurityGroup}),
	}
}

func (v *visit) readProfile(name string) account.Group {
	found := awsread.FactOf(v.client.Profile(v.ctx, v.Cluster, name))
	if !found.Known {
		return undescribed(name, account.Fargate, found.Unread)
	}
	g := v.onEKS(name, account.Fargate, found.V.Subnets)
	g.Live = account.Known(account.Live{Status: found.V.Status, Issues: found.V.Issues})
	v.identify(&g, v.survey.Role(found.V.RoleARN))
	return g
}

func (v *visit) readManaged(name string) account.Group {
	described := awsread.FactOf(v.client.ManagedGroup(v.ctx, v.Cluster, name))
	if !described.Known {
		return undescribed(name, account.ManagedGroup, described.Unread)
	}
	found := described.V
	g := v.onEKS(name, account.ManagedGroup, found.Subnets)
	g.Size, g.Labels, g.Taints = found.Size, found.Labels, found.Taints
	survey.Together(
		func() { v.identify(&g, v.survey.Role(found.RoleARN)) },
		func() { g.Launch, g.SecurityGroups = v.survey.ManagedLaunch(found, g.SecurityGroups.V) },
		func() { g.Live = v.readLive(found.ScalingGroup) },
	)
	g.Live.V.Status, g.Live.V.Issues = found.Status, found.Issues
	return g
}

func (v *visit) readLive(scalingGroup string) account.Fact[account.Live] {
	return account.Then(v.lists.scalingGroups, func(all []awsread.ScalingGroup) account.Fact[account.Live] {
		at := slices.IndexFunc(all, func(one awsread.ScalingGroup) bool { return one.Name == scalingGroup })
		switch {
		case scalingGroup == "":
			return account.Unread[account.Live]("EKS names none")
		case at < 0:
			return account.Absent[account.Live]()
		}
		return account.Known(v.survey.Live(all[at], v.instancesOf(scalingGroup)))
	})
}

func (v *visit) instancesOf(scalingGroup string) account.Fact[[]account.Instance] {
	return account.Map(v.instances(), func(all []account.Instance) (own []account.Instance) {
		for _, one := range all {
			if one.Tags[survey.ScalingGroupTag] == scalingGroup {
				own = append(own, one)
			}
		}
		return own
	})
}

func (v *visit) readSelfManaged() []account.Group {
	found := survey.Each(v.lists.scalingGroups.V, func(scaling awsread.ScalingGroup) []account.Group {
		if scaling.Tags[survey.ManagedGroupTag] != "" || !v.wants(scaling.Name) || !v.isMeantFor(scaling) {
			return nil
		}
		return []account.Group{v.describeSelfManaged(scaling)}
	})
	return slices.SortedFunc(slices.Values(slices.Concat(found...)), func(a, b account.Group) int {
		return cmp.Compare(a.Name, b.Name)
	})
}

// isMeantFor reports whether an Auto Scaling group is for this cluster: by its tags or, if it is in the cluster's VPC
// and names no other cluster, by what it launches.
func (v *visit) isMeantFor(scaling awsread.ScalingGroup) bool {
	if v.owns(scaling.Tags) {
		return true
	}
	namesAnother := func(key string) bool { return strings.HasPrefix(key, account.OwnershipTag) }
	isInVPC := func(subnet account.Subnet) bool { return slices.Contains(scaling.Subnets, subnet.ID) }
	if subnets := v.network().Subnets; slices.ContainsFunc(slices.Collect(maps.Keys(scaling.Tags)), namesAnother) ||
		subnets.Known && !slices.ContainsFunc(subnets.V, isInVPC) {
		return false
	}
	template := v.templateOf(scaling).V
	words := strings.Fields(strings.NewReplacer("'", " ", `"`, " ").Replace(template.UserData))
	isOurs := func(one account.Instance) bool { return v.owns(one.Tags) }
	return v.owns(template.Tags) || slices.ContainsFunc(v.instancesOf(scaling.Name).V, isOurs) ||
		v.plane.Endpoint != "" && strings.Contains(template.UserData, v.plane.Endpoint) ||
		slices.Contains(words, v.Cluster) && bootstraps.MatchString(template.UserData)
}

var bootstraps = regexp.MustCompile(`bootstrap\.sh|NodeConfig|settings\.kubernetes|EKSBootstrap`)

func (v *visit) templateOf(scaling awsread.ScalingGroup) account.Fact[awsread.Template] {
	if scaling.Template == (awsread.TemplateRef{}) {
		return account.Unread[awsread.Template]("the group has a launch configuration in its place")
	}
	return v.survey.Template(scaling.Template)
}

func (v *visit) describeSelfManaged(scaling awsread.ScalingGroup) account.Group {
	template := v.templateOf(scaling)
	g := account.Group{
		Name: scaling.Name, Kind: account.SelfManaged, Size: scaling.Size, Subnets: account.Known(scaling.Subnets),
		Profile:        template.V.Profile,
		SecurityGroups: account.Map(template, func(t awsread.Template) []string { return t.SecurityGroups }),
	}
	if running := v.instancesOf(scaling.Name).V; len(running) > 0 && len(g.SecurityGroups.V) == 0 {
		g.SecurityGroups, g.Profile = account.Known(running[0].SecurityGroups), cmp.Or(g.Profile, profileOf(running[0]))
	}
	survey.Together(
		func() {
			if g.Role = account.Then(template, noRole); g.Profile != "" {
				v.identify(&g, v.survey.ProfileRole(g.Profile))
			}
		},
		func() {
			g.Launch = account.Map(template, func(t awsread.Template) account.Launch {
				t.Spot, t.Tags = t.Spot || scaling.Spot, maps.Clone(t.Tags)
				maps.Copy(t.Tags, scaling.Propagated)
				return v.survey.Launch(t, account.Image{}, scaling.Types)
			})
		},
		func() { g.Live = v.readLive(scaling.Name) },
	)
	return g
}

func noRole(awsread.Template) account.Fact[account.Role] { return account.Absent[account.Role]() }

func profileOf(one account.Instance) string {
	if one.ProfileARN == "" {
		return ""
	}
	return path.Base(one.ProfileARN)
}

// readUngrouped covers Auto Mode, each of Karpenter's pools, and the instances that nothing names.
func (v *visit) readUngrouped() []account.Group {
	pools := map[string][]account.Instance{}
	if v.plane.AutoModeRoleARN != "" {
		pools[autoModeName] = nil
	}
	instances := v.instances().V
	for i, name := range survey.Each(instances, v.poolOf) {
		if name != "" {
			pools[name] = append(pools[name], instances[i])
		}
	}
	return v.each(slices.Collect(maps.Keys(pools)), func(name string) account.Group {
		if name == autoModeName && v.plane.AutoModeRoleARN != "" {
			g := v.onEKS(name, account.AutoMode, v.plane.Subnets)
			g.Live = account.Known(account.Live{Instances: account.Known(pools[name])})
			v.identify(&g, v.survey.Role(v.plane.AutoModeRoleARN))
			return g
		}
		return v.describeInstances(name, pools[name])
	})
}

// poolOf is "" for an instance that is in a group, or is no node of the cluster's.
func (v *visit) poolOf(one account.Instance) string {
	switch pool := one.Tags["karpenter.sh/nodepool"]; {
	case !v.owns(one.Tags), one.Tags[survey.ScalingGroupTag] != "":
		return ""
	case one.Tags[autoModeTag] != "":
		return autoModeName
	case pool != "":
		return pool
	case !one.Node.Known && !one.HasPodAddresses:
		// Many programs put the cluster's tag on all that they make, a bastion host included.
		if image := v.survey.Image(one.Image).V; image.Stock && image.Version == "" {
			return ""
		}
	}
	return "ungrouped"
}

// describeInstances takes the newest instance for what its controller would launch next.
func (v *visit) describeInstances(name string, instances []account.Instance) account.Group {
	newest := instances[0]
	g := account.Group{
		Name: name, Kind: account.Karpenter, Size: len(instances), Profile: profileOf(newest),
		Subnets: account.Known([]string{}), SecurityGroups: account.Known(newest.SecurityGroups),
		Role: account.Absent[account.Role](),
	}
	if name == autoModeName {
		g.Kind = account.AutoMode
	}
	for _, one := range instances {
		if !slices.Contains(g.Subnets.V, one.Subnet) {
			g.Subnets.V = append(g.Subnets.V, one.Subnet)
		}
	}
	survey.Together(
		func() {
			if g.Profile != "" {
				v.identify(&g, v.survey.ProfileRole(g.Profile))
			}
		},
		func() {
			g.Launch = account.Known(account.Launch{
				Image: v.survey.Image(newest.Image), UserData: account.Absent[string](),
				// A pool may span public subnets and private ones, in which its instances have none.
				PublicAddress: new(slices.ContainsFunc(instances, func(one account.Instance) bool {
					return one.HasPublicAddress
				})),
			})
		},
		func() { g.Live = account.Known(account.Live{Instances: account.Known(v.survey.Examine(instances))}) },
	)
	return g
}
