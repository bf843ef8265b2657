package engine

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// example is what a one-project example must deploy.
type example struct {
	groups int
	check  func(*testing.T, *harness.T)
}

var examples = map[string]example{
	"quickstart": {2, func(t *testing.T, h *harness.T) {
		equal(t, "general's architecture", h.Verdict("general").Image.Arch, "arm64")
		equal(t, "batch's system", h.Verdict("batch").Image.OS, boot.Bottlerocket)
	}},
	"private-endpoint": {1, func(t *testing.T, h *harness.T) {
		equal(t, "public endpoint", eksCluster(t, h).State.Bool("vpcConfig.endpointPublicAccess"), false)
		equal(t, "has a Kubernetes provider", strings.Contains(stateText(h), "pulumi:providers:kubernetes"), false)
	}},
	"custom-image": {2, func(t *testing.T, h *harness.T) {
		for _, verdict := range h.Cloud.Verdicts() {
			equal(t, verdict.Name+"'s system", verdict.Image.OS, boot.Ubuntu)
		}
	}},
	"own-launch-template": {1, func(t *testing.T, h *harness.T) {
		inUse := h.Resource(sandbox.NodeGroup, "general").State.Str("launchTemplate.id")
		equal(t, "template in use", inUse, h.Resource(sandbox.LaunchTemplate, "template").ID)
	}},
	"access-and-pod-identity": {1, func(t *testing.T, h *harness.T) {
		role := h.Resource(sandbox.Role, "developers").State.Str("arn")
		developers := find(t, h, sandbox.AccessPolicyAssociation, "principalArn", role)
		sameItems(t, "developers' namespaces", developers.State.Strs("accessScope.namespaces"), "shop")
		sameItems(t, "service accounts", values(h, sandbox.PodIdentityAssociation, "serviceAccount"), "catalog")
	}},
	"fargate": {2, func(t *testing.T, h *harness.T) {
		coreDNS := find(t, h, sandbox.Addon, "addonName", "coredns")
		contains(t, "CoreDNS's configuration", coreDNS.State.Str("configurationValues"), "Fargate")
	}},
	"auto-mode": {1, func(t *testing.T, h *harness.T) {
		equal(t, "kind of compute", h.Cloud.Verdicts()[0].Kind, sandbox.AutoMode)
		sameItems(t, "add-ons", addonNames(h))
	}},
}

// deploySettled deploys each project of an example, after which a preview must have nothing to say.
func deploySettled(t *testing.T, name string, options harness.Options) (stacks []*harness.T) {
	t.Helper()
	for h := range harness.ExampleStacks(t, name, usual(options)) {
		h.Preview("")
		h.Up("")
		settled := h.Preview("")
		sameItems(t, "changes in a second preview", settled.Changes())
		sameItems(t, "warnings", settled.Messages("warning"))
		stacks = append(stacks, h)
	}
	return stacks
}

func TestEveryExampleDeploysSettlesAndIsDestroyed(t *testing.T) {
	t.Parallel()
	projects, err := filepath.Glob("../../examples/*/Pulumi.yaml")
	if err != nil || len(projects) < len(examples) {
		t.Fatalf("found only the examples %q: %v", projects, err)
	}
	for _, project := range projects {
		name := filepath.Base(filepath.Dir(project))
		if strings.HasPrefix(name, "quickstart-") || strings.HasPrefix(name, "platform") {
			continue // The SDK tests deploy the other languages, and platform_test.go the platform.
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want, listed := examples[name]
			if !listed {
				t.Fatal("add this example to the table in this file")
			}
			h := deploySettled(t, name, harness.Options{})[0]
			h.RequireJoined(want.groups)
			h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
			want.check(t, h)
			destroyCleanly(t, h)
			equal(t, "Kubernetes calls", h.Cloud.KubernetesCalls(), 0)
		})
	}
}

func TestTheProductionExampleDeploysAsTwoStacksAndUpgradesInPlace(t *testing.T) {
	t.Parallel()
	stacks := deploySettled(t, "production", harness.Options{NoAWSCLI: true})
	cluster, nodes := stacks[0], stacks[1]
	requireProductionGroups(t, nodes)
	equal(t, "public endpoint", eksCluster(t, cluster).State.Bool("vpcConfig.endpointPublicAccess"), false)
	for _, role := range madeByPulumi(cluster, sandbox.Role) {
		equal(t, "boundary of "+role.Name(), role.State.Str("permissionsBoundary"), cluster.Cloud.BoundaryARN())
	}
	ebs := find(t, nodes, sandbox.Addon, "addonName", "aws-ebs-csi-driver")
	account := ebs.State.Str("podIdentityAssociations.0.serviceAccount")
	equal(t, "EBS CSI's service account", account, "ebs-csi-controller-sa")
	sameItems(t, "software", nodes.Cloud.Software("production"),
		"vpc-cni", "kube-proxy", "coredns", "eks-pod-identity-agent", "aws-ebs-csi-driver")

	nodes.Cloud.PublishReleases()
	for _, stack := range stacks {
		again := stack.Preview("")
		sameItems(t, "changes in a second preview", again.Changes())
		sameItems(t, "warnings", again.Messages("warning"))
	}

	cluster.Must(cluster.SetConfig("kubernetesVersion", "1.36"))
	for _, stack := range stacks {
		losesNothing(t, stack.Preview(""))
		losesNothing(t, stack.Up(""))
		stack.RequireJoined(4)
	}
	for _, verdict := range nodes.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s kubelet", verdict.Image.Version, "1.36")
	}
	for _, addon := range nodes.Cloud.Resources(sandbox.Addon) {
		contains(t, addon.Name()+"'s version", addon.State.Str("addonVersion"), "v1.36.")
	}
	cluster.RequireSettled()
	nodes.RequireSettled()

	destroyCleanly(t, nodes, cluster)
	equal(t, "Kubernetes calls", nodes.Cloud.KubernetesCalls(), 0)
}

func requireProductionGroups(t *testing.T, h *harness.T) {
	t.Helper()
	h.RequireJoined(4)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
	system, batch, gpu := h.Verdict("system"), h.Verdict("batch"), h.Verdict("gpu")
	equal(t, "system's system", system.Image.OS, boot.Bottlerocket)
	equal(t, "system's architecture", system.Image.Arch, "arm64")
	sameItems(t, "system's taints", system.Taints, "CriticalAddonsOnly=true:NoSchedule")
	equal(t, "batch's instance types", len(batch.InstanceTypes), 3)
	mix := h.Resource(sandbox.AutoScalingGroup, "batch").State.Obj("mixedInstancesPolicy.instancesDistribution")
	equal(t, "batch's share of on-demand nodes", mix.Get("onDemandPercentageAboveBaseCapacity"), any(0.0))
	equal(t, "gpu's image", gpu.Image.Flavor, "nvidia")
	equal(t, "gpu's size", gpu.Size, 0)
	find(t, h, sandbox.AutoScalingTag, "tag.key", "k8s.io/cluster-autoscaler/node-template/label/pool")
	equal(t, "ubuntu's system", h.Verdict("ubuntu").Image.OS, boot.Ubuntu)
}
