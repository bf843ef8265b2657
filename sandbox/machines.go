package sandbox

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
)

// AddImage registers an image and returns its id. Only OS is needed: the rest defaults to the newest official
// x86 image for DefaultVersion. Give a Name to make a private image whose family cannot be told.
func (s *Sandbox) AddImage(image Image) string {
	defer s.store.Lock()()
	image.Release = s.store.Release
	return machines.Register(s.store, image).ID
}

// PublishReleases brings out a newer release of every official image and add-on.
func (s *Sandbox) PublishReleases() {
	defer s.store.Lock()()
	s.store.Release++
}

// StallRefreshes leaves the old instances of self-managed groups in place after a roll, until lift is called.
func (s *Sandbox) StallRefreshes() (lift func()) { return s.raise(&s.store.RefreshesStall) }

// ReplaceOldInstances ends the refreshes that are stalled, and does by hand for a group that has none: every instance
// of a self-managed group is then what the group launches now.
func (s *Sandbox) ReplaceOldInstances() {
	defer s.store.Lock()()
	nodes.ReplaceOld(s.store)
	observe.Watch(s.store)
}

// Launch starts an instance that is in no group, as Karpenter does, and returns its id. It has the cluster's ownership
// tag beside those given, and the cluster security group.
func (s *Sandbox) Launch(cluster, profileName string, tags map[string]string) (string, error) {
	defer s.store.Lock()()
	defer observe.Watch(s.store)
	return nodes.Launch(s.store, cluster, profileName, tags)
}

// Launched lists the IDs of the instances that Launch has started, and that still run.
func (s *Sandbox) Launched() (ids []string) {
	defer s.store.Lock()()
	for _, machine := range s.store.Ungrouped {
		ids = append(ids, machine.ID)
	}
	return ids
}

// Terminate ends one of those.
func (s *Sandbox) Terminate(id string) error {
	defer s.store.Lock()()
	return nodes.Terminate(s.store, id)
}

// FailKubelets makes every node NotReady, for a reason that the judge does not see, until lift is called.
func (s *Sandbox) FailKubelets() (lift func()) { return s.raise(&s.store.KubeletsFail) }

func (s *Sandbox) raise(flag *bool) (lift func()) {
	defer s.store.Lock()()
	*flag = true
	return func() {
		defer s.store.Lock()()
		*flag = false
	}
}

// Instances lists the IDs of the instances of the group with this name in the program.
func (s *Sandbox) Instances(name string) (ids []string) {
	defer s.store.Lock()()
	for _, f := range nodes.Fleets(s.store) {
		for _, machine := range f.Instances {
			if f.Name == name {
				ids = append(ids, machine.ID)
			}
		}
	}
	return ids
}
