package awsread

import (
	"context"
	"encoding/base64"

	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

type signerAPI interface {
	PresignGetCallerIdentity(
		context.Context, *sts.GetCallerIdentityInput, ...func(*sts.PresignOptions),
	) (*v4.PresignedHTTPRequest, error)
}

// Token signs a bearer token for a cluster's Kubernetes API, good for 15 minutes.
// It is a GetCallerIdentity request that the cluster sends, to learn who signed it.
func (c *Client) Token(ctx context.Context, region, cluster string) (string, error) {
	forCluster := func(o *sts.Options) {
		// The cluster sends a token only to STS's public names, whatever way this machine has to STS.
		o.Region, o.BaseEndpoint = region, nil
		o.EndpointOptions.UseFIPSEndpoint = aws.FIPSEndpointStateDisabled
		o.EndpointOptions.UseDualStackEndpoint = aws.DualStackEndpointStateDisabled
		// The cluster insists on an expiry, although STS ignores it.
		o.APIOptions = append(o.APIOptions,
			smithyhttp.SetHeaderValue("x-k8s-aws-id", cluster), smithyhttp.SetHeaderValue("X-Amz-Expires", "60"))
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	signed, err := c.signer.PresignGetCallerIdentity(ctx, &sts.GetCallerIdentityInput{},
		sts.WithPresignClientFromClientOptions(forCluster))
	if err != nil {
		return "", explain(err)
	}
	return "k8s-aws-v1." + base64.RawURLEncoding.EncodeToString([]byte(signed.URL)), nil
}
