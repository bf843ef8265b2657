package addon

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

const volumeKey = "'arn:aws:kms:us-west-2:111122223333:key/k'"

func TestCheckRole(t *testing.T) {
	inputtest.Checks(t, Args.checkRole, inputtest.Rows{
		{"irsa: true, kmsKeyArns: [" + volumeKey + "]"},
		{"addonName: metrics-server", "refuse createRole: for this add-on, give podIdentity"},
		{"serviceAccountRoleArn: UNKNOWN", "refuse createRole: serviceAccountRoleArn"},
		{"createRole: false, irsa: true", "refuse irsa: only to the role that createRole makes"},
		{"bucketNames: [reports]", "refuse bucketNames: only for aws-mountpoint-s3-csi-driver"},
		{"kmsKeyArns: [alias/k]", "refuse kmsKeyArns[0]: must be an ARN"},
		{"addonName: " + s3Driver, "refuse bucketNames: is required"},
		{"addonName: " + s3Driver + ", bucketNames: ['s3://a']", "refuse bucketNames[0]: not its ARN or URL"},
	}.From("createRole: true, addonName: "+ebsDriver))
}

func TestPlanWorkload(t *testing.T) {
	type world struct {
		Args
		Info clusterinfo.Info `pulumi:"info"`
	}
	plan := func(w world) input.Value[role.Workload] { return planWorkload(w.Args, w.Info) }
	inputtest.Values(t, plan, inputtest.Rows{
		{"createRole: false", "= absent"},
		{"", "= {ServiceAccount: ebs-csi-controller-sa, Policies: [service-role/AmazonEBSCSIDriverPolicy]}"},
		{"kmsKeyArns: [k]", `Preset ~ "kms:RevokeGrant"],"Resource":["k"]`},
		{"addonName: " + efsDriver, "ServiceAccount = efs-csi-controller-sa"},
		{"irsa: true, addonName: " + efsDriver, "ServiceAccount = efs-csi-*"},
		{"addonName: amazon-cloudwatch-observability", "ServiceAccount = cloudwatch-agent"},
		{
			"addonName: " + s3Driver + ", bucketNames: [a, b--x-s3]", "Policies = absent",
			`Preset ~ ["arn:aws-cn:s3:::a","arn:aws-cn:s3:::a/*"]`,
			"Preset ~ arn:aws-cn:s3express:cn-north-1:111122223333:bucket/b--x-s3",
		},
	}.From("createRole: true, addonName: "+ebsDriver+", "+
		"info: {name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\"}"))
}
