package provider

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// errNotInAWS means that AWS could be asked, and does not have what the program says.
var errNotInAWS = errors.New("the update is green, and AWS is not as the program says")

// checkAWS asks AWS, and never the state.
func (p *Player) checkAWS(ctx context.Context, e Edit) error {
	var kinds []Kind
	for _, byKind := range []map[Kind]string{e.Has, e.Lacks, e.Count} {
		kinds = slices.AppendSeq(kinds, maps.Keys(byKind))
	}
	if len(kinds) == 0 {
		return errors.New("the scenario does not say what AWS must have")
	}
	found, err := p.World.List(ctx, kinds...)
	if err != nil {
		return err
	}
	for kind, count := range e.Count {
		if has := strconv.Itoa(len(found[kind])); has != count {
			return fmt.Errorf("%w: it has %s of %s, not %s", errNotInAWS, has, kind, count)
		}
	}
	for wanted, patterns := range map[bool]map[Kind]string{true: e.Has, false: e.Lacks} {
		for kind, pattern := range patterns {
			matches, err := found.matches(kind, pattern)
			if err != nil {
				return err
			}
			if matches != wanted {
				return fmt.Errorf("%w: whether a %s matches %s is %t, in\n%s",
					errNotInAWS, kind, pattern, matches, found[kind])
			}
		}
	}
	return nil
}

// checkOrder holds a run's calls to an order, which must cover everything that the run replaced.
func checkOrder(order []string, run outcome) error {
	places := map[string]int{}
	for place, actions := range order {
		for action := range strings.FieldsSeq(actions) {
			if places[action] = place; !slices.Contains(run.calls, action) {
				return fmt.Errorf("the run never called %s", action)
			}
		}
	}
	isPlaced := func(action string) bool { _, has := places[action]; return has }
	for _, step := range run.Steps {
		kind := kindOf(step.Type)
		isCovered := isPlaced(lifecycles[kind].create) && isPlaced(lifecycles[kind].delete)
		// What is retained, as a log group is, has no deletion to put in order.
		if step.Op == "replace" && kind != "" && !step.Retained && !isCovered {
			return fmt.Errorf("the run replaces a %s, and the scenario does not say in which order", kind)
		}
	}
	called := slices.DeleteFunc(slices.Clone(run.calls), func(action string) bool { return !isPlaced(action) })
	if !slices.IsSortedFunc(called, func(a, b string) int { return places[a] - places[b] }) {
		return fmt.Errorf("the order of the calls is %q, want %q", called, order)
	}
	return nil
}

func (p *Player) checkLeftovers(ctx context.Context, before Inventory, keeps []Kind) error {
	after, err := p.World.List(ctx)
	if err != nil {
		return err
	}
	for _, kind := range keeps {
		if len(Inventory{kind: after[kind]}.Beyond(before)) == 0 {
			return fmt.Errorf("the destroy kept no %s", kind)
		}
		delete(after, kind)
	}
	// A cluster's logs outlive it.
	delete(after, "cloudwatch.LogGroup")
	if left := after.Beyond(before); len(left) > 0 {
		return fmt.Errorf("the destroy left %q", left)
	}
	return nil
}
