package importer

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

const (
	standardEntry = "STANDARD"
	// birthTag is the plugin's own, on a cluster that it made.
	birthTag = "pulumi-eks-go/defaults"
	// longestGroupName leaves room for the suffix that a replacement gets.
	longestGroupName = 55
	usualDiskSize    = 20

	header = "The first `pulumi up` adopts what is here, and changes nothing in AWS.\n" +
		"After it, `adopt` has no effect. Remove it then, so that no second stack can adopt the same cluster.\n\n"
)

// names hands out keys that are valid in Pulumi YAML and in a URN, each once.
type names map[string]bool

var notInName = regexp.MustCompile(`[^\w-]+`)

func (taken names) after(text string) string {
	const longest = 64
	base := strings.Trim(notInName.ReplaceAllString(text, "-"), "-_")
	base = base[:min(len(base), longest)]
	if !plainText.MatchString(base) {
		base = "the-" + base
	}
	name := base
	for n := 2; taken[name]; n++ {
		name = fmt.Sprint(base, "-", n)
	}
	taken[name] = true
	return name
}

func programOf(c inventory.Cluster, region string) ([]byte, error) {
	taken := names{"pulumi": true, colon: true, "cluster": true, "clusterRole": true, "clusterSecurityGroup": true}
	resources := object{{"clusterRole", existing("aws:iam:Role", path.Base(c.RoleARN))}}
	if len(c.SecurityGroups) > 0 {
		first := slices.Min(c.SecurityGroups)
		resources = append(resources, field{"clusterSecurityGroup", existing("aws:ec2:SecurityGroup", first)})
	}
	resources = append(resources, field{"cluster", object{
		{"type", "eks:Cluster"}, {"properties", clusterOf(c)}, {"options", object{{"protect", true}}},
	}})
	for _, g := range c.Groups {
		key := taken.after(g.Name)
		// A group that has its component's name can be replaced, which one with a fixed name cannot.
		fits := len(g.Name) <= longestGroupName && !notInName.MatchString(g.Name)
		properties := append(object{{"nodeGroupName", when(!fits, g.Name)}}, groupOf(g, c)...)
		named := field{"name", when(fits && key != g.Name, g.Name)}
		declared := append(object{named}, adopting("eks:ManagedNodeGroup", properties)...)
		resources = append(resources, field{key, declared})
	}
	for _, a := range c.Addons {
		resources = append(resources, field{taken.after(a.Name), adopting("eks:Addon", addonOf(a))})
	}
	for _, i := range c.Identities {
		key := taken.after(i.Namespace + "-" + i.ServiceAccount)
		resources = append(resources, field{key, adopting("eks:PodIdentity", identityOf(i))})
	}

	var e encoder
	e.node(resources) // This finds out whether the variable is needed.
	document := e.node(object{
		{"name", names{}.after(c.Name)},
		{"runtime", "yaml"},
		{"config", object{{"aws:region", object{{"value", region}}}}},
		{"variables", when(e.usesColon, object{{colon, ":"}})},
		{"resources", resources},
		{"outputs", object{
			{"clusterName", expression("${cluster.name}")}, {"kubeconfig", expression("${cluster.kubeconfigJson}")},
		}},
	})
	document.HeadComment = header
	return marshal(document)
}

func existing(token, id string) object { return object{{"type", token}, {"get", object{{"id", id}}}} }

func adopting(token string, properties object) object {
	common := object{{"adopt", true}, {"cluster", expression("${cluster}")}}
	return object{{"type", token}, {"properties", append(common, properties...)}}
}

func sorted(items []string) []string { return slices.Sorted(slices.Values(items)) }

func clusterOf(c inventory.Cluster) object {
	tags := maps.Clone(c.Tags)
	delete(tags, birthTag)
	isNarrow := c.PublicEndpoint && len(c.PublicCIDRs) > 0 && !slices.Equal(c.PublicCIDRs, []string{"0.0.0.0/0"})
	isChosenRange := !slices.Contains([]string{"", "10.100.0.0/16", "172.20.0.0/16"}, c.ServiceCIDR)
	hasBothPools := slices.Equal(sorted(c.NodePools), []string{"general-purpose", "system"})
	return object{
		{"adopt", true},
		{"name", c.Name},
		{"version", c.Version},
		{"serviceRole", expression("${clusterRole}")},
		{"clusterSecurityGroup", when(len(c.SecurityGroups) > 0, expression("${clusterSecurityGroup}"))},
		{"subnetIds", sorted(c.Subnets)},
		{"endpointPublicAccess", unless(true, c.PublicEndpoint)},
		{"endpointPrivateAccess", c.PrivateEndpoint},
		{"publicAccessCidrs", when(isNarrow, sorted(c.PublicCIDRs))},
		{"controlPlaneEgressMode", when(c.EgressMode == "CUSTOMER_ROUTED", c.EgressMode)},
		{"ipFamily", unless("ipv4", c.IPFamily)},
		{"kubernetesServiceIpAddressRange", when(isChosenRange && c.IPFamily == "ipv4", c.ServiceCIDR)},
		{"authenticationMode", unless("API_AND_CONFIG_MAP", c.Mode)},
		{"enabledClusterLogTypes", sorted(c.LogTypes)},
		{"encryptionConfigKeyArn", c.KeyARN},
		{"createOidcProvider", c.OIDCProvider != ""},
		{"deletionProtection", c.DeletionProtection},
		{"upgradePolicy", object{{"supportType", unless("EXTENDED", c.SupportType)}}},
		{"zonalShiftConfig", object{{"enabled", c.ZonalShift != nil && *c.ZonalShift}}},
		{"controlPlaneScalingConfig", object{{"tier", unless("standard", c.Tier)}}},
		{"autoMode", when(c.AutoMode, object{{"enabled", true}, {"computeConfig", object{
			{"nodePools", when(!hasBothPools, sorted(c.NodePools))},
			{"nodeRoleArn", when(len(c.NodePools) > 0, c.AutoModeRole)},
		}}})},
		{"clusterTags", tags},
		{"fargateProfiles", profilesOf(c.Profiles)},
		{"accessEntries", entriesOf(c.Entries)},
	}
}

