package nodewait

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// shown are the nodes of these tests, by the first letter of an instance's ID. Other instances have none.
var shown = map[byte]condition{
	'r': {Status: "True"},
	'c': {Status: "False", Reason: "KubeletNotReady", Message: "container runtime network not ready: no CNI"},
	'b': {Status: "False", Reason: "KubeletNotReady", Message: "[container runtime network not ready, PLEG is down]"},
}

func censusOf(r rules, desired int, current, earlier string) census {
	f := lookup.LiveFleet{Current: strings.Fields(current), Earlier: strings.Fields(earlier)}
	f.Group.Arn, f.Group.DesiredCapacity = "arn", desired
	c := census{rules: r, LiveFleet: f, wanted: desired, nodes: map[string]node{"another group's": {"x", shown['r']}}}
	for _, id := range slices.Concat(f.Current, f.Earlier) {
		if condition, registered := shown[id[0]]; registered {
			c.nodes[id] = node{"node-" + id, condition}
		}
	}
	return c
}

func TestWhenAGroupIsDone(t *testing.T) {
	rolling, standing := rules{onlyCurrent: true}, rules{}
	for name, c := range map[string]struct {
		census census
		want   bool
	}{
		"all Ready":                         {censusOf(rolling, 2, "r1 r2", ""), true},
		"one never registers":               {censusOf(rolling, 2, "r1 x2", ""), false},
		"one is not launched":               {censusOf(rolling, 2, "r1", ""), false},
		"size zero":                         {censusOf(rolling, 0, "", ""), true},
		"a refresh has not begun":           {censusOf(rolling, 2, "", "r1 r2"), false},
		"a refresh is half done":            {censusOf(rolling, 2, "r3", "r1 r2"), false},
		"an old node is still draining":     {censusOf(rolling, 2, "r3 r4", "r1"), true},
		"a spot replacement is booting":     {censusOf(rolling, 2, "r1 r2 x3", ""), true},
		"no refresh, and old nodes Ready":   {censusOf(standing, 2, "", "r1 r2"), true},
		"no refresh, and old nodes missing": {censusOf(standing, 2, "", "x1 x2"), false},
		"old nodes hide a new one":          {censusOf(standing, 2, "r3 x4", "r1 r2"), false},
		"the CNI is broken":                 {censusOf(rolling, 1, "c1", ""), false},
		"the CNI comes later":               {censusOf(rules{cniComesLater: true}, 1, "c1", ""), true},
		"more than the CNI is missing":      {censusOf(rules{cniComesLater: true}, 1, "b1", ""), false},
	} {
		assert.Equal(t, c.want, c.census.isDone(), name)
	}
}

// story says how things stand after some time on the test's own clock.
type story func(elapsed time.Duration) (census, error)

// ending is how a watch ended.
type ending struct {
	after    time.Duration
	err      error
	progress []string
	calls    int
}

func follow(t *testing.T, r rules, tell story) (end ending) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, end.err = watcher{
			rules: r,
			fleet: func() (lookup.LiveFleet, error) {
				c, _ := tell(time.Since(start))
				return c.LiveFleet, nil
			},
			nodes: func(context.Context) (map[string]node, error) {
				end.calls++
				c, err := tell(time.Since(start))
				if err != nil {
					return nil, err
				}
				return c.nodes, nil
			},
			progress: func(text string) { end.progress = append(end.progress, text) },
		}.watch(t.Context())
		end.after = time.Since(start).Truncate(time.Minute)
	})
	return end
}

// slowRefresh replaces one of three instances every quarter of an hour.
func slowRefresh(elapsed time.Duration) (census, error) {
	done := int(elapsed / (15 * time.Minute))
	current, earlier := []string{"r4", "r5", "r6"}[:done], []string{"r1", "r2", "r3"}[done:]
	return censusOf(rules{}, 3, strings.Join(current, " "), strings.Join(earlier, " ")), nil
}

func TestProgressPutsOffTheDefaultDeadlineOnly(t *testing.T) {
	end := follow(t, rules{limit: 20 * time.Minute, extends: true, onlyCurrent: true}, slowRefresh)
	require.NoError(t, end.err)
	assert.Equal(t, []string{
		"waiting for nodes: 0 of 3 Ready, 3 to be replaced",
		"waiting for nodes: 1 of 3 Ready, 2 to be replaced",
		"waiting for nodes: 2 of 3 Ready, 1 to be replaced",
	}, end.progress)

	end = follow(t, rules{limit: 20 * time.Minute, onlyCurrent: true}, slowRefresh)
	assert.EqualError(t, end.err, "the group's nodes were not Ready after 20m0s")
	assert.Equal(t, 20*time.Minute, end.after)
}

func TestHowAWatchEnds(t *testing.T) {
	patient := rules{limit: 20 * time.Minute, extends: true, onlyCurrent: true}
	failing := func(err error, lasting time.Duration) story {
		return func(elapsed time.Duration) (census, error) {
			if elapsed < lasting {
				return censusOf(patient, 1, "r1", ""), err
			}
			return censusOf(patient, 1, "r1", ""), nil
		}
	}
	certificate := errors.New("the certificate is not the cluster's")
	for name, c := range map[string]struct {
		tell  story
		after time.Duration
		want  error
	}{
		"new access takes a while": {failing(kubeapi.ErrRejected, 2*time.Minute), 2 * time.Minute, nil},
		"there is no route":        {failing(kubeapi.ErrUnreachable, time.Hour), apiPatience, kubeapi.ErrUnreachable},
		"waiting cannot help":      {failing(certificate, time.Hour), 0, certificate},
		"the group is gone":        {func(time.Duration) (census, error) { return census{}, nil }, 0, errNoGroup},
		"a node flaps, and another never comes": {func(elapsed time.Duration) (census, error) {
			return censusOf(patient, 2, []string{"r1 x2", "c1 x2"}[elapsed/time.Minute%2], ""), nil
		}, 20 * time.Minute, deadlineError{patient}},
		"an autoscaler adds instances": {func(elapsed time.Duration) (census, error) {
			if elapsed < time.Minute {
				return censusOf(patient, 1, "x1", ""), nil
			}
			return censusOf(patient, 3, "r1 x2 x3", ""), nil
		}, time.Minute, nil},
		"an autoscaler takes one away": {func(elapsed time.Duration) (census, error) {
			if elapsed < time.Minute {
				return censusOf(patient, 2, "r1 x2", ""), nil
			}
			return censusOf(patient, 1, "r1", ""), nil
		}, time.Minute, nil},
	} {
		end := follow(t, patient, c.tell)
		assert.ErrorIs(t, end.err, c.want, name)
		assert.Equal(t, c.after, end.after, name)
	}
}

func TestAnEmptyGroupNeedsNoCluster(t *testing.T) {
	end := follow(t, rules{}, func(time.Duration) (census, error) { return censusOf(rules{}, 0, "", ""), nil })
	assert.NoError(t, end.err)
	assert.Zero(t, end.calls)
}
