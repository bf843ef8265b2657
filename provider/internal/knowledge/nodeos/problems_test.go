package nodeos

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// secret stands in the inputs wherever a value could be one. No problem may repeat it.
const secret = "hunter2"

func kubernetesSettings(kubernetes table) table {
	return table{"settings": table{"kubernetes": kubernetes}}
}

// expectProblem fails unless found is the one problem described, or is empty when says is.
func expectProblem(t *testing.T, found input.Problems, at string, severity input.Severity, says string) {
	t.Helper()
	if says == "" && len(found) == 0 {
		return
	}
	if says == "" || len(found) != 1 || found[0].Path != at || found[0].Severity != severity ||
		!strings.Contains(found[0].Reason, says) || strings.Contains(found[0].Reason, secret) {
		t.Errorf("got %+v, want %q on %q with severity %d", found, says, at, severity)
	}
}

func TestProblems(t *testing.T) {
	label, taint := map[string]string{"a": "1"}, []Taint{{"a", "1", "NoSchedule"}}
	nodeadm := []Part{{nodeConfigType, shutdownConfig}}
	for name, c := range map[string]struct {
		os       OS
		mode     mode
		boot     Boot
		at       string
		severity input.Severity
		says     string
	}{
		"unknown OS": {
			"Plan9", managed, Boot{},
			"operatingSystem", input.Refusal, "AL2023",
		},
		"no service CIDR": {
			AL2, managed, Boot{Cluster: Cluster{Name: "c"}},
			"cluster", input.Refusal, "service CIDR",
		},
		"too long": {
			AL2023, merged, Boot{PreBootstrap: strings.Repeat(secret, 2400)},
			"preBootstrapUserData", input.Refusal, "16384",
		},
		"settings elsewhere": {
			AL2023, classic, Boot{Settings: table{}},
			"bottlerocketSettings", input.Refusal, "Bottlerocket",
		},
		"nodeadm elsewhere": {
			AL2, managed, Boot{NodeadmParts: nodeadm},
			"nodeadmExtraOptions", input.Mistake, "no effect",
		},
		"nodeadm elsewhere, classic": {
			Bottlerocket, classic, Boot{NodeadmParts: nodeadm},
			"nodeadmExtraOptions", input.Mistake, "no effect",
		},
		"bootstrap flags on AL2023": {
			AL2023, classic, Boot{BootstrapArgs: "--x"},
			"bootstrapExtraArgs", input.Refusal, "kubeletExtraArgs",
		},
		"bootstrap flags, Bottlerocket": {
			Bottlerocket, merged, Boot{BootstrapArgs: "--x"},
			"bootstrapExtraArgs", input.Refusal, "bottlerocketSettings",
		},

		"open quote": {
			AL2023, managed, Boot{KubeletArgs: "--a='" + secret},
			"kubeletExtraArgs", input.Refusal, "never closed",
		},
		"stray word": {
			AL2, managed, Boot{KubeletArgs: "--v=2 " + secret},
			"kubeletExtraArgs", input.Refusal, "word 2",
		},
		"space in a value": {
			AL2, merged, Boot{KubeletArgs: "--root-dir='/a " + secret + "'"},
			"kubeletExtraArgs", input.Refusal, "white space",
		},
		"Windows path": {
			Windows, managed, Boot{KubeletArgs: `--root-dir=D:\kubelet`},
			"", 0, "",
		},
		"expansion": {
			Ubuntu, managed, Boot{KubeletArgs: "--root-dir=$" + secret},
			"kubeletExtraArgs", input.Warning, "expand nothing",
		},
		"pod limit": {
			Bottlerocket, managed, Boot{KubeletArgs: "--max-pods=many"},
			"kubeletExtraArgs", input.Refusal, "whole number",
		},
		"reserved label": {
			AL2023, merged, Boot{KubeletArgs: "--node-labels node-role.kubernetes.io/a=b"},
			"kubeletExtraArgs", input.Mistake, "will not start",
		},
		"reserved, classic": {
			AL2023, classic, Boot{KubeletArgs: "--node-labels=k8s.io/a=b"},
			"kubeletExtraArgs", input.Mistake, "will not start",
		},
		"label given twice": {
			AL2, managed, Boot{Labels: label, KubeletArgs: "--node-labels=a=" + secret},
			"kubeletExtraArgs", input.Mistake, "second value",
		},
		"label given alike": {
			AL2, managed, Boot{Labels: label, KubeletArgs: "--node-labels=a=1"},
			"", 0, "",
		},
		"taint given twice": {
			AL2, managed, Boot{Taints: append(taint, Taint{"a", "2", "NoSchedule"})},
			"taints", input.Mistake, "second value",
		},
		"taint effect": {
			AL2, managed, Boot{KubeletArgs: "--register-with-taints=a=b"},
			"kubeletExtraArgs", input.Mistake, "effect",
		},
		"taints against EKS": {
			AL2023, merged, Boot{Taints: taint, KubeletArgs: "--register-with-taints=b:NoExecute"},
			"kubeletExtraArgs", input.Mistake, "only the last",
		},

		"kubelet flags twice": {
			AL2, managed, Boot{Labels: label, BootstrapArgs: "--kubelet-extra-args --v=2"},
			"bootstrapExtraArgs", input.Mistake, "kubeletExtraArgs",
		},
		"kubelet flags and EKS": {
			AL2, merged, Boot{BootstrapArgs: "--kubelet-extra-args --v=2"},
			"bootstrapExtraArgs", input.Mistake, "kubeletExtraArgs",
		},
		"raw open quote": {
			Ubuntu, managed, Boot{BootstrapArgs: `--a "` + secret},
			"bootstrapExtraArgs", input.Mistake, "never closed",
		},
		"script after EKS's": {
			AL2, merged, Boot{PostBootstrap: secret},
			"nodeUserData", input.Refusal, "preBootstrapUserData",
		},
		"second bootstrap": {
			AL2, merged, Boot{PreBootstrap: "sudo /etc/eks/bootstrap.sh " + secret},
			"preBootstrapUserData", input.Mistake, "second run",
		},
		"bootstrap in comment": {
			AL2, merged, Boot{PreBootstrap: "# then /etc/eks/bootstrap.sh runs\ncp /etc/eks/bootstrap.sh /tmp"},
			"", 0, "",
		},
		"document for a script": {
			AL2023, merged, Boot{PreBootstrap: "#cloud-config\n"},
			"preBootstrapUserData", input.Refusal, "not a script",
		},
		"proxy without scheme": {
			AL2023, merged, Boot{Proxy: &Proxy{URL: secret + ":3128"}},
			"nodeProxy.url", input.Refusal, "http://",
		},
		"URL for a host": {
			AL2, merged, Boot{Proxy: &Proxy{"http://p", []string{"a", "https://b"}}},
			"nodeProxy.noProxy[1]", input.Refusal, "CIDR",
		},

		"content type": {
			AL2023, merged, Boot{NodeadmParts: append(nodeadm, Part{"yaml", "a"})},
			"nodeadmExtraOptions[1].contentType", input.Mistake, "MIME type",
		},
		"nested MIME": {
			AL2023, merged, Boot{NodeadmParts: []Part{{"multipart/mixed", "a"}}},
			"nodeadmExtraOptions[0].contentType", input.Mistake, "nests",
		},
		"no NodeConfig": {
			AL2023, merged, Boot{NodeadmParts: []Part{{nodeConfigType, "spec: " + secret}}},
			"nodeadmExtraOptions[0].content", input.Mistake, "apiVersion",
		},

		"flag without a setting": {
			Bottlerocket, merged, Boot{KubeletArgs: "--root-dir=/a"},
			"kubeletExtraArgs", input.Refusal, "bottlerocketSettings",
		},
		"flag with a bad value": {
			Bottlerocket, merged, Boot{KubeletArgs: "--kube-reserved=" + secret},
			"kubeletExtraArgs", input.Refusal, "cpu=100m",
		},
		"flag against a setting": {
			Bottlerocket, merged, Boot{KubeletArgs: "--v=2", Settings: kubernetesSettings(table{"log-level": 3.0})},
			"kubeletExtraArgs", input.Refusal, "log-level",
		},
		"settings not nested": {
			Bottlerocket, managed, Boot{Settings: table{"kubernetes": table{}}},
			"bottlerocketSettings", input.Mistake, "nest it",
		},
		"label not a string": {
			Bottlerocket, managed, Boot{Settings: kubernetesSettings(table{"node-labels": table{"a": 1.0}})},
			"bottlerocketSettings", input.Mistake, "quotes",
		},
		"mixed list": {
			Bottlerocket, merged, Boot{Settings: kubernetesSettings(table{"a": []any{1.0, 1.5}})},
			"bottlerocketSettings", input.Refusal, "mixed",
		},
		"escaped quote": {
			Bottlerocket, merged, Boot{Settings: kubernetesSettings(table{"a": `'"` + secret})},
			"bottlerocketSettings", input.Refusal, "escaped quote",
		},
		"script on Bottlerocket": {
			Bottlerocket, selfManaged, Boot{PostBootstrap: secret},
			"nodeUserData", input.Refusal, "preBootstrapUserData",
		},

		"Windows with IPv6": {
			Windows, merged, Boot{Cluster: Cluster{ServiceCIDR: "fd00::/108"}},
			"operatingSystem", input.Refusal, "IPv6",
		},
		"flags, EKS's Windows": {
			Windows, merged, Boot{KubeletArgs: "--v=2"},
			"kubeletExtraArgs", input.Refusal, "amiId",
		},
		"bash on Windows": {
			Windows, merged, Boot{PreBootstrap: "#!/bin/bash\n"},
			"preBootstrapUserData", input.Refusal, "PowerShell",
		},
		"classic expansion": {
			AL2, classic, Boot{PostBootstrap: "#!/bin/sh\necho $" + secret},
			"nodeUserData", input.Warning, "expand",
		},
		"classic redirection": {
			AL2, classic, Boot{KubeletArgs: "--eviction-hard=memory.available<5%"},
			"kubeletExtraArgs", input.Warning, "shell",
		},
		"classic DNS guess": {
			AL2, classic, Boot{Cluster: Cluster{ServiceCIDR: "10.9.0.0/16"}},
			"bootstrapExtraArgs", input.Warning, "--dns-cluster-ip",
		},
		"classic CRLF": {
			AL2023, classic, Boot{PostBootstrap: "#!/bin/sh\r\n"},
			"nodeUserData", input.Warning, "CRLF",
		},
		"classic shebang": {
			AL2023, classic, Boot{PostBootstrap: secret},
			"nodeUserData", input.Warning, "#!",
		},
		"classic boundary": {
			AL2023, classic, Boot{PostBootstrap: "#!/bin/sh\n--BOUNDARY\n"},
			"nodeUserData", input.Warning, "MIME part",
		},
		"classic repeated key": {
			AL2023, classicManaged, Boot{Taints: append(taint, Taint{"a", "1", "NoExecute"})},
			"taints", input.Warning, "only the last",
		},
		"classic flags": {
			Bottlerocket, classic, Boot{KubeletArgs: "--v=2"},
			"kubeletExtraArgs", input.Refusal, "bottlerocketSettings",
		},
		"classic labels beaten": {
			Bottlerocket, classic, Boot{Labels: label, Settings: kubernetesSettings(table{"node-labels": table{}})},
			"labels", input.Warning, "replaced",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, found := Render(c.os, c.mode.of(c.boot))
			expectProblem(t, found, c.at, c.severity, c.says)
		})
	}
}

