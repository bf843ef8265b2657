package kubeapi

import (
	"fmt"
	"net/http"
	"net/url"
	"os"

	"k8s.io/client-go/rest"
)

// EmulatorVariable holds the URL that gets every request in place of its cluster. A rehearsal sets it, since its
// kubeconfigs name real clusters.
const EmulatorVariable = "PULUMI_EKS_KUBERNETES_EMULATOR"

// confine leads a client to the emulator, if there is one, past every proxy. The Host header names the cluster.
func confine(config *rest.Config) error {
	address := os.Getenv(EmulatorVariable)
	if address == "" {
		return nil
	}
	emulator, err := url.Parse(address)
	if err != nil || emulator.Host == "" {
		return fmt.Errorf("%s must be a URL, such as http://127.0.0.1:8001", EmulatorVariable)
	}
	config.TLSClientConfig, config.Proxy = rest.TLSClientConfig{}, nil
	config.Transport = redirected{emulator, &http.Transport{}}
	return nil
}

type redirected struct {
	to *url.URL
	*http.Transport
}

func (r redirected) RoundTrip(request *http.Request) (*http.Response, error) {
	sent := request.Clone(request.Context())
	sent.Host, sent.URL.Scheme, sent.URL.Host = request.URL.Host, r.to.Scheme, r.to.Host
	return r.Transport.RoundTrip(sent)
}
