package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

var machineRules = []Rule{
	{
		"launch-template", Machine,
		"The launch template's version exists, and leaves the metadata service on.",
		eksGuide + "launch-templates.html", judgeTemplate,
	},
	{
		"image", Machine,
		"The image still exists, and is available to the account.",
		ec2Guide + "deregister-ami.html", judgeImage,
	},
	{
		"image-version", Machine,
		"The image's kubelet is not newer than the control plane, nor more than three minor versions older.",
		"https://kubernetes.io/releases/version-skew-policy/", judgeImageVersion,
	},
	{
		"instance-type", Machine,
		"Each instance type exists, has the image's architecture, and can run the cluster's IP family.",
		eksGuide + "choosing-instance-type.html", judgeTypes,
	},
	{
		"instance-zones", Machine,
		"An instance type of the group is offered in one of its zones.",
		ec2Guide + "instance-discovery.html", judgeZones,
	},
	{
		"ownership-tag", Machine,
		"A self-managed node has the tag `kubernetes.io/cluster/NAME`.",
		eksGuide + "troubleshooting.html", judgeOwnership,
	},
}

// hasLaunch is need for the launch template, of the kinds that have one.
func (t *trial) hasLaunch() bool {
	return t.group.Kind != account.Fargate && t.group.Kind != account.AutoMode &&
		need(t, t.group.Launch, "the launch template")
}

func (t *trial) hasImage() bool { return t.hasLaunch() && need(t, t.launch.Image, "the image") }

func judgeTemplate(t *trial) {
	if t.group.Launch.Absent {
		t.fails("the launch template, or the version of it that the group uses, is gone").
			fix("give the group a version that exists")
	}
	if t.hasLaunch() && t.launch.NoMetadata {
		t.fails("nodes cannot start without the metadata service").fix("enable httpEndpoint")
	}
}

func judgeImage(t *trial) {
	const fix = "move the group to another, with imageRefresh or amiId"
	switch image := t.launch.Image; {
	case image.Absent:
		t.fails("the image %s has been withdrawn, or is not shared with the account", image.V.ID).fix(fix)
	case t.hasImage() && image.V.State != "" && image.V.State != "available":
		t.fails("the image %s is %s", image.V.ID, image.V.State).fix(fix)
	}
}

const maxSkew = 3

func judgeImageVersion(t *trial) {
	if !t.hasImage() || !need(t, account.Fact[bool]{Known: t.Cluster.Version != ""}, "the cluster's version") {
		return
	}
	image := t.launch.Image.V
	switch lag := account.Minor(t.Cluster.Version) - account.Minor(image.Version); {
	case image.Version == "":
		t.doubts("the name of the image %s does not tell its version of Kubernetes", cmp.Or(image.ID, image.Name)).
			fix("make sure that its kubelet suits %s", t.Cluster.Version)
	case lag < 0 || lag > maxSkew:
		t.fails("kubelet %s does not suit a %s control plane", image.Version, t.Cluster.Version).
			fix("use an image for the cluster's version")
	}
}

func judgeTypes(t *trial) {
	if !t.hasLaunch() {
		return
	}
	image := t.launch.Image.V
	if t.Cluster.IPv6 && image.OS == boot.Windows {
		t.fails("Windows does not support IPv6").fix("use Linux, or an IPv4 cluster")
	}
	for _, machine := range t.launch.Types {
		switch hardware := machine.Hardware; {
		case hardware.Absent:
			t.fails("there is no instance type %s in the region", machine.Name).fix("correct its name").of(machine.Name)
		case !need(t, hardware, "the instance type "+machine.Name):
		case image.Arch != "" && !slices.Contains(hardware.V.Archs, image.Arch):
			t.fails("%s cannot run an %s image", machine.Name, image.Arch).
				fix("use a type and an image of one architecture").of(machine.Name)
		case t.Cluster.IPv6 && hardware.V.Xen:
			t.fails("IPv6 needs Nitro instances, which %s is not", machine.Name).
				fix("use a newer type").of(machine.Name)
		}
	}
}

func judgeZones(t *trial) {
	if !t.hasLaunch() || len(t.launch.Types) == 0 || !t.hasSubnets() || len(t.subnets) == 0 {
		return
	}
	var zones []string
	for _, subnet := range t.subnets {
		zones = append(zones, subnet.Zone)
	}
	zones = slices.Compact(slices.Sorted(slices.Values(zones)))
	idle := slices.Clone(zones)
	var unused []account.InstanceType
	for _, machine := range t.launch.Types {
		if machine.Hardware.Absent || !need(t, machine.Zones, "the zones that offer "+machine.Name) {
			return
		}
		offers := func(zone string) bool { return slices.Contains(machine.Zones.V, zone) }
		if idle = slices.DeleteFunc(idle, offers); !slices.ContainsFunc(zones, offers) {
			unused = append(unused, machine)
		}
	}
	report := t.notes
	if len(unused) == len(t.launch.Types) {
		report = t.fails
	} else if len(idle) > 0 {
		t.notes("no instance type of the group is offered in %s, where every launch fails", strings.Join(idle, ", ")).
			fix("leave out its subnets there, or add a type").of(t.launch.Types[0].Name)
	}
	for _, machine := range unused {
		report("%s is offered in none of the group's zones, %v, but in %v",
			machine.Name, zones, slices.Sorted(slices.Values(machine.Zones.V))).
			fix("use subnets there, or another type").of(machine.Name)
	}
}

func judgeOwnership(t *trial) {
	if t.group.Kind != account.SelfManaged || !t.hasLaunch() || !need(t, t.launch.Tags, "the instances' tags") {
		return
	}
	if !need(t, account.Fact[bool]{Known: t.Cluster.Name != ""}, "the cluster's name") {
		return
	}
	key := account.OwnershipTag + t.Cluster.Name
	if _, isTagged := t.launch.Tags.V[key]; !isTagged {
		t.fails("its instances lack the tag %s", key).fix("add it, with the value owned")
	}
}
