package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestEveryRoleGetsTheBoundaryAndPathAndEverythingTheTags(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(`permissionsBoundary: "${boundaryArn}", rolePath: /eks/, tags: {cost: platform}, %s,
      name: prod, logRetentionInDays: 30, createEncryptionKey: true, createOidcProvider: true,
      zonalShiftConfig: {enabled: true},
      privateSubnetIds: "${privateSubnets}", fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}},
      autoMode: {enabled: true},
      vpcCniOptions: {usePodIdentity: true}, kubeProxyAddonOptions: {enabled: true}`, adminEntry) +
		managed("general") + selfManaged("batch") + podIdentity("catalog") + ebsDriver)
	h.RequireJoined(4)
	roles := madeByPulumi(h, sandbox.Role)
	equal(t, "roles: the cluster, Auto Mode, Fargate, the CNI, two groups and two workloads", len(roles), 8)
	for _, role := range roles {
		equal(t, "the boundary of "+role.Name(), role.State.Str("permissionsBoundary"), h.Cloud.BoundaryARN())
		equal(t, "the path of "+role.Name(), role.State.Str("path"), "/eks/")
	}
	for _, kind := range []sandbox.Kind{
		sandbox.Role, sandbox.InstanceProfile, sandbox.OpenIDConnectProvider,
		sandbox.SecurityGroup, sandbox.LaunchTemplate,
		sandbox.Cluster, sandbox.NodeGroup, sandbox.Addon, sandbox.AccessEntry, sandbox.FargateProfile,
		sandbox.PodIdentityAssociation, sandbox.KMSKey, sandbox.LogGroup,
	} {
		made := madeByPulumi(h, kind)
		equal(t, "there is a "+kind.Short(), len(made) > 0, true)
		for _, resource := range made {
			equal(t, "the tag on "+kind.Short()+" "+resource.Name(), resource.State.Str("tags.cost"), "platform")
		}
	}
	equal(t, "zonal shift", eksCluster(t, h).State.Bool("zonalShiftConfig.enabled"), true)
	destroyCleanly(t, h)
}

func TestTheLogGroupIsMadeBeforeEKSWouldMakeOne(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("name: prod, enabledClusterLogTypes: [audit], logRetentionInDays: 30"))
	logGroup := find(t, h, sandbox.LogGroup, "name", "/aws/eks/prod/cluster")
	equal(t, "retention", logGroup.State.Int("retentionInDays"), 30)
	h.RequireSettled()
	h.Destroy()
	sameItems(t, "log groups left", values(h, sandbox.LogGroup, "name"), logGroup.ID)
}

func TestALogGroupThatEKSMadeIsImportedWhenRetentionIsSet(t *testing.T) {
	t.Parallel()
	h := start(t)
	logging := emptyClusterWith(`name: prod, defaults: secure-v2, enabledClusterLogTypes: [audit],
      tags: {cost: platform}`)
	h.Up(logging)
	for _, days := range []int{30, 90} {
		program := emptyClusterWith(`name: prod, enabledClusterLogTypes: [audit], tags: {cost: platform},
      logRetentionInDays: %d`, days)
		losesNothing(t, h.Preview(program))
		losesNothing(t, h.Up(""))
		equal(t, "retention", h.Resource(sandbox.LogGroup, "prod-logGroup").State.Int("retentionInDays"), days)
	}
	// Dropping the retention asks to keep logs for longer, and never to delete those of a running cluster.
	h.Up(logging)
	sameItems(t, "log groups", values(h, sandbox.LogGroup, "name"), "/aws/eks/prod/cluster")
}

func TestAKeyForSecretsCanBeAddedButNeverDroppedOrSwapped(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(""))
	changesOnly(t, h.Up(emptyClusterWith("createEncryptionKey: true")),
		"create Key prod-encryptionKey", "update Cluster prod-eksCluster [encryptionConfig]")
	key := h.Resource(sandbox.KMSKey, "prod-encryptionKey")
	equal(t, "rotation", key.State.Bool("enableKeyRotation"), true)

	other, err := h.Cloud.Add(sandbox.KMSKey, sandbox.Object{})
	h.Must(err)
	withOtherKey := emptyClusterWith("encryptionConfigKeyArn: %q", other.State.Str("arn"))
	for _, program := range []string{emptyClusterWith(""), withOtherKey} {
		h.RequireFailure(h.TryUp(program), "encryptionConfigKeyArn")
		inUse := eksCluster(t, h).State.Str("encryptionConfig.provider.keyArn")
		equal(t, "the cluster's key", inUse, key.State.Str("arn"))
		h.Resource(sandbox.KMSKey, "prod-encryptionKey")
	}

	// Naming the same key by its ARN must not delete it: the cluster's secrets could never be read again.
	h.TryUp(emptyClusterWith("encryptionConfigKeyArn: %q", key.State.Str("arn")))
	find(t, h, sandbox.KMSKey, "arn", key.State.Str("arn"))
}

func TestDroppingTheUpgradePolicyRestoresEKSsDefault(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("upgradePolicy: {supportType: STANDARD}"))
	h.Up(emptyClusterWith(""))
	equal(t, "the support type", eksCluster(t, h).State.Str("upgradePolicy.supportType"), "EXTENDED")
}
