package launchtemplate

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// planPodLimit is the most pods that a node has addresses for under custom networking, where pods cannot use
// its first interface. It is absent where the image or EKS works the limit out correctly.
// https://docs.aws.amazon.com/eks/latest/best-practices/custom-networking.html
func planPodLimit(g Group, cluster clusterinfo.Info, system nodeos.OS, hardware nodeimage.Hardware) input.Value[int] {
	cni := cluster.CNI.V
	weWrite := !g.Merged && g.Document.Absent() && !system.Traits().WindowsKernel
	if !weWrite || cni.CustomNetwork.Absent() || cni.PrefixDelegation.V || cluster.IPv6() {
		return input.Value[int]{}
	}
	return input.NonZero(input.Derive(func() (lowest int) {
		for _, described := range hardware.Described {
			if limit := podsWithoutFirstInterface(described.V); lowest == 0 || limit < lowest {
				lowest = limit
			}
		}
		return lowest
	}, cni.CustomNetwork, hardware.Types))
}

func podsWithoutFirstInterface(instance ec2.GetInstanceTypeResult) int {
	// The CNI and kube-proxy use the host's address. The ceilings are those that EKS applies to managed groups.
	const hostPods, ceiling, largeCeiling, largeVCPUs = 2, 110, 250, 30
	addresses := (instance.MaximumNetworkInterfaces - 1) * (instance.MaximumIpv4AddressesPerInterface - 1)
	if instance.DefaultVcpus > largeVCPUs {
		return min(addresses+hostPods, largeCeiling)
	}
	return min(addresses+hostPods, ceiling)
}

var podLimitPattern = regexp.MustCompile(`max-pods|maxPods`)

// checkPodLimit warns of user data that still leaves the limit to the image.
func checkPodLimit(limit input.Value[int], userData input.Value[string], at input.Source) (problems input.Problems) {
	if limit.Known() && userData.Known() && !podLimitPattern.MatchString(userData.V) {
		problems.Warn(at, "with custom networking these nodes have addresses for only %v pods, but take more; "+
			"set that as max-pods, or %s", limit, defaults.Advice)
	}
	return problems
}
