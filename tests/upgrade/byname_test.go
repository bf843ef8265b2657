//go:build upgrade

package upgrade

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// The 0.1 releases named the access entries and the agent of a cluster in another stack after its name,
// in one way while that was plain and in another while it was secret.

const plainName, secretName = "prod", `{"fn::secret": prod}`

const (
	far = `
  far:
    type: pulumi:providers:aws
    properties: {region: eu-west-1, profile: ` + harness.NeighbourProfile + `}`
	throughFar     = `providers: ["${far}"]`
	trustedByNodes = `{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", ` +
		`"Principal": {"Service": "ec2.amazonaws.com"}}]}`
)

var nodePolicies = []string{
	"arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy",
	"arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy",
	"arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly",
}

func clusterNamedProd(options string) string {
	return `
  cluster:
    type: eks:Cluster
    properties: {name: prod, authenticationMode: API, skipDefaultNodeGroup: true}
    options: {` + options + `}`
}

func membersOf(clusterName, suffix, options string) string {
	return fmt.Sprintf(`
  batch%[2]s:
    type: eks:NodeGroupV2
    properties: {clusterName: %[1]s}
    options: {%[3]s}
  web%[2]s:
    type: eks:PodIdentity
    properties: {clusterName: %[1]s, namespace: shop, serviceAccount: web, policies: [AmazonS3ReadOnlyAccess]}
    options: {%[3]s}`, clusterName, suffix, options)
}

func TestWhatIsSharedInAClusterOfAnotherStackStays(t *testing.T) {
	t.Parallel()
	for _, r := range releases(t) {
		for name, c := range map[string]struct{ was, is string }{
			"plain": {plainName, secretName}, "secret": {secretName, plainName},
		} {
			t.Run(r.commit+"/"+name, func(t *testing.T) {
				t.Parallel()
				plugin, first := r.plugin(t), t.TempDir()
				h := harness.New(t, harness.Options{Path: []string{first}, Sandbox: sandbox.Options{AWS: r.aws}})
				neighbour := h.Neighbour(sandbox.Options{Region: "eu-west-1"})
				h.Another("far").Up("resources:" + far + clusterNamedProd(throughFar))
				link := filepath.Join(first, filepath.Base(plugin))
				h.Must(os.Symlink(plugin, link))
				h.Another("home").Up("resources:" + clusterNamedProd(""))
				h.Up("resources:" + membersOf(c.was, "", ""))
				h.Must(os.Remove(link))
				h.Cloud.PublishReleases()

				// The same update turns the name's secrecy, and adds a namesake that must take none of it.
				h.Cloud.ForgetCalls()
				up := h.Up("resources:" + membersOf(c.is, "", "") + far + membersOf(c.is, "Far", throughFar))
				for _, op := range []sandbox.Op{sandbox.Create, sandbox.Update, sandbox.Delete} {
					assert.Empty(t, h.Cloud.Calls(sandbox.Match{Op: op}))
				}
				for _, change := range up.CloudChanges() {
					assert.False(t, strings.HasPrefix(change, "delete"), change)
				}
				h.RequireJoined(1)
				assert.Empty(t, neighbour.Stranded())
				h.RequireSettled()

				// What the stack had stopped owning would be left behind.
				h.Destroy()
				for _, kind := range []sandbox.Kind{sandbox.AccessEntry, sandbox.Addon} {
					for _, left := range h.Cloud.Resources(kind) {
						assert.NotContains(t, left.URN, "::test::")
					}
				}
			})
		}
	}
}

func TestANamesakeThatHasTheSameEntryAndAgentTakesNeither(t *testing.T) {
	t.Parallel()
	const role = `{clusterName: prod, nodeRoleArn: "arn:aws:iam::` + sandbox.Account + `:role/nodes"}`
	members := func(suffix, options string) string {
		return strings.Replace(membersOf(plainName, suffix, options), "{clusterName: prod}", role, 1)
	}
	for _, r := range releases(t) {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			plugin, first := r.plugin(t), t.TempDir()
			h := harness.New(t, harness.Options{Path: []string{first}, Sandbox: sandbox.Options{AWS: r.aws}})
			neighbour := h.Neighbour(sandbox.Options{Region: "eu-west-1"})
			for _, cloud := range []*sandbox.Sandbox{h.Cloud, neighbour} {
				_, err := cloud.Add(sandbox.Role, sandbox.Object{
					"name": "nodes", "assumeRolePolicy": trustedByNodes, "managedPolicyArns": nodePolicies,
				})
				h.Must(err)
			}
			h.Another("far").Up("resources:" + far + clusterNamedProd(throughFar))
			theirs := strings.ReplaceAll(members("Theirs", throughFar), "serviceAccount: web", "serviceAccount: theirs")
			h.Another("theirs").Up("resources:" + far + theirs)
			link := filepath.Join(first, filepath.Base(plugin))
			h.Must(os.Symlink(plugin, link))
			h.Another("home").Up("resources:" + clusterNamedProd(""))
			h.Up("resources:" + members("", ""))
			h.Must(os.Remove(link))

			h.Cloud.ForgetCalls()
			both := "resources:" + members("", "") + far + members("Far", throughFar)
			h.Preview(both)
			h.Up(both)
			for _, op := range []sandbox.Op{sandbox.Create, sandbox.Update, sandbox.Delete} {
				assert.Empty(t, h.Cloud.Calls(sandbox.Match{Op: op}))
			}
			h.RequireSettled()

			// The stack must still own what it made, and nothing of the namesake's.
			h.Destroy()
			for _, left := range h.Cloud.Resources(sandbox.AccessEntry) {
				assert.NotContains(t, left.URN, "::test::")
			}
			assert.Empty(t, neighbour.Stranded())
			assert.Contains(t, fmt.Sprint(neighbour.Resources(sandbox.Addon)), "eks-pod-identity-agent")
		})
	}
}
