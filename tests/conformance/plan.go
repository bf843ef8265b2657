//go:build conformance

package conformance

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Action is what a plan would do to a resource.
type Action string

// The actions. A case is Invalid if the provider would not have created it, and Rejected if it refuses the change.
const (
	Same     Action = "same"
	Update   Action = "update"
	Replace  Action = "replace"
	Rejected Action = "rejected"
	Invalid  Action = "invalid"
)

var actions = map[string]Action{"no-op": Same, "update": Update, "delete create": Replace}

// Case is a resource that was created from Old, and is now given New. All of it is in Pulumi's names.
type Case struct {
	Name     string
	Kind     sandbox.Kind
	Old, New sandbox.Object
	// Recorded is what AWS reported of it. The provider's defaults complete it.
	Recorded      sandbox.Object
	IgnoreChanges []string
}

// Outcome is the provider's plan for a Case.
type Outcome struct {
	Action Action
	Diagnostics
	// Changed describes the attributes that differ. An update may list some that merely go from null to empty.
	Changed []string
}

func (o Outcome) String() string {
	return fmt.Sprintf("%s %q", o.Action, slices.Concat(o.Changed, o.Errors, o.Warnings))
}

// Plan plans the creation of every case, makes a state of that, and plans every change against it.
func (p *Provider) Plan(cases []Case) []Outcome {
	outcomes, changes := make([]Outcome, len(cases)), map[int]declaration{}
	var resources []object
	for i, created := range p.create(cases) {
		c := cases[i]
		if outcomes[i].Diagnostics = created.Diagnostics; len(created.Errors) > 0 {
			outcomes[i].Action = Invalid
			continue
		}
		typeName, s := p.typeOf(string(c.Kind))
		state := s.state(created.After, s.terraform(object(c.Recorded))).(object)
		state["id"] = cmp.Or(c.Recorded.Str("id"), "recorded")
		if _, taggable := state["tags_all"]; taggable && state["tags"] != nil {
			state["tags_all"] = state["tags"]
		}
		resources = append(resources, object{
			"mode": "managed", "type": typeName, "name": label(i), "provider": `provider["` + source + `"]`,
			"instances": []object{
				{"schema_version": s.version, "attributes": state, "sensitive_attributes": sensitivePaths(s)},
			},
		})
		changes[i] = p.resource(c.Kind, c.New, c.IgnoreChanges)
	}
	p.writeState(resources)
	for i, change := range p.planEach(changes, "-refresh=false") {
		outcomes[i] = Outcome{Action: Rejected, Diagnostics: change.Diagnostics}
		if len(change.Errors) == 0 {
			outcomes[i].Action = actions[strings.Join(change.Actions, " ")]
			outcomes[i].Changed = differences(change.Before, change.After)
		}
	}
	return outcomes
}

// sensitivePaths are as a state lists them. Without one, its attribute would be planned as an update.
func sensitivePaths(s *shape) [][]object {
	paths := [][]object{}
	for name, field := range s.fields {
		if field.sensitive {
			paths = append(paths, []object{{"type": "get_attr", "value": name}})
		}
	}
	return paths
}

// ApplyUpdates starts the updates of the last Plan, so that the endpoint sees what the provider sends. They may fail.
func (p *Provider) ApplyUpdates(cases []Case, outcomes []Outcome) {
	batch, args := map[int]declaration{}, []string{"apply", "-auto-approve", "-refresh=false"}
	for i, c := range cases {
		if outcomes[i].Action == Update {
			batch[i] = p.resource(c.Kind, c.New, c.IgnoreChanges)
			args = append(args, "-target="+batch[i].typeName+"."+label(i))
		}
	}
	p.declare(batch)
	p.diagnose(args...)
}

// create plans each distinct set of old inputs once.
func (p *Provider) create(cases []Case) []planned {
	batch, firstWith, first := map[int]declaration{}, map[string]int{}, make([]int, len(cases))
	for i, c := range cases {
		key, err := json.Marshal([]any{c.Kind, c.Old})
		must(p.t, err)
		if _, seen := firstWith[string(key)]; !seen {
			firstWith[string(key)], batch[i] = i, p.resource(c.Kind, c.Old, nil)
		}
		first[i] = firstWith[string(key)]
	}
	p.writeState(nil)
	plans, created := p.planEach(batch, "-refresh=false"), make([]planned, len(cases))
	for i := range cases {
		created[i] = plans[first[i]]
	}
	return created
}

func (p *Provider) resource(kind sandbox.Kind, inputs sandbox.Object, ignoreChanges []string) declaration {
	typeName, s := p.typeOf(string(kind))
	body, ignored := s.configuration(inputs), []string{}
	for _, path := range ignoreChanges {
		traversal, err := s.traversal(path)
		must(p.t, err)
		ignored = append(ignored, traversal)
	}
	if kind == sandbox.SecurityGroup && body["description"] == nil {
		body["description"] = "Managed by Pulumi" // pulumi-aws patches this default.
	}
	body["lifecycle"] = object{"ignore_changes": ignored}
	return declaration{"resource", typeName, body}
}

func (p *Provider) writeState(resources []object) {
	p.write("terraform.tfstate", object{"version": 4, "serial": 1, "lineage": "conformance", "resources": resources})
}

func differences(before, after object) (described []string) {
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if !reflect.DeepEqual(before[name], after[name]) {
			was, now := fmt.Sprint(before[name]), fmt.Sprint(after[name])
			described = append(described, fmt.Sprintf("%s: %.300s -> %.300s", name, was, now))
		}
	}
	return described
}
