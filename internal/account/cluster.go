package account

import (
	"net/netip"
	"strconv"
	"strings"
	"time"
)

// OwnershipTag, followed by a cluster's name, marks what belongs to that cluster.
const OwnershipTag = "kubernetes.io/cluster/"

// Site is what all groups of a cluster share.
type Site struct {
	Partition, Region, Account string
	// Now is when the facts were read.
	Now time.Time

	Cluster Cluster
	Role    Fact[Role]
	Network Network
	// CNI is absent if the cluster has none.
	CNI Fact[CNI]
	// DaemonSets names those of kube-system. Where nobody has asked, the rules do without them.
	DaemonSets Fact[[]string]
	// Rows are those of mapRoles in aws-auth. BrokenRows says why that cannot be parsed.
	Rows       Fact[[]Row]
	BrokenRows string
}

// Cluster is a control plane. A text is empty until the cluster exists.
type Cluster struct {
	Name, Version, Status     string
	Endpoint, CA, ServiceCIDR string
	IPv6, AutoMode            bool
	// Mode is the authentication mode.
	Mode string
	VPC  string
	// Subnets and SecurityGroups are those of the control plane's network interfaces.
	Subnets, SecurityGroups []string
	Endpoints               Fact[EndpointAccess]
	Issues                  []Issue
}

// EndpointAccess says where the Kubernetes API can be reached. No PublicCIDRs means anywhere.
type EndpointAccess struct {
	Public, Private bool
	PublicCIDRs     []netip.Prefix
}

// Issue is a health issue, or the error of an update.
type Issue struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// CNI is what gives pods their addresses.
type CNI struct {
	// Other means that it is not known to be the VPC CNI, and may need nothing from AWS.
	Other bool
	// Role is its own, and absent if it uses each node's. Credentials is the service that hands that out: "sts" or
	// "eks-auth", for which the cluster needs the Pod Identity agent.
	Role        Fact[Role]
	Credentials string
	HasAgent    bool
	// CustomNetwork means that pods take their addresses from the subnets of ENIConfigs, which these zones have.
	CustomNetwork bool
	ENIConfigs    Fact[[]string]
	// Issues are those of its add-on, if that has failed.
	Issues []Issue
}

// Row is one mapping of aws-auth.
type Row struct {
	RoleARN  string   `yaml:"rolearn"`
	Username string   `yaml:"username"`
	Groups   []string `yaml:"groups"`
}

// Entry is an access entry.
type Entry struct {
	Type string
	// Stale means that it was made for an earlier role of the same name.
	Stale bool
	// Policies are the names of its access policies.
	Policies Fact[[]string]
}

// Minor returns the 35 of "1.35", and 0 for anything else.
func Minor(version string) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(version, "1."))
	return number
}
