package sandbox

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"os/exec"
	"strings"
	"testing"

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
	token = w.token("--cluster-name", "prod", "--role", w.AdminARN())
	w.expect(send("GET", "/aws-auth", nil), "401")
	w.must(w.AddRow("prod", Row{RoleARN: w.AdminARN(), Username: "viewer"}))
	w.expect(send("GET", "/aws-auth", nil), "403")
	_, err = w.change(cluster, w.clusterInputs(Object{
		"accessConfig": nil, "vpcConfig.endpointPublicAccess": false, "vpcConfig.endpointPrivateAccess": true,
	}))
	w.must(err)
	w.expect(send("GET", "/aws-auth", nil), "unreachable")
	if got := w.KubernetesCalls(); got != 9 {
		t.Errorf("%d calls were counted, want 9", got)
	}
}
