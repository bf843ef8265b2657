package cluster

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

// coreDNSLabels are those of CoreDNS's pods.
var coreDNSLabels = map[string]string{"k8s-app": "kube-dns", "eks.amazonaws.com/component": "coredns"}

// matches reads a selector's * and ?, which unlike a file pattern's also stand for a slash.
func matches(pattern, text string) bool {
	matched, _ := path.Match(strings.ReplaceAll(pattern, "/", "|"), strings.ReplaceAll(text, "/", "|"))
	return matched
}

func (selector FargateSelector) picksCoreDNS(set defaults.Set) bool {
	labels := selector.Labels.V
	usual := len(labels) == 0 || len(labels) == 1 && labels["k8s-app"] == "kube-dns"
	if !usual && !set.AnyCoreDNSLabel {
		return false
	}
	for key, value := range labels {
		isIt := func(own string) bool { return matches(key, own) && matches(value, coreDNSLabels[own]) }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(coreDNSLabels)), isIt) {
			return false
		}
	}
	return matches(selector.Namespace.V, "kube-system")
}

func runsCoreDNS(profiles []fargateProfile, set defaults.Set) bool {
	picks := func(selector FargateSelector) bool { return selector.picksCoreDNS(set) }
	return slices.ContainsFunc(profiles, func(p fargateProfile) bool {
		return p.Selectors.Unknown || slices.ContainsFunc(p.Selectors.V, picks)
	})
}

// checkDNSOnFargate warns of a selector that picks CoreDNS in a way that the set does not see.
func checkDNSOnFargate(profiles []fargateProfile, set defaults.Set, own compute) (problems input.Problems) {
	picks := func(p fargateProfile) bool { return runsCoreDNS([]fargateProfile{p}, defaults.ForNewClusters) }
	runs := own.runsSystemPods || own.runsDNSOnFargate || runsCoreDNS(profiles, set)
	if i := slices.IndexFunc(profiles, picks); i >= 0 && !runs {
		problems.Warn(profiles[i].Selectors, "pick CoreDNS, but the add-on is not set up for Fargate; "+
			"use the one label k8s-app: kube-dns, or %s", defaults.Advice)
	}
	return problems
}

// planFargateNamespaces lists the patterns of the namespaces whose every pod runs on Fargate.
func planFargateNamespaces(profiles []fargateProfile) input.Value[[]string] {
	var namespaces []input.Value[string]
	for _, profile := range profiles {
		for _, selector := range profile.Selectors.V {
			whole := len(selector.Labels.V) == 0 && !selector.Labels.Unknown
			namespaces = append(namespaces, selector.Namespace.IfKnown().If(whole))
		}
	}
	return input.NonEmpty(input.List(namespaces...))
}
