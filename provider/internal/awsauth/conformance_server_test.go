//go:build conformance

package awsauth

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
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

// realAPI is kube-apiserver and etcd on loopback. The token "admin" may do anything, "nobody" nothing.
type realAPI struct {
	t                  *testing.T
	dir, address, etcd string
	stop               func()
}

func startRealAPI(t *testing.T) *realAPI {
	if os.Getenv("CONFORMANCE_TOOLS") == "" {
		t.Fatal("CONFORMANCE_TOOLS must name a conda prefix with kubernetes-server and etcd: run `make conformance`")
	}
	a := &realAPI{t: t, dir: t.TempDir(), address: freeAddress(), etcd: "http://" + freeAddress()}
	der := x509.MarshalPKCS1PrivateKey(must(rsa.GenerateKey(rand.Reader, 2048)))
	key := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: der})
	must("", os.WriteFile(filepath.Join(a.dir, "key.pem"), key, 0o600))
	const tokens = "admin,admin,1,system:masters\nnobody,nobody,2\n"
	must("", os.WriteFile(filepath.Join(a.dir, "tokens.csv"), []byte(tokens), 0o600))
	a.run("etcd", "--data-dir=etcd",
		"--listen-client-urls="+a.etcd, "--advertise-client-urls="+a.etcd, "--listen-peer-urls=http://"+freeAddress())
	a.start()
	return a
}

func freeAddress() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	return must(listener.Addr().String(), listener.Close())
}

func (a *realAPI) run(program string, args ...string) (stop func()) {
	cmd := exec.Command(filepath.Join(must(filepath.Abs(os.Getenv("CONFORMANCE_TOOLS"))), "bin", program), args...)
	output := must(os.Create(filepath.Join(a.dir, program+".log")))
	cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, output, output
	must("", cmd.Start())
	stop = sync.OnceFunc(func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), output.Close() })
	a.t.Cleanup(stop)
	return stop
}

func (a *realAPI) start() {
	_, port, _ := net.SplitHostPort(a.address)
	a.stop = a.run("kube-apiserver", "--etcd-servers="+a.etcd,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
		"--secure-port="+port, "--cert-dir=.", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		"--endpoint-reconciler-type=none", "--service-account-issuer=https://127.0.0.1",
		"--service-account-key-file=key.pem", "--service-account-signing-key-file=key.pem")
	for giveUp := time.Now().Add(3 * time.Minute); time.Now().Before(giveUp); time.Sleep(200 * time.Millisecond) {
		if status, _ := a.request(http.MethodGet, "/readyz", ""); status == http.StatusOK {
			if status, _ = a.request(http.MethodGet, "/api/v1/namespaces/kube-system", ""); status == http.StatusOK {
				return
			}
		}
	}
	a.t.Fatalf("kube-apiserver did not come up:\n%s", must(os.ReadFile(filepath.Join(a.dir, "kube-apiserver.log"))))
}

func (a *realAPI) certificate() []byte {
	certificate, _ := os.ReadFile(filepath.Join(a.dir, "apiserver.crt")) // missing until the server has made it
	return certificate
}

func (a *realAPI) kubeconfig(token string) string {
	return kubeconfig("https://"+a.address, a.certificate(), printToken(token)...)
}

// request goes around the client under test. The status is 0 when the server is down.
func (a *realAPI) request(method, path, body string) (int, []byte) {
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
