package judge

import (
	"math"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var capacityRules = []Rule{
	{
		"free-addresses", Capacity,
		"The subnets have an address for each node that is yet to launch. EKS fails a managed group if any of " +
			"its subnets is full.",
		eksGuide + "troubleshooting.html", judgeAddresses,
	},
	{
		"vcpu-quota", Capacity,
		"EC2's quota of vCPUs has room for the group. Other instances count against it too, and are not seen.",
		"https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-quotas.html", judgeQuota,
	},
}

func judgeAddresses(t *trial) {
	if !t.hasSubnets() || len(t.subnets) == 0 {
		return
	}
	const fix = "free some, or use other subnets"
	free, wanted := 0, max(t.group.Size-len(t.group.Live.V.Instances.V), 1)
	for _, subnet := range t.subnets {
		free += subnet.Free
	}
	for _, subnet := range t.subnets {
		switch {
		case subnet.Free > 0:
		case free == 0 || t.group.Kind == account.ManagedGroup:
			t.fails("subnet %s has no free address", nameOf(subnet)).fix(fix).of(subnet.ID)
		default:
			t.notes("subnet %s has no free address, so nodes launch only in the others", nameOf(subnet)).
				fix(fix).of(subnet.ID)
		}
	}
	// A group that runs may hold its addresses already.
	if 0 < free && free < wanted && t.group.Live.V.Instances.Known {
		t.fails("%d nodes are yet to launch, and the subnets have free addresses for %d", wanted, free).fix(fix)
	}
}

// judgeQuota adds up the most nodes that each quota allows, since a group may mix types of several.
func judgeQuota(t *trial) {
	if !t.group.Kind.IsScaled() || !need(t, t.group.Launch, "the launch template") || len(t.launch.Types) == 0 {
		return
	}
	most := map[account.Quota]int{}
	for _, machine := range t.launch.Types {
		if !need(t, machine.Quota, "EC2's quota for "+machine.Name) || !machine.Hardware.Known {
			return
		}
		most[machine.Quota.V] = max(most[machine.Quota.V], machine.Quota.V.VCPUs/max(machine.Hardware.V.VCPUs, 1))
	}
	room, lowest := 0, account.Quota{VCPUs: math.MaxInt}
	for quota, nodes := range most {
		if room += nodes; quota.VCPUs < lowest.VCPUs || quota.VCPUs == lowest.VCPUs && quota.Code < lowest.Code {
			lowest = quota
		}
	}
	// Service Quotas can lag behind what EC2 allows.
	if instances := t.group.Live.V.Instances; room < max(t.group.Size, 1) && room >= len(instances.V) {
		report := t.fails
		if t.group.Live.Unread+instances.Unread != "" {
			report = t.doubts
		}
		report("the quota %q is %d vCPUs, which leaves room for %d of these nodes",
			strings.TrimSpace(lowest.Name), lowest.VCPUs, room).
			fix("raise it with `aws service-quotas request-service-quota-increase --service-code ec2 --quota-code %s "+
				"--desired-value VCPUS`, or use another instance type", lowest.Code).of(t.launch.Types[0].Name)
	}
}
