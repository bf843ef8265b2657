package daytwo

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// subject is the name of the component that an edit is about.
const subject = "subject"

// edit leads from one working program to another.
type edit struct {
	// name is such as "set NodeGroupV2.metadataOptions.httpTokens".
	name          string
	before, after program
	// refused is why the preview must refuse the edit, and irreversible why it may refuse to undo it.
	refused, irreversible string
	// invalid means that no stack can be deployed with the edit.
	invalid bool
	// keepsCloud means that the edit must move nothing in the cloud.
	keepsCloud bool
	// keepsNodes means that it must not roll or replace a group, even with a line that says so.
	keepsNodes bool
	// meanwhile names what happens to the account between the deployment and the edit.
	meanwhile string
	// early puts the edit among the first seeds.
	early bool
}

// sample is a value for an input, from tests/golden. Its own file explains the fields.
type sample struct {
	Value     any            `yaml:"value"`
	With      map[string]any `yaml:"with"`
	RefusedAt string         `yaml:"refusedAt"`
}

// amendment and scenario are explained at the top of their sections of testdata/catalog.yaml.
type amendment struct {
	Edits       string         `yaml:"edits"`
	Value       any            `yaml:"value"`
	With        map[string]any `yaml:"with"`
	Provider    string         `yaml:"provider"`
	CannotSet   string         `yaml:"cannotSet"`
	CannotUnset string         `yaml:"cannotUnset"`
	CannotUndo  string         `yaml:"cannotUndo"`
	NeverValid  string         `yaml:"neverValid"`
	pattern     *regexp.Regexp
}

type scenario struct {
	Before       program                   `yaml:"before"`
	Edit         map[string]map[string]any `yaml:"edit"`
	Add          program                   `yaml:"add"`
	Meanwhile    string                    `yaml:"meanwhile"`
	RollsNothing bool                      `yaml:"rollsNothing"`
	MovesNothing bool                      `yaml:"movesNothing"`
}

// setting is explained in testdata/scenes.yaml.
type setting struct {
	Edit         map[string]map[string]any `yaml:"edit"`
	Add          program                   `yaml:"add"`
	EndsRetained bool                      `yaml:"endsRetained"`
}

// catalog is every edit, and what it is made from.
type catalog struct {
	Fixtures   program             `yaml:"fixtures"`
	NeedsV7    []string            `yaml:"needsV7"`
	Amendments []amendment         `yaml:"amendments"`
	Scenarios  map[string]scenario `yaml:"scenarios"`
	Walk       program             `yaml:"walk"`
	Scenes     map[string]scenario `yaml:"scenes"`
	Settings   []setting           `yaml:"settings"`

	onV7       bool
	samples    map[string]map[string]sample
	components []string
	// inputs holds the properties of each component and object type, by short name.
	inputs map[string]map[string]pulumischema.PropertySpec
	edits  []edit
}

// leftOut are in the schema only so that constructing one can say what to use.
var leftOut = []string{"NodeGroup", "ClusterCreationRoleProvider"}

// opaque objects are not walked into: a cluster's own output, and metadata that goes to Kubernetes whole.
var opaque = []string{"CoreData", "ObjectMeta"}

var readCatalog = sync.OnceValue(func() *catalog {
	release, err := harness.AWSRelease()
	must(err)
	c := &catalog{onV7: schemas.IsV7(release)}
	readYAML("testdata/catalog.yaml", c)
	readYAML("testdata/scenes.yaml", c)
	readYAML("../golden/testdata/samples.yaml", &c.samples)
	c.readSchema()
	for i, a := range c.Amendments {
		c.Amendments[i].pattern = regexp.MustCompile(`^(` + a.Edits + `)$`)
	}
	for _, component := range c.components {
		base := declaration{Type: component, Properties: merged(c.samples["base"][component].With)}
		c.addLifeOf(base)
		c.addInputs(component, component, base, func(root sandbox.Object) sandbox.Object { return root })
	}
	for _, name := range slices.Sorted(maps.Keys(c.Scenarios)) {
		c.addScenario(name, c.Scenarios[name])
	}
	others := len(c.edits)
	for _, name := range slices.Sorted(maps.Keys(c.Scenes)) {
		c.addScenario(name, c.Scenes[name])
	}
	for i := others; i < len(c.edits); i++ {
		c.edits[i].early = true
	}
	return c
})

func readYAML(file string, into any) {
	text, err := os.ReadFile(file)
	must(err)
	must(yaml.Unmarshal(text, into))
}

func (c *catalog) readSchema() {
	var ours pulumischema.PackageSpec
	must(json.Unmarshal([]byte(schema.JSON), &ours))
	c.inputs = map[string]map[string]pulumischema.PropertySpec{}
	for _, types := range []map[string]pulumischema.ComplexTypeSpec{schemas.AWS(schemas.AWS7).Types, ours.Types} {
		for token, spec := range types {
			c.inputs[sandbox.Kind(token).Short()] = spec.Properties
		}
	}
	for _, token := range slices.Sorted(maps.Keys(ours.Resources)) {
		if name := sandbox.Kind(token).Short(); ours.Resources[token].IsComponent && !slices.Contains(leftOut, name) {
			c.components, c.inputs[name] = append(c.components, name), ours.Resources[token].InputProperties
		}
	}
}

