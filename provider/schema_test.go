package provider

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
)

func servedSchema(t *testing.T) pschema.PackageSpec {
	t.Helper()
	var spec pschema.PackageSpec
	if err := json.Unmarshal([]byte(schema.JSON), &spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestSchemaMatchesDecoder(t *testing.T) {
	spec := servedSchema(t)
	for _, difference := range differences(spec) {
		t.Error(difference)
	}
	if spec.Version != version.Version {
		t.Errorf("the schema is for version %s, and the plugin is %s: run `make sdks`", spec.Version, version.Version)
	}
}

func TestSchemaComparisonNoticesEachKindOfDrift(t *testing.T) {
	const group = "eks:index:ManagedNodeGroup"
	retype := func(name string, to pschema.TypeSpec) func(pschema.PackageSpec) {
		return func(spec pschema.PackageSpec) {
			spec.Resources[group].InputProperties[name] = pschema.PropertySpec{TypeSpec: to}
		}
	}
	for want, drift := range map[string]func(pschema.PackageSpec){
		"ManagedNodeGroup.invented: only in the schema": retype("invented", pschema.TypeSpec{Type: "string"}),
		"ManagedNodeGroup.diskSize: is int":             retype("diskSize", pschema.TypeSpec{Type: "string"}),
		"ManagedNodeGroup.capacityType: the descript":   retype("capacityType", pschema.TypeSpec{Type: "string"}),

		"ManagedNodeGroup.nodeRole: takes": retype("nodeRole", pschema.TypeSpec{Ref: "#/resources/eks:index:Cluster"}),
		"ManagedNodeGroup.operatingSystem: allows": retype("operatingSystem", pschema.TypeSpec{
			Ref: "#/types/eks:index:VolumeType",
		}),
		"ManagedNodeGroup.nodeGroup: not in the schema": func(spec pschema.PackageSpec) {
			delete(spec.Resources[group].Properties, "nodeGroup")
		},
		"scalingConfig.minSize: not in the schema": func(spec pschema.PackageSpec) {
			delete(spec.Types["eks:index:ScalingConfig"].Properties, "minSize")
		},
		"nodeProxy.url: required": func(spec pschema.PackageSpec) {
			spec.Types["eks:index:NodeProxy"].Required[0] = "noProxy"
		},
	} {
		spec := servedSchema(t)
		drift(spec)
		if got := strings.Join(differences(spec), "\n"); !strings.Contains(got, want) {
			t.Errorf("want a difference with %q, got:\n%s", want, got)
		}
	}
}

func TestSchemaListsEveryAMIType(t *testing.T) {
	got := enumValues(servedSchema(t).Types["eks:index:AmiType"])
	if want := slices.Sorted(slices.Values(append(nodeos.AMITypes(), "CUSTOM"))); !slices.Equal(got, want) {
		t.Errorf("AmiType has %v, want %v", got, want)
	}
}

// comparison walks argument structs and the schema side by side.
type comparison struct {
	types map[string]pschema.ComplexTypeSpec
	found []string
}

// spot is a property under comparison.
type spot struct {
	input.Field
	path, description string
	isOutput          bool
}

func differences(spec pschema.PackageSpec) []string {
	c := comparison{types: maps.Clone(spec.Types)}
	maps.Copy(c.types, schemas.AWS(schemas.AWS7).Types)
	maps.Copy(c.types, schemas.Kubernetes().Types)
	for token := range components {
		if _, declared := spec.Resources[token]; !declared {
			c.report(token, "not in the schema")
		}
	}
	for token, declared := range spec.Resources {
		built, served := components[token]
		deprecated := declared.DeprecationMessage != ""
		if served == deprecated || deprecated != (leftOut[token] != "") {
			c.report(token, "must be either served, or deprecated and left out")
		} else if served {
			inputs := pschema.ObjectTypeSpec{Properties: declared.InputProperties, Required: declared.RequiredInputs}
			c.object(spot{path: token}, built.args, inputs)
			c.object(spot{path: token, isOutput: true}, built.outputs, declared.ObjectTypeSpec)
		}
	}
	method := clusterinfo.Token + "/getKubeconfig"
	c.object(spot{path: method}, reflect.TypeFor[kubeconfigArgs](), *spec.Functions[method].Inputs)
	slices.Sort(c.found)
	return c.found
}

func (c *comparison) report(path, format string, args ...any) {
	c.found = append(c.found, path+": "+fmt.Sprintf(format, args...))
}

func (c *comparison) object(at spot, structType reflect.Type, declared pschema.ObjectTypeSpec) {
	unread := maps.Clone(declared.Properties)
	for _, field := range input.Fields(structType) {
		property, found := unread[field.Name]
		delete(unread, field.Name)
		inner := spot{field, at.path + "." + field.Name, property.Description, at.isOutput}
		inner.Open = field.Open || at.Open
		if !found {
			c.report(inner.path, "not in the schema")
			continue
		}
		required := slices.Contains(declared.Required, field.Name)
		if required != field.Required && !at.isOutput && !at.Open {
			c.report(inner.path, "required is %v in the schema and %v in the decoder", required, field.Required)
		}
		c.value(inner, field.Type, property.TypeSpec)
	}
	for name := range unread {
		// The decoder reads only what it needs from an open object, such as a cluster's core.
		if !at.Open {
			c.report(at.path+"."+name, "only in the schema")
		}
	}
}

var primitives = map[reflect.Kind]string{reflect.String: "string", reflect.Int: "integer", reflect.Bool: "boolean"}

func (c *comparison) value(at spot, goType reflect.Type, declared pschema.TypeSpec) {
	if _, content, wrapped := input.Unwrap(reflect.New(goType).Elem()); wrapped {
		goType = content.Type()
	}
	section, token := refTarget(declared)
	named, kind := c.types[token], goType.Kind()
	switch {
	case goType == reflect.TypeFor[input.Ref]() && (section == "resources" || section == "provider"):
		if at.RefType != "" && at.RefType != token {
			c.report(at.path, "takes %s in the decoder and %s in the schema", at.RefType, token)
		}
	case strings.HasPrefix(goType.Name(), "Either[") && len(declared.OneOf) == 2:
		simple, object := declared.OneOf[0], declared.OneOf[1]
		if simple.AdditionalProperties != nil {
			simple, object = object, simple
		}
		c.value(at, goType.Field(0).Type, simple)
		c.value(at, goType.Field(1).Type, object)
	case kind == reflect.String && len(declared.OneOf) == 2:
		// Text that offers an enum. The decoder leaves some such lists to a check.
		if len(at.Enum) > 0 {
			c.value(at, goType, declared.OneOf[1])
		}
	case kind == reflect.Struct && named.Properties != nil:
		c.object(at, goType, named.ObjectTypeSpec)
	case kind == reflect.Slice && declared.Items != nil:
		c.value(at, goType.Elem(), *declared.Items)
	case kind == reflect.Map && declared.AdditionalProperties != nil:
		c.value(at, goType.Elem(), *declared.AdditionalProperties)
	case kind == reflect.String && named.Enum != nil:
		if got, want := enumValues(named), slices.Sorted(slices.Values(at.Enum)); !slices.Equal(got, want) {
			c.report(at.path, "allows %v in the schema and %v in the decoder", got, want)
		}
	case declared.Type != "" && primitives[kind] == declared.Type:
		c.describesValues(at)
	case kind == reflect.Interface && section == "Any":
	case goType == reflect.TypeFor[map[string]any]() && (section == "Any" || named.Properties != nil):
		// An object that is passed on whole.
	case goType == reflect.TypeFor[clusterinfo.Facts]() && declared.AdditionalProperties != nil:
		// Its shape is no promise, so the schema does not give it.
	default:
		c.report(at.path, "is %v in the decoder, but the schema has %s%s", goType, declared.Type, declared.Ref)
	}
}

// describesValues is for the inputs that pulumi-eks declares as text: they cannot become enums, so they must list
// their values.
func (c *comparison) describesValues(at spot) {
	// The fields of pulumi-aws's types are the only ones that may have no description.
	if at.isOutput || at.description == "" && strings.Count(at.path, ".") > 1 {
		return
	}
	for _, value := range at.Enum {
		if !strings.Contains(at.description, "`"+value+"`") {
			c.report(at.path, "the description does not list `%s`", value)
		}
	}
}

// refTarget splits "/aws/v6/schema.json#/resources/aws:iam%2Frole:Role" into "resources" and "aws:iam/role:Role".
func refTarget(t pschema.TypeSpec) (section, token string) {
	_, fragment, _ := strings.Cut(t.Ref, "#/")
	section, escaped, _ := strings.Cut(fragment, "/")
	token, _ = url.PathUnescape(escaped)
	return section, token
}

func enumValues(t pschema.ComplexTypeSpec) []string {
	var values []string
	for _, member := range t.Enum {
		values = append(values, fmt.Sprint(member.Value))
	}
	slices.Sort(values)
	return slices.Compact(values)
}
