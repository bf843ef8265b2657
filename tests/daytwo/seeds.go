package daytwo

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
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
	// lookupEvery is how many edits there are for each that has a failed lookup in that pass too.
	lookupEvery = 2
	// earlyShare puts an early seed in the first fifth of that pass.
	earlyShare = 5
)

// seed is one unit of the simulation. Its name alone decides what it does.
type seed struct {
	number int
	name   string
	run    func(*trial)
	early  bool
}

// seeds lists the whole simulation. The first pass has the walks, and every edit with a few of its failures. The
// second has all other failures. Each is shuffled, so that any stretch of it is a fair sample.
func (c *catalog) seeds() []seed {
	var first, second []seed
	for _, e := range c.edits {
		lookups := 0
		if e.early || generator(e.name+", lookups").IntN(lookupEvery) == 0 {
			lookups = 1
		}
		with := func(part func(all []failure, first int) []failure) func(*trial) {
			return func(t *trial) {
				t.tryEdit(e, func(ofSteps, ofLookups []failure) []failure {
					generator(e.name).Shuffle(len(ofSteps), reflect.Swapper(ofSteps))
					generator(e.name).Shuffle(len(ofLookups), reflect.Swapper(ofLookups))
					return slices.Concat(part(ofSteps, firstFailures), part(ofLookups, lookups))
				})
			}
		}
		first = append(first, seed{name: e.name, run: with(head), early: e.early})
		if e.refused == "" {
			second = append(second, seed{name: e.name + ", other failures", run: with(tail)})
		}
	}
	for i := range walks {
		name, where := fmt.Sprint("walk ", i), c.Settings[i%len(c.Settings)]
		first = append(first, seed{name: name, run: func(t *trial) { t.walk(c, where, generator(name)) }})
	}
	all := append(shuffled(first), shuffled(second)...)
	for i := range all {
		all[i].number = i
	}
	return all
}

func head(all []failure, first int) []failure { return all[:min(first, len(all))] }

func tail(all []failure, first int) []failure { return all[min(first, len(all)):] }

// shuffled orders seeds by a hash of their names, so that a new edit leaves the others in their order.
func shuffled(seeds []seed) []seed {
	rank := map[string]uint64{}
	for _, s := range seeds {
		if rank[s.name] = generator(s.name).Uint64(); s.early {
			rank[s.name] /= earlyShare
		}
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
				t.checkSecrets()
				s, ok = next(&outcome{s, t.findings, t.failures, w.runs - runs})
			}
		})
	}
	running.Wait()
}
