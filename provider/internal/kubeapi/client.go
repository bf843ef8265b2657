// Package kubeapi makes requests to a cluster's Kubernetes API, and says what to do when they fail.
package kubeapi

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"
)

const (
	maxResponseBytes = 16 << 20 // a full ConfigMap with every byte escaped is less than half of it
	requestTimeout   = 10 * time.Second
	tokenTimeout     = time.Minute
)

// Client speaks plain JSON. A typed clientset would link every Kubernetes API into the
// plugin, and slow the start of the many runs that never call one.
type Client struct {
	http    *http.Client
	server  string
	command *api.ExecConfig
	token   string
}

// NewClient contacts nothing, and runs no command, until the first request.
func NewClient(c Connection) (*Client, error) {
	config, err := c.restConfig()
	if err != nil {
		return nil, err
	}
	if config.Proxy, err = proxyFunc(c.Proxy); err != nil {
		return nil, fmt.Errorf("proxy: %w", err)
	}
	command := config.ExecProvider
	config.ExecProvider, config.UserAgent, config.Timeout = nil, "pulumi-eks-go", requestTimeout
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &Client{http: httpClient, server: strings.TrimSuffix(config.Host, "/"), command: command}, nil
}

// Close drops the client's connections.
func (c *Client) Close() { utilnet.CloseIdleConnectionsFor(c.http.Transport) }

// Do makes one request and sorts its failure. A GET of what does not exist returns nil.
func (c *Client) Do(ctx context.Context, method, path string, body []byte) (answer []byte, err error) {
	if c.token == "" {
		if c.token, err = fetchToken(ctx, c.command); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.server+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Accept", "application/json")
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err == nil {
		answer, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
		err = errors.Join(err, response.Body.Close())
	}
	var untrusted *tls.CertificateVerificationError
	if errors.As(err, &untrusted) {
		return nil, fmt.Errorf("the Kubernetes API's certificate is not the cluster's (%w). "+
			"If a proxy inspects TLS, exempt the cluster's endpoint from it", untrusted)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (%s)", ErrUnreachable, err.Error())
	}
	status := struct{ Message string }{response.Status}
	if response.StatusCode >= http.StatusMultipleChoices {
		_ = json.Unmarshal(answer, &status) // a load balancer's page is not JSON, and the status line will do
	}
	switch code := response.StatusCode; {
	case code < http.StatusMultipleChoices:
		return answer, nil
	case code == http.StatusNotFound && method == http.MethodGet:
		return nil, nil
	case code == http.StatusConflict, code == http.StatusNotFound && method == http.MethodPut:
		return nil, ErrConflict
	case code == http.StatusUnauthorized:
		c.token = "" // it may have expired
		return nil, fmt.Errorf("%w (401: the cluster does not know this IAM principal)", ErrRejected)
	case code == http.StatusForbidden:
		return nil, fmt.Errorf("%w (403: %s)", ErrRejected, status.Message)
	case code == http.StatusTooManyRequests, code == http.StatusNotFound, code >= http.StatusInternalServerError:
		return nil, fmt.Errorf("%w (%d: %s)", ErrNotReady, code, status.Message)
	default:
		return nil, fmt.Errorf("the Kubernetes API refused a %s of %s (%d: %s)", method, path, code, status.Message)
	}
}
