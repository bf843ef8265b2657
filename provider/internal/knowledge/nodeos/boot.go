package nodeos

import (
	"fmt"
	"net/netip"
	"slices"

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
	// OwnImage means that the program gives the image, which may differ from the stock one in any way.
	OwnImage bool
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

// The inputs that problems are reported at. A problem never quotes a script or a value, since either may be secret.
var (
	inputCluster   = input.Path("cluster")
	inputOS        = input.Path("operatingSystem")
	inputLabels    = input.Path("labels")
	inputTaints    = input.Path("taints")
	inputKubelet   = input.Path("kubeletExtraArgs")
	inputBootstrap = input.Path("bootstrapExtraArgs")
	inputPre       = input.Path("preBootstrapUserData")
	inputPost      = input.Path("nodeUserData")
	inputNodeadm   = input.Path("nodeadmExtraOptions")
	inputSettings  = input.Path("bottlerocketSettings")
	inputProxy     = input.Path("nodeProxy")
	inputStorage   = input.Path("useLocalStorage")
)

// A namedText is a parameter or an environment variable, with its value.
type namedText struct{ name, value string }

// A rendering is one call of Render: its inputs, and the problems found so far.
type rendering struct {
	Boot
	input.Problems
	os OS
	// reservesCPUs means that one of the user's NodeConfigs sets some aside.
	reservesCPUs bool
}

// Render returns a node group's user data, not yet in base64, and every problem with its inputs.
// It leaves the checking of Labels and Taints to CheckLabel and CheckTaint.
func Render(os OS, boot Boot) (string, input.Problems) {
	f := os.family()
	if f.os == "" {
		return "", input.Refusal.At(inputOS, "%v", os.errUnknown())
	}
	boot.Classic = boot.Classic && f.hasClassic && !boot.Merged
	r := &rendering{Boot: boot, os: os}
	if r.Settings != nil && os != Bottlerocket {
		r.Refuse(inputSettings,
			"is for Bottlerocket, and these nodes run %s; remove it, or set operatingSystem to Bottlerocket", os)
	}
	if len(r.NodeadmParts) > 0 && os != AL2023 {
		r.RefuseUnlessRunning(inputNodeadm,
			"has no effect on %s, which has no nodeadm; remove it, or set operatingSystem to AL2023", os)
	}
	if r.LocalStorage && !f.usesLocalStorage {
		r.Refuse(inputStorage,
			"cannot be done on %s; use AL2023 or Bottlerocket, or a script of your own", os)
	}
	text := f.render(r)
	r.Add(checkSize(r.largestInput(), text))
	return text, r.Problems
}

// largestInput names the input to blame when the user data is too long.
func (r *rendering) largestInput() input.Source {
	size := func(value any, at input.Meta) input.Value[int] { return input.Of(len(fmt.Sprint(value)), at) }
	return slices.MaxFunc([]input.Value[int]{
		size(r.PreBootstrap, inputPre), size(r.PostBootstrap, inputPost), size(r.NodeadmParts, inputNodeadm),
		size(r.Settings, inputSettings), size(r.KubeletArgs, inputKubelet), size(r.BootstrapArgs, inputBootstrap),
		size(r.Labels, inputLabels), size(r.Taints, inputTaints), size(r.Proxy, inputProxy),
	}, func(a, b input.Value[int]) int { return a.V - b.V })
}

// dnsAddress returns the address of the cluster's DNS service: its service network plus ten.
func (r *rendering) dnsAddress() string {
	network, err := netip.ParsePrefix(r.Cluster.ServiceCIDR)
	if err != nil {
		r.Refuse(inputCluster,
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
