package controlplane

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestOnlyALogGroupThatWeSawMissingIsOurs(t *testing.T) {
	last := LastUpdate{EKSCluster: input.Of(input.Ref{ID: input.Of("blue")})}
	for _, c := range []struct {
		name      string
		exists    bool
		origin    string
		untouched []string
	}{
		{"blue", false, created, nil},
		{"blue", true, imported, append([]string{"tags"}, othersSettings...)},
		{"", false, unrecorded, append([]string{"name"}, othersSettings...)},
		{"green", false, created, nil},
		{"green", true, imported, append([]string{"tags"}, othersSettings...)},
	} {
		spec := Spec{Args: Args{Name: input.NonZero(input.Of(c.name))}, Last: last}
		group := planLogGroup(spec, c.exists)
		assert.Equal(t, c.origin, group.origin, "%+v", c)
		assert.Equal(t, c.name == "green", group.suffix != "", "%+v", c)
		assert.ElementsMatch(t, c.untouched, planUntouched(group, spec.Name), "%+v", c)
	}
}
