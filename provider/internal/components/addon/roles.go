package addon

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// RoleArgs have the component make the role of an add-on that we know.
type RoleArgs struct {
	// Gives the add-on a role with the permissions that it needs. Those of the EBS, EFS and S3 drivers, of CloudWatch
	// Observability and of the network flow monitor are known. Not with `podIdentity`. Default: `false`.
	CreateRole input.Value[bool] `pulumi:"createRole,plain" change:"in place"`
	// Gives that role through IRSA, as a controller on Fargate needs. The cluster needs `createOidcProvider`. Default:
	// `false`.
	IRSA input.Value[bool] `pulumi:"irsa,plain" change:"in place"`
	// The buckets that the S3 driver's role may read and write. `createRole` needs it for that driver.
	BucketNames input.Value[[]string] `pulumi:"bucketNames" change:"in place"`
	// Your own KMS keys that the role of the EBS or the S3 driver may use.
	KMSKeyARNs input.Value[[]string] `pulumi:"kmsKeyArns" change:"in place"`
}

const (
	ebsDriver = "aws-ebs-csi-driver"
	efsDriver = "aws-efs-csi-driver"
	s3Driver  = "aws-mountpoint-s3-csi-driver"
)

// needs is what an add-on that does nothing without AWS credentials runs as.
type needs struct {
	namespace, serviceAccount string
	// managedPolicy and write give its permissions. Both are empty if we do not know them.
	managedPolicy string
	write         func(RoleArgs, policy.Site) []policy.Statement
}

// needsAWS has what no lookup gives.
// https://docs.aws.amazon.com/eks/latest/userguide/workloads-add-ons-available-eks.html
var needsAWS = map[string]needs{
	ebsDriver:            {"kube-system", "ebs-csi-controller-sa", "service-role/AmazonEBSCSIDriverPolicy", volumeKeys},
	efsDriver:            {"kube-system", "efs-csi-controller-sa", "service-role/AmazonEFSCSIDriverPolicy", nil},
	s3Driver:             {"kube-system", "s3-csi-driver-sa", "", buckets},
	"aws-fsx-csi-driver": {"kube-system", "fsx-csi-controller-sa", "", nil},
	"external-dns":       {"external-dns", "external-dns", "", nil},

	"amazon-cloudwatch-observability": {"amazon-cloudwatch", "cloudwatch-agent", "CloudWatchAgentServerPolicy", nil},
	"aws-network-flow-monitoring-agent": {
		"amazon-network-flow-monitor", "aws-network-flow-monitor-agent-service-account",
		"CloudWatchNetworkFlowMonitorAgentPublishPolicy", nil,
	},
}

func (n needs) isKnown() bool { return n.managedPolicy != "" || n.write != nil }

// volumeKeys lets EBS attach volumes that a key of the account's encrypts.
// https://docs.aws.amazon.com/eks/latest/userguide/ebs-csi.html
func volumeKeys(args RoleArgs, _ policy.Site) []policy.Statement {
	keys := args.KMSKeyARNs.V
	return []policy.Statement{
		policy.Allow("kms", "Decrypt DescribeKey Encrypt GenerateDataKey* ReEncrypt*").On(keys...),
		policy.Allow("kms", "CreateGrant ListGrants RevokeGrant").On(keys...).
			If("Bool", "kms:GrantIsForAWSResource", "true"),
	}
}

// https://docs.aws.amazon.com/eks/latest/userguide/s3-csi-create.html
func buckets(args RoleArgs, site policy.Site) (statements []policy.Statement) {
	for _, name := range args.BucketNames.V {
		if strings.HasSuffix(name, "--x-s3") {
			// A directory bucket has one permission, for a session.
			bucket := site.ARN("s3express", "bucket/"+name)
			statements = append(statements, policy.Allow("s3express", "CreateSession").On(bucket))
			continue
		}
		bucket := site.Global("s3", name)
		statements = append(statements,
			policy.Allow("s3", "AbortMultipartUpload DeleteObject GetObject ListBucket PutObject").
				On(bucket, bucket+"/*"))
	}
	if keys := args.KMSKeyARNs.V; len(keys) > 0 {
		statements = append(statements, policy.Allow("kms", "Decrypt GenerateDataKey").On(keys...))
	}
	return statements
}

// planWorkload is the add-on's podIdentity, or the one that createRole stands for.
func planWorkload(args Args, cluster clusterinfo.Info) input.Value[role.Workload] {
	if !args.CreateRole.V {
		return args.PodIdentity
	}
	known := needsAWS[args.Name.V]
	workload := role.Workload{ServiceAccount: input.Part(args.Name, known.serviceAccount)}
	if args.Name.V == efsDriver && args.IRSA.V {
		// EKS annotates the account of the nodes' pods with the role too, and they use it to mount with IAM.
		workload.ServiceAccount.V = "efs-csi-*"
	}
	workload.Policies = input.Of([]string{known.managedPolicy}).If(known.managedPolicy != "")
	resources := input.Concat(args.BucketNames, args.KMSKeyARNs)
	if known.write != nil && !input.NonEmpty(resources).Absent() {
		workload.Preset = cluster.Policy(func(site policy.Site) []policy.Statement {
			return known.write(args.RoleArgs, site)
		}, resources)
	}
	return input.Of(workload)
}

// namespace is where the add-on's service account is.
func (args Args) namespace() input.Value[string] {
	usual := needsAWS[args.Name.V].namespace
	return input.First(args.Namespace.V.Name, input.Part(args.Name, usual))
}

var bucketPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`)

func (args Args) checkRole() input.Problems {
	create, name := input.IfTrue(args.CreateRole), args.Name
	problems := arn.CheckAll(args.KMSKeyARNs, "kms", "key/")
	problems.Exclusive(args.RoleARN, args.PodIdentity, create)
	if create.Given && name.Known() && !needsAWS[name.V].isKnown() {
		isUnknown := func(name string) bool { return !needsAWS[name].isKnown() }
		problems.Refuse(create, "knows the permissions of only %s; for this add-on, give podIdentity",
			strings.Join(slices.DeleteFunc(slices.Sorted(maps.Keys(needsAWS)), isUnknown), ", "))
	}
	onlyFor := func(given input.Meta, takers ...string) {
		switch {
		case !given.Given:
		case create.Absent():
			problems.Refuse(given, "applies only to the role that createRole makes; set that, or remove this")
		case name.Known() && takers != nil && !slices.Contains(takers, name.V):
			problems.Refuse(given, "is only for %s; remove it", strings.Join(takers, " and "))
		}
	}
	onlyFor(input.IfTrue(args.IRSA).Meta)
	onlyFor(args.BucketNames.Meta, s3Driver)
	onlyFor(args.KMSKeyARNs.Meta, ebsDriver, s3Driver)
	if create.Given && name.V == s3Driver && input.NonEmpty(args.BucketNames).Absent() {
		problems.Refuse(args.BucketNames, "is required with createRole; list the buckets that pods may mount")
	}
	for _, bucket := range input.Items(args.BucketNames) {
		if bucket.Known() && !bucketPattern.MatchString(bucket.V) {
			problems.Refuse(bucket, "must be a bucket's name, in lower case, and not its ARN or URL")
		}
	}
	return problems
}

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
