package sandbox

import (
	"regexp"
	"slices"
	"strings"
)

var fargateProfile = behaviour{
	autoName: "fargateProfileName",
	patterns: map[string]*regexp.Regexp{"podExecutionRoleArn": anyARN},
	sets:     []string{"subnetIds", "selectors"},
	id:       idFrom(":", "clusterName", "fargateProfileName"),
	taken:    "ResourceInUseException",
	save: func(c *change) error {
		cluster, err := c.cluster()
		if err != nil || !c.creating() {
			return err
		}
		c.next.fill(Object{"subnetIds": cluster.State.Get("vpcConfig.subnetIds")})
		subnets, err := c.subnetsOfOneVPC(c.next.Strs("subnetIds"))
		name, roleARN := c.next.Str("fargateProfileName"), c.next.Str("podExecutionRoleArn")
		switch selectors := len(c.next.Objs("selectors")); {
		case err != nil:
			return err
		case subnets[0].VPC != cluster.State.Str("vpcConfig.vpcId") || slices.ContainsFunc(subnets, c.isPublic):
			return invalid("Subnets provided in a Fargate profile must be private subnets of the cluster's VPC")
		case selectors < 1 || selectors > 5:
			return invalid("A Fargate profile takes 1 to 5 selectors")
		case strings.HasPrefix(strings.ToLower(name), "eks-"):
			return invalid("The Fargate profile name starts with the reserved prefix: 'eks-'")
		case !trusts(c.roleByARN(roleARN), "eks-fargate-pods.amazonaws.com", "sts:AssumeRole"):
			return invalid("Misconfigured PodExecutionRole Trust Policy; " +
				"Please add the eks-fargate-pods.amazonaws.com Service Principal")
		}
		c.grantNodeAccess(cluster, roleARN, fargateEntry)
		arn := c.regionalARN("eks", "fargateprofile/"+cluster.ID+"/"+name+"/"+c.fresh(32))
		c.next.fill(Object{"status": "ACTIVE", "arn": arn})
		return nil
	},
}

var podIdentityAssociation = behaviour{
	patterns: map[string]*regexp.Regexp{"roleArn": anyARN},
	inV7: func(b *behaviour) {
		b.patterns["targetRoleArn"], b.defaults = anyARN, Object{"disableSessionTags": false}
	},
	id: freshID("a"),
	save: func(c *change) error {
		cluster, err := c.cluster()
		if err != nil {
			return err
		}
		other := c.podIdentityOf(cluster.ID, c.next.Str("namespace"), c.next.Str("serviceAccount"))
		if other != nil && other != c.record {
			return refuse("ResourceInUseException", "Association already exists: %s", other.ID)
		}
		c.next.fill(Object{
			// EKS keeps a target unless it is sent an empty one.
			"targetRoleArn":      c.record.State.Get("targetRoleArn"),
			"disableSessionTags": false,
			"externalId": strings.Join([]string{
				c.provider.Region, c.account, cluster.ID, c.next.Str("namespace"), c.next.Str("serviceAccount"),
			}, "/"),
			"associationId":  c.record.ID,
			"associationArn": c.regionalARN("eks", "podidentityassociation/"+cluster.ID+"/"+c.record.ID),
		})
		return c.checkPodRole(c.next.Str("roleArn"))
	},
}

func (s *Sandbox) podIdentityOf(cluster, namespace, serviceAccount string) *record {
	for _, r := range s.where(PodIdentityAssociation, "serviceAccount", serviceAccount) {
		if r.cluster == cluster && r.State["namespace"] == namespace {
			return r
		}
	}
	return nil
}

func (s *Sandbox) checkPodRole(arn string) error {
	if !trusts(s.roleByARN(arn), "pods.eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession") {
		return invalid(
			"The role %s does not exist, or does not let pods.eks.amazonaws.com assume it and tag the session", arn)
	}
	return nil
}