func profilesOf(all []inventory.Profile) map[string]object {
	profiles := map[string]object{}
	for _, p := range all {
		var selectors []object
		for _, selector := range p.Selectors {
			selectors = append(selectors, object{{"namespace", selector.Namespace}, {"labels", selector.Labels}})
		}
		profiles[p.Name] = object{
			{"podExecutionRoleArn", p.RoleARN}, {"subnetIds", sorted(p.Subnets)}, {"selectors", selectors},
		}
	}
	return profiles
}

func entriesOf(all []inventory.Entry) (entries object) {
	taken := names{}
	for _, e := range all {
		var policies object
		policyNames := names{}
		for _, p := range e.Policies {
			short := strings.TrimSuffix(strings.TrimPrefix(path.Base(p.ARN), "AmazonEKS"), "Policy")
			policies = append(policies, field{policyNames.after(short), object{
				{"policyArn", p.ARN}, {"accessScope", object{{"type", p.Scope}, {"namespaces", sorted(p.Namespaces)}}},
			}})
		}
		isStandard := e.Type == standardEntry
		name := e.PrincipalARN[strings.LastIndexAny(e.PrincipalARN, ":/")+1:]
		entries = append(entries, field{taken.after(name), object{
			{"principalArn", e.PrincipalARN},
			{"type", unless(standardEntry, e.Type)},
			{"username", when(isStandard && !hasUsualUsername(e, name), e.Username)},
			{"kubernetesGroups", when(isStandard && len(e.Groups) > 0, sorted(e.Groups))},
			{"accessPolicies", policies},
			{"tags", e.Tags},
		}})
	}
	return entries
}

// hasUsualUsername reports whether an entry has the one that EKS derives from its principal, which has some name.
func hasUsualUsername(e inventory.Entry, name string) bool {
	account, _, _ := strings.Cut(strings.Replace(e.PrincipalARN, ":iam:", ":sts:", 1), ":role/")
	session := account + ":assumed-role/" + name + "/{{SessionName}}"
	return slices.Contains([]string{"", e.PrincipalARN, session}, e.Username)
}

func groupOf(g inventory.Group, c inventory.Cluster) object {
	var taints []object
	for _, taint := range g.Taints {
		taints = append(taints, object{{"key", taint.Key}, {"value", taint.Value}, {"effect", taint.Effect}})
	}
	hasTemplate := g.TemplateID != ""
	return object{
		{"nodeRoleArn", g.RoleARN},
		{"subnetIds", sorted(g.Subnets)},
		{"amiType", g.AMIType},
		{"version", when(g.Version != c.Version && g.AMIType != "CUSTOM", g.Version)},
		{"instanceTypes", g.InstanceTypes},
		{"capacityType", unless("ON_DEMAND", g.CapacityType)},
		{"launchTemplate", object{{"id", g.TemplateID}, {"version", g.TemplateVersion}}},
		{"diskSize", when(!hasTemplate && g.DiskSize != 0 && g.DiskSize != usualDiskSize, g.DiskSize)},
		{"remoteAccess", object{{"ec2SshKey", g.SSHKey}, {"sourceSecurityGroupIds", sorted(g.SSHGroups)}}},
		{"scalingConfig", object{{"minSize", stated{g.Min}}, {"desiredSize", stated{g.Desired}}, {"maxSize", g.Max}}},
		// Nothing shows whether an autoscaler sizes the group, and an update must not undo its work.
		{"ignoreScalingChanges", g.Min < g.Max},
		{"updateConfig", object{
			{"maxUnavailable", when(g.MaxUnavailable > 1, g.MaxUnavailable)},
			{"maxUnavailablePercentage", g.MaxUnavailablePercentage},
			{"updateStrategy", unless("DEFAULT", g.UpdateStrategy)},
		}},
		{"nodeRepairConfig", object{
			{"enabled", g.Repair.Enabled},
			{"maxParallelNodesRepairedCount", g.Repair.ParallelCount},
			{"maxParallelNodesRepairedPercentage", g.Repair.ParallelPercentage},
			{"maxUnhealthyNodeThresholdCount", g.Repair.UnhealthyCount},
			{"maxUnhealthyNodeThresholdPercentage", g.Repair.UnhealthyPercentage},
		}},
		{"labels", g.Labels},
		{"taints", taints},
		{"tags", g.Tags},
	}
}

// addonOf states no version. The component keeps the one that it finds until Kubernetes is upgraded.
func addonOf(a inventory.Addon) object {
	values, _ := a.Values() // An add-on whose configuration cannot be read has been left out.
	var identity object
	for _, i := range a.Identities {
		identity = object{{"serviceAccount", i.ServiceAccount}, {"roleArn", i.RoleARN}}
	}
	return object{
		{"addonName", a.Name}, {"serviceAccountRoleArn", a.RoleARN}, {"podIdentity", identity},
		{"configurationValues", values}, {"tags", a.Tags},
	}
}

func identityOf(i inventory.Identity) object {
	return object{
		{"namespace", i.Namespace}, {"serviceAccount", i.ServiceAccount}, {"roleArn", i.RoleARN},
		{"targetRoleArn", i.TargetRoleARN}, {"disableSessionTags", i.DisableSessionTags}, {"tags", i.Tags},
	}
}
