package sandbox

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

// Image is a machine image.
type Image struct {
	ID string
	// OS is what the image really boots, whatever its name says.
	OS boot.OS
	// Arch is "x86_64" or "arm64", and Flavor is "standard", "nvidia", "neuron" or "fips".
	Arch, Flavor string
	// Version is that of its kubelet, such as "1.35".
	Version    string
	Name       string
	Owner      string
	RootDevice string
	// Deprecated hides the image from a lookup that does not ask for deprecated ones.
	Deprecated bool

	release int
	// assumed means that we know only what the program says of it.
	assumed bool
}

// AddImage registers an image and returns its id. Only OS is needed: the rest defaults to the newest official
// x86 image for DefaultVersion. Give a Name to make a private image whose family cannot be told.
func (s *Sandbox) AddImage(image Image) string {
	defer s.lock()()
	image.release = s.release
	return s.register(image).ID
}

// PublishReleases brings out a newer release of every official image and add-on.
func (s *Sandbox) PublishReleases() {
	defer s.lock()()
	s.release++
}

func (s *Sandbox) register(i Image) Image {
	i.Arch = cmp.Or(i.Arch, "x86_64")
	i.Flavor = cmp.Or(i.Flavor, "standard")
	i.Version = cmp.Or(i.Version, DefaultVersion)
	name, owner, root := i.official()
	if i.Name != "" {
		owner = s.account
	}
	i.Name, i.Owner, i.RootDevice = cmp.Or(i.Name, name), cmp.Or(i.Owner, owner), cmp.Or(i.RootDevice, root)
	i.ID = cmp.Or(i.ID, "ami-"+digest(17, i.Name))
	s.images[i.ID] = i
	return i
}

// registerOlder adds the other published releases of the official images, which come into being when first asked for.
func (s *Sandbox) registerOlder() {
	for _, like := range slices.Collect(maps.Values(s.images)) {
		for release := range s.release + 1 {
			image := Image{OS: like.OS, Arch: like.Arch, Flavor: like.Flavor, Version: like.Version, release: release}
			if name, _, _ := image.official(); like.Owner != s.account && s.images["ami-"+digest(17, name)].ID == "" {
				s.register(image)
			}
		}
	}
}

const firstReleaseDate = 20261101

// official returns the name, owner and root device that the image's publisher would give it.
func (i Image) official() (name, owner, root string) {
	date := firstReleaseDate + i.release
	switch i.OS {
	case boot.AL2:
		variant := map[string]string{"arm64standard": "arm64-", "x86_64nvidia": "gpu-"}[i.Arch+i.Flavor]
		return fmt.Sprintf("amazon-eks-%snode-%s-v%d", variant, i.Version, date), "602401143452", "/dev/xvda"
	case boot.Bottlerocket:
		arch := strings.Replace(i.Arch, "arm64", "aarch64", 1)
		variant := strings.TrimSuffix(i.Version+"-"+i.Flavor, "-standard") + "-" + arch
		return "bottlerocket-aws-k8s-" + variant + "-v" + i.releaseVersion(), "651937483462", "/dev/xvda"
	case boot.Ubuntu:
		return fmt.Sprintf("ubuntu-eks/k8s_%s/images/hvm-ssd-gp3/ubuntu-noble-24.04-%s-server-%d",
			i.Version, strings.Replace(i.Arch, "x86_64", "amd64", 1), date), "099720109477", "/dev/sda1"
	case boot.Windows:
		name := "Windows_Server-2022-English-Core-EKS_Optimized-" + i.releaseVersion()
		return name, "801119661308", "/dev/sda1"
	default:
		name := fmt.Sprintf("amazon-eks-node-al2023-%s-%s-%s-v%d", i.Arch, i.Flavor, i.Version, date)
		return name, "602401143452", "/dev/xvda"
	}
}

// releaseVersion is how a managed group names the image's release.
func (i Image) releaseVersion() string {
	if i.OS == boot.Bottlerocket {
		return fmt.Sprintf("1.%d.0-0a1b2c3d", 50+i.release)
	}
	if i.OS == boot.Windows {
		return fmt.Sprintf("%s-2026.11.%02d", i.Version, 1+i.release)
	}
	return fmt.Sprintf("%s.0-%d", i.Version, firstReleaseDate+i.release)
}

// description has kubelet's patch version, on Amazon Linux.
func (i Image) description() string {
	if i.OS == boot.AL2023 || i.OS == boot.AL2 {
		return "EKS-optimized Kubernetes node, (k8s: " + i.Version + ".0, containerd: 2.1.*)"
	}
	return ""
}

