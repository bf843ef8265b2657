package input

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type sizes struct {
	Min Value[int] `pulumi:"min,required"`
	Max Value[int] `pulumi:"max"`
}

type sample struct {
	Name    Value[string]              `pulumi:"name"`
	Script  Value[string]              `pulumi:"script,verbatim"`
	Mode    Value[string]              `pulumi:"mode" enum:"CONFIG_MAP,API"`
	Version Value[Version]             `pulumi:"version"`
	On      Value[bool]                `pulumi:"on"`
	Sizes   Value[sizes]               `pulumi:"sizes"`
	Subnets Value[[]string]            `pulumi:"subnetIds"`
	Labels  Value[map[string]string]   `pulumi:"labels"`
	Free    Value[map[string]any]      `pulumi:"free"`
	Role    Value[Ref]                 `pulumi:"role" ref:"aws:iam/role:Role"`
	Either  Value[Either[bool, sizes]] `pulumi:"either"`
}

const roleURN urn.URN = "urn:pulumi:s::p::aws:iam/role:Role::r"

func parse(text string) (property.Map, error) {
	var plain map[string]any
	err := json.Unmarshal([]byte(text), &plain)
	return resource.FromResourcePropertyMap(resource.NewPropertyMapFromMap(plain)), err
}

func decode(t *testing.T, properties property.Map) (sample, map[string]string) {
	t.Helper()
	args, problems := Decode[sample](properties)
	refused := map[string]string{}
	for _, problem := range problems {
		refused[problem.Path] = problem.Reason
	}
	return args, refused
}

func decodeJSON(t *testing.T, text string) (sample, map[string]string) {
	t.Helper()
	properties, err := parse(text)
	require.NoError(t, err)
	return decode(t, properties)
}

func one(key string, v property.Value) property.Map { return property.Map{}.Set(key, v) }

func TestInputAsPeopleWriteIt(t *testing.T) {
	args, refused := decodeJSON(t, `{"name": " prod\r\n", "script": " a\r\n", "mode": "config-map", "version": 1.30,
		"on": "True", "sizes": {"min": " 3"}, "labels": {"n": 1, "b": true, "empty": ""}}`)
	assert.Empty(t, refused)
	assert.Equal(t, "prod", args.Name.V)
	assert.Equal(t, " a\r\n", args.Script.V)
	assert.Equal(t, "CONFIG_MAP", args.Mode.V)
	assert.Equal(t, Version("1.30"), args.Version.V)
	assert.True(t, args.On.V)
	assert.Equal(t, 3, args.Sizes.V.Min.V)
	assert.Equal(t, map[string]string{"n": "1", "b": "true", "empty": ""}, args.Labels.V)
}

func TestAbsentFalseAndUnknownStayApart(t *testing.T) {
	absent, _ := decodeJSON(t, `{"name": ""}`)
	off, _ := decodeJSON(t, `{"on": false}`)
	unknown, _ := decode(t, one("on", property.New(property.Computed)))

	assert.True(t, absent.Name.Absent())
	assert.True(t, absent.On.Or(true).V)
	assert.True(t, IsFalse(off.On.Or(true)))
	assert.False(t, unknown.On.Or(true).Known(), "an unknown never becomes a default")
}

func TestEveryProblemIsReportedWithItsPath(t *testing.T) {
	args, refused := decodeJSON(t, `{"mode": "both", "version": "1.33.2", "sizes": {"max": "20Gi"},
		"subnetIds": ["a", null, {}],
		"labels": {"example.com/a": []}, "role": "arn", "either": {"min": 1, "mni": 2}, "subnet_ids": []}`)
	for path, reason := range map[string]string{
		"mode": "one of CONFIG_MAP, API", "version": "no patch number",
		"sizes.min": "required", "sizes.max": "whole number",
		"subnetIds[1]": "empty", "subnetIds[2]": "must be text", `labels["example.com/a"]`: "must be text",
		"role": "pass the resource itself", "either.mni": "not an input", "subnet_ids": "write it as subnetIds",
	} {
		assert.Contains(t, refused[path], reason, path)
	}
	assert.Len(t, refused, 10)
	assert.True(t, args.Mode.Unknown && args.Sizes.V.Min.Unknown, "later checks pass over what was refused")
}

func TestFieldsInheritFromTheObjectAroundThem(t *testing.T) {
	unknown, refused := decode(t, one("sizes", property.New(property.Computed).WithDependencies([]urn.URN{roleURN})))
	assert.Empty(t, refused)
	assert.Equal(t, Meta{Path: "sizes.min", Unknown: true, Deps: []urn.URN{roleURN}}, unknown.Sizes.V.Min.Meta)

	secret, _ := decode(t, one("sizes", property.New(one("min", property.New(7.0))).WithSecret(true)))
	assert.Equal(t, "[secret]", fmt.Sprintf("%v", secret.Sizes.V.Min))
	assert.True(t, Derive(func() int { return 1 }, secret.Sizes.V.Min).Secret)
}

func TestAListKeepsItsKnownItems(t *testing.T) {
	args, _ := decode(
		t,
		one("subnetIds", property.New([]property.Value{property.New("a"), property.New(property.Computed)})),
	)
	items := Items(args.Subnets)
	assert.True(t, args.Subnets.Unknown && items[0].Known() && items[1].Unknown)
	assert.Equal(t, "subnetIds[1]", items[1].Path)
}

func TestASecretMapKeepsItsKeysOutOfPaths(t *testing.T) {
	_, refused := decode(
		t,
		one("labels", property.New(one("hidden", property.New([]property.Value{}))).WithSecret(true)),
	)
	assert.Contains(t, refused, "labels")
}

func TestAReferenceToAResourceNotYetCreated(t *testing.T) {
	args, _ := decode(
		t,
		one("role", property.New(property.ResourceReference{URN: roleURN, ID: property.New(property.Computed)})),
	)
	assert.True(t, args.Role.Known())
	assert.Equal(t, Meta{Path: "role", Given: true, Unknown: true, Deps: []urn.URN{roleURN}}, IDOf(args.Role).Meta)
}

func TestLimits(t *testing.T) {
	for reason, text := range map[string]string{
		"levels deep": `{"free": ` + strings.Repeat(`{"a":`, maxDepth+1) + `1` + strings.Repeat(`}`, maxDepth+2),
		"more than":   `{"subnetIds": [` + strings.Repeat(`"a",`, maxValues) + `"a"]}`,
		"longer than": `{"script": "` + strings.Repeat("a", maxText+1) + `"}`,
	} {
		_, refused := decodeJSON(t, text)
		assert.Contains(t, fmt.Sprint(refused), reason)
	}
}
