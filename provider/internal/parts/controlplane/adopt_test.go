package controlplane

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestAnAdoptionComparesTheTagsThatItWouldSend(t *testing.T) {
	live := inventory.Cluster{Tags: map[string]string{"team": "platform"}}
	inputtest.Checks(t, func(w world) input.Problems {
		isOther := func(p input.Problem) bool { return !strings.HasPrefix(p.Path, "clusterTags") }
		return slices.DeleteFunc(w.spec().checkAdopted(live, w.Role), isOther)
	}, inputtest.Rows{
		{"tags: {team: shop}, clusterTags: {team: platform}"},
		{"tags: {team: platform}, clusterTags: {team: shop}", "refuse clusterTags.team: platform"},
	})
}
