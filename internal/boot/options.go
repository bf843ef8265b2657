package boot

import (
	"strings"
	"time"
)

// The minor versions of Kubernetes whose flags are all listed here.
// https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
const oldestMinor, newestMinor = 29, 37

// A life is the first version that has something, and the first that no longer does. Zero is no limit.
type life struct{ since, gone int }

// An option is a flag of kubelet's, a field of its configuration file, or both.
type option struct {
	flag, field string
	kind
}

// key names the option among a kubelet's values.
func (o option) key() string {
	if o.field != "" {
		return o.field
	}
	return o.flag
}

var (
	percent  = between(0, 100)
	pairs    = mapOf(text, text, "=", "pairs of a name and a text")
	gateList = mapOf(text, boolean, "=", "pairs of a name and true or false")

	// A label with no sign has an empty value.
	labelList = kind{want: "a list of labels", is: mapping.is, parse: func(text string) any {
		labels := table{}
		for _, label := range strings.FieldsFunc(text, func(c rune) bool { return c == ',' }) {
			key, value, _ := strings.Cut(label, "=")
			labels[strings.TrimSpace(key)] = strings.TrimSpace(value)
		}
		return labels
	}}

	reservable   = oneOf("cpu", "memory", "ephemeral-storage", "pid")
	reservations = mapOf(reservable, quantity, "=",
		"pairs of cpu, memory, ephemeral-storage or pid, and a quantity as text")

	signal = oneOf("memory.available", "nodefs.available", "nodefs.inodesFree", "imagefs.available",
		"imagefs.inodesFree", "containerfs.available", "containerfs.inodesFree", "pid.available",
		"allocatableMemory.available")
	thresholds = mapOf(signal, where("", func(text string) bool {
		return amount(text) > 0 || 0 <= percentage(text) && percentage(text) <= 100
	}), "<", "eviction signals, each with a quantity above zero or a percentage, as in memory.available<500Mi")
	gracePeriods = mapOf(signal, where("", func(text string) bool {
		length, ok := lengthOf(text).(time.Duration)
		return ok && length >= 0
	}), "=", "eviction signals, each with a duration such as 90s")
	reclaims = mapOf(signal, where("", func(text string) bool { return amount(text) >= 0 || percentage(text) > 0 }),
		"=", "eviction signals, each with a quantity or a percentage")

	topologyPolicy = oneOf("none", "best-effort", "restricted", "single-numa-node")
	topologyScope  = oneOf("container", "pod")
	enforcements   = listOf(matching("", `pods|none|(system|kube)-reserved(-compressible)?`),
		"a list of pods, system-reserved and kube-reserved, or none")
	cipherSuites = listOf(matching("", `TLS_\w+`), "a list of the names that Go gives to cipher suites")
	// Kubelet admits only what the kernel keeps apart for each pod.
	sysctls = listOf(matching("", `net[./].*|kernel[./](shm|msg|sem).*|fs[./]mqueue[./].*`),
		"a list of sysctls under net, fs.mqueue, kernel.shm, kernel.msg or kernel.sem")
)

