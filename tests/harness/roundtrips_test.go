package harness

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestCallsThatOverlapAreOneRoundTrip(t *testing.T) {
	assert.Equal(t, 0, RoundTrips(nil, 200))
	assert.Equal(t, 1, RoundTrips([]time.Duration{0, 10, 199}, 200))
	assert.Equal(t, 3, RoundTrips([]time.Duration{410, 0, 150, 205, 300}, 200))
}
