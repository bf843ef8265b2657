package sandbox

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"time"
)

// TokenCommand is a shell script that stands in for `aws eks get-token`. Its token names the cluster and the
// role, and has no signature.
const TokenCommand = `#!/bin/sh
while [ $# -gt 0 ]; do
	case $1 in
	--version) echo aws-cli/2.20.0; exit ;;
	--cluster-name) cluster=$2 ;;
	--role | --role-arn) role=$2 ;;
	esac
	shift
done
printf '{"apiVersion":"client.authentication.k8s.io/v1beta1","kind":"ExecCredential","status":{"token":"` +
	tokenPrefix + `%s.%s"}}\n' "$cluster" "$role"
`

const (
	tokenPrefix    = "k8s-aws-v1."
	configMapsPath = "/api/v1/namespaces/kube-system/configmaps"
)

// controlPlane is the Kubernetes side of a cluster.
type controlPlane struct {
	name, creator string
	endpoint, ca  string
	software      map[string]bool
	server        *http.Server
	// saved keeps the endpoint after the cluster's deletion, for a Snapshot that has the cluster.
	saved bool
}

func (p *controlPlane) close() { _ = p.server.Close() }

func (p *controlPlane) release() {
	if !p.saved {
		p.close()
	}
}

func (s *Sandbox) startControlPlane(name, creator string) (*controlPlane, error) {
	certificate, err := selfSigned()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	caPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})
	plane := &controlPlane{
		name: name, creator: creator, endpoint: "https://" + listener.Addr().String(), software: map[string]bool{},
		ca: base64.StdEncoding.EncodeToString(caPEM),
	}
	plane.server = &http.Server{
		Handler:   http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.serveAPI(plane, w, r) }),
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{certificate}},
		ErrorLog:  log.New(io.Discard, "", 0),
		// HTTP/1 only, so that aborting a request drops its connection.
		TLSNextProto: map[string]func(*http.Server, *tls.Conn, http.Handler){},
	}
	go func() { _ = plane.server.ServeTLS(listener, "", "") }() // It returns when the plane is closed.
	s.planes[name] = plane
	return plane, nil
}

func selfSigned() (tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "kubernetes"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key}, err
}

// deployer is where Pulumi runs: outside every VPC, in a network that is routed to them.
var deployer = host{cidrs: []string{"192.168.0.10/32"}}

// attempt counts the deployer's call to a cluster's API, and tells whether it gets through.
func (s *Sandbox) attempt(plane *controlPlane) bool {
	s.apiCalls++
	s.lastActivity = time.Now()
	if plane == nil || s.planes[plane.name] != plane {
		return false
	}
	cluster := s.get(Cluster, plane.name)
	config := cluster.State.Obj("vpcConfig")
	endpoint := host{groups: append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId"))}
	privately := config.Bool("endpointPrivateAccess") && s.permits(endpoint, "ingress", deployer, "tcp", 443)
	isOpen := config.Bool("endpointPublicAccess") || privately
	if !isOpen && s.rehearsal != nil {
		s.rehearsal.assume(Cluster, cluster.ID+"'s private endpoint", "can be reached from where Pulumi runs")
		return !cluster.Failed
	}
	return !cluster.Failed && isOpen
}

// serveAPI takes the lock itself.
func (s *Sandbox) serveAPI(plane *controlPlane, w http.ResponseWriter, r *http.Request) {
	var body Object
	_ = json.NewDecoder(r.Body).Decode(&body) // A write without a JSON body is refused below.
	defer s.lock()()
	if !s.attempt(plane) {
		panic(http.ErrAbortHandler)
	}
	code, reason := s.authorize(plane, r.Header.Get("Authorization"))
	write, writes := Call{Op: Write, Name: plane.name}, r.Method != http.MethodGet
	if code == http.StatusOK && writes {
		if err := s.admit(r.Context(), write); err != nil { // As an admission webhook refuses.
			code, reason = http.StatusBadRequest, err.Error()
		}
	}
	if code == http.StatusOK && r.Method == http.MethodGet && r.URL.Path == nodesPath {
		_ = json.NewEncoder(w).Encode(s.nodeList(plane.name)) // The client may have gone.
		return
	}
	if code == http.StatusOK {
		code, reason = s.handleAWSAuth(plane.name, r.Method+" "+r.URL.Path, body)
	}
	reply := Object{
		"apiVersion": "v1", "kind": "Status",
		"status": "Failure", "reason": reason, "message": reason, "code": code,
	}
	if reason == "" {
		reply = s.awsAuth(plane.name).State
	}
	if reason == "" && writes && s.linger(r.Context(), write) != nil {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(reply) // The client may have gone.
}

// authorize lets in only the cluster's administrators.
func (s *Sandbox) authorize(plane *controlPlane, header string) (code int, reason string) {
	principal, valid := s.bearer(plane.name, header)
	mode := s.get(Cluster, plane.name).State.Str(modePath)
	rows, _ := s.rows(plane.name, "mapRoles")
	row, known := lastRow(rows, principal)
	admin := slices.Contains(row.Groups, "system:masters")
	switch {
	case mode == configMapMode && principal == plane.creator:
		known, admin = true, true
	case s.get(AccessEntry, plane.name+":"+principal) != nil:
		association := associationID(plane.name, principal, s.AccessPolicyARN(adminPolicy))
		known, admin = true, s.get(AccessPolicyAssociation, association) != nil
	case mode == apiMode:
		known = false
	}
	switch {
	case !valid || !known:
		return http.StatusUnauthorized, "Unauthorized"
	case !admin:
		return http.StatusForbidden, "Forbidden"
	}
	return http.StatusOK, ""
}

// handleAWSAuth returns a status code, and for a failure its reason.
func (s *Sandbox) handleAWSAuth(cluster, request string, body Object) (code int, reason string) {
	const (
		get  = "GET " + configMapsPath + "/aws-auth"
		put  = "PUT " + configMapsPath + "/aws-auth"
		post = "POST " + configMapsPath
	)
	current, version := s.awsAuth(cluster), body.Str("metadata.resourceVersion")
	switch {
	case request != post && (current == nil || request != get && request != put):
		return http.StatusNotFound, "NotFound"
	case request == get:
		return http.StatusOK, ""
	case body.Str("metadata.name") != "aws-auth" || len(Provider{}.check(ConfigMap, body)) > 0:
		return http.StatusBadRequest, "BadRequest"
	case request == post && current != nil:
		return http.StatusConflict, "AlreadyExists"
	case request == put && version != "" && version != current.State.Str("metadata.resourceVersion"):
		return http.StatusConflict, "Conflict"
	}
	s.editAWSAuth(cluster, func(configMap Object) {
		clear(configMap)
		configMap.assign(body)
	})
	s.watchAccess()
	if request == post {
		return http.StatusCreated, ""
	}
	return http.StatusOK, ""
}
