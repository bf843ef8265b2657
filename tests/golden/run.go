package golden

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// subject is a resource, or a lookup, which is named by its arguments.
type subject struct {
	lookup     bool
	name, kind string
}

const lookupPrefix = "lookup "

func (s subject) String() string {
	if s.lookup {
		return lookupPrefix + s.kind + " " + s.name
	}
	return s.name + " (" + s.kind + ")"
}

// run holds all that one preview or update said about each subject.
type run map[subject]map[string]any

// aboutTheCaller are the fields of a request that describe its sender's SDK or source code. Every other field is
// recorded, so an option that Pulumi adds later needs no change here.
var aboutTheCaller = []string{
	"acceptSecrets", "acceptResources", "acceptsByteString", "acceptOutputValues", "aliasSpecs",
	"supportsPartialValues", "supportsResultReporting", "usesOutputValues",
	"sourcePosition", "stackTrace", "parentStackTraceHandle",
}

// reader builds a run from the engine's log.
type reader struct {
	speller
	run  run
	ours map[resource.URN]bool
	// releases describes the versions, and the address of the plugin, that every recording would otherwise repeat.
	releases map[any]string
}

func readRun(o operation, cloud *sandbox.Sandbox) (run, error) {
	r := reader{
		speller: speller{placeholders(known(o.calls, cloud), cloud)},
		run:     run{}, ours: map[resource.URN]bool{}, releases: releases(o.calls, cloud),
	}
	for _, c := range o.calls {
		urn := resource.URN(c.Response.Str("urn"))
		switch {
		case c.Method == registerResource && !c.Request.Bool("remote"), c.Method == readResource:
			if err := r.addResource(urn, c); err != nil {
				return nil, err
			}
		case c.Method == registerOutputs:
			r.addOutputs(resource.URN(c.Request.Str("urn")), c.Request.Obj("outputs"))
		case c.Method == construct:
			r.addResult(urn, c.Response)
		case c.Method == invoke && c.Request.Str("tok") != "pulumi:pulumi:getResource":
			if err := r.addLookup(c.Request); err != nil {
				return nil, err
			}
		}
	}
	r.addMessages(o.Diagnostics)
	return r.run, nil
}

func releases(calls []call, cloud *sandbox.Sandbox) map[any]string {
	described := map[any]string{cloud.AWSRelease(): "<program's>", version.DownloadURL: "<plugin's>"}
	for _, c := range calls {
		if c.Method == getPluginInfo && c.Metadata.Name == "eks" {
			described[c.Response.Str("version")] = "<plugin's>"
		}
	}
	return described
}

func (r reader) subjectOf(urn resource.URN) subject {
	return subject{name: r.names.Replace(urn.Name()), kind: string(urn.Type())}
}

// isOurs tells what the plugin registered from the program's own resources. What components share may have no
// parent, where a program's resource has at least the stack.
func (r reader) isOurs(request sandbox.Object) bool {
	kind, parent := request.Str("type"), resource.URN(request.Str("parent"))
	isShared := parent == "" && kind != string(resource.RootStackType)
	return strings.HasPrefix(kind, "eks:index:") || isShared || r.ours[parent]
}

func (r reader) addResource(urn resource.URN, c call) error {
	if r.run[r.subjectOf(urn)] != nil {
		return fmt.Errorf("a recording cannot tell two resources apart that are both %s", r.label(urn))
	}
	fields := map[string]any{}
	r.run[r.subjectOf(urn)] = fields
	if r.ours[urn] = r.isOurs(c.Request); !r.ours[urn] {
		return nil
	}
	options := r.options(c.Request,
		"type", "name", "parent", "custom", "object", "dependencies", "propertyDependencies")
	if c.Method == readResource {
		options["read"] = true
	} else if !c.Request.Bool("custom") {
		options["component"] = true
	}
	fields["parent"] = r.label(resource.URN(c.Request.Str("parent")))
	put(fields, "options", options)
	put(fields, "inputs", r.value("", c.Request["object"]))

	// A request's dependencies repeat those of its inputs.
	dependsOn := r.labels(c.Request.Strs("dependencies"))
	byInput := r.dependencies(c.Request.Obj("propertyDependencies"))
	for _, labels := range byInput {
		dependsOn = slices.DeleteFunc(dependsOn, func(label string) bool {
			return slices.Contains(labels.([]string), label)
		})
	}
	put(fields, "dependsOn", dependsOn)
	put(fields, "inputsDependOn", byInput)
	return nil
}

