package kubeapi

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"path"
	"strconv"
)

// NodesPerPage keeps an answer well within the client's limits. A node with many images takes some 20 kB.
const NodesPerPage = 100

// Node is what the API server shows of an instance.
type Node struct {
	Name  string
	Ready Condition
}

// Condition is one of a node's.
type Condition struct{ Type, Status, Reason, Message string }

// ListNodes returns a cluster's nodes by instance ID.
func ListNodes(ctx context.Context, get Getter) (map[string]Node, error) {
	nodes := map[string]Node{}
	query := url.Values{"limit": {strconv.Itoa(NodesPerPage)}}
	for {
		body, err := get(ctx, "/api/v1/nodes?"+query.Encode())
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
		Status struct{ Conditions []Condition }
	}
}

func (page nodeList) addTo(nodes map[string]Node) {
	for _, item := range page.Items {
		found := Node{Name: item.Metadata.Name}
		for _, c := range item.Status.Conditions {
			if c.Type == "Ready" {
				found.Ready = c
			}
		}
		// An instance that has registered under two names leaves a dead node behind.
		if id := path.Base(item.Spec.ProviderID); nodes[id].Ready.Status != "True" {
			nodes[id] = found
		}
	}
}
