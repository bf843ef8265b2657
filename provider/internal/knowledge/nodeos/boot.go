package nodeos

import (
	"fmt"
	"net/netip"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Cluster is what a node must know to join. The cluster is IPv6 when ServiceCIDR is.
type Cluster struct{ Name, Endpoint, CA, ServiceCIDR string }

// Boot is all that goes into a node group's user data.
type Boot struct {
	Cluster Cluster
	// Managed is true for a managed node group.
	Managed bool
	// Merged is true when EKS picks the image and adds its own bootstrap. Only the user's extras are
	// rendered then; labels and taints go through the EKS API.
	Merged bool
	// Classic asks for the bytes that pulumi-eks 3.9.1 wrote. It does not go with Merged.
	Classic bool
	// GroupName is the component's logical name.
	GroupName string

	// Labels and Taints are nil when not given. Self-managed taints come sorted by key.
	Labels map[string]string
	Taints []Taint

	KubeletArgs   string         // kubeletExtraArgs
	BootstrapArgs string         // bootstrapExtraArgs, which is raw shell
	PreBootstrap  string         // preBootstrapUserData
	PostBootstrap string         // nodeUserData
	NodeadmParts  []Part         // nodeadmExtraOptions
	Settings      map[string]any // bottlerocketSettings, as decoded JSON; nil when not given
	Proxy         *Proxy         // nodeProxy
	LocalStorage  bool           // useLocalStorage

	// MaxPods is the pod limit unless the user's own settings give one. Zero leaves the image's.
	MaxPods int
}

// The names of the inputs, as problems report them.
const (
	inputCluster   = "cluster"
	inputOS        = "operatingSystem"
	inputLabels    = "labels"
	inputTaints    = "taints"
	inputKubelet   = "kubeletExtraArgs"
	inputBootstrap = "bootstrapExtraArgs"
	inputPre       = "preBootstrapUserData"
	inputPost      = "nodeUserData"
	inputNodeadm   = "nodeadmExtraOptions"
	inputSettings  = "bottlerocketSettings"
	inputProxy     = "nodeProxy"
	inputStorage   = "useLocalStorage"
)

// A namedText is an input, a parameter or an environment variable, with its value.
type namedText struct{ name, value string }

func indexed(at string, i int) string { return fmt.Sprintf("%s[%d]", at, i) }

// problems never quote a script or a value, since either may be secret.
type problems input.Problems

func (p *problems) add(severity input.Severity, at, format string, args ...any) {
	(*input.Problems)(p).Raise(severity, input.Path(at), format, args...)
}

// A rendering is one call of Render: its inputs, and the problems found so far.
type rendering struct {
	Boot
	problems
	os     OS
	traits Traits
}

// Render returns a node group's user data, not yet in base64, and every problem with its inputs.
// It leaves the checking of Labels and Taints to CheckLabel and CheckTaint.
func Render(os OS, boot Boot) (string, input.Problems) {
	f := os.family()
	if f.os == "" {
		return "", input.Problems{{Path: inputOS, Reason: os.errUnknown().Error()}}
	}
	boot.Classic = boot.Classic && f.hasClassic && !boot.Merged
	r := &rendering{Boot: boot, os: os, traits: f.traits}
	if r.Settings != nil && os != Bottlerocket {
		r.add(input.Refusal, inputSettings,
			"is for Bottlerocket, and these nodes run %s; remove it, or set operatingSystem to Bottlerocket", os)
	}
	if len(r.NodeadmParts) > 0 && os != AL2023 {
		r.ineffective(inputNodeadm,
			"has no effect on %s, which has no nodeadm; remove it, or set operatingSystem to AL2023", os)
	}
	if r.LocalStorage && !f.usesLocalStorage {
		r.add(input.Refusal, inputStorage,
			"cannot be done on %s; use AL2023 or Bottlerocket, or a script of your own", os)
	}
	text := f.render(r)
	r.checkSize(r.largestInput(), text)
	return text, input.Problems(r.problems)
}

// ineffective reports an input that cannot do what it says.
func (r *rendering) ineffective(at, format string, args ...any) {
	r.add(input.Mistake, at, format, args...)
}

// largestInput names the input to blame when the user data is too long.
func (r *rendering) largestInput() string {
	name, most := "", 0
	for _, at := range []struct {
		name  string
		value any
	}{
		{inputPre, r.PreBootstrap}, {inputPost, r.PostBootstrap}, {inputNodeadm, r.NodeadmParts},
		{inputSettings, r.Settings}, {inputKubelet, r.KubeletArgs}, {inputBootstrap, r.BootstrapArgs},
		{inputLabels, r.Labels}, {inputTaints, r.Taints}, {inputProxy, r.Proxy},
	} {
		if size := len(fmt.Sprint(at.value)); size > most {
			name, most = at.name, size
		}
	}
	return name
}

// dnsAddress returns the address of the cluster's DNS service: its service network plus ten.
func (r *rendering) dnsAddress() string {
	network, err := netip.ParsePrefix(r.Cluster.ServiceCIDR)
	if err != nil {
		r.add(input.Refusal, inputCluster,
			"reports no service CIDR, which nodes need to find DNS; pass an eks.Cluster or its core output")
		return ""
	}
	address := network.Masked().Addr()
	for range 10 {
		address = address.Next()
	}
	return address.String()
}

func (c Cluster) isIPv6() bool {
	network, err := netip.ParsePrefix(c.ServiceCIDR)
	return err == nil && network.Addr().Is6()
}
