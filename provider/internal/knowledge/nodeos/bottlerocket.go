package nodeos

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// bottlerocket has no shell: its user data is settings in TOML.
// See https://bottlerocket.dev/en/os/latest/#/api/settings/.
var bottlerocket = family{
	os:         Bottlerocket,
	traits:     Traits{OwnReleaseNumbers: true, JoinsOnce: true, HasNvidiaPlugin: true},
	disks:      Disks{Root: "/dev/xvda", Data: "/dev/xvdb", DataSize: 20},
	hasClassic: true,

	usesLocalStorage: true,

	variants: slices.Concat(
		bottlerocketVariants(NoAccelerator, "", ""),
		bottlerocketVariants(Nvidia, "_NVIDIA", "-nvidia"),
		bottlerocketVariants(NoAccelerator, "_FIPS", "-fips"),
		bottlerocketVariants(Nvidia, "_NVIDIA_FIPS", "-nvidia-fips"),
	),
	neuronImage: NoAccelerator, // The standard image has the Neuron driver.
	imageName:   regexp.MustCompile(`bottlerocket-aws-k8s-(?P<version>1\.\d+)`),
	parameters: func(v Variant, kubernetesVersion string) (image, release string) {
		folder := "/aws/service/bottlerocket/aws-k8s-" + kubernetesVersion + v.path + "/latest/"
		return folder + "image_id", folder + "image_version"
	},
	releases:      releases{stamp: regexp.MustCompile(`-v(\d+\.\d+\.\d+-[0-9a-f]+)$`)},
	render:        renderBottlerocket,
	checkDocument: checkBottlerocketDocument,
}

func bottlerocketVariants(acc Accelerator, typeSuffix, flavor string) []Variant {
	return []Variant{
		{Bottlerocket, X86, acc, "BOTTLEROCKET_x86_64" + typeSuffix, flavor + "/x86_64", ""},
		{Bottlerocket, Arm, acc, "BOTTLEROCKET_ARM_64" + typeSuffix, flavor + "/arm64", ""},
	}
}

const (
	settingLabels = "node-labels"
	settingTaints = "node-taints"
)

func renderBottlerocket(r *rendering) string {
	if r.BootstrapArgs != "" {
		r.Refuse(inputBootstrap, "is for bootstrap.sh, which Bottlerocket does not have; "+
			"use bottlerocketSettings")
	}
	if r.PostBootstrap != "" {
		r.Refuse(inputPost, "cannot run on Bottlerocket, which runs no script after its bootstrap; "+
			"use preBootstrapUserData, or a host container in bottlerocketSettings")
	}
	root := cloneTable(r.Settings)
	for _, key := range slices.Sorted(maps.Keys(root)) {
		if key != "settings" {
			r.RefuseUnlessRunning(inputSettings, "has %q at its top, where Bottlerocket reads only \"settings\"; "+
				"nest it as in {settings: {kubernetes: {...}}}", key)
		}
	}
	settings := r.subtable(root, "settings")
	kubernetes := r.subtable(settings, "kubernetes")

	node := r.registration()
	node.absorbSettings(kubernetes)
	style := plainTOML
	if r.Classic {
		style = classicTOML
		r.setClassicRegistration(kubernetes)
	} else {
		r.translateFlags(kubernetes, r.userFlags(node))
		node.writeSettings(kubernetes)
	}
	if !r.Merged {
		setDefault(kubernetes, "cluster-name", r.Cluster.Name)
		setDefault(kubernetes, "api-server", r.Cluster.Endpoint)
		setDefault(kubernetes, "cluster-certificate", r.Cluster.CA)
		setDefault(kubernetes, "cluster-dns-ip", r.dnsAddress())
	}
	if r.MaxPods > 0 {
		setDefault(kubernetes, "max-pods", float64(r.MaxPods))
	}
	r.setProxy(settings)
	r.setBootstrapContainer(settings)
	r.setLocalStorage(settings)

	if !r.Classic {
		dropEmpty(root)
	}
	if r.Merged {
		r.checkMergeable("settings", settings)
	}
	return style.document(root)
}

func (r *rendering) setProxy(settings table) {
	proxy := r.proxy()
	if proxy == nil {
		return
	}
	network := r.subtable(settings, "network")
	r.setOnce(inputProxy, network, "https-proxy", proxy.URL)
	r.setOnce(inputProxy, network, "no-proxy", toArray(proxy.NoProxy))
}

// setBootstrapContainer runs the script in Bottlerocket's default bootstrap container, which is the
// one that a container with no source gets. As on the other systems, a failure does not stop the boot.
func (r *rendering) setBootstrapContainer(settings table) {
	if script := r.script(inputPre, r.PreBootstrap); script != "" {
		container := r.subtable(r.subtable(settings, "bootstrap-containers"), "pre-bootstrap")
		r.setOnce(inputPre, container, "user-data", base64.StdEncoding.EncodeToString([]byte(script)))
		setDefault(container, "mode", "once")
		setDefault(container, "essential", false)
	}
}

