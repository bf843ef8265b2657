package clusters

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const (
	VPCCNI    = "vpc-cni"
	KubeProxy = "kube-proxy"
	CoreDNS   = "coredns"
	PodAgent  = "eks-pod-identity-agent"
	// OtherCNI is the name under which Install adds a CNI that needs nothing from AWS, such as Cilium.
	OtherCNI = "other-cni"
)

func PodIdentityOf(s *store.Store, cluster, namespace, serviceAccount string) *store.Record {
	for _, r := range s.Where(kinds.PodIdentityAssociation, "serviceAccount", serviceAccount) {
		if r.Cluster == cluster && r.State["namespace"] == namespace {
			return r
		}
	}
	return nil
}
