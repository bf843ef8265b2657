// Package irsa lets a service account assume a role through the cluster's OIDC issuer.
// Pods on Fargate have no other way to credentials.
package irsa

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// Annotation is the one with which a service account names its role.
const Annotation = "eks.amazonaws.com/role-arn"

const providerType = "aws:iam/openIdConnectProvider:OpenIdConnectProvider"

// Account is a service account, or several if its name ends in *. Wanted is the input that asks for IRSA.
type Account struct {
	Namespace, Name input.Value[string]
	Wanted          input.Value[bool]
}

// ResolveTrust writes the trust policy of the account's role, and refuses a cluster that IAM does not know.
// It is absent unless IRSA is wanted.
func ResolveTrust(s *component.Scope, cluster clusterinfo.Info, account Account) input.Value[string] {
	if !account.Wanted.V {
		return input.Value[string]{}
	}
	mayBeMade := cluster.HasOIDCProvider.V || len(s.DependenciesOfType(input.Meta{Deps: s.DependsOn}, providerType)) > 0
	if !mayBeMade {
		find := func(s *component.Scope) input.Value[string] { return lookup.OIDCProvider(s, cluster.Issuer) }
		s.Report(checkProvider(account.Wanted, cluster, lookup.ForCheck(s, account.Wanted, find)))
	}
	return planTrust(cluster, account)
}

func checkProvider(wanted input.Source, cluster clusterinfo.Info, found input.Value[string]) (problems input.Problems) {
	if isNew := cluster.Component != "" && cluster.Name.Unknown; isNew || found.Absent() {
		problems.Refuse(wanted, "needs an IAM OIDC provider for the cluster; set createOidcProvider on the Cluster, "+
			"or put your own provider in dependsOn")
	}
	return problems
}

// https://docs.aws.amazon.com/eks/latest/userguide/associate-service-account-role.html
func planTrust(cluster clusterinfo.Info, account Account) input.Value[string] {
	issuer := strings.TrimPrefix(cluster.Issuer.V, "https://")
	matches := "StringEquals"
	if strings.HasSuffix(account.Name.V, "*") {
		matches = "StringLike"
	}
	return cluster.Policy(func(site policy.Site) []policy.Statement {
		site.Region = ""
		return []policy.Statement{
			policy.Trust("Federated", site.ARN("iam", "oidc-provider/"+issuer), "AssumeRoleWithWebIdentity").
				If("StringEquals", issuer+":aud", "sts.amazonaws.com").
				If(matches, issuer+":sub", "system:serviceaccount:"+account.Namespace.V+":"+account.Name.V),
		}
	}, cluster.Issuer, account.Namespace, account.Name)
}
