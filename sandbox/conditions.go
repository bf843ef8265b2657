package sandbox

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// SetQuota sets one of EC2's quotas of vCPUs, by the code that account.QuotaCode gives. Any other has room for all.
func (s *Sandbox) SetQuota(code string, vCPUs int) {
	defer s.store.Lock()()
	s.store.Quotas[code] = vCPUs
}

// SetFreeAddresses fixes the number that a subnet has, whatever its size and its use.
func (s *Sandbox) SetFreeAddresses(subnetID string, free int) {
	defer s.store.Lock()()
	s.store.FreeAddresses[subnetID] = free
}

// SetDNS sets the two switches of a VPC that no resource stands for.
func (s *Sandbox) SetDNS(vpcID string, resolution, hostnames bool) error {
	defer s.store.Lock()()
	at := slices.IndexFunc(s.store.VPCs, func(vpc store.VPC) bool { return vpc.ID == vpcID && !vpc.Own })
	if at < 0 {
		return fmt.Errorf("the account started with no VPC %s", vpcID)
	}
	s.store.VPCs[at].NoDNS, s.store.VPCs[at].NoHostnames = !resolution, !hostnames
	return nil
}

// DeleteGateway leaves a blackhole in each route to one that no resource stands for, such as DefaultNAT.
func (s *Sandbox) DeleteGateway(id string) {
	defer s.store.Lock()()
	s.store.Gone[id] = true
}

// WithdrawImage deregisters an image. The instances that run it go on.
func (s *Sandbox) WithdrawImage(id string) {
	defer s.store.Lock()()
	s.store.Gone[id] = true
}

// SetKeyState gives a key a state, such as "PendingDeletion". A key that no resource stands for is otherwise enabled,
// and open to all.
func (s *Sandbox) SetKeyState(key, state string) {
	defer s.store.Lock()()
	s.store.KeyStates[machines.FindKey(s.store, key).ARN] = state
}

// SetConsole writes on the console of an instance, or of all in the group with this name in the program. A failure
// that the judge reads there keeps the instance from registering.
func (s *Sandbox) SetConsole(instanceOrGroup, text string) {
	defer s.store.Lock()()
	s.store.Consoles[instanceOrGroup] = text
}

// Impair makes an instance, or all in a group, fail EC2's status checks and drop out of the cluster.
func (s *Sandbox) Impair(instanceOrGroup string) {
	defer s.store.Lock()()
	s.store.Impaired[instanceOrGroup] = true
}

// SetENIConfigs gives a cluster those with these names, as kubectl would.
func (s *Sandbox) SetENIConfigs(cluster string, names ...string) {
	defer s.store.Lock()()
	s.store.ENIConfigs[cluster] = names
}

// Leave makes a load balancer, a detached network interface or a detached volume in the cluster's first subnet, with
// the tags that Kubernetes's controllers give it. It returns the name of a balancer, and otherwise the id.
func (s *Sandbox) Leave(cluster string, kind RemnantKind) (id string, err error) {
	err = s.inCluster(cluster, func(r *store.Record) error {
		subnet, err := network.Subnet(s.store, r.State.Str("vpcConfig.subnetIds.0"))
		if err != nil {
			return err
		}
		left := store.Remnant{
			Kind: kind, ID: string(kind) + "-" + s.store.Fresh(17),
			Subnet: subnet.ID, VPC: subnet.VPC, Zone: subnet.Zone,
			Tags: remnantTags(kind, cluster),
		}
		id, s.store.Remnants = left.ID, append(s.store.Remnants, left)
		return nil
	})
	return id, err
}

func remnantTags(kind RemnantKind, cluster string) map[string]string {
	owner := "kubernetes.io/cluster/" + cluster
	return map[RemnantKind]map[string]string{
		ClassicBalancer:  {owner: "owned", "kubernetes.io/service-name": "default/web"},
		LoadBalancer:     {"elbv2.k8s.aws/cluster": cluster, "service.k8s.aws/stack": "default/web"},
		NetworkInterface: {"cluster.k8s.amazonaws.com/name": cluster},
		Volume:           {owner: "owned", "kubernetes.io/created-for/pvc/name": "data"},
	}[kind]
}
