package defaults

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Clusters run on these values. A better default is a new set.
func TestReleasedSetsAreFrozen(t *testing.T) {
	assert.Equal(t, Set{Name: "classic", Refresh: Refresh{MinHealthy: 50}}, Classic)
	assert.Equal(t, Set{
		Name:           "secure",
		Strict:         true,
		Volume:         Volume{Type: "gp3", Encrypted: true},
		Metadata:       Metadata{Tokens: "required", HopLimit: 1},
		Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
		PrefixModePods: 110,
	}, Secure)
}
