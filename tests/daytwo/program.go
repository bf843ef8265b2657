package daytwo

import (
	"encoding/json"
	"maps"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// program holds resources by name. A text such as "${prod}" or "${role.arn}" refers to another of them, to a
// fixture or to a constant.
type program map[string]declaration

// declaration is a component, such as "Cluster", or another resource, by its full token.
type declaration struct {
	Type       string         `yaml:"type"`
	Properties map[string]any `yaml:"properties" json:",omitempty"`
	DependsOn  []string       `yaml:"dependsOn" json:",omitempty"`
	// Alias is an earlier name.
	Alias string `yaml:"alias" json:",omitempty"`
	// Provider names the output that holds its provider, such as "${prod.core.provider}".
	Provider       string    `yaml:"provider" json:",omitempty"`
	Stack          stackName `yaml:"stack" json:",omitempty"`
	RetainOnDelete bool      `yaml:"retainOnDelete" json:",omitempty"`
}

func (d declaration) isComponent() bool { return !strings.Contains(d.Type, ":") }

// String is the same for equal programs.
func (p program) String() string { return encode(p) }

// with returns a copy in which one resource is declared otherwise.
func (p program) with(name string, declared declaration) program {
	copied := maps.Clone(p)
	copied[name] = declared
	return copied
}

func (p program) without(name string) program {
	copied := maps.Clone(p)
	delete(copied, name)
	return copied
}

// patched returns a copy with other properties on one resource. A nil value removes one.
func (p program) patched(name string, properties map[string]any) program {
	declared := p[name]
	declared.Properties = merged(declared.Properties, properties)
	return p.with(name, declared)
}

// plus returns a copy with the resources of another program too.
func (p program) plus(other program) program {
	copied := program{}
	maps.Copy(copied, p)
	maps.Copy(copied, other)
	return copied
}

// amended returns a copy with more resources, and with other properties on some. Nil properties remove a resource.
func (p program) amended(more program, edits map[string]map[string]any) program {
	p = p.plus(more)
	for name, properties := range edits {
		if p = p.patched(name, properties); properties == nil {
			p = p.without(name)
		}
	}
	return p
}

// retained returns a copy in which nothing is ever deleted.
func (p program) retained() program {
	for name, declared := range p {
		declared.RetainOnDelete = true
		p = p.with(name, declared)
	}
	return p
}

// merged copies the sets of properties into one. Later ones win.
func merged(sets ...map[string]any) sandbox.Object {
	all := sandbox.Object{}
	for _, properties := range sets {
		for key, value := range properties {
			all.Set(key, value)
		}
	}
	return all
}

var reference = regexp.MustCompile(`\$\{(\w+)\.?([\w.]*)\}`)

// references names what a value refers to.
func references(value any) (names []string) {
	for _, match := range reference.FindAllStringSubmatch(encode(value), -1) {
		names = append(names, match[1])
	}
	return names
}

func encode(value any) string {
	text, err := json.Marshal(value)
	must(err)
	return string(text)
}

// must is for failures of the simulation itself, which say nothing about the plugin.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
