package cluster

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

const fargateToken = "aws:eks/fargateProfile:FargateProfile"

// maxSelectors is EKS's limit for one profile.
const maxSelectors = 5

type fargateProfile struct {
	FargateProfile
	// key is its key in fargateProfiles, and the name in EKS of one that was adopted.
	name, key string
	// storedAs names it in the State. That begins with the Cluster's name, and so outlasts a rename.
	storedAs  string
	isAdopted bool
	role      role.Role
	// failures ends its replacement trigger.
	failures string
}

func (args Args) checkFargate() (problems input.Problems) {
	problems.Add(args.Fargate.V.Object.V.check())
	for _, key := range input.Keys(args.FargateProfiles) {
		profile := args.FargateProfiles.V[key]
		problems.Add(profile.check())
		if !controlplane.NamePattern.MatchString(key) {
			problems.Refuse(args.FargateProfiles.At(key), "becomes part of the profile's name; "+
				"use only letters, digits, - and _")
		}
		if profile.Selectors.Absent() {
			problems.Refuse(profile.Selectors, "is required; list the namespaces whose pods run on Fargate")
		}
	}
	return problems
}

func (p FargateProfile) check() input.Problems {
	problems := role.CheckARN(p.RoleARN)
	for _, selector := range p.Selectors.V {
		problems.Add(kubename.CheckNamespacePattern(selector.Namespace))
	}
	if count := len(p.Selectors.V); p.Selectors.Known() && (count == 0 || count > maxSelectors) {
		problems.Refuse(p.Selectors, "a profile takes 1 to %d selectors; "+
			"for more, add profiles in fargateProfiles", maxSelectors)
	}
	return problems
}

// fargateOn reports whether the fargate input asks for a profile.
func (args Args) fargateOn() bool {
	return args.Fargate.V.Object.Given || input.MayBeTrue(args.Fargate.V.Simple)
}

const profileSuffix = "-fargateProfile"

// profilePrefix begins the names of a Cluster's profiles. Fargate refuses a name that starts with eks-.
func profilePrefix(cluster string) string {
	if strings.HasPrefix(strings.ToLower(cluster+profileSuffix), "eks-") {
		return strings.Replace(cluster, "-", "_", 1) + profileSuffix[1:]
	}
	return cluster + profileSuffix
}

// planFargate lists the profiles, with their names and selectors.
func planFargate(parent string, args Args) (profiles []fargateProfile) {
	add := func(ending, key string, given FargateProfile) {
		given.Selectors = given.Selectors.Or([]FargateSelector{
			{Namespace: input.Of("default")},
			{Namespace: input.Of("kube-system")},
		})
		profiles = append(profiles, fargateProfile{
			FargateProfile: given,
			name:           profilePrefix(parent) + ending,
			storedAs:       parent + profileSuffix + ending,
			key:            key,
		})
	}
	if args.fargateOn() {
		add("", "", args.Fargate.V.Object.V)
	}
	for _, key := range input.Keys(args.FargateProfiles) {
		add("-"+key, key, args.FargateProfiles.V[key])
	}
	return profiles
}

// buildFargateRoles settles the profiles' subnets and roles, which need access before the profiles exist.
func buildFargateRoles(s *component.Scope, args Args, cluster clusterinfo.Info) []fargateProfile {
	shared := sync.OnceValue(func() role.Role {
		return role.Build(s, role.Spec{
			Purpose:    "podExecutionRole",
			Service:    role.Fargate,
			Policies:   input.Of([]string{"AmazonEKSFargatePodExecutionRolePolicy"}),
			Governance: args.Governance,
			Tags:       args.Tags,
		})
	})
	for _, former := range s.FormerNames() {
		s.FollowRenames(profilePrefix(s.Name), []string{profilePrefix(former)}, "")
	}
	profiles := planFargate(s.Name, args)
	for i, profile := range profiles {
		profiles[i].failures = verify.Failures(s, profile.storedAs, findFailedProfile(s, profile.name))
		profiles[i].isAdopted = state.KeepAdopted(s, profile.storedAs)
		profiles[i].SubnetIDs = resolveFargateSubnets(s, profile, cluster)
		if profile.RoleARN.Absent() {
			profiles[i].role = shared()
		} else {
			profiles[i].role = role.ResolveARN(s, profile.RoleARN)
		}
	}
	return profiles
}

