package judge

import (
	"cmp"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
)

var taintEffects = strings.NewReplacer(
	"PREFER_NO_SCHEDULE", "PreferNoSchedule",
	"NO_SCHEDULE", "NoSchedule",
	"NO_EXECUTE", "NoExecute",
)

func (t *trial) judgeUserData() {
	text, _ := machines.UserData(t.group.Template) // EC2 has checked the encoding.
	os := t.group.Image.OS
	node, err := boot.Read(boot.Image{OS: os}, text)
	t.verdict.Boot, t.verdict.Labels, t.verdict.Taints = node, maps.Clone(node.Labels), slices.Clone(node.Taints)
	if err != nil {
		t.problemIf(true, "%s user data: %v; correct the user data", os, err)
		return
	}
	if t.group.Kind == nodes.Managed {
		maps.Copy(t.verdict.Labels, t.group.State.Map("labels"))
		for _, taint := range t.group.State.Objs("taints") {
			pair := strings.TrimSuffix(taint.Str("key")+"="+taint.Str("value"), "=")
			spelled := pair + ":" + taintEffects.Replace(taint.Str("effect"))
			t.verdict.Taints = append(t.verdict.Taints, spelled)
		}
	}
	slices.Sort(t.verdict.Taints)
	t.verdict.Taints = slices.Compact(t.verdict.Taints)
	if t.group.Template.Has("imageId") {
		t.judgeBootstrap(node)
	} else {
		t.judgeMerge(node, text)
	}
	t.judgeIdentity(node)
}

// What EKS's own TOML parser cannot read: https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html
var unmergeableTOML = regexp.MustCompile(`(?m)^\s*\[[^\]=]*["'][^\]=]*\]\s*$|\\"`)

// judgeMerge covers a group whose image EKS picks: EKS adds the bootstrap, with the group's labels.
func (t *trial) judgeMerge(node boot.Node, text string) {
	os := t.group.Image.OS
	err := boot.CheckLabels(t.verdict.Labels)
	t.problemIf(err != nil, "%v; use a label that kubelet may set", err)
	t.problemIf(text != "" && (os == boot.AL2 || os == boot.AL2023) && !node.Multipart,
		"EKS cannot merge user data that is not MIME multipart; wrap it in a multipart document")
	t.problemIf(os == boot.Bottlerocket && unmergeableTOML.MatchString(text),
		"EKS cannot merge TOML with escaped quotes or a quoted key in a header; spell it without them")
	t.problemIf(node.Bootstraps > 0, "user data runs the bootstrap script, which EKS then runs again; remove that call")
}

// judgeBootstrap covers a group with its own image, to which nothing is added.
func (t *trial) judgeBootstrap(node boot.Node) {
	os := t.group.Image.OS
	if os == boot.AL2023 || os == boot.Bottlerocket {
		lacksCluster := node.ClusterName == "" || node.Endpoint == "" || node.CA == ""
		t.problemIf(lacksCluster || os == boot.AL2023 && node.ServiceCIDR == "",
			"%s user data lacks the cluster's name, endpoint, certificate or service range; "+
				"add them, or let the component write it", os)
		return
	}
	t.problemIf(node.Bootstraps != 1, "%s user data runs the bootstrap script %d times; "+
		"run it once", os, node.Bootstraps)
	t.problemIf(node.Bootstraps > 0 && node.ClusterName == "", "the bootstrap script is not given the cluster's name; "+
		"pass it")
	if node.Endpoint == "" || node.CA == "" {
		return // The script asks EKS for everything.
	}
	t.problemIf(node.IPv6 != clusters.IsIPv6(t.cluster.State), "the bootstrap script is given the wrong IP family; "+
		"pass the cluster's")
	network, _ := network.VPC(t.Store, t.cluster.State.Str("vpcConfig.vpcId"))
	t.problemIf(node.ClusterDNS+node.ServiceCIDR == "" && clusters.DefaultServiceRange(network) != t.serviceRange(),
		"the bootstrap script has to guess the cluster's DNS address, and guesses wrong; pass the service range")
}

// judgeIdentity checks that whatever the user data says about the cluster is true.
func (t *trial) judgeIdentity(node boot.Node) {
	state := t.cluster.State
	for _, fact := range []struct{ what, got, want string }{
		{"cluster name", node.ClusterName, t.cluster.ID},
		{"endpoint", node.Endpoint, state.Str("endpoint")},
		{"service range", node.ServiceCIDR, t.serviceRange()},
	} {
		t.problemIf(fact.got != "" && fact.got != fact.want, "user data has the wrong %s; "+
			"take it from the cluster's outputs", fact.what)
	}
	t.problemIf(node.CA != "" && !clusters.Trusts(node.CA, t.Planes[t.cluster.ID].CA),
		"user data has the wrong certificate; take it from the cluster's outputs")
	want := netip.MustParsePrefix(t.serviceRange()).Masked().Addr()
	for range 10 {
		want = want.Next()
	}
	got, _ := netip.ParseAddr(node.ClusterDNS)
	t.problemIf(node.ClusterDNS != "" && got != want && !got.IsLinkLocalUnicast(), // A node-local cache is link-local.
		"user data points DNS at %s, not %s; correct the address, or leave it out", node.ClusterDNS, want)
}

func (t *trial) serviceRange() string {
	network := t.cluster.State.Obj(clusters.NetworkPath)
	return cmp.Or(network.Str("serviceIpv6Cidr"), network.Str("serviceIpv4Cidr"))
}
