package rehearsal

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// A rehearsal has no key, and the program gets a placeholder for each secret setting. So that neither shows as a
// change, a secret input in the state is taken to be what the program now gives.

// secret is one such value in a resource's inputs or outputs.
type secret struct {
	urn     resource.URN
	isInput bool
	path    resource.PropertyPath
	// box is its place in the state. It has a plaintext, and never the ciphertext.
	box          map[string]any
	wasEncrypted bool
}

const unknownPlaintext = "null"

// findSecrets gives each encrypted value a first guess. A text suits most outputs that a program might use. The
// plugin's own, and those that the sandbox reads, have other types too, and are better missing.
func (e *export) findSecrets() {
	for i, r := range e.Deployment.Resources {
		if isEncrypted(r.ReplacementTrigger) {
			// The engine replaces nothing for a trigger that is new.
			e.Deployment.Resources[i].ReplacementTrigger, e.triggered = nil, append(e.triggered, r.URN.Name())
		}
		guess := props.Encode(placeholder)
		if kind := sandbox.Kind(r.Type); kind.Pkg() == "eks" || kind == "pulumi:providers:eks" || sandbox.Models(kind) {
			guess = unknownPlaintext
		}
		for isInput, properties := range map[bool]map[string]any{true: r.Inputs, false: r.Outputs} {
			eachSecret(properties, nil, func(path resource.PropertyPath, box map[string]any) {
				_, isPlain := box["plaintext"].(string)
				if delete(box, "ciphertext"); !isPlain {
					box["plaintext"] = guess
				}
				e.secrets = append(e.secrets, &secret{r.URN, isInput, slices.Clone(path), box, !isPlain})
			})
		}
	}
}

func isEncrypted(value any) (found bool) {
	eachSecret(value, nil, func(_ resource.PropertyPath, box map[string]any) {
		found = found || box["plaintext"] == nil
	})
	return found
}

func eachSecret(value any, path resource.PropertyPath, visit func(resource.PropertyPath, map[string]any)) {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			eachSecret(item, append(path, i), visit)
		}
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			visit(path, value)
			return
		}
		for key, field := range value {
			eachSecret(field, append(path, key), visit)
		}
	}
}

// hasSecretInputs tells whether there is anything to learn from the program.
func (e *export) hasSecretInputs() bool {
	return slices.ContainsFunc(e.secrets, func(s *secret) bool {
		return s.isInput && slices.Contains(standIns, providerOf(s.urn))
	})
}

func providerOf(urn resource.URN) string {
	return sandbox.Kind(strings.TrimPrefix(string(urn.Type()), "pulumi:providers:")).Pkg()
}

// learn takes the program's word for what is encrypted, and for what it computes from a placeholder.
// An output is taken to be the input of the same name.
func (e *export) learn(heard map[string]sandbox.Object) (hasChanged bool) {
	for _, s := range e.secrets {
		given := valueAt(heard[string(s.urn)], s.path)
		if s.path[0] == "tagsAll" && given == nil {
			given = valueAt(heard[string(s.urn)], append(resource.PropertyPath{"tags"}, s.path[1:]...))
		}
		text := props.Encode(given)
		if given == nil || text == s.box["plaintext"] || strings.Contains(text, props.Unknown) ||
			!s.wasEncrypted && !hasPlaceholder(given) {
			continue
		}
		s.box["plaintext"], s.wasEncrypted, hasChanged = text, true, true
	}
	return hasChanged
}

func valueAt(inputs sandbox.Object, path resource.PropertyPath) (value any) {
	value = map[string]any(inputs)
	for _, step := range path {
		items, _ := value.([]any)
		if i, isIndex := step.(int); !isIndex {
			value = props.AsObject(value)[step.(string)]
		} else if value = nil; i < len(items) {
			value = items[i]
		}
	}
	return value
}

// hasPlaceholder looks inside user data too.
func hasPlaceholder(value any) bool {
	text, _ := value.(string)
	decoded, _ := base64.StdEncoding.DecodeString(text) // Most texts are not encoded.
	return strings.Contains(props.Encode(value)+string(decoded), placeholder)
}

// hidden ends each assumption behind which there may be a change.
const hidden = "cannot be seen"

// unseen says which values a rehearsal cannot compare.
func (e *export) unseen() (lines []string) {
	owners, ownState := map[string][]string{}, false
	for _, s := range e.secrets {
		if s.wasEncrypted && s.isInput && slices.Contains(standIns, providerOf(s.urn)) {
			owners[s.path.String()] = append(owners[s.path.String()], s.urn.Name())
		}
		ownState = ownState || s.wasEncrypted && s.urn.Type() == "eks:index:State"
	}
	if len(e.triggered) > 0 {
		owners["replacementTrigger"] = e.triggered
	}
	for _, path := range slices.Sorted(maps.Keys(owners)) {
		slices.Sort(owners[path])
		lines = append(lines, "the secret "+path+" of "+some(owners[path])+" has not changed, which "+hidden)
	}
	if ownState {
		lines = append(lines, "the components can do without what they have stored as secrets; "+
			"if a change surprises you, export the state with --show-secrets")
	}
	return lines
}

// revealed copies properties, with each secret's plaintext in its place.
func revealed(properties map[string]any) sandbox.Object {
	return props.AsObject(rewriteSecrets(properties, func(_ map[string]any, plain any) any { return plain })).Clone()
}

// importable is a resource without the secrets of which nothing is known.
func importable(r apitype.ResourceV3) apitype.ResourceV3 {
	keep := func(box map[string]any, _ any) any { return box }
	r.Inputs = props.AsObject(rewriteSecrets(r.Inputs, keep))
	r.Outputs = props.AsObject(rewriteSecrets(r.Outputs, keep))
	return r
}

func rewriteSecrets(value any, rewrite func(box map[string]any, plain any) any) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, 0, len(value))
		for _, item := range value {
			if rewritten := rewriteSecrets(item, rewrite); rewritten != nil || item == nil {
				items = append(items, rewritten)
			}
		}
		return items
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			var plain any
			text, _ := value["plaintext"].(string)
			if json.Unmarshal([]byte(text), &plain) != nil || plain == nil {
				return nil
			}
			return rewrite(value, rewriteSecrets(plain, rewrite))
		}
		fields := make(map[string]any, len(value))
		for key, field := range value {
			if rewritten := rewriteSecrets(field, rewrite); rewritten != nil || field == nil {
				fields[key] = rewritten
			}
		}
		return fields
	}
	return value
}
