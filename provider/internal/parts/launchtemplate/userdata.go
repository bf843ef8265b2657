package launchtemplate

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// standIn has a real cluster's lengths, so that a first preview can check user data before the cluster exists.
var standIn = nodeos.Cluster{
	Name:        "cluster",
	Endpoint:    "https://" + strings.Repeat("0", 32) + ".gr7.us-west-2.eks.amazonaws.com",
	CA:          strings.Repeat("A", 1476),
	ServiceCIDR: "10.100.0.0/16",
}

// planUserData takes the user's whole document, or renders one.
func planUserData(
	o BootOptions, g Group, cluster clusterinfo.Info, system input.Value[nodeos.OS],
) (input.Value[string], input.Problems) {
	if g.Document.Known() {
		return g.Document, o.CheckDocument(g, system.V)
	}
	if g.Document.Unknown {
		return g.Document, nil
	}
	boot := planBoot(o, g, cluster, system.V)
	var text string
	var problems input.Problems
	if system.Known() {
		text, problems = nodeos.Render(system.V, boot.V)
	}
	userData := input.Derive(func() string { return text }, system, boot)
	return input.NonZero(userData), o.locate(problems, input.Path("userData"), g)
}

// CheckDocument reports what would keep nodes with the group's whole document from joining.
func (o BootOptions) CheckDocument(g Group, system nodeos.OS) input.Problems {
	return o.locate(nodeos.CheckDocument(system, g.Document.V, g.Merged), g.Document.Meta, g)
}

// planBoot holds whatever is known even while it is unknown as a whole, so that this much can be checked.
func planBoot(o BootOptions, g Group, cluster clusterinfo.Info, system nodeos.OS) input.Value[nodeos.Boot] {
	set := cluster.Defaults()
	boot, sources := o.boot(), []input.Source{o.whole()}
	boot.GroupName, boot.Managed, boot.Merged, boot.OwnImage = g.Name, g.Managed, g.Merged, g.ownImage
	// Where EKS applies the taints, they are only compared with kubelet's flags.
	boot.Taints = g.Taints.V
	// pulumi-eks puts the user's text into user data unquoted.
	boot.Classic = classic.Is(set) && !g.Merged

	reach := input.Derive(func() nodeos.Cluster {
		return nodeos.Cluster{
			Name: cluster.Name.V, Endpoint: cluster.Endpoint.V, CA: cluster.CA.V, ServiceCIDR: cluster.ServiceCIDR.V,
		}
	}, cluster.Name, cluster.Endpoint, cluster.CA, cluster.ServiceCIDR)
	boot.Cluster = reach.IfKnown().Or(standIn).V
	if !g.Merged || boot.Proxy != nil {
		sources = append(sources, reach)
	}

	if !g.Merged {
		// Once a node's addresses come in prefixes, they no longer bound its pods.
		prefixes := cluster.CNI.V.PrefixDelegation.If(set.PrefixModePods > 0 && !system.Traits().WindowsKernel)
		limit := g.podLimit.If(set.CustomNetworkPods || !cluster.CNI.V.PodZones.Absent())
		boot.MaxPods = limit.V
		if prefixes.V || cluster.IPv6() {
			boot.MaxPods = set.PrefixModePods
		}
		boot.Labels = g.Labels.V
		sources = append(sources, g.Labels, g.Taints, prefixes, limit)
	}
	return input.Value[nodeos.Boot]{V: boot, Meta: input.Join(sources...)}
}

func (o BootOptions) whole() input.Meta {
	return input.Join(o.KubeletExtraArgs, o.BootstrapExtraArgs, o.PreBootstrapUserData, o.NodeUserData,
		o.BottlerocketSettings, o.NodeadmExtraOptions, o.NodeProxy, o.LocalStorage)
}

// boot takes the options that are known.
func (o BootOptions) boot() nodeos.Boot {
	boot := nodeos.Boot{
		KubeletArgs:   o.KubeletExtraArgs.V,
		BootstrapArgs: o.BootstrapExtraArgs.V,
		PreBootstrap:  o.PreBootstrapUserData.V,
		PostBootstrap: o.NodeUserData.V,
		LocalStorage:  o.LocalStorage.V,
		Settings:      o.BottlerocketSettings.IfKnown().V,
	}
	for _, part := range o.NodeadmExtraOptions.IfKnown().V {
		given := nodeos.Part{ContentType: part.ContentType.V, Content: part.Content.V}
		boot.NodeadmParts = append(boot.NodeadmParts, given)
	}
	if o.NodeProxy.Known() {
		boot.Proxy = &nodeos.Proxy{URL: o.NodeProxy.V.URL.V, NoProxy: o.NodeProxy.V.NoProxy.V}
	}
	return boot
}

// quotedText is how a renderer cites a key of the user's.
var quotedText = regexp.MustCompile(`"(\\.|[^"\\])*"`)

// locate moves a renderer's problems to the paths that the program wrote, and masks what they quote of a secret.
func (o BootOptions) locate(rendered input.Problems, fallback input.Meta, g Group) (problems input.Problems) {
	// The default group's inputs sit under nodeGroupOptions.
	prefix := strings.TrimSuffix(o.KubeletExtraArgs.Path, "kubeletExtraArgs")
	quoted := input.Join(fallback, o.KubeletExtraArgs, o.BottlerocketSettings, o.NodeadmExtraOptions,
		g.Labels, g.Taints)
	for _, problem := range rendered {
		if quoted.Secret {
			problem.Reason = quotedText.ReplaceAllString(problem.Reason, "[secret]")
		}
		switch problem.Path {
		case "":
			problem.Path = fallback.Path
		case "nodeUserData":
			problem.Path = o.NodeUserData.Path
		default:
			problem.Path = prefix + problem.Path
		}
		problems = append(problems, problem)
	}
	return problems
}

// CheckBesideDocument refuses the inputs that a whole document leaves no place for.
func (o BootOptions) CheckBesideDocument(document input.Value[string], others ...input.Meta) (problems input.Problems) {
	o.KubeletExtraArgs, o.BootstrapExtraArgs = input.NonZero(o.KubeletExtraArgs), input.NonZero(o.BootstrapExtraArgs)
	o.NodeUserData, o.PreBootstrapUserData = input.NonZero(o.NodeUserData), input.NonZero(o.PreBootstrapUserData)
	o.LocalStorage = input.NonZero(o.LocalStorage)
	for _, other := range append(input.GivenIn(o), others...) {
		if document.Given && other.Given {
			problems.RefuseUnlessRunning(other, "has no effect beside %s, which is the whole user data; "+
				"put it there, or remove one of them", document.Path)
		}
	}
	return problems
}

// BootstrapsItself reports whether one of the user's scripts calls bootstrap.sh.
func (o BootOptions) BootstrapsItself() bool {
	scripts := o.NodeUserData.V
	for _, part := range o.NodeadmExtraOptions.V {
		scripts += "\n" + part.Content.V
	}
	return nodeos.CallsBootstrap(scripts)
}
