package harness

import (
	"slices"
	"time"
)

// RoundTrips counts the most calls of which each arrived after the last was answered, if each takes some time.
// The critical path can have no more.
func RoundTrips(arrivals []time.Duration, each time.Duration) (count int) {
	var answered time.Duration
	for _, arrived := range slices.Sorted(slices.Values(arrivals)) {
		if arrived >= answered {
			count++
			answered = arrived + each
		}
	}
	return count
}
