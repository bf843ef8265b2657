package nodeos

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// This file looks into the user's own NodeConfigs for settings that ours, or nodeadm, would override.

// closingLinePattern finds the line that ends a MIME document, which is often copied along with a NodeConfig.
var closingLinePattern = regexp.MustCompile(`\n--\S+--\s*$`)

// withoutClosingLine leaves a NodeConfig as it is unless that line keeps it from being read.
func withoutClosingLine(config string) string {
	if yaml.Unmarshal([]byte(config), new(any)) == nil {
		return config
	}
	return closingLinePattern.ReplaceAllString(config, "\n")
}

// unpackNodeConfig undoes base64 and gzip, as nodeadm does.
func unpackNodeConfig(content string) (plain string, wasPacked bool) {
	decoded, err := base64.StdEncoding.DecodeString(content)
	if err != nil || len(decoded) == 0 {
		return content, false
	}
	if compressed, err := gzip.NewReader(strings.NewReader(string(decoded))); err == nil {
		const enough = 8 * maxUserData
		decoded, _ = io.ReadAll(io.LimitReader(compressed, enough)) // What is cut short is then no NodeConfig.
	}
	return string(decoded), true
}

type userNodeConfig struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string
	Spec       struct {
		Kubelet struct {
			Flags             []string
			Config            map[string]any
			MaxPodsExpression string `yaml:"maxPodsExpression"`
		}
	}
}

func (r *rendering) checkNodeConfig(at input.Meta, content string) (hasPodLimit bool) {
	content, wasPacked := unpackNodeConfig(content)
	var config userNodeConfig
	documents := yaml.NewDecoder(strings.NewReader(content))
	if documents.Decode(&config) != nil || config.APIVersion != nodeConfigVersion || config.Kind != "NodeConfig" {
		r.RefuseUnlessRunning(at, "is not a NodeConfig that nodeadm can read; "+
			"give YAML with apiVersion %s and kind NodeConfig, and check its indentation", nodeConfigVersion)
		return false
	}
	var second any
	if err := documents.Decode(&second); second != nil || err != nil && !errors.Is(err, io.EOF) {
		r.RefuseUnlessRunning(at, "has a second YAML document, and nodeadm reads only the first; "+
			"give each as an item of its own")
	}

	kubelet := config.Spec.Kubelet
	words, _ := splitWords(strings.Join(kubelet.Flags, " "), true)
	flags, _ := parseFlags(words)
	node := &registration{Problems: &r.Problems, labels: map[string]string{}}
	node.absorb(at, flags)
	hasOtherTaints := len(r.Taints) > 0 || strings.Contains(r.KubeletArgs, flagTaints)
	if len(node.taints) > 0 && hasOtherTaints {
		r.RefuseUnlessRunning(at, "repeats --%s, and kubelet keeps only the last; "+
			"move these taints to taints", flagTaints)
	}
	if configured, _ := kubelet.Config["registerWithTaints"].([]any); len(configured) > 0 && hasOtherTaints {
		r.RefuseUnlessRunning(at, "has registerWithTaints, which the group's other taints replace; "+
			"move these taints to taints")
	}
	r.reservesCPUs = r.reservesCPUs || hasFlag(flags, flagReservedCPUs) ||
		kubelet.Config["reservedSystemCPUs"] != nil && kubelet.Config["reservedSystemCPUs"] != ""

	configuresLimit := kubelet.Config["maxPods"] != nil || kubelet.MaxPodsExpression != ""
	if !wasPacked {
		return configuresLimit || hasFlag(flags, flagMaxPods)
	}
	// Running groups have our limit beside a packed one, and dropping ours would roll them.
	if configuresLimit && r.MaxPods > 0 && !strings.Contains(r.KubeletArgs, flagMaxPods) {
		r.RefuseUnlessRunning(at, "sets the pod limit in base64, where the group's own --%s overrides it; "+
			"give this NodeConfig as plain text", flagMaxPods)
	}
	return false
}

var reservedCgroupPattern = regexp.MustCompile(`(?i)reserved[-_]?cgroup`)

// cgroupResets empties the two cgroups that nodeadm sets, since kubelet exits if it has them beside reserved CPUs.
// A user who mentions them anywhere has seen to that. So may an image of their own, whose nodes must not be rolled.
func (r *rendering) cgroupResets(args []string) []string {
	flags, _ := parseFlags(args)
	written := r.KubeletArgs + r.PreBootstrap + r.PostBootstrap
	for _, part := range r.NodeadmParts {
		content, _ := unpackNodeConfig(part.Content)
		written += content
	}
	reserves := r.reservesCPUs || hasFlag(flags, flagReservedCPUs)
	if r.Classic || r.OwnImage || !reserves || reservedCgroupPattern.MatchString(written) {
		return nil
	}
	return []string{"--system-reserved-cgroup=", "--kube-reserved-cgroup="}
}
