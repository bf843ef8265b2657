package machines

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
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
	VCPUs    int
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
		Neuron: series == "inf" || series == "trn", EFACards: efaCards[name], VCPUs: vCPUsOf(name),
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

// Zones are those that have a subnet, and offer the type.
func (t instanceType) Zones(s *store.Store) (zones []string) {
	for _, subnet := range s.Subnets {
		if t.OfferedIn(subnet) && !slices.Contains(zones, subnet.Zone) {
			zones = append(zones, subnet.Zone)
		}
	}
	return zones
}

var extraLarge = regexp.MustCompile(`(\d*)xl`)

// vCPUsOf goes by the size alone, which holds for most families.
func vCPUsOf(name string) int {
	_, size, _ := strings.Cut(name, ".")
	if match := extraLarge.FindStringSubmatch(size); match != nil {
		times, _ := strconv.Atoi(match[1])
		return 4 * max(times, 1)
	}
	if size == "metal" {
		return 96
	}
	return 2
}

var quotaNames = map[string]string{
	"L-1216C47A": "Running On-Demand Standard (A, C, D, H, I, M, R, T, Z) instances",
	"L-34B43A08": "All Standard (A, C, D, H, I, M, R, T, Z) Spot Instance Requests",
	"L-DB2E81BA": "Running On-Demand G and VT instances",
	"L-3819A6DF": "All G and VT Spot Instance Requests",
	"L-417A185B": "Running On-Demand P instances",
}

// QuotaName is what Service Quotas calls one of EC2's commoner quotas. Any other goes by its code.
func QuotaName(code string) string { return cmp.Or(quotaNames[code], code) }
