package awsauth

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

var nodes = LinuxNode(roleARN("nodes"))

func TestLifecycleTouchesOnlyItsOwnRows(t *testing.T) {
	api := newFakeAPI(t)
	api.setRoles(rowsYAML(person("foreign")))
	api.stored.Data["mapAccounts"] = "- '1'"
	api.stored.Metadata.Labels = map[string]string{"l": "1"}
	api.stored.Metadata.Annotations = map[string]string{"a": "2"}
	user := Row{"arn:aws:iam::111122223333:user/team/ops", "ops", []string{"viewers"}}
	users := api.inputs("", user).Get("roles")

	aliceWithPath := Row{roleARN("a/b/alice"), "alice", []string{"system:masters"}}
	inputs := api.inputs("cluster", Row{ARN: roleARN("alice")}, person("bob"), aliceWithPath)
	claim := create(t, inputs.Set("users", users))
	wantRows(t, api.roles(), person("foreign"), person("alice"), person("bob"))
	wantRows(t, api.stored.Data["mapUsers"], user)

	must("", claim.update(api.inputs("cluster", person("alice")).Set("owner", property.New("renamed"))))
	wantRows(t, api.roles(), person("foreign"), person("alice"))
	ledger := must(parseLedger(api.stored.Metadata.Annotations[ledgerAnnotation]))
	if len(ledger) != 1 || ledger[0].Owner != "renamed" {
		t.Errorf("ledger %v", ledger)
	}

	must("", claim.delete())
	wantRows(t, api.roles(), person("foreign"))
	wantRows(t, api.stored.Data["mapUsers"])
	m := api.stored.Metadata
	keptMetadata := m.Labels["l"] == "1" && maps.Equal(m.Annotations, map[string]string{"a": "2"})
	if api.stored.Data["mapAccounts"] != "- '1'" || !keptMetadata {
		t.Errorf("left %+v", api.stored)
	}
}

func TestNoNeedlessCalls(t *testing.T) {
	api := newFakeAPI(t)
	inputs := api.inputs("a", nodes)
	claim := create(t, inputs)
	calls := api.calls
	for name := range inputs.All {
		unknown := inputs.Set(name, property.New(property.Computed))
		if failures := must(Claim{}.Check(t.Context(), p.CheckRequest{Inputs: unknown})).Failures; failures != nil {
			t.Errorf("unknown %s: %v", name, failures)
		}
		must(Claim{}.Create(t.Context(), p.CreateRequest{Properties: unknown, DryRun: true}))
		must(Claim{}.Update(t.Context(), p.UpdateRequest{State: claim.state, Inputs: unknown, DryRun: true}))
		if kind := claim.diff(unknown).DetailedDiff[name].Kind; kind != p.Update {
			t.Errorf("unknown %s is a diff of kind %q", name, kind)
		}
	}
	if claim.diff(inputs).HasChanges || api.calls != calls {
		t.Error("an unchanged claim has a diff, or a preview called the API")
	}
	if must("", claim.update(inputs)); api.writes != 1 {
		t.Errorf("%d writes", api.writes)
	}
	diff := claim.diff(inputs.Set("cluster", property.New("other")))
	if diff.DetailedDiff["cluster"].Kind != p.UpdateReplace || diff.DeleteBeforeReplace {
		t.Errorf("another cluster gives %+v", diff)
	}
}

func TestCheckNamesThePath(t *testing.T) {
	var many []Row
	for i := range 3000 {
		many = append(many, person(fmt.Sprint("person-", i)))
	}
	valid := claimInputs("{}", "a")
	for path, inputs := range map[string]property.Map{
		"owner":        valid.Delete("owner"),
		"takeOver":     valid.Set("takeOver", property.New("yes")),
		"proxy":        valid.Set("proxy", property.New("ftp://me:hunter2@proxy")),
		"users":        valid.Set("users", property.New(1.0)),
		"roles[1].arn": claimInputs("{}", "a", nodes, Row{ARN: " "}),
		"roles":        claimInputs("{}", "a", many...),
	} {
		failures := must(Claim{}.Check(t.Context(), p.CheckRequest{Inputs: inputs})).Failures
		if len(failures) != 1 || failures[0].Property != path || strings.Contains(failures[0].Reason, "hunter2") {
			t.Errorf("%s: %v", path, failures)
		}
	}
}

