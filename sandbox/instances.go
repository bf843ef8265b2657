package sandbox

import (
	"strconv"
	"time"
)

// ec2Instance is a machine that an Auto Scaling group has launched.
type ec2Instance struct {
	id, instanceType, templateID, version string
	// roll is the number of rolls that its group had been through.
	roll     int
	template Object
	image    Image
	launched time.Time
}

// machines holds what tests have done to instances.
type machines struct {
	refreshesStall, kubeletsFail bool
}

// StallRefreshes leaves the old instances of self-managed groups in place after a roll, until lift is called.
func (s *Sandbox) StallRefreshes() (lift func()) { return s.raise(&s.refreshesStall) }

// FailKubelets makes every node NotReady, for a reason that the judge does not see, until lift is called.
func (s *Sandbox) FailKubelets() (lift func()) { return s.raise(&s.kubeletsFail) }

func (s *Sandbox) raise(flag *bool) (lift func()) {
	defer s.lock()()
	*flag = true
	return func() {
		defer s.lock()()
		*flag = false
	}
}

// Instances lists the IDs of the instances of the group with this name in the program.
func (s *Sandbox) Instances(name string) (ids []string) {
	defer s.lock()()
	for _, f := range s.fleets() {
		for _, machine := range f.instances {
			if f.Name == name {
				ids = append(ids, machine.id)
			}
		}
	}
	return ids
}

// fleet is a managed or self-managed group, with the Auto Scaling group that has its instances.
type fleet struct {
	group
	// owner is the managed group, or else the Auto Scaling group again.
	owner, scaling *record
	// next is what it would launch now.
	next      ec2Instance
	instances []ec2Instance
}

func (s *Sandbox) fleets() (all []fleet) {
	for _, r := range s.all(AutoScalingGroup) {
		if r.cluster == "" {
			all = append(all, s.scale(r))
		}
	}
	for _, r := range s.all(NodeGroup) {
		if s.scalingGroupOf(r) != nil {
			all = append(all, s.scale(r))
		}
	}
	return all
}

func (s *Sandbox) scalingGroupOf(managed *record) *record {
	return s.get(AutoScalingGroup, managed.State.Str("resources.0.autoscalingGroups.0.name"))
}

// scale launches and terminates what a group would have by now. It runs when someone looks, and before an update.
func (s *Sandbox) scale(r *record) fleet {
	f := fleet{owner: r}
	if r.Kind == NodeGroup {
		f.group, f.scaling = s.managedGroup(r), s.scalingGroupOf(r)
		// EKS launches from a template of its own, and adds a version for each roll.
		f.next.templateID, f.next.version = "lt-"+digest(17, f.scaling.ID), strconv.Itoa(r.Rolls+1)
	} else {
		f.group, f.scaling = s.selfManagedGroup(r), r
		f.next.templateID, f.next.version = f.Template.Str("id"), strconv.Itoa(f.Template.Int("latestVersion"))
	}
	f.next.instanceType, f.next.roll = f.InstanceTypes[0], r.Rolls
	f.next.template, f.next.image = f.Template, f.Image
	stalled := s.refreshesStall && f.Kind == SelfManaged
	for _, machine := range r.instances {
		if len(f.instances) < f.Size && (stalled || machine.roll == r.Rolls) {
			f.instances = append(f.instances, machine)
		}
	}
	for len(f.instances) < f.Size && f.broken == nil && !f.failed {
		r.launched++
		machine := f.next
		machine.id, machine.launched = "i-"+digest(17, f.scaling.ID, r.launched), s.tick()
		f.instances = append(f.instances, machine)
	}
	r.instances = f.instances
	return f
}
