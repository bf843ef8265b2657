// Package eks has EKS's resources, lookups and API calls, and does what EKS does by itself.
package eks

import (
	"errors"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/logs"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Modes are in the only order in which a cluster can move through them.
var Modes = []string{clusters.ConfigMapMode, "API_AND_CONFIG_MAP", clusters.APIMode}

var Cluster = store.Behaviour{
	AutoName: "name",
	Unread:   []string{"forceUpdateVersion", "defaultAddonsToRemoves"},
	Patterns: map[string]*regexp.Regexp{
		"name": props.Matching(`[0-9A-Za-z][\w-]{0,99}`), "roleArn": store.AnyARN,
		clusters.ModePath: props.Matching(strings.Join(Modes, "|")),

		"enabledClusterLogTypes.*":         props.Matching(`api|audit|authenticator|controllerManager|scheduler`),
		"computeConfig.nodePools.*":        props.Matching(`general-purpose|system`),
		"computeConfig.nodeRoleArn":        store.AnyARN,
		"encryptionConfig.resources.*":     props.Matching(`secrets`),
		"upgradePolicy.supportType":        props.Matching(`STANDARD|EXTENDED`),
		"vpcConfig.publicAccessCidrs.*":    ec2.IPv4CIDR,
		clusters.NetworkPath + ".ipFamily": props.Matching(`ipv4|ipv6`),
	},
	Defaults: props.Object{
		"bootstrapSelfManagedAddons": true, clusters.CreatorPath: false,
		"vpcConfig.endpointPublicAccess": true, "vpcConfig.endpointPrivateAccess": false,
	},
	Computed: []string{
		clusters.ModePath, "upgradePolicy.supportType",
		"vpcConfig.clusterSecurityGroupId", "vpcConfig.vpcId", "vpcConfig.publicAccessCidrs",
		clusters.NetworkPath + ".ipFamily", clusters.NetworkPath + ".serviceIpv4Cidr",
		clusters.NetworkPath + ".serviceIpv6Cidr",
		clusters.Balancing, clusters.Balancing + ".enabled",
	},
	Sticky: []string{"remoteNetworkConfig.remotePodNetworks"},
	Sets: []string{
		"enabledClusterLogTypes", "computeConfig.nodePools",
		"vpcConfig.subnetIds", "vpcConfig.securityGroupIds", "vpcConfig.publicAccessCidrs",
		"remoteNetworkConfig.remoteNodeNetworks.cidrs", "remoteNetworkConfig.remotePodNetworks.cidrs",
	},
	Plan: func(c *store.Change) error {
		on := c.Planned.Bool("computeConfig.enabled")
		if on != c.Planned.Bool(clusters.Balancing+".enabled") ||
			on != c.Planned.Bool("storageConfig.blockStorage.enabled") {
			return errors.New("compute_config.enabled, kubernetes_networking_config.elastic_load_balancing.enabled, " +
				"and storage_config.block_storage.enabled must all be set to either true or false")
		}
		return nil
	},
	InV7: func(b *store.Behaviour) {
		b.Sticky = nil
		b.Patterns[clusters.TierPath] = props.Matching(`standard|tier-[248]?xl`)
		b.Computed = append(b.Computed, clusters.TierPath, clusters.EgressPath,
			"computeConfig.enabled", "storageConfig.blockStorage", "storageConfig.blockStorage.enabled")
	},
	ID:     store.IDFrom("", "name"),
	Taken:  "ResourceInUseException",
	Save:   saveCluster,
	Remove: removeCluster,
}

func saveCluster(c *store.Change) error {
	if !c.Creating() && c.Touches("computeConfig") { // The provider sends the whole block, from its own state.
		c.Next.Set("computeConfig", c.KnownPlan()["computeConfig"])
	}
	c.Next.Fill(props.Object{
		"version": clusters.DefaultVersion, clusters.ModePath: clusters.ConfigMapMode, clusters.CreatorPath: true,
		"upgradePolicy.supportType":        "EXTENDED",
		clusters.NetworkPath + ".ipFamily": "ipv4", clusters.Balancing + ".enabled": false,
		"vpcConfig.publicAccessCidrs": []string{"0.0.0.0/0"}, "deletionProtection": false,
		clusters.TierPath: "standard",
	})
	rules := []func(*store.Change) error{
		checkClusterAccess, checkClusterVersion, checkClusterNetwork, checkAutoMode, checkEKSTags,
	}
	for _, rule := range rules {
		if err := rule(c); err != nil {
			return err
		}
	}
	name := c.Record.ID
	if c.Creating() {
		if err := buildControlPlane(c); err != nil {
			return err
		}
	} else if c.Record.State.Has("encryptionConfig") {
		c.Next["encryptionConfig"] = c.Record.State["encryptionConfig"] // The provider sends no new key.
	}
	if c.Next.Str(clusters.ModePath) != clusters.ConfigMapMode &&
		(c.Creating() || c.Record.State.Str(clusters.ModePath) == clusters.ConfigMapMode) {
		startUsingEntries(c)
	}
	if c.Next.Has("computeConfig.nodePools") && c.Next.Bool("computeConfig.enabled") && c.Touches("computeConfig") {
		ensureEntry(c.Store, name, c.Next.Str("computeConfig.nodeRoleArn"), "EC2", "AmazonEKSAutoNodePolicy")
	}
	if logGroup := "/aws/eks/" + name + "/cluster"; c.Next.Has("enabledClusterLogTypes") &&
		c.Get(kinds.LogGroup, logGroup) == nil {
		c.PutForCluster("", kinds.LogGroup, logGroup, logs.LogGroupState(c, logGroup)) // It outlives the cluster.
	}
	return nil
}

func checkClusterAccess(c *store.Change) error {
	mode := c.Next.Str(clusters.ModePath)
	if !c.Creating() {
		from := c.Record.State.Str(clusters.ModePath)
		if c.Touches(clusters.ModePath) && slices.Index(Modes, mode) != slices.Index(Modes, from)+1 {
			return store.Invalid("Unsupported authentication mode update from %s to %s", from, mode)
		}
		return nil
	}
	switch role := policies.RoleByARN(c.Store, c.Next.Str("roleArn")); {
	case mode == clusters.ConfigMapMode && !c.Next.Bool(clusters.CreatorPath):
		return store.Invalid(
			"bootstrapClusterCreatorAdminPermissions must be true if cluster authentication mode is CONFIG_MAP")
	case !policies.Trusts(role, "eks.amazonaws.com", "sts:AssumeRole"):
		return store.Invalid("Role %s does not exist or could not be assumed by eks.amazonaws.com",
			c.Next.Str("roleArn"))
	case !policies.HasPolicy(c.Store, role, "AmazonEKSClusterPolicy"):
		return store.Invalid("The provided role doesn't have the Amazon EKS Managed Policies associated with it")
	}
	return nil
}

func checkClusterVersion(c *store.Change) error {
	to, from := c.Next.Str("version"), c.Record.State.Str("version")
	// A cluster that has been resumed from a state may be older than any that EKS still creates.
	isTooOld := clusters.Minor(to) < clusters.OldestMinor && (c.Creating() || clusters.Minor(to) < clusters.Minor(from))
	if isTooOld || clusters.Minor(to) > clusters.NewestMinor {
		return store.Invalid("unsupported Kubernetes version %s", to)
	}
	if step := clusters.Minor(to) - clusters.Minor(from); !c.Creating() && (step > 1 || step < -1) {
		return store.Invalid("Unsupported Kubernetes minor version update from %s to %s", from, to)
	}
	return nil
}

func checkClusterNetwork(c *store.Change) error {
	subnets, err := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("vpcConfig.subnetIds"))
	if err != nil {
		return err
	}
	for _, subnet := range subnets {
		if slices.Contains(noControlPlaneZones, subnet.ZoneID) {
			return store.Refuse("UnsupportedAvailabilityZoneException",
				"EKS does not support creating control plane instances in %s", subnet.Zone)
		}
		if clusters.IsIPv6(c.Next) && subnet.IPv6CIDR == "" {
			return store.Invalid("Subnet %s must have an IPv6 CIDR block for an IPv6 cluster", subnet.ID)
		}
	}
	before, _ := network.SubnetsOfOneVPC(c.Store, c.Record.State.Strs("vpcConfig.subnetIds"))
	switch {
	case len(network.ZonesOf(subnets)) < 2:
		return store.Invalid("Subnets specified must be in at least two different AZs")
	case before != nil &&
		(before[0].VPC != subnets[0].VPC || !slices.Equal(network.ZonesOf(before), network.ZonesOf(subnets))):
		return store.Invalid(
			"Subnets must be in the cluster's VPC, and in the exact set of AZs provided during cluster creation")
	case !c.Next.Bool("vpcConfig.endpointPublicAccess") && !c.Next.Bool("vpcConfig.endpointPrivateAccess"):
		return store.Invalid("Private and public endpoint access cannot both be false")
	case len(c.Next.Strs("vpcConfig.publicAccessCidrs")) > 40 || len(c.Next.Strs("vpcConfig.securityGroupIds")) > 5:
		return store.Invalid("A cluster takes at most 40 public access CIDRs and 5 security groups")
	}
	c.Next.Set("vpcConfig.vpcId", subnets[0].VPC)
	if err := ec2.CheckSecurityGroups(c.Store, c.Next.Strs("vpcConfig.securityGroupIds"), subnets[0].VPC); err != nil {
		return err
	}
	return chooseServiceRange(c, subnets[0].VPC)
}

