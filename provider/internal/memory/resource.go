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

// next is the whole behaviour: the state that follows from the old state and the new inputs.
func next(state, inputs property.Map) property.Map {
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
	changes := map[string]p.PropertyDiff{}
	for name, value := range next(req.State, req.Inputs).All {
		if !value.Equals(req.State.Get(name)) {
			changes[name] = p.PropertyDiff{Kind: p.Update}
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
