package boot

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

// readNodeConfig merges one nodeadm document: later values win, and flags add up.
func (n *Node) readNodeConfig(document string) error {
	var config struct {
		APIVersion string `yaml:"apiVersion"`
		Kind       string
		Spec       struct {
			Cluster map[string]any
			Kubelet struct {
				Flags  []any
				Config map[string]any
			}
		}
	}
	text, err := unpack(document)
	if err != nil {
		return fmt.Errorf("NodeConfig is not valid gzip: %w", err)
	}
	if err := yaml.Unmarshal([]byte(text), &config); err != nil {
		return fmt.Errorf("NodeConfig is not valid YAML: %w", err)
	}
	if config.APIVersion != "node.eks.aws/v1alpha1" || config.Kind != "NodeConfig" {
		return fmt.Errorf("nodeadm cannot read a %q of %q", config.Kind, config.APIVersion)
	}
	err = readStrings(config.Spec.Cluster, map[string]*string{
		"name": &n.ClusterName, "apiServerEndpoint": &n.Endpoint, "certificateAuthority": &n.CA, "cidr": &n.ServiceCIDR,
	})
	if err != nil {
		return err
	}
	for _, flag := range config.Spec.Kubelet.Flags {
		text, ok := flag.(string)
		if !ok {
			return fmt.Errorf("kubelet flag %v is not a string", flag)
		}
		n.KubeletFlags = append(n.KubeletFlags, strings.Fields(text)...)
	}
	maps.Copy(n.Settings, config.Spec.Kubelet.Config)
	if addresses := stringOrList(n.Settings["clusterDNS"]); len(addresses) > 0 {
		n.ClusterDNS = addresses[0]
	}
	return nil
}

// unpack undoes base64 and then gzip, which nodeadm recognises with no header to say so.
func unpack(document string) (string, error) {
	if decoded, err := base64.StdEncoding.DecodeString(document); err == nil {
		document = string(decoded)
	}
	compressed, err := gzip.NewReader(strings.NewReader(document))
	if err != nil {
		return document, nil //nolint:nilerr // It has no gzip header, and so is plain.
	}
	plain, err := io.ReadAll(compressed)
	return string(plain), err
}

// readTOML reads Bottlerocket's settings.
func (n *Node) readTOML(document string) error {
	var root map[string]any
	if err := toml.Unmarshal([]byte(document), &root); err != nil {
		return fmt.Errorf("not valid TOML: %w", err)
	}
	settings, ok := root["settings"].(map[string]any)
	if len(root) > 1 || len(root) == 1 && !ok {
		return errors.New("everything must be under the table `settings`")
	}
	n.Settings = settings
	kubernetes, _ := settings["kubernetes"].(map[string]any)
	if addresses := stringOrList(kubernetes["cluster-dns-ip"]); len(addresses) > 0 {
		n.ClusterDNS = addresses[0]
	}
	if pods, set := kubernetes["max-pods"]; set {
		if _, ok := pods.(int64); !ok {
			return errors.New("max-pods is not an integer")
		}
	}
	labels, _ := kubernetes["node-labels"].(map[string]any)
	for key, value := range labels {
		if n.Labels[key], ok = value.(string); !ok {
			return fmt.Errorf("label %q is not a string; a key with dots needs quotes", key)
		}
	}
	taints, _ := kubernetes["node-taints"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(taints)) {
		values := stringOrList(taints[key])
		if len(values) == 0 {
			return fmt.Errorf("taint %q is not a list of strings; a key with dots needs quotes", key)
		}
		for _, value := range values {
			n.Taints = append(n.Taints, strings.Replace(key+"="+value, "=:", ":", 1))
		}
	}
	return readStrings(kubernetes, map[string]*string{
		"cluster-name": &n.ClusterName, "api-server": &n.Endpoint, "cluster-certificate": &n.CA,
	})
}

var (
	powerShellBlock     = regexp.MustCompile(`(?s)<powershell>(.*)</powershell>`)
	powerShellParameter = regexp.MustCompile(`\s-(\w+) +(?:'((?:[^']|'')*)'|"([^"]*)"|(\S+))`)
)

// readPowerShell reads the literal parameters of Start-EKSBootstrap.ps1.
func (n *Node) readPowerShell(userData string) error {
	block := powerShellBlock.FindStringSubmatch(userData)
	if block == nil && userData != "" {
		return errors.New("no <powershell> block")
	}
	if block == nil || !strings.Contains(block[1], "Start-EKSBootstrap.ps1") {
		return nil
	}
	n.Bootstraps++
	parameters := map[string]string{}
	for _, match := range powerShellParameter.FindAllStringSubmatch(block[1], -1) {
		parameters[match[1]] = strings.ReplaceAll(match[2], "''", "'") + match[3] + match[4]
	}
	n.ClusterName = parameters["EKSClusterName"]
	n.Endpoint, n.CA = parameters["APIServerEndpoint"], parameters["Base64ClusterCA"]
	n.ClusterDNS, n.ServiceCIDR = parameters["DNSClusterIP"], parameters["ServiceCIDR"]
	n.KubeletFlags = strings.Fields(parameters["KubeletExtraArgs"])
	return nil
}

// readStrings copies the keys that table has into their fields.
func readStrings(table map[string]any, fields map[string]*string) error {
	for key, field := range fields {
		value, set := table[key]
		if !set {
			continue
		}
		text, ok := value.(string)
		if !ok {
			return fmt.Errorf("%s is not a string", key)
		}
		*field = text
	}
	return nil
}

func stringOrList(value any) []string {
	items, ok := value.([]any)
	if !ok {
		items = []any{value}
	}
	var texts []string
	for _, item := range items {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}
