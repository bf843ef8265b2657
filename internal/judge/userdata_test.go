package judge

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

const (
	prodNodeConfig = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster: {name: prod, " +
		"apiServerEndpoint: 'https://prod.example.com', certificateAuthority: Y2E=, cidr: 10.100.0.0/16}\n"
	prodBootstrap = "/etc/eks/bootstrap.sh prod --apiserver-endpoint https://prod.example.com --b64-cluster-ca Y2E="
)

// booting is a self-managed group of the cluster "prod", with nothing known of it but its image and its user data.
func booting(os boot.OS, userData string) (account.Site, account.Group) {
	site := account.Site{Cluster: account.Cluster{
		Name: "prod", Endpoint: "https://prod.example.com", CA: "Y2E=", ServiceCIDR: "10.100.0.0/16",
	}}
	site.Network.VPC = account.Known(account.VPC{CIDRs: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/16")}})
	image := account.Image{Image: boot.Image{OS: os, Version: "1.32"}, Stock: true}
	launch := account.Launch{Image: account.Known(image), UserData: account.Known(userData)}
	return site, account.Group{Kind: account.SelfManaged, Launch: account.Known(launch)}
}

// spelledOut has each finding's rule and outcome.
func spelledOut(findings Findings) string {
	var spelled []string
	for _, finding := range findings {
		spelled = append(spelled, finding.Rule+": "+string(finding.Outcome))
	}
	return strings.Join(spelled, ", ")
}

func TestTheRulesOfUserData(t *testing.T) {
	const bash, dns = "#!/bin/bash\n", " --dns-cluster-ip 10.100.0.10"
	flags := func(flags string) string { return prodNodeConfig + "  kubelet: {flags: ['" + flags + "']}" }
	inMIME := func(script string) string {
		return "Content-Type: multipart/mixed; boundary=B\n\n" +
			"--B\nContent-Type: text/x-shellscript\n\n" + script + "\n--B--"
	}
	for name, c := range map[string]struct {
		os       boot.OS
		merged   bool
		userData string
		want     string
	}{
		"a sound NodeConfig":       {boot.AL2023, false, flags("--max-pods=58"), ""},
		"a sound script":           {boot.AL2, false, bash + prodBootstrap + dns, ""},
		"a script that asks EKS":   {boot.Ubuntu, false, bash + "/etc/eks/bootstrap.sh prod", ""},
		"a script that EKS merges": {boot.AL2023, true, inMIME(bash + "echo $(hostname)"), ""},
		"a cache on the node":      {boot.AL2023, false, flags("--cluster-dns=169.254.20.10"), ""},

		"a reserved label": {boot.AL2023, false, flags("--node-labels=k8s.io/a=b"), "user-data: does not join"},
		"an unknown image": {"", false, bash, "user-data: cannot tell"},
		"a misspelt field": {boot.AL2023, false, prodNodeConfig + "  kubelt: {}", "user-data: joins"},
		"a download":       {boot.AL2, false, bash + "curl https://example.com | sh", "user-data: cannot tell"},
		"a computed endpoint": {
			boot.AL2, false, bash + prodBootstrap + " --apiserver-endpoint $(cat /e)", "user-data: cannot tell",
		},

		"a removed flag":  {boot.AL2023, false, flags("--container-runtime=remote"), "node-settings: does not join"},
		"an unknown gate": {boot.AL2023, false, flags("--feature-gates=New=true"), "node-settings: cannot tell"},
		"a bad flag hides nothing": {
			boot.AL2023, false, flags("--max-pods=x --cluster-dns=8.8.8.8"),
			"node-settings: does not join, cluster-dns: does not join",
		},

		"no bootstrap":        {boot.AL2, false, bash + "echo hello", "bootstrap: does not join"},
		"no cluster":          {boot.Bottlerocket, false, "settings.motd = 'hello'", "bootstrap: does not join"},
		"nothing to merge":    {boot.AL2023, true, bash, "bootstrap: does not join"},
		"EKS bootstraps, too": {boot.AL2, true, inMIME(bash + prodBootstrap + dns), "bootstrap: does not join"},

		"a bootstrap container": {
			boot.Bottlerocket, false, "settings.bootstrap-containers.join.mode = 'once'", "bootstrap: cannot tell",
		},
		"another cluster": {
			boot.AL2023, false, strings.Replace(prodNodeConfig, "name: prod", "name: test", 1),
			"cluster-identity: does not join",
		},
		"another family": {
			boot.AL2, false, bash + prodBootstrap + dns + " --ip-family ipv6", "cluster-identity: does not join",
		},
		"another cluster, after a sourced script": {
			boot.AL2, false, bash + ". /opt/env\n/etc/eks/bootstrap.sh test",
			"user-data: cannot tell, cluster-identity: cannot tell",
		},

		"a wrong guess":   {boot.AL2, false, bash + prodBootstrap, "cluster-dns: does not join"},
		"another Service": {boot.AL2023, false, flags("--cluster-dns=10.100.0.53"), "cluster-dns: cannot tell"},
	} {
		site, group := booting(c.os, c.userData)
		group.Launch.V.Merged = c.merged
		findings := Group(site, group, UserData)
		assert.Equal(t, c.want, spelledOut(findings), "%s: %v", name, findings)
	}
}
