package migrate

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
)

type object = map[string]any

func properties(all object) property.Map {
	return resource.FromResourcePropertyMap(resource.NewPropertyMapFromMap(all))
}

func plain(all fields) object { return resource.ToResourcePropertyMap(property.NewMap(all)).Mappable() }

// tests/upgrade has whole stacks. These are what none of those stacks stores.
func TestNotesBecomeFields(t *testing.T) {
	intents, outcomes := fields{}, fields{}
	for name, note := range map[string]object{
		"imageRefresh":       {"text": "march"},
		"coredns-version":    {"key": "coredns 1.34", "value": "v1.12.1"},
		"my-role-principal":  {"text": "ec2.amazonaws.com.cn"},
		"features":           {"words": []any{"logGroup", "asked:4f98746c136bc7df"}},
		"deletionProtection": {},
		"compact":            {},
	} {
		convertNote(name, properties(note), intents, outcomes)
	}
	assert.Equal(t, object{
		"imageRefresh":            "march",
		"addonVersion of coredns": object{"for": "coredns 1.34", "value": "v1.12.1"},
		"principal of my-role":    "ec2.amazonaws.com.cn",
		"features":                object{"logGroup": true},
	}, plain(intents))
	assert.Equal(t, object{"deletionProtection": true}, plain(outcomes))
}

func TestAnEntryThatWasNotOursDoesNotBecomeOurs(t *testing.T) {
	const name, key = "prod-eksCluster-entry-nodes", "prod arn:aws:iam::111122223333:role/nodes"
	assert.Equal(t, object{"ours": key}, plain(Shared(name, properties(object{"key": key, "value": "ours"})).AsMap()))
	assert.Zero(t, Shared(name, properties(object{"key": key, "value": "foreign"})).Len())
}

func TestASecretStaysSecret(t *testing.T) {
	hold, intents := property.Map{}.Set("value", property.New("admins\nops").WithSecret(true)), fields{}
	converters["adoptedEntries"](hold, intents)
	assert.True(t, intents["adoptedEntries"].Secret())
	assert.Equal(t, 2, intents["adoptedEntries"].AsArray().Len())
}
