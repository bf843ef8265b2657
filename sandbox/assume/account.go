// Package assume makes up what a rehearsed program takes from its real account, and what is not modelled.
package assume

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// This file makes what a rehearsed program takes from its real account, when it first names it.

var (
	ec2ID     = props.Matching(`(vpc|subnet|sg|ami|lt|rtb)-[0-9a-z]+`)
	iamARN    = props.Matching(`arn:[\w-]+:iam::(\d{12}):(role|policy|instance-profile)/[\w+=,.@/-]+`)
	anyVPC    = regexp.MustCompile(`\bvpc-[0-9a-f]{8,17}\b`)
	anySubnet = regexp.MustCompile(`\bsubnet-[0-9a-f]{8,17}\b`)
	// idField matches the inputs and filters that may hold such an id. A name may look like one.
	idField = regexp.MustCompile(`^(id|values|securityGroups|vpcZoneIdentifiers)$|Ids?$`)
)

var kindsInIAM = map[string]kinds.Kind{
	"role": kinds.Role, "policy": kinds.Policy, "instance-profile": kinds.InstanceProfile,
}

// namedKinds says, by the end of its path, which input holds a name.
var namedKinds = map[string]kinds.Kind{
	"role": kinds.Role, "roles": kinds.Role, "roleName": kinds.Role,
	"iamInstanceProfile.name": kinds.InstanceProfile, "launchTemplate.name": kinds.LaunchTemplate,
	"placement.groupName": kinds.PlacementGroup,
}

// Named goes through some inputs. It takes the VPC first, since the others are put in it.
func Named(s *store.Store, inputs props.Object) {
	for _, id := range append(inputs.All("inputs.vpcId"), inputs.All("vpcId")...) {
		assumeID(s, fmt.Sprint(id))
	}
	assumeBelow(s, "", "", map[string]any(inputs))
}

func assumeBelow(s *store.Store, block, field string, value any) {
	fields := props.AsObject(value)
	for _, key := range props.SortedKeys(fields) {
		if key != "tags" && key != "tagsAll" {
			assumeBelow(s, field, key, fields[key])
		}
	}
	items, _ := value.([]any)
	for _, item := range items {
		assumeBelow(s, block, field, item)
	}
	text, _ := value.(string)
	named := cmp.Or(namedKinds[field], namedKinds[block+"."+field])
	switch parts := iamARN.FindStringSubmatch(text); {
	case text == "" || text == props.Unknown:
	case block == "rbacRoleMappings": // Its roles are Argo CD's, and not IAM's.
	case parts != nil && parts[1] == s.Account:
		assumeInIAM(s, kindsInIAM[parts[2]], text)
	case named != "" && parts == nil:
		assumeByName(s, named, text)
	case idField.MatchString(field):
		assumeID(s, text)
	}
}

// lacks reports whether something is to be assumed.
func lacks(s *store.Store, kind kinds.Kind, id string) bool {
	return s.Get(kind, id) == nil && !s.Rehearsal.Made[store.Identity{Kind: kind, ID: id}]
}

func putAssumed(s *store.Store, kind kinds.Kind, id, that string, state props.Object) *store.Record {
	s.Rehearsal.Assume(kind, id, that)
	return s.PutForCluster("", kind, id, state)
}

func assumeID(s *store.Store, id string) {
	match := ec2ID.FindStringSubmatch(id)
	if match == nil {
		return
	}
	_, hasVPC := network.VPC(s, id)
	_, noSubnet := network.Subnet(s, id)
	switch prefix := match[1]; {
	case prefix == "vpc" && !hasVPC && lacks(s, kinds.VPC, id):
		s.VPCs = append(s.VPCs, store.VPC{
			ID: id, CIDR: "10.0.0.0/16", IPv6CIDR: "2001:db8::/56", MainRoutes: network.PrivateRoutes,
		})
		s.Rehearsal.Assume(kinds.VPC, id, "is a VPC with DNS, and a NAT gateway on its main route table")
	case prefix == "subnet" && noSubnet != nil && lacks(s, kinds.VPCSubnet, id):
		assumeSubnet(s, id, HomeVPC(s))
	case prefix == "sg" && lacks(s, kinds.SecurityGroup, id):
		open := []props.Object{{
			"protocol": "-1", "cidrBlocks": []string{"0.0.0.0/0"}, "ipv6CidrBlocks": []string{"::/0"},
		}}
		putAssumed(s, kinds.SecurityGroup, id, "lets in and out all that nodes need",
			props.Object{"name": id, "vpcId": HomeVPC(s), "ingress": open, "egress": open})
	case prefix == "rtb" && network.VPCOfTable(s, id) == "" && !isDescribedTable(s, id) &&
		lacks(s, kinds.RouteTable, id):
		putAssumed(s, kinds.RouteTable, id, "routes to a NAT gateway", props.Object{
			"vpcId": HomeVPC(s), "routes": network.PrivateRoutes,
		})
	case prefix == "lt" && lacks(s, kinds.LaunchTemplate, id):
		assumeTemplate(s, id, id)
	case prefix == "ami" && s.Images[id].ID == "":
		assumeImage(s, id, s.Rehearsal.Images[id])
	}
}

