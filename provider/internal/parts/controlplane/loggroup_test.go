package controlplane

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestOnlyALogGroupThatWeSawMissingIsOurs(t *testing.T) {
	last := LastUpdate{EKSCluster: input.Of(input.Ref{ID: input.Of("blue")})}
	for _, c := range []struct {
		name        string
		exists, had bool
		origin      memory.LogOrigin
		untouched   []string
	}{
		{"blue", false, false, memory.Created, nil},
		{"blue", true, false, memory.Imported, append([]string{"tags"}, othersSettings...)},
		{"blue", true, true, memory.Unrecorded, othersSettings},
		{"", false, true, memory.Unrecorded, append([]string{"name"}, othersSettings...)},
		{"green", false, true, memory.Created, nil},
		{"green", true, true, memory.Imported, append([]string{"tags"}, othersSettings...)},
	} {
		spec := Spec{Args: Args{Name: input.NonZero(input.Of(c.name))}, Last: last}
		group := planLogGroup(spec, c.exists, c.had)
		assert.Equal(t, c.origin, group.Origin, "%+v", c)
		assert.Equal(t, c.name == "green", group.Suffix != "", "%+v", c)
		assert.ElementsMatch(t, c.untouched, planUntouched(group, spec.Name), "%+v", c)
	}
}
