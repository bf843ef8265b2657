package joining

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// factOf leaves a value pending unless it is known.
func factOf[T any](v input.Value[T]) account.Fact[T] {
	if !v.Known() {
		return account.Fact[T]{}
	}
	return account.Known(v.V)
}

func findFacts(
	s *component.Scope, l look, cluster clusterinfo.Info, nodes Nodes,
) (site account.Site, group account.Group) {
	placed := findPlacement(s, cluster)
	caller := arn.Parse(lookup.Caller(s).V)
	site = account.Site{
		Partition: caller.Partition, Account: caller.AccountID, Region: cluster.Region().V,
		Cluster: planCluster(cluster, placed), CNI: planCNI(cluster),
	}
	if l.err == nil {
		site.Region = l.Region()
	}
	group = account.Group{
		Kind: nodes.Kind, Size: nodes.Size.V, Subnets: factOf(nodes.Subnets),
		Proxied: nodes.Proxied, Labels: nodes.Labels,
	}
	if state.IsNew(s) && !state.AfterFailure(s) {
		group.Live.V.Instances.Known = true
	}
	if nodes.Launches && cluster.Component == "" {
		nodes.ClusterRole.Name = input.First(nodes.ClusterRole.Name, placed.RoleARN)
	}
	// Documents take up to two more rounds, which a preview spends only on a group that it would launch.
	isThorough := nodes.Launches || !s.Preview()
	var securityGroups input.Value[[]string]
	s.Parallel(
		func() { site.Network = findNetwork(s, l, cluster, nodes) },
		func() { site.Role = findRole(s, l, nodes.ClusterRole, isThorough) },
		func() { group.Role = findRole(s, l, nodes.Role, isThorough) },
		func() { group.Launch, securityGroups = findLaunch(s, l, nodes) },
	)
	nodes.SecurityGroups = securityGroups
	group.SecurityGroups, group.OwnRules = planSecurityGroups(nodes, site.Network.SecurityGroups.V)
	if vpc := site.Network.VPC; vpc.Known {
		group.Associated = l.Associated(vpc.V.ID, group.SecurityGroups.V)
	}
	// In a preview, another component may be about to let the role in.
	if nodes.BringsAccess.V && group.Role.V.ARN != "" && site.Cluster.Endpoint != "" && !s.Preview() {
		group.Entry = l.Entry(site.Cluster, group.Role.V)
		site.Rows = account.Unread[[]account.Row]("a group does not read aws-auth unless it writes to it")
	}
	return site, group
}

// planSecurityGroups takes a group that is yet to be made for one with the rules that nodes need.
func planSecurityGroups(nodes Nodes, existing []account.SecurityGroup) (_ account.Fact[[]string], ownRules bool) {
	ids := slices.DeleteFunc(slices.Clone(nodes.SecurityGroups.V), func(id string) bool { return id == "" })
	if slices.ContainsFunc(existing, func(group account.SecurityGroup) bool { return group.ID == nodes.OwnGroup.V }) {
		ids = append(ids, nodes.OwnGroup.V)
	}
	ownRules = nodes.OwnRules || nodes.SecurityGroups.Unknown
	return account.Fact[[]string]{V: ids, Known: ownRules || len(ids) > 0}, ownRules
}

func findRole(s *component.Scope, l look, planned Role, isThorough bool) account.Fact[account.Role] {
	role := planRole(planned)
	if planned.Name.Known() {
		role = read(l, func(s *survey.Survey) account.Fact[account.Role] { return s.BareRole(planned.Name.V) })
		// The update may yet create it.
		role.Absent = role.Absent && !s.Preview()
	}
	if isThorough && role.Known && l.err == nil {
		role.V = l.WithDocuments(role.V)
	}
	return role
}

