//go:build conformance

package karpenter

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/tests/apiserver"
)

// readCRD takes it from Karpenter's module, which is downloaded and never compiled.
func readCRD(t *testing.T) string {
	download := exec.Command("go", "mod", "download", "-json", "github.com/aws/karpenter-provider-aws@v1.14.1")
	download.Dir = t.TempDir()
	answer, err := download.Output()
	require.NoError(t, err, "%s", answer)
	var module struct{ Dir string }
	require.NoError(t, json.Unmarshal(answer, &module))
	text, err := os.ReadFile(filepath.Join(module.Dir, "pkg/apis/crds/karpenter.k8s.aws_ec2nodeclasses.yaml"))
	require.NoError(t, err)
	var crd map[string]any
	require.NoError(t, yaml.Unmarshal(text, &crd))
	return output.JSON(crd)
}

func TestKarpentersOwnCRDTakesEverySpec(t *testing.T) {
	const classes = "/apis/karpenter.k8s.aws/v1/ec2nodeclasses"
	api := apiserver.Start(t)
	status, body := api.Request(http.MethodPost, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", readCRD(t))
	require.Equal(t, http.StatusCreated, status, "%s", body)
	require.Eventually(t, func() bool {
		status, _ := api.Request(http.MethodGet, classes, "")
		return status == http.StatusOK
	}, time.Minute, 100*time.Millisecond)
	post := func(spec map[string]any) (int, []byte) {
		return api.Request(http.MethodPost, classes+"?dryRun=All&fieldValidation=Strict", output.JSON(map[string]any{
			"apiVersion": "karpenter.k8s.aws/v1", "kind": "EC2NodeClass",
			"metadata": map[string]any{"name": "default"}, "spec": spec,
		}))
	}
	specOf := func(inputs string) map[string]any {
		w := inputtest.Decode[world](t, inputs)
		w.Info.PrimarySecurityGroupID = input.Of("sg-0123")
		images := nodeimage.Selection{Release: w.Release.Or("1.34.2-20260101"), ImageIDs: w.Images}
		return planNodeClass(w.Args, w.Info, input.Of([]string{"subnet-0123"}), images).spec(input.Of("nodes")).V
	}

	const disks = "nodeRootVolumeSize: 100, nodeRootVolumeIops: 6000, nodeRootVolumeThroughput: 500"
	const bottlerocket = "operatingSystem: Bottlerocket, release: 1.50.0-0a1b2c3d"
	for _, inputs := range []string{
		"", bottlerocket, "images: [ami-01, ami-02]", bottlerocket + ", images: [ami-01]",
		disks, bottlerocket + ", useLocalStorage: true, " + disks,
		"securityGroupIds: [sg-01, sg-02], info: {ipFamily: ipv6}",
	} {
		status, body := post(specOf(inputs))
		assert.Equal(t, http.StatusCreated, status, "%s: %s", inputs, body)
	}

	for _, key := range []string{
		"team", "Name", "kubernetes.io/role", "karpenter.sh/discovery", "kubernetes.io/cluster/prod",
		"kubernetes.io/cluster-name", "eks:eks-cluster-name", "karpenter.sh/nodepool", "karpenter.sh/nodeclaim",
		"karpenter.k8s.aws/ec2nodeclass",
	} {
		spec := specOf("")
		spec["tags"] = map[string]any{key: "a"}
		status, body := post(spec)
		assert.Equal(t, reservedTag.MatchString(key), status == http.StatusUnprocessableEntity, "%s: %s", key, body)
	}
}
