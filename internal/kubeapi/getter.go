package kubeapi

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"

	"k8s.io/client-go/rest"
)

// Getter reads a path of the API, and returns nil for what does not exist.
type Getter func(ctx context.Context, path string) ([]byte, error)

// NewGetter reads a cluster with a token that is signed already. It is safe for concurrent use.
func NewGetter(endpoint, authority, token string) (Getter, error) {
	bundle, _ := base64.StdEncoding.DecodeString(authority) // What does not decode is refused below.
	httpClient, err := rest.HTTPClientFor(&rest.Config{
		Host: endpoint, TLSClientConfig: rest.TLSClientConfig{CAData: bundle},
		UserAgent: "pulumi-eks-go", Timeout: requestTimeout,
	})
	if err != nil || endpoint == "" || len(bundle) == 0 {
		return nil, errors.New("the cluster shows no endpoint and certificate that can be used")
	}
	client := &Client{http: httpClient, server: endpoint}
	return func(ctx context.Context, path string) ([]byte, error) {
		return client.send(ctx, token, http.MethodGet, path, nil)
	}, nil
}
