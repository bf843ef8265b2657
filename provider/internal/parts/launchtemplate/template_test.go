package launchtemplate

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// world is a group's options, and all else that its template is planned from.
type world struct {
	Options
	Cluster clusterinfo.Info `pulumi:"cluster"`

	Defaults     input.Value[string]            `pulumi:"defaults"`
	Name         string                         `pulumi:"name"`
	Managed      bool                           `pulumi:"managed"`
	Merged       bool                           `pulumi:"merged"`
	Labels       input.Value[map[string]string] `pulumi:"labels"`
	Tags         tags.Tags                      `pulumi:"tags"`
	CapacityType input.Value[string]            `pulumi:"capacityType"`
	SpotPrice    input.Value[string]            `pulumi:"spotPrice"`

	OS        input.Value[nodeos.OS]   `pulumi:"os"`
	AMI       nodeimage.AMI            `pulumi:"ami"`
	Described []nodeimage.InstanceType `pulumi:"described"`
}

const (
	running = "name: c, endpoint: https://c.example, certificateAuthority: Q0E=, serviceCidr: 10.100.0.0/16"
	usual   = "defaults: secure, name: g, os: AL2023, cluster: {" + running + "}"
)

func (w world) plan() (Template, input.Problems) {
	w.Cluster.DefaultsName = w.Defaults
	group := Group{
		Name: w.Name, Managed: w.Managed || w.Merged, Merged: w.Merged, Document: w.UserData,
		Labels: w.Labels, Tags: w.Tags, CapacityType: w.CapacityType, SpotPrice: w.SpotPrice,
	}
	image := nodeimage.Image{OS: w.OS, AMI: w.AMI}
	return Plan(w.Options, group, w.Cluster, image, nodeimage.Hardware{Described: w.Described})
}

func TestPlanMetadata(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "metadata = {Endpoint: enabled, Tokens: required, HopLimit: 1}"},
		{"metadataOptions: {httpPutResponseHopLimit: 2}", "metadata.HopLimit = 2; metadata.Tokens = required"},
		{"defaults: classic", "metadata = absent"},
		{"metadataOptions: {instanceMetadataTags: enabled}", "mistake metadataOptions.instanceMetadataTags: a slash"},
	}.From(usual))
}

func TestPlanMarket(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "market ="},
		{"capacityType: CAPACITY_BLOCK", "market = capacity-block"},
		{"spotPrice: 0.05", "market = spot"},
		{"spotPrice: !output ''", "market ="},
		{"spotPrice: !output '', defaults: classic", "market = spot", "warn spotPrice: counts as set"},
	}.From(usual))
}

func TestPlanInterfaces(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "interfaces = [{}]"},
		{"managed: true", "interfaces = absent"},
		{"managed: true, nodeAssociatePublicIpAddress: false", "interfaces = [{publicAddress: false}]"},
		{"enableEfaSupport: true", "interfaces = unknown"},
		{
			"enableEfaSupport: true, described: [{maximumNetworkCards: 2}]",
			"interfaces = [{efa: efa}, {efa: efa-only, card: 1, device: 1}]",
		},
		{
			"enableEfaSupport: true, described: [{maximumNetworkCards: 3, efaMaximumInterfaces: 2}]",
			"interfaces = [{efa: interface}, {efa: efa-only, card: 1}, {efa: efa-only, card: 2}]",
		},
		{
			"enableEfaSupport: true, described: [{maximumNetworkCards: 2, efaMaximumInterfaces: 1}]",
			"interfaces = [{efa: efa}]",
		},
	}.From(usual))
}

func TestPlanNameAndTags(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "tagSpecifications = absent"},
		{"name: my group", "mistake name: rename the component"},
		{"tags: {a: x}", "tags = {a: x}; tagSpecifications.2 = {ResourceType: network-interface, Tags: {a: x}}"},
		{"tags: {a: x}, managed: true, defaults: classic", "tags = absent; group.Tags = {a: x}"},
		{"merged: true, imageRefresh: may", "tagSpecifications.0.Tags = {pulumi-eks-go/image-refresh: may}"},
		{"imageRefresh: may", "tagSpecifications = absent"},
		{
			"tags: {a: x}, launchTemplateTagSpecifications: [{resourceType: Volume, tags: {b: z}}]",
			"tagSpecifications.0.Tags = {a: x}; tagSpecifications.1.Tags = {a: x, b: z}",
		},
	}.From(usual))
}

func TestPlanUserData(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"labels: {a: x}", "userData ~ https://c.example; userData ~ --node-labels=a=x"},
		{"merged: true, labels: {a: x}", "userData = absent"},
		{"nodeUserData: !secret '#!/bin/sh'", "userData.Secret = true"},
		{"cluster: {" + running + ", cni: {prefixDelegation: true}}", "userData ~ --max-pods=110"},
		{"cluster: {endpoint: UNKNOWN}", "userData = unknown"},
		{"os: UNKNOWN", "userData = unknown"},
		{"userData: UNKNOWN", "userData = unknown"},
		{"os: Bottlerocket, userData: '[settings]'", "userData = [settings]"},
		{"os: Bottlerocket, merged: true, userData: '#!/bin/sh\n\necho'", "refuse userData: is not TOML"},
		{"cluster: {endpoint: UNKNOWN}, bottlerocketSettings: {}", "refuse bottlerocketSettings: is for Bottlerocket"},
	}.From(usual))
}

func TestPlanUserDataForIPv6(t *testing.T) {
	const once = "--ip-family ipv6 \\\n  --service-ipv6-cidr "
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"os: Ubuntu", "userData ~ " + once + "fd00::/108"},
		{"os: Ubuntu, bootstrapExtraArgs: --service-ipv6-cidr own", "userData ~ " + once + "own"},
	}.From(usual+", cluster: {"+running+", serviceCidr: 'fd00::/108'}"))
}

func TestANodeConfigMayEndWithItsDocumentsLastLine(t *testing.T) {
	const part = `{contentType: application/node.eks.aws, content: "apiVersion: node.eks.aws/v1alpha1\n` +
		`kind: NodeConfig\n\n--BOUNDARY--\n"}`
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"preBootstrapUserData: echo", "userData ~ kind: NodeConfig\n\n\n--BOUNDARY--"},
		{"defaults: classic", "warn nodeadmExtraOptions[0].content: ends its MIME part early"},
	}.From(usual+", nodeadmExtraOptions: ["+part+"]"))
}

func TestPlanResets(t *testing.T) {
	ever := Sticky{"metadataIpv6": true, "size0": true, "iops0": true, "throughput0": true}
	inputtest.Plans(t, func(w world) (Template, input.Problems) {
		template, _ := w.plan()
		return planResets(template, ever)
	}, inputtest.Rows{
		{"", "metadata.IPv6 = disabled; metadata.InstanceTags = absent"},
		{"", "volumes.0.Size = 0; volumes.0.IOPS = 0; volumes.0.Throughput = 125"},
		{"nodeRootVolumeSize: 50, nodeRootVolumeThroughput: 200", "volumes.0.Size = 50; volumes.0.Throughput = 200"},
		{"nodeRootVolumeType: gp2", "refuse nodeRootVolumeType: has had a throughput"},
	}.From(usual))
}
