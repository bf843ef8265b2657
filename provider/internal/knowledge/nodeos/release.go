package nodeos

import (
	"regexp"
	"strings"
)

// releases says how a system's stock images are told from each other.
type releases struct {
	// stamp finds, in its one group, what differs between the names of two releases of an image.
	stamp *regexp.Regexp
	// hasVersion means that a release is the version of Kubernetes, a dash and the stamp, and not the stamp alone.
	hasVersion bool
}

var amazonLinuxReleases = releases{stamp: regexp.MustCompile(`-v(\d{8})$`), hasVersion: true}

// kubeletVersion finds the patch version that Amazon Linux's descriptions have, and its names lack.
var kubeletVersion = regexp.MustCompile(`k8s: (1\.\d+\.\d+)`)

// ReleaseOf spells a stock image's release as a managed group's releaseVersion. It is "" for any other image.
func ReleaseOf(imageName, description string) string {
	image, isStock := Recognize(imageName, "")
	if !isStock {
		return ""
	}
	known := image.OS.family().releases
	stamp := known.stamp.FindStringSubmatch(imageName)
	switch patch := kubeletVersion.FindStringSubmatch(description); {
	case stamp == nil:
		return ""
	case !known.hasVersion:
		return stamp[1]
	case patch != nil:
		return patch[1] + "-" + stamp[1]
	}
	return image.KubernetesVersion + "-" + stamp[1]
}

func (r releases) stampOf(release string) string {
	if r.hasVersion {
		return release[strings.LastIndex(release, "-")+1:]
	}
	return strings.TrimPrefix(release, "v")
}

// NameOfRelease is the name of another release of a stock image. It is "" if the text is no release of the system's.
func (os OS) NameOfRelease(imageName, release string) string {
	known := os.family().releases
	at := known.stamp.FindStringSubmatchIndex(imageName)
	if at == nil {
		return ""
	}
	name := imageName[:at[2]] + known.stampOf(release)
	if found := known.stamp.FindStringSubmatch(name); found == nil || found[1] != known.stampOf(release) {
		return ""
	}
	return name
}

// KarpenterAlias selects one release of the system's images, for whichever hardware a node has.
func (os OS) KarpenterAlias(release string) string {
	// Bottlerocket's version goes without its build.
	version, _, _ := strings.Cut(os.family().releases.stampOf(release), "-")
	return strings.ToLower(string(os)) + "@v" + version
}
