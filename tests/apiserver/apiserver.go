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
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// etcd takes the name of a Unix socket, in its working directory, only in the shape of a host and a port.
const etcdClients, etcdPeers = "unix://clients:0", "unix://peers:0"

// Server is kube-apiserver on loopback, and its etcd. The token "admin" may do anything, "nobody" nothing.
type Server struct {
	t            *testing.T
	dir, address string
	// Stop kills the API server, and leaves etcd running.
	Stop func()
}

// Start runs a Server until the test ends.
func Start(t *testing.T) *Server {
	if os.Getenv("CONFORMANCE_TOOLS") == "" {
		t.Fatal("CONFORMANCE_TOOLS must name a conda prefix with kubernetes-server and etcd: run `make conformance`")
	}
	a := &Server{t: t, dir: t.TempDir(), address: reserveAddress(t)}
	der := x509.MarshalPKCS1PrivateKey(must(rsa.GenerateKey(rand.Reader, 2048)))
	key := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: der})
	must("", os.WriteFile(filepath.Join(a.dir, "key.pem"), key, 0o600))
	const tokens = "admin,admin,1,system:masters\nnobody,nobody,2\n"
	must("", os.WriteFile(filepath.Join(a.dir, "tokens.csv"), []byte(tokens), 0o600))
	a.run("etcd", "--data-dir=etcd",
		"--listen-client-urls="+etcdClients, "--advertise-client-urls="+etcdClients, "--listen-peer-urls="+etcdPeers)
	a.Resume()
	return a
}

// reserveAddress binds a port until the test ends, so that the kernel gives it to no other program while the server
// starts or is stopped. The socket does not listen, so every connection goes to the server, which shares the port.
func reserveAddress(t *testing.T) string {
	socket := must(unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0))
	unix.CloseOnExec(socket)
	t.Cleanup(func() { must("", unix.Close(socket)) })
	must("", unix.Bind(socket, &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}))
	// Set before the bind, the option would let the kernel choose a port that another test has reserved.
	must("", unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1))
	return fmt.Sprint("127.0.0.1:", must(unix.Getsockname(socket)).(*unix.SockaddrInet4).Port)
}

// run returns a function that kills the program, and a channel that is closed when it has ended.
func (a *Server) run(program string, args ...string) (stop func(), exited <-chan struct{}) {
	cmd := exec.Command(filepath.Join(must(filepath.Abs(os.Getenv("CONFORMANCE_TOOLS"))), "bin", program), args...)
	output := must(os.Create(filepath.Join(a.dir, program+".log")))
	cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, output, output
	must("", cmd.Start())
	ended := make(chan struct{})
	go func() {
		_, _ = cmd.Wait(), output.Close() // Its log says why it ended.
		close(ended)
	}()
	stop = func() {
		_ = cmd.Process.Kill() // It may have ended.
		<-ended
	}
	a.t.Cleanup(stop)
	return stop, ended
}

// Resume starts the API server, and waits until it is ready.
func (a *Server) Resume() {
	_, port, _ := net.SplitHostPort(a.address)
	stop, exited := a.run("kube-apiserver", "--etcd-servers="+etcdClients,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+port, "--permit-port-sharing",
		"--cert-dir=.", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		"--endpoint-reconciler-type=none", "--service-account-issuer=https://127.0.0.1",
		"--service-account-key-file=key.pem", "--service-account-signing-key-file=key.pem")
	a.Stop = stop
	for giveUp := time.After(3 * time.Minute); !a.serves("/readyz") || !a.serves("/api/v1/namespaces/kube-system"); {
		select {
		case <-time.After(200 * time.Millisecond):
			continue
		case <-exited:
		case <-giveUp:
		}
		a.t.Fatalf("kube-apiserver did not come up:\n%s\netcd said:\n%s", a.log("kube-apiserver"), a.log("etcd"))
	}
}

func (a *Server) serves(path string) bool {
	status, _ := a.Request(http.MethodGet, path, "")
	return status == http.StatusOK
}

func (a *Server) log(program string) []byte {
	return must(os.ReadFile(filepath.Join(a.dir, program+".log")))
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
