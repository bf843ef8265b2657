package controlplane

import (
	"slices"
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func (w world) actual() actual {
	return actual{clusterinfo.Described{ControlPlane: w.Running, VpcID: w.Is.VPC.ID}, w.Is}
}

func TestCheckNoReplacement(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		plan, _ := w.plan()
		return w.spec().checkNoReplacement(plan, w.actual())
	}, inputtest.Rows{
		{"name: c, running: {name: c}"},
		{"name: d, running: {name: c}", "refuse name: has c, and changing it replaces"},
		{"ipFamily: ipv6, running: {ipFamily: ipv4}", "refuse ipFamily: has ipv4"},
		{"role: {arn: new}, is: {roleArn: old}", "refuse serviceRole: role is old"},
		{"is: {encryptionConfig: {provider: {keyArn: k}}}", "refuse encryptionConfigKeyArn: encrypted with k"},
	})
}

func TestCheckFixedAtBirth(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.spec().checkFixedAtBirth(w.actual()) }, inputtest.Rows{
		{"vpcId: v, is: {vpcConfig: {vpcId: v}}"},
		{"vpcId: w, is: {vpcConfig: {vpcId: v}}", "refuse vpcId: cannot leave its VPC, v"},
		{
			"bootstrapSelfManagedAddons: false, is: {bootstrapSelfManagedAddons: true}",
			"warn bootstrapSelfManagedAddons: created with true",
		},
	})
}

func TestCheckMoves(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.spec().checkMoves() }, inputtest.Rows{
		{"name: c, vpcId: v"},
		{"name: d, allowReplacement: true"},
		{"name: d", "refuse name: the cluster has c"},
		{"vpcId: w", "refuse vpcId: cannot leave its VPC, v"},
		{"vpcId: w, last: {eksCluster: !eksCluster c, core: {vpcId: v}}"},
		{
			"subnetIds: [a], last: {eksCluster: !eksCluster c, facts: {controlPlaneZones: z2}}",
			"refuse subnetIds: keeps the control plane in z2",
		},
	}.From("last: {eksCluster: !eksCluster c, defaults: secure, core: {vpcId: v}}"))
}

func TestCheckStep(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkStep(w.Running) }, inputtest.Rows{
		{"version: 1.34, authenticationMode: API_AND_CONFIG_MAP"},
		{"version: 1.35", "refuse version: deploy 1.34 first"},
		{"version: 1.32", "warn version: within 7 days"},
		{"version: 1.31", "refuse version: keep 1.33"},
		{"authenticationMode: API", "refuse authenticationMode: cannot skip a step"},
		{"authenticationMode: CONFIG_MAP, running: {authenticationMode: API}", "refuse authenticationMode: keep API"},
	}.From("running: {version: 1.33, authenticationMode: CONFIG_MAP}"))
}

func TestCheckNameIsFree(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return w.checkNameIsFree(input.Of(eks.LookupClusterResult{}).If(w.Running.Name.Given))
	}, inputtest.Rows{
		{"name: c"},
		{"name: c, running: {name: c}", "refuse name: already have a cluster named c"},
	})
}

func TestCheckKeyStays(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return w.checkKeyStays(w.Kept, w.EncryptionKeyARN)
	}, inputtest.Rows{
		{"kept: k, encryptionConfigKeyArn: k"},
		{"kept: k, encryptionConfigKeyArn: UNKNOWN"},
		{"kept: k, encryptionConfigKeyArn: other", "refuse encryptionConfigKeyArn: which is k"},
	})
}

func TestCheckRoles(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return slices.Concat(
			w.checkServiceRole(w.Role),
			w.spec().checkRolePath(w.Role.Path),
			w.spec().checkAutoModeRole(w.Kept, planAutoMode(w.Args, w.Role)),
		)
	}, inputtest.Rows{
		{"role: {path: /, assumeRolePolicy: eks.amazonaws.com}"},
		{"role: {assumeRolePolicy: ec2.amazonaws.com}", "warn serviceRole: does not name EKS"},
		{"role: {path: /}, rolePath: /eks/", "refuse rolePath: has the path /"},
		{"role: {path: /}, rolePath: /eks/, allowReplacement: true"},
		{"role: {path: /}, rolePath: /eks/, allowReplacement: true, name: d, last: {eksCluster: !eksCluster c}"},
		{
			"role: {path: /}, rolePath: /eks/, allowReplacement: true, name: c, last: {eksCluster: !eksCluster c}",
			"refuse rolePath: two clusters cannot share a name",
		},
		{"autoMode: {enabled: true}, role: {arn: r}, kept: r"},
		{"autoMode: {enabled: true}, role: {arn: r}, kept: old", "refuse autoMode.computeConfig: node role is old"},
	})
}
