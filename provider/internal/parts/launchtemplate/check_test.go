package launchtemplate

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheck(t *testing.T) {
	const specification = "launchTemplateTagSpecifications[0]"
	inputtest.Checks(t, func(w world) input.Problems { return w.Check(w.CapacityType) }, inputtest.Rows{
		{"keyName: k, nodePublicKey: ''"},
		{"keyName: k, nodePublicKey: ssh-rsa", "refuse keyName: combined with nodePublicKey"},
		{"metadataOptions: {httpPutResponseHopLimit: 65}", "refuse metadataOptions.httpPutResponseHopLimit: 1 to 64"},
		{"metadataOptions: {httpEndpoint: disabled}", "mistake metadataOptions.httpEndpoint: cannot join"},
		{"capacityType: CAPACITY_BLOCK, capacityReservation: UNKNOWN"},
		{"capacityType: CAPACITY_BLOCK", "mistake capacityType: set capacityReservation.id"},
		{"capacityType: SPOT, capacityReservation: {id: cr-1}", "refuse capacityReservation: spot instances"},
		{"capacityReservation: {id: cr-1, preference: open}", "refuse capacityReservation.preference: combined"},
		{
			"launchTemplateTagSpecifications: [{}]",
			"mistake " + specification + ".tags: at least one",
			"refuse " + specification + ".resourceType: is required",
		},
	})
}

func TestCheckBesideDocument(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return w.CheckBesideDocument(w.UserData, w.Labels.Meta)
	}, inputtest.Rows{
		{"kubeletExtraArgs: --v=2"},
		{"userData: all, kubeletExtraArgs: ''"},
		{"userData: all, kubeletExtraArgs: --v=2", "mistake kubeletExtraArgs: no effect beside userData"},
		{"userData: all, labels: {a: x}", "mistake labels: no effect beside userData"},
	})
}
