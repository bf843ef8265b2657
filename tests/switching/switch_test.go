package switching

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const common = `
resources:
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  selfManaged:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      labels: {role: batch}
  prod:
    type: eks:Cluster
    properties:
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      tags: {team: platform}
      %s
`

// onAWSAuth has three groups that share the default role.
const onAWSAuth = common + `
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${prod.instanceRoles[0]}
`

const mappings = `roleMappings: [{roleArn: "arn:aws:iam::210987654321:role/admin", username: admin, groups: ["system:masters"]}]`

// onBoth has declared entries, and a managed group of each shape that pulumi-eks makes.
const onBoth = common + `
      accessEntries:
        admin:
          principalArn: arn:aws:iam::210987654321:role/admin
          accessPolicies:
            all: {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy", accessScope: {type: cluster}}
        auto:
          principalArn: ${karpenter.arn}
          type: EC2
          accessPolicies:
            node: {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSAutoNodePolicy", accessScope: {type: cluster}}
  karpenter:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'
  plain:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${nodes}"}
  templated:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${nodes}", enableIMDSv2: true, subnetIds: [subnet-0c20000000000000a]}
  pinned:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${nodes}", kubeletExtraArgs: --max-pods=58, subnetIds: [subnet-0c20000000000000a]}
  ebs:
    type: eks:Addon
    properties: {cluster: "${prod}", addonName: aws-ebs-csi-driver}
`

const mixedMode = "authenticationMode: API_AND_CONFIG_MAP"

var foreignRow = sandbox.Row{RoleARN: "arn:aws:iam::210987654321:role/other", Username: "other", Groups: []string{"others"}}

// switchOver runs the program for the first time on this plugin, and checks that nothing is touched.
func (s *oldStack) switchOver(program string, groups int) {
	s.t.Helper()
	rows := s.rows()
	s.RequireNone("the preview of the switch shows changes", s.Preview(program).CloudChanges())
	s.RequireNone("the switch made changes", s.Up(program).CloudChanges())
	s.requireRows(rows)
	s.RequireJoined(groups)
}

func (s *oldStack) requireRows(want []sandbox.Row) {
	s.t.Helper()
	if got := s.rows(); !reflect.DeepEqual(got, want) {
		s.t.Fatalf("aws-auth has %v, want %v", got, want)
	}
}

func TestAStackOnAWSAuthSwitchesAndMovesOnToTheAPI(t *testing.T) {
	t.Parallel()
	s := deployAsUpstream(t, with(onAWSAuth, mappings, "%s"), "CONFIG_MAP", oldKeys{})
	s.Must(s.Cloud.AddRow(s.cluster, foreignRow))
	s.switchOver(with(onAWSAuth, mappings), 3)
	s.RequireSettled()

	s.Up(with(onAWSAuth, mappings, mixedMode))
	s.RequireJoined(3)
	if rows := s.rows(); !slices.ContainsFunc(rows, func(row sandbox.Row) bool { return row.RoleARN == foreignRow.RoleARN }) {
		t.Errorf("another tool's row is missing from %v", rows)
	}

	s.Up(with(onAWSAuth, "authenticationMode: API"))
	s.RequireJoined(3)
	if s.Cloud.AWSAuth(s.cluster) == nil {
		t.Error("aws-auth was deleted")
	}
	for _, kind := range []sandbox.Kind{sandbox.NodeGroup, sandbox.AutoScalingGroup, sandbox.LaunchTemplate} {
		if calls := s.Cloud.Calls(sandbox.Match{Kind: kind}); len(calls) > 0 {
			t.Errorf("the move touched nodes: %v", calls)
		}
	}
}

func TestAStackWithEntriesSwitchesAndThenTakesTheSecureDefaults(t *testing.T) {
	t.Parallel()
	s := deployAsUpstream(t, onBoth, "API_AND_CONFIG_MAP", oldKeys{
		entries:  map[string]string{"prod-instanceRole": "defaultNodeGroupInstanceRole", "karpenter": "auto"},
		policies: map[string]string{"AmazonEKSClusterAdminPolicy": "admin-all", "AmazonEKSAutoNodePolicy": "auto-node"},
	})
	s.switchOver(with(onBoth, mixedMode), 5)

	rows, secure := s.rows(), with(onBoth, mixedMode, "defaults: secure")
	previewed, done := s.Preview(secure), s.Up(secure)
	for _, result := range []harness.Result{previewed, done} {
		// EKS cannot take a group's image away, add a template to it, or move its instance type there.
		if got, want := lost(result), []string{"pinned", "plain", "templated"}; !slices.Equal(got, want) {
			t.Errorf("replaces or deletes %q, want %q", got, want)
		}
	}
	for _, name := range []string{"prod", "selfManaged"} {
		if rolls := s.Resource(sandbox.AutoScalingGroup, name).Rolls; rolls != 1 {
			t.Errorf("%s rolled %d times, want once", name, rolls)
		}
	}
	for _, verdict := range s.Cloud.Verdicts() {
		if template := verdict.Template; template.Str("metadataOptions.httpTokens") != "required" || template.Str("blockDeviceMappings.0.ebs.encrypted") != "true" {
			t.Errorf("%s lacks the secure defaults: %v", verdict.Name, template)
		}
	}
	s.requireRows(rows)
	s.RequireJoined(5)
	s.RequireNone("groups cannot talk", s.Cloud.Unreachable())
	s.RequireSettled()
}

