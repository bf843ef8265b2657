package cluster

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestCheckRoleUses(t *testing.T) {
	node := roleUse{at: input.Path("instanceRoles[0]"), arn: input.Of(someRole), origin: "nodes"}
	byARN := func(text string) []roleUse { return []roleUse{{arn: input.Of(text)}} }
	for name, c := range map[string]struct {
		uses roleUses
		want string
	}{
		"a new role":       {roleUses{mapped: []roleUse{{origin: "nodes"}}}, "without the group system:nodes"},
		"another new role": {roleUses{mapped: []roleUse{{origin: "people"}}}, ""},
		"another spelling": {roleUses{mapped: byARN("arn:aws:iam::111122223333:role/path/R")}, "roleMappings"},
		"another account":  {roleUses{mapped: byARN("arn:aws:iam::444455556666:role/r")}, ""},
		"an entry":         {roleUses{entries: byARN(someRole)}, "type STANDARD"},
		"a user's entry":   {roleUses{entries: byARN("arn:aws:iam::111122223333:user/r")}, ""},
	} {
		c.uses.nodes = []roleUse{node}
		problems := c.uses.check()
		if c.want == "" {
			assert.Empty(t, problems, name)
		} else if assert.Len(t, problems, 1, name) {
			assert.Equal(t, "instanceRoles[0]", problems[0].Path)
			assert.Contains(t, problems[0].Reason, c.want)
		}
	}
}
