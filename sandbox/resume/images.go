package resume

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ssm"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var parameterPath = regexp.MustCompile(`/aws/service/\S+`)

// storedImages describes, by their IDs, those that a component has stored beside the parameter that named them.
func (f *stack) storedImages() map[string]store.Image {
	stored := map[string]store.Image{}
	f.below(func(choice props.Object) {
		name := parameterPath.FindString(choice.Str("for") + " " + choice.Str("key"))
		if name == "" || !strings.HasPrefix(choice.Str("value"), "ami-") {
			return
		}
		if found, err := ssm.GetParameter(store.Query{Store: f.Store, Args: props.Object{"name": name}}); err == nil {
			stored[choice.Str("value")] = f.Images[found.Str("value")]
		}
	})
	return stored
}

// systemOf tells from a template which system it is for. Only the root device tells Ubuntu from AL2.
func systemOf(template props.Object) boot.OS {
	unknown := &store.Store{Images: map[string]store.Image{template.Str("imageId"): {OS: boot.AL2023, Assumed: true}}}
	system := machines.ImageOf(unknown, template).OS
	if system == boot.AL2 && slices.Contains(template.All("blockDeviceMappings.*.deviceName"), any("/dev/sda1")) {
		return boot.Ubuntu
	}
	return system
}

// findImages registers those that the templates name. One that a template of the stacks has, and that the program does
// not spell out, is taken to be its publisher's newest, so that a program which looks that up finds what it runs.
func (f *stack) findImages() {
	stored, saved := f.storedImages(), map[string]account.Image{}
	for _, g := range f.saved.Groups {
		if image := g.Launch.V.Image; image.Known {
			saved[image.V.ID] = image.V
		}
	}
	for id, name := range f.Rehearsal.Images {
		saved[id] = account.Image{Image: account.Recognize(name, ""), Name: name}
	}
	for _, group := range slices.Concat(f.All(kinds.NodeGroup), f.All(kinds.AutoScalingGroup)) {
		template := f.templateOf(group)
		id := template.Str("imageId")
		if id == "" || f.Images[id].ID != "" {
			continue
		}
		isSpelled := strings.Contains(f.Rehearsal.Text, id)
		image := f.guessImage(group, template)
		switch known := saved[id]; {
		case known.Name != "":
			image.Name, image.Arch = known.Name, cmp.Or(known.Arch, image.Arch)
			image.OS, image.Version = cmp.Or(known.OS, image.OS), cmp.Or(known.Version, image.Version)
			_, image.Owner, _ = image.Official()
		case stored[id].ID != "":
			image = stored[id]
			image.Name = ""
		case isSpelled:
			continue // It is assumed as in any rehearsal.
		default:
			f.Rehearsal.Assume("", id, "is an image of "+string(image.OS)+" for Kubernetes "+image.Version+
				"; --image gives its real name")
		}
		image.ID = id
		isOutside := !f.Rehearsal.Made[store.Identity{Kind: kinds.LaunchTemplate, ID: template.Str("id")}]
		if image = machines.Register(f.Store, image); !isSpelled && !isOutside {
			f.Rehearsal.Resumed.Images = append(f.Rehearsal.Resumed.Images, image)
		}
	}
}

func (f *stack) guessImage(group *store.Record, template props.Object) store.Image {
	image := store.Image{OS: systemOf(template), Version: group.State.Str("version")}
	if cluster := f.Get(kinds.Cluster, f.clusterOf(group)); cluster != nil {
		image.Version = cmp.Or(image.Version, cluster.State.Str("version"))
	}
	machine, _ := machines.DescribeInstanceType(cmp.Or(group.State.Str("instanceTypes.0"), template.Str("instanceType"),
		group.State.Str("mixedInstancesPolicy.launchTemplate.overrides.0.instanceType")))
	if image.Arch = machine.Arch; machine.GPUMaker == "NVIDIA" {
		image.Flavor = "nvidia"
	}
	return image
}

// imageOfManaged is the one that EKS chose for a group.
func (f *stack) imageOfManaged(r *store.Record) store.Image {
	amiType, version, release := r.State.Str("amiType"), r.State.Str("version"), r.State.Str("releaseVersion")
	system := cmp.Or(account.ImageOfType(amiType, version).OS, boot.AL2023)
	newest, isPublished := machines.Newest(f.Store, system, amiType, version)
	if !isPublished {
		return machines.Register(f.Store, store.Image{
			OS: system, Version: version, Arch: account.ImageOfType(amiType, version).Arch,
		})
	}
	if f.Rehearsal != nil && release != "" && !strings.HasPrefix(release, "ami-") {
		f.Rehearsal.Resumed.Releases[newest.ID] = release
	}
	image, _ := machines.Released(f.Store, newest, func(published string) bool { return published == release })
	return image
}
