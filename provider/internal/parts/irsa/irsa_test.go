package irsa

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

type world struct {
	Info    clusterinfo.Info    `pulumi:"info"`
	Name    input.Value[string] `pulumi:"name"`
	Found   input.Value[string] `pulumi:"found"`
	InStack bool                `pulumi:"inStack"`
}

func TestPlanTrust(t *testing.T) {
	plan := func(w world) input.Value[string] {
		return planTrust(w.Info, Account{Namespace: input.Of("shop"), Name: w.Name})
	}
	inputtest.Values(t, plan, inputtest.Rows{
		{
			"name: web", `~ {"Federated":"arn:aws-cn:iam::111122223333:oidc-provider/oidc.example/id/A"}`,
			`~ "oidc.example/id/A:aud":["sts.amazonaws.com"]`,
			`~ "oidc.example/id/A:sub":["system:serviceaccount:shop:web"]`,
		},
		{"name: web-*", `~ "StringLike":{"oidc.example/id/A:sub":["system:serviceaccount:shop:web-*"]}`},
		{"name: UNKNOWN", "= unknown"},
	}.From("info: {name: prod, arn: \"arn:aws-cn:eks:cn-north-1:111122223333:cluster/prod\", "+
		"issuer: 'https://oidc.example/id/A'}"))
}

func TestCheckProvider(t *testing.T) {
	check := func(w world) input.Problems {
		if w.InStack {
			w.Info.Component = "cluster"
		}
		return checkProvider(input.Path("irsa"), w.Info, w.Found)
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{"info: {name: prod}, found: arn"},
		{"info: {name: UNKNOWN}, found: UNKNOWN"},
		{"info: {name: prod}", "refuse irsa: set createOidcProvider"},
		{"info: {name: UNKNOWN}, found: UNKNOWN, inStack: true", "refuse irsa: set createOidcProvider"},
	})
}
