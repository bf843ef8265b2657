package boot

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
	"testing"
)

const nodeConfig = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n"

func multipartOf(parts ...part) string {
	document := "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"B\"\n\n"
	for _, p := range parts {
		document += "--B\nContent-Type: " + p.mediaType + "\n\n" + p.body + "\n"
	}
	return document + "--B--\n"
}

func zipped(text string) string {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	if _, err := writer.Write([]byte(text)); errors.Join(err, writer.Close()) != nil {
		panic("could not compress")
	}
	return compressed.String()
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func TestEachFamilyIsRead(t *testing.T) {
	const flags = "--node-labels=example.com/tier=web --register-with-taints=gpu:NoSchedule"
	for os, userData := range map[OS]string{
		AL2023: multipartOf(
			part{nodeConfigType, nodeConfig + "  cluster: {name: overridden}\n  kubelet: {flags: ['" + flags + "']}"},
			part{nodeConfigType, nodeConfig + "  cluster: {name: prod}"},
		),
		AL2: multipartOf(part{shellType, "#!/bin/bash\n" +
			"/etc/eks/bootstrap.sh --use-max-pods false prod --kubelet-extra-args '" + flags + "'"}),
		Ubuntu: "#!/bin/bash\nset -euo pipefail\ncd /opt\nNAME=prod\n" +
			"sudo /etc/eks/bootstrap.sh \"$NAME\" --kubelet-extra-args '" + flags + "'",
		Bottlerocket: "[settings.kubernetes]\ncluster-name = 'prod'\nnode-labels = {'example.com/tier' = 'web'}\n" +
			"node-taints = {gpu = [':NoSchedule']}",
		Windows: "<powershell>\n" +
			"& Start-EKSBootstrap.ps1 -EKSClusterName 'prod' -KubeletExtraArgs \"" + flags + "\"\n</powershell>",
	} {
		node, err := Read(Image{OS: os}, userData)
		if err != nil {
			t.Errorf("%s: %v", os, err)
			continue
		}
		tainted := slices.Equal(node.Taints, []string{"gpu:NoSchedule"})
		if node.ClusterName != "prod" || node.Labels["example.com/tier"] != "web" || !tainted {
			t.Errorf("%s: read %+v", os, node)
		}
	}
}

func TestBrokenUserDataIsRefused(t *testing.T) {
	kubelet := func(flags string) string { return nodeConfig + "  kubelet: {flags: [" + flags + "]}" }
	for _, c := range []struct {
		os             OS
		userData, want string
	}{
		{AL2023, strings.TrimSuffix(multipartOf(part{nodeConfigType, nodeConfig}), "--B--\n"), "broken MIME"},
		{AL2023, nodeConfig + "  cluster: [", "not valid YAML"},
		{AL2023, nodeConfig + "  cluster: {name: 123}", `"spec.cluster.name" of a NodeConfig must be text`},
		{AL2023, "#!/bin/bash\n/etc/eks/bootstrap.sh prod", "AL2023 has no"},
		{AL2023, kubelet("--node-labels=node-role.kubernetes.io/worker=yes"), "may not set the label"},
		{AL2023, kubelet("'--node-labels=team=two words'"), "is not a flag"},
		{AL2023, kubelet("'--register-with-taints=a=b:NO_SCHEDULE'"), "malformed"},
		{AL2, "#!/bin/bash\n/etc/eks/bootstrap.sh prod --ip-family", "has no value"},
		{AL2, zipped("#!/bin/bash\n")[:20], "gzip is damaged"},
		{Bottlerocket, "#!/bin/bash\necho hello", "not valid TOML"},
		{Bottlerocket, "[settings.kubernetes.node-labels]\nexample.com = 'a'", "needs quotes"},
		{Bottlerocket, "[settings.kubernetes]\nmax-pods = '110'", "a whole number"},
		{Windows, "Start-EKSBootstrap.ps1", "<powershell>"},
	} {
		if _, err := Read(Image{OS: c.os}, c.userData); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: got %v, want %q", c.os, c.userData, err, c.want)
		}
	}
}

func TestOnlyABootstrapThatRunsCounts(t *testing.T) {
	for _, script := range []string{
		"#!/bin/bash\n# /etc/eks/bootstrap.sh prod",
		"#!/bin/bash\nexit 0\n/etc/eks/bootstrap.sh prod",
		"#!/bin/bash\ncat >/opt/x <<EOF\n/etc/eks/bootstrap.sh prod\nEOF",
		"#!/bin/bash\r\n/etc/eks/bootstrap.sh prod\r\n",
		"/etc/eks/bootstrap.sh prod",
		"#!/bin/bash\necho 'unclosed\n/etc/eks/bootstrap.sh prod",
		"#!/bin/bash\nset -e\nfalse\n/etc/eks/bootstrap.sh prod",
		"#!/bin/bash\njoin() { /etc/eks/bootstrap.sh prod; }",
		"#!/bin/bash\njoin() { return; /etc/eks/bootstrap.sh prod; }\njoin",
	} {
		if node, err := Read(Image{OS: AL2}, script); err != nil || node.Bootstraps != 0 || node.Unseen != nil {
			t.Errorf("%q: %d bootstraps, %v", script, node.Bootstraps, err)
		}
	}
}

func TestUnquotedTextShowsAsACommand(t *testing.T) {
	node, err := Read(Image{OS: AL2}, "#!/bin/bash\n/etc/eks/bootstrap.sh \"prod$(hostname)\" '$(date)'")
	want := [][]string{{"hostname"}, {bootstrapScript, "prod" + hole, "$(date)"}}
	if err != nil || !slices.EqualFunc(node.Commands, want, slices.Equal) {
		t.Errorf("ran %q, %v; want %q", node.Commands, err, want)
	}
}

func TestKubeletAddsUpLabelsAndKeepsTheLastTaints(t *testing.T) {
	kubelet := func(name string) part {
		flags := "--node-labels=" + name + "=yes, '--register-with-taints=" + name + ":NoSchedule'"
		return part{nodeConfigType, nodeConfig + "  kubelet: {flags: [" + flags + "]}"}
	}
	node, err := Read(Image{OS: AL2023}, multipartOf(kubelet("first"), kubelet("second")))
	if err != nil || len(node.Labels) != 2 || !slices.Equal(node.Taints, []string{"second:NoSchedule"}) {
		t.Errorf("read %+v, %v", node, err)
	}
}

func TestANodeConfigMayBeInBase64AndCompressed(t *testing.T) {
	plain := nodeConfig + "  cluster: {name: prod}"
	for _, content := range []string{plain, zipped(plain)} {
		node, err := Read(Image{OS: AL2023}, multipartOf(part{nodeConfigType, inBase64(content)}))
		if err != nil || node.ClusterName != "prod" {
			t.Errorf("%q: read %+v, %v", content, node, err)
		}
	}
}
