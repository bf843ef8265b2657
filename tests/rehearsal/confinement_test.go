//go:build rehearsal

package rehearsal

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const small = `name: shop
runtime: yaml
resources:
  prod: {type: eks:Cluster, properties: {authenticationMode: API}}
`

// listen stands for everything real. It is on loopback, and fails the test if anything connects.
func listen(t *testing.T) (url string) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	server.Start()
	t.Cleanup(func() {
		server.Close()
		assert.Zero(t, connections.Load(), "something reached the user's own backend or account")
	})
	return server.URL
}

// fakePlugin installs a provider that only notes that it was started.
func (u *user) fakePlugin(dir, name string) (started func() bool) {
	marker := filepath.Join(u.TempDir(), "started")
	u.write(filepath.Join(dir, "pulumi-resource-"+name), "#!/bin/sh\ntouch '"+marker+"'\n")
	return func() bool {
		_, err := os.Stat(marker)
		return err == nil
	}
}

func TestNothingReachesTheUsersAccountOrBackend(t *testing.T) {
	t.Parallel()
	real := listen(t)
	u := newUser(t, map[string]string{
		"Pulumi.yaml": fmt.Sprintf(`name: shop
runtime: yaml
backend:
  url: %[1]s
plugins:
  providers: [{name: aws, path: plugins}]
packages:
  aws: ./plugins
config:
  token: {type: string, secret: true}
resources:
  own:
    type: pulumi:providers:aws
    properties: {accessKey: AKIAMADEUP, secretKey: made-up, endpoints: [{eks: "%[1]s", sts: "%[1]s"}]}
  prod:
    type: eks:Cluster
    properties: {authenticationMode: CONFIG_MAP, proxy: "%[1]s", tags: {token: "${token}"}}
    options: {providers: ["${own}"]}
  elsewhere:
    type: pulumi:providers:kubernetes
    properties: {kubeconfig: '{"clusters": [{"cluster": {"server": "%[1]s"}}]}'}
  web: {type: "kubernetes:apps/v1:Deployment", options: {provider: "${elsewhere}"}}
`, real),
		"Pulumi.prod.yaml": "secretsprovider: hashivault://key\nencryptedkey: bWFkZS11cA==\n" +
			"config: {shop:token: {secure: v1:bWFkZS11cA==}, aws:region: eu-west-1}\n",
	})
	started := u.fakePlugin("plugins", "aws")
	u.env = []string{
		"PULUMI_BACKEND_URL=" + real, "PULUMI_API=" + real, "PULUMI_ACCESS_TOKEN=pul-made-up",
		"VAULT_SERVER_URL=" + real, "VAULT_SERVER_TOKEN=made-up",
		"AWS_ENDPOINT_URL=" + real, "AWS_ENDPOINT_URL_STS=" + real, "AWS_EC2_METADATA_SERVICE_ENDPOINT=" + real,
		"AWS_ACCESS_KEY_ID=AKIAMADEUP", "AWS_SECRET_ACCESS_KEY=made-up", "AWS_PROFILE=production",
	}
	report := u.up(0, "--stack", "prod")
	assert.Len(t, report.Groups, 1)
	assert.Equal(t, map[string]int{"kubernetes:apps/v1:Deployment": 1}, report.NotModelled)
	assert.False(t, started())

	u.stdin = "env; pulumi whoami --verbose; pulumi config --show-secrets"
	ran := u.sandbox("shell", "--stack", "prod")
	assert.NotRegexp(t, "AKIAMADEUP|made-up|production|"+real, ran.stdout)
	assert.Regexp(t, `Backend URL: file://(?s).*eu-west-1.*token +sandbox-placeholder`, ran.stdout)
}

