package daytwo

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
)

const (
	// walks is how many of the seeds are walks.
	walks = 100
	// firstFailures is how many of an edit's failures come with it in the first pass.
	firstFailures = 4
)

// seed is one unit of the simulation. Its name alone decides what it does.
type seed struct {
	number int
	name   string
	run    func(*trial)
}

// seeds lists the whole simulation. The first pass has the walks, and every edit with a few of its failures. The
// second has all other failures. Each is shuffled, so that any stretch of it is a fair sample.
func (c *catalog) seeds() []seed {
	var first, second []seed
	for _, e := range c.edits {
		with := func(from, to int) func(*trial) {
			return func(t *trial) {
				t.tryEdit(e, func(all []failure) []failure {
					generator(e.name).Shuffle(len(all), reflect.Swapper(all))
					return all[min(from, len(all)):min(to, len(all))]
				})
			}
		}
		first = append(first, seed{name: e.name, run: with(0, firstFailures)})
		if e.refused == "" {
			second = append(second, seed{name: e.name + ", other failures", run: with(firstFailures, math.MaxInt)})
		}
	}
	for i := range walks {
		name := fmt.Sprint("walk ", i)
		first = append(first, seed{name: name, run: func(t *trial) { t.walk(c, generator(name)) }})
	}
	all := append(shuffled(first), shuffled(second)...)
	for i := range all {
		all[i].number = i
	}
	return all
}

// shuffled orders seeds by a hash of their names, so that a new edit leaves the others in their order.
func shuffled(seeds []seed) []seed {
	rank := map[string]uint64{}
	for _, s := range seeds {
		rank[s.name] = generator(s.name).Uint64()
	}
	slices.SortFunc(seeds, func(a, b seed) int { return cmp.Compare(rank[a.name], rank[b.name]) })
	return seeds
}

func generator(name string) *rand.Rand { return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(name)))) }

// outcome is what one seed came to.
type outcome struct {
	seed
	findings []string
	failures map[failureMode]int
	runs     int
}

// simulate runs seeds side by side, each job in a world of its own, for as long as proceed says so. That is given
// one outcome at a time.
func simulate(ctx context.Context, seeds []seed, jobs int, proceed func(outcome) bool) {
	var mutex sync.Mutex
	next := func(done *outcome) (s seed, ok bool) {
		mutex.Lock()
		defer mutex.Unlock()
		if done != nil && !proceed(*done) {
			seeds = nil
		}
		if ok = len(seeds) > 0; ok {
			s, seeds = seeds[0], seeds[1:]
		}
		return s, ok
	}
	var running sync.WaitGroup
	for range jobs {
		running.Go(func() {
			w := openWorld(ctx)
			defer w.close()
			for s, ok := next(nil); ok; {
				t, runs := &trial{world: w, failures: map[failureMode]int{}}, w.runs
				s.run(t)
				s, ok = next(&outcome{s, t.findings, t.failures, w.runs - runs})
			}
		})
	}
	running.Wait()
}
