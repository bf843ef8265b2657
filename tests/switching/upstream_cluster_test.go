package switching

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// These are the inputs that the program called common gives its Cluster.
var (
	publicSubnets  = sandbox.PublicSubnets[:2]
	privateSubnets = sandbox.PrivateSubnets[:2]
	allSubnets     = slices.Concat(publicSubnets, privateSubnets)
	clusterTags    = object{"team": "platform"}
)

// otherWords stands for pulumi-eks's descriptions, which are not ours and must not be rewritten.
const otherWords = "In the words of another project"

// upstream is a release of pulumi-eks, with the pulumi-aws that it bundles.
type upstream struct{ eks, aws string }

var (
	upstream391 = upstream{"3.9.1", "6.79.1"}
	upstream401 = upstream{"4.0.1", "7.1.0"}
	upstream420 = upstream{"4.2.0", "7.14.0"}
	upstream430 = upstream{"4.3.0", "7.25.0"}
)

// oldCluster holds the inputs in which the tests' Clusters differ.
type oldCluster struct {
	// by is the release that deployed it. The default suits the pulumi-aws that the tests run on.
	by    upstream
	world sandbox.Options
	// rolePath is what a transform gave the roles and the profile.
	rolePath     string
	mode         string
	roleMappings []sandbox.Row
	// autoModePools turns Auto Mode on.
	autoModePools []string
}

func (c oldCluster) autoMode() bool { return c.autoModePools != nil }

// oldStack is a stack as pulumi-eks leaves it. Its Cluster is called prod.
type oldStack struct {
	*stateBuilder
	// cluster is the EKS cluster's physical name.
	cluster string

	prod, eksCluster, controlPlaneGroup, instanceRole, profile, nodeAccess *record
	// ownNodeRole is the program's role called nodes.
	ownNodeRole *record
	rolePath    string
	by          upstream
}

// upstreamStack builds the program called common, but for its NodeGroupV2.
func upstreamStack(t *testing.T, c oldCluster) *oldStack {
	t.Helper()
	s := &oldStack{stateBuilder: newStateBuilder(t, c.world), rolePath: c.rolePath, by: cmp.Or(c.by, upstream391)}
	if c.by == (upstream{}) && s.Cloud.IsV7() {
		s.by = upstream430
	}
	defaultProvider := func(pkg string, config object) *record {
		return s.provider(nil, pkg, "default_"+strings.ReplaceAll(config.Str("version"), ".", "_"), config)
	}
	defaultProvider("eks", object{"version": s.by.eks})
	s.connect(defaultProvider("aws", object{"version": s.by.aws, "region": s.Cloud.Region}))
	s.ownNodeRole = s.ownRole("nodes", nodePolicies...)

	s.prod = s.component(s.root, "eks:index:Cluster", "prod")
	clusterRole := s.addControlPlane(c)
	kubeconfig := s.kubeconfig()
	kubernetes := s.provider(s.prod, "kubernetes", "prod-eks-k8s",
		object{"version": "4.19.0", "kubeconfig": kubeconfig}, s.eksCluster)
	s.connect(kubernetes)
	s.addNodeAccess(c)

	s.prod.Outputs = object{
		"eksCluster": s.eksCluster.reference(), "kubeconfigJson": kubeconfig,
		"instanceRoles": list{s.instanceRole.reference()},
		"core": map[string]any{
			"cluster": s.eksCluster.reference(), "endpoint": s.eksCluster.output("endpoint"),
			"provider": kubernetes.reference(), "eksNodeAccess": s.nodeAccess.reference(),
			"clusterIamRole": clusterRole.reference(), "instanceRoles": list{s.instanceRole.reference()},
			"vpcId": s.eksCluster.output("vpcConfig.vpcId"), "subnetIds": allSubnets,
			"publicSubnetIds": publicSubnets, "privateSubnetIds": privateSubnets,
			"nodeGroupOptions": map[string]any{"instanceProfile": s.profile.reference()}, "tags": clusterTags,
		},
	}
	if !c.autoMode() {
		s.addDefaultCompute()
	}
	s.coreAddon(s.prod, "coredns", nil)
	return s
}