// lost names the cloud resources that are replaced or deleted.
func lost(result harness.Result) (names []string) {
	for _, change := range result.CloudChanges() {
		if words := strings.Fields(change); words[0] == "replace" || words[0] == "delete" {
			names = append(names, words[2])
		}
	}
	return names
}

func TestAnEntryMadeByHandIsNotTakenForPulumiEKSs(t *testing.T) {
	t.Parallel()
	// The program names no mode: somebody changed it in the console, and gave the default role an entry there.
	s := deployAsUpstream(t, common, "API_AND_CONFIG_MAP", oldKeys{})
	s.switchOver(with(common), 2)
}

func TestAClusterMovedToTheAPIInTheConsoleKeepsAWSAuth(t *testing.T) {
	t.Parallel()
	s := deployAsUpstream(t, with(common, mappings, "%s"), "API_AND_CONFIG_MAP", oldKeys{})
	s.Must(s.Cloud.Edit(sandbox.Cluster, s.cluster, func(cluster sandbox.Object) { cluster.Set("accessConfig.authenticationMode", "API") }))
	s.Refresh("--target", string(s.find("prod-eksCluster").URN))
	s.switchOver(with(common, mappings), 2)

	s.Up(with(common, "authenticationMode: API"))
	s.RequireNone("dropping the mode again changes something", s.Up(with(common)).CloudChanges())
}

func TestAMappingThatMatchedNobodyGrantsNothingAfterTheSwitch(t *testing.T) {
	t.Parallel()
	dead := sandbox.Row{RoleARN: "arn:aws:iam::210987654321:role/sso/admin", Username: "admin", Groups: []string{"system:masters"}}
	s := deployAsUpstream(t, common, "CONFIG_MAP", oldKeys{})
	s.Must(s.Cloud.AddRow(s.cluster, dead))
	s.switchOver(with(common, strings.Replace(mappings, "role/admin", "role/sso/admin", 1)), 2)
}

func TestAutoModeWithNoPoolsKeepsItsRole(t *testing.T) {
	t.Parallel()
	const auto = "autoMode: {enabled: true, computeConfig: {nodePools: [system]}}"
	program, _, _ := strings.Cut(common, "  selfManaged:")
	program += common[strings.Index(common, "  prod:"):]
	s := deployAsUpstream(t, with(program, auto, "%s"), "API_AND_CONFIG_MAP", oldKeys{entries: map[string]string{"prod-instanceRole": "defaultNodeGroupInstanceRole"}})
	if gone := lost(s.Preview(with(program, mixedMode, strings.Replace(auto, "system", "", 1)))); len(gone) > 0 {
		t.Errorf("replaces or deletes %q", gone)
	}
}

func TestWhatIsLeftOutFailsBeforeAnythingIsDeleted(t *testing.T) {
	t.Parallel()
	s := deployAsUpstream(t, common, "CONFIG_MAP", oldKeys{})
	// Each program also lacks selfManaged, so an update that went on would delete that group.
	instead := func(declaration string) string {
		return strings.Replace(with(common), "eks:NodeGroupV2\n    properties:\n      cluster: ${prod}\n      labels: {role: batch}", declaration, 1)
	}
	s.RequireFailure(s.TryUp(instead("eks:NodeGroup\n    properties: {cluster: '${prod}'}")), "eks:index:NodeGroup", "Use NodeGroupV2 or ManagedNodeGroup")
	s.RequireFailure(s.TryUp(instead("eks:ClusterCreationRoleProvider")), "eks:index:ClusterCreationRoleProvider", "providers option")
	s.RequireFailure(s.TryUp(with(common, "deletionProtection: true")), "deletionProtection", "resource option protect")
	if deleted := s.Cloud.Calls(sandbox.Match{Op: sandbox.Delete}); len(deleted) > 0 {
		t.Errorf("deleted %v", deleted)
	}
	s.RequireJoined(2)
}
