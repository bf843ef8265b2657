package sandbox

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Insight is one of EKS's checks of a cluster.
type Insight = store.Insight

func (s *Sandbox) inCluster(name string, act func(*store.Record) error) error {
	defer s.store.Lock()()
	if cluster := s.store.Get(Cluster, name); cluster != nil {
		return act(cluster)
	}
	return clusters.NoSuchCluster(name)
}

// SetInsights replaces what EKS lists for a cluster. They are only shown, and block nothing.
func (s *Sandbox) SetInsights(cluster string, insights ...Insight) error {
	return s.inCluster(cluster, func(r *store.Record) error {
		r.Insights = insights
		return nil
	})
}

// Customize edits a setting of some software in a cluster, such as CoreDNS's Corefile, as kubectl would.
func (s *Sandbox) Customize(cluster, software string) error {
	return s.inCluster(cluster, func(r *store.Record) error {
		r.Customized = append(slices.Clip(r.Customized), software)
		return nil
	})
}

// IsCustomized reports whether such an edit is still there.
func (s *Sandbox) IsCustomized(cluster, software string) bool {
	defer s.store.Lock()()
	r := s.store.Get(Cluster, cluster)
	return r != nil && slices.Contains(r.Customized, software)
}

// AppendCA begins a rotation: the cluster's certificateAuthority.data becomes a bundle, and the old CA still signs.
func (s *Sandbox) AppendCA(cluster string) error {
	return s.inCluster(cluster, kubernetes.AppendAuthority)
}
