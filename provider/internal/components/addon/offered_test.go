package addon

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

type versions struct {
	world
	Found input.Value[string] `pulumi:"found"`
}

func TestCheckPinned(t *testing.T) {
	inputtest.Checks(t, func(v versions) input.Problems {
		return v.plan().checkPinned(v.Found, v.Info.Version)
	}, inputtest.Rows{
		{"addonVersion: v1.10.0-eksbuild.2"},
		{"addonVersion: v1.9.7-eksbuild.30"},
		{"addonVersion: v1.10.0-eksbuild.10", "mistake addonVersion: which is v1.10.0-eksbuild.2"},
		{"addonVersion: v2.0.0-eksbuild.1", "mistake addonVersion: newer than the newest for Kubernetes 1.33"},
		{"addonVersion: v2.0.0-eksbuild.1, found: UNKNOWN"},
		{"addonVersion: v2.0.0-eksbuild.1, found: null", "mistake addonName: no version of the add-on a"},
	}.From("addonName: a, info: {version: 1.33}, found: v1.10.0-eksbuild.2"))
}

func TestCheckStep(t *testing.T) {
	inputtest.Checks(t, func(v versions) input.Problems {
		return v.plan().checkStep(v.Found, v.Version)
	}, inputtest.Rows{
		{"found: v1.19.5-eksbuild.1"},
		{"found: UNKNOWN"},
		{"found: v1.18.0-eksbuild.1", "warn addonVersion: from v1.18.0-eksbuild.1 to v1.20.0-eksbuild.1"},
		{"found: v1.22.0-eksbuild.1", "warn addonVersion: one minor version at a time"},
	}.From("addonName: vpc-cni, addonVersion: v1.20.0-eksbuild.1"))
}

func TestCheckCredentials(t *testing.T) {
	const (
		identity  = "podIdentity: {serviceAccount: a}"
		onFargate = "info: {defaults: secure, fargateNamespaces: [kube-*]}"
	)
	after := func(resources ...urn.URN) func(world) input.Problems {
		return func(w world) input.Problems { return w.checkCredentials(w.Info, resources) }
	}
	const usual = "addonName: aws-ebs-csi-driver, info: {defaults: secure}"
	inputtest.Checks(t, after(), inputtest.Rows{
		{"", "warn addonName: podIdentity with serviceAccount: ebs-csi-controller-sa"},
		{"addonName: metrics-server"},
		{"info: {defaults: classic}"},
		{identity},
		{"configurationValues: {annotations: {eks.amazonaws.com/role-arn: r}}"},
		{onFargate + ", serviceAccountRoleArn: UNKNOWN"},
		{onFargate + ", " + identity, "warn addonName: runs on Fargate"},
	}.From(usual))
	inputtest.Checks(t, after(urn.New("stack", "project", "", "eks:index:PodIdentity", "p")), inputtest.Rows{{usual}})
}
