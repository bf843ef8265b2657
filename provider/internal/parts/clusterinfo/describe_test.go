package clusterinfo

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestTheRunningClustersCAWins(t *testing.T) {
	type cluster struct {
		State
		Created bool         `pulumi:"created"`
		Running ControlPlane `pulumi:"running"`
	}
	inputtest.Values(t, func(c cluster) string {
		c.IsNew = c.Created
		return c.describe(func() Described { return Described{ControlPlane: c.Running} }).CA.V
	}, inputtest.Rows{
		{"", "= bundle"},
		{"created: true", "= saved"},
		{"running: {endpoint: other, certificateAuthority: bundle}", "= saved"},
		{"running: {endpoint: e}", "= saved"},
		{"running: UNKNOWN", "= saved"},
	}.From("endpoint: e, certificateAuthority: {data: saved}, running: {endpoint: e, certificateAuthority: bundle}"))
}
