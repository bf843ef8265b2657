package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestTheNetworkChangingAroundAClusterMovesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("") + managed("general"))
	h.Cloud.AddSubnet(sandbox.Subnet{
		ID: "subnet-0d0000000000000ff", VPC: sandbox.DefaultVPC, Zone: "us-west-2a", ZoneID: "usw2-az1",
		CIDR: "172.31.240.0/20", Routes: sandbox.PrivateRoutes,
	})
	h.Must(h.Cloud.SetRoutes(sandbox.DefaultSubnets[0], sandbox.PrivateRoutes))
	h.RequireSettled()
}

func TestRoutesThatTheSameUpdateMakesCount(t *testing.T) {
	t.Parallel()
	h := start(t)
	private := sandbox.DefaultSubnets[:2]
	// The routes appear while the cluster is being created, as the program's own associations would.
	reached, lift := h.Cloud.Block(sandbox.Match{Op: sandbox.Create, Kind: sandbox.Cluster})
	go func() {
		defer lift()
		select {
		case <-reached:
			for _, id := range private {
				if err := h.Cloud.SetRoutes(id, sandbox.PrivateRoutes); err != nil {
					t.Error(err)
				}
			}
		case <-t.Context().Done():
		}
	}()
	h.Up(clusterWith("subnetIds: %s", list(sandbox.DefaultSubnets)))
	sameItems(t, "the nodes' subnets", subnetsOf(h.Verdict("prod")), private...)
}

func TestANewProxyReplacesNoWorkload(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("storageClasses: gp2"))
	changesOnly(t, h.Preview(emptyClusterWith("storageClasses: gp2, proxy: 'http://127.0.0.1:3128'")))
}

func TestAGroupInAnotherStackKeepsItsDefaultsAndSubnets(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(`name: prod, defaults: classic, subnetIds: "${privateSubnets}"`))
	other := h.Another("nodes")
	other.Up(resources("") + byName(managed("general"), "prod"))

	h.UntagClusters()
	h.Must(h.Cloud.Edit(sandbox.Cluster, "prod", func(state sandbox.Object) {
		state.Set("vpcConfig.subnetIds", sandbox.PrivateSubnets[:2])
	}))
	other.RequireSettled()

	moved := other.Preview(resources("") + byName(managed("general", "defaults: secure-v2"), "prod"))
	contains(t, "changes", strings.Join(moved.CloudChanges(), "\n"), "create LaunchTemplate")
}

func TestRemovingARefreshMovesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("addonRefresh: may") +
		managed("general", "imageRefresh: may") + selfManaged("batch", "imageRefresh: may"))
	inUse := h.Resource(sandbox.NodeGroup, "general").State.Str("releaseVersion")
	h.Cloud.PublishReleases()
	pinned := managed("general", "releaseVersion: "+inUse)
	changesOnly(t, h.Up(emptyClusterWith("")+pinned+selfManaged("batch")))

	edited := edit(pinned, "releaseVersion", "enableDetailedMonitoring: true, releaseVersion")
	warns(t, h.Preview(emptyClusterWith("")+edited+selfManaged("batch")), "releaseVersion", "newest")
}

func TestSettingsThatEKSKeepsAreSwitchedOffOrLeftAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("zonalShiftConfig: {enabled: true}"))
	h.Up(emptyClusterWith(""))
	equal(t, "the zonal shift", eksCluster(t, h).State.Get("zonalShiftConfig.enabled"), any(false))

	h.Must(h.Cloud.Edit(sandbox.Cluster, eksCluster(t, h).ID, func(state sandbox.Object) {
		state.Set("computeConfig.enabled", false)
		state.Set("storageConfig.blockStorage.enabled", false)
		state.Set("kubernetesNetworkConfig.elasticLoadBalancing.enabled", false)
	}))
	h.Refresh()
	h.RequireSettled()
}

func TestARefreshMovesEachKindOfNode(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("general", "imageRefresh: may") +
		selfManaged("batch", "imageRefresh: may") + member("Karpenter", "karpenter", "imageRefresh: may") + `
outputs: {general: "${general.releaseVersion}", batch: "${batch.releaseVersion}", other: "${karpenter.releaseVersion}"}`
	h.Up(program)
	before, err := h.Outputs(t.Context())
	h.Must(err)
	h.Cloud.PublishReleases()
	h.Up(edit(program, "may", "june"))
	after, err := h.Outputs(t.Context())
	h.Must(err)
	assert.Len(t, after, 3)
	for kind, release := range after {
		assert.NotEqual(t, before[kind], release, kind)
	}
}
