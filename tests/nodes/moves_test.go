package nodes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// fleet is a cluster with one group of each kind. Each argument holds further properties.
func fleet(cluster, managed, selfManaged string) string {
	return fmt.Sprintf(`
resources:
  prod: {type: "eks:Cluster", properties: {skipDefaultNodeGroup: true, skipDefaultSecurityGroups: true, %s}}
  managed: {type: "eks:ManagedNodeGroup", properties: {cluster: "${prod}", %s}}
  selfManaged: {type: "eks:NodeGroupV2", properties: {cluster: "${prod}", %s}}
`, cluster, managed, selfManaged)
}

func requireRolls(t *testing.T, h *harness.T, managed, selfManaged int) {
	t.Helper()
	got := [2]int{
		h.Resource(sandbox.NodeGroup, "managed").Rolls,
		h.Resource(sandbox.AutoScalingGroup, "selfManaged").Rolls,
	}
	if want := [2]int{managed, selfManaged}; got != want {
		t.Fatalf("the managed and the self-managed group have rolled %v times, want %v", got, want)
	}
	h.RequireJoined(2)
}

func TestImagesAndAddonsMoveOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(fleet("", "", ""))
	running := func() [3]string {
		return [3]string{
			h.Verdict("managed").Image.ID,
			h.Verdict("selfManaged").Image.ID,
			h.Resource(sandbox.Addon, "prod-vpc-cni").State.Str("addonVersion"),
		}
	}
	first := running()

	h.Cloud.PublishReleases()
	preview := h.Preview("")
	h.RequireNone("a new release shows in a preview", preview.Changes())
	unrelated := func(message string) bool { return !strings.Contains(message, "a newer image exists") }
	mentions := slices.DeleteFunc(preview.Messages("info"), unrelated)
	oneLineEach := len(mentions) == 2 && !strings.Contains(mentions[0]+mentions[1], "\n")
	if !oneLineEach || !strings.Contains(mentions[0], "imageRefresh") {
		t.Errorf("got %q, want one line for each group that names imageRefresh", mentions)
	}

	h.Up(fleet("clusterTags: {edited: again}", "scalingConfig: {minSize: 3}, labels: {role: web}", "minSize: 3"))
	requireRolls(t, h, 0, 0)
	if got := running(); got != first {
		t.Fatalf("other edits moved %v to %v", first, got)
	}

	h.Up(fleet("addonRefresh: now", "imageRefresh: now", "imageRefresh: now"))
	requireRolls(t, h, 1, 1)
	for i, got := range running() {
		if got == first[i] {
			t.Errorf("a refresh left %s in place", got)
		}
	}
	h.Cloud.PublishReleases()
	h.RequireSettled()
}

func TestAnUpgradeGoesControlPlaneFirstAndAGroupCanStayBehind(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(fleet(`version: "1.33"`, "", ""))

	h.Cloud.ForgetCalls()
	upgrade := fleet(`version: "1.34"`, "", "")
	previewed, done := h.Preview(upgrade).CloudChanges(), h.Up(upgrade).CloudChanges()
	if !slices.Equal(previewed, done) {
		t.Errorf("the preview showed %q, and the update did %q", previewed, done)
	}
	requireRolls(t, h, 1, 1)
	var order []sandbox.Kind
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.Update}) {
		if call.Kind != sandbox.LaunchTemplate {
			order = append(order, call.Kind)
		}
	}
	if len(order) != 5 || !slices.Equal(order[:3], []sandbox.Kind{sandbox.Cluster, sandbox.Addon, sandbox.Addon}) {
		t.Errorf("updated %v, want the cluster, its two add-ons and then the groups", order)
	}

	h.Up(fleet(`version: "1.35"`, `version: "1.34"`, `version: "1.34"`))
	requireRolls(t, h, 1, 1)
	for _, v := range h.Cloud.Verdicts() {
		if v.Image.Version != "1.34" {
			t.Errorf("%s runs %s, want 1.34", v.Name, v.Image.Version)
		}
	}
	h.RequireFailure(h.TryPreview(fleet(`version: "1.37"`, "", "")), "deploy 1.36 first")
}

