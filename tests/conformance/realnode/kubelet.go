//go:build conformance && linux

package realnode

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// Instance is one whose kubelet has been started.
type Instance struct {
	ID               string
	name             string
	cluster          *Cluster
	kubelet, runtime *process
}

// sysctls are what kubelet demands under protectKernelDefaults. It is shown plain files in their place.
var sysctls = map[string]string{
	"vm/overcommit_memory": "1", "vm/panic_on_oom": "0", "kernel/panic": "10", "kernel/panic_on_oops": "1",
	"kernel/keys/root_maxkeys": "1000000", "kernel/keys/root_maxbytes": "25000000",
}

// Launch starts kubelet as nodeadm would on AL2023, with the flags and the configuration of some user data.
func (c *Cluster) Launch(roleName string, node boot.Node) *Instance {
	number := c.instances.Add(1)
	id := fmt.Sprintf("i-%017d", number)
	i := &Instance{ID: id, name: id + ".ec2.internal", cluster: c}
	if node.Name == boot.ByInstanceID {
		i.name = id
	}
	const kind, version = "KubeletConfiguration", "kubelet.config.k8s.io/v1beta1"
	dropIn := map[string]any{"kind": kind, "apiVersion": version}
	maps.Copy(dropIn, node.Settings)
	for name, content := range map[string]string{
		"machine-id": strings.Repeat("0", 32), "passwd": "root:x:0:0::/:/bin/sh\n", "hosts": "127.0.0.1 localhost\n",
		"resolv.conf": "", "config.d/40-nodeadm.conf": c.marshal(dropIn),
		"kubeconfig": c.kubeconfig(token("arn:aws:sts::" + Account + ":assumed-role/" + roleName + "/" + id)),
		"config.json": c.marshal(map[string]any{
			"kind": kind, "apiVersion": version, "protectKernelDefaults": true, "readOnlyPort": 0,
			"providerID": "aws:///us-east-1a/" + id, "containerRuntimeEndpoint": "unix:///etc/runtime.sock",
			"systemReservedCgroup": "/system", "kubeReservedCgroup": "/runtime", "serializeImagePulls": false,
			"failSwapOn": false, "evictionHard": map[string]string{"memory.available": "100Mi"},
		}),
	} {
		c.write(filepath.Join(id, name), content)
	}
	etc := filepath.Join(c.dir, id)
	i.runtime = c.run(etc, os.Getenv("NODESIDE"), "runtime", filepath.Join(etc, "runtime.sock"))
	c.await(filepath.Join(id, "runtime.sock"))
	i.kubelet = c.runKubelet(id, slices.Concat([]string{
		"--cgroup-driver=cgroupfs", "--cgroups-per-qos=false", "--enforce-node-allocatable=",
		"--feature-gates=KubeletInUserNamespace=true", "--make-iptables-util-chains=false",
		"--volume-plugin-dir=/var/plugins", "--address=127.0.0.1", "--node-ip=127.0.0.1", "--healthz-port=0",
		fmt.Sprint("--port=", 20000+number), "--config=/etc/config.json", "--config-dir=/etc/config.d",
		"--kubeconfig=/etc/kubeconfig", "--hostname-override=" + i.name,
	}, node.KubeletFlags)...)
	return i
}

// runKubelet makes it root only in a user namespace, where it can write nothing but scratch folders.
// etc is the folder under dir that it sees as /etc.
func (c *Cluster) runKubelet(etc string, flags ...string) *process {
	tools := filepath.Join(c.dir, "tools")
	args := []string{
		"--reuid=65534", "--regid=65534", "--clear-groups", filepath.Join(tools, "bin", "bwrap"),
		"--unshare-user", "--uid", "0", "--gid", "0", "--cap-add", "ALL", "--unshare-pid", "--die-with-parent",
		"--ro-bind", "/usr", "/usr", "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64",
		"--ro-bind", "/sys", "/sys", "--ro-bind", tools, "/tools", "--ro-bind", filepath.Join(c.dir, etc), "/etc",
		"--proc", "/proc", "--dev", "/dev", "--tmpfs", "/var", "--tmpfs", "/run", "--tmpfs", "/tmp",
	}
	for name, value := range sysctls {
		args = append(args, "--ro-bind", c.write(filepath.Join(etc, "sysctls", name), value), "/proc/sys/"+name)
	}
	return c.run(filepath.Join(c.dir, etc), "setpriv", slices.Concat(args, []string{"/tools/bin/kubelet"}, flags)...)
}

// Ask returns what kubelet prints for a flag such as --help.
func (c *Cluster) Ask(flag string) string {
	kubelet := c.runKubelet("asked", flag)
	<-kubelet.exited
	return kubelet.log()
}

// Image is the one that Launch imitates.
func (c *Cluster) Image() boot.Image {
	said := c.Ask("--version")
	version := regexp.MustCompile(`^Kubernetes v(1\.\d+)`).FindStringSubmatch(said)
	require.NotNil(c.t, version, "kubelet cannot run under bubblewrap here: %s", said)
	return boot.Image{OS: boot.AL2023, Version: version[1]}
}

// Stop ends its programs.
func (i *Instance) Stop() {
	i.kubelet.stop()
	i.runtime.stop()
}

// Outcome is how a launch ended.
type Outcome struct {
	Ready  bool
	Labels map[string]string
	// Taints are spelled as boot spells them, without those that Kubernetes adds.
	Taints []string
	// Log is the end of kubelet's.
	Log string
}

// turnedAway finds the API server's refusal of a node. Kubelet would go on trying for ever.
var turnedAway = regexp.MustCompile(`Unable to register node.*(forbidden|Unauthorized|is invalid)`)

// Wait returns once the node is Ready, or has been turned away, or its kubelet has exited.
func (i *Instance) Wait() Outcome {
	for giveUp := time.After(patience); ; {
		select {
		case <-giveUp:
			i.cluster.t.Errorf("kubelet neither joined nor failed:\n%s", i.kubelet.log())
		case <-i.kubelet.exited:
		case <-time.After(pause):
			if outcome := i.look(); outcome.Ready {
				return outcome
			}
			if !turnedAway.MatchString(i.kubelet.log()) {
				continue
			}
		}
		log := i.kubelet.log()
		return Outcome{Log: log[max(0, len(log)-1000):]}
	}
}

func (i *Instance) look() (outcome Outcome) {
	status, answer := i.cluster.Request(http.MethodGet, "/api/v1/nodes/"+i.name, "")
	var node struct {
		Metadata struct{ Labels map[string]string }
		Spec     struct {
			Taints []struct{ Key, Value, Effect string }
		}
		Status struct {
			Conditions []struct{ Type, Status string }
		}
	}
	if status != http.StatusOK || json.Unmarshal(answer, &node) != nil {
		return outcome
	}
	outcome.Labels = node.Metadata.Labels
	for _, condition := range node.Status.Conditions {
		outcome.Ready = outcome.Ready || condition.Type == "Ready" && condition.Status == "True"
	}
	for _, taint := range node.Spec.Taints {
		if !strings.HasPrefix(taint.Key, "node.kubernetes.io/") {
			outcome.Taints = append(outcome.Taints, strings.TrimSuffix(taint.Key+"="+taint.Value, "=")+":"+taint.Effect)
		}
	}
	return outcome
}
