package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/aws-iam-authenticator/pkg/config"
	"sigs.k8s.io/aws-iam-authenticator/pkg/mapper"
	"sigs.k8s.io/aws-iam-authenticator/pkg/metrics"
	"sigs.k8s.io/aws-iam-authenticator/pkg/server"
)

// runAuthenticator serves aws-iam-authenticator's webhook from aws-auth, and writes the API server's settings for it
// to webhook.yaml. The stock program would call AWS, so this one has no transport that can dial anything.
func runAuthenticator(address, kubeconfig string) error {
	listen, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	http.DefaultTransport = trustingSTS{}
	metrics.InitMetrics(prometheus.NewRegistry())
	server.New(context.Background(), config.Config{
		ClusterID: "conformance", PartitionID: "aws", BackendMode: []string{mapper.ModeEKSConfigMap},
		Address: listen.Addr().String(), Hostname: listen.Addr().String(), HostPort: int(listen.Port()),
		StateDir: ".", GenerateKubeconfigPath: "webhook.yaml", Kubeconfig: kubeconfig,
		EC2DescribeInstancesQps: 100, EC2DescribeInstancesBurst: 100,
	}).Run(nil)
	return errors.New("the authenticator stopped")
}

// trustingSTS answers GetCallerIdentity in this process, with the ARN that the request has for its session token.
type trustingSTS struct{}

func (trustingSTS) RoundTrip(request *http.Request) (*http.Response, error) {
	arn := request.URL.Query().Get("X-Amz-Security-Token")
	fields := strings.Split(arn, ":")
	if len(fields) != 6 {
		return nil, errors.New("the session token is not an ARN")
	}
	caller := map[string]string{"Arn": arn, "Account": fields[4], "UserId": "AROAEXAMPLE:" + path.Base(arn)}
	answer := httptest.NewRecorder()
	err := json.NewEncoder(answer).Encode(map[string]any{
		"GetCallerIdentityResponse": map[string]any{"GetCallerIdentityResult": caller},
	})
	return answer.Result(), err
}
