package launchtemplate

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

func TestPlanInUse(t *testing.T) {
	type notes struct {
		Last memory.TemplateInUse `pulumi:"last"`
		Now  memory.TemplateInUse `pulumi:"now"`
	}
	inputtest.Values(t, func(n notes) memory.TemplateInUse { return planInUse(n.Last, n.Now) }, inputtest.Rows{
		{"last: null, now: {id: lt, latest: 5, digest: a}", "Version = 5"},
		{"now: {id: lt, latest: 4, digest: b}", "Version = 4"},
		{"now: {id: lt, latest: 5, digest: a}", "Version = 1; Latest = 5"},
		{"now: {id: lt, latest: 3, digest: reworded}", "Version = 1"},
		{"now: {id: other, latest: 3, digest: a}", "Version = 3"},
		{"now: {id: lt, latest: UNKNOWN, digest: a}", "Version = unknown"},
	}.From("last: {id: lt, version: 1, latest: 3, digest: a}"))
}
