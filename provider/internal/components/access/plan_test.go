package access

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// world is a Cluster's grants, with one node role and what is known of it.
type world struct {
	Args
	Info    clusterinfo.Info              `pulumi:"info"`
	Mode    input.Value[clusterinfo.Mode] `pulumi:"mode"`
	Role    role.Role                     `pulumi:"role"`
	Windows bool                          `pulumi:"windows"`
	Adopted []string                      `pulumi:"adopted"`
	Found   existingEntry                 `pulumi:"found"`
}

const (
	usual      = "mode: API_AND_CONFIG_MAP, role: {name: r, arn: " + own + "role/r}"
	asNodes    = "roleMappings: [{roleArn: " + own + "role/r, username: u, groups: [system:nodes]}]"
	asPeople   = "roleMappings: [{roleArn: " + own + "role/r, username: u, groups: [ops]}]"
	wasAdopted = "adopted: [" + defaultRoleKey + "]"
)

func (w world) cluster() clusterinfo.Info {
	cluster := w.Info
	cluster.Name, cluster.Mode = input.Of("c"), w.Mode
	cluster.MappedRoles = w.planMappedRoles(input.Of(own + "user/ci"))
	cluster.ARN = input.Of("arn:aws:eks:us-west-2:111122223333:cluster/c")
	return cluster
}

func (w world) node() Node {
	if w.Windows {
		return Node{w.Role, Windows}
	}
	return Node{w.Role, Linux}
}

func (w world) grants() Grants {
	return Grants{Args: w.Args, HasDefaultRole: true, Nodes: []Node{w.node()}, adoptedKeys: w.Adopted}
}

func (w world) declared() declaration { return declaration{Entry: w.Entries.V["e"], name: "c-e"} }

func TestPlanRoute(t *testing.T) {
	names := map[route]string{byNothing: "nothing", byEntry: "entry", byRow: "row"}
	inputtest.Plans(t, func(w world) (string, input.Problems) {
		return names[planRoute(w.cluster(), w.node())], checkMapping(w.cluster(), w.node())
	}, inputtest.Rows{
		{"", "= entry"},
		{"mode: CONFIG_MAP", "= row"},
		{asNodes + ", mode: CONFIG_MAP", "= row"},
		{asNodes, "= row", "warn role.name: gets no access entry"},
		{asPeople, "= nothing", "mistake role.name: without the group system:nodes"},
	}.From(usual))
}

func TestCheckMappingOfANewRole(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		w.Role.Origin = "nodes"
		return checkMapping(w.Info, w.node())
	}, inputtest.Rows{
		{"info: {barredRoles: [people]}"},
		{"info: {barredRoles: [nodes]}", "mistake role.name: without the group system:nodes"},
	}.From("role: {name: UNKNOWN}"))
}

func TestPlanEntries(t *testing.T) {
	inputtest.Plans(t, func(w world) ([]any, input.Problems) {
		declared, nodes := planEntries("c", w.cluster(), w.grants())
		return []any{declared, nodes}, w.grants().checkMappings(w.cluster())
	}, inputtest.Rows{
		{"", "0 = []; 1.0.name = c-defaultNodeGroupInstanceRole; 1.0.adopted = false"},
		{
			"accessEntries: {e: {principalArn: p}}, adopted: [e]",
			"0 = [{PrincipalARN: p, name: c-e, adopted: true, siblings: [c-e]}]",
		},
		{"accessEntries: {e: {principalArn: " + own + "role/r}}", "0.0.isNodeRole = true"},
		{"mode: CONFIG_MAP", "= [[], []]"},
		{asNodes, "1 = []", "warn role.name: gets no access entry"},
		{asNodes + ", " + wasAdopted, "1.0.adopted = true"},
	}.From(usual))
}

func TestPlanRows(t *testing.T) {
	inputtest.Values(t, func(w world) input.Value[awsauth.Inputs] {
		claimed, needed := planRows(w.cluster(), w.grants())
		return input.Of(claimed).If(needed)
	}, inputtest.Rows{
		{"", "= absent"},
		{"userMappings: [{userArn: a, username: u}]", "= {Users: [{ARN: a, Username: u}], TakeOver: true}"},
		{"userMappings: [{userArn: a, username: u}], mode: API", "= absent"},
		{"roleMappings: UNKNOWN", "Roles = unknown"},
		{"mode: CONFIG_MAP", "Roles.0.Groups = [system:bootstrappers, system:nodes]"},
		{"mode: CONFIG_MAP, windows: true", "Roles.0.Groups ~ eks:kube-proxy-windows"},
		{"mode: CONFIG_MAP, " + asNodes, "Roles = [{ARN: " + own + "role/r, Username: u, Groups: [system:nodes]}]"},
	}.From(usual))
}

