// Package migrate is the only reader of the formats before today's. It spells the fields of package state itself.
//
// Format 1 kept each thing in a Hold resource of its own, as a key, a value and a list of words that it had seen.
// Format 2 put some Holds together as the parts of one, and added the notes of the last complete update to the
// component's outputs. A component that pulumi-eks made has neither.
//
// The Holds are read from the stack's checkpoint and are not registered again, so the engine deletes them at the end
// of the update. By then the State has been saved, and an update that stops earlier leaves them for the next.
package migrate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

type fields = map[string]property.Value

// Result converts a component's notes. Format 1 has none, but its outputs tell what it took for granted.
func Result(s *component.Scope) (intent, outcome property.Map) {
	outputs := s.PreviousOutputs()
	intents, outcomes := fields{}, fields{}
	notes := input.Object(outputs, "__record")
	for name := range notes.All {
		convertNote(name, input.Object(notes, name), intents, outcomes)
	}
	// pulumi-eks has none of these outputs.
	isOurs := slices.ContainsFunc([]string{"facts", "nodeRoleArn", "addonVersion", "association", "securityGroupRule"},
		func(name string) bool { return !outputs.Get(name).IsNull() })
	if isOurs && notes.Len() == 0 {
		intents["awsVersion"], intents["defaultsIfUntagged"] = property.New("6"), property.New("secure")
		version, _ := strconv.Atoi(input.Read[string](outputs.Get("launchTemplateVersion")))
		if id := outputs.Get("launchTemplateId"); version > 0 {
			intents["launchTemplate"] = property.New(fields{"id": id, "version": input.Write(version)})
		}
	}
	if roles := findNodeRoles(outputs); roles.Given {
		intents["nodeRoles"] = input.Write(roles)
	}
	if intents["imageRefresh"].IsNull() && !s.IsNew() {
		intents["imageRefresh"] = findRefreshTag(s)
	}
	if proof := findHold(s, "nodesJoined").Get("value"); !proof.IsNull() {
		outcomes["nodesJoined"] = property.New(fields{"value": proof})
	}
	// Only a group that had its Holds together could do without rules.
	if !s.IsNew() && notes.Get("compact").IsNull() {
		intents["ownRules"] = property.New(true)
	}
	maps.DeleteFunc(intents, func(_ string, value property.Value) bool { return value.IsNull() })
	return property.NewMap(intents), property.NewMap(outcomes)
}

// findNodeRoles names the role of a group, or the node roles of a Cluster.
func findNodeRoles(outputs property.Map) input.Value[[]string] {
	last := input.Read[struct {
		Name  input.Value[string] `pulumi:"nodeRoleName"`
		Roles input.Refs          `pulumi:"instanceRoles" ref:"aws:iam/role:Role"`
	}](property.New(outputs))
	return input.NonEmpty(input.Concat(input.List(last.Name), input.IDsOf(last.Roles)))
}

// findRefreshTag is the only trace of an imageRefresh that no note has.
func findRefreshTag(s *component.Scope) property.Value {
	template := s.SavedChild("aws:ec2/launchTemplate:LaunchTemplate", s.Name+"-launchTemplate")
	for i := range input.Read[[]any](template.Get("tagSpecifications")) {
		path := fmt.Sprintf(`tagSpecifications[%d].tags["pulumi-eks-go/image-refresh"]`, i)
		if tag := input.At(template, path); !tag.IsNull() {
			return tag
		}
	}
	return property.Value{}
}

// The notes that are fields today, by their old names.
var (
	intentTexts = map[string]string{
		"awsMajor": "awsVersion", "defaults": "defaults", "imageRefresh": "imageRefresh",
		"addonRefresh": "addonRefresh", "releaseVersion": "releaseVersion",
	}
	outcomeTexts = map[string]string{
		"account": "serviceAccount", "identityProvider": "identityProvider", "namespace": "namespace",
		"imageParameter": "imageParameter", "devicePlugin": "devicePlugin",
	}
	intentObjects = map[string]string{
		"cluster": "foundCluster", "subnets": "subnets", "instanceProfile": "instanceProfile",
	}
	outcomeObjects = map[string]string{
		"inCluster": "cluster", "granted": "granted", "bounds": "bounds", "running": "running",
	}
)

func convertNote(name string, note property.Map, intents, outcomes fields) {
	child, kind := name[:max(0, strings.LastIndex(name, "-"))], name[strings.LastIndex(name, "-")+1:]
	switch {
	case intentTexts[name] != "":
		intents[intentTexts[name]] = note.Get("text")
	case outcomeTexts[name] != "":
		outcomes[outcomeTexts[name]] = note.Get("text")
	case intentObjects[kind] != "":
		intents[of(intentObjects[kind], child)] = property.New(note)
	case outcomeObjects[name] != "":
		outcomes[outcomeObjects[name]] = property.New(note)
	case name == "deletionProtection", name == "privileged":
		outcomes[name] = property.New(true)
	case name == "kubernetesProvider":
		intents["hadKubernetesProvider"] = property.New(true)
	case name == "launchTemplate":
		intents[name] = property.New(note.Set("options", note.Get("words")).Delete("words"))
	case name == "features":
		intents[name] = flags(note.Get("words"))
	case kind == "principal":
		intents[of(kind, child)] = note.Get("text")
	case name == "image":
		intents[name] = choice(note)
	case kind == "version":
		intents[of("addonVersion", child)] = choice(note)
	}
}

// of names a field of one of a component's children.
func of(field, child string) string {
	if child == "" {
		return field
	}
	return field + " of " + child
}

func choice(hold property.Map) property.Value {
	return property.New(fields{"for": hold.Get("key"), "value": hold.Get("value")})
}

func flags(words property.Value) property.Value {
	raised := fields{}
	for _, word := range input.Read[[]string](words) {
		if !strings.HasPrefix(word, "asked:") {
			raised[word] = property.New(true)
		}
	}
	return property.New(raised)
}

// SharedPrefixes lists what stood for a cluster of another stack in the names of shared resources, before its account
// and region did: its name, or while that was secret a digest of it.
func SharedPrefixes(cluster string) []string {
	_, digested := component.NamesAfter("cluster", input.Of(cluster))
	return []string{cluster, digested}
}

// FindOfNamesakes lists what follows such a prefix in the names of the resources that are not this cluster's, but
// those of a cluster of the same name, going by their ARNs. That includes the Holds beside them.
func FindOfNamesakes(s *component.Scope, cluster string, isElsewhere func(arn string) bool) (suffixes []string) {
	arnOutputs := map[string]string{"aws:eks/accessEntry:AccessEntry": "accessEntryArn", "aws:eks/addon:Addon": "arn"}
	for token, arnOutput := range arnOutputs {
		for _, saved := range s.SavedWith(token, "clusterName", cluster) {
			isShared := string(saved.URN.QualifiedType()) == token
			for _, prefix := range SharedPrefixes(cluster) {
				suffix, isNamed := strings.CutPrefix(saved.URN.Name(), prefix)
				if isShared && isNamed && isElsewhere(input.Read[string](saved.Outputs.Get(arnOutput))) {
					suffixes = append(suffixes, suffix, "-entry"+suffix, suffix+"-owner")
				}
			}
		}
	}
	return suffixes
}
