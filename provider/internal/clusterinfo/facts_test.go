package clusterinfo

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// A targeted update reads the facts that an earlier release published, so a key may be added but never renamed.
func TestTheKeysOfFactsStay(t *testing.T) {
	keys := func(of reflect.Type) (names []string) {
		for _, field := range input.Fields(of) {
			names = append(names, field.Name)
		}
		return names
	}
	for of, released := range map[reflect.Type]string{
		reflect.TypeFor[Facts](): `name arn endpoint certificateAuthority issuer version authenticationMode ipFamily
			serviceCidr primarySecurityGroupId publicEndpoint privateEndpoint autoMode permissionsBoundary rolePath
			defaults awsProvider nodesNeed publicIpAddress controlPlaneZones hasCompute credentials proxy mappedRoles
			cni coreDns podIdentityAgent addonRefresh`,
		reflect.TypeFor[CNI]():         "missing hasOwnRole prefixDelegation windows",
		reflect.TypeFor[Credentials](): "profileName roleArn",
		reflect.TypeFor[AddonOptions](): `enabled version configurationValues
			resolveConflictsOnCreate resolveConflictsOnUpdate`,
	} {
		assert.Subset(t, keys(of), strings.Fields(released), of.Name())
	}
}
