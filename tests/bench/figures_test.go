package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestLookupsThatOverlapAreOneRoundTrip(t *testing.T) {
	chain := func(arrivals ...int64) int {
		var calls []sandbox.Call
		for _, milliseconds := range arrivals {
			calls = append(calls, sandbox.Call{Arrived: time.UnixMilli(milliseconds)})
		}
		return longestChain(calls, 200*time.Millisecond)
	}
	assert.Equal(t, 0, chain())
	assert.Equal(t, 1, chain(0, 10, 199))
	assert.Equal(t, 3, chain(410, 0, 150, 205, 300))
}