func chooseServiceRange(c *store.Change, vpcID string) error {
	const path = clusters.NetworkPath + ".serviceIpv4Cidr"
	if clusters.IsIPv6(c.Next) {
		if c.Next.Has(path) {
			return store.Invalid("serviceIpv4Cidr cannot be specified for an IPv6 cluster")
		}
		c.Next.Fill(props.Object{path: "", clusters.NetworkPath + ".serviceIpv6Cidr": "fd12:3456:789a::/108"})
		return nil
	}
	vpc, _ := network.VPC(c.Store, vpcID)
	c.Next.Fill(props.Object{path: clusters.DefaultServiceRange(vpc), clusters.NetworkPath + ".serviceIpv6Cidr": ""})
	cidr := c.Next.Str(path)
	prefix, err := netip.ParsePrefix(cidr)
	if err != nil || prefix.Bits() < 12 || prefix.Bits() > 24 || prefix.Overlaps(netip.MustParsePrefix(vpc.CIDR)) ||
		!network.Covers([]string{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}, cidr) {
		return store.Invalid("The service CIDR %s must be a private /12 to /24 that does not overlap the VPC", cidr)
	}
	return nil
}

func checkAutoMode(c *store.Change) error {
	compute := c.Next.Obj("computeConfig")
	switch {
	case !compute.Bool("enabled"):
		return nil
	case c.Next.Str(clusters.ModePath) == clusters.ConfigMapMode:
		return store.Invalid("EKS Auto Mode needs the authentication mode API or API_AND_CONFIG_MAP")
	case c.Creating() && c.Next.Bool("bootstrapSelfManagedAddons"):
		return store.Invalid("When EKS Auto Mode is enabled, bootstrapSelfManagedAddons must be set to false")
	case compute.Has("nodePools") != compute.Has("nodeRoleArn"):
		return store.Invalid("nodePools and nodeRoleArn must be given together or not at all")
	case compute.Has("nodeRoleArn") && policies.RoleByARN(c.Store, compute.Str("nodeRoleArn")) == nil:
		return store.Invalid("The node role %s does not exist", compute.Str("nodeRoleArn"))
	}
	return nil
}

