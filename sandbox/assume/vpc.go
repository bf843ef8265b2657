package assume

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// guessedVPC is the first that was assumed, which holds the subnets whose VPC nobody has said.
func guessedVPC(s *store.Store) string {
	for _, vpc := range s.VPCs {
		if isAssumed(s, kinds.VPC, vpc.ID) {
			return vpc.ID
		}
	}
	return ""
}

func isAssumed(s *store.Store, kind kinds.Kind, id string) bool {
	return s.Rehearsal.Assumed[store.Identity{Kind: kind, ID: id}] != ""
}

// VPC makes one the home of all that has been assumed, and will be.
func VPC(s *store.Store, id string) {
	guess := guessedVPC(s)
	assumeID(s, id)
	if guess == "" || guess == id {
		return
	}
	s.VPCs = slices.DeleteFunc(s.VPCs, func(vpc store.VPC) bool { return vpc.ID == guess })
	delete(s.Rehearsal.Assumed, store.Identity{Kind: kinds.VPC, ID: guess})
	for i := range s.Subnets {
		if s.Subnets[i].VPC == guess {
			s.Subnets[i].VPC = id
		}
	}
	for kind := range s.Live {
		for _, path := range []string{"vpcId", "vpcConfig.vpcId"} {
			for _, r := range s.Where(kind, path, guess) {
				r.State.Set(path, id)
			}
		}
	}
}

var anySecurityGroup = regexp.MustCompile(`\bsg-[0-9a-f]{8,17}\b`)

// SecurityGroups makes all that the program spells out. A VPC's are listed before a resource names any of them.
func SecurityGroups(s *store.Store) {
	for _, id := range mentions(s.Rehearsal, anySecurityGroup) {
		assumeID(s, id)
	}
}

// CorrectVPC is given the VPCs that an error names. If they are the guessed one and another that no program has made,
// it takes the other. A cluster that has been deployed to the guess proves it right.
func CorrectVPC(s *store.Store, named []string) (isCorrected bool) {
	guess, named := guessedVPC(s), slices.Compact(slices.Sorted(slices.Values(named)))
	at := slices.Index(named, guess)
	isDeployed := func(cluster *store.Record) bool { return cluster.URN != "" }
	if at < 0 || len(named) != 2 || slices.ContainsFunc(s.Where(kinds.Cluster, "vpcConfig.vpcId", guess), isDeployed) {
		return false
	}
	other := named[1-at]
	if _, exists := network.VPC(s, other); exists && !isAssumed(s, kinds.VPC, other) {
		return false
	}
	VPC(s, other)
	return true
}
