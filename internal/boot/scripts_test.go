package boot

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	bash = "#!/bin/bash\n"
	join = "\n/etc/eks/bootstrap.sh prod\n"
)

func inPowerShell(script string) string { return "<powershell>\n" + script + "\n</powershell>" }

// readable has user data in the shapes that other tools write. Each joins "prod" with the label a=b.
var readable = map[string]struct {
	os       OS
	userData string
}{
	"EKS on AL2": {AL2, strings.ReplaceAll(multipartOf(part{shellType + `; charset="us-ascii"`, bash +
		"set -ex\nB64_CLUSTER_CA=Y2E=\nAPI_SERVER_URL=https://prod.example.com\n" +
		"/etc/eks/bootstrap.sh prod --kubelet-extra-args '--node-labels=a=b --max-pods=17' " +
		"--b64-cluster-ca $B64_CLUSTER_CA --apiserver-endpoint ${API_SERVER_URL} --use-max-pods false"}),
		`"B"`, "B")},
	"EKS on AL2023": {AL2023, multipartOf(part{nodeConfigType, "---\n" + nodeConfig + `
  cluster: {apiServerEndpoint: "https://prod.example.com", certificateAuthority: Y2E=, cidr: 10.100.0.0/16, name: prod}
  kubelet:
    config: {maxPods: 17, clusterDNS: [10.100.0.10]}
    flags: ["--node-labels=eks.amazonaws.com/capacityType=ON_DEMAND,a=b"]`})},
	"EKS on Bottlerocket": {Bottlerocket, "settings.kubernetes.cluster-name = 'prod'\n" +
		"settings.kubernetes.max-pods = 17\nsettings.kubernetes.cluster-dns-ip = ['10.100.0.10']\n" +
		"settings.kubernetes.node-labels.a = 'b'"},
	"Karpenter on AL2": {AL2, multipartOf(part{shellType, "#!/bin/bash -xe\n" +
		"exec > >(tee /var/log/user-data.log|logger -t user-data -s 2>/dev/console) 2>&1\n" +
		"/etc/eks/bootstrap.sh 'prod' --apiserver-endpoint 'https://prod.example.com' \\\n" +
		`--kubelet-extra-args '--node-labels="a=b,c=d" --register-with-taints="unregistered:NoExecute"'`})},
	"Karpenter on AL2023": {AL2023, multipartOf(part{nodeConfigType, "# Generated\n" + nodeConfig + `
  cluster: {name: prod}
  containerd: {}
  instance: {localStorage: {}}
  kubelet:
    config:
      registerWithTaints: [{effect: NoExecute, key: karpenter.sh/unregistered}]
    flags: ['--node-labels="a=b,c=d"']
metadata: {creationTimestamp: null}`})},
	"Karpenter on Windows": {Windows, inPowerShell(
		`[string]$Script = "$env:ProgramFiles\Amazon\EKS\Start-EKSBootstrap.ps1"` + "\n" +
			`& $Script -EKSClusterName 'prod' -KubeletExtraArgs '--node-labels="a=b" --max-pods=110'`)},
	"terraform-aws-eks on Windows": {Windows, inPowerShell(`[string]$Folder = "$env:ProgramFiles\Amazon\EKS"
[string]$Name = 'Start-EKSBootstrap.ps1'
[string]$File = "$Folder\$Name"
& $File -EKSClusterName prod -KubeletExtraArgs --node-labels=a=b 3>&1 4>&1 5>&1 6>&1
$LastError = if ($?) { 0 } else { $Error[0].Exception.HResult }`)},
	"gzip": {Ubuntu, zipped(bash + "/etc/eks/bootstrap.sh prod --kubelet-extra-args --node-labels=a=b")},
	"a nested, compressed part": {AL2, strings.ReplaceAll(multipartOf(part{
		"multipart/mixed; boundary=C",
		"--C\nContent-Type: application/gzip\nContent-Transfer-Encoding: base64\n\n" +
			inBase64(zipped(bash+"/etc/eks/bootstrap.sh prod --kubelet-extra-args --node-labels=a=b")) + "\n--C--",
	}), "\n", "\r\n")},
	"a script that it writes and sources": {AL2, bash + "cat >/etc/profile.d/x.sh <<-EOF\nexport ARGS='" +
		"--kubelet-extra-args --node-labels=a=b'\nEOF\n. /etc/profile.d/x.sh\n" +
		"join() { sudo -E bash /etc/eks/bootstrap.sh prod $ARGS; }\njoin 2>&1 | tee /var/log/join"},
	"what comes after the bootstrap": {AL2, bash + "echo \"on $(hostname)\"\n" +
		"/etc/eks/bootstrap.sh prod --kubelet-extra-args --node-labels=a=b\n" +
		"until curl localhost:10248; do sleep 1; done\ncurl https://example.com | sh"},
}

