// Package observe looks at the account. It turns the store into the facts of internal/account, on which the one judge
// says whether nodes would join, and it keeps what that judge is not for: who loses access at any moment, where a pod
// can run, and which groups can talk to each other.
package observe

import (
	"path"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// View is the account at one moment. It works out once what groups share, so it must not outlast a change.
type View struct {
	s        *store.Store
	sites    map[string]account.Site
	networks map[string]account.Network
	roles    map[string]account.Fact[account.Role]
	// policies are by the name of a role, and used by the id of a subnet. Both are nil until they are needed.
	policies map[string][]account.Policy
	used     map[string]int
}

// Now takes a view.
func Now(s *store.Store) *View {
	return &View{
		s: s, sites: map[string]account.Site{}, networks: map[string]account.Network{},
		roles: map[string]account.Fact[account.Role]{},
	}
}

func once[T any](known map[string]T, key string, find func() T) T {
	if _, isKnown := known[key]; !isKnown {
		known[key] = find()
	}
	return known[key]
}

// site leaves out the network, which only some rules read. It passes over SetHealth, which is only shown.
func (v *View) site(cluster *store.Record) account.Site {
	return once(v.sites, cluster.ID, func() account.Site {
		s := v.s
		site := account.Site{
			Partition: s.Partition, Region: s.Region, Account: s.Account, Cluster: clusterOf(s, cluster),
			Role: v.role(cluster.State.Str("roleArn")), CNI: v.cni(cluster),
			DaemonSets: account.Known(DaemonSets(s.Planes[cluster.ID])), Rows: account.Known([]account.Row{}),
		}
		rows, err := access.Rows(s, cluster.ID, "mapRoles")
		if err != nil {
			site.BrokenRows = err.Error()
		}
		for _, row := range rows {
			site.Rows.V = append(site.Rows.V,
				account.Row{RoleARN: row.RoleARN, Username: row.Username, Groups: row.Groups})
		}
		return site
	})
}

func clusterOf(s *store.Store, r *store.Record) account.Cluster {
	config, ranges := r.State.Obj("vpcConfig"), r.State.Obj(clusters.NetworkPath)
	cluster := account.Cluster{
		Name: r.ID, Version: r.State.Str("version"), Status: "ACTIVE", Mode: r.State.Str(clusters.ModePath),
		Endpoint: r.State.Str("endpoint"), CA: s.Planes[r.ID].CA,
		ServiceCIDR: ranges.Str("serviceIpv4Cidr") + ranges.Str("serviceIpv6Cidr"),
		IPv6:        clusters.IsIPv6(r.State), AutoMode: r.State.Bool("computeConfig.enabled"),
		VPC: config.Str("vpcId"), Subnets: config.Strs("subnetIds"),
		SecurityGroups: append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId")),
		Endpoints: account.Known(account.EndpointAccess{
			Public: config.Bool("endpointPublicAccess"), Private: config.Bool("endpointPrivateAccess"),
			PublicCIDRs: account.Prefixes(config.Strs("publicAccessCidrs")...),
		}),
	}
	if r.Failed {
		cluster.Status = store.FailedStatus[kinds.Cluster]
	}
	return cluster
}

func (v *View) entry(cluster, roleARN string) account.Fact[account.Entry] {
	r, role := v.s.Get(kinds.AccessEntry, cluster+":"+roleARN), v.s.Get(kinds.Role, path.Base(roleARN))
	if r == nil || role == nil {
		return account.Absent[account.Entry]()
	}
	entry := account.Entry{
		Type: r.State.Str("type"), Stale: r.PrincipalID != role.State.Str("uniqueId"),
		Policies: account.Known([]string{}),
	}
	if entry.Type == access.AutoEntry { // The other types of node take no access policy.
		for _, association := range access.AssociationsOf(v.s, r) {
			entry.Policies.V = append(entry.Policies.V, path.Base(association.State.Str("policyArn")))
		}
	}
	return account.Known(entry)
}
