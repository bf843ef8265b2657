package nodeos

import (
	"regexp"
	"slices"
	"strings"
)

// This file has what AL2 and Ubuntu share: both join a cluster through a bootstrap.sh.

const (
	bootstrapPath      = "/etc/eks/bootstrap.sh"
	bootstrapBoundary  = "==MYBOUNDARY=="
	kubeletArgsOption  = "--kubelet-extra-args"
	serviceRangeOption = "--service-ipv6-cidr"
	proxyFile          = "/etc/eks/proxy.env"
	useProxy           = "set -a; . " + proxyFile + "; set +a\n"
)

// renderBootstrapScript writes one script for a self-managed group, and the MIME document that EKS
// expects for a managed one. services are the systemd units that must use the proxy.
func renderBootstrapScript(r *rendering, services string) string {
	proxy := r.proxy()
	setUp, pre := proxyScript(proxy, services), r.script(inputPre, r.PreBootstrap)
	command := r.bootstrapCommand()
	if proxy != nil {
		command = useProxy + command
	}

	if r.Managed {
		var doc multipartDoc
		doc.addScript(setUp)
		doc.addScript(pre)
		if r.Classic {
			doc.addUnguarded(Part{asciiShell, shebang + "\n" + command})
		} else {
			doc.addScript(shebang + command + "\n")
		}
		doc.addScript(r.script(inputPost, r.PostBootstrap))
		if r.Classic {
			return strings.TrimSuffix(doc.text(bootstrapBoundary), "\n")
		}
		return doc.text(bootstrapBoundary)
	}

	text := paragraphs(shebang, strings.TrimPrefix(setUp, shebang), runScript("/opt/pre-bootstrap", pre), command+"\n")
	if r.Classic {
		return text + r.classicPostBootstrap() + "\n"
	}
	return paragraphs(text, runScript("/opt/user-data", r.script(inputPost, r.PostBootstrap)))
}

// paragraphs puts an empty line between those blocks that are not empty.
func paragraphs(blocks ...string) string {
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n")
}

// runScript returns commands that run a script as a program of its own, so that it may be in any
// language, and may exit without ending the bootstrap.
func runScript(path, script string) string {
	if script == "" {
		return ""
	}
	return writeFile(path, script) + "chmod 700 " + path + "\n" + path + "\n"
}

// proxyScript returns a script that sends systemd services through the proxy, or "" without one.
func proxyScript(proxy *Proxy, services string) string {
	if proxy == nil {
		return ""
	}
	environment := ""
	for _, v := range proxy.linuxVariables() {
		environment += v.name + "='" + v.value + "'\n"
	}
	return shebang +
		"install -m 600 /dev/null " + proxyFile + "\n" +
		writeFile(proxyFile, environment) +
		"for service in " + services + "; do\n" +
		`  mkdir -p "/etc/systemd/system/$service.service.d"` + "\n" +
		`  printf '[Service]\nEnvironmentFile=` + proxyFile + `\n'` +
		` >"/etc/systemd/system/$service.service.d/proxy.conf"` + "\n" +
		"done\n" +
		"systemctl daemon-reload\n" +
		"systemctl try-restart containerd\n"
}

func (r *rendering) bootstrapCommand() string {
	flags := r.kubeletFlags(strings.Contains(r.BootstrapArgs, kubeletArgsOption))
	r.checkKubeletArgsClash(kubeletArgsOption, len(flags) > 0)
	if r.Classic {
		return r.classicBootstrapCommand(flags)
	}
	ipFamily := "ipv4"
	if r.Cluster.isIPv6() {
		ipFamily = "ipv6"
	}
	// The name comes first, since bootstrap.sh takes any flag that it does not know for the name.
	// Given the endpoint it asks EKS nothing, and would guess the DNS address and the IP family.
	lines := []string{
		bootstrapPath + " " + shellQuote(r.Cluster.Name),
		"--apiserver-endpoint " + shellQuote(r.Cluster.Endpoint),
		"--b64-cluster-ca " + shellQuote(r.Cluster.CA),
		"--dns-cluster-ip " + shellQuote(r.dnsAddress()),
		"--ip-family " + ipFamily,
	}
	// Ubuntu's bootstrap.sh exits on an IPv6 cluster unless it is told the range of services.
	if r.os == Ubuntu && r.Cluster.isIPv6() && !strings.Contains(r.BootstrapArgs, serviceRangeOption) {
		lines = append(lines, serviceRangeOption+" "+shellQuote(r.Cluster.ServiceCIDR))
	}
	if setsMaxPods(flags) && !strings.Contains(r.BootstrapArgs, "--use-max-pods") {
		lines = append(lines, "--use-max-pods false")
	}
	if len(flags) > 0 {
		lines = append(lines, kubeletArgsOption+" "+shellQuote(strings.Join(flags, " ")))
	}
	if args := r.bootstrapArgs(); args != "" {
		lines = append(lines, args)
	}
	return strings.Join(lines, " \\\n  ")
}

// flagOnNextLinePattern finds a line break that was meant only to separate two flags.
var flagOnNextLinePattern = regexp.MustCompile("[ \t]*[\\\\`]?\n\\s*-")

// bootstrapArgs returns bootstrapExtraArgs, with flags that stood on several lines put on one.
func (r *rendering) bootstrapArgs() string {
	args := flagOnNextLinePattern.ReplaceAllString(strings.TrimSpace(unixLines(r.BootstrapArgs)), " -")
	if _, ok := splitWords(args, r.os != Windows); !ok {
		r.RefuseUnlessRunning(inputBootstrap, "has a quote that is never closed; close it")
	}
	return args
}

// checkKubeletArgsClash reports a bootstrapExtraArgs that repeats the option that carries kubelet's flags.
func (r *rendering) checkKubeletArgsClash(option string, inUse bool) {
	if inUse && containsFold(r.BootstrapArgs, option) {
		r.RefuseUnlessRunning(inputBootstrap, "repeats %s, "+
			"which also carries the group's labels, taints and kubeletExtraArgs, "+
			"and only one of the two can apply; move its flags to kubeletExtraArgs", option)
	}
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}
