package clusterinfo

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// A targeted update reads the facts that an earlier release published, so a key may be added but never renamed.
// The list must be complete, so that a new key is pinned before it is released.
func TestTheKeysOfFactsStay(t *testing.T) {
	assert.ElementsMatch(t, strings.Fields(`
		name arn endpoint certificateAuthority issuer version authenticationMode ipFamily serviceCidr
		primarySecurityGroupId publicEndpoint privateEndpoint autoMode permissionsBoundary rolePath
		defaults awsProvider awsVersion formerNames nodesNeed publicIpAddress controlPlaneZones hasCompute
		fargateNamespaces proxy mappedRoles barredRoles addonRefresh nodePolicies coreDnsVersion
		hasOidcProvider creatorHasNoEntry imageRefresh ignoreRules
		credentials.profileName credentials.roleArn
		cni.missing cni.hasOwnRole cni.prefixDelegation cni.windows cni.customNetwork cni.podZones
		coreDns.enabled coreDns.version coreDns.configurationValues
		coreDns.resolveConflictsOnCreate coreDns.resolveConflictsOnUpdate coreDnsFailed coreDnsTrigger
		podIdentityAgent.enabled podIdentityAgent.version podIdentityAgent.configurationValues
		podIdentityAgent.resolveConflictsOnCreate podIdentityAgent.resolveConflictsOnUpdate
		vpcEndpoints.services vpcEndpoints.subnetIds
	`), keyPaths("", reflect.TypeFor[Facts]()))
}

// keyPaths lists the keys of a struct of Values, and those of the structs in them.
func keyPaths(prefix string, of reflect.Type) (paths []string) {
	for _, field := range input.Fields(of) {
		content, _ := field.Type.FieldByName("V")
		if content.Type.Kind() == reflect.Struct && len(input.Fields(content.Type)) > 0 {
			paths = append(paths, keyPaths(prefix+field.Name+".", content.Type)...)
		} else {
			paths = append(paths, prefix+field.Name)
		}
	}
	return paths
}
