package access

import (
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resolveUsername sends EKS's default in place of a username that the program has dropped, since the AWS provider
// keeps the old one when none is sent. It takes the principal's entry as the last complete update declared it.
func resolveUsername(s *component.Scope, entry, was Entry) input.Value[string] {
	if !entry.PrincipalARN.Known() || entry.isForNodes() {
		return entry.Username
	}
	options := state.Options.Of("entry-" + input.Digest(entry.PrincipalARN.V))
	if input.First(entry.Username, was.Username).Absent() && options.Last(s).Absent() {
		return entry.Username
	}
	options.Set(s, input.Of([]string{"username"}))
	return input.First(entry.Username, input.Map(entry.PrincipalARN, defaultUsername))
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
