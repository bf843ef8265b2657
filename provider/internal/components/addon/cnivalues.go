package addon

import (
	"fmt"
	"maps"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

const customNetworkVariable = "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG"

// cniSwitches are the settings besides variables that the CNI's schema takes only as "true" or "false".
var cniSwitches = []string{"enableNetworkPolicy", "enableWindowsIpam", "enableWindowsPrefixDelegation"}

// spellOut writes as text the booleans and numbers that the CNI takes only so, and that YAML makes of a bare true or 5.
func spellOut(values map[string]any) map[string]any {
	spelt := maps.Clone(values)
	if env, isMap := values["env"].(map[string]any); isMap {
		env = maps.Clone(env)
		for name, value := range env {
			env[name] = asText(value)
		}
		spelt["env"] = env
	}
	if first, isMap := values["init"].(map[string]any); isMap {
		spelt["init"] = spellOut(first)
	}
	for _, name := range cniSwitches {
		if value, given := values[name]; given {
			spelt[name] = asText(value)
		}
	}
	return spelt
}

func asText(value any) any {
	switch typed := value.(type) {
	case bool:
		return strconv.FormatBool(typed)
	case float64:
		return strconv.FormatFloat(typed, 'f', -1, 64)
	}
	return value
}

// lacksENIConfigs reports whether a configuration turns custom networking on, and makes no ENIConfig itself.
func lacksENIConfigs(values map[string]any) bool {
	env, _ := values["env"].(map[string]any)
	own, _ := values["eniConfig"].(map[string]any)
	subnets, _ := own["subnets"].(map[string]any)
	makesThem := fmt.Sprint(own["create"]) == "true" && len(subnets) > 0
	return fmt.Sprint(env[customNetworkVariable]) == "true" && !makesThem
}

// reportENIConfigs speaks only in the update that makes the CNI rely on ENIConfigs from elsewhere, since it cannot
// see whether the program declares them.
func reportENIConfigs(s *component.Scope, cluster clusterinfo.Info, a spec) {
	if !lacksENIConfigs(a.Configuration.V) {
		return
	}
	// The update goes on to change the add-on, so this answer must not be kept.
	before := lookup.Anew(s, func(s *component.Scope) string {
		return findExisting(s, cluster, a).V.ConfigurationValues
	})
	var installed map[string]any
	// EKS takes JSON or YAML. What is neither counts as no configuration.
	_ = yaml.Unmarshal([]byte(before), &installed)
	if !lacksENIConfigs(installed) {
		s.Report(input.Warning.At(input.Path(a.child), "uses custom networking and makes no ENIConfig. Until each "+
			"zone has one, new nodes may be Ready but no pod on them gets an address, CoreDNS's included. "+
			"Give the Cluster podSubnetIds, or list the subnets in configurationValues.eniConfig, or declare the "+
			"ENIConfigs before any node; ENI_CONFIG_LABEL_DEF=topology.kubernetes.io/zone picks them by zone"))
	}
}
