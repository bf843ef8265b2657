package nodegroup

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
)

// prefixModePods is the limit that AWS recommends once a node's addresses come in prefixes and no longer bound it.
const prefixModePods = 110

// standIn has a real cluster's lengths, so that a first preview can check user data before the cluster exists.
var standIn = nodeos.Cluster{
	Name: "cluster", Endpoint: "https://" + strings.Repeat("0", 32) + ".gr7.us-west-2.eks.amazonaws.com",
	CA: strings.Repeat("A", 1476), ServiceCIDR: "10.100.0.0/16",
}

// planUserData takes the user's whole document, or renders one.
func (g *group) planUserData(whole input.Value[string]) {
	if whole.Absent() {
		g.userData = g.render()
		return
	}
	g.userData = whole
	if whole.Known() {
		g.report(whole.Meta, nodeos.CheckDocument(g.image.os.V, whole.V, g.merged))
	}
}

// checkWholeDocument refuses the inputs that a whole document leaves no place for.
func (o BootOptions) checkWholeDocument(problems *input.Collector, whole input.Value[string], others ...input.Meta) {
	o.KubeletExtraArgs, o.BootstrapExtraArgs = input.NonZero(o.KubeletExtraArgs), input.NonZero(o.BootstrapExtraArgs)
	o.NodeUserData, o.PreBootstrapUserData = input.NonZero(o.NodeUserData), input.NonZero(o.PreBootstrapUserData)
	for _, other := range append(input.GivenIn(o), others...) {
		if whole.Given && other.Given {
			problems.RefuseIfStrict(other, "has no effect beside %s, which is the whole user data; put it there, or remove one of them", whole.Path)
		}
	}
}

// bootstrapsItself reports whether one of the user's scripts calls bootstrap.sh.
func (o BootOptions) bootstrapsItself() bool {
	scripts := o.NodeUserData.V
	for _, part := range o.NodeadmExtraOptions.V {
		scripts += "\n" + part.Content.V
	}
	return nodeos.CallsBootstrap(scripts)
}

func (g *group) render() input.Value[string] {
	boot := nodeos.Boot{
		Cluster: nodeos.Cluster{Name: g.cluster.Name.V, Endpoint: g.cluster.Endpoint.V, CA: g.cluster.CA.V, ServiceCIDR: g.cluster.ServiceCIDR.V},
		Managed: g.managed, Merged: g.merged, Classic: !g.set.QuoteUserData && !g.merged, GroupName: g.s.Name,
	}
	// Each input is used only if it is known, so that the others can still be checked.
	sources := []input.Source{g.image.os, g.KubeletExtraArgs, g.BootstrapExtraArgs, g.PreBootstrapUserData, g.NodeUserData,
		g.BottlerocketSettings, g.NodeadmExtraOptions, g.NodeProxy}
	boot.KubeletArgs, boot.BootstrapArgs = g.KubeletExtraArgs.V, g.BootstrapExtraArgs.V
	boot.PreBootstrap, boot.PostBootstrap = g.PreBootstrapUserData.V, g.NodeUserData.V
	if g.BottlerocketSettings.Known() {
		boot.Settings = g.BottlerocketSettings.V
	}
	if g.NodeadmExtraOptions.Known() {
		for _, part := range g.NodeadmExtraOptions.V {
			boot.NodeadmParts = append(boot.NodeadmParts, nodeos.Part{ContentType: part.ContentType.V, Content: part.Content.V})
		}
	}
	if g.NodeProxy.Known() {
		boot.Proxy = &nodeos.Proxy{URL: g.NodeProxy.V.URL.V, NoProxy: g.NodeProxy.V.NoProxy.V}
	}
	reach := input.Derive(func() bool { return true }, g.cluster.Name, g.cluster.Endpoint, g.cluster.CA, g.cluster.ServiceCIDR)
	if reach.Unknown {
		boot.Cluster = standIn
	}
	if !g.merged || boot.Proxy != nil {
		sources = append(sources, reach)
	}
	if !g.merged {
		prefixes := g.cluster.CNI.V.PrefixDelegation.If(g.set.QuoteUserData && g.image.os.V != nodeos.Windows)
		if prefixes.V || g.set.QuoteUserData && g.cluster.IPv6() {
			boot.MaxPods = prefixModePods
		}
		boot.Labels, boot.Taints = g.Labels.V, g.taints.V
		sources = append(sources, g.Labels, g.taints, prefixes)
	}
	var text string
	if g.image.os.Known() {
		var problems []nodeos.Problem
		text, problems = nodeos.Render(g.image.os.V, boot)
		g.report(input.Path("userData"), problems)
	}
	return input.NonZero(input.Derive(func() string { return text }, sources...))
}

// quotedText is how a renderer cites a key of the user's.
var quotedText = regexp.MustCompile(`"(\\.|[^"\\])*"`)

// report files a renderer's problems under the paths of the inputs that they name.
func (g *group) report(fallback input.Meta, problems []nodeos.Problem) {
	// The default group's inputs sit under nodeGroupOptions.
	prefix := strings.TrimSuffix(g.KubeletExtraArgs.Path, "kubeletExtraArgs")
	secret := input.Of(true, fallback, g.KubeletExtraArgs, g.BottlerocketSettings, g.NodeadmExtraOptions, g.Labels, g.taints).Secret
	for _, problem := range problems {
		if secret {
			problem.Reason = quotedText.ReplaceAllString(problem.Reason, "[secret]")
		}
		at := input.Path(prefix + problem.Input)
		switch problem.Input {
		case "":
			at = fallback
		case "nodeUserData":
			at = g.NodeUserData.Meta
		}
		switch problem.Severity {
		case nodeos.Fatal:
			g.s.Refuse(at, "%s", problem.Reason)
		case nodeos.Doubt:
			g.s.RefuseIfStrict(at, "%s", problem.Reason)
		case nodeos.Warning:
			g.s.Warn(at, "%s", problem.Reason)
		}
	}
}
