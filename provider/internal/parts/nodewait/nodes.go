package nodewait

import (
	"context"
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
)

// node is what the API server shows of an instance. It is zero if the instance has not registered.
type node struct {
	name string
	// condition is the node's Ready condition.
	condition
}

type condition = kubeapi.Condition

func (n node) isReady() bool { return n.Status == "True" }

// noNetwork matches the message of a kubelet that has no complaint but its network plugin.
// It joins several complaints as "[first, second]".
var noNetwork = regexp.MustCompile(`^container runtime network not ready`)

func (n node) lacksOnlyCNI() bool { return n.Status == "False" && noNetwork.MatchString(n.Message) }

// listNodes returns the cluster's nodes by instance ID. No selector finds a group's own on every kind of node.
func listNodes(ctx context.Context, client *kubeapi.Client) (map[string]node, error) {
	listed, err := kubeapi.ListNodes(ctx, client.Get)
	if err != nil {
		return nil, err
	}
	nodes := map[string]node{}
	for id, found := range listed {
		nodes[id] = node{found.Name, found.Ready}
	}
	return nodes, nil
}
