//go:build conformance

package podidentity

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestASwitchIsOffOnlyWhereBotocoreListsNoSuchService(t *testing.T) {
	text, err := os.ReadFile("../../../../bin/botocore/botocore/data/endpoints.json")
	require.NoError(t, err, "run `make conformance`")
	var published struct {
		Partitions []struct {
			Partition string
			Services  map[string]any
		}
	}
	require.NoError(t, json.Unmarshal(text, &published))
	require.NotEmpty(t, published.Partitions)

	services := map[string]string{"enableShield": "shield", "enableWaf": "waf-regional", "enableWafv2": "wafv2"}
	require.Len(t, balancerSwitches, len(services))
	for _, p := range published.Partitions {
		var cluster clusterinfo.Info
		cluster.ARN = input.Of("arn:" + p.Partition + ":eks:region:111122223333:cluster/prod")
		values := planLoadBalancerController(Args{}, cluster).values.V
		for name, service := range services {
			assert.Equal(t, p.Services[service] == nil, values[name] == false, "%s in %s", name, p.Partition)
		}
	}
}
