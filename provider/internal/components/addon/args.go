package addon

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Settings apply to any add-on.
type Settings struct {
	clusterinfo.AddonSettings
	// Pins the add-on's version, such as `v1.19.0-eksbuild.1`. Default: the newest for the cluster's version, held
	// until that version or `addonRefresh` changes. Under `classic`: the newest on every update, but for an `Addon` the
	// version that EKS picks at installation.
	Version input.Value[string] `pulumi:"addonVersion" change:"in place" section:"Version and role"`
	// The ARN of a role for the add-on's service account, which it assumes through the cluster's OIDC provider.
	// Default: the node's role.
	RoleARN input.Value[string] `pulumi:"serviceAccountRoleArn" change:"in place"`
}

// looseTags are a map, or the list of maps that pulumi-eks's schema asks for.
type looseTags = input.Value[input.Either[[]tags.Tags, map[string]string]]

// Args are the inputs of Addon.
type Args struct {
	clusterinfo.Target
	clusterinfo.OwnDefaults
	Settings
	role.Governance
	RoleArgs
	// The add-on's name in EKS, such as `aws-ebs-csi-driver`.
	Name input.Value[string] `pulumi:"addonName,required" change:"replaces the add-on"`
	// Takes over the add-on that the cluster has, at the version that it has. That update changes nothing in AWS, and
	// is refused if the program differs from the add-on. Default: `false`.
	Adopt input.Value[bool] `pulumi:"adopt,plain" change:"no effect once the add-on is in the stack"`
	// Any text, such as a date. Changing it moves the add-on to its newest version. Not with `addonVersion`. Default:
	// the cluster's `addonRefresh`.
	Refresh input.Value[string] `pulumi:"addonRefresh" change:"in place"`
	// Leaves the add-on's software running in the cluster when the add-on is deleted. Default: `true` for `coredns`,
	// and else `false`. Under `classic`: `false`.
	Preserve input.Value[bool] `pulumi:"preserve" change:"in place"`
	// Gives the add-on's service account AWS permissions through Pod Identity. Not with `serviceAccountRoleArn`.
	PodIdentity input.Value[role.Workload] `pulumi:"podIdentity" type:"AddonPodIdentity" change:"in place"`
	// Installs the add-on in another namespace, if it allows that. It needs pulumi-aws 7.27. Default: the add-on's
	// usual namespace.
	Namespace input.Value[NamespaceConfig] `pulumi:"namespaceConfig" type:"AddonNamespaceConfig" change:"replaces the add-on; removing it is refused"`
	// Tags for the add-on, as a map. A list of maps, as pulumi-eks declares it, is merged in order.
	Tags looseTags `pulumi:"tags" change:"in place"`
}

// NamespaceConfig is where an add-on runs.
type NamespaceConfig struct {
	// The Kubernetes namespace.
	Name input.Value[string] `pulumi:"namespace,required" change:"replaces the add-on"`
}

// Outputs are the outputs of Addon and VpcCniAddon.
type Outputs struct {
	// The EKS add-on resource.
	Addon input.Value[input.Ref] `pulumi:"addon" ref:"aws:eks/addon:Addon"`
	// The version that is installed.
	Version input.Value[string] `pulumi:"addonVersion"`
}

// CNIArgs are the inputs of VpcCniAddon.
type CNIArgs struct {
	CNIOptions
	// The cluster's name in EKS.
	ClusterName input.Value[string] `pulumi:"clusterName,required" change:"replaces the add-on"`
	// The Kubernetes version for which to pick the add-on's version. Default: the cluster's.
	ClusterVersion input.Value[input.Version] `pulumi:"clusterVersion" change:"in place"`
	// Any text, such as a date. Changing it moves the add-on to its newest version. Not with `addonVersion`. Default:
	// the cluster's `addonRefresh`.
	Refresh input.Value[string] `pulumi:"addonRefresh" change:"in place"`
	// Tags for the add-on, as a map. A list of maps, as pulumi-eks declares it, is merged in order.
	Tags looseTags `pulumi:"tags" change:"in place"`
}

