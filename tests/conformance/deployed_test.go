//go:build conformance

package conformance

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// declared is an AWS resource of a stack, as a case in which nothing changes.
type declared struct {
	Case
	// ours means that a component declared it, and not the program itself.
	ours bool
}

// tooNew lists the inputs that came after the newest provider that conda-forge has.
var tooNew = map[sandbox.Kind][]string{
	sandbox.Cluster: {
		"vpcConfig.controlPlaneEgressMode", "kubeApiServerConfig", "kubeSchedulerConfig", "kubeControllerManagerConfig",
	},
	sandbox.NodeGroup:              {"warmPoolConfig"},
	sandbox.PodIdentityAssociation: {"policy"},
}

func declaredIn(t *testing.T, h *harness.T) (all []declared) {
	text, err := h.Pulumi(t.Context(), "stack", "export", "--show-secrets")
	must(t, err)
	var export struct{ Deployment apitype.DeploymentV3 }
	must(t, json.Unmarshal(text, &export))
	for _, r := range export.Deployment.Resources {
		if strings.HasPrefix(string(r.Type), "aws:") && !r.External {
			inputs, recorded := reveal(t, r.Inputs).(object), reveal(t, r.Outputs).(object)
			recorded["id"] = string(r.ID)
			kind := sandbox.Kind(r.Type)
			for _, path := range tooNew[kind] {
				sandbox.Object(inputs).Set(path, nil)
				sandbox.Object(recorded).Set(path, nil)
			}
			all = append(all, declared{
				Case{
					Name:          kind.Short() + " " + r.URN.Name(),
					Kind:          kind,
					Old:           inputs,
					New:           inputs,
					Recorded:      recorded,
					IgnoreChanges: r.IgnoreChanges,
				},
				strings.Contains(string(r.URN), "eks:index:"),
			})
		}
	}
	return all
}

// reveal copies a value of an exported stack, with its secrets unwrapped.
func reveal(t *testing.T, value any) any {
	switch value := value.(type) {
	case []any:
		return mapItems(value, func(item any) any { return reveal(t, item) })
	case object:
		if value[sig.Key] == sig.Secret {
			var plain any
			must(t, json.Unmarshal([]byte(value["plaintext"].(string)), &plain))
			return reveal(t, plain)
		}
		revealed := object{}
		for key, content := range value {
			revealed[key] = reveal(t, content)
		}
		return revealed
	}
	return value
}

// deployments finds every YAML example, and every golden case under each set of defaults.
func deployments(t *testing.T) map[string]func(*testing.T) []*harness.T {
	found := map[string]func(*testing.T) []*harness.T{}
	for _, name := range harness.YAMLExamples(t) {
		found["example "+name] = func(t *testing.T) []*harness.T {
			return harness.DeployExample(t, name, harness.Options{})
		}
	}
	for _, dir := range glob(t, "../golden/testdata/*/") {
		if !OnV7() && golden.NeedsV7(dir) {
			continue
		}
		for _, defaults := range []string{"secure-v3", "secure", "classic"} {
			found[defaults+" "+filepath.Base(dir)] = func(t *testing.T) []*harness.T {
				h := harness.New(t, harness.Options{})
				golden.Load(h, dir, defaults)
				h.Up("")
				return []*harness.T{h}
			}
		}
	}
	return found
}

// glob lists the folders that match a pattern. There must be some.
func glob(t *testing.T, pattern string) (dirs []string) {
	matches, err := filepath.Glob(filepath.Clean(pattern))
	must(t, err)
	for _, match := range matches {
		if info, err := os.Stat(match); err == nil && info.IsDir() {
			dirs = append(dirs, match)
		}
	}
	if len(dirs) == 0 {
		t.Fatalf("no folder matches %s", pattern)
	}
	return dirs
}

// TestEveryDeployedResourcePlans has the provider validate each resource, plan its creation, and find nothing to
// change in what the sandbox then recorded.
func TestEveryDeployedResourcePlans(t *testing.T) {
	var mutex sync.Mutex
	var all []declared
	programs := deployments(t)
	t.Run("deploy", func(t *testing.T) {
		for name, deploy := range programs {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				for _, h := range deploy(t) {
					for _, d := range declaredIn(t, h) {
						d.Name = name + ": " + d.Name
						mutex.Lock()
						all = append(all, d)
						mutex.Unlock()
					}
				}
			})
		}
	})
	provider, cases, kinds := Start(t, nil), make([]Case, len(all)), map[sandbox.Kind]bool{}
	for i, d := range all {
		cases[i], kinds[d.Kind] = d.Case, true
	}
	for i, outcome := range provider.Plan(cases) {
		if outcome.Action != Same || all[i].ours && len(outcome.Warnings) > 0 {
			t.Errorf("%s: %v", all[i].Name, outcome)
		}
	}
	requireSpecimens(t, provider, all)
	t.Run("policies", func(t *testing.T) { requireRealPolicies(t, all) })
	t.Logf("%d resources of %d types, from %d deployments", len(all), len(kinds), len(programs))
}

// requireSpecimens checks that whatever a component sets is among the attributes on which the sandbox is compared.
func requireSpecimens(t *testing.T, provider *Provider, all []declared) {
	unmatched := map[string]bool{}
	for _, d := range all {
		walk(nil, object(d.New), func(path []string, _ any, isLeaf bool) {
			if isLeaf && d.ours && !bridgeOnly[path[0]] && path[0] != "region" {
				unmatched[provider.attribute(d.Kind, path)] = true
			}
		})
	}
	for _, v := range readSpecimens(t) {
		delete(unmatched, provider.attribute(v.Kind, strings.Split(v.path, ".")))
	}
	if len(unmatched) > 0 {
		t.Errorf("testdata/specimens.yaml lacks %q", slices.Sorted(maps.Keys(unmatched)))
	}
}
