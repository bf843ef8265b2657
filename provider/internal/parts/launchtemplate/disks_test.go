package launchtemplate

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanVolumes(t *testing.T) {
	const largeData = "ami: {blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volume_size: 80}}]}"
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "volumes = [{DeviceName: /dev/xvda, Type: gp3, Encrypted: true}]"},
		{"os: UNKNOWN", "volumes.0.DeviceName = unknown"},
		{"ami: {rootDeviceName: /dev/sda1}", "volumes.0.DeviceName = /dev/sda1"},
		{
			"os: Bottlerocket, nodeRootVolumeSize: 50",
			"volumes.0 = {DeviceName: /dev/xvda, Type: gp3, Encrypted: true}",
			"volumes.1 = {DeviceName: /dev/xvdb, Size: 50, Type: gp3, Encrypted: true}",
		},
		{
			"extraVolumes: [{deviceName: /dev/xvdf, volumeSize: 9}]",
			"volumes.1 = {DeviceName: /dev/xvdf, Size: 9, Type: gp3, Encrypted: true, DeleteOnTermination: true}",
		},
		{"os: Bottlerocket", "volumes.1.Size = absent"},
		{"os: Bottlerocket, defaults: secure-v2", "volumes.0.Size = absent; volumes.1.Size = 20"},
		{"os: Bottlerocket, defaults: secure-v2, " + largeData, "volumes.1.Size = 80"},
		{"os: Bottlerocket, defaults: secure-v2, nodeRootVolumeSize: 10, " + largeData, "volumes.1.Size = 10"},
		{"extraVolumes: UNKNOWN", "volumes = unknown"},
		{"extraVolumes: [{deviceName: /dev/xvda, volumeSize: 9}]", "refuse extraVolumes[0].deviceName: in use"},
	}.From(usual))
}

func TestPlanClassicVolumes(t *testing.T) {
	const secondDiskFirst = "ami: {rootDeviceName: /dev/xvda, blockDeviceMappings: [{deviceName: /dev/sdf}]}"
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "volumes = []"},
		{"managed: true", "volumes = absent"},
		{"nodeRootVolumeKmsKeyId: arn:k", "volumes = [{DeviceName: /dev/xvda, Encrypted: true, KMSKeyID: arn:k}]"},
		{
			"os: AL2",
			"volumes = [{DeviceName: /dev/xvda, Size: 20, Type: gp2, Encrypted: false, DeleteOnTermination: true}]",
		},
		{"os: Bottlerocket, userData: '[settings]', nodeRootVolumeSize: 50", "warn nodeRootVolumeSize: on /dev/xvdb"},
		{
			secondDiskFirst + ", nodeRootVolumeSize: 50",
			"volumes.0.DeviceName = /dev/sdf", "warn nodeRootVolumeSize: applies to /dev/sdf",
		},
	}.From(usual+", defaults: classic"))
}

func TestCheckVolume(t *testing.T) {
	const image = "ami: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volume_size: 20}}]}"
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"nodeRootVolumeIops: 4000, nodeRootVolumeThroughput: 1000", "volumes.0.IOPS = 4000"},
		{"nodeRootVolumeType: UNKNOWN, nodeRootVolumeIops: 4000", "volumes.0.Type = unknown"},
		{"nodeRootVolumeThroughput: 2000", "volumes.0.Throughput = 2000"},
		{"nodeRootVolumeThroughput: 100", "refuse nodeRootVolumeThroughput: at least 125"},
		{"nodeRootVolumeSize: 0", "mistake nodeRootVolumeSize: leave it out"},
		{"nodeRootVolumeSize: 65537", "refuse nodeRootVolumeSize: from 1 to 65536"},
		{image + ", nodeRootVolumeSize: 20", "volumes.0.Size = 20"},
		{image + ", nodeRootVolumeSize: 19", "refuse nodeRootVolumeSize: at least 20"},
		{"nodeRootVolumeType: st1", "refuse nodeRootVolumeType: cannot be a boot volume"},
		{"nodeRootVolumeType: st1, os: Bottlerocket", "volumes.1.Type = st1"},
		{"nodeRootVolumeType: io2", "refuse nodeRootVolumeType: set nodeRootVolumeIops"},
		{"nodeRootVolumeType: gp2, nodeRootVolumeIops: 4000", "refuse nodeRootVolumeIops: gp3, io1 or io2"},
		{"nodeRootVolumeType: gp2, nodeRootVolumeThroughput: 200", "refuse nodeRootVolumeThroughput: type gp3"},
		{"nodeRootVolumeKmsKeyId: alias/k", "refuse nodeRootVolumeKmsKeyId: the key's ARN"},
		{"nodeRootVolumeKmsKeyId: arn:k, nodeRootVolumeEncrypted: false", "refuse nodeRootVolumeKmsKeyId: encrypted"},
	}.From(usual))
}

func TestCheckOldLimits(t *testing.T) {
	inputtest.Checks(t, Options.CheckOldLimits, inputtest.Rows{
		{"nodeRootVolumeThroughput: 1000"},
		{"nodeRootVolumeThroughput: 2000", "warn nodeRootVolumeThroughput: at most 1000"},
	})
}
