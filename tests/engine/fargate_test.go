package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestFargateProfilesComeAndGoWithoutCuttingEachOtherOff(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			withProfiles := func(profiles string) string {
				return clusterWith(`authenticationMode: %s,
      publicSubnetIds: "${publicSubnets}", privateSubnetIds: "${privateSubnets}",
      fargate: true, fargateProfiles: {%s}`, mode, profiles)
			}
			h.Up(withProfiles(`a: {selectors: [{namespace: a}]},
        b: {selectors: [{namespace: b, labels: {size: small}}]}`))
			h.RequireJoined(3)
			coreDNS := h.Resource(sandbox.Addon, "prod-coredns").State
			contains(t, "CoreDNS's configuration", coreDNS.Str("configurationValues"), "Fargate")
			b := h.Resource(sandbox.FargateProfile, "prod-fargateProfile-b").State
			equal(t, "b's label", b.Str("selectors.0.labels.size"), "small")

			changesOnly(t, h.Up(withProfiles("b: {selectors: [{namespace: c}]}")),
				"delete FargateProfile prod-fargateProfile-a",
				"replace FargateProfile prod-fargateProfile-b [selectors]")
			h.RequireJoined(2)
			destroyCleanly(t, h)
		})
	}
}

func TestFargateWithNoPrivateSubnetIsRefusedInPreview(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.RequireFailure(h.TryPreview(clusterWith("fargate: true")), "fargate", "only in private subnets")
}
