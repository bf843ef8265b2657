package golden

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// speller writes what is on the wire so that people can read it, and so that it is the same on every run.
type speller struct{ names *strings.Replacer }

// label shortens a URN to "NodeGroup workers".
func (s speller) label(urn resource.URN) string {
	if urn == "" {
		return ""
	}
	return sandbox.Kind(urn.Type()).Short() + " " + s.names.Replace(urn.Name())
}

// labels spells a set of URNs.
func (s speller) labels(urns []string) []string {
	var labels []string
	for _, urn := range urns {
		labels = append(labels, s.label(resource.URN(urn)))
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}

// provider spells a provider reference, which is a URN and then a random id.
func (s speller) provider(reference string) string {
	cut := strings.LastIndex(reference, resource.URNNameDelimiter)
	if cut < 0 {
		return reference
	}
	return s.label(resource.URN(reference[:cut]))
}

// value spells the value of a property.
func (s speller) value(property string, value any) any {
	switch v := value.(type) {
	case map[string]any:
		return s.object(property, v)
	case []any:
		copied := make([]any, len(v))
		for i, item := range v {
			copied[i] = s.value("", item)
		}
		return copied
	case string:
		return s.text(property, v)
	}
	return value
}

func (s speller) object(property string, object sandbox.Object) any {
	switch object[sig.Key] {
	case sig.Secret:
		return map[string]any{"<secret>": s.value(property, object["value"])}
	case sig.ResourceReference:
		return s.reference(object)
	}
	copied := map[string]any{}
	for key, field := range object {
		// The digests of a component's inputs would only repeat the program.
		if property != "intent" || key != "inputs" {
			copied[s.names.Replace(key)] = s.value(key, field)
		}
	}
	return copied
}

func (s speller) reference(reference sandbox.Object) string {
	urn := resource.URN(reference.Str("urn"))
	parts := []string{"<resource> " + s.label(urn)}
	switch id, custom := reference["id"].(string); {
	case custom && id == "":
		parts = append(parts, "id "+unknown)
	case custom && !strings.HasPrefix(string(urn.Type()), "pulumi:providers:"):
		parts = append(parts, "id "+s.text("id", id))
	}
	if version := reference.Str("packageVersion"); version != "" {
		parts = append(parts, "version "+version)
	}
	return strings.Join(parts, ", ")
}

const (
	unknown       = "<unknown>"
	derivedFromID = "<derived from an id>"
)

func (s speller) text(property, text string) string {
	if text == plugin.UnknownStringValue {
		return unknown
	}
	if digest.MatchString(text) || copiedTemplate.MatchString(s.names.Replace(text)) {
		return derivedFromID
	}
	if urn := resource.URN(text); urn.IsValid() {
		return "<urn> " + s.label(urn)
	}
	if decoded, err := base64.StdEncoding.DecodeString(text); property == "userData" && err == nil {
		text = string(decoded)
	}
	return s.names.Replace(text)
}

// These have no placeholder and vary all the same: a digest in a component's state, and EKS's copy of a template.
var digest, copiedTemplate = regexp.MustCompile(`^[0-9a-f]{16,64}$`), regexp.MustCompile(`^lt-[0-9a-f]{17}$`)
