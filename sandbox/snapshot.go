package sandbox

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
)

// Restore puts the account back as one of its own snapshots has it, and forgets the calls and losses so far. No
// deployment may be running.
func (s *Sandbox) Restore(saved Snapshot) {
	defer s.store.Lock()()
	s.store.Load(saved)
	network.Rewire(s.store)
	observe.Watch(s.store)
}

// Snapshot saves the account. Its clusters keep their endpoints until Close, whatever happens to them.
func (s *Sandbox) Snapshot() Snapshot { return s.store.Save() }
