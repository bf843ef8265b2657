package launchtemplate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func TestPlanInUse(t *testing.T) {
	type notes struct {
		Last  state.TemplateInUse `pulumi:"last"`
		Now   state.TemplateInUse `pulumi:"now"`
		Alike bool                `pulumi:"alike"`
	}
	inputtest.Values(t, func(n notes) state.TemplateInUse { return planInUse(n.Last, n.Now, n.Alike) }, inputtest.Rows{
		{"last: null, now: {id: lt, latest: 5, digest: a}", "Version = 5"},
		{"now: {id: lt, latest: 4, digest: b}", "Version = 4"},
		{"now: {id: lt, latest: 5, digest: a}, alike: true", "Version = 1; Latest = 5"},
		{"now: {id: lt, latest: UNKNOWN}, alike: true", "Version = 1; Latest = unknown"},
		{"now: {id: lt, latest: 3, digest: reworded}", "Version = 1"},
		{"now: {id: other, latest: 3, digest: a}, alike: true", "Version = 3"},
		{"now: {id: lt, latest: UNKNOWN, digest: a}", "Version = unknown"},
	}.From("last: {id: lt, version: 1, latest: 3, digest: a}"))
}

func TestSettingsAreWhatEC2IsSent(t *testing.T) {
	ebs := map[string]any{"volumeSize": 0.0, "throughput": 125.0, "volumeType": "gp3", "kmsKeyId": ""}
	outputs := map[string]any{"__meta": "x", "blockDeviceMappings": []any{map[string]any{"ebs": ebs}}}
	undone := Template{
		volumes: input.Of([]Volume{{}}),
		asked:   Sticky{"throughput0": false},
		hasHad:  Sticky{"throughput0": true},
	}
	const throughput = ".blockDeviceMappings.0.ebs.throughput=125"
	const volumeType = `.blockDeviceMappings.0.ebs.volumeType="gp3"`

	assert.Equal(t, []string{volumeType}, settings("", outputs, undone.resetsBeyond(input.Of([]string{}))))
	assert.Equal(t, []string{throughput, volumeType},
		settings("", outputs, undone.resetsBeyond(input.Of([]string{"throughput0"}))))
}

func TestOnlyTagsThatDescribeANodeLeaveTheDigestAlone(t *testing.T) {
	digest := func(image, key string) input.Value[string] {
		tagged := map[string]any{"tags": map[string]string{key: "true"}}
		return digestLaunch(input.Write(map[string]any{
			"imageId": image, "tags": tagged["tags"], "tagSpecifications": []any{tagged},
		}).AsMap(), nil)
	}
	assert.Equal(t, digest("a", "team"), digest("a", "owner"))
	assert.NotEqual(t, digest("a", "team"), digest("b", "team"))
	assert.NotEqual(t, digest("a", "team"), digest("a", tags.DrainKey("prod")))
}
