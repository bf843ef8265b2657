package role

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanPaths(t *testing.T) {
	const ebs = "service-role/AmazonEBSCSIDriverPolicy"
	inputtest.Values(t, func(w world) input.Value[[]string] { return planPaths(w.Policies) }, inputtest.Rows{
		{"policies: [AmazonEBSCSIDriverPolicy, ReadOnlyAccess]", "= [" + ebs + ", ReadOnlyAccess]"},
		{"policies: [arn:aws-cn:iam::aws:policy/AmazonEBSCSIDriverPolicy]", "= [" + ebs + "]"},
		{"policies: [" + ebs + "]", "= [" + ebs + "]"},
		{"policies: [arn:aws:iam::111122223333:policy/AmazonEBSCSIDriverPolicy]", "0 ~ 111122223333:policy/Amazon"},
	})
}

func TestCheckExists(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return checkExists(w.Name, w.Path) }, inputtest.Rows{
		{"name: p, path: /"},
		{"name: p, path: UNKNOWN"},
		{"name: p", `mistake name: no managed policy "p"`},
	})
}

func TestCheckTrust(t *testing.T) {
	inputtest.Checks(t, func(r Role) input.Problems { return checkTrust(r.ARN, r, Pods) }, inputtest.Rows{
		{"assumeRolePolicy: pods.eks.amazonaws.com"},
		{"assumeRolePolicy: UNKNOWN"},
		{"assumeRolePolicy: eks.amazonaws.com", "warn arn: does not name pods.eks.amazonaws.com"},
	})
}
