package provider

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

// target is a component with inputs that work. Odd ones are laid over them, so that few end at the first check.
type target struct {
	name, inputs string
	// last is a child that is declared only after the component's lookups and plans.
	last sandbox.Kind
}

var targets = []target{
	{"Cluster", `privateSubnetIds: "${privateSubnets}"`, sandbox.AutoScalingGroup},
	{"NodeGroupV2", `cluster: "${cluster}"`, sandbox.AutoScalingGroup},
	{"ManagedNodeGroup", `cluster: "${cluster}"`, sandbox.NodeGroup},
	{"Addon", `cluster: "${withNodes}", addonName: metrics-server`, sandbox.Addon},
	{"VpcCniAddon", `clusterName: "${cluster.name}"`, sandbox.Addon},
	{
		"PodIdentity",
		`cluster: "${cluster}", namespace: apps, serviceAccount: web, policies: [AmazonS3ReadOnlyAccess]`,
		sandbox.PodIdentityAssociation,
	},
	{
		"NodeGroupSecurityGroup",
		`eksCluster: "${cluster.eksCluster}", clusterSecurityGroup: "${securityGroup}", vpcId: "${customVpc}"`,
		sandbox.SecurityGroupRule,
	},
	{"Karpenter", `cluster: "${cluster}"`, sandbox.PodIdentityAssociation},
	{"NodeTerminationHandler", `cluster: "${cluster}"`, sandbox.PodIdentityAssociation},
	{"Access", `cluster: "${cluster}", permissionSet: Developers, policies: [View]`, sandbox.AccessEntry},
}

// trial is one construct.
type trial struct {
	target
	odd              map[string]any
	classic, preview bool
}

func servePlugin(t testing.TB) *probe.Plugin {
	return probe.Serve(t, func(engineAddress string) rpc.ResourceProviderServer {
		host, err := sdk.NewHostClient(engineAddress)
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, host.Close()) })
		return &server{host: host}
	})
}

// requireNoPanic lets the plugin, or AWS, refuse the inputs. It reports whether the construct ran to its end.
func (c trial) requireNoPanic(t *testing.T, plugin *probe.Plugin) (finished bool) {
	t.Helper()
	set := "defaults: secure"
	if c.classic {
		set = "defaults: classic"
	}
	subject := probe.Declare(t, "eks:"+c.name, c.inputs)
	if c.name == "Cluster" {
		subject = probe.Declare(t, "eks:Cluster", c.inputs, set)
	}
	maps.Copy(subject.Properties, c.odd)
	const small = `privateSubnetIds: "${privateSubnets}", skipDefaultSecurityGroups: true, useDefaultVpcCni: true`
	program := probe.Program{
		"subject":   subject,
		"cluster":   probe.Declare(t, "eks:Cluster", small, set, "skipDefaultNodeGroup: true"),
		"withNodes": probe.Declare(t, "eks:Cluster", small, set),
	}
	run := plugin.Up
	if c.preview {
		run = plugin.Preview
	}
	result := run(t, program, "subject")
	if result.Err != nil {
		require.NotContains(t, result.Err.Error(), component.ErrBug.Error(), "%+v", c)
	}
	return result.Err == nil && result.Inputs(c.last) != nil
}

// literal rules out what the wire cannot carry, and what the probe would take for a reference.
func literal(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "${") }

// FuzzInputs takes inputs as JSON, which need not fit the schema.
func FuzzInputs(f *testing.F) {
	for which := range uint8(len(targets)) {
		for _, seed := range []string{
			`{"version": 1.3, "fargate": {"selectors": [null]}, "nodeGroupOptions": {"taints": {"": {}}}}`,
			`{"instanceTypes": [], "launchTemplate": {"version": "$latest"}, "tags": [{"a": 1}]}`,
			`{"cluster": {"cluster": 1}, "accessEntries": {"a": {"principalArn": ":", "accessPolicies": {"b": 2}}}}`,
			`{"storageClasses": "gp3", "kubeletExtraArgs": "--max-pods=58 '", "labels": {"a/b": "c"}}`,
		} {
			f.Add(which, true, seed)
		}
	}
	plugin := servePlugin(f)
	f.Fuzz(func(t *testing.T, which uint8, classic bool, text string) {
		c := trial{target: targets[int(which)%len(targets)], classic: classic}
		if json.Unmarshal([]byte(text), &c.odd) != nil {
			t.Skip()
		}
		if unescaped, err := json.Marshal(c.odd); err != nil || !literal(string(unescaped)) {
			t.Skip()
		}
		c.requireNoPanic(t, plugin)
	})
}

// FuzzTypedInputs follows the schema, since mutated JSON seldom finds a property's name and never makes an unknown.
func FuzzTypedInputs(f *testing.F) {
	for which := range uint8(len(targets)) {
		f.Add(which, uint64(which), "a")
	}
	plugin, inputs := servePlugin(f), probe.NewGenerator(f)
	f.Fuzz(func(t *testing.T, which uint8, seed uint64, text string) {
		if !literal(text) {
			t.Skip()
		}
		arbitraryTrial(inputs, targets[int(which)%len(targets)], seed, text).requireNoPanic(t, plugin)
	})
}

func arbitraryTrial(inputs *probe.Generator, of target, seed uint64, text string) trial {
	random := rand.New(rand.NewPCG(seed, 0))
	c := trial{target: of, classic: random.IntN(2) == 0, preview: random.IntN(2) == 0}
	c.odd = inputs.Some(of.name, probe.Choices{Random: random, Text: text, Unknowns: c.preview})
	return c
}

func TestArbitraryInputsNeverPanic(t *testing.T) {
	const trials = 60
	inputs := probe.NewGenerator(t)
	for token := range components {
		t.Run(token, func(t *testing.T) {
			t.Parallel()
			at := slices.IndexFunc(targets, func(c target) bool { return token == "eks:index:"+c.name })
			require.NotEqual(t, -1, at, "add this component to targets")
			plugin, finished := servePlugin(t), 0
			for seed := range uint64(trials) {
				if arbitraryTrial(inputs, targets[at], seed, "a").requireNoPanic(t, plugin) {
					finished++
				}
			}
			t.Logf("%d of %d constructs ran to their end", finished, trials)
			require.GreaterOrEqual(t, finished, trials/10, "too few constructs get as far as their plans")
		})
	}
}
