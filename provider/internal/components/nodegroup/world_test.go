package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// world is what a group's lookups would find.
type world struct {
	Info     clusterinfo.Info          `pulumi:"info"`
	Defaults input.Value[string]       `pulumi:"defaults"`
	Preview  bool                      `pulumi:"preview"`
	Subnets  network.Subnets           `pulumi:"subnets"`
	Offered  input.Value[[]string]     `pulumi:"offeredIn"`
	Role     role.Role                 `pulumi:"role"`
	Live     liveGroup                 `pulumi:"live"`
	Template launchtemplate.State      `pulumi:"template"`
	AMI      nodeimage.AMI             `pulumi:"ami"`
	State    input.Value[managedState] `pulumi:"state"`
}

type managedWorld struct {
	ManagedArgs
	world
}

type selfManagedWorld struct {
	SelfManagedOptions
	world
}

// cluster is a running one, with whatever else the row says of it.
func (w world) cluster() clusterinfo.Info {
	cluster := w.Info
	cluster.DefaultsName = w.Defaults.Or(defaults.Secure.Name)
	cluster.Name, cluster.Version = input.Of("c"), cluster.Version.Or("1.33")
	cluster.Endpoint, cluster.CA = input.Of("https://c.example"), input.Of("Q0E=")
	cluster.ServiceCIDR, cluster.PrimarySecurityGroupID = input.Of("10.100.0.0/16"), input.Of("primary")
	return cluster
}

// machines are x86, and run the system that the options name.
func (w world) machines(o Options, types input.Value[[]string]) machines {
	system := o.OperatingSystem.Or(nodeos.Default)
	variant := input.Map(system, func(system nodeos.OS) nodeos.Variant {
		variant, _ := nodeos.Choose(system, nodeos.X86, nodeos.NoAccelerator)
		return variant
	})
	return machines{
		hardware: nodeimage.Hardware{Types: types.Or([]string{"t3.medium"}), Arch: input.Of(nodeos.X86)},
		image: nodeimage.Image{
			OS: system, StatedOS: o.OperatingSystem, Variant: variant, AMI: w.AMI,
			Version: input.First(o.Version, w.cluster().Version),
		},
		subnets: input.Of([]string{"a", "b"}),
	}
}

func (w managedWorld) group() spec { return w.spec("g", w.cluster()) }

func (w managedWorld) plan() (managedPlan, input.Problems) {
	m := w.machines(w.Options, w.InstanceTypes)
	how, problems := planLaunch(w.ManagedArgs, m, w.cluster().Defaults())
	plan, more := planManaged(w.group(), w.ManagedArgs, m, how)
	return plan, append(problems, more...)
}

func (w selfManagedWorld) group() (spec, input.Problems) {
	return w.planSpec("g", w.cluster())
}

func (w selfManagedWorld) plan() (selfManagedPlan, input.Problems) {
	g, problems := w.group()
	plan, more := planSelfManaged(g, w.SelfManagedOptions, w.machines(g.Options, g.InstanceTypes))
	return plan, append(problems, more...)
}
