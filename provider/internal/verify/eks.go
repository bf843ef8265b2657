package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// names are the outputs by which EKS knows a resource.
type names struct {
	Name       input.Value[string] `pulumi:"name"`
	Cluster    input.Value[string] `pulumi:"clusterName"`
	NodeGroup  input.Value[string] `pulumi:"nodeGroupName"`
	Addon      input.Value[string] `pulumi:"addonName"`
	Profile    input.Value[string] `pulumi:"fargateProfileName"`
	Capability input.Value[string] `pulumi:"capabilityName"`
	Principal  input.Value[string] `pulumi:"principalArn"`
}

func (it subject) names() names {
	found := component.State[names](it.Child)
	found.Cluster = input.First(found.Cluster, found.Name.If(it.URN().Type() == "aws:eks/cluster:Cluster"))
	return found
}

type remoteNetwork struct {
	CIDRs []string `pulumi:"cidrs"`
}

func observeCluster(s *component.Scope, it subject) error {
	found := look(s, it, func(s *component.Scope) input.Value[eks.LookupClusterResult] {
		return lookup.Cluster(s, it.ID())
	})
	if !found.Known() {
		return it.checkExists(found.Meta)
	}
	claimed := component.State[struct {
		LogTypes []string `pulumi:"enabledClusterLogTypes"`
		VPC      struct {
			CIDRs   []string `pulumi:"publicAccessCidrs"`
			Subnets []string `pulumi:"subnetIds"`
			Groups  []string `pulumi:"securityGroupIds"`
		} `pulumi:"vpcConfig"`
		Compute struct {
			Pools []string `pulumi:"nodePools"`
		} `pulumi:"computeConfig"`
		Remote struct {
			Nodes remoteNetwork `pulumi:"remoteNodeNetworks"`
			Pods  remoteNetwork `pulumi:"remotePodNetworks"`
		} `pulumi:"remoteNetworkConfig"`
	}](it.Child)
	live := found.V
	all := sets{
		"enabledClusterLogTypes": {claimed.LogTypes, live.EnabledClusterLogTypes},
		"publicAccessCidrs":      {claimed.VPC.CIDRs, live.VpcConfig.PublicAccessCidrs},
		"subnets":                {claimed.VPC.Subnets, live.VpcConfig.SubnetIds},
		"security groups":        {claimed.VPC.Groups, live.VpcConfig.SecurityGroupIds},
	}
	for _, compute := range live.ComputeConfigs {
		all["nodePools"] = [2][]string{claimed.Compute.Pools, compute.NodePools}
	}
	var remote []string
	for _, config := range live.RemoteNetworkConfigs {
		for _, nodes := range config.RemoteNodeNetworks {
			remote = append(remote, nodes.Cidrs...)
		}
		for _, pods := range config.RemotePodNetworks {
			remote = append(remote, pods.Cidrs...)
		}
	}
	all["remote networks"] = [2][]string{slices.Concat(claimed.Remote.Nodes.CIDRs, claimed.Remote.Pods.CIDRs), remote}
	return cmp.Or(it.judge(s, live.Status), it.compare(s, all))
}

func observeNodeGroup(s *component.Scope, it subject) error {
	found := look(s, it, func(s *component.Scope) input.Value[eks.LookupNodeGroupResult] {
		return lookup.NodeGroup(s, it.names().Cluster, it.names().NodeGroup)
	})
	if !found.Known() {
		return it.checkExists(found.Meta)
	}
	var claimed, live []string
	for _, taint := range component.State[struct {
		Taints []struct {
			Key    string `pulumi:"key"`
			Value  string `pulumi:"value"`
			Effect string `pulumi:"effect"`
		} `pulumi:"taints"`
	}](it.Child).Taints {
		claimed = append(claimed, taint.Key+"="+taint.Value+":"+taint.Effect)
	}
	for _, taint := range found.V.Taints {
		live = append(live, taint.Key+"="+taint.Value+":"+taint.Effect)
	}
	return cmp.Or(it.judge(s, found.V.Status), it.compare(s, sets{"taints": {claimed, live}}))
}

// observeFargateProfile goes by the state. A profile cannot be updated, so only a refresh can have hidden its failure.
func observeFargateProfile(s *component.Scope, it subject) error {
	return it.judge(s, it.Output("status").V)
}

