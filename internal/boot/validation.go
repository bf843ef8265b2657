package boot

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// validate checks the values that count, alone and together, as kubelet does before it registers.
func (k *kubelet) validate() {
	for _, key := range sortedKeys(k.names) {
		o, isField := optionsByField[key]
		if !isField {
			o = optionsByFlag[key]
		}
		if !o.fits(k.values[key]) {
			k.refuse("kubelet exits: %q must be %s", k.names[key], o.want)
		}
	}
	k.checkGates()
	k.checkPurpose()
	k.checkImages()
	k.checkEviction()
	k.checkReservations()
	k.checkPeriods()
}

// name is what the user data calls an option, or else its flag.
func (k *kubelet) name(key string) string {
	if flag := optionsByField[key].flag; flag != "" && k.os != Bottlerocket {
		return cmp.Or(k.names[key], "--"+flag)
	}
	for setting, field := range passedToKubelet {
		if field == key && k.os == Bottlerocket {
			return "settings.kubernetes." + setting
		}
	}
	return cmp.Or(k.names[key], key)
}

func valueOr[T any](k *kubelet, key string, byDefault T) T {
	if value, isSet := k.values[key].(T); isSet {
		return value
	}
	return byDefault
}

func (k *kubelet) length(key string, byDefault time.Duration) time.Duration {
	if length, isSet := lengthOf(valueOr(k, key, "")).(time.Duration); isSet {
		return length
	}
	return byDefault
}

// checkPurpose finds what keeps kubelet from registering as an EKS node.
func (k *kubelet) checkPurpose() {
	for _, key := range []string{"help", "version", "runOnce"} {
		if k.values[key] == true {
			k.refuse("with %q kubelet exits at once", k.name(key))
		}
	}
	if k.values["registerNode"] == false {
		k.refuse("with %q off, kubelet never registers", k.name("registerNode"))
	}
	if provider := valueOr(k, "cloud-provider", ""); k.minor >= oldestMinor &&
		provider != "" && provider != "external" {
		k.refuse("kubelet 1.%d exits: %q must be external", k.minor, k.name("cloud-provider"))
	}
	if k.values["hostname-override"] != nil {
		k.overrideName(k.name("hostname-override"))
	}
	for _, key := range []string{"config", "kubeconfig"} {
		if valueOr(k, key, "") != "" {
			k.unseen("%q points kubelet at a file on the node", k.name(key))
		}
	}
	if k.values["cgroupDriver"] == "cgroupfs" && k.os == AL2023 {
		k.unknown("%q is not the driver that containerd uses on a stock image", k.name("cgroupDriver"))
	}
}

func (k *kubelet) checkImages() {
	const low, high = "imageGCLowThresholdPercent", "imageGCHighThresholdPercent"
	if valueOr[int64](k, low, 80) >= valueOr[int64](k, high, 85) {
		k.refuse("kubelet exits: %q, which is 80 by default, must be below %q, which is 85", k.name(low), k.name(high))
	}
	const least, most = "imageMinimumGCAge", "imageMaximumGCAge"
	if age := k.length(most, 0); age != 0 && age <= k.length(least, 2*time.Minute) {
		k.refuse("kubelet exits: %q must be longer than %q, which is 2m by default", k.name(most), k.name(least))
	}
	if k.values["serializeImagePulls"] == true && valueOr[int64](k, "maxParallelImagePulls", 1) > 1 {
		k.refuse(`kubelet exits: "maxParallelImagePulls" needs %q off`, k.name("serializeImagePulls"))
	}
}

func (k *kubelet) checkEviction() {
	soft, periods := valueOr(k, "evictionSoft", table{}), valueOr(k, "evictionSoftGracePeriod", table{})
	for _, signal := range sortedKeys(soft) {
		if isOff := soft[signal] == "0%" || soft[signal] == "100%"; !isOff && periods[signal] == nil {
			k.refuse("kubelet exits: %q of %q needs a grace period in %q",
				signal, k.name("evictionSoft"), k.name("evictionSoftGracePeriod"))
		}
	}
}

func (k *kubelet) checkReservations() {
	const enforce = "enforceNodeAllocatable"
	enforced := stringOrList(k.values[enforce])
	if k.values[enforce] == nil && k.os != Windows {
		enforced = []string{"pods"}
	}
	if slices.Contains(enforced, "none") {
		if len(enforced) > 1 {
			k.refuse("kubelet exits: %q has none beside something else", k.name(enforce))
		}
	} else if len(enforced) > 0 && k.values["cgroupsPerQOS"] == false {
		k.refuse("kubelet exits: with %q off, %q must be empty", k.name("cgroupsPerQOS"), k.name(enforce))
	}
	for _, owner := range []string{"system", "kube"} {
		cgroup := owner + "ReservedCgroup"
		isEnforced := slices.ContainsFunc(enforced, func(level string) bool { return strings.HasPrefix(level, owner) })
		if isEnforced && k.values[cgroup] == "" {
			k.refuse("kubelet exits: %q needs %q", k.name(enforce), k.name(cgroup))
		}
		if valueOr(k, "reservedSystemCPUs", "") != "" && valueOr(k, cgroup, "") != "" {
			k.refuse("kubelet exits: with %q, both %q and %q must be set to nothing",
				k.name("reservedSystemCPUs"), k.name("systemReservedCgroup"), k.name("kubeReservedCgroup"))
		}
	}
	if k.values["memoryManagerPolicy"] == "Static" && k.values["reservedMemory"] == nil {
		k.refuse("kubelet exits: a Static %q needs %q", k.name("memoryManagerPolicy"), k.name("reservedMemory"))
	}
}

func (k *kubelet) checkPeriods() {
	const all, critical = "shutdownGracePeriod", "shutdownGracePeriodCriticalPods"
	if k.length(critical, 0) > k.length(all, 0) {
		k.refuse("kubelet exits: %q is part of %q, and cannot be longer", k.name(critical), k.name(all))
	}
	const quota, gate, usual, onByDefault = "cpuCFSQuotaPeriod", "CustomCPUCFSQuotaPeriod", 100 * time.Millisecond, 36
	switch period := k.length(quota, usual); {
	case period == usual:
	case period < time.Millisecond || period > time.Second:
		k.refuse("kubelet exits: %q must be from 1ms to 1s", k.name(quota))
	case k.minor != 0 && k.minor < onByDefault && at(k.values, "featureGates."+gate) != true:
		k.refuse("kubelet 1.%d exits: %q needs the feature gate %q", k.minor, k.name(quota), gate)
	}
}
