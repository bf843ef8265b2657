package engine

import (
	"fmt"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestEveryEntryThatEKSWouldRejectIsRefusedInOnePreview(t *testing.T) {
	t.Parallel()
	h := start(t)
	const view = `policyArn: "` + policyPrefix + `AmazonEKSViewPolicy"`
	refused := h.TryPreview(clusterWith(`accessEntries: {
      first: {principalArn: "${adminArn}"},
      second: {principalArn: "${adminArn}"},
      session: {principalArn: "arn:aws:sts::111122223333:assumed-role/admin/me"},
      linked: {principalArn: "%[1]srole/aws-service-role/eks.amazonaws.com/AWSServiceRoleForAmazonEKS"},
      masters: {principalArn: "%[1]srole/a", kubernetesGroups: [ops, "system:masters"]},
      reserved: {principalArn: "%[1]srole/b", username: "system:admin"},
      node: {principalArn: "%[1]srole/c", type: EC2_LINUX, username: node,
        accessPolicies: {view: {%[2]s, accessScope: {type: cluster}}}},
      abroad: {principalArn: "arn:aws:iam::111122223333:role/nodes", type: EC2_LINUX},
      iam: {principalArn: "%[1]srole/d", accessPolicies: {
        all: {policyArn: "arn:aws:iam::aws:policy/AdministratorAccess", accessScope: {type: cluster}}}},
      nowhere: {principalArn: "%[1]srole/e",
        accessPolicies: {view: {%[2]s, accessScope: {type: namespace}}}}}`, iamPrefix, view))
	h.RequireFailure(refused)
	for _, path := range []string{
		"second.principalArn",
		"session.principalArn",
		"linked.principalArn",
		"masters.kubernetesGroups[1]",
		"reserved.username",
		"node.username",
		"node.accessPolicies",
		"abroad.principalArn",
		"iam.accessPolicies.all.policyArn",
		"nowhere.accessPolicies.view.accessScope.namespaces",
	} {
		contains(t, "the refusal", refused.Printed, "accessEntries."+path)
	}
}

func TestAnEntrysGroupsAndPoliciesFollowTheProgram(t *testing.T) {
	t.Parallel()
	h := start(t)
	withEntry := func(key, groups, scope string) string {
		return emptyClusterWith(`accessEntries: {team: {principalArn: "${adminArn}", %s
      accessPolicies: {%s: {policyArn: "%sAmazonEKSEditPolicy", accessScope: {%s}}}}}`,
			groups, key, policyPrefix, scope)
	}
	granted := func() sandbox.Object {
		return find(t, h, sandbox.AccessPolicyAssociation, "principalArn", h.Cloud.AdminARN()).State
	}
	h.Up(withEntry("edit", "kubernetesGroups: [auditors],", "type: cluster"))
	sameItems(t, "groups", h.Resource(sandbox.AccessEntry, "prod-team").State.Strs("kubernetesGroups"), "auditors")

	h.Up(withEntry("edit", "", "type: namespace, namespaces: [shop]"))
	entry := h.Resource(sandbox.AccessEntry, "prod-team").State
	sameItems(t, "groups once none is declared", entry.Strs("kubernetesGroups"))
	sameItems(t, "namespaces", granted().Strs("accessScope.namespaces"), "shop")

	// A policy attaches once, so deleting it under its old key must not undo attaching it under the new one.
	h.Up(withEntry("renamed", "", "type: namespace, namespaces: [shop]"))
	sameItems(t, "namespaces after the policy's key changed", granted().Strs("accessScope.namespaces"), "shop")
}

func TestTheDeployerHasAnEntryOnlyOnceAndTheCreatorFlagNeverReplacesACluster(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(creatorIsAdmin bool, entries string) string {
		return emptyClusterWith("authenticationMode: API, bootstrapClusterCreatorAdminPermissions: %v, %s",
			creatorIsAdmin, entries)
	}
	deployer := fmt.Sprintf("accessEntries: {me: {principalArn: %q}}", h.Cloud.DeployerARN())
	h.RequireFailure(h.TryPreview(program(true, deployer)), "accessEntries.me.principalArn", "is the deployer")

	h.Up(program(false, deployer))
	sameItems(t, "principals", principals(h), h.Cloud.DeployerARN())
	sameItems(t, "policies that EKS gave", values(h, sandbox.AccessPolicyAssociation, "policyArn"))

	flipped := h.Up(program(true, deployer))
	changesOnly(t, flipped)
	warns(t, flipped, "bootstrapClusterCreatorAdminPermissions", "only when a cluster is created")

	addEntry(t, h, h.Cloud.AdminARN(), "STANDARD")
	h.RequireFailure(h.TryPreview(program(false, adminEntry)),
		"accessEntries.admins.principalArn", "already has an access entry")
}

func TestRenamingANodeEntryKeepsItsPolicy(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith(`accessEntries: {before: {principalArn: "${own.arn}", type: EC2,
      accessPolicies: {node: {policyArn: "%sAmazonEKSAutoNodePolicy", accessScope: {type: cluster}}}}}`, policyPrefix) +
		nodeRole("own")
	h.Up(program)
	changesOnly(t, h.Up(edit(program, "before:", "after:")))
	find(t, h, sandbox.AccessPolicyAssociation, "policyArn", policyPrefix+"AmazonEKSAutoNodePolicy")
}

func TestANewRoleCannotBeBothAPersonsAndANodes(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith(`accessEntries: {team: {principalArn: "${own.arn}"}}`) +
		nodeRole("own") + managed("general", `nodeRole: "${own}"`)
	h.RequireFailure(h.TryPreview(program), "nodeRole", "use a separate role")
}
