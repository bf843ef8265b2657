package role

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestPlanSpelling(t *testing.T) {
	china := input.Of(aws.GetPartitionResult{Partition: "aws-cn", DnsSuffix: "amazonaws.com.cn"})
	usual := input.Of(aws.GetPartitionResult{Partition: "aws", DnsSuffix: "amazonaws.com"})
	spelling := func(principal string, partition Partition) string {
		return planSpelling(EC2, input.Of(EC2.trustPolicy(principal)), partition).V
	}
	assert.Equal(t, "ec2.amazonaws.com", spelling("ec2.amazonaws.com", china))
	assert.Empty(t, spelling("ec2.amazonaws.com.cn", china))
	assert.Empty(t, spelling("lambda.amazonaws.com", china))
	assert.Empty(t, spelling("ec2.example.com", usual))
}
