package launchtemplate

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// planPodLimit is the most pods that a node has addresses for under custom networking, where pods cannot use
// its first interface. It is absent where the image or EKS works the limit out correctly.
// https://docs.aws.amazon.com/eks/latest/best-practices/custom-networking.html
func planPodLimit(
	g Group, cluster clusterinfo.Info, system nodeos.OS, hardware nodeimage.Hardware,
	interfaces func(nodeimage.Description) int,
) input.Value[int] {
	cni := cluster.CNI.V
	weWrite := !g.Merged && g.Document.Absent() && !system.Traits().WindowsKernel
	if !weWrite || cni.CustomNetwork.Absent() || cni.PrefixDelegation.V || cluster.IPv6() {
		return input.Value[int]{}
	}
	return input.NonZero(input.Derive(func() (lowest int) {
		for _, described := range hardware.Described {
			if limit := podsWithoutFirstInterface(described.V, interfaces(described.V)); lowest == 0 || limit < lowest {
				lowest = limit
			}
		}
		return lowest
	}, cni.CustomNetwork, hardware.Types))
}

// onDefaultCard counts the interfaces that the CNI can use, since it attaches none to another network card.
func onDefaultCard(instance nodeimage.Description) int {
	for _, card := range instance.NetworkCards {
		if card.Index == instance.DefaultNetworkCardIndex {
			return card.MaximumInterfaces
		}
	}
	return instance.MaximumNetworkInterfaces
}

func onAllCards(instance nodeimage.Description) int { return instance.MaximumNetworkInterfaces }

func podsWithoutFirstInterface(instance nodeimage.Description, interfaces int) int {
	// The CNI and kube-proxy use the host's address. The ceilings are those that EKS applies to managed groups.
	const hostPods, ceiling, largeCeiling, largeVCPUs = 2, 110, 250, 30
	addresses := (interfaces - 1) * (instance.MaximumIpv4AddressesPerInterface - 1)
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

// planAllCards is the user data with a limit that counts every network card, if that makes a difference.
func planAllCards(
	t Template, cluster clusterinfo.Info, system input.Value[nodeos.OS], hardware nodeimage.Hardware,
) input.Value[string] {
	g := t.group
	if g.podLimit = planPodLimit(g, cluster, system.V, hardware, onAllCards); g.podLimit.V == t.group.podLimit.V {
		return input.Value[string]{}
	}
	userData, _ := planUserData(t.BootOptions, g, cluster, system) // Its problems are those of the template's own.
	return userData.If(userData.V != t.userData.V || !userData.Known())
}

// defaultCardOption is among the stored options of a group whose limit has counted only the default card.
const defaultCardOption = "podsOfDefaultCard"

// resolvePodLimit leaves a running group the limit that counts every card, since a lower one would roll its nodes.
// It returns the option to store.
func resolvePodLimit(s *component.Scope, t Template) (Template, Sticky) {
	hasOwnLimit := state.IsNew(s) || slices.Contains(state.Options.Last(s).V, defaultCardOption)
	t, problems := planKeptPodLimit(t, !hasOwnLimit)
	s.Report(problems)
	return t, Sticky{defaultCardOption: hasOwnLimit && !t.allCards.Absent()}
}

func planKeptPodLimit(t Template, keeps bool) (_ Template, problems input.Problems) {
	if keeps && !t.allCards.Absent() {
		t.userData = t.allCards
		if t.allCards.Known() {
			problems.Warn(t.KubeletExtraArgs, "with custom networking these nodes have addresses for only %v pods, "+
				"but take more; set that as max-pods, which rolls them", t.group.podLimit)
		}
	}
	return t, problems
}
