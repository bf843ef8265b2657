package addon

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Settings apply to any add-on.
type Settings struct {
	clusterinfo.AddonSettings
	Version input.Value[string] `pulumi:"addonVersion"`
	RoleARN input.Value[string] `pulumi:"serviceAccountRoleArn"`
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
	Name        input.Value[string]          `pulumi:"addonName,required"`
	Refresh     input.Value[string]          `pulumi:"addonRefresh"`
	Preserve    input.Value[bool]            `pulumi:"preserve"`
	PodIdentity input.Value[role.Workload]   `pulumi:"podIdentity"`
	Namespace   input.Value[NamespaceConfig] `pulumi:"namespaceConfig"`
	Tags        looseTags                    `pulumi:"tags"`
}

// NamespaceConfig installs an add-on elsewhere than in its usual namespace.
type NamespaceConfig struct {
	Name input.Value[string] `pulumi:"namespace,required"`
}

// Outputs are the outputs of Addon and VpcCniAddon.
type Outputs struct {
	Addon   input.Value[input.Ref] `pulumi:"addon"`
	Version input.Value[string]    `pulumi:"addonVersion"`
}

// CNIArgs are the inputs of VpcCniAddon.
type CNIArgs struct {
	CNIOptions
	ClusterName    input.Value[string]        `pulumi:"clusterName,required"`
	ClusterVersion input.Value[input.Version] `pulumi:"clusterVersion"`
	Refresh        input.Value[string]        `pulumi:"addonRefresh"`
	Tags           looseTags                  `pulumi:"tags"`
}

// ClusterCNIOptions are a Cluster's vpcCniOptions.
type ClusterCNIOptions struct {
	CNIOptions
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// CNIOptions configure the Amazon VPC CNI.
type CNIOptions struct {
	Settings
	UsePodIdentity input.Value[bool] `pulumi:"usePodIdentity"`
	Privileged     input.Value[bool] `pulumi:"securityContextPrivileged"`
	NetworkPolicy  input.Value[bool] `pulumi:"enableNetworkPolicy"`

	WarmENITarget        input.Value[int]    `pulumi:"warmEniTarget"`
	WarmIPTarget         input.Value[int]    `pulumi:"warmIpTarget"`
	WarmPrefixTarget     input.Value[int]    `pulumi:"warmPrefixTarget"`
	PrefixDelegation     input.Value[bool]   `pulumi:"enablePrefixDelegation"`
	PodENI               input.Value[bool]   `pulumi:"enablePodEni"`
	LogLevel             input.Value[string] `pulumi:"logLevel"`
	LogFile              input.Value[string] `pulumi:"logFile"`
	PluginLogLevel       input.Value[string] `pulumi:"pluginLogLevel"`
	PluginLogFile        input.Value[string] `pulumi:"pluginLogFile"`
	VethPrefix           input.Value[string] `pulumi:"vethPrefix"`
	MTU                  input.Value[int]    `pulumi:"eniMtu"`
	ENIConfigLabel       input.Value[string] `pulumi:"eniConfigLabelDef"`
	CNICustomNetwork     input.Value[bool]   `pulumi:"cniCustomNetworkCfg"`
	CustomNetwork        input.Value[bool]   `pulumi:"customNetworkConfig"`
	CNIExternalSNAT      input.Value[bool]   `pulumi:"cniExternalSnat"`
	ExternalSNAT         input.Value[bool]   `pulumi:"externalSnat"`
	NodePortSupport      input.Value[bool]   `pulumi:"nodePortSupport"`
	ConfigureRPFilter    input.Value[bool]   `pulumi:"cniConfigureRpfilter"`
	DisableTCPEarlyDemux input.Value[bool]   `pulumi:"disableTcpEarlyDemux"`
}
