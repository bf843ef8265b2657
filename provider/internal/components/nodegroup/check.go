package nodegroup

import (
	"regexp"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// check refuses what is wrong whatever the cluster.
func (o Options) check(k kind) (problems input.Problems) {
	problems.Exclusive(o.NodeRole, o.NodeRoleARN)
	problems.Exclusive(o.AMIID, input.IfTrue(o.GPU), o.ImageRefresh)
	problems.Exclusive(o.ReleaseVersion, o.ImageRefresh)
	if o.ClusterAutoscaler.V && input.IsFalse(o.IgnoreScalingChanges) {
		problems.Refuse(o.IgnoreScalingChanges, "would undo Cluster Autoscaler's work on every update; remove it")
	}
	problems.Add(
		role.CheckARN(o.NodeRoleARN),
		o.CheckGovernance(),
		o.CheckWait(),
		o.CheckRules(),
		// An external template names the capacity block, if there is one.
		o.Check(o.CapacityType.If(k != external)),
		tags.Check(o.Tags, o.AutoScalingGroupTags),
		checkLabels(o.Labels, k),
	)
	switch {
	case o.EFA.V && o.PlacementZone.Absent():
		problems.Refuse(o.PlacementZone, "is required with enableEfaSupport, "+
			"since a placement group lies in one zone; name the zone")
	case o.PlacementZone.Given && !input.MayBeTrue(o.EFA):
		problems.RefuseUnlessRunning(o.PlacementZone, "has no effect without enableEfaSupport; "+
			"set that, or remove this")
	}
	return problems
}

func checkLabels(labels input.Value[map[string]string], k kind) (problems input.Problems) {
	for _, key := range input.Keys(labels) {
		value := labels.V[key]
		if labels.Unknown && value == "" {
			value = "unknown"
		}
		if err := nodeos.CheckLabel(key, value, k != selfManaged); err != nil {
			const masked = "is not a label that a node can have; check its key and value"
			problems.Raise(k.severity(), labels.At(key), "%s", input.Masked(err, labels.Meta, masked))
		}
	}
	return problems
}

// checkCluster reports a group that this cluster could never make ready.
func checkCluster(cluster clusterinfo.Info, system input.Value[nodeos.OS]) (problems input.Problems) {
	if cluster.CNI.V.Missing.V {
		problems.Warn(input.Path("cluster"), "installs no VPC CNI, and these nodes stay NotReady until they have "+
			"a CNI, even in Auto Mode; set enabled in vpcCniOptions and kubeProxyAddonOptions, "+
			"or install another CNI without waiting for this group")
	}
	if !system.V.Traits().WindowsKernel {
		return problems
	}
	if cluster.IPv6() {
		problems.Refuse(system, "Windows nodes cannot join an IPv6 cluster; use Linux, or an IPv4 cluster")
	}
	if !input.MayBeTrue(cluster.CNI.V.Windows) {
		problems.Warn(system, "pods on Windows nodes get no address until the cluster's "+
			`vpcCniOptions.configurationValues has enableWindowsIpam: "true" and its role has `+
			"AmazonEKSVPCResourceController. CoreDNS also needs a Linux node or Fargate")
	}
	return problems
}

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

// The limits of the EKS API. The AWS provider adds 26 characters to a prefix, and Pulumi 8 to a name that it makes up.
const (
	maxGroupName     = 63
	maxGroupPrefix   = maxGroupName - 26
	maxComponentName = maxGroupName - 8
	maxTaints        = 50
	maxInstanceTypes = 20
)

var groupNamePattern = regexp.MustCompile(`^[0-9A-Za-z][\w-]*$`)

// check refuses what is wrong whatever the cluster.
func (a ManagedArgs) check(componentName string) (problems input.Problems) {
	if a.kind() == external {
		problems.Add(a.checkBesideTemplate())
	}
	problems.Add(
		a.Options.check(a.kind()),
		a.checkName(componentName),
		a.CheckBesideDocument(a.document()),
		a.ScalingConfig.V.check(1, a.leavesSizeAlone()),
		a.UpdateConfig.V.check(),
		a.RepairConfig.V.check(),
	)
	remote := a.RemoteAccess.V
	problems.Exclusive(a.DiskSize, a.VolumeSize)
	problems.Exclusive(a.IMDSv2, a.MetadataOptions.V.Tokens)
	problems.Exclusive(remote.KeyName, a.KeyName, input.NonZero(a.PublicKey))
	if remote.SourceGroups.Given && remote.KeyName.Absent() {
		problems.Refuse(remote.KeyName, "is required with sourceSecurityGroupIds; name a key pair")
	}
	if a.AMIID.Given && a.AMIType.Known() && !nodeimage.IsCustomType(a.AMIType) {
		problems.Refuse(a.AMIType, "EKS takes only CUSTOM beside an image of your own; "+
			"remove it, and name the image's system in operatingSystem if need be")
	}
	if len(a.Taints.V) > maxTaints {
		problems.Refuse(a.Taints, "EKS allows %d taints; remove some", maxTaints)
	}
	if len(a.InstanceTypes.V) > maxInstanceTypes {
		problems.Refuse(a.InstanceTypes, "EKS allows %d instance types; remove some", maxInstanceTypes)
	}
	return problems
}

func (a ManagedArgs) checkName(componentName string) (problems input.Problems) {
	problems.Exclusive(a.Name, a.NamePrefix)
	name, limit, fix := a.Name, maxGroupName, "change it"
	switch {
	case !a.NamePrefix.Absent():
		name, limit = a.NamePrefix, maxGroupPrefix
	case a.Name.Absent():
		name, limit = input.Of(componentName, a.Name), maxComponentName
		fix = "rename the component, or set nodeGroupNamePrefix"
	}
	switch {
	case !name.Known():
	case len(name.V) > limit:
		problems.RefuseUnlessRunning(name, "the group's name, %q, may have at most %d characters, "+
			"so that it fits EKS's %d with any suffix; %s", name, limit, maxGroupName, fix)
	case !groupNamePattern.MatchString(name.V):
		problems.RefuseUnlessRunning(name, "the group's name, %q, must start with a letter or digit "+
			"and have only those, - and _; %s", name, fix)
	}
	return problems
}

func (a ManagedArgs) checkBesideTemplate() (problems input.Problems) {
	others := append(input.GivenIn(a.TemplateOptions), a.DiskSize.Meta, a.RemoteAccess.Meta, a.IMDSv2.Meta)
	for _, other := range others {
		if other.Given {
			problems.Refuse(other, "cannot be combined with launchTemplate, which is attached as it is; "+
				"set it in that template, or remove launchTemplate")
		}
	}
	reference := a.LaunchTemplate.V
	problems.Exclusive(reference.ID, reference.Name)
	if reference.ID.Absent() && reference.Name.Absent() {
		problems.Refuse(a.LaunchTemplate, "needs the template's id or its name")
	}
	return problems
}
