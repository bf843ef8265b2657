package classic

import (
	"net/netip"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
)

type tags = input.Value[map[string]string]

// PlanTagLayers lays a cluster's tags over more specific ones.
func PlanTagLayers(general, specific tags) (_ []tags, problems input.Problems) {
	for _, key := range input.Keys(specific) {
		if value, clash := general.V[key]; clash && value != specific.V[key] {
			problems.Warn(specific.At(key), "loses to the same key in the cluster's tags; %s to let it win",
				defaults.Advice)
		}
	}
	return []tags{specific, general}, problems
}

// CheckScalingGroupTags is needed because pulumi-eks lists a group's tags one set after another, and merges none.
func CheckScalingGroupTags(given tags) (problems input.Problems) {
	if _, named := given.V["Name"]; named {
		problems.Warn(given.At("Name"), "is sent beside the Name tag of pulumi-eks; %s to let yours win",
			defaults.Advice)
	}
	return problems
}

// PlanDataDisk is the device that gets a disk's size: the system's usual one for a managed group, or else the image's
// first. That may not be the actual one, which holds the pods.
func PlanDataDisk(
	size input.Value[int], system nodeos.OS, ami ec2.LookupAmiResult, managed bool, actual string,
) (device string, problems input.Problems) {
	usual := system.Disks()
	device = usual.Data
	for _, mapping := range ami.BlockDeviceMappings {
		if !managed && (usual.Data == usual.Root || mapping.DeviceName != ami.RootDeviceName) {
			device = mapping.DeviceName
			break
		}
	}
	if device != actual && size.Given {
		problems.Warn(size, "applies to %s, as in pulumi-eks, though the image keeps its data on %s; %s to resize that",
			device, actual, defaults.Advice)
	}
	return device, problems
}

// MakesPublic reports whether pulumi-eks takes a subnet with a route for public. One to a VPN gateway is enough.
func MakesPublic(route ec2.GetRouteTableRoute) bool {
	destination, err := netip.ParsePrefix(route.CidrBlock)
	if err != nil {
		return strings.HasPrefix(route.GatewayId, "igw-")
	}
	return route.GatewayId != "" && !destination.Addr().IsPrivate()
}
