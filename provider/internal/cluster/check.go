package cluster

import (
	"net/netip"
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// maxClusterName is EKS's limit. Pulumi adds 8 characters to a name that it makes up.
const maxClusterName = 100

var (
	clusterNamePattern = regexp.MustCompile(`^[0-9A-Za-z][\w-]*$`)
	keyARNPattern      = regexp.MustCompile(`^arn:[a-z-]+:kms:`)
	// retentionDays are the only periods that CloudWatch Logs takes. Zero is for ever.
	retentionDays = []int{0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653}
)

// check refuses what the inputs alone show to be wrong, before anything is declared.
func (c *builder) check() {
	c.checkControlPlane()
	c.checkEndpoint()
	c.checkAccess()
	c.checkAddons()
	c.checkCompute()
	c.checkKubernetes()
	c.CheckGovernance(c.s.Collector)
	tags.Check(c.s.Collector, c.Tags, c.ClusterTags, c.SecurityGroupTags, c.NodeSecurityGroupTags, c.PrimarySecurityGroupTags)
	for _, set := range []tags.Tags{c.Tags, c.ClusterTags} {
		if _, taken := set.V[defaults.BirthTag]; taken {
			c.s.Refuse(set.At(defaults.BirthTag), "is set by this plugin; use the defaults input")
		}
	}
}

func (c *builder) checkControlPlane() {
	s := c.s
	name := input.First(c.Name, input.Of(s.Name+clusterinfo.ResourceSuffix+"-1234567", c.Name))
	if name.Known() && (len(name.V) > maxClusterName || !clusterNamePattern.MatchString(name.V)) {
		s.Refuse(name, "the cluster's name, %q, must start with a letter or digit, have only those, - and _, "+
			"and be at most %d long; set name to one that does", name, maxClusterName)
	}
	if c.DeletionProtection.V {
		s.Refuse(c.DeletionProtection, "pulumi-aws v6 cannot set it; remove it, and give the Cluster the resource option protect")
	}
	if c.CreationRoleProvider.Given {
		s.Refuse(c.CreationRoleProvider, "is not supported; pass an AWS provider that assumes the role in the Cluster's providers option")
	}
	s.Exclusive(c.EncryptionKeyARN, c.CreateEncryptionKey.If(c.CreateEncryptionKey.V))
	if c.EncryptionKeyARN.Known() && !keyARNPattern.MatchString(c.EncryptionKeyARN.V) {
		s.Refuse(c.EncryptionKeyARN, "must be a KMS key's ARN, not its ID or an alias's name")
	}
	switch days := c.LogRetention; {
	case !days.Given:
	case days.Known() && !slices.Contains(retentionDays, days.V):
		s.Refuse(days, "must be one of %v", retentionDays)
	case c.Name.Absent():
		s.Refuse(days, "needs name, because the log group is named after the cluster and must exist before it; "+
			"set name, and for a running cluster to the name that it has")
	}
}

func (c *builder) checkEndpoint() {
	s, cidrs := c.s, c.PublicAccessCIDRs
	switch {
	case input.IsFalse(c.PublicAccess) && !input.MayBeTrue(c.PrivateAccess):
		s.Refuse(c.PublicAccess, "would leave the cluster with no endpoint; set endpointPrivateAccess to true")
	case input.IsFalse(c.PublicAccess) && len(cidrs.V) > 0:
		s.Refuse(cidrs, "limits the public endpoint, which endpointPublicAccess turns off; remove one of them")
	case cidrs.Known() && len(cidrs.V) > 0 && !slices.Contains(cidrs.V, "0.0.0.0/0") && !input.MayBeTrue(c.PrivateAccess):
		s.Warn(cidrs, "also limits the nodes, which never join unless their NAT or public addresses are listed; set endpointPrivateAccess to true")
	}
	const maxPublicCIDRs = 40
	if len(cidrs.V) > maxPublicCIDRs {
		s.Refuse(cidrs, "EKS allows %d blocks; merge some", maxPublicCIDRs)
	}
	for _, cidr := range input.Items(cidrs) {
		if block, err := netip.ParsePrefix(cidr.V); !cidr.Unknown && (err != nil || block != block.Masked()) {
			s.Refuse(cidr, "must be a CIDR block that starts at its network address, such as 203.0.113.0/24 or 203.0.113.7/32")
		}
	}
}

func (c *builder) checkAccess() {
	c.grants.Check(c.s)
	c.s.Exclusive(c.InstanceRole, c.InstanceRoles)
	role.CheckPolicy(c.s.Collector, input.NonZero(c.InstanceRolePolicy))
	c.checkMode(c.AuthenticationMode)
	if c.AuthenticationMode.V == clusterinfo.ConfigMap && input.IsFalse(c.CreatorIsAdmin) {
		c.s.Refuse(c.CreatorIsAdmin, "must be true in CONFIG_MAP mode, or nobody could reach the cluster; use another authenticationMode")
	}
}

// checkMode refuses the inputs that a mode has no place for. It runs on the stated mode, and again on the cluster's.
func (c *builder) checkMode(mode input.Value[clusterinfo.Mode]) {
	var unusable []input.Meta
	report, fix := c.s.Refuse, "set authenticationMode to API_AND_CONFIG_MAP"
	switch mode.V {
	case clusterinfo.API:
		unusable = []input.Meta{c.RoleMappings.If(len(c.RoleMappings.V) > 0).Meta, c.UserMappings.If(len(c.UserMappings.V) > 0).Meta}
		fix = "move them to accessEntries"
		if c.AuthenticationMode.Absent() {
			report = c.s.RefuseIfStrict
		}
	case clusterinfo.ConfigMap:
		enabled := c.AutoMode.V.Enabled
		unusable = []input.Meta{c.AccessEntries.If(len(c.AccessEntries.V) > 0).Meta, enabled.If(enabled.V).Meta}
	}
	for _, given := range unusable {
		if given.Given {
			report(given, "cannot work in authentication mode %s; %s", mode.V, fix)
		}
	}
}
