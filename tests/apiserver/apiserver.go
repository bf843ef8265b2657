//go:build conformance

// Package apiserver runs a real Kubernetes API server for the conformance tests.
package apiserver

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// Server is kube-apiserver and etcd on loopback. The token "admin" may do anything, "nobody" nothing.
type Server struct {
	t                  *testing.T
	dir, address, etcd string
	// Stop kills the API server, and leaves etcd running.
	Stop func()
}

// Start runs a Server until the test ends.
func Start(t *testing.T) *Server {
	if os.Getenv("CONFORMANCE_TOOLS") == "" {
		t.Fatal("CONFORMANCE_TOOLS must name a conda prefix with kubernetes-server and etcd: run `make conformance`")
	}
	a := &Server{t: t, dir: t.TempDir(), address: freeAddress(), etcd: "http://" + freeAddress()}
	der := x509.MarshalPKCS1PrivateKey(must(rsa.GenerateKey(rand.Reader, 2048)))
	key := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: der})
	must("", os.WriteFile(filepath.Join(a.dir, "key.pem"), key, 0o600))
	const tokens = "admin,admin,1,system:masters\nnobody,nobody,2\n"
	must("", os.WriteFile(filepath.Join(a.dir, "tokens.csv"), []byte(tokens), 0o600))
	a.run("etcd", "--data-dir=etcd",
		"--listen-client-urls="+a.etcd, "--advertise-client-urls="+a.etcd, "--listen-peer-urls=http://"+freeAddress())
	a.Resume()
	return a
}

func freeAddress() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	return must(listener.Addr().String(), listener.Close())
}

func (a *Server) run(program string, args ...string) (stop func()) {
	cmd := exec.Command(filepath.Join(must(filepath.Abs(os.Getenv("CONFORMANCE_TOOLS"))), "bin", program), args...)
	output := must(os.Create(filepath.Join(a.dir, program+".log")))
	cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, output, output
	must("", cmd.Start())
	stop = sync.OnceFunc(func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), output.Close() })
	a.t.Cleanup(stop)
	return stop
}

// Resume starts the API server, and waits until it is ready.
func (a *Server) Resume() {
	_, port, _ := net.SplitHostPort(a.address)
	a.Stop = a.run("kube-apiserver", "--etcd-servers="+a.etcd,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
		"--secure-port="+port, "--cert-dir=.", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		"--endpoint-reconciler-type=none", "--service-account-issuer=https://127.0.0.1",
		"--service-account-key-file=key.pem", "--service-account-signing-key-file=key.pem")
	for giveUp := time.Now().Add(3 * time.Minute); time.Now().Before(giveUp); time.Sleep(200 * time.Millisecond) {
		if status, _ := a.Request(http.MethodGet, "/readyz", ""); status == http.StatusOK {
			if status, _ = a.Request(http.MethodGet, "/api/v1/namespaces/kube-system", ""); status == http.StatusOK {
				return
			}
		}
	}
	a.t.Fatalf("kube-apiserver did not come up:\n%s", must(os.ReadFile(filepath.Join(a.dir, "kube-apiserver.log"))))
}

func (a *Server) certificate() []byte {
	certificate, _ := os.ReadFile(filepath.Join(a.dir, "apiserver.crt")) // missing until the server has made it
	return certificate
}

// Kubeconfig has a token command that prints the given token.
func (a *Server) Kubeconfig(token string) string {
	credential := fmt.Sprintf(`{"kind":"ExecCredential","status":{"token":%q}}`, token)
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Config","current-context":"aws",
		"clusters":[{"name":"kubernetes","cluster":{"server":%q,"certificate-authority-data":%s}}],
		"contexts":[{"name":"aws","context":{"cluster":"kubernetes","user":"aws"}}],
		"users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1",
			"command":"echo","args":[%q]}}}]}`,
		"https://"+a.address, must(json.Marshal(a.certificate())), credential)
}

// Request goes around the client under test. The status is 0 when the server is down.
func (a *Server) Request(method, path, body string) (int, []byte) {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(a.certificate())
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}
	client := http.Client{Timeout: 30 * time.Second, Transport: transport}
	request := must(http.NewRequest(method, fmt.Sprint("https://", a.address, path), strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer admin")
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil
	}
	answer, err := io.ReadAll(response.Body)
	if errors.Join(err, response.Body.Close()) != nil {
		return 0, nil
	}
	return response.StatusCode, answer
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
