package awsauth

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

func roleARN(name string) string { return "arn:aws:iam::111122223333:role/" + name }

func person(name string) Row { return Row{roleARN(name), name, []string{"system:masters"}} }

func groupClaim(owner string, rows ...Row) *entry {
	e := &entry{Owner: owner, ID: "id-" + owner}
	for _, row := range rows {
		e.Roles = append(e.Roles, claimedRow{Row: row})
	}
	return e
}

func clusterClaim(rows ...Row) *entry {
	e := groupClaim("cluster", rows...)
	e.TakeOver = true
	return e
}

func rowsYAML(rows ...Row) (text string) {
	for _, row := range rows {
		groups := strings.Join(row.Groups, ", ")
		text += fmt.Sprintf("- {rolearn: %q, username: %q, groups: [%s]}\n", row.ARN, row.Username, groups)
	}
	return text
}

func withRoles(text string) contents { return contents{data: map[string]string{"mapRoles": text}} }

// authenticatorRows reads a table with the library that the authenticator uses, not with ours.
func authenticatorRows(t testing.TB, text string) []Row {
	t.Helper()
	var parsed []struct {
		RoleARN, UserARN, Username string
		Groups                     []string
	}
	asJSON := must(yaml.YAMLToJSON([]byte(text)))
	if err := json.Unmarshal(asJSON, &parsed); err != nil {
		t.Fatalf("the authenticator could not read %q: %v", text, err)
	}
	var rows []Row
	for _, row := range parsed {
		rows = append(rows, Row{row.RoleARN + row.UserARN, row.Username, row.Groups})
	}
	return rows
}

func wantRows(t testing.TB, text string, want ...Row) {
	t.Helper()
	if got := authenticatorRows(t, text); !reflect.DeepEqual(got, want) {
		t.Fatalf("rows:\n got %v\nwant %v", got, want)
	}
}

