package nodegroup

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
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

// machines are what a group's nodes are, what they boot and where they run.
type machines struct {
	hardware nodeimage.Hardware
	image    nodeimage.Image
	// newest is zero unless our launch template names a stock image.
	newest  nodeimage.Newest
	subnets input.Value[[]string]
}

// announce builds a group while the add-ons that need nodes wait for it.
func announce[T any](s *component.Scope, cluster clusterinfo.Info, build func() (T, ordering.Nodes)) (outputs T) {
	var nodes ordering.Nodes
	done := ordering.ExpectNodes(s, cluster)
	// Deferred, so that not even a panic leaves an add-on waiting.
	defer func() {
		done(nodes)
		addon.EnsureCoreDNS(s, cluster, nodes)
	}()
	outputs, nodes = build()
	return outputs
}

// planNodes describes a finished group to the add-ons that wait for one.
func planNodes(group urn.URN, system nodeos.OS, desired input.Value[int], taints []nodeos.Taint) ordering.Nodes {
	if system.Traits().WindowsKernel || desired.Known() && desired.V == 0 {
		return ordering.Nodes{}
	}
	nodes := ordering.Nodes{Group: group}
	for _, taint := range taints {
		if taint.Effect != "PreferNoSchedule" {
			nodes.Taints = append(nodes.Taints, taint.Key)
		}
	}
	return nodes
}

// allTags are for everything that the group creates.
func (o Options) allTags(cluster clusterinfo.Info) tags.Tags {
	return tags.Merge(cluster.InheritedTags(), o.Tags)
}

// imageRequest is for a group whose launch template, if it has one, is ours.
func (o Options) imageRequest(k kind, document input.Value[string]) nodeimage.Request {
	return nodeimage.Request{
		ID:               o.AMIID,
		AMIType:          o.AMIType,
		OS:               o.OperatingSystem,
		GPU:              o.GPU,
		Version:          o.Version,
		EKSTakesVersion:  k != selfManaged && o.AMIID.Absent(),
		ExternalTemplate: k == external,
		NeedsOS:          k != external && document.Absent(),
		BootstrapsItself: o.BootstrapsItself(),
	}
}

// resolveImage describes the instance types, and picks or recognises an image for them.
func resolveImage(
	s *component.Scope, cluster clusterinfo.Info, o Options, types input.Value[[]string], request nodeimage.Request,
) (m machines) {
	m.hardware = nodeimage.ResolveHardware(s, types, nodeimage.Needs{IPv6: cluster.IPv6(), EFA: o.EFA.V})
	m.image = nodeimage.Resolve(s, request, cluster, m.hardware)
	s.Report(checkCluster(cluster, m.image.OS))
	nodeimage.NoteDevicePlugin(s, m.hardware, m.image.OS)
	if !awsversion.Has(s.AWS, awsversion.NewerLimits) {
		s.Report(o.CheckOldLimits())
	}
	return m
}

// firstType is for a launch template, which takes one instance type.
func (m machines) firstType() input.Value[string] {
	return input.Map(m.hardware.Types, func(types []string) string { return types[0] })
}

// resolveRefresh keeps the last imageRefresh, so that removing it, or pinning the release in use, rolls nothing.
func resolveRefresh(s *component.Scope, cluster clusterinfo.Info, o Options, k kind) input.Value[string] {
	if k == external || !o.AMIID.Absent() || !cluster.Defaults().KeepVersions {
		return o.ImageRefresh
	}
	return state.Lasting(s, state.ImageRefresh, o.ImageRefresh)
}

// resolveImageID is the image for our launch template. It is absent where EKS picks one.
func resolveImageID(s *component.Scope, cluster clusterinfo.Info, o Options, m machines) input.Value[string] {
	return input.First(o.AMIID, nodeimage.ResolveID(s, m.newest, cluster.Defaults()))
}

// resolveResets spells out the defaults of options that the program has dropped. Only a managed group has upkeep.
func resolveResets(
	s *component.Scope, cluster clusterinfo.Info, template launchtemplate.Template, managed upkeep,
) (launchtemplate.Template, upkeep) {
	if !cluster.Defaults().ResetDropped {
		return template, managed
	}
	now := managed.sticky(template.Sticky())
	ever := launchtemplate.ResolveHad(s, now)
	template, problems := launchtemplate.PlanResets(template, ever)
	s.Report(problems)
	return template, planUpkeep(managed, ever, s.AWS)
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
