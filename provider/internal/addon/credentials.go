package addon

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// needsAWS lists the add-ons that do nothing without AWS credentials, with the service account that needs them.
var needsAWS = map[string]string{
	"aws-ebs-csi-driver":           "ebs-csi-controller-sa",
	"aws-efs-csi-driver":           "efs-csi-controller-sa",
	"aws-fsx-csi-driver":           "fsx-csi-controller-sa",
	"aws-mountpoint-s3-csi-driver": "s3-csi-driver-sa",
	"external-dns":                 "external-dns",

	"amazon-cloudwatch-observability":   "cloudwatch-agent",
	"aws-network-flow-monitoring-agent": "aws-network-flow-monitor-agent-service-account",
}

// checkCredentials warns of an add-on whose pods would get none. The program may give them in other ways,
// and says so by waiting for a PodIdentity or by naming a role in the configuration.
func (args Args) checkCredentials(cluster clusterinfo.Info, dependsOn []urn.URN) (problems input.Problems) {
	account, needs := needsAWS[args.Name.V]
	if !needs {
		return nil
	}
	namespace := args.Namespace.V.Name.Or("kube-system").V
	onFargate := strings.HasSuffix(args.Name.V, "-csi-driver") && cluster.RunsOnFargate(namespace)
	hasRole := !args.RoleARN.Absent() || args.Configuration.Unknown ||
		strings.Contains(output.JSON(args.Configuration.V), "role-arn")
	hasIdentity := !args.PodIdentity.Absent() || slices.ContainsFunc(dependsOn, func(other urn.URN) bool {
		return strings.Contains(string(other.Type()), "PodIdentity")
	})
	switch {
	case hasRole:
	case onFargate:
		problems.Warn(args.Name, "needs AWS credentials, and its controller runs on Fargate, where podIdentity "+
			"gives none; set createOidcProvider on the cluster, and serviceAccountRoleArn here")
	case !hasIdentity && cluster.Defaults().Metadata.HopLimit == 1:
		problems.Warn(args.Name, "needs AWS credentials, and by default pods get none from their node; "+
			"set podIdentity with serviceAccount: %s and its policies, "+
			"or put the PodIdentity that serves it in dependsOn", account)
	}
	return problems
}
