package kubename

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

type named struct {
	Name input.Value[string] `pulumi:"name"`
}

func TestCheckNamespacePattern(t *testing.T) {
	inputtest.Checks(t, func(n named) input.Problems { return CheckNamespacePattern(n.Name) }, inputtest.Rows{
		{"name: '*'"},
		{"name: 'team-?-*'"},
		{"name: UNKNOWN"},
		{"name: Web", "mistake name: lower-case"},
		{"name: 'a,b'", "mistake name: not a namespace's name"},
	})
}

func TestCheckServiceAccount(t *testing.T) {
	inputtest.Checks(t, func(n named) input.Problems { return CheckServiceAccount(n.Name) }, inputtest.Rows{
		{"name: a.b-c"},
		{"name: a..b", "mistake name: on each side of a dot"},
		{"name: a-.b", "mistake name: on each side of a dot"},
		{"name: a.", "refuse name: not a service account's name"},
		{"name: " + strings.Repeat("a", 254), "refuse name: up to 253"},
	})
}
