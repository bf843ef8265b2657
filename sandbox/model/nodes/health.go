package nodes

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Console is what a test has written on that of one of the group's instances.
func (g Pool) Console(s *store.Store, machine store.EC2Instance) string {
	return cmp.Or(s.Consoles[machine.ID], s.Consoles[g.Name])
}

// IsImpaired reports whether one of the group's instances fails EC2's status checks.
func (g Pool) IsImpaired(s *store.Store, machine store.EC2Instance) bool {
	return s.Impaired[machine.ID] || s.Impaired[g.Name]
}
