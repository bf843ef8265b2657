//go:build conformance

package nodewait

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/tests/apiserver"
)

// kubelets does to a real API server what the kubelets of instances would.
type kubelets struct {
	*apiserver.Server
	t *testing.T
}

func (k kubelets) must(method, path, format string, args ...any) {
	status, answer := k.Request(method, path, fmt.Sprintf(format, args...))
	require.Contains(k.t, []int{http.StatusOK, http.StatusCreated}, status, "%s", answer)
}

func (k kubelets) register(id string) {
	k.must(http.MethodPost, "/api/v1/nodes",
		`{"metadata":{"name":"node-%s"},"spec":{"providerID":"aws:///us-west-2a/%[1]s"}}`, id)
}

func (k kubelets) report(id, status, reason, message string) {
	k.must(http.MethodPatch, "/api/v1/nodes/node-"+id+"/status", `{"status":{"conditions":[
		{"type":"Ready","status":%q,"reason":%q,"message":%q},
		{"type":"DiskPressure","status":"True"}]}}`, status, reason, message)
}

func (k kubelets) watcher(token string, limit time.Duration, instances ...string) watcher {
	client, err := kubeapi.NewClient(kubeapi.Connection{Kubeconfig: k.Kubeconfig(token)})
	require.NoError(k.t, err)
	k.t.Cleanup(client.Close)
	f := lookup.LiveFleet{Current: instances, Earlier: []string{"i-000"}}
	f.Group.Arn, f.Group.DesiredCapacity = "arn", len(instances)
	return watcher{
		rules:    rules{limit: limit, onlyCurrent: true},
		fleet:    func() (lookup.LiveFleet, error) { return f, nil },
		nodes:    func(ctx context.Context) (map[string]node, error) { return listNodes(ctx, client) },
		progress: func(string) {},
	}
}

func failureOf(t *testing.T, w watcher) error {
	last, err := w.watch(t.Context())
	require.Error(t, err)
	return explain(err, last, clusterinfo.Info{}, input.Of("workers"))
}

func TestWaitingOnARealServer(t *testing.T) {
	k := kubelets{apiserver.Start(t), t}
	// Other groups' nodes fill the first page.
	for i := range kubeapi.NodesPerPage + 5 {
		k.register(fmt.Sprintf("i-%03d", i))
	}
	k.report("i-000", "True", "KubeletReady", "")
	group := []string{"i-absent", "i-mute", "i-ready", "i-unready"}
	for _, id := range group[1:] {
		k.register(id)
	}
	k.report("i-ready", "True", "KubeletReady", "")
	k.report("i-unready", "False", "KubeletNotReady", "container runtime is down")

	t.Run("the deadline tells what the server shows", func(t *testing.T) {
		assert.ErrorContains(t, failureOf(t, k.watcher("admin", 0, group...)), `1 of 4 nodes are Ready:
  i-absent: the API server has no node for it
  i-mute: node node-i-mute has reported no status
  i-unready: node node-i-unready has Ready=False (KubeletNotReady: container runtime is down)`)
	})

	t.Run("a deployer who may not list nodes", func(t *testing.T) {
		for token, phrase := range map[string]string{"unknown": "(401", "nobody": "(403: nodes is forbidden"} {
			err := failureOf(t, k.watcher(token, 0, group...))
			assert.ErrorContains(t, err, phrase)
			assert.ErrorContains(t, err, "one that may list nodes")
			assert.ErrorContains(t, err, strings.Join(group, " "))
		}
	})

	t.Run("nodes join, and the server restarts, during the wait", func(t *testing.T) {
		// Each line of progress sets off the next event.
		events := []func(){
			func() { k.report("i-mute", "True", "KubeletReady", "") },
			k.Stop,
			func() {
				k.Resume()
				k.register("i-absent")
				k.report("i-absent", "True", "KubeletReady", "")
				k.report("i-unready", "True", "KubeletReady", "")
			},
		}
		var progress []string
		w := k.watcher("admin", 10*time.Minute, group...)
		w.progress = func(text string) {
			if progress = append(progress, text); len(progress) <= len(events) {
				events[len(progress)-1]()
			}
		}
		last, err := w.watch(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "4 of 4 nodes are Ready", last.outcome())
		assert.Equal(t, []string{
			"waiting for nodes: 1 of 4 Ready, 1 to be replaced",
			"waiting for nodes: 2 of 4 Ready, 1 to be replaced",
			"waiting for nodes: the Kubernetes API does not answer",
		}, progress)
	})
}
