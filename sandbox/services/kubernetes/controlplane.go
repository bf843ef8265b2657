package kubernetes

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func StartControlPlane(s *store.Store, name, creator string) (*store.ControlPlane, error) {
	certificate, err := selfSigned()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	caPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})
	plane := &store.ControlPlane{
		Name: name, Creator: creator, Endpoint: "https://" + listener.Addr().String(), Software: map[string]bool{},
		CA: base64.StdEncoding.EncodeToString(caPEM),
	}
	plane.Server = &http.Server{
		Handler:   http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.KubernetesAPI(plane, w, r) }),
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{certificate}},
		ErrorLog:  log.New(io.Discard, "", 0),
		// HTTP/1 only, so that aborting a request drops its connection.
		TLSNextProto: map[string]func(*http.Server, *tls.Conn, http.Handler){},
	}
	go func() { _ = plane.Server.ServeTLS(listener, "", "") }() // It returns when the plane is closed.
	s.Planes[name] = plane
	return plane, nil
}

// AppendAuthority adds a successor to the certificates that EKS describes a cluster with.
func AppendAuthority(cluster *store.Record) error {
	successor, err := selfSigned()
	if err != nil {
		return err
	}
	bundle, err := base64.StdEncoding.DecodeString(cluster.State.Str("certificateAuthority.data"))
	if err != nil {
		return err
	}
	bundle = append(bundle, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: successor.Certificate[0]})...)
	data := base64.StdEncoding.EncodeToString(bundle)
	cluster.State = cluster.State.Clone()
	cluster.State.Assign(props.Object{
		"certificateAuthority.data": data, "certificateAuthorities": []props.Object{{"data": data}},
	})
	return nil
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
var deployer = network.Host{CIDRs: []string{"192.168.0.10/32"}}

// Attempt counts the deployer's call to a cluster's API, and tells whether it gets through.
func Attempt(s *store.Store, plane *store.ControlPlane) bool {
	s.APICalls++
	s.LastActivity = time.Now()
	if plane == nil || s.Planes[plane.Name] != plane {
		return false
	}
	cluster := s.Get(kinds.Cluster, plane.Name)
	config := cluster.State.Obj("vpcConfig")
	endpoint := network.Host{Groups: append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId"))}
	privately := config.Bool("endpointPrivateAccess") && network.Permits(s, endpoint, "ingress", deployer, "tcp", 443)
	isOpen := config.Bool("endpointPublicAccess") || privately
	if !isOpen && s.Rehearsal != nil {
		s.Rehearsal.Assume(kinds.Cluster, cluster.ID+"'s private endpoint", "can be reached from where Pulumi runs")
		return !cluster.Failed
	}
	return !cluster.Failed && isOpen
}
