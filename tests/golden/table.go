package golden

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// row is one child in a table.
type row struct {
	Parent             string         `yaml:"parent,omitempty"`
	Provider           string         `yaml:"provider,omitempty"`
	DependsOn          []string       `yaml:"dependsOn,omitempty"`
	IgnoreChanges      []string       `yaml:"ignoreChanges,omitempty"`
	ReplacementTrigger any            `yaml:"replacementTrigger,omitempty"`
	DeletedWith        string         `yaml:"deletedWith,omitempty"`
	RetainOnDelete     bool           `yaml:"retainOnDelete,omitempty"`
	ReadFrom           string         `yaml:"readFrom,omitempty"`
	Inputs             map[string]any `yaml:"inputs,omitempty"`
	// NodeClass is an output, and the only effect of some of Karpenter's inputs.
	NodeClass   any `yaml:"nodeClass,omitempty"`
	NodeClasses any `yaml:"nodeClasses,omitempty"`
}

// Table writes resources as YAML that is the same on every run, for tests that compare one program with another.
func Table(children, stack []apitype.ResourceV3, cloud *sandbox.Sandbox) (string, error) {
	spell := speller{placeholders(stack, cloud)}
	rows := map[string]row{}
	for _, child := range children {
		s := subject{name: spell.names.Replace(child.URN.Name()), kind: string(child.URN.QualifiedType())}
		rows[s.String()] = newRow(child, spell)
	}
	return write(rows)
}

func newRow(child apitype.ResourceV3, spell speller) row {
	r := row{
		Parent:             spell.label(child.Parent),
		Provider:           spell.provider(child.Provider),
		IgnoreChanges:      child.IgnoreChanges,
		ReplacementTrigger: spell.value("", child.ReplacementTrigger),
		DeletedWith:        spell.label(child.DeletedWith),
		RetainOnDelete:     child.RetainOnDelete,
	}
	for _, dependency := range child.Dependencies {
		r.DependsOn = append(r.DependsOn, spell.label(dependency))
	}
	slices.Sort(r.DependsOn)
	if child.External {
		r.ReadFrom = spell.names.Replace(string(child.ID))
		return r
	}
	r.NodeClass = spell.value("", child.Outputs["nodeClassSpec"])
	r.NodeClasses = spell.value("", child.Outputs["nodeClassSpecs"])
	r.Inputs, _ = spell.value("", child.Inputs).(map[string]any)
	return r
}
