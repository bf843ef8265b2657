package controlplane

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// maxName is EKS's limit.
const maxName = 100

var (
	// NamePattern is what EKS takes as the name of a cluster or of a Fargate profile.
	NamePattern = regexp.MustCompile(`^[0-9A-Za-z][\w-]*$`)

	keyARNPattern = regexp.MustCompile(`^arn:[a-z-]+:kms:`)
	// retentionDays are the only periods that CloudWatch Logs takes. Zero is for ever.
	retentionDays = []int{
		0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653,
	}
)

// Check refuses what the inputs alone show to be wrong. The parent is the Cluster's logical name.
func (a Args) Check(parent string) input.Problems {
	return slices.Concat(
		a.checkName(parent), a.checkOptions(), a.checkAutoMode(), a.checkSettings(),
		a.checkEndpoint(), a.checkPrivateAccess(), a.checkHybrid(), a.checkTags(), a.CheckGovernance(),
	)
}

func (a Args) checkName(parent string) (problems input.Problems) {
	// Pulumi adds 8 characters to a name that it makes up.
	name := input.First(a.Name, input.Of(parent+clusterinfo.ResourceSuffix+"-1234567", a.Name))
	if name.Known() && (len(name.V) > maxName || !NamePattern.MatchString(name.V)) {
		problems.Refuse(name, "the cluster's name, %q, must start with a letter or digit, have only those, - and _, "+
			"and be at most %d long; set name to one that does", name, maxName)
	}
	return problems
}

func (a Args) checkOptions() (problems input.Problems) {
	if a.CreationRoleProvider.Given {
		problems.Refuse(a.CreationRoleProvider, "is not supported; "+
			"pass an AWS provider that assumes the role in the Cluster's providers option")
	}
	problems.Exclusive(a.EncryptionKeyARN, input.IfTrue(a.CreateEncryptionKey))
	if a.EncryptionKeyARN.Known() && !keyARNPattern.MatchString(a.EncryptionKeyARN.V) {
		problems.Refuse(a.EncryptionKeyARN, "must be a KMS key's ARN, not its ID or an alias's name")
	}
	if days := a.LogRetention; days.Known() && !slices.Contains(retentionDays, days.V) {
		problems.Refuse(days, "must be one of %v", retentionDays)
	}
	problems.Add(arn.Check(a.LogKeyARN, "kms", "key/"))
	if a.AuthenticationMode.V == clusterinfo.ConfigMap && input.IsFalse(a.CreatorIsAdmin) {
		problems.Refuse(a.CreatorIsAdmin, "must be true in CONFIG_MAP mode, or nobody could reach the cluster; "+
			"use another authenticationMode")
	}
	return problems
}

func (a Args) checkProvider(aws component.AWS) input.Problems {
	return slices.Concat(
		awsversion.CheckSwitch(aws, awsversion.DeletionProtection, a.DeletionProtection),
		awsversion.CheckSwitch(aws, awsversion.ForcedUpgrade, a.ForceUpdateVersion),
		awsversion.Check(aws, awsversion.ScalingTier, a.Scaling.Meta),
		awsversion.Check(aws, awsversion.EgressMode, a.EgressMode.Meta),
		a.Settings.checkProvider(aws),
	)
}

func (a Args) checkTags() input.Problems {
	problems := tags.Check(a.Tags, a.ClusterTags, a.SecurityGroupTags, a.PrimarySecurityGroupTags)
	for _, set := range []tags.Tags{a.Tags, a.ClusterTags} {
		if _, taken := set.V[defaults.BirthTag]; taken {
			problems.Refuse(set.At(defaults.BirthTag), "is set by this plugin; use the defaults input")
		}
	}
	return problems
}
