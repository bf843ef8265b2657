package controlplane

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// The free addresses that EKS asks of a subnet of a new cluster, and of one that it upgrades.
// https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html
// https://docs.aws.amazon.com/eks/latest/userguide/update-cluster.html
const addressesToCreate, addressesToUpgrade = 6, 5

// reportLaunch checks what EKS needs in order to start API servers, which it does for a new cluster and at a change of
// version. A running cluster may have outlived its version or filled its subnets, and that stops no other edit.
func reportLaunch(s *component.Scope, spec Spec) {
	if s.IsAdopting() {
		return
	}
	name := spec.Last.name()
	// A made-up name does not tell yet whether the cluster will be replaced.
	isNew := spec.Prior.name.Absent() || spec.Name.Known() && spec.isReplaced(name)
	if isNew {
		s.Report(spec.checkOffered(findOffered(s, spec.Version)))
		s.Report(spec.checkRoomToCreate(network.FindSubnets(s, spec.Network.HostIDs)))
		return
	}
	running := findBefore(s, spec.Args, name.If(spec.Version.Known()))
	if input.Differ(spec.Version, running.Version) && state.IsUpdating(s) {
		s.Report(spec.checkOffered(findOffered(s, spec.Version)))
		s.Report(spec.checkRoomToUpgrade(network.FindSubnets(s, spec.Network.HostIDs)))
	}
}

func findOffered(s *component.Scope, version input.Value[input.Version]) input.Value[[]input.Version] {
	if !version.Known() {
		return input.Value[[]input.Version]{}
	}
	return lookup.ForCheck(s, version, lookup.ClusterVersions)
}

func (a Args) checkOffered(offered input.Value[[]input.Version]) (problems input.Problems) {
	if len(offered.V) == 0 || slices.Contains(offered.V, a.Version.V) {
		return nil
	}
	byMinor := func(a, b input.Version) int { return cmp.Compare(a.Minor(), b.Minor()) }
	problems.Refuse(a.Version, "EKS does not offer Kubernetes %v in this region; use one from %s to %s",
		a.Version, slices.MinFunc(offered.V, byMinor), slices.MaxFunc(offered.V, byMinor))
	return problems
}

func (a NetworkArgs) checkRoomToCreate(hosts network.Subnets) (problems input.Problems) {
	for _, subnet := range hosts.V {
		if free := subnet.V.AvailableIpAddressCount; free < addressesToCreate {
			problems.Refuse(a.hostedBy(), "%v has %d free addresses, and EKS needs %d in each subnet of a new "+
				"control plane; free some, or list others in controlPlaneSubnetIds",
				network.ID(subnet), free, addressesToCreate)
		}
	}
	return problems
}

// checkRoomToUpgrade refuses only what is certain. EKS puts its new interfaces in two zones, and does not say which.
func (a Args) checkRoomToUpgrade(hosts network.Subnets) (problems input.Problems) {
	isFull := func(subnet network.Subnet) bool { return subnet.V.AvailableIpAddressCount < addressesToUpgrade }
	roomy, severity := hosts, input.Warning
	if roomy.V = slices.DeleteFunc(slices.Clone(hosts.V), isFull); hosts.Known() && len(network.Zones(roomy)) < 2 {
		severity = input.Refusal
	}
	for _, subnet := range hosts.V {
		if isFull(subnet) {
			problems.Raise(severity, a.Version, "the control plane's subnet %v has %d free addresses, and EKS needs "+
				"up to %d there to change its version; free some, or first list other subnets of the same zones "+
				"in controlPlaneSubnetIds", network.ID(subnet), subnet.V.AvailableIpAddressCount, addressesToUpgrade)
		}
	}
	return problems
}
