package podidentity

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestCheckPreset(t *testing.T) {
	const secret = "'arn:aws:secretsmanager:us-west-2:111122223333:secret:shop/*'"
	inputtest.Checks(t, Args.checkPreset, inputtest.Rows{
		{"preset: LoadBalancerController"},
		{"preset: UNKNOWN, hostedZoneIds: [Z1A]"},
		{"preset: ExternalDns, hostedZoneIds: [Z1A, /hostedzone/z2b, 'arn:aws:route53:::hostedzone/Z3C', UNKNOWN]"},
		{"preset: ExternalDns", "refuse hostedZoneIds: is required"},
		{"preset: CertManager, hostedZoneIds: []", "refuse hostedZoneIds: is required"},
		{"preset: CertManager, hostedZoneIds: [example.com]", "refuse hostedZoneIds[0]: not its domain"},
		{"preset: ClusterAutoscaler, hostedZoneIds: [Z1A]", "refuse hostedZoneIds: ExternalDns or CertManager"},
		{"preset: ExternalSecrets, secretArns: [" + secret + "]"},
		{"preset: ExternalSecrets", "refuse secretArns: is required"},
		{"preset: ExternalSecrets, parameterArns: [/shop]", "refuse parameterArns[0]: must be an ARN"},
		{"secretArns: [" + secret + "]", "refuse secretArns: only for the preset ExternalSecrets"},
		{"preset: ClusterAutoscaler, roleArn: UNKNOWN", "refuse roleArn: preset"},
	})
}

func TestPlanPreset(t *testing.T) {
	type world struct {
		Args
		Info   clusterinfo.Info `pulumi:"info"`
		Narrow bool             `pulumi:"narrow"`
	}
	const regional = `"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["cn-north-1"]}}`
	type planned struct {
		Account  string
		Services []string
		Policy   input.Value[string]
		Values   input.Value[Values]
	}
	plan := func(w world) planned {
		w.narrow = w.Narrow
		known := planPreset(w.Args, w.Info)
		outputs := w.Or(known.namespace, known.serviceAccount).planOutputs(input.Of("role"), known)
		account := known.namespace + "/" + known.serviceAccount
		return planned{account, known.services, known.policy, outputs.ChartValues}
	}
	inputtest.Values(t, plan, inputtest.Rows{
		{"serviceAccount: app", "Policy = absent; Values = {serviceAccount: {name: app}}"},
		{"preset: UNKNOWN", "Policy = unknown; Values = unknown"},
		{"preset: ClusterAutoscaler, info: {name: UNKNOWN}", "Policy = unknown; Values = unknown"},
		{
			"preset: LoadBalancerController", "Account = kube-system/aws-load-balancer-controller",
			"Policy ~ arn:aws-cn:ec2:cn-north-1:*:vpc/vpc-1",
			`Policy ~ "aws:ResourceTag/elbv2.k8s.aws/cluster":["prod"]`,
			"Values ~ clusterName: prod, enableShield: false, region: cn-north-1",
			`Policy ~ "wafv2:ListWebACLs"],` + regional, `Policy ~ SetWebAcl"],` + regional,
			`Policy ~ DescribeUserPoolClient"],"Resource":["*"]}`,
		},
		{"preset: LoadBalancerController, narrow: true", `Policy ~ DescribeUserPoolClient"],` + regional},
		{"preset: ClusterAutoscaler", "Values ~ autoDiscovery: {clusterName: prod}"},
		{
			"preset: ClusterAutoscaler, narrow: true",
			"Values ~ tags: [k8s.io/cluster-autoscaler/prod, pulumi-eks-go/autoscale]",
		},
		{
			"preset: ClusterAutoscaler, irsa: true", "Services = [autoscaling, ec2, eks]",
			`Policy ~ "aws:ResourceTag/kubernetes.io/cluster/prod":["owned"]`, "Values ~ image: {tag: v1.34.6}",
			"Values ~ rbac: {serviceAccount: {annotations: {eks.amazonaws.com/role-arn: role}",
		},
		{
			"preset: ExternalDns, hostedZoneIds: [/hostedzone/z1a]", "Account = external-dns/external-dns",
			`Policy ~ ["arn:aws-cn:route53:::hostedzone/Z1A"]`, "Values ~ extraArgs: [--zone-id-filter=Z1A]",
			"Values ~ policy: upsert-only",
		},
		{"preset: ExternalDns, hostedZoneIds: [UNKNOWN]", "Policy = unknown; Values = unknown"},
		{
			"preset: CertManager, hostedZoneIds: [Z1A], irsa: true",
			`Policy ~ RecordTypes":["TXT"]`, "Values ~ webhook: {securePort: 10260}",
		},
		{
			"preset: ExternalSecrets, secretArns: [s], kmsKeyArns: [k]", "Services = [secretsmanager]",
			`Policy ~ ListSecretVersionIds"],"Resource":["s"]`, `Policy ~ ["kms:Decrypt"],"Resource":["k"]`,
		},
		{
			"preset: ExternalSecrets, parameterArns: [p], irsa: true", "Services = [ssm]",
			`Policy ~ ListTagsForResource"],"Resource":["p"]`, "Values ~ webhook: {port: 10260}",
		},
	}.From("info: {name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\", "+
		"version: '1.34', vpcId: vpc-1}"))
}
