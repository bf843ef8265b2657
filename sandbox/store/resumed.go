package store

import "github.com/pulumieksgo/pulumi-eks-go/sandbox/props"

// Resumed is what a rehearsal knows from the states that it starts with. A lookup is answered from it, since a
// program that has not changed must find what it found before.
type Resumed struct {
	// Outputs are those of every resource in the states.
	Outputs map[Identity]props.Object
	// Images are the stock ones that groups run.
	Images []Image
	// Releases has those of managed groups, by the ID of the sandbox's image.
	Releases map[string]string
	// Addons has their versions, by their name and the version of Kubernetes.
	Addons map[[2]string]string
	// VPC is the one that a saved file describes, if no state makes it.
	VPC string
}

// NewResumed makes an empty one.
func NewResumed() *Resumed {
	return &Resumed{
		Outputs: map[Identity]props.Object{}, Releases: map[string]string{}, Addons: map[[2]string]string{},
	}
}
