// Package inventory is what EKS has of one cluster, as far as a program can state it. `pulumi-eks import` writes a
// program from it, and a component that adopts compares its inputs with it. Every text is as AWS has it.
package inventory

import (
	"encoding/json"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"
)

// Tags leaves out those that begin with aws:, which only AWS can write.
type Tags = map[string]string

// Cluster is a control plane, and all that EKS has in it. Its lists of resources are sorted by name.
type Cluster struct {
	Name, ARN, Status, Version, RoleARN, Mode, Issuer string
	Tags                                              Tags
	// Stack is the CloudFormation stack that made it, if one did.
	Stack string

	// SecurityGroups are those beside the one that EKS makes.
	Subnets, SecurityGroups, PublicCIDRs []string
	PublicEndpoint, PrivateEndpoint      bool
	IPFamily, ServiceCIDR                string
	NodeCIDRs, PodCIDRs                  []string

	LogTypes                  []string
	KeyARN, SupportType, Tier string
	// EgressMode is empty where EKS does not say.
	EgressMode string
	// ZonalShift is nil if it has never been set.
	ZonalShift         *bool
	DeletionProtection bool
	// IsElsewhere means that the control plane runs on an Outpost, or is only registered with EKS.
	IsElsewhere bool

	AutoMode     bool
	NodePools    []string
	AutoModeRole string

	// OIDCProvider is the ARN of IAM's provider for the issuer, if there is one.
	OIDCProvider string
	Groups       []Group
	Profiles     []Profile
	Addons       []Addon
	Entries      []Entry
	Identities   []Identity
	// Logins names the identity providers by which people sign in.
	Logins []string
}

// Group is a managed node group.
type Group struct {
	Name, Status, Stack, RoleARN, Version, AMIType, Release, CapacityType string
	Subnets, InstanceTypes                                                []string
	Min, Desired, Max, DiskSize                                           int
	Labels                                                                map[string]string
	Taints                                                                []Taint
	Tags                                                                  Tags
	TemplateID, TemplateName, TemplateVersion                             string
	SSHKey                                                                string
	SSHGroups                                                             []string

	MaxUnavailable, MaxUnavailablePercentage int
	UpdateStrategy                           string
	Repair                                   Repair
	// HasMore means that it has a warm pool or overrides of its repair, which an adoption does not compare.
	HasMore bool
}

// Taint has its effect as EKS spells it, such as NO_SCHEDULE.
type Taint struct{ Key, Value, Effect string }

// Repair is how EKS replaces a group's unhealthy nodes. A zero limit is not set.
type Repair struct {
	Enabled                                                                bool
	ParallelCount, ParallelPercentage, UnhealthyCount, UnhealthyPercentage int
}

// Profile is a Fargate profile.
type Profile struct {
	Name, Status, Stack, RoleARN string
	Subnets                      []string
	Selectors                    []Selector
}

// Selector picks the pods of a profile.
type Selector struct {
	Namespace string
	Labels    map[string]string
}

// Addon is an EKS add-on. Its Configuration is JSON or YAML, and may hold secrets.
type Addon struct {
	Name, ARN, Status, Stack, Version, Configuration, RoleARN, Namespace string
	Tags                                                                 Tags
	// Identities are the associations that EKS keeps for it.
	Identities []Identity
}

// Entry is an access entry.
type Entry struct {
	PrincipalARN, Type, Username, Stack string
	Groups                              []string
	Tags                                Tags
	Policies                            []Policy
}

// Policy is an access policy of an entry. With no namespaces it applies in the whole cluster.
type Policy struct {
	ARN, Scope string
	Namespaces []string
}

// Identity is a pod identity association.
type Identity struct {
	ID, Namespace, ServiceAccount, RoleARN, TargetRoleARN, Stack string
	DisableSessionTags                                           bool
	Tags                                                         Tags
	// OwnerARN is that of the add-on or the capability that it belongs to, if any.
	OwnerARN string
	// HasPolicy means that a session policy narrows its role.
	HasPolicy bool
}

// IsSettled reports whether a status is that of something that exists, and that EKS is not working on.
func IsSettled(status string) bool { return status == "ACTIVE" || status == "DEGRADED" }

// Values parses the add-on's configuration. Its error quotes none of that.
func (a Addon) Values() (map[string]any, error) {
	values, text := map[string]any{}, []byte(a.Configuration)
	// YAML has not all of JSON's escapes.
	if strings.TrimSpace(a.Configuration) == "" || json.Unmarshal(text, &values) == nil {
		return values, nil
	}
	if yaml.Unmarshal(text, &values) != nil {
		return nil, fmt.Errorf("the configuration of the add-on %q is no JSON or YAML object", a.Name)
	}
	return values, nil
}
