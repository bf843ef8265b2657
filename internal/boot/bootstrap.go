package boot

import (
	"slices"
	"strings"
)

const bootstrapScript = "/etc/eks/bootstrap.sh"

// otherBootstrapFlags take a value that does not decide whether a node joins.
var otherBootstrapFlags = []string{
	"--use-max-pods", "--local-disks", "--containerd-config-file", "--aws-api-retry-attempts", "--mount-bpf-fs",
	"--pause-container-account", "--pause-container-version", "--cluster-id", "--enable-local-outpost",
	"--container-runtime", "--docker-config-json", "--enable-docker-bridge",
}

// bootstrap reads the arguments of bootstrap.sh, which takes whatever it does not know for the cluster's name.
func (s *shell) bootstrap(args []string) {
	switch {
	case s.os == AL2023 && s.Multipart:
		s.ignored("a script calls %s, which does nothing on AL2023", bootstrapScript)
		return
	case s.os == AL2023:
		s.fail("AL2023 has no %s; it needs a NodeConfig", bootstrapScript)
		return
	case s.conditional:
		s.opaque("whether the bootstrap script runs depends on what a script finds on the node")
		return
	case s.mayExit:
		s.opaque("a script may exit before it runs the bootstrap script")
	}
	s.noteHoles(args)
	s.Bootstraps++
	var family, kubelet string
	flags := map[string]*string{
		"--apiserver-endpoint": &s.Endpoint, "--b64-cluster-ca": &s.CA, "--dns-cluster-ip": &s.ClusterDNS,
		"--service-ipv4-cidr": &s.ServiceCIDR, "--service-ipv6-cidr": &s.ServiceCIDR,
		"--ip-family": &family, "--kubelet-extra-args": &kubelet,
	}
	for _, flag := range otherBootstrapFlags {
		flags[flag] = new(string)
	}
	var positional []string
	for i := 0; i < len(args); i++ {
		value, known := flags[args[i]]
		switch {
		case !known:
			positional = append(positional, args[i])
		case i+1 == len(args):
			s.fail("%q of the bootstrap script has no value", args[i])
		default:
			i++
			*value = args[i]
		}
	}
	if len(positional) > 0 {
		s.ClusterName = positional[0]
	}
	s.IPv6, s.KubeletFlags = strings.EqualFold(family, "ipv6"), s.splitFlags(kubelet)
	if s.os == Ubuntu && s.IPv6 && s.Endpoint != "" && !slices.Contains(args, "--service-ipv6-cidr") {
		s.fail(`given the endpoint of an IPv6 cluster, %s needs "--service-ipv6-cidr"`, bootstrapScript)
	}
	s.forgetHoles()
}

func (r *reader) noteHoles(args []string) {
	if slices.ContainsFunc(args, hasHole) {
		r.unseen("an argument of the bootstrap script is worked out on the node")
	}
}

func (r *reader) forgetHoles() {
	for _, field := range []*string{&r.ClusterName, &r.Endpoint, &r.CA, &r.ServiceCIDR, &r.ClusterDNS} {
		if hasHole(*field) {
			*field = ""
		}
	}
}
