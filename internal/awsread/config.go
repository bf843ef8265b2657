package awsread

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
	"github.com/aws/smithy-go/logging"
	"golang.org/x/net/http/httpproxy"
)

// maxAttempts is far below the provider's 25, because an update waits for these calls and can do without them.
const maxAttempts, patientAttempts = 3, 7

// load resolves the settings, with the environment and the shared files behind them.
func (s Settings) load(ctx context.Context) (aws.Config, error) {
	if url := os.Getenv(emulatorVariable); url != "" {
		return s.forEmulator(url)
	}
	loaded, err := config.LoadDefaultConfig(ctx, s.setIdentity, s.setTransport, s.setMetadata, s.setRetries,
		s.setCredentialEndpoints, config.WithRegion(s.Region), config.WithLogger(logging.Nop{}))
	if err != nil {
		return aws.Config{}, explain(err)
	}
	loaded.EndpointResolverWithOptions = nil //nolint:staticcheck // It has served for the credentials.
	loaded.ServiceOptions = append(loaded.ServiceOptions, s.setEndpoint)
	if buildable, ok := loaded.HTTPClient.(*awshttp.BuildableClient); ok {
		// Each service's client would otherwise copy it, and open connections of its own.
		loaded.HTTPClient = buildable.Freeze()
	}
	loaded.Credentials, err = s.assumeRoles(loaded)
	return loaded, err
}

func (s Settings) setIdentity(o *config.LoadOptions) error {
	o.SharedConfigProfile = s.Profile
	o.SharedConfigFiles, o.SharedCredentialsFiles = expandPaths(s.ConfigFiles), expandPaths(s.CredentialsFiles)
	if s.hasKeys() {
		o.Credentials = credentials.NewStaticCredentialsProvider(s.AccessKey, s.SecretKey, s.Token)
	}
	return nil
}

func (s Settings) setTransport(o *config.LoadOptions) error {
	if s.FIPS {
		o.UseFIPSEndpoint = aws.FIPSEndpointStateEnabled
	}
	if s.DualStack {
		o.UseDualStackEndpoint = aws.DualStackEndpointStateEnabled
	}
	proxyFor := s.proxies().ProxyFunc()
	o.HTTPClient = awshttp.NewBuildableClient().WithTimeout(callTimeout).WithTransportOptions(func(t *http.Transport) {
		t.Proxy = func(request *http.Request) (*url.URL, error) { return proxyFor(request.URL) }
		t.TLSClientConfig.InsecureSkipVerify = s.Insecure
	})
	if s.CABundle == "" {
		return nil
	}
	bundle, err := os.ReadFile(expandPath(s.CABundle))
	o.CustomCABundle = bytes.NewReader(bundle)
	return err
}

func (s Settings) proxies() *httpproxy.Config {
	proxies := httpproxy.FromEnvironment()
	if s.HTTPProxy != nil {
		// The provider also sends HTTPS through httpProxy, unless that has a proxy of its own.
		proxies.HTTPProxy, proxies.HTTPSProxy = *s.HTTPProxy, cmp.Or(proxies.HTTPSProxy, *s.HTTPProxy)
	}
	if s.HTTPSProxy != nil {
		proxies.HTTPSProxy = *s.HTTPSProxy
	}
	proxies.NoProxy = cmp.Or(s.NoProxy, proxies.NoProxy)
	return proxies
}

// setMetadata can turn the metadata service off, but never on against AWS_EC2_METADATA_DISABLED.
func (s Settings) setMetadata(o *config.LoadOptions) error {
	if s.SkipMetadata {
		o.EC2IMDSClientEnableState = imds.ClientDisabled
	}
	o.EC2IMDSEndpoint = s.MetadataEndpoint
	return o.EC2IMDSEndpointMode.SetFromString(s.MetadataEndpointMode)
}

func (s Settings) setRetries(o *config.LoadOptions) error {
	o.RetryMaxAttempts = maxAttempts
	if s.Patient {
		o.RetryMaxAttempts = patientAttempts
	}
	if s.MaxRetries > 0 {
		// The provider counts the first attempt among its retries.
		o.RetryMaxAttempts = min(s.MaxRetries, maxAttempts)
	}
	if aws.RetryMode(s.RetryMode) == aws.RetryModeAdaptive {
		o.RetryMode = aws.RetryModeAdaptive
	}
	return nil
}

// expandPath reads variables and a leading ~ in a path, as the provider does.
func expandPath(path string) string {
	path = os.ExpandEnv(path)
	home, err := os.UserHomeDir()
	if err == nil && (strings.HasPrefix(path, "~/") || strings.HasPrefix(path, `~\`)) {
		return home + path[1:]
	}
	return path
}

func expandPaths(paths []string) (expanded []string) {
	for _, path := range paths {
		expanded = append(expanded, expandPath(path))
	}
	return expanded
}
