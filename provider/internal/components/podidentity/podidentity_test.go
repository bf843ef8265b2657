package podidentity

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

const account = "namespace: web, serviceAccount: app"

func TestCheck(t *testing.T) {
	check := func(args Args) input.Problems { return append(args.check(), args.checkNames()...) }
	inputtest.Checks(t, check, inputtest.Rows{
		{"policies: [ReadOnlyAccess], rolePath: /pods/"},
		{"policies: [ReadOnlyAccess], namespace: UNKNOWN"},
		{"policies: [ReadOnlyAccess], namespace: a.b", "refuse namespace: not a namespace's name"},
		{"roleArn: UNKNOWN, rolePath: /pods/", "refuse rolePath: creates none"},
		{"", "refuse policies: no permissions"},
		{"policies: [ReadOnlyAccess], namespace: null", "refuse namespace: is required, unless preset"},
		{"roleArn: UNKNOWN, irsa: true", "refuse roleArn: irsa"},
	}.From(account))
}

func TestCheckSessionPolicy(t *testing.T) {
	const policy = `policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'`
	on := func(release string) func(Args) input.Problems {
		return func(args Args) input.Problems { return args.checkChain(component.AWS{AWSRelease: release}) }
	}
	inputtest.Checks(t, on("7.40.0"), inputtest.Rows{
		{policy},
		{policy + ", disableSessionTags: false", "refuse disableSessionTags: must be true"},
		{policy + ", irsa: true", "refuse policy: irsa"},
	})
	inputtest.Checks(t, on("7.39.0"), inputtest.Rows{{policy, "refuse policy: needs pulumi-aws 7.40"}})
}

func TestCheckAgainst(t *testing.T) {
	type world struct {
		Args
		Info clusterinfo.Info `pulumi:"info"`
	}
	check := func(w world) input.Problems { return w.checkAgainst(w.Info) }
	inputtest.Checks(t, check, inputtest.Rows{
		{"info: {fargateNamespaces: [batch]}"},
		{"info: {fargateNamespaces: [batch, w*]}", "mistake namespace: runs on Fargate"},
		{"info: {fargateNamespaces: [web]}, preset: CertManager", "mistake namespace: set irsa"},
		{"info: {fargateNamespaces: [web]}, preset: CertManager, irsa: true"},
		{"info: {tags: {" + inputtest.Repeat(50, "k%d: v") + "}}, tags: {a: b}", "mistake tags: would have 51 tags"},
	}.From(account))
}
