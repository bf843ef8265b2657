package sandbox

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"
)

// kubernetesObject is written by server-side apply: what other writers own stays, unless the two disagree.
var kubernetesObject = behaviour{
	autoName: "metadata.name",
	id:       objectID,
	save: func(c *change) error {
		c.record.cluster, _, _ = strings.Cut(c.record.key, "/")
		if existing := c.get(c.kind, c.record.key); c.creating() && existing != nil {
			for key, value := range existing.State.Map("data") {
				forced := c.next.Map("metadata.annotations")["pulumi.com/patchForce"] == "true"
				if own, set := c.next.Map("data")[key]; set && own != value && !forced {
					return errors.New("server-side apply field conflict detected on .data." + key)
				}
			}
			for _, path := range []string{"data", "metadata.annotations"} {
				merged := existing.State.Map(path)
				maps.Copy(merged, c.next.Map(path))
				c.next.Set(path, merged)
			}
		}
		c.newResourceVersion(c.next)
		return nil
	},
}

// configMapPatch writes some keys of a ConfigMap, as programs do to aws-auth.
var configMapPatch = behaviour{
	id: objectID,
	save: func(c *change) error {
		c.record.cluster, _, _ = strings.Cut(c.record.key, "/")
		target := c.get(ConfigMap, c.record.key)
		if target == nil {
			target = c.record.clone()
			target.Kind, target.State = ConfigMap, c.next.clone()
			c.put(target)
		}
		for key, value := range c.next.Map("data") {
			target.State.setAt([]string{"data", key}, value)
		}
		c.newResourceVersion(target.State)
		return nil
	},
}

// The only DaemonSets are those of the software that the cluster runs.
var daemonSetPatch = behaviour{
	id: objectID,
	save: func(c *change) error {
		c.record.cluster, _, _ = strings.Cut(c.record.key, "/")
		software := map[string]string{"kube-system/aws-node": vpcCNI, "kube-system/kube-proxy": kubeProxy}[c.record.ID]
		if !c.planes[c.record.cluster].software[software] {
			return errors.New("the DaemonSet " + c.record.ID + " does not exist")
		}
		return nil
	},
}

func objectID(c *change) string {
	if c.kind == StorageClass || c.kind == Namespace {
		return c.next.Str("metadata.name")
	}
	return cmp.Or(c.next.Str("metadata.namespace"), "default") + "/" + c.next.Str("metadata.name")
}

// connect finds the cluster that a kubernetes provider points at.
func (s *Sandbox) connect(provider Provider) (*controlPlane, error) {
	plane := s.planes[s.clusterOf(provider)]
	if !s.attempt(plane) {
		return nil, errors.New(
			"configured Kubernetes cluster is unreachable: unable to load schema information from the API server")
	}
	return plane, nil
}

// clusterOf names that cluster, if it is one of the sandbox's.
func (s *Sandbox) clusterOf(provider Provider) string {
	if r := s.first(Cluster, "endpoint", kubeconfigCluster(provider.Config).Str("server")); r != nil {
		return r.ID
	}
	return ""
}

// kubeconfigCluster returns the settings of the one cluster in a provider's kubeconfig.
func kubeconfigCluster(config Object) Object {
	kubeconfig := map[string]any(config.Obj("kubeconfig"))
	if kubeconfig == nil && yaml.Unmarshal([]byte(config.Str("kubeconfig")), &kubeconfig) != nil {
		return nil
	}
	return Object(kubeconfig).Obj("clusters.0.cluster")
}
