package nodewait

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// census is one look at a group's instances and the cluster's nodes.
type census struct {
	rules
	lookup.LiveFleet
	// nodes is nil if the API server did not answer.
	nodes map[string]node
	// wanted is how many nodes must be Ready.
	wanted int
}

func (c census) hasJoined(id string) bool {
	return c.nodes[id].isReady() || c.cniComesLater && c.nodes[id].lacksOnlyCNI()
}

func (c census) counted() []string {
	if c.onlyCurrent {
		return c.Current
	}
	return slices.Concat(c.Current, c.Earlier)
}

func (c census) joined() int { return count(c.counted(), c.hasJoined) }

// isDone asks for a number of nodes and not for certain ones, since spot instances come and go.
// Where earlier instances count, they cannot stand in for a current one that has not joined.
func (c census) isDone() bool {
	return c.joined() >= c.wanted && count(c.Current, c.hasJoined) >= min(c.wanted, len(c.Current))
}

func (c census) progress() string {
	if c.nodes == nil {
		return "waiting for nodes: the Kubernetes API does not answer"
	}
	text := fmt.Sprintf("waiting for nodes: %d of %d Ready", min(c.joined(), c.wanted), c.wanted)
	if c.onlyCurrent && len(c.Earlier) > 0 {
		text += fmt.Sprintf(", %d to be replaced", len(c.Earlier))
	}
	return text
}

// outcome describes a census that is done.
func (c census) outcome() string {
	if c.wanted == 0 {
		return "the group's size is 0, so no node was seen to join"
	}
	ready := count(c.counted(), func(id string) bool { return c.nodes[id].isReady() })
	text := fmt.Sprintf("%d of %d nodes are Ready", min(ready, c.wanted), c.wanted)
	if ready < c.wanted {
		text += "; the others have joined, and wait for a CNI"
	}
	if !c.onlyCurrent && len(c.Earlier) > 0 {
		text += fmt.Sprintf("; %d are of an earlier launch template", len(c.Earlier))
	}
	return text
}

func count(ids []string, matches func(string) bool) (n int) {
	for _, id := range ids {
		if matches(id) {
			n++
		}
	}
	return n
}
