package nodes

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

func TestInputAsPeopleWriteItGivesTheSameChildren(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, c := range []struct{ kind, loose, exact string }{
		{managed, `amiType: " bottlerocket_X86_64 "`, `amiType: BOTTLEROCKET_x86_64`},
		{
			managed,
			`operatingSystem: bottlerocket, capacityType: on-demand`,
			`operatingSystem: Bottlerocket, capacityType: ON_DEMAND`,
		},
		{managed, `instanceTypes: [" M6i.Large", "m5.large\n"]`, `instanceTypes: [m6i.large, m5.large]`},
		{managed, `taints: [{key: " batch", effect: NoSchedule}]`, `taints: [{key: batch, effect: NO_SCHEDULE}]`},
		{managed, `labels: {spot: true, tier: 2}, diskSize: "50"`, `labels: {spot: "true", tier: "2"}, diskSize: 50`},
		{
			managed,
			`launchTemplate: {id: "${template.id}", version: $latest}`,
			`launchTemplate: {id: "${template.id}", version: 1}`,
		},
		{managed, `nodeGroupName: "", releaseVersion: "", keyName: " ", instanceTypes: []`, ``},
		{
			selfManaged,
			`version: v1.34, amiType: amazon-linux-2023/x86_64/standard`,
			`version: 1.34, amiType: AL2023_x86_64_STANDARD`,
		},
		{selfManaged, `taints: {batch: {effect: no_schedule}}`, `taints: {batch: {effect: NoSchedule}}`},
		{
			selfManaged,
			`nodeRootVolumeType: GP3, enableDetailedMonitoring: "True"`,
			`nodeRootVolumeType: gp3, enableDetailedMonitoring: true`,
		},
		{selfManaged, `kubeletExtraArgs: "  --max-pods=58\r\n\t--v=2\n"`, `kubeletExtraArgs: --max-pods=58 --v=2`},
		{
			selfManaged,
			`preBootstrapUserData: "#!/bin/bash\r\necho hello\r\n"`,
			`preBootstrapUserData: "#!/bin/bash\necho hello\n"`,
		},
		{selfManaged, `amiId: "", nodePublicKey: "", nodeUserData: "", spotPrice: "", labels: {}, taints: {}`, ``},
		{defaultGroup, `instanceType: "T3.Large ", spotPrice: 0.05`, `instanceType: t3.large, spotPrice: "0.05"`},
	} {
		t.Run(c.loose, func(t *testing.T) {
			table := func(properties string) string {
				result := plugin.Up(t, group(t, c.kind, properties), "workers").Accepted(t)
				text, err := golden.Table(result.Children, result.Stack, result.Cloud)
				if err != nil {
					t.Fatal(err)
				}
				return text
			}
			if got, want := table(c.loose), table(c.exact); got != want {
				t.Errorf("it differs from {%s}\n%s", c.exact, golden.Difference(want, got))
			}
		})
	}
}
