package vpcendpoint

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

type world struct {
	Options   input.Value[Options]             `pulumi:"vpcEndpoints"`
	Service   input.Value[string]              `pulumi:"service"`
	Offered   endpointService                  `pulumi:"offered"`
	Subnets   network.Subnets                  `pulumi:"subnets"`
	VPC       input.Value[ec2.LookupVpcResult] `pulumi:"vpc"`
	Existing  existing                         `pulumi:"existing"`
	Instances []string                         `pulumi:"instances"`
}

func TestPlanServices(t *testing.T) {
	plan := func(w world) ([]input.Value[string], input.Problems) { return planServices(w.Options) }
	inputtest.Plans(t, plan, inputtest.Rows{
		{"vpcEndpoints: {}", "= [ec2, ecr.api, ecr.dkr, s3, sts, eks-auth]"},
		{
			"vpcEndpoints: {extraServices: [SQS, com.amazonaws.us-west-2.logs, ec2], skipServices: [s3, sts, s3]}",
			"= [ec2, ecr.api, ecr.dkr, eks-auth, sqs, logs]",
		},
		{"vpcEndpoints: {extraServices: [a b]}", "refuse vpcEndpoints.extraServices[0]: short name"},
		{"vpcEndpoints: {skipServices: [sqs]}", "refuse vpcEndpoints.skipServices[0]: none of the services"},
		{"vpcEndpoints: {subnetIds: []}", "refuse vpcEndpoints.subnetIds: is empty"},
	})
}

func TestPlanEndpoint(t *testing.T) {
	plan := func(w world) (endpoint, input.Problems) { return planEndpoint(w.Service, w.Offered, w.Subnets) }
	inputtest.Plans(t, plan, inputtest.Rows{
		{"offered: {serviceName: full, availabilityZones: [a, b]}", "fullName = full; subnetIDs = [a1, b1]"},
		{"offered: {serviceName: full, availabilityZones: [b]}", "subnetIDs = [b1]"},
		{"offered: {serviceName: full}, service: s3", "subnetIDs = absent"},
		{"offered: UNKNOWN", "fullName = unknown; subnetIDs = unknown"},
		{"offered: {availabilityZones: [c]}", "refuse service: only in [c]"},
		{"", "refuse service: no VPC endpoint for sts"},
	}.From("service: sts, subnets: [{id: a1, availabilityZone: a}, {id: a2, availabilityZone: a}, "+
		"{id: b1, availabilityZone: b}]"))
}

func TestCheckDNS(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return checkDNS(w.Options, w.VPC) }, inputtest.Rows{
		{"vpc: UNKNOWN"},
		{"vpc: {enableDnsHostnames: true, enableDnsSupport: true}"},
		{"vpc: {enableDnsSupport: true}", "refuse vpcEndpoints: enableDnsHostnames"},
	})
}

func TestCheckNotTaken(t *testing.T) {
	check := func(w world) input.Problems {
		planned := endpoint{service: w.Service, subnetIDs: input.Of([]string{"a"}).If(w.Service.V != network.S3)}
		return planned.checkNotTaken(w.Existing, input.Of([]string{"ours"}).If(w.Service.V == network.S3))
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{"service: sts"},
		{"service: sts, existing: {id: vpce-1}"},
		{"service: sts, existing: {id: vpce-1, privateDnsEnabled: true}", "refuse service: vpce-1"},
		{"service: s3, existing: {id: vpce-1, routeTableIds: [theirs]}"},
		{"service: s3, existing: {id: vpce-1, routeTableIds: [ours]}", "refuse service: vpce-1"},
	})
}

func TestCheckRemoved(t *testing.T) {
	check := func(w world) input.Problems {
		enclosed := network.Enclosed{Subnets: w.Subnets.V, Instances: w.Instances}
		return checkRemoved([]string{"ec2", "s3"}, enclosed, []string{"a"})
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{""},
		{"subnets: [{id: b}]"},
		{"subnets: [{id: a}]", "warn vpcEndpoints: no longer has ec2, s3, and a has no default route"},
		{"subnets: [{id: b}], instances: [i-1, i-2]", "refuse vpcEndpoints: i-1 (2 in all)"},
	})
}

func TestCheckBorrowed(t *testing.T) {
	check := func(w world) input.Problems {
		return checkBorrowed(input.Path("vpcEndpoints"), []string{"sts"}, []existing{w.Existing})
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{""},
		{"existing: {tags: {Name: shared-sts}}"},
		{"existing: {tags: {Name: blue-endpoint-sts}}", "warn vpcEndpoints: sts were made by another Cluster, blue"},
	})
}
