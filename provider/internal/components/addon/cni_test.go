package addon

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

type cniWorld struct {
	CNIOptions
	Info clusterinfo.Info `pulumi:"info"`
}

func (w cniWorld) plan() (cniPlan, input.Problems) { return planCNI("cni", w.CNIOptions, w.Info) }

func TestCheckCNI(t *testing.T) {
	inputtest.Checks(t, CNIArgs.check, inputtest.Rows{
		{"externalSnat: true, cniExternalSnat: false"},
		{"externalSnat: true, cniExternalSnat: true", "refuse externalSnat: combined with cniExternalSnat"},
		{"usePodIdentity: true, serviceAccountRoleArn: UNKNOWN", "refuse usePodIdentity: combined"},
		{"addonVersion: UNKNOWN, addonRefresh: may", "refuse addonRefresh: combined"},
	}.From("clusterName: c"))
}

const env = "Configuration.env."

func TestPlanCNI(t *testing.T) {
	inputtest.Plans(t, cniWorld.plan, inputtest.Rows{
		{"", env + "AWS_VPC_ENI_MTU = 9001; account = absent; privileged = absent; preserve = false"},
		{"usePodIdentity: true, securityContextPrivileged: true", "account = aws-node; privileged = true"},
		{
			"warmIpTarget: 0, enableNetworkPolicy: true",
			env + "WARM_IP_TARGET = 0; Configuration.enableNetworkPolicy = true",
		},
		{"customNetworkConfig: true", env + "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG = true"},
		{"eniMtu: 1500, configurationValues: {env: {AWS_VPC_ENI_MTU: 1400}}", env + "AWS_VPC_ENI_MTU = 1400"},
		{"eniMtu: UNKNOWN", "Configuration = unknown"},
	}.From("info: {defaults: secure}"))
}

func TestPlanClassicCNI(t *testing.T) {
	inputtest.Plans(t, cniWorld.plan, inputtest.Rows{
		{"enablePrefixDelegation: false", "preserve = true"},
		{"eniMtu: 0", env + "AWS_VPC_ENI_MTU = 9001", "warn eniMtu: has no effect"},
		{"eniMtu: !output 0", env + "AWS_VPC_ENI_MTU = 0"},
		{"securityContextPrivileged: !output false", "privileged = false"},
		{
			"customNetworkConfig: true",
			env + "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG = false", "warn customNetworkConfig: has no effect",
		},
	}.From("info: {defaults: classic}"))
}
