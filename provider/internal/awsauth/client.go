package awsauth

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd/api"
)

const (
	configMapsPath   = "/api/v1/namespaces/kube-system/configmaps"
	configMapName    = "aws-auth"
	maxResponseBytes = 16 << 20 // a full ConfigMap with every byte escaped is less than half of it
)

// client reads and writes aws-auth. A typed clientset would link every Kubernetes API into the
// plugin, and slow the start of the many runs that never call one.
type client struct {
	http    *http.Client
	server  string
	command *api.ExecConfig
	token   string
}

func newClient(c connection) (*client, error) {
	config, err := c.restConfig()
	if err != nil {
		return nil, err
	}
	if config.Proxy, err = proxyFunc(c.proxy); err != nil {
		return nil, err
	}
	command := config.ExecProvider
	config.ExecProvider, config.UserAgent, config.Timeout = nil, "pulumi-eks-go", timeouts.request
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &client{http: httpClient, server: strings.TrimSuffix(config.Host, "/"), command: command}, nil
}

// configMap is aws-auth as it was read.
type configMap struct {
	contents
	object      map[string]any // every field, to be written back; nil if there is no ConfigMap
	annotations map[string]string
}

func (c *client) get(ctx context.Context) (configMap, error) {
	body, err := c.do(ctx, http.MethodGet, configMapsPath+"/"+configMapName, nil)
	if err != nil || body == nil {
		return configMap{}, err
	}
	var live configMap
	var known struct {
		Data     map[string]string
		Metadata struct {
			ResourceVersion string
			Annotations     map[string]string
		}
	}
	parsed := json.Unmarshal(body, &known) == nil && json.Unmarshal(body, &live.object) == nil
	// A write that has no resourceVersion overwrites whatever is there.
	if !parsed || known.Metadata.ResourceVersion == "" {
		return configMap{}, errors.New(
			"the answer for kube-system/aws-auth is not a ConfigMap. Check the endpoint and the proxy")
	}
	live.annotations = known.Metadata.Annotations
	live.contents = contents{known.Data, live.annotations[ledgerAnnotation]}
	return live, nil
}

// put writes next over live, and fails with errConflict if aws-auth has changed since.
func (c *client) put(ctx context.Context, live configMap, next contents) error {
	annotations := map[string]string{}
	maps.Copy(annotations, live.annotations)
	annotations[ledgerAnnotation] = next.ledger
	if next.ledger == "" {
		delete(annotations, ledgerAnnotation)
	}
	method, path, object := http.MethodPut, configMapsPath+"/"+configMapName, live.object
	metadata, exists := object["metadata"].(map[string]any)
	if !exists {
		metadata = map[string]any{"name": configMapName, "namespace": "kube-system"}
		method, path = http.MethodPost, configMapsPath
		object = map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}
	}
	metadata["annotations"], object["data"] = annotations, next.data
	body, err := json.Marshal(object)
	if err == nil {
		_, err = c.do(ctx, method, path, body)
	}
	return err
}

// do makes one request and sorts its failure. A GET of what does not exist returns nil.
func (c *client) do(ctx context.Context, method, path string, body []byte) (answer []byte, err error) {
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
		return nil, fmt.Errorf("%w (%s)", errUnreachable, err.Error())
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
		return nil, errConflict
	case code == http.StatusUnauthorized:
		c.token = "" // it may have expired
		return nil, fmt.Errorf("%w (401: the cluster does not know this IAM principal)", errRejected)
	case code == http.StatusForbidden:
		return nil, fmt.Errorf("%w (403: %s)", errRejected, status.Message)
	case code == http.StatusTooManyRequests, code == http.StatusNotFound, code >= http.StatusInternalServerError:
		return nil, fmt.Errorf("%w (%d: %s)", errNotReady, code, status.Message)
	default:
		return nil, fmt.Errorf("the Kubernetes API refused a %s of kube-system/aws-auth (%d: %s)",
			method, code, status.Message)
	}
}
