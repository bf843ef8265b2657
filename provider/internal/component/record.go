package component

import (
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// These are stored with a component's outputs, but are not handed to the program.
// The engine neither shows such keys nor holds them to a saved plan.
const (
	recordOutput = "__record"
	// previewOutput holds all of a preview's outputs. Beside it, a reference to what does not exist yet is unknown,
	// since a saved plan would otherwise demand that its ID stay unknown.
	previewOutput = "__preview"
)

// record is what a component's last complete update wrote down, and what this one will.
// A Hold changes before the resource that it stands for; the record changes only once all children are done.
type record struct {
	// previous reads the outputs that the last update left.
	previous func() property.Map
	// prefix is the component's name. Keys leave it out, so that they outlast a renaming.
	prefix string
	next   sync.Map
	// founding has the entries that count from the first update on, even if that leaves a child undone.
	founding sync.Map
}

// Previous reads the outputs that the component's last update left. They are absent if it has had none.
// The engine does not promise this, so nothing may be lost if they are missing. That is a Hold's job.
func Previous[T any](s *Scope) T {
	return input.Read[T](property.New(s.record.previous()))
}

func (s *Scope) findPrevious() property.Map {
	if self := s.Self().URN(); self != "" {
		if left := outputs(s, fetch(s, self)); left.IsMap() {
			return left.AsMap()
		}
	}
	return property.Map{}
}

// IsNew reports whether no update of the component has got to its end.
func (s *Scope) IsNew() bool { return s.record.previous().Len() == 0 }

// HasRecord is false for a new component, and for one that pulumi-eks or the first release updated last.
func (s *Scope) HasRecord() bool { return s.record.previous().Get(recordOutput).IsMap() }

// Recorded reads one entry of the record, a struct of Values. They are absent if there is no such entry.
func Recorded[T any](s *Scope, name string) T {
	var entry property.Value
	if s.HasRecord() {
		all := s.record.previous().Get(recordOutput)
		entry = all.AsMap().Get(s.record.key(name))
		entry = entry.WithSecret(entry.Secret() || all.Secret() && !entry.IsNull())
	}
	return input.Read[T](entry)
}

// Record writes one entry, which counts only if the whole component gets to its end.
func (s *Scope) Record(name string, entry any) {
	s.record.next.Store(s.record.key(name), output.Encode(entry))
}

// RecordFounding writes an entry that also counts if the component's first update leaves a child undone.
func (s *Scope) RecordFounding(name string, entry any) {
	s.Record(name, entry)
	s.record.founding.Store(s.record.key(name), output.Encode(entry))
}

func (r *record) key(name string) string {
	if name == r.prefix {
		return "."
	}
	return strings.TrimPrefix(name, r.prefix+"-")
}

// withRecord waits for the children, and adds the record to the component's outputs.
func (s *Scope) withRecord(stored pulumi.Map) pulumi.Map {
	switch founding := entriesOf(&s.record.founding); {
	case s.Preview():
	case !slices.ContainsFunc(s.children, Child.isUndone):
		stored[recordOutput] = entriesOf(&s.record.next)
	case s.HasRecord():
		stored[recordOutput] = output.Property(s.record.previous().Get(recordOutput))
	case len(founding) > 0:
		stored[recordOutput] = founding
	}
	return stored
}

func entriesOf(written *sync.Map) pulumi.Map {
	entries := pulumi.Map{}
	for name, entry := range written.Range {
		entries[name.(string)] = entry.(pulumi.Map)
	}
	return entries
}

// isUndone is true for a creation that --target skipped, or that --continue-on-error let fail.
func (c Child) isUndone() bool {
	_, custom := c.resource.(pulumi.CustomResource)
	return custom && c.ID().Unknown
}
