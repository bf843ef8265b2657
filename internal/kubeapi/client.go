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
	// signer is nil if the command is not `aws eks get-token`.
	signer *signer
	// token is the command's, for as long as the cluster takes it.
	token string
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
	if err := confine(config); err != nil {
		return nil, err
	}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	server := strings.TrimSuffix(config.Host, "/")
	return &Client{http: httpClient, server: server, command: command, signer: newSigner(command, c.AWS)}, nil
}

// Close drops the client's connections.
func (c *Client) Close() { utilnet.CloseIdleConnectionsFor(c.http.Transport) }

// Do makes one request and sorts its failure. A GET of what does not exist returns nil.
//
// The plugin signs the token itself. The kubeconfig's command gets its turn if that cannot be done, or if the cluster
// rejects the token: the command may have credentials that we cannot see.
func (c *Client) Do(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	if c.signer == nil || c.token != "" {
		return c.doWithCommand(ctx, method, path, body)
	}
	token, unsigned := c.signer.sign(ctx)
	if unsigned != nil {
		answer, err := c.doWithCommand(ctx, method, path, body)
		if errors.As(err, new(commandError)) {
			err = fmt.Errorf("no token could be signed (%w), and %w", unsigned, err)
		}
		return answer, err
	}
	answer, rejected := c.send(ctx, token, method, path, body)
	if !errors.Is(rejected, ErrRejected) {
		return answer, rejected
	}
	answer, err := c.doWithCommand(ctx, method, path, body)
	if errors.Is(err, ErrRejected) || errors.As(err, new(commandError)) {
		return nil, rejected
	}
	return answer, err
}

// Get returns nil for what does not exist.
func (c *Client) Get(ctx context.Context, path string) ([]byte, error) {
	return c.Do(ctx, http.MethodGet, path, nil)
}

// commandError means that the command gave no token.
type commandError struct{ error }

func (e commandError) Unwrap() error { return e.error }

func (c *Client) doWithCommand(ctx context.Context, method, path string, body []byte) (answer []byte, err error) {
	if c.token == "" {
		if c.token, err = fetchToken(ctx, c.command); err != nil {
			return nil, commandError{err}
		}
	}
	if answer, err = c.send(ctx, c.token, method, path, body); errors.Is(err, ErrRejected) {
		c.token = "" // it may have expired
	}
	return answer, err
}

func (c *Client) send(ctx context.Context, token, method, path string, body []byte) (answer []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, method, c.server+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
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
		return nil, fmt.Errorf("%w %s", ErrConflict, path)
	case code == http.StatusUnauthorized:
		return nil, fmt.Errorf("%w (401: the cluster does not know this IAM principal)", ErrRejected)
	case code == http.StatusForbidden:
		return nil, fmt.Errorf("%w (403: %s)", ErrRejected, status.Message)
	case code == http.StatusTooManyRequests, code == http.StatusNotFound, code >= http.StatusInternalServerError:
		return nil, fmt.Errorf("%w (%d: %s)", ErrNotReady, code, status.Message)
	default:
		return nil, fmt.Errorf("the Kubernetes API refused a %s of %s (%d: %s)", method, path, code, status.Message)
	}
}
