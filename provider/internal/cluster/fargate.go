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

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// maxSelectors is EKS's limit for one profile.
const maxSelectors = 5

type fargateProfile struct {
	FargateProfile
	name string
	role role.Role
}

func (c *builder) checkFargate() {
	for _, profile := range append(slices.Collect(maps.Values(c.FargateProfiles.V)), c.Fargate.V.Object.V) {
		role.CheckARN(c.s.Collector, profile.RoleARN)
		if selectors := profile.Selectors; selectors.Known() && (len(selectors.V) == 0 || len(selectors.V) > maxSelectors) {
			c.s.Refuse(selectors, "a profile takes 1 to %d selectors; for more, add profiles in fargateProfiles", maxSelectors)
		}
	}
	for _, key := range input.Keys(c.FargateProfiles) {
		if !clusterNamePattern.MatchString(key) {
			c.s.Refuse(c.FargateProfiles.At(key), "becomes part of the profile's name; use only letters, digits, - and _")
		}
		if selectors := c.FargateProfiles.V[key].Selectors; selectors.Absent() {
			c.s.Refuse(selectors, "is required; list the namespaces whose pods run on Fargate")
		}
	}
}

// fargateOn reports whether the fargate input asks for a profile.
func (c *builder) fargateOn() bool {
	return c.Fargate.V.Object.Given || input.MayBeTrue(c.Fargate.V.Simple)
}

// planFargate lists the profiles and settles their roles, which need access before the profiles exist.
func (c *builder) planFargate() {
	// Fargate refuses a name that starts with eks-.
	name := c.s.Name + "-fargateProfile"
	if strings.HasPrefix(strings.ToLower(name), "eks-") {
		name = strings.Replace(c.s.Name, "-", "_", 1) + "fargateProfile"
	}
	if c.fargateOn() {
		c.fargate = append(c.fargate, fargateProfile{FargateProfile: c.Fargate.V.Object.V, name: name})
	}
	for _, key := range input.Keys(c.FargateProfiles) {
		c.fargate = append(c.fargate, fargateProfile{FargateProfile: c.FargateProfiles.V[key], name: name + "-" + key})
	}
	shared := sync.OnceValue(func() role.Role {
		return role.New(c.s, "podExecutionRole", role.Spec{
			Service: role.Fargate, Policies: input.Of([]string{"AmazonEKSFargatePodExecutionRolePolicy"}), Governance: c.Governance, Tags: c.Tags,
		})
	})
	for i := range c.fargate {
		profile := &c.fargate[i]
		profile.SubnetIDs = c.fargateSubnets(profile.SubnetIDs)
		profile.Selectors = profile.Selectors.Or([]FargateSelector{{Namespace: input.Of("default")}, {Namespace: input.Of("kube-system")}})
		if profile.RoleARN.Absent() {
			profile.role = shared()
		} else {
			profile.role = role.FromARN(c.s, profile.RoleARN)
		}
	}
}

func (c *builder) fargateSubnets(given input.Value[[]string]) input.Value[[]string] {
	ids := given.If(given.Unknown || len(given.V) > 0)
	if private := c.PrivateSubnetIDs; c.set.PrivateNodes && (private.Unknown || len(private.V) > 0) {
		ids = input.First(ids, private)
	}
	if ids.Absent() || !c.set.PrivateNodes {
		ids = network.PreferPrivate(c.s, input.First(ids, c.info.SubnetIDs), c.set)
	}
	subnets := network.Describe(c.s, ids)
	network.CheckVPC(c.s.Refuse, subnets, c.info.VpcID)
	for _, public := range network.Public(c.s, subnets) {
		c.s.RefuseIfStrict(input.Path(cmp.Or(given.Path, "fargate")), "Fargate runs only in private subnets, and %v is public; give private ones", input.Of(public.V.Id, public))
	}
	return ids
}

// declareFargate chains the profiles, since EKS works on one of a cluster's profiles at a time.
func (c *builder) declareFargate() (profiles []urn.URN) {
	for i, profile := range c.fargate {
		selectors := input.Map(profile.Selectors, func(given []FargateSelector) (all []eks.FargateProfileSelector) {
			for _, selector := range given {
				all = append(all, eks.FargateProfileSelector{Namespace: selector.Namespace.V, Labels: selector.Labels.V})
			}
			return all
		})
		created := component.New(c.s, eks.NewFargateProfile, profile.name, &eks.FargateProfileArgs{
			ClusterName:         output.String(c.info.Name),
			PodExecutionRoleArn: output.String(input.First(profile.RoleARN, profile.role.ARN)),
			Selectors:           output.As[eks.FargateProfileSelectorArrayInput](selectors),
			SubnetIds:           output.Strings(profile.SubnetIDs),
			Tags:                output.StringMap(c.info.InheritedTags()),
		}, output.DependsOn(slices.Concat(c.granted, profiles)...))
		if i == 0 {
			c.fargateProfile = created
		}
		profiles = append(profiles, created.URN())
	}
	return profiles
}

func (p fargateProfile) runsCoreDNS() bool {
	return p.Selectors.Unknown || slices.ContainsFunc(p.Selectors.V, func(selector FargateSelector) bool {
		// A selector's * and ? mean what they do in a file pattern.
		matches, _ := path.Match(selector.Namespace.V, "kube-system")
		labels := selector.Labels.V
		return matches && (len(labels) == 0 || len(labels) == 1 && labels["k8s-app"] == "kube-dns")
	})
}
