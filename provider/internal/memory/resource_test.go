package memory

import (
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
	for name, c := range map[string]struct{ state, inputs, want property.Map }{
		"a newer offer":               {pair(text("k"), text("old")), pair(text("k"), text("new")), pair(text("k"), text("old"))},
		"an unknown offer":            {pair(text("k"), text("old")), pair(text("k"), unknown), pair(text("k"), text("old"))},
		"no offer":                    {pair(text("k"), text("old")), pair(text("k"), none), pair(text("k"), text("old"))},
		"no key":                      {pair(text("k"), text("old")), pair(none, text("new")), pair(text("k"), text("old"))},
		"the first that is not empty": {pair(text("k"), text("")), pair(text("k"), text("new")), pair(text("k"), text("new"))},
		"another key":                 {pair(text("k"), text("old")), pair(text("j"), text("new")), pair(text("j"), text("new"))},
		"another key and no offer":    {pair(text("k"), text("old")), pair(text("j"), none), pair(text("j"), text(""))},
		"an unknown key":              {pair(text("k"), text("old")), pair(unknown, text("new")), pair(unknown, text("new"))},
		"a secret":                    {pair(text("k"), text("")), pair(text("k"), text("s").WithSecret(true)), pair(text("k"), text("s").WithSecret(true))},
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
