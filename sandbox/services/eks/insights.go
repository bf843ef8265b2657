package eks

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func ListInsights(q store.Query) (props.Object, error) {
	cluster, err := inCluster(q, kinds.Cluster, "")
	if err != nil {
		return nil, err
	}
	passes := func(filter, value string) bool {
		wanted := q.Args.Strs("filter." + filter)
		return len(wanted) == 0 || slices.Contains(wanted, value)
	}
	listed := []props.Object{}
	for _, i := range cluster.Insights {
		if passes("categories", i.Category) && passes("kubernetesVersions", i.Version) && passes("statuses", i.Status) {
			listed = append(listed, props.Object{
				"name": i.Name, "category": i.Category, "kubernetesVersion": i.Version,
				"insightStatus": props.Object{"status": i.Status, "reason": i.Reason},
			})
		}
	}
	return props.Object{"insights": listed}, nil
}
