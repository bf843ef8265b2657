package awsauth

import "sync"

// witnesses remembers the claims that the engine has found unchanged in this run.
//
// If someone has wiped the ledger, a claim's own state cannot say who shares its rows. The engine
// compares every resource that stays before it deletes any, so these claims can, and removing one
// group does not cut off the others on its role.
var witnesses sync.Map // claim ID to spec

func witnessesOf(cluster connection) []entry {
	var entries []entry
	for _, value := range witnesses.Range {
		if witness := value.(spec); witness.connection == cluster {
			entries = append(entries, witness.entry)
		}
	}
	return entries
}
