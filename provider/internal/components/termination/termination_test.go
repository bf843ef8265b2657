package termination

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/podidentity"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/interruption"
)

func TestPlans(t *testing.T) {
	type planned struct {
		Policy input.Value[string]
		Values input.Value[podidentity.Values]
	}
	plan := func(cluster clusterinfo.Info) planned {
		queue := interruption.Queue{ARN: input.Of("queue"), URL: input.Of("url")}
		return planned{planPolicy(cluster, queue), planValues(cluster, queue)}
	}
	inputtest.Values(t, plan, inputtest.Rows{
		{
			"name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\"",
			`Policy ~ "Resource":["queue"]`, `Policy ~ "aws:ResourceTag/kubernetes.io/cluster/prod":["owned"]`,
			"Values ~ awsRegion: cn-north-1, checkTagBeforeDraining: true, enableSqsTerminationDraining: true",
			"Values ~ /prod, queueURL: url",
		},
		{"name: UNKNOWN", "Policy = unknown; Values = unknown"},
	})
}

func TestARebalanceDrainsNothingUnderTheNewestDefaults(t *testing.T) {
	assert.NotContains(t, fmt.Sprint(planEvents(defaults.ForNewClusters)), "Rebalance")
	assert.Contains(t, fmt.Sprint(planEvents(defaults.ForNewClusters)), "Spot Instance Interruption")
	assert.Contains(t, fmt.Sprint(planEvents(defaults.SecureV2)), "Rebalance")
}