var options = append([]option{
	{"address", "address", address},
	{"allowed-unsafe-sysctls", "allowedUnsafeSysctls", sysctls},
	{"anonymous-auth", "authentication.anonymous.enabled", boolean},
	{"authentication-token-webhook", "authentication.webhook.enabled", boolean},
	{"authorization-mode", "authorization.mode", oneOf("AlwaysAllow", "Webhook")},
	{"cgroup-driver", "cgroupDriver", text},
	{"cgroup-root", "cgroupRoot", text},
	{"cgroups-per-qos", "cgroupsPerQOS", boolean},
	{"cloud-provider", "", text},
	{"cluster-dns", "clusterDNS", texts},
	{"cluster-domain", "clusterDomain", text},
	{"container-log-max-files", "containerLogMaxFiles", atLeast(2)},
	{"container-log-max-size", "containerLogMaxSize", quantity},
	{"container-runtime-endpoint", "containerRuntimeEndpoint", text},
	{"contention-profiling", "enableContentionProfiling", boolean},
	{"cpu-cfs-quota", "cpuCFSQuota", boolean},
	{"cpu-cfs-quota-period", "cpuCFSQuotaPeriod", duration},
	{"cpu-manager-policy", "cpuManagerPolicy", oneOf("none", "static")},
	{"cpu-manager-policy-options", "cpuManagerPolicyOptions", pairs},
	{"cpu-manager-reconcile-period", "cpuManagerReconcilePeriod", duration},
	{"enable-controller-attach-detach", "enableControllerAttachDetach", boolean},
	{"enable-debugging-handlers", "enableDebuggingHandlers", boolean},
	{"enable-server", "enableServer", boolean},
	{"enforce-node-allocatable", "enforceNodeAllocatable", enforcements},
	{"event-burst", "eventBurst", count},
	{"event-qps", "eventRecordQPS", count},
	{"eviction-hard", "evictionHard", thresholds},
	{"eviction-max-pod-grace-period", "evictionMaxPodGracePeriod", integer32},
	{"eviction-minimum-reclaim", "evictionMinimumReclaim", reclaims},
	{"eviction-pressure-transition-period", "evictionPressureTransitionPeriod", duration},
	{"eviction-soft", "evictionSoft", thresholds},
	{"eviction-soft-grace-period", "evictionSoftGracePeriod", gracePeriods},
	{"fail-cgroupv1", "failCgroupV1", boolean},
	{"fail-swap-on", "failSwapOn", boolean},
	{"feature-gates", "featureGates", gateList},
	{"file-check-frequency", "fileCheckFrequency", duration},
	{"hairpin-mode", "hairpinMode", oneOf("promiscuous-bridge", "hairpin-veth", "none")},
	{"healthz-bind-address", "healthzBindAddress", address},
	{"healthz-port", "healthzPort", between(0, 65535)},
	{"http-check-frequency", "httpCheckFrequency", duration},
	{"image-gc-high-threshold", "imageGCHighThresholdPercent", percent},
	{"image-gc-low-threshold", "imageGCLowThresholdPercent", percent},
	{"kernel-memcg-notification", "kernelMemcgNotification", boolean},
	{"kube-api-burst", "kubeAPIBurst", count},
	{"kube-api-qps", "kubeAPIQPS", count},
	{"kube-reserved", "kubeReserved", reservations},
	{"kube-reserved-cgroup", "kubeReservedCgroup", text},
	{"local-storage-capacity-isolation", "localStorageCapacityIsolation", boolean},
	{"logging-format", "logging.format", oneOf("text", "json")},
	{"make-iptables-util-chains", "makeIPTablesUtilChains", boolean},
	{"max-open-files", "maxOpenFiles", integer},
	{"max-pods", "maxPods", count},
	{"memory-manager-policy", "memoryManagerPolicy", oneOf("None", "Static", "BestEffort")},
	{"minimum-image-ttl-duration", "imageMinimumGCAge", duration},
	{"node-labels", "", labelList},
	{"node-status-max-images", "nodeStatusMaxImages", atLeast(-1)},
	{"node-status-update-frequency", "nodeStatusUpdateFrequency", duration},
	{"oom-score-adj", "oomScoreAdj", between(-1000, 1000)},
	{"pod-max-pids", "podPidsLimit", integer},
	{"pods-per-core", "podsPerCore", count},
	{"port", "port", between(1, 65535)},
	{"protect-kernel-defaults", "protectKernelDefaults", boolean},
	{"qos-reserved", "qosReserved", pairs},
	{"read-only-port", "readOnlyPort", between(0, 65535)},
	{"register-node", "registerNode", boolean},
	{"register-with-taints", "", texts},
	{"registry-burst", "registryBurst", count},
	{"registry-qps", "registryPullQPS", count},
	{"reserved-cpus", "reservedSystemCPUs", matching("CPUs, as in 0-1,4, as text", `(\d+(-\d+)?(,\d+(-\d+)?)*)?`)},
	{"reserved-memory", "reservedMemory", anything},
	{"rotate-certificates", "rotateCertificates", boolean},
	{"rotate-server-certificates", "serverTLSBootstrap", boolean},
	{"runonce", "runOnce", boolean},
	{"runtime-request-timeout", "runtimeRequestTimeout", duration},
	{"seccomp-default", "seccompDefault", boolean},
	{"serialize-image-pulls", "serializeImagePulls", boolean},
	{"streaming-connection-idle-timeout", "streamingConnectionIdleTimeout", duration},
	{"sync-frequency", "syncFrequency", duration},
	{"system-reserved", "systemReserved", reservations},
	{"system-reserved-cgroup", "systemReservedCgroup", text},
	{"tls-cipher-suites", "tlsCipherSuites", cipherSuites},
	{"tls-min-version", "tlsMinVersion", matching("a version such as VersionTLS12", `(VersionTLS1[0-3])?`)},
	{"topology-manager-policy", "topologyManagerPolicy", topologyPolicy},
	{"topology-manager-policy-options", "topologyManagerPolicyOptions", pairs},
	{"topology-manager-scope", "topologyManagerScope", topologyScope},
	{"v", "logging.verbosity", count},
	{"volume-stats-agg-period", "volumeStatsAggPeriod", duration},

	{"", "containerLogMaxWorkers", atLeast(1)},
	{"", "containerLogMonitorInterval", duration},
	{"", "enableSystemLogHandler", boolean},
	{"", "enableSystemLogQuery", boolean},
	{"", "imageMaximumGCAge", duration},
	{"", "maxParallelImagePulls", atLeast(1)},
	{"", "memorySwap", mapping},
	{"", "mergeDefaultEvictionSettings", boolean},
	{"", "nodeLeaseDurationSeconds", count},
	{"", "nodeStatusReportFrequency", duration},
	{"", "registerWithTaints", listOf(mapping, "a list of taints, each with a key and an effect")},
	{"", "shutdownGracePeriod", duration},
	{"", "shutdownGracePeriodByPodPriority", list},
	{"", "shutdownGracePeriodCriticalPods", duration},
	{"", "singleProcessOOMKill", boolean},
}, flagsOnly(map[*kind]string{
	&boolean: `exit-on-lock-contention experimental-allocatable-ignore-eviction keep-terminated-pod-volumes
		log-json-split-stream log-text-split-stream register-schedulable windows-service
		enable-load-reader log-cadvisor-usage storage-driver-secure help version`,
	&integer: `application-metrics-count-limit maximum-dead-containers maximum-dead-containers-per-container`,
	&duration: `authentication-token-webhook-cache-ttl authorization-webhook-cache-authorized-ttl
		authorization-webhook-cache-unauthorized-ttl global-housekeeping-interval housekeeping-interval
		log-flush-frequency minimum-container-ttl-duration storage-driver-buffer-duration`,
	&text: `bootstrap-kubeconfig cert-dir client-ca-file cloud-config config config-dir experimental-mounter-path
		hostname-override image-credential-provider-bin-dir image-credential-provider-config image-service-endpoint
		kube-api-content-type kubeconfig kubelet-cgroups lock-file log-json-info-buffer-size log-text-info-buffer-size
		manifest-url manifest-url-header node-ip pod-cidr pod-infra-container-image pod-manifest-path provider-id
		resolv-conf root-dir runtime-cgroups system-cgroups tls-cert-file tls-private-key-file vmodule
		volume-plugin-dir windows-priorityclass boot-id-file container-hints containerd containerd-namespace
		event-storage-age-limit event-storage-event-limit machine-id-file storage-driver-db storage-driver-host
		storage-driver-password storage-driver-table storage-driver-user`,
})...)

