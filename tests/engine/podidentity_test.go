package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const agent = "eks-pod-identity-agent"

func TestTheAgentIsInstalledOnceForAllWhoNeedIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := clusterWith("") + `
  own:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '{"Statement": [{"Effect": "Allow", "Action": ["sts:AssumeRole", "sts:TagSession"],
        "Principal": {"Service": "pods.eks.amazonaws.com"}}]}'
  reports:
    type: aws:iam:Policy
    properties:
      policy: '{"Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"}]}'`
	last := member("PodIdentity", "orders", "namespace: shop", "serviceAccount: orders", `roleArn: "${own.arn}"`)
	h.Up(cluster + last + ebsDriver + member("PodIdentity", "catalog", "namespace: shop", "serviceAccount: catalog",
		`policies: [AmazonS3ReadOnlyAccess, "${reports.arn}"]`,
		`inlinePolicy: '{"Statement": [{"Effect": "Allow", "Action": "sqs:SendMessage", "Resource": "*"}]}'`))
	sameItems(t, "add-ons", addonNames(h), "vpc-cni", "kube-proxy", "coredns", agent, "aws-ebs-csi-driver")
	orders := h.Resource(sandbox.PodIdentityAssociation, "orders").State
	equal(t, "orders' role", orders.Str("roleArn"), h.Resource(sandbox.Role, "own").State.Str("arn"))
	role := find(t, h, sandbox.Role, "arn", h.Resource(sandbox.PodIdentityAssociation, "catalog").State.Str("roleArn"))
	sameItems(t, "catalog's policies", attachedTo(h, role.ID),
		h.Cloud.ManagedPolicyARN("AmazonS3ReadOnlyAccess"), h.Resource(sandbox.Policy, "reports").ID)
	inlinePolicy := find(t, h, sandbox.RolePolicy, "role", role.ID).State.Str("policy")
	contains(t, "catalog's inline policy", inlinePolicy, "sqs:SendMessage")
	h.RequireSettled()

	sameItems(t, "add-ons removed", changesLike(h.Up(cluster+last), "delete Addon"), "delete Addon ebs")
	destroyCleanly(t, h)
}

func TestAnAgentFromAnotherStackIsUsedAndOutlivesThatStack(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith("name: prod"))
	first, second := h.Another("first"), h.Another("second")
	first.Up(resources("%s", byName(podIdentity("catalog"), "prod")))
	up := second.Up(resources("%s", byName(podIdentity("orders"), "prod")))
	sameItems(t, "add-ons of the second stack", changesLike(up, "create Addon"))
	first.Destroy()
	equal(t, "the agent still runs", slices.Contains(software(t, h), agent), true)
	takenOver := changesLike(second.Up(""), "create Addon")
	equal(t, "add-ons taken over", len(takenOver), 1)
	contains(t, "the add-on taken over", takenOver[0], agent)
}

func TestTheCNIMovesItsPermissionsFromTheNodesToPodIdentity(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("general"))
	h.Up(emptyClusterWith("vpcCniOptions: {usePodIdentity: true}") + managed("general"))
	h.RequireJoined(1)
	nodes := find(t, h, sandbox.Role, "arn", h.Verdict("general").RoleARN)
	cniPolicy := h.Cloud.ManagedPolicyARN("AmazonEKS_CNI_Policy")
	equal(t, "nodes have the CNI's policy", slices.Contains(attachedTo(h, nodes.ID), cniPolicy), false)

	h.Up(emptyClusterWith("") + managed("general"))
	h.RequireJoined(1)
}

func TestAServiceAccountHasOneIdentityAndAPolicyAttachesOnce(t *testing.T) {
	t.Parallel()
	h := start(t)
	const byNameAndARN = `[AmazonS3ReadOnlyAccess, "arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"]`
	twice := edit(podIdentity("catalog"), "[AmazonS3ReadOnlyAccess]", byNameAndARN)
	again := edit(twice, "catalog:", "again:")
	h.RequireFailure(h.TryPreview(clusterWith("")+twice+again), "serviceAccount", "also has the PodIdentity")
	h.Up(clusterWith("") + twice)
	equal(t, "attachments", len(attachedTo(h, h.Resource(sandbox.Role, "catalog-podRole-role").ID)), 1)
}
