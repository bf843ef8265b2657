package nodegroup

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup"
)

// declareRemoteAccess makes the security group that EKS would have made for a group with no template.
func (g *managed) declareRemoteAccess() input.Value[[]string] {
	remote := g.a.RemoteAccess
	if remote.V.KeyName.Absent() {
		return input.Value[[]string]{}
	}
	port := 22
	if g.image.os.V == nodeos.Windows {
		port = 3389
	}
	group := securitygroup.New(g.s, "remoteAccess", g.cluster.VpcID, g.allTags()).ID()
	rule := securitygroup.Rule{Name: "remoteAccessRule", Description: "Remote access to nodes", FromPort: port, ToPort: port, Group: group}
	sources := input.Items(remote.V.SourceGroups)
	for i, source := range sources {
		rule := rule
		rule.Source = source
		// Naming a rule after its source lets the list be reordered without two rules colliding.
		rule.Name, _ = component.NameAfter(rule.Name, input.First(source.If(source.Known()), input.Of(strconv.Itoa(i))))
		rule.Declare(g.s)
	}
	if len(sources) == 0 && !remote.V.SourceGroups.Unknown {
		g.s.Warn(remote, "opens port %d to the whole internet, as EKS would; add sourceSecurityGroupIds, or use keyName to open nothing", port)
		rule.IPv4 = "0.0.0.0/0"
		rule.Declare(g.s)
	}
	return input.List(group)
}
