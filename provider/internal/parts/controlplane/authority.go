package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// checkAuthority announces a rotation. What each kind of node needs is from
// https://docs.aws.amazon.com/eks/latest/userguide/certificate-authority-rotation.html.
func checkAuthority(last, now clusterinfo.ControlPlane) (problems input.Problems) {
	if input.Equal(last.Endpoint, now.Endpoint) && input.Differ(last.CA, now.CA) {
		problems.Warn(input.Path("certificateAuthority"), "has changed since the last update, as it does when EKS "+
			"rotates the cluster's CA. Self-managed groups, and managed groups with a custom image, get it by a roll "+
			"in this update. If a successor was added, do the rest before it is activated: update every other stack "+
			"that has groups on this cluster; roll the managed groups whose image EKS picks, with "+
			"`aws eks update-nodegroup-version`; let Karpenter replace its nodes; update hybrid nodes, and any "+
			"userData that you write whole; and export each kubeconfig again")
	}
	return problems
}
