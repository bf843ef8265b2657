package eks

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// GetClusterVersions lists the newest first, and with includeAll also one that has left support.
func GetClusterVersions(q store.Query) (props.Object, error) {
	var versions []any
	add := func(minor int, status string) {
		version := fmt.Sprint("1.", minor)
		versions = append(versions, props.Object{
			"clusterType": "eks", "clusterVersion": version, "versionStatus": status,
			"defaultVersion": version == clusters.DefaultVersion,
		})
	}
	for minor := clusters.NewestMinor; minor >= clusters.OldestMinor; minor-- {
		add(minor, "STANDARD_SUPPORT")
	}
	if q.Args.Bool("includeAll") {
		add(clusters.OldestMinor-1, "UNSUPPORTED")
	}
	return props.Object{"id": "eks", "clusterVersions": versions}, nil
}
