package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// inCustomVPC is a cluster with no default group, behind that VPC's NAT gateway.
func inCustomVPC(more string) string {
	return emptyClusterWith("privateSubnetIds: %s, %s", list(sandbox.PrivateSubnets), more)
}

// addRole makes a role outside the stack, and returns the input that gives it to a group.
func addRole(h *harness.T, name string, policies []string, more sandbox.Object) string {
	inputs := sandbox.Object{"name": name, "assumeRolePolicy": trustedByNodes, "managedPolicyArns": policies}
	inputs.Assign(more)
	_, err := h.Cloud.Add(sandbox.Role, inputs)
	h.Must(err)
	return "nodeRoleArn: " + h.Cloud.IAMARN("role/"+name)
}

func addPolicy(h *harness.T, name, statements string) string {
	policy, err := h.Cloud.Add(sandbox.Policy,
		sandbox.Object{"name": name, "policy": `{"Statement": [` + statements + `]}`})
	h.Must(err)
	return policy.State.Str("arn")
}

func addKey(h *harness.T, inputs sandbox.Object) string {
	key, err := h.Cloud.Add(sandbox.KMSKey, inputs)
	h.Must(err)
	return key.State.Str("arn")
}

func TestAFirstPreviewRefusesWhatIsWrongInTheAccount(t *testing.T) {
	t.Parallel()
	for rule, plant := range map[string]func(*harness.T) (group string){
		"vpc-dns": func(h *harness.T) string {
			h.Must(h.Cloud.SetDNS(sandbox.CustomVPC, true, false))
			return ""
		},
		"default-route": func(h *harness.T) string {
			h.Cloud.DeleteGateway(sandbox.DefaultNAT)
			return ""
		},
		"free-addresses": func(h *harness.T) string {
			full := h.Cloud.AddSubnet(sandbox.Subnet{VPC: sandbox.CustomVPC, Routes: sandbox.PrivateRoutes})
			h.Cloud.SetFreeAddresses(full, 0)
			return "subnetIds: [" + full + "]"
		},
		"vcpu-quota": func(h *harness.T) string {
			h.Cloud.SetQuota(account.QuotaCode("g5.xlarge", false), 0)
			return "instanceTypes: [g5.xlarge]"
		},
		"node-permissions": func(h *harness.T) string {
			elsewhere := addPolicy(h, "elsewhere",
				`{"Effect": "Allow", "Action": "*", "Resource": "arn:aws:s3:::logs"}`)
			return addRole(h, "narrow", []string{elsewhere}, nil)
		},
		"node-permissions by a boundary": func(h *harness.T) string {
			return "permissionsBoundary: " +
				addPolicy(h, "s3", `{"Effect": "Allow", "Action": "s3:*", "Resource": "*"}`)
		},
		"disk-key": func(h *harness.T) string {
			key := addKey(h, sandbox.Object{})
			h.Cloud.SetKeyState(key, "PendingDeletion")
			return "nodeRootVolumeKmsKeyId: " + key
		},
		"disk-key-policy": func(h *harness.T) string {
			return "nodeRootVolumeKmsKeyId: " + addKey(h, sandbox.Object{})
		},
		"node-settings": func(*harness.T) string { return "kubeletExtraArgs: --container-runtime=remote" },
	} {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			program := inCustomVPC(`version: "1.35"`) + managed("general", plant(h))
			h.RequireFailure(h.TryPreview(program), "nodes would not join", "(rule "+strings.Fields(rule)[0]+")")
		})
	}
}