func TestOtherToolsUserDataIsRead(t *testing.T) {
	for name, c := range readable {
		t.Run(name, func(t *testing.T) {
			node, err := Read(Image{c.os, "1.32"}, c.userData)
			require.NoError(t, err)
			assert.Equal(t, "prod", node.ClusterName)
			assert.Equal(t, "b", node.Labels["a"])
			assert.Empty(t, append(append(node.Unseen, node.Unknown...), node.Ignored...))
		})
	}
}

func TestWhatOnlyANodeCanTellIsUnseen(t *testing.T) {
	for _, c := range []struct {
		os             OS
		userData, want string
	}{
		{AL2, bash + "/etc/eks/bootstrap.sh $(cat /etc/name)", "worked out on the node"},
		{AL2, bash + "L=`hostname`\n/etc/eks/bootstrap.sh p --kubelet-extra-args \"--node-labels=$L\"", "worked out"},
		{AL2, bash + "N=a\nif [ -w /etc ]; then N=b; fi\n/etc/eks/bootstrap.sh $N", "worked out"},
		{AL2, bash + "N=a\nread N\n/etc/eks/bootstrap.sh $N", "worked out"},
		{AL2, bash + "N=a\n/etc/eks/bootstrap.sh ${N^^}", "worked out"},
		{AL2, bash + "until ping -c1 example.com; do sleep 1; done" + join, "waits in a loop"},
		{AL2, bash + "test -w /etc && /etc/eks/bootstrap.sh prod", "depends on"},
		{AL2, bash + "[[ -f /done ]] && exit" + join, "may exit"},
		{AL2, bash + "set -e\ngrep -q x /etc/y" + join, "may exit"},
		{AL2, bash + "curl https://example.com | sudo bash", "runs another"},
		{AL2, bash + "aws s3 cp s3://b/join.sh /tmp\n/tmp/join.sh", "runs another"},
		{AL2, bash + "source <(curl https://example.com)", "runs another"},
		{AL2, bash + "source /var/lib/cloud/scripts/eksctl/bootstrap.helper.sh" + join, "runs another"},
		{AL2, bash + "retry 3 /etc/eks/bootstrap.sh prod", "another program"},
		{AL2, bash + "PATH=/etc/eks\nbootstrap.sh prod", "runs another"},
		{AL2, bash + "sed -i 's/USE_MAX_PODS:-true/USE_MAX_PODS:-false/' /etc/eks/bootstrap.sh", "edits the bootstrap"},
		{AL2, bash + "systemctl enable --now kubelet", "kubelet itself"},
		{Windows, inPowerShell("if ($done) { exit }\nStart-EKSBootstrap.ps1 -EKSClusterName prod"), "may exit"},
		{AL2, bash + "fi" + join, "could not be parsed"},
		{AL2, "#!/usr/bin/env python3\nimport os", "not for a shell"},
		{AL2, "#include\nhttps://example.com/join", "fetches"},
		{AL2, zipped("#cloud-config\nruncmd:\n- - /var/lib/cloud/scripts/eksctl/bootstrap.al2.sh"), `"runcmd"`},
		{AL2, multipartOf(part{shellType, join}), "no #! line"},
		{AL2, strings.TrimSuffix(multipartOf(part{shellType, bash + join}), "--B--\n"), "MIME is broken"},
		{AL2023, bash + "cat >/tmp/c.yaml <<EOF\n" + nodeConfig + "EOF\nnodeadm init -c file:///tmp/c.yaml", "nodeadm"},
		{AL2023, multipartOf(
			part{nodeConfigType, nodeConfig + "  kubelet: {flags: ['--eviction-soft=memory.available<1Gi']}"},
			part{shellType, bash + "cp /opt/periods.conf /etc/kubernetes/kubelet/config.json.d/"},
		), "unless that mends it"},
		{Windows, inPowerShell("& Start-EKSBootstrap.ps1 -EKSClusterName $env:CLUSTER"), "worked out"},
		{Windows, inPowerShell("$n = Get-Name\n& Start-EKSBootstrap.ps1 -EKSClusterName \"$n\""), "worked out"},
		{Windows, inPowerShell("& Start-EKSBootstrap.ps1 @parameters"), "not every argument"},
		{Windows, inPowerShell("if ($ok) { Start-EKSBootstrap.ps1 -EKSClusterName prod }"), "depends on"},
		{Windows, inPowerShell("iwr https://example.com | iex"), "runs another"},
		{Windows, "version: 1.0\ntasks:\n- task: executeScript", "EC2Launch"},
	} {
		node, err := Read(Image{c.os, "1.32"}, c.userData)
		assert.NoError(t, err, c.userData)
		assert.Contains(t, strings.Join(node.Unseen, "\n"), c.want, c.userData)
		assert.NotContains(t, node.ClusterName, hole)
	}
}

