package nodes

import (
	"slices"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Fleet is a managed or self-managed group, with the Auto Scaling group that has its instances.
type Fleet struct {
	Pool
	// Owner is the managed group, or else the Auto Scaling group again.
	Owner, Scaling *store.Record
	// Next is what it would launch now.
	Next      store.EC2Instance
	Instances []store.EC2Instance
	// Refusal is why EC2 launches no more, if the group is short of instances.
	Refusal error
}

func selfManagedFleets(s *store.Store) (all []Fleet) {
	for _, r := range s.All(kinds.AutoScalingGroup) {
		if r.Cluster == "" {
			all = append(all, Scale(s, r))
		}
	}
	return all
}

func Fleets(s *store.Store) []Fleet {
	all := selfManagedFleets(s)
	for _, r := range s.All(kinds.NodeGroup) {
		if scalingGroupOf(s, r) != nil {
			all = append(all, Scale(s, r))
		}
	}
	return all
}

func scalingGroupOf(s *store.Store, managed *store.Record) *store.Record {
	return s.Get(kinds.AutoScalingGroup, managed.State.Str("resources.0.autoscalingGroups.0.name"))
}

// Scale launches and terminates what a group would have by now. It runs when someone looks, and before an update.
// Watch looks at self-managed groups after every change.
func Scale(s *store.Store, r *store.Record) Fleet {
	f := Fleet{Owner: r}
	if r.Kind == kinds.NodeGroup {
		f.Pool, f.Scaling = ManagedGroup(s, r), scalingGroupOf(s, r)
		// EKS launches from a template of its own, and adds a version for each roll.
		f.Next.TemplateID, f.Next.Version = "lt-"+props.Digest(17, f.Scaling.ID), strconv.Itoa(r.Rolls+1)
	} else {
		f.Pool, f.Scaling = selfManagedGroup(s, r), r
		f.Next.TemplateID, f.Next.Version = f.Template.Str("id"), strconv.Itoa(f.Template.Int("latestVersion"))
	}
	f.Next.InstanceType, f.Next.Roll = f.InstanceTypes[0], r.Rolls
	f.Next.Template, f.Next.Image = f.Template, f.Image
	f.Next.Cluster, f.Next.SecurityGroups = f.Cluster, f.SecurityGroups
	f.Next.Profile, f.Next.Tags = attach(machines.ProfileOf(s, f.Template)), instanceTags(f.ScalingTags(), f.Template)
	f.Next = withRole(s, f.Next)
	stalled := s.RefreshesStall && f.Kind == SelfManaged
	for _, machine := range r.Instances {
		if len(f.Instances) < f.Size && (stalled || machine.Roll == r.Rolls) {
			f.Instances = append(f.Instances, withRole(s, machine))
		}
	}
	for len(f.Instances) < f.Size && f.Failure == nil {
		if f.Refusal = launchError(s, f); f.Refusal != nil {
			break
		}
		r.Launched++
		machine := f.Next
		machine.ID, machine.Launched = "i-"+props.Digest(17, f.Scaling.ID, r.Launched), s.Tick()
		if subnets := f.openSubnets(s); len(subnets) > 0 {
			machine.Subnet = subnets[len(f.Instances)%len(subnets)].ID
		}
		f.Instances = append(f.Instances, machine)
	}
	r.Instances, f.Machines = f.Instances, f.Instances
	return f
}

// ReplaceOld ends every instance of a self-managed group that a refresh is to replace, or that has an earlier template
// or role.
func ReplaceOld(s *store.Store) {
	for _, f := range selfManagedFleets(s) {
		f.Owner.Instances = slices.DeleteFunc(slices.Clone(f.Instances), func(old store.EC2Instance) bool {
			return old.Roll != f.Next.Roll || old.TemplateID != f.Next.TemplateID || old.Version != f.Next.Version ||
				!slices.Equal(old.Roles, f.Next.Roles)
		})
	}
}
