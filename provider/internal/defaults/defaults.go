// Package defaults holds every difference between new clusters and those that pulumi-eks made.
//
// Better defaults would roll or replace the nodes of a running cluster, so a cluster's set is fixed when it is born,
// and a released set is frozen. Better defaults are a new set.
package defaults

// Set is one set of choices. The oddities that it keeps are in quirks.go.
type Set struct {
	Name string
	// Strict refuses inputs that are wrong but that pulumi-eks accepts, instead of warning.
	Strict   bool
	Volume   Volume
	Metadata Metadata
	Refresh  Refresh
	// PrefixModePods is a node's pod limit where the CNI assigns prefixes. Zero leaves the limit to the image.
	PrefixModePods int
}

// Volume is the default of a node's volumes. A zero field is left to the image.
type Volume struct {
	Type      string
	Encrypted bool
}

// Metadata is the default of the instance metadata service. A zero field is left to EC2.
type Metadata struct {
	Tokens   string
	HopLimit int
}

// Refresh is the default pace of an instance refresh, in percent of the group.
type Refresh struct{ MinHealthy, MaxHealthy int }

// Secure keeps pods from their node's credentials, encrypts disks, and starts new nodes before it stops old ones.
var Secure = Set{
	Name:           "secure",
	Strict:         true,
	Volume:         Volume{Type: "gp3", Encrypted: true},
	Metadata:       Metadata{Tokens: "required", HopLimit: 1},
	Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
	PrefixModePods: 110,
}

// Classic does as pulumi-eks 3.9.1 does, for the clusters that it made.
var Classic = Set{Name: "classic", Refresh: Refresh{MinHealthy: 50}}

// ForNewClusters is the set that a cluster gets unless its program names another.
var ForNewClusters = Secure

// Named returns the set with a name. A cluster with no birth tag has none, and is classic.
func Named(name string) Set {
	if name == Secure.Name {
		return Secure
	}
	return Classic
}
