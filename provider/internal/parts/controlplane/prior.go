package controlplane

import (
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Prior is the cluster that the stack has before this update. It is zero if there is none.
type Prior struct {
	name input.Value[string]
	// birth names the set that it was born with.
	birth              input.Value[string]
	hasPrivateEndpoint bool
}

// FindPrior does not go by the Cluster's outputs alone. A first update that failed has left none, although its cluster
// may run, and must not be given the defaults of a new one.
func FindPrior(s *component.Scope, last LastUpdate) Prior {
	var saved savedCluster
	if state.IsUnsettled(s) {
		saved = findSaved(s)
	}
	return planPrior(last, saved, state.Birth.Last(s).OrIf(state.IsAdopted(s), defaults.Imported.Name))
}

func planPrior(last LastUpdate, saved savedCluster, storedBirth input.Value[string]) Prior {
	name := input.First(saved.Name, last.name())
	// The log group is named after it, and comes before the cluster.
	name.Deps = nil
	tag := input.NonZero(input.Of(saved.Tags.V[defaults.BirthTag]))
	return Prior{
		name:               name,
		birth:              input.First(storedBirth, last.Defaults, tag).OrIf(!name.Absent(), classic.Birth),
		hasPrivateEndpoint: input.First(saved.VPC.PrivateEndpoint, last.Facts.PrivateEndpoint).V,
	}
}

// savedCluster is the EKS cluster as the stack's checkpoint has it.
type savedCluster struct {
	clusterinfo.State
	Name input.Value[string] `pulumi:"name"`
}

func findSaved(s *component.Scope) savedCluster {
	return input.Read[savedCluster](property.New(s.SavedChild(clusterinfo.ResourceType, childName(s.Name))))
}

func childName(parent string) string { return parent + clusterinfo.ResourceSuffix }

// WithDefaults gives the inputs with what the cluster's set supplies for those that are absent.
func (spec Spec) WithDefaults() Args {
	a, set := spec.Args, spec.LikelyDefaults()
	a.PrivateAccess = a.planPrivateEndpoint(set)
	a.LogTypes = a.LogTypes.OrIf(len(set.Logs.Types) > 0, set.Logs.Types)
	return a
}
