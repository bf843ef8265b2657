package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

type priorWorld struct {
	Args
	Last  LastUpdate          `pulumi:"last"`
	Saved savedCluster        `pulumi:"saved"`
	Birth input.Value[string] `pulumi:"birth"`
}

func (w priorWorld) spec() Spec {
	return Spec{Args: w.Args, Last: w.Last, Prior: planPrior(w.Last, w.Saved, w.Birth)}
}

func TestAClusterThatExistsIsNeverTakenForANewOne(t *testing.T) {
	inputtest.Values(t, func(w priorWorld) defaults.Set { return w.spec().LikelyDefaults() }, inputtest.Rows{
		{"", "Name = secure-v3"},
		{"saved: {name: c}", "Name = classic"},
		{"saved: {name: c, tags: {pulumi-eks-go/defaults: secure-v2}}", "Name = secure-v2"},
		{"birth: secure", "Name = secure"},
		{"birth: secure, last: {defaults: secure-v3}", "Name = secure"},
		{"birth: pulumi-eks, defaults: secure-v3", "Name = secure-v3"},
	})
}

func TestWithDefaults(t *testing.T) {
	const hybrid = "hybridNodes: {nodeCidrs: [10.1.0.0/16]}"
	inputtest.Plans(t, func(w priorWorld) (Args, input.Problems) {
		a := w.spec().WithDefaults()
		return a, a.Check("c")
	}, inputtest.Rows{
		{"", "PrivateAccess = true; LogTypes = [audit, authenticator]"},
		{"birth: secure-v2", "PrivateAccess = absent; LogTypes = absent"},
		{"endpointPrivateAccess: false, enabledClusterLogTypes: []", "PrivateAccess = false; LogTypes = []"},
		{"publicAccessCidrs: [203.0.113.0/24], privateAccessCidrs: [10.1.0.0/16]", "PrivateAccess = true"},
		{"endpointPublicAccess: false", "PrivateAccess = true", "warn endpointPublicAccess: only nodes"},
		{hybrid, "PrivateAccess = absent"},
		{hybrid + ", endpointPublicAccess: false", "PrivateAccess = true"},
	})
}
