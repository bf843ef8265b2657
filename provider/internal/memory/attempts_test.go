package memory

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

func TestWhatEarlierAttemptsSay(t *testing.T) {
	text := input.Of[string]
	failedOnce := properties{Key: text("k"), Seen: input.Of([]string{Digest("first")})}
	for name, c := range map[string]struct {
		kept   properties
		failed []string
		want   Attempts
	}{
		"a first attempt":        {properties{Key: text("k"), Value: text("")}, nil, Attempts{}},
		"a retry":                {properties{Key: text("k"), Value: text("asked")}, nil, Attempts{Begun: true}},
		"another template":       {properties{Key: text("k"), Value: text("before")}, nil, Attempts{}},
		"the same failure again": {failedOnce, []string{"first"}, Attempts{Failures: 1}},
		"a failure that is gone": {failedOnce, nil, Attempts{Failures: 1}},
		"a second failure":       {failedOnce, []string{"second"}, Attempts{Failures: 2}},
		"a skipped step":         {properties{Key: text("old")}, []string{"first"}, Attempts{Skipped: true}},
	} {
		attempts, next := planAttempts(text("k"), c.kept, text("asked"), c.failed)
		assert.Equal(t, c.want, attempts, name)
		assert.Equal(t, "asked", next.Value.V, name)
		assert.Len(t, next.Seen.V, c.want.Failures, name)
	}
}
