package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// attempt is what the stack has of an add-on whose creation may have failed.
type attempt struct {
	Cluster input.Value[string] `pulumi:"clusterName"`
	Name    input.Value[string] `pulumi:"addonName"`
	// The AWS provider records the ARN only once its wait has succeeded, or a refresh or a rerun has read the add-on.
	ARN input.Value[string] `pulumi:"arn"`
}

// tokenUnder is the type of an add-on's resource, as seen from the component that the program declared.
func tokenUnder(s *component.Scope, name string) string {
	if s.Type == clusterinfo.Token && name == CNI {
		return CNIToken + urn.TypeDelimiter + token
	}
	return token
}

// IsSaved reports whether the stack has one of a Cluster's core add-ons.
func IsSaved(s *component.Scope, name string) bool {
	return s.SavedChild(tokenUnder(s, name), s.Name+"-"+name).Len() > 0
}

// resolveRemake has an add-on that never worked made again.
func resolveRemake(s *component.Scope, a spec) spec {
	last := verify.FindAttempt[attempt](s.Root(), tokenUnder(s, a.name.V), a.child)
	var failed input.Value[string]
	inNewCluster := s.Type == clusterinfo.Token && s.IsNew()
	if a.mayRemake(last, inNewCluster) && verify.IsUnproven(s, last.Cluster.V+":"+a.name.V) {
		a.remake, failed = planRemake(last, findHealth(s, last))
	}
	a.failures = verify.Failures(s, a.child, failed)
	return a
}

// failedIn reports whether the stack has a failed creation of the add-on in this very cluster. That is in the way of
// the next attempt, even while the component is still on its way from another cluster.
func failedIn(s *component.Scope, cluster clusterinfo.Info, a spec) bool {
	if !cluster.IsNewTo(s) {
		return false
	}
	return slices.ContainsFunc(s.SavedWith(token, "addonName", a.name.V), func(saved component.Saved) bool {
		last := input.Read[attempt](property.New(saved.Outputs))
		return last.ARN.Absent() && input.Equal(last.Cluster, cluster.Name)
	})
}

// mayRemake leaves a core add-on that is not preserved to the user, since deleting it takes its software from a cluster
// that may be running on it.
func (a spec) mayRemake(last attempt, inNewCluster bool) bool {
	isCore := !needsNodes(a.name.V) || a.name.V == CoreDNS
	return input.Equal(last.Name, a.name) && (!isCore || a.preserve.V || inNewCluster)
}

// planRemake also gives the ARN of the add-on that failed. Where EKS cannot be asked, it goes by the stack.
func planRemake(last attempt, health input.Value[awsread.Health]) (remake bool, failed input.Value[string]) {
	if !health.Known() {
		return last.ARN.Absent(), failed
	}
	remake = health.V.Status != "ACTIVE"
	return remake, input.Of(health.V.ARN, last.Cluster).If(remake)
}

// findHealth is absent if EKS cannot be asked.
func findHealth(s *component.Scope, of attempt) input.Value[awsread.Health] {
	reader, err := lookup.Reader(s)
	if err != nil {
		return input.Value[awsread.Health]{}
	}
	health, err := reader.Addon(s.Ctx.Context(), of.Cluster.V, of.Name.V)
	return input.Of(health).If(err == nil)
}
