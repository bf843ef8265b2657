package golden

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// generated matches the suffixes and ids that Pulumi and the sandbox make up, and the sandbox's endpoints.
var generated = regexp.MustCompile(`[0-9a-fA-F]{7}|^https://|^LS0t`)

// madeUp lists the outputs that differ from run to run, and what a placeholder calls them.
var madeUp = []struct{ path, suffix string }{
	{"nodeGroupName", ""},
	{"id", ""},
	{"name", " name"},
	{"metadata.name", ""},
	{"fargateProfileName", ""},
	{"uniqueId", " unique id"},
	{"securityGroupRuleId", " rule id"},
	{"endpoint", " endpoint"},
	{"certificateAuthority.data", " CA"},
	{"identities.0.oidcs.0.issuer", " issuer"},
	{"vpcConfig.clusterSecurityGroupId", " security group"},
	{"resources.0.autoscalingGroups.0.name", " Auto Scaling group"},
}

// placeholders replaces whatever the cloud made up for a resource of the stack with <its name>.
func placeholders(stack []apitype.ResourceV3, cloud *sandbox.Sandbox) *strings.Replacer {
	found := map[string]string{}
	for _, r := range stack {
		if provider := r.URN.Type().Package(); r.External || provider != "aws" && provider != "kubernetes" {
			continue
		}
		for _, output := range madeUp {
			value := sandbox.Object(r.Outputs).Str(output.path)
			// An id that is joined from other ids is left to their placeholders.
			joined := output.path == "id" && strings.ContainsAny(value, ":,")
			if !generated.MatchString(value) || joined || found[value] != "" {
				continue
			}
			name := r.URN.Name() + output.suffix
			if output.path == "name" && sandbox.Kind(r.URN.Type()) == sandbox.Role {
				name = r.URN.Name() // A role's id is its name, which a preview knows already.
			}
			found[value] = "<" + name + ">"
			if address, isURL := strings.CutPrefix(value, "https://"); isURL {
				found[address] = "<" + name + " without https://>"
			}
			// The plugin names a child after a digest of text that is, or may become, secret.
			digest := sha256.Sum256([]byte(value))
			found[fmt.Sprintf("%x", digest[:6])] = "<digest of " + name + ">"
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

// known lists the resources that the engine answered for, and the clusters, which may be another stack's.
func known(calls []call, cloud *sandbox.Sandbox) (stack []apitype.ResourceV3) {
	add := func(urn string, outputs sandbox.Object) {
		stack = append(stack, apitype.ResourceV3{URN: resource.URN(urn), Outputs: outputs})
	}
	for _, cluster := range cloud.Resources(sandbox.Cluster) {
		add(cluster.URN, cluster.State)
	}
	for _, c := range calls {
		if c.Method == registerResource && c.Request.Bool("custom") {
			add(c.Response.Str("urn"), revealed(c.Response.Obj("object")))
		}
	}
	return stack
}

// revealed unwraps a resource's secret outputs.
func revealed(outputs sandbox.Object) sandbox.Object {
	plain := maps.Clone(outputs)
	for key, value := range outputs {
		if secret, ok := value.(map[string]any); ok && secret[sig.Key] == sig.Secret {
			plain[key] = secret["value"]
		}
	}
	return plain
}