// addControlPlane makes the EKS cluster with what it needs, and returns its role.
func (s *oldStack) addControlPlane(c oldCluster) *record {
	inputs := object{"tags": tagged("prod-eksCluster")}
	inputs.Set("vpcConfig.subnetIds", allSubnets)
	if c.mode != "" {
		inputs["accessConfig"] = object{"authenticationMode": c.mode, "bootstrapClusterCreatorAdminPermissions": true}
	}
	if s.by != upstream391 {
		inputs["bootstrapSelfManagedAddons"] = true
	}
	policies := []string{"AmazonEKSClusterPolicy"}
	var needed *record
	if c.autoMode() {
		policies = append(policies, autoModePolicies...)
		needed = s.serviceRole("prod-nodeRole", "ec2", autoModeNodePolicies...)
		inputs.Set("computeConfig.enabled", true)
		inputs.Set("computeConfig.nodePools", c.autoModePools)
		inputs.Set("computeConfig.nodeRoleArn", needed.output("arn"))
		inputs.Set("storageConfig.blockStorage.enabled", true)
		inputs.Set("kubernetesNetworkConfig.ipFamily", "ipv4")
		inputs.Set("kubernetesNetworkConfig.elasticLoadBalancing.enabled", true)
		inputs.Set("bootstrapSelfManagedAddons", false)
	} else {
		needed = s.securityGroup(s.prod, "prod-eksClusterSecurityGroup", nil)
		s.rule(s.prod, "prod-eksClusterInternetEgressRule", needed, allEgress)
		inputs.Set("vpcConfig.securityGroupIds", list{needed.output("id")})
		s.controlPlaneGroup = needed
	}
	role := s.serviceRole("prod-eksRole", "eks", policies...)
	inputs["roleArn"] = role.output("arn")
	s.eksCluster = s.create(s.prod, sandbox.Cluster, "prod-eksCluster", inputs, role, needed)
	s.eksCluster.IgnoreChanges = []string{
		"accessConfig.bootstrapClusterCreatorAdminPermissions", "bootstrapSelfManagedAddons",
	}
	s.cluster = s.eksCluster.output("name")
	return role
}

// tagged returns the Cluster's tags with a Name.
func tagged(name string) object {
	tags := maps.Clone(clusterTags)
	tags["Name"] = name
	return tags
}

func (s *oldStack) kubeconfig() string {
	const execVersion = "client.authentication.k8s.io/v1beta1"
	return fmt.Sprintf(`{"apiVersion":"v1",`+
		`"clusters":[{"cluster":{"server":%q,"certificate-authority-data":%q},"name":"kubernetes"}],`+
		`"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],`+
		`"current-context":"aws","kind":"Config",`+
		`"users":[{"name":"aws","user":{"exec":{"apiVersion":%q,"command":"aws",`+
		`"args":["--region",%q,"eks","get-token","--cluster-name",%q,"--output","json"],`+
		`"env":[{"name":"KUBERNETES_EXEC_INFO","value":%q}]}}}]}`,
		s.eksCluster.output("endpoint"), s.eksCluster.output("certificateAuthority.data"),
		execVersion, s.Cloud.Region, s.cluster, `{"apiVersion": "`+execVersion+`"}`)
}

