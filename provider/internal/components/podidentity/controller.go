package podidentity

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/irsa"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Controller holds the inputs of any component that gives a service account a role.
type Controller struct {
	clusterinfo.Target
	role.Governance
	// The service account's namespace. Default: `kube-system`; for `PodIdentity`, the preset's, and required without
	// one.
	Namespace input.Value[string] `pulumi:"namespace" change:"replaces the association" section:"Service account"`
	// The name of the Kubernetes service account. Default: `karpenter` for `Karpenter`; `aws-node-termination-handler`
	// for `NodeTerminationHandler`; for `PodIdentity`, the preset's, and required without one.
	ServiceAccount input.Value[string] `pulumi:"serviceAccount" change:"replaces the association"`
	// Has the role trust the cluster's OIDC provider in place of Pod Identity, as pods on Fargate need. The cluster
	// needs `createOidcProvider`, and the service account the annotation that `chartValues` has. Default: `false`.
	IRSA input.Value[bool] `pulumi:"irsa,plain" change:"in place; running pods lose their credentials until you restart them"`
	// Tags for all that the component creates, and for Karpenter's nodes. They win over the cluster's.
	Tags tags.Tags `pulumi:"tags" change:"in place"`
}

// ControllerOutputs are what a Helm release of the controller needs.
type ControllerOutputs struct {
	// The ARN of the role that the pods get, or through which they get another.
	RoleARN input.Value[string] `pulumi:"roleArn"`
	// The namespace to install the chart in.
	Namespace input.Value[string] `pulumi:"namespace"`
	// The name of the service account.
	ServiceAccount input.Value[string] `pulumi:"serviceAccount"`
	// The values that the controller's Helm chart needs in this cluster, its service account among them.
	ChartValues input.Value[Values] `pulumi:"chartValues"`
}

// Values are a Helm chart's.
type Values = map[string]any

// Or supplies a controller's usual namespace and service account.
func (c Controller) Or(namespace, serviceAccount string) Controller {
	c.Namespace = c.Namespace.OrIf(namespace != "", namespace)
	c.ServiceAccount = c.ServiceAccount.OrIf(serviceAccount != "", serviceAccount)
	return c
}

// AllTags are for everything that the component creates.
func (c Controller) AllTags(cluster clusterinfo.Info) tags.Tags {
	return tags.Merge(cluster.Tags, c.Tags)
}

// Preflight reports what would leave the pods without credentials, or unable to call some services of AWS.
// The input that says which controller it is must be absent for a workload that we know nothing of.
func (c Controller) Preflight(s *component.Scope, cluster clusterinfo.Info, named input.Meta, services []string) {
	s.Report(c.checkNames(), c.checkAgainst(cluster), c.checkOnlyOne(findRival(s, cluster, c)))
	if !c.IRSA.V {
		addon.LookAheadForAgent(s, cluster)
	}
	if input.MayBeTrue(cluster.PrivateEndpoint) {
		need := network.Need{
			Who: "the controller", SubnetIDs: cluster.NodeSubnetIDs(), Services: services, Anywhere: true,
		}
		network.ReportEndpoints(s, named, need, cluster.Endpoints.V)
	}
}

func (c Controller) checkNames() input.Problems {
	return slices.Concat(
		c.CheckGovernance(), tags.Check(c.Tags),
		kubename.CheckNamespace(c.Namespace), kubename.CheckServiceAccount(c.ServiceAccount),
	)
}

func (c Controller) checkAgainst(cluster clusterinfo.Info) input.Problems {
	problems := tags.CheckRoom("the association", 0, cluster.Tags, c.Tags)
	if c.Namespace.Known() && cluster.RunsOnFargate(c.Namespace.V) && !c.IRSA.V {
		problems.RefuseUnlessRunning(c.Namespace, "runs on Fargate, where Pod Identity gives no credentials; "+
			"set irsa here, and createOidcProvider on the cluster")
	}
	return problems
}

// Identity is a service account that has its role.
type Identity struct {
	Controller
	// roleARN waits for all that a pod needs in order to get the role.
	roleARN     input.Value[string]
	association component.Child
}

// Build gives the controller a role with a policy of ours.
func (c Controller) Build(s *component.Scope, cluster clusterinfo.Info, policy input.Value[string]) Identity {
	return c.build(s, cluster, role.Permissions{Preset: policy}, input.Value[bool]{})
}

// build makes no association for IRSA. EKS would prefer it, and pods on Fargate would then get nothing.
func (c Controller) build(
	s *component.Scope, cluster clusterinfo.Info, permissions role.Permissions, disableSessionTags input.Value[bool],
) Identity {
	account := irsa.Account{Namespace: c.Namespace, Name: c.ServiceAccount, Wanted: c.IRSA}
	permissions.Trust = irsa.ResolveTrust(s, cluster, account)
	buildRole := func() input.Value[string] {
		return role.BuildForPods(s, permissions, c.Over(cluster.Governance), c.AllTags(cluster))
	}
	if c.IRSA.V {
		return Identity{Controller: c, roleARN: buildRole()}
	}

	planned := association{
		Controller: c, cluster: cluster.Name, tags: c.AllTags(cluster),
		target: permissions.Target, disableSessionTags: disableSessionTags,
	}
	var agent urn.URN
	s.Parallel(
		func() { planned.roleARN = buildRole() },
		func() { agent = addon.EnsureAgent(s, cluster) },
	)
	created := declare(s, cluster, planned, agent)
	s.Report(c.checkNotRenamed(resolveTaken(s, cluster, c, created)))
	return Identity{Controller: c, roleARN: planned.roleARN.After(created.URN()), association: created}
}

// Values adds the service account to a chart's values, where most charts have it.
// They are unknown until all of the sources are known, and wait for the role.
func (i Identity) Values(write func() Values, sources ...input.Source) input.Value[Values] {
	return i.values(func(account Values) Values {
		all := Values{"serviceAccount": account}
		maps.Copy(all, write())
		return all
	}, sources...)
}

func (i Identity) values(write func(account Values) Values, sources ...input.Source) input.Value[Values] {
	return input.Derive(func() Values {
		account := Values{"name": i.ServiceAccount.V}
		if i.IRSA.V {
			account["annotations"] = Values{irsa.Annotation: i.roleARN.V}
		}
		return write(account)
	}, append(sources, i.ServiceAccount, i.roleARN)...)
}

// Outputs describes the identity to the program.
func (i Identity) Outputs(values input.Value[Values]) ControllerOutputs {
	return ControllerOutputs{
		RoleARN:        i.roleARN,
		Namespace:      i.Namespace.Expected(),
		ServiceAccount: i.ServiceAccount.Expected(),
		ChartValues:    values,
	}
}

// RegionVariable tells a controller its region, which it cannot ask of a metadata service that takes one hop.
func RegionVariable(region input.Value[string]) []any {
	return []any{Values{"name": "AWS_REGION", "value": region.V}}
}
