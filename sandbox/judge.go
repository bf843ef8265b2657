package sandbox

import (
	"fmt"
	"slices"
	"strings"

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
	// Fixes has the remedy for each of those.
	Fixes []string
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

// problemIf takes a format for the reason, then "; " and the fix.
func (t *trial) problemIf(condition bool, format string, args ...any) {
	if condition {
		reason, fix, _ := strings.Cut(format, "; ")
		t.verdict.Problems = append(t.verdict.Problems, fmt.Sprintf(reason, args...))
		t.verdict.Fixes = append(t.verdict.Fixes, fix)
	}
}

func (t *trial) warnIf(condition bool, format string, args ...any) {
	if condition {
		t.verdict.Warnings = append(t.verdict.Warnings, fmt.Sprintf(format, args...))
	}
}

func (s *Sandbox) judge(g group) Verdict {
	t := &trial{Sandbox: s, group: g, cluster: s.get(Cluster, g.Cluster), verdict: Verdict{Group: g.Group}}
	t.problemIf(g.broken != nil, "it cannot launch: %v; correct what that names", g.broken)
	t.problemIf(g.failed, "EKS could not create it; remove the cause, and update again")
	t.problemIf(t.cluster == nil, "its instances have no %sNAME tag that names a cluster; "+
		"add it, with the value owned", ownershipTag)
	if !t.verdict.Joins() {
		return t.verdict
	}
	problem := s.accessProblem(t.cluster, g.RoleARN, g.entryType)
	t.problemIf(problem != "", "%s; "+
		"let the component manage its access, or give the role an access entry of the nodes' type", problem)
	t.judgePermissions()
	t.judgeDNS()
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

// policyActions are those that let a policy of the account's own stand in for one of AWS's.
var policyActions = map[string][]string{
	"AmazonEKSWorkerNodePolicy": {"ec2:DescribeInstances", "eks:DescribeCluster"},
	registryPolicies[0]:         {"ecr:GetAuthorizationToken", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"},
}

func (t *trial) needPolicy(role *record, anyOf ...string) {
	lacks := func(action string) bool { return !t.grants(role, action) }
	actions, isKnown := policyActions[anyOf[0]]
	hasEqual := isKnown && !slices.ContainsFunc(actions, lacks) || t.hasPolicy(role, "AdministratorAccess")
	t.problemIf(!t.hasPolicy(role, anyOf...) && !hasEqual, "role %s lacks %s; attach that policy", role.ID, anyOf[0])
}

// judgePermissions checks what IAM allows the control plane and the nodes.
func (t *trial) judgePermissions() {
	clusterRole := t.roleByARN(t.cluster.State.Str("roleArn"))
	if t.problemIf(clusterRole == nil, "the cluster's role does not exist; create it again"); clusterRole != nil {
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
	t.problemIf(!t.trustsEC2(role), "role %s does not trust %s; "+
		"add that principal to its trust policy", role.ID, t.ec2Principal)
	t.needPolicy(role, registryPolicies...)
	if t.group.Kind != AutoMode {
		t.needPolicy(role, "AmazonEKSWorkerNodePolicy")
		t.judgeCNI(role)
		return
	}
	t.needPolicy(role, "AmazonEKSWorkerNodeMinimalPolicy", "AmazonEKSWorkerNodePolicy")
	association := associationID(t.cluster.ID, t.group.RoleARN, t.AccessPolicyARN("AmazonEKSAutoNodePolicy"))
	t.problemIf(t.get(AccessPolicyAssociation, association) == nil,
		"the entry of role %s lacks AmazonEKSAutoNodePolicy; associate that access policy", role.ID)
	clusterRole := t.roleByARN(t.cluster.State.Str("roleArn"))
	if !trusts(clusterRole, "eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession") {
		t.problemIf(true, "the cluster's role does not allow sts:TagSession; add that action to its trust policy")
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
		t.problemIf(true, noCNI+"; turn the VPC CNI on, or install another")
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
		t.problemIf(!software[podAgent], "the CNI uses pod identity, and the cluster has no %s; "+
			"install that add-on", podAgent)
	} else if own := t.roleByARN(managed.Str("serviceAccountRoleArn")); own != nil {
		role = own
	}
	if isIPv6(t.cluster.State) {
		t.problemIf(!t.grants(role, "ec2:AssignIpv6Addresses"),
			"role %s does not allow the CNI ec2:AssignIpv6Addresses; give it the CNI's policy for IPv6", role.ID)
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
			t.problemIf(!addressed, "nodes get no public address in the public subnet %s; "+
				"use private subnets, or set mapPublicIpOnLaunch on this one", subnet.Name())
		}
		t.problemIf(subnet.VPC != config["vpcId"], "subnet %s is not in the cluster's VPC; "+
			"use one that is", subnet.Name())
		if t.wayOut(subnet) == "" {
			t.judgeIsolated(subnet)
		}
		t.judgeNAT(subnet)
		t.problemIf(isIPv6(t.cluster.State) && subnet.IPv6CIDR == "", "subnet %s has no IPv6 addresses; "+
			"give it an ipv6CidrBlock", subnet.Name())
		t.problemIf(!config.Bool("endpointPrivateAccess") && !covers(config.Strs("publicAccessCidrs"), source),
			"the only endpoint is public, and its CIDRs leave out the nodes of subnet %s; "+
				"set endpointPrivateAccess", subnet.Name())
	}
}

func (t *trial) judgeSecurityGroups() {
	config := t.cluster.State.Obj("vpcConfig")
	planeSubnets, _ := t.subnetsOfOneVPC(config.Strs("subnetIds"))
	plane := hostIn(append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId")), planeSubnets, false)
	nodes := hostIn(t.group.SecurityGroups, t.group.Subnets, false)
	t.problemIf(!t.reaches(nodes, plane, "tcp", 443), "security groups keep nodes from the control plane's port 443; "+
		"allow it, or add the cluster's primary security group to the nodes'")
	t.problemIf(!t.reaches(plane, nodes, "tcp", 10250),
		"security groups keep the control plane from kubelet's port 10250; "+
			"allow it, or add the cluster's primary security group to the nodes'")
	outside := []string{"0.0.0.0/0"}
	if isIPv6(t.cluster.State) {
		outside = append(outside, "::/0")
	}
	needsWayOut := slices.ContainsFunc(t.group.Subnets, func(subnet Subnet) bool {
		return len(t.lacksEndpoints(subnet, nodes.groups, nodeServices...)) > 0
	})
	t.problemIf(needsWayOut && !t.permits(nodes, "egress", host{cidrs: outside}, "tcp", 443),
		"security groups have no egress to %v; add an egress rule for port 443", outside)
	owned := slices.DeleteFunc(slices.Clone(nodes.groups), func(id string) bool {
		r := t.get(SecurityGroup, id)
		return r == nil || r.State.Obj("tags")[ownershipTag+t.cluster.ID] == nil
	})
	t.warnIf(len(owned) != 1,
		"load balancer controllers need one security group with the ownership tag, and find %d", len(owned))
}

func (t *trial) judgeMachine() {
	image, ipv6 := t.group.Image, isIPv6(t.cluster.State)
	if image.assumed {
		image.Version = t.cluster.State.Str("version")
	}
	for _, name := range t.group.InstanceTypes {
		machine, err := describeInstanceType(name)
		t.problemIf(err != nil, "there is no instance type %s; correct its name", name)
		t.problemIf(err == nil && machine.arch != image.Arch, "%s cannot run an %s image; "+
			"use a type and an image of one architecture", name, image.Arch)
		t.problemIf(ipv6 && machine.hypervisor == "xen", "IPv6 needs Nitro instances, which %s is not; "+
			"use a newer type", name)
		t.problemIf(err == nil && !slices.ContainsFunc(t.group.Subnets, machine.offeredIn),
			"%s is not offered in the group's zones; use another type, or other subnets", name)
	}
	version := t.cluster.State.Str("version")
	lag := minor(version) - minor(image.Version)
	t.problemIf(lag < 0 || lag > maxSkew, "kubelet %s does not suit a %s control plane; "+
		"use an image for the cluster's version", image.Version, version)
	t.problemIf(ipv6 && image.OS == boot.Windows, "Windows does not support IPv6; use an IPv4 cluster")
	t.problemIf(t.group.Template.Str("metadataOptions.httpEndpoint") == "disabled",
		"nodes cannot start without the metadata service; enable httpEndpoint")
	for _, disk := range t.group.Template.Objs("blockDeviceMappings") {
		device := disk.Str("deviceName")
		t.warnIf(!slices.Contains(image.devices(), device),
			"%s is not a volume of the image, so it adds a disk", device)
	}
}
