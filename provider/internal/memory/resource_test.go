package memory

import (
	"maps"
	"slices"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAHoldKeepsItsFirstValueUntilItsKeyChanges(t *testing.T) {
	none, unknown, text := property.Value{}, property.New(property.Computed), property.New[string]
	pair := func(key, value property.Value) property.Map {
		return property.Map{}.Set("key", key).Set("value", value)
	}
	texts := func(key, value string) property.Map { return pair(text(key), text(value)) }
	secret := pair(text("k"), text("s").WithSecret(true))
	for name, c := range map[string]struct{ state, inputs, want property.Map }{
		"a newer offer":               {texts("k", "old"), texts("k", "new"), texts("k", "old")},
		"an unknown offer":            {texts("k", "old"), pair(text("k"), unknown), texts("k", "old")},
		"no offer":                    {texts("k", "old"), pair(text("k"), none), texts("k", "old")},
		"no key":                      {texts("k", "old"), pair(none, text("new")), texts("k", "old")},
		"the first that is not empty": {texts("k", ""), texts("k", "new"), texts("k", "new")},
		"another key":                 {texts("k", "old"), texts("j", "new"), texts("j", "new")},
		"another key and no offer":    {texts("k", "old"), pair(text("j"), none), texts("j", "")},
		"an unknown key":              {texts("k", "old"), pair(unknown, text("new")), pair(unknown, text("new"))},
		"a secret":                    {texts("k", ""), secret, secret},
	} {
		t.Run(name, func(t *testing.T) {
			updated, err := Resource{}.Update(t.Context(), p.UpdateRequest{State: c.state, Inputs: c.inputs})
			require.NoError(t, err)
			assert.True(t, property.New(c.want).Equals(property.New(updated.Properties)), "%#v", updated.Properties)

			diff, err := Resource{}.Diff(t.Context(), p.DiffRequest{State: c.state, Inputs: c.inputs})
			require.NoError(t, err)
			assert.Equal(t, !property.New(c.want).Equals(property.New(c.state)), diff.HasChanges)
		})
	}
}

func TestAHoldKeepsEveryWordThatItIsShown(t *testing.T) {
	var state property.Map
	for _, words := range [][]property.Value{{property.New("b")}, {}, {property.New("a"), property.New("b")}, {}} {
		state = next(state, property.Map{}.Set("seen", property.New(words)))
	}
	assert.Equal(t, []string{"a", "b"}, read(state).Seen.V)
}

func TestEachPartOfABundleIsAHoldOfItsOwn(t *testing.T) {
	part := func(key, value string) property.Value {
		return property.New(map[string]property.Value{"key": property.New(key), "value": property.New(value)})
	}
	type parts = map[string]property.Value
	bundled := func(all parts) property.Map { return property.Map{}.Set("parts", property.New(all)) }
	state := bundled(parts{"same": part("k", "old"), "moved": part("k", "old"), "gone": part("k", "old")})
	inputs := bundled(parts{"same": part("k", "new"), "moved": part("j", "new"), "new": part("k", "new")})
	want := bundled(parts{"same": part("k", "old"), "moved": part("j", "new"), "new": part("k", "new")})
	assert.True(t, property.New(want).Equals(property.New(next(state, inputs))))

	diff, err := Resource{}.Diff(t.Context(), p.DiffRequest{State: state, Inputs: inputs})
	require.NoError(t, err)
	changed := slices.Sorted(maps.Keys(diff.DetailedDiff))
	assert.Equal(t, []string{"parts.gone", "parts.moved", "parts.new"}, changed)
	diff, err = Resource{}.Diff(t.Context(), p.DiffRequest{State: want, Inputs: inputs})
	require.NoError(t, err)
	assert.False(t, diff.HasChanges)
}
