package golden

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// row is one child in a table.
type row struct {
	Name               string         `yaml:"name"`
	Type               string         `yaml:"type"`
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
	NodeClass any `yaml:"nodeClass,omitempty"`
}

// Table writes resources as YAML that is the same on every run, for tests that compare one program with another.
func Table(children, stack []apitype.ResourceV3, cloud *sandbox.Sandbox) (string, error) {
	spell := speller{placeholders(stack, cloud)}
	var rows []row
	for _, child := range children {
		rows = append(rows, newRow(child, spell))
	}
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type))
	})
	return writeRows(rows)
}

func newRow(child apitype.ResourceV3, spell speller) row {
	r := row{
		Name:               spell.names.Replace(child.URN.Name()),
		Type:               string(child.Type),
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
	r.Inputs, _ = spell.value("", child.Inputs).(map[string]any)
	return r
}
