package engine

import (
	"fmt"
	"testing"
	"time"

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

func TestRoutedEgressThatWasSetOutsideReplacesNoCluster(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	h.Up(emptyClusterWith("controlPlaneEgressMode: AWS_MANAGED"))
	before := eksCluster(t, h)
	h.Must(h.Cloud.Edit(sandbox.Cluster, before.ID, func(state sandbox.Object) {
		state.Set("vpcConfig.controlPlaneEgressMode", "CUSTOMER_ROUTED")
	}))
	warns(t, h.Up("", "--refresh"), "no way back")
	equal(t, "the cluster", eksCluster(t, h).ID, before.ID)
}

func TestRoutedEgressNamesTheSubnetsWithNoWayOut(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	const routed = `controlPlaneEgressMode: CUSTOMER_ROUTED, privateSubnetIds: "${privateSubnets}", ` +
		`publicSubnetIds: "${publicSubnets}"`
	warns(t, h.Preview(emptyClusterWith(routed)), "no way out of the VPC", sandbox.PublicSubnets[0])
	assert.Empty(t, warningsOf(h.Preview(emptyClusterWith(routed+`, controlPlaneSubnetIds: "${privateSubnets}"`))))
}

func TestTheSyncPeriodGoesBackBeforeTheTier(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	const tier = "controlPlaneScalingConfig: {tier: tier-xl}"
	h.Up(emptyClusterWith(tier + ", kubeControllerManagerConfig: " +
		"{horizontalPodAutoscalerControllerConfig: {horizontalPodAutoscalerSyncPeriod: 10s}}"))
	h.RequireFailure(h.TryUp(emptyClusterWith("")), "controlPlaneScalingConfig", "in an update of its own")
	h.Up(emptyClusterWith(tier))
	assert.Contains(t, fmt.Sprint(eksCluster(t, h).State["kubeControllerManagerConfig"]), "15s")
	h.Up(emptyClusterWith(""))
	equal(t, "the tier", eksCluster(t, h).State.Str("controlPlaneScalingConfig.tier"), "standard")
	h.RequireSettled()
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
	h.Up(emptyClusterWith(argoCD, "groups: {a: ADMIN}") + grant)
	h.RequireFailure(h.TryPreview(emptyClusterWith(argoCD, "groups: {a: admin}")), "must be one of ADMIN")
	warns(t, h.Up(emptyClusterWith(argoCD, "groups: {a: ADMIN}, namespace: gitops")), "is deleted and made again")
	equal(t, "its namespace",
		find(t, h, sandbox.Capability, "type", "ARGOCD").State.Str("configuration.argoCd.namespace"), "gitops")
	destroyCleanly(t, h)
}

func TestACapabilityWaitsForIAMToShowItsRole(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	creation := sandbox.Match{Kind: sandbox.Capability, Op: sandbox.Create}
	lift := h.Cloud.Fail(creation, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(emptyClusterWith("capabilities: {kro: {}}")), "not authorized")
	lift()
	// The sandbox dates its roles in the past, so that no other test waits.
	created := time.Now().Truncate(time.Second)
	h.Must(h.Cloud.Edit(sandbox.Role, h.Resource(sandbox.Role, "prod-kroRole-role").ID, func(state sandbox.Object) {
		state["createDate"] = created.Format(time.RFC3339)
	}))
	reached, lift := h.Cloud.Block(creation)
	age := make(chan time.Duration, 1)
	go func() {
		<-reached
		age <- time.Since(created)
		lift()
	}()
	h.Up("", "--refresh")
	assert.GreaterOrEqual(t, <-age, 20*time.Second)
}

func TestAnUpdateIsRedWhileArgoCDKeepsWhatTheProgramDropped(t *testing.T) {
	t.Parallel()
	h := startOnAWS(t, schemas.AWS7)
	h.Up(emptyClusterWith(argoCD, "users: {stays: ADMIN, left: ADMIN}, vpcEndpointIds: [vpce-1]"))
	dropped := emptyClusterWith(argoCD, "users: {stays: ADMIN}")
	const command = `--capability-name argocd --configuration '{"argoCd":{"networkAccess":{"vpceIds":[]},` +
		`"rbacRoleMappings":{"removeRoleMappings":[{"identities":[{"id":"left","type":"SSO_USER"}],"role":"ADMIN"}]}}}'`
	h.RequireFailure(h.TryUp(dropped), command)
	h.RequireFailure(h.TryUp(dropped), command)
	h.RequireFailure(h.TryUp(dropped, "--refresh"), command)
	secret := h.TryUp(emptyClusterWith(argoCD, `users: {"fn::secret": {stays: ADMIN, new: VIEWER}}`))
	h.RequireFailure(secret, "aws eks describe-capability")
	assert.NotContains(t, secret.Printed, `"left"`)

	id := find(t, h, sandbox.Capability, "type", "ARGOCD").ID
	h.Must(h.Cloud.Edit(sandbox.Capability, id, func(state sandbox.Object) {
		state.Set("configuration.argoCd.networkAccess", nil)
		state.Objs("configuration.argoCd.rbacRoleMappings")[0].
			Set("identities", []any{sandbox.Object{"id": "stays", "type": "SSO_USER"}})
	}))
	h.Must(h.Cloud.SetHealth(sandbox.Capability, id, "UPDATING"))
	h.RequireFailure(h.TryUp(dropped), "EKS is still working on prod-argoCd")
	h.Must(h.Cloud.SetHealth(sandbox.Capability, id, ""))
	h.Up(dropped)
	h.RequireSettled()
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