// observeAddon needs the reader, since neither the resource nor its lookup has a status.
func observeAddon(s *component.Scope, it subject) error {
	health, err := findHealth(s, it)
	switch {
	case errors.Is(err, awsread.ErrNotFound):
		return it.checkExists(input.Meta{})
	case err != nil && it.unproven:
		return fmt.Errorf("the update that installed %s did not finish, and nothing shows that it works: %w. "+
			"Mend that, or run `pulumi up%s`", it.name(), err, replaceUnproven(it.owner))
	case err != nil && it.step.Taken():
		warn(s, it, "was not seen to work: %v", err)
	}
	if err := it.judge(s, health.Status); err != nil || !it.doubted {
		return err
	}
	var claimed, live []string
	for _, identity := range component.State[struct {
		Identities []struct {
			Account string `pulumi:"serviceAccount"`
			Role    string `pulumi:"roleArn"`
		} `pulumi:"podIdentityAssociations"`
	}](it.Child).Identities {
		claimed = append(claimed, identity.Account+" "+identity.Role)
	}
	for _, identity := range lookup.Addon(s, it.names().Cluster, it.names().Addon.V).V.PodIdentityAssociations {
		live = append(live, identity.ServiceAccount+" "+identity.RoleArn)
	}
	return it.compare(s, sets{"pod identities": {claimed, live}})
}

// replaceUnproven names all such add-ons, since only an update that ends well stores that one works.
func replaceUnproven(s *component.Scope) (flags string) {
	for _, child := range s.Children() {
		if child.IsBelow(s.Root()) && child.URN().Type() == addonToken && IsUnproven(s, child.ID().V) {
			flags += " --replace '" + string(child.URN()) + "'"
		}
	}
	return flags
}

func observeEntry(s *component.Scope, it subject) error {
	if !it.doubted {
		return nil
	}
	found := lookup.AccessEntry(s, it.names().Cluster, it.names().Principal)
	claimed := component.State[struct {
		Groups []string `pulumi:"kubernetesGroups"`
	}](it.Child)
	if !found.Known() {
		return it.checkExists(found.Meta)
	}
	return it.compare(s, sets{"kubernetesGroups": {claimed.Groups, found.V.KubernetesGroups}})
}

// checkExists is for a lookup that gave no answer. With no failure before it, what has gone is drift.
func (it subject) checkExists(found input.Meta) error {
	if found.Absent() && it.doubted {
		return it.errGone()
	}
	return nil
}

// judge fails the update on a status that means that EKS has not done the work, and warns of one that may pass.
func (it subject) judge(s *component.Scope, status string) error {
	var problem, fix string
	switch isAddon := it.URN().Type() == addonToken; {
	case status == "FAILED":
		problem, fix = "EKS could not create %s%s", "Remove the cause, delete the cluster with "+
			"`aws eks delete-cluster`, and run `pulumi up --refresh`"
	case status == "CREATE_FAILED" && isAddon:
		problem, fix = "EKS could not create %s%s", "Remove the cause, run `aws eks delete-addon --preserve`, "+
			"and then `pulumi up --refresh`"
	case status == "CREATE_FAILED":
		problem, fix = "EKS could not create %s%s", "Remove the cause, and run `pulumi up` again, which makes it again"
	case status == "CREATING", status == "PENDING", status == "UPDATING" && it.doubted:
		problem, fix = "EKS is still working on %s, which an earlier update stopped waiting for%s",
			"Run `pulumi up --refresh` once it is ACTIVE"
	case status == "DELETING":
		problem, fix = "EKS is deleting %s%s", "Run `pulumi up --refresh` once it has gone, which makes it again"
	case status == "DELETE_FAILED", status == "UPDATE_FAILED" && it.doubted, status == "DEGRADED" && it.unproven:
		problem, fix = "%s is "+status+"%s", "Remove the cause, and run `pulumi up` again. If it stays so, add "+
			"`--replace '"+string(it.URN())+"'`"
	case status == "ACTIVE", status == "":
		return nil
	default:
		// DEGRADED can outlast its cause.
		warn(s, it, "is %s%s", status, findIssues(s, it))
		return nil
	}
	return fmt.Errorf("%s. %s", fmt.Sprintf(problem, it.name(), cmp.Or(findIssues(s, it), findUpdateError(s, it))), fix)
}

func warn(s *component.Scope, it subject, format string, args ...any) {
	var problems input.Problems
	problems.Warn(input.Path(it.name()), format, args...)
	s.Report(problems)
}
