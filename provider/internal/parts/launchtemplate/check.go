package launchtemplate

import (
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Check refuses what is wrong whatever the cluster.
func (o Options) Check(capacityType input.Value[string]) (problems input.Problems) {
	problems.Exclusive(input.NonZero(o.PublicKey), o.KeyName)
	problems.Add(o.MetadataOptions.V.check(), checkReservation(o.CapacityReservation, capacityType))
	for _, specification := range o.TagSpecifications.V {
		problems.Add(specification.check())
	}
	return problems
}

func (m MetadataOptions) check() (problems input.Problems) {
	problems.Between(m.HopLimit, 1, 64)
	if m.Endpoint.V == "disabled" {
		problems.RefuseUnlessRunning(m.Endpoint, "a node reads its user data and credentials from the metadata "+
			"service, so it cannot join without it; leave it enabled, "+
			"and keep pods out with httpPutResponseHopLimit: 1")
	}
	return problems
}

func checkReservation(given input.Value[CapacityReservation], capacityType input.Value[string]) input.Problems {
	var problems input.Problems
	reservation := given.V
	problems.Exclusive(reservation.ID, reservation.ResourceGroupARN, reservation.Preference)
	if capacityType.V == CapacityBlock && reservation.ID.Absent() && !given.Unknown {
		problems.RefuseUnlessRunning(capacityType, "needs the block to launch into; set capacityReservation.id")
	}
	if capacityType.V == "SPOT" && (reservation.ID.Given || reservation.ResourceGroupARN.Given) {
		problems.Refuse(given, "spot instances cannot use reserved capacity; remove it or capacityType")
	}
	return problems
}

func (t TagSpecification) check() input.Problems {
	problems := tags.Check(t.Tags)
	if !t.Tags.Unknown && len(t.Tags.V) == 0 {
		problems.RefuseUnlessRunning(t.Tags, "EC2 needs at least one tag here; add one, or remove the item")
	}
	if t.ResourceType.Absent() {
		problems.Refuse(t.ResourceType, "is required; use instance, volume or network-interface")
	}
	return problems
}

const (
	nameSuffix = "-launchTemplate"
	// maxGroupName leaves room, in EC2's 128 characters, for that suffix and for the one that Pulumi adds.
	maxGroupName = 128 - len(nameSuffix) - 8
)

var namePattern = regexp.MustCompile(`^[A-Za-z0-9()./_-]*$`)

// checkAccepted refuses a template that EC2 would.
func checkAccepted(o Options, g Group) input.Problems {
	problems := tags.Check(g.Tags)
	if len(g.Name) > maxGroupName || !namePattern.MatchString(g.Name) {
		problems.RefuseUnlessRunning(input.Path("name"), "the component's name becomes the launch template's, "+
			"so it may have only letters, digits and ()./_- and at most %d characters; rename the component",
			maxGroupName)
	}
	if instanceTags := o.MetadataOptions.V.InstanceTags; instanceTags.V == "enabled" {
		problems.RefuseUnlessRunning(instanceTags, "EC2 refuses to launch with it when a tag's key has a slash, "+
			"as every node's kubernetes.io/cluster tag does; remove it")
	}
	return problems
}
