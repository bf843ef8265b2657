package switching

import (
	"encoding/base64"
	"fmt"
	"maps"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

var allEgress = object{"type": "egress", "protocol": "-1", "fromPort": 0, "toPort": 0, "cidrBlocks": list{"0.0.0.0/0"}}

func tcpIngress(source *record, from, to int) object {
	return object{
		"type": "ingress", "protocol": "tcp", "fromPort": from, "toPort": to,
		"sourceSecurityGroupId": source.output("id"),
	}
}

func (s *oldStack) securityGroup(parent *record, name string, moreTags object) *record {
	tags := tagged(name)
	maps.Copy(tags, moreTags)
	return s.create(parent, sandbox.SecurityGroup, name, object{
		"vpcId": sandbox.CustomVPC, "description": "Managed by Pulumi", "revokeRulesOnDelete": true, "tags": tags,
	})
}

func (s *oldStack) rule(parent *record, name string, group *record, traffic object) *record {
	inputs := object{"securityGroupId": group.output("id"), "description": otherWords}
	maps.Copy(inputs, traffic)
	return s.create(parent, sandbox.SecurityGroupRule, name, inputs, group)
}

// nodeSecurityGroup returns a group for the nodes of a component, and the rule that lets them reach the API.
func (s *oldStack) nodeSecurityGroup(parent *record) (group, toAPI *record) {
	name, controlPlane := parent.URN.Name(), s.controlPlaneGroup
	group = s.securityGroup(parent, name+"-nodeSecurityGroup", object{"kubernetes.io/cluster/" + s.cluster: "owned"})
	eachOther := object{"type": "ingress", "protocol": "-1", "fromPort": 0, "toPort": 0, "self": true}
	s.rule(parent, name+"-eksNodeIngressRule", group, eachOther)
	s.rule(parent, name+"-eksNodeClusterIngressRule", group, tcpIngress(controlPlane, 1025, 65535))
	s.rule(parent, name+"-eksExtApiServerClusterIngressRule", group, tcpIngress(controlPlane, 443, 443))
	s.rule(parent, name+"-eksNodeInternetEgressRule", group, allEgress)
	return group, s.rule(parent, name+"-eksClusterIngressRule", controlPlane, tcpIngress(group, 443, 443))
}

// selfManagedNodes builds the children of a NodeGroupV2, which the Cluster's default group has too.
func (s *oldStack) selfManagedNodes(parent *record, kubeletFlags ...string) {
	name := parent.URN.Name()
	group, toAPI := s.nodeSecurityGroup(parent)
	inputs := s.bootInputs(kubeletFlags...)
	maps.Copy(inputs, object{
		"instanceType": "t3.medium", "blockDeviceMappings": list{},
		"iamInstanceProfile": object{"name": s.profile.output("name")},
		"networkInterfaces": list{
			object{"associatePublicIpAddress": "true", "securityGroups": list{group.output("id")}},
		},
	})
	template := s.create(parent, sandbox.LaunchTemplate, name+"-launchTemplate", inputs, s.profile, group, toAPI)
	s.create(parent, sandbox.AutoScalingGroup, name, object{
		"minSize": 1, "desiredCapacity": 2, "maxSize": 2, "vpcZoneIdentifiers": privateSubnets,
		"launchTemplate":  object{"name": template.output("name"), "version": "1"},
		"instanceRefresh": object{"strategy": "Rolling", "preferences": object{"minHealthyPercentage": 50}},
		"tags": list{
			object{"key": "kubernetes.io/cluster/" + s.cluster, "value": "owned", "propagateAtLaunch": true},
			object{"key": "Name", "value": s.cluster + "-worker", "propagateAtLaunch": true},
		},
	}, template, s.nodeAccess)
}

// addSelfManaged builds the NodeGroupV2 of the program called common.
func (s *oldStack) addSelfManaged() {
	s.selfManagedNodes(s.component(s.root, "eks:index:NodeGroupV2", "selfManaged"), "--node-labels=role=batch")
}

// managed builds a ManagedNodeGroup. It has a launch template if there are inputs for one.
func (s *oldStack) managed(name string, role *record, subnets []string, templateInputs object) {
	component := s.component(s.root, "eks:index:ManagedNodeGroup", name)
	inputs := object{
		"clusterName": s.cluster, "nodeRoleArn": role.output("arn"), "subnetIds": subnets,
		"scalingConfig": object{"minSize": 1, "desiredSize": 2, "maxSize": 2},
	}
	if !templateInputs.Has("imageId") {
		inputs["version"] = s.eksCluster.output("version")
	}
	dependencies := []*record{s.eksCluster, s.nodeAccess, role}
	if templateInputs != nil {
		template := s.create(component, sandbox.LaunchTemplate, name+"-launchTemplate", templateInputs)
		inputs["launchTemplate"] = object{"id": template.output("id"), "version": "1"}
		dependencies = append(dependencies, template)
	}
	group := s.create(component, sandbox.NodeGroup, name, inputs, dependencies...)
	component.Outputs = object{"nodeGroup": group.reference(), "placementGroupName": ""}
}

const nodeConfigPart = `--BOUNDARY
Content-Type: application/node.eks.aws

---
apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
`

// bootInputs returns a launch template's image and user data, for Amazon Linux 2023.
func (s *oldStack) bootInputs(kubeletFlags ...string) object {
	cluster := s.eksCluster
	text := "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"BOUNDARY\"\n\n" + nodeConfigPart +
		fmt.Sprintf("  cluster:\n    name: %s\n    apiServerEndpoint: %s\n    certificateAuthority: %s\n    cidr: %s\n",
			s.cluster, folded(cluster.output("endpoint"), 6), folded(cluster.output("certificateAuthority.data"), 6),
			cluster.output("kubernetesNetworkConfig.serviceIpv4Cidr"))
	if len(kubeletFlags) > 0 {
		text += "\n" + nodeConfigPart + "  kubelet:\n    flags:\n"
	}
	for _, flag := range kubeletFlags {
		text += "      - '" + flag + "'\n"
	}
	text += "\n--BOUNDARY--\n"

	const parameter = "/aws/service/eks/optimized-ami/%s/amazon-linux-2023/x86_64/standard/recommended/image_id"
	image := s.lookUp("aws:ssm/getParameter:getParameter",
		object{"name": fmt.Sprintf(parameter, cluster.output("version"))})
	return object{"imageId": image.Str("insecureValue"), "userData": base64.StdEncoding.EncodeToString([]byte(text))}
}
