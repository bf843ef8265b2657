package eks

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// The parts of Argo CD that an update can change.
const ArgoCDMappings, ArgoCDAccess = "configuration.argoCd.rbacRoleMappings", "configuration.argoCd.networkAccess"

// Capability is a controller that EKS runs. Its role has an access entry for as long as it is in use.
var Capability = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"roleArn": store.AnyARN, "type": props.Matching(`ACK|ARGOCD|KRO`)},
	Computed: store.Below("configuration.argoCd", "namespace", "awsIdc.idcRegion"),
	Sets:     []string{ArgoCDAccess + ".vpceIds", ArgoCDMappings, ArgoCDMappings + ".*.identities"},
	ID:       store.IDFrom(",", "clusterName", "capabilityName"),
	Taken:    "ResourceInUseException",
	Save: func(c *store.Change) error {
		cluster, err := clusterOf(c)
		roleARN := c.Next.Str("roleArn")
		role := policies.RoleByARN(c.Store, roleARN)
		switch {
		case err != nil:
			return err
		case cluster.State.Str(clusters.ModePath) == clusters.ConfigMapMode:
			return store.Invalid("Capabilities need a cluster that has access entries")
		case !policies.Trusts(role, "capabilities.eks.amazonaws.com", "sts:AssumeRole", "sts:TagSession"):
			return store.Invalid("The trust policy of %s must allow capabilities.eks.amazonaws.com", roleARN)
		}
		if !c.Creating() && c.Prior.Str("roleArn") != roleARN {
			releaseCapabilityRole(c.Store, c.Record, c.Prior.Str("roleArn"))
		}
		keepUnremoved(c.Record.State, c.Next)
		ensureEntry(c.Store, cluster.ID, roleARN, access.StandardEntry)
		arn := c.RegionalARN("eks", "capability/"+cluster.ID+"/"+c.Next.Str("capabilityName"))
		c.Next.Fill(props.Object{"arn": arn, "version": "1.0.0"})
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		releaseCapabilityRole(s, r, r.State.Str("roleArn"))
		return nil
	},
}

func releaseCapabilityRole(s *store.Store, leaving *store.Record, roleARN string) {
	cluster := leaving.State.Str("clusterName")
	for _, other := range s.Where(kinds.Capability, "clusterName", cluster) {
		if other != leaving && other.State.Str("roleArn") == roleARN {
			return
		}
	}
	delete(s.Live[kinds.AccessEntry], cluster+":"+roleARN)
}

// keepUnremoved has EKS keep what the AWS provider never asks it to remove: the holders of a role that still has any,
// and the last VPC endpoints. https://github.com/hashicorp/terraform-provider-aws/issues/46085
func keepUnremoved(was, next props.Object) {
	if was.Has(ArgoCDAccess) && !next.Has(ArgoCDAccess) {
		next.Set(ArgoCDAccess, was.Get(ArgoCDAccess))
	}
	for _, mapping := range next.Objs(ArgoCDMappings) {
		holders := mapping.Objs("identities")
		for _, former := range was.Objs(ArgoCDMappings) {
			for _, holder := range former.Objs("identities") {
				isIt := func(other props.Object) bool { return props.Encode(other) == props.Encode(holder) }
				if former["role"] == mapping["role"] && !slices.ContainsFunc(holders, isIt) {
					holders = append(holders, holder)
				}
			}
		}
		mapping.Set("identities", holders)
	}
}

func DescribeCapability(q store.Query) (props.Object, error) {
	return describe(q, kinds.Capability, "capabilityName", "capability", map[string]string{
		"arn": "arn", "roleArn": "roleArn", "configuration": "configuration",
	})
}
