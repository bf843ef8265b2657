package addon

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
)

// onEveryNode are the add-ons that have a DaemonSet.
// https://docs.aws.amazon.com/eks/latest/userguide/workloads-add-ons-available-eks.html
var onEveryNode = []string{
	CNI, KubeProxy, Agent, ebsDriver, s3Driver, efsDriver, "aws-fsx-csi-driver", "aws-guardduty-agent",
	"amazon-cloudwatch-observability", "aws-network-flow-monitoring-agent", "eks-node-monitoring-agent",
	"aws-secrets-store-csi-driver-provider", "prometheus-node-exporter", "fluent-bit",
}

// restarts names the inputs whose change restarts an add-on's pods.
var restarts = map[string]string{
	"addonVersion": "its version", "configurationValues": "its configuration",
	"serviceAccountRoleArn": "its role", "podIdentityAssociations": "its role",
}

func watchRestarts(s *component.Scope, cluster clusterinfo.Info, a spec) pulumi.ResourceOption {
	if !slices.Contains(onEveryNode, a.name.V) {
		return pulumi.Composite()
	}
	parent := s.Self().URN()
	if a.placed != nil {
		parent = cluster.EKSCluster.V.URN
	}
	return s.BeforeChangeUnder(parent, token, a.child, func(change component.Change) {
		line := planRestart(a.name, change)
		if line.Because == "" || cluster.IsNewTo(s) {
			return
		}
		line.Nodes = impact.Find(s, func(s *component.Scope) input.Value[int] {
			return running.FindCount(s, cluster.Name)
		})
		if line.Nodes.V > 0 || !line.Nodes.Known() {
			line.Say(s)
		}
	})
}

// planRestart has no reason if the step restarts nothing.
func planRestart(name input.Value[string], change component.Change) impact.Line {
	var causes impact.Edits
	versionIn := func(addon property.Map) input.Value[string] {
		return input.Read[Outputs](property.New(addon)).Version
	}
	line := impact.Line{Who: fmt.Sprint(name), Does: "restarts on"}
	line.From, line.To = versionIn(change.Before), versionIn(change.Asked)
	for key, cause := range restarts {
		// The AWS provider keeps a version or a configuration that is no longer sent.
		isKept := change.Asked.Get(key).IsNull() && cause != "its role"
		if change.Alters(key) && !isKept {
			causes = append(causes, cause)
		}
	}
	slices.Sort(causes)
	if line.Because = slices.Compact(causes).Reason(); change.Replaces() {
		line.Because = "the add-on is replaced"
	}
	return line
}
