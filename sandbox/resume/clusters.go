package resume

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// clusterOf names the cluster that a resource is, or is in. Only a tag tells that of an Auto Scaling group.
func (f *stack) clusterOf(r *store.Record) string {
	if r.Kind == kinds.Cluster {
		return r.ID
	}
	for _, tag := range r.State.Objs("tags") {
		if name, isOwner := strings.CutPrefix(tag.Str("key"), clusters.OwnershipTag); isOwner {
			return name
		}
	}
	return r.Cluster
}

var inClusters = []kinds.Kind{
	kinds.NodeGroup, kinds.AutoScalingGroup, kinds.FargateProfile, kinds.Addon, kinds.AccessEntry,
	kinds.AccessPolicyAssociation, kinds.PodIdentityAssociation, kinds.IdentityProviderConfig,
}

// assumeClusters makes those of other stacks, from the saved file or from what their groups show of them.
func (f *stack) assumeClusters() {
	if saved := f.saved.Site.Cluster; saved.Name != "" && !f.Rehearsal.Made[identityOf(saved.Name)] {
		f.putCluster(saved, f.saved.Site.Role.V.ARN)
	}
	members := map[string][]*store.Record{}
	for _, kind := range inClusters {
		for _, r := range f.All(kind) {
			members[f.clusterOf(r)] = append(members[f.clusterOf(r)], r)
		}
	}
	for _, name := range props.SortedKeys(members) {
		// One that --cluster has made knows less than its groups do.
		if name == "" || f.Rehearsal.Made[identityOf(name)] || name == f.saved.Site.Cluster.Name {
			continue
		}
		guess := f.guessCluster(name, members[name])
		f.putCluster(guess, "")
		f.Rehearsal.Assume(kinds.Cluster, name, "is a cluster of Kubernetes "+guess.Version+", in the mode "+guess.Mode+
			", which lets in the nodes that it has")
	}
}

func identityOf(cluster string) store.Identity {
	return store.Identity{Kind: kinds.Cluster, ID: cluster}
}

func (f *stack) guessCluster(name string, members []*store.Record) account.Cluster {
	guess := account.Cluster{
		Name: name, Mode: "API_AND_CONFIG_MAP", VPC: assume.HomeVPC(f.Store),
		Endpoints: account.Known(account.EndpointAccess{Public: true, Private: true}),
	}
	hasEntries, stored := false, f.storedImages()
	for _, r := range members {
		hasEntries = hasEntries || r.Kind == kinds.AccessEntry
		guess.Subnets = slices.Concat(guess.Subnets, r.State.Strs("subnetIds"), r.State.Strs("vpcZoneIdentifiers"))
		template := f.templateOf(r)
		node := bootOf(template)
		guess.Endpoint, guess.CA = cmp.Or(guess.Endpoint, node.Endpoint), cmp.Or(guess.CA, node.CA)
		guess.ServiceCIDR, guess.IPv6 = cmp.Or(guess.ServiceCIDR, node.ServiceCIDR), guess.IPv6 || node.IPv6
		guess.Version = max(guess.Version, r.State.Str("version"), stored[template.Str("imageId")].Version)
		// Our groups are in the cluster's own security group, before any that the program adds.
		for _, id := range machines.TemplateSecurityGroups(template) {
			if guess.SecurityGroups == nil && !f.Rehearsal.Made[store.Identity{Kind: kinds.SecurityGroup, ID: id}] {
				guess.SecurityGroups = []string{id}
			}
		}
	}
	if !hasEntries && len(f.ofKind(claim)) > 0 {
		guess.Mode = clusters.ConfigMapMode
	}
	guess.Subnets = slices.Compact(slices.Sorted(slices.Values(guess.Subnets)))
	if len(guess.Subnets) == 0 {
		guess.Subnets = assume.Subnets(f.Store, guess.VPC, name)
	}
	guess.Version = cmp.Or(guess.Version, assume.KubernetesVersion(f.Rehearsal))
	return guess
}

// bootOf is what a template's user data configures, as far as it can be read.
func bootOf(template props.Object) boot.Node {
	text, _ := machines.UserData(template)
	node, _ := boot.Read(boot.Image{OS: systemOf(template)}, text)
	return node
}

