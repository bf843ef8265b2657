package sandbox

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Software names what runs in a cluster, whether as an add-on or as a self-managed copy.
func (s *Sandbox) Software(cluster string) []string {
	defer s.store.Lock()()
	plane := s.store.Planes[cluster]
	if plane == nil {
		return nil
	}
	return slices.DeleteFunc(props.SortedKeys(plane.Software), func(name string) bool { return !plane.Software[name] })
}

// Install adds self-managed software to a cluster, as Helm would.
func (s *Sandbox) Install(cluster, software string) error {
	defer s.store.Lock()()
	if s.store.Planes[cluster] == nil {
		return clusters.NoSuchCluster(cluster)
	}
	s.store.Planes[cluster].Software[software] = true
	return nil
}

// AWSAuth returns a cluster's aws-auth ConfigMap, or nil if there is none.
func (s *Sandbox) AWSAuth(cluster string) Object {
	defer s.store.Lock()()
	if r := access.AWSAuth(s.store, cluster); r != nil {
		return r.State.Clone()
	}
	return nil
}

// Rows parses "mapRoles" or "mapUsers" of a cluster's aws-auth.
func (s *Sandbox) Rows(cluster, key string) ([]Row, error) {
	defer s.store.Lock()()
	return access.Rows(s.store, cluster, key)
}

// AddRow appends to mapRoles, as Karpenter or eksctl would.
func (s *Sandbox) AddRow(cluster string, row Row) error {
	defer s.store.Lock()()
	rows, err := access.Rows(s.store, cluster, "mapRoles")
	if err == nil {
		access.SetRows(s.store, cluster, append(rows, row))
		observe.Watch(s.store)
	}
	return err
}

// EditAWSAuth changes a cluster's aws-auth with no check, creating it first if need be.
func (s *Sandbox) EditAWSAuth(cluster string, edit func(configMap Object)) {
	defer s.store.Lock()()
	access.EditAWSAuth(s.store, cluster, edit)
	observe.Watch(s.store)
}