func wantError(t testing.TB, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Fatalf("got error %v, want one with %q", err, phrase)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMerge(t *testing.T) {
	node, windows := LinuxNode(roleARN("nodes")), WindowsNode(roleARN("nodes"))
	alice, bob := person("alice"), person("bob")
	a, b := groupClaim("a", node), groupClaim("b", node)
	nodeAsAdmin := Row{node.ARN, node.Username, []string{"system:masters", bootstrappersGroup, nodesGroup}}
	customNode := Row{node.ARN, "system:node:{{SessionName}}", []string{nodesGroup, "extra"}}
	create := func(e *entry) change { return change{after: e} }
	remove := func(e *entry) change { return change{before: e} }
	successor := groupClaim("a", node)
	successor.ID = "another"

	for name, c := range map[string]struct {
		live    []Row
		changes []change
		want    []Row
	}{
		"foreign rows keep their place": {[]Row{bob}, []change{create(clusterClaim(alice))}, []Row{bob, alice}},
		"a dropped mapping is revoked": {nil,
			[]change{create(clusterClaim(alice, bob)), {before: clusterClaim(alice, bob), after: clusterClaim(bob)}},
			[]Row{bob}},
		"the cluster revokes duplicates and rows with a path": {[]Row{person("team/alice"), alice, bob, alice},
			[]change{create(clusterClaim(alice)), remove(clusterClaim(alice))}, []Row{bob}},
		"the cluster revokes in any letter case": {[]Row{person("ALICE")},
			[]change{create(clusterClaim(alice)), remove(clusterClaim(alice))}, nil},
		"a row with a path gets a live twin": {[]Row{person("team/alice")},
			[]change{create(clusterClaim(alice))}, []Row{person("team/alice"), alice}},
		"a shared row outlives its writer":      {nil, []change{create(a), create(b), remove(a)}, []Row{node}},
		"a shared row goes with its last owner": {nil, []change{create(a), create(b), remove(a), remove(b)}, nil},
		"groups leave the row that they found": {[]Row{customNode},
			[]change{create(a), create(b), remove(a), remove(b)}, []Row{customNode}},
		"a found row gains what Windows needs": {[]Row{node},
			[]change{create(groupClaim("w", windows))}, []Row{windows}},
		"Linux and Windows share the Windows row": {nil,
			[]change{create(groupClaim("w", windows)), create(a)}, []Row{windows}},
		"a mapped role still lets nodes in": {nil,
			[]change{create(clusterClaim(person("nodes"))), create(a)}, []Row{nodeAsAdmin}},
		"whichever claim came first": {nil,
			[]change{create(a), create(clusterClaim(person("nodes")))}, []Row{nodeAsAdmin}},
		"the mapping returns when the group goes": {nil,
			[]change{create(clusterClaim(person("nodes"))), create(a), remove(a)}, []Row{person("nodes")}},
		"the nodes stay when the mapping goes": {[]Row{person("nodes"), person("nodes")},
			[]change{create(clusterClaim(person("nodes"))), create(a), remove(clusterClaim(person("nodes")))},
			[]Row{node}},
		"a replaced claim's deletion takes nothing": {nil,
			[]change{create(a), create(successor), remove(a)}, []Row{node}},
		"without a ledger the state says what goes": {[]Row{alice, bob},
			[]change{remove(clusterClaim(alice))}, []Row{bob}},
		"without a ledger an unchanged claim keeps its row": {[]Row{node},
			[]change{{before: a, others: []entry{*b}}}, []Row{node}},
	} {
		t.Run(name, func(t *testing.T) {
			live := withRoles(rowsYAML(c.live...))
			for _, step := range c.changes {
				live = must(merge(live, step)).contents
			}
			wantRows(t, live.data["mapRoles"], c.want...)
		})
	}
}

func TestRowsThatAlreadyServeKeepTheirBytes(t *testing.T) {
	text := "# by hand\r\n" + rowsYAML(person("team/alice"), Row{roleARN("alice"), "old", nil}, person("alice")) +
		"-   roleARN: >-\n      " + roleARN("Nodes") + "\n    username: 'system:node:{{EC2PrivateDNSName}}'\n" +
		"    groups: [system:nodes, system:bootstrappers]\n"
	live := contents{data: map[string]string{"mapRoles": text, "mapUsers": "[broken", "mapAccounts": "- 1"}}
	node := LinuxNode(roleARN("nodes"))
	for _, e := range []*entry{clusterClaim(person("alice"), node), groupClaim("a", node)} {
		if got := must(merge(live, change{after: e})); !reflect.DeepEqual(got.data, live.data) {
			t.Errorf("%s rewrote the data: %q", e.Owner, got.data)
		}
	}
}

func TestAGroupRefusesAPersonsRow(t *testing.T) {
	live := withRoles(rowsYAML(person("bob"), person("ops")))
	_, err := merge(live, change{after: groupClaim("a", LinuxNode(roleARN("ops")))})
	if !errors.Is(err, errRowTaken) {
		t.Fatalf("got %v", err)
	}
	wantError(t, err, "row 2 of mapRoles", "role of its own")
}

func TestARoleWithTwoIdentitiesWarns(t *testing.T) {
	for _, mapping := range []Row{person("nodes"), FargateNode(roleARN("nodes")), LinuxNode(roleARN("nodes"))} {
		live := must(merge(contents{}, change{after: clusterClaim(mapping)})).contents
		got := must(merge(live, change{after: groupClaim("a", LinuxNode(roleARN("nodes")))}))
		if warned := len(got.warnings) > 0; warned == (mapping.nodeKind() == "linux") {
			t.Errorf("beside %v: warnings %q", mapping, got.warnings)
		}
	}
}

// Released clusters hold this text, so it may never change.
func TestLedgerFormat(t *testing.T) {
	const released = `{"version":1,"claims":[{"owner":"cluster","id":"id-cluster","takeOver":true,` +
		`"roles":[{"arn":"arn:aws:iam::111122223333:role/alice","username":"alice","groups":["system:masters"]}],` +
		`"users":[{"arn":"arn:aws:iam::111122223333:user/a/bob","username":"bob"}]},` +
		`{"owner":"a","id":"id-a",` +
		`"roles":[{"arn":"arn:aws:iam::111122223333:role/nodes","node":"linux","found":true}]}]}`
	cluster, group := clusterClaim(person("alice")), groupClaim("a", LinuxNode(roleARN("nodes")))
	cluster.Users = []claimedRow{{Row: Row{ARN: "arn:aws:iam::111122223333:user/a/bob", Username: "bob"}}}
	group.Roles[0].Found = true
	entries := []entry{*cluster, *group}
	if got := must(renderLedger(entries)); got != released {
		t.Errorf("wrote %s", got)
	}
	if got := must(parseLedger(released)); !reflect.DeepEqual(got, entries) {
		t.Errorf("read %v", got)
	}
}

func TestLedgersThatAreRefused(t *testing.T) {
	for text, phrase := range map[string]string{
		`{"version":2,"claims":{"new":"shape"}}`:                      "Upgrade the plugin",
		`{"version":1,"claims":[{"roles":[{"arn":"a","node":"x"}]}]}`: "unknown kind of node",
		`{"claims":[]}`: "no version",
		`{`:             "kubectl annotate",
	} {
		_, err := merge(contents{ledger: text}, change{after: clusterClaim(person("alice"))})
		wantError(t, err, phrase)
	}
}

func TestAFoundRowWithAnotherNodeUsername(t *testing.T) {
	found := func(username string) contents {
		return withRoles(rowsYAML(Row{roleARN("nodes"), username, []string{nodesGroup}}))
	}
	claim := change{after: groupClaim("workers", LinuxNode(roleARN("nodes")))}
	for _, username := range []string{"system:node:one", "worker"} {
		if _, err := merge(found(username), claim); !errors.Is(err, errRowTaken) {
			t.Errorf("%s admits no group of nodes, yet: %v", username, err)
		}
	}
	byID := found("system:node:{{SessionName}}")
	if got := must(merge(byID, claim)); len(got.warnings) != 1 || got.data["mapRoles"] != byID.data["mapRoles"] {
		t.Errorf("a row for nodes that are named by ID: %+v", got)
	}
}

func TestAUserKeepsOneSpelling(t *testing.T) {
	const user = "arn:aws:iam::111122223333:user/"
	ours := Row{user + "Bob", "bob", []string{"viewers"}}
	inUsers := strings.NewReplacer("rolearn", "userarn").Replace
	claim := &entry{Owner: "cluster", ID: "id", TakeOver: true, Users: []claimedRow{{Row: ours}}}
	live := contents{data: map[string]string{
		"mapUsers": inUsers(rowsYAML(Row{user + "bob", "bob", []string{"system:masters"}}, ours)),
	}}
	got := must(merge(live, change{after: claim}))
	wantRows(t, got.data["mapUsers"], ours)
	if !slices.Contains(got.edited, users.input) {
		t.Errorf("a refresh would report %q", got.edited)
	}
}
