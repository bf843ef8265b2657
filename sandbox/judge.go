package sandbox

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

// maxSkew is how many minor versions a node may lag behind the control plane.
const maxSkew = 3

// Verdict says whether a group's nodes would join and work. A group of size zero is judged as if it grew.
type Verdict struct {
	Group
	// Boot is what the launch template's user data configures. Labels and Taints add the managed group's own.
	Boot   boot.Node
	Labels map[string]string
	Taints []string
	// Problems are the reasons why the nodes would not join, become ready or resolve names.
	Problems []string
	// Warnings are faults that leave the nodes running, such as a disk size on a device that nothing uses.
	Warnings []string
}

// Joins tells whether nothing stands in the nodes' way.
func (v Verdict) Joins() bool { return len(v.Problems) == 0 }

// Verdicts judges every managed group, Auto Scaling group, Fargate profile, set of Auto Mode pools
// and node class of Karpenter's.
func (s *Sandbox) Verdicts() []Verdict {
	defer s.lock()()
	var verdicts []Verdict
	for _, g := range s.groups() {
		verdicts = append(verdicts, s.judge(g))
	}
	return verdicts
}

// Stranded lists every problem of every group. It is empty when all nodes would join, or there are none.
func (s *Sandbox) Stranded() []string {
	var problems []string
	for _, verdict := range s.Verdicts() {
		for _, problem := range verdict.Problems {
			problems = append(problems, verdict.Name+": "+problem)
		}
	}
	return problems
}

// Unreachable lists the pairs of a cluster's groups, a group and itself included, between which security groups
// would stop DNS or a pod's port.
func (s *Sandbox) Unreachable() []string {
	defer s.lock()()
	var pairs []string
	groups := s.groups()
	for _, from := range groups {
		for _, to := range groups {
			cluster := s.get(Cluster, from.Cluster)
			if cluster == nil || from.Cluster != to.Cluster {
				continue
			}
			ipv6 := isIPv6(cluster.State)
			source := hostIn(from.SecurityGroups, from.Subnets, ipv6)
			target := hostIn(to.SecurityGroups, to.Subnets, ipv6)
			reachesDNS := s.reaches(source, target, "udp", 53) && s.reaches(source, target, "tcp", 53)
			if !reachesDNS || !s.reaches(source, target, "tcp", 8080) {
				pairs = append(pairs, from.Name+" cannot reach "+to.Name)
			}
		}
	}
	return pairs
}

// trial is the judging of one group.
type trial struct {
	*Sandbox
	group   group
	cluster *record
	verdict Verdict
}

func (t *trial) problemIf(condition bool, format string, args ...any) {
	if condition {
		t.verdict.Problems = append(t.verdict.Problems, fmt.Sprintf(format, args...))
	}
}

func (t *trial) warnIf(condition bool, format string, args ...any) {
	if condition {
		t.verdict.Warnings = append(t.verdict.Warnings, fmt.Sprintf(format, args...))
	}
}

func (s *Sandbox) judge(g group) Verdict {
	t := &trial{Sandbox: s, group: g, cluster: s.get(Cluster, g.Cluster), verdict: Verdict{Group: g.Group}}
	t.problemIf(g.broken != nil, "it cannot launch: %v", g.broken)
	t.problemIf(g.failed, "EKS could not create it")
	t.problemIf(t.cluster == nil, "its instances have no %sNAME tag that names a cluster", ownershipTag)
	if !t.verdict.Joins() {
		return t.verdict
	}
	problem := s.accessProblem(t.cluster, g.RoleARN, g.entryType)
	t.problemIf(problem != "", "%s", problem)
	t.judgePermissions()
	t.judgeSubnets()
	t.judgeSecurityGroups()
	if g.Kind == Managed || g.Kind == SelfManaged {
		t.judgeMachine()
		t.judgeUserData()
	}
	if g.Kind == Karpenter {
		t.judgeMachine()
		t.judgeLauncher()
	}
	return t.verdict
}