// options spells the fields of a request, but for some.
func (r reader) options(request sandbox.Object, except ...string) map[string]any {
	options := map[string]any{}
	for key, value := range request {
		switch {
		case slices.Contains(aboutTheCaller, key), slices.Contains(except, key):
		case key == "deletedWith":
			options[key] = r.label(resource.URN(request.Str(key)))
		case key == "provider":
			options[key] = r.provider(request.Str(key))
		case key == "providers":
			put(options, key, r.providers(request.Map(key)))
		case key == "hooks":
			// A hook is named after the provider, and so after the plugin's version.
			put(options, key, slices.Sorted(maps.Keys(request.Obj(key))))
		case (key == "version" || key == "pluginDownloadURL") && r.releases[value] != "":
			options[key] = r.releases[value]
		default:
			put(options, key, r.value(key, value))
		}
	}
	return options
}

func (r reader) providers(references map[string]string) map[string]any {
	byPackage := map[string]any{}
	for name, reference := range references {
		byPackage[name] = r.provider(reference)
	}
	return byPackage
}

// dependencies spells a map from properties to what they depend on.
func (r reader) dependencies(wire sandbox.Object) map[string]any {
	byProperty := map[string]any{}
	for property := range wire {
		put(byProperty, property, r.labels(wire.Obj(property).Strs("urns")))
	}
	return byProperty
}

// addOutputs records a preview's outputs as other components read them.
func (r reader) addOutputs(urn resource.URN, outputs map[string]any) {
	if previewed, ok := outputs["__preview"].(map[string]any); ok {
		outputs = previewed
	}
	if r.ours[urn] {
		put(r.run[r.subjectOf(urn)], "result", r.value("", outputs["__result"]))
		delete(outputs, "__result")
		put(r.run[r.subjectOf(urn)], "outputs", r.value("", outputs))
	}
}

// addResult records what the program gets from a component, where that is not what the state gets.
func (r reader) addResult(urn resource.URN, result sandbox.Object) {
	fields := r.run[r.subjectOf(urn)]
	registered, _ := fields["outputs"].(map[string]any)
	returned, _ := r.value("", result["state"]).(map[string]any)
	put(fields, "outputsReturned", changes(registered, returned, absent))
	put(fields, "outputsDependOn", r.dependencies(result.Obj("stateDependencies")))
}

func (r reader) addLookup(request sandbox.Object) error {
	var name strings.Builder
	encoder := json.NewEncoder(&name)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r.value("", request["args"])); err != nil {
		return err
	}
	lookup := subject{lookup: true, name: strings.TrimSpace(name.String()), kind: request.Str("tok")}
	if provider := request.Str("provider"); provider != "" {
		lookup.name += " through " + r.provider(provider)
	}
	r.run[lookup] = r.options(request, "tok", "args", "provider")
	return nil
}

func (r reader) addMessages(diagnostics []harness.Diagnostic) {
	for _, d := range diagnostics {
		if urn := resource.URN(d.URN); r.ours[urn] {
			fields := r.run[r.subjectOf(urn)]
			messages, _ := fields[d.Severity].([]string)
			messages = append(messages, r.names.Replace(d.Message))
			slices.Sort(messages)
			fields[d.Severity] = messages
		}
	}
}

// put leaves out an empty value.
func put(fields map[string]any, key string, value any) {
	switch v := value.(type) {
	case nil:
		return
	case map[string]any:
		if len(v) == 0 {
			return
		}
	case []string:
		if len(v) == 0 {
			return
		}
	}
	fields[key] = value
}
