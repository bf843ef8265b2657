package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// This file makes what a rehearsed program takes from its real account, when it first names it.

var (
	ec2ID     = matching(`(vpc|subnet|sg|ami|lt|rtb)-[0-9a-z]+`)
	iamARN    = matching(`arn:[\w-]+:iam::(\d{12}):(role|policy|instance-profile)/[\w+=,.@/-]+`)
	anyVPC    = regexp.MustCompile(`\bvpc-[0-9a-f]{8,17}\b`)
	anySubnet = regexp.MustCompile(`\bsubnet-[0-9a-f]{8,17}\b`)
	// idField matches the inputs and filters that may hold such an id. A name may look like one.
	idField = regexp.MustCompile(`^(id|values|securityGroups|vpcZoneIdentifiers)$|Ids?$`)
)

var kindsInIAM = map[string]Kind{"role": Role, "policy": Policy, "instance-profile": InstanceProfile}

// namedKinds says, by the end of its path, which input holds a name.
var namedKinds = map[string]Kind{
	"role": Role, "roles": Role, "roleName": Role,
	"iamInstanceProfile.name": InstanceProfile, "launchTemplate.name": LaunchTemplate,
	"placement.groupName": PlacementGroup,
}

// assumeNamed goes through some inputs. It takes the VPC first, since the others are put in it.
func (s *Sandbox) assumeNamed(inputs Object) {
	for _, id := range append(inputs.All("inputs.vpcId"), inputs.All("vpcId")...) {
		s.assumeID(fmt.Sprint(id))
	}
	s.assumeBelow("", "", map[string]any(inputs))
}

func (s *Sandbox) assumeBelow(block, field string, value any) {
	fields := asObject(value)
	for _, key := range sortedKeys(fields) {
		if key != "tags" && key != "tagsAll" {
			s.assumeBelow(field, key, fields[key])
		}
	}
	items, _ := value.([]any)
	for _, item := range items {
		s.assumeBelow(block, field, item)
	}
	text, _ := value.(string)
	named := cmp.Or(namedKinds[field], namedKinds[block+"."+field])
	switch parts := iamARN.FindStringSubmatch(text); {
	case text == "" || text == unknown:
	case parts != nil && parts[1] == s.account:
		s.assumeInIAM(kindsInIAM[parts[2]], text)
	case named != "" && parts == nil:
		s.assumeByName(named, text)
	case idField.MatchString(field):
		s.assumeID(text)
	}
}

// lacks reports whether something is to be assumed.
func (s *Sandbox) lacks(kind Kind, id string) bool {
	return s.get(kind, id) == nil && !s.rehearsal.made[identity{kind, id}]
}

func (s *Sandbox) putAssumed(kind Kind, id, that string, state Object) *record {
	s.rehearsal.assume(kind, id, that)
	return s.putForCluster("", kind, id, state)
}

func (s *Sandbox) assumeID(id string) {
	match := ec2ID.FindStringSubmatch(id)
	if match == nil {
		return
	}
	_, hasVPC := s.vpc(id)
	_, noSubnet := s.subnet(id)
	switch prefix := match[1]; {
	case prefix == "vpc" && !hasVPC && s.lacks(VPC, id):
		s.vpcs = append(s.vpcs, vpc{id: id, cidr: "10.0.0.0/16", ipv6CIDR: "2001:db8::/56", mainRoutes: PrivateRoutes})
		s.rehearsal.assume(VPC, id, "is a VPC with DNS, and a NAT gateway on its main route table")
	case prefix == "subnet" && noSubnet != nil && s.lacks(VPCSubnet, id):
		s.assumeSubnet(id, s.homeVPC())
	case prefix == "sg" && s.lacks(SecurityGroup, id):
		open := []Object{{"protocol": "-1", "cidrBlocks": []string{"0.0.0.0/0"}, "ipv6CidrBlocks": []string{"::/0"}}}
		s.putAssumed(SecurityGroup, id, "lets in and out all that nodes need",
			Object{"name": id, "vpcId": s.homeVPC(), "ingress": open, "egress": open})
	case prefix == "rtb" && s.vpcOfTable(id) == "" && !s.isDescribedTable(id) && s.lacks(RouteTable, id):
		s.putAssumed(RouteTable, id, "routes to a NAT gateway", Object{"vpcId": s.homeVPC(), "routes": PrivateRoutes})
	case prefix == "lt" && s.lacks(LaunchTemplate, id):
		s.assumeTemplate(id, id)
	case prefix == "ami" && s.images[id].ID == "":
		s.assumeImage(id, s.rehearsal.Images[id])
	}
}

