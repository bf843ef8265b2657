package nodewait

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
)

// nodesPerPage keeps an answer well within the client's limits. A node with many images takes some 20 kB.
const nodesPerPage = 100

// node is what the API server shows of an instance. It is zero if the instance has not registered.
type node struct {
	name string
	// condition is the node's Ready condition.
	condition
}

type condition struct{ Type, Status, Reason, Message string }

func (n node) isReady() bool { return n.Status == "True" }

// noNetwork matches the message of a kubelet that has no complaint but its network plugin.
// It joins several complaints as "[first, second]".
var noNetwork = regexp.MustCompile(`^container runtime network not ready`)

func (n node) lacksOnlyCNI() bool { return n.Status == "False" && noNetwork.MatchString(n.Message) }

// listNodes returns the cluster's nodes by instance ID. No selector finds a group's own on every kind of node.
func listNodes(ctx context.Context, client *kubeapi.Client) (map[string]node, error) {
	nodes := map[string]node{}
	query := url.Values{"limit": {strconv.Itoa(nodesPerPage)}}
	for {
		body, err := client.Do(ctx, http.MethodGet, "/api/v1/nodes?"+query.Encode(), nil)
		if err != nil {
			return nil, err
		}
		var page nodeList
		if json.Unmarshal(body, &page) != nil || page.Kind != "NodeList" {
			return nil, errors.New("the answer is not a list of nodes. Check the endpoint and the proxy")
		}
		page.addTo(nodes)
		if page.Metadata.Continue == "" {
			return nodes, nil
		}
		query.Set("continue", page.Metadata.Continue)
	}
}

type nodeList struct {
	Kind     string
	Metadata struct{ Continue string }
	Items    []struct {
		Metadata struct{ Name string }
		// ProviderID is aws:///ZONE/INSTANCE.
		Spec   struct{ ProviderID string }
		Status struct{ Conditions []condition }
	}
}

func (page nodeList) addTo(nodes map[string]node) {
	for _, item := range page.Items {
		found := node{name: item.Metadata.Name}
		for _, c := range item.Status.Conditions {
			if c.Type == "Ready" {
				found.condition = c
			}
		}
		// An instance that has registered under two names leaves a dead node behind.
		if id := path.Base(item.Spec.ProviderID); !nodes[id].isReady() {
			nodes[id] = found
		}
	}
}