func isDescribedTable(s *store.Store, id string) bool {
	return slices.ContainsFunc(ec2.DescribeRouteTables(s), func(table props.Object) bool { return table["id"] == id })
}

// HomeVPC is where things are whose VPC nobody has said: the one that the program makes, or else names.
func HomeVPC(s *store.Store) string {
	if made := s.All(kinds.VPC); len(made) > 0 {
		return made[0].ID
	}
	id := guessedVPC(s)
	if id == "" {
		id = cmp.Or(commonest(mentions(s.Rehearsal, anyVPC)), "vpc-"+props.Digest(17, "assumed"))
	}
	assumeID(s, id)
	return id
}

// assumeSubnet gives zones in turn, in the order of the program's text, so that the subnets of a list differ.
func assumeSubnet(s *store.Store, id, vpcID string) {
	turn := len(s.Subnets)
	var listed []string
	for _, other := range mentions(s.Rehearsal, anySubnet) {
		if !slices.Contains(listed, other) {
			listed = append(listed, other)
		}
	}
	if at := slices.Index(listed, id); at >= 0 {
		turn = at
	}
	s.Subnets = append(s.Subnets, store.Subnet{
		ID: id, VPC: vpcID, Zone: s.Region + network.ZoneLetters[turn%3:][:1], ZoneID: network.ZoneID(s, turn%3),
		CIDR:     fmt.Sprintf("10.0.%d.0/24", len(s.Subnets)%256),
		IPv6CIDR: fmt.Sprintf("2001:db8:0:%x::/64", len(s.Subnets)),
		Routes:   network.PrivateRoutes,
	})
	s.Rehearsal.Assume(kinds.VPCSubnet, id, "is a private subnet with a NAT gateway")
}

// Subnets gives a VPC one in each zone, which stand for those that a search would find.
func Subnets(s *store.Store, vpcID, search string) (ids []string) {
	for i := range 3 {
		id := "subnet-" + props.Digest(17, vpcID, search, i)
		if _, missing := network.Subnet(s, id); missing != nil {
			assumeSubnet(s, id, vpcID)
			delete(s.Rehearsal.Assumed, store.Identity{Kind: kinds.VPCSubnet, ID: id})
		}
		ids = append(ids, id)
	}
	s.Rehearsal.Assume(kinds.VPCSubnet, vpcID, "has a private subnet with a NAT gateway in each of three zones")
	return ids
}

// assumeTemplate gives a template as many versions as the program states just after naming it.
func assumeTemplate(s *store.Store, id, name string) {
	latest, stated := 1, regexp.MustCompile(regexp.QuoteMeta(name)+`\W+(?i:version)\W+(\d{1,4})[^\d.]`)
	for _, match := range stated.FindAllStringSubmatch(s.Rehearsal.Text, -1) {
		number, _ := strconv.Atoi(match[1]) // It has only digits.
		latest = max(latest, number)
	}
	template := putAssumed(s, kinds.LaunchTemplate, id, "is a launch template that sets nothing",
		props.Object{"name": name, "latestVersion": latest, "defaultVersion": 1})
	template.Versions = slices.Repeat([]props.Object{template.State}, latest)
}

func assumeByName(s *store.Store, kind kinds.Kind, name string) {
	switch {
	case kind == kinds.LaunchTemplate && s.First(kind, "name", name) == nil:
		assumeTemplate(s, "lt-"+props.Digest(17, name), name)
	case kind == kinds.PlacementGroup && lacks(s, kind, name):
		putAssumed(s, kind, name, "is a placement group", props.Object{"name": name})
	case (kind == kinds.Role || kind == kinds.InstanceProfile) && lacks(s, kind, name):
		// An ARN in the program's text shows its path.
		resourceType := map[kinds.Kind]string{kinds.Role: "role", kinds.InstanceProfile: "instance-profile"}[kind]
		written := regexp.MustCompile(`:(` + resourceType + `/(?:[\w+=,.@-]+/)*` + regexp.QuoteMeta(name) + `)\b`)
		assumeInIAM(s, kind, s.IAMARN(cmp.Or(commonest(mentions(s.Rehearsal, written)), resourceType+"/"+name)))
	}
}

