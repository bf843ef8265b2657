package nodeos

import (
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// ubuntu is Canonical's EKS image. EKS has no amiType for it, so it always needs a full bootstrap.
var ubuntu = family{
	os:     Ubuntu,
	traits: Traits{OwnReleaseNumbers: true},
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

// ubuntuParameters must keep the release of each version of Kubernetes, or the OS would change under running groups.
func ubuntuParameters(v Variant, kubernetesVersion string) (image, release string) {
	ubuntu, volume := "20.04", "ebs-gp2"
	switch minor := input.Version(kubernetesVersion).Minor(); {
	case minor >= 36:
		ubuntu, volume = "26.04", "ebs-gp3"
	case minor >= 31:
		ubuntu, volume = "24.04", "ebs-gp3"
	case minor >= 29:
		ubuntu = "22.04"
	}
	return "/aws/service/canonical/ubuntu/eks/" + ubuntu + "/" + kubernetesVersion +
		"/stable/current/" + v.path + "/hvm/" + volume + "/ami-id", ""
}

func renderUbuntu(r *rendering) string {
	r.Merged = false
	return renderBootstrapScript(r, "containerd snapd snap.kubelet-eks.daemon")
}
