package verify

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// observeCapability looks after a successful update too, since the AWS provider reports as done two kinds of removal
// that it never asks EKS for.
func observeCapability(s *component.Scope, it subject) error {
	if !it.doubted && !it.step.Updated {
		return nil
	}
	var live awsread.Capability
	reader, err := lookup.Reader(s)
	if err == nil {
		live, err = reader.Capability(s.Ctx.Context(), it.names().Cluster.V, it.names().Capability.V)
	}
	if errors.Is(err, awsread.ErrNotFound) {
		return it.errGone()
	}
	if err != nil {
		warn(s, it, "was not compared with AWS, which may have kept a user, a group or an endpoint that the program "+
			"has dropped: %v", err)
		return nil
	}
	claimed := it.claimedCapability()
	spell := func(grants []awsread.Grant) (texts []string) {
		for _, grant := range grants {
			texts = append(texts, fmt.Sprint(grant))
		}
		return texts
	}
	return cmp.Or(it.judge(s, live.Status), it.checkRemoved(claimed, live), it.compare(s, sets{
		"role":             {{claimed.RoleARN}, {live.RoleARN}},
		"users and groups": {spell(claimed.Grants), spell(live.Grants)},
		"vpcEndpointIds":   {claimed.Endpoints, live.Endpoints},
	}))
}

func (it subject) claimedCapability() awsread.Capability {
	argo := component.State[struct {
		Configuration struct {
			Argo struct {
				Mappings []struct {
					Role       string `pulumi:"role"`
					Identities []struct {
						Type string `pulumi:"type"`
						ID   string `pulumi:"id"`
					} `pulumi:"identities"`
				} `pulumi:"rbacRoleMappings"`
				Access struct {
					Endpoints []string `pulumi:"vpceIds"`
				} `pulumi:"networkAccess"`
			} `pulumi:"argoCd"`
		} `pulumi:"configuration"`
	}](it.Child).Configuration.Argo
	claimed := awsread.Capability{RoleARN: it.Output("roleArn").V, Endpoints: argo.Access.Endpoints}
	for _, mapping := range argo.Mappings {
		for _, holder := range mapping.Identities {
			claimed.Grants = append(claimed.Grants, awsread.Grant{Role: mapping.Role, Type: holder.Type, ID: holder.ID})
		}
	}
	return claimed
}

// checkRemoved gives the command for what the AWS provider leaves out of its request: a holder of a role that others
// keep, and the last VPC endpoint. A refresh would not help, since the next request leaves them out again.
// https://github.com/hashicorp/terraform-provider-aws/issues/46085
func (it subject) checkRemoved(claimed, live awsread.Capability) error {
	type object = map[string]any
	holders := map[string][]any{}
	for _, grant := range live.Grants {
		if !slices.Contains(claimed.Grants, grant) {
			holders[grant.Role] = append(holders[grant.Role], object{"type": grant.Type, "id": grant.ID})
		}
	}
	var mappings []any
	for _, role := range slices.Sorted(maps.Keys(holders)) {
		mappings = append(mappings, object{"role": role, "identities": holders[role]})
	}
	removals := object{}
	if len(mappings) > 0 {
		removals["rbacRoleMappings"] = object{"removeRoleMappings": mappings}
	}
	if len(claimed.Endpoints) == 0 && len(live.Endpoints) > 0 {
		removals["networkAccess"] = object{"vpceIds": []any{}}
	}
	if len(removals) == 0 {
		return nil
	}
	configuration, _ := syntax.Quote(output.JSON(object{"argoCd": removals}), syntax.LangBash) // JSON has no NUL.
	fix := fmt.Sprintf("Run `aws eks update-capability --cluster-name %v --capability-name %v --configuration %s`",
		it.names().Cluster, it.names().Capability, configuration)
	if it.Outputs().HasSecrets() {
		fix = "Run `aws eks describe-capability` to find them, `aws eks update-capability` to remove them"
	}
	return fmt.Errorf("%s still has users, groups or VPC endpoints that the program does not give it, which the AWS "+
		"provider cannot remove. %s, and then `pulumi up` again", it.name(), fix)
}