func TestCheckDocument(t *testing.T) {
	const (
		script = "#!/bin/bash\n/etc/eks/bootstrap.sh main\n"
		head   = "MIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=//\r\n\r\n" +
			"--//\r\nContent-Type: text/x-shellscript\r\n\r\n"
	)
	for name, c := range map[string]struct {
		os       OS
		merged   bool
		text     string
		severity input.Severity
		says     string
	}{
		"at the limit":        {"", false, strings.Repeat("a", 16384), 0, ""},
		"over the limit":      {"", false, strings.Repeat("a", 16385), input.Refusal, "16385 bytes"},
		"own bootstrap":       {AL2, false, script, 0, ""},
		"bootstrap on AL2023": {AL2023, false, script, input.Mistake, "NodeConfig"},
		"MIME with CRLF":      {AL2023, true, head + "#!/bin/sh\r\n--//--\r\n", 0, ""},
		"not MIME":            {AL2023, true, "#!/bin/sh\n" + secret, input.Refusal, "MIME"},
		"MIME cut short":      {AL2, true, head + "#!/bin/sh\n", input.Mistake, "cannot be read"},
		"second bootstrap":    {AL2, true, head + script + "\r\n--//--", input.Mistake, "second run"},
		"not TOML":            {Bottlerocket, false, "\n" + secret, input.Refusal, "line 2"},
		"quoted header":       {Bottlerocket, true, "[settings.pki.\"a.b\"]\n", input.Mistake, "table header"},
		"escaped quote":       {Bottlerocket, true, `settings.motd = "\"a\""`, input.Mistake, "escaped quote"},
		"no PowerShell tags":  {Windows, true, "Write-Host a", input.Refusal, "<powershell>"},
		"Windows bootstrap": {
			Windows, true, "<powershell>\n& Start-EKSBootstrap.ps1\n</powershell>",
			input.Mistake, "second run",
		},
	} {
		t.Run(name, func(t *testing.T) {
			expectProblem(t, CheckDocument(c.os, c.text, c.merged), "", c.severity, c.says)
		})
	}
}

