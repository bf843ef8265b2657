//go:build upgrade

package upgrade

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// newIDs maps what one sandbox made up for a stack's resources to what another did.
type newIDs map[string]string

var madeUp = []string{
	"id", "arn", "name", "nodeGroupName", "uniqueId", "endpoint", "certificateAuthority.data",
	"identities.0.oidcs.0.issuer", "vpcConfig.clusterSecurityGroupId", "resources.0.autoscalingGroups.0.name",
}

func (ids newIDs) learn(recorded, made sandbox.Object) {
	// An issuer also appears without its scheme.
	bare := func(text string) string { return strings.TrimPrefix(text, "https://") }
	for _, path := range madeUp {
		if was, is := bare(recorded.Str(path)), bare(made.Str(path)); was != "" && was != is {
			ids[was] = is
		}
	}
}

var base64Text = regexp.MustCompile(`[A-Za-z0-9+/]{64,}=*`)

// translate copies a value with the new ids in place of the old, inside user data too.
func translate[T any](h *harness.T, value T, ids newIDs) (translated T) {
	// A replacer tries its pairs in order, so an id must come before any that it starts with.
	var pairs []string
	for _, was := range slices.Backward(slices.Sorted(maps.Keys(ids))) {
		pairs = append(pairs, was, ids[was])
	}
	replace := strings.NewReplacer(pairs...).Replace
	inside := func(encoded string) string {
		decoded, err := base64.StdEncoding.DecodeString(encoded)
		if replaced := replace(string(decoded)); err == nil && replaced != string(decoded) {
			return base64.StdEncoding.EncodeToString([]byte(replaced))
		}
		return encoded
	}
	text, err := json.Marshal(value)
	h.Must(err)
	h.Must(json.Unmarshal([]byte(replace(base64Text.ReplaceAllStringFunc(string(text), inside))), &translated))
	return translated
}
