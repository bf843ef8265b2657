package sandbox

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
)

// helmRelease installs nothing, since the sandbox reads no chart. It waits for a node, as Helm waits for its pods.
var helmRelease = behaviour{
	autoName: "name",
	id:       func(c *change) string { return cmp.Or(c.next.Str("namespace"), "default") + "/" + c.next.Str("name") },
	taken:    "cannot re-use a name that is still in use",
	save: func(c *change) error {
		c.record.cluster, _, _ = strings.Cut(c.record.key, "/")
		namespace, name, _ := strings.Cut(c.record.ID, "/")
		c.next.Set("status", Object{"name": name, "namespace": namespace, "status": "deployed", "revision": 1})
		return nil
	},
	await: func(c *change) error {
		pods := Object{"clusterName": c.record.cluster, "configurationValues": encode(c.record.State["values"])}
		canRun := func(g group) bool { return c.canRun(g, pods) }
		if c.record.State.Bool("skipAwait") || slices.ContainsFunc(c.groups(), canRun) {
			return nil
		}
		return fmt.Errorf("the release %s timed out: no node can run its pods", c.record.ID)
	},
}

// nodeClassesIn finds what looks like the spec of an EC2NodeClass, anywhere in a resource.
// One that selects by tags is passed over.
func nodeClassesIn(value any) (specs []Object) {
	items, _ := value.([]any)
	fields := asObject(value)
	if fields.Has("subnetSelectorTerms.0.id") && fields.Has("securityGroupSelectorTerms.0.id") {
		return []Object{fields}
	}
	for _, key := range sortedKeys(fields) {
		items = append(items, fields[key])
	}
	for _, item := range items {
		specs = append(specs, nodeClassesIn(item)...)
	}
	return specs
}

// karpenterGroup is a node that Karpenter would launch from a node class. It writes the user data itself.
// https://karpenter.sh/docs/concepts/nodeclasses/
func (s *Sandbox) karpenterGroup(release *record, spec Object) group {
	g := group{id: release.key, state: spec, entryType: linuxEntry}
	g.Group = Group{Kind: Karpenter, Name: release.Name(), Cluster: release.cluster}
	idsOf := func(terms string) (ids []string) {
		for _, term := range spec.Objs(terms) {
			ids = append(ids, term.Str("id"))
		}
		return ids
	}
	g.SecurityGroups = idsOf("securityGroupSelectorTerms")
	g.Subnets, g.broken = s.subnetsOfOneVPC(idsOf("subnetSelectorTerms"))

	roleName := spec.Str("role")
	if profile := s.get(InstanceProfile, spec.Str("instanceProfile")); profile != nil {
		roleName = profile.State.Str("role")
	}
	if role := s.get(Role, roleName); role != nil {
		g.RoleARN = role.State.Str("arn")
	}
	if cluster := s.get(Cluster, g.Cluster); cluster != nil {
		image, found := s.selectImage(spec.Obj("amiSelectorTerms.0"), cluster.State.Str("version"))
		if g.run(image); !found {
			g.broken = fmt.Errorf("amiSelectorTerms select no image: %v", spec["amiSelectorTerms"])
		}
	}
	return g
}

var imageAlias = regexp.MustCompile(`^(?:(al2023)@(?:latest|v(\d{8}))|(bottlerocket)@(?:latest|v(\d+\.\d+\.\d+)))$`)

func (s *Sandbox) selectImage(term Object, version string) (Image, bool) {
	alias := imageAlias.FindStringSubmatch(term.Str("alias"))
	if alias == nil {
		image, found := s.images[term.Str("id")]
		return image, found
	}
	os := boot.AL2023
	if alias[3] != "" {
		os = boot.Bottlerocket
	}
	newest, found := s.newest(os, "", version)
	if pin := alias[2] + alias[4]; found && pin != "" {
		return s.released(newest, func(release string) bool { return strings.Contains(release, pin) })
	}
	return newest, found
}

// judgeLauncher checks that some service account of the cluster may launch an instance with the nodes' role.
func (t *trial) judgeLauncher() {
	issuer := strings.TrimPrefix(t.cluster.State.Str("identities.0.oidcs.0.issuer"), "https://")
	isPods := func(role *record) bool {
		association := t.first(PodIdentityAssociation, "roleArn", role.State["arn"])
		return association != nil && association.cluster == t.cluster.ID ||
			strings.Contains(role.State.Str("assumeRolePolicy"), issuer)
	}
	passes := func(statement Object) bool { return allowsOn(statement, "iam:PassRole", t.group.RoleARN) }
	launches := func(role *record) bool {
		return isPods(role) && slices.ContainsFunc(t.statementsOf(role), passes) &&
			t.grants(role, "ec2:CreateFleet") && t.grants(role, "ec2:CreateLaunchTemplate")
	}
	t.problemIf(!slices.ContainsFunc(t.all(Role), launches),
		"no service account may launch instances with the role %s; "+
			"give Karpenter's role iam:PassRole on it, and the right to launch", t.group.RoleARN)
}
