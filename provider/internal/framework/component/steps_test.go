package component

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/assert"
)

func TestUnapplied(t *testing.T) {
	type list = []any
	secret := func(text string) any { return &resource.Secret{Element: resource.NewProperty(text)} }
	for name, c := range map[string]struct {
		oldInput, newInput, oldOutput, newOutput any
		flagged                                  bool
	}{
		"an edit":                        {"a", "b", "a", "b", false},
		"a rerun":                        {"a", "b", "b", "a", true},
		"a rerun, when AWS did finish":   {"a", "b", "b", "b", false},
		"a rerun of a removal":           {list{"api"}, nil, nil, list{"api"}, true},
		"a rerun with a secret":          {secret("a"), secret("b"), "b", "a", true},
		"a rerun inside a block":         {nil, map[string]any{"on": true}, map[string]any{"on": true}, nil, true},
		"an undo":                        {"a", "a", "b", "a", false},
		"drift beside another edit":      {2, 2, 2, 5, false},
		"a removal that the state keeps": {"a", nil, "a", "a", false},
		"a value that AWS respells":      {"{ }", "{ a }", "{}", "{a}", false},
		"a list that AWS reorders":       {list{"a", "b"}, list{"b", "c"}, list{"b", "a"}, list{"c", "b"}, false},
	} {
		with := func(value any) resource.PropertyMap {
			return resource.NewPropertyMapFromMap(map[string]any{"x": value, "name": "same"})
		}
		got := stepOf(&pulumi.ResourceHookArgs{
			OldInputs: with(c.oldInput), NewInputs: with(c.newInput),
			OldOutputs: with(c.oldOutput), NewOutputs: with(c.newOutput),
		}).Unapplied
		if c.flagged {
			assert.Equal(t, []string{"x"}, got, name)
		} else {
			assert.Empty(t, got, name)
		}
	}
}