// addNodeAccess makes the default role, and the ConfigMap that pulumi-eks owns whole.
// In the mixed mode that role has both a row and an entry.
func (s *oldStack) addNodeAccess(c oldCluster) {
	s.instanceRole = s.serviceRole("prod-instanceRole", "ec2", nodePolicies...)
	s.profile = s.create(s.prod, sandbox.InstanceProfile, "prod-instanceProfile",
		s.withPath(object{"role": s.instanceRole.output("name")}), s.instanceRole)
	if c.mode == mixed {
		s.accessEntry("defaultNodeGroupInstanceRole", s.defaultRoleEntry())
	}
	nodes := sandbox.Row{
		RoleARN: s.instanceRole.output("arn"), Username: "system:node:{{EC2PrivateDNSName}}",
		Groups: []string{"system:bootstrappers", "system:nodes"},
	}
	var table strings.Builder
	for _, row := range append(slices.Clone(c.roleMappings), nodes) {
		fmt.Fprintf(&table, "- rolearn: %s\n  username: %s\n  groups:\n    - %s\n",
			folded(row.RoleARN, 4), row.Username, strings.Join(row.Groups, "\n    - "))
	}
	s.nodeAccess = s.create(s.prod, sandbox.ConfigMap, "prod-nodeAccess", object{
		"apiVersion": "v1", "kind": "ConfigMap", "immutable": false, "data": object{"mapRoles": table.String()},
		"metadata": object{
			"name": "aws-auth", "namespace": "kube-system", "annotations": object{"pulumi.com/patchForce": "true"},
		},
	}, s.instanceRole)
}

// folded writes a word as js-yaml does, which moves it to a line of its own if it passes column 80 there.
func folded(word string, indent int) string {
	if indent+len(word) <= 80 {
		return word
	}
	return ">-\n" + strings.Repeat(" ", indent) + word
}

func (s *oldStack) defaultRoleEntry() object {
	return object{"clusterName": s.cluster, "principalArn": s.instanceRole.output("arn"), "type": "EC2_LINUX"}
}

func (s *oldStack) accessEntry(key string, inputs object) *record {
	inputs["clusterName"] = s.cluster
	return s.create(s.prod, sandbox.AccessEntry, "prod-"+key, inputs, s.eksCluster)
}

// accessPolicy gives an entry a policy over the whole cluster.
func (s *oldStack) accessPolicy(entry *record, key, policy string) {
	s.create(entry, sandbox.AccessPolicyAssociation, entry.URN.Name()+"-"+key, object{
		"clusterName": s.cluster, "principalArn": entry.output("principalArn"),
		"policyArn": s.Cloud.AccessPolicyARN(policy), "accessScope": object{"type": "cluster"},
	}, entry, s.eksCluster)
}

const cniDefaults = `{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false",` +
	`"AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG",` +
	`"AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni",` +
	`"AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG",` +
	`"ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}`

// addDefaultCompute makes what Auto Mode does without: the default group, and the add-ons of its network.
func (s *oldStack) addDefaultCompute() {
	cni := s.component(s.prod, "eks:index:VpcCniAddon", "prod-vpc-cni", s.nodeAccess)
	s.coreAddon(cni, "vpc-cni", cniDefaults)
	s.coreAddon(s.prod, "kube-proxy", nil)
	s.selfManagedNodes(s.prod)
	outputs := object(s.prod.Outputs)
	outputs.Set("core.vpcCni", cni.reference())
	outputs.Set("core.clusterSecurityGroup", s.controlPlaneGroup.reference())
	outputs.Set("clusterSecurityGroup", s.controlPlaneGroup.reference())
}

// coreAddon installs the newest version.
func (s *oldStack) coreAddon(parent *record, name string, configuration any) {
	newest := s.lookUp("aws:eks/getAddonVersion:getAddonVersion",
		object{"addonName": name, "kubernetesVersion": s.eksCluster.output("version"), "mostRecent": true})
	s.create(parent, sandbox.Addon, "prod-"+name, object{
		"clusterName": s.cluster, "addonName": name, "addonVersion": newest.Str("version"),
		"resolveConflictsOnCreate": "OVERWRITE", "resolveConflictsOnUpdate": "OVERWRITE",
		"configurationValues": configuration, "preserve": true, "tags": clusterTags,
	}, s.eksCluster)
}

// addon builds an Addon, which pulumi-eks moves under its Cluster.
func (s *oldStack) addon(name, addonName string) {
	component := s.component(s.prod, "eks:index:Addon", name)
	s.create(component, sandbox.Addon, name, object{"clusterName": s.cluster, "addonName": addonName}, s.eksCluster)
}
