//go:build provider

package provider

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// BenchmarkQuickstartCalls counts the HTTP calls of a preview, and those that it waits for in a row. Each takes long
// enough that the work between two of them cannot pass for a third.
func BenchmarkQuickstartCalls(b *testing.B) {
	const each = 2 * time.Second
	all, err := Scenarios(run)
	require.NoError(b, err)
	world, err := Emulate(b.Context(), run)
	require.NoError(b, err)
	defer func() { require.NoError(b, world.Close()) }()
	folders, err := all[slices.IndexFunc(all, func(s Scenario) bool { return s.Name == "quickstart" })].
		folders(world.Workspace())
	require.NoError(b, err)
	project, err := openProject(b.Context(), world, run, folders[0], nil)
	require.NoError(b, err)
	project.StockHost = true
	require.NoError(b, project.write())

	pulumi := func(b *testing.B, delay time.Duration, args ...string) (arrivals []time.Duration) {
		require.NoError(b, world.control(b.Context(), "/_delay", delay.Seconds(), new(any)))
		printed, err := project.Command(b.Context(), args...).CombinedOutput()
		require.NoError(b, err, "%s", printed)
		var log struct{ Arrivals []float64 }
		require.NoError(b, world.control(b.Context(), "/_log", nil, &log))
		for _, seconds := range log.Arrivals {
			arrivals = append(arrivals, time.Duration(seconds*float64(time.Second)))
		}
		return arrivals
	}
	preview := func(b *testing.B) {
		for b.Loop() {
			arrivals := pulumi(b, each, "preview")
			b.ReportMetric(float64(len(arrivals)), "calls")
			b.ReportMetric(float64(harness.RoundTrips(arrivals, each)), "in-a-row")
		}
	}
	b.Run("first", preview)
	pulumi(b, 0, "up", "--yes", "--skip-preview")
	b.Run("deployed", preview)
}
