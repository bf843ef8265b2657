package survey

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// The tags by which an instance tells what launched it.
const (
	ScalingGroupTag = "aws:autoscaling:groupName"
	ManagedGroupTag = "eks:nodegroup-name"
	ClusterTag      = "eks:cluster-name"
)

// maxConsoles is how many of a group's instances have their console read. They nearly always fail alike.
const maxConsoles = 3

// ScalingGroupsOf lists those with a cluster's ownership tag, which EKS gives a managed group's too.
func (s *Survey) ScalingGroupsOf(cluster string) account.Fact[[]awsread.ScalingGroup] {
	return remember(s, "scaling groups", cluster, func() account.Fact[[]awsread.ScalingGroup] {
		return awsread.FactOf(s.reader.ScalingGroups(s.ctx, account.OwnershipTag+cluster))
	})
}

// InstancesOf lists those with that tag.
func (s *Survey) InstancesOf(cluster string) account.Fact[[]account.Instance] {
	return remember(s, "instances", cluster, func() account.Fact[[]account.Instance] {
		return awsread.FactOf(s.reader.Instances(s.ctx, awsread.Filters{"tag-key": {account.OwnershipTag + cluster}}))
	})
}

// Live tells how an Auto Scaling group is doing, given its instances. Those of a warm pool may run, but are no nodes.
func (s *Survey) Live(group awsread.ScalingGroup, instances account.Fact[[]account.Instance]) account.Live {
	instances.V = slices.DeleteFunc(slices.Clone(instances.V), func(one account.Instance) bool {
		return group.HasWarmPool && !slices.Contains(group.Members, one.ID)
	})
	live := account.Live{ScalingGroup: group.Name, Launcher: group.Launcher, LaunchSuspended: group.LaunchSuspended}
	Together(
		func() {
			if !instances.Known || len(instances.V) < group.Size {
				live.LastLaunch = ask(s, "activity", s.reader.LastScalingActivity, group.Name)
			}
		},
		func() { live.Instances = account.Map(instances, s.Examine) },
	)
	return live
}

// Examine adds the status checks of the instances that are not known to be Ready, and the consoles of a few.
func (s *Survey) Examine(instances []account.Instance) []account.Instance {
	instances = slices.Clone(instances)
	var doubtful []*account.Instance
	for i := range instances {
		if !instances[i].Node.V.Ready {
			doubtful = append(doubtful, &instances[i])
		}
	}
	if len(doubtful) == 0 {
		return instances
	}
	var impaired account.Fact[[]string]
	Together(
		func() {
			impaired = remember(s, "impaired", nil, func() account.Fact[[]string] {
				return awsread.FactOf(s.reader.Impaired(s.ctx))
			})
		},
		func() {
			Each(doubtful[:min(len(doubtful), maxConsoles)], func(one *account.Instance) bool {
				one.Console = ask(s, "console", s.reader.Console, one.ID)
				return one.Console.Known
			})
		},
	)
	for _, one := range doubtful {
		one.Impaired = account.Map(impaired, func(ids []string) bool { return slices.Contains(ids, one.ID) })
	}
	return instances
}
