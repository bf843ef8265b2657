package kubernetes

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Reads answer a GET of their path, and give nil where a cluster has no such thing.
var Reads = map[string]func(*store.Store, *store.ControlPlane) props.Object{
	"/api/v1/nodes": func(s *store.Store, plane *store.ControlPlane) props.Object { return NodeList(s, plane.Name) },

	"/apis/crd.k8s.amazonaws.com/v1alpha1/eniconfigs":         eniConfigList,
	"/api/v1/namespaces/kube-system/serviceaccounts/aws-node": cniServiceAccount,
	"/apis/apps/v1/namespaces/kube-system/daemonsets":         daemonSetList,
}

func listOf(apiVersion, kind string, names []string) props.Object {
	return props.Object{
		"apiVersion": apiVersion, "kind": kind + "List", "metadata": props.Object{},
		"items": props.Each(names, func(name string) props.Object {
			return props.Object{"apiVersion": apiVersion, "kind": kind, "metadata": props.Object{"name": name}}
		}),
	}
}

// eniConfigList needs the VPC CNI, which defines that kind.
func eniConfigList(s *store.Store, plane *store.ControlPlane) props.Object {
	if !plane.Software[clusters.VPCCNI] {
		return nil
	}
	return listOf("crd.k8s.amazonaws.com/v1alpha1", "ENIConfig", observe.ENIConfigs(s, plane.Name))
}

func daemonSetList(_ *store.Store, plane *store.ControlPlane) props.Object {
	return listOf("apps/v1", "DaemonSet", observe.DaemonSets(plane))
}

func cniServiceAccount(s *store.Store, plane *store.ControlPlane) props.Object {
	if !plane.Software[clusters.VPCCNI] {
		return nil
	}
	metadata := props.Object{"name": "aws-node", "namespace": "kube-system"}
	if role := observe.CNIAddon(s, plane.Name).Str("serviceAccountRoleArn"); role != "" {
		metadata["annotations"] = props.Object{"eks.amazonaws.com/role-arn": role}
	}
	return props.Object{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}
}
