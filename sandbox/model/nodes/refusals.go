package nodes

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// QuotaCode names the quota that counts an instance type in this group, or is "" if none does.
func (g Pool) QuotaCode(instanceType string) string {
	if g.Template.Str("instanceMarketOptions.marketType") == "capacity-block" {
		return ""
	}
	return account.QuotaCode(instanceType, g.IsSpot())
}

// IsSpot reports whether the group launches only Spot Instances.
func (g Pool) IsSpot() bool {
	shares := g.State.Obj("mixedInstancesPolicy.instancesDistribution")
	return g.State["capacityType"] == "SPOT" || g.Template.Str("instanceMarketOptions.marketType") == "spot" ||
		shares["onDemandPercentageAboveBaseCapacity"] == 0.0 && !shares.Has("onDemandBaseCapacity")
}

// openSubnets are those of the group's that a test has not filled.
func (g Pool) openSubnets(s *store.Store) []store.Subnet {
	return slices.DeleteFunc(slices.Clone(g.Subnets), func(subnet store.Subnet) bool {
		free, isSet := s.FreeAddresses[subnet.ID]
		return isSet && free == 0
	})
}

// launchError is EC2's answer to the launch of a fleet's next instance, in the words of a scaling activity.
func launchError(s *store.Store, f Fleet) error {
	const code, failed = "AsgInstanceLaunchFailures", " Launching EC2 instance failed."
	isUnusable := func(name string) bool { return machines.FindKey(s, name).State != "Enabled" }
	fits := func(name string) bool {
		machine, _ := machines.DescribeInstanceType(name)
		return machine.VCPUs*(len(f.Instances)+1) <= s.Quota(f.QuotaCode(name))
	}
	switch {
	case f.Broken != nil:
		return f.Broken
	case s.Gone[f.Template.Str("imageId")]:
		return store.Refuse(code, "The image id '[%s]' does not exist."+failed, f.Image.ID)
	case len(f.Subnets) > 0 && len(f.openSubnets(s)) == 0:
		return store.Refuse(code, "There are not enough free addresses in subnet '%s' to satisfy the requested "+
			"number of instances."+failed, f.Subnets[0].ID)
	case !slices.ContainsFunc(f.InstanceTypes, fits):
		return store.Refuse(code, "You have requested more vCPU capacity than your current vCPU limit of %d allows "+
			"for the instance bucket that the specified instance type belongs to."+failed,
			s.Quota(f.QuotaCode(f.InstanceTypes[0])))
	case slices.ContainsFunc(machines.DiskKeys(s, f.Template, f.Image), isUnusable):
		return store.Refuse(code, "Instance became unhealthy while waiting for instance to be in InService state. "+
			"Termination Reason: Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state")
	}
	return nil
}
