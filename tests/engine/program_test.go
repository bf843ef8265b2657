package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const (
	iamPrefix      = "arn:aws:iam::" + sandbox.Account + ":"
	policyPrefix   = "arn:aws:eks::aws:cluster-access-policy/"
	trustedByNodes = `{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", ` +
		`"Principal": {"Service": "ec2.amazonaws.com"}}]}`
)

// The authentication modes, in the order in which a cluster moves through them.
const (
	configMapMode = "CONFIG_MAP"
	mixedMode     = "API_AND_CONFIG_MAP"
	apiMode       = "API"
)

var nodePolicies = []string{
	"arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy",
	"arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy",
	"arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly",
}

// resources returns a program with these entries under `resources`, to which more can be appended. Its variables
// name what the sandbox's account already has.
func resources(format string, args ...any) string {
	variables := fmt.Sprintf(`variables:
  privateSubnets: %s
  publicSubnets: %s
  adminArn: %s
  boundaryArn: %s
`, list(sandbox.PrivateSubnets), list(sandbox.PublicSubnets), iamPrefix+"role/admin", iamPrefix+"policy/boundary")
	return variables + "resources:" + fmt.Sprintf(format, args...)
}

// clusterWith returns a program with the Cluster "prod". The properties are in YAML's flow style.
func clusterWith(format string, args ...any) string {
	return resources(`
  prod:
    type: eks:Cluster
    properties: {%s}`, fmt.Sprintf(format, args...))
}

// emptyClusterWith is clusterWith for a cluster that has no default node group.
func emptyClusterWith(format string, args ...any) string {
	return clusterWith("skipDefaultNodeGroup: true, "+format, args...)
}

// managed declares a ManagedNodeGroup of "prod".
func managed(name string, properties ...string) string {
	return member("ManagedNodeGroup", name, properties...)
}

// selfManaged declares a NodeGroupV2 of "prod".
func selfManaged(name string, properties ...string) string {
	return member("NodeGroupV2", name, properties...)
}

// member declares a component that belongs to "prod".
func member(component, name string, properties ...string) string {
	return fmt.Sprintf(`
  %s:
    type: eks:%s
    properties: {%s}`, name, component, strings.Join(slices.Concat([]string{`cluster: "${prod}"`}, properties), ", "))
}

// byName makes members refer to their cluster by its name alone.
func byName(members, clusterName string) string {
	return edit(members, `cluster: "${prod}"`, "clusterName: "+clusterName)
}

// options gives resource options to the declaration that it follows.
func options(text string) string { return "\n    options: {" + text + "}" }

// nodeRole declares a role with all that a node needs.
func nodeRole(name string, properties ...string) string {
	return fmt.Sprintf(`
  %s:
    type: aws:iam:Role
    properties: {assumeRolePolicy: '%s', managedPolicyArns: %s, %s}`,
		name, trustedByNodes, list(nodePolicies), strings.Join(properties, ", "))
}

// profileOf declares the instance profile of a role, named as the role with "Profile" appended.
func profileOf(role string) string {
	return fmt.Sprintf(`
  %sProfile:
    type: aws:iam:InstanceProfile
    properties: {role: "${%[1]s.name}"}`, role)
}

// podIdentity declares a PodIdentity of "prod" for the service account of the same name.
func podIdentity(name string) string {
	return member("PodIdentity", name, "namespace: shop", "serviceAccount: "+name, "policies: [AmazonS3ReadOnlyAccess]")
}

// ebsDriver declares the EBS CSI driver of "prod", on pod identity. It is an add-on that needs nodes.
var ebsDriver = member("Addon", "ebs", "addonName: aws-ebs-csi-driver",
	"podIdentity: {serviceAccount: ebs-csi-controller-sa, policies: [service-role/AmazonEBSCSIDriverPolicy]}")

// adminEntry is a Cluster's accessEntries, which make the account's admin role an administrator.
const adminEntry = `accessEntries: {admins: {principalArn: "${adminArn}",
      accessPolicies: {all: {policyArn: "` + policyPrefix + `AmazonEKSClusterAdminPolicy",
        accessScope: {type: cluster}}}}}`

// adminMapping is a Cluster's roleMappings, which do the same through aws-auth.
const adminMapping = `roleMappings: [{roleArn: "${adminArn}", username: admin, groups: ["system:masters"]}]`

// addNodeRole makes a role like nodeRole's outside any stack, and returns its ARN.
func addNodeRole(h *harness.T, name string) string {
	inputs := sandbox.Object{"name": name, "assumeRolePolicy": trustedByNodes, "managedPolicyArns": nodePolicies}
	role, err := h.Cloud.Add(sandbox.Role, inputs)
	h.Must(err)
	return role.State.Str("arn")
}

// edit replaces text in a program, given as pairs of old and new. Old text that is not there is a mistake in the test.
func edit(program string, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(program, pair[0]) {
			panic(fmt.Sprintf("the program has no %q:\n%s", pair[0], program))
		}
		program = strings.ReplaceAll(program, pair[0], pair[1])
	}
	return program
}

func list(items []string) string { return `["` + strings.Join(items, `", "`) + `"]` }
