// Package impact says what an update does to running nodes: one line for each group that it disturbs.
//
// Whether a group is disturbed is not predicted. The engine tells of each step before it takes it, in a preview too
// (see component.BeforeChange), and the line is said then. Only the reason comes from comparing inputs.
package impact

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Line is such as "general: rolls 40 nodes, 4 at a time, drained by EKS, because version changed (a to b)".
type Line struct {
	Who, Does string
	// Nodes is unknown if they could not be counted.
	Nodes input.Value[int]
	// How has the pace, and what becomes of the pods.
	How     []string
	Because string
	// From and To are the releases between which the nodes move.
	From, To input.Value[string]
}

// NotDrained is said of nodes whose pods get no warning.
const NotDrained = "NOT drained"

func (l Line) String() string {
	text := strings.Join(append([]string{l.Who + ": " + l.Does + " " + Count(l.Nodes)}, l.How...), ", ")
	text += ", because " + l.Because
	if input.Differ(input.NonZero(l.From), input.NonZero(l.To)) {
		text += fmt.Sprintf(" (%v to %v)", l.From, l.To)
	}
	return text
}

// Say shows the line under the component.
func (l Line) Say(s *component.Scope) { s.Note("%s", l) }

// Count spells a number of nodes.
func Count(nodes input.Value[int]) string {
	switch {
	case !nodes.Known():
		return "its nodes"
	case nodes.V == 1:
		return "1 node"
	}
	return strconv.Itoa(nodes.V) + " nodes"
}

// Find makes lookups that only add detail to a line, which is said without it if one fails.
func Find[T any](s *component.Scope, find func(*component.Scope) input.Value[T]) input.Value[T] {
	return lookup.ForCheck(s, input.Path(s.Name), find)
}
