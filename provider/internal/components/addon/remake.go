package addon

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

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

// resolveRemake has an add-on that never worked made again. Unless it is preserved, deleting a core add-on takes its
// software from a cluster that may be running on it, so that is left to the user.
func resolveRemake(s *component.Scope, a spec) spec {
	last := verify.FindAttempt[attempt](s.Root(), tokenUnder(s, a.name.V), a.child)
	isCore := !needsNodes(a.name.V) || a.name.V == CoreDNS
	isHarmless := !isCore || a.preserve.V || s.Type == clusterinfo.Token && s.IsNew()
	var failed input.Value[string]
	if isHarmless && input.Equal(last.Name, a.name) && verify.IsUnproven(s, last.Cluster.V+":"+last.Name.V) {
		health, err := findHealth(s, last)
		a.remake = health.Status != "ACTIVE" && (err == nil || last.ARN.Absent())
		failed = input.Of(health.ARN, last.Cluster).If(a.remake && err == nil)
	}
	a.failures = verify.Failures(s, a.child, failed)
	return a
}

func findHealth(s *component.Scope, of attempt) (awsread.Health, error) {
	reader, err := lookup.Reader(s)
	if err != nil {
		return awsread.Health{}, err
	}
	return reader.Addon(s.Ctx.Context(), of.Cluster.V, of.Name.V)
}
