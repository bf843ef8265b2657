package boot

import (
	"math"
	"strconv"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/pelletier/go-toml/v2"
)

// Bottlerocket refuses all of its user data for one setting that it does not know, or one value of the wrong kind.
// https://bottlerocket.dev/en/os/latest/#/api/settings/

var bottlerocketSections = map[string]kind{
	"autoscaling": mapping, "aws": mapping, "boot": mapping, "bootstrap-commands": mapping,
	"bootstrap-containers": mapping, "cloudformation": mapping, "container-registry": mapping,
	"container-runtime": mapping, "container-runtime-plugins": mapping, "dns": mapping, "host-containers": mapping,
	"image-verifier-plugins": mapping, "kernel": mapping, "kubelet-device-plugins": mapping, "kubernetes": mapping,
	"metrics": mapping, "motd": text, "network": mapping, "ntp": mapping, "nvidia-container-runtime": mapping,
	"oci-defaults": mapping, "oci-hooks": mapping, "pki": mapping, "updates": mapping,
}

var (
	bottlerocketDuration = matching("a duration such as 1m30s",
		`([\d.]+h)?([\d.]+m)?([\d.]+s)?([\d.]+ms)?`)
	bottlerocketQuantity = matching("a quantity such as 500Mi, as text", `[+-]?[\d.]+(e?\d*|[EPTGMK]i?|[numk])`)
	bottlerocketSignal   = oneOf("memory.available", "nodefs.available", "nodefs.inodesFree", "imagefs.available",
		"imagefs.inodesFree", "pid.available")
	bottlerocketThresholds = mapOf(bottlerocketSignal, where("", func(text string) bool {
		return bottlerocketQuantity.fits(text) || 0 <= percentage(text) && percentage(text) < 100
	}), "", "a table of eviction signals, each with a quantity or a percentage below 100%")
	bottlerocketReserved = mapOf(reservable, bottlerocketQuantity, "",
		"a table of cpu, memory, ephemeral-storage or pid, each with a quantity as text")
	bottlerocketTaints = mapOf(text, kind{is: func(value any) bool { return text.is(value) || texts.is(value) }}, "",
		"a table of lists; a key with dots needs quotes")
	// A percentage was text in early releases, which still works.
	bottlerocketPercentage = kind{want: percent.want, is: func(value any) bool { return percent.fits(asNumber(value)) }}
)

var bottlerocketKubernetes = map[string]kind{
	"allowed-unsafe-sysctls":                  texts,
	"api-server":                              text,
	"authentication-mode":                     oneOf("aws", "tls"),
	"bootstrap-token":                         text,
	"cloud-provider":                          text,
	"cluster-certificate":                     encoded,
	"cluster-dns-ip":                          {want: "an IP address, or a list of them", is: areAddresses},
	"cluster-domain":                          text,
	"cluster-name":                            text,
	"container-log-max-files":                 integer32,
	"container-log-max-size":                  bottlerocketQuantity,
	"container-log-max-workers":               integer32,
	"container-log-monitor-interval":          bottlerocketDuration,
	"cpu-cfs-quota-enforced":                  boolean,
	"cpu-manager-policy":                      oneOf("none", "static", "None", "Static"),
	"cpu-manager-policy-options":              texts,
	"cpu-manager-reconcile-period":            bottlerocketDuration,
	"credential-providers":                    mapping,
	"device-ownership-from-security-context":  boolean,
	"event-burst":                             integer32,
	"event-qps":                               integer32,
	"eviction-hard":                           bottlerocketThresholds,
	"eviction-max-pod-grace-period":           count,
	"eviction-soft":                           bottlerocketThresholds,
	"eviction-soft-grace-period":              mapOf(bottlerocketSignal, bottlerocketDuration, "", gracePeriods.want),
	"fail-cgroup-v1":                          boolean,
	"fail-cgroupv1":                           boolean,
	"hostname-override":                       text,
	"hostname-override-source":                oneOf("private-dns-name", "instance-id"),
	"ids-per-pod":                             integer,
	"image-gc-high-threshold-percent":         bottlerocketPercentage,
	"image-gc-low-threshold-percent":          bottlerocketPercentage,
	"image-maximum-gc-age":                    bottlerocketDuration,
	"image-minimum-gc-age":                    bottlerocketDuration,
	"kube-api-burst":                          integer32,
	"kube-api-qps":                            integer32,
	"kube-reserved":                           bottlerocketReserved,
	"log-level":                               between(0, math.MaxUint8),
	"max-parallel-image-pulls":                integer32,
	"max-pods":                                count,
	"memory-manager-policy":                   text,
	"memory-manager-reserved-memory":          mapping,
	"memory-swap-behavior":                    text,
	"node-ip":                                 address,
	"node-labels":                             pairs.called("a table of texts; a key with dots needs quotes"),
	"node-taints":                             bottlerocketTaints,
	"pod-infra-container-image":               text,
	"pod-pids-limit":                          integer,
	"provider-id":                             text,
	"registry-burst":                          integer32,
	"registry-qps":                            integer32,
	"reserved-cpus":                           text,
	"seccomp-default":                         boolean,
	"server-certificate":                      encoded,
	"server-key":                              encoded,
	"server-tls-bootstrap":                    boolean,
	"shutdown-grace-period":                   bottlerocketDuration,
	"shutdown-grace-period-for-critical-pods": bottlerocketDuration,
	"single-process-oom-kill":                 boolean,
	"standalone-mode":                         boolean,
	"static-pods":                             mapping,
	"static-pods-enabled":                     boolean,
	"system-reserved":                         bottlerocketReserved,
	"topology-manager-policy":                 topologyPolicy,
	"topology-manager-scope":                  topologyScope,
}

