package input

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDisruptiveListsWhatRollsOrReplacesNodes(t *testing.T) {
	type Shared struct {
		Image  Value[string] `pulumi:"image" change:"rolls"`
		Labels Value[string] `pulumi:"labels" change:"rolls" Managed:"in place"`
		Zone   Value[string] `pulumi:"zone" change:"in place" Managed:"replaces the group"`
	}
	type scaling struct {
		Size Value[int]  `pulumi:"size"`
		Spot Value[bool] `pulumi:"spot" change:"in place, but it rolls nodes that no longer fit"`
	}
	type group struct {
		Shared
		Force   Value[bool]    `pulumi:"force" change:"no effect until the next roll"`
		Scaling Value[scaling] `pulumi:"scaling" change:"in place"`
	}
	args, problems := Decode[group](property.NewMap(map[string]property.Value{"image": property.New("ami-1")}))
	require.Empty(t, problems)
	assert.Equal(t, []Source{args.Image, args.Labels, args.Scaling.V.Spot}, Disruptive(args, "SelfManaged"))
	assert.Equal(t, []Source{args.Image, args.Zone, args.Scaling.V.Spot}, Disruptive(args, "Managed"))
}
