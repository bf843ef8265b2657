package tags

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckRoom(t *testing.T) {
	some := func(count int, prefix string) string { return "{" + inputtest.Repeat(count, prefix+"%d: v") + "}" }
	inputtest.Checks(t, func(l layers) input.Problems {
		return CheckRoom("the group", 2, l.General, l.Specific)
	}, inputtest.Rows{
		{"general: " + some(48, "a") + ", specific: " + some(48, "a")},
		{"general: " + some(49, "a"), "mistake general: the group would have 51 tags"},
		{"general: " + some(30, "a") + ", specific: " + some(30, "b"), "mistake specific: remove 12"},
		{"general: " + some(51, "a")},
	})
}

func TestCheckForRole(t *testing.T) {
	inputtest.Checks(t, func(l layers) input.Problems { return CheckForRole(l.General) }, inputtest.Rows{
		{"general: {team: 'Größe 1', kubernetes.io/a: b@c, empty: ''}"},
		{"general: {Team: a, team: b}", `refuse general.team: differs from "Team"`},
		{"general: !secret {Team: a, team: b}", "refuse general: differs from [secret]"},
		{"general: {team: 'a, b'}", "mistake general.team: remove the other characters"},
	})
}
