package addon

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// clusterOptions are the Cluster's inputs for the add-ons that it installs.
var clusterOptions = map[string]string{
	CNI: "vpcCniOptions", KubeProxy: "kubeProxyAddonOptions",
	CoreDNS: "corednsAddonOptions", Agent: "podIdentityAgentOptions",
}

// keepOne is the fix for an add-on that is declared twice.
func (a spec) keepOne() string {
	options, isCore := clusterOptions[a.name.V]
	if !isCore {
		return "remove one"
	}
	return fmt.Sprintf("remove one. If the other is the Cluster's, configure it in %s, "+
		"or set %[1]s.enabled to false to keep yours", options)
}

// claimed is a core add-on that this deployment creates.
type claimed struct {
	spec
	cluster clusterinfo.Info
}

// refuseSecondCopy refuses an AWS resource, declared later in the program, for a core add-on that this deployment
// creates. EKS would refuse it only once the control plane is built, and without naming the first.
func refuseSecondCopy(s *component.Scope, cluster clusterinfo.Info, a spec) {
	if clusterOptions[a.name.V] == "" || cluster.Component == "" || s.Err() != nil {
		return
	}
	type key struct{}
	all := component.Shared(s.Run, key{}, func() *sync.Map {
		all := new(sync.Map)
		s.AddTransform(func(r *rpc.TransformRequest) error { return refuseClaimed(r, all) })
		return all
	})
	all.Store(&claimed{a, cluster}, nil)
}

func refuseClaimed(r *rpc.TransformRequest, all *sync.Map) error {
	parent := urn.URN(r.GetParent())
	// findRival speaks for our own components.
	isOurs := parent.IsValid() && (strings.HasPrefix(string(parent.Type()), "eks:") ||
		parent.Type() == clusterinfo.ResourceType)
	if r.GetType() != token && r.GetType() != "aws-native:eks:Addon" || isOurs {
		return nil
	}
	properties, err := plugin.UnmarshalProperties(r.GetProperties(), plugin.MarshalOptions{
		KeepUnknowns: true, KeepSecrets: true, KeepResources: true, KeepOutputValues: true,
	})
	if err != nil {
		return err
	}
	other := input.Read[struct {
		Name    input.Value[string] `pulumi:"addonName"`
		Cluster input.Value[string] `pulumi:"clusterName"`
	}](property.New(resource.FromResourcePropertyMap(properties)))
	for _, source := range r.GetOptions().GetDependsOn() {
		other.Cluster.Deps = append(other.Cluster.Deps, urn.URN(source))
	}
	for item := range all.Range {
		if first := item.(*claimed); input.Equal(first.name, other.Name) && first.isIn(other.Cluster) {
			return fmt.Errorf("the add-on %v is declared twice, as %s and as %s; %s",
				first.name, first.child, r.GetName(), first.keepOne())
		}
	}
	return nil
}

// isIn reports whether a resource that names a cluster depends on the add-on's, and on no other. The same name alone
// could be that of a cluster in another region.
func (c claimed) isIn(name input.Value[string]) bool {
	isOwn := func(source urn.URN) bool {
		return source == c.cluster.Component || source == c.cluster.EKSCluster.V.URN
	}
	isOther := func(source urn.URN) bool {
		return !isOwn(source) && (source.Type() == clusterinfo.Token || source.Type() == clusterinfo.ResourceType)
	}
	return slices.ContainsFunc(name.Deps, isOwn) && !slices.ContainsFunc(name.Deps, isOther) &&
		(name.Unknown || input.Equal(name, c.cluster.Name))
}
