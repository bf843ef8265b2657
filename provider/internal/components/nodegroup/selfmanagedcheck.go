package nodegroup

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Check refuses what is wrong whatever the cluster.
func (o SelfManagedOptions) Check() input.Problems {
	problems := o.check(selfManaged)
	problems.Exclusive(o.InstanceProfile, o.InstanceProfileName, input.First(input.IDOf(o.NodeRole), o.NodeRoleARN))
	problems.Exclusive(o.InstanceType, o.InstanceTypes)
	problems.Exclusive(o.AMIID, o.ReleaseVersion)
	problems.Exclusive(o.SecurityGroup, o.SecurityGroupID)
	problems.Exclusive(o.ClusterIngressRule, o.ClusterIngressRuleID)
	problems.Exclusive(input.NonZero(o.UserDataOverride), input.NonZero(o.UserData))
	_, taintProblems := planTaints(listTaints(o.Taints), selfManaged)
	labels, taints := o.Labels.If(len(o.Labels.V) > 0), o.Taints.If(len(o.Taints.V) > 0)
	problems.Add(
		o.CheckBesideDocument(o.document(), labels.Meta, taints.Meta),
		taintProblems,
		o.sizes().check(0, o.leavesSizeAlone()),
		o.checkRefresh(),
		o.checkPurchase(),
		tags.Check(o.CloudFormationTags),
	)
	problems.Between(o.TerminationHook, 30, 7200)
	return problems
}

func (o SelfManagedOptions) checkRefresh() (problems input.Problems) {
	refresh, least := o.InstanceRefresh.V, o.MinRefreshPercentage
	problems.Between(least, 0, 100)
	problems.Between(refresh.MaxHealthyPercentage, 100, 200)
	problems.Add(checkNotNegative(refresh.InstanceWarmup))
	if least.Known() && refresh.MaxHealthyPercentage.V-least.V > maxHealthyRange {
		problems.Refuse(refresh.MaxHealthyPercentage, "may be at most %d above minRefreshPercentage; "+
			"lower it", maxHealthyRange)
	}
	if input.IsFalse(refresh.Enabled) {
		problems.Exclusive(refresh.Enabled, least, refresh.MaxHealthyPercentage, refresh.InstanceWarmup)
	}
	return problems
}

func (o SelfManagedOptions) checkPurchase() input.Problems {
	problems := checkNotNegative(o.Distribution.V.OnDemandBase)
	problems.Between(o.Distribution.V.OnDemandPercentage, 0, 100)
	if price, err := strconv.ParseFloat(o.SpotPrice.V, 64); o.SpotPrice.Known() && (err != nil || price <= 0) {
		problems.Refuse(o.SpotPrice, `must be dollars an hour, as in "0.05"; `+
			"or set capacityType to SPOT to pay up to the on-demand price")
	}
	if o.CapacityType.Known() && o.CapacityType.V != spot {
		problems.Exclusive(o.CapacityType, o.SpotPrice)
		problems.Exclusive(o.CapacityType, o.Distribution)
	}
	if o.CapacityType.V == launchtemplate.CapacityBlock && len(o.InstanceTypes.V) > 1 {
		problems.Refuse(o.InstanceTypes, "a capacity block has one instance type; list only that one")
	}
	return problems
}

func checkNotNegative(count input.Value[int]) (problems input.Problems) {
	if count.Known() && count.V < 0 {
		problems.Refuse(count, "cannot be negative")
	}
	return problems
}
