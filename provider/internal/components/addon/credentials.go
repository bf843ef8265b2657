package addon

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// checkCredentials warns of an add-on whose pods would get none. The program may give them in other ways,
// and says so by waiting for a PodIdentity or by naming a role in the configuration.
func (args Args) checkCredentials(cluster clusterinfo.Info, dependsOn []urn.URN) (problems input.Problems) {
	known, isListed := needsAWS[args.Name.V]
	if !isListed {
		return nil
	}
	onFargate := strings.HasSuffix(args.Name.V, "-csi-driver") && cluster.RunsOnFargate(args.namespace().V)
	hasRole := !args.RoleARN.Absent() || args.IRSA.V || args.Configuration.Unknown ||
		strings.Contains(output.JSON(args.Configuration.V), "role-arn")
	isIdentity := func(other urn.URN) bool { return strings.Contains(string(other.Type()), "PodIdentity") }
	hasIdentity := !args.PodIdentity.Absent() || args.CreateRole.V || slices.ContainsFunc(dependsOn, isIdentity)
	fix := "set podIdentity with serviceAccount: " + known.serviceAccount + " and its policies"
	if known.isKnown() {
		fix = "set createRole, or " + fix
	}
	switch {
	case hasRole:
	case onFargate:
		problems.Warn(args.Name, "needs AWS credentials, and its controller runs on Fargate, where podIdentity "+
			"gives none; set createOidcProvider on the cluster, "+
			"and here serviceAccountRoleArn, or createRole and irsa")
	case !hasIdentity && cluster.Defaults().Metadata.HopLimit == 1:
		problems.Warn(args.Name, "needs AWS credentials, and by default pods get none from their node; "+
			"%s, or put the PodIdentity that serves it in dependsOn", fix)
	}
	return problems
}
