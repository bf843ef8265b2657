package addon

import (
	"fmt"
	"maps"
	"slices"

	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// CNIToken is the VpcCniAddon component's type.
const CNIToken = "eks:index:VpcCniAddon"

// ConstructCNI builds a VpcCniAddon that a program declares itself.
func ConstructCNI(s *component.Scope, args CNIArgs) Outputs {
	s.Register()
	cluster := clusterinfo.ByName(s, args.ClusterName, defaults.Classic)
	s.SettleDoubts(cluster.Defaults().RefuseDoubts)
	args.Check(s.Problems)
	tags.Check(s.Problems, flatten(args.Tags))
	s.Exclusive(args.Version, args.Refresh)

	cluster.Name = args.ClusterName.After(cluster.Name.Deps...)
	cluster.Version = input.First(args.ClusterVersion, cluster.Version)
	cluster.AddonRefresh = input.First(args.Refresh, cluster.AddonRefresh)
	cluster.Tags = tags.Merge(cluster.InheritedTags(), flatten(args.Tags))
	// Removing this component must not take the network from a running cluster.
	return installCNI(s, cluster, args.CNIOptions, true, nil)
}

// Check refuses options that contradict each other.
func (o CNIOptions) Check(problems *input.Problems) {
	o.check(problems)
	problems.Exclusive(o.CNIExternalSNAT.If(o.CNIExternalSNAT.V), o.ExternalSNAT.If(o.ExternalSNAT.V))
	problems.Exclusive(o.RoleARN, o.UsePodIdentity.If(o.UsePodIdentity.V))
}

// InstallCNI fills a Cluster's own VpcCniAddon. Only what talks to Kubernetes waits for the cluster's access.
func InstallCNI(s *component.Scope, cluster clusterinfo.Info, o CNIOptions, access []urn.URN) Outputs {
	return installCNI(s, cluster, o, false, access)
}

func installCNI(s *component.Scope, cluster clusterinfo.Info, o CNIOptions, preserve bool, access []urn.URN) Outputs {
	var after []urn.URN
	a := core(cluster, CNI, o.Settings)
	a.preserve.V = a.preserve.V || preserve
	a.Configuration = o.configuration(s.Problems, cluster.Defaults())
	if input.MayBeTrue(o.UsePodIdentity) {
		managed, inline := role.CNIPermissions(s, cluster.IPv6())
		workload := role.Workload{Policies: input.Of([]string{managed}), InlinePolicy: inline}
		a.account, a.podRole = input.Of("aws-node"), role.ForPods(s, workload, cluster.Governance, cluster.Tags)
		after = append(after, EnsureAgent(s, cluster))
	}
	installed := install(s, cluster, s.Name, a, pulumi.Composite(), after...)
	if input.MayBeTrue(o.Privileged) || o.Privileged.Given && o.Privileged.Deferred() && !cluster.Defaults().HonourEveryInput {
		makePrivileged(s, o.Privileged, append(slices.Clip(access), installed.Addon.V.URN))
	}
	return installed
}

// makePrivileged patches the DaemonSet, since the add-on's configuration has no such setting.
func makePrivileged(s *component.Scope, privileged input.Value[bool], after []urn.URN) {
	component.New(s, appsv1.NewDaemonSetPatch, s.Name, &appsv1.DaemonSetPatchArgs{
		Metadata: metav1.ObjectMetaPatchArgs{
			Name: pulumi.String("aws-node"), Namespace: pulumi.String("kube-system"),
			Annotations: pulumi.StringMap{"pulumi.com/patchForce": pulumi.String("true")},
		},
		Spec: appsv1.DaemonSetSpecPatchArgs{Template: corev1.PodTemplateSpecPatchArgs{Spec: corev1.PodSpecPatchArgs{
			Containers: corev1.ContainerPatchArray{corev1.ContainerPatchArgs{
				Name:            pulumi.String("aws-node"),
				SecurityContext: corev1.SecurityContextPatchArgs{Privileged: output.Bool(privileged)},
			}},
		}}},
	}, output.DependsOn(after...), pulumi.RetainOnDelete(true))
}

// ForNodes is what the options mean for the cluster's nodes.
func (o CNIOptions) ForNodes() clusterinfo.CNI {
	values := o.Configuration.V
	env, _ := values["env"].(map[string]any)
	return clusterinfo.CNI{
		HasOwnRole: o.UsePodIdentity,
		PrefixDelegation: input.Derive(func() bool {
			return o.PrefixDelegation.V || fmt.Sprint(env["ENABLE_PREFIX_DELEGATION"]) == "true"
		}, o.PrefixDelegation, o.Configuration),
		Windows: input.Derive(func() bool { return fmt.Sprint(values["enableWindowsIpam"]) == "true" }, o.Configuration),
	}
}

// configuration lays the user's configurationValues over the variables that the options stand for.
func (o CNIOptions) configuration(problems *input.Problems, set defaults.Set) input.Value[map[string]any] {
	v := variables{problems: problems, set: set}
	customNetwork := o.CustomNetwork
	if customNetwork.V && !set.HonourEveryInput {
		problems.Warn(customNetwork, defaults.Ignored)
		customNetwork = customNetwork.If(false)
	}
	env := v.collect(map[string]input.Value[string]{
		"WARM_ENI_TARGET":                    text(o.WarmENITarget.Or(1)),
		"WARM_IP_TARGET":                     unlessZero(&v, o.WarmIPTarget),
		"WARM_PREFIX_TARGET":                 unlessZero(&v, o.WarmPrefixTarget),
		"ENABLE_PREFIX_DELEGATION":           unlessZero(&v, o.PrefixDelegation.If(set.HonourEveryInput || o.PrefixDelegation.V || o.PrefixDelegation.Unknown || o.PrefixDelegation.Deferred())),
		"ENABLE_POD_ENI":                     text(o.PodENI.Or(false)),
		"ENI_CONFIG_LABEL_DEF":               o.ENIConfigLabel,
		"AWS_VPC_ENI_MTU":                    unlessZero(&v, o.MTU).Or("9001"),
		"AWS_VPC_CNI_NODE_PORT_SUPPORT":      unlessZero(&v, o.NodePortSupport),
		"AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER": unlessZero(&v, o.ConfigureRPFilter),
		"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": either(o.CNICustomNetwork, customNetwork),
		"AWS_VPC_K8S_CNI_EXTERNALSNAT":       either(o.CNIExternalSNAT, o.ExternalSNAT),
		"AWS_VPC_K8S_CNI_VETHPREFIX":         o.VethPrefix.Or("eni"),
		"AWS_VPC_K8S_CNI_LOGLEVEL":           o.LogLevel.Or("DEBUG"),
		"AWS_VPC_K8S_CNI_LOG_FILE":           o.LogFile.Or("/host/var/log/aws-routed-eni/ipamd.log"),
		"AWS_VPC_K8S_PLUGIN_LOG_LEVEL":       o.PluginLogLevel.Or("DEBUG"),
		"AWS_VPC_K8S_PLUGIN_LOG_FILE":        o.PluginLogFile.Or("/var/log/aws-routed-eni/plugin.log"),
	})
	generated := v.collect(map[string]input.Value[string]{"enableNetworkPolicy": text(o.NetworkPolicy)})
	generated["env"] = env
	generated["init"] = map[string]any{"env": v.collect(map[string]input.Value[string]{"DISABLE_TCP_EARLY_DEMUX": text(o.DisableTCPEarlyDemux.Or(false))})}
	return input.Derive(func() map[string]any { return Overlay(generated, o.Configuration.V) }, append(v.sources, o.Configuration)...)
}

// variables gathers the CNI's settings, which are all text.
type variables struct {
	problems *input.Problems
	set      defaults.Set
	sources  []input.Source
}

func (v *variables) collect(values map[string]input.Value[string]) map[string]any {
	collected := map[string]any{}
	for name, value := range values {
		if !value.Absent() {
			collected[name] = value.V
			v.sources = append(v.sources, value)
		}
	}
	return collected
}

func text[T any](v input.Value[T]) input.Value[string] {
	return input.Map(v, func(content T) string { return fmt.Sprint(content) })
}

func either(a, b input.Value[bool]) input.Value[string] {
	return text(input.Derive(func() bool { return a.V || b.V }, a, b))
}

// unlessZero is for the options in which pulumi-eks takes false and 0 for nothing.
func unlessZero[T comparable](v *variables, option input.Value[T]) input.Value[string] {
	var zero T
	if option.Known() && option.V == zero && !option.Deferred() && !v.set.HonourEveryInput {
		v.problems.Warn(option, defaults.Ignored)
		return input.Value[string]{}
	}
	return text(option)
}

// Overlay merges two configurations at every depth. The second wins.
func Overlay(base, over map[string]any) map[string]any {
	merged := maps.Clone(base)
	for key, value := range over {
		inner, isMap := value.(map[string]any)
		if beneath, wasMap := base[key].(map[string]any); isMap && wasMap {
			value = Overlay(beneath, inner)
		}
		merged[key] = value
	}
	return merged
}
