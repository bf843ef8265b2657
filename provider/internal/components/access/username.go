package access

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resolveNamed gives the principals whose entries have ever had a username, counting those that the last complete
// update declared. They must go on being sent one, since the AWS provider keeps the old one otherwise.
func (a Args) resolveNamed(s *component.Scope, before []Entry) sets.Set[string] {
	stored := state.Options.Of("usernames")
	ever := sets.New(stored.Last(s).V...)
	for _, entry := range before {
		if entry.Username.Given {
			ever.Insert(entry.PrincipalARN.V)
		}
	}
	var named []input.Value[string]
	for _, key := range input.Keys(a.Entries) {
		entry := a.Entries.V[key]
		isNamed := !entry.Username.Absent() || ever.Has(entry.PrincipalARN.V)
		if isNamed && entry.PrincipalARN.Known() && !entry.isForNodes() {
			named = append(named, entry.PrincipalARN)
		}
	}
	principals := input.NonEmpty(input.List(named...))
	stored.Set(s, principals)
	return sets.New(principals.V...)
}

// withUsername spells out EKS's default for a username that the program has dropped.
func (e Entry) withUsername(named sets.Set[string]) Entry {
	e.Username = input.First(e.Username, input.Map(e.PrincipalARN, defaultUsername).If(named.Has(e.PrincipalARN.V)))
	return e
}

// defaultUsername is the one that EKS gives an entry of type STANDARD.
// https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html
func defaultUsername(principal string) string {
	parsed := arn.Parse(principal)
	if !strings.HasPrefix(parsed.Resource, "role/") {
		return principal
	}
	return fmt.Sprintf("arn:%s:sts::%s:assumed-role/%s/{{SessionName}}",
		parsed.Partition, parsed.AccountID, arn.Name(principal))
}