func TestAFirstPreviewNamesTheInputThatPutsNodesWhereTheyCannotJoin(t *testing.T) {
	t.Parallel()
	h := start(t)
	const efa = "enableEfaSupport: true, instanceTypes: [p4d.24xlarge], placementGroupAvailabilityZone: us-west-2a"
	beside := func(group string) string { return inCustomVPC(`version: "1.35"`) + group }
	noAddress, otherVPC := list(sandbox.ManualIPSubnets[:1]), list(sandbox.DefaultSubnets[:1])
	for program, want := range map[string][]string{
		beside(selfManaged("batch", "nodeSubnetIds: "+otherVPC)):  {"nodeSubnetIds[0]", "the cluster's VPC"},
		beside(selfManaged("batch", "nodeSubnetIds: "+noAddress)): {"nodeSubnetIds[0]", "use private subnets"},
		beside(managed("general", "subnetIds: "+noAddress)):       {"subnetIds[0]", "use private subnets"},
		clusterWith("privateSubnetIds: %s, nodeGroupOptions: {nodeSubnetIds: %s}", list(sandbox.PrivateSubnets),
			noAddress): {"nodeGroupOptions.nodeSubnetIds[0]", "use private subnets"},
		beside(managed("general", efa, "subnetIds: "+list(sandbox.PublicSubnets))): {"subnetIds[0]", "no public"},
		beside(managed("general", "instanceTypes: [p4d.24xlarge]",
			"subnetIds: "+list(sandbox.PrivateSubnets[2:]))): {"instanceTypes", "us-west-2a"},
	} {
		h.RequireFailure(h.TryPreview(program), append(want, "nodes would not join")...)
	}
	// The update could still add endpoints, which would do in place of a public address.
	bare := selfManaged("batch", "nodeSubnetIds: "+list(sandbox.PublicSubnets), "nodeAssociatePublicIpAddress: false")
	warns(t, h.Preview(beside(bare)), "nodeSubnetIds[0]: nodes will not join unless", "(rule public-address)")
}

func TestAFirstPreviewJudgesUserDataThatWaitsForTheCluster(t *testing.T) {
	t.Parallel()
	h := start(t)
	refused := h.TryPreview(inCustomVPC("") + selfManaged("batch", "kubeletExtraArgs: --container-runtime=remote"))
	h.RequireFailure(refused, "kubeletExtraArgs", "container-runtime")
}

func TestARunningGroupIsWarnedAndOneThatWouldRollIsRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(more ...string) string { return inCustomVPC("") + selfManaged("batch", more...) }
	h.Up(program())
	h.Cloud.WithdrawImage(h.Verdict("batch").Image.ID)

	h.Up(program())
	warns(t, h.Preview(program("maxSize: 9", "tags: {team: a}")), "new nodes would not join", "withdrawn")
	refused := h.TryUp(program("instanceType: m5.large"), "--skip-preview")
	h.RequireFailure(refused, "nodes would not join", "imageRefresh")
	assert.Empty(t, refused.CloudChanges())

	h.Cloud.PublishReleases()
	assert.NotContains(t, warningsOf(h.Up(program("imageRefresh: now"))), "join")
	h.RequireJoined(1)
}

func TestARuleCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Must(h.Cloud.SetDNS(sandbox.CustomVPC, true, false))
	const off = "ignoreRules: [vpc-dns]"
	h.Preview(clusterWith("%s, privateSubnetIds: %s", off, list(sandbox.PrivateSubnets)) +
		managed("general") + selfManaged("batch") + member("Karpenter", "karpenter"))
	h.RequireFailure(h.TryPreview(clusterWith("ignoreRules: [vpc_dns]")), "ignoreRules[0]", "vpc-dns")

	h.Must(h.Cloud.SetDNS(sandbox.CustomVPC, true, true))
	h.Up(inCustomVPC(""))
	h.Must(h.Cloud.SetDNS(sandbox.CustomVPC, true, false))
	for _, component := range []string{"ManagedNodeGroup", "NodeGroupV2", "Karpenter"} {
		h.RequireFailure(h.TryPreview(inCustomVPC("")+member(component, "nodes")), "(rule vpc-dns)")
		h.Preview(inCustomVPC("") + member(component, "nodes", off))
	}
}

