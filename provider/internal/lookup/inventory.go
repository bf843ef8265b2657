package lookup

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
)

// Inventory reads all that EKS has in a cluster, once in a deployment. An error does not fail the scope.
func Inventory(s *component.Scope, cluster string) (inventory.Cluster, error) {
	reader, err := Reader(s)
	if err != nil {
		return inventory.Cluster{}, err
	}
	asked := key{provider: s.AWSProvider.V.URN, release: s.AWSRelease, what: "the inventory of " + cluster}
	return component.SharedOrError(s.Run, asked, func() (inventory.Cluster, error) {
		return reader.Inventory(s.Ctx.Context(), cluster)
	})
}
