package machines

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// instanceType is what can be told from a name such as "m7gd.large".
type instanceType struct {
	Name, family, Arch, Hypervisor, GPUMaker string
	Neuron, HasDisks                         bool
	// EFACards is the number of network cards of a type that supports EFA.
	EFACards int
}

var instanceTypeName = props.Matching(`((a|c|d|dl|f|g|gr|h|hpc|i|im|inf|is|m|p|r|t|trn|vt|x|z)\d([a-z0-9-]*))` +
	`\.(?:nano|micro|small|medium|large|\d*xlarge|metal(?:-\d+xl)?)`)

var (
	xenFamilies = []string{"t2", "m3", "m4", "c3", "c4", "r3", "r4", "i3", "d2", "g3", "p2", "p3", "x1"}
	efaCards    = map[string]int{
		"c5n.9xlarge": 1, "c5n.18xlarge": 1, "c6gn.16xlarge": 1, "g4dn.8xlarge": 1, "g5.8xlarge": 1, "g6.8xlarge": 1,
		"hpc6a.48xlarge": 1, "hpc7g.16xlarge": 1, "p4d.24xlarge": 4, "p5.48xlarge": 32, "trn1.32xlarge": 8,
	}
)

func DescribeInstanceType(name string) (instanceType, error) {
	match := instanceTypeName.FindStringSubmatch(name)
	if match == nil {
		return instanceType{}, store.Refuse("InvalidInstanceType",
			"The following supplied instance types do not exist: [%s]", name)
	}
	family, series, options := match[1], match[2], match[3]
	t := instanceType{
		Name: name, family: family, Arch: "x86_64", Hypervisor: "nitro",
		Neuron: series == "inf" || series == "trn", EFACards: efaCards[name],
	}
	t.HasDisks = strings.Contains(options, "d") || slices.Contains([]string{"d", "g", "i", "p", "trn"}, series)
	if family == "a1" || strings.HasPrefix(options, "g") || family == "p6e-gb200" {
		t.Arch = "arm64"
	}
	if slices.Contains(xenFamilies, family) {
		t.Hypervisor = "xen"
	}
	if family == "g4ad" {
		t.GPUMaker = "AMD"
	} else if series == "g" || series == "gr" || series == "p" {
		t.GPUMaker = "NVIDIA"
	}
	return t, nil
}

// OfferedIn keeps the largest accelerated types out of zone c, and all but Xen types out of use1-az3.
func (t instanceType) OfferedIn(subnet store.Subnet) bool {
	if subnet.ZoneID == "use1-az3" {
		return t.Hypervisor == "xen"
	}
	return t.EFACards <= 1 || !strings.HasSuffix(subnet.Zone, "c")
}
