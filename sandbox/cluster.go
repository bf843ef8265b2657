package sandbox

import (
	"errors"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

const (
	modePath    = "accessConfig.authenticationMode"
	creatorPath = "accessConfig.bootstrapClusterCreatorAdminPermissions"
	tierPath    = "controlPlaneScalingConfig.tier"
	networkPath = "kubernetesNetworkConfig"
	balancing   = networkPath + ".elasticLoadBalancing"

	configMapMode = "CONFIG_MAP"
	apiMode       = "API"
)

// modes are in the only order in which a cluster can move through them.
var modes = []string{configMapMode, "API_AND_CONFIG_MAP", apiMode}

var cluster = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name": matching(`[0-9A-Za-z][\w-]{0,99}`), "roleArn": anyARN, modePath: matching(strings.Join(modes, "|")),

		"enabledClusterLogTypes.*":      matching(`api|audit|authenticator|controllerManager|scheduler`),
		"computeConfig.nodePools.*":     matching(`general-purpose|system`),
		"computeConfig.nodeRoleArn":     anyARN,
		"encryptionConfig.resources.*":  matching(`secrets`),
		"upgradePolicy.supportType":     matching(`STANDARD|EXTENDED`),
		"vpcConfig.publicAccessCidrs.*": ipv4CIDR,
		networkPath + ".ipFamily":       matching(`ipv4|ipv6`),
	},
	defaults: Object{
		"bootstrapSelfManagedAddons": true, creatorPath: false,
		"vpcConfig.endpointPublicAccess": true, "vpcConfig.endpointPrivateAccess": false,
	},
	computed: []string{
		modePath, "upgradePolicy.supportType",
		"vpcConfig.clusterSecurityGroupId", "vpcConfig.vpcId", "vpcConfig.publicAccessCidrs",
		networkPath + ".ipFamily", networkPath + ".serviceIpv4Cidr", networkPath + ".serviceIpv6Cidr",
		balancing, balancing + ".enabled",
	},
	sticky: []string{"remoteNetworkConfig.remotePodNetworks"},
	sets: []string{
		"enabledClusterLogTypes", "computeConfig.nodePools",
		"vpcConfig.subnetIds", "vpcConfig.securityGroupIds", "vpcConfig.publicAccessCidrs",
	},
	plan: func(c *change) error {
		on := c.planned.Bool("computeConfig.enabled")
		if on != c.planned.Bool(balancing+".enabled") || on != c.planned.Bool("storageConfig.blockStorage.enabled") {
			return errors.New("compute_config.enabled, kubernetes_networking_config.elastic_load_balancing.enabled, " +
				"and storage_config.block_storage.enabled must all be set to either true or false")
		}
		return nil
	},
	inV7: func(b *behaviour) {
		b.sticky = nil
		b.patterns[tierPath] = matching(`standard|tier-[248]?xl`)
		b.computed = append(b.computed, tierPath,
			"computeConfig.enabled", "storageConfig.blockStorage", "storageConfig.blockStorage.enabled")
	},
	id:     idFrom("", "name"),
	taken:  "ResourceInUseException",
	save:   saveCluster,
	remove: removeCluster,
}

// updatesInV7 tells the edits for which only pulumi-aws v6 replaces a cluster.
func (c *change) updatesInV7(e edit) bool {
	dropsRole := e.touches("computeConfig") && !c.planned.Has("computeConfig.nodeRoleArn")
	return e.touches("remoteNetworkConfig") || dropsRole && !c.planned.Bool("computeConfig.enabled")
}

func saveCluster(c *change) error {
	if !c.creating() && c.touches("computeConfig") { // The provider sends the whole block, from its own state.
		c.next.Set("computeConfig", c.knownPlan()["computeConfig"])
	}
	c.next.fill(Object{
		"version": DefaultVersion, modePath: configMapMode, creatorPath: true, "upgradePolicy.supportType": "EXTENDED",
		networkPath + ".ipFamily": "ipv4", balancing + ".enabled": false,
		"vpcConfig.publicAccessCidrs": []string{"0.0.0.0/0"}, "deletionProtection": false, tierPath: "standard",
	})
	rules := []func(*change) error{
		checkClusterAccess, checkClusterVersion, checkClusterNetwork, checkAutoMode, checkEKSTags,
	}
	for _, rule := range rules {
		if err := rule(c); err != nil {
			return err
		}
	}
	name := c.record.ID
	if c.creating() {
		if err := c.buildControlPlane(); err != nil {
			return err
		}
	} else if c.record.State.Has("encryptionConfig") {
		c.next["encryptionConfig"] = c.record.State["encryptionConfig"] // The provider sends no new key.
	}
	if c.next.Str(modePath) != configMapMode && (c.creating() || c.record.State.Str(modePath) == configMapMode) {
		c.startUsingEntries()
	}
	if c.next.Has("computeConfig.nodePools") && c.next.Bool("computeConfig.enabled") && c.touches("computeConfig") {
		c.ensureEntry(name, c.next.Str("computeConfig.nodeRoleArn"), "EC2", "AmazonEKSAutoNodePolicy")
	}
	if logs := "/aws/eks/" + name + "/cluster"; c.next.Has("enabledClusterLogTypes") && c.get(LogGroup, logs) == nil {
		c.putForCluster("", LogGroup, logs, c.logGroupState(logs)) // It outlives the cluster.
	}
	return nil
}