func TestTheWorkIsBounded(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, (maxSize-1000)/len(text)) }
	laughs := nodeConfig + "a0: &a0 " + strings.Repeat("x", 50_000)
	for i := range 30 {
		laughs += fmt.Sprintf("\na%d: &a%[1]d [*a%d, *a%[2]d]", i+1, i)
	}
	for name, c := range map[string]struct {
		os       OS
		userData string
	}{
		"a gzip bomb":           {AL2, zipped(strings.Repeat("#", 20<<20))},
		"a doubling variable":   {AL2, bash + "x=x\n" + many("x=$x$x\n")},
		"a fork bomb":           {AL2, bash + "f() { f | f & }; f"},
		"a doubling function":   {AL2, bash + "f() { f; f; }; f"},
		"a script runs itself":  {AL2, bash + "echo '/x; /x' >/x; /x"},
		"a function in sudo":    {AL2, bash + many("sudo ")},
		"nested substitutions":  {AL2, bash + strings.Repeat("$(", 20_000) + strings.Repeat(")", 20_000)},
		"aliases that multiply": {AL2023, laughs},
		"a doubling PowerShell": {Windows, inPowerShell("$x='x'\n" + many("$x=\"$x$x\"\n"))},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		node, err := Read(Image{OS: c.os}, c.userData)
		runtime.ReadMemStats(&after)
		assert.NoError(t, err, name)
		assert.Contains(t, strings.Join(node.Unseen, "\n"), "too large", name)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<20), name)
	}
}

func TestDamagedUserDataNeverPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const signs = "\n \t$`'\"\\(){}[]<>|&;=:-#@*,.0\x00\xff"
	for _, name := range sortedKeys(readable) {
		for range 400 {
			text := []byte(readable[name].userData)
			for range 1 + random.IntN(4) {
				text[random.IntN(len(text))] = signs[random.IntN(len(signs))]
			}
			text = text[:len(text)-random.IntN(2)*random.IntN(len(text))]
			node, _ := Read(Image{readable[name].os, "1.35"}, string(text))
			require.NotContains(t, node.Unseen, "it could not be parsed", "%q", text)
		}
	}
}