// ClusterCNIOptions are a cluster's Amazon VPC CNI add-on. What `configurationValues` sets wins over the other options.
type ClusterCNIOptions struct {
	CNIOptions
	// Whether the cluster has the VPC CNI at all. Turn it off to run another CNI; nodes are not ready until one runs.
	// Default: `true`, unless Auto Mode is on.
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// CNIOptions configure the Amazon VPC CNI.
type CNIOptions struct {
	Settings
	// Gives the CNI a role of its own through Pod Identity, so that node roles need no network permissions. Default:
	// `false`.
	UsePodIdentity input.Value[bool] `pulumi:"usePodIdentity" change:"in place" section:"The CNI"`
	// Makes the `aws-node` container privileged. This patches its DaemonSet, so it needs the Kubernetes API. Default:
	// `false`.
	Privileged input.Value[bool] `pulumi:"securityContextPrivileged" change:"in place"`
	// Enforces Kubernetes network policies. Default: `false`.
	NetworkPolicy input.Value[bool] `pulumi:"enableNetworkPolicy" change:"in place"`
	// How many spare network interfaces each node keeps (`WARM_ENI_TARGET`). Default: 1.
	WarmENITarget input.Value[int] `pulumi:"warmEniTarget" change:"in place"`
	// How many spare addresses each node keeps. It wins over `warmEniTarget` (`WARM_IP_TARGET`).
	WarmIPTarget input.Value[int] `pulumi:"warmIpTarget" change:"in place"`
	// How many spare prefixes each node keeps under prefix delegation (`WARM_PREFIX_TARGET`).
	WarmPrefixTarget input.Value[int] `pulumi:"warmPrefixTarget" change:"in place"`
	// Assigns whole prefixes to interfaces, so that a node holds many more pods (`ENABLE_PREFIX_DELEGATION`). Default:
	// `false`. Under `classic`: a change rolls nothing.
	PrefixDelegation input.Value[bool] `pulumi:"enablePrefixDelegation" change:"in place, and it rolls the nodes whose pod limit follows from it"`
	// Lets pods have security groups of their own (`ENABLE_POD_ENI`). Default: `false`.
	PodENI input.Value[bool] `pulumi:"enablePodEni" change:"in place"`
	// The log level of the address manager (`AWS_VPC_K8S_CNI_LOGLEVEL`). Default: `DEBUG`.
	LogLevel input.Value[string] `pulumi:"logLevel" change:"in place"`
	// Where the address manager logs, a path or `stdout` (`AWS_VPC_K8S_CNI_LOG_FILE`). Default:
	// `/host/var/log/aws-routed-eni/ipamd.log`.
	LogFile input.Value[string] `pulumi:"logFile" change:"in place"`
	// The log level of the CNI plugin (`AWS_VPC_K8S_PLUGIN_LOG_LEVEL`). Default: `DEBUG`.
	PluginLogLevel input.Value[string] `pulumi:"pluginLogLevel" change:"in place"`
	// Where the CNI plugin logs, a path or `stderr` (`AWS_VPC_K8S_PLUGIN_LOG_FILE`). Default:
	// `/var/log/aws-routed-eni/plugin.log`.
	PluginLogFile input.Value[string] `pulumi:"pluginLogFile" change:"in place"`
	// Up to four characters that begin the names of the pods' interfaces on the host (`AWS_VPC_K8S_CNI_VETHPREFIX`).
	// Default: `eni`.
	VethPrefix input.Value[string] `pulumi:"vethPrefix" change:"in place"`
	// The MTU of the pods' interfaces (`AWS_VPC_ENI_MTU`). Default: 9001.
	MTU input.Value[int] `pulumi:"eniMtu" change:"in place"`
	// The node label whose value names the node's `ENIConfig` (`ENI_CONFIG_LABEL_DEF`).
	ENIConfigLabel input.Value[string] `pulumi:"eniConfigLabelDef" change:"in place"`
	// Puts pods in the subnets that `ENIConfig` objects name (`AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG`). Default: `false`.
	CNICustomNetwork input.Value[bool] `pulumi:"cniCustomNetworkCfg" change:"in place"`
	// Another name for `cniCustomNetworkCfg`. Under `classic`: it has no effect.
	CustomNetwork input.Value[bool] `pulumi:"customNetworkConfig" change:"in place"`
	// Another name for `externalSnat`. Give only one of them.
	CNIExternalSNAT input.Value[bool] `pulumi:"cniExternalSnat" change:"in place"`
	// Leaves the translation of pods' addresses to a NAT gateway (`AWS_VPC_K8S_CNI_EXTERNALSNAT`). Default: `false`.
	ExternalSNAT input.Value[bool] `pulumi:"externalSnat" change:"in place"`
	// Sets a node's primary interface up for `NodePort` services (`AWS_VPC_CNI_NODE_PORT_SUPPORT`). Default: the
	// add-on's.
	NodePortSupport input.Value[bool] `pulumi:"nodePortSupport" change:"in place"`
	// Has the CNI set the reverse path filter of a node's primary interface (`AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER`).
	// Default: the add-on's.
	ConfigureRPFilter input.Value[bool] `pulumi:"cniConfigureRpfilter" change:"in place"`
	// Lets kubelet's TCP probes reach pods that have their own security groups (`DISABLE_TCP_EARLY_DEMUX`). Default:
	// `false`.
	DisableTCPEarlyDemux input.Value[bool] `pulumi:"disableTcpEarlyDemux" change:"in place"`
}
