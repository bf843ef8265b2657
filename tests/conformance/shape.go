//go:build conformance

package conformance

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
)

// shape is the provider's type for a resource, a block or an attribute.
type shape struct {
	// kind is "string", "number", "bool", "list", "set", "map" or "object".
	kind   string
	item   *shape
	fields map[string]*shape

	block, computed, sensitive bool
	// version is that of a resource's state.
	version int
}

func (s *shape) isSequence() bool { return s.kind == "list" || s.kind == "set" }

// UnmarshalJSON reads a type such as "string" or ["list", ["object", {...}]].
func (s *shape) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, &s.kind)
	}
	var inner json.RawMessage
	if err := json.Unmarshal(text, &[]any{&s.kind, &inner}); err != nil {
		return err
	}
	if s.kind == "object" {
		return json.Unmarshal(inner, &s.fields)
	}
	return json.Unmarshal(inner, &s.item)
}

type blockSchema struct {
	Version int
	Nesting string `json:"nesting_mode"`
	Block   struct {
		Attributes map[string]struct {
			Type                shape
			Computed, Sensitive bool
		}
		Blocks map[string]blockSchema `json:"block_types"`
	}
}

func (b blockSchema) shape() *shape {
	s := &shape{kind: "object", fields: map[string]*shape{}, version: b.Version}
	for name, attribute := range b.Block.Attributes {
		attribute.Type.computed, attribute.Type.sensitive = attribute.Computed, attribute.Sensitive
		s.fields[name] = &attribute.Type
	}
	for name, nested := range b.Block.Blocks {
		if name != "timeouts" {
			s.fields[name] = &shape{kind: nested.Nesting, item: nested.shape(), block: true}
		}
	}
	return s
}

// loaded is the provider's schema, which takes seconds to print, and so is shared by all tests.
var loaded struct {
	once      sync.Once
	Providers map[string]struct {
		Resources   map[string]blockSchema `json:"resource_schemas"`
		DataSources map[string]blockSchema `json:"data_source_schemas"`
	} `json:"provider_schemas"`
}

// irregularTypes are the tokens whose module and name do not spell the provider's name.
var irregularTypes = map[string]string{
	"aws:iam/openIdConnectProvider:OpenIdConnectProvider":       "aws_iam_openid_connect_provider",
	"aws:autoscaling/getAmiIds:getAmiIds":                       "aws_autoscaling_groups",
	"aws:iam/getOpenIdConnectProvider:getOpenIdConnectProvider": "aws_iam_openid_connect_provider",
	"aws:autoscaling/tag:Tag":                                   "aws_autoscaling_group_tag",
}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

func snake(name string) string { return strings.ToLower(wordStart.ReplaceAllString(name, "${1}_$2")) }

// typeOf finds the provider's resource or data source for a Pulumi token.
func (p *Provider) typeOf(token string) (string, *shape) {
	loaded.once.Do(func() { p.decode(&loaded, "providers", "schema", "-json") })
	parts := strings.Split(token, ":")
	module, _, _ := strings.Cut(parts[1], "/")
	name, isLookup := strings.CutPrefix(parts[2], "get")
	types := loaded.Providers[source].Resources
	if isLookup {
		types = loaded.Providers[source].DataSources
	}
	candidates := []string{irregularTypes[token], "aws_" + module + "_" + snake(name), "aws_" + snake(name)}
	for _, typeName := range candidates {
		if found, ok := types[typeName]; ok {
			return typeName, found.shape()
		}
	}
	p.t.Fatalf("the provider has no type for %s; add it to irregularTypes", token)
	return "", nil
}

// field finds the attribute or block behind a Pulumi property, whose name the bridge may have made plural.
func (s *shape) field(property string) (string, *shape) {
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}} {
		stem, ends := strings.CutSuffix(snake(property), ending[0])
		if found := s.fields[stem+ending[1]]; ends && found != nil {
			return stem + ending[1], found
		}
	}
	return snake(property), nil
}
