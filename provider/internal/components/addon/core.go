package addon

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// The stages of state.CoreDNSTakeover.
const (
	TakingOver = "begun"
	TakenOver  = "done"
)

// FindFailedCoreDNS reports whether the Cluster's add-on has never worked, and gives its ARN if EKS can be asked.
func FindFailedCoreDNS(s *component.Scope) (failed bool, arn input.Value[string]) {
	last := input.Read[attempt](property.New(s.SavedChild(token, s.Name+"-"+CoreDNS)))
	health := findHealth(s, last)
	// One that worked and has since degraded is left alone. A refresh gives even a failed one its ARN.
	if last.ARN.Given && health.V.Status != "CREATE_FAILED" {
		return false, arn
	}
	return planRemake(last, health)
}

// ResolveCoreDNSTrigger counts a failed creation, if there is one, in the trigger that the Cluster would give CoreDNS.
func ResolveCoreDNSTrigger(s *component.Scope, failedARN input.Value[string]) input.Value[string] {
	return input.Of(trigger + verify.Failures(s, s.Name+"-"+CoreDNS, failedARN))
}

// BuildCore installs kube-proxy or CoreDNS under a Cluster.
func BuildCore(
	s *component.Scope, cluster clusterinfo.Info, name string, options clusterinfo.AddonOptions, after ...urn.URN,
) urn.URN {
	a := planCore(cluster, s.Name+"-"+name, name, settingsOf(options))
	a.after = after
	return build(s, cluster, resolve(s, cluster, a)).Addon.V.URN
}

// ResolveCore makes the choices about one of a Cluster's own add-ons, and gives the version to install.
func ResolveCore(s *component.Scope, cluster clusterinfo.Info, name string, pinned input.Value[string]) state.Text {
	return resolve(s, cluster, planCore(cluster, s.Name+"-"+name, name, Settings{Version: pinned})).chosen
}

// planCore applies the defaults of a Cluster's own add-ons, which take over the copies that EKS installs.
func planCore(cluster clusterinfo.Info, child, name string, settings Settings) spec {
	set := cluster.Defaults()
	settings.OnCreate = settings.OnCreate.Or("OVERWRITE")
	settings.OnUpdate = settings.OnUpdate.Or("OVERWRITE")
	a := spec{
		Settings: settings,
		child:    child,
		name:     input.Of(name),
		refresh:  cluster.AddonRefresh,
		preserve: input.Of(!set.TrackCoreAddons),
		tags:     cluster.Tags,
	}
	if !set.ResetDropped {
		return a
	}
	return a.withEmptyConfiguration()
}

func settingsOf(options clusterinfo.AddonOptions) Settings {
	return Settings{AddonSettings: options.AddonSettings, Version: options.Version}
}

// EnsureCoreDNS has the first group that can run CoreDNS register it where the Cluster would have.
// A Cluster with no compute cannot: the add-on waits for nodes, and the groups wait for the Cluster.
func EnsureCoreDNS(s *component.Scope, cluster clusterinfo.Info, nodes ordering.Nodes) {
	a, due := planLateCoreDNS(cluster, nodes)
	if !due {
		return
	}
	type key string
	component.Once(s, key(cluster.SharedKey()), func() Outputs {
		parent := pulumi.Parent(output.Resource(cluster.Component))
		provider := pulumi.Composite(output.Provider(cluster.AWSProvider), awsversion.On(cluster.AWSVersion))
		a.placed = pulumi.Composite(parent, provider, component.Removable())
		if cluster.CoreDNSTrigger.Known() {
			a.placed = pulumi.Composite(a.placed, pulumi.ReplacementTrigger(pulumi.String(cluster.CoreDNSTrigger.V)))
		}
		return build(s, cluster, a)
	})
}

func planLateCoreDNS(cluster clusterinfo.Info, nodes ordering.Nodes) (a spec, due bool) {
	options := cluster.CoreDNS
	_, tolerant := options.V.Configuration.V["tolerations"]
	canRun := nodes.RunSystemPods() || tolerant && nodes.Group != ""
	if !options.Given || !canRun {
		return spec{}, false
	}
	a = planCore(cluster, cluster.Component.Name()+"-"+CoreDNS, CoreDNS, settingsOf(options.V))
	// Removing a node group must never take the cluster's DNS with it. The add-on does not depend on the group,
	// which is done by now: which group is first varies, and a saved plan must hold.
	a.preserve, a.chosen = input.Of(true), cluster.CoreDNSVersion
	a.remake = cluster.CoreDNSFailed.V
	return a, true
}

// LookAhead starts the lookups of the add-ons that a Cluster had after its last update.
func LookAhead(s *component.Scope, last clusterinfo.Info) {
	had := func(name string) bool { return !verify.IsUnproven(s, last.Name.V+":"+name) && last.Name.Known() }
	for name, installed := range map[string]bool{
		CNI:       had(CNI),
		KubeProxy: had(KubeProxy),
		CoreDNS:   had(CoreDNS) || last.CoreDNS.Given,
		Agent:     last.PodIdentityAgent.Given || last.CNI.V.HasOwnRole.V,
	} {
		lookAhead(s, last, input.Of(name).If(installed))
	}
	if state.CoreDNSTakeover.Last(s).V == TakingOver {
		lookup.Ahead(s, func(s *component.Scope) { lookup.Addon(s, last.Name, CoreDNS) })
	}
}

// LookAheadForAgent starts the lookups of EnsureAgent.
func LookAheadForAgent(s *component.Scope, cluster clusterinfo.Info) {
	_, needed := planAgent(cluster)
	lookAhead(s, cluster, input.Of(Agent).If(needed))
}

func lookAhead(s *component.Scope, cluster clusterinfo.Info, name input.Value[string]) {
	if !name.Known() {
		return
	}
	lookup.Ahead(s, func(s *component.Scope) { lookup.NewestAddonVersion(s, name, cluster.Version) })
	// Of these two, what is installed matters as well.
	if name.V == CNI || name.V == Agent {
		lookup.Ahead(s, func(s *component.Scope) { lookup.Addon(s, cluster.Name, name.V) })
	}
}
