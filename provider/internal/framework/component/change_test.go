package component

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestAnUpdateAltersWhatTheResourceLacksOrIsNoLongerAskedFor(t *testing.T) {
	type object = map[string]any
	of := func(block any) property.Map { return input.Write(object{"block": block}).AsMap() }
	has := object{"version": "2", "name": "filled in", "price": "0.1", "types": []any{"a", "b"}}
	for name, row := range map[string]struct {
		asked, askedBefore any
		alters             bool
	}{
		"the same":              {object{"version": "2", "base": 0}, object{"version": "2"}, false},
		"what a failure left":   {object{"version": "2"}, object{"version": "1"}, false},
		"drift":                 {object{"version": "1"}, object{"version": "1"}, true},
		"an unknown":            {object{"version": input.Unknown[string]()}, object{"version": "2"}, true},
		"a removal":             {object{"version": "2"}, object{"version": "2", "price": "0.1"}, true},
		"a shorter list":        {object{"types": []any{"a"}}, object{}, true},
		"a secret that is kept": {object{"version": input.Of("2", input.Meta{Secret: true})}, object{}, false},
	} {
		change := Change{Before: of(has), Asked: of(row.asked), AskedBefore: of(row.askedBefore)}
		assert.Equal(t, row.alters, change.Alters("block"), name)
	}
}
