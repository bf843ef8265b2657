package kubeapi

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEmulatorGetsTheRequestsOfAnyClusterPastAnyProxy(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the cluster or its proxy was called")
	}))
	defer elsewhere.Close()
	emulator := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprint(w, r.Host, r.URL.Path)
	}))
	defer emulator.Close()
	host := elsewhere.Listener.Addr().String()
	connection := Connection{Proxy: elsewhere.URL, Kubeconfig: `
current-context: c
contexts: [{name: c, context: {cluster: c, user: c}}]
clusters: [{name: c, cluster: {server: "https://` + host + `", certificate-authority-data: bm9uZQ==}}]
users: [{name: c, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: none}}}]`}

	t.Setenv(EmulatorVariable, emulator.URL)
	client, err := NewClient(connection)
	require.NoError(t, err)
	defer client.Close()
	answer, err := client.send(t.Context(), "token", http.MethodGet, "/api", nil)
	require.NoError(t, err)
	assert.Equal(t, host+"/api", string(answer))

	t.Setenv(EmulatorVariable, "nowhere")
	_, err = NewClient(connection)
	assert.ErrorContains(t, err, EmulatorVariable)
}
