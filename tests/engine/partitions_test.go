package engine

import (
	"strings"
	"testing"
)

func TestOtherPartitionsGetTheirOwnARNsAndPrincipals(t *testing.T) {
	t.Parallel()
	for region, compute := range map[string]string{
		"cn-north-1": "ipFamily: ipv6, authenticationMode: CONFIG_MAP",
		"us-gov-west-1": `autoMode: {enabled: true},
      vpcCniOptions: {enabled: true}, kubeProxyAddonOptions: {enabled: true}`,
		"us-iso-east-1": "vpcCniOptions: {usePodIdentity: true}",
	} {
		t.Run(region, func(t *testing.T) {
			t.Parallel()
			h := startIn(t, region)
			cluster := clusterWith(`%s, privateSubnetIds: "${privateSubnets}",
      createOidcProvider: true, createEncryptionKey: true,
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}`, compute)
			h.Up(cluster + managed("general") + selfManaged("batch") + podIdentity("catalog") + ebsDriver)
			h.RequireJoined(4)
			state := stateText(h)
			contains(t, "the state", state, "arn:"+h.Cloud.Partition+":iam::aws:policy/AmazonEKSWorkerNodePolicy")
			equal(t, "ARNs of the commercial partition", strings.Count(state, "arn:aws:"), 0)
		})
	}
}
