package store

import (
	"maps"
	"slices"
)

// Conditions are those of an account that no resource of a program shows.
type Conditions struct {
	// Quotas are EC2's, by their codes, and FreeAddresses overrules the count of a subnet's.
	Quotas, FreeAddresses map[string]int
	// Consoles and Impaired are by an instance's id, or by its group's name in the program.
	Consoles map[string]string
	Impaired map[string]bool
	// Gone has the ids of the images that have been withdrawn, and of the gateways that have been deleted.
	Gone map[string]bool
	// KeyStates overrules the state of a key, by its ARN.
	KeyStates map[string]string
	// ENIConfigs are by cluster. The slices are replaced, never edited.
	ENIConfigs map[string][]string
	Remnants   []Remnant
}

func newConditions() Conditions {
	return Conditions{
		Quotas: map[string]int{}, FreeAddresses: map[string]int{}, Consoles: map[string]string{},
		Impaired: map[string]bool{}, Gone: map[string]bool{}, KeyStates: map[string]string{},
		ENIConfigs: map[string][]string{},
	}
}

func (c Conditions) clone() Conditions {
	return Conditions{
		maps.Clone(c.Quotas), maps.Clone(c.FreeAddresses), maps.Clone(c.Consoles), maps.Clone(c.Impaired),
		maps.Clone(c.Gone), maps.Clone(c.KeyStates), maps.Clone(c.ENIConfigs), slices.Clone(c.Remnants),
	}
}

// roomyQuota stands for any quota that nobody has set.
const roomyQuota = 100_000

// Quota is the number of vCPUs that one of EC2's quotas allows.
func (c Conditions) Quota(code string) int {
	if vCPUs, isSet := c.Quotas[code]; isSet {
		return vCPUs
	}
	return roomyQuota
}

// RemnantKind is a kind of thing that software in a cluster makes in AWS.
type RemnantKind string

// The kinds of remnant.
const (
	ClassicBalancer  RemnantKind = "classic"
	LoadBalancer     RemnantKind = "network"
	NetworkInterface RemnantKind = "eni"
	Volume           RemnantKind = "vol"
)

// Remnant is something that software in a cluster has made, and that would outlive it. It never changes.
type Remnant struct {
	Kind RemnantKind
	// ID is a load balancer's name.
	ID, Subnet, VPC, Zone string
	Tags                  map[string]string
}

// RemnantsOf lists those of one kind.
func (c Conditions) RemnantsOf(kind RemnantKind) []Remnant {
	return slices.DeleteFunc(slices.Clone(c.Remnants), func(r Remnant) bool { return r.Kind != kind })
}
