package kubernetes

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// HelmRelease installs nothing, since the sandbox reads no chart. It waits for a node, as Helm waits for its pods.
var HelmRelease = store.Behaviour{
	AutoName: "name",
	ID: func(c *store.Change) string {
		return cmp.Or(c.Next.Str("namespace"), "default") + "/" + c.Next.Str("name")
	},
	Taken: "cannot re-use a name that is still in use",
	Save: func(c *store.Change) error {
		c.Record.Cluster, _, _ = strings.Cut(c.Record.Key, "/")
		namespace, name, _ := strings.Cut(c.Record.ID, "/")
		c.Next.Set("status", props.Object{"name": name, "namespace": namespace, "status": "deployed", "revision": 1})
		return nil
	},
	Await: func(c *store.Change) error {
		pods := props.Object{
			"clusterName": c.Record.Cluster, "configurationValues": props.Encode(c.Record.State["values"]),
		}
		if c.Record.State.Bool("skipAwait") || observe.CanRun(c.Store, pods) {
			return nil
		}
		return fmt.Errorf("the release %s timed out: no node can run its pods", c.Record.ID)
	},
}
