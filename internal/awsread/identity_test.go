package awsread

import (
	"crypto/sha1"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const opsProfile = "[ops]\naws_access_key_id = ops\naws_secret_access_key = dummy\n"

func TestTheProvidersOrderOfCredentials(t *testing.T) {
	isolate(t)
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", file(t, opsProfile))
	environment := os.Environ()
	provider := given{}
	requireCaller(t, "ambient", provider)
	provider["profile"] = "ops"
	requireCaller(t, "ops", provider)
	provider["assumeRoleWithWebIdentity"] = given{"roleArn": rolePrefix + "web", "webIdentityToken": "jwt"}
	requireCaller(t, "web", provider)
	provider["accessKey"], provider["secretKey"] = "keys", "dummy"
	requireCaller(t, "keys", provider)
	provider["assumeRole"] = given{"roleArn": rolePrefix + "deployer"}
	requireCaller(t, "deployer", provider)
	assert.Equal(t, environment, os.Environ())
}

func TestASessionTokenIsSent(t *testing.T) {
	f := isolate(t)
	requireCaller(t, "keys", given{"accessKey": "keys", "secretKey": "dummy", "token": "given"})
	assert.Equal(t, "given", f.seen()[0].token)
}

func TestSharedFiles(t *testing.T) {
	f := isolate(t)
	require.NoError(t, os.WriteFile(filepath.Join(os.Getenv("HOME"), "keys"), []byte(opsProfile), 0o600))
	t.Setenv("PROFILES", file(t, "[profile prod]\nsource_profile = ops\nrole_arn = "+rolePrefix+"prod\n"))
	requireCaller(t, "prod", given{
		"profile": "prod", "sharedCredentialsFiles": `["~/keys"]`, "sharedConfigFiles": []any{"$PROFILES"},
	})
	assert.Equal(t, "ops", f.seen()[0].key, "a profile's role is assumed at AWS_ENDPOINT_URL")
}

func TestAChainOfRoles(t *testing.T) {
	chain := []any{given{"roleArn": rolePrefix + "hop"}, given{
		"roleArn": rolePrefix + "last", "externalId": 123456789012.0, "sessionName": "ci", "duration": "1h",
		"sourceIdentity": "alice", "policy": "{}", "policyArns": []any{"arn:a", "arn:b"},
		"tags": given{"team": "web", "paid": true}, "transitiveTagKeys": []any{"team"}, "__defaults": []any{},
	}}
	text, err := json.Marshal(chain)
	require.NoError(t, err)
	for _, setting := range []any{chain, string(text)} {
		f := isolate(t)
		requireCaller(t, "last", given{"assumeRoles": setting})
		require.Len(t, f.seen(), 3)
		assert.Equal(t, []string{"ambient", "hop"}, []string{f.seen()[0].key, f.seen()[1].key})
		assert.Equal(t, url.Values{
			"Action": {"AssumeRole"}, "Version": {"2011-06-15"}, "RoleArn": {rolePrefix + "last"},
			"ExternalId": {"123456789012"}, "RoleSessionName": {"ci"}, "DurationSeconds": {"3600"},
			"SourceIdentity": {"alice"}, "Policy": {"{}"},
			"PolicyArns.member.1.arn": {"arn:a"}, "PolicyArns.member.2.arn": {"arn:b"},
			"Tags.member.1.Key": {"paid"}, "Tags.member.1.Value": {"true"},
			"Tags.member.2.Key": {"team"}, "Tags.member.2.Value": {"web"}, "TransitiveTagKeys.member.1": {"team"},
		}, f.seen()[1].args)
	}
}

func TestABlockWithoutARoleAssumesNothing(t *testing.T) {
	isolate(t)
	requireCaller(t, "ambient", given{"assumeRole": "{}", "assumeRoles": "[{}]", "assumeRoleWithWebIdentity": ""})
}

func TestASessionIsKeptUntilItIsAboutToEnd(t *testing.T) {
	for lifetime, requests := range map[time.Duration]int{time.Hour: 3, 30 * time.Second: 4} {
		f := isolate(t)
		f.lifetime = lifetime
		c := client(t, given{"assumeRole": `{"roleArn": "` + rolePrefix + `deployer"}`})
		for range 2 {
			_, err := c.Principal(t.Context())
			require.NoError(t, err)
		}
		assert.Len(t, f.seen(), requests, lifetime)
	}
}

func TestWebIdentity(t *testing.T) {
	for field, setting := range map[string]string{"webIdentityToken": "jwt", "webIdentityTokenFile": file(t, "jwt")} {
		f := isolate(t)
		requireCaller(t, "web", given{"assumeRoleWithWebIdentity": given{
			"roleArn": rolePrefix + "web", field: setting, "sessionName": "ci", "duration": "20m",
			"policy": "{}", "policyArns": []any{"arn:a"},
		}})
		assert.Empty(t, f.seen()[0].key)
		assert.Equal(t, url.Values{
			"Action": {"AssumeRoleWithWebIdentity"}, "Version": {"2011-06-15"}, "RoleArn": {rolePrefix + "web"},
			"WebIdentityToken": {"jwt"}, "RoleSessionName": {"ci"}, "DurationSeconds": {"1200"},
			"Policy": {"{}"}, "PolicyArns.member.1.arn": {"arn:a"},
		}, f.seen()[0].args)
	}
}

func TestTheEnvironmentsWebIdentity(t *testing.T) {
	isolate(t)
	unsetenv(t, "AWS_ACCESS_KEY_ID")
	t.Setenv("AWS_WEB_IDENTITY_TOKEN_FILE", file(t, "jwt"))
	t.Setenv("AWS_ROLE_ARN", rolePrefix+"pod")
	requireCaller(t, "pod", nil)
}

func TestAnSSOProfile(t *testing.T) {
	isolate(t)
	const start = "https://portal.localhost/start"
	cache := filepath.Join(os.Getenv("HOME"), ".aws", "sso", "cache")
	require.NoError(t, os.MkdirAll(cache, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(cache, fmt.Sprintf("%x.json", sha1.Sum([]byte(start)))),
		[]byte(`{"accessToken": "dummy", "expiresAt": "2999-01-01T00:00:00Z"}`), 0o600))
	t.Setenv("AWS_CONFIG_FILE", file(t, "[profile dev]\nsso_start_url = "+start+
		"\nsso_region = us-east-1\nsso_account_id = 111122223333\nsso_role_name = dev\n"))
	portal := serve(t, httptest.NewServer)
	portal.answers["/federation/credentials"] = reply(http.StatusOK,
		`{"roleCredentials": {"accessKeyId": "sso", "secretAccessKey": "dummy", "expiration": 32000000000000}}`)
	requireCaller(t, "sso", given{"profile": "dev", "endpoints": []any{given{"sso": portal.URL}}})
}

func TestTheMetadataService(t *testing.T) {
	f := isolate(t)
	unsetenv(t, "AWS_ACCESS_KEY_ID")
	// Were the provider's endpoint ignored, this one would keep the request on loopback.
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", f.URL)
	metadata := serve(t, httptest.NewServer)
	const roles = "/latest/meta-data/iam/security-credentials/"
	metadata.answers[roles] = reply(http.StatusOK, "runner")
	metadata.answers[roles+"runner"] = reply(http.StatusOK, `{"Code": "Success",
		"AccessKeyId": "instance", "SecretAccessKey": "dummy", "Expiration": "2999-01-01T00:00:00Z"}`)
	provider := given{"ec2MetadataServiceEndpoint": metadata.URL, "skipMetadataApiCheck": "false"}
	_, err := whoAmI(t, provider)
	require.Error(t, err, "the environment has turned it off")

	unsetenv(t, "AWS_EC2_METADATA_DISABLED")
	provider["skipMetadataApiCheck"] = true
	_, err = whoAmI(t, provider)
	require.Error(t, err)
	assert.Empty(t, metadata.seen())

	delete(provider, "skipMetadataApiCheck")
	requireCaller(t, "instance", provider)
}

func TestSettingsSurviveBeingStored(t *testing.T) {
	provider := given{
		"accessKey": "keys", "insecure": true, "maxRetries": 2.0, "httpsProxy": "", "region": "eu-west-1",
		"assumeRoles": `[{"roleArn": "a", "tags": {"b": "c"}}]`, "endpoints": `[{"sts": "d", "s3": "e"}]`,
	}
	settings, err := ParseSettings(func(name string) any { return provider[name] })
	require.NoError(t, err)
	stored, err := json.Marshal(settings)
	require.NoError(t, err)
	assert.JSONEq(t, `{"accessKey": "keys", "insecure": "true", "maxRetries": "2", "httpsProxy": "",
		"assumeRoles": [{"roleArn": "a", "tags": {"b": "c"}}], "endpoints": [{"sts": "d"}]}`, string(stored))
	var loaded Settings
	require.NoError(t, json.Unmarshal(stored, &loaded))
	assert.Equal(t, settings, loaded)
}

func TestOnlyASessionsNameIsNoPartOfAPrincipal(t *testing.T) {
	const sts = "arn:aws:sts::111122223333:"
	assert.Equal(t, sts+"assumed-role/deployer", PrincipalOf(sts+"assumed-role/deployer/ci"))
	for _, caller := range []string{
		"", "a/b/c", sts + "assumed-role/deployer", sts + "federated-user/alice",
		"arn:aws:iam::111122223333:user/team/bob",
	} {
		assert.Equal(t, caller, PrincipalOf(caller))
	}
}

func TestErrorsQuoteNothing(t *testing.T) {
	const secret = "hunter2"
	f := isolate(t)
	f.answers["AssumeRole"] = refusal(http.StatusForbidden, "AccessDenied", "no access to "+secret)
	t.Setenv("AWS_CONFIG_FILE", file(t, "[profile broker]\ncredential_process = echo "+secret+"\n"))
	const nobody = "http://127.0.0.1:0/" // No program can listen on port 0.
	web := given{"roleArn": rolePrefix + "web", "webIdentityTokenFile": filepath.Join(t.TempDir(), secret)}
	for want, provider := range map[string]given{
		"STS AssumeRole: AccessDenied":  {"assumeRole": given{"roleArn": rolePrefix + secret}},
		"the profile does not exist":    {"profile": secret},
		"credential_process failed":     {"profile": "broker"},
		"a token file or a CA bundle":   {"assumeRoleWithWebIdentity": web},
		"CA bundle could not be read":   {"customCaBundle": filepath.Join(t.TempDir(), secret)},
		"assumeRoles is malformed":      {"assumeRoles": secret},
		"insecure is malformed":         {"insecure": secret},
		"roles is malformed":            {"assumeRole": given{"roleArn": rolePrefix + "a", "duration": secret}},
		"missing, expired or not valid": {"secretKey": secret},
		"cannot be reached":             {"endpoints": []any{given{"sts": nobody + secret}}, "maxRetries": "1"},
	} {
		_, err := whoAmI(t, provider)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, fmt.Sprintf("%v %#v", err, err), secret)
	}
}
