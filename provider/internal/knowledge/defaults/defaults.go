// Package defaults holds every difference between new clusters and those that pulumi-eks made.
//
// Better defaults would roll or replace the nodes of a running cluster, so a cluster's set is fixed when it is born,
// and a released set is frozen. Better defaults are a new set.
package defaults

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// BirthTag is on every cluster that this plugin creates, and names its set.
// Changes to it are ignored, so a cluster that pulumi-eks made never gets it.
const BirthTag = "pulumi-eks-go/defaults"

// Set is one set of choices. The oddities that it keeps are in quirks.go.
type Set struct {
	Name     string
	Volume   Volume
	Metadata Metadata
	Refresh  Refresh
	// PrefixModePods is a node's pod limit where the CNI assigns prefixes. Zero leaves the limit to the image.
	PrefixModePods int
	// AcceleratedDisk is the size of the disk of a node with GPUs or Neuron devices, in GiB.
	// Zero leaves it to the image.
	AcceleratedDisk int
}

// Volume is the default of a node's volumes. A zero field is left to the image.
type Volume struct {
	Type      string
	Encrypted bool
}

// Metadata is the default of the instance metadata service. A zero field is left to EC2.
type Metadata struct {
	Tokens       string
	HopLimit     int
	InstanceTags string
}

// Refresh is the default pace of an instance refresh, in percent of the group.
type Refresh struct{ MinHealthy, MaxHealthy int }

// Secure keeps pods from their node's credentials, encrypts disks, and starts new nodes before it stops old ones.
var Secure = Set{
	Name:           "secure",
	Volume:         Volume{Type: "gp3", Encrypted: true},
	Metadata:       Metadata{Tokens: "required", HopLimit: 1},
	Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
	PrefixModePods: 110,
}

// Classic does as pulumi-eks 3.9.1 does, for the clusters that it made.
var Classic = Set{Name: "classic", Refresh: Refresh{MinHealthy: 50}}

// SecureV2 is Secure without its quirks. It also keeps tags out of instance metadata whatever the account's default,
// since a tag's key with a slash, such as the cluster's own, would then fail the launch.
var SecureV2 = Set{
	Name:            "secure-v2",
	Volume:          Volume{Type: "gp3", Encrypted: true},
	Metadata:        Metadata{Tokens: "required", HopLimit: 1, InstanceTags: "disabled"},
	Refresh:         Refresh{MinHealthy: 100, MaxHealthy: 110},
	PrefixModePods:  110,
	AcceleratedDisk: 80,
}

// ForNewClusters is the set that a cluster gets unless its program names another.
var ForNewClusters = SecureV2

var sets = []Set{Classic, Secure, SecureV2}

// Named returns the set with a name. A cluster with no birth tag has none, and is classic.
func Named(name string) Set {
	for _, set := range sets {
		if set.Name == name {
			return set
		}
	}
	return Classic
}

// CheckName refuses the name of a set that a later release made. Taking it for another would roll the nodes.
func CheckName(name string) (problems input.Problems) {
	if Named(name).Name != name {
		problems.Refuse(input.Path("defaults"), "the cluster has the defaults %q, which this release of the plugin "+
			"does not know; use the release that deployed it, or a later one", name)
	}
	return problems
}
