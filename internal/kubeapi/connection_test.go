package kubeapi

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoProxyOverrulesTheProxy(t *testing.T) {
	t.Setenv("NO_PROXY", ".direct.test")
	choose, err := proxyFunc("proxy.test:3128")
	require.NoError(t, err)
	for host, proxied := range map[string]bool{"eks.direct.test": false, "eks.other.test": true} {
		via, err := choose(httptest.NewRequest(http.MethodGet, "https://"+host, nil))
		require.NoError(t, err)
		assert.Equal(t, proxied, via != nil, host)
	}
}
