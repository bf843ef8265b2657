//go:build conformance

package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// TestSandboxPlansAsTheProviderDoes gives both the same resource and the same edit, one attribute at a time.
func TestSandboxPlansAsTheProviderDoes(t *testing.T) {
	provider, standIn, variations := Start(t, nil), StartStandIn(t), readSpecimens(t)
	cases := make([]Case, len(variations))
	for i, v := range variations {
		cases[i] = v.Case
	}
	replacing, attributes, compared := map[sandbox.Kind][]string{}, map[string]bool{}, 0
	for i, outcome := range provider.Plan(cases) {
		v := variations[i]
		if (v.verb == "drop" || v.verb == "add") && len(outcome.Errors) > 0 {
			continue // The attribute is required, or goes only with another.
		}
		if v.verb == "keep" && outcome.Action != Same || outcome.Action == Invalid {
			t.Errorf("%s: the specimen is unsound: %v", v.Name, outcome)
			continue
		}
		if got := standIn.Plan(v.Case); got != outcome.Action {
			t.Errorf("%s: the sandbox plans %s, and the provider %v", v.Name, got, outcome)
		}
		if outcome.Action == Replace {
			replacing[v.Kind] = append(replacing[v.Kind], v.path+".")
		}
		if compared++; v.verb == "change" {
			attributes[provider.attribute(v.Kind, strings.Split(v.path, "."))] = true
		}
	}
	for kind, listed := range sandbox.Replacements {
		for path := range listed {
			isBelow := func(edited string) bool { return strings.HasPrefix(edited, path+".") }
			shown := slices.ContainsFunc(replacing[kind], isBelow)
			input, _, _ := strings.Cut(path, ".")
			_, inRelease := pulumiAWS().Resources[string(kind)].InputProperties[input]
			if onlyInV6 := OnV7() && input == "remoteNetworkConfig"; inRelease && !onlyInV6 && !shown {
				t.Errorf("no specimen shows that %s replaces a %s", path, kind.Short())
			}
		}
	}
	t.Logf("%d plans compared, over %d attributes of %d resource types", compared, len(attributes), len(replacing))
}