func resolveFargateSubnets(s *component.Scope, profile fargateProfile, cluster clusterinfo.Info) input.Value[[]string] {
	given := profile.SubnetIDs
	ids, mixed := planFargateSubnets(given, cluster)
	choice := network.Choice{Child: profile.storedAs, From: ids, Narrows: mixed}
	choice.Choose = func() input.Value[[]string] {
		if mixed {
			return network.ResolvePrivate(s, choice.From, cluster.Defaults())
		}
		return choice.From
	}
	if input.NonEmpty(given).Absent() {
		choice.Own = input.Path(cmp.Or(given.Path, "fargate.subnetIds"))
	}
	// Subnets that the program lists are no choice of ours, and must not be kept when it stops listing them.
	if choice.Own != nil || mixed {
		ids = choice.Resolve(s)
	}
	subnets := network.ResolveSubnets(s, ids)
	// In an update, a new subnet may not have its route table yet. The judge waits for that.
	var routes network.Routes
	if s.Preview() {
		routes = network.FindRoutes(s, subnets.V)
	}
	s.Report(checkFargateSubnets(given, subnets, routes, cluster.VpcID))
	return ids
}

// planFargateSubnets takes the profile's own subnets, or else the cluster's.
// Mixed ones are yet to be narrowed to the private.
func planFargateSubnets(given input.Value[[]string], cluster clusterinfo.Info) (ids input.Value[[]string], mixed bool) {
	ids = input.NonEmpty(given)
	if !cluster.Defaults().PrivateSubnets {
		return input.First(ids, cluster.SubnetIDs), true
	}
	ids = input.First(ids, input.NonEmpty(cluster.PrivateSubnetIDs))
	return input.First(ids, cluster.SubnetIDs), ids.Absent()
}

func checkFargateSubnets(
	given input.Value[[]string], subnets network.Subnets, routes network.Routes, vpcID input.Value[string],
) input.Problems {
	problems := network.CheckVPC(input.Refusal, subnets, vpcID)
	for _, subnet := range subnets.V {
		if routes.IsPublic(subnet) {
			problems.RefuseUnlessRunning(input.Path(cmp.Or(given.Path, "fargate")),
				"Fargate runs only in private subnets, and %v is public; give private ones", network.ID(subnet))
		}
	}
	return problems
}

// declareFargate chains the profiles, since EKS works on one of a cluster's profiles at a time.
func declareFargate(
	s *component.Scope, cluster clusterinfo.Info, profiles []fargateProfile, granted []urn.URN,
) (declared []component.Child) {
	for _, profile := range profiles {
		after := output.DependsOn(slices.Concat(granted, component.URNs(declared...))...)
		trigger := pulumi.ReplacementTrigger(pulumi.String("profile" + profile.failures))
		watch := s.BeforeChange(fargateToken, profile.name, func(change component.Change) {
			if change.Replaces() && !cluster.IsNewTo(s) {
				s.Note("%s: evicts all its pods, because a profile cannot be changed and is replaced", profile.name)
			}
		})
		adopted := adoption.Import(s, cluster.Name, fargateToken, profile.name, cluster.Name.V+":"+profile.key)
		if profile.isAdopted {
			// The engine ignores nothing in a replacement, which so gets a name of its own and is made first.
			adopted = pulumi.Composite(adopted, pulumi.IgnoreChanges([]string{"fargateProfileName", "tags"}))
		}
		created := component.New(s, eks.NewFargateProfile, profile.name, &eks.FargateProfileArgs{
			ClusterName:         output.String(cluster.Name),
			PodExecutionRoleArn: output.String(input.First(profile.RoleARN, profile.role.ARN)),
			Selectors:           output.As[eks.FargateProfileSelectorArrayInput](input.Map(profile.Selectors, forEKS)),
			SubnetIds:           output.Strings(profile.SubnetIDs),
			Tags:                output.StringMap(cluster.InheritedTags()),
		}, after, s.Slow(0), component.RemakeIfFailed(), trigger, watch, adopted)
		declared = append(declared, created)
	}
	return declared
}

