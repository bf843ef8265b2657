//go:build conformance && linux

package nodewait

import (
	"testing"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/awsauth"
	"github.com/pulumieksgo/pulumi-eks-go/tests/conformance/realnode"
)

const inAccount = "arn:aws:iam::" + realnode.Account + ":"

// claim writes rows to aws-auth as a Cluster does.
func claim(t *testing.T, c *realnode.Cluster, role, user awsauth.Row) {
	mappings := func(row awsauth.Row) input.Value[[]awsauth.Mapping] {
		return input.Of([]awsauth.Mapping{
			{ARN: input.Of(row.ARN), Username: input.Of(row.Username), Groups: input.Of(row.Groups)},
		})
	}
	inputs := input.Write(awsauth.Inputs{
		Kubeconfig: input.Of(c.Kubeconfig("admin")), Cluster: input.Of("prod"), Owner: input.Of("cluster"),
		TakeOver: input.Of(true), Roles: mappings(role), Users: mappings(user),
	})
	_, err := awsauth.Claim{}.Create(t.Context(), p.CreateRequest{Properties: inputs.AsMap()})
	require.NoError(t, err)
}

func TestRealNodesJoinWithWhatWeWrite(t *testing.T) {
	realnode.Isolated(t, func(c *realnode.Cluster) {
		image := c.Image()
		c.SetAuth(map[string]string{"mapUsers": "- {userarn: '" + inAccount + "user/bob', username: someone-else}"})
		bob := awsauth.Row{ARN: inAccount + "user/Bob", Username: "bob", Groups: []string{"viewers"}}
		claim(t, c, awsauth.LinuxNode(inAccount+"role/with/a/path/Nodes"), bob)
		c.AwaitUser(bob.ARN, "bob")
		for range 20 {
			require.Equal(t, "bob", c.WhoIs(bob.ARN), "another spelling of the ARN is still in force")
		}

		launch := func(role string, os nodeos.OS, given nodeos.Boot) *realnode.Instance {
			given.Cluster = nodeos.Cluster{Name: "prod", Endpoint: "https://a", CA: "Y2E=", ServiceCIDR: "10.0.0.0/16"}
			given.Labels = map[string]string{"example.com/tier": "web"}
			given.Taints = []nodeos.Taint{{Key: "gpu", Effect: "NoSchedule"}}
			userData, problems := nodeos.Render(os, given)
			require.Empty(t, problems)
			node, err := boot.Read(boot.Image{OS: boot.OS(os), Version: image.Version}, userData)
			require.NoError(t, err)
			return c.Launch(role, node)
		}
		const flags = "--kube-reserved 'cpu=100m, memory=100Mi'\n--fail-swap-on false --node-labels=team=a"
		group := []*realnode.Instance{
			launch("Nodes", nodeos.AL2023, nodeos.Boot{KubeletArgs: flags, MaxPods: 110}),
			launch("Nodes", nodeos.AL2023, nodeos.Boot{KubeletArgs: "--reserved-cpus=0"}),
			launch("Nodes", nodeos.AL2023, nodeos.Boot{KubeletArgs: "--max-pods=20", Classic: true}),
			launch("Nodes", nodeos.Ubuntu, nodeos.Boot{KubeletArgs: flags}),
		}
		var ids []string
		for _, instance := range group {
			ids = append(ids, instance.ID)
		}
		k := kubelets{c.Server, t}
		last, err := k.watcher("admin", 3*time.Minute, ids...).watch(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "4 of 4 nodes are Ready", last.outcome())
		for _, instance := range group {
			joined := instance.Wait()
			assert.Equal(t, "web", joined.Labels["example.com/tier"])
			assert.Equal(t, []string{"gpu:NoSchedule"}, joined.Taints)
		}

		stranger := launch("Unmapped", nodeos.AL2023, nodeos.Boot{})
		assert.Contains(t, stranger.Wait().Log, "Unauthorized")
		assert.ErrorContains(t, failureOf(t, k.watcher("admin", 0, ids[0], stranger.ID)),
			stranger.ID+": the API server has no node for it")
	})
}
