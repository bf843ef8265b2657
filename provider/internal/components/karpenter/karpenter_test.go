package karpenter

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/interruption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

type world struct {
	Args
	Info    clusterinfo.Info      `pulumi:"info"`
	Release input.Value[string]   `pulumi:"release"`
	Images  input.Value[[]string] `pulumi:"images"`
}

func TestCheck(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.check(w.Info) }, inputtest.Rows{
		{"tags: {team: a}"},
		{"tags: {karpenter.sh/nodepool: a}", `refuse tags["karpenter.sh/nodepool"]: writes itself`},
		{"tags: {kubernetes.io/cluster-name: a}", `refuse tags["kubernetes.io/cluster-name"]: writes itself`},
		{"tags: {" + inputtest.Repeat(44, "k%d: v") + "}", "mistake tags: would have 51 tags"},
		{"securityGroupIds: []", "refuse securityGroupIds: need a security group"},
		{"nodeClasses: {gpu: {securityGroupIds: []}}", "refuse nodeClasses.gpu.securityGroupIds: need a security"},
		{"nodeRootVolumeSize: 10", "refuse nodeRootVolumeSize: 20"},
		{"nodeClasses: {a: {operatingSystem: Bottlerocket, nodeRootVolumeSize: 10}}"},
		{"nodeRootVolumeIops: 10001", "refuse nodeRootVolumeIops: for each GiB"},
		{"nodeRootVolumeThroughput: 751", "refuse nodeRootVolumeThroughput: raise nodeRootVolumeIops"},
		{"nodeRootVolumeIops: 4000, nodeClasses: {a: {nodeRootVolumeThroughput: 1000}}"},
		{"releaseVersion: a, imageRefresh: b", "refuse imageRefresh: releaseVersion"},
		{"info: {defaults: classic, hasCompute: true}", "warn securityGroupIds: nodeSecurityGroupId"},
	}.From("info: {defaults: secure}"))
}

func TestPlanNodeClass(t *testing.T) {
	plan := func(w world) input.Value[map[string]any] {
		w.Info.PrimarySecurityGroupID = input.Of("sg-eks")
		images := nodeimage.Selection{Release: w.Release, ImageIDs: w.Images}
		return planNodeClass(w.Args, w.Info, input.Of([]string{"a"}), images).spec(input.Of("nodes"))
	}
	inputtest.Values(t, plan, inputtest.Rows{
		{"", "= {amiSelectorTerms: [{alias: al2023@v20260101}], instanceProfile: nodes, " +
			"securityGroupSelectorTerms: [{id: sg-eks}], subnetSelectorTerms: [{id: a}]}"},
		{"release: UNKNOWN", "= unknown"},
		{"images: [ami-1, ami-2]", "~ amiFamily: AL2023, amiSelectorTerms: [{id: ami-1}, {id: ami-2}]"},
		{"operatingSystem: Bottlerocket, release: 1.50.0-0a1b2c3d", "~ alias: bottlerocket@v1.50.0}"},
		{"securityGroupIds: [sg-1]", "~ securityGroupSelectorTerms: [{id: sg-1}]"},
		{"info: {tags: {team: a, kubernetes.io/cluster/prod: owned}}", "~ tags: {team: a}"},
		{"useLocalStorage: true", "~ instanceStorePolicy: RAID0"},
		{"nodeRootVolumeSize: UNKNOWN", "= unknown"},
		{"nodeRootVolumeIops: 4000", "~ [{deviceName: /dev/xvda, ebs: {", "~ iops: 4000, volumeSize: 20Gi"},
		{
			"operatingSystem: Bottlerocket, nodeRootVolumeSize: 100",
			"~ volumeSize: 4Gi, volumeType: gp3}}, {deviceName: /dev/xvdb", "~ volumeSize: 100Gi",
		},
		{"info: {ipFamily: ipv6}", "~ kubelet: {maxPods: 110}"},
	}.From("release: 1.34.2-20260101"))
}

func TestPlanPolicy(t *testing.T) {
	plan := func(w world) input.Value[string] {
		nodes := nodegroup.Provisioned{Role: role.Role{ARN: input.Of("nodes")}}
		return planPolicy(w.Info, interruption.Queue{ARN: input.Of("queue")}, nodes)
	}
	inputtest.Values(t, plan, inputtest.Rows{
		{
			"info: {name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\"}",
			`~ ["iam:PassRole"],"Resource":["nodes"]`, `~ "sqs:ReceiveMessage"],"Resource":["queue"]`,
			`~ "aws:ResourceTag/kubernetes.io/cluster/prod":["owned"]`,
			"~ arn:aws-cn:ssm:cn-north-1::parameter/aws/service/*",
		},
		{"info: {name: UNKNOWN}", "= unknown"},
	})
}
