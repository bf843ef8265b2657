package adoption

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The engine deletes whatever leaves the stack, even if it has just imported the same thing under another name.

// Import has the engine import a child while the component is adopting, and does nothing afterwards.
func Import(s *component.Scope, cluster input.Value[string], token, name, id string) pulumi.ResourceOption {
	live := Resolve(s, cluster)
	if live.Absent() {
		return pulumi.Composite()
	}
	// An association's import ID has its cluster before its own.
	own := strings.TrimPrefix(id, live.V.Name+",")
	type key struct{ cluster, token, id string }
	if other := component.TakenBy(s, key{live.V.ARN, token, id}, name); other != "" {
		s.Report(input.Refusal.At(component.AdoptInput, "%s adopts the same thing as %s; remove one", other, name))
	}
	for _, saved := range s.SavedNamed(token, name) {
		if had := textOf(saved, "id"); isBelow(s, saved) && had != "" && had != own {
			s.Report(checkKept(saved.URN))
		}
	}
	for _, saved := range s.SavedWith(token, "id", own) {
		isSelf := isBelow(s, saved) && saved.URN.Name() == name || s.SavedChild(token, name).Len() > 0
		if !isSelf && isBeside(saved, live.V.ARN) {
			s.Report(checkOneOwner(saved.URN))
		}
	}
	return pulumi.Import(pulumi.ID(id))
}

// ReportAbandoned refuses to end an adoption without a child of some type that an unfinished one has imported.
func ReportAbandoned(s *component.Scope, token string, isOwn func(component.Saved) bool) {
	if !s.IsAdopting() || s.Finish() != nil {
		return
	}
	kept := map[urn.URN]bool{}
	for _, child := range s.Children() {
		kept[child.URN()] = true
	}
	for _, saved := range s.SavedOfType(token) {
		if isBelow(s, saved) && isOwn(saved) && !kept[saved.URN] {
			s.Report(checkKept(saved.URN))
		}
	}
}

func textOf(saved component.Saved, output string) string {
	return input.Read[string](saved.Outputs.Get(output))
}

func isBelow(s *component.Scope, saved component.Saved) bool {
	above := string(s.Root().Self().URN().QualifiedType()) + urn.TypeDelimiter
	return strings.HasPrefix(string(saved.URN.QualifiedType()), above)
}

// isBeside reports whether a resource may be in a cluster's account and region. A namesake elsewhere has the same ID.
func isBeside(saved component.Saved, clusterARN string) bool {
	its := cmp.Or(textOf(saved, "arn"), textOf(saved, "accessEntryArn"), textOf(saved, "associationArn"))
	place, _, _ := strings.Cut(clusterARN, ":cluster/")
	region := textOf(saved, "region")
	if its == "" {
		return region == "" || strings.Contains(place, ":"+region+":")
	}
	return !strings.Contains(its, ":eks:") || strings.HasPrefix(its, place+":")
}

func checkKept(adopted urn.URN) input.Problems {
	return input.Refusal.At(component.AdoptInput, "an earlier update adopted %s and did not finish, and this one "+
		"would delete it from AWS; state it as before, or leave it there with `pulumi state delete --force '%s'`",
		adopted.Name(), adopted)
}

func checkOneOwner(other urn.URN) input.Problems {
	return input.Refusal.At(component.AdoptInput, "this stack has the same thing as %s, and to remove that would "+
		"delete it from AWS. If this component was renamed, give it the resource option aliases. Otherwise take that "+
		"out of the program, and run `pulumi state delete '%s'` first", other.Name(), other)
}
