package karpenter

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Karpenter replaces the nodes that no longer fit their node class, which it calls drift. A changed tag is enough.
// https://karpenter.sh/docs/concepts/disruption/#drift

// lastClass is what we read of the outputs of the last complete update.
type lastClass struct {
	Release input.Value[string]              `pulumi:"releaseVersion"`
	Spec    input.Value[lastSpec]            `pulumi:"nodeClassSpec"`
	Others  map[string]input.Value[lastSpec] `pulumi:"nodeClassSpecs"`
}

type lastSpec struct {
	Tags    tags.Tags `pulumi:"tags"`
	Subnets []struct {
		ID string `pulumi:"id"`
	} `pulumi:"subnetSelectorTerms"`
}

const releaseCause = "the release of its images"

// resolveDrift says what the node class does to running nodes. It returns the class's tags, which stay as they were
// until the nodes drift for another reason.
func resolveDrift(s *component.Scope, cluster clusterinfo.Info, args Args, class nodeClass) tags.Tags {
	groups := class.securityGroups
	groups.V = slices.Sorted(slices.Values(groups.V))
	causes := impact.Causes{}
	causes.Add("version", class.Version)
	causes.Add("operatingSystem", class.system)
	causes.Add("securityGroupIds", groups)
	causes.Add(impact.PodLimit, class.maxPods)
	causes.Add(impact.Tags, class.tags)
	causes.Add(namesImages, class.ImageIDs.Given)
	if disks := class.disks; disks.whole().Unknown || len(disks.spec(class.system.V)) > 0 {
		causes.Add("its disks", input.Part(disks.whole(), output.JSON(disks.spec(class.system.V))))
	}
	who, last := s.Name, component.Previous[lastClass](s)
	if class.name != "" {
		// No output has the release of a further class.
		causes.Add(releaseCause, class.Release)
		who, last = s.Name+"/"+class.name, lastClass{Release: class.Release, Spec: last.Others[class.name]}
	}
	edits := impact.ResolveOf(s, class.child(), causes)
	if !last.Spec.Given || cluster.IsNewTo(s) || s.Err() != nil {
		return class.tags
	}
	count := func(further ...lookup.Filters) input.Value[int] {
		return impact.Find(s, func(s *component.Scope) input.Value[int] {
			return running.FindCount(s, cluster.Name, append(further, running.OfKarpenter)...)
		})
	}
	if edits.Has(namesImages) && class.ImageIDs.Given && class.name == "" {
		s.Report(checkAccelerated(args.Version, count(lookup.Filters{"instance-type": {"g*", "p*", "inf*", "trn*"}})))
		if !edits.Has("version") && input.Differ(class.Version, cluster.Version) {
			s.Report(checkHeldInTime(args.Version, count()))
		}
	}
	held := last.Spec.V.Tags
	if line := planDrift(edits, last, class); line.Because != "" {
		if line.Who, line.Nodes = who, count(); len(args.Classes.V) > 0 && line.Nodes.V > 0 {
			// Only the program knows which EC2NodeClass has which spec.
			line.Nodes = input.Unknown[int]()
		}
		if state.IsUpdating(s) {
			line.Say(s)
		}
		if line.Does == replacesSome && !input.Equal(line.Nodes, input.Of(0)) {
			// New tags would replace the others too.
			return held
		}
		return class.tags
	}
	if !class.tags.Unknown && maps.Equal(held.V, class.tags.V) {
		return class.tags
	}
	if edits == nil || edits.Has(impact.Tags) {
		if nodes := count(); nodes.Known() && nodes.V == 0 {
			return class.tags
		}
		s.Note("%s: keeps its nodes. They, and the node class, get the new tags with the next roll", who)
	}
	return held
}

// namesImages is the move from an alias to the same images' IDs, which is no drift.
const namesImages = "names images"

const replacesSome = "Karpenter replaces some of"

// planDrift has no reason if no node drifts.
func planDrift(edits impact.Edits, last lastClass, class nodeClass) impact.Line {
	causes := edits.Without(impact.Tags, namesImages)
	if !input.Equal(last.Release, class.Release) {
		causes = causes.Or(releaseCause)
	}
	does := "Karpenter replaces"
	for _, subnet := range last.Spec.V.Subnets {
		if len(causes) == 0 && !slices.Contains(class.subnets.V, subnet.ID) {
			does, causes = replacesSome, impact.Edits{"its subnets"}
		}
	}
	return impact.Line{
		Does: does, How: []string{"as their disruption budgets allow", "drained by Karpenter"},
		Because: causes.Reason(), From: last.Release, To: class.Release,
	}
}

func checkAccelerated(version input.Source, nodes input.Value[int]) (problems input.Problems) {
	if nodes.V > 0 {
		problems.Warn(version, "selects images with no drivers, and Karpenter runs %s with GPUs or Neuron devices; "+
			"give their pools a node class that names the images that they run now", impact.Count(nodes))
	}
	return problems
}

// checkHeldInTime is for a version that is first set once the control plane has moved on, or as it does.
func checkHeldInTime(version input.Source, nodes input.Value[int]) (problems input.Problems) {
	if !input.Equal(nodes, input.Of(0)) {
		problems.Warn(version, "is set too late to hold %s: until your node class has the new spec, its alias "+
			"follows the control plane, and Karpenter replaces them; set it in an update before the upgrade",
			impact.Count(nodes))
	}
	return problems
}
