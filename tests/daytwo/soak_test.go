//go:build soak

package daytwo

import (
	"flag"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	from     = flag.Int("from", 0, "the first seed")
	only     = flag.String("only", "", "a regular expression for the names of the seeds")
	failures = flag.Int("failures", math.MaxInt, "stop after this many injected failures")
	jobs     = flag.Int("jobs", runtime.NumCPU(), "how many seeds run at once")
)

func TestSoak(t *testing.T) {
	all, wanted := readCatalog().seeds(), regexp.MustCompile(*only)
	seeds := slices.DeleteFunc(slices.Clone(all[*from:]), func(s seed) bool { return !wanted.MatchString(s.name) })
	if len(seeds) == 0 {
		t.Fatalf("no seed from %d on matches %q", *from, *only)
	}
	total := figures{failures: map[failureMode]int{}}
	simulate(t.Context(), seeds, *jobs, func(o outcome) bool {
		total.add(o)
		fmt.Printf("seed %d of %d, %s: %d failures so far\n", o.number, len(all), o.name, total.injected())
		for _, finding := range o.findings {
			t.Fail()
			fmt.Printf("BROKEN by seed %d, %s: %s\n", o.number, o.name, finding)
		}
		return total.injected() < *failures
	})
	fmt.Printf("%s\n%s of CPU. The next seed is %d.\n", total, cpuTime().Round(time.Second), total.next)
}

type figures struct {
	edits, walks, broken, runs, next int
	failures                         map[failureMode]int
}

func (f *figures) add(o outcome) {
	if strings.HasPrefix(o.name, "walk ") {
		f.walks++
	} else {
		f.edits++
	}
	for mode, count := range o.failures {
		f.failures[mode] += count
	}
	f.broken, f.runs, f.next = f.broken+min(len(o.findings), 1), f.runs+o.runs, max(f.next, o.number+1)
}

func (f figures) injected() (total int) {
	for _, count := range f.failures {
		total += count
	}
	return total
}

func (f figures) String() string {
	return fmt.Sprintf("%d edits and %d walks, in %d runs of the engine. %d broke an invariant.\n"+
		"%d injected failures: %d denied, %d half done, %d killed, %d lookups throttled, %d lookups denied.",
		f.edits, f.walks, f.runs, f.broken, f.injected(),
		f.failures[denied], f.failures[halfDone], f.failures[killed], f.failures[throttled], f.failures[forbidden])
}

// cpuTime counts this process, and the CLIs and plugins that have ended.
func cpuTime() (total time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		must(syscall.Getrusage(who, &usage))
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}
