package kubeapi

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// cluster lets in one bearer: the name of the key that signed a token, or "cli" for the AWS CLI's.
type cluster struct {
	*httptest.Server
	admin             string
	bearers, sessions []string
}

// newCluster also gives the test an environment with no AWS CLI, whose STS names a session's key after its role.
func newCluster(t *testing.T, admin string) *cluster {
	c := &cluster{admin: admin}
	c.Server = httptest.NewTLSServer(c)
	t.Cleanup(c.Close)
	sts := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c.sessions = append(c.sessions, r.FormValue("RoleSessionName"))
		_, _ = fmt.Fprintf(w, "<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>%s</AccessKeyId>"+
			"<SecretAccessKey>dummy</SecretAccessKey><SessionToken>dummy</SessionToken>"+
			"<Expiration>2999-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>",
			path.Base(r.FormValue("RoleArn")))
	}))
	t.Cleanup(sts.Close)
	profiles := filepath.Join(t.TempDir(), "profiles")
	const ops = "[ops]\naws_access_key_id = ops\naws_secret_access_key = dummy"
	require.NoError(t, os.WriteFile(profiles, []byte(ops), 0o600))
	for name, value := range map[string]string{
		"PATH": t.TempDir(), "AWS_ENDPOINT_URL": sts.URL, "AWS_ENDPOINT_URL_STS": sts.URL, "AWS_PROFILE": "",
		"AWS_ACCESS_KEY_ID": "ambient", "AWS_SECRET_ACCESS_KEY": "dummy", "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_CONFIG_FILE": profiles, "AWS_SHARED_CREDENTIALS_FILE": profiles, "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "",
	} {
		t.Setenv(name, value)
	}
	return c
}

func (c *cluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	bearer := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	signed, _ := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(bearer, "k8s-aws-v1."))
	if key := regexp.MustCompile(`Credential=(\w+)%2F\d+%2Feu-west-1`).FindSubmatch(signed); key != nil {
		bearer = string(key[1])
	}
	if c.bearers = append(c.bearers, bearer); bearer != c.admin {
		w.WriteHeader(http.StatusUnauthorized)
	}
}

func installCLI(t *testing.T) {
	script := "#!/bin/sh\necho '{\"status\": {\"token\": \"cli\"}}'\n"
	require.NoError(t, os.WriteFile(filepath.Join(os.Getenv("PATH"), "aws"), []byte(script), 0o700))
}

// connect returns a function that makes one request.
func (c *cluster) connect(t *testing.T, provider *awsread.Settings, args string) func() error {
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Certificate().Raw})
	client, err := NewClient(Connection{AWS: provider, Kubeconfig: fmt.Sprintf(`
current-context: aws
contexts: [{name: aws, context: {cluster: prod, user: aws}}]
clusters: [{name: prod, cluster: {server: %q, certificate-authority-data: %q}}]
users: [{name: aws, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: aws,
  args: [--region, eu-west-1, eks, get-token, --cluster-name, prod, --output, json, %s]}}}]`,
		c.URL, base64.StdEncoding.EncodeToString(authority), args)})
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return func() error {
		_, err := client.Do(t.Context(), http.MethodGet, "/", nil)
		return err
	}
}

func TestTokensNeedNoCLI(t *testing.T) {
	const role = `--role, "arn:aws:iam::111122223333:role/admin"`
	for admin, args := range map[string]string{"ambient": "", "ops": "--profile, ops", "admin": role} {
		c := newCluster(t, admin)
		get := c.connect(t, nil, args)
		require.NoError(t, get())
		require.NoError(t, get())
		if args == role {
			assert.Equal(t, []string{"EKSGetTokenAuth"}, c.sessions)
		}
	}
	provider := &awsread.Settings{Identity: awsread.Identity{AccessKey: "keys", SecretKey: "dummy"}}
	require.NoError(t, newCluster(t, "keys").connect(t, provider, role)())
}

func TestTheCommandGetsItsTurnWhenOurTokenIsRejected(t *testing.T) {
	c := newCluster(t, "nobody")
	get := c.connect(t, nil, "")
	require.ErrorIs(t, get(), ErrRejected, "the rejection says more than that the CLI is missing")
	installCLI(t)
	require.ErrorIs(t, get(), ErrRejected)
	c.admin = "ambient"
	require.NoError(t, get(), "new access takes some seconds to count")
	c.admin = "cli"
	require.NoError(t, get())
	require.NoError(t, get())
	assert.Equal(t, []string{"ambient", "ambient", "cli", "ambient", "ambient", "cli", "cli"}, c.bearers)
}

func TestTheCommandGetsItsTurnWhenWeCannotSign(t *testing.T) {
	get := newCluster(t, "cli").connect(t, nil, "--profile, unknown")
	err := WithAdvice(get(), Need{Alternative: "use access entries"})
	require.ErrorContains(t, err, `no token could be signed (the profile does not exist), and the token command "aws"`)
	require.ErrorContains(t, err, "or use access entries")
	installCLI(t)
	require.NoError(t, get())
}

func TestACommandThatWeDidNotWriteIsRun(t *testing.T) {
	c := newCluster(t, "cli")
	installCLI(t)
	require.NoError(t, c.connect(t, nil, "--no-verify-ssl")())
	assert.Equal(t, []string{"cli"}, c.bearers)
}