func checkEKSTags(c *store.Change) error {
	tags := c.Next.Map("tags")
	for key, value := range tags {
		badKey := key == "" || len([]rune(key)) > 128 || strings.HasPrefix(key, "aws:")
		if len(tags) > 50 || badKey || len([]rune(value)) > 256 {
			return store.Invalid(
				"There may be 50 tags, with keys of 1 to 128 characters outside aws: and values of up to 256")
		}
	}
	return nil
}

// buildControlPlane makes what a new cluster comes with.
func buildControlPlane(c *store.Change) error {
	name := c.Record.ID
	plane, err := kubernetes.StartControlPlane(c.Store, name, c.Provider.Principal)
	if err != nil {
		return err
	}
	bootstrapSoftware(plane, c.Next)
	group := putClusterSecurityGroup(c.Store, "sg-"+c.Fresh(17), name, c.Next)
	issuer := "https://oidc.eks." + c.Provider.Region + "." + c.DNSSuffix + "/id/" + strings.ToUpper(c.Fresh(32))
	c.Next.Assign(props.Object{
		"arn":                              c.RegionalARN("eks", "cluster/"+name),
		"status":                           "ACTIVE",
		"platformVersion":                  "eks.1",
		"createdAt":                        c.Now(),
		"endpoint":                         plane.Endpoint,
		"certificateAuthority.data":        plane.CA,
		"certificateAuthorities":           []props.Object{{"data": plane.CA}},
		"identities":                       []props.Object{{"oidcs": []props.Object{{"issuer": issuer}}}},
		"vpcConfig.clusterSecurityGroupId": group.ID,
	})
	return nil
}

