// Package ec2 stands in for the SDK's, with the one call that the authenticator makes.
package ec2

import (
	"context"

	"github.com/aws/smithy-go/middleware"
)

// Client knows every instance.
type Client struct{}

// Options has no effect.
type Options struct{}

// DescribeInstancesInput names some instances.
type DescribeInstancesInput struct{ InstanceIds []string }

// DescribeInstancesOutput describes them.
type DescribeInstancesOutput struct {
	Reservations   []Reservation
	NextToken      *string
	ResultMetadata middleware.Metadata
}

// Reservation is a set of instances.
type Reservation struct{ Instances []Instance }

// Instance has the SDK's names for its fields.
type Instance struct{ InstanceId, PrivateDnsName *string }

// NewFromConfig ignores its settings.
func NewFromConfig(any) *Client { return &Client{} }

// DescribeInstances gives each instance the private DNS name ID.ec2.internal.
func (*Client) DescribeInstances(
	_ context.Context, asked *DescribeInstancesInput, _ ...func(*Options),
) (*DescribeInstancesOutput, error) {
	var found Reservation
	for _, id := range asked.InstanceIds {
		found.Instances = append(found.Instances, Instance{&id, new(id + ".ec2.internal")})
	}
	return &DescribeInstancesOutput{Reservations: []Reservation{found}}, nil
}
