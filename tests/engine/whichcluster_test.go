package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// A cluster is its account, its region and its name.

const otherAccount = "444455556666"

// awsProvider declares an explicit provider.
func awsProvider(name, properties string) string {
	return fmt.Sprintf("\n  %s:\n    type: pulumi:providers:aws\n    properties: {%s}", name, properties)
}

func through(provider string) string { return options(`providers: ["${` + provider + `}"]`) }

func urns(h *harness.T) (all []string) {
	for _, resource := range h.State().Resources {
		if resource.Type.Package() != "pulumi" {
			all = append(all, string(resource.URN))
		}
	}
	return all
}

func TestANameThatStartsOrStopsBeingSecretMovesNothing(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(emptyClusterWith("name: %s, authenticationMode: %s", secretText, mode))
			nodes, role := h.Another("nodes"), addNodeRole(h, "nodes")
			program := func(name, role string) string {
				groups := managed("general", "clusterAutoscaler: true") + selfManaged("batch", "nodeRoleArn: "+role)
				others := podIdentity("web") + ebsDriver + member("Karpenter", "karpenter")
				return resources("%s", byName(groups+others, name))
			}
			nodes.Up(program(secret(secretText), role))
			before := urns(nodes)
			requireHidden(t, "a name", strings.Join(before, "\n"))
			h.Cloud.PublishReleases()

			losesNothing(t, nodes.Up(program(secretText, role)))
			sameItems(t, "URNs", urns(nodes), before...)
			// A stack reference makes all of its outputs secret at once.
			losesNothing(t, nodes.Up(program(secret(secretText), secret(role))))
			h.RequireJoined(2)
			for _, kind := range []sandbox.Kind{sandbox.NodeGroup, sandbox.AutoScalingGroup} {
				for _, group := range h.Cloud.Resources(kind) {
					equal(t, "rolls of "+group.ID, group.Rolls, 0)
				}
			}
		})
	}
}

func TestSavedPlansHoldForAClusterOfAnotherStack(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Env: []string{"PULUMI_EXPERIMENTAL=true"}}))
	h.Up(emptyClusterWith("name: prod"))
	program := resources("%s", byName(selfManaged("batch")+podIdentity("web"), "prod"))
	nodes := h.Another("nodes")
	upAsPlanned(t, nodes, program)
	upAsPlanned(t, nodes, program+byName(managed("general"), "prod"))
	h.RequireJoined(2)
}

func TestClustersOfOneNameEachGetTheirOwn(t *testing.T) {
	t.Parallel()
	for name, where := range map[string]sandbox.Options{
		"region":  {Region: "eu-west-1"},
		"account": {Region: "us-west-2", Rehearsal: &sandbox.Rehearsal{Account: otherAccount}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			neighbour := h.Neighbour(where)
			far := awsProvider("far", "profile: "+harness.NeighbourProfile+", region: "+where.Region)
			const properties = "name: prod, authenticationMode: API, skipDefaultNodeGroup: true"
			// This one's dependsOn has both namesakes, and only its provider says which it means.
			viewers := member("Access", "viewers", "policies: [View]", "principalArn: "+neighbour.AdminARN())
			viewers = byName(viewers, "prod") + options(`providers: ["${far}"], dependsOn: ["${prod}", "${twin}"]`)
			h.Up(clusterWith(properties) + far + viewers +
				"\n  twin:\n    type: eks:Cluster\n    properties: {" + properties + "}" + through("far"))

			clouds := map[string]*sandbox.Sandbox{"near": h.Cloud, "far": neighbour}
			program := far + awsProvider("near", "region: us-west-2")
			for provider, cloud := range clouds {
				role, err := cloud.Add(sandbox.Role, sandbox.Object{
					"name": "nodes", "assumeRolePolicy": trustedByNodes, "managedPolicyArns": nodePolicies,
				})
				h.Must(err)
				program += selfManaged(provider+"Nodes", "nodeRoleArn: "+role.State.Str("arn")) + through(provider) +
					edit(podIdentity("web"), "  web:", "  "+provider+"Web:") + through(provider)
			}
			nodes := h.Another("nodes")
			nodes.Up(resources("%s", byName(program, "prod")))
			for name, cloud := range clouds {
				equal(t, "groups "+name, len(cloud.Verdicts()), 1)
				sameItems(t, "stranded "+name, cloud.Stranded())
				contains(t, "add-ons "+name, fmt.Sprint(cloud.Resources(sandbox.Addon)), "eks-pod-identity-agent")
			}
			nodes.RequireSettled()

			if name == "account" {
				// The engine sees no reason to replace anything here.
				swapped := edit(program, "profile: "+harness.NeighbourProfile, "profile: home")
				nodes.RequireFailure(nodes.TryPreview(resources("%s", byName(swapped, "prod"))),
					"clusterName", "is deployed in the account "+otherAccount)
			}
		})
	}
}

func TestAComponentWithoutItsClustersProviderIsRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith("authenticationMode: API") + through("east") + awsProvider("east", "region: us-east-2")
	viewers := member("Access", "viewers", `principalArn: "${adminArn}"`, "policies: [View]")
	const fix = "give this component the provider east"
	// In a first preview the cluster has no ARN to go by.
	h.RequireFailure(h.TryPreview(cluster+viewers), "is in us-east-2", "acts in us-west-2", fix)

	h.Up(cluster)
	before := h.Cloud.Leftovers()
	for _, members := range []string{
		viewers,
		managed("general"),
		byName(member("VpcCniAddon", "cni"), `"${prod.name}"`),
		`
  security:
    type: eks:NodeGroupSecurityGroup
    properties:
      {eksCluster: "${prod.eksCluster}", clusterSecurityGroup: "${group}", vpcId: "${prod.core.vpcId}"}
  group: {type: "aws:ec2:SecurityGroup", get: {id: "${prod.primarySecurityGroupId}"}}`,
	} {
		h.RequireFailure(h.TryUp(cluster+members), fix)
	}
	sameItems(t, "made by the refused updates", without(h.Cloud.Leftovers(), before))

	// Any provider will do that acts in the same place.
	h.Up(cluster + viewers + through("twin") + awsProvider("twin", "region: us-east-2"))
}

func TestOneEntryIsNotMadeByResourceAndByName(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster, role := emptyClusterWith("name: prod"), "nodeRoleArn: "+addNodeRole(h, "nodes")
	h.Up(cluster)
	both := selfManaged("first", role) + byName(selfManaged("second", role), "prod")
	h.RequireFailure(h.TryPreview(cluster+both), "is given the same cluster in another way")
}

func TestRenamingAClusterWithNoAliasIsSaid(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster, members := emptyClusterWith(""), managed("general")
	isSaid := func(result harness.Result) bool {
		return strings.Contains(strings.Join(result.Messages("warning"), "\n"), "moves to a new, empty cluster")
	}
	equal(t, "said of a new stack", isSaid(h.Up(cluster+members)), false)
	renamed := cluster + "\n    name: live"
	warns(t, h.Preview(renamed+members), "the Cluster live is new", "aliases")
	equal(t, "said with an alias", isSaid(h.Preview(renamed+options("aliases: [{name: prod}]")+members)), false)
}
