package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestPlanTakeover(t *testing.T) {
	type upgraded struct {
		Now   world                    `pulumi:"now"`
		Was   clusterinfo.ControlPlane `pulumi:"was"`
		Stage string                   `pulumi:"stage"`
		Seen  dnsSighting              `pulumi:"seen"`
	}
	with := func(inputs string) string { return "now: {info: {endpoint: e, version: 1.35}, " + inputs + "}" }
	const same, nothing = "was: {endpoint: e, version: 1.35}", "stage = ; leftBehind = false"
	inputtest.Values(t, func(u upgraded) takeover {
		plane := u.Now.plane()
		plane.Last.Facts.ControlPlane = u.Was
		return planTakeover(u.Now.Args, plane, u.Stage, func() dnsSighting { return u.Seen })
	}, inputtest.Rows{
		{"", "stage = begun; leftBehind = true"},
		{same, nothing},
		{"was: {}", nothing},
		{"was: {endpoint: e, version: 1.36}", nothing},
		{"was: {endpoint: other, version: 1.34}", nothing},
		{"seen: {isAddon: true, isSaved: true}", nothing},
		{with("corednsAddonOptions: {}"), nothing},
		{with("autoMode: {enabled: true}"), nothing},
		{with("bootstrapSelfManagedAddons: false"), nothing},
		{with("defaultAddonsToRemove: [coredns]"), nothing},
		{with("defaults: classic"), "stage = ; leftBehind = true"},
		{with("corednsAddonOptions: {enabled: false}") + ", stage: done", nothing},
		{with("corednsAddonOptions: {}") + ", stage: done", "stage = done"},
		{same + ", stage: begun", "stage = begun; leftBehind = false"},
		{same + ", stage: begun, seen: {isAddon: true}", nothing},
		{same + ", stage: begun, seen: {isAddon: true, isSaved: true, failed: true}", "stage = begun; failed = true"},
		{same + ", stage: begun, seen: {isAddon: true, isSaved: true}", "stage = done; failed = false"},
	}.From(with("")+", was: {endpoint: e, version: 1.34}"))
}
