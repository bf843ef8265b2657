package nodeimage

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// planCustom reads the system, the architecture and the Kubernetes version from the user's image.
func planCustom(
	r Request, image Image, ami AMI, hardware Hardware, cluster clusterinfo.Info,
) (_ Image, problems input.Problems) {
	if ami.Absent() {
		problems.RefuseUnlessRunning(r.ID, "there is no image %q that this account can launch in this region; "+
			"correct the ID", r.ID)
	}
	arch := input.Map(ami, func(ami ec2.LookupAmiResult) nodeos.Arch { return nodeos.Arch(ami.Architecture) })
	system, systemProblems := planCustomOS(r, image.StatedOS, ami, cluster.Defaults())
	problems.Add(hardware.checkBoots(arch), systemProblems, checkBuiltFor(r, ami, cluster.Version))
	return Image{OS: system, StatedOS: image.StatedOS, Version: image.Version, AMI: ami}, problems
}

func planCustomOS(
	r Request, stated input.Value[nodeos.OS], ami AMI, set defaults.Set,
) (_ input.Value[nodeos.OS], problems input.Problems) {
	recognized, ok := nodeos.Recognize(ami.V.Name, ami.V.Platform)
	actual, assumed := input.Of(recognized.OS, ami), input.Of(nodeos.Default, r.ID)
	switch {
	case ami.Unknown:
		return input.First(stated, input.Unknown[nodeos.OS](r.ID)), nil
	case ok && input.Differ(actual, stated):
		problems.RefuseUnlessRunning(stated, "says %v, but the image is %v, so its nodes would get the wrong user data; "+
			"remove it or correct it", stated, actual)
	case !stated.Absent():
	case ok && r.BootstrapsItself && classic.Is(set):
		// These nodes have joined with the wrong system's user data all the same.
		return assumed, nil
	case ok:
		return actual, nil
	case r.NeedsOS:
		if ami.Known() {
			problems.RefuseUnlessRunning(r.ID, "cannot tell the operating system from the image's name, %q; "+
				"set operatingSystem, or give the whole userData", input.Of(ami.V.Name, r.ID))
		}
		return assumed, problems
	}
	return stated, problems
}

// checkBuiltFor compares the version of Kubernetes in the image's name with the cluster's and the program's.
func checkBuiltFor(r Request, ami AMI, cluster input.Value[input.Version]) input.Problems {
	recognized, _ := nodeos.Recognize(ami.V.Name, ami.V.Platform)
	built := input.NonZero(input.Of(input.Version(recognized.KubernetesVersion), r.ID))
	problems := checkLag(built, cluster)
	if isNewer(built, cluster) {
		problems.RefuseUnlessRunning(built, "the image is for Kubernetes %v, newer than the cluster's %v; "+
			"upgrade the cluster first", built, cluster)
	}
	if input.Differ(built, r.Version) {
		problems.Warn(r.Version, "the image decides the nodes' version, and it is for Kubernetes %v; "+
			"use a newer image to upgrade", built)
	}
	return problems
}
