package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

func TestCheckIdentityProvider(t *testing.T) {
	inputtest.Checks(t, IdentityProvider.check, inputtest.Rows{
		{"groupsClaim: groups, groupsPrefix: 'oidc:', requiredClaims: {hd: example.com, team: UNKNOWN}"},
		{"issuerUrl: UNKNOWN"},
		{"issuerUrl: 'http://login.example.com'", "refuse issuerUrl: iss claim"},
		{"issuerUrl: 'https://login.example.com/.well-known/openid-configuration'", "refuse issuerUrl: iss claim"},
		{"usernamePrefix: 'system:'", "refuse usernamePrefix: Kubernetes's own"},
		{"groupsPrefix: oidc", "refuse groupsPrefix: without groupsClaim"},
		{"requiredClaims: {hd: ''}", "refuse requiredClaims.hd: a value of 1 to 253"},
	}.From("issuerUrl: 'https://login.example.com', clientId: kubernetes"))
}

func TestPlanHybridRole(t *testing.T) {
	plan := func(w world) role.Spec { return planHybridRole(w.Hybrid.V.TrustAnchorARN, w.Info) }
	inputtest.Values(t, plan, inputtest.Rows{
		{
			"", "Policies = [AmazonEC2ContainerRegistryPullOnly, AmazonSSMManagedInstanceCore]",
			`Trust ~ "aws:SourceAccount":["111122223333"]`, "Inline ~ ssm:DeregisterManagedInstance",
		},
		{
			"hybridNodes: {nodeCidrs: [], trustAnchorArn: anchor}", "Policies = [AmazonEC2ContainerRegistryPullOnly]",
			`Trust ~ "aws:SourceArn":["anchor"]`, "Trust ~ x509Subject/CN",
		},
	}.From("info: {name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\"}"))
}
