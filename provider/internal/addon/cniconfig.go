package addon

import (
	"fmt"
	"maps"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// configuration lays the user's configurationValues over the variables that the options stand for.
func (o CNIOptions) configuration(problems *input.Collector, set defaults.Set) input.Value[map[string]any] {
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
	problems *input.Collector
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