// objectIn names the object type in a property, if it has one, and finds the one object in a sample of it.
func (c *catalog) objectIn(spec pulumischema.TypeSpec, value any) (shape string, object sandbox.Object) {
	object, _ = value.(map[string]any)
	switch {
	case len(spec.OneOf) > 0:
		return c.objectIn(spec.OneOf[len(spec.OneOf)-1], value)
	case spec.Items != nil:
		return c.objectIn(*spec.Items, sandbox.Object{"list": value}.Get("list.0"))
	case spec.AdditionalProperties != nil:
		var only any
		for _, field := range object {
			only = field
		}
		return c.objectIn(*spec.AdditionalProperties, only)
	}
	token, _ := url.PathUnescape(spec.Ref) // What cannot be read names no type.
	shape = sandbox.Kind(token).Short()
	if !strings.Contains(token, "#/types/") || len(c.inputs[shape]) == 0 || slices.Contains(opaque, shape) {
		return "", nil
	}
	return shape, object
}

// addInputs sets and unsets each property of one object, which locate finds among the component's inputs.
func (c *catalog) addInputs(path, shape string, base declaration, locate func(sandbox.Object) sandbox.Object) {
	for _, property := range slices.Sorted(maps.Keys(c.inputs[shape])) {
		name := path + "." + property
		given, amended := c.samples[shape][property], c.amendmentOf(name)
		if amended.Value != nil {
			given.Value, given.RefusedAt = amended.Value, ""
		}
		if given.Value == nil || given.RefusedAt != "" && amended.NeverValid == "" {
			continue // TestTheCatalogCoversTheSchema asks for a value that works, or for the reason why none does.
		}
		without := base
		without.Provider = cmp.Or(amended.Provider, base.Provider)
		without.Properties = merged(base.Properties)
		for _, beside := range []map[string]any{given.With, amended.With} {
			for key, value := range beside {
				locate(without.Properties).Set(key, value)
			}
		}
		with := without
		with.Properties = merged(without.Properties)
		locate(with.Properties).Set(property, given.Value)
		c.addBothWays("set "+name, "unset "+name, amended, program{subject: without}, program{subject: with})

		spec := c.inputs[shape][property].TypeSpec
		if inner, _ := c.objectIn(spec, given.Value); inner != "" && amended.NeverValid == "" {
			c.addInputs(name, inner, with, func(root sandbox.Object) sandbox.Object {
				_, object := c.objectIn(spec, locate(root)[property])
				return object
			})
		}
	}
}

// amendmentOf returns the first amendment that is about an input, a rename or a scenario.
func (c *catalog) amendmentOf(name string) amendment {
	for _, a := range c.Amendments {
		if a.pattern.MatchString(name) {
			return a
		}
	}
	return amendment{}
}

// addLifeOf adds, removes and renames a component.
func (c *catalog) addLifeOf(base declaration) {
	present, aliased := program{subject: base}, base
	aliased.Alias = subject
	c.addBothWays("add "+base.Type, "remove "+base.Type, amendment{}, program{}, present)
	c.add(edit{name: "alias " + base.Type, before: present, after: program{"renamed": aliased}, keepsCloud: true,
		irreversible: "going back takes an alias of its own"})
	name := "rename " + base.Type
	c.add(edit{name: name, before: present, after: program{"renamed": base}, refused: c.amendmentOf(name).CannotSet})
}

func (c *catalog) addScenario(name string, s scenario) {
	after := s.Before.amended(s.Add, s.Edit)
	if s.MovesNothing {
		c.add(edit{name: name, before: s.Before, after: after, meanwhile: s.Meanwhile, keepsCloud: true})
		return
	}
	forth := len(c.edits)
	if c.addBothWays(name, "revert: "+name, c.amendmentOf(name), s.Before, after); s.RollsNothing {
		c.edits[forth].keepsNodes = true
	}
}

func (c *catalog) addBothWays(forth, back string, a amendment, before, after program) {
	if a.NeverValid != "" {
		c.add(edit{name: forth, before: before, after: after, refused: a.NeverValid, invalid: true})
		return
	}
	set, unset := a.CannotSet, a.CannotUnset
	c.add(edit{name: forth, before: before, after: after, refused: set, irreversible: cmp.Or(unset, a.CannotUndo)})
	c.add(edit{name: back, before: after, after: before, refused: unset, irreversible: cmp.Or(set, a.CannotUndo)})
}

var ofTagsAlone = regexp.MustCompile(`^(un)?set .*\.(tags|(cluster|autoScalingGroup|\w+SecurityGroup)Tags)$`)

func (c *catalog) add(e edit) {
	e.keepsNodes = ofTagsAlone.MatchString(e.name)
	fixtures := c.fixturesOf(e.before, e.after)
	e.before, e.after = fixtures.plus(e.before), fixtures.plus(e.after)
	if !c.onV7 {
		needsV7 := regexp.MustCompile(`"(` + strings.Join(c.NeedsV7, "|") + `)"`).MatchString
		if needsV7(e.before.String()) {
			return
		}
		if needsV7(e.after.String()) {
			e.refused, e.invalid = "pulumi-aws v6 lacks it", true
		}
	}
	c.edits = append(c.edits, e)
}

// fixturesOf returns the fixtures that any of the programs needs. Each of them then declares them all, so that
// an edit neither makes nor deletes one.
func (c *catalog) fixturesOf(programs ...program) program {
	needed := program{}
	for names := references(programs); len(names) > 0; names = names[1:] {
		if fixture, ok := c.Fixtures[names[0]]; ok && needed[names[0]].Type == "" {
			needed[names[0]], names = fixture, slices.Concat(names, references(fixture), fixture.DependsOn)
		}
	}
	return needed
}
