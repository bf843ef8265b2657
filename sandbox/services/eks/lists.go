package eks

import (
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// list answers, under a name, with one field of each of a cluster's resources of a kind.
func list(q store.Query, kind kinds.Kind, field, as string) (props.Object, error) {
	cluster, err := inCluster(q, kinds.Cluster, "")
	if err != nil {
		return nil, err
	}
	if kind == kinds.AccessEntry && cluster.State.Str(clusters.ModePath) == clusters.ConfigMapMode {
		return nil, access.ErrNoEntries
	}
	names := []string{}
	for _, r := range q.Where(kind, "clusterName", cluster.ID) {
		names = append(names, r.State.Str(field))
	}
	return props.Object{as: names}, nil
}

func ListAddons(q store.Query) (props.Object, error) {
	return list(q, kinds.Addon, "addonName", "addons")
}

func ListNodegroups(q store.Query) (props.Object, error) {
	return list(q, kinds.NodeGroup, "nodeGroupName", "nodegroups")
}

func ListFargateProfiles(q store.Query) (props.Object, error) {
	return list(q, kinds.FargateProfile, "fargateProfileName", "fargateProfileNames")
}

func ListAccessEntries(q store.Query) (props.Object, error) {
	return list(q, kinds.AccessEntry, "principalArn", "accessEntries")
}

func ListIdentityProviderConfigs(q store.Query) (props.Object, error) {
	listed, err := list(q, kinds.IdentityProviderConfig, "oidc.identityProviderConfigName", "names")
	configOf := func(name string) props.Object { return props.Object{"type": "oidc", "name": name} }
	return props.Object{"identityProviderConfigs": props.Each(listed.Clone().Strs("names"), configOf)}, err
}

func requestedEntry(q store.Query) (*store.Record, error) {
	if cluster := q.InRegion(kinds.Cluster, q.Args.Str("name")); cluster != nil &&
		cluster.State.Str(clusters.ModePath) == clusters.ConfigMapMode {
		return nil, access.ErrNoEntries
	}
	return inCluster(q, kinds.AccessEntry, "principalArn")
}

func DescribeAccessEntry(q store.Query) (props.Object, error) {
	entry, err := requestedEntry(q)
	if err != nil {
		return nil, err
	}
	state := entry.State
	created, _ := time.Parse(time.RFC3339, state.Str("createdAt")) // The sandbox has written it.
	return props.Object{"accessEntry": props.Object{
		"clusterName": entry.Cluster, "principalArn": state["principalArn"], "type": state["type"],
		"accessEntryArn": state["accessEntryArn"], "username": state["userName"],
		"kubernetesGroups": state.Strs("kubernetesGroups"), "createdAt": float64(created.Unix()),
		"tags": state.Map("tags"),
	}}, nil
}

func ListAssociatedAccessPolicies(q store.Query) (props.Object, error) {
	entry, err := requestedEntry(q)
	if err != nil {
		return nil, err
	}
	described := props.Each(access.AssociationsOf(q.Store, entry), func(r *store.Record) props.Object {
		return props.Object{"policyArn": r.State["policyArn"], "accessScope": r.State["accessScope"]}
	})
	return props.Object{"associatedAccessPolicies": described}, nil
}

// podIdentities lists those of the request's cluster, with the ones that its add-ons own.
func podIdentities(q store.Query) (all []props.Object, _ error) {
	cluster, err := inCluster(q, kinds.Cluster, "")
	if err != nil {
		return nil, err
	}
	for _, r := range q.Where(kinds.PodIdentityAssociation, "clusterName", cluster.ID) {
		all = append(all, r.State)
	}
	for _, addon := range q.Where(kinds.Addon, "clusterName", cluster.ID) {
		for _, owned := range addon.State.Objs("podIdentityAssociations") {
			all = append(all, props.Object{
				"associationId":  "a-" + props.Digest(17, addon.ID, owned["serviceAccount"]),
				"ownerArn":       addon.State["arn"],
				"namespace":      addon.State.Get("namespaceConfig.namespace"),
				"serviceAccount": owned["serviceAccount"],
				"roleArn":        owned["roleArn"],
			})
		}
	}
	return all, nil
}

func ListPodIdentityAssociations(q store.Query) (props.Object, error) {
	all, err := podIdentities(q)
	listed := []props.Object{}
	for _, one := range all {
		passes := func(filter string) bool { return !q.Args.Has(filter) || q.Args[filter] == one[filter] }
		if passes("namespace") && passes("serviceAccount") {
			listed = append(listed, props.Object{
				"associationId": one["associationId"], "namespace": one["namespace"],
				"serviceAccount": one["serviceAccount"], "ownerArn": one["ownerArn"],
			})
		}
	}
	return props.Object{"associations": listed}, err
}

func DescribePodIdentityAssociation(q store.Query) (props.Object, error) {
	all, _ := podIdentities(q) // A missing cluster has none.
	for _, one := range all {
		if one["associationId"] != q.Args["id"] {
			continue
		}
		described := props.Object{"tags": one.Map("tagsAll")}
		for _, name := range []string{
			"associationId", "namespace", "serviceAccount", "roleArn", "targetRoleArn",
			"disableSessionTags", "policy", "ownerArn",
		} {
			described.Set(name, one[name])
		}
		return props.Object{"association": described}, nil
	}
	return nil, store.Refuse("ResourceNotFoundException", "No association found for id: %s", q.Args.Str("id"))
}
