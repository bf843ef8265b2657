package daytwo

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// walkLength is how many edits a walk tries.
const walkLength = 6

// walk chains edits on one stack that has every kind of component. Each is run in one of several ways, or fails.
func (t *trial) walk(c *catalog, where setting, rng *rand.Rand) {
	home := c.Walk.amended(where.Add, where.Edit)
	start := home.patched("cluster", map[string]any{
		"defaults":           pick(rng, []any{nil, nil, "classic"}),
		"authenticationMode": pick(rng, []any{nil, "API", "CONFIG_MAP"}),
	})
	moves := make([]move, walkLength)
	needs := []program{start}
	for i := range moves {
		moves[i] = c.randomMove(rng)
		needs = append(needs, program{"": {Properties: moves[i].properties}})
	}
	current := c.fixturesOf(needs...).plus(start)
	if !t.begin(current) {
		return
	}
	for _, m := range moves {
		if current = t.step(current, m.applyTo(current, home), m, rng); current == nil || len(t.findings) > 0 {
			return
		}
	}
	if where.EndsRetained {
		t.step(current, current.retained(), move{name: "retain everything", component: "cluster"}, rng)
	}
}

// move is an edit of one component of a walk: other properties or, with none, its removal or its return.
type move struct {
	name, component string
	properties      map[string]any
	irreversible    string
}

func (c *catalog) randomMove(rng *rand.Rand) move {
	component := pick(rng, slices.Sorted(maps.Keys(c.Walk)))
	if component != "cluster" && rng.IntN(6) == 0 {
		return move{name: "remove or add " + component, component: component}
	}
	e := pick(rng, slices.DeleteFunc(slices.Clone(c.edits), func(e edit) bool {
		declared := e.after[subject]
		return !strings.HasPrefix(e.name, "set ") || e.refused != "" || declared.Type != c.Walk[component].Type ||
			staysHome.MatchString(e.name)
	}))
	properties, base := merged(e.after[subject].Properties), c.samples["base"][c.Walk[component].Type].With
	for key, value := range base {
		if encode(properties[key]) == encode(value) {
			delete(properties, key)
		}
	}
	for _, key := range stageSetting {
		if !strings.HasSuffix(e.name, "."+key) {
			delete(properties, key)
		}
	}
	return move{e.name + " on " + component, component, properties, e.irreversible}
}

// stageSetting are inputs that many samples have beside them only to keep their cluster small.
var stageSetting = []string{"skipDefaultNodeGroup", "skipDefaultSecurityGroups", "bootstrapSelfManagedAddons"}

// staysHome matches the edits that a walk leaves out. They move a component to another cluster, or leave to the
// program something that all groups need.
var staysHome = regexp.MustCompile(`\.(cluster|clusterName|manageNodeAccess|useDefaultVpcCni|skipKubernetesProvider)$` +
	`|(vpcCniOptions|kubeProxyAddonOptions|podIdentityAgentOptions)\.enabled$`)

func (m move) applyTo(current, start program) program {
	switch _, present := current[m.component]; {
	case !present:
		return current.with(m.component, start[m.component])
	case m.properties == nil:
		return current.without(m.component)
	}
	return current.patched(m.component, m.properties)
}

// step makes one edit of a walk, and returns the program that the stack then has, or nil if the walk is over.
func (t *trial) step(current, next program, m move, rng *rand.Rand) program {
	// Two edits that each work need not go together, and an edit may have become impossible.
	if d := t.fresh(next); d.result.Err != nil || len(d.faults) > 0 {
		return current
	}
	t.Cloud.ForgetCalls()
	preview := t.pulumi(t.ctx, next, "preview")
	lookups := lookupFailuresOf(t.calls())
	if preview.Err != nil {
		return current
	}
	t.tell("%s", m.name)
	t.aim(current, next)
	how := pick(rng, []style{plain, refreshed, planned})
	e := edit{before: current, after: next, irreversible: m.irreversible}
	switch rng.IntN(8) {
	case 0, 4:
		if failures := failuresOf(callsOf(preview)); len(failures) > 0 {
			return t.failAndRecover(e, pick(rng, failures), preview)
		}
	case 2:
		if len(lookups) > 0 {
			return t.failAndRecover(e, pick(rng, lookups), preview)
		}
	case 1, 5:
		if _, stays := next[m.component]; stays {
			targeted := t.up(plain, next, "--target", "**eks:index:*::"+m.component, "--target-dependents")
			if !needsWiderTarget(targeted.preview) {
				t.report("a targeted update fails", targeted.errors()...)
			}
		}
	}
	r := t.up(how, next)
	if t.report("the edit fails", r.errors()...); r.green() {
		t.checkArrival(next)
	}
	return next
}

// callsOf returns the calls that a preview is certain of.
func callsOf(preview harness.Result) (calls []sandbox.Call) {
	for _, step := range preview.Steps {
		known := !strings.Contains(encode(step.Inputs), plugin.UnknownStringValue)
		op := sandbox.Op(step.Op)
		certain := op == sandbox.Create || op == sandbox.Delete || op == sandbox.Update && known
		if certain && strings.HasPrefix(step.Type, "aws:") {
			calls = append(calls, sandbox.Call{Op: op, Kind: sandbox.Kind(step.Type), Name: step.Name})
		}
	}
	return calls
}

func pick[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }
