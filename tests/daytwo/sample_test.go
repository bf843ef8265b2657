//go:build soak

package daytwo

import (
	"runtime"
	"slices"
	"testing"
)

// sampled are seeds that once found a fault, some scenes and a walk. They follow the soak's first seeds.
var sampled = []string{
	"set Cluster.accessEntries.principalArn",
	"set NodeGroupV2.nodeRootVolumeThroughput",
	"give a self-managed group another role",
	"add ManagedNodeGroup",
	"rename Addon",
	"add a subnet to the default VPC",
	"set a proxy under a workload",
	"set ManagedNodeGroup.updateConfig.updateStrategy",
	"replace a cluster",
	"unset Addon.addonName",
	"set PodIdentity.clusterName",
	"unset PodIdentity.tags",
	"unset Addon.irsa",
	"set NodeTerminationHandler.queueKmsKeyArn",
	"remove a group whose role a later stack shares",
	"add a group beside its namesake in another region",
	"retain a cluster and its groups",
	"change a secret instance type",
	"walk 0",
}

func TestASampleKeepsThePromises(t *testing.T) {
	const firstSeeds = 5
	all := readCatalog().seeds()
	seeds := slices.Clone(all[:firstSeeds])
	for _, name := range sampled {
		at := slices.IndexFunc(all, func(s seed) bool { return s.name == name })
		if at < 0 {
			t.Fatalf("there is no seed %q", name)
		}
		seeds = append(seeds, all[at])
	}
	injected := 0
	simulate(t.Context(), seeds, min(runtime.NumCPU(), len(seeds)), func(o outcome) bool {
		for _, finding := range o.findings {
			t.Errorf("%s: %s", o.name, finding)
		}
		for _, count := range o.failures {
			injected += count
		}
		return true
	})
	if injected == 0 {
		t.Error("no failure was injected")
	}
}
