package doctor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

// Leftover is something that the cluster's controllers made, and that no stack knows of.
type Leftover struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	// Effect says what it does to a destroy.
	Effect string `json:"effect"`
	// Commands clear it, each alone: through Kubernetes while the cluster runs, or else through AWS.
	Commands []string `json:"commands"`
}

// command spells one for a shell. Its arguments come from tags, which anyone may have written.
func command(words ...string) string {
	for i, word := range words {
		// Only a NUL cannot be quoted, and Clean removes it.
		words[i], _ = syntax.Quote(awsread.Clean(word), syntax.LangBash)
	}
	return strings.Join(words, " ")
}

func (v *visit) aws(words ...string) string {
	return command(append([]string{"aws", "--region", v.client.Region()}, words...)...)
}

// madeByController adds the tags of the load balancer controller, the CNI and the EBS driver to those of owns.
func (v *visit) madeByController(tags map[string]string) bool {
	return v.owns(tags) || slices.ContainsFunc(controllerTags, func(key string) bool { return tags[key] == v.Cluster })
}

var controllerTags = []string{
	"elbv2.k8s.aws/cluster", "cluster.k8s.amazonaws.com/name", "KubernetesCluster", "ebs.csi.aws.com/cluster-name",
}

// ownerCommand deletes the Kubernetes object that some tags name.
func ownerCommand(tags map[string]string) []string {
	claim := tags["kubernetes.io/created-for/pvc/namespace"] + "/" + tags["kubernetes.io/created-for/pvc/name"]
	for _, owner := range [][2]string{
		{"service", cmp.Or(tags["kubernetes.io/service-name"], tags["service.k8s.aws/stack"],
			tags["service.eks.amazonaws.com/stack"])},
		{"ingress", cmp.Or(tags["ingress.k8s.aws/stack"], tags["ingress.eks.amazonaws.com/stack"])},
		{"pvc", claim},
	} {
		// An ingress group has no namespace, and is no object.
		if namespace, name, _ := strings.Cut(owner[1], "/"); namespace != "" && name != "" {
			return []string{command("kubectl", "delete", "--namespace="+namespace, owner[0]+"/"+name)}
		}
	}
	return nil
}

// leftoverKind is one kind of thing, with the AWS command that deletes one, less its ID.
type leftoverKind struct {
	name, effect, deletion string
	list                   func() ([]awsread.Tagged, error)
}

func (v *visit) leftoverKinds() []leftoverKind {
	ctx, vpc := v.ctx, v.plane.VPC
	const billedAndBlocking = "is billed after the cluster has gone, and keeps its subnets from being deleted"
	volumeTags := slices.Concat(controllerTags, []string{account.OwnershipTag + v.Cluster, "eks:eks-cluster-name"})
	return []leftoverKind{
		{"load balancer", billedAndBlocking, "elbv2 delete-load-balancer --load-balancer-arn",
			func() ([]awsread.Tagged, error) { return v.client.LoadBalancers(ctx, vpc) }},
		{"classic load balancer", billedAndBlocking, "elb delete-load-balancer --load-balancer-name",
			func() ([]awsread.Tagged, error) { return v.client.ClassicLoadBalancers(ctx, vpc) }},
		{"network interface", "keeps its security groups and its subnet from being deleted",
			"ec2 delete-network-interface --network-interface-id",
			func() ([]awsread.Tagged, error) { return v.client.LooseInterfaces(ctx, vpc) }},
		{"volume", "is billed after the cluster has gone; deleting it loses its data", "ec2 delete-volume --volume-id",
			func() ([]awsread.Tagged, error) { return v.client.Volumes(ctx, volumeTags...) }},
		{"security group", "keeps the VPC from being deleted", "ec2 delete-security-group --group-id",
			v.controllerGroups},
	}
}

// controllerGroups are the security groups that were made for load balancers.
func (v *visit) controllerGroups() (found []awsread.Tagged, _ error) {
	for _, group := range v.network().SecurityGroups.V {
		if strings.HasPrefix(group.Name, "k8s-") {
			found = append(found, awsread.Tagged{ID: group.ID, Tags: group.Tags})
		}
	}
	return found, nil
}

func (v *visit) readLeftovers() (all []Leftover, unread []string) {
	if len(v.Groups) > 0 {
		return nil, nil
	}
	kinds := v.leftoverKinds()
	listed := survey.Each(kinds, func(kind leftoverKind) account.Fact[[]awsread.Tagged] {
		return awsread.FactOf(kind.list())
	})
	for i, kind := range kinds {
		unread = append(unread, unreadOf(fmt.Sprintf("the %ss", kind.name), listed[i])...)
		for _, one := range listed[i].V {
			if v.madeByController(one.Tags) {
				commands := append(ownerCommand(one.Tags), v.aws(append(strings.Fields(kind.deletion), one.ID)...))
				all = append(all, Leftover{kind.name, one.ID, kind.effect, commands})
			}
		}
	}
	return all, unread
}

// addUnusedEntries lists the entries for nodes whose role no group or instance has. It needs every group's role.
func (v *visit) addUnusedEntries(report *Report, groups []account.Group) {
	used := map[string]bool{}
	for _, g := range groups {
		if used[g.Role.V.ARN] = true; !g.Role.Known && !g.Role.Absent {
			report.Unread = append(report.Unread, "which node entries are unused: the role of "+g.Name+" is not known")
			return
		}
	}
	if v.plane.Mode == "CONFIG_MAP" {
		return
	}
	// An instance of an earlier launch template may still have an earlier role.
	for _, g := range groups {
		for _, one := range g.Live.V.Instances.V {
			if profile := profileOf(one); g.Kind != account.ManagedGroup && profile != "" && profile != g.Profile {
				used[v.survey.ProfileRole(profile).V.ARN] = true
			}
		}
	}
	report.Unread = append(report.Unread, unreadOf("the access entries", v.lists.principals)...)
	for i, entry := range v.entries() {
		principal := v.lists.principals.V[i]
		report.Unread = append(report.Unread, unreadOf("the access entries", entry)...)
		if !used[principal] && (strings.HasPrefix(entry.V.Type, "EC2") || entry.V.Type == "FARGATE_LINUX") {
			deletion := v.aws("eks", "delete-access-entry", "--cluster-name", v.Cluster, "--principal-arn", principal)
			report.UnusedEntries = append(report.UnusedEntries, UnusedEntry{principal, entry.V.Type, deletion})
		}
	}
}

// readEntries describes the entries of roles, since only a role can be a node's.
func (v *visit) readEntries() []account.Fact[awsread.AccessEntry] {
	return survey.Each(v.lists.principals.V, func(principal string) (entry account.Fact[awsread.AccessEntry]) {
		mayBeOfNodes := strings.Contains(principal, ":role/") && !strings.Contains(principal, "/aws-reserved/")
		if len(v.Groups) == 0 && mayBeOfNodes {
			entry = v.survey.EntryOf(v.Cluster, principal)
		}
		return entry
	})
}
