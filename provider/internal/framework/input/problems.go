package input

import (
	"fmt"
	"slices"
	"strings"
)

// Severity says what a problem does to a deployment. The gravest comes first.
type Severity int

const (
	// Refusal is for an input that cannot work.
	Refusal Severity = iota
	// Mistake is for an input that is wrong, but that a running cluster may have. It is refused where the update
	// would bring it in, and is a warning where it already runs, so that it blocks no urgent edit and no switch.
	Mistake
	// Warning is for an input that works, though perhaps not as its author expects.
	Warning
)

// Problem is something wrong with one input. Its reason ends with the fix.
type Problem struct {
	Path     string
	Reason   string
	Severity Severity
}

// Problems is what a check or a plan returns. It holds all that is wrong, so that one preview reports it all.
type Problems []Problem

// At makes one problem. Pass Values rather than their content, so that secrets are masked.
func (severity Severity) At(at Source, format string, args ...any) Problems {
	return Problems{{Path: shorten(at.meta().Path), Reason: shorten(fmt.Sprintf(format, args...)), Severity: severity}}
}

// Raise adds a problem.
func (p *Problems) Raise(severity Severity, at Source, format string, args ...any) {
	p.Add(severity.At(at, format, args...))
}

// shorten cuts the middle from a text that quotes a huge input. The fix is at the end, and stays.
func shorten(text string) string {
	const kept = 700
	if len(text) <= 2*kept {
		return text
	}
	return strings.ToValidUTF8(text[:kept]+"…"+text[len(text)-kept:], "")
}

// Refuse adds a Refusal.
func (p *Problems) Refuse(at Source, format string, args ...any) {
	p.Raise(Refusal, at, format, args...)
}

// RefuseUnlessRunning adds a Mistake.
func (p *Problems) RefuseUnlessRunning(at Source, format string, args ...any) {
	p.Raise(Mistake, at, format, args...)
}

// Warn adds a Warning.
func (p *Problems) Warn(at Source, format string, args ...any) {
	p.Raise(Warning, at, format, args...)
}

// Add takes on the problems of other checks.
func (p *Problems) Add(others ...Problems) {
	*p = append(*p, slices.Concat(others...)...)
}

// Masked is the reason of an error that may quote its input, or another where the input is secret.
func Masked(err error, about Meta, instead string) string {
	if about.Secret {
		return instead
	}
	return err.Error()
}

// Exclusive refuses all but the first of the inputs that were given.
func (p *Problems) Exclusive(inputs ...Source) {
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
func (p *Problems) Between(v Value[int], lowest, highest int) {
	if v.Known() && (v.V < lowest || v.V > highest) {
		p.Refuse(v, "must be from %d to %d", lowest, highest)
	}
}
