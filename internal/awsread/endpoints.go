package awsread

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/servicequotas"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

// endpoint is the first that the provider's list gives for a service, or "".
func (s Settings) endpoint(service string) (url string) {
	for _, e := range s.Endpoints {
		urls := map[string]string{
			sts.ServiceID: e.STS, "SSO": e.SSO, eks.ServiceID: e.EKS, autoscaling.ServiceID: e.AutoScaling,
			ec2.ServiceID: e.EC2, iam.ServiceID: e.IAM, kms.ServiceID: e.KMS, servicequotas.ServiceID: e.Quotas,
		}
		url = cmp.Or(url, urls[service])
	}
	return url
}

// setEndpoint is called with the options of each client that this package makes.
func (s Settings) setEndpoint(service string, options any) {
	override := func(url **string, fips *aws.FIPSEndpointState, dualStack *aws.DualStackEndpointState) {
		// The SDK refuses FIPS and dual-stack beside an endpoint, and the provider lets the endpoint win.
		if *url = cmp.Or(optional(s.endpoint(service)), *url); *url != nil {
			*fips, *dualStack = aws.FIPSEndpointStateDisabled, aws.DualStackEndpointStateDisabled
		}
	}
	switch o := options.(type) {
	case *sts.Options:
		o.Region = cmp.Or(s.STSRegion, o.Region)
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *eks.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *autoscaling.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *ec2.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *iam.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *kms.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	case *servicequotas.Options:
		override(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, &o.EndpointOptions.UseDualStackEndpoint)
	}
}

// setCredentialEndpoints is for the clients that the SDK makes to resolve a profile or the environment's web identity.
// It makes them before it has read AWS_ENDPOINT_URL or the service options, so they would go to AWS regardless.
//
//nolint:staticcheck // Only the deprecated resolver reaches those clients.
func (s Settings) setCredentialEndpoints(o *config.LoadOptions) error {
	env, err := config.NewEnvConfig()
	resolve := func(service, region string, _ ...any) (aws.Endpoint, error) {
		url := s.endpoint(service)
		if !value(env.IgnoreConfiguredEndpoints) {
			own, _, _ := env.GetServiceBaseEndpoint(context.Background(), service)
			url = cmp.Or(url, own, env.BaseEndpoint)
		}
		if url == "" {
			return aws.Endpoint{}, &aws.EndpointNotFoundError{}
		}
		if service == sts.ServiceID {
			region = cmp.Or(s.STSRegion, region)
		}
		return aws.Endpoint{URL: url, SigningRegion: region, Source: aws.EndpointSourceCustom}, nil
	}
	o.EndpointResolverWithOptions = aws.EndpointResolverWithOptionsFunc(resolve)
	return err
}
