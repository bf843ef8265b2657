package upgrade

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

const kubeProxy = "kube-proxy"

// corePins are the Cluster's inputs that pin the add-ons that it looks after.
var corePins = map[string]string{
	"vpc-cni":                "vpcCniOptions.addonVersion",
	kubeProxy:                "kubeProxyAddonOptions.version",
	"coredns":                "corednsAddonOptions.version",
	"eks-pod-identity-agent": "podIdentityAgentOptions.version",
}

// addon is one that the cluster may have.
type addon struct {
	Name      string              `pulumi:"addon"`
	Installed input.Value[string] `pulumi:"installed"`
	// Newest is for the version that the cluster goes back to.
	Newest input.Value[string] `pulumi:"newest"`
	// Resource is empty unless this stack has the add-on.
	Resource urn.URN `pulumi:"resource"`
}

func (m Move) reportAddons(s *component.Scope) {
	listed, err := findAddonNames(s, m.Cluster)
	if err != nil {
		s.Report(input.Warning.At(m.To, "only the core add-ons were checked for the rollback, "+
			"since the others could not be listed (%v)", err))
	}
	names := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(listed, maps.Keys(corePins)))))
	for _, found := range component.Each(s, names, func(name string) addon { return m.findAddon(s, name) }) {
		s.Report(m.checkAddon(s.Name, found))
	}
}

func findAddonNames(s *component.Scope, cluster input.Value[string]) ([]string, error) {
	reader, err := lookup.Reader(s)
	if err != nil {
		return nil, err
	}
	return reader.AddonNames(s.Ctx.Context(), cluster.V)
}

func (m Move) findAddon(s *component.Scope, name string) addon {
	found := addon{Name: name}
	found.Installed = lookup.Anew(s, func(s *component.Scope) input.Value[string] {
		described := lookup.Addon(s, m.Cluster, name)
		return input.Of(described.V.AddonVersion).If(described.Known())
	})
	if found.Installed.Absent() {
		return found
	}
	// A lookup that has failed is unknown, so that it is not taken for an add-on with no version.
	found.Newest = lookup.NewestAddonVersion(s, input.Of(name), m.To)
	for _, saved := range s.SavedWith("aws:eks/addon:Addon", "addonName", name) {
		if input.Read[string](saved.Outputs.Get("clusterName")) == m.Cluster.V {
			found.Resource = saved.URN
		}
	}
	return found
}

// checkAddon takes the name of the Cluster.
func (m Move) checkAddon(owner string, a addon) input.Problems {
	switch {
	case a.Installed.Absent():
	case a.Newest.Absent():
		return m.refuseRollback("it has the add-on %s, of which EKS has no version for that; remove the add-on", a.Name)
	case a.isTooNew(m.To.V):
		return m.refuseRollback("the add-on %s is at %v; set %s to %v", a.Name, a.Installed, a.pin(owner), a.Newest)
	}
	return nil
}

func (a addon) isTooNew(kubernetes input.Version) bool {
	installed, err := semver.ParseTolerant(a.Installed.V)
	if err != nil {
		return false
	}
	// Only kube-proxy is numbered as Kubernetes is.
	if a.Name == kubeProxy && int(installed.Minor) > kubernetes.Minor() {
		return true
	}
	newest, err := semver.ParseTolerant(a.Newest.V)
	return err == nil && installed.GT(newest)
}

// pin names the input that sets the add-on's version.
func (a addon) pin(owner string) string {
	if !a.Resource.IsValid() {
		return "its addonVersion, in the stack or the tool that has it,"
	}
	types := strings.Split(string(a.Resource.QualifiedType()), urn.TypeDelimiter)
	names := []string{owner + "-" + a.Name, owner + clusterinfo.ResourceSuffix + "-" + a.Name}
	// An Addon is put under its Cluster too, and may have any name.
	isClusters := slices.Contains(types, clusterinfo.Token) && !slices.Contains(types, "eks:index:Addon")
	if pin, isCore := corePins[a.Name]; isCore && isClusters && slices.Contains(names, a.Resource.Name()) {
		return pin
	}
	return fmt.Sprintf("the addonVersion of %q", a.Resource.Name())
}
