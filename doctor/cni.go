package doctor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
)

const customNetwork = "AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG"

func (v *visit) findAddon(name string) account.Fact[awsread.Installed] {
	return account.Then(v.addons(), func(all []addon) account.Fact[awsread.Installed] {
		if at := slices.IndexFunc(all, func(one addon) bool { return one.name == name }); at >= 0 {
			return all[at].Fact
		}
		return account.Absent[awsread.Installed]()
	})
}

func (v *visit) readCNI() account.Fact[account.CNI] {
	var podRole account.Fact[string]
	survey.Together(
		func() { podRole = awsread.FactOf(v.client.PodRole(v.ctx, v.Cluster, "kube-system", "aws-node")) },
		func() { v.addons() },
		func() { v.instances() },
	)
	installed, k := v.findAddon("vpc-cni"), v.kubernetes()
	if !installed.Known {
		if other := v.inferCNI(installed); !other.Known || other.V.Other {
			return other
		}
	}
	cni := account.CNI{HasAgent: !v.findAddon("eks-pod-identity-agent").Absent}
	switch irsa := cmp.Or(installed.V.RoleARN, k.cniAccount.V.Metadata.Annotations["eks.amazonaws.com/role-arn"]); {
	case irsa != "":
		// The SDK tries a web identity before a pod identity.
		cni.Role, cni.Credentials = v.ownRole(irsa), "sts"
	case podRole.Known:
		cni.Role, cni.Credentials = v.survey.Role(podRole.V), "eks-auth"
	case podRole.Absent && k.cniAccount.Unread == "":
		cni.Role = account.Absent[account.Role]()
	default:
		cni.Role = account.Unread[account.Role](cmp.Or(podRole.Unread, k.cniAccount.Unread))
	}
	if installed.V.Status == "CREATE_FAILED" {
		cni.Issues = installed.V.Issues
	}
	cni.CustomNetwork, cni.ENIConfigs = customNetworkOf(installed.V.Configuration, k.eniConfigs)
	// AWS's guide turns it on with kubectl, which the add-on's configuration does not show.
	cni.CustomNetwork = cni.CustomNetwork || k.cniDaemon.sets(customNetwork)
	return account.Known(cni)
}

// ownRole reads only one of the cluster's account, since IAM takes a name and not an ARN.
func (v *visit) ownRole(roleARN string) account.Fact[account.Role] {
	role, _ := arn.Parse(roleARN)
	if cluster, _ := arn.Parse(v.plane.ARN); role.AccountID != "" && role.AccountID != cluster.AccountID {
		return account.Unread[account.Role]("it is in another account")
	}
	return v.survey.Role(roleARN)
}

// inferCNI is for a cluster whose CNI is no add-on, and goes by what its nodes show.
func (v *visit) inferCNI(installed account.Fact[awsread.Installed]) account.Fact[account.CNI] {
	k, lacksCNI := v.kubernetes(), false
	if k.cniDaemon.Status.NumberReady > 0 {
		return account.Known(account.CNI{})
	}
	for _, node := range k.nodes.V {
		if node.Ready.Status == "True" && !strings.HasPrefix(node.Name, "fargate-") {
			return account.Known(account.CNI{Other: true})
		}
		lacksCNI = lacksCNI || strings.Contains(node.Ready.Message, "cni plugin not initialized")
	}
	hasPods := func(one account.Instance) bool { return v.owns(one.Tags) && one.HasPodAddresses }
	switch {
	case k.cniAccount.Known, slices.ContainsFunc(v.instances().V, hasPods):
		return account.Known(account.CNI{})
	case lacksCNI && k.cniAccount.Absent:
		return account.Absent[account.CNI]()
	}
	return account.Unread[account.CNI](cmp.Or(installed.Unread, "it is no add-on, and no node shows one"))
}

// customNetworkOf reads the add-on's configuration, which is YAML or JSON.
func customNetworkOf(configuration string, listed account.Fact[[]string]) (isOn bool, zones account.Fact[[]string]) {
	var values struct {
		Env       map[string]any
		ENIConfig struct {
			Create  bool
			Subnets map[string]any
		} `yaml:"eniConfig"`
	}
	_ = yaml.Unmarshal([]byte(configuration), &values) // EKS has checked it against the add-on's schema.
	isOn = fmt.Sprint(values.Env[customNetwork]) == "true"
	if values.ENIConfig.Create && !listed.Known {
		return isOn, account.Known(slices.Sorted(maps.Keys(values.ENIConfig.Subnets)))
	}
	return isOn, listed
}
