// Package awsauth edits the kube-system/aws-auth ConfigMap of an EKS cluster without owning it.
//
// EKS, Karpenter, eksctl and people all write to the same two strings, mapRoles and mapUsers. A
// claim says only that some rows must be there. A ledger in an annotation says who claims what,
// so that rows and their owners change in one write.
package awsauth

import (
	"slices"
	"strings"
)

const (
	nodeUserPrefix     = "system:node:"
	nodesGroup         = "system:nodes"
	bootstrappersGroup = "system:bootstrappers"
)

// Row maps an IAM principal to a Kubernetes user and its groups.
type Row struct {
	ARN, Username string
	Groups        []string
}

// LinuxNode returns the row that lets in Linux and Bottlerocket nodes.
func LinuxNode(roleARN string) Row {
	return nodeRow(roleARN, "{{EC2PrivateDNSName}}")
}

// WindowsNode returns the row that lets in Windows nodes.
func WindowsNode(roleARN string) Row {
	return nodeRow(roleARN, "{{EC2PrivateDNSName}}", "eks:kube-proxy-windows")
}

// FargateNode returns the row for a Fargate pod execution role.
func FargateNode(roleARN string) Row {
	return nodeRow(roleARN, "{{SessionName}}", "system:node-proxier")
}

func nodeRow(roleARN, name string, extraGroups ...string) Row {
	return Row{
		ARN:      withoutRolePath(roleARN),
		Username: nodeUserPrefix + name,
		Groups:   append([]string{bootstrappersGroup, nodesGroup}, extraGroups...),
	}
}

// nodeKinds names the standard node rows. The names are part of the ledger's format.
var nodeKinds = map[string]func(string) Row{"linux": LinuxNode, "windows": WindowsNode, "fargate": FargateNode}

// nodeKind names the standard node row that r equals, or returns "".
func (r Row) nodeKind() string {
	for kind, standard := range nodeKinds {
		if r.grantsSameAs(standard(r.ARN)) {
			return kind
		}
	}
	return ""
}

// withoutRolePath turns role/a/b/name into role/name, the only form that aws-auth matches.
// Other ARNs come back unchanged.
func withoutRolePath(arn string) string {
	account, path, isRole := strings.Cut(arn, ":role/")
	if !isRole {
		return arn
	}
	return account + ":role/" + path[strings.LastIndex(path, "/")+1:]
}

// key identifies the principal. The authenticator ignores the letter case of ARNs.
func (r Row) key() string { return strings.ToLower(r.ARN) }

func (r Row) forNodes() bool { return slices.Contains(r.Groups, nodesGroup) }

// namesEachNode is false of a username that would admit no node, or only one.
func (r Row) namesEachNode() bool {
	return strings.HasPrefix(r.Username, nodeUserPrefix) && strings.Contains(r.Username, "{{")
}

// shutsNodesOut is true of such a row, unless it has a group that may grant what the username does not.
func (r Row) shutsNodesOut() bool {
	isOther := func(group string) bool { return group != nodesGroup && group != bootstrappersGroup }
	return !r.namesEachNode() && !slices.ContainsFunc(r.Groups, isOther)
}

func (r Row) grantsSameAs(other Row) bool {
	set := func(groups []string) []string { return slices.Compact(slices.Sorted(slices.Values(groups))) }
	return r.Username == other.Username && slices.Equal(set(r.Groups), set(other.Groups))
}

// withGroupsOf adds the groups that node's machines need and r lacks. A row that is in system:nodes
// is not rewritten for system:bootstrappers alone: access entries let nodes in without it.
func (r Row) withGroupsOf(node Row) Row {
	forNodes := r.forNodes()
	for _, group := range node.Groups {
		if optional := forNodes && group == bootstrappersGroup; !optional && !slices.Contains(r.Groups, group) {
			r.Groups = append(slices.Clip(r.Groups), group)
		}
	}
	return r
}

// section is one of the two lists of rows, under the names that it has in each place.
type section struct {
	input    string // the claim's property, and the ledger's field
	dataKey  string // the ConfigMap's key
	arnField string // the field of a row that holds the ARN
}

var (
	roles    = section{input: "roles", dataKey: "mapRoles", arnField: "rolearn"}
	users    = section{input: "users", dataKey: "mapUsers", arnField: "userarn"}
	sections = []section{roles, users}
)
