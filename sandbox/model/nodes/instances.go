package nodes

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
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
}

func Fleets(s *store.Store) (all []Fleet) {
	for _, r := range s.All(kinds.AutoScalingGroup) {
		if r.Cluster == "" {
			all = append(all, Scale(s, r))
		}
	}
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
	stalled := s.RefreshesStall && f.Kind == SelfManaged
	for _, machine := range r.Instances {
		if len(f.Instances) < f.Size && (stalled || machine.Roll == r.Rolls) {
			f.Instances = append(f.Instances, machine)
		}
	}
	for len(f.Instances) < f.Size && f.Broken == nil && !f.Failed {
		r.Launched++
		machine := f.Next
		machine.ID, machine.Launched = "i-"+props.Digest(17, f.Scaling.ID, r.Launched), s.Tick()
		f.Instances = append(f.Instances, machine)
	}
	r.Instances = f.Instances
	return f
}
