package awsread

import (
	"context"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

// callTimeout covers a call's retries, and fetching the credentials for it.
const callTimeout = 15 * time.Second

// Client is a Reader that asks AWS.
type Client struct {
	eks         eksAPI
	autoscaling autoscalingAPI
	sts         stsAPI
	signer      signerAPI
	timeout     time.Duration
	// config makes the other services' clients, for each call. Were one a field, the linker would keep all of its
	// operations, of which EC2 alone has some 700.
	config aws.Config
}

var _ Reader = (*Client)(nil)

type stsAPI interface {
	GetCallerIdentity(
		context.Context, *sts.GetCallerIdentityInput, ...func(*sts.Options),
	) (*sts.GetCallerIdentityOutput, error)
}

// New makes a client that acts as an AWS provider with these settings would. It fetches no credentials until a call.
func New(ctx context.Context, settings Settings) (*Client, error) {
	config, err := settings.load(ctx)
	if err != nil {
		return nil, err
	}
	timeout := callTimeout
	if settings.Patient {
		timeout *= 4
	}
	return &Client{
		eks:         eks.NewFromConfig(config),
		autoscaling: autoscaling.NewFromConfig(config),
		sts:         sts.NewFromConfig(config),
		signer:      sts.NewPresignClient(sts.NewFromConfig(config)),
		timeout:     timeout,
		config:      config,
	}, nil
}

// Region is the one that the settings, the environment or the profile gave.
func (c *Client) Region() string { return c.config.Region }

// Principal is the user or role that the client acts as, in the form that PrincipalOf gives.
func (c *Client) Principal(ctx context.Context) (string, error) {
	caller, err := call(ctx, c, c.sts.GetCallerIdentity, &sts.GetCallerIdentityInput{})
	if err != nil {
		return "", err
	}
	return PrincipalOf(aws.ToString(caller.Arn)), nil
}

// PrincipalOf drops the session's name from a caller's ARN, since each client makes up its own.
func PrincipalOf(caller string) string {
	parsed, err := arn.Parse(caller)
	if err != nil || !strings.HasPrefix(parsed.Resource, "assumed-role/") || strings.Count(parsed.Resource, "/") < 2 {
		return caller
	}
	return caller[:strings.LastIndex(caller, "/")]
}

func call[In, Out, Option any](
	ctx context.Context, c *Client, operation func(context.Context, In, ...Option) (Out, error), in In,
) (Out, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	out, err := operation(ctx, in)
	return out, explain(err)
}
