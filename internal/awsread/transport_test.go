package awsread

import (
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheProvidersEndpointsAndSTSRegion(t *testing.T) {
	ambient := isolate(t)
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", file(t, opsProfile))
	t.Setenv("AWS_CONFIG_FILE", file(t, "[profile prod]\nsource_profile = ops\nrole_arn = "+rolePrefix+"prod\n"))
	sts, eks, scaling := serve(t, httptest.NewServer), serve(t, httptest.NewServer), serve(t, httptest.NewServer)
	scaling.answers["DescribeScalingActivities"] = result("DescribeScalingActivities", "")
	c := client(t, given{
		"profile": "prod", "assumeRole": given{"roleArn": rolePrefix + "deployer"},
		"endpoints": []any{given{"sts": sts.URL, "eks": eks.URL}, given{"autoscaling": scaling.URL}},
		"stsRegion": "eu-west-1", "useFipsEndpoint": true, "useDualstackEndpoint": true,
	})
	_, err := c.Cluster(t.Context(), "prod")
	require.ErrorIs(t, err, ErrNotFound)
	_, err = c.LastScalingActivity(t.Context(), "workers")
	require.ErrorIs(t, err, ErrNotFound)

	signers := func(f *fakeAWS) (all []string) {
		for _, r := range f.seen() {
			all = append(all, r.key+" "+r.region)
		}
		return all
	}
	assert.Equal(t, []string{"ops eu-west-1", "prod eu-west-1"}, signers(sts))
	assert.Equal(t, []string{"deployer us-west-2"}, signers(eks))
	assert.Equal(t, []string{"deployer us-west-2"}, signers(scaling))
	assert.Empty(t, ambient.seen())
}

// These two name hosts of AWS, so the test looks at what the SDK is told and sends nothing.
func TestFIPSAndDualStackReachTheSDK(t *testing.T) {
	isolate(t)
	loaded, err := Settings{Region: "us-west-2", FIPS: true, DualStack: true}.load(t.Context())
	require.NoError(t, err)
	loaded.BaseEndpoint = nil
	options := eks.NewFromConfig(loaded).Options().EndpointOptions
	assert.Equal(t, aws.FIPSEndpointStateEnabled, options.UseFIPSEndpoint)
	assert.Equal(t, aws.DualStackEndpointStateEnabled, options.UseDualStackEndpoint)
}

func TestCallsGoThroughTheProxy(t *testing.T) {
	isolate(t)
	proxy := serve(t, httptest.NewServer)
	// Go exempts 127.0.0.1 and localhost itself from every proxy.
	requireCaller(t, "ambient", given{"httpProxy": proxy.URL, "endpoints": `[{"sts": "http://sts.localhost"}]`})
	assert.Equal(t, "sts.localhost", proxy.seen()[0].host)

	endpoints := `[{"sts": "https://sts.localhost"}]`
	_, err := whoAmI(t, given{"httpsProxy": proxy.URL, "endpoints": endpoints, "maxRetries": "1"})
	require.Error(t, err, "this proxy opens no tunnel")
	assert.Equal(t, "sts.localhost:443", proxy.seen()[1].host)
}

func TestWhichProxyHTTPSTakes(t *testing.T) {
	for _, c := range []struct {
		environment, want string
		provider          given
	}{
		{"env", "env", nil},
		{"", "plain", given{"httpProxy": "plain"}},
		{"env", "env", given{"httpProxy": "plain"}},
		{"env", "secure", given{"httpProxy": "plain", "httpsProxy": "secure"}},
		{"env", "", given{"httpProxy": "plain", "httpsProxy": ""}},
		{"env", "", given{"noProxy": "other,sts.localhost"}},
	} {
		isolate(t)
		t.Setenv("HTTPS_PROXY", c.environment)
		settings, err := ParseSettings(func(name string) any { return c.provider[name] })
		require.NoError(t, err)
		proxy, err := settings.proxies().ProxyFunc()(&url.URL{Scheme: "https", Host: "sts.localhost"})
		require.NoError(t, err)
		assert.Equal(t, c.want, value(proxy).Host, c)
	}
}

func TestCertificates(t *testing.T) {
	isolate(t)
	secure := serve(t, httptest.NewTLSServer)
	t.Setenv("AWS_ENDPOINT_URL", secure.URL)
	_, err := whoAmI(t, given{"maxRetries": "1"})
	require.ErrorContains(t, err, "certificate is not trusted")
	requireCaller(t, "ambient", given{"insecure": "true"})
	bundle := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})
	requireCaller(t, "ambient", given{"customCaBundle": file(t, string(bundle))})
}

func TestRetriesAreFew(t *testing.T) {
	f := isolate(t)
	f.answers["GetCallerIdentity"] = refusal(http.StatusServiceUnavailable, "ServiceUnavailable", "")
	_, err := whoAmI(t, given{"maxRetries": 2.0})
	require.EqualError(t, err, "STS GetCallerIdentity: ServiceUnavailable")
	assert.Len(t, f.seen(), 2)

	loaded, err := Settings{MaxRetries: 25, RetryMode: "adaptive"}.load(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 3, loaded.RetryMaxAttempts)
	assert.Equal(t, aws.RetryModeAdaptive, loaded.RetryMode)
}

func TestASilentEndpointCostsOnlyTheTimeout(t *testing.T) {
	f := isolate(t)
	f.answers["/clusters/prod"] = func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	c := client(t, nil)
	c.timeout = 50 * time.Millisecond
	_, err := c.Cluster(t.Context(), "prod")
	require.EqualError(t, err, "EKS DescribeCluster: no answer came in time")
}
