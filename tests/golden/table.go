package golden

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"go.yaml.in/yaml/v3"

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
}

// Table writes resources as YAML that is the same on every run. User data becomes text, and whatever
// the cloud made up for any resource of the stack becomes <its name>.
func Table(children, stack []apitype.ResourceV3, cloud *sandbox.Sandbox) (string, error) {
	names := placeholders(stack, cloud)
	var rows []row
	for _, child := range children {
		rows = append(rows, newRow(child, names))
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type)) })

	var text strings.Builder
	for _, r := range rows {
		var node yaml.Node
		if err := node.Encode([]row{r}); err != nil {
			return "", err
		}
		foldLists(&node)
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		if err := cmp.Or(encoder.Encode(&node), encoder.Close()); err != nil {
			return "", err
		}
		text.WriteString("\n")
	}
	return strings.TrimSuffix(text.String(), "\n"), nil
}

func newRow(child apitype.ResourceV3, names *strings.Replacer) row {
	label := func(urn resource.URN) string {
		if urn == "" || urn.Type() == resource.RootStackType {
			return ""
		}
		return sandbox.Kind(urn.Type()).Short() + " " + names.Replace(urn.Name())
	}
	r := row{
		Name: names.Replace(child.URN.Name()), Type: string(child.Type), Parent: label(child.Parent),
		IgnoreChanges: child.IgnoreChanges, ReplacementTrigger: readable("", child.ReplacementTrigger, names),
		DeletedWith: label(child.DeletedWith), RetainOnDelete: child.RetainOnDelete,
	}
	// A provider reference is its URN and then its id.
	if parts := strings.Split(child.Provider, "::"); len(parts) > 2 && !strings.HasPrefix(parts[len(parts)-2], "default") {
		r.Provider = parts[len(parts)-2]
	}
	for _, dependency := range child.Dependencies {
		r.DependsOn = append(r.DependsOn, label(dependency))
	}
	slices.Sort(r.DependsOn)
	if child.External {
		r.ReadFrom = names.Replace(string(child.ID))
		return r
	}
	r.Inputs, _ = readable("", child.Inputs, names).(map[string]any)
	// The provider added these, such as a name with a random suffix.
	for _, key := range append(sandbox.Object(child.Inputs).Strs("__defaults"), "__defaults", "__internal") {
		sandbox.Object(r.Inputs).Set(key, nil)
	}
	if strings.HasPrefix(r.Type, "pulumi:providers:") {
		delete(r.Inputs, "version")
	}
	return r
}

func readable(key string, value any, names *strings.Replacer) any {
	switch v := value.(type) {
	case map[string]any:
		copied := map[string]any{}
		for key, field := range v {
			copied[names.Replace(key)] = readable(key, field, names)
		}
		return copied
	case []any:
		copied := make([]any, len(v))
		for i, item := range v {
			copied[i] = readable("", item, names)
		}
		return copied
	case string:
		if text, err := base64.StdEncoding.DecodeString(v); key == "userData" && err == nil {
			v = string(text)
		}
		return names.Replace(v)
	}
	return value
}

// generated matches the suffixes and ids that Pulumi and the sandbox make up, and the sandbox's endpoints.
var generated = regexp.MustCompile(`[0-9a-fA-F]{7}|^https://|^LS0t`)

// madeUp lists the outputs that differ from run to run, and what a placeholder calls them.
var madeUp = [][2]string{
	{"nodeGroupName", ""}, {"id", ""}, {"name", " name"}, {"uniqueId", " unique id"}, {"securityGroupRuleId", " rule id"},
	{"endpoint", " endpoint"}, {"certificateAuthority.data", " CA"}, {"identities.0.oidcs.0.issuer", " issuer"},
	{"vpcConfig.clusterSecurityGroupId", " security group"}, {"resources.0.autoscalingGroups.0.name", " Auto Scaling group"},
}

func placeholders(stack []apitype.ResourceV3, cloud *sandbox.Sandbox) *strings.Replacer {
	found := map[string]string{}
	for _, r := range stack {
		for _, output := range madeUp {
			value := sandbox.Object(r.Outputs).Str(output[0])
			// An id that is joined from other ids is left to their placeholders.
			joined := output[0] == "id" && strings.ContainsAny(value, ":,")
			if strings.HasPrefix(string(r.Type), "aws:") && !r.External && generated.MatchString(value) && !joined && found[value] == "" {
				found[value] = fmt.Sprintf("<%s%s>", r.URN.Name(), output[1])
			}
		}
	}
	for _, verdict := range cloud.Verdicts() {
		if image := verdict.Image; image.ID != "" {
			found[image.ID] = "<" + image.Name + ">"
		}
	}
	// A replacer tries its pairs in order, so a value must come before any that it starts with.
	var pairs []string
	for _, value := range slices.Backward(slices.Sorted(maps.Keys(found))) {
		pairs = append(pairs, value, found[value])
	}
	return strings.NewReplacer(pairs...)
}

// foldLists puts each list of plain values on one line.
func foldLists(node *yaml.Node) {
	plain := true
	for _, inner := range node.Content {
		foldLists(inner)
		plain = plain && inner.Kind == yaml.ScalarNode
	}
	if node.Kind == yaml.SequenceNode && plain {
		node.Style = yaml.FlowStyle
	}
}
