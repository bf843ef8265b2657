package securitygroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// ReportMissing does not look for one that the update may have made a moment ago.
// The VPC is absent for a group that is only the source of a rule, and so may be a peer's.
func ReportMissing(s *component.Scope, vpcID input.Value[string], ids ...input.Value[string]) {
	s.Report(component.Each(s, ids, func(id input.Value[string]) input.Problems {
		if !id.Known() || len(id.Deps) > 0 && !s.Preview() {
			return nil
		}
		itsVPC := lookup.ForCheck(s, id, func(s *component.Scope) input.Value[string] {
			return lookup.SecurityGroup(s, id)
		})
		return checkExists(id, itsVPC, vpcID)
	})...)
}

func checkExists(id, itsVPC, vpcID input.Value[string]) (problems input.Problems) {
	if itsVPC.Absent() {
		problems.RefuseUnlessRunning(id, "there is no security group %q in the provider's account and region; "+
			"correct the ID", id)
	}
	if input.Differ(itsVPC, vpcID) {
		problems.Warn(id, "is in %v, so nodes launch only if it is associated with the cluster's VPC, %v; "+
			"use a group of that VPC", itsVPC, vpcID)
	}
	return problems
}
