package memory

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// EntrySuffix is what sets the name of an entry's Hold apart from the entry's.
const EntrySuffix = "-entry"

// EntryOwner keeps whether a principal's access entry is this stack's.
func EntryOwner(name string, clusterName, principal input.Value[string], ours bool) Hold[Ownership] {
	return owner(name, spaced(clusterName, principal), ours)
}

// AdoptedEntries keeps the keys of accessEntries that the program had when it switched from pulumi-eks.
func AdoptedEntries(cluster string, clusterName input.Value[string], keys []string) Hold[[]string] {
	// The last separator keeps an empty list from being an empty offer.
	const separator = "\n"
	hold := firstValue(cluster+"-adoptedEntries", clusterName, input.Of(strings.Join(keys, separator)+separator))
	return parsed(hold, func(kept input.Value[string]) []string { return strings.Split(kept.V, separator) })
}

// The ways in which a group can know its cluster. Its entry's URN depends on which.
const (
	AsResource = "resource"
	AsName     = "name"
)

// ClusterKnownAs keeps the way in which a group first knew its cluster.
func ClusterKnownAs(group string, clusterName input.Value[string], way string) Hold[input.Value[string]] {
	return firstValue(group+"-clusterKnownAs", clusterName, input.Of(way))
}

// ClaimOwner is how aws-auth's annotation names a claim.
func ClaimOwner(project, stack, componentType, claim string) string {
	return strings.Join([]string{project, stack, strings.TrimPrefix(componentType, "eks:index:"), claim}, "/")
}

// AccountSuffix follows the cluster's prefix in the name of an AccountTaken.
const AccountSuffix = "-account"

// AccountTaken exists for as long as a service account has an association of this stack's.
// In a preview it says whether it existed before.
func AccountTaken(name string) Hold[bool] {
	return Hold[bool]{name, properties{}, func(kept properties) bool { return !kept.isNew }}
}

// Grant is what an Access gave a principal. Its policies are ARNs.
type Grant struct {
	Principal       input.Value[string]   `pulumi:"principal"`
	Username        input.Value[string]   `pulumi:"username"`
	Policies        input.Value[[]string] `pulumi:"policies"`
	Namespaces      input.Value[[]string] `pulumi:"namespaces"`
	ClusterPolicies input.Value[[]string] `pulumi:"clusterPolicies"`
}

// Granted is the note of that.
var Granted = Note[Grant]{"granted"}

// Login is the note of a digest of a cluster's identityProvider.
var Login = Note[Text]{"identityProvider"}