var anyIssuer = regexp.MustCompile(`oidc\.eks\.[\w.-]+/id/\w+`)

// putCluster takes the last of the security groups for the one that EKS made.
func (f *stack) putCluster(c account.Cluster, roleARN string) {
	if made := f.Planes[c.Name]; made != nil {
		made.Release()
	}
	roleARN = cmp.Or(roleARN, f.IAMARN("role/"+c.Name+"-cluster"))
	groups := slices.Clone(c.SecurityGroups)
	if len(groups) == 0 {
		groups = []string{"sg-" + props.Digest(17, c.Name)}
	}
	vpc, _ := network.VPC(f.Store, c.VPC)
	ranges := props.Object{
		"ipFamily": "ipv4", "serviceIpv4Cidr": cmp.Or(c.ServiceCIDR, clusters.DefaultServiceRange(vpc)),
	}
	if c.IPv6 || strings.Contains(c.ServiceCIDR, ":") {
		ranges = props.Object{"ipFamily": "ipv6", "serviceIpv6Cidr": c.ServiceCIDR}
	}
	issuer := "oidc.eks." + f.Region + "." + f.DNSSuffix + "/id/" + strings.ToUpper(props.Digest(32, c.Name))
	for _, role := range f.All(kinds.Role) {
		issuer = cmp.Or(anyIssuer.FindString(role.State.Str("assumeRolePolicy")), issuer)
	}
	state := props.Object{
		"name": c.Name, "version": c.Version, "roleArn": roleARN, clusters.NetworkPath: ranges,
		"accessConfig": props.Object{"authenticationMode": c.Mode, "bootstrapClusterCreatorAdminPermissions": true},
		"identities":   []props.Object{{"oidcs": []props.Object{{"issuer": "https://" + issuer}}}},
		"vpcConfig": props.Object{
			"vpcId": c.VPC, "subnetIds": c.Subnets,
			"securityGroupIds": groups[:len(groups)-1], "clusterSecurityGroupId": groups[len(groups)-1],
			"endpointPublicAccess": c.Endpoints.V.Public, "endpointPrivateAccess": c.Endpoints.V.Private,
			"publicAccessCidrs": texts(c.Endpoints.V.PublicCIDRs),
		},
		"endpoint": c.Endpoint, "certificateAuthority": props.Object{"data": c.CA},
		"computeConfig": props.Object{"enabled": c.AutoMode},
	}
	cluster := f.PutForCluster("", kinds.Cluster, c.Name, state)
	cluster.Provider = f.NewProvider("", nil)
	assume.Named(f.Store, props.Object{"roleArn": roleARN})
	if arn := f.IAMARN("oidc-provider/" + issuer); f.Get(kinds.OpenIDConnectProvider, arn) == nil {
		f.PutForCluster("", kinds.OpenIDConnectProvider, arn, props.Object{
			"arn": arn, "url": issuer, "clientIdLists": []string{"sts.amazonaws.com"},
		})
	}
	delete(f.Planes, c.Name)
	delete(f.Rehearsal.Assumed, identityOf(c.Name))
}

// startClusters gives each its control plane. That keeps the real endpoint, and so has no listener of its own.
func (f *stack) startClusters() {
	for _, r := range f.All(kinds.Cluster) {
		if f.Planes[r.ID] != nil {
			continue
		}
		authority := cmp.Or(r.State.Str("certificateAuthority.data"), r.State.Str("certificateAuthorities.0.data"),
			base64.StdEncoding.EncodeToString([]byte("not known")))
		r.State["endpoint"] = cmp.Or(r.State.Str("endpoint"), "https://"+props.Digest(32, r.ID)+".eks.invalid")
		r.State.Assign(props.Object{
			"certificateAuthority.data": authority, "certificateAuthorities": []props.Object{{"data": authority}},
		})
		f.Planes[r.ID] = &store.ControlPlane{
			Name: r.ID, Creator: r.Provider.Principal, Endpoint: r.State.Str("endpoint"), CA: authority,
			Software: map[string]bool{}, Server: &http.Server{},
		}
		eks.ResumeCluster(f.Store, r)
	}
}
