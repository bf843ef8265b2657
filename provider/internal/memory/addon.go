package memory

import "github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"

// AddonInstalled keeps whether a Cluster has ever installed one of its core add-ons.
func AddonInstalled(cluster, addon string, now bool) Hold[bool] {
	return ever(cluster+"-"+addon+"-installed", now)
}

// CoreDNSReady keeps whether the add-on was ever ready on the cluster at an endpoint.
func CoreDNSReady(cluster string, endpoint input.Value[string], now bool) Hold[bool] {
	hold := firstValue(cluster+"-coredns-ready", endpoint, input.Of("true").If(now))
	return parsed(hold, func(kept input.Value[string]) bool { return kept.V != "" })
}

// AddonConfigured keeps whether EKS has ever taken a configuration for an add-on.
func AddonConfigured(child string, now bool) Hold[bool] { return ever(child+"-configured", now) }

// AddonChoice is what the choice of an add-on's version depends on.
type AddonChoice struct {
	Name, Refresh input.Value[string]
	Kubernetes    input.Value[input.Version]
}

// HeldVersion is an add-on's version.
type HeldVersion struct {
	Version input.Value[string]
	// Earlier means, in a preview, that an earlier update chose it, and so at least tried to install the add-on.
	Earlier bool
}

// AddonVersion keeps the version that was the newest when it was chosen.
func AddonVersion(child string, choice AddonChoice, newest input.Value[string]) Hold[HeldVersion] {
	hold := firstValue(child+"-version", spaced(choice.Name, input.Text(choice.Kubernetes), choice.Refresh), newest)
	read := func(kept properties) HeldVersion { return HeldVersion{hold.read(kept), !kept.isNew} }
	return Hold[HeldVersion]{hold.name, hold.offer, read}
}

// AddonOwner keeps whether an add-on was missing when this stack first needed it.
func AddonOwner(child string, clusterName input.Value[string], missing bool) Hold[Ownership] {
	return owner(child+"-owner", clusterName, missing)
}
