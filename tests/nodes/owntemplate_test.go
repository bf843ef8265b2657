package nodes

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// pinned is a managed group on version 1 of the user's template, which an edit to the template leaves behind.
func pinned(version, template, group string) string {
	return fmt.Sprintf(`
resources:
  prod:
    type: eks:Cluster
    properties: {name: prod, version: %q, skipDefaultNodeGroup: true, skipDefaultSecurityGroups: true}
  own: {type: "aws:ec2:LaunchTemplate", properties: {%s}}
  managed:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", launchTemplate: {id: "${own.id}", version: "1"}, %s}
`, version, template, group)
}

func TestAGroupOnAnOlderVersionOfItsTemplateStillFollowsTheCluster(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(pinned("1.34", "instanceType: m7g.large", ""))
	h.Up(pinned("1.35", "instanceType: m6i.large", ""))
	if image := h.Verdict("managed").Image; image.Version != "1.35" || image.Arch != "arm64" {
		t.Errorf("the nodes run %+v, want 1.35 on Arm", image)
	}
	h.RequireJoined(1)
}

func TestWindowsNodesKeepTheirAccessWhenTheTemplateMovesOn(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	script := "<powershell>\n" +
		"& \"$env:ProgramFiles\\Amazon\\EKS\\Start-EKSBootstrap.ps1\" -EKSClusterName prod\n" +
		"</powershell>"
	image := h.Cloud.AddImage(sandbox.Image{OS: boot.Windows})
	template := fmt.Sprintf("imageId: %s, userData: %q", image, base64.StdEncoding.EncodeToString([]byte(script)))
	const empty = "scalingConfig: {desiredSize: 0}"
	h.Up(pinned("1.35", template, empty))
	if changes := h.Up(pinned("1.35", "keyName: ops", empty)).CloudChanges(); len(changes) != 1 {
		t.Errorf("got the changes %q, want only the template's", changes)
	}
}

func TestAVersionThatWasAlreadyOldIsReadAndFollowsTheCluster(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	const latest = "instanceType: m6i.large"
	for _, template := range []string{"instanceType: m7g.large", latest} {
		withoutGroup, _, _ := strings.Cut(pinned("1.34", template, ""), "  managed:")
		h.Up(withoutGroup)
	}
	h.Up(pinned("1.34", latest, ""))
	h.Up(pinned("1.35", latest, ""))
	if image := h.Verdict("managed").Image; image.Version != "1.35" || image.Arch != "arm64" {
		t.Errorf("the nodes run %+v, want 1.35 on Arm", image)
	}
	h.RequireJoined(1)
}

func TestAnOldVersionIsReadForAGroupThatHadNoTemplateOfTheProgram(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	const reference = `launchTemplate: {id: "${own.id}", version: "1"}, `
	h.Up(strings.Replace(pinned("1.35", "instanceType: m7g.large", ""), reference, "", 1))
	h.Up(pinned("1.35", "instanceType: m6i.large", ""))
	h.RequireJoined(1)
}

func TestARerunReadsTheVersionThatAFailedUpdateHadToGuess(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	withoutGroup, _, _ := strings.Cut(pinned("1.35", "instanceType: m7g.large", ""), "  managed:")
	h.Up(withoutGroup)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeLaunchTemplateVersions"}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(pinned("1.35", "instanceType: m6i.large", "")), "not a valid instance type")
	lift()
	h.Up("")
	h.RequireJoined(1)
}

func TestAVersionThatCannotBeReadGetsTheImageThatTheProgramImplies(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeLaunchTemplateVersions"}, sandbox.ErrDenied)
	for _, template := range []string{"instanceType: m7g.large", "instanceType: c7g.large"} {
		withoutGroup, _, _ := strings.Cut(pinned("1.35", template, ""), "  managed:")
		h.Up(withoutGroup)
	}
	h.Up(pinned("1.35", "instanceType: c7g.large", "operatingSystem: Bottlerocket"))
	if image := h.Verdict("managed").Image; image.OS != boot.Bottlerocket || image.Arch != "arm64" {
		t.Errorf("the nodes run %+v, want Bottlerocket on Arm", image)
	}
	lift()
	preview := h.Preview(pinned("1.35", "instanceType: m6i.large", "operatingSystem: Bottlerocket"))
	if changes := preview.CloudChanges(); len(changes) != 1 {
		t.Errorf("got the changes %q, want only the template's", changes)
	}
}

func TestAPreviewKnowsTheVersionThatTheUpdateAdds(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(pinned("1.34", "keyName: first", ""))
	upgraded := strings.Replace(pinned("1.35", "keyName: second", ""), `version: "1"`, `version: "2"`, 1)
	planned := h.Preview(upgraded).CloudChanges()
	if made := h.Up("").CloudChanges(); !slices.Equal(planned, made) {
		t.Errorf("the preview showed %q, and the update made %q", planned, made)
	}
}
