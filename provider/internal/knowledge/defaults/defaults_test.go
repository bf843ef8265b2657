package defaults

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Clusters run on these values. A better default is a new set.
func TestReleasedSetsAreFrozen(t *testing.T) {
	assert.Equal(t, []Set{
		{Name: "classic", Refresh: Refresh{MinHealthy: 50}},
		{
			Name:           "secure",
			Volume:         Volume{Type: "gp3", Encrypted: true},
			Metadata:       Metadata{Tokens: "required", HopLimit: 1},
			Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
			PrefixModePods: 110,
		},
		{
			Name:            "secure-v2",
			Volume:          Volume{Type: "gp3", Encrypted: true},
			Metadata:        Metadata{Tokens: "required", HopLimit: 1, InstanceTags: "disabled"},
			Refresh:         Refresh{MinHealthy: 100, MaxHealthy: 110},
			PrefixModePods:  110,
			AcceleratedDisk: 80,
		},
	}, sets)
}

func TestASetOfALaterReleaseIsRefused(t *testing.T) {
	for _, set := range sets {
		assert.Empty(t, CheckName(set.Name))
		assert.Equal(t, set, Named(set.Name))
	}
	assert.Equal(t, "defaults", CheckName("secure-v9")[0].Path)
}
