package awsauth

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

func TestWaitsForTheEndpointAndForAccess(t *testing.T) {
	api := newFakeAPI(t)
	api.intercept = func(*http.Request) int {
		if api.calls == 1 {
			panic(http.ErrAbortHandler)
		}
		return map[int]int{
			2: http.StatusServiceUnavailable,
			3: http.StatusUnauthorized,
			4: http.StatusForbidden,
		}[api.calls]
	}
	create(t, api.inputs("a", nodes))
	wantRows(t, api.roles(), nodes)
}

func TestEachFailureHasItsOwnMessage(t *testing.T) {
	shortenTimeouts(t)
	timeouts.newEndpoint = timeouts.knownEndpoint
	api, forbidding, gone := newFakeAPI(t), newFakeAPI(t), newFakeAPI(t)
	forbidding.intercept = func(*http.Request) int { return http.StatusForbidden }
	gone.URL = "https://127.0.0.1:0" // No program can listen on port 0.
	using := func(command ...string) property.Map { return claimInputs(api.kubeconfig(command...), "a", nodes) }
	for name, c := range map[string]struct {
		inputs  property.Map
		phrases []string
	}{
		"public": {gone.inputs("a", nodes), []string{"cannot be reached", "publicAccessCidrs"}},
		"private": {
			gone.inputs("a", nodes).Set("privateEndpoint", property.New(true)),
			[]string{"endpoint is private", "set proxy", "access entries"},
		},
		"unknown token":   {using(printToken("bad")...), []string{"rejected the token (401", "providerCredentialOpts"}},
		"no permission":   {forbidding.inputs("a", nodes), []string{"rejected the token (403"}},
		"missing command": {using("no-such-token-command"), []string{"was not found", "Install the AWS CLI"}},
		"failing command": {
			using("sh", "-c", "echo $GREETING, log in >&2; exit 3"),
			[]string{"exit status 3): hello, log in"},
		},
		"prompt":   {using("sh", "-c", "read code"), []string{"without a prompt"}},
		"no token": {using("echo", "text"), []string{"printed no token"}},
		"wrong CA": {
			claimInputs(kubeconfig(api.URL, nil, printToken("good")...), "a", nodes),
			[]string{"certificate is not the cluster's"},
		},
		"bad kubeconfig": {claimInputs("{", "a", nodes), []string{"kubeconfig must have"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := tryCreate(t, c.inputs)
			wantError(t, err, c.phrases...)
		})
	}
}

func TestWithTheEndpointOutOfReach(t *testing.T) {
	shortenTimeouts(t)
	var logged bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil))) // where warnings go when there is no engine
	api := newFakeAPI(t)
	group, cluster := create(t, api.inputs("a", nodes)), create(t, api.inputs("cluster", person("alice"), nodes))
	api.Lock()
	// Hanging up keeps the port, which another program could take once the server was closed.
	api.intercept = func(*http.Request) int { panic(http.ErrAbortHandler) }
	api.Unlock()

	if group.refresh(); group.id == "" || group.diff(api.inputs("a", nodes)).HasChanges {
		t.Error("the refresh dropped or changed the claim")
	}
	must("", group.delete())
	must("", cluster.update(api.inputs("cluster", person("alice")).Set("privateEndpoint", property.New(true))))
	for _, warning := range []string{"not checked for drift", "node rows were left", "left as it is"} {
		if !strings.Contains(logged.String(), warning) {
			t.Errorf("no warning with %q in %s", warning, &logged)
		}
	}
	wantError(t, cluster.update(api.inputs("cluster")), "cannot be reached")
	wantError(t, cluster.update(api.inputs("cluster", person("alice"), nodes)), "cannot be reached")
	wantError(t, cluster.delete(), "not revoked", "`pulumi state delete 'urn:claim'`")
}

func TestTimeoutAndCancellationEndEveryWait(t *testing.T) {
	api := newFakeAPI(t)
	sleeping := claimInputs(api.kubeconfig("sleep", "3600"), "a", nodes)
	_, err := Claim{}.Create(t.Context(), p.CreateRequest{Properties: sleeping, Timeout: 0.05})
	wantError(t, err, "did not finish in time")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	api.intercept = func(r *http.Request) int {
		cancel()
		<-r.Context().Done()
		return http.StatusServiceUnavailable
	}
	_, err = Claim{}.Create(ctx, p.CreateRequest{Properties: api.inputs("a", nodes)})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestProxy(t *testing.T) {
	shortenTimeouts(t)
	api := newFakeAPI(t)
	var asked atomic.Value
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Method + " https://" + r.Host)
		w.WriteHeader(http.StatusBadGateway)
	}))
	defer proxy.Close()
	private := api.inputs("a", nodes).Set("privateEndpoint", property.New(true))
	_, err := tryCreate(t, private.Set("proxy", property.New(proxy.URL)))
	wantError(t, err, "Bad Gateway")
	if asked.Load() != "CONNECT "+api.URL || api.calls != 0 {
		t.Errorf("the proxy was asked %v, and the API got %d calls", asked.Load(), api.calls)
	}
}
