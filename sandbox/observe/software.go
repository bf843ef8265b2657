package observe

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// DaemonSets names those of kube-system that nodes depend on.
func DaemonSets(plane *store.ControlPlane) (names []string) {
	byName := map[string]string{
		"aws-node": clusters.VPCCNI, clusters.KubeProxy: clusters.KubeProxy, clusters.PodAgent: clusters.PodAgent,
		clusters.OtherCNI: clusters.OtherCNI,
	}
	return slices.DeleteFunc(props.SortedKeys(byName), func(name string) bool { return !plane.Software[byName[name]] })
}

// CNIAddon is the state of the VPC CNI's add-on, and nil if the cluster has none.
func CNIAddon(s *store.Store, cluster string) props.Object {
	if r := s.Get(kinds.Addon, cluster+":"+clusters.VPCCNI); r != nil {
		return r.State
	}
	return nil
}

func cniConfiguration(s *store.Store, cluster string) props.Object {
	var values map[string]any
	_ = yaml.Unmarshal([]byte(CNIAddon(s, cluster).Str("configurationValues")), &values) // Bad ones set nothing.
	return values
}

func (v *View) cni(cluster *store.Record) account.Fact[account.CNI] {
	s, software := v.s, v.s.Planes[cluster.ID].Software
	if software[clusters.OtherCNI] {
		return account.Known(account.CNI{Other: true})
	}
	if !software[clusters.VPCCNI] {
		return account.Absent[account.CNI]()
	}
	custom := cniConfiguration(s, cluster.ID).Get("env.AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG")
	cni := account.CNI{
		Role: account.Absent[account.Role](), HasAgent: software[clusters.PodAgent],
		CustomNetwork: fmt.Sprint(custom) == "true",
	}
	if cni.CustomNetwork {
		cni.ENIConfigs = account.Known(ENIConfigs(s, cluster.ID))
	}
	addon := CNIAddon(s, cluster.ID)
	var associated string
	if r := clusters.PodIdentityOf(s, cluster.ID, "kube-system", "aws-node"); r != nil {
		associated = r.State.Str("roleArn")
	}
	if arn := cmp.Or(associated, addon.Str("podIdentityAssociations.0.roleArn")); arn != "" {
		cni.Role, cni.Credentials = v.role(arn), "eks-auth"
	} else if arn := addon.Str("serviceAccountRoleArn"); arn != "" {
		cni.Role, cni.Credentials = v.role(arn), "sts"
	}
	return account.Known(cni)
}

// ENIConfigs names those that a test, a rehearsed program or the CNI's add-on has made.
func ENIConfigs(s *store.Store, cluster string) []string {
	names := slices.Clone(s.ENIConfigs[cluster])
	if made := cniConfiguration(s, cluster).Obj("eniConfig"); made.Bool("create") {
		names = append(names, props.SortedKeys(made.Obj("subnets"))...)
	}
	for _, object := range s.Rehearsal.InClusters() {
		if object.Cluster == cluster && object.Kind.Short() == "ENIConfig" {
			names = append(names, object.State.Str("metadata.name"))
		}
	}
	return names
}