func TestAnAutoscalersSizeSurvivesAnEditOfTheBounds(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	bounded := func(least int) string {
		return fleet("",
			fmt.Sprintf("ignoreScalingChanges: true, scalingConfig: {minSize: %d, desiredSize: 2, maxSize: 9}", least),
			fmt.Sprintf("ignoreScalingChanges: true, minSize: %d, desiredCapacity: 2, maxSize: 9", least))
	}
	h.Up(bounded(1))
	scaleOut := func(kind sandbox.Kind, name, path string) {
		h.Must(h.Cloud.Edit(kind, h.Resource(kind, name).ID, func(s sandbox.Object) { s.Set(path, 7) }))
	}
	scaleOut(sandbox.NodeGroup, "managed", "scalingConfig.desiredSize")
	scaleOut(sandbox.AutoScalingGroup, "selfManaged", "desiredCapacity")
	h.Up(bounded(3), "--refresh")
	requireRolls(t, h, 0, 0)
	for _, v := range h.Cloud.Verdicts() {
		if v.Size != 7 {
			t.Errorf("%s has %d nodes, want the autoscaler's 7", v.Name, v.Size)
		}
	}
}

func TestOneInstanceTypeRollsAndAReplacementIsCreatedFirst(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(fleet("", "instanceTypes: [m6i.large]", "instanceType: m6i.large"))
	h.Up(fleet("", "instanceTypes: [m6i.xlarge]", "instanceType: m6i.xlarge"))
	requireRolls(t, h, 1, 1)

	// AWS takes each of these only as a new group, though the AWS provider plans some of them as an update.
	for _, properties := range []string{
		"instanceTypes: [m6i.large, m5.large]",
		"instanceTypes: [m6i.large]",
		"instanceTypes: [m6i.large], amiId: " + h.Verdict("selfManaged").Image.ID,
		"instanceTypes: [m6i.large]",
	} {
		h.Cloud.ForgetCalls()
		h.Up(fleet("", properties, "instanceType: m6i.xlarge"))
		var done []sandbox.Op
		for _, call := range h.Cloud.Calls(sandbox.Match{Kind: sandbox.NodeGroup}) {
			done = append(done, call.Op)
		}
		if !slices.Equal(done, []sandbox.Op{sandbox.Create, sandbox.Delete}) {
			t.Fatalf("moving to {%s} did %v, want a new group before the old one goes", properties, done)
		}
		requireRolls(t, h, 0, 1)
	}
}

func TestAGroupWithAFixedNameIsNeverDeletedFirst(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	named := func(properties string) string { return fleet("", "nodeGroupName: web, "+properties, "") }
	h.Up(named("instanceTypes: [m6i.large]"))
	for properties, what := range map[string]string{
		"instanceTypes: [m6i.large], capacityType: SPOT":             "capacity type",
		"instanceTypes: [m7g.large]":                                 "image type",
		"instanceTypes: [m6i.large, m5.large]":                       "instance types",
		"instanceTypes: [m6i.large], rolePath: /nodes/":              "role",
		"instanceTypes: [m6i.large], subnetIds: [" + oneSubnet + "]": "subnets",
	} {
		h.RequireFailure(h.TryPreview(named(properties)), "group's "+what+" replaces it", "use nodeGroupNamePrefix")
	}
	h.RequireFailure(h.TryUp(named("instanceTypes: [m6i.large], capacityType: SPOT")), "use nodeGroupNamePrefix")
	h.Up(named("instanceTypes: [m6i.xlarge]"))
	requireRolls(t, h, 1, 0)
}

var oneSubnet = sandbox.DefaultSubnets[0]

func TestAnEditToTheUsersTemplateShowsInThePreviewAndRolls(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	program := func(template string) string {
		return fleet("", `launchTemplate: {id: "${own.id}", version: $Latest}`, "") +
			`  own: {type: "aws:ec2:LaunchTemplate", properties: {` + template + "}}\n"
	}
	h.Up(program("instanceType: m6i.large"))
	h.RequireSettled()
	changes := h.Preview(program("instanceType: m6i.xlarge")).CloudChanges()
	if !slices.Contains(changes, "update NodeGroup managed [launchTemplate]") {
		t.Errorf("the preview shows only %q", changes)
	}
	h.Up("")
	requireRolls(t, h, 1, 0)
	spot := program("instanceType: m6i.xlarge, instanceMarketOptions: {marketType: spot}")
	h.RequireFailure(h.TryPreview(spot), "set capacityType to SPOT")
}

func TestASpotGroupCanTakeMoreInstanceTypes(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(fleet("", "", `spotPrice: "0.05", instanceType: m6i.large`))
	h.Up(fleet("", "", `spotPrice: "0.05", instanceTypes: [m6i.large, c6i.large]`))
	requireRolls(t, h, 0, 1)
	h.RequireSettled()
}
