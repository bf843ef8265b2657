// Package faults plants each cause that an account can have in the sandbox. The judge must find it twice: in the
// sandbox's own facts, and in those that doctor reads through AWS's SDK.
package faults

import (
	"encoding/base64"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/doctor"
	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

type object = sandbox.Object

// world has the cluster "prod", with a managed and a self-managed group that share a subnet, a role and a disks' key.
type world struct {
	*sandbox.Sandbox
	t                  *testing.T
	subnet, image, key string
}

const allowAll = `{"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}`

func (w world) add(kind sandbox.Kind, inputs object) sandbox.Resource {
	w.t.Helper()
	made, err := w.Add(kind, inputs)
	require.NoError(w.t, err)
	return made
}

func (w world) set(kind sandbox.Kind, id string, values object) {
	w.t.Helper()
	require.NoError(w.t, w.Edit(kind, id, func(state object) { state.Assign(values) }))
}

func (w world) addRole(name, service string, policies ...string) string {
	role := w.add(sandbox.Role, object{"name": name, "path": "/team/", "assumeRolePolicy": object{
		"Statement": object{"Effect": "Allow", "Action": "sts:*", "Principal": object{"Service": service}},
	}})
	for _, policy := range policies {
		w.add(sandbox.RolePolicyAttachment, object{"role": name, "policyArn": w.ManagedPolicyARN(policy)})
	}
	return role.State.Str("arn")
}

func newWorld(t *testing.T) world {
	cloud, err := sandbox.Start(sandbox.Options{})
	require.NoError(t, err)
	t.Cleanup(cloud.Close)
	w := world{Sandbox: cloud, t: t, subnet: sandbox.PrivateSubnets[0]}
	w.image = w.AddImage(sandbox.Image{OS: boot.AL2023})
	w.key = w.add(sandbox.KMSKey, object{"policy": allowAll}).State.Str("arn")
	cluster := w.add(sandbox.Cluster, object{
		"name": "prod", "roleArn": w.addRole("control", "eks.amazonaws.com", "AmazonEKSClusterPolicy"),
		"vpcConfig":    object{"subnetIds": sandbox.PrivateSubnets, "endpointPrivateAccess": true},
		"accessConfig": object{"authenticationMode": "API", "bootstrapClusterCreatorAdminPermissions": true},
	}).State
	role := w.addRole("node", "ec2.amazonaws.com",
		"AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly")
	config := fmt.Appendf(nil, "Content-Type: multipart/mixed; boundary=B\n\n--B\n"+
		"Content-Type: application/node.eks.aws\n\n"+
		"apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: "+
		"{name: prod, apiServerEndpoint: %q, certificateAuthority: %q, cidr: %q}\n--B--\n", cluster["endpoint"],
		cluster.Get("certificateAuthority.data"), cluster.Get("kubernetesNetworkConfig.serviceIpv4Cidr"))
	template := object{
		"imageId": w.image, "instanceType": "m6i.large", "userData": base64.StdEncoding.EncodeToString(config),
		"networkInterfaces":   []object{{"securityGroups": []any{cluster.Get("vpcConfig.clusterSecurityGroupId")}}},
		"blockDeviceMappings": []object{{"deviceName": "/dev/xvda", "ebs": object{"encrypted": "true"}}},
	}
	w.add(sandbox.DefaultEBSKey, object{"keyArn": w.key})
	w.add(sandbox.NodeGroup, object{
		"clusterName": "prod", "nodeGroupName": "managed", "nodeRoleArn": role, "subnetIds": []string{w.subnet},
		"scalingConfig":  object{"minSize": 1, "desiredSize": 1, "maxSize": 1},
		"launchTemplate": object{"id": w.add(sandbox.LaunchTemplate, template).ID, "version": "1"},
	})
	template["iamInstanceProfile"] = object{"name": w.add(sandbox.InstanceProfile, object{"role": "node"}).ID}
	w.add(sandbox.AutoScalingGroup, object{
		"name": "own", "minSize": 1, "maxSize": 9, "vpcZoneIdentifiers": []string{w.subnet},
		"tags":           []object{{"key": account.OwnershipTag + "prod", "value": "owned", "propagateAtLaunch": true}},
		"launchTemplate": object{"id": w.add(sandbox.LaunchTemplate, template).ID, "version": "$Latest"},
	})
	return w
}

func (w world) client() *awsread.Client {
	w.t.Setenv("PULUMI_EKS_AWS_EMULATOR", w.Endpoint())
	w.t.Setenv("AWS_ACCESS_KEY_ID", sandbox.Key)
	w.t.Setenv("AWS_SECRET_ACCESS_KEY", sandbox.Key)
	client, err := awsread.New(w.t.Context(), awsread.Settings{Region: w.Region})
	require.NoError(w.t, err)
	return client
}

func (w world) examine() doctor.Report {
	report, err := doctor.Examine(w.t.Context(), w.client(), doctor.Options{Cluster: "prod", Progress: func(string) {}})
	require.NoError(w.t, err)
	assert.Empty(w.t, report.Unread)
	return report
}

// routeThroughNAT gives the nodes' subnet a gateway of the account's own.
func (w world) routeThroughNAT() (nat, address string) {
	eip := w.add(sandbox.ElasticIP, object{})
	nat = w.add(sandbox.NATGateway, object{"subnetId": sandbox.PublicSubnets[0], "allocationId": eip.ID}).ID
	require.NoError(w.t, w.SetRoutes(w.subnet, []object{{"cidrBlock": "0.0.0.0/0", "natGatewayId": nat}}))
	return nat, eip.State.Str("publicIp")
}

func (w world) admitOnly(address string) {
	w.set(sandbox.Cluster, "prod", object{
		"vpcConfig.endpointPrivateAccess": false, "vpcConfig.publicAccessCidrs": []string{address + "/32"},
	})
}

func aclEntry(number int, action, protocol string, from, to int) object {
	return object{
		"ruleNo": number, "action": action, "protocol": protocol, "cidrBlock": "0.0.0.0/0",
		"fromPort": from, "toPort": to,
	}
}

func (w world) addACL(ingress ...object) string {
	return w.add(sandbox.NetworkACL, object{
		"vpcId": sandbox.CustomVPC, "ingress": ingress, "egress": []object{aclEntry(100, "allow", "-1", 0, 0)},
	}).ID
}

func (w world) useACL(id string) {
	w.add(sandbox.NetworkACLAssociation, object{"networkAclId": id, "subnetId": w.subnet})
}

func (w world) leaveKeyToIAM() {
	w.set(sandbox.KMSKey, w.Resources(sandbox.KMSKey)[0].ID, object{"policy": nil})
}

func (w world) addCNI(inputs object) {
	inputs.Assign(object{"clusterName": "prod", "addonName": "vpc-cni", "resolveConflictsOnCreate": "OVERWRITE"})
	w.add(sandbox.Addon, inputs)
}

const customNetwork = `{"env": {"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": "true"}}`

// faults have the rule that must find them of both groups, or none if they are sound.
var faults = []struct {
	name, rule string
	plant      func(world)
}{
	{"nothing", "", func(world) {}},
	{"no host names", "vpc-dns", func(w world) { require.NoError(w.t, w.SetDNS(sandbox.CustomVPC, true, false)) }},
	{"no DNS server", "dhcp-options", func(w world) {
		options := w.add(sandbox.DHCPOptions, object{"domainName": "example.com"}).ID
		w.add(sandbox.DHCPAssociation, object{"vpcId": sandbox.CustomVPC, "dhcpOptionsId": options})
	}},
	{"the account's gateway is deleted", "default-route", func(w world) { w.DeleteGateway(sandbox.DefaultNAT) }},
	{"a program's gateway is deleted", "default-route", func(w world) {
		nat, _ := w.routeThroughNAT()
		require.NoError(w.t, w.Remove(sandbox.NATGateway, nat))
	}},
	{"the gateway's address is listed", "", func(w world) {
		_, address := w.routeThroughNAT()
		w.admitOnly(address)
	}},
	{"another address is listed", "cluster-endpoint", func(w world) {
		w.routeThroughNAT()
		w.admitOnly(sandbox.NATAddress)
	}},
	{"no route", "vpc-endpoints", func(w world) { require.NoError(w.t, w.SetRoutes(w.subnet, nil)) }},
	{"a closed endpoint", "endpoint-security-group", func(w world) {
		w.add(sandbox.VPCEndpoint, object{
			"vpcId": sandbox.CustomVPC, "serviceName": w.ServiceName("ec2"), "vpcEndpointType": "Interface",
			"privateDnsEnabled": true, "subnetIds": sandbox.PrivateSubnets,
			"securityGroupIds": []string{w.add(sandbox.SecurityGroup, object{"vpcId": sandbox.CustomVPC}).ID},
		})
	}},
	{"an ACL that admits answers", "", func(w world) {
		w.useACL(w.addACL(aclEntry(100, "allow", "tcp", 1024, 65535)))
	}},
	{"an ACL that admits none", "network-acl", func(w world) {
		w.useACL(w.addACL(aclEntry(100, "allow", "6", 443, 443)))
	}},
	{"an ACL's earlier rule", "network-acl", func(w world) {
		acl := w.addACL(aclEntry(100, "allow", "-1", 0, 0))
		w.useACL(acl)
		w.add(sandbox.NetworkACLRule, object{
			"networkAclId": acl, "ruleNumber": 50, "ruleAction": "deny", "protocol": "all", "cidrBlock": "0.0.0.0/0",
		})
	}},
	{"a full subnet", "free-addresses", func(w world) { w.SetFreeAddresses(w.subnet, 0) }},
	{"no quota", "vcpu-quota", func(w world) {
		w.SetQuota(account.QuotaCode("m6i.large", false), 2)
		w.set(sandbox.AutoScalingGroup, "own", object{"desiredCapacity": 3})
		w.set(sandbox.NodeGroup, "prod:managed", object{"scalingConfig.desiredSize": 3})
	}},

	{"a denial", "node-permissions", func(w world) {
		denial := `{"Statement": [{"Effect": "Deny", "Action": "ecr:*", "Resource": "*"}]}`
		w.add(sandbox.RolePolicy, object{"role": "node", "policy": denial})
	}},
	{"an open boundary", "", func(w world) {
		w.set(sandbox.Role, "node", object{"permissionsBoundary": w.BoundaryARN()})
	}},
	{"a narrow boundary", "node-permissions", func(w world) {
		narrow := `{"Statement": [{"Effect": "Allow", "Action": "ec2:*", "Resource": "*"}]}`
		w.set(sandbox.Role, "node", object{"permissionsBoundary": w.add(sandbox.Policy, object{"policy": narrow}).ID})
	}},
	{"no entry", "node-access", func(w world) {
		require.NoError(w.t, w.Remove(sandbox.AccessEntry, "prod:"+w.IAMARN("role/team/node")))
	}},
	{"a CNI with a bare role", "cni-permissions", func(w world) {
		w.add(sandbox.Addon, object{"clusterName": "prod", "addonName": "eks-pod-identity-agent"})
		role := w.addRole("cni", "pods.eks.amazonaws.com")
		w.addCNI(object{"podIdentityAssociations": []object{{"serviceAccount": "aws-node", "roleArn": role}}})
	}},
	{"no ENIConfig", "eni-config", func(w world) { w.addCNI(object{"configurationValues": customNetwork}) }},
	{"an ENIConfig", "", func(w world) {
		w.addCNI(object{"configurationValues": customNetwork})
		w.SetENIConfigs("prod", w.Region+"a")
	}},

	{"a withdrawn image", "image", func(w world) { w.WithdrawImage(w.image) }},
	{"a disabled key", "disk-key", func(w world) { w.SetKeyState(w.key, "Disabled") }},
	{"a deleted key", "disk-key", func(w world) {
		require.NoError(w.t, w.Remove(sandbox.KMSKey, w.Resources(sandbox.KMSKey)[0].ID))
	}},
	{"a key's default policy", "disk-key-policy", world.leaveKeyToIAM},
	{"a policy as a resource", "", func(w world) {
		w.leaveKeyToIAM()
		w.add(sandbox.KMSKeyPolicy, object{"keyId": w.key, "policy": allowAll})
	}},
	{"a grant", "", func(w world) {
		w.leaveKeyToIAM()
		w.add(sandbox.KMSGrant, object{
			"keyId": w.key, "operations": []string{"CreateGrant", "Decrypt"},
			"granteePrincipal": w.IAMARN(
				"role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"),
		})
	}},
	{"a failed bootstrap", "console", func(w world) {
		for _, id := range slices.Concat(w.Instances("own"), w.Instances("prod:managed")) {
			w.SetConsole(id, "[FAILED] Failed to start nodeadm-config.service - EKS Nodeadm Config.\n")
		}
	}},
	{"impaired instances", "instance-status", func(w world) {
		w.Impair("own")
		w.Impair(w.Instances("prod:managed")[0])
	}},
}

func TestBothWaysToTheJudgeFindEachFault(t *testing.T) {
	for _, fault := range faults {
		t.Run(fault.name, func(t *testing.T) {
			w := newWorld(t)
			fault.plant(w)
			all := map[string]judge.Findings{}
			for _, verdict := range w.Verdicts() {
				all["the sandbox, of "+verdict.Name] = verdict.Findings
			}
			for _, group := range w.examine().Groups {
				all["doctor, of "+group.Name] = group.Findings
			}
			require.Len(t, all, 4)
			for who, findings := range all {
				if fault.rule == "" {
					assert.Empty(t, findings, who)
					continue
				}
				isIt := func(found judge.Finding) bool { return found.Rule == fault.rule }
				assert.True(t, slices.ContainsFunc(findings.With(judge.DoesNotJoin), isIt), "%s: %v", who, findings)
				isBlind := func(found judge.Finding) bool { return found.Pending || found.Unread != "" }
				assert.False(t, slices.ContainsFunc(findings, isBlind), "%s: %v", who, findings)
			}
		})
	}
}

func TestEveryKindOfRemnantIsListed(t *testing.T) {
	w := newWorld(t)
	assert.Empty(t, w.examine().Leftovers)
	for i, kind := range []sandbox.RemnantKind{
		sandbox.ClassicBalancer, sandbox.LoadBalancer, sandbox.NetworkInterface, sandbox.Volume,
	} {
		id, err := w.Leave("prod", kind)
		require.NoError(t, err)
		left := w.examine().Leftovers
		assert.Len(t, left, i+1)
		assert.Contains(t, fmt.Sprint(left), id)
	}
}

func TestAManagedGroupHasEKSsOwnTemplateAndProfile(t *testing.T) {
	w := newWorld(t)
	client := w.client()
	groups, err := client.ScalingGroups(t.Context(), "eks:nodegroup-name")
	require.NoError(t, err)
	require.Len(t, groups, 1)
	template, err := client.Template(t.Context(), groups[0].Template)
	require.NoError(t, err)
	role, err := client.RoleOfProfile(t.Context(), template.Profile)
	require.NoError(t, err)
	assert.Equal(t, "node", role)

	instances, err := client.Instances(t.Context(), awsread.Filters{"tag:aws:autoscaling:groupName": {groups[0].Name}})
	require.NoError(t, err)
	require.Len(t, instances, 1)
	assert.Equal(t, w.IAMARN("instance-profile/"+template.Profile), instances[0].ProfileARN)
	assert.Subset(t, instances[0].Tags, groups[0].Propagated)
}

func TestASubnetHasTheAddressesThatItsSizeAndItsUseLeave(t *testing.T) {
	w := newWorld(t)
	small := w.AddSubnet(sandbox.Subnet{VPC: sandbox.CustomVPC, CIDR: "10.0.250.0/28", Routes: sandbox.PrivateRoutes})
	w.set(sandbox.AutoScalingGroup, "own", object{"vpcZoneIdentifiers": []string{small}, "desiredCapacity": 4})
	subnets := w.client().Network(t.Context(), sandbox.CustomVPC).Subnets.V
	require.NotEmpty(t, subnets)
	// AWS keeps five of the sixteen, and the group's first instance stays where it was.
	assert.Equal(t, 16-5-3, subnets[len(subnets)-1].Free)
}

// An update often makes a group just after it has listed those of the VPC.
func TestAGroupOfTheVPCItselfIsReadWithoutItsAssociations(t *testing.T) {
	w := newWorld(t)
	own := w.add(sandbox.SecurityGroup, object{"vpcId": sandbox.CustomVPC}).ID
	w.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeSecurityGroupVpcAssociations"}, sandbox.ErrDenied)
	found, err := w.client().AssociatedGroup(t.Context(), sandbox.CustomVPC, own)
	require.NoError(t, err)
	assert.Equal(t, own, found.ID)
	_, err = w.client().AssociatedGroup(t.Context(), sandbox.DefaultVPC, own)
	assert.ErrorContains(t, err, "DescribeSecurityGroupVpcAssociations")
}
