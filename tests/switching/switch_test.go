package switching

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const trustEC2 = `{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole",` +
	`"Principal":{"Service":"ec2.amazonaws.com"}}]}`

// common has one %s among its Cluster's properties.
const common = `
resources:
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '` + trustEC2 + `'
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

func admins(role string) sandbox.Row {
	arn := "arn:aws:iam::210987654321:role/" + role
	return sandbox.Row{RoleARN: arn, Username: "admin", Groups: []string{"system:masters"}}
}

// mapping returns the property that asks for a row.
func mapping(row sandbox.Row) string {
	return fmt.Sprintf("roleMappings: [{roleArn: %q, username: %s, groups: %q}]", row.RoleARN, row.Username, row.Groups)
}

// onBoth has declared entries, and a managed group of each shape that pulumi-eks makes.
const onBoth = common + `
      accessEntries:
        admin:
          principalArn: arn:aws:iam::210987654321:role/admin
          accessPolicies:
            all:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
              accessScope: {type: cluster}
        auto:
          principalArn: ${karpenter.arn}
          type: EC2
          accessPolicies:
            node:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSAutoNodePolicy
              accessScope: {type: cluster}
  karpenter:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '` + trustEC2 + `'
  plain:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${nodes}"}
  templated:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRole: "${nodes}", enableIMDSv2: true, subnetIds: [subnet-0c20000000000000a]}
  pinned:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      kubeletExtraArgs: --max-pods=58
      subnetIds: [subnet-0c20000000000000a]
  ebs:
    type: eks:Addon
    properties: {cluster: "${prod}", addonName: aws-ebs-csi-driver}
