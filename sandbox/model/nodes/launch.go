package nodes

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Launch starts an instance that is in no group, in the cluster's first subnet and its security group.
func Launch(s *store.Store, clusterName, profileName string, tags map[string]string) (string, error) {
	cluster, profile := s.Get(kinds.Cluster, clusterName), s.Get(kinds.InstanceProfile, profileName)
	if cluster == nil {
		return "", clusters.NoSuchCluster(clusterName)
	}
	if profile == nil {
		return "", store.Refuse("InvalidParameterValue", "Invalid IAM Instance Profile name %s", profileName)
	}
	machine := store.EC2Instance{
		ID: "i-" + s.Fresh(17), InstanceType: "m5.large", Launched: s.Tick(),
		Cluster: clusterName, Profile: attach(profile), Subnet: cluster.State.Str("vpcConfig.subnetIds.0"),
		SecurityGroups: []string{cluster.State.Str("vpcConfig.clusterSecurityGroupId")},
		Tags:           map[string]string{clusters.OwnershipTag + clusterName: "owned"},
	}
	machine.Image, _ = machines.Newest(s, boot.AL2023, "", cluster.State.Str("version")) // Every version has one.
	maps.Copy(machine.Tags, tags)
	s.Ungrouped = append(slices.Clip(s.Ungrouped), withRole(s, machine))
	return machine.ID, nil
}

// Terminate ends an instance that Launch has started.
func Terminate(s *store.Store, id string) error {
	at := slices.IndexFunc(s.Ungrouped, func(machine store.EC2Instance) bool { return machine.ID == id })
	if at < 0 {
		return fmt.Errorf("there is no instance %s outside a group", id)
	}
	s.Ungrouped = slices.Delete(slices.Clone(s.Ungrouped), at, at+1)
	return nil
}
