package boot

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A want is part of the error, or of what is Unknown if it starts with "?", or empty for a sound setting.
func assertRead(t *testing.T, image Image, userData, want string) {
	t.Helper()
	node, err := Read(image, userData)
	said := strings.Join(append(node.Unknown, node.Unseen...), "\n")
	switch doubt, isDoubt := strings.CutPrefix(want, "?"); {
	case want == "":
		assert.NoError(t, err, userData)
		assert.Empty(t, said, userData)
	case isDoubt:
		assert.NoError(t, err, userData)
		assert.Contains(t, said, doubt, userData)
	case assert.ErrorContains(t, err, want, userData):
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestKubeletsFlags(t *testing.T) {
	const soft, noCgroups = "--eviction-soft=memory.available<1Gi", " --system-reserved-cgroup= --kube-reserved-cgroup="
	for _, c := range []struct{ version, flags, want string }{
		{"1.35", "--max-pods 58 --max_pods=0x10 -v 2 -v=3 -v4 --fail-swap-on --seccomp-default=false", ""},
		{"1.35", "--container-runtime=remote", `no longer has the flag "--container-runtime"`},
		{"1.99", "--container-runtime=remote", `no longer has the flag "--container-runtime"`},
		{"", "--container-runtime=remote", "?only some versions"},
		{"1.34", "--pod-infra-container-image=pause", ""},
		{"1.35", "--pod-infra-container-image=pause", "no longer has"},
		{"1.30", "--fail-cgroupv1", "only from 1.31"},
		{"1.35", "--max-pod=hunter2", `has no flag "--max-pod"`},
		{"1.99", "--new-flag value --new-switch --max-pods=3", `?"--new-flag"`},
		{"", "--new-flag=1", `?"--new-flag"`},
		{"1.35", "--max-pods=hunter2", "a whole number"},
		{"1.35", "--max-pods=-1 --max-pods=5", ""},
		{"1.35", "--fail-swap-on hunter2", "word 2"},
		{"1.35", "--cluster-domain --node-labels=a=b", "takes the next flag"},
		{"1.35", "--cluster-domain", "has no value"},
		{"1.35", "--node-labels=team", ""},
		{"1.35", "--kube-reserved=hunter2", "pairs"},
		{"1.35", "--node-labels=a..b/c=d", "malformed"},
		{"1.35", "--register-with-taints=a=hunter2:Never", `taint "a" is malformed`},
		{"1.35", "--register-with-taints=a=b:NoSchedule,a=c:NoSchedule", "twice"},
		{"1.35", soft, "needs a grace period"},
		{"1.35", soft + " --eviction-soft-grace-period=memory.available=1m", ""},
		{"1.35", "--eviction-hard=memory.available=1Gi", "eviction signals"},
		{"1.35", "--eviction-hard=nodefs.available<100%", ""},
		{"1.35", "--kube-reserved=cpu=1,pid=1000 --kube-reserved=memory=1Gi", ""},
		{"1.35", "--kube-reserved=memory=1GB --kube-reserved=cpu=1", "quantity"},
		{"1.35", "--reserved-cpus=0", "set to nothing"},
		{"1.35", "--reserved-cpus=0" + noCgroups, ""},
		{"1.35", "--image-gc-high-threshold=70", "must be below"},
		{"1.35", "--image-gc-high-threshold=70 --image-gc-low-threshold=50", ""},
		{"1.35", "--cpu-cfs-quota-period=50ms", "needs the feature gate"},
		{"1.35", "--cpu-cfs-quota-period=50ms --feature-gates=CustomCPUCFSQuotaPeriod=true", ""},
		{"1.36", "--cpu-cfs-quota-period=50ms", ""},
		{"1.35", "--cloud-provider=aws", "external"},
		{"1.35", "--register-node=false", "never registers"},
		{"1.35", "--hostname-override=mine", "?names the node"},
		{"1.35", "--feature-gates=KubeletCredentialProviders=true", "no longer has the feature gate"},
		{"1.34", "--feature-gates=SidecarContainers=false", "locked to true"},
		{"1.32", "--feature-gates=SidecarContainers=false", ""},
		{"1.35", "--feature-gates=Unheard=true", `?"Unheard"`},
	} {
		assertRead(t, Image{AL2023, c.version}, nodeConfig+"  kubelet: {flags: ["+strconv.Quote(c.flags)+"]}", c.want)
	}
}

func TestANodeConfigsTypes(t *testing.T) {
	for spec, want := range map[string]string{
		"kubelet: {config: {maxPods: 58, port: 0, cpuManagerPolicy: '', newField: 1}}": "",
		"kubelet: {config: {maxPods: '58'}}":                                           `"maxPods" must be a whole`,
		"kubelet: {config: {kubeReserved: {cpu: 1}}}":                                  "a quantity as text",
		"kubelet: {config: {clusterDNS: 10.0.0.10}}":                                   "a list",
		"kubelet: {config: {shutdownGracePeriod: 30}}":                                 "a duration",
		"kubelet: {config: {shutdownGracePeriodCriticalPods: 30s}}":                    "cannot be longer",
		"kubelet: {config: {registerWithTaints: [{key: a, effect: Never}]}}":           "malformed",
		"kubelet: {flags: [58]}":                                                       "a list of texts",
		"kubelet: {flags: --max-pods=58}":                                              "a list of texts",
		"instance: {environment: {default: {DEBUG: yes}}}":                             "a table of texts",
		"containerd: {config: '[plugins'}":                                             "TOML",
		"containerd: {config: '[plugins]'}":                                            "",
		"cluster: {certificateAuthority: '-----BEGIN hunter2'}":                        "base64",
		"featureGates: {InstanceIdNodeName: 'true'}":                                   "true or false",

		"kubelet: {config: {imageGCLowThresholdPercent: 50}, flags: [--image-gc-high-threshold=70]}": "",
	} {
		assertRead(t, Image{AL2023, "1.35"}, nodeConfig+"  "+spec, want)
	}
	assertRead(t, Image{OS: AL2023}, multipartOf(part{nodeConfigType, inBase64("echo: hunter2")}), "kind NodeConfig")
}

func TestBottlerocketsSettings(t *testing.T) {
	for setting, want := range map[string]string{
		"kubernetes.kube-reserved = {cpu = '1', pid = '1000'}":     "",
		"kubernetes.kube-reserved = {gpu = '1'}":                   "refuses all of it",
		"kubernetes.system-reserved = {cpu = 1}":                   "a quantity as text",
		"kubernetes.eviction-hard = {'nodefs.available' = '99%'}":  "",
		"kubernetes.eviction-hard = {'nodefs.available' = '100%'}": "below 100%",
		"kubernetes.eviction-soft = {'pid.available' = '9%'}":      `"settings.kubernetes.eviction-soft-grace-period"`,
		"kubernetes.image-gc-high-threshold-percent = '90'":        "",
		"kubernetes.image-gc-high-threshold-percent = 70":          "must be below",
		"kubernetes.maxPods = 5":                                   `write "max-pods"`,
		"kubernetes.max-pod = 5":                                   `write "max-pods"`,
		"kuberentes.max-pods = 5":                                  `?"settings.kuberentes"`,
		"kubernets.max-pods = 5":                                   `write "kubernetes"`,
		"kubernetes.something-new = 5":                             `?"settings.kubernetes.something-new"`,
		"kubernetes.cluster-dns-ip = 'hunter2'":                    "an IP address",
		"kubernetes.standalone-mode = true":                        "joins no cluster",
	} {
		assertRead(t, Image{Bottlerocket, "1.35"}, "settings."+setting, want)
	}
}