// planRole describes a role that we create. Its trust is ours to get right, and is left out.
func planRole(planned Role) account.Fact[account.Role] {
	if !planned.Policies.Known() || planned.Boundary.Unknown {
		return account.Fact[account.Role]{}
	}
	role := account.Role{Name: "of the nodes", Policies: account.Known([]account.Policy{})}
	for _, policy := range planned.Policies.V {
		role.Policies.V = append(role.Policies.V, account.Managed(policy))
	}
	for _, name := range slices.Sorted(maps.Keys(planned.Inline)) {
		switch document := planned.Inline[name]; {
		case document.Unknown:
			return account.Fact[account.Role]{}
		case document.Known():
			role.Policies.V = append(role.Policies.V, account.Policy{Name: name, Document: account.Known(document.V)})
		}
	}
	if planned.Boundary.Known() && planned.Boundary.V != "" {
		role.Boundary = new(account.Managed(planned.Boundary.V))
	}
	return account.Known(role)
}

// findLaunch also gives the nodes' security groups, which the program's own template may name.
func findLaunch(s *component.Scope, l look, nodes Nodes) (account.Fact[account.Launch], input.Value[[]string]) {
	template, userData, groups := factOf(nodes.Template), factOf(nodes.UserData), nodes.SecurityGroups
	if !nodes.External.Absent() {
		template, groups = findExternal(l, nodes.External), input.Value[[]string]{}
		userData = account.Map(template, func(t awsread.Template) string { return t.UserData })
		if template.Known {
			groups = input.First(input.NonEmpty(input.Of(template.V.SecurityGroups)), nodes.SecurityGroups)
		}
		template.V.Spot = nodes.Template.V.Spot
		template.V.Reserved = template.V.Reserved || nodes.Template.V.Reserved
	}
	return account.Map(template, func(t awsread.Template) account.Launch {
		launch := account.Launch{
			Image: factOf(nodes.Image), Merged: nodes.Image.V.ID == "", UserData: userData,
			Types:         slices.Clone(nodes.Types.V),
			PublicAddress: t.PublicAddress, Interfaces: t.Interfaces, NoMetadata: t.NoMetadata,
		}
		if !nodes.External.Absent() {
			launch.Merged = t.Image == ""
		}
		s.Parallel(
			func() { launch.Image = findImage(s, l, nodes, t) },
			func() { launch.Keys = findKeys(l, t.Disks) },
			func() { findQuotas(l, launch.Types, t) },
		)
		return launch
	}), groups
}

// findExternal leaves pending a version that is not there, which the update may yet make.
func findExternal(l look, ref input.Value[awsread.TemplateRef]) account.Fact[awsread.Template] {
	if !ref.Known() {
		return account.Fact[awsread.Template]{}
	}
	found := read(l, func(s *survey.Survey) account.Fact[awsread.Template] { return s.Template(ref.V) })
	found.Absent = false
	return found
}

// findImage asks only whether an image that the plan describes still exists.
func findImage(s *component.Scope, l look, nodes Nodes, t awsread.Template) account.Fact[account.Image] {
	planned := factOf(nodes.Image)
	id := planned.V.ID
	if !nodes.External.Absent() && t.Image != id {
		// The plan has only guessed at this version of the program's template.
		id, planned = t.Image, account.Fact[account.Image]{}
	}
	if id == "" || id == UnknownImage {
		return planned
	}
	found := read(l, func(s *survey.Survey) account.Fact[account.Image] { return s.Image(id) })
	if found.Unread != "" && nodes.Launches && planned.Known {
		found.V.ID = id
		found.Absent = lookup.ForCheck(s, nodes.Image, func(s *component.Scope) input.Value[bool] {
			return input.Of(lookup.Image(s, input.Of(id)).Absent())
		}).V
	}
	if found.Absent || !planned.Known {
		return found
	}
	planned.V.State = found.V.State
	return planned
}

// UnknownImage is the ID of a stock image that a preview has yet to look up.
const UnknownImage = "unknown"

func findKeys(l look, disks []awsread.Disk) map[string]account.Fact[account.Key] {
	if l.err != nil {
		return map[string]account.Fact[account.Key]{"": account.Unread[account.Key](l.err.Error())}
	}
	return l.Keys(disks)
}

func findQuotas(l look, types []account.InstanceType, t awsread.Template) {
	quotas := survey.Each(types, func(machine account.InstanceType) account.Fact[account.Quota] {
		if t.Reserved {
			return account.Absent[account.Quota]()
		}
		return read(l, func(s *survey.Survey) account.Fact[account.Quota] { return s.Quota(machine.Name, t.Spot) })
	})
	for i := range types {
		types[i].Quota = quotas[i]
	}
}
