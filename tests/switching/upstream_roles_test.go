package switching

import (
	"crypto/sha1"
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

var (
	nodePolicies = []string{"AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryReadOnly"}

	autoModeNodePolicies = []string{"AmazonEKSWorkerNodeMinimalPolicy", "AmazonEC2ContainerRegistryPullOnly"}
	autoModePolicies     = []string{
		"AmazonEKSComputePolicy", "AmazonEKSBlockStoragePolicy", "AmazonEKSLoadBalancingPolicy",
		"AmazonEKSNetworkingPolicy",
	}
)

// ownRole builds a role that the program declares itself.
func (s *oldStack) ownRole(name string, policies ...string) *record {
	inputs := object{"assumeRolePolicy": trustEC2}
	for _, policy := range policies {
		inputs.Set("managedPolicyArns", append(inputs.Strs("managedPolicyArns"), s.Cloud.ManagedPolicyARN(policy)))
	}
	return s.create(s.root, sandbox.Role, name, inputs)
}

// serviceRole builds one of the Cluster's roles, each of which has a component around it.
func (s *oldStack) serviceRole(name, service string, policies ...string) *record {
	component := s.component(s.prod, "eks:index:ServiceRole", name)
	inputs, actions := object{"tags": clusterTags}, `"sts:AssumeRole"`
	if service == "eks" {
		inputs["description"], actions = otherWords, actions+`,"sts:TagSession"`
	}
	inputs["assumeRolePolicy"] = fmt.Sprintf(`{"Version":"2012-10-17","Statement":[`+
		`{"Action":[%s],"Effect":"Allow","Principal":{"Service":["%s"]}}]}`, actions, s.principal(service))
	role := s.create(component, sandbox.Role, name+"-role", s.withPath(inputs))
	for _, policy := range policies {
		arn := s.Cloud.ManagedPolicyARN(policy)
		digest := sha1.Sum([]byte(arn))
		s.create(component, sandbox.RolePolicyAttachment, fmt.Sprintf("%s-%x", name, digest[:4]),
			object{"role": role.output("name"), "policyArn": arn}, role)
	}
	return role
}

// principal follows the partition for EC2, until 4.3.
func (s *oldStack) principal(service string) string {
	if service == "ec2" && s.Cloud.Partition == "aws-cn" && s.by != upstream430 {
		return "ec2.amazonaws.com.cn"
	}
	return service + ".amazonaws.com"
}

func (s *oldStack) withPath(inputs object) object {
	if s.rolePath != "" {
		inputs["path"] = s.rolePath
	}
	return inputs
}
