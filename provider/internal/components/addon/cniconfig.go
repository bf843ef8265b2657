package addon

import (
	"fmt"
	"maps"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// variables are some of the CNI's settings, which are all text.
type variables map[string]input.Value[string]

// planConfiguration lays the user's configurationValues over the variables that the options stand for.
func planConfiguration(o CNIOptions, set defaults.Set) (input.Value[map[string]any], input.Problems) {
	o, problems := classic.PlanInputs(set, o)
	env := variables{
		"WARM_ENI_TARGET":                    text(o.WarmENITarget.Or(1)),
		"WARM_IP_TARGET":                     text(o.WarmIPTarget),
		"WARM_PREFIX_TARGET":                 text(o.WarmPrefixTarget),
		"ENABLE_PREFIX_DELEGATION":           text(o.PrefixDelegation),
		"ENABLE_POD_ENI":                     text(o.PodENI.Or(false)),
		labelVariable:                        o.ENIConfigLabel,
		"AWS_VPC_ENI_MTU":                    text(o.MTU.Or(9001)),
		"AWS_VPC_CNI_NODE_PORT_SUPPORT":      text(o.NodePortSupport),
		"AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER": text(o.ConfigureRPFilter),
		customNetworkVariable:                either(o.CNICustomNetwork, o.CustomNetwork),
		"AWS_VPC_K8S_CNI_EXTERNALSNAT":       either(o.CNIExternalSNAT, o.ExternalSNAT),
		"AWS_VPC_K8S_CNI_VETHPREFIX":         o.VethPrefix.Or("eni"),
		"AWS_VPC_K8S_CNI_LOGLEVEL":           o.LogLevel.Or("DEBUG"),
		"AWS_VPC_K8S_CNI_LOG_FILE":           o.LogFile.Or("/host/var/log/aws-routed-eni/ipamd.log"),
		"AWS_VPC_K8S_PLUGIN_LOG_LEVEL":       o.PluginLogLevel.Or("DEBUG"),
		"AWS_VPC_K8S_PLUGIN_LOG_FILE":        o.PluginLogFile.Or("/var/log/aws-routed-eni/plugin.log"),
	}.gather()
	initEnv := variables{"DISABLE_TCP_EARLY_DEMUX": text(o.DisableTCPEarlyDemux.Or(false))}.gather()
	top := variables{"enableNetworkPolicy": text(o.NetworkPolicy)}.gather()
	return input.Derive(func() map[string]any {
		generated := Overlay(top.V, map[string]any{"env": env.V, "init": map[string]any{"env": initEnv.V}})
		return Overlay(generated, o.Configuration.V)
	}, env, initEnv, top, o.Configuration), problems
}

// gather leaves out the variables that are absent.
func (v variables) gather() input.Value[map[string]any] {
	present := map[string]any{}
	var sources []input.Source
	for name, value := range v {
		if !value.Absent() {
			present[name] = value.V
			sources = append(sources, value)
		}
	}
	return input.Derive(func() map[string]any { return present }, sources...)
}

func text[T any](v input.Value[T]) input.Value[string] {
	return input.Map(v, func(content T) string { return fmt.Sprint(content) })
}

func either(a, b input.Value[bool]) input.Value[string] {
	return text(input.Derive(func() bool { return a.V || b.V }, a, b))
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

// ForNodes is what the options mean for the cluster's nodes.
func (o CNIOptions) ForNodes(set defaults.Set) clusterinfo.CNI {
	o, _ = classic.PlanInputs(set, o)
	values := o.Configuration.V
	env, _ := values["env"].(map[string]any)
	prefixes := func() bool { return o.PrefixDelegation.V || fmt.Sprint(env["ENABLE_PREFIX_DELEGATION"]) == "true" }
	windows := func() bool { return fmt.Sprint(values["enableWindowsIpam"]) == "true" }
	custom := input.Derive(func() bool {
		if value, overruled := env[customNetworkVariable]; overruled {
			return fmt.Sprint(value) == "true"
		}
		return o.CNICustomNetwork.V || o.CustomNetwork.V
	}, o.CNICustomNetwork, o.CustomNetwork, o.Configuration)
	return clusterinfo.CNI{
		CustomNetwork:    input.NonZero(custom),
		HasOwnRole:       o.UsePodIdentity,
		PrefixDelegation: input.Derive(prefixes, o.PrefixDelegation, o.Configuration),
		Windows:          input.Derive(windows, o.Configuration),
	}
}
