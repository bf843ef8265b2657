package eks

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var FargateProfile = store.Behaviour{
	AutoName: "fargateProfileName",
	Patterns: map[string]*regexp.Regexp{"podExecutionRoleArn": store.AnyARN},
	Sets:     []string{"subnetIds", "selectors"},
	ID:       store.IDFrom(":", "clusterName", "fargateProfileName"),
	Taken:    "ResourceInUseException",
	Save: func(c *store.Change) error {
		cluster, err := clusterOf(c)
		if err != nil || !c.Creating() {
			return err
		}
		c.Next.Fill(props.Object{"subnetIds": cluster.State.Get("vpcConfig.subnetIds")})
		subnets, err := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("subnetIds"))
		name, roleARN := c.Next.Str("fargateProfileName"), c.Next.Str("podExecutionRoleArn")
		isPublic := func(subnet store.Subnet) bool { return network.IsPublic(c.Store, subnet) }
		switch selectors := len(c.Next.Objs("selectors")); {
		case err != nil:
			return err
		case subnets[0].VPC != cluster.State.Str("vpcConfig.vpcId") || slices.ContainsFunc(subnets, isPublic):
			return store.Invalid("Subnets provided in a Fargate profile must be private subnets of the cluster's VPC")
		case selectors < 1 || selectors > 5:
			return store.Invalid("A Fargate profile takes 1 to 5 selectors")
		case strings.HasPrefix(strings.ToLower(name), "eks-"):
			return store.Invalid("The Fargate profile name starts with the reserved prefix: 'eks-'")
		case !policies.Trusts(policies.RoleByARN(c.Store, roleARN), "eks-fargate-pods.amazonaws.com", "sts:AssumeRole"):
			return store.Invalid("Misconfigured PodExecutionRole Trust Policy; " +
				"Please add the eks-fargate-pods.amazonaws.com Service Principal")
		}
		grantNodeAccess(c.Store, cluster, roleARN, access.FargateEntry)
		arn := c.RegionalARN("eks", "fargateprofile/"+cluster.ID+"/"+name+"/"+c.Fresh(32))
		c.Next.Fill(props.Object{"status": "ACTIVE", "arn": arn})
		return nil
	},
}

var PodIdentityAssociation = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"roleArn": store.AnyARN},
	InV7: func(b *store.Behaviour) {
		b.Patterns["targetRoleArn"], b.Defaults = store.AnyARN, props.Object{"disableSessionTags": false}
	},
	ID: store.FreshID("a"),
	Save: func(c *store.Change) error {
		cluster, err := clusterOf(c)
		if err != nil {
			return err
		}
		other := clusters.PodIdentityOf(c.Store, cluster.ID, c.Next.Str("namespace"), c.Next.Str("serviceAccount"))
		if other != nil && other != c.Record {
			return store.Refuse("ResourceInUseException", "Association already exists: %s", other.ID)
		}
		if c.Next.Str("policy") != "" && !c.Next.Bool("disableSessionTags") {
			return store.Invalid("When policy is specified, disableSessionTags must be set to true")
		}
		c.Next.Fill(props.Object{
			// EKS keeps a target unless it is sent an empty one.
			"targetRoleArn":      c.Record.State.Get("targetRoleArn"),
			"disableSessionTags": false,
			"externalId": strings.Join([]string{
				c.Provider.Region, c.Account, cluster.ID, c.Next.Str("namespace"), c.Next.Str("serviceAccount"),
			}, "/"),
			"associationId":  c.Record.ID,
			"associationArn": c.RegionalARN("eks", "podidentityassociation/"+cluster.ID+"/"+c.Record.ID),
		})
		return checkPodRole(c.Store, c.Next.Str("roleArn"))
	},
}

func checkPodRole(s *store.Store, arn string) error {
	if !policies.Trusts(policies.RoleByARN(s, arn), "pods.eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession") {
		return store.Invalid(
			"The role %s does not exist, or does not let pods.eks.amazonaws.com assume it and tag the session", arn)
	}
	return nil
}
