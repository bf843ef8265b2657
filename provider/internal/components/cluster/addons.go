package cluster

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func (args Args) checkAddons() input.Problems {
	cni := args.CNI.V
	problems := cni.Check()
	for _, options := range []clusterinfo.AddonOptions{args.KubeProxy.V, args.CoreDNS.V, args.PodIdentityAgent.V} {
		problems.Add(addon.CheckVersion(options.Version))
	}
	problems.Exclusive(input.IfTrue(args.UseDefaultCNI), cni.Enabled)
	if cni.UsePodIdentity.V && input.IsFalse(args.PodIdentityAgent.V.Enabled) {
		problems.Warn(cni.UsePodIdentity, "no node becomes ready until something else installs "+
			"the Pod Identity agent, which podIdentityAgentOptions turns off")
	}
	return problems
}

// choice is what the program says of one core add-on.
type choice struct {
	name      string
	enabled   input.Value[bool]
	byDefault bool
	// removed means that defaultAddonsToRemove lists it.
	removed bool
}

func (args Args) choiceOf(name string, enabled input.Value[bool], byDefault bool) choice {
	return choice{name, enabled, byDefault, slices.Contains(args.AddonsToRemove.V, name)}
}

func (c choice) wanted() bool { return input.MayBeTrue(c.enabled.Or(c.byDefault && !c.removed)) }

// resolveInstall reports whether the Cluster installs one core add-on.
func resolveInstall(s *component.Scope, plane controlplane.ControlPlane, c choice) bool {
	if !plane.Defaults.TrackCoreAddons {
		return input.MayBeTrue(c.enabled.Or(c.byDefault))
	}
	// An update that failed may have installed it after its last save.
	isSaved := state.AfterFailure(s) && addon.IsSaved(s, c.name)
	ever := state.Ever(s, state.Installed.Of(s.Name+"-"+c.name), c.wanted() || isSaved)
	installs, problems := planInstall(c, ever, plane.HasSelfManagedAddons)
	s.Report(problems)
	return installs
}

// planInstall keeps an add-on that was ever installed until its own switch says otherwise,
// since deleting one removes its software.
func planInstall(c choice, ever, hasSelfManagedCopy bool) (installs bool, problems input.Problems) {
	if input.IsFalse(c.enabled) && hasSelfManagedCopy && !ever && !c.removed {
		fix := "set this to true for one update"
		if c.name == addon.CoreDNS {
			// Without compute of its own the Cluster cannot take that one over.
			fix = "run `kubectl delete deployment coredns -n kube-system`, unless you keep it or have an add-on for it"
		}
		problems.Warn(c.enabled, "the copy that EKS installed with the cluster may still be there; "+
			"to remove it, %s", fix)
	}
	return c.wanted() || ever && c.enabled.Absent() && !c.removed, problems
}

// nodeAddons says which the Cluster installs of the add-ons that a node needs in order to become ready.
type nodeAddons struct {
	cni, kubeProxy bool
	forNodes       clusterinfo.CNI
	podSubnets     network.Subnets
	// keepsRole means that the CNI keeps its own role for this update, though the program has turned that off.
	keepsRole bool
	// takeover is of CoreDNS, which comes after the nodes, but must be chosen as early as these.
	takeover takeover
}

func resolveNodeAddons(s *component.Scope, args Args, plane controlplane.ControlPlane) nodeAddons {
	cniChoice, proxyChoice := planChoices(args, plane)
	installs := component.Each(s, []choice{cniChoice, proxyChoice}, func(c choice) bool {
		return resolveInstall(s, plane, c)
	})
	addons, problems := planNodeAddons(args, plane, installs[0], installs[1])
	s.Report(problems)
	addons.podSubnets = findPodSubnets(s, args)
	addons.forNodes = withPodSubnets(addons.forNodes, addons.podSubnets)
	addons.takeover = resolveTakeover(s, args, plane)
	return addons
}

func planChoices(args Args, plane controlplane.ControlPlane) (cni, kubeProxy choice) {
	wantCNI, wantProxy := !args.UseDefaultCNI.Or(args.InAutoMode()).V, !args.InAutoMode()
	if plane.IsImported {
		// The Cluster would overwrite the settings of those that run.
		wantCNI, wantProxy = input.IsFalse(args.UseDefaultCNI), false
	}
	if plane.Defaults.TrackCoreAddons {
		// The default CNI is missing if EKS's copies were turned off for another add-on's sake.
		lacksDefault := args.UseDefaultCNI.V && !plane.HasSelfManagedAddons && args.SelfManagedAddons.Absent()
		wantCNI = wantCNI || lacksDefault || args.CNI.Given && !args.UseDefaultCNI.V
		wantProxy = wantProxy || args.KubeProxy.Given
	}
	cni = args.choiceOf(addon.CNI, args.CNI.V.Enabled, wantCNI)
	return cni, args.choiceOf(addon.KubeProxy, args.KubeProxy.V.Enabled, wantProxy)
}

func planNodeAddons(
	args Args, plane controlplane.ControlPlane, cni, kubeProxy bool,
) (addons nodeAddons, problems input.Problems) {
	addons = nodeAddons{cni: cni, kubeProxy: kubeProxy, forNodes: args.CNI.V.ForNodes(plane.Defaults)}
	problems = args.checkUnusedOptions(cni, kubeProxy)
	if !cni {
		missing := !plane.HasSelfManagedAddons || slices.Contains(args.AddonsToRemove.V, addon.CNI)
		addons.forNodes = clusterinfo.CNI{Missing: input.Of(missing)}
	}
	hasNoRole := !input.MayBeTrue(args.CNI.V.UsePodIdentity) && args.CNI.V.RoleARN.Absent()
	if addons.keepsRole = cni && hasNoRole && plane.Last.Facts.CNI.V.HasOwnRole.V; addons.keepsRole {
		problems.Warn(args.CNI.V.UsePodIdentity, "is turned off in two updates, since node groups follow their "+
			"cluster: this one gives their roles the CNI's policy, and the next takes the CNI's own role away")
	}
	policies := []input.Value[string]{args.CNI.V.OnCreate, args.KubeProxy.V.OnCreate, args.CoreDNS.V.OnCreate}
	for _, onCreate := range policies {
		if onCreate.V == "NONE" && plane.HasSelfManagedAddons && plane.Name.Unknown {
			problems.Warn(onCreate, "can fail against the copy that EKS installs with the cluster; use OVERWRITE")
		}
	}
	return addons, problems
}

// checkUnusedOptions takes whether the Cluster installs each of the two.
func (args Args) checkUnusedOptions(cni, kubeProxy bool) (problems input.Problems) {
	if !cni {
		problems.Add(checkUnused(input.GivenIn(args.CNI.V.CNIOptions)...), checkUnused(args.PodSubnetIDs.Meta))
	}
	if !kubeProxy {
		problems.Add(checkUnused(args.KubeProxy.V.Version.Meta, args.KubeProxy.V.Configuration.Meta))
	}
	return problems
}

// checkUnused is for the options of an add-on that the Cluster does not install.
func checkUnused(options ...input.Meta) (problems input.Problems) {
	for _, option := range options {
		// pulumi-eks's SDKs fill in the conflict policies whether or not the program does.
		if option.Given && !strings.Contains(option.Path, "resolveConflicts") {
			problems.RefuseUnlessRunning(option, "has no effect, since the Cluster does not install this add-on; "+
				"remove it, or turn the add-on on")
		}
	}
	return problems
}