func (s *Sandbox) isDescribedTable(id string) bool {
	return slices.ContainsFunc(s.describeRouteTables(), func(table Object) bool { return table["id"] == id })
}

// homeVPC is where things are whose VPC nobody has said: the one that the program makes, or else names.
func (s *Sandbox) homeVPC() string {
	if made := s.all(VPC); len(made) > 0 {
		return made[0].ID
	}
	for _, network := range s.vpcs {
		if s.rehearsal.assumed[identity{VPC, network.id}] != "" {
			return network.id
		}
	}
	id := cmp.Or(commonest(s.rehearsal.mentions(anyVPC)), "vpc-"+digest(17, "assumed"))
	s.assumeID(id)
	return id
}

// assumeSubnet gives zones in turn, in the order of the program's text, so that the subnets of a list differ.
func (s *Sandbox) assumeSubnet(id, vpcID string) {
	turn := len(s.subnets)
	var listed []string
	for _, other := range s.rehearsal.mentions(anySubnet) {
		if !slices.Contains(listed, other) {
			listed = append(listed, other)
		}
	}
	if at := slices.Index(listed, id); at >= 0 {
		turn = at
	}
	s.subnets = append(s.subnets, Subnet{
		ID: id, VPC: vpcID, Zone: s.Region + zoneLetters[turn%3:][:1], ZoneID: s.zoneID(turn % 3),
		CIDR:     fmt.Sprintf("10.0.%d.0/24", len(s.subnets)%256),
		IPv6CIDR: fmt.Sprintf("2001:db8:0:%x::/64", len(s.subnets)),
		Routes:   PrivateRoutes,
	})
	s.rehearsal.assume(VPCSubnet, id, "is a private subnet with a NAT gateway")
}

// assumeSubnets gives a VPC one in each zone, which stand for those that a search would find.
func (s *Sandbox) assumeSubnets(vpcID, search string) (ids []string) {
	for i := range 3 {
		id := "subnet-" + digest(17, vpcID, search, i)
		if _, missing := s.subnet(id); missing != nil {
			s.assumeSubnet(id, vpcID)
			delete(s.rehearsal.assumed, identity{VPCSubnet, id})
		}
		ids = append(ids, id)
	}
	s.rehearsal.assume(VPCSubnet, vpcID, "has a private subnet with a NAT gateway in each of three zones")
	return ids
}

func (s *Sandbox) assumeTemplate(id, name string) {
	template := s.putAssumed(LaunchTemplate, id, "is a launch template that sets nothing",
		Object{"name": name, "latestVersion": 1, "defaultVersion": 1})
	template.Versions = []Object{template.State}
}

func (s *Sandbox) assumeByName(kind Kind, name string) {
	switch {
	case kind == LaunchTemplate && s.first(kind, "name", name) == nil:
		s.assumeTemplate("lt-"+digest(17, name), name)
	case kind == PlacementGroup && s.lacks(kind, name):
		s.putAssumed(kind, name, "is a placement group", Object{"name": name})
	case kind == Role || kind == InstanceProfile:
		// An ARN in the program's text shows its path.
		resourceType := map[Kind]string{Role: "role", InstanceProfile: "instance-profile"}[kind]
		written := regexp.MustCompile(`:(` + resourceType + `/(?:[\w+=,.@-]+/)*` + regexp.QuoteMeta(name) + `)\b`)
		s.assumeInIAM(kind, s.IAMARN(cmp.Or(commonest(s.rehearsal.mentions(written)), resourceType+"/"+name)))
	}
}

