package sandbox

import (
	"slices"
	"strings"
)

// instanceType is what can be told from a name such as "m7gd.large".
type instanceType struct {
	name, family, arch, hypervisor, gpuMaker string
	neuron, hasDisks                         bool
	// efaCards is the number of network cards of a type that supports EFA.
	efaCards int
}

var instanceTypeName = matching(`((a|c|d|dl|f|g|gr|h|hpc|i|im|inf|is|m|p|r|t|trn|vt|x|z)\d([a-z0-9-]*))` +
	`\.(?:nano|micro|small|medium|large|\d*xlarge|metal(?:-\d+xl)?)`)

var (
	xenFamilies = []string{"t2", "m3", "m4", "c3", "c4", "r3", "r4", "i3", "d2", "g3", "p2", "p3", "x1"}
	efaCards    = map[string]int{
		"c5n.9xlarge": 1, "c5n.18xlarge": 1, "c6gn.16xlarge": 1, "g4dn.8xlarge": 1, "g5.8xlarge": 1, "g6.8xlarge": 1,
		"hpc6a.48xlarge": 1, "hpc7g.16xlarge": 1, "p4d.24xlarge": 4, "p5.48xlarge": 32, "trn1.32xlarge": 8,
	}
)

func describeInstanceType(name string) (instanceType, error) {
	match := instanceTypeName.FindStringSubmatch(name)
	if match == nil {
		return instanceType{}, refuse("InvalidInstanceType",
			"The following supplied instance types do not exist: [%s]", name)
	}
	family, series, options := match[1], match[2], match[3]
	t := instanceType{
		name: name, family: family, arch: "x86_64", hypervisor: "nitro",
		neuron: series == "inf" || series == "trn", efaCards: efaCards[name],
	}
	t.hasDisks = strings.Contains(options, "d") || slices.Contains([]string{"d", "g", "i", "p", "trn"}, series)
	if family == "a1" || strings.HasPrefix(options, "g") || family == "p6e-gb200" {
		t.arch = "arm64"
	}
	if slices.Contains(xenFamilies, family) {
		t.hypervisor = "xen"
	}
	if family == "g4ad" {
		t.gpuMaker = "AMD"
	} else if series == "g" || series == "gr" || series == "p" {
		t.gpuMaker = "NVIDIA"
	}
	return t, nil
}

// offeredIn keeps the largest accelerated types out of zone c, and all but Xen types out of use1-az3.
func (t instanceType) offeredIn(subnet Subnet) bool {
	if subnet.ZoneID == "use1-az3" {
		return t.hypervisor == "xen"
	}
	return t.efaCards <= 1 || !strings.HasSuffix(subnet.Zone, "c")
}