`

const (
	mixed     = "API_AND_CONFIG_MAP"
	mixedMode = "authenticationMode: " + mixed
)

// with fills the %s of a program with further properties of its Cluster.
func with(program string, properties ...string) string {
	return fmt.Sprintf(program, strings.Join(properties, "\n      "))
}

// commonAsUpstream builds the program called common, with these rows as its roleMappings.
func commonAsUpstream(t *testing.T, roleMappings ...sandbox.Row) *oldStack {
	t.Helper()
	s := upstreamStack(t, oldCluster{roleMappings: roleMappings})
	s.addSelfManaged()
	s.save()
	return s
}

// setModeInTheConsole changes the cluster's mode and gives the default role an entry, behind the program's back.
func (s *oldStack) setModeInTheConsole(mode string) {
	s.t.Helper()
	s.Must(s.Cloud.Edit(sandbox.Cluster, s.cluster, func(cluster object) {
		cluster.Set("accessConfig.authenticationMode", mixed)
	}))
	_, err := s.Cloud.Add(sandbox.AccessEntry, s.defaultRoleEntry())
	s.Must(err)
	s.Must(s.Cloud.Edit(sandbox.Cluster, s.cluster, func(cluster object) {
		cluster.Set("accessConfig.authenticationMode", mode)
	}))
	s.Refresh("--target", string(s.eksCluster.URN))
}

// switchOver runs the program for the first time on this plugin, and checks that nothing is touched.
func (s *oldStack) switchOver(program string, groups int) {
	s.t.Helper()
	rows := s.rows()
	s.RequireNone("the preview of the switch shows changes", s.Preview(program).CloudChanges())
	s.RequireNone("the switch made changes", s.Up(program).CloudChanges())
	s.requireRows(rows)
	s.RequireJoined(groups)
}

func (s *oldStack) rows() []sandbox.Row {
	s.t.Helper()
	roles, err := s.Cloud.Rows(s.cluster, "mapRoles")
	s.Must(err)
	users, err := s.Cloud.Rows(s.cluster, "mapUsers")
	s.Must(err)
	return append(roles, users...)
}

func (s *oldStack) requireRows(want []sandbox.Row) {
	s.t.Helper()
	if got := s.rows(); !reflect.DeepEqual(got, want) {
		s.t.Fatalf("aws-auth has %v, want %v", got, want)
	}
}

func TestAStackOnAWSAuthSwitchesAndMovesOnToTheAPI(t *testing.T) {
	t.Parallel()
	s := upstreamStack(t, oldCluster{roleMappings: []sandbox.Row{admins("admin")}})
	s.addSelfManaged()
	s.managed("managed", s.instanceRole, allSubnets, nil)
	s.save()
	mappings, foreignRow := mapping(admins("admin")), admins("other")
	s.Must(s.Cloud.AddRow(s.cluster, foreignRow))
	s.switchOver(with(onAWSAuth, mappings), 3)
	s.RequireSettled()

	s.Up(with(onAWSAuth, mappings, mixedMode))
	s.RequireJoined(3)
	isForeign := func(row sandbox.Row) bool { return row.RoleARN == foreignRow.RoleARN }
	if rows := s.rows(); !slices.ContainsFunc(rows, isForeign) {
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

func onBothAsUpstream(t *testing.T) *oldStack {
	t.Helper()
	s := upstreamStack(t, oldCluster{mode: mixed})
	s.addSelfManaged()
	admin := s.accessEntry("admin", object{"principalArn": s.Cloud.AdminARN()})
	s.accessPolicy(admin, "all", "AmazonEKSClusterAdminPolicy")
	auto := s.accessEntry("auto", object{"principalArn": s.ownRole("karpenter").output("arn"), "type": "EC2"})
	s.accessPolicy(auto, "node", "AmazonEKSAutoNodePolicy")
	imdsV2 := object{"httpTokens": "required", "httpPutResponseHopLimit": 2, "httpEndpoint": "enabled"}
	s.managed("plain", s.ownNodeRole, allSubnets, nil)
	s.managed("templated", s.ownNodeRole, privateSubnets[:1], object{"metadataOptions": imdsV2})
	s.managed("pinned", s.ownNodeRole, privateSubnets[:1], s.bootInputs("--max-pods=58"))
	s.addon("ebs", "aws-ebs-csi-driver")
	s.save()
	return s
}

func TestAStackWithEntriesSwitchesAndThenTakesTheSecureDefaults(t *testing.T) {
	t.Parallel()
	s := onBothAsUpstream(t)
	// A switch needs none of the plugin's own reads, since what pulumi-eks deployed is taken to work.
	lift := s.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeAddon"}, sandbox.ErrDenied)
	s.switchOver(with(onBoth, mixedMode), 5)
	lift()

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
		template := verdict.Template
		requiresTokens := template.Str("metadataOptions.httpTokens") == "required"
		if !requiresTokens || template.Str("blockDeviceMappings.0.ebs.encrypted") != "true" {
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
	s := commonAsUpstream(t)
	s.setModeInTheConsole(mixed)
	s.switchOver(with(common), 2)
}

func TestAClusterMovedToTheAPIInTheConsoleKeepsAWSAuth(t *testing.T) {
	t.Parallel()
	s := commonAsUpstream(t, admins("admin"))
	s.setModeInTheConsole("API")
	s.switchOver(with(common, mapping(admins("admin"))), 2)

	s.Up(with(common, "authenticationMode: API"))
	s.RequireNone("dropping the mode again changes something", s.Up(with(common)).CloudChanges())
}

func TestAMappingThatMatchedNobodyGrantsNothingAfterTheSwitch(t *testing.T) {
	t.Parallel()
	// The authenticator drops a role's path before it compares.
	dead := admins("sso/admin")
	commonAsUpstream(t, dead).switchOver(with(common, mapping(dead)), 2)
}

func TestAutoModeWithNoPoolsKeepsItsRole(t *testing.T) {
	t.Parallel()
	program, _, _ := strings.Cut(common, "  selfManaged:")
	program += common[strings.Index(common, "  prod:"):]
	s := upstreamStack(t, oldCluster{mode: mixed, autoModePools: []string{"system"}})
	s.save()
	withPools := func(pools string) string {
		return with(program, mixedMode, "autoMode: {enabled: true, computeConfig: {nodePools: ["+pools+"]}}")
	}
	s.RequireNone("the preview of the switch shows changes", s.Preview(withPools("system")).CloudChanges())
	if gone := lost(s.Preview(withPools(""))); len(gone) > 0 {
		t.Errorf("replaces or deletes %q", gone)
	}
}

func TestWhatIsLeftOutFailsBeforeAnythingIsDeleted(t *testing.T) {
	t.Parallel()
	s := commonAsUpstream(t)
	// Each program also lacks selfManaged, so an update that went on would delete that group.
	instead := func(declaration string) string {
		const group = "eks:NodeGroupV2\n    properties:\n      cluster: ${prod}\n      labels: {role: batch}"
		return strings.Replace(with(common), group, declaration, 1)
	}
	s.RequireFailure(s.TryUp(instead("eks:NodeGroup\n    properties: {cluster: '${prod}'}")),
		"eks:index:NodeGroup", "Use NodeGroupV2 or ManagedNodeGroup")
	s.RequireFailure(s.TryUp(instead("eks:ClusterCreationRoleProvider")),
		"eks:index:ClusterCreationRoleProvider", "providers option")
	if deleted := s.Cloud.Calls(sandbox.Match{Op: sandbox.Delete}); len(deleted) > 0 {
		t.Errorf("deleted %v", deleted)
	}
	s.RequireJoined(2)
}

func TestRolesWithAPathKeepTheirPolicies(t *testing.T) {
	t.Parallel()
	// pulumi-eks's row for such a role matches nobody, so its nodes need the entry.
	s := upstreamStack(t, oldCluster{rolePath: "/corp/", mode: mixed})
	s.addSelfManaged()
	s.save()
	s.switchOver(with(common, "rolePath: /corp/", "authenticationMode: "+mixed), 2)
	s.RequireNone("roles lost policies", s.Cloud.PermissionLosses())
	s.RequireSettled()
}