func TestAVPCOfTheProgramIsJudgedBeforeTheControlPlane(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := `
resources:
  vpc: {type: "aws:ec2:Vpc", properties: {cidrBlock: 10.1.0.0/16}}
  prod:
    type: eks:Cluster
    properties: {skipDefaultNodeGroup: true, subnetIds: ["${a.id}", "${b.id}"]}`
	for i, zone := range []string{"a", "b"} {
		program += fmt.Sprintf(`
  %s:
    type: aws:ec2:Subnet
    properties: {vpcId: "${vpc.id}", cidrBlock: 10.1.%d.0/24, availabilityZone: us-west-2%[1]s}`, zone, i)
	}
	h.RequireFailure(h.TryUp(program), "enableDnsHostnames")
	assert.Empty(t, h.Cloud.Resources(sandbox.Cluster))

	// The preview still finds the VPC as it is, and must not stand in the way of the fix.
	h.Up(strings.Replace(program, "10.1.0.0/16}", "10.1.0.0/16, enableDnsHostnames: true}", 1))
}

func TestAnUpdateWaitsForARouteThatItMakesBesideTheGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(inCustomVPC(""))
	subnet := sandbox.IsolatedSubnets[0]
	group := inCustomVPC("") + managed("general", "subnetIds: ["+subnet+"]")
	route := fmt.Sprintf(`
  route:
    type: aws:ec2:RouteTableAssociation
    properties: {subnetId: %s, routeTableId: %s}`, subnet, sandbox.PrivateRouteTable)
	warns(t, h.Preview(group+route), "subnetIds[0]: nodes will not join unless this update mends it", "no VPC endpoint")

	h.Cloud.ForgetCalls()
	_, lift := h.Cloud.Block(sandbox.Match{Op: sandbox.Create, Kind: sandbox.RouteTableAssociation})
	go liftAfter(t, h, lift, "DescribeRouteTables", 3)
	h.Up(group+route, "--skip-preview")
	h.RequireJoined(1)
}

// liftAfter lifts a fault once AWS's API has had so many calls of one action.
func liftAfter(t *testing.T, h *harness.T, lift func(), action string, calls int) {
	defer lift()
	for t.Context().Err() == nil && len(h.Cloud.Calls(sandbox.Match{Op: sandbox.API, Name: action})) < calls {
		time.Sleep(50 * time.Millisecond)
	}
}

func TestAnUpdateStopsBeforeAGroupThatStillLacksItsRoute(t *testing.T) {
	t.Parallel()
	h := start(t)
	refused := h.TryUp(inCustomVPC("") + managed("general", "subnetIds: ["+sandbox.IsolatedSubnets[0]+"]"))
	h.RequireFailure(refused, "(rule vpc-endpoints)", "dependsOn")
	assert.Empty(t, h.Cloud.Resources(sandbox.NodeGroup))
}

func TestADeniedReadIsSaidOnceAndRefusesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeNetworkAcls"}, sandbox.ErrDenied)
	program := inCustomVPC("") + managed("general") + selfManaged("batch")
	assert.Equal(t, 1, strings.Count(warningsOf(h.Preview(program)), "DescribeNetworkAcls"))
	h.Up(program)
	assert.Empty(t, warningsOf(h.Preview(program)))
}

// Each read is held until all have been asked, so the preview ends only if none waits for another.
func TestAPreviewReadsTheAccountInOneRound(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(inCustomVPC("") + managed("general", addRole(h, "given", nodePolicies, nil)) + selfManaged("batch"))
	h.Cloud.ForgetCalls()
	h.Preview("")
	reached, lift := map[string]<-chan struct{}{}, map[string]func(){}
	for _, call := range h.Cloud.Calls(sandbox.Match{Op: sandbox.API}) {
		if call.Name != "GetCallerIdentity" && lift[call.Name] == nil {
			reached[call.Name], lift[call.Name] = h.Cloud.Block(sandbox.Match{Op: sandbox.API, Name: call.Name})
		}
	}
	require.Contains(t, reached, "DescribeNetworkAcls")
	go func() {
		for _, arrival := range reached {
			<-arrival
		}
		for _, release := range lift {
			release()
		}
	}()
	h.Cloud.ForgetCalls()
	h.Preview("")
	for name := range reached {
		assert.NotEmpty(t, h.Cloud.Calls(sandbox.Match{Op: sandbox.API, Name: name}), name)
	}
	assert.Len(t, h.Cloud.Calls(sandbox.Match{Op: sandbox.API, Name: "DescribeSubnets"}), 1)
	for name, arrival := range reached {
		select {
		case <-arrival:
		default:
			t.Errorf("%s waits for another read", name)
		}
	}
}