var registryPolicies = []string{
	"AmazonEC2ContainerRegistryPullOnly", "AmazonEC2ContainerRegistryReadOnly", "AmazonEC2ContainerRegistryPowerUser",
}

func (t *trial) needPolicy(role *record, anyOf ...string) {
	t.problemIf(!t.hasPolicy(role, anyOf...), "role %s lacks %s", role.ID, anyOf[0])
}

// judgePermissions checks what IAM allows the control plane and the nodes.
func (t *trial) judgePermissions() {
	clusterRole := t.roleByARN(t.cluster.State.Str("roleArn"))
	if t.problemIf(clusterRole == nil, "the cluster's role does not exist"); clusterRole != nil {
		t.needPolicy(clusterRole, "AmazonEKSClusterPolicy")
	}
	if role := t.roleByARN(t.group.RoleARN); role != nil {
		t.judgeRole(role)
	}
}

func (t *trial) judgeRole(role *record) {
	if t.group.Kind == Fargate {
		t.needPolicy(role, "AmazonEKSFargatePodExecutionRolePolicy")
		return
	}
	t.problemIf(!t.trustsEC2(role), "role %s does not trust %s", role.ID, t.ec2Principal)
	t.needPolicy(role, registryPolicies...)
	if t.group.Kind != AutoMode {
		t.needPolicy(role, "AmazonEKSWorkerNodePolicy")
		t.judgeCNI(role)
		return
	}
	t.needPolicy(role, "AmazonEKSWorkerNodeMinimalPolicy", "AmazonEKSWorkerNodePolicy")
	association := associationID(t.cluster.ID, t.group.RoleARN, t.AccessPolicyARN("AmazonEKSAutoNodePolicy"))
	t.problemIf(t.get(AccessPolicyAssociation, association) == nil,
		"the entry of role %s lacks AmazonEKSAutoNodePolicy", role.ID)
	clusterRole := t.roleByARN(t.cluster.State.Str("roleArn"))
	if !trusts(clusterRole, "eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession") {
		t.problemIf(true, "the cluster's role does not allow sts:TagSession")
		return
	}
	for _, name := range []string{"Compute", "BlockStorage", "LoadBalancing", "Networking"} {
		t.needPolicy(clusterRole, "AmazonEKS"+name+"Policy")
	}
}

// judgeCNI checks that a CNI runs, with the permissions of its own role or else of the node's.
func (t *trial) judgeCNI(role *record) {
	software := t.planes[t.cluster.ID].software
	if software[OtherCNI] || t.group.Image.OS == boot.Windows {
		return
	}
	t.warnIf(!software[kubeProxy], "the cluster has no kube-proxy")
	if !software[vpcCNI] {
		t.problemIf(true, noCNI)
		return
	}
	var managed Object
	if r := t.get(Addon, t.cluster.ID+":"+vpcCNI); r != nil {
		managed = r.State
	}
	podRole := managed.Str("podIdentityAssociations.0.roleArn")
	if association := t.podIdentityOf(t.cluster.ID, "kube-system", "aws-node"); association != nil {
		podRole = association.State.Str("roleArn")
	}
	if own := t.roleByARN(podRole); own != nil {
		role = own
		t.problemIf(!software[podAgent], "the CNI uses pod identity, and the cluster has no %s", podAgent)
	} else if own := t.roleByARN(managed.Str("serviceAccountRoleArn")); own != nil {
		role = own
	}
	if isIPv6(t.cluster.State) {
		t.problemIf(!t.grants(role, "ec2:AssignIpv6Addresses"),
			"role %s does not allow the CNI ec2:AssignIpv6Addresses", role.ID)
	} else if !t.grants(role, "ec2:AssignPrivateIpAddresses") {
		t.needPolicy(role, "AmazonEKS_CNI_Policy")
	}
}

