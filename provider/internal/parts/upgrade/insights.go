package upgrade

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// EKS looks again only once a day, so what has been mended still shows until it is asked to.
const mend = "mend that and run `aws eks start-insights-refresh`"

// findInsights gives an error that is safe to show, and does not fail the scope.
func findInsights(
	s *component.Scope, cluster input.Value[string], category string, version input.Version,
) ([]awsread.Insight, error) {
	reader, err := lookup.Reader(s)
	if err != nil {
		return nil, err
	}
	return reader.Insights(s.Ctx.Context(), cluster.V, category, string(version))
}

func (m Move) checkUpgradeInsights(insights []awsread.Insight, unread error) input.Problems {
	return m.checkInsights(insights, unread, func(status string) string {
		if status != "ERROR" || input.MayBeTrue(m.Force) {
			return ""
		}
		return mend + ", or set forceUpdateVersion to upgrade all the same"
	})
}

// checkRollbackInsights follows https://docs.aws.amazon.com/eks/latest/userguide/rollback-cluster.html.
func (m Move) checkRollbackInsights(insights []awsread.Insight, unread error) input.Problems {
	return m.checkInsights(insights, unread, func(status string) string {
		if status != "ERROR" && status != "UNKNOWN" {
			return ""
		}
		return "it blocks a rollback, so " + mend
	})
}

// checkInsights refuses those for whose status there is a way on, and warns of the others that do not pass.
func (m Move) checkInsights(
	insights []awsread.Insight, unread error, wayOn func(status string) string,
) (problems input.Problems) {
	if unread != nil {
		problems.Warn(m.To, "EKS's insights into the move to %v could not be read (%v); "+
			"see them with `aws eks list-insights`", m.To, unread)
	}
	for _, insight := range insights {
		// The reason may name the cluster or its version.
		name, reason := insight.Name, input.Of(insight.Reason, m.Cluster, m.To)
		if advice := wayOn(insight.Status); advice != "" {
			problems.Refuse(m.To, "EKS's insight %q is %s: %q; %s", name, insight.Status, reason, advice)
		} else if insight.Status != "PASSING" {
			problems.Warn(m.To, "EKS's insight %q is %s: %q", name, insight.Status, reason)
		}
	}
	return problems
}