func TestAFindingQuotesNoSecret(t *testing.T) {
	t.Parallel()
	h := start(t)
	role := strings.TrimPrefix(addRole(h, "hush-hush", nil, nil), "nodeRoleArn: ")
	refused := h.TryPreview(inCustomVPC("") + managed("general", `nodeRoleArn: {"fn::secret": "`+role+`"}`))
	h.RequireFailure(refused, "node-permissions")
	assert.NotContains(t, refused.Printed, "hush-hush")
}

func TestTheCauseIsSaidWhileAWSStillWaits(t *testing.T) {
	t.Parallel()
	for kind, group := range map[sandbox.Kind]string{
		sandbox.NodeGroup: managed("general"), sandbox.AutoScalingGroup: selfManaged("general"),
	} {
		t.Run(kind.Short(), func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(inCustomVPC(""))
			reached, lift := h.Cloud.Hang(sandbox.Match{Op: sandbox.Create, Kind: kind})
			go func() {
				<-reached
				h.Cloud.SetConsole("general", "nodeadm[1]: fatal Command failed \x1b[31m{\"error\": \"no route\a\"}")
				// The second look comes after the first has been said.
				liftAfter(t, h, lift, "DescribeAutoScalingGroups", 3)
			}()
			result := h.TryUp(inCustomVPC("")+group, "--skip-preview")
			warns(t, result, "its nodes are not joining", `{"error": "no route"}`)

			said := slices.IndexFunc(result.Diagnostics, func(d harness.Diagnostic) bool {
				return strings.Contains(d.Message, "its nodes are not joining")
			})
			step := slices.IndexFunc(result.Steps, func(s harness.Step) bool { return s.Type == string(kind) })
			require.GreaterOrEqual(t, step, 0)
			assert.True(t, !result.Steps[step].Ended || said < result.Steps[step].SaidBefore)
		})
	}
}

func TestALaunchErrorIsSaidWhileAWSStillWaits(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(inCustomVPC(""))
	_, lift := h.Cloud.Hang(sandbox.Match{Op: sandbox.Create, Kind: sandbox.AutoScalingGroup})
	h.Cloud.SetQuota(account.QuotaCode("t3.medium", false), 0)
	h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "GetServiceQuota"}, sandbox.ErrDenied)
	go liftAfter(t, h, lift, "DescribeScalingActivities", 2)
	warns(t, h.TryUp(inCustomVPC("")+selfManaged("batch"), "--skip-preview"), "the last launch failed", "vCPU limit")
}

func TestASecurityGroupOfAnotherVPCWorksOnceItIsAssociated(t *testing.T) {
	t.Parallel()
	h := start(t)
	shared, err := h.Cloud.Add(sandbox.SecurityGroup, sandbox.Object{"name": "shared", "vpcId": sandbox.DefaultVPC})
	h.Must(err)
	cluster := production("")
	group := managed("general", "extraNodeSecurityGroupIds: ["+shared.ID+"]")
	h.Up(cluster)
	h.RequireFailure(h.TryPreview(cluster+group), shared.ID, "associate this one")

	cluster += fmt.Sprintf(`
  association:
    type: aws:vpc:SecurityGroupVpcAssociation
    properties: {securityGroupId: %s, vpcId: %s}`, shared.ID, sandbox.CustomVPC)
	h.Up(cluster)
	const action = "DescribeSecurityGroupVpcAssociations"
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: action}, sandbox.ErrDenied)
	warns(t, h.Preview(cluster+group), "cannot tell", action)
	lift()
	assert.Empty(t, warningsOf(h.Up(cluster+group)))
	h.RequireJoined(1)
	assert.Equal(t, judge.Joins, reportOf(t, h).Outcome)
}