func (t *trial) judgeSubnets() {
	config := t.cluster.State.Obj("vpcConfig")
	for _, subnet := range t.group.Subnets {
		source := NATAddress + "/32"
		if t.isPublic(subnet) {
			source = "0.0.0.0/0" // A node's own address could be any.
			addressed := subnet.MapPublicIP
			if asked := t.group.Template.Str("networkInterfaces.0.associatePublicIpAddress"); asked != "" {
				addressed = asked == "true" && (addressed || t.group.Kind == SelfManaged)
			}
			t.problemIf(!addressed, "nodes get no public address in the public subnet %s", subnet.ID)
		}
		t.problemIf(subnet.VPC != config["vpcId"], "subnet %s is not in the cluster's VPC", subnet.ID)
		if t.wayOut(subnet) == "" {
			t.judgeIsolated(subnet)
		}
		t.problemIf(isIPv6(t.cluster.State) && subnet.IPv6CIDR == "", "subnet %s has no IPv6 addresses", subnet.ID)
		t.problemIf(!config.Bool("endpointPrivateAccess") && !covers(config.Strs("publicAccessCidrs"), source),
			"the only endpoint is public, and its CIDRs leave out the nodes of subnet %s", subnet.ID)
	}
}

func (t *trial) judgeSecurityGroups() {
	config := t.cluster.State.Obj("vpcConfig")
	planeSubnets, _ := t.subnetsOfOneVPC(config.Strs("subnetIds"))
	plane := hostIn(append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId")), planeSubnets, false)
	nodes := hostIn(t.group.SecurityGroups, t.group.Subnets, false)
	t.problemIf(!t.reaches(nodes, plane, "tcp", 443), "security groups keep nodes from the control plane's port 443")
	t.problemIf(!t.reaches(plane, nodes, "tcp", 10250),
		"security groups keep the control plane from kubelet's port 10250")
	outside := []string{"0.0.0.0/0"}
	if isIPv6(t.cluster.State) {
		outside = append(outside, "::/0")
	}
	t.problemIf(!t.permits(nodes, "egress", host{cidrs: outside}, "tcp", 443),
		"security groups have no egress to %v", outside)
	owned := slices.DeleteFunc(slices.Clone(nodes.groups), func(id string) bool {
		r := t.get(SecurityGroup, id)
		return r == nil || r.State.Obj("tags")[ownershipTag+t.cluster.ID] == nil
	})
	t.warnIf(len(owned) != 1,
		"load balancer controllers need one security group with the ownership tag, and find %d", len(owned))
}

func (t *trial) judgeMachine() {
	image, ipv6 := t.group.Image, isIPv6(t.cluster.State)
	for _, name := range t.group.InstanceTypes {
		machine, err := describeInstanceType(name)
		t.problemIf(err != nil, "there is no instance type %s", name)
		t.problemIf(err == nil && machine.arch != image.Arch, "%s cannot run an %s image", name, image.Arch)
		t.problemIf(ipv6 && machine.hypervisor == "xen", "IPv6 needs Nitro instances, which %s is not", name)
		t.problemIf(err == nil && !slices.ContainsFunc(t.group.Subnets, machine.offeredIn),
			"%s is not offered in the group's zones", name)
	}
	version := t.cluster.State.Str("version")
	lag := minor(version) - minor(image.Version)
	t.problemIf(lag < 0 || lag > maxSkew, "kubelet %s does not suit a %s control plane", image.Version, version)
	t.problemIf(ipv6 && image.OS == boot.Windows, "Windows does not support IPv6")
	t.problemIf(t.group.Template.Str("metadataOptions.httpEndpoint") == "disabled",
		"nodes cannot start without the metadata service")
	for _, disk := range t.group.Template.Objs("blockDeviceMappings") {
		device := disk.Str("deviceName")
		t.warnIf(!slices.Contains(image.devices(), device),
			"%s is not a volume of the image, so it adds a disk", device)
	}
}
