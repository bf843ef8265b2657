package awsread

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// emulate starts an emulator, and a server that stands for all else. As the proxy, that also gets what is for AWS.
func emulate(t *testing.T) (emulator, elsewhere *fakeAWS) {
	elsewhere, emulator = isolate(t), serve(t, httptest.NewServer)
	t.Setenv("HTTP_PROXY", elsewhere.URL)
	t.Setenv("HTTPS_PROXY", elsewhere.URL)
	t.Setenv(emulatorVariable, emulator.URL)
	t.Cleanup(func() { assert.Empty(t, elsewhere.seen(), "requests that went elsewhere") })
	return emulator, elsewhere
}

func TestNothingLeadsPastAnEmulator(t *testing.T) {
	// In each text, @ stands for the other server, and RAN for a file that must not come to exist.
	for name, c := range map[string]struct {
		provider     given
		env, profile string
	}{
		"endpoints": {provider: given{"endpoints": `[{"sts": "@", "eks": "@", "autoscaling": "@"}]`}},
		"proxies":   {provider: given{"httpProxy": "@", "httpsProxy": "@", "noProxy": "example.invalid"}},
		"FIPS and dual-stack": {
			provider: given{"useFipsEndpoint": true, "useDualstackEndpoint": true},
			env:      "AWS_USE_FIPS_ENDPOINT=true AWS_USE_DUALSTACK_ENDPOINT=true",
		},
		"the provider's keys": {provider: given{"accessKey": "real", "secretKey": "real", "token": "real"}},
		"a service's variable": {
			env: "AWS_ENDPOINT_URL_STS=@ AWS_ENDPOINT_URL_EKS=@ AWS_ENDPOINT_URL_AUTO_SCALING=@",
		},
		"ignored endpoints":    {env: "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=true"},
		"a container":          {env: "AWS_CONTAINER_CREDENTIALS_FULL_URI=@", profile: "region = us-west-2"},
		"metadata":             {provider: given{"ec2MetadataServiceEndpoint": "@"}, profile: "region = us-west-2"},
		"a web identity file":  {env: "AWS_WEB_IDENTITY_TOKEN_FILE=RAN AWS_ROLE_ARN=" + rolePrefix + "web"},
		"a profile's endpoint": {profile: "endpoint_url = @\nignore_configured_endpoint_urls = true"},
		"a credential process": {profile: "credential_process = touch RAN"},
		"SSO": {
			profile: "sso_start_url = @\nsso_region = us-west-2\nsso_account_id = 111122223333\nsso_role_name = a",
		},
		"a missing profile": {provider: given{"profile": "production"}},
	} {
		t.Run(name, func(t *testing.T) {
			emulator, elsewhere := emulate(t)
			ran := filepath.Join(t.TempDir(), "ran")
			fill := strings.NewReplacer("@", elsewhere.URL, "RAN", ran)
			provider := given{}
			for key, value := range c.provider {
				provider[key] = fill.Replace(fmt.Sprint(value))
			}
			for variable := range strings.FieldsSeq(fill.Replace(c.env)) {
				key, value, _ := strings.Cut(variable, "=")
				t.Setenv(key, value)
			}
			if c.profile != "" {
				provider["profile"] = "own"
				provider["sharedConfigFiles"] = []any{file(t, "[profile own]\n"+fill.Replace(c.profile))}
			}
			reader := client(t, provider)
			caller, err := reader.Principal(t.Context())
			require.NoError(t, err)
			assert.Equal(t, "ambient", caller)
			_, err = reader.Cluster(t.Context(), "prod")
			assert.ErrorIs(t, err, ErrNotFound)
			emulator.answers["DescribeInstanceRefreshes"] = result("DescribeInstanceRefreshes", "")
			_, err = reader.LastInstanceRefresh(t.Context(), "nodes")
			assert.ErrorIs(t, err, ErrNotFound)
			_, err = reader.Token(t.Context(), "us-west-2", "prod")
			assert.NoError(t, err)
			assert.Len(t, emulator.seen(), 3)
			assert.NoFileExists(t, ran)
		})
	}
}

func TestAnEmulatorGivesTheRolesAndGetsNoToken(t *testing.T) {
	emulator, _ := emulate(t)
	requireCaller(t, "last", given{
		"assumeRoleWithWebIdentity": given{"roleArn": rolePrefix + "web", "webIdentityToken": "hunter2"},
		"assumeRoles":               []any{given{"roleArn": rolePrefix + "last"}},
	})
	var keys []string
	for _, r := range emulator.seen() {
		keys = append(keys, r.key)
	}
	assert.Equal(t, []string{"ambient", "web", "last"}, keys)
	assert.NotContains(t, fmt.Sprint(emulator.seen()), "hunter2")
}

func TestAnEmulatorCannotRedirect(t *testing.T) {
	emulator, elsewhere := emulate(t)
	emulator.answers["GetCallerIdentity"] = http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP
	_, err := whoAmI(t, nil)
	assert.Error(t, err)
}
