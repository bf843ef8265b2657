package controlplane

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func TestCheckTurningThePrivateEndpointOff(t *testing.T) {
	type world struct {
		NetworkArgs
		Live      []string              `pulumi:"live"`
		Ever      state.ClusterFeatures `pulumi:"ever"`
		Instances []string              `pulumi:"instances"`
	}
	const narrow = "live: [203.0.113.0/24]"
	inputtest.Checks(t, func(w world) input.Problems {
		live := eks.GetClusterVpcConfig{PublicAccessCidrs: w.Live}
		enclosed := network.Enclosed{Instances: w.Instances}
		return append(w.checkOpening(live, w.Ever), w.checkClosing(live, w.Ever, enclosed)...)
	}, inputtest.Rows{
		{"live: [0.0.0.0/0], ever: {publicAccessCidrs: true}"},
		{narrow, "refuse endpointPrivateAccess: keeps a narrow list"},
		{narrow + ", publicAccessCidrs: []", "refuse endpointPrivateAccess: keeps a narrow list"},
		{narrow + ", publicAccessCidrs: [203.0.113.0/24]"},
		{narrow + ", ever: {publicAccessCidrs: true}", "warn publicAccessCidrs: opens the public endpoint"},
		{"instances: [i-1]", "refuse endpointPrivateAccess: i-1"},
	})
}
