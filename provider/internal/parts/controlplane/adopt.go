package controlplane

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Import is what a control plane that another tool made brings with it. It is zero for any other.
type Import struct {
	IsImported bool
	// features are those that the adoption finds, and that the stack must keep although the program is silent.
	features state.ClusterFeatures
	// securityGroups are the control plane's, but for the one that the program gave.
	securityGroups input.Value[[]string]
}

// ResolveImport compares the program with a control plane that this update adopts, before any child is registered.
func ResolveImport(s *component.Scope, spec Spec, live adoption.Live) Import {
	found := Import{IsImported: state.IsAdopted(s), securityGroups: state.OtherSecurityGroups.Last(s)}
	if live.Given {
		isGiven := func(id string) bool { return id == input.IDOf(spec.SecurityGroup).V }
		found.securityGroups = input.NonEmpty(input.Of(slices.DeleteFunc(slices.Clone(live.V.SecurityGroups), isGiven)))
		found.features.ZonalShift, found.features.LogGroup = live.V.ZonalShift != nil, findLogGroup(s, spec.Name)
		var serviceRole role.Role
		if !spec.ServiceRole.Absent() {
			serviceRole = role.ResolveRef(s, spec.ServiceRole)
		}
		s.Report(spec.checkAdopted(live.V, serviceRole), spec.checkAdoptedNetwork(live.V))
		if !found.features.LogGroup {
			s.Report(adoption.Later(spec.LogRetention, spec.LogKeyARN))
		}
	}
	state.OtherSecurityGroups.Set(s, found.securityGroups)
	return found
}

func (spec Spec) checkAdopted(live inventory.Cluster, serviceRole role.Role) input.Problems {
	a, auto := spec.WithDefaults(), planAutoMode(spec.Args, role.Role{})
	// The first layer gives a refusal its path, and the last wins, as in what the cluster is sent.
	own, birth := tags.Merge(a.ClusterTags.Or(nil), a.Tags, a.ClusterTags), live.Tags[defaults.BirthTag]
	problems := slices.Concat(
		adoption.CheckSettled(a.Name, live.Status),
		adoption.Later(input.IfTrue(a.CreateEncryptionKey), input.IfTrue(a.ForceUpdateVersion), a.AddonsToRemove),
		adoption.Later(a.APIServer, a.Scheduler, a.Controllers),
		adoption.SameText(a.Version, live.Version),
		adoption.SameText(serviceRole.ARN, live.RoleARN),
		adoption.SameText(a.AuthenticationMode, live.Mode),
		adoption.SameMap(tags.Merge(own, tags.One(defaults.BirthTag, input.NonZero(input.Of(birth)))), live.Tags),
		adoption.SameSet(a.LogTypes.Or(nil), live.LogTypes),
		adoption.SameText(a.EncryptionKeyARN.Or(""), live.KeyARN),
		adoption.SameText(a.UpgradePolicy.V.SupportType.Or("EXTENDED"), live.SupportType),
		adoption.Same(a.ZonalShift.V.Enabled.Or(false), live.ZonalShift != nil && *live.ZonalShift),
		adoption.SameText(a.Scaling.V.Tier.Or("standard"), live.Tier),
		adoption.Same(a.DeletionProtection.Or(false), live.DeletionProtection),
		adoption.Same(a.AutoMode.V.Enabled.Or(false), live.AutoMode),
	)
	if auto.enabled && live.AutoMode {
		problems.Add(adoption.SameSet(auto.pools, live.NodePools))
		problems.Add(adoption.SameText(auto.roleARN.OrIf(len(live.NodePools) > 0, ""), live.AutoModeRole))
	}
	if a.ServiceRole.Absent() {
		problems.Refuse(a.ServiceRole, "is required to adopt a cluster; give the role %q, as iam.Role.get finds it",
			live.RoleARN)
	}
	if birth != "" {
		problems.Warn(component.AdoptInput, "a Pulumi stack made this cluster. Unless that has let go of it, "+
			"both can change and delete it")
	}
	return problems
}

func (spec Spec) checkAdoptedNetwork(live inventory.Cluster) input.Problems {
	a, hosts := spec.WithDefaults(), spec.Network.HostIDs
	hosts.Path = input.Join(a.hostedBy()).Path
	if !input.AnyWritten(a.hostedBy()) {
		hosts.Path = a.SubnetIDs.Path
	}
	cidrs := input.NonEmpty(a.PublicAccessCIDRs).Or([]string{securitygroup.Anywhere.V})
	problems := slices.Concat(
		adoption.Later(input.NonEmpty(a.PrivateAccessCIDRs), input.NonEmpty(a.PrivateAccessGroups), a.Hybrid,
			a.PrimarySecurityGroupTags, a.SkipDefaultSecurityGroups.If(!a.SkipDefaultSecurityGroups.V)),
		adoption.SameSet(hosts, live.Subnets),
		adoption.Same(a.PublicAccess.Or(true), live.PublicEndpoint),
		adoption.Same(a.PrivateAccess.Or(false), live.PrivateEndpoint),
		adoption.SameSet(cidrs.If(live.PublicEndpoint), live.PublicCIDRs),
		adoption.SameText(a.IPFamily.Or("ipv4"), live.IPFamily),
		adoption.SameText(a.EgressMode.Or(managedEgress), cmp.Or(live.EgressMode, managedEgress)),
		adoption.SameText(a.ServiceCIDR, live.ServiceCIDR),
	)
	if id := input.IDOf(a.SecurityGroup); !id.Absent() && !slices.Contains(live.SecurityGroups, id.V) {
		problems.Refuse(a.SecurityGroup, "is none of the control plane's own, which are %q; "+
			"give one of those, or none", live.SecurityGroups)
	}
	return problems
}

// SayWhatDefaultsAdd tells what an adopted control plane gets from a move to newer defaults.
func SayWhatDefaultsAdd(s *component.Scope, spec Spec) {
	if !spec.IsImported || !input.Differ(spec.Last.Defaults, spec.Defaults) || s.Err() != nil || !state.IsUpdating(s) {
		return
	}
	was, now := defaults.Named(spec.Last.Defaults.V), spec.WithDefaults()
	if spec.PrivateAccess.Absent() && now.PrivateAccess.V && !was.PrivateEndpoint {
		s.Note("%s: turns on the private endpoint and admits the VPC to it, because defaults changed", s.Name)
	}
	if spec.LogTypes.Absent() && len(now.LogTypes.V) > 0 && len(was.Logs.Types) == 0 {
		s.Note("%s: sends the logs %v to CloudWatch, because defaults changed", s.Name, now.LogTypes)
	}
}
