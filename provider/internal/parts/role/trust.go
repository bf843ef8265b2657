package role

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// ReportTrust warns of a role that the program gives by ARN, if the service that needs it cannot assume it.
// It is no refusal, since a lookup shows the role as it was before the update.
func ReportTrust(s *component.Scope, given input.Value[string], service Service) {
	if !given.Known() {
		return
	}
	found := lookup.ForCheck(s, given, func(s *component.Scope) input.Value[Role] {
		return input.Of(ResolveARN(s, given))
	})
	s.Report(checkTrust(given, found.V, service))
}

func checkTrust(given input.Source, found Role, service Service) (problems input.Problems) {
	if found.Distrusts(service) {
		problems.Warn(given, "the role's trust policy does not name %s.amazonaws.com, "+
			"which must assume it; add that principal", service)
	}
	return problems
}
