package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func startOnAWS(t *testing.T, release string) *harness.T {
	return harness.New(t, usual(harness.Options{Sandbox: sandbox.Options{AWS: release}}))
}

func TestAComponentsSettingIsResetAndRoutedEgressStays(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	const routed = "controlPlaneEgressMode: CUSTOMER_ROUTED"
	h.Up(emptyClusterWith(routed + ", kubeApiServerConfig: {eventTtl: 30m}"))
	cluster := func() sandbox.Object { return h.Cloud.Resources(sandbox.Cluster)[0].State }
	equal(t, "the events' life", cluster().Str("kubeApiServerConfig.eventTtl"), "30m")
	h.Up(emptyClusterWith(routed))
	equal(t, "the events' life", cluster().Str("kubeApiServerConfig.eventTtl"), "1h")
	h.RequireSettled()

	arn := cluster().Str("arn")
	for _, back := range []string{"", "allowReplacement: true, controlPlaneEgressMode: AWS_MANAGED"} {
		h.RequireFailure(h.TryPreview(emptyClusterWith("%s", back)), "no way back")
		h.RequireFailure(h.TryUp(emptyClusterWith("%s", back)), "no way back")
	}
	assert.Len(t, h.Cloud.Resources(sandbox.Cluster), 1)
	equal(t, "the cluster", cluster().Str("arn"), arn)
	equal(t, "its egress", cluster().Str("vpcConfig.controlPlaneEgressMode"), "CUSTOMER_ROUTED")
}

const argoCD = `capabilities: {kro: {}, argoCd: {idcInstanceArn: "arn:aws:sso:::instance/ssoins-1", %s}}`

func TestCapabilitiesGetRolesThatAProgramCanGrantMore(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	const grant = `
  deploys:
    type: aws:eks:AccessPolicyAssociation
    properties:
      clusterName: ${prod.name}
      principalArn: ${prod.capabilityRoleArns["argoCd"]}
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
      accessScope: {type: cluster}`
	h.Up(emptyClusterWith(argoCD, "groups: {a: ADMIN, b: VIEWER}") + grant)
	assert.Len(t, h.Cloud.Resources(sandbox.Capability), 2)
	h.RequireSettled()
	warns(t, h.Up(emptyClusterWith(argoCD, "groups: {a: ADMIN}")+grant), "takes a role from a user or a group")
	h.RequireFailure(h.TryPreview(emptyClusterWith(argoCD, "groups: {a: admin}")), "must be one of ADMIN")
	warns(t, h.Up(emptyClusterWith(argoCD, "groups: {a: ADMIN}, namespace: gitops")), "is deleted and made again")
	equal(t, "its namespace",
		find(t, h, sandbox.Capability, "type", "ARGOCD").State.Str("configuration.argoCd.namespace"), "gitops")
	destroyCleanly(t, h)
}

func TestTheNewestInputsAreRefusedOnV6(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS6)
	for _, newer := range []string{
		"capabilities: {kro: {}}", "controlPlaneEgressMode: CUSTOMER_ROUTED", "kubeApiServerConfig: {eventTtl: 30m}",
	} {
		h.RequireFailure(h.TryPreview(emptyClusterWith("%s", newer)), "needs pulumi-aws 7.")
	}
	h.RequireFailure(h.TryPreview(emptyClusterWith("")+managed("warm", "warmPoolConfig: {}")), "needs pulumi-aws 7.39")
}
