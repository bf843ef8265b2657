package impact

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Causes has a digest of each thing whose change can disturb a group's nodes, under the words that name it.
type Causes map[string]input.Value[string]

// The causes that are no input of a group.
const (
	Authority = "the cluster's certificate authority"
	PodLimit  = "the CNI's limit on pods"
	Refresh   = "the cluster's imageRefresh"
	// Tags disturb nothing, and are followed so that the preview can say when they arrive.
	Tags = "tags"
)

// CausesIn has the inputs that the program gives, of those that are declared to roll or replace a component's nodes.
func CausesIn(s *component.Scope, args any, componentName string) Causes {
	causes := Causes{}
	for _, source := range input.Disruptive(args, componentName) {
		path := input.Join(source).Path
		if value := input.At(s.Inputs, path); !value.IsNull() && path != "cluster" && path != "clusterName" {
			causes[path] = input.DigestOf(value)
		}
	}
	return causes
}

// Add takes a cause that is computed, such as a version that follows the cluster's. It is made of Values.
func (c Causes) Add(name string, contents ...any) { c[name] = input.DigestOf(input.Write(contents)) }

// Edits names causes that have changed.
type Edits []string

// Resolve compares the causes with those of the last complete update. It is nil if that update left none.
func Resolve(s *component.Scope, now Causes) Edits { return ResolveOf(s, "", now) }

// ResolveOf is Resolve for one of several sets of nodes.
func ResolveOf(s *component.Scope, child string, now Causes) Edits {
	state.Causes.Of(child).Set(s, now)
	return planEdits(state.Causes.Of(child).Last(s), now)
}

func planEdits(last, now Causes) Edits {
	if len(last) == 0 {
		return nil
	}
	edits := Edits{}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(last)), slices.Collect(maps.Keys(now))) {
		if !input.Equal(last[name], now[name]) {
			edits = append(edits, name)
		}
	}
	slices.Sort(edits)
	return slices.Compact(edits)
}

// Has reports whether one of some causes has changed.
func (e Edits) Has(names ...string) bool { return len(e.Without(names...)) < len(e) }

// Without leaves out some causes.
func (e Edits) Without(names ...string) Edits {
	return slices.DeleteFunc(slices.Clone(e), func(name string) bool { return slices.Contains(names, name) })
}

// Or supplies other causes where there are none.
func (e Edits) Or(others ...string) Edits {
	if len(e) == 0 {
		return others
	}
	return e
}

// Reason spells the causes for a Line. It is empty if there are none.
func (e Edits) Reason() string {
	switch last := len(e) - 1; last {
	case -1:
		return ""
	case 0:
		return e[0] + " changed"
	default:
		return strings.Join(e[:last], ", ") + " and " + e[last] + " changed"
	}
}
