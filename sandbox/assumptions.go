package sandbox

import "github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"

// AssumeVPC has a rehearsal put the subnets that it assumes in a VPC. With no ID it goes on guessing.
func (s *Sandbox) AssumeVPC(id string) {
	defer s.store.Lock()()
	if id != "" {
		assume.VPC(s.store, id)
	}
}

// CorrectVPC is given the VPCs that an error names, and reports whether they made a rehearsal change its guess.
func (s *Sandbox) CorrectVPC(named []string) bool {
	defer s.store.Lock()()
	return assume.CorrectVPC(s.store, named)
}
