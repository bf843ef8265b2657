package engine

import (
	"fmt"
	"path"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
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
	for _, field := range []string{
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
		contains(t, "the refusal", refused.Printed, "accessEntries."+field)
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

// policiesOf names the access policies that EKS has for a principal.
func policiesOf(cloud *sandbox.Sandbox, principal string) (names []string) {
	for _, association := range cloud.Resources(sandbox.AccessPolicyAssociation) {
		if association.State.Str("principalArn") == principal {
			names = append(names, path.Base(association.State.Str("policyArn")))
		}
	}
	return names
}

func TestRenamingAnItemKeepsItsEntryAndItsPolicies(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	named := func(key, more string) string {
		return edit(emptyClusterWith("%s", adminEntry), "admins: {", key+": {"+more)
	}
	h.Up(named("admins", ""))
	h.Cloud.ForgetCalls()
	upAsPlanned(t, h, named("owners", ""))

	// The entry takes its new name in the update that fails, and its policy only in the next.
	failUpdate(h, sandbox.Update, sandbox.AccessEntry, named("ops", "kubernetesGroups: [ops], "))
	h.Up(named("ops", "kubernetesGroups: [ops], "), "--refresh")
	failUpdate(h, sandbox.Update, sandbox.AccessEntry, named("undone", "kubernetesGroups: [other], "))
	h.Up(named("ops", "kubernetesGroups: [ops], "), "--refresh")
	for _, op := range []sandbox.Op{sandbox.Create, sandbox.Delete} {
		equal(t, "calls", len(h.Cloud.Calls(sandbox.Match{Op: op})), 0)
	}
	sameItems(t, "policies", policiesOf(h.Cloud, h.Cloud.AdminARN()), "AmazonEKSClusterAdminPolicy")
	h.RequireSettled()

	reused := edit(named("moved", ""), "moved: {", `ops: {principalArn: "`+iamPrefix+`user/ana"}, moved: {`)
	h.RequireFailure(h.TryPreview(reused), "accessEntries.moved.principalArn", "a key that was another principal's")
}

func TestClustersOfOneNameEachRenameTheirOwnItem(t *testing.T) {
	t.Parallel()
	h := start(t)
	neighbour := h.Neighbour(sandbox.Options{Region: "eu-west-1"})
	const properties = "name: prod, skipDefaultNodeGroup: true, " + adminEntry
	program := clusterWith("%s", properties) +
		awsProvider("far", "profile: "+harness.NeighbourProfile+", region: eu-west-1") +
		"\n  prod-eu:\n    type: eks:Cluster\n    properties: {" + properties + "}" + through("far")
	h.Up(program)
	changesOnly(t, h.Up(edit(program, "admins:", "owners:")))
	for _, cloud := range []*sandbox.Sandbox{h.Cloud, neighbour} {
		sameItems(t, "policies", policiesOf(cloud, h.Cloud.AdminARN()), "AmazonEKSClusterAdminPolicy")
	}
}

func TestAnItemChangesItsTypeInOneUpdateUnlessNodesNeedIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	role := addNodeRole(h, "nodes")
	item := func(key, fields string) string {
		return emptyClusterWith("accessEntries: {%s: {principalArn: %q, %s}}", key, role, fields)
	}
	const policy = `accessPolicies: {p: {policyArn: "` + policyPrefix +
		`AmazonEKSAutoNodePolicy", accessScope: {type: cluster}}}`
	becomes := func(program, entryType string, policies ...string) {
		t.Helper()
		h.Up(program)
		equal(t, "the type", find(t, h, sandbox.AccessEntry, "principalArn", role).State.Str("type"), entryType)
		sameItems(t, "policies", policiesOf(h.Cloud, role), policies...)
		h.RequireSettled()
	}
	h.Up(item("a", policy))
	becomes(item("a", "type: EC2, "+policy), "EC2", "AmazonEKSAutoNodePolicy")
	becomes(item("b", policy), "STANDARD", "AmazonEKSAutoNodePolicy")
	failAt(h, sandbox.AccessEntry, item("c", "type: EC2, "+policy))
	becomes(item("b", policy), "STANDARD", "AmazonEKSAutoNodePolicy")
	failAt(h, sandbox.AccessPolicyAssociation, item("c", "type: EC2, "+policy))
	becomes(item("b", policy), "STANDARD", "AmazonEKSAutoNodePolicy")

	group := selfManaged("batch", "nodeRoleArn: "+role, "minSize: 0", "desiredCapacity: 0")
	becomes(item("c", "type: EC2_LINUX")+group, "EC2_LINUX")
	h.RequireFailure(h.TryUp(item("c", "")+group), "accessEntries.c.principalArn", "which its nodes need")

	h.Up(item("c", "type: EC2_LINUX, tags: {a: b}"))
	h.Another("nodes").Up(resources("%s", byName(selfManaged("batch", "nodeRoleArn: "+role), eksCluster(t, h).ID)))
	h.RequireFailure(h.TryUp(item("c", "")), "accessEntries.c.principalArn", "which its nodes need")
	h.RequireJoined(1)
}

func TestADroppedUsernameGoesBackToTheDefault(t *testing.T) {
	t.Parallel()
	h := start(t)
	const user = iamPrefix + "user/ana"
	program := func(fields string) string {
		return emptyClusterWith(`accessEntries: {admins: {principalArn: "${adminArn}", %s}}`, fields) +
			member("Access", "ana", "principalArn: "+user, "policies: [View]", fields)
	}
	usernames := func() []string { return values(h, sandbox.AccessEntry, "userName") }
	h.Up(program(""))
	defaults := usernames()
	h.Up(program("username: someone"))
	sameItems(t, "usernames that were given", without(usernames(), defaults), "someone", "someone")
	h.Up(program(""))
	sameItems(t, "usernames once they are dropped", usernames(), defaults...)
	h.RequireSettled()
}

func TestAUsernameThatOnlyAFailedUpdateGaveCanBeUndone(t *testing.T) {
	t.Parallel()
	h := start(t)
	plain := emptyClusterWith(`accessEntries: {admins: {principalArn: "${adminArn}"}}`)
	username := func() string {
		return find(t, h, sandbox.AccessEntry, "principalArn", h.Cloud.AdminARN()).State.Str("userName")
	}
	h.Up(plain)
	was := username()
	named := edit(emptyClusterWith("%s", adminEntry), "admins: {", "admins: {username: u, ")
	failAt(h, sandbox.AccessPolicyAssociation, named)
	equal(t, "the username after the failure", username(), "u")
	h.Up(plain)
	equal(t, "the username after the undo", username(), was)
}
