// Package state is what components store in the stack. fields.go lists it all.
//
// A component's intent is what it has chosen and must keep, such as an image. That is in its State resource, which is
// read before anything else and saved before the first child is touched, so it outlasts a failure or a kill.
//
// Its result is stored with its outputs once all its children are done. It has the intent as it then stood, which is
// what undoing a failed edit goes back to, and outcomes, which only spare lookups and words. If the result is not of
// the State's revision, the last update did not finish.
package state

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate"
)

// resultOutput begins with __, so the engine neither shows it nor holds it to a saved plan.
const resultOutput = "__result"

// store is one construct's view of all that.
type store struct {
	scope *component.Scope
	// resources are the component's States. Each takes one write, and the one with the highest revision counts.
	resources []*Resource
	saved     version
	result    result
	// last is the intent of the last update, whether or not that finished.
	last property.Map
	// failed means that the last update did not finish.
	failed bool
	// hasRechosen means that this update chooses something again, and so can change what runs with no input edited.
	hasRechosen atomic.Bool

	// saving guards saved and the resources, since the engine's hooks save too.
	saving sync.Mutex
	// hasBegun means that the engine has begun a step of a child. After isClosed nothing more is saved.
	hasBegun atomic.Bool
	isClosed bool

	mutex           sync.Mutex
	intent, outcome map[string]property.Value
}

// result is what the last complete update left.
type result struct {
	version
	outcome property.Map
}

// Open reads the state of a component that has just been registered. A Cluster has a second State, and so a second
// save, since some of its choices need the control plane.
func Open(s *component.Scope, further ...string) {
	st := of(s)
	stored := input.Object(s.PreviousOutputs(), resultOutput)
	st.result = result{readVersion(stored), input.Object(stored, "outcome")}
	for _, suffix := range append([]string{"-state"}, further...) {
		opened := Register(s, s.Name+suffix)
		st.resources = append(st.resources, opened)
		if opened.revision > st.saved.revision {
			st.saved = opened.version
		}
	}
	if stored.Len() == 0 {
		st.result.intent, st.result.outcome = migrate.Result(s)
	}
	var earlier property.Map
	// The children of an unfinished adoption are none that an earlier release left.
	if st.result.revision == 0 && st.saved.intent.Get(adopted.name).IsNull() {
		// The result carries this on, since --target-dependents can delete it and yet leave out the State.
		earlier = migrate.Intent(s)
		st.result.intent = merge(earlier, st.result.intent)
	}
	switch st.failed = st.saved.revision != st.result.revision; {
	case st.saved.revision == 0 && st.result.revision == 0:
		st.last = merge(st.result.intent, earlier)
	case st.saved.revision > st.result.revision:
		st.last = st.saved.intent
	default:
		// A destroy that failed may have taken the State.
		st.last, st.saved.revision = st.result.intent, st.result.revision
	}
	openAdoption(s)
	tolerateRunning(s)
	s.BeforeChildren(sync.OnceFunc(func() { Save(s) }))
	s.BeforeSteps(sync.OnceFunc(func() {
		st.hasBegun.Store(true)
		st.save(true)
	}))
}

func of(s *component.Scope) *store {
	type key *component.Scope
	return component.Shared(s.Run, key(s.Root()), func() *store {
		return &store{scope: s.Root(), intent: map[string]property.Value{}, outcome: map[string]property.Value{}}
	})
}

func merge(base, over property.Map) property.Map {
	merged := base.AsMap()
	maps.Insert(merged, over.All)
	return property.NewMap(merged)
}

// Save writes the intent so far, if it has changed. What is yet to be chosen stays as it was.
func Save(s *component.Scope) {
	if s.Err() == nil && !s.Preview() && IsUpdating(s) {
		of(s).save(false)
	}
}

// save makes a new revision if the intent has changed, or else to mark an update as begun.
func (st *store) save(mark bool) {
	st.saving.Lock()
	defer st.saving.Unlock()
	st.mutex.Lock()
	next := merge(st.last, property.NewMap(st.intent))
	st.mutex.Unlock()
	isDue := !next.Equals(st.saved.intent)
	if mark {
		// A second write would use up the one that a Cluster needs for its later choices.
		isDue = (isDue || st.saved.revision == st.result.revision) && !st.resources[0].isWritten
	}
	if isDue && !st.isClosed {
		st.write(next)
	}
}

func (st *store) write(intent property.Map) {
	if i := slices.IndexFunc(st.resources, (*Resource).canWrite); i >= 0 {
		st.saved = version{st.saved.revision + 1, intent}
		st.scope.Fail(st.resources[i].write(st.saved))
	}
}

// finish returns the result of an update that has done all its work, and brings the States up to it.
func (st *store) finish() result {
	st.saving.Lock()
	defer st.saving.Unlock()
	st.isClosed = true
	done := version{max(st.saved.revision, 1), property.NewMap(st.intent)}
	for _, stored := range st.resources {
		if stored.canWrite() && (stored.revision == 0 || !stored.intent.Equals(done.intent)) {
			st.scope.Fail(stored.write(done))
		}
	}
	return result{done, property.NewMap(st.outcome)}
}

// IsUpdating reports whether this run updates the component, or previews that. A refresh or a destroy with
// --run-program constructs it too, as does an update whose --target leaves it out. Those must not write, wait or fail.
func IsUpdating(s *component.Scope) bool {
	return of(s).resources[0].isUpdating || of(s).hasBegun.Load()
}

// IsNew reports whether the component has never been complete, under any plugin. What it adopts runs already.
func IsNew(s *component.Scope) bool { return s.IsNew() && !takenOver.Last(s) && !s.IsAdopting() }

// HasRechosen reports whether this update has chosen something anew, such as an image.
func HasRechosen(s *component.Scope) bool { return of(s).hasRechosen.Load() }

// AfterFailure reports whether the component's last update began, and did not finish.
func AfterFailure(s *component.Scope) bool { return of(s).failed }

// HasFinished reports whether any update has finished since the component got its State.
func HasFinished(s *component.Scope) bool { return !of(s).result.intent.Get(inputs.name).IsNull() }

// IsUnsettled reports whether the stack may have children that the result does not tell of.
func IsUnsettled(s *component.Scope) bool { return AfterFailure(s) || !HasFinished(s) }

// Close waits for the children, and returns the result as an output of the component.
func Close(s *component.Scope) pulumi.Map {
	st := of(s)
	err := s.Finish()
	if s.Preview() || st.resources == nil {
		return nil
	}
	next := st.result
	// With --target, the engine may have skipped any update of a child, so the result of the last whole update stands.
	switch isWhole := st.resources[0].isUpdating && !slices.ContainsFunc(s.Children(), component.Child.IsUndone); {
	case err == nil && isWhole:
		keepMistakes(s)
		next = st.finish()
	case err != nil && IsUpdating(s) && st.saved.revision > 0 && st.saved.revision == st.result.revision:
		// No edit or step may have marked this update as begun, and the next must know that it failed.
		st.write(st.last)
	}
	stored := next.properties().Set("outcome", property.New(next.outcome))
	return pulumi.Map{resultOutput: output.Property(property.New(stored))}
}
