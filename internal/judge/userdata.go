package judge

import (
	"bytes"
	"encoding/base64"
	"errors"
	"net/netip"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

var userDataRules = []Rule{
	{"user-data", UserData, "The image can read its user data, and kubelet starts with the flags, labels and taints " +
		"in it.", eksGuide + "launch-templates.html", judgeUserData},
	{"node-settings", UserData, "This version of kubelet has each flag and feature gate, and accepts the values, " +
		"alone and together. So do nodeadm and Bottlerocket, of their settings.",
		"https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/", judgeSettings},
	{"bootstrap", UserData, "The node is bootstrapped once: by EKS, into user data that it can merge, or else by the " +
		"user data itself.", eksGuide + "launch-templates.html", judgeBootstrap},
	{"cluster-identity", UserData, "The user data has this cluster's name, endpoint, certificate, service range and " +
		"IP family.", eksGuide + "troubleshooting.html", judgeIdentity},
	{"cluster-dns", UserData, "Pods are pointed at the cluster's DNS address, or at a cache on their node.",
		eksGuide + "launch-templates.html", judgeClusterDNS},
}

// booted is what the image makes of the group's user data.
type booted struct {
	boot.Node
	// err is what keeps the user data from being read, and refused is a setting in it that the image does not take.
	err     error
	refused boot.SettingError
	// isRead is false where the image's system or the user data is not known.
	isRead bool
}

func (t *trial) boot() *booted {
	if t.booted == nil {
		t.booted = &booted{}
		if image := t.launch.Image.V.Image; image.OS != "" && t.launch.UserData.Known {
			t.booted.Node, t.booted.err = boot.Read(image, t.launch.UserData.V)
			t.booted.isRead = true
			if errors.As(t.booted.err, &t.booted.refused) {
				t.booted.err = nil
			}
		}
	}
	return t.booted
}

// hasBooted is need for user data that has been read with no error.
func (t *trial) hasBooted() bool {
	return t.hasImage() && need(t, t.launch.UserData, "the user data") && t.boot().isRead && t.boot().err == nil
}

// seems is fails, unless the user data also does something whose effect cannot be told, which might mend the fault.
func (t *trial) seems(format string, args ...any) *Finding {
	if len(t.boot().Unseen) > 0 {
		return t.doubts(format, args...)
	}
	return t.fails(format, args...)
}

var proxySetting = regexp.MustCompile(`(?i)https[-_]proxy`)

func (t *trial) isProxied() bool {
	return t.group.Proxied || proxySetting.MatchString(t.launch.UserData.V)
}

// asksForCluster reports whether the bootstrap script has to ask EKS for the cluster's endpoint.
func (t *trial) asksForCluster() bool {
	node := t.boot()
	return node.Bootstraps > 0 && len(node.Unseen) == 0 && (node.Endpoint == "" || node.CA == "")
}

// isToldOfCluster reports whether the bootstrap script certainly asks EKS nothing, and goes by its arguments.
func (t *trial) isToldOfCluster() bool {
	node := t.boot()
	return node.Bootstraps > 0 && len(node.Unseen) == 0 && !t.asksForCluster()
}

func judgeUserData(t *trial) {
	if !t.hasImage() || !need(t, t.launch.UserData, "the user data") {
		return
	}
	node, image := t.boot(), t.launch.Image.V
	switch {
	case !node.isRead:
		t.doubts("the name of the image %s does not tell its system, so its user data cannot be judged", image.ID).
			fix("make sure that the user data suits it")
	case node.err != nil:
		t.fails("%s user data: %v", image.OS, node.err).fix("correct the user data")
	case t.launch.Merged:
		if err := boot.CheckLabels(t.group.Labels); err != nil {
			t.fails("%v", err).fix("use a label that kubelet may set")
		}
	}
	if len(node.Unseen) > 0 {
		t.doubts("only a running node can show what the user data does: %s", strings.Join(node.Unseen, "; ")).
			fix("make sure that a node joins")
	}
	for _, ignored := range node.Ignored {
		t.notes("%s", ignored).fix("correct the user data")
	}
}

func judgeSettings(t *trial) {
	if !t.hasBooted() {
		return
	}
	if refused := t.boot().refused; refused != "" {
		t.fails("%s user data: %v", t.launch.Image.V.OS, refused).fix("correct that setting, or remove it")
	}
	for _, unknown := range t.boot().Unknown {
		t.doubts("%s", unknown).fix("make sure that it suits the image")
	}
}

// unmergeableTOML is what EKS's own parser cannot read.
var unmergeableTOML = regexp.MustCompile(`(?m)^\s*\[[^\]=]*["'][^\]=]*\]\s*$|\\"`)

func judgeBootstrap(t *trial) {
	if !t.hasBooted() {
		return
	}
	node, image, text := t.boot(), t.launch.Image.V, t.launch.UserData.V
	isMissing := t.fails
	hasOwnSteps := node.Settings["bootstrap-containers"] != nil || node.Settings["bootstrap-commands"] != nil
	if !image.Stock || hasOwnSteps {
		// An image of one's own may have its bootstrap built in, and Bottlerocket's steps may change any setting.
		isMissing = t.doubts
	}
	switch os, merged := image.OS, t.launch.Merged; {
	case merged && text != "" && (os == boot.AL2 || os == boot.AL2023) && !node.Multipart:
		t.fails("EKS cannot merge user data that is not MIME multipart").fix("wrap it in a multipart document")
	case merged && os == boot.Bottlerocket && unmergeableTOML.MatchString(text):
		t.fails("EKS cannot merge TOML with escaped quotes or a quoted key in a header").fix("spell it without them")
	case merged && node.Bootstraps > 0:
		t.fails("user data runs the bootstrap script, which EKS then runs again").fix("remove that call")
	case merged, len(node.Unseen) > 0:
	case os == boot.AL2023 || os == boot.Bottlerocket:
		lacksRange := os == boot.AL2023 && node.ServiceCIDR == ""
		if node.ClusterName == "" || node.Endpoint == "" || node.CA == "" || lacksRange {
			isMissing("%s user data lacks the cluster's name, endpoint, certificate or service range", os).
				fix("add them, or let the component write it")
		}
	case node.Bootstraps != 1:
		isMissing("%s user data runs the bootstrap script %d times", os, node.Bootstraps).fix("run it once")
	case node.ClusterName == "":
		t.fails("the bootstrap script is not given the cluster's name").fix("pass it")
	}
}

func judgeIdentity(t *trial) {
	if !t.hasBooted() || !need(t, account.Fact[bool]{Known: t.Cluster.Endpoint != ""}, "the cluster's endpoint") {
		return
	}
	node, cluster := t.boot(), t.Cluster
	const fix = "take it from the cluster's outputs"
	for _, fact := range []struct{ what, got, want string }{
		{"cluster name", node.ClusterName, cluster.Name},
		{"endpoint", strings.ToLower(strings.TrimSuffix(node.Endpoint, "/")), strings.ToLower(cluster.Endpoint)},
		{"service range", node.ServiceCIDR, cluster.ServiceCIDR},
	} {
		if fact.got != "" && fact.want != "" && fact.got != fact.want {
			t.seems("user data has the wrong %s", fact.what).fix(fix)
		}
	}
	if node.CA != "" && cluster.CA != "" && !sharesCertificate(node.CA, cluster.CA) {
		t.seems("user data has the wrong certificate").fix(fix)
	}
	if t.isToldOfCluster() && node.IPv6 != cluster.IPv6 {
		t.fails("the bootstrap script is given the wrong IP family").fix("pass the cluster's")
	}
}

// sharesCertificate takes two bundles of PEM in base64. While EKS rotates its authority, either may have two.
func sharesCertificate(trusted, offered string) bool {
	ours, _ := base64.StdEncoding.DecodeString(trusted)
	theirs, _ := base64.StdEncoding.DecodeString(offered)
	for certificate := range bytes.SplitAfterSeq(theirs, []byte("-----END CERTIFICATE-----")) {
		if certificate = bytes.TrimSpace(certificate); len(certificate) > 0 && bytes.Contains(ours, certificate) {
			return true
		}
	}
	return trusted == offered
}

func judgeClusterDNS(t *trial) {
	services := account.Prefix(t.Cluster.ServiceCIDR)
	if !t.hasBooted() || !need(t, account.Fact[bool]{Known: services.IsValid()}, "the cluster's service range") {
		return
	}
	node, want := t.boot(), services.Masked().Addr()
	for range 10 {
		want = want.Next()
	}
	got, _ := netip.ParseAddr(node.ClusterDNS)
	guesses := t.isToldOfCluster() && node.ClusterDNS+node.ServiceCIDR == ""
	switch {
	case guesses && need(t, t.Network.VPC, "the VPC's range") && guessedDNS(t.Network.VPC.V) != want.String():
		t.fails("the bootstrap script has to guess the cluster's DNS address, and guesses wrong").
			fix("pass the service range")
	case node.ClusterDNS == "", got == want, got.IsLinkLocalUnicast():
	case services.Contains(got):
		t.doubts("user data points DNS at the Service %s, and CoreDNS's is %s", got, want).
			fix("make sure that a DNS server answers there")
	case !got.IsValid():
		t.seems("user data points DNS at something that is no IP address").fix("give %s, or leave it out", want)
	default:
		t.seems("user data points DNS at %s, not %s", got, want).fix("correct the address, or leave it out")
	}
}

// guessedDNS is what bootstrap.sh takes for the address when it is told nothing.
func guessedDNS(vpc account.VPC) string {
	for _, block := range vpc.CIDRs {
		if strings.HasPrefix(block.String(), "10.") {
			return "172.20.0.10"
		}
	}
	return "10.100.0.10"
}
