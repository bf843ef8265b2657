package verify

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// The functions here give AWS's own reason, in brackets that can end a sentence. They give "" if AWS has none or cannot
// be read, since the update's colour does not depend on them.

func findHealth(s *component.Scope, it subject) (awsread.Health, error) {
	reader, err := lookup.Reader(s)
	if err != nil {
		return awsread.Health{}, err
	}
	switch ctx, named := s.Ctx.Context(), it.names(); {
	case named.Addon.Given:
		return reader.Addon(ctx, named.Cluster.V, named.Addon.V)
	case named.NodeGroup.Given:
		return reader.NodeGroup(ctx, named.Cluster.V, named.NodeGroup.V)
	case named.Profile.Given:
		return reader.FargateProfile(ctx, named.Cluster.V, named.Profile.V)
	case named.Capability.Given:
		found, err := reader.Capability(ctx, named.Cluster.V, named.Capability.V)
		return found.Health, err
	default:
		return reader.Cluster(ctx, named.Cluster.V)
	}
}

func findIssues(s *component.Scope, it subject) string {
	health, _ := findHealth(s, it)
	return it.quote(health.Issues...)
}

func findUpdateError(s *component.Scope, it subject) string {
	named := it.names()
	isUpdatedByEKS := named.Addon.Given || named.NodeGroup.Given || named.Name.Given && named.Cluster.Given
	if !isUpdatedByEKS {
		return ""
	}
	reader, err := lookup.Reader(s)
	if err != nil {
		return ""
	}
	target := awsread.Target{Cluster: named.Cluster.V, NodeGroup: named.NodeGroup.V, Addon: named.Addon.V}
	update, _ := reader.LastUpdate(s.Ctx.Context(), target)
	return it.quote(update.Errors...)
}

func findLaunchError(s *component.Scope, it subject) string {
	reader, err := lookup.Reader(s)
	if err != nil {
		return ""
	}
	activity, _ := reader.LastScalingActivity(s.Ctx.Context(), it.ID().V)
	if activity.Message == "" {
		return ""
	}
	return it.quote(awsread.Issue{Code: activity.Status, Message: activity.Message})
}

// quote withholds the messages about a resource that has a secret, since they may repeat it.
func (it subject) quote(issues ...awsread.Issue) string {
	if len(issues) == 0 {
		return ""
	}
	texts := make([]string, len(issues))
	for i, issue := range issues {
		if texts[i] = issue.Code; !it.Outputs().HasSecrets() {
			texts[i] += ": " + issue.Message
		}
	}
	return " (" + strings.Join(texts, "; ") + ")"
}