// devices lists the image's volumes, the root first.
func (i Image) devices() []string {
	if i.OS == boot.Bottlerocket {
		return []string{i.RootDevice, "/dev/xvdb"}
	}
	return []string{i.RootDevice}
}

// minor returns the 35 of "1.35", and 0 for anything else.
func minor(version string) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(version, "1."))
	return number
}

// The Kubernetes versions that a new cluster can have, and the last with AL2 images.
const oldestMinor, newestMinor, lastAL2Minor = 32, 37, 32

// newest returns the latest official image that a parameter's path or an amiType describes.
func (s *Sandbox) newest(os boot.OS, description, version string) (Image, bool) {
	if minor(version) < 29 || minor(version) > newestMinor || os == boot.AL2 && minor(version) > lastAL2Minor {
		return Image{}, false
	}
	image := Image{OS: os, Version: version, release: s.release}
	description = strings.NewReplacer("gpu", "nvidia", "arm_64", "arm64", "nvidia_fips", "nvidia-fips").
		Replace(strings.ToLower(description))
	if strings.Contains(description, "arm64") {
		image.Arch = "arm64"
	}
	image.Flavor = imageFlavor.FindString(description)
	return s.register(image), true
}

var imageFlavor = regexp.MustCompile(`nvidia-fips|nvidia|neuron|fips`)

// imageParameters are the public SSM parameters, below /aws/service/. Each captures the Kubernetes version.
var imageParameters = map[boot.OS]*regexp.Regexp{
	boot.AL2023: matching(`eks/optimized-ami/(1\.\d+)/amazon-linux-2023` +
		`/(?:(?:x86_64|arm64)/(?:standard|nvidia)|x86_64/neuron)` +
		`/(?:recommended|amazon-eks-node-al2023-[\w.-]+)/(?:image_id|release_version)`),
	boot.AL2: matching(`eks/optimized-ami/(1\.\d+)/amazon-linux-2(?:-gpu|-arm64)?` +
		`/(?:recommended|amazon-eks-[\w.-]+)/(?:image_id|release_version)`),
	boot.Bottlerocket: matching(`bottlerocket/aws-k8s-(1\.\d+)(?:-nvidia)?(?:-fips)?/(?:x86_64|arm64)` +
		`/(?:latest|1\.\d+\.\d+(?:-\w+)?)/(?:image_id|image_version)`),
	boot.Ubuntu: matching(`canonical/ubuntu/eks(?:-pro)?/(?:` +
		`22\.04/(1\.(?:29|3[0-4]))/stable/current/(?:amd64|arm64)/hvm/ebs-gp2|` +
		`(?:24\.04/(1\.3[1-9])|26\.04/(1\.3[5-9]))/stable/current/(?:amd64|arm64)/hvm/ebs-gp3)/ami-id`),
	boot.Windows: matching(`ami-windows-latest` +
		`/Windows_Server-20(?:19|22|25)-English-(?:Core|Full)-EKS_Optimized-(1\.\d+)/image_id`),
}

var pinnedRelease = regexp.MustCompile(`-v(\d{8})/|(?:x86_64|arm64)/(1\.\d+\.\d+)`)

// parameter returns the value of a public image parameter.
func (s *Sandbox) parameter(name string) (string, bool) {
	path, public := strings.CutPrefix(name, "/aws/service/")
	for os, pattern := range imageParameters {
		match := pattern.FindStringSubmatch(path)
		if !public || match == nil {
			continue
		}
		image, ok := s.newest(os, path, strings.Join(match[1:], ""))
		if pin := pinnedRelease.FindStringSubmatch(path); ok && pin != nil {
			image, ok = s.released(image, func(release string) bool { return strings.Contains(release, pin[1]+pin[2]) })
		}
		if strings.HasSuffix(path, "_version") {
			return image.releaseVersion(), ok
		}
		return image.ID, ok
	}
	return "", false
}

// released finds a published release of an official image.
func (s *Sandbox) released(like Image, wanted func(releaseVersion string) bool) (Image, bool) {
	for release := range s.release + 1 {
		image := Image{OS: like.OS, Arch: like.Arch, Flavor: like.Flavor, Version: like.Version, release: release}
		if wanted(image.releaseVersion()) {
			return s.register(image), true
		}
	}
	return like, s.rehearsal != nil // Real programs pin real releases.
}
