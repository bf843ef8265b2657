package nodes

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Instance is a running machine, described as a group of one. It keeps what it was launched with, whatever its group
// launches now.
type Instance struct {
	Pool
	Machine store.EC2Instance
	// GroupID is empty for one that is in no group.
	GroupID string
}

// SelfManagedInstances lists the instances that EKS does not look after: those of Auto Scaling groups, and those of no
// group.
func SelfManagedInstances(s *store.Store) (all []Instance) {
	for _, f := range selfManagedFleets(s) {
		for _, machine := range f.Instances {
			all = append(all, Instance{f.AsLaunched(s, machine), machine, f.ID})
		}
	}
	return append(all, Ungrouped(s)...)
}

// NodeName is an instance's private DNS name.
func NodeName(s *store.Store, machine store.EC2Instance) string {
	return machine.ID + "." + s.Region + ".compute.internal"
}

// Ungrouped lists the instances of no group.
func Ungrouped(s *store.Store) (all []Instance) {
	for _, machine := range s.Ungrouped {
		alone := Pool{Group: Group{Kind: Karpenter, Name: machine.ID, Size: 1}, SubnetIDs: []string{machine.Subnet}}
		all = append(all, Instance{Pool: alone.AsLaunched(s, machine), Machine: machine})
	}
	return all
}

// AsLaunched is the group as one of its instances has it.
func (g Pool) AsLaunched(s *store.Store, machine store.EC2Instance) Pool {
	g.ID, g.Cluster, g.Template = machine.ID, machine.Cluster, machine.Template
	g.SecurityGroups, g.EntryType = machine.SecurityGroups, access.LinuxEntry
	g.Machines, g.LacksTemplate = []store.EC2Instance{machine}, false
	g.Run(machine.Image)
	if g.Kind != Managed { // EKS keeps a profile of its own for a managed group, whose role cannot change.
		g.Profile, g.RoleARN = machine.Profile.Name, roleIn(s, ProfileOf(s, machine))
	}
	return g
}

// ProfileOf returns an instance's profile, or nil if that was deleted. A later one of the same name is another.
func ProfileOf(s *store.Store, machine store.EC2Instance) *store.Record {
	if profile := s.Get(kinds.InstanceProfile, machine.Profile.Name); attach(profile) == machine.Profile {
		return profile
	}
	return nil
}

func attach(profile *store.Record) store.AttachedProfile {
	if profile == nil {
		return store.AttachedProfile{}
	}
	return store.AttachedProfile{Name: profile.ID, ARN: profile.State.Str("arn"), ID: profile.State.Str("uniqueId")}
}

// withRole notes that an instance may have taken on the role that its profile has now.
func withRole(s *store.Store, machine store.EC2Instance) store.EC2Instance {
	if role := roleIn(s, ProfileOf(s, machine)); role != "" && !slices.Contains(machine.Roles, role) {
		machine.Roles = append(slices.Clip(machine.Roles), role)
	}
	return machine
}

// roleIn returns the ARN of the role that a profile has now, if there are both.
func roleIn(s *store.Store, profile *store.Record) string {
	if profile != nil {
		if role := s.Get(kinds.Role, profile.State.Str("role")); role != nil {
			return role.State.Str("arn")
		}
	}
	return ""
}
