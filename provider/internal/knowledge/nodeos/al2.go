package nodeos

import (
	"regexp"
	"strings"
)

var al2 = family{
	os:          AL2,
	traits:      Traits{ClassicVolume: true},
	disks:       Disks{Root: "/dev/xvda", Data: "/dev/xvda"},
	lastVersion: "1.32",
	hasClassic:  true,
	variants: []Variant{
		{AL2, X86, NoAccelerator, "AL2_x86_64", "amazon-linux-2", "amazon-linux-2"},
		{AL2, X86, Nvidia, "AL2_x86_64_GPU", "amazon-linux-2-gpu", "amazon-linux-2-gpu"},
		{AL2, Arm, NoAccelerator, "AL2_ARM_64", "amazon-linux-2-arm64", "amazon-linux-2-arm"},
	},
	neuronImage:   Nvidia, // One accelerated image has the drivers for both.
	imageName:     regexp.MustCompile(`amazon-eks-((gpu|arm64)-)?node-(?P<version>1\.\d+)`),
	parameters:    amazonLinuxParameters,
	releases:      amazonLinuxReleases,
	render:        renderAL2,
	checkDocument: checkBootstrapDocument,
}

const al2Services = "containerd sandbox-image kubelet"

func renderAL2(r *rendering) string {
	if !r.Merged {
		return renderBootstrapScript(r, al2Services)
	}
	if strings.TrimSpace(r.PostBootstrap) != "" {
		r.Refuse(inputPost,
			"cannot run after the bootstrap, which EKS puts last on AL2; use preBootstrapUserData, or give amiId")
	}
	proxy := r.proxy()
	var doc multipartDoc
	doc.addScript(proxyScript(proxy, al2Services))
	doc.addScript(r.script(inputPre, r.PreBootstrap))
	if commands := al2KubeletDropIn(r.kubeletFlags(false)) + r.al2BootstrapPrologue(proxy); commands != "" {
		doc.addScript(shebang + "set -e\n" + commands)
	}
	return doc.text(bootstrapBoundary)
}

// al2KubeletDropIn returns commands that give kubelet more flags. EKS's bootstrap overwrites
// KUBELET_EXTRA_ARGS, so ours get a variable of their own, placed after it so that they win.
// The unit that is edited is the one that the bootstrap installs as kubelet.service.
func al2KubeletDropIn(flags []string) string {
	if len(flags) == 0 {
		return ""
	}
	const folder = "/etc/systemd/system/kubelet.service.d"
	args := strings.ReplaceAll(strings.Join(flags, " "), "%", "%%")
	return "mkdir -p " + folder + "\n" +
		writeFile(folder+"/90-user-args.conf", "[Service]\nEnvironment='KUBELET_USER_ARGS="+args+"'\n") +
		`sed -i 's/\$KUBELET_EXTRA_ARGS/& $KUBELET_USER_ARGS/' /etc/eks/containerd/kubelet-containerd.service` + "\n"
}

// al2BootstrapPrologue returns commands that put lines at the top of bootstrap.sh. That is the only
// way to reach a call that EKS writes: to give it the proxy, and more arguments.
func (r *rendering) al2BootstrapPrologue(proxy *Proxy) string {
	prologue := ""
	if proxy != nil {
		prologue += useProxy
	}
	if args := r.bootstrapArgs(); args != "" {
		r.checkKubeletArgsClash(kubeletArgsOption, true)
		prologue += `set -- "$@" ` + args + "\n"
	}
	if prologue == "" {
		return ""
	}
	const path = "/etc/eks/bootstrap-prologue"
	return writeFile(path, prologue) + "sed -i --follow-symlinks '1r " + path + "' " + bootstrapPath + "\n"
}
