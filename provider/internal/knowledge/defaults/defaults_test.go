package defaults

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

// Clusters run on these values. A better default is a new set.
func TestReleasedSetsAreFrozen(t *testing.T) {
	const secure = "KeepVersions: true, ResetDropped: true, KeepNodeRole: true, TagChildren: true, " +
		"PrivateSubnets: true, IPv6Access: true, ResourceController: true, DetectAccelerators: true, " +
		"DetectOS: true, TrackCoreAddons: true, SendAMIType: true, AlwaysTemplate: true, ProxyInKubeconfig: true"
	assert.Equal(t, "{Name: classic, Refresh: {MinHealthy: 50}, PublicAddresses: true, IsolateNodes: true}",
		inputtest.Show(Classic))
	assert.Equal(t, "{Name: secure, Volume: {Type: gp3, Encrypted: true}, Metadata: {Tokens: required, HopLimit: 1}, "+
		"Refresh: {MinHealthy: 100, MaxHealthy: 110}, PrefixModePods: 110, "+secure+"}", inputtest.Show(Secure))
	assert.Equal(t, "{Name: secure-v2, Volume: {Type: gp3, Encrypted: true}, "+
		"Metadata: {Tokens: required, HopLimit: 1, InstanceTags: disabled}, "+
		"Refresh: {MinHealthy: 100, MaxHealthy: 110}, PrefixModePods: 110, AcceleratedDisk: 80, "+secure+
		", OutlastFailedLaunch: true, SizeDataDisk: true, CustomNetworkPods: true, AnyCoreDNSLabel: true}",
		inputtest.Show(SecureV2))
	likeV2 := strings.Replace(strings.TrimSuffix(inputtest.Show(SecureV2), "}"), "secure-v2", "secure-v3", 1)
	assert.Equal(t, likeV2+", PrivateEndpoint: true, Logs: {Types: [audit, authenticator], Retention: 90, Keep: true}"+
		", SpecificTagsWin: true, NarrowControllers: true}", inputtest.Show(SecureV3))
	assert.Equal(t, strings.Replace(likeV2, "secure-v3", "imported", 1)+
		", SpecificTagsWin: true, NarrowControllers: true, SparesAdopted: true}", inputtest.Show(Imported))
}

func TestASetOfALaterReleaseIsRefused(t *testing.T) {
	for _, set := range sets {
		assert.Empty(t, CheckName(set.Name))
		assert.Equal(t, set, Named(set.Name))
	}
	assert.Equal(t, "defaults", CheckName("secure-v9")[0].Path)
}