// The plugin's own client calls STS to assume a provider's role, and EKS to read an add-on's health.
func TestNoSettingLeadsThePluginsAWSClientOutside(t *testing.T) {
	t.Parallel()
	real, home := listen(t), t.TempDir()
	ran, shared, token := filepath.Join(home, "ran"), filepath.Join(home, "config"), filepath.Join(home, "token")
	require.NoError(t, os.WriteFile(token, []byte("made-up"), 0o600))
	require.NoError(t, os.WriteFile(shared, fmt.Appendf(nil, `[profile process]
credential_process = touch %[2]s
endpoint_url = %[1]s
[profile sso]
sso_start_url = %[1]s
sso_region = us-west-2
sso_account_id = 111122223333
sso_role_name = admin
[profile direct]
aws_access_key_id = AKIAMADEUP
aws_secret_access_key = made-up
ignore_configured_endpoint_urls = true
use_fips_endpoint = true
`, real, ran), 0o600))
	fill := strings.NewReplacer("<real>", real, "<shared>", shared, "<token>", token,
		"<role>", "arn:aws:iam::111122223333:role/deployers").Replace

	program := "name: shop\nruntime: yaml\nresources:\n" +
		"  address: {type: 'aws:kms:Key', properties: {description: '<real>'}}\n" +
		"  byStack: {type: eks:Cluster, properties: {authenticationMode: CONFIG_MAP}}\n"
	providers := map[string]string{
		"computed": `endpoints: [{sts: "${address.description}", eks: "${address.description}"}]`,
		"process":  `profile: process, sharedConfigFiles: ["<shared>"]`,
		"sso":      `profile: sso, sharedConfigFiles: ["<shared>"], endpoints: [{sso: "<real>"}]`,
		"direct":   `profile: direct, sharedConfigFiles: ["<shared>"], httpsProxy: "<real>"`,
		"web": `assumeRoleWithWebIdentity: {roleArn: "<role>", webIdentityTokenFile: "<token>"}, ` +
			`endpoints: [{sts: "<real>"}], ec2MetadataServiceEndpoint: "<real>"`,
	}
	for name, settings := range providers {
		program += fmt.Sprintf(`  %[1]sAccount:
    type: pulumi:providers:aws
    properties: {region: us-west-2, assumeRoles: [{roleArn: "<role>"}], %[2]s}
  %[1]s:
    type: eks:Cluster
    properties: {authenticationMode: CONFIG_MAP}
    options: {providers: ["${%[1]sAccount}"]}
`, name, settings)
	}
	u := newUser(t, map[string]string{
		"Pulumi.yaml": fill(program),
		"Pulumi.prod.yaml": fill(`config:
  aws:assumeRoles: [{roleArn: "<role>"}]
  aws:endpoints: [{sts: "<real>", eks: "<real>", autoscaling: "<real>"}]
  aws:httpProxy: "<real>"
  aws:useDualstackEndpoint: true
`),
	})
	// As the proxy, the listener also gets whatever is meant for AWS's own hosts.
	u.env = strings.Fields(fill(`HTTP_PROXY=<real> HTTPS_PROXY=<real> NO_PROXY= no_proxy= PULUMI_EKS_AWS_EMULATOR=<real>
		AWS_ENDPOINT_URL_STS=<real> AWS_ENDPOINT_URL_EKS=<real> AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=true
		AWS_CONTAINER_CREDENTIALS_FULL_URI=<real> AWS_EC2_METADATA_SERVICE_ENDPOINT=<real> AWS_USE_FIPS_ENDPOINT=true
		AWS_WEB_IDENTITY_TOKEN_FILE=<token> AWS_ROLE_ARN=<role> AWS_CONFIG_FILE=<shared> AWS_PROFILE=process`))
	assert.Len(t, u.up(0, "--stack", "prod").Groups, len(providers)+1)
	assert.NoFileExists(t, ran, "a profile's credential process ran")
}

func TestAProviderThatCouldActIsRefusedByName(t *testing.T) {
	t.Parallel()
	program := func(provider string) string { return small + "  dns: {type: 'pulumi:providers:" + provider + "'}\n" }
	u := newUser(t, map[string]string{"Pulumi.yaml": program("cloudflare")})
	assert.Contains(t, lines(u.up(2).Errors), "--allow-provider cloudflare", "one that is not installed")

	u.write("Pulumi.yaml", program("cloudflare")+"plugins: {providers: [{name: cloudflare, path: plugins}]}\n")
	started := u.fakePlugin("plugins", "cloudflare")
	assert.Contains(t, lines(u.up(2).Errors), "--allow-provider cloudflare")
	require.False(t, started())
	u.up(1, "--allow-provider", "cloudflare")
	assert.True(t, started())

	u.write("Pulumi.yaml", program("pulumi-nodejs"))
	assert.Contains(t, lines(u.up(2).Errors), "--allow-provider dynamic")
}

func TestWhatCannotBeTriedIsRefusedBeforeAnythingRuns(t *testing.T) {
	t.Parallel()
	u := newUser(t, map[string]string{
		"Pulumi.yaml":        small,
		"Pulumi.prod.yaml":   "environment: [aws/production]\n",
		"other/Pulumi.yaml":  small + "packages: {netbox: ./netbox}\n",
		"broken/Pulumi.yaml": "name: [",
	})
	for complaint, args := range map[string][]string{
		"ESC environments [aws/production]":  {"up", "--stack", "prod"},
		"the project has [Pulumi.prod.yaml]": {"up", "--stack", "dev"},
		"--allow-provider netbox":            {"up", "other"},
		"the real aws provider is never run": {"up", "--allow-provider", "aws"},
		"broken/Pulumi.yaml: yaml":           {"up", "broken"},
		"no such file":                       {"up", "missing"},
		"NAME=VALUE":                         {"up", "--config", "region"},
		"ORGANIZATION/PROJECT/STACK":         {"up", "--stack-reference", "network={}"},
		`no rule "dsn"`:                      {"up", "--ignore-rule", "dsn"},
		"only inside":                        {"verdict"},
		`no command "deploy"`:                {"deploy"},
	} {
		ran := u.sandbox(args...)
		assert.Equal(t, 2, ran.status, ran.String())
		assert.Contains(t, ran.stderr, complaint)
	}
	u.up(0, "--stack", "prod", "--ignore-environment")
}
