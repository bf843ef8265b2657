package awsauth

import "sync"

// unchangedClaims remembers the claims that the engine has found unchanged in this run.
//
// If someone has wiped the ledger, a claim's own state cannot say who shares its rows. The engine
// compares every resource that stays before it deletes any, so these claims can, and removing one
// group does not cut off the others on its role.
var unchangedClaims sync.Map // claim ID to spec

func unchangedClaimsOn(cluster connection) []entry {
	var entries []entry
	for _, value := range unchangedClaims.Range {
		if claim := value.(spec); claim.connection == cluster {
			entries = append(entries, claim.entry)
		}
	}
	return entries
}