// setLocalStorage has both commands in one entry, since entries run in the order of their names.
func (r *rendering) setLocalStorage(settings table) {
	if !r.LocalStorage {
		return
	}
	entry := r.subtable(r.subtable(settings, "bootstrap-commands"), "local-storage")
	r.setOnce(inputStorage, entry, "commands", []any{
		[]any{"apiclient", "ephemeral-storage", "init"},
		[]any{
			"apiclient", "ephemeral-storage", "bind", "--dirs",
			"/var/lib/containerd", "/var/lib/kubelet", "/var/log/pods",
		},
	})
	setDefault(entry, "mode", "always")
	setDefault(entry, "essential", true)
}

// subtable returns the table at key, and makes it if it is missing.
func (r *rendering) subtable(parent table, key string) table {
	child, ok := parent[key].(table)
	if !ok {
		if parent[key] != nil {
			r.RefuseUnlessRunning(inputSettings,
				"has a plain value at %q, where Bottlerocket expects a table; give an object", key)
		}
		child = table{}
		parent[key] = child
	}
	return child
}

func setDefault(t table, key string, value any) {
	if t[key] == nil {
		t[key] = value
	}
}

// setOnce sets a value that comes from input, and refuses another in bottlerocketSettings.
func (r *rendering) setOnce(at input.Meta, t table, key string, value any) {
	if t[key] != nil && !reflect.DeepEqual(t[key], value) {
		r.Refuse(at,
			"sets %s, which already has another value; set it once, here or in bottlerocketSettings", key)
	}
	t[key] = value
}

// absorbSettings adds the labels and taints that the user gave as settings.
func (n *registration) absorbSettings(kubernetes table) {
	n.eachSetting(kubernetes, settingLabels, func(key, value string) { n.addLabel(inputSettings, key, value) })
	n.eachSetting(kubernetes, settingTaints, func(key, spec string) {
		value, effect, _ := strings.Cut(spec, ":")
		n.addTaint(inputSettings, Taint{key, value, effect})
	})
}

// eachSetting visits a table whose values are strings, or lists of strings.
func (n *registration) eachSetting(kubernetes table, name string, visit func(key, value string)) {
	entries, ok := kubernetes[name].(table)
	if !ok && kubernetes[name] != nil {
		n.RefuseUnlessRunning(inputSettings,
			"settings.kubernetes.%s is not a table; give an object with a property for each key", name)
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		items, isList := entries[key].([]any)
		if !isList {
			items = []any{entries[key]}
		}
		for _, item := range items {
			if text, ok := item.(string); ok {
				visit(key, text)
			} else if item != nil {
				n.RefuseUnlessRunning(inputSettings,
					"%q in settings.kubernetes.%s is not a string; put it in quotes", key, name)
			}
		}
	}
}

func (n *registration) writeSettings(kubernetes table) {
	taints := table{}
	for _, t := range n.taints {
		specs, _ := taints[t.Key].([]any)
		taints[t.Key] = append(specs, t.Value+":"+t.Effect)
	}
	kubernetes[settingLabels], kubernetes[settingTaints] = toTable(n.labels), taints
}

const notMergeable = "which EKS cannot merge with its own settings; write it another way, or give amiId"

// checkMergeable refuses the values that EKS's TOML parser does not take. See
// https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html#launch-template-user-data.
func (r *rendering) checkMergeable(path string, value any) {
	switch value := value.(type) {
	case string:
		if strings.Contains(value, `"`) && !fitsLiteral(value) {
			r.Refuse(inputSettings, "%s needs an escaped quote, %s", path, notMergeable)
		}
	case table:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if strings.ContainsAny(key, `"'`) {
				r.Refuse(inputSettings, "%s has a key with a quote in it, %s", path, notMergeable)
			}
			r.checkMergeable(path+"."+key, value[key])
		}
	case []any:
		if slices.ContainsFunc(value, func(item any) bool { return kindOf(item) != kindOf(value[0]) }) {
			r.Refuse(inputSettings, "%s is a list of mixed types, %s", path, notMergeable)
		}
		for i, item := range value {
			r.checkMergeable(fmt.Sprintf("%s[%d]", path, i), item)
		}
	}
}

var quotedHeaderPattern = regexp.MustCompile(`(?m)^\s*\[+settings\.[^\]\n]*["']`)

func checkBottlerocketDocument(found *input.Problems, text string, merged bool) {
	var syntaxError *toml.DecodeError
	switch err := toml.Unmarshal([]byte(text), &table{}); {
	case strings.HasPrefix(text, "\x1f\x8b") && !merged: // Bottlerocket unpacks gzip.
	case errors.As(err, &syntaxError):
		line, _ := syntaxError.Position()
		found.Refuse(whole, "is not TOML, which is all that Bottlerocket reads; correct line %d", line)
	case err != nil:
		found.Refuse(whole, "is not valid TOML, which is all that Bottlerocket reads; "+
			"define each key and table once")
	case merged && quotedHeaderPattern.MatchString(text):
		found.RefuseUnlessRunning(whole, "has a quoted key in a table header, %s", notMergeable)
	case merged && strings.Contains(strings.ReplaceAll(text, `\\`, ""), `\"`):
		found.RefuseUnlessRunning(whole, "has an escaped quote, %s", notMergeable)
	}
}
