package input

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	perrors "github.com/pulumi/pulumi/sdk/v3/go/pulumi/errors"
)

// Collector collects everything that is wrong with a component's inputs, so that one preview reports it all.
// It is safe for concurrent use.
type Collector struct {
	mutex    sync.Mutex
	found    []problem
	doubtsAs severity
}

type severity int

const (
	doubt severity = iota
	warning
	refusal
)

type problem struct {
	path, reason string
	severity     severity
}

// maxProblems keeps a generated program with one mistake in every item from flooding the terminal.
const maxProblems = 100

// Report is Refuse, RefuseIfStrict or Warn.
type Report func(at Source, format string, args ...any)

// Refuse reports an input that cannot work. The reason ends with the fix.
// Pass Values rather than their content, so that secrets are masked.
func (p *Collector) Refuse(at Source, format string, args ...any) { p.add(refusal, at, format, args) }

// RefuseIfStrict reports an input that is wrong, but that pulumi-eks accepts and a running cluster may have.
// SetStrict decides whether that is a refusal or a warning.
func (p *Collector) RefuseIfStrict(at Source, format string, args ...any) {
	p.add(doubt, at, format, args)
}

// Warn reports an input that works, though perhaps not as its author expects.
func (p *Collector) Warn(at Source, format string, args ...any) { p.add(warning, at, format, args) }

// Exclusive refuses all but the first of the inputs that were given.
func (p *Collector) Exclusive(inputs ...Source) {
	first := ""
	for _, source := range inputs {
		switch meta := source.meta(); {
		case !meta.Given:
		case first == "":
			first = meta.Path
		default:
			p.Refuse(meta, "cannot be combined with %s; remove one of them", first)
		}
	}
}

// Between refuses a number outside a range.
func (p *Collector) Between(v Value[int], lowest, highest int) {
	if v.Known() && (v.V < lowest || v.V > highest) {
		p.Refuse(v, "must be from %d to %d", lowest, highest)
	}
}

// SetStrict makes doubts, past and future, refusals or warnings. Until then they block nothing.
func (p *Collector) SetStrict(refuse bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.doubtsAs = warning
	if refuse {
		p.doubtsAs = refusal
	}
}

// Err returns the refusals as the error that Pulumi prints with property paths, or nil.
func (p *Collector) Err() error {
	refused := p.with(refusal)
	if len(refused) == 0 {
		return nil
	}
	// The run fails anyway, so doubts that nobody could settle are better seen now than on the next try.
	var details []perrors.InputPropertyErrorDetails
	for _, found := range append(refused, p.with(doubt)...) {
		details = append(details, perrors.InputPropertyErrorDetails{PropertyPath: found.path, Reason: found.reason})
	}
	return perrors.NewInputPropertiesError("invalid inputs", details...)
}

// Warnings returns one line for each warning.
func (p *Collector) Warnings() []string {
	var lines []string
	for _, found := range p.with(warning) {
		lines = append(lines, found.path+": "+found.reason)
	}
	return lines
}

func (p *Collector) add(level severity, at Source, format string, args []any) {
	found := problem{at.meta().Path, fmt.Sprintf(format, args...), level}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	alike := 0
	for _, earlier := range p.found {
		if earlier == found {
			return
		}
		if earlier.severity == level {
			alike++
		}
	}
	if alike < maxProblems {
		p.found = append(p.found, found)
	}
}

func (p *Collector) with(level severity) []problem {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var matching []problem
	for _, found := range p.found {
		if cmp.Or(found.severity, p.doubtsAs) == level {
			matching = append(matching, found)
		}
	}
	slices.SortStableFunc(matching, func(a, b problem) int { return cmp.Compare(a.path, b.path) })
	return matching
}

// Report takes the problems that checks and plans have returned.
func (p *Collector) Report(lists ...Problems) {
	levels := map[Severity]severity{Refusal: refusal, StrictRefusal: doubt, Warning: warning}
	for _, found := range slices.Concat(lists...) {
		p.add(levels[found.Severity], Path(found.Path), "%s", []any{found.Reason})
	}
}