func TestPlanMappings(t *testing.T) {
	mapping := func(group string) string {
		return "roleMappings: [{roleArn: " + own + "role/path/r, username: u, groups: [" + group + "]}]"
	}
	inputtest.Plans(t, func(w world) (Args, input.Problems) {
		return w.PlanMappings(w.Info.Defaults())
	}, inputtest.Rows{
		{mapping("ops") + ", info: {defaults: secure}", "RoleMappings.0.Username = u"},
		{mapping("ops"), "RoleMappings = []", "warn roleMappings[0].roleArn: grants nothing"},
		{mapping("system:nodes"), "RoleMappings.0.Username = u"},
	}.From("info: {defaults: classic}"))
}

func TestPlanClaim(t *testing.T) {
	plan := func(w world) awsauth.Inputs { return planClaim(w.cluster(), "owner", awsauth.Inputs{}) }
	inputtest.Values(t, plan, inputtest.Rows{
		{
			"info: {endpoint: https://c.example}",
			"Kubeconfig ~ https://c.example; Owner = owner; PrivateEndpoint = false",
		},
		{"info: {publicEndpoint: false, proxy: p}", "Proxy = p; PrivateEndpoint = true"},
	})
}

func TestPlanStandard(t *testing.T) {
	inputtest.Values(t, func(w world) entryPlan {
		return planStandard(w.cluster(), w.declared(), w.Role.UniqueID)
	}, inputtest.Rows{
		{"info: {defaults: secure, tags: {b: z}}", "Groups = []; Tags = {a: x, b: z}; roleID = u"},
		{"info: {defaults: classic, tags: {b: z}}", "Groups = absent; Tags = {a: x}"},
	}.From("accessEntries: {e: {principalArn: p, tags: {a: x}}}, role: {uniqueId: u}"))
}

func TestPlanShared(t *testing.T) {
	inputtest.Values(t, func(w world) entryPlan {
		return planShared("c-r", w.cluster(), w.node(), w.declared())
	}, inputtest.Rows{
		{"role: {arn: a, uniqueId: u}, windows: true", "= {PrincipalARN: a, Type: EC2_WINDOWS, name: c-r, roleID: u}"},
	})
}

func TestPlanPolicies(t *testing.T) {
	with := func(policy string) string {
		return "accessEntries: {e: {principalArn: p, accessPolicies: {k: {accessScope: UNKNOWN, " + policy + "}}}}"
	}
	inputtest.Values(t, func(w world) []association { return planPolicies("entry", w.declared()) }, inputtest.Rows{
		{with(view), "0.name = entry-AmazonEKSViewPolicy; 0.aliases.1 = c-e-k"},
		{with("policyArn: UNKNOWN"), "0.name = entry-k"},
	})
}

func TestPlanIdentity(t *testing.T) {
	inputtest.Values(t, func(w world) []any {
		key, label := planIdentity("g", w.cluster(), w.node())
		return []any{key.role, label}
	}, inputtest.Rows{
		{"role: {name: Nodes}", "= [nodes, Nodes]"},
		{"role: {name: UNKNOWN}", "1 = g-role.name"},
	})
}

func TestCheckOneType(t *testing.T) {
	entry := sharedEntry{entryType: Linux}
	inputtest.Checks(t, func(w world) input.Problems { return entry.checkOneType(w.node()) }, inputtest.Rows{
		{""},
		{"windows: true", "mistake role.name: EC2_WINDOWS here and of type EC2_LINUX elsewhere"},
	}.From(usual))
}

func TestCheckForeign(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return checkForeign(w.node(), w.declared(), w.Found.V)
	}, inputtest.Rows{
		{"found: {type: EC2_WINDOWS, createdAt: '2025-02-01T00:00:00Z'}"},
		{"found: {type: STANDARD}", "mistake role.name: of type STANDARD, but needs EC2_LINUX"},
		{"found: {type: EC2_LINUX, createdAt: '2024-01-01T00:00:00Z'}", "mistake role.name: older than the role"},
		{"found: {type: EC2_LINUX}, accessEntries: {e: {principalArn: p, tags: {}}}", "refuse role.name: did not make"},
	}.From("role: {name: r, createDate: '2025-01-01T00:00:00Z'}"))
}

func TestCheckEntryStays(t *testing.T) {
	const (
		underCluster = "urn:pulumi:s::p::eks:index:Cluster$aws:eks/cluster:Cluster$" + entryToken + "::c-eksCluster-r"
		parentless   = "urn:pulumi:s::p::" + entryToken + "::cluster-0123456789abcdef-r"
	)
	type move struct {
		Saved urn.URN          `pulumi:"saved"`
		Info  clusterinfo.Info `pulumi:"info"`
	}
	inputtest.Checks(t, func(m move) input.Problems { return checkEntryStays(m.Saved, m.Info) }, inputtest.Rows{
		{"saved: '" + underCluster + "', info: {cluster: !eksCluster c}"},
		{"saved: '" + underCluster + "'", "refuse clusterName: as a resource and would now know it as a name"},
		{"saved: '" + parentless + "'"},
		{
			"saved: '" + parentless + "', info: {cluster: !eksCluster c}",
			"refuse clusterName: as a name and would now know it as a resource",
		},
	})
}
