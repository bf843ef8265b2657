package nodewait

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestRules(t *testing.T) {
	var noCNI clusterinfo.Info
	noCNI.CNI.V.Missing = input.Of(true)
	for name, c := range map[string]struct {
		options Options
		cluster clusterinfo.Info
		group   Group
		want    rules
	}{
		"by default": {want: rules{limit: 20 * time.Minute, extends: true}},
		"Windows":    {group: Group{Windows: true}, want: rules{limit: 40 * time.Minute, extends: true}},
		"a slow refresh": {
			group: Group{Refreshes: true, Pause: time.Hour},
			want:  rules{limit: 80 * time.Minute, extends: true, onlyCurrent: true},
		},
		"a timeout": {
			options: Options{WaitTimeout: input.Of(90)},
			group:   Group{Windows: true, Pause: time.Hour},
			want:    rules{limit: 90 * time.Second},
		},
		"no CNI yet": {cluster: noCNI, want: rules{limit: 20 * time.Minute, extends: true, cniComesLater: true}},
	} {
		assert.Equal(t, c.want, planRules(c.options, c.cluster, c.group), name)
	}
}

func TestCheckWait(t *testing.T) {
	for name, c := range map[string]struct {
		options  Options
		problems int
	}{
		"nothing":           {Options{}, 0},
		"both":              {Options{input.Of(true), input.Of(600)}, 0},
		"switched off":      {Options{input.Of(false), input.Of(600)}, 0},
		"an unknown switch": {Options{input.Unknown[bool](), input.Of(600)}, 0},
		"a timeout alone":   {Options{WaitTimeout: input.Of(600)}, 1},
		"no time":           {Options{input.Of(true), input.Of(0)}, 1},
		"milliseconds":      {Options{input.Of(true), input.Of(600_000)}, 1},
	} {
		assert.Len(t, c.options.CheckWait(), c.problems, name)
	}
}

func TestTheKeyChangesWithALaunchAndNotWithScaling(t *testing.T) {
	key := func(id string, desired int, version input.Value[string]) input.Value[string] {
		launch := []input.Source{version}
		return planKey(Group{ID: input.Of(id).After("group"), Desired: input.Of(desired), Launch: launch})
	}
	first := key("a", 2, input.Of("1").After("template"))
	assert.Equal(t, first.V, key("a", 5, input.Of("1")).V)
	assert.NotEqual(t, first.V, key("b", 2, input.Of("1")).V)
	assert.NotEqual(t, first.V, key("a", 2, input.Of("2")).V)
	assert.NotEqual(t, first.V, key("a", 0, input.Of("1")).V)
	assert.True(t, key("a", 2, input.Unknown[string]()).Unknown)
	assert.True(t, key("a", 2, input.Of("1", input.Meta{Secret: true})).Secret)
}
