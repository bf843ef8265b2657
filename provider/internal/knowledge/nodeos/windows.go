package nodeos

import (
	"encoding/base64"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// windows joins a cluster through Start-EKSBootstrap.ps1. See
// https://docs.aws.amazon.com/eks/latest/userguide/eks-optimized-windows-ami.html.
var windows = family{
	os:     Windows,
	traits: Traits{WindowsKernel: true},
	disks:  Disks{Root: "/dev/sda1", Data: "/dev/sda1"},
	variants: []Variant{
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_CORE_2022_x86_64", path: "2022-English-Core"},
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_FULL_2022_x86_64", path: "2022-English-Full"},
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_CORE_2019_x86_64", path: "2019-English-Core"},
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_FULL_2019_x86_64", path: "2019-English-Full"},
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_CORE_2025_x86_64", path: "2025-English-Core"},
		{OS: Windows, Arch: X86, AMIType: "WINDOWS_FULL_2025_x86_64", path: "2025-English-Full"},
	},
	neuronImage: Neuron,
	imageName:   regexp.MustCompile(`windows_server-\w+-english-(core|full)-eks_optimized-(?P<version>1\.\d+)`),
	releases:    releases{stamp: regexp.MustCompile(`-(\d{4}\.\d\d\.\d\d)$`), hasVersion: true},
	parameters: func(v Variant, kubernetesVersion string) (image, release string) {
		name := "Windows_Server-" + v.path + "-EKS_Optimized-" + kubernetesVersion
		return "/aws/service/ami-windows-latest/" + name + "/image_id", ""
	},
	render:        renderWindows,
	checkDocument: checkWindowsDocument,
}

const (
	powerShellOpen  = "<powershell>"
	powerShellClose = "</powershell>"
)

var (
	windowsBootstrapPattern = regexp.MustCompile(`(?im)^[^#\n]*Start-EKSBootstrap`)
	// endsHereStringPattern finds what would end a here-string, or be taken for a tag of the user data.
	endsHereStringPattern = regexp.MustCompile(
		`(?i)(^|[\r\n])'@|</?(powershell|script|persist|detach|runAsLocalSystem)`)
)

func renderWindows(r *rendering) string {
	if r.Cluster.isIPv6() {
		r.Refuse(inputOS, "Windows nodes cannot join an IPv6 cluster; use a Linux OS, or an IPv4 cluster")
	}
	commands := windowsProxy(r.proxy()) + r.runPowerShell(inputPre, "pre-bootstrap", r.PreBootstrap)
	if r.Merged {
		r.refuseOnMergedWindows()
	} else {
		commands += r.windowsBootstrap() + r.runPowerShell(inputPost, "post-bootstrap", r.PostBootstrap)
	}
	if commands == "" {
		return ""
	}
	return powerShellOpen + "\n" + commands + powerShellClose + "\n"
}

func (r *rendering) refuseOnMergedWindows() {
	for _, given := range []input.Value[string]{
		input.Of(r.KubeletArgs, inputKubelet),
		input.Of(r.BootstrapArgs, inputBootstrap),
		input.Of(r.PostBootstrap, inputPost),
	} {
		if strings.TrimSpace(given.V) != "" {
			r.Refuse(given, "cannot take effect on Windows "+
				"while EKS picks the image and writes the bootstrap; give amiId, or remove it")
		}
	}
}

func (r *rendering) windowsBootstrap() string {
	const kubeletOption = "-KubeletExtraArgs"
	flags := r.kubeletFlags(containsFold(r.BootstrapArgs, kubeletOption))
	r.checkKubeletArgsClash(kubeletOption, len(flags) > 0)

	lines := []string{`& "$env:ProgramFiles\Amazon\EKS\Start-EKSBootstrap.ps1"`}
	for _, parameter := range []namedText{
		{"-EKSClusterName", r.Cluster.Name},
		{"-APIServerEndpoint", r.Cluster.Endpoint},
		{"-Base64ClusterCA", r.Cluster.CA},
		{"-DNSClusterIP", r.dnsAddress()},
		{"-ServiceCIDR", r.Cluster.ServiceCIDR},
		{kubeletOption, strings.Join(flags, " ")},
	} {
		// PowerShell refuses a parameter that is given twice, so the user's replaces ours.
		if parameter.value != "" && !containsFold(r.BootstrapArgs, parameter.name) {
			lines = append(lines, parameter.name+" "+powerShellQuote(parameter.value))
		}
	}
	if args := r.bootstrapArgs(); args != "" {
		lines = append(lines, args)
	}
	return strings.Join(lines, " `\n  ") + " 3>&1 4>&1 5>&1 6>&1\n"
}

func windowsProxy(proxy *Proxy) string {
	if proxy == nil {
		return ""
	}
	commands := "foreach ($scope in 'Machine', 'Process') {\n"
	for _, v := range proxy.variables() {
		value := powerShellQuote(v.value)
		commands += "  [Environment]::SetEnvironmentVariable('" + v.name + "', " + value + ", $scope)\n"
	}
	return commands + "}\n" +
		"Get-Service containerd -ErrorAction SilentlyContinue" +
		" | Where-Object Status -eq Running" +
		" | Restart-Service -Force\n"
}

// runPowerShell returns commands that run a user's script from a file of its own, so that it may
// exit without ending the bootstrap.
func (r *rendering) runPowerShell(at input.Meta, name, script string) string {
	script = strings.TrimSpace(unixLines(script))
	if inner, tagged := strings.CutPrefix(script, powerShellOpen); tagged {
		script = strings.TrimSpace(strings.TrimSuffix(inner, powerShellClose))
	}
	switch {
	case script == "":
		return ""
	case strings.HasPrefix(script, "#!/bin/"):
		r.Refuse(at, "is a Linux shell script, and these nodes run Windows; write it in PowerShell")
	case windowsBootstrapPattern.MatchString(script):
		r.RefuseUnlessRunning(at, "uses the EKS bootstrap script, "+
			"though the node is bootstrapped for you and a second run can stop it joining; remove the call")
	}
	value := "@'\n" + script + "\n'@"
	if needsEncoding(script) {
		value = powerShellQuote(script)
	}
	path := `"$env:TEMP\` + name + `.ps1"`
	return "Set-Content -Path " + path + " -Encoding UTF8 -Value " + value + "\n& " + path + "\n"
}

// needsEncoding is true of text that cannot stand in the user data as it is. That includes all
// that is not ASCII: Windows PowerShell may read it in a legacy code page, and takes curly quotes for quotes.
func needsEncoding(text string) bool {
	return !isASCII(text) || endsHereStringPattern.MatchString(text)
}

// powerShellQuote returns an expression whose value is text.
func powerShellQuote(text string) string {
	if needsEncoding(text) {
		encoded := base64.StdEncoding.EncodeToString([]byte(text))
		return "([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('" + encoded + "')))"
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

func checkWindowsDocument(found *input.Problems, text string, merged bool) {
	if !merged {
		return
	}
	if !containsFold(text, powerShellOpen) || !containsFold(text, powerShellClose) {
		found.Refuse(whole,
			"is not a PowerShell block, which EKS needs in order to add its bootstrap; put it between %s and %s",
			powerShellOpen, powerShellClose)
	}
	if windowsBootstrapPattern.MatchString(text) {
		found.RefuseUnlessRunning(whole, secondBootstrap)
	}
}
