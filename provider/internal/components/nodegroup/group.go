package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// kind says who runs a group, and who writes its launch template.
type kind int

const (
	selfManaged kind = iota
	managed
	// external is a managed group whose launch template the program brings.
	external
	// provisioned nodes are in no group: a controller launches them.
	provisioned
)

// severity is that of a mistake that keeps nodes out. EKS fails such a managed group,
// but a self-managed one deploys, so a running stack may have it.
func (k kind) severity() input.Severity {
	if k == selfManaged || k == provisioned {
		return input.Mistake
	}
	return input.Refusal
}

// spec is a group of any kind, with the inputs that each kind spells in its own way folded in.
type spec struct {
	Options
	name      string
	kind      kind
	cluster   clusterinfo.Info
	subnetIDs input.Value[[]string]
	taints    input.Value[[]ManagedTaint]
	refresh   nodeimage.Refresh
	isAdopted bool
	// hasProfile means that the group runs under an instance profile that it does not make.
	hasProfile bool
	// routesPending is true early in an update, which may be about to make the routes.
	routesPending bool
}

// machines are what a group's nodes are, what they boot and where they run.
type machines struct {
	hardware nodeimage.Hardware
	image    nodeimage.Image
	// newest is zero unless our launch template names a stock image.
	newest  nodeimage.Newest
	subnets input.Value[[]string]
}

// nodePlan is what every kind of group decides.
type nodePlan struct {
	machines
	taints input.Value[[]nodeos.Taint]
	// template is zero unless we create one.
	template launchtemplate.Template
	// scalingTags are those that the Auto Scaling group has beside the cluster's and the group's.
	scalingTags tags.Tags
}

// announce builds a group while the add-ons that need nodes wait for it.
func announce[T any](s *component.Scope, cluster clusterinfo.Info, build func() (T, ordering.Nodes)) (outputs T) {
	var nodes ordering.Nodes
	done := ordering.ExpectNodes(s.Run, cluster)
	// Deferred, so that not even a panic leaves an add-on waiting.
	defer func() {
		done(nodes)
		addon.EnsureCoreDNS(s, cluster, nodes)
	}()
	outputs, nodes = build()
	return outputs
}

// lookAhead starts the lookups that every kind of group makes.
func (g spec) lookAhead(s *component.Scope) {
	ids, mixed := g.planIDs()
	network.LookAhead(s, g.cluster.VpcID, ids, mixed && s.IsNew())
	g.lookAheadToJudge(s)
	// The program's own template may name the types.
	if g.kind != external || g.InstanceTypes.Given {
		nodeimage.LookAhead(s, g.InstanceTypes, g.AMIID)
	}
	for _, id := range input.Items(g.ExtraSecurityGroupIDs) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.SecurityGroup(s, id) })
	}
}

// allTags are for everything that the group creates.
func (g spec) allTags() tags.Tags { return tags.Merge(g.cluster.InheritedTags(), g.Tags) }

// resolveRefresh keeps the last imageRefresh, so that removing it, or pinning the release in use, rolls nothing.
func (g spec) resolveRefresh(s *component.Scope) spec {
	if g.AMIID.Absent() {
		g.refresh = nodeimage.ResolveRefresh(s, g.ImageRefresh, g.cluster)
	}
	if g.kind != external && g.AMIID.Absent() && g.cluster.Defaults().KeepVersions {
		g.ImageRefresh = g.refresh.Own
	}
	g.refresh.Own = g.ImageRefresh
	return g
}

func (g spec) imageRequest() nodeimage.Request {
	return nodeimage.Request{
		ID:               g.AMIID,
		AMIType:          g.AMIType,
		OS:               g.OperatingSystem,
		GPU:              g.GPU,
		Version:          g.Version,
		EKSTakesVersion:  g.kind != selfManaged && g.AMIID.Absent(),
		ExternalTemplate: g.kind == external,
		NeedsOS:          g.kind != external && g.UserData.Absent(),
		BootstrapsItself: g.BootstrapsItself(),
	}
}

// resolveImage describes the instance types, and picks or recognises an image for them.
func (g spec) resolveImage(s *component.Scope, types input.Value[[]string], request nodeimage.Request) (m machines) {
	m.hardware = nodeimage.ResolveHardware(s, types, nodeimage.Needs{IPv6: g.cluster.IPv6(), EFA: g.EFA.V})
	m.image = nodeimage.Resolve(s, request, g.cluster, m.hardware)
	s.Report(checkCluster(g.cluster, m.image.OS))
	nodeimage.NoteDevicePlugin(s, m.hardware, m.image.OS)
	if !awsversion.Has(s.AWS, awsversion.NewerLimits) {
		s.Report(g.CheckOldLimits())
	}
	return m
}

// resolveMachines adds the subnets, and the stock image if our template must name one.
func (g spec) resolveMachines(s *component.Scope, m machines, how launch) machines {
	hardware, image := m.hardware, m.image
	s.Parallel(
		func() {
			if how.templated && how.customImage && g.AMIID.Absent() {
				pinned := g.ReleaseVersion.If(how.pinsRelease)
				m.newest = nodeimage.ResolveNewest(s, image, pinned, g.refresh, g.cluster)
			}
		},
		func() { m.subnets = g.resolveSubnets(s, hardware) },
	)
	return m
}

// planNodes takes, in own, what only one kind of group puts in its launch template.
func (g spec) planNodes(m machines, how launch, own launchtemplate.Group) (nodePlan, input.Problems) {
	taints, problems := planTaints(g.taints, g.kind)
	scalingTags, tagProblems := g.planAutoscalerTags(m, taints)
	if problems.Add(tagProblems); !how.templated {
		return nodePlan{machines: m, taints: taints, scalingTags: scalingTags}, problems
	}
	own.Name, own.Managed, own.Merged = g.name, g.kind != selfManaged, how.merged
	own.Document, own.Labels, own.Taints = g.UserData, g.Labels, taints
	own.Tags, own.CapacityType = g.allTags(), g.CapacityType
	own.InstanceType = input.Map(m.hardware.Types, func(all []string) string { return all[0] }).If(how.typeInTemplate)
	template, templateProblems := launchtemplate.Plan(g.TemplateOptions, own, g.cluster, m.image, m.hardware)
	return nodePlan{m, taints, template, scalingTags}, append(problems, templateProblems...)
}

// resolveImageID is the image for our launch template. It is absent where EKS picks one.
func (g spec) resolveImageID(s *component.Scope, m machines) input.Value[string] {
	return input.First(g.AMIID, nodeimage.ResolveID(s, m.newest, g.cluster.Defaults()))
}

// planReady describes a finished group to the add-ons that wait for one.
func (plan nodePlan) planReady(group urn.URN, desired input.Value[int]) ordering.Nodes {
	if plan.image.OS.V.Traits().WindowsKernel || desired.Known() && desired.V == 0 {
		return ordering.Nodes{}
	}
	nodes := ordering.Nodes{Group: group}
	for _, taint := range plan.taints.V {
		if taint.Effect != "PreferNoSchedule" {
			nodes.Taints = append(nodes.Taints, taint.Key)
		}
	}
	return nodes
}

func sharedOutputs(nodeRole role.Role, template launchtemplate.Reference, running nodeimage.Running) SharedOutputs {
	return SharedOutputs{
		NodeRoleARN:        nodeRole.ARN,
		NodeRoleName:       nodeRole.Name,
		TemplateID:         template.ID,
		TemplateVersion:    template.Version,
		PlacementGroupName: template.PlacementGroup.Or(""),
		ImageID:            running.ImageID,
		ReleaseVersion:     running.Release,
	}
}
