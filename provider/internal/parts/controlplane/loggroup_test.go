package controlplane

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func TestOnlyALogGroupThatIsNoOlderThanItsClusterIsOurs(t *testing.T) {
	blue, green := input.Of("blue"), input.Of("green")
	assert.Equal(t, logGroup{origin: created}, planLogGroup(blue, blue, false))
	assert.Equal(t, logGroup{origin: imported}, planLogGroup(blue, input.Value[string]{}, true))
	assert.NotEmpty(t, planLogGroup(green, blue, false).suffix)
}

type logWorld struct {
	Args
	Origin string                `pulumi:"origin"`
	Ever   state.ClusterFeatures `pulumi:"ever"`
	Last   LastUpdate            `pulumi:"last"`
}

func TestWhatALogGroupIsSent(t *testing.T) {
	type sent struct {
		Retention input.Value[int]
		Untouched []string
	}
	const others = "logGroupClass, skipDestroy, deletionProtectionEnabled"
	inputtest.Values(t, func(w logWorld) sent {
		group := logGroup{origin: w.Origin}
		retention := planRetention(w.Args, group, defaults.Named(w.Defaults.V).Logs, w.Ever)
		return sent{retention, planUntouched(group, retention, w.Ever)}
	}, inputtest.Rows{
		{"origin: created", "= {Retention: 90}"},
		{"origin: created, logRetentionInDays: 0", "Retention = 0"},
		{"origin: created, defaults: secure-v2", "Retention = 0"},
		{"origin: imported", "Retention = absent; Untouched = [retentionInDays, kmsKeyId, " + others + ", tags]"},
		{"origin: imported, logRetentionInDays: 30", "Retention = 30; Untouched = [kmsKeyId, " + others + ", tags]"},
		{"origin: unrecorded, defaults: secure", "Retention = 0; Untouched = [kmsKeyId, " + others + "]"},
		{"origin: unrecorded, defaults: secure, ever: {logKey: true}", "Untouched = [retentionInDays, " + others + "]"},
	}.From("defaults: secure-v3"))
}

func TestCheckNewRetention(t *testing.T) {
	inputtest.Checks(t, func(w logWorld) input.Problems {
		return Spec{Args: w.Args, Last: w.Last}.checkNewRetention(logGroup{origin: w.Origin})
	}, inputtest.Rows{
		{"", "warn logRetentionInDays: now defaults to 90 days"},
		{"logRetentionInDays: 0"},
		{"origin: imported"},
		{"last: {defaults: secure-v3}"},
	}.From("defaults: secure-v3, origin: created, last: {defaults: secure-v2}"))
}

func TestHasNamingRule(t *testing.T) {
	for setting, want := range map[string]bool{
		``: false, `{"mode": "default"}`: false, `{"providers": {"gcp": {"mode": "verbatim"}}}`: false,
		`{"mode": "verbatim"}`: true, `{"pattern": "${name}"}`: true, `{"providers": {"aws": {}}}`: true,
	} {
		assert.Equal(t, want, hasNamingRule(setting), setting)
	}
}