func checkClusterAccess(c *change) error {
	mode := c.next.Str(modePath)
	if !c.creating() {
		from := c.record.State.Str(modePath)
		if c.touches(modePath) && slices.Index(modes, mode) != slices.Index(modes, from)+1 {
			return invalid("Unsupported authentication mode update from %s to %s", from, mode)
		}
		return nil
	}
	switch role := c.roleByARN(c.next.Str("roleArn")); {
	case mode == configMapMode && !c.next.Bool(creatorPath):
		return invalid(
			"bootstrapClusterCreatorAdminPermissions must be true if cluster authentication mode is CONFIG_MAP")
	case !trusts(role, "eks.amazonaws.com", "sts:AssumeRole"):
		return invalid("Role %s does not exist or could not be assumed by eks.amazonaws.com", c.next.Str("roleArn"))
	case !c.hasPolicy(role, "AmazonEKSClusterPolicy"):
		return invalid("The provided role doesn't have the Amazon EKS Managed Policies associated with it")
	}
	return nil
}

func checkClusterVersion(c *change) error {
	to, from := c.next.Str("version"), c.record.State.Str("version")
	if minor(to) < oldestMinor || minor(to) > newestMinor {
		return invalid("unsupported Kubernetes version %s", to)
	}
	if step := minor(to) - minor(from); !c.creating() && (step > 1 || step < -1) {
		return invalid("Unsupported Kubernetes minor version update from %s to %s", from, to)
	}
	return nil
}

func checkClusterNetwork(c *change) error {
	subnets, err := c.subnetsOfOneVPC(c.next.Strs("vpcConfig.subnetIds"))
	if err != nil {
		return err
	}
	for _, subnet := range subnets {
		if slices.Contains(noControlPlaneZones, subnet.ZoneID) {
			return refuse("UnsupportedAvailabilityZoneException",
				"EKS does not support creating control plane instances in %s", subnet.Zone)
		}
		if isIPv6(c.next) && subnet.IPv6CIDR == "" {
			return invalid("Subnet %s must have an IPv6 CIDR block for an IPv6 cluster", subnet.ID)
		}
	}
	before, _ := c.subnetsOfOneVPC(c.record.State.Strs("vpcConfig.subnetIds"))
	switch {
	case len(zonesOf(subnets)) < 2:
		return invalid("Subnets specified must be in at least two different AZs")
	case before != nil && (before[0].VPC != subnets[0].VPC || !slices.Equal(zonesOf(before), zonesOf(subnets))):
		return invalid(
			"Subnets must be in the cluster's VPC, and in the exact set of AZs provided during cluster creation")
	case !c.next.Bool("vpcConfig.endpointPublicAccess") && !c.next.Bool("vpcConfig.endpointPrivateAccess"):
		return invalid("Private and public endpoint access cannot both be false")
	case len(c.next.Strs("vpcConfig.publicAccessCidrs")) > 40 || len(c.next.Strs("vpcConfig.securityGroupIds")) > 5:
		return invalid("A cluster takes at most 40 public access CIDRs and 5 security groups")
	}
	c.next.Set("vpcConfig.vpcId", subnets[0].VPC)
	if err := c.checkSecurityGroups(c.next.Strs("vpcConfig.securityGroupIds"), subnets[0].VPC); err != nil {
		return err
	}
	return c.chooseServiceRange(subnets[0].VPC)
}

