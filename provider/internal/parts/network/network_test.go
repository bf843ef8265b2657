package network

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

type world struct {
	Defaults string                `pulumi:"defaults"`
	IDs      input.Value[[]string] `pulumi:"ids"`
	Subnets  Subnets               `pulumi:"subnets"`
	Routes   Routes                `pulumi:"routes"`
	VpcID    input.Value[string]   `pulumi:"vpcId"`
}

func TestPlanSubnets(t *testing.T) {
	inputtest.Plans(t, func(w world) (Subnets, input.Problems) {
		// What is not listed does not exist.
		return planSubnets(w.IDs, append(w.Subnets.V, Subnet{}))
	}, inputtest.Rows{
		{"ids: [a, b], subnets: [{id: a}, {id: b}]", "= [{Id: a}, {Id: b}]"},
		{"ids: [a, UNKNOWN], subnets: [{id: a}, UNKNOWN]", "= unknown; V = [{Id: a}]"},
		{"ids: [a, b], subnets: [{id: a}]", "= unknown", `refuse ids[1]: no subnet "b"`},
		{"ids: !secret [a]", "refuse ids[0]: no subnet [secret]"},
	})
}

func TestPlanPrivate(t *testing.T) {
	const (
		internet = "[{cidrBlock: 0.0.0.0/0, gatewayId: igw-1}]"
		vpn      = "[{cidrBlock: 0.0.0.0/0, gatewayId: vgw-1}]"
	)
	inputtest.Values(t, func(w world) input.Value[[]string] {
		return planPrivate(w.IDs, w.Subnets, w.Routes, defaults.Named(w.Defaults))
	}, inputtest.Rows{
		{"routes: {a: " + internet + "}", "= [b]"},
		{"routes: {a: " + internet + ", b: " + internet + "}", "= [a, b]"},
		{"routes: {a: " + vpn + "}", "= [a, b]"},
		{"routes: {a: " + vpn + "}, defaults: classic", "= [b]"},
		{"routes: {a: [{cidrBlock: 10.0.0.0/16, gatewayId: local}]}, defaults: classic", "= [a, b]"},
		{"subnets: UNKNOWN", "= unknown"},
	}.From("defaults: secure, ids: [a, b], subnets: [{id: a}, {id: b}]"))
}

func TestCheckVPC(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return CheckVPC(input.Mistake, w.Subnets, w.VpcID)
	}, inputtest.Rows{
		{"vpcId: v, subnets: [{vpcId: v}, {vpcId: w}]", "mistake subnets[1]: is in w, but the cluster is in v"},
		{"vpcId: UNKNOWN, subnets: [{vpcId: w}]"},
	})
}
