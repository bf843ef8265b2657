package observe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// signIn is as much of a group as decides its access and its permissions.
func (v *View) signIn(g nodes.Pool) account.Group {
	return account.Group{
		Name: g.Name, Kind: g.Kind, Profile: g.Profile, Role: v.role(g.RoleARN), Entry: v.entry(g.Cluster, g.RoleARN),
		Launch: account.Known(account.Launch{
			Image: account.Known(account.Image{Image: boot.Image{OS: g.Image.OS}}),
		}),
	}
}

func (v *View) group(cluster *store.Record, g nodes.Pool) account.Group {
	group := v.signIn(g)
	group.Size, group.Launch, group.Live = g.Size, v.launch(cluster, g), account.Known(v.live(g))
	group.Subnets, group.SecurityGroups = account.Known(g.SubnetIDs), account.Known(g.SecurityGroups)
	group.Associated = v.associated(cluster.State.Str("vpcConfig.vpcId"))
	switch g.Kind {
	case nodes.Managed:
		group.Labels, group.Taints = g.State.Map("labels"), taintsOf(g.State)
	case nodes.Karpenter:
		if g.State != nil { // An instance that runs has been launched already.
			group.PodRoles = account.Known(v.podRoles(cluster))
		}
	}
	return group
}

var taintEffects = strings.NewReplacer(
	"PREFER_NO_SCHEDULE", "PreferNoSchedule",
	"NO_SCHEDULE", "NoSchedule",
	"NO_EXECUTE", "NoExecute",
)

func taintsOf(managed props.Object) (spelled []string) {
	for _, taint := range managed.Objs("taints") {
		pair := strings.TrimSuffix(taint.Str("key")+"="+taint.Str("value"), "=")
		spelled = append(spelled, pair+":"+taintEffects.Replace(taint.Str("effect")))
	}
	return spelled
}

func (v *View) launch(cluster *store.Record, g nodes.Pool) account.Fact[account.Launch] {
	if g.LacksTemplate {
		return account.Absent[account.Launch]()
	}
	template := g.Template
	launch := account.Launch{
		Image: v.image(cluster, g), Merged: g.Kind == nodes.Managed && !template.Has("imageId"),
		UserData: account.Absent[string](), Tags: account.Known(g.InstanceTags()),
		Interfaces: len(template.Objs("networkInterfaces")),
		NoMetadata: template.Str("metadataOptions.httpEndpoint") == "disabled",
		Keys:       map[string]account.Fact[account.Key]{},
	}
	if g.Kind.IsScaled() {
		text, _ := machines.UserData(template) // EC2 has checked the encoding.
		launch.UserData = account.Known(text)
	}
	if asked := template.Str("networkInterfaces.0.associatePublicIpAddress"); asked != "" {
		launch.PublicAddress = new(asked == "true")
	}
	for _, disk := range template.Objs("blockDeviceMappings") {
		launch.Devices = append(launch.Devices, disk.Str("deviceName"))
	}
	for _, name := range machines.DiskKeys(v.s, template, g.Image) {
		launch.Keys[name] = account.Known(keyOf(v.s, name))
	}
	for _, name := range g.InstanceTypes {
		launch.Types = append(launch.Types, instanceType(v.s, g, name))
	}
	return account.Known(launch)
}

// image takes each for one that only user data bootstraps, and an assumed one to be for the cluster's version.
func (v *View) image(cluster *store.Record, g nodes.Pool) account.Fact[account.Image] {
	image := g.Image
	if image.Assumed {
		image.Version = cluster.State.Str("version")
	}
	switch named := g.Template.Str("imageId"); {
	case g.Kind == nodes.Fargate, g.Kind == nodes.AutoMode:
		return account.Fact[account.Image]{}
	case image.OS == "", v.s.Gone[named]:
		return account.Fact[account.Image]{Absent: true, V: account.Image{ID: cmp.Or(named, image.ID)}}
	}
	return account.Known(account.Image{
		Image: boot.Image{OS: image.OS, Version: image.Version},
		ID:    image.ID, Name: image.Name, Arch: image.Arch, State: "available", Stock: true, Devices: image.Devices(),
	})
}

func keyOf(s *store.Store, name string) account.Key {
	found := machines.FindKey(s, name)
	key := account.Key{
		ID: name, ARN: found.ARN, State: found.State, Asymmetric: found.Spec() != machines.SymmetricKey,
		Policy: account.Known(found.Policy(s)), Grantees: account.Known([]string{}),
	}
	for _, grant := range found.Grants(s) {
		if slices.Contains(grant.Strs("operations"), "CreateGrant") {
			key.Grantees.V = append(key.Grantees.V, grant.Str("granteePrincipal"))
		}
	}
	return key
}

func instanceType(s *store.Store, g nodes.Pool, name string) account.InstanceType {
	described := account.InstanceType{
		Name: name, Hardware: account.Absent[account.Hardware](), Quota: account.Absent[account.Quota](),
	}
	machine, err := machines.DescribeInstanceType(name)
	if err != nil {
		return described
	}
	described.Hardware = account.Known(account.Hardware{
		Archs: []string{machine.Arch}, Xen: machine.Hypervisor == "xen", VCPUs: machine.VCPUs,
	})
	described.Zones = account.Known(machine.Zones(s))
	if code := g.QuotaCode(name); code != "" {
		described.Quota = account.Known(account.Quota{Code: code, Name: machines.QuotaName(code), VCPUs: s.Quota(code)})
	}
	return described
}

// live says nothing of the instances' nodes, since the verdict decides those.
func (v *View) live(g nodes.Pool) account.Live {
	live := account.Live{
		Status: "ACTIVE", ScalingGroup: g.ID, Launcher: g.State.Str("serviceLinkedRoleArn"),
		LaunchSuspended: slices.Contains(g.State.Strs("suspendedProcesses"), "Launch"),
		LastLaunch:      account.Absent[account.Activity](), Instances: account.Known([]account.Instance{}),
	}
	switch cause := g.Failure; {
	case cause == nil:
	case g.Kind == nodes.SelfManaged:
		live.LastLaunch = account.Known(account.Activity{Status: "Failed", Message: store.Coded(cause, "").Message})
	default:
		live.Status = "CREATE_FAILED"
		live.Issues = []account.Issue{account.Issue(store.IssueOf(cause, "InternalFailure"))}
	}
	for _, machine := range g.Machines {
		live.Instances.V = append(live.Instances.V, account.Instance{
			ID: machine.ID, Launched: machine.Launched,
			Impaired: account.Known(g.IsImpaired(v.s, machine)), Console: account.Known(g.Console(v.s, machine)),
		})
	}
	return live
}
