package nodeos

import (
	goflag "flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

var update = goflag.Bool("update", false, "rewrite the files in testdata")

var testCluster = Cluster{
	Name:     "main-eksCluster-ef92ad2",
	Endpoint: "https://0123456789ABCDEF0123456789ABCDEF.gr7.us-west-2.eks.amazonaws.com",
	CA: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCm5vdCBhIHJlYWwgY2VydGlmaWNhdGUK" +
		"LS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=",
	ServiceCIDR: "10.100.0.0/16",
}

// A mode is one of the ways in which user data is asked for.
type mode struct {
	name                     string
	managed, merged, classic bool
}

var (
	selfManaged    = mode{name: "self-managed"}
	managed        = mode{name: "managed", managed: true}
	merged         = mode{name: "merged", managed: true, merged: true}
	classic        = mode{name: "classic-self-managed", classic: true}
	classicManaged = mode{name: "classic-managed", managed: true, classic: true}
)

func (m mode) of(boot Boot) Boot {
	boot.Managed, boot.Merged, boot.Classic, boot.GroupName = m.managed, m.merged, m.classic, "workers"
	if boot.Cluster == (Cluster{}) {
		boot.Cluster = testCluster
	}
	return boot
}

func modesOf(system OS) []mode {
	switch system {
	case Ubuntu:
		return []mode{selfManaged, managed}
	case Windows:
		return []mode{selfManaged, managed, merged}
	}
	return []mode{selfManaged, managed, merged, classic, classicManaged}
}

const shutdownConfig = `apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  kubelet:
    config:
      shutdownGracePeriod: 30s
`

// everyInput gives each input that the OS takes in that mode. Classic modes get only those of pulumi-eks.
func everyInput(system OS, m mode) Boot {
	boot := m.of(Boot{
		Labels: map[string]string{
			"zone": "blue", "example.com/pool": "batch", "Team": "a", "10": "ten", "9": "nine",
		},
		Taints:        []Taint{{"batch", "true", "NoSchedule"}, {"example.com/spot", "", "PreferNoSchedule"}},
		KubeletArgs:   "--v=4 --eviction-hard=memory.available<5%",
		PostBootstrap: "#!/bin/bash\necho after\n",
	})
	if !m.classic {
		boot.KubeletArgs += "\n--kube-reserved 'cpu=250m, memory=1Gi' --node-labels=tier=web"
		boot.PreBootstrap = "echo \"before, on $(hostname)\"\r\n"
		boot.Proxy = &Proxy{URL: "http://proxy.example.com:3128", NoProxy: []string{".example.com"}}
		boot.MaxPods = 110
	}
	switch system {
	case AL2023:
		boot.NodeadmParts = []Part{{nodeConfigType, shutdownConfig}}
	case AL2, Ubuntu:
		boot.BootstrapArgs = "--local-disks raid0"
	case Windows:
		boot.BootstrapArgs, boot.PostBootstrap = "-ExcludedSnatCIDRs '10.1.0.0/16'", "Write-Host 'après'"
		if m.merged {
			boot.BootstrapArgs, boot.KubeletArgs = "", ""
		}
	case Bottlerocket:
		boot.Settings = table{"settings": table{
			"kubernetes": table{
				"registry-qps":           1500.0,
				"allowed-unsafe-sysctls": []any{"net.core.somaxconn", "net.ipv4.ip_local_port_range", "kernel.msg*"},
			},
			"host-containers": table{"admin": table{"enabled": true}},
			"container-registry": table{"mirrors": []any{
				table{"registry": "docker.io", "endpoint": []any{"https://mirror.example.com"}},
			}},
			"pki":  table{"example.com": table{"trusted": true}},
			"motd": "say \"hello\"",
		}}
		if m.classic {
			boot.KubeletArgs = ""
		}
	}
	if system == Bottlerocket || m == classicManaged || m.merged && system != AL2023 {
		boot.PostBootstrap = ""
	}
	return boot
}

// TestGolden pins every renderer's bytes. A change to one of these files rolls users' nodes.
func TestGolden(t *testing.T) {
	ipv6 := Cluster{
		Name:        "123",
		Endpoint:    strings.Replace(testCluster.Endpoint, "us-west-2", "eu-central-1", 1),
		CA:          testCluster.CA,
		ServiceCIDR: "fd12:3456:789a::/108",
	}
	for _, f := range families {
		for _, m := range modesOf(f.os) {
			cases := map[string]Boot{"every-input": everyInput(f.os, m)}
			if !m.merged {
				cases["no-input"] = m.of(Boot{})
			}
			if !m.managed && f.os != Windows {
				cases["ipv6-one-label"] = m.of(Boot{Cluster: ipv6, Labels: map[string]string{"a": "b"}})
			}
			if m.classic {
				proxy := &Proxy{URL: "http://10.0.0.9:3128"}
				cases["new-inputs"] = m.of(Boot{PreBootstrap: "echo 'é' \"$HOME\"", Proxy: proxy})
			}
			for name, boot := range cases {
				path := filepath.Join("testdata", strings.ToLower(string(f.os)), m.name+"."+name+".txt")
				t.Run(path, func(t *testing.T) { compareGolden(t, path, mustRender(t, f.os, boot)) })
			}
		}
	}
}

func compareGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if got != string(want) {
		t.Errorf("the output differs from %s:\n%s", path, got)
	}
}

func mustRender(t *testing.T, system OS, boot Boot) string {
	t.Helper()
	text, found := Render(system, boot)
	if slices.ContainsFunc(found, func(p input.Problem) bool { return p.Severity != input.Warning }) {
		t.Fatalf("%s refused %#v: %v", system, boot, found)
	}
	return text
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
