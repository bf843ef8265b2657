//go:build conformance

package conformance

import (
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// reliance is something that the components count on the provider to do, when testdata/before.yaml becomes after.yaml.
type reliance struct {
	what, resource string
	// was edits the resource as it stood, and now its new inputs, by path. Nil removes.
	was, now object
	want     Action
	// unguarded is the plan without the component's ignoreChanges, which shows that they are needed.
	unguarded Action
	// sends is a regular expression for a request that the update makes, and never is one that it must not match.
	sends, never string
}

const (
	cluster   = "Cluster prod-eksCluster"
	leaving   = "Cluster leaving-eksCluster"
	otherRole = "arn:aws:iam::111122223333:role/other"
)

func byRelease[T any](onV6, onV7 T) T {
	if OnV7() {
		return onV7
	}
	return onV6
}

// strategy is what follows the pace in an update's request. v7 repeats the one that EKS has.
var strategy = byRelease(`\}`, `,"updateStrategy":"DEFAULT"\}`)

var reliances = []reliance{
	{what: "an unchanged cluster", resource: cluster, want: Same, unguarded: Same},
	{what: "a new name", resource: cluster, now: object{"name": "other"}, want: Same, unguarded: Replace},
	{what: "a new role", resource: cluster, now: object{"roleArn": otherRole}, want: Same, unguarded: Replace},
	{
		what: "a new IP family", resource: cluster, want: Same, unguarded: Replace,
		now: object{"kubernetesNetworkConfig.ipFamily": "ipv6"},
	},
	{
		what: "a new service range", resource: cluster, want: Same, unguarded: Replace,
		now: object{"kubernetesNetworkConfig.serviceIpv4Cidr": "172.21.0.0/16"},
	},
	{
		what: "the add-ons flag", resource: cluster, want: Same, unguarded: Replace,
		now: object{"bootstrapSelfManagedAddons": false},
	},
	{
		what: "the creator flag", resource: cluster, want: Same, unguarded: Replace,
		was: object{"accessConfig.bootstrapClusterCreatorAdminPermissions": false},
	},
	{
		what: "a cluster born without the tag", resource: cluster, want: Same, unguarded: Update,
		was: object{"tags.pulumi-eks-go/defaults": nil},
	},
	{
		what: "dropping the key", resource: cluster, want: Same, unguarded: Replace,
		was: object{"encryptionConfig": object{
			"resources": []any{"secrets"},
			"provider":  object{"keyArn": "arn:aws:kms:us-west-2:111122223333:key/1"},
		}},
	},
	{
		what: "a cluster that keeps its own mode", resource: leaving, want: Same, unguarded: Update,
		was: object{
			"accessConfig.authenticationMode": "API", "computeConfig.enabled": false,
			"storageConfig.blockStorage.enabled": false, "kubernetesNetworkConfig.elasticLoadBalancing.enabled": false,
		},
	},

	{
		what: "turning Auto Mode on", resource: "Cluster entering-eksCluster", want: Update,
		sends: `POST /clusters/entering/update-config ` +
			`.*"computeConfig":\{"enabled":true,"nodePools":.*"nodeRoleArn":"arn:`,
	},
	{
		what: "turning Auto Mode off", resource: leaving, want: Update, unguarded: byRelease(Replace, Update),
		now: object{"computeConfig.nodeRoleArn": nil, "computeConfig.nodePools": nil},
		sends: `POST /clusters/leaving/update-config .*"computeConfig":\{"enabled":false` +
			`.*"elasticLoadBalancing":\{"enabled":false.*"blockStorage":\{"enabled":false`,
	},
	{
		what: "Auto Mode off, once a refresh finds no role or pools", resource: leaving, want: Same,
		was: object{
			"computeConfig": object{"enabled": false}, "storageConfig.blockStorage.enabled": false,
			"kubernetesNetworkConfig.elasticLoadBalancing.enabled": false,
		},
	},

	{what: "CUSTOM against CUSTOM", resource: "NodeGroup custom", want: Same},
	{what: "no image type against CUSTOM", resource: "NodeGroup custom", now: object{"amiType": nil}, want: Same},
	{
		what: "CUSTOM against a type of EKS's", resource: "NodeGroup custom", want: Replace,
		was: object{"amiType": "AL2023_x86_64_STANDARD"},
	},
	{
		what: "updateConfig to a percentage, and repair off", resource: "NodeGroup toShare", want: Update,
		sends: `/toShare-\w+/update-config .*"nodeRepairConfig":\{"enabled":false\}` +
			`.*"updateConfig":\{"maxUnavailablePercentage":25` + strategy,
	},
	{
		what: "updateConfig back to the default", resource: "NodeGroup toCount", want: Update,
		sends: `/toCount-\w+/update-config .*"updateConfig":\{"maxUnavailable":1` + strategy,
	},

	{
		what: "emptying a configuration", resource: "Addon prod-kube-proxy", want: Update,
		sends: `/addons/kube-proxy/update .*"configurationValues":"\{\}"`,
	},
	{
		what: "merely dropping a configuration", resource: "Addon prod-kube-proxy", want: Same,
		now: object{"configurationValues": nil},
	},
	{
		what: "emptying an entry's groups", resource: "AccessEntry prod-dev", want: Update,
		sends: `POST /clusters/prod/access-entries/.*"kubernetesGroups":\[\]`,
	},
	{
		what: "merely dropping an entry's groups", resource: "AccessEntry prod-dev", want: Same,
		now: object{"kubernetesGroups": nil},
	},

	{what: "dropping IOPS", resource: "LaunchTemplate iops-launchTemplate", want: Update, never: `Iops=(6000|0)&`},
	{
		what: "dropping a size", resource: "LaunchTemplate size-launchTemplate", want: Update,
		never: `VolumeSize=(80|0)&`,
	},
	{
		what: "dropping throughput", resource: "LaunchTemplate throughput-launchTemplate", want: Update,
		never: `Throughput=(500|0)&`,
	},
	{
		what: "dropping metadata options", resource: "LaunchTemplate metadata-launchTemplate", want: Update,
		sends: `Action=CreateLaunchTemplateVersion&.*HttpTokens=required`,
		never: `(HttpProtocolIpv6|InstanceMetadataTags)=enabled`,
	},

	// Bad inputs, planted to show that a plan can fail.
	{what: "an unknown image type", resource: "NodeGroup custom", was: object{"amiType": "AL2024"}, want: Invalid},
	{what: "an unknown input", resource: cluster, was: object{"vpcConfig.subnets": "all"}, want: Invalid},
	{
		what: "one Auto Mode switch", resource: cluster, now: object{"computeConfig.enabled": true},
		want: Same, unguarded: Rejected,
	},
}

func edited(original, edits object) object {
	for _, path := range slices.Sorted(maps.Keys(edits)) {
		original = replaced(original, strings.Split(path, "."), edits[path]).(object)
	}
	return original
}

func TestTheProviderDoesWhatComponentsRelyOn(t *testing.T) {
	h := harness.New(t, harness.Options{})
	h.Must(h.SetConfig("adminRoleArn", h.Cloud.AdminARN()))
	deploy := func(file string) map[string]Case {
		program, err := os.ReadFile(file)
		must(t, err)
		h.Up(string(program))
		byName := map[string]Case{}
		for _, d := range declaredIn(t, h) {
			byName[d.Name] = d.Case
		}
		return byName
	}
	before, after := deploy("testdata/before.yaml"), deploy("testdata/after.yaml")

	var cases []Case
	var want []Action
	for _, r := range reliances {
		old, c := before[r.resource], after[r.resource]
		if old.Kind == "" || c.Kind == "" {
			t.Fatalf("there is no %s among %q", r.resource, slices.Sorted(maps.Keys(after)))
		}
		c.Name = r.what
		c.Old, c.Recorded = edited(old.Old, r.was), edited(old.Recorded, r.was)
		c.New = edited(c.New, r.now)
		cases, want = append(cases, c), append(want, r.want)
		if r.unguarded != "" {
			c.Name, c.IgnoreChanges = r.what+", without ignoreChanges", nil
			cases, want = append(cases, c), append(want, r.unguarded)
		}
	}

	// Refusing every request shows the first one of each update, with no need to act as AWS would.
	api := new(API)
	api.Serve(Reply{Status: http.StatusBadRequest, Code: "Recorded"})
	provider := Start(t, api)
	outcomes := provider.Plan(cases)
	for i, outcome := range outcomes {
		if outcome.Action != want[i] {
			t.Errorf("%s: got %v, want %s", cases[i].Name, outcome, want[i])
		}
	}
	provider.ApplyUpdates(cases, outcomes)
	requests, _ := api.Requests()
	for _, r := range reliances {
		if r.sends != "" && !slices.ContainsFunc(requests, regexp.MustCompile(r.sends).MatchString) {
			t.Errorf("%s: no request matches %s among:\n%s", r.what, r.sends, strings.Join(requests, "\n"))
		}
		if i := slices.IndexFunc(requests, regexp.MustCompile(r.never).MatchString); r.never != "" && i >= 0 {
			t.Errorf("%s: the provider sends %s", r.what, requests[i])
		}
	}
}
