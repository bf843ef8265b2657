package nodes

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// nodeClassesIn finds what looks like the spec of an EC2NodeClass, anywhere in a resource.
// One that selects by tags is passed over.
func nodeClassesIn(value any) (specs []props.Object) {
	items, _ := value.([]any)
	fields := props.AsObject(value)
	if fields.Has("subnetSelectorTerms.0.id") && fields.Has("securityGroupSelectorTerms.0.id") {
		return []props.Object{fields}
	}
	for _, key := range props.SortedKeys(fields) {
		items = append(items, fields[key])
	}
	for _, item := range items {
		specs = append(specs, nodeClassesIn(item)...)
	}
	return specs
}

// karpenterGroup is a node that Karpenter would launch from a node class. It writes the user data itself.
// https://karpenter.sh/docs/concepts/nodeclasses/
func karpenterGroup(s *store.Store, release *store.Record, spec props.Object) Pool {
	g := Pool{ID: release.Key, State: spec, EntryType: access.LinuxEntry}
	g.Group = Group{Kind: Karpenter, Name: release.Name(), Cluster: release.Cluster}
	idsOf := func(terms string) (ids []string) {
		for _, term := range spec.Objs(terms) {
			ids = append(ids, term.Str("id"))
		}
		return ids
	}
	g.SecurityGroups = idsOf("securityGroupSelectorTerms")
	g.SubnetIDs = idsOf("subnetSelectorTerms")
	g.Subnets, g.Broken = network.SubnetsOfOneVPC(s, g.SubnetIDs)

	roleName := spec.Str("role")
	if profile := s.Get(kinds.InstanceProfile, spec.Str("instanceProfile")); profile != nil {
		roleName = profile.State.Str("role")
	}
	if role := s.Get(kinds.Role, roleName); role != nil {
		g.RoleARN = role.State.Str("arn")
	}
	if cluster := s.Get(kinds.Cluster, g.Cluster); cluster != nil {
		term := spec.Obj("amiSelectorTerms.0")
		image, found := selectImage(s, term, cluster.State.Str("version"))
		if !found {
			image = store.Image{ID: props.Encode(term)}
		}
		g.Run(image)
	}
	return g
}

var imageAlias = regexp.MustCompile(`^(?:(al2023)@(?:latest|v(\d{8}))|(bottlerocket)@(?:latest|v(\d+\.\d+\.\d+)))$`)

func selectImage(s *store.Store, term props.Object, version string) (store.Image, bool) {
	alias := imageAlias.FindStringSubmatch(term.Str("alias"))
	if alias == nil {
		image, found := s.Images[term.Str("id")]
		return image, found
	}
	os := boot.AL2023
	if alias[3] != "" {
		os = boot.Bottlerocket
	}
	newest, found := machines.Newest(s, os, "", version)
	if pin := alias[2] + alias[4]; found && pin != "" {
		return machines.Released(s, newest, func(release string) bool { return strings.Contains(release, pin) })
	}
	return newest, found
}