func TestMergedWithoutExtrasIsEmpty(t *testing.T) {
	boot := merged.of(Boot{
		Labels:       map[string]string{"a": "b"},
		Taints:       []Taint{{"a", "", "NoSchedule"}},
		PreBootstrap: " \n",
	})
	for _, system := range []OS{AL2023, AL2, Bottlerocket, Windows} {
		if text := mustRender(t, system, boot); text != "" {
			t.Errorf("%s rendered %q", system, text)
		}
	}
}

func TestTheUsersPodLimitWins(t *testing.T) {
	for _, c := range []struct {
		os   OS
		boot Boot
	}{
		{AL2, Boot{KubeletArgs: "--max-pods 58"}},
		{AL2023, Boot{NodeadmParts: []Part{{nodeConfigType, shutdownConfig + "      maxPods: 58\n"}}}},
		{Bottlerocket, Boot{KubeletArgs: "--max-pods=58"}},
		{Bottlerocket, Boot{Settings: kubernetesSettings(table{"max-pods": 58.0})}},
	} {
		c.boot.MaxPods = 111
		text := mustRender(t, c.os, merged.of(c.boot))
		if !strings.Contains(text, "58") || strings.Contains(text, "111") {
			t.Errorf("%s rendered\n%s", c.os, text)
		}
	}
}

func TestBottlerocketMergesTablesAndLeavesTheInputAlone(t *testing.T) {
	settings := func() table {
		return kubernetesSettings(table{"node-labels": table{"b": "2"}, "node-taints": table{"t": "2:NoExecute"}})
	}
	boot := managed.of(Boot{
		Labels:   map[string]string{"a": "1"},
		Taints:   []Taint{{"t", "1", "NoSchedule"}},
		Settings: settings(),
	})
	got := oneItemEach(readBottlerocket(t, mustRender(t, Bottlerocket, boot)).flags)[1:]
	want := []string{
		"--node-labels=a=1", "--node-labels=b=2",
		"--register-with-taints=t=1:NoSchedule", "--register-with-taints=t=2:NoExecute",
	}
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(boot.Settings, settings()) {
		t.Errorf("got %q, and the settings are now %v", got, boot.Settings)
	}
}
