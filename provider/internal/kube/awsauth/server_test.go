package awsauth

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

func TestMain(m *testing.M) {
	for _, name := range []string{"HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"} {
		must("", os.Unsetenv(name))
	}
	m.Run()
}

// shortenTimeouts shortens the waits that a test would otherwise sit through.
func shortenTimeouts(t *testing.T) {
	usual := timeouts
	t.Cleanup(func() { timeouts = usual })
	const brief = 20 * time.Millisecond
	timeouts.knownEndpoint, timeouts.refresh, timeouts.access = brief, brief, brief
	timeouts.firstPause = time.Millisecond
}

type storedConfigMap struct {
	Metadata struct {
		ResourceVersion string            `json:"resourceVersion"`
		Labels          map[string]string `json:"labels"`
		Annotations     map[string]string `json:"annotations"`
	} `json:"metadata"`
	Data map[string]string `json:"data"`
}

// fakeAPI serves aws-auth under a path prefix. The conformance tests use the real server.
type fakeAPI struct {
	*httptest.Server
	sync.Mutex
	stored        *storedConfigMap
	calls, writes int
	intercept     func(*http.Request) int // a status to answer with, or 0
}

func newFakeAPI(t *testing.T) *fakeAPI {
	api := &fakeAPI{}
	api.Server = httptest.NewTLSServer(api)
	t.Cleanup(api.Close)
	return api
}

func (a *fakeAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.Lock()
	defer a.Unlock()
	a.calls++
	status := a.answer(r)
	w.WriteHeader(status)
	if status == http.StatusOK {
		_ = json.NewEncoder(w).Encode(a.stored)
	}
}

func (a *fakeAPI) answer(r *http.Request) int {
	if a.intercept != nil {
		if status := a.intercept(r); status != 0 {
			return status
		}
	}
	var sent storedConfigMap
	switch {
	case r.Header.Get("Authorization") != "Bearer good":
		return http.StatusUnauthorized
	case !strings.HasPrefix(r.URL.Path, "/prefix/api/v1/namespaces/kube-system/configmaps"),
		a.stored == nil && r.Method != http.MethodPost:
		return http.StatusNotFound
	case r.Method == http.MethodGet:
		return http.StatusOK
	case json.NewDecoder(r.Body).Decode(&sent) != nil:
		return http.StatusBadRequest
	case a.stored != nil && sent.Metadata.ResourceVersion != a.stored.Metadata.ResourceVersion:
		return http.StatusConflict
	}
	a.writes++
	a.stored = &sent
	a.setRoles(sent.Data["mapRoles"])
	return http.StatusOK
}

func (a *fakeAPI) setRoles(text string) {
	if a.stored == nil {
		a.stored = &storedConfigMap{Data: map[string]string{}}
	}
	version, _ := strconv.Atoi(a.stored.Metadata.ResourceVersion)
	a.stored.Data["mapRoles"], a.stored.Metadata.ResourceVersion = text, strconv.Itoa(version+1)
}

func (a *fakeAPI) roles() string { return a.stored.Data["mapRoles"] }

func (a *fakeAPI) kubeconfig(command ...string) string {
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.Certificate().Raw})
	return kubeconfig(a.URL+"/prefix", ca, command...)
}

func (a *fakeAPI) inputs(owner string, rows ...Row) property.Map {
	return claimInputs(a.kubeconfig(printToken("good")...), owner, rows...)
}

func printToken(token string) []string {
	return []string{"echo", fmt.Sprintf(`{"kind":"ExecCredential","status":{"token":%q}}`, token)}
}

func kubeconfig(server string, ca []byte, command ...string) string {
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Config","current-context":"aws",
		"clusters":[{"name":"kubernetes","cluster":{"server":%q,"certificate-authority-data":%s}}],
		"contexts":[{"name":"aws","context":{"cluster":"kubernetes","user":"aws"}}],
		"users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1",
			"command":%q,"args":%s,"env":[{"name":"GREETING","value":"hello"}]}}}]}`,
		server, must(json.Marshal(ca)), command[0], must(json.Marshal(command[1:])))
}

func claimInputs(kubeconfig, owner string, rows ...Row) property.Map {
	var list []property.Value
	for _, row := range rows {
		fields := property.NewMap(map[string]property.Value{
			"arn":      property.New(row.ARN),
			"username": property.New(row.Username),
		})
		list = append(list, property.New(withTexts(fields, "groups", row.Groups, false)))
	}
	return property.NewMap(map[string]property.Value{
		"kubeconfig": property.New(kubeconfig),
		"cluster":    property.New("arn:aws:eks:us-west-2:111122223333:cluster/main"),
		"owner":      property.New(owner),
		"takeOver":   property.New(owner == "cluster"),
		"roles":      property.New(list),
	})
}

// resource drives one claim as the engine does.
type resource struct {
	t     *testing.T
	id    string
	state property.Map
}

func tryCreate(t *testing.T, inputs property.Map) (*resource, error) {
	created, err := Claim{}.Create(t.Context(), p.CreateRequest{Properties: inputs})
	t.Cleanup(func() { unchangedClaims.Delete(created.ID) })
	return &resource{t, created.ID, created.Properties}, err
}

func create(t *testing.T, inputs property.Map) *resource { return must(tryCreate(t, inputs)) }

func (r *resource) diff(inputs property.Map) p.DiffResponse {
	return must(Claim{}.Diff(r.t.Context(), p.DiffRequest{ID: r.id, State: r.state, Inputs: inputs}))
}

func (r *resource) update(inputs property.Map) error {
	updated, err := Claim{}.Update(r.t.Context(), p.UpdateRequest{ID: r.id, State: r.state, Inputs: inputs})
	if err == nil {
		r.state = updated.Properties
	}
	return err
}

func (r *resource) refresh() {
	read := must(Claim{}.Read(r.t.Context(), p.ReadRequest{ID: r.id, Properties: r.state}))
	r.id, r.state = read.ID, read.Properties
}

func (r *resource) delete() error {
	return Claim{}.Delete(r.t.Context(), p.DeleteRequest{ID: r.id, Urn: "urn:claim", Properties: r.state})
}