// findFailedProfile is the ARN of a profile whose failure a refresh has hidden from the engine.
func findFailedProfile(s *component.Scope, name string) input.Value[string] {
	attempt := verify.FindAttempt[struct {
		ARN    input.Value[string] `pulumi:"arn"`
		Status string              `pulumi:"status"`
	}](s, fargateToken, name)
	return attempt.ARN.If(attempt.Status == "CREATE_FAILED")
}

func forEKS(selectors []FargateSelector) (all []eks.FargateProfileSelector) {
	for _, selector := range selectors {
		all = append(all, eks.FargateProfileSelector{Namespace: selector.Namespace.V, Labels: selector.Labels.V})
	}
	return all
}

// coreDNSLabels are those of CoreDNS's pods.
var coreDNSLabels = map[string]string{"k8s-app": "kube-dns", "eks.amazonaws.com/component": "coredns"}

// matches reads a selector's * and ?, which unlike a file pattern's also stand for a slash.
func matches(pattern, text string) bool {
	matched, _ := path.Match(strings.ReplaceAll(pattern, "/", "|"), strings.ReplaceAll(text, "/", "|"))
	return matched
}

func (selector FargateSelector) picksCoreDNS(set defaults.Set) bool {
	labels := selector.Labels.V
	usual := len(labels) == 0 || len(labels) == 1 && labels["k8s-app"] == "kube-dns"
	if !usual && !set.AnyCoreDNSLabel {
		return false
	}
	for key, value := range labels {
		isIt := func(own string) bool { return matches(key, own) && matches(value, coreDNSLabels[own]) }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(coreDNSLabels)), isIt) {
			return false
		}
	}
	return matches(selector.Namespace.V, "kube-system")
}

func runsCoreDNS(profiles []fargateProfile, set defaults.Set) bool {
	picks := func(selector FargateSelector) bool { return selector.picksCoreDNS(set) }
	return slices.ContainsFunc(profiles, func(p fargateProfile) bool {
		return p.Selectors.Unknown || slices.ContainsFunc(p.Selectors.V, picks)
	})
}

// checkDNSOnFargate warns of a selector that picks CoreDNS in a way that the set does not see.
func checkDNSOnFargate(profiles []fargateProfile, set defaults.Set, own compute) (problems input.Problems) {
	picks := func(p fargateProfile) bool { return runsCoreDNS([]fargateProfile{p}, defaults.ForNewClusters) }
	runs := own.runsSystemPods || own.runsDNSOnFargate || runsCoreDNS(profiles, set)
	if i := slices.IndexFunc(profiles, picks); i >= 0 && !runs {
		problems.Warn(profiles[i].Selectors, "pick CoreDNS, but the add-on is not set up for Fargate; "+
			"use the one label k8s-app: kube-dns, or %s", defaults.Advice)
	}
	return problems
}

// checkDNSHasCompute can only warn, since a Cluster is not told of its node groups. It does so for a new cluster, and
// for one that could run CoreDNS until now.
func (args Args) checkDNSHasCompute(
	profiles []fargateProfile, own compute, last controlplane.LastUpdate,
) (problems input.Problems) {
	hasCompute := own.runsSystemPods || args.InAutoMode() || runsCoreDNS(profiles, defaults.ForNewClusters)
	isNew := last.EKSCluster.Absent() || last.Facts.HasCompute.V
	if len(profiles) > 0 && isNew && !hasCompute && !input.IsFalse(args.CoreDNS.V.Enabled) {
		problems.Warn(profiles[0].Selectors, "pick no pod of CoreDNS, so unless a node group runs it, no pod resolves "+
			"a name; add the selector {namespace: kube-system, labels: {k8s-app: kube-dns}}")
	}
	return problems
}

// planFargateNamespaces lists the patterns of the namespaces whose every pod runs on Fargate.
func planFargateNamespaces(profiles []fargateProfile) input.Value[[]string] {
	var namespaces []input.Value[string]
	for _, profile := range profiles {
		for _, selector := range profile.Selectors.V {
			whole := len(selector.Labels.V) == 0 && !selector.Labels.Unknown
			namespaces = append(namespaces, selector.Namespace.IfKnown().If(whole))
		}
	}
	return input.NonEmpty(input.List(namespaces...))
}
