// Package kubernetes has a cluster's endpoint, and the resources of the kubernetes provider.
package kubernetes

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Object is written by server-side apply: what other writers own stays, unless the two disagree.
var Object = store.Behaviour{
	AutoName: "metadata.name",
	ID:       objectID,
	Save: func(c *store.Change) error {
		c.Record.Cluster, _, _ = strings.Cut(c.Record.Key, "/")
		if existing := c.Get(c.Kind, c.Record.Key); c.Creating() && existing != nil {
			for key, value := range existing.State.Map("data") {
				forced := c.Next.Map("metadata.annotations")["pulumi.com/patchForce"] == "true"
				if own, set := c.Next.Map("data")[key]; set && own != value && !forced {
					return errors.New("server-side apply field conflict detected on .data." + key)
				}
			}
			for _, path := range []string{"data", "metadata.annotations"} {
				merged := existing.State.Map(path)
				maps.Copy(merged, c.Next.Map(path))
				c.Next.Set(path, merged)
			}
		}
		access.NewResourceVersion(c.Store, c.Next)
		return nil
	},
}

// ConfigMapPatch writes some keys of a ConfigMap, as programs do to aws-auth.
var ConfigMapPatch = store.Behaviour{
	ID: objectID,
	Save: func(c *store.Change) error {
		c.Record.Cluster, _, _ = strings.Cut(c.Record.Key, "/")
		target := c.Get(kinds.ConfigMap, c.Record.Key)
		if target == nil {
			target = c.Record.Clone()
			target.Kind, target.State = kinds.ConfigMap, c.Next.Clone()
			c.Put(target)
		}
		for key, value := range c.Next.Map("data") {
			target.State.SetAt([]string{"data", key}, value)
		}
		access.NewResourceVersion(c.Store, target.State)
		return nil
	},
}

// The only DaemonSets are those of the software that the cluster runs.
var DaemonSetPatch = store.Behaviour{
	ID: objectID,
	Save: func(c *store.Change) error {
		c.Record.Cluster, _, _ = strings.Cut(c.Record.Key, "/")
		software := map[string]string{
			"kube-system/aws-node": clusters.VPCCNI, "kube-system/kube-proxy": clusters.KubeProxy,
		}[c.Record.ID]
		if !c.Planes[c.Record.Cluster].Software[software] {
			return errors.New("the DaemonSet " + c.Record.ID + " does not exist")
		}
		return nil
	},
}

func objectID(c *store.Change) string {
	if c.Kind == kinds.StorageClass || c.Kind == kinds.Namespace {
		return c.Next.Str("metadata.name")
	}
	return cmp.Or(c.Next.Str("metadata.namespace"), "default") + "/" + c.Next.Str("metadata.name")
}

// Connect finds the cluster that a kubernetes provider points at.
func Connect(s *store.Store, provider store.Provider) (*store.ControlPlane, error) {
	plane := s.Planes[ClusterOf(s, provider)]
	if !Attempt(s, plane) {
		return nil, errors.New(
			"configured Kubernetes cluster is unreachable: unable to load schema information from the API server")
	}
	return plane, nil
}

// ClusterOf names that cluster, if it is one of the sandbox's.
func ClusterOf(s *store.Store, provider store.Provider) string {
	if r := s.First(kinds.Cluster, "endpoint", KubeconfigCluster(provider.Config).Str("server")); r != nil {
		return r.ID
	}
	return ""
}

// KubeconfigCluster returns the settings of the one cluster in a provider's kubeconfig.
func KubeconfigCluster(config props.Object) props.Object {
	kubeconfig := map[string]any(config.Obj("kubeconfig"))
	if kubeconfig == nil && yaml.Unmarshal([]byte(config.Str("kubeconfig")), &kubeconfig) != nil {
		return nil
	}
	return props.Object(kubeconfig).Obj("clusters.0.cluster")
}
