package engine

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/client-go/tools/clientcmd"
)

// callGetKubeconfig is a program that exports the result of one call.
func callGetKubeconfig(args pulumi.Map) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var cluster pulumi.ResourceState
		inputs := pulumi.Map{
			"skipDefaultNodeGroup": pulumi.Bool(true),
			"proxy":                pulumi.String("http://proxy.internal:3128"),
		}
		if err := ctx.RegisterRemoteComponentResource("eks:index:Cluster", "prod", inputs, &cluster); err != nil {
			return err
		}
		result, err := ctx.Call("eks:index:Cluster/getKubeconfig", args, pulumi.MapOutput{}, &cluster)
		ctx.Export("call", result)
		return err
	}
}

func TestGetKubeconfigFetchesTokensAsTheGivenRoleAndProfile(t *testing.T) {
	t.Parallel()
	h := start(t)
	role := h.Cloud.AdminARN()
	args := pulumi.Map{"roleArn": pulumi.String(role), "profileName": pulumi.ToSecret(`ops "hunter2"`)}
	program := runInstead(t, callGetKubeconfig(args))
	h.Preview("", program)
	requireHidden(t, "the update's output", h.Up("", program).Printed)
	requireHidden(t, "the state", stateText(h))

	outputs, err := h.Outputs(t.Context())
	h.Must(err)
	kubeconfig, err := clientcmd.Load([]byte(outputs.Str("call.result")))
	h.Must(err)
	h.Must(clientcmd.Validate(*kubeconfig))
	current, cluster := kubeconfig.Contexts[kubeconfig.CurrentContext], eksCluster(t, h)
	equal(t, "the server", kubeconfig.Clusters[current.Cluster].Server, cluster.State.Str("endpoint"))
	equal(t, "the proxy", kubeconfig.Clusters[current.Cluster].ProxyURL, "http://proxy.internal:3128")
	equal(t, "the token command", kubeconfig.AuthInfos[current.AuthInfo].Exec.Args, []string{
		"--region", "us-west-2", "eks", "get-token", "--cluster-name", cluster.ID, "--output", "json",
		"--role", role, "--profile", `ops "hunter2"`,
	})

	notAnARN := runInstead(t, callGetKubeconfig(pulumi.Map{"roleArn": pulumi.String("admin")}))
	h.RequireFailure(h.TryPreview("", notAnARN), "roleArn")
}
