package awsauth

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// contents is the part of the ConfigMap that claims read and write.
type contents struct {
	data   map[string]string
	ledger string
}

func (c contents) equal(other contents) bool {
	return c.ledger == other.ledger && maps.Equal(c.data, other.data)
}

// change is one operation on one claim.
type change struct {
	before *entry  // from the claim's state; nil when it is created
	after  *entry  // nil when it is deleted
	others []entry // claims known to exist, in case the ledger has lost them
}

type outcome struct {
	contents
	written  entry    // change.after, with Found filled in
	edited   []string // the claim's inputs that the ConfigMap did not yet agree with
	warnings []string
}

var errRowTaken = errors.New("already maps the node role to a user that is not a node")

// merge applies a change and restores every claimed row. It leaves its arguments as they are, and
// a table that needs no edit keeps its bytes.
func merge(live contents, c change) (outcome, error) {
	entries, err := parseLedger(live.ledger)
	if err != nil {
		return outcome{}, err
	}
	m := merger{outcome: outcome{contents: contents{data: map[string]string{}}}}
	maps.Copy(m.data, live.data)
	m.sortEntries(entries, c)
	for _, s := range sections {
		if err := m.mergeSection(s); err != nil {
			return outcome{}, err
		}
	}
	if c.after != nil {
		m.staying = append(m.staying, m.written)
	}
	slices.SortFunc(m.staying, byPrecedence)
	m.ledger, err = renderLedger(m.staying)
	return m.outcome, err
}

type merger struct {
	outcome
	staying []entry // the claims that the change does not touch
	leaving []entry // those that it replaces or deletes
}

// sortEntries divides the ledger's entries into those that stay and those that leave.
func (m *merger) sortEntries(entries []entry, c change) {
	known, self := c.others, c.after
	if c.before != nil {
		known, self = append([]entry{*c.before}, known...), c.before
	}
	if c.after != nil {
		m.written = c.after.clone()
		if !slices.ContainsFunc(entries, func(e entry) bool { return e.ID == self.ID && e.Owner == m.written.Owner }) {
			m.edited = append(m.edited, "owner")
		}
	}
	for _, k := range known {
		if !slices.ContainsFunc(entries, func(e entry) bool { return e.ID == k.ID || e.Owner == k.Owner }) {
			entries = append(entries, k.clone())
		}
	}
	for _, e := range entries {
		if e.ID == self.ID || c.after != nil && e.Owner == c.after.Owner {
			m.leaving = append(m.leaving, e)
		} else {
			m.staying = append(m.staying, e)
		}
	}
}

func (m *merger) mergeSection(s section) error {
	before := index(s, slices.Concat(m.staying, m.leaving))
	after := index(s, append(slices.Clip(m.staying), m.written))
	if len(before.keys)+len(after.keys) == 0 {
		return nil // not even read, so that a broken mapUsers keeps no node out
	}
	t, err := parseTable(s, m.data[s.dataKey])
	if err != nil {
		return err
	}
	for _, key := range before.keys {
		revoke(t, key, before.demands[key], after.demands[key])
	}
	for _, key := range after.keys {
		// A principal that nobody claimed until now may have a row of someone else's.
		found := before.demands[key].found || len(before.demands[key].rows) == 0
		if err := m.restore(t, key, after.demands[key], found); err != nil {
			return err
		}
	}
	if t.changed {
		m.data[s.dataKey], err = t.render()
	}
	return err
}

// revoke removes the rows of a principal that were there only for a claim that has let it go.
func revoke(t *table, key string, before, after demand) {
	switch {
	case before.takeOver && !after.takeOver:
		// Duplicates would come into force, and rows with a role path are pulumi-eks's copies of this one.
		var kept tableRow
		if i := t.effective(key); i >= 0 && len(after.rows) > 0 {
			kept = t.rows[i]
		}
		t.remove(func(r tableRow) bool { return r.node != kept.node && withoutRolePath(r.principal) == key })
	case len(after.rows) == 0 && !before.found:
		t.remove(func(r tableRow) bool { return r.principal == key && r.forNodes() })
	}
}

// restore makes the effective row of a principal serve every claim on it.
func (m *merger) restore(t *table, key string, d demand, found bool) error {
	i := t.effective(key)
	found = found && i >= 0 && !d.takeOver
	isPrincipal := func(r claimedRow) bool { return r.key() == key }
	inThisClaim := slices.ContainsFunc(m.written.rows(t.section), isPrincipal)
	want := d.rows[0].Row
	if found {
		want = t.rows[i].Row
	}
	for _, r := range d.rows {
		r.Found = found
	}
	if found && (!want.forNodes() || want.shutsNodesOut()) {
		if !inThisClaim {
			return nil // the claims that it concerns report it
		}
		// Editing the row would take a person's access, or hand it to every node.
		return fmt.Errorf("row %d of %s in kube-system/aws-auth %w, and a role has only one identity. "+
			"Give the node group a role of its own, or remove that row", i+1, t.dataKey, errRowTaken)
	}

	want, clash := admitNodes(want, d.rows, found)
	if t.set(want) && inThisClaim && !slices.Contains(m.edited, t.input) {
		m.edited = append(m.edited, t.input)
	}
	if clash && inThisClaim {
		m.warnings = append(m.warnings, fmt.Sprintf("row %d of %s in kube-system/aws-auth serves a node role that is "+
			"also mapped under another username. "+
			"A role has only one identity, so all who assume it share the row's groups, "+
			"and a node joins only if the username is %q and its own name, which is its private DNS name "+
			"unless its user data says otherwise. Give each use a role of its own",
			t.effective(key)+1, t.dataKey, nodeUserPrefix))
	}
	return nil
}

// admitNodes widens row until the nodes of every claim can join. A row that was found keeps its
// username, which is not ours to change. clash reports that the usernames do not agree.
func admitNodes(row Row, claimed []*claimedRow, found bool) (_ Row, clash bool) {
	for _, node := range claimed {
		if !node.forNodes() {
			continue
		}
		row = row.withGroupsOf(node.Row)
		unfit := node.namesEachNode() && !row.namesEachNode()
		clash = clash || row.Username != node.Username
		if unfit && !found {
			row.Username = node.Username
		}
	}
	return row, clash
}

// demand is what all claims ask for one principal.
type demand struct {
	rows     []*claimedRow // by precedence
	takeOver bool
	found    bool
}

type demands struct {
	keys    []string // in the order of their rows
	demands map[string]demand
}

func index(s section, entries []entry) demands {
	all := demands{demands: map[string]demand{}}
	for _, e := range slices.SortedFunc(slices.Values(entries), byPrecedence) {
		rows := e.rows(s)
		for i, row := range rows {
			d, seen := all.demands[row.key()]
			if !seen {
				all.keys = append(all.keys, row.key())
			}
			all.demands[row.key()] = demand{append(d.rows, &rows[i]), d.takeOver || e.TakeOver, d.found || row.Found}
		}
	}
	return all
}