var assumedPolicies = strings.Fields(`AdministratorAccess AmazonEKSClusterPolicy AmazonEKS_CNI_Policy
	AmazonEKSWorkerNodePolicy AmazonEC2ContainerRegistryReadOnly`)

func assumeInIAM(s *store.Store, kind kinds.Kind, arn string) {
	name := path.Base(arn)
	_, resource, _ := strings.Cut(arn, "/")
	state := props.Object{
		"name": name, "arn": arn, "path": "/" + strings.TrimSuffix(resource, name),
		"uniqueId": "AROA" + strings.ToUpper(props.Digest(17, arn)), "createDate": "2020-01-01T00:00:00Z",
	}
	switch {
	case kind == kinds.Policy && lacks(s, kind, arn):
		state["policy"] = policies.AllowAll
		putAssumed(s, kind, arn, "allows what is needed", state)
	case kind == kinds.InstanceProfile && lacks(s, kind, name):
		state["role"] = name
		assumeByName(s, kinds.Role, name)
		putAssumed(s, kind, name, "is an instance profile, with a role of the same name", state)
	case kind == kinds.Role && lacks(s, kind, name):
		var policies []string
		for _, policy := range assumedPolicies {
			policies = append(policies, s.ManagedPolicyARN(policy))
		}
		services := []string{
			s.EC2Principal, "eks.amazonaws.com", "eks-fargate-pods.amazonaws.com", "pods.eks.amazonaws.com",
		}
		trust := props.Object{
			"Effect": "Allow", "Action": []string{"sts:AssumeRole", "sts:TagSession"},
			"Principal": props.Object{"Service": services},
		}
		state["managedPolicyArns"], state["assumeRolePolicy"] = policies, props.Encode(props.Object{
			"Statement": []props.Object{trust},
		})
		putAssumed(s, kind, name, "is a role with the trust and the policies that its use needs", state)
	}
}

// Read serves a program that gets or imports something. It takes the lock itself.
// It describes a VPC or a subnet that no resource stands for, and is nil for the rest.
func Read(s *store.Store, kind kinds.Kind, id string) props.Object {
	defer s.Lock()()
	assumeID(s, id)
	if kind == kinds.Policy {
		assumeInIAM(s, kind, id)
	} else if kind != kinds.LaunchTemplate {
		assumeByName(s, kind, id)
	}
	describe := map[kinds.Kind]func(store.Query) (props.Object, error){
		kinds.VPC: ec2.GetVpc, kinds.VPCSubnet: ec2.GetSubnet,
	}[kind]
	if describe == nil || s.Get(kind, id) != nil {
		return nil
	}
	// It is nil for what has been deleted.
	described, _ := describe(store.Query{Store: s, Args: props.Object{"id": id}})
	return described
}

// Clusters makes those that the rehearsal names, with an IAM OIDC provider each.
func Clusters(s *store.Store) (err error) {
	if s.Rehearsal == nil {
		return nil
	}
	for _, name := range s.Rehearsal.Clusters {
		roleARN := s.IAMARN("role/" + name + "-cluster")
		assumeInIAM(s, kinds.Role, roleARN)
		cluster, clusterErr := provider.Add(s, kinds.Cluster, props.Object{
			"name": name, "roleArn": roleARN, "version": KubernetesVersion(s.Rehearsal),
			"vpcConfig": props.Object{"subnetIds": Subnets(s, HomeVPC(s), name), "endpointPrivateAccess": true},
			"accessConfig": props.Object{
				"authenticationMode": "API_AND_CONFIG_MAP", "bootstrapClusterCreatorAdminPermissions": true,
			},
		})
		_, providerErr := provider.Add(s, kinds.OpenIDConnectProvider, props.Object{
			"url": cluster.State.Str("identities.0.oidcs.0.issuer"), "clientIdLists": []string{"sts.amazonaws.com"},
		})
		err = errors.Join(err, cmp.Or(clusterErr, providerErr))
		s.Rehearsal.Assume(kinds.Cluster, name,
			"is a cluster of Kubernetes "+KubernetesVersion(s.Rehearsal)+", with access entries")
	}
	return err
}

var versionInput = regexp.MustCompile(`(?i)version["']?\s*[:=(]\s*(?:pulumi\.String\()?["']?(1\.\d\d)(?:[^.\d]|$)`)

// KubernetesVersion is the one of Kubernetes that the program seems to want.
func KubernetesVersion(r *store.Rehearsing) string {
	return cmp.Or(commonest(mentions(r, versionInput)), clusters.DefaultVersion)
}
