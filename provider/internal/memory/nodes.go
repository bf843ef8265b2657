package memory

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// NodesJoined is a Hold that is filled in after it has been registered, once a group's nodes were seen to join.
// A new key empties it first, so a failure, a kill or an undo leaves it empty.
type NodesJoined struct {
	// Proof names the launch whose nodes joined. It is "" until some have.
	Proof string
	// Skipped means that a targeted update left the Hold as it was.
	Skipped bool

	key   input.Value[string]
	write func(properties)
}

func nodesJoined(group string, key input.Value[string]) Part {
	return Part{group + "-nodesJoined", properties{Key: key}}
}

// RecallNodesJoined registers the Hold. The key stands for all that makes the group launch nodes anew.
func RecallNodesJoined(s *component.Scope, key input.Value[string]) NodesJoined {
	hold := nodesJoined(s.Name, key)
	held := register(s, hold.name, hold.offer)
	kept := held.kept
	return NodesJoined{
		Proof:   kept.Value.V,
		Skipped: !kept.Key.Given || kept.Key.V != key.V || key.Unknown && !s.Preview(),
		key:     key,
		write:   held.write,
	}
}

// Record replaces the proof. The engine takes one such write in an update.
func (n NodesJoined) Record(proof input.Value[string]) {
	n.write(properties{Key: n.key, Value: proof})
}
