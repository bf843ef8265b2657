//go:build conformance && linux

package realnode

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/apiserver"
)

// Account is that of every role and user.
const Account = "111122223333"

// patience is for a machine that is busy with other tests. No test waits it out unless it fails.
const patience, pause = 3 * time.Minute, 100 * time.Millisecond

// Cluster is an API server that admits whom its aws-auth maps, and holds nodes to their own objects, as EKS's does.
type Cluster struct {
	*apiserver.Server
	t *testing.T
	// dir can be read by nobody, the user. It has the conda prefix with kubelet under "tools".
	dir      string
	endpoint struct {
		Server string `json:"server"`
		CA     []byte `json:"certificate-authority-data"`
	}
	instances atomic.Int32
}

func start(t *testing.T) *Cluster {
	tools := os.Getenv("NODE_TOOLS")
	require.NotEmpty(t, tools, "NODE_TOOLS must name a conda prefix with kubelet: run `make conformance`")
	dir, err := os.MkdirTemp("/tmp", "realnode")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	require.NoError(t, os.Chmod(dir, 0o755))
	mountPoint := filepath.Join(dir, "tools")
	require.NoError(t, os.Mkdir(mountPoint, 0o755))
	require.NoError(t, syscall.Mount(tools, mountPoint, "", syscall.MS_BIND, ""))
	require.NoError(t, syscall.Mount("", mountPoint, "", syscall.MS_BIND|syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	t.Cleanup(func() { require.NoError(t, syscall.Unmount(mountPoint, syscall.MNT_DETACH)) })

	// The API server and the authenticator each need the other's certificate, so the server starts twice.
	c := &Cluster{Server: apiserver.Start(t), t: t, dir: dir}
	var admin struct{ Clusters []struct{ Cluster any } }
	admin.Clusters = []struct{ Cluster any }{{&c.endpoint}}
	require.NoError(t, json.Unmarshal([]byte(c.Kubeconfig("admin")), &admin))
	c.run(dir, os.Getenv("NODESIDE"), "authenticator", "127.0.0.1:21362", c.write("admin.json", c.kubeconfig("admin")))
	webhook := c.await("webhook.yaml")
	c.Stop()
	c.addServerFlags("--authorization-mode=Node", "--enable-admission-plugins=NodeRestriction",
		"--authentication-token-webhook-config-file="+webhook, "--authentication-token-webhook-cache-ttl=1s")
	c.Resume()
	return c
}

// addServerFlags puts a script in the API server's place, for its next start.
func (c *Cluster) addServerFlags(flags ...string) {
	server := filepath.Join(os.Getenv("CONFORMANCE_TOOLS"), "bin", "kube-apiserver")
	c.write("bin/kube-apiserver", fmt.Sprintf("#!/bin/sh\nexec '%s' \"$@\" %s\n", server, strings.Join(flags, " ")))
	c.t.Setenv("CONFORMANCE_TOOLS", c.dir)
}

// write returns the path of a new file under dir.
func (c *Cluster) write(name, content string) string {
	path := filepath.Join(c.dir, name)
	require.NoError(c.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(c.t, os.WriteFile(path, []byte(content), 0o755))
	return path
}

// await returns the path of a file under dir once a program has made it.
func (c *Cluster) await(name string) string {
	path := filepath.Join(c.dir, name)
	exists := func() bool {
		_, err := os.Stat(path)
		return err == nil
	}
	require.Eventually(c.t, exists, patience, pause/10, "nothing made %s", name)
	return path
}

// process is a program that runs until it is stopped, or the test ends.
type process struct {
	logPath string
	exited  chan struct{}
	stop    func()
}

func (c *Cluster) run(dir, program string, args ...string) *process {
	log, err := os.CreateTemp(dir, "log")
	require.NoError(c.t, err)
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log, log
	require.NoError(c.t, cmd.Start())
	p := &process{logPath: log.Name(), exited: make(chan struct{})}
	go func() {
		_, _ = cmd.Wait(), log.Close() // Its log says why it ended.
		close(p.exited)
	}()
	p.stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // It may have ended.
		<-p.exited
	})
	c.t.Cleanup(p.stop)
	return p
}

func (p *process) log() string {
	text, _ := os.ReadFile(p.logPath) // An empty log says as much.
	return string(text)
}

func (c *Cluster) kubeconfig(token string) string {
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Config","current-context":"c",
		"clusters":[{"name":"c","cluster":%s}],"users":[{"name":"u","user":{"token":%q}}],
		"contexts":[{"name":"c","context":{"cluster":"c","user":"u"}}]}`, c.marshal(c.endpoint), token)
}

func (c *Cluster) marshal(value any) string {
	text, err := json.Marshal(value)
	require.NoError(c.t, err)
	return string(text)
}

// token is what `aws eks get-token` prints, with the caller's ARN in place of a signature.
// No two are the same, so the API server's cache answers none.
func token(arn string) string {
	query := url.Values{
		"Action": {"GetCallerIdentity"}, "X-Amz-Date": {time.Now().UTC().Format("20060102T150405Z")},
		"X-Amz-Expires": {"60"}, "X-Amz-SignedHeaders": {"host;x-k8s-aws-id"},
		"X-Amz-Security-Token": {arn}, "X-Amz-Signature": {rand.Text()},
	}
	signed := "https://sts.us-east-1.amazonaws.com/?" + query.Encode()
	return "k8s-aws-v1." + base64.RawURLEncoding.EncodeToString([]byte(signed))
}

// SetAuth creates aws-auth.
func (c *Cluster) SetAuth(data map[string]string) {
	status, answer := c.Request(http.MethodPost, "/api/v1/namespaces/kube-system/configmaps",
		`{"metadata":{"name":"aws-auth"},"data":`+c.marshal(data)+`}`)
	require.Equal(c.t, http.StatusCreated, status, "%s", answer)
}

// AwaitUser waits until the authenticator has seen the row that gives a principal a user name.
func (c *Cluster) AwaitUser(arn, username string) {
	require.Eventually(c.t, func() bool { return c.WhoIs(arn) == username }, patience, pause,
		"%s never became %s", arn, username)
}

// WhoIs signs in, and returns the principal's user name, or "".
func (c *Cluster) WhoIs(arn string) string {
	const path = "/apis/authentication.k8s.io/v1/selfsubjectreviews"
	request, err := http.NewRequest(http.MethodPost, c.endpoint.Server+path, strings.NewReader("{}"))
	require.NoError(c.t, err)
	request.Header = http.Header{"Authorization": {"Bearer " + token(arn)}, "Content-Type": {"application/json"}}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(c.endpoint.CA)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}
	response, err := transport.RoundTrip(request)
	require.NoError(c.t, err)
	defer func() { require.NoError(c.t, response.Body.Close()) }()
	if response.StatusCode != http.StatusCreated {
		return ""
	}
	var review struct {
		Status struct{ UserInfo struct{ Username string } }
	}
	require.NoError(c.t, json.NewDecoder(response.Body).Decode(&review))
	return review.Status.UserInfo.Username
}
