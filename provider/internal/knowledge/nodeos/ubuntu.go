package nodeos

import "regexp"

// ubuntu is Canonical's EKS image. EKS has no amiType for it, so it always needs a full bootstrap.
var ubuntu = family{
	os:     Ubuntu,
	traits: Traits{NeedsServiceRange: true, OwnReleaseNumbers: true},
	disks:  Disks{Root: "/dev/sda1", Data: "/dev/sda1"},
	variants: []Variant{
		{OS: Ubuntu, Arch: X86, path: "amd64"},
		{OS: Ubuntu, Arch: Arm, path: "arm64"},
	},
	neuronImage:   Neuron,
	imageName:     regexp.MustCompile(`ubuntu-eks(-pro)?[-/_]k8s_(?P<version>1\.\d+)`),
	parameters:    ubuntuParameters,
	releases:      releases{stamp: regexp.MustCompile(`-(\d{8}(?:\.\d+)?)$`)},
	render:        renderUbuntu,
	checkDocument: checkBootstrapDocument,
}

// ubuntuReleases gives the release that each version of Kubernetes gets, newest first. Changing
// the release of an existing version would change the OS under running groups.
var ubuntuReleases = []struct {
	fromMinor       int
	release, volume string
}{
	{36, "26.04", "ebs-gp3"},
	{31, "24.04", "ebs-gp3"},
	{29, "22.04", "ebs-gp2"},
	{0, "20.04", "ebs-gp2"},
}

func ubuntuParameters(v Variant, kubernetesVersion string) (image, release string) {
	for _, u := range ubuntuReleases {
		if minorOf(kubernetesVersion) >= u.fromMinor {
			return "/aws/service/canonical/ubuntu/eks/" + u.release + "/" + kubernetesVersion +
				"/stable/current/" + v.path + "/hvm/" + u.volume + "/ami-id", ""
		}
	}
	return "", ""
}

func renderUbuntu(r *rendering) string {
	r.Merged = false
	return renderBootstrapScript(r, "containerd snapd snap.kubelet-eks.daemon")
}
