package judge

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

var podRules = []Rule{
	{
		CNIRule, Pods,
		"The cluster has a CNI, and one that uses a pod identity has the agent for that.",
		eksGuide + "managing-vpc-cni.html", unless(hidesImage, judgeCNI),
	},
	{
		"eni-config", Pods,
		"With custom networking, each of the group's zones has an `ENIConfig`.",
		eksGuide + "cni-custom-network.html", unless(hidesImage, judgeENIConfigs),
	},
	{
		"kube-proxy", Pods,
		"A cluster with the VPC CNI has kube-proxy, which routes to Services.",
		eksGuide + "managing-kube-proxy.html", judgeKubeProxy,
	},
}

// CNIRule is the ID of the one rule whose nodes register, and stay NotReady.
const CNIRule = "cni"

// runsCNI is false of the nodes whose pods get their addresses from AWS itself.
func (t *trial) runsCNI() bool {
	return t.group.Kind != account.Fargate && t.group.Kind != account.AutoMode && t.launch.Image.V.OS != boot.Windows
}

const podAgent = "eks-pod-identity-agent"

// runs tells whether kube-system has a DaemonSet.
func (t *trial) runs(name string) answer {
	if !t.DaemonSets.Known {
		return maybe
	}
	return answerOf(slices.Contains(t.DaemonSets.V, name))
}

func judgeKubeProxy(t *trial) {
	if t.runsCNI() && t.CNI.Known && !t.CNI.V.Other && t.runs("kube-proxy") == no {
		t.notes("the cluster has no kube-proxy").fix("install that add-on, unless something else routes to Services")
	}
}

func judgeCNI(t *trial) {
	switch cni := t.CNI; {
	case !t.runsCNI():
	case cni.Absent:
		t.lacks("the cluster has no CNI, so nodes stay NotReady").fix("turn the VPC CNI on, or install another")
	case !need(t, cni, "the cluster's CNI"):
	case cni.V.Credentials == "eks-auth" && !cni.V.HasAgent && t.runs(podAgent) != yes:
		t.verdictOf(t.runs(podAgent))("the CNI uses a pod identity, and the cluster has no " + podAgent).
			fix("install that add-on")
	case len(cni.V.Issues) > 0:
		t.doubts("the CNI's add-on has failed (%s: %s)", cni.V.Issues[0].Code, cni.V.Issues[0].Message).
			fix("remove that cause, and install it again")
	}
}

func judgeENIConfigs(t *trial) {
	configs := t.CNI.V.ENIConfigs
	if !t.runsCNI() || !t.CNI.V.CustomNetwork || !need(t, configs, "the cluster's ENIConfigs") || !t.hasSubnets() {
		return
	}
	const fix = "create one for each zone, or turn custom networking off"
	if len(configs.V) == 0 {
		t.lacks("the CNI uses custom networking, and there is no ENIConfig, so no pod gets an address").fix(fix)
		return
	}
	for _, subnet := range t.subnets {
		if !slices.Contains(configs.V, subnet.Zone) {
			t.doubts("the CNI uses custom networking, and no ENIConfig is named after %s, so pods there get an "+
				"address only if their node names another", subnet.Zone).fix(fix)
		}
	}
}
