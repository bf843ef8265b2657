package nodeos

import (
	"strconv"
	"strings"
)

// A flagSetting is the key under settings.kubernetes that does the job of a kubelet flag.
type flagSetting struct {
	key string
	valueKind
}

// A valueKind converts a flag's value to a setting's. want describes the values that it takes.
type valueKind struct {
	want    string
	convert func(string) (value any, ok bool)
}

var (
	textValue = valueKind{"a value", func(text string) (any, bool) { return text, text != "" }}
	listValue = valueKind{"a list such as a,b", func(text string) (any, bool) {
		return toArray(splitList(text)), text != ""
	}}
	intValue = valueKind{"a whole number", func(text string) (any, bool) {
		number, err := strconv.ParseInt(text, 10, 32)
		return float64(number), err == nil
	}}
	boolValue = valueKind{"true or false", func(text string) (any, bool) {
		truth, err := strconv.ParseBool(text)
		return truth || text == "", err == nil || text == ""
	}}
	amountsValue    = pairsValue("=", "a list such as cpu=100m,memory=1Gi")
	thresholdsValue = pairsValue("<", "a list such as memory.available<500Mi")
	periodsValue    = pairsValue("=", "a list such as memory.available=30s")
)

func pairsValue(separator, want string) valueKind {
	return valueKind{want, func(text string) (any, bool) {
		pairs := table{}
		for _, item := range splitList(text) {
			key, value, _ := strings.Cut(item, separator)
			if key == "" || value == "" {
				return nil, false
			}
			pairs[strings.TrimSpace(key)] = strings.TrimSpace(value)
		}
		return pairs, len(pairs) > 0
	}}
}

var flagSettings = map[string]flagSetting{
	"allowed-unsafe-sysctls":        {"allowed-unsafe-sysctls", listValue},
	"cluster-dns":                   {"cluster-dns-ip", listValue},
	"cluster-domain":                {"cluster-domain", textValue},
	"container-log-max-files":       {"container-log-max-files", intValue},
	"container-log-max-size":        {"container-log-max-size", textValue},
	"cpu-cfs-quota":                 {"cpu-cfs-quota-enforced", boolValue},
	"cpu-manager-policy":            {"cpu-manager-policy", textValue},
	"cpu-manager-reconcile-period":  {"cpu-manager-reconcile-period", textValue},
	"event-burst":                   {"event-burst", intValue},
	"event-qps":                     {"event-qps", intValue},
	"eviction-hard":                 {"eviction-hard", thresholdsValue},
	"eviction-max-pod-grace-period": {"eviction-max-pod-grace-period", intValue},
	"eviction-soft":                 {"eviction-soft", thresholdsValue},
	"eviction-soft-grace-period":    {"eviction-soft-grace-period", periodsValue},
	"image-gc-high-threshold":       {"image-gc-high-threshold-percent", intValue},
	"image-gc-low-threshold":        {"image-gc-low-threshold-percent", intValue},
	"kube-api-burst":                {"kube-api-burst", intValue},
	"kube-api-qps":                  {"kube-api-qps", intValue},
	"kube-reserved":                 {"kube-reserved", amountsValue},
	"max-pods":                      {"max-pods", intValue},
	"pod-max-pids":                  {"pod-pids-limit", intValue},
	"registry-burst":                {"registry-burst", intValue},
	"registry-qps":                  {"registry-qps", intValue},
	"reserved-cpus":                 {"reserved-cpus", textValue},
	"system-reserved":               {"system-reserved", amountsValue},
	"topology-manager-policy":       {"topology-manager-policy", textValue},
	"topology-manager-scope":        {"topology-manager-scope", textValue},
	"v":                             {"log-level", intValue},
}

// translateFlags turns kubelet flags into settings, since Bottlerocket takes no flags.
func (r *rendering) translateFlags(kubernetes table, flags []flag) {
	for _, f := range flags {
		setting, known := flagSettings[f.name]
		if !known {
			r.Refuse(inputKubelet, "Bottlerocket takes no kubelet flags, "+
				"and --%s is not one that is turned into a setting; "+
				"use settings.kubernetes in bottlerocketSettings", f.name)
		} else if value, ok := setting.convert(f.value); ok {
			r.setOnce(inputKubelet, kubernetes, setting.key, value)
		} else if f.name != flagMaxPods { // That one is checked for every OS.
			r.Refuse(inputKubelet, "--%s has an invalid value; give %s", f.name, setting.want)
		}
	}
}