func flagsOnly(names map[*kind]string) (all []option) {
	for k, flags := range names {
		for flag := range strings.FieldsSeq(flags) {
			all = append(all, option{flag: flag, kind: *k})
		}
	}
	return all
}

// flagLives has the flags that not every version has. Those that went before the oldest are ones that programs still
// carry, and are refused even for a version that is newer than the newest.
var flagLives = func() map[string]life {
	lives := map[string]life{}
	for span, flags := range map[life]string{
		{since: 30}: `log-text-info-buffer-size log-text-split-stream`,
		{since: 31}: `fail-cgroupv1`,
		{gone: 15}:  `allow-privileged`,
		{gone: 24}: `cni-bin-dir cni-cache-dir cni-conf-dir docker-endpoint dynamic-config-dir
			image-pull-progress-deadline network-plugin network-plugin-mtu non-masquerade-cidr`,
		{gone: 26}: `add-dir-header alsologtostderr log-dir log-file log-file-max-size logtostderr stderrthreshold`,
		{gone: 27}: `container-runtime`,
		{gone: 31}: `keep-terminated-pod-volumes`,
		{gone: 34}: `cloud-config register-schedulable`,
		{gone: 35}: `pod-infra-container-image`,
		{gone: 37}: `application-metrics-count-limit boot-id-file container-hints containerd containerd-namespace
			enable-load-reader event-storage-age-limit event-storage-event-limit global-housekeeping-interval
			log-cadvisor-usage machine-id-file storage-driver-buffer-duration storage-driver-db storage-driver-host
			storage-driver-password storage-driver-secure storage-driver-table storage-driver-user`,
	} {
		for flag := range strings.FieldsSeq(flags) {
			lives[flag] = span
		}
	}
	return lives
}()

var optionsByFlag, optionsByField = func() (byFlag, byField map[string]option) {
	byFlag, byField = map[string]option{}, map[string]option{}
	for _, o := range options {
		byFlag[o.flag], byField[o.field] = o, o
	}
	delete(byFlag, "")
	delete(byField, "")
	return byFlag, byField
}()
