package awsread

import (
	"cmp"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/sso"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

// setEndpoint is called for each of the SDK's clients, also those that the SDK makes to resolve a profile.
func (s Settings) setEndpoint(_ string, options any) {
	var given Endpoint
	for _, e := range s.Endpoints {
		given.STS, given.SSO = cmp.Or(given.STS, e.STS), cmp.Or(given.SSO, e.SSO)
		given.EKS, given.AutoScaling = cmp.Or(given.EKS, e.EKS), cmp.Or(given.AutoScaling, e.AutoScaling)
	}
	switch o := options.(type) {
	case *sts.Options:
		o.Region = cmp.Or(s.STSRegion, o.Region)
		override(given.STS, &o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *sso.Options:
		override(given.SSO, &o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *eks.Options:
		override(given.EKS, &o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *autoscaling.Options:
		override(given.AutoScaling, &o.BaseEndpoint,
			&o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	}
}

// override prefers the provider's endpoint to the environment's. Beside either, the SDK refuses FIPS and dual-stack.
func override(given string, endpoint **string, fips *aws.FIPSEndpointState, dualStack *aws.DualStackEndpointState) {
	if *endpoint = cmp.Or(optional(given), *endpoint); *endpoint != nil {
		*fips, *dualStack = aws.FIPSEndpointStateDisabled, aws.DualStackEndpointStateDisabled
	}
}
