package nodeimage

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

type world struct {
	machine
	Defaults       input.Value[string]        `pulumi:"defaults"`
	ClusterVersion input.Value[input.Version] `pulumi:"clusterVersion"`
	AMI            AMI                        `pulumi:"ami"`

	ID       input.Value[string]        `pulumi:"amiId"`
	AMIType  input.Value[string]        `pulumi:"amiType"`
	OS       input.Value[nodeos.OS]     `pulumi:"os"`
	GPU      input.Value[bool]          `pulumi:"gpu"`
	Version  input.Value[input.Version] `pulumi:"version"`
	Refresh  input.Value[string]        `pulumi:"refresh"`
	Managed  bool                       `pulumi:"managed"`
	External bool                       `pulumi:"external"`
	Document bool                       `pulumi:"document"`
	Joins    bool                       `pulumi:"bootstrapsItself"`
}

const usual = "defaults: secure, clusterVersion: 1.33"

func (w world) plan() (Image, input.Problems) {
	var cluster clusterinfo.Info
	cluster.DefaultsName, cluster.Version = w.Defaults, w.ClusterVersion
	hardware, _ := w.hardware()
	return plan(Request{
		ID: w.ID, AMIType: w.AMIType, OS: w.OS, GPU: w.GPU, Version: w.Version,
		EKSTakesVersion: w.Managed, ExternalTemplate: w.External, NeedsOS: !w.Document, BootstrapsItself: w.Joins,
	}, cluster, hardware, w.AMI)
}

func TestPlanStock(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "OS = AL2023; StatedOS = absent; Version = 1.33; Variant.AMIType = AL2023_x86_64_STANDARD"},
		{"os: Bottlerocket, types: [m7g.large]", "StatedOS = Bottlerocket; Variant.AMIType = BOTTLEROCKET_ARM_64"},
		{"amiType: bottlerocket_x86_64", "OS = Bottlerocket; Variant.AMIType = BOTTLEROCKET_x86_64"},
		{"types: UNKNOWN, gpu: UNKNOWN", "Variant = unknown"},
		{"types: [g5.xlarge]", "Variant.AMIType = AL2023_x86_64_NVIDIA"},
		{"types: [g5.xlarge], gpu: false", "Variant.AMIType = AL2023_x86_64_STANDARD"},
		{"types: [g5.xlarge], defaults: classic", "Variant.AMIType = AL2023_x86_64_STANDARD"},
		{"gpu: true", "Variant.AMIType = AL2023_x86_64_NVIDIA"},
		{"gpu: true, os: Windows", "Variant = unknown", "refuse gpu: no image for x86_64 with nvidia"},
		{"gpu: true, amiType: AL2023_x86_64_STANDARD", "mistake gpu: no GPU drivers"},
		{"amiType: AL2023_ARM_64_STANDARD", "refuse amiType: the instance type (t3.medium) is x86_64"},
		{"amiType: AL2023_x86_64_STANDARD, os: Bottlerocket", "OS = AL2023", "mistake os: contradicts amiType"},
		{"amiType: linux", "Variant = unknown", `refuse amiType: "linux" does not name a stock image`},
		{"amiType: !secret linux", "refuse amiType: give amiId, or one of EKS's types"},
		{"amiType: WINDOWS_CORE_2025_x86_64", "OS = Windows; Variant.path = 2025-English-Core"},
		{
			"amiType: AL2023_ARM_64_NVIDIA_FIPS, types: [m7g.large]",
			"Variant = {OS: AL2023, Arch: arm64, Accelerator: nvidia, AMIType: AL2023_ARM_64_NVIDIA_FIPS}",
		},
		{"amiType: WINDOWS_CORE_2028_x86_64", "OS = Windows"},
		{"amiType: AL2027_x86_64_STANDARD", "refuse amiType: does not name a stock image"},
		{"amiType: CUSTOM", "refuse amiType: CUSTOM needs an image"},
		{"amiType: CUSTOM, os: Ubuntu", "OS = Ubuntu"},
	}.From(usual))
}

func TestPlanVersion(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"version: 1.30", "Version = 1.30"},
		{"version: 1.29", "mistake version: more than 3 minor versions behind"},
		{"version: 1.34", "mistake version: newer than the cluster's"},
		{"version: 1.34, managed: true", "refuse version: newer than the cluster's"},
		{"external: true, defaults: classic", "Version = unknown"},
		{"os: AL2", "Variant = unknown", "refuse os: no images for Kubernetes 1.33"},
		{"os: AL2, clusterVersion: UNKNOWN", "warn os: no images past Kubernetes 1.32"},
	}.From(usual))
}

func TestPlanCustom(t *testing.T) {
	named := func(name string) string { return "ami: {architecture: x86_64, name: " + name + "}" }
	bottlerocket := named("bottlerocket-aws-k8s-1.33-x86_64-v1.40.0")
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{bottlerocket, "OS = Bottlerocket; StatedOS = absent; Variant = absent"},
		{bottlerocket + ", os: AL2023", "OS = AL2023", "mistake os: the image is Bottlerocket"},
		{bottlerocket + ", bootstrapsItself: true, defaults: classic", "OS = AL2023"},
		{bottlerocket + ", types: [m7g.large]", "refuse ami: the image is for x86_64"},
		{bottlerocket + ", clusterVersion: 1.32", "mistake amiId: newer than the cluster's 1.32"},
		{bottlerocket + ", clusterVersion: 1.37", "mistake amiId: more than 3 minor versions behind"},
		{bottlerocket + ", version: 1.32", "warn version: the image decides"},
		{named("golden"), "OS = AL2023", "mistake amiId: cannot tell the operating system"},
		{named("golden") + ", os: Ubuntu", "OS = Ubuntu"},
		{named("golden") + ", document: true", "OS = absent"},
		{"ami: UNKNOWN", "OS = unknown"},
		{"", `mistake amiId: no image "ami-1"`},
	}.From(usual+", amiId: ami-1"))
}

func TestCheckNewest(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		newest := Newest{id: w.ID, refresh: Refresh{Own: w.Refresh}}
		return newest.check(Image{OS: w.OS, Version: w.ClusterVersion}, defaults.Named(w.Defaults.V))
	}, inputtest.Rows{
		{"amiId: ami-1, refresh: may"},
		{"amiId: ami-1, refresh: may, defaults: classic", "warn refresh: has no effect"},
		{"os: Ubuntu", "refuse os: no Ubuntu image for Kubernetes 1.33"},
	}.From(usual))
}
