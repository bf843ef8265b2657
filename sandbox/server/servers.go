// Package server has the sandbox's listeners: the two Pulumi providers, AWS's API, and the clusters' Kubernetes APIs.
package server

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"time"

	"google.golang.org/grpc"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Servers serve one account on loopback.
type Servers struct {
	// Attachments name the providers' ports, as PULUMI_DEBUG_PROVIDERS does.
	Attachments []string
	// Endpoint is the URL of AWS's API.
	Endpoint string

	store     *store.Store
	providers []*grpc.Server
	api       *http.Server
}

// Start serves an account until Close.
func Start(s *store.Store) (*Servers, error) {
	s.KubernetesAPI = func(plane *store.ControlPlane, w http.ResponseWriter, r *http.Request) {
		serveKubernetes(s, plane, w, r)
	}
	all := &Servers{store: s, api: &http.Server{Handler: awsHandler(s), ReadHeaderTimeout: time.Minute}}
	if err := errors.Join(all.serveAWS(), all.serveProvider("aws"), all.serveProvider("kubernetes")); err != nil {
		all.Close()
		return nil, err
	}
	return all, nil
}

func (all *Servers) serveAWS() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("serving AWS's API: %w", err)
	}
	all.Endpoint = "http://" + listener.Addr().String()
	go func() { _ = all.api.Serve(listener) }() // It returns when Close stops it.
	return nil
}

func (all *Servers) serveProvider(pkg string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("serving the %s provider: %w", pkg, err)
	}
	served := providerServer(all.store, pkg)
	go func() { _ = served.Serve(listener) }() // It returns when Close stops it.
	all.providers = append(all.providers, served)
	all.Attachments = append(all.Attachments, fmt.Sprintf("%s:%d", pkg, listener.Addr().(*net.TCPAddr).Port))
	return nil
}

// Close stops every server.
func (all *Servers) Close() {
	_ = all.api.Close() // Its listener may have been closed already.
	for _, served := range all.providers {
		served.Stop()
	}
	defer all.store.Lock()()
	for _, plane := range slices.AppendSeq(all.store.SavedPlanes, maps.Values(all.store.Planes)) {
		plane.Close()
	}
}
