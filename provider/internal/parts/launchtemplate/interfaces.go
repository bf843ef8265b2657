package launchtemplate

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

type networkInterface struct {
	publicAddress input.Value[bool]
	// efa is the interface's type, or empty for an ordinary one, which leaves card and device to EC2.
	efa          string
	card, device int
}

// GivenSecurityGroups are those that the user adds, given either way.
func (o Options) GivenSecurityGroups() input.Value[[]string] {
	return input.Concat(input.IDsOf(o.ExtraSecurityGroups), o.ExtraSecurityGroupIDs)
}

// planInterfaces gives a node one network interface, or with EFA one for each network card.
// A managed group needs none unless an option lives there.
func planInterfaces(o Options, managed bool, hardware nodeimage.Hardware) input.Value[[]networkInterface] {
	if !input.MayBeTrue(o.EFA) {
		only := networkInterface{publicAddress: o.PublicIPAddress}
		return input.Of([]networkInterface{only}).If(!managed || !o.PublicIPAddress.Absent())
	}
	if len(hardware.Described) == 0 {
		return input.Unknown[[]networkInterface](hardware.Types)
	}
	interfaces := []networkInterface{{publicAddress: o.PublicIPAddress, efa: "efa"}}
	for card := 1; card < hardware.Described[0].V.MaximumNetworkCards; card++ {
		interfaces = append(interfaces, networkInterface{efa: "efa-only", card: card, device: 1})
	}
	return input.Of(interfaces)
}