func bootstrapSoftware(plane *store.ControlPlane, cluster props.Object) {
	for _, software := range []string{clusters.VPCCNI, clusters.KubeProxy, clusters.CoreDNS} {
		removed := slices.Contains(cluster.Strs("defaultAddonsToRemoves"), software)
		plane.Software[software] = cluster.Bool("bootstrapSelfManagedAddons") && !removed
	}
}

func putClusterSecurityGroup(s *store.Store, id, name string, cluster props.Object) *store.Record {
	egress := props.Object{"protocol": "-1", "cidrBlocks": []string{"0.0.0.0/0"}}
	if clusters.IsIPv6(cluster) {
		egress["ipv6CidrBlocks"] = []string{"::/0"}
	}
	return s.PutForCluster(name, kinds.SecurityGroup, id, props.Object{
		"name": "eks-cluster-sg-" + name, "vpcId": cluster.Get("vpcConfig.vpcId"),
		"ingress": []props.Object{{"protocol": "-1", "self": true}}, "egress": []props.Object{egress},
		"tags": props.Object{clusters.OwnershipTag + name: "owned", "aws:eks:cluster-name": name},
	})
}

func removeCluster(s *store.Store, r *store.Record) error {
	if r.State.Bool("deletionProtection") {
		return store.Refuse("InvalidRequestException", "Cluster %s has deletion protection enabled", r.ID)
	}
	if s.First(kinds.NodeGroup, "clusterName", r.ID) != nil ||
		s.First(kinds.FargateProfile, "clusterName", r.ID) != nil {
		return store.Refuse("ResourceInUseException", "Cluster has nodegroups or Fargate profiles attached")
	}
	ownGroup := r.State.Str("vpcConfig.clusterSecurityGroupId")
	usesIt := func(g nodes.Pool) bool {
		return g.Kind == nodes.SelfManaged && slices.Contains(g.SecurityGroups, ownGroup)
	}
	if slices.ContainsFunc(nodes.Groups(s), usesIt) {
		// EKS cannot delete a security group that instances still use, and leaves it behind.
		leaked := s.Get(kinds.SecurityGroup, ownGroup)
		leaked.Cluster, leaked.URN = "", r.URN
	}
	ec2.DropRulesOf(s, ownGroup)
	for _, records := range s.Live {
		maps.DeleteFunc(records, func(_ string, owned *store.Record) bool { return owned.Cluster == r.ID })
	}
	s.Planes[r.ID].Release()
	delete(s.Planes, r.ID)
	return nil
}

// clusterOf finds the cluster that a resource names, and ties the resource's life to it.
func clusterOf(c *store.Change) (*store.Record, error) {
	name := c.Next.Str("clusterName")
	if r := c.Get(kinds.Cluster, name); r != nil {
		if r.Failed {
			return nil, store.Refuse("InvalidRequestException", "Cluster '%s' is not in ACTIVE status", name)
		}
		c.Record.Cluster = name
		return r, checkEKSTags(c)
	}
	return nil, clusters.NoSuchCluster(name)
}

var noControlPlaneZones = []string{"use1-az3", "usw1-az2", "cac1-az3"}
