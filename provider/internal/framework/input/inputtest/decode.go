package inputtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// resourceTypes are the tags that make a reference, whose ID is the tagged text.
var resourceTypes = map[string]tokens.Type{
	"!role":       "aws:iam/role:Role",
	"!profile":    "aws:iam/instanceProfile:InstanceProfile",
	"!group":      "aws:ec2/securityGroup:SecurityGroup",
	"!rule":       "aws:ec2/securityGroupRule:SecurityGroupRule",
	"!eksCluster": "aws:eks/cluster:Cluster",
	"!cluster":    "eks:index:Cluster",
}

// Decode reads inputs that are written as the inside of a YAML map, as in `size: 3, zones: [a, b]`.
// UNKNOWN is a value that only the update will know. The tags !secret and !output mark a value as one,
// and `!role nodes` refers to a resource: see resourceTypes.
func Decode[T any](t testing.TB, text string) T {
	t.Helper()
	args, problems := tryDecode[T](t, text)
	require.Empty(t, problems, "the row's inputs do not decode")
	return args
}

func tryDecode[T any](t testing.TB, text string) (T, input.Problems) {
	t.Helper()
	var document yaml.Node
	require.NoError(t, yaml.Unmarshal([]byte("{"+text+"}"), &document))
	return input.Decode[T](convert(t, document.Content[0]).AsMap())
}

func convert(t testing.TB, node *yaml.Node) property.Value {
	tag := node.Tag
	node.Tag = ""
	content := untagged(t, node)
	if resourceType, isRef := resourceTypes[tag]; isRef {
		return property.New(property.ResourceReference{URN: urnOf(resourceType, node.Value), ID: content})
	}
	if tag == "!output" {
		return content.WithDependencies([]urn.URN{urnOf("test:index:Source", "source")})
	}
	return content.WithSecret(tag == "!secret")
}

// untagged lets the later of two equal keys win, so that a row can overrule what its table starts from.
func untagged(t testing.TB, node *yaml.Node) property.Value {
	switch {
	case node.Kind == yaml.MappingNode:
		entries := map[string]property.Value{}
		for pair := range slices.Chunk(node.Content, 2) {
			entries[pair[0].Value] = convert(t, pair[1])
		}
		return property.New(entries)
	case node.Kind == yaml.SequenceNode:
		items := []property.Value{}
		for _, item := range node.Content {
			items = append(items, convert(t, item))
		}
		return property.New(items)
	case node.Value == "UNKNOWN":
		return property.New(property.Computed)
	}
	var scalar any
	require.NoError(t, node.Decode(&scalar))
	if number, isInt := scalar.(int); isInt {
		scalar = float64(number)
	}
	value, err := property.Any(scalar)
	require.NoError(t, err)
	return value
}

func urnOf(resourceType tokens.Type, name string) urn.URN {
	return urn.New("stack", "project", "", resourceType, name)
}

// Repeat writes the items of a long list or map. The format gets each item's index.
func Repeat(count int, format string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ", ")
}
