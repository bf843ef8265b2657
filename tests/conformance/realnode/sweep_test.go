//go:build conformance && linux

package realnode

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	"golang.org/x/sync/errgroup"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

// A sample is a line of kubelet's flags, or in braces of its configuration. Nothing here says which of them work.
var samples = strings.Split(strings.TrimSpace(`
--max-pods 58 --pods_per_core=0x10 -v 2
--max-pods=-1
--max-pods=-1 --max-pods=5
--max-pods=many
--max-pod=5
--container-runtime=remote
--network-plugin=cni
--cloud-config=
--register-schedulable
--pod-infra-container-image=pause
--keep-terminated-pod-volumes
--cloud-provider=aws
--seccomp-default --cpu-cfs-quota=false
--seccomp-default false
--seccomp-default=yes
--runtime-request-timeout=5
--runtime-request-timeout=5m --event-qps=0 --registry-qps=0
--eviction-soft=memory.available<200Mi
--eviction-soft=memory.available<200Mi --eviction-soft-grace-period=memory.available=1m
--eviction-soft=nodefs.available<100%
--eviction-hard=memory.available<1%,pid.available<100
--eviction-hard=memory.available=100Mi
--eviction-hard=memory.free<100Mi
--eviction-hard=memory.available<0
--eviction-hard=nodefs.available<101%
--eviction-minimum-reclaim=memory.available=0Mi,nodefs.available=1%
--eviction-minimum-reclaim=nodefs.available=0%
--kube-reserved=cpu=100m,pid=100 --system-reserved=memory=1e6
--kube-reserved=memory=1GB
--system-reserved=gpu=1
--reserved-cpus=0
--reserved-cpus=0 --system-reserved-cgroup= --kube-reserved-cgroup=
--reserved-cpus=first --system-reserved-cgroup= --kube-reserved-cgroup=
--enforce-node-allocatable=all
--image-gc-high-threshold=80
--image-gc-high-threshold=70 --image-gc-low-threshold=50
--image-gc-high-threshold=101
--container-log-max-files=1
--container-log-max-files=2 --container-log-max-size=50Mi
--container-log-max-size=50MB
--cpu-manager-policy=Static
--memory-manager-policy=Static
--memory-manager-policy=none
--topology-manager-policy=best-effort --topology-manager-scope=pod
--topology-manager-policy=best
--cpu-cfs-quota-period=50ms
--cpu-cfs-quota-period=50ms --feature-gates=CustomCPUCFSQuotaPeriod=true
--allowed-unsafe-sysctls=net.*,kernel.msg*,net.core.somaxconn
--allowed-unsafe-sysctls=vm.max_map_count
--tls-min-version=VersionTLS12 --tls-cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
--tls-min-version=1.2
--tls-cipher-suites=ECDHE-RSA-AES128-GCM-SHA256
--authorization-mode=RBAC
--hairpin-mode=veth
--logging-format=logfmt
--oom-score-adj=-1001
--feature-gates=RotateKubeletServerCertificate=true,GracefulNodeShutdown=false
--feature-gates=KubeletCredentialProviders=true
--feature-gates=SidecarContainers=false
--feature-gates=SidecarContainers=true
--feature-gates=GracefulNodeShutdown
--node-labels=team=,node.kubernetes.io/lifecycle=spot,topology.kubernetes.io/zone=a,
--node-labels=node-role.kubernetes.io/worker=true
--node-labels=node-restriction.kubernetes.io/team=a
--node-labels=team
--node-labels=team=a/b
--node-labels=Example.com/team=a
--node-labels=example..com/team=a
--register-with-taints=a=:NoSchedule,a:NoExecute
--register-with-taints=a=b:NO_SCHEDULE
--register-with-taints=a=b
--register-with-taints=a=b:NoSchedule,
--register-with-taints=a=b:NoSchedule,a=c:NoSchedule
--register-with-taints=a=b:NoSchedule --register-with-taints=
{maxPods: 58, kubeReserved: {cpu: 100m}, port: 0, cpuManagerPolicy: "", noSuchField: 1}
{maxPods: "58"}
{kubeReserved: {cpu: 1}}
{clusterDNS: 10.100.0.10}
{featureGates: {GracefulNodeShutdown: "true"}}
{shutdownGracePeriod: 30}
{shutdownGracePeriod: 30s, shutdownGracePeriodCriticalPods: 10s}
{shutdownGracePeriodCriticalPods: 10s}
{imageMaximumGCAge: 1m}
{maxParallelImagePulls: 5}
{maxParallelImagePulls: 5, serializeImagePulls: true}
{evictionSoft: {memory.available: 200Mi}}
{reservedSystemCPUs: "0"}
{reservedSystemCPUs: "0", systemReservedCgroup: "", kubeReservedCgroup: ""}
{registerWithTaints: [{key: a, effect: NoSchedule}]}
{registerWithTaints: [{key: a, effect: Never}]}`), "\n")

const byDNSName, byID = "system:node:{{EC2PrivateDNSName}}", "system:node:{{SessionName}}"

// A trial is a node with a role of its own, and the rows for that.
type trial struct {
	role, flags, config string
	namedByID           bool
	rows                []account.Row
}