// passedToKubelet are the settings that Bottlerocket takes as they come, and kubelet then checks, by kubelet's names.
var passedToKubelet = map[string]string{
	"container-log-max-files": "containerLogMaxFiles", "container-log-max-workers": "containerLogMaxWorkers",
	"event-burst": "eventBurst", "event-qps": "eventRecordQPS",
	"eviction-hard": "evictionHard", "eviction-soft": "evictionSoft",
	"eviction-soft-grace-period":      "evictionSoftGracePeriod",
	"image-gc-high-threshold-percent": "imageGCHighThresholdPercent",
	"image-gc-low-threshold-percent":  "imageGCLowThresholdPercent",
	"image-maximum-gc-age":            "imageMaximumGCAge", "image-minimum-gc-age": "imageMinimumGCAge",
	"kube-api-burst": "kubeAPIBurst", "kube-api-qps": "kubeAPIQPS",
	"registry-burst": "registryBurst", "registry-qps": "registryPullQPS",
	"shutdown-grace-period":                   "shutdownGracePeriod",
	"shutdown-grace-period-for-critical-pods": "shutdownGracePeriodCriticalPods",
}

func areAddresses(value any) bool { return address.is(value) || listOf(address, "").is(value) }

func asNumber(value any) any {
	if text, isText := value.(string); isText {
		if number, err := strconv.ParseInt(text, 10, 64); err == nil {
			return number
		}
	}
	return value
}

func (r *reader) readBottlerocket(document string) {
	var root table
	if toml.Unmarshal([]byte(document), &root) != nil {
		r.fail("it is not valid TOML")
		return
	}
	for _, key := range sortedKeys(root) {
		if key != "settings" {
			r.ignored(`Bottlerocket ignores %q, which is outside "settings"`, key)
		}
	}
	r.Settings, _ = root["settings"].(table)
	kubernetes, _ := r.Settings["kubernetes"].(table)
	r.checkBottlerocket("settings.", r.Settings, bottlerocketSections)
	r.checkBottlerocket("settings.kubernetes.", kubernetes, bottlerocketKubernetes)

	take(&r.ClusterName, kubernetes["cluster-name"])
	take(&r.Endpoint, kubernetes["api-server"])
	take(&r.CA, kubernetes["cluster-certificate"])
	take(&r.ClusterDNS, kubernetes["cluster-dns-ip"])
	if kubernetes["hostname-override"] != nil {
		r.overrideName("settings.kubernetes.hostname-override")
	} else if kubernetes["hostname-override-source"] == "instance-id" {
		r.Name = ByInstanceID
	}
	if kubernetes["standalone-mode"] == true {
		r.refuse(`with "settings.kubernetes.standalone-mode" a node joins no cluster`)
	}
	r.addLabels(kubernetes["node-labels"])
	taints, _ := kubernetes["node-taints"].(table)
	for _, key := range sortedKeys(taints) {
		for _, value := range stringOrList(taints[key]) {
			r.Taints = append(r.Taints, strings.Replace(key+"="+value, "=:", ":", 1))
		}
	}
	r.checkRegistration()

	k := r.newKubelet()
	for _, key := range sortedKeys(passedToKubelet) {
		if value := kubernetes[key]; value != nil {
			k.set(optionsByField[passedToKubelet[key]], "settings.kubernetes."+key, asNumber(value))
		}
	}
	k.validate()
}

// checkBottlerocket refuses a key that it does not know only if it is a slip for one that it does, since every
// release of Bottlerocket adds some.
func (r *reader) checkBottlerocket(prefix string, settings table, known map[string]kind) {
	const refusal = "Bottlerocket refuses all of it: "
	for _, key := range sortedKeys(settings) {
		if want, isKnown := known[key]; isKnown {
			if !want.fits(settings[key]) {
				r.refuse(refusal+"%q must be %s", prefix+key, want.want)
			}
		} else if meant := r.slipFor(key, sortedKeys(known)); meant != "" {
			r.refuse(refusal+"it has no setting %q; write %q", prefix+key, meant)
		} else {
			r.unknown("%q is not a setting that is known here, and Bottlerocket refuses one that it lacks", prefix+key)
		}
	}
}

var withoutPunctuation = strings.NewReplacer("-", "", "_", "")

// slipFor returns the name that differs from a key only in letter case, punctuation, and a letter in every seven.
func (r *reader) slipFor(key string, names []string) string {
	plain := func(name string) string { return withoutPunctuation.Replace(strings.ToLower(name)) }
	if !r.spend(len(key) * len(names)) {
		return ""
	}
	for slips := range min(len(key)/7, 2) + 1 {
		for _, name := range names {
			if levenshtein.Distance(plain(key), plain(name), nil) == slips {
				return name
			}
		}
	}
	return ""
}
