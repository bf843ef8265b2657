package golden_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

// sample is explained at the top of testdata/samples.yaml.
type sample struct {
	Value     any            `yaml:"value"`
	With      map[string]any `yaml:"with"`
	RefusedAt string         `yaml:"refusedAt"`
	ActsLater string         `yaml:"actsLater"`
	// ClassicWarns is a part of the warning that stands in for the effect, or for the refusal, under classic.
	ClassicWarns   string  `yaml:"classicWarns"`
	ClassicStrands bool    `yaml:"classicStrands"`
	UnderSecureV3  *sample `yaml:"underSecureV3"`
}

func readSamples(t *testing.T) (samples map[string]map[string]sample) {
	t.Helper()
	if err := yaml.Unmarshal(read(t, "testdata/samples.yaml"), &samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

// sweep tries every input of one component under one set of defaults.
type sweep struct {
	shapes
	samples        map[string]map[string]sample
	plugin         *probe.Plugin
	component, set string
	// baselines holds the table of each program that an input has been added to.
	baselines map[string]string
	// adopts takes the group for one that is running, since a new one would be refused or fail.
	adopts bool
}

func TestEveryInputChangesAChildOrIsRefused(t *testing.T) {
	s, samples := readShapes(t), readSamples(t)
	for _, set := range []string{"secure-v3", "secure", "classic"} {
		for _, component := range s.components {
			t.Run(set+"/"+component, func(t *testing.T) {
				t.Parallel()
				w := sweep{s, samples, probe.Start(t), component, set, map[string]string{}, false}
				base := sandbox.Object{}
				assign(base, samples["base"][component].With)
				w.walk(t, component, "", base, func(root sandbox.Object) sandbox.Object { return root })
			})
		}
	}
}

// walk tries each property of one object, which locate finds among the component's inputs.
func (w sweep) walk(
	t *testing.T, shape, prefix string, base sandbox.Object, locate func(sandbox.Object) sandbox.Object,
) {
	for _, property := range slices.Sorted(maps.Keys(w.properties[shape])) {
		sample, ok := w.samples[shape][property]
		if !ok {
			t.Errorf("testdata/samples.yaml has no value for %s.%s", shape, property)
			continue
		}
		if w.set == "secure-v3" && sample.UnderSecureV3 != nil {
			sample = *sample.UnderSecureV3
		}
		without, with := sandbox.Object{}, sandbox.Object{}
		assign(without, base)
		assign(locate(without), sample.With)
		assign(with, without)
		locate(with).Set(property, sample.Value)
		t.Run(prefix+property, func(t *testing.T) { w.compare(t, without, with, property, sample) })

		spec := w.properties[shape][property].TypeSpec
		if inner, objects := w.objectsIn(spec, sample.Value); inner != "" && sample.RefusedAt == "" {
			if len(objects) != 1 {
				t.Fatalf("the sample for %s.%s must hold one %s", shape, property, inner)
			}
			w.walk(t, inner, prefix+property+".", with, func(root sandbox.Object) sandbox.Object {
				_, objects := w.objectsIn(spec, locate(root)[property])
				return objects[0]
			})
		}
	}
}

func assign(target sandbox.Object, values map[string]any) {
	for key, value := range values {
		target.Set(key, value)
	}
}

func (w sweep) compare(t *testing.T, without, with sandbox.Object, property string, sample sample) {
	if sample.ClassicStrands && w.set == "classic" {
		w.adopts, w.baselines = true, map[string]string{}
	}
	before, result := w.baseline(t, without), w.deploy(t, with)
	switch {
	case w.set == "classic" && sample.ClassicWarns != "":
		// Where pulumi-eks ignored an input, or accepted a wrong one, the classic defaults do too and say so.
		at := cmp.Or(sample.RefusedAt, property)
		if !says(result.Accepted(t).Warnings, at, sample.ClassicWarns) {
			t.Errorf("got the warnings %q, want %q at %s", result.Warnings, sample.ClassicWarns, at)
		}
	case sample.RefusedAt != "":
		if !says(result.Refusals, sample.RefusedAt, "") {
			t.Errorf("got %v %q, want a refusal of %s", result.Err, result.Refusals, sample.RefusedAt)
		}
	case sample.ActsLater != "":
		if result.Accepted(t); !hasTest(t, sample.ActsLater) {
			t.Errorf("%s is left to %s, and there is no such test", property, sample.ActsLater)
		}
	case w.table(t, result) == before:
		t.Errorf("%s changes no child, and is not refused, in %v; the warnings are %q", property, with, result.Warnings)
	}
}

func hasTest(t *testing.T, name string) bool {
	files, err := filepath.Glob("../*/*_test.go")
	return err == nil && slices.ContainsFunc(files, func(file string) bool {
		return bytes.Contains(read(t, file), []byte("func "+name+"("))
	})
}

// says reports whether a message, "path: reason", is about a property or its items and has a fragment in its reason.
func says(messages []string, property, fragment string) bool {
	pattern := regexp.MustCompile(`^([^ ]*\.)?` + property + `(\[\d+\])?: .*` + regexp.QuoteMeta(fragment))
	return slices.ContainsFunc(messages, pattern.MatchString)
}

func (w sweep) baseline(t *testing.T, inputs sandbox.Object) string {
	key, err := json.Marshal(inputs)
	if err != nil {
		t.Fatal(err)
	}
	if _, known := w.baselines[string(key)]; !known {
		first, second := w.table(t, w.deploy(t, inputs)), w.table(t, w.deploy(t, inputs))
		if first != second {
			t.Fatalf("one program gives two tables, so any input would seem to change something\n%s",
				golden.Difference(first, second))
		}
		w.baselines[string(key)] = first
	}
	return w.baselines[string(key)]
}

func (w sweep) deploy(t *testing.T, inputs sandbox.Object) probe.Result {
	common := `privateSubnetIds: "${privateSubnets}", skipDefaultSecurityGroups: true, defaults: ` + w.set
	bare := common + ", skipDefaultNodeGroup: true"
	noCNI := "useDefaultVpcCni: true, bootstrapSelfManagedAddons: false"
	subject := probe.Declaration{Type: "eks:" + w.component, Properties: maps.Clone(inputs)}
	if w.component == "Cluster" && inputs["defaults"] == nil {
		subject.Properties["defaults"] = w.set
	}
	deploy := w.plugin.Up
	if w.adopts {
		deploy = w.plugin.Adopt
	}
	// A pinned release is then not the newest.
	w.plugin.Arrange = (*sandbox.Sandbox).PublishReleases
	return deploy(t, probe.Program{
		"subject":       subject,
		"cluster":       probe.Declare(t, "eks:Cluster", bare),
		"otherCluster":  probe.Declare(t, "eks:Cluster", bare),
		"taggedCluster": probe.Declare(t, "eks:Cluster", bare, "tags: {team: platform}"),
		"noCNI":         probe.Declare(t, "eks:Cluster", bare, noCNI),
		"otherNoCNI":    probe.Declare(t, "eks:Cluster", bare, noCNI),
		"withNodes":     probe.Declare(t, "eks:Cluster", common),
		"withOIDC":      probe.Declare(t, "eks:Cluster", common, "createOidcProvider: true"),
		"moreWithNodes": probe.Declare(t, "eks:Cluster", common),
	}, "subject")
}

func (w sweep) table(t *testing.T, result probe.Result) string {
	t.Helper()
	table, err := golden.Table(result.Accepted(t).Children, result.Stack, result.Cloud)
	if err != nil {
		t.Fatal(err)
	}
	return table
}
