package store

import "net/http"

// ControlPlane is the Kubernetes side of a cluster.
type ControlPlane struct {
	Name, Creator string
	Endpoint, CA  string
	Software      map[string]bool
	Server        *http.Server
	// saved keeps the endpoint after the cluster's deletion, for a Snapshot that has the cluster.
	saved bool
}

func (p *ControlPlane) Close() { _ = p.Server.Close() }

func (p *ControlPlane) Release() {
	if !p.saved {
		p.Close()
	}
}
