package awsauth

import (
	"fmt"
	"strings"
	"testing"
)

const anchored = `# admins
- &admin
  rolearn: arn:aws:iam::111122223333:role/alice
  username: alice
  groups: [system:masters]
- <<: *admin
  rolearn: arn:aws:iam::111122223333:role/carol
  ticket: OPS-12 # ask first
`

func aliasBomb() string {
	text := "- &a0 [x, x]\n"
	for i := range 25 {
		text += fmt.Sprintf("- &a%d [*a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	return text
}

func TestForeignRowsSurviveTheRowThatTheyReferTo(t *testing.T) {
	text := must(merge(withRoles(anchored), change{before: clusterClaim(person("alice"))})).data["mapRoles"]
	wantRows(t, text, Row{roleARN("carol"), "alice", []string{"system:masters"}})
	if !strings.Contains(text, "ticket: OPS-12 # ask first") {
		t.Errorf("lost a field or a comment:\n%s", text)
	}
}

func TestForeignRowsKeepTheirMeaning(t *testing.T) {
	text := "- {rolearn: a, groups: }\n- rolearn: b\n  username: >-\n    one\n     two\n"
	merged := must(merge(withRoles(text), change{after: clusterClaim(person("alice"))}))
	wantRows(t, merged.data["mapRoles"], Row{ARN: "a"}, Row{ARN: "b", Username: "one\n two"}, person("alice"))
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{
		"on", "No", "y", "null", "True", "1:30", "0x1F", "2024-01-01",
		"<<", "", " a", "a: b", "name:", "a #b", "{{x}}", "a\n- b", "*a", "é",
	} {
		row := Row{roleARN("r"), text, []string{text}}
		wantRows(t, must(merge(contents{}, change{after: clusterClaim(row)})).data["mapRoles"], row)
	}
}

func TestEveryWayToWriteNoRows(t *testing.T) {
	for _, text := range []string{"", " \n", "[]\n", "``", `""`, "''", "null", "# none\n", "---\n", "[]\n---\n"} {
		merged := must(merge(withRoles(text), change{after: clusterClaim(person("alice"))}))
		wantRows(t, merged.data["mapRoles"], person("alice"))
	}
}

func TestTablesThatAreRefused(t *testing.T) {
	for text, phrase := range map[string]string{
		"- rolearn: [":  "line 1",
		"rolearn: a":    "not a list",
		"- a\n---\n- b": "more than one",
		"&loop [*loop]": "nested more than 32",
		aliasBomb():     "expands to more than 4 MiB",
		strings.Repeat("[", 99) + strings.Repeat("]", 99): "nested more than 32",
		strings.Repeat("- a\n", 1<<19):                    "larger than 1 MiB",
	} {
		_, err := parseTable(roles, text)
		wantError(t, err, phrase, "left as it is", "kubectl edit")
	}
}

func FuzzMerge(f *testing.F) {
	ledger := must(renderLedger([]entry{*clusterClaim(person("alice"))}))
	for _, text := range []string{
		"",
		anchored,
		rowsYAML(person("alice")),
		"- ~\n- 1\n- [a]\n- groups: {a: b}",
		"- <<: [{a: b}, c]",
		"&a [*a]",
		"- ? [a]\n  : >\n    b\n     c\n",
	} {
		f.Add(text, "")
		f.Add(text, ledger)
	}
	f.Fuzz(func(t *testing.T, text, ledger string) {
		c := change{after: groupClaim("fuzz", LinuxNode(roleARN("nodes")))}
		first, err := merge(withRoles(text), c)
		if err != nil {
			return
		}
		table := must(parseTable(roles, first.data["mapRoles"]))
		if i := table.effective(roleARN("nodes")); i < 0 || !table.rows[i].forNodes() {
			t.Fatalf("no node row in %q", first.data["mapRoles"])
		}
		first.ledger = ledger
		if second, err := merge(first.contents, c); err == nil {
			must(parseLedger(second.ledger))
		}
	})
}
