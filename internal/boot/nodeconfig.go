package boot

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/json"
	kubernetesyaml "sigs.k8s.io/yaml"
)

// nodeConfigFields are the types of what nodeadm reads. It ignores any other field.
// https://awslabs.github.io/amazon-eks-ami/nodeadm/doc/api/
var nodeConfigFields = map[string]kind{
	"spec": mapping,

	"spec.cluster":                      mapping,
	"spec.cluster.name":                 text,
	"spec.cluster.apiServerEndpoint":    text,
	"spec.cluster.certificateAuthority": encoded,
	"spec.cluster.cidr":                 text,
	"spec.cluster.enableOutpost":        boolean,
	"spec.cluster.id":                   text,

	"spec.containerd":                 mapping,
	"spec.containerd.baseRuntimeSpec": mapping,
	"spec.containerd.config": spelled("TOML, as text", func(text string) bool {
		return toml.Unmarshal([]byte(text), &table{}) == nil
	}),

	"spec.featureGates": gateList,

	"spec.instance":                             mapping,
	"spec.instance.environment":                 mapOf(text, pairs, "", "a table of texts for each service"),
	"spec.instance.localStorage":                mapping,
	"spec.instance.localStorage.strategy":       text,
	"spec.instance.localStorage.mountPath":      text,
	"spec.instance.localStorage.disabledMounts": texts,
	"spec.instance.network":                     mapping,
	"spec.instance.network.nameservers":         texts,
	"spec.instance.network.domains":             texts,

	"spec.kubelet":                   mapping,
	"spec.kubelet.config":            mapping,
	"spec.kubelet.flags":             texts,
	"spec.kubelet.maxPodsExpression": text,
}

// readNodeConfig merges one nodeadm document: later values win, and flags add up.
func (r *reader) readNodeConfig(document string) {
	config, ok := r.parseYAML(r.unpack(document))
	if !ok {
		r.fail("a NodeConfig is not valid YAML")
		return
	}
	if config["apiVersion"] != "node.eks.aws/v1alpha1" || config["kind"] != "NodeConfig" {
		r.fail("nodeadm reads only the kind NodeConfig, of apiVersion node.eks.aws/v1alpha1")
		return
	}
	for _, path := range sortedKeys(nodeConfigFields) {
		if value, want := at(config, path), nodeConfigFields[path]; value != nil && !want.fits(value) {
			r.refuse("nodeadm fails: %q of a NodeConfig must be %s", path, want.want)
		}
	}
	for _, section := range []string{"spec", "spec.cluster", "spec.containerd", "spec.kubelet"} {
		fields, _ := at(config, section).(table)
		for _, key := range sortedKeys(fields) {
			if _, known := nodeConfigFields[section+"."+key]; !known {
				r.ignored("nodeadm ignores %q in a NodeConfig, unless it is new", section+"."+key)
			}
		}
	}

	take(&r.ClusterName, at(config, "spec.cluster.name"))
	take(&r.Endpoint, at(config, "spec.cluster.apiServerEndpoint"))
	take(&r.CA, at(config, "spec.cluster.certificateAuthority"))
	take(&r.ServiceCIDR, at(config, "spec.cluster.cidr"))
	switch at(config, "spec.featureGates.InstanceIdNodeName") {
	case true:
		r.Name = ByInstanceID
	case false:
		r.Name = ByDNSName
	}
	flags := strings.Join(stringOrList(at(config, "spec.kubelet.flags")), " ")
	r.KubeletFlags = append(r.KubeletFlags, r.splitFlags(flags)...)
	settings, _ := at(config, "spec.kubelet.config").(table)
	merge(r.Settings, settings)
}

// unpack undoes base64 and then gzip, which nodeadm recognises with no header to say so.
func (r *reader) unpack(document string) string { return r.unzip(fromBase64(document)) }

// parseYAML reads the first document as Kubernetes does, to which an unquoted yes is true.
func (r *reader) parseYAML(document string) (parsed table, ok bool) {
	var tree yaml.Node
	if yaml.Unmarshal([]byte(document), &tree) != nil || !r.affords(&tree) {
		return nil, false
	}
	asJSON, err := kubernetesyaml.YAMLToJSON([]byte(document))
	ok = err == nil && json.Unmarshal(asJSON, &parsed) == nil
	return parsed, ok
}

// affords reports whether there is room for a document once its aliases are expanded.
func (r *reader) affords(node *yaml.Node) (ok bool) {
	r.nested(func() {
		ok = r.spend(len(node.Value)) && (node.Alias == nil || r.affords(node.Alias))
		for _, child := range node.Content {
			ok = ok && r.affords(child)
		}
	})
	return ok
}
