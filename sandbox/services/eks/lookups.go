package eks

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func GetCluster(q store.Query) (props.Object, error) {
	state, err := q.Read("EKS Cluster", kinds.Cluster, q.Args.Str("name"))
	state.Set(clusters.CreatorPath, nil) // EKS never reports it.
	return state, err
}

func GetAccessEntry(q store.Query) (props.Object, error) {
	id := q.Args.Str("clusterName") + ":" + q.Args.Str("principalArn")
	cluster := q.Get(kinds.Cluster, q.Args.Str("clusterName"))
	if cluster != nil && cluster.State.Str(clusters.ModePath) == clusters.ConfigMapMode {
		return nil, fmt.Errorf("reading EKS Access Entry (%s): operation error EKS: DescribeAccessEntry, "+
			"https response error StatusCode: 400, RequestID: %s, %w", id, q.Fresh(32), access.ErrNoEntries)
	}
	entry, err := q.Read("EKS Access Entry", kinds.AccessEntry, id)
	if entry.Set("tagsAll", nil); !q.Provider.IsV7() {
		entry.Set("tags", nil) // That data source never returns them.
	}
	return entry, err
}

func GetAddon(q store.Query) (props.Object, error) {
	return q.Read("EKS Add-On", kinds.Addon, q.Args.Str("clusterName")+":"+q.Args.Str("addonName"))
}

func GetAddonVersion(q store.Query) (props.Object, error) {
	name, kubernetes := q.Args.Str("addonName"), q.Args.Str("kubernetesVersion")
	version, ok := addonVersion(q.Store, name, kubernetes, q.Args.Bool("mostRecent"))
	if !ok {
		return nil, fmt.Errorf("reading EKS Add-On version info (%s, %s): empty result", name, kubernetes)
	}
	return props.Object{"id": name, "version": version}, nil
}

func GetNodeGroups(q store.Query) (props.Object, error) {
	cluster := q.Args.Str("clusterName")
	if q.Get(kinds.Cluster, cluster) == nil {
		return nil, fmt.Errorf("listing EKS Node Groups: %w", clusters.NoSuchCluster(cluster))
	}
	var names []string
	for _, r := range q.Where(kinds.NodeGroup, "clusterName", cluster) {
		names = append(names, r.State.Str("nodeGroupName"))
	}
	return props.Object{"id": cluster, "names": names}, nil
}

func GetNodeGroup(q store.Query) (props.Object, error) {
	return q.Read("EKS Node Group", kinds.NodeGroup, q.Args.Str("clusterName")+":"+q.Args.Str("nodeGroupName"))
}