func TestSecretsStaySecret(t *testing.T) {
	api := newFakeAPI(t)
	api.setRoles(rowsYAML(nodes))
	inputs := api.inputs("a", nodes)
	for name, value := range inputs.All {
		inputs = inputs.Set(name, value.WithSecret(true))
	}
	claim := create(t, inputs)
	claim.refresh()
	for _, name := range []string{"kubeconfig", "roles", "found"} {
		if !claim.state.Get(name).Secret() {
			t.Errorf("%s is not secret", name)
		}
	}
}

func TestRefreshFindsDriftAndUpdateRepairsIt(t *testing.T) {
	for name, damage := range map[string]func(*fakeAPI){
		"missing row":       func(api *fakeAPI) { api.setRoles("[]") },
		"altered row":       func(api *fakeAPI) { api.setRoles(rowsYAML(person("nodes"))) },
		"missing ledger":    func(api *fakeAPI) { api.stored.Metadata.Annotations = nil },
		"missing ConfigMap": func(api *fakeAPI) { api.stored = nil },
	} {
		t.Run(name, func(t *testing.T) {
			api := newFakeAPI(t)
			inputs := api.inputs("a", nodes)
			claim := create(t, inputs)
			damage(api)
			if claim.refresh(); !claim.diff(inputs).HasChanges || api.writes != 1 {
				t.Fatal("the refresh missed the drift, or wrote")
			}
			must("", claim.update(inputs))
			wantRows(t, api.roles(), nodes)
			if claim.refresh(); claim.diff(inputs).HasChanges {
				t.Error("drift remains")
			}
		})
	}
}

func TestDeletingAGroupPutsBackTheRowThatEKSRemoved(t *testing.T) {
	api := newFakeAPI(t)
	create(t, api.inputs("self-managed", nodes))
	managed := create(t, api.inputs("managed", nodes))
	api.setRoles("[]")
	must("", managed.delete())
	wantRows(t, api.roles(), nodes)
}

func TestWithTheLedgerGone(t *testing.T) {
	api := newFakeAPI(t)
	theirs := LinuxNode(roleARN("theirs"))
	api.setRoles(rowsYAML(theirs))
	a := create(t, api.inputs("a", nodes))
	b := create(t, api.inputs("b", nodes))
	borrower := create(t, api.inputs("c", theirs))
	api.stored.Metadata.Annotations = nil
	b.diff(api.inputs("b", nodes))
	must("", a.delete())
	wantRows(t, api.roles(), theirs, nodes)
	must("", b.delete())
	must("", borrower.delete())
	wantRows(t, api.roles(), theirs)
}

func TestAWriterThatGetsInBetweenLosesNothing(t *testing.T) {
	api := newFakeAPI(t)
	var foreign []Row
	api.intercept = func(r *http.Request) int {
		if r.Method != http.MethodGet && len(foreign) < 2 { // beats the POST, then the first PUT
			foreign = append(foreign, person(fmt.Sprint("foreign-", len(foreign))))
			api.setRoles(rowsYAML(foreign...))
		}
		return 0
	}
	create(t, api.inputs("a", nodes))
	wantRows(t, api.roles(), person("foreign-0"), person("foreign-1"), nodes)
}

func TestANameAndItsGroupsAreKeptAsTheyAreWritten(t *testing.T) {
	row := Row{ARN: nodes.ARN, Username: " padded ", Groups: []string{" ops", ""}}
	got := must(Claim{}.decodeValid("id", claimInputs("{}", "a", row))).entry.Roles
	if len(got) != 1 || got[0].Username != row.Username || !slices.Equal(got[0].Groups, row.Groups) {
		t.Errorf("got %#v, want %#v", got, row)
	}
}
