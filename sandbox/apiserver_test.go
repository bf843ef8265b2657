package sandbox

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
)

func (w world) token(args ...string) string {
	w.t.Helper()
	args = append([]string{"-c", TokenCommand, "aws", "eks", "get-token"}, args...)
	output, err := exec.CommandContext(w.t.Context(), "sh", args...).Output()
	w.must(err)
	var credential Object
	w.must(json.Unmarshal(output, &credential))
	return credential.Str("status.token")
}

// presigned is a token that AWS's SDK has signed.
func (w world) presigned(cluster string, at time.Time) string {
	w.t.Helper()
	url := w.Endpoint() + "/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Expires=60"
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodGet, url, nil)
	w.must(err)
	request.Header.Set("x-k8s-aws-id", cluster)
	keys, noBody := aws.Credentials{AccessKeyID: Key, SecretAccessKey: Key}, fmt.Sprintf("%x", sha256.Sum256(nil))
	url, _, err = v4.NewSigner().PresignHTTP(w.t.Context(), keys, request, noBody, "sts", w.Region, at)
	w.must(err)
	return "k8s-aws-v1." + base64.RawURLEncoding.EncodeToString([]byte(url))
}

func TestAWSAuthOverHTTPS(t *testing.T) {
	w := newWorld(t, "")
	cluster := w.add(Cluster, w.clusterInputs(Object{"accessConfig": nil}))
	ca, err := base64.StdEncoding.DecodeString(cluster.State.Str("certificateAuthority.data"))
	w.must(err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(ca)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}
	client := http.Client{Transport: transport}
	token := w.token("--cluster-name", "prod")
	send := func(method, name string, changes Object) string {
		configMap := Object{"metadata": Object{"name": "aws-auth"}, "data": Object{"mapRoles": "[]"}}
		body := props.Encode(map[string]any(with(configMap, changes)))
		url := cluster.State.Str("endpoint") + server.ConfigMapsPath + name
		request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
		w.must(err)
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := client.Do(request)
		if err != nil {
			return "unreachable"
		}
		w.must(response.Body.Close())
		return response.Status
	}
	w.expect(send("GET", "/aws-auth", nil), "404")
	w.expect(send("POST", "", nil), "201")
	w.expect(send("POST", "", nil), "409")
	current := Object{"metadata.resourceVersion": w.AWSAuth("prod").Get("metadata.resourceVersion")}
	w.expect(send("PUT", "/aws-auth", current), "200")
	w.expect(send("PUT", "/aws-auth", current), "409")
	w.expect(send("PUT", "/aws-auth", Object{"data.mapRoles": []string{"a list"}}), "400")
	token = w.presigned("prod", time.Now())
	w.expect(send("GET", "/aws-auth", nil), "200")
	token = w.presigned("other", time.Now())
	w.expect(send("GET", "/aws-auth", nil), "401")
	token = w.presigned("prod", time.Now().Add(-time.Hour))
	w.expect(send("GET", "/aws-auth", nil), "401")
	token = w.token("--cluster-name", "prod", "--role", w.AdminARN())
	w.expect(send("GET", "/aws-auth", nil), "401")
	w.must(w.AddRow("prod", Row{RoleARN: w.AdminARN(), Username: "viewer"}))
	w.expect(send("GET", "/aws-auth", nil), "403")
	_, err = w.change(cluster, w.clusterInputs(Object{
		"accessConfig": nil, "vpcConfig.endpointPublicAccess": false, "vpcConfig.endpointPrivateAccess": true,
	}))
	w.must(err)
	w.expect(send("GET", "/aws-auth", nil), "unreachable")
	if got := w.KubernetesCalls(); got != 12 {
		t.Errorf("%d calls were counted, want 12", got)
	}
}
