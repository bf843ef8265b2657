//go:build conformance

package apiserver

import (
	"net"
	"net/http"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAStoppedServerKeepsItsPort(t *testing.T) {
	server := Start(t)
	server.Stop()

	_, err := net.Listen("tcp", server.address)
	require.ErrorIs(t, err, syscall.EADDRINUSE)
	_, err = net.Dial("tcp", server.address)
	require.ErrorIs(t, err, syscall.ECONNREFUSED)

	server.Resume()
	status, _ := server.Request(http.MethodGet, "/readyz", "")
	require.Equal(t, http.StatusOK, status)
}
