package podidentity

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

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

// Report reports what would leave the pods without credentials, or unable to call some services of AWS.
// Missing endpoints are reported at named, the input that says which controller it is.
func (c Controller) Report(s *component.Scope, cluster clusterinfo.Info, named input.Meta, services []string) {
	c.reportSecondRole(s, cluster)
	s.Report(c.checkNames(), c.checkAgainst(cluster))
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

// Build gives the controller a role with a policy of ours, and adds its service account to its chart's values.
func (c Controller) Build(
	s *component.Scope, cluster clusterinfo.Info, policy input.Value[string], values input.Value[Values],
) ControllerOutputs {
	roleARN, _ := Args{Controller: c, Permissions: role.Permissions{Preset: policy}}.build(s, cluster)
	return c.planOutputs(roleARN, preset{values: values})
}

// build returns a role's ARN that waits for all that a pod needs in order to get the role.
// It makes no association for IRSA. EKS would prefer it, and pods on Fargate would then get nothing.
func (a Args) build(
	s *component.Scope, cluster clusterinfo.Info, options ...pulumi.ResourceOption,
) (roleARN input.Value[string], _ component.Child) {
	account := irsa.Account{Namespace: a.Namespace, Name: a.ServiceAccount, Wanted: a.IRSA}
	a.Trust, a.Governance = irsa.ResolveTrust(s, cluster, account), a.Over(cluster.Governance)
	buildRole := func() { roleARN = role.BuildForPods(s, a.Permissions, a.Governance, a.AllTags(cluster)) }
	if a.IRSA.V {
		buildRole()
		return roleARN, component.Child{}
	}
	var agent urn.URN
	s.Parallel(buildRole, func() { agent = addon.EnsureAgent(s, cluster) })
	association := declare(s, cluster, a, roleARN, agent, options...)
	a.reportRenamed(s, cluster, association)
	return roleARN.After(association.URN()), association
}

// planOutputs makes the chart's values wait for the role.
func (c Controller) planOutputs(roleARN input.Value[string], chart preset) ControllerOutputs {
	values := input.Derive(func() Values {
		account := Values{"name": c.ServiceAccount.V}
		if c.IRSA.V {
			account["annotations"] = Values{irsa.Annotation: roleARN.V}
		}
		all := Values{"serviceAccount": account}
		if chart.accountUnder != "" {
			all = Values{chart.accountUnder: all}
		}
		maps.Copy(all, chart.values.V)
		return all
	}, chart.values, c.ServiceAccount, roleARN)
	return ControllerOutputs{roleARN, c.Namespace.Expected(), c.ServiceAccount.Expected(), values}
}

// RegionVariable tells a controller its region, which it cannot ask of a metadata service that takes one hop.
func RegionVariable(region input.Value[string]) []any {
	return []any{Values{"name": "AWS_REGION", "value": region.V}}
}
