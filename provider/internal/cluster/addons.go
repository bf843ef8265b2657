package cluster

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// coreAddons says which of the core add-ons the Cluster installs itself.
type coreAddons struct {
	cni, kubeProxy bool
	// selfManaged means that EKS installed its own copies when it created the cluster.
	selfManaged bool
}

func (c *builder) checkAddons() {
	c.CNI.V.Check(c.s.Collector)
	for _, options := range []input.Value[clusterinfo.AddonOptions]{c.KubeProxy, c.CoreDNS, c.PodIdentityAgent} {
		addon.CheckVersion(c.s.Collector, options.V.Version)
	}
	c.s.Exclusive(c.UseDefaultCNI.If(c.UseDefaultCNI.V), c.CNI.V.Enabled)
	if c.CNI.V.UsePodIdentity.V && input.IsFalse(c.PodIdentityAgent.V.Enabled) {
		c.s.Warn(c.CNI.V.UsePodIdentity, "no node becomes ready until something else installs the Pod Identity agent, which podIdentityAgentOptions turns off")
	}
}

// bootstrapAddons keeps EKS from installing its own copies when one is not wanted, since it installs all or none.
func (c *builder) bootstrapAddons() input.Value[bool] {
	unwanted := c.auto.enabled || c.Defaults.V != defaults.Classic.Name &&
		slices.ContainsFunc([]input.Value[bool]{c.CNI.V.Enabled, c.KubeProxy.V.Enabled, c.CoreDNS.V.Enabled}, input.IsFalse)
	return input.First(c.SelfManagedAddons, input.Of(false).If(unwanted))
}

func (c *builder) planAddons() {
	cni, auto := c.CNI.V, c.auto.enabled
	c.addons.selfManaged = input.First(c.state.SelfManagedAddons.If(c.state.SelfManagedAddons.Known()), c.bootstrapAddons()).Or(true).V
	wantCNI, wantProxy := !c.UseDefaultCNI.Or(auto).V, !auto
	if c.set.ManageCoreAddons {
		// The default CNI is missing if EKS's copies were turned off for another add-on's sake.
		lacksDefault := c.UseDefaultCNI.V && !c.addons.selfManaged && c.SelfManagedAddons.Absent()
		wantCNI = wantCNI || lacksDefault || c.CNI.Given && !c.UseDefaultCNI.V
		wantProxy = wantProxy || c.KubeProxy.Given
	}
	c.s.Parallel(
		func() { c.addons.cni = c.installs(addon.CNI, cni.Enabled, wantCNI) },
		func() { c.addons.kubeProxy = c.installs(addon.KubeProxy, c.KubeProxy.V.Enabled, wantProxy) },
	)
	for _, onCreate := range []input.Value[string]{cni.OnCreate, c.KubeProxy.V.OnCreate, c.CoreDNS.V.OnCreate} {
		if onCreate.V == "NONE" && c.addons.selfManaged && c.info.Name.Unknown {
			c.s.Warn(onCreate, "can fail against the copy that EKS installs with the cluster; use OVERWRITE")
		}
	}
	facts := cni.ForNodes()
	if !c.addons.cni {
		c.warnUnused(input.GivenIn(cni.CNIOptions))
		facts = clusterinfo.CNI{Missing: input.Of(!c.addons.selfManaged || slices.Contains(c.AddonsToRemove.V, addon.CNI))}
	}
	c.info.CNI = input.Of(facts)
	if !c.addons.kubeProxy {
		c.warnUnused([]input.Meta{c.KubeProxy.V.Version.Meta, c.KubeProxy.V.Configuration.Meta})
	}
}

// installs decides on one core add-on. Deleting one removes its software, so once installed
// it stays until its switch says otherwise, whatever else changes.
func (c *builder) installs(name string, enabled input.Value[bool], byDefault bool) bool {
	if !c.set.ManageCoreAddons {
		return input.MayBeTrue(enabled.Or(byDefault))
	}
	removed := slices.Contains(c.AddonsToRemove.V, name)
	wanted := input.MayBeTrue(enabled.Or(byDefault && !removed))
	ever := hold.Ever(c.s, c.s.Name+"-"+name+"-installed", wanted)
	if input.IsFalse(enabled) && c.addons.selfManaged && !ever && !removed {
		fix := "set this to true for one update"
		if name == addon.CoreDNS {
			// Without compute of its own the Cluster cannot take that one over.
			fix = "run `kubectl delete deployment coredns -n kube-system`"
		}
		c.s.Warn(enabled, "the copy that EKS installed with the cluster may still be there; to remove it, %s", fix)
	}
	return wanted || ever && enabled.Absent() && !removed
}

