package awsread

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const rolePrefix = "arn:aws:iam::111122223333:role/"

// request is what reached a fakeAWS. key and region are those of its signature.
type request struct {
	host, path, key, region, token string
	args                           url.Values
}

// fakeAWS is an STS that knows a key as the user of that name, and names a session's key after its role.
// It answers anything else from answers, by action or else by path.
type fakeAWS struct {
	*httptest.Server
	mutex    sync.Mutex
	requests []request
	answers  map[string]http.HandlerFunc
	lifetime time.Duration
}

func serve(t *testing.T, start func(http.Handler) *httptest.Server) *fakeAWS {
	f := &fakeAWS{answers: map[string]http.HandlerFunc{}, lifetime: time.Hour}
	f.Server = start(f)
	t.Cleanup(f.Close)
	return f
}

// isolate gives the test an environment that leads only to a new fakeAWS, as the user "ambient".
func isolate(t *testing.T) *fakeAWS {
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, "AWS_") || strings.HasSuffix(strings.ToUpper(name), "_PROXY") {
			unsetenv(t, name)
		}
	}
	f := serve(t, httptest.NewServer)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("AWS_CONFIG_FILE", file(t, ""))
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", file(t, ""))
	t.Setenv("AWS_ENDPOINT_URL", f.URL)
	t.Setenv("AWS_EC2_METADATA_DISABLED", "true")
	t.Setenv("AWS_ACCESS_KEY_ID", "ambient")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "dummy")
	return f
}

func unsetenv(t *testing.T, name string) {
	t.Setenv(name, "") // This restores it after the test.
	require.NoError(t, os.Unsetenv(name))
}

func file(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = fmt.Fprint(w, body)
	}
}

func result(action, body string) http.HandlerFunc {
	const format = "<%[1]sResponse><%[1]sResult>%[2]s</%[1]sResult></%[1]sResponse>"
	return reply(http.StatusOK, fmt.Sprintf(format, action, body))
}

func refusal(status int, code, message string) http.HandlerFunc {
	const format = "<ErrorResponse><Error><Code>%s</Code><Message>%s</Message></Error></ErrorResponse>"
	return reply(status, fmt.Sprintf(format, code, message))
}

func (f *fakeAWS) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_ = r.ParseForm()
	got := request{host: r.Host, path: r.URL.Path, token: r.Header.Get("X-Amz-Security-Token"), args: r.Form}
	if _, credential, signed := strings.Cut(r.Header.Get("Authorization"), "Credential="); signed {
		scope := strings.Split(credential, "/")
		got.key, got.region = scope[0], scope[2]
	}
	f.mutex.Lock()
	f.requests = append(f.requests, got)
	f.mutex.Unlock()
	f.answer(got)(w, r)
}

func (f *fakeAWS) answer(r request) http.HandlerFunc {
	switch action := r.args.Get("Action"); {
	case f.answers[action] != nil:
		return f.answers[action]
	case f.answers[r.path] != nil:
		return f.answers[r.path]
	case action == "GetCallerIdentity":
		return result(action, "<Arn>"+r.key+"</Arn>")
	case strings.HasPrefix(action, "AssumeRole"):
		return result(action, fmt.Sprintf("<Credentials><AccessKeyId>%s</AccessKeyId><SecretAccessKey>dummy"+
			"</SecretAccessKey><SessionToken>session</SessionToken><Expiration>%s</Expiration></Credentials>",
			path.Base(r.args.Get("RoleArn")), time.Now().Add(f.lifetime).UTC().Format(time.RFC3339)))
	default:
		return reply(http.StatusNotFound, `{"__type": "ResourceNotFoundException", "message": "No such thing"}`)
	}
}

func (f *fakeAWS) seen() []request {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.requests
}

type given = map[string]any

func tryClient(t *testing.T, provider given) (*Client, error) {
	settings, err := ParseSettings(func(name string) any { return provider[name] })
	if err != nil {
		return nil, err
	}
	settings.Region = "us-west-2"
	return New(t.Context(), settings)
}

func client(t *testing.T, provider given) *Client {
	c, err := tryClient(t, provider)
	require.NoError(t, err)
	return c
}

// whoAmI is the name of the key that a provider's settings lead to.
func whoAmI(t *testing.T, provider given) (string, error) {
	c, err := tryClient(t, provider)
	if err != nil {
		return "", err
	}
	return c.Principal(t.Context())
}

func requireCaller(t *testing.T, want string, provider given) {
	t.Helper()
	got, err := whoAmI(t, provider)
	require.NoError(t, err)
	require.Equal(t, want, got)
}