func (tr trial) userData() string {
	return fmt.Sprintf(`{apiVersion: node.eks.aws/v1alpha1, kind: NodeConfig, spec: {
		cluster: {name: c, apiServerEndpoint: e, certificateAuthority: Y2E=, cidr: 10.100.0.0/16},
		featureGates: {InstanceIdNodeName: %t}, kubelet: {flags: [%q], config: %s}}}`,
		tr.namedByID, tr.flags, tr.config)
}

func roleARN(name string) string { return "arn:aws:iam::" + Account + ":role/" + name }

// drawTrials has one for each sample, among random labels and taints, and then some with random rows.
func drawTrials(random *rand.Rand) (trials []trial) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for i := range len(samples) + 24 {
		tr := trial{role: fmt.Sprint("Nodes-", i), config: "{}"}
		flags := []string{
			pick("", "--node-labels=tier=web", "--node-labels example.com/a_b=C.d,tier=db"),
			pick("", "", "--register-with-taints=gpu:NoSchedule", "--register-with-taints example.com/a=b:NoExecute"),
		}
		tr.rows = []account.Row{{RoleARN: roleARN(tr.role), Username: byDNSName, Groups: []string{"system:nodes"}}}
		switch {
		case i >= len(samples):
			tr.namedByID, tr.rows = random.IntN(3) == 0, nil
			for range 1 + random.IntN(2) {
				tr.rows = append(tr.rows, account.Row{
					RoleARN:  roleARN(pick(tr.role, tr.role, strings.ToLower(tr.role), "eks/"+tr.role)),
					Username: pick(byDNSName, byDNSName, byID, "system:node:{{SessionNameRaw}}", "system:node:one"),
					Groups:   []string{"system:bootstrappers", pick("system:nodes", "system:nodes", "nodes")},
				})
			}
		case samples[i][0] == '{':
			tr.config = samples[i]
		default:
			flags = slices.Insert(flags, random.IntN(3), samples[i])
		}
		tr.flags = strings.Join(flags, " ")
		trials = append(trials, tr)
	}
	return trials
}

func judgeTrial(tr trial, image boot.Image, rows []account.Row) judge.Findings {
	site := account.Site{
		Cluster: account.Cluster{Name: "c", Endpoint: "e", CA: "Y2E=", ServiceCIDR: "10.100.0.0/16"},
		Rows:    account.Known(rows),
	}
	return judge.Group(site, account.Group{
		Kind: account.SelfManaged, Entry: account.Absent[account.Entry](),
		Role: account.Known(account.Role{Name: tr.role, ARN: roleARN("eks/" + tr.role)}),
		Launch: account.Known(account.Launch{
			Image: account.Known(account.Image{Image: image, Stock: true}), UserData: account.Known(tr.userData()),
		}),
	}, judge.UserData, judge.Access)
}

func TestRealNodesAgreeWithTheJudge(t *testing.T) {
	Isolated(t, func(c *Cluster) {
		image, trials := c.Image(), drawTrials(rand.New(rand.NewPCG(1, 2)))
		checkHelp(t, image, c.Ask("--help"))

		rows := []account.Row{{RoleARN: roleARN("probe"), Username: "probe"}}
		for _, tr := range trials {
			rows = append(rows, tr.rows...)
		}
		mapRoles, err := yaml.Marshal(rows)
		require.NoError(t, err)
		c.SetAuth(map[string]string{"mapRoles": string(mapRoles)})
		c.AwaitUser("arn:aws:sts::"+Account+":assumed-role/probe/session", "probe")

		var running errgroup.Group
		running.SetLimit(4)
		for _, tr := range trials {
			running.Go(func() error {
				node, _ := boot.Read(image, tr.userData()) // The judge has the error.
				instance := c.Launch(tr.role, node)
				defer instance.Stop()
				real, findings := instance.Wait(), judgeTrial(tr, image, rows)
				want := map[bool]judge.Outcome{true: judge.Joins, false: judge.DoesNotJoin}[real.Ready]
				if assert.Equal(t, want, findings.Outcome(), "%+v\n%v\n%s", tr, findings, real.Log) && real.Ready {
					assert.Subset(t, real.Labels, node.Labels, "%+v", tr)
					assert.ElementsMatch(t, node.Taints, real.Taints, "%+v", tr)
				}
				return nil
			})
		}
		require.NoError(t, running.Wait())
	})
}

// checkHelp holds boot's tables to the flags and the feature gates that kubelet lists.
func checkHelp(t *testing.T, image boot.Image, help string) {
	errorOf := func(flags string) string {
		_, err := boot.Read(image, trial{flags: flags, config: "{}"}.userData())
		return fmt.Sprint(err)
	}
	flags := regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[-\w]+)( \S)?`).FindAllStringSubmatch(help, -1)
	require.Greater(t, len(flags), 100, help)
	for _, flag := range flags {
		// The help shows a word after these switches, too.
		takesValue := flag[2] != "" && flag[1] != "--seccomp-default" && flag[1] != "--version"
		said := errorOf(flag[1])
		assert.NotRegexp(t, "has (no|the) flag", said)
		assert.Equal(t, takesValue, strings.Contains(said, "has no value"), "%s: %s", flag[1], said)
	}
	gates := regexp.MustCompile(`(\w+)=true\|false`).FindAllStringSubmatch(help, -1)
	require.NotEmpty(t, gates)
	for _, gate := range gates {
		for _, value := range []string{"=true", "=false"} {
			assert.Equal(t, "<nil>", errorOf("--feature-gates="+gate[1]+value))
		}
	}
}
