package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestGroupsInASecondStackJoinAndFollowTheClusterThroughEveryMode(t *testing.T) {
	t.Parallel()
	h := start(t)
	inMode := func(mode string) string {
		return clusterWith(`name: prod, authenticationMode: %s,
      publicSubnetIds: "${publicSubnets}", privateSubnetIds: "${privateSubnets}"`, mode)
	}
	nodes := h.Another("nodes")
	program := resources("%s", byName(managed("general")+selfManaged("batch"), "prod"))
	nodes.RequireFailure(nodes.TryPreview(program), "clusterName", "there is no EKS cluster")

	for _, mode := range []string{configMapMode, mixedMode, apiMode} {
		h.Up(inMode(mode))
		losesNothing(t, nodes.Up(program))
		h.RequireJoined(3)
		h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
		nodes.RequireSettled()
	}
	sameItems(t, "batch's subnets", subnetsOf(h.Verdict("batch")), sandbox.PrivateSubnets...)
	destroyCleanly(t, nodes, h)
}

func TestTwoStacksShareARoleAndTheSecondLeavesWithoutItsAccess(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, mixedMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			shared := "nodeRoleArn: " + addNodeRole(h, "shared")
			h.Up(emptyClusterWith("name: prod, authenticationMode: %s", mode) + selfManaged("first", shared))
			nodes := h.Another("nodes")
			nodes.Up(resources("%s", byName(selfManaged("second", shared)+managed("general"), "prod")))
			h.RequireJoined(3)
			nodes.Destroy()
			h.RequireJoined(1)
		})
	}
}

func TestGroupsJoinAClusterThatAnotherToolMade(t *testing.T) {
	t.Parallel()
	h := start(t)
	role, err := h.Cloud.Add(sandbox.Role, sandbox.Object{
		"name": "control-plane", "assumeRolePolicy": edit(trustedByNodes, "ec2.", "eks."),
		"managedPolicyArns": []string{h.Cloud.ManagedPolicyARN("AmazonEKSClusterPolicy")},
	})
	h.Must(err)
	_, err = h.Cloud.Add(sandbox.Cluster, sandbox.Object{
		"name":      "legacy",
		"version":   "1.33",
		"roleArn":   role.State.Str("arn"),
		"vpcConfig": sandbox.Object{"subnetIds": sandbox.PrivateSubnets},
	})
	h.Must(err)
	h.Must(h.Cloud.AddRow("legacy", sandbox.Row{RoleARN: h.Cloud.AdminARN(), Username: "admin"}))

	h.Up(resources("%s", byName(managed("general")+selfManaged("batch")+ebsDriver, "legacy")))
	h.RequireJoined(2)
	equal(t, "batch's kubelet", h.Verdict("batch").Image.Version, "1.33")
	destroyCleanly(t, h)
	equal(t, "rows left", roleRows(t, h), []sandbox.Row{{RoleARN: h.Cloud.AdminARN(), Username: "admin"}})
}
