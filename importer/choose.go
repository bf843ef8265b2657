package importer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

// Omission is something of the cluster's that the program does not manage. It stays as it is.
type Omission struct{ What, Why string }

type omissions []Omission

// keep drops the items for which there is a reason to, and lists them.
func keep[T any](left *omissions, all []T, judge func(T) (what, why string)) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool {
		what, why := judge(item)
		if why != "" {
			*left = append(*left, Omission{what, why})
		}
		return why != ""
	})
}

// choose divides a cluster into what the components can adopt, and the rest.
func choose(live inventory.Cluster) (inventory.Cluster, []Omission) {
	var left omissions
	c := live
	c.Groups = keep(&left, live.Groups, func(g inventory.Group) (string, string) {
		return "the managed group " + g.Name, whyNotGroup(g)
	})
	c.Profiles = keep(&left, live.Profiles, func(p inventory.Profile) (string, string) {
		return "the Fargate profile " + p.Name, whyUnsettled(p.Status)
	})
	c.Addons = keep(&left, live.Addons, func(a inventory.Addon) (string, string) {
		return "the add-on " + a.Name, whyNotAddon(a)
	})
	nodeRoles := rolesOfEKS(live)
	c.Entries = keep(&left, live.Entries, func(e inventory.Entry) (string, string) {
		return "the access entry of " + e.PrincipalARN, whyNotEntry(e, nodeRoles)
	})
	// An add-on's associations go with the add-on.
	own := slices.DeleteFunc(slices.Clone(live.Identities), func(i inventory.Identity) bool {
		return slices.ContainsFunc(live.Addons, func(a inventory.Addon) bool { return a.ARN == i.OwnerARN })
	})
	c.Identities = keep(&left, own, func(i inventory.Identity) (string, string) {
		return "the pod identity of " + i.Namespace + "/" + i.ServiceAccount, whyNotIdentity(i)
	})
	return c, append(left, leftOfControlPlane(live)...)
}

func whyUnsettled(status string) string {
	if inventory.IsSettled(status) {
		return ""
	}
	return "it is " + status + "; adopt it once it is ACTIVE"
}

func whyNotGroup(g inventory.Group) string {
	if g.HasMore {
		return "its warm pool, or the overrides of its repair, cannot be adopted; import it as an aws.eks.NodeGroup"
	}
	return whyUnsettled(g.Status)
}

func whyNotAddon(a inventory.Addon) string {
	const instead = "; import it as an aws.eks.Addon"
	values, err := a.Values()
	switch {
	case err != nil:
		return "its configuration is no JSON or YAML object" + instead
	case holdsSecret("", values):
		return "its configuration may hold a secret, which Pulumi's import would store in the clear; " +
			"move that to a Kubernetes Secret, and then write an Addon with adopt"
	case holdsNull(values):
		return "its configuration has a null, which Pulumi drops from an object" + instead
	case len(a.Identities) > 1 || len(a.Identities) == 1 && a.RoleARN != "":
		return "it has several roles, and an Addon states one" + instead
	}
	return whyUnsettled(a.Status)
}

func holdsNull(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		for _, field := range v {
			if holdsNull(field) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(v, holdsNull)
	}
	return value == nil
}

// rolesOfEKS are those whose entries EKS makes and deletes itself.
func rolesOfEKS(live inventory.Cluster) map[string]bool {
	roles := map[string]bool{live.AutoModeRole: true}
	for _, group := range live.Groups {
		roles[group.RoleARN] = true
	}
	for _, profile := range live.Profiles {
		roles[profile.RoleARN] = true
	}
	return roles
}

func whyNotEntry(e inventory.Entry, nodeRoles map[string]bool) string {
	switch {
	case strings.Contains(e.PrincipalARN, ":role/aws-service-role/"):
		return "AWS keeps it for a service of its own"
	case nodeRoles[e.PrincipalARN] && e.Type != standardEntry:
		return "EKS keeps it for the nodes that it runs"
	}
	return ""
}

func whyNotIdentity(i inventory.Identity) string {
	switch {
	case i.OwnerARN != "":
		return "it belongs to " + i.OwnerARN
	case i.HasPolicy:
		return "its session policy cannot be adopted; import it as an aws.eks.PodIdentityAssociation"
	}
	return ""
}

func leftOfControlPlane(live inventory.Cluster) (left []Omission) {
	for _, core := range [][2]string{
		{"vpc-cni", "vpcCniOptions"}, {"kube-proxy", "kubeProxyAddonOptions"}, {"coredns", "corednsAddonOptions"},
	} {
		isIt := func(a inventory.Addon) bool { return a.Name == core[0] }
		if !live.AutoMode && !slices.ContainsFunc(live.Addons, isIt) {
			left = append(left, Omission{core[0], "it is no EKS add-on here; " + core[1] + " would make it one"})
		}
	}
	for _, login := range live.Logins {
		left = append(left, Omission{"the identity provider " + login,
			"identityProvider could only add it anew; import it as an aws.eks.IdentityProviderConfig"})
	}
	if len(live.NodeCIDRs) > 0 {
		left = append(left, Omission{"the networks of hybrid nodes", "hybridNodes would also make a role and rules"})
	}
	if live.Mode != "API" {
		left = append(left, Omission{"the rows of aws-auth", "this plugin writes only rows that a program asks for"})
	}
	return append(left, Omission{"the VPC, roles, security groups, keys and launch templates",
		"the program refers to them, and they stay their owner's"})
}

// findSelfManaged is only for the report, and so fails nothing.
func findSelfManaged(ctx context.Context, source Source, cluster string) (left []Omission) {
	const why = "only its owner has its user data; add a NodeGroupV2 or a ManagedNodeGroup, and then drain it"
	groups, err := source.ScalingGroups(ctx, "kubernetes.io/cluster/"+cluster)
	if err != nil {
		return []Omission{{"any self-managed group", fmt.Sprintf("%s. They could not be listed: %v", why, err)}}
	}
	for _, group := range groups {
		if group.Tags["eks:nodegroup-name"] == "" {
			left = append(left, Omission{"the self-managed group " + group.Name, why})
		}
	}
	return left
}
