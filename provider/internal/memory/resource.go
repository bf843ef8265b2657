package memory

import (
	"context"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Resource serves the Hold to the engine.
type Resource struct{}

const partsKey = "parts"

// next is the whole behaviour: the state that follows from the old state and the new inputs.
func next(state, inputs property.Map) property.Map {
	if !inputs.Get(partsKey).IsMap() {
		return nextOfOne(state, inputs)
	}
	// A part that is no longer offered goes, as a Hold does that is no longer registered.
	parts := map[string]property.Value{}
	for name, offer := range partsOf(inputs).All {
		parts[name] = property.New(nextOfOne(asMap(partsOf(state).Get(name)), asMap(offer)))
	}
	return property.Map{}.Set(partsKey, property.New(parts))
}

func partsOf(all property.Map) property.Map { return asMap(all.Get(partsKey)) }

func asMap(v property.Value) property.Map {
	if !v.IsMap() {
		return property.Map{}
	}
	return v.AsMap()
}

func nextOfOne(state, inputs property.Map) property.Map {
	was, now := read(state), read(inputs)
	key, value := now.Key, now.Value.Or("")
	if key.Absent() {
		key = was.Key.Or("")
	}
	if key.Known() && key.V == was.Key.V && was.Value.V != "" {
		value = was.Value
	}
	kept := property.NewMap(map[string]property.Value{"key": write(key), "value": write(value)})
	var seen []property.Value
	for _, word := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(was.Seen.V, now.Seen.V)))) {
		seen = append(seen, property.New(word))
	}
	if len(seen) > 0 {
		kept = kept.Set("seen", property.New(seen))
	}
	return kept
}

func read(all property.Map) properties { return input.Read[properties](property.New(all)) }

func write(v input.Value[string]) property.Value {
	if v.Unknown {
		return property.New(property.Computed).WithSecret(v.Secret)
	}
	return property.New(v.V).WithSecret(v.Secret)
}

// Check accepts the inputs, which only this plugin writes.
func (Resource) Check(_ context.Context, req p.CheckRequest) (p.CheckResponse, error) {
	return p.CheckResponse{Inputs: req.Inputs}, nil
}

// Diff reports a change only when the state would change, so that a newer offer leaves the preview empty.
func (Resource) Diff(_ context.Context, req p.DiffRequest) (p.DiffResponse, error) {
	before, after, prefix := req.State, next(req.State, req.Inputs), ""
	if after.Get(partsKey).IsMap() {
		before, after, prefix = partsOf(before), partsOf(after), partsKey+"."
	}
	changes := map[string]p.PropertyDiff{}
	for _, side := range []property.Map{before, after} {
		for name := range side.All {
			if !before.Get(name).Equals(after.Get(name)) {
				changes[prefix+name] = p.PropertyDiff{Kind: p.Update}
			}
		}
	}
	return p.DiffResponse{HasChanges: len(changes) > 0, DetailedDiff: changes}, nil
}

// Create keeps the first value, in a preview too. There it has no ID, which shows that it is new.
func (Resource) Create(_ context.Context, req p.CreateRequest) (p.CreateResponse, error) {
	created := p.CreateResponse{Properties: next(property.Map{}, req.Properties)}
	if !req.DryRun {
		created.ID = "hold"
	}
	return created, nil
}

// Read returns the state, since there is nothing else to compare it with.
func (Resource) Read(_ context.Context, req p.ReadRequest) (p.ReadResponse, error) {
	return p.ReadResponse{ID: req.ID, Properties: req.Properties, Inputs: req.Inputs}, nil
}

// Update takes the offer.
func (Resource) Update(_ context.Context, req p.UpdateRequest) (p.UpdateResponse, error) {
	return p.UpdateResponse{Properties: next(req.State, req.Inputs)}, nil
}

// Delete has nothing to remove outside the state.
func (Resource) Delete(context.Context, p.DeleteRequest) error { return nil }
