package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

func TestPlanControlPlane(t *testing.T) {
	inputtest.Values(t, planControlPlane, inputtest.Rows{
		{"", "CreatesNodeRole = true; BootstrapAddons = absent"},
		{"instanceProfileName: p", "CreatesNodeRole = false"},
		{"corednsAddonOptions: {enabled: false}", "BootstrapAddons = false"},
		{"corednsAddonOptions: {enabled: false}, defaults: classic", "BootstrapAddons = absent"},
	})
}

func (w world) planNodeRoles() (nodeRolesPlan, input.Problems) {
	return planNodeRoles(w.Args, w.set(), w.Ever)
}

func TestPlanNodeRoles(t *testing.T) {
	const created = "= {create: true, isDefault: true, hasProfile: true}"
	inputtest.Plans(t, world.planNodeRoles, inputtest.Rows{
		{"", created},
		{"instanceRole: !role r", "= {isDefault: true, hasProfile: true}"},
		{"instanceRoles: [!role r]", "= {}"},
		{"instanceProfileName: p", "= {}"},
		{"instanceProfileName: p, defaults: classic", created},
		{"skipDefaultNodeGroup: true", "= {}"},
		{"skipDefaultNodeGroup: true, ever: true", created},
		{"skipDefaultNodeGroup: true, ever: true, defaults: classic", "= {}"},
		{"instanceRole: !role r, createInstanceRole: true", "mistake createInstanceRole: has no effect"},
		{"instanceRole: !role r, customInstanceRolePolicy: p", "mistake customInstanceRolePolicy: has no effect"},
	})
}

func TestPlanGrants(t *testing.T) {
	inputtest.Values(t, func(w world) access.Grants {
		plan, _ := w.planNodeRoles()
		b := base{nodeRoles: nodeRoles{plan, []role.Role{{ARN: input.Of("r")}}}, fargate: planFargate("c", w.Args)}
		return planGrants(w.Args, w.Grants, w.Adopted, b)
	}, inputtest.Rows{
		{"", "= {HasDefaultRole: true, Nodes: [{ARN: r, Type: EC2_LINUX}]}"},
		{"nodeGroupOptions: {amiType: WINDOWS_CORE_2022_x86_64}", "Nodes.0.Type = EC2_WINDOWS"},
		{"nodeGroupOptions: {manageNodeAccess: false}", "= {}"},
		{"instanceRoles: [!role r], fargate: true", "= {Nodes: [{ARN: r, Type: EC2_LINUX}, {Type: FARGATE_LINUX}]}"},
	})
}

func TestPlanListedEntries(t *testing.T) {
	inputtest.Values(t, func(args Args) []access.Entry {
		grants := access.Grants{Args: args.Grants, HasDefaultRole: true, Nodes: []access.Node{{Type: access.Linux}}}
		return planListedEntries(grants, args.AuthenticationMode.V)
	}, inputtest.Rows{
		{"accessEntries: {e: {principalArn: p}}", "= [{Type: EC2_LINUX}, {PrincipalARN: p}]"},
		{"authenticationMode: CONFIG_MAP", "= []"},
	})
}

func TestPlanConfigMap(t *testing.T) {
	const inAPI = "adopted: true, info: {authenticationMode: API}"
	inputtest.Plans(t, func(w world) (bool, input.Problems) { return planConfigMap(w.Args, w.plane()) }, inputtest.Rows{
		{"skipKubernetesProvider: true", "= false"},
		{"adopted: true, skipKubernetesProvider: true", "= true", "refuse skipKubernetesProvider: needs the provider"},
		{inAPI, "= true"},
		{inAPI + ", authenticationMode: API", "= false"},
	})
}

func TestPlanDefaultGroup(t *testing.T) {
	const own = "nodeGroupOptions: {nodeSecurityGroupId: own}"
	made := nodeSecurity{group: input.Of(input.Ref{ID: input.Of("made")})}
	inputtest.Plans(t, func(w world) (nodegroup.SelfManagedOptions, input.Problems) {
		roles, _ := w.planNodeRoles()
		return planDefaultGroup(w.Args, w.set(), roles.isDefault, clusterinfo.Profile{}, made)
	}, inputtest.Rows{
		{"minSize: 3, nodeAmiId: ami-1", "MinSize = 3; AMIID = ami-1; SecurityGroup.ID = made"},
		{
			own + ", nodeRootVolumeEncrypted: true",
			"SecurityGroupID = own; SecurityGroup = absent; VolumeEncrypted = true",
		},
		{
			own + ", nodeRootVolumeEncrypted: true, defaults: classic",
			"SecurityGroupID = absent; SecurityGroup.ID = made; VolumeEncrypted = absent",
			"warn nodeGroupOptions.nodeSecurityGroupId: has no effect", "warn nodeRootVolumeEncrypted: has no effect",
		},
		{"fargate: !output false, defaults: classic", "warn fargate: counts as set"},
		{"createInstanceRole: false", "refuse createInstanceRole: with no role"},
	})
}

func TestPlanFargate(t *testing.T) {
	under := func(parent string) func(Args) []fargateProfile {
		return func(args Args) []fargateProfile { return planFargate(parent, args) }
	}
	inputtest.Values(t, under("c"), inputtest.Rows{
		{"fargate: false", "= []"},
		{"fargate: true", "0.Selectors = [{Namespace: default}, {Namespace: kube-system}]"},
		{"fargate: true", "0.name = c-fargateProfile"},
		{"fargateProfiles: {web: {selectors: [{namespace: w}]}}", "0.name = c-fargateProfile-web"},
	})
	inputtest.Values(t, under("eks-c"), inputtest.Rows{
		{"fargate: true", "0.name = eks_cfargateProfile"},
		{"fargate: true", "0.storedAs = eks-c-fargateProfile"},
	})
}

func TestPlanFargateSubnets(t *testing.T) {
	inputtest.Plans(t, func(w world) ([]any, input.Problems) {
		given := w.Fargate.V.Object.V.SubnetIDs
		ids, mixed := planFargateSubnets(given, w.Info)
		return []any{ids, mixed}, checkFargateSubnets(given, w.Subnets, w.Routes, w.VpcID)
	}, inputtest.Rows{
		{"fargate: {subnetIds: [own]}", "= [[own], false]"},
		{"", "= [[b], false]"},
		{"info: {defaults: secure, subnetIds: [a, b]}", "= [[a, b], true]"},
		{"info: {defaults: classic, subnetIds: [a, b], privateSubnetIds: [b]}", "= [[a, b], true]"},
		{
			"subnets: [{id: b}], routes: {b: [{cidrBlock: 0.0.0.0/0, gatewayId: igw-1}]}",
			"mistake fargate.subnetIds: b is public",
		},
	}.From("info: {defaults: secure, subnetIds: [a, b], privateSubnetIds: [b]}"))
}

func TestPlanStorageClasses(t *testing.T) {
	inputtest.Values(t, planStorageClasses, inputtest.Rows{
		{"storageClasses: gp2", "= {gp2: {Type: gp2, Default: true}}"},
		{"storageClasses: {fast: {type: io1}}", "= {fast: {Type: io1}}"},
	})
	inputtest.Values(t, StorageClass.planParameters, inputtest.Rows{
		{"type: io1, zones: [a, b], iopsPerGb: 5, encrypted: false", "= {iopsPerGb: 5, type: io1, zones: a, b}"},
		{"type: gp2, encrypted: !output false", "= {encrypted: false, type: gp2}"},
	})
}