func (c *change) chooseServiceRange(vpcID string) error {
	const path = networkPath + ".serviceIpv4Cidr"
	if isIPv6(c.next) {
		if c.next.Has(path) {
			return invalid("serviceIpv4Cidr cannot be specified for an IPv6 cluster")
		}
		c.next.fill(Object{path: "", networkPath + ".serviceIpv6Cidr": "fd12:3456:789a::/108"})
		return nil
	}
	network, _ := c.vpc(vpcID)
	c.next.fill(Object{path: defaultServiceRange(network), networkPath + ".serviceIpv6Cidr": ""})
	cidr := c.next.Str(path)
	prefix, err := netip.ParsePrefix(cidr)
	if err != nil || prefix.Bits() < 12 || prefix.Bits() > 24 || prefix.Overlaps(netip.MustParsePrefix(network.cidr)) ||
		!covers([]string{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"}, cidr) {
		return invalid("The service CIDR %s must be a private /12 to /24 that does not overlap the VPC", cidr)
	}
	return nil
}

func defaultServiceRange(network vpc) string {
	if strings.HasPrefix(network.cidr, "10.") {
		return "172.20.0.0/16"
	}
	return "10.100.0.0/16"
}

func isIPv6(cluster Object) bool { return cluster.Str(networkPath+".ipFamily") == "ipv6" }

func checkAutoMode(c *change) error {
	compute := c.next.Obj("computeConfig")
	switch {
	case !compute.Bool("enabled"):
		return nil
	case c.next.Str(modePath) == configMapMode:
		return invalid("EKS Auto Mode needs the authentication mode API or API_AND_CONFIG_MAP")
	case c.creating() && c.next.Bool("bootstrapSelfManagedAddons"):
		return invalid("When EKS Auto Mode is enabled, bootstrapSelfManagedAddons must be set to false")
	case compute.Has("nodePools") != compute.Has("nodeRoleArn"):
		return invalid("nodePools and nodeRoleArn must be given together or not at all")
	case compute.Has("nodeRoleArn") && c.roleByARN(compute.Str("nodeRoleArn")) == nil:
		return invalid("The node role %s does not exist", compute.Str("nodeRoleArn"))
	}
	return nil
}

func checkEKSTags(c *change) error {
	tags := c.next.Map("tags")
	for key, value := range tags {
		badKey := key == "" || len([]rune(key)) > 128 || strings.HasPrefix(key, "aws:")
		if len(tags) > 50 || badKey || len([]rune(value)) > 256 {
			return invalid(
				"There may be 50 tags, with keys of 1 to 128 characters outside aws: and values of up to 256")
		}
	}
	return nil
}

// buildControlPlane makes what a new cluster comes with.
func (c *change) buildControlPlane() error {
	name := c.record.ID
	plane, err := c.startControlPlane(name, c.provider.Principal)
	if err != nil {
		return err
	}
	for _, software := range []string{vpcCNI, kubeProxy, coreDNS} {
		removed := slices.Contains(c.next.Strs("defaultAddonsToRemoves"), software)
		plane.software[software] = c.next.Bool("bootstrapSelfManagedAddons") && !removed
	}
	egress := Object{"protocol": "-1", "cidrBlocks": []string{"0.0.0.0/0"}}
	if isIPv6(c.next) {
		egress["ipv6CidrBlocks"] = []string{"::/0"}
	}
	group := c.putForCluster(name, SecurityGroup, "sg-"+c.fresh(17), Object{
		"name": "eks-cluster-sg-" + name, "vpcId": c.next.Get("vpcConfig.vpcId"),
		"ingress": []Object{{"protocol": "-1", "self": true}}, "egress": []Object{egress},
		"tags": Object{ownershipTag + name: "owned", "aws:eks:cluster-name": name},
	})
	issuer := "https://oidc.eks." + c.provider.Region + "." + c.dnsSuffix + "/id/" + strings.ToUpper(c.fresh(32))
	c.next.assign(Object{
		"arn":                              c.regionalARN("eks", "cluster/"+name),
		"status":                           "ACTIVE",
		"platformVersion":                  "eks.1",
		"createdAt":                        c.now(),
		"endpoint":                         plane.endpoint,
		"certificateAuthority.data":        plane.ca,
		"certificateAuthorities":           []Object{{"data": plane.ca}},
		"identities":                       []Object{{"oidcs": []Object{{"issuer": issuer}}}},
		"vpcConfig.clusterSecurityGroupId": group.ID,
	})
	return nil
}

// ownershipTag, followed by a cluster's name, marks what belongs to that cluster.
const ownershipTag = "kubernetes.io/cluster/"

func removeCluster(s *Sandbox, r *record) error {
	if r.State.Bool("deletionProtection") {
		return refuse("InvalidRequestException", "Cluster %s has deletion protection enabled", r.ID)
	}
	if s.first(NodeGroup, "clusterName", r.ID) != nil || s.first(FargateProfile, "clusterName", r.ID) != nil {
		return refuse("ResourceInUseException", "Cluster has nodegroups or Fargate profiles attached")
	}
	ownGroup := r.State.Str("vpcConfig.clusterSecurityGroupId")
	usesIt := func(g group) bool { return g.Kind == SelfManaged && slices.Contains(g.SecurityGroups, ownGroup) }
	if slices.ContainsFunc(s.groups(), usesIt) {
		// EKS cannot delete a security group that instances still use, and leaves it behind.
		leaked := s.get(SecurityGroup, ownGroup)
		leaked.cluster, leaked.URN = "", r.URN
	}
	s.dropRulesOf(ownGroup)
	for _, records := range s.live {
		maps.DeleteFunc(records, func(_ string, owned *record) bool { return owned.cluster == r.ID })
	}
	s.planes[r.ID].release()
	delete(s.planes, r.ID)
	return nil
}

// cluster finds the cluster that a resource names, and ties the resource's life to it.
func (c *change) cluster() (*record, error) {
	name := c.next.Str("clusterName")
	if r := c.get(Cluster, name); r != nil {
		if r.Failed {
			return nil, refuse("InvalidRequestException", "Cluster '%s' is not in ACTIVE status", name)
		}
		c.record.cluster = name
		return r, checkEKSTags(c)
	}
	return nil, noSuchCluster(name)
}

func noSuchCluster(name string) error {
	return refuse("ResourceNotFoundException", "No cluster found for name: %s", name)
}
