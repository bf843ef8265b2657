package awsauth

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// world is aws-auth under random edits, beside a plain account of what it must hold.
type world struct {
	*testing.T
	random  *rand.Rand
	live    contents
	states  map[string]*entry // each claim's Pulumi state
	foreign []Row
}

func TestAnyOrderOfEditsKeepsForeignAndClaimedRows(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			// The first foreign row is one that groups will also claim.
			w := &world{
				T:       t,
				random:  rand.New(rand.NewPCG(seed, 0)),
				states:  map[string]*entry{},
				foreign: []Row{LinuxNode(roleARN("theirs"))},
			}
			w.live = withRoles(rowsYAML(w.foreign...))
			owners := []string{"cluster", "a", "b", "c"}
			for step := range 30 {
				switch owner := owners[w.random.IntN(len(owners))]; w.random.IntN(4) {
				case 0:
					w.editAsAnotherWriter(step)
				case 1:
					w.operate(owner, nil)
				default:
					w.operate(owner, w.randomClaim(owner))
				}
			}
			for _, i := range w.random.Perm(len(owners)) {
				w.operate(owners[i], nil)
			}
			if w.live.ledger != "" {
				t.Errorf("the ledger outlives the claims: %s", w.live.ledger)
			}
		})
	}
}

func (w *world) randomClaim(owner string) *entry {
	nodes := []Row{
		LinuxNode(roleARN("n1")), WindowsNode(roleARN("n1")), LinuxNode(roleARN("n2")), LinuxNode(roleARN("theirs")),
	}
	if owner != "cluster" {
		return groupClaim(owner, nodes[w.random.IntN(len(nodes))])
	}
	mappings := []Row{person("alice"), person("bob"), person("n1"), LinuxNode(roleARN("n2"))}
	return clusterClaim(slices.DeleteFunc(mappings, func(Row) bool { return w.random.IntN(2) == 0 })...)
}

func (w *world) editAsAnotherWriter(step int) {
	rows := authenticatorRows(w, w.live.data["mapRoles"])
	i := w.random.IntN(len(rows))
	isVictim := func(r Row) bool { return r.ARN == rows[i].ARN }
	switch action := w.random.IntN(4); {
	case action == 0:
		w.live.ledger = ""
		return
	case action == 1 || rows[i].ARN == roleARN("theirs"):
		w.foreign = append(w.foreign, person(fmt.Sprint("foreign-", step)))
		rows = append(rows, w.foreign[len(w.foreign)-1])
	case action == 2 && !slices.ContainsFunc(w.foreign, isVictim):
		rows[i].Groups = append(rows[i].Groups, "altered")
	default:
		w.foreign = slices.DeleteFunc(w.foreign, isVictim)
		rows = slices.Delete(rows, i, i+1)
	}
	w.live.data = withRoles(rowsYAML(rows...)).data
}

func (w *world) operate(owner string, after *entry) {
	c := change{before: w.states[owner], after: after}
	if c.before == nil && after == nil {
		return
	}
	delete(w.states, owner)
	if w.live.ledger == "" { // with a ledger, the merge has to manage without being told of the other claims
		for _, other := range w.states {
			c.others = append(c.others, *other)
		}
	}
	result := must(merge(w.live, c))
	w.live = result.contents
	if after != nil {
		w.states[owner] = &result.written
		again := must(merge(w.live, change{before: &result.written, after: after}))
		if !again.equal(w.live) || again.edited != nil {
			w.Fatalf("a second merge edits %v:\n%v\n%v", again.edited, w.live, again.contents)
		}
	}
	w.check()
}

func (w *world) check() {
	rows := authenticatorRows(w, w.live.data["mapRoles"])
	effective, claimed := map[string]Row{}, map[string][]string{}
	for _, row := range rows {
		effective[row.ARN] = row
	}
	for _, state := range w.states {
		for _, row := range state.Roles {
			claimed[row.ARN] = append(claimed[row.ARN], row.Groups...)
			if row.forNodes() && effective[row.ARN].Username != row.Username {
				w.Fatalf("%s's nodes cannot join: %v", state.Owner, rows)
			}
		}
	}
	for arn, groups := range claimed {
		if got := effective[arn]; !got.grantsSameAs(Row{Username: got.Username, Groups: groups}) {
			w.Fatalf("%s has %v, and its claims ask for %v", arn, got.Groups, groups)
		}
	}
	writtenByClaims := func(r Row) bool { return claimed[r.ARN] != nil && !strings.HasSuffix(r.ARN, "theirs") }
	rest := slices.DeleteFunc(rows, writtenByClaims)
	if !reflect.DeepEqual(rest, w.foreign) {
		w.Fatalf("unclaimed rows:\n got %v\nwant %v", rest, w.foreign)
	}
}