func (c *builder) warnUnused(options []input.Meta) {
	for _, option := range options {
		// pulumi-eks's SDKs fill in the conflict policies whether or not the program does.
		if option.Given && !strings.Contains(option.Path, "resolveConflicts") {
			c.s.RefuseIfStrict(option, "has no effect, since the Cluster does not install this add-on; remove it, or turn the add-on on")
		}
	}
}

// declareNodeAddons installs and returns what a node needs in order to become ready. These run on every node, so none waits for one.
func (c *builder) declareNodeAddons() []urn.URN {
	var cni, kubeProxy, agent, policy urn.URN
	c.s.Parallel(
		func() {
			if c.addons.cni {
				s := c.s.Nest(addon.CNIToken, c.s.Name+"-"+addon.CNI, output.Provider(c.kubernetes.Ref()))
				installed := addon.InstallCNI(s, c.info, c.CNI.V.CNIOptions, c.granted)
				s.Complete(installed)
				c.cni, cni = s.Self(), installed.Addon.V.URN
			}
		},
		func() {
			if c.addons.kubeProxy {
				kubeProxy = addon.InstallCore(c.s, c.info, addon.KubeProxy, c.KubeProxy.V)
			}
		},
		func() {
			if c.PodIdentityAgent.Given {
				agent = addon.EnsureAgent(c.s, c.info)
			}
		},
		func() {
			if c.addons.cni && (c.CNI.V.PodENI.V || c.info.CNI.V.Windows.V) && c.ServiceRole.Absent() && c.set.CompleteNetwork {
				policy = role.Attach(c.s, "", c.serviceRole, input.Of("AmazonEKSVPCResourceController")).URN()
			}
		},
	)
	return slices.DeleteFunc([]urn.URN{cni, kubeProxy, agent, policy, c.nodeAccess.URN()}, func(resource urn.URN) bool { return resource == "" })
}

// declareCoreDNS comes last, because EKS reports the add-on ready only once its pods run.
func (c *builder) declareCoreDNS(compute compute) {
	options := c.CoreDNS.V
	if compute.dnsOnFargate {
		given := options.Configuration
		options.Configuration = input.Derive(func() map[string]any { return addon.Overlay(map[string]any{"computeType": "Fargate"}, given.V) }, given)
	}
	canRun := compute.runsSystemPods || compute.dnsOnFargate || c.auto.enabled && c.CoreDNS.Given && !input.IsFalse(options.Enabled)
	var installs bool
	if c.set.ManageCoreAddons {
		installs = c.planCoreDNS(canRun)
	} else {
		installs = options.Enabled.V || !c.CoreDNS.V.Configuration.Absent() ||
			!input.IsFalse(options.Enabled) && (c.fargateOn() || c.auto.enabled || !c.SkipDefaultNodeGroup.V)
	}
	if installs {
		addon.InstallCore(c.s, c.info, addon.CoreDNS, options, compute.resources...)
		if canRun && c.set.ManageCoreAddons {
			c.coreDNSHasRun(true)
		}
	} else if c.info.CoreDNS.Absent() {
		c.warnUnused([]input.Meta{options.Version.Meta, c.CoreDNS.V.Configuration.Meta})
	}
}

// planCoreDNS reports whether the Cluster installs the add-on, and otherwise may leave it to the first node group.
func (c *builder) planCoreDNS(canRun bool) bool {
	enabled := c.CoreDNS.V.Enabled
	installs := c.installs(addon.CoreDNS, enabled.If(canRun || input.IsFalse(enabled)), canRun)
	if installs && (canRun || c.coreDNSHasRun(false)) {
		return true
	}
	asked := c.CoreDNS.Given && !input.IsFalse(enabled)
	missing := !c.addons.selfManaged && !c.auto.enabled && !input.IsFalse(enabled) && !slices.Contains(c.AddonsToRemove.V, addon.CoreDNS)
	c.info.CoreDNS = input.Of(c.CoreDNS.V).If(asked || missing || installs)
	if c.info.CoreDNS.Given && c.info.Name.Unknown {
		c.s.Note("the first node group of this stack that can run CoreDNS installs it; if the groups are in another stack, declare a coredns Addon there")
	}
	return false
}

// coreDNSHasRun reports whether the add-on was ever ready on this very cluster. Until it has been,
// a Cluster with no compute must not wait for it: the groups that could run it wait for the Cluster.
func (c *builder) coreDNSHasRun(now bool) bool {
	return hold.Keep(c.s, c.s.Name+"-coredns-ready", c.info.Endpoint, input.Of("true").If(now)).V != ""
}