var assumedPolicies = strings.Fields(`AdministratorAccess AmazonEKSClusterPolicy AmazonEKS_CNI_Policy
	AmazonEKSWorkerNodePolicy AmazonEC2ContainerRegistryReadOnly`)

const allowAll = `{"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}`

func (s *Sandbox) assumeInIAM(kind Kind, arn string) {
	name := path.Base(arn)
	_, resource, _ := strings.Cut(arn, "/")
	state := Object{
		"name": name, "arn": arn, "path": "/" + strings.TrimSuffix(resource, name),
		"uniqueId": "AROA" + strings.ToUpper(digest(17, arn)), "createDate": "2020-01-01T00:00:00Z",
	}
	switch {
	case kind == Policy && s.lacks(kind, arn):
		state["policy"] = allowAll
		s.putAssumed(kind, arn, "allows what is needed", state)
	case kind == InstanceProfile && s.lacks(kind, name):
		state["role"] = name
		s.assumeByName(Role, name)
		s.putAssumed(kind, name, "is an instance profile, with a role of the same name", state)
	case kind == Role && s.lacks(kind, name):
		var policies []string
		for _, policy := range assumedPolicies {
			policies = append(policies, s.ManagedPolicyARN(policy))
		}
		services := []string{
			s.ec2Principal, "eks.amazonaws.com", "eks-fargate-pods.amazonaws.com", "pods.eks.amazonaws.com",
		}
		trust := Object{
			"Effect": "Allow", "Action": []string{"sts:AssumeRole", "sts:TagSession"},
			"Principal": Object{"Service": services},
		}
		state["managedPolicyArns"], state["assumeRolePolicy"] = policies, encode(Object{"Statement": []Object{trust}})
		s.putAssumed(kind, name, "is a role with the trust and the policies that its use needs", state)
	}
}

// assumeRead serves a program that gets or imports something. It takes the lock itself.
// It describes a VPC or a subnet that no resource stands for, and is nil for the rest.
func (s *Sandbox) assumeRead(kind Kind, id string) Object {
	defer s.lock()()
	s.assumeID(id)
	if kind == Policy {
		s.assumeInIAM(kind, id)
	} else if kind != LaunchTemplate {
		s.assumeByName(kind, id)
	}
	describe := map[Kind]func(query) (Object, error){VPC: getVpc, VPCSubnet: getSubnet}[kind]
	if describe == nil || s.get(kind, id) != nil {
		return nil
	}
	described, _ := describe(query{Sandbox: s, args: Object{"id": id}}) // It is nil for what has been deleted.
	return described
}

// assumeClusters makes those that the rehearsal names, with an IAM OIDC provider each.
func (s *Sandbox) assumeClusters() (err error) {
	if s.rehearsal == nil {
		return nil
	}
	for _, name := range s.rehearsal.Clusters {
		roleARN := s.IAMARN("role/" + name + "-cluster")
		s.assumeInIAM(Role, roleARN)
		cluster, clusterErr := s.Add(Cluster, Object{
			"name": name, "roleArn": roleARN, "version": s.rehearsal.version(),
			"vpcConfig": Object{"subnetIds": s.assumeSubnets(s.homeVPC(), name), "endpointPrivateAccess": true},
			"accessConfig": Object{
				"authenticationMode": "API_AND_CONFIG_MAP", "bootstrapClusterCreatorAdminPermissions": true,
			},
		})
		_, providerErr := s.Add(OpenIDConnectProvider, Object{
			"url": cluster.State.Str("identities.0.oidcs.0.issuer"), "clientIdLists": []string{"sts.amazonaws.com"},
		})
		err = errors.Join(err, cmp.Or(clusterErr, providerErr))
		s.rehearsal.assume(Cluster, name, "is a cluster of Kubernetes "+s.rehearsal.version()+", with access entries")
	}
	return err
}

var versionInput = regexp.MustCompile(`(?i)version["']?\s*[:=(]\s*(?:pulumi\.String\()?["']?(1\.\d\d)(?:[^.\d]|$)`)

// version is the one of Kubernetes that the program seems to want.
func (r *rehearsal) version() string {
	return cmp.Or(commonest(r.mentions(versionInput)), DefaultVersion)
}
