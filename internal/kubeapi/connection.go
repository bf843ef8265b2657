package kubeapi

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpproxy"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// Connection is how to reach one cluster.
type Connection struct {
	Kubeconfig, Proxy string
	// AWS, if given, signs the tokens in place of the profile and role that the kubeconfig's command names.
	AWS *awsread.Settings
}

// restConfig keeps client-go's own error to itself, since that can quote a secret kubeconfig.
func (c Connection) restConfig() (*rest.Config, error) {
	config, err := clientcmd.RESTConfigFromKubeConfig([]byte(c.Kubeconfig))
	if err != nil || config.ExecProvider == nil {
		return nil, errors.New("kubeconfig must have a current context with an https server and an exec token command")
	}
	return config, nil
}

// Server tells a cluster from an earlier one of the same name, and so of the same ARN.
func (c Connection) Server() string {
	config, err := c.restConfig()
	if err != nil {
		return ""
	}
	return config.Host
}

// CheckProxy says what is wrong with a proxy's address.
func CheckProxy(proxy string) error {
	_, err := proxyFunc(proxy)
	return err
}

// ProxyHost is the part of a proxy's address that errors quote.
func ProxyHost(proxy string) string {
	address, err := url.Parse(withScheme(proxy))
	if err != nil {
		return ""
	}
	return address.Hostname()
}

func withScheme(proxy string) string {
	if strings.Contains(proxy, "://") {
		return proxy
	}
	return "http://" + proxy
}

// proxyFunc sends every host but those in NO_PROXY through proxy. For no proxy it returns nil,
// which client-go takes to mean HTTPS_PROXY and NO_PROXY.
func proxyFunc(proxy string) (func(*http.Request) (*url.URL, error), error) {
	if proxy == "" {
		return nil, nil
	}
	proxy = withScheme(proxy)
	schemes := []string{"http", "https", "socks5", "socks5h"}
	address, err := url.Parse(proxy)
	if err != nil || address.Hostname() == "" || !slices.Contains(schemes, address.Scheme) {
		return nil, errors.New("must be an http, https or socks5 URL, such as http://proxy.example.com:3128")
	}
	config := httpproxy.FromEnvironment()
	if config.NoProxy == "" {
		return http.ProxyURL(address), nil // httpproxy would also exempt a tunnel on localhost, unasked
	}
	config.HTTPSProxy = proxy
	choose := config.ProxyFunc()
	return func(r *http.Request) (*url.URL, error) { return choose(r.URL) }, nil
}
