package controlplane

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

// withFree describes a subnet, in a zone of its own, for each number of free addresses.
func withFree(counts ...int) string {
	var subnets []string
	for i, free := range counts {
		const subnet = "{id: s%d, availabilityZone: z%[1]d, availableIpAddressCount: %d}"
		subnets = append(subnets, fmt.Sprintf(subnet, i, free))
	}
	return "subnets: [" + strings.Join(subnets, ", ") + "]"
}

func TestCheckRoomToCreate(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkRoomToCreate(w.Subnets) }, inputtest.Rows{
		{withFree(6, 200)},
		{"subnets: UNKNOWN"},
		{withFree(200, 5), "refuse subnetIds: s1 has 5 free addresses"},
	}.From("subnetIds: [s0, s1]"))
}

func TestCheckRoomToUpgrade(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.checkRoomToUpgrade(w.Subnets) }, inputtest.Rows{
		{withFree(5, 5)},
		{withFree(200, 0), "refuse version: s1 has 0 free addresses"},
		{withFree(200, 0, 200), "warn version: s1 has 0 free addresses"},
	}.From("version: '1.35'"))
}

func TestCheckOffered(t *testing.T) {
	offered := input.Of([]input.Version{"1.35", "1.33", "1.34"})
	inputtest.Checks(t, func(a Args) input.Problems { return a.checkOffered(offered) }, inputtest.Rows{
		{"version: '1.33'"},
		{"version: '1.29'", "refuse version: use one from 1.33 to 1.35"},
		{"version: '1.36'", "refuse version: does not offer Kubernetes 1.36"},
	})
}
