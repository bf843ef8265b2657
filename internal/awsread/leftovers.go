package awsread

import (
	"context"
	"errors"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	ec2types "github.com/aws/aws-sdk-go-v2/service/ec2/types"
	classic "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
)

// Tagged is something that a cluster's controllers may have made. ID is what the call that deletes it takes.
type Tagged struct {
	ID   string
	Tags map[string]string
}

// tagsPerCall is the most load balancers whose tags one call may ask for.
const tagsPerCall = 20

// withTags takes a second round.
func withTags(ids []string, describe func(ids []string) ([]Tagged, error)) ([]Tagged, error) {
	batches := slices.Collect(slices.Chunk(ids, tagsPerCall))
	found, failures := make([][]Tagged, len(batches)), make([]error, len(batches))
	var calls []func()
	for i, batch := range batches {
		calls = append(calls, func() { found[i], failures[i] = describe(batch) })
	}
	together(calls...)
	return slices.Concat(found...), errors.Join(failures...)
}

// LoadBalancers lists a VPC's application and network load balancers.
func (c *Client) LoadBalancers(ctx context.Context, vpc string) ([]Tagged, error) {
	client := elb.NewFromConfig(c.config)
	arns, err := allPages(func(token *string) (arns []string, next *string, err error) {
		page, err := call(ctx, c, client.DescribeLoadBalancers, &elb.DescribeLoadBalancersInput{Marker: token})
		for _, balancer := range value(page).LoadBalancers {
			if value(balancer.VpcId) == vpc {
				arns = append(arns, value(balancer.LoadBalancerArn))
			}
		}
		return arns, value(page).NextMarker, err
	})
	if err != nil {
		return nil, err
	}
	return withTags(arns, func(batch []string) (found []Tagged, err error) {
		out, err := call(ctx, c, client.DescribeTags, &elb.DescribeTagsInput{ResourceArns: batch})
		for _, described := range value(out).TagDescriptions {
			one := Tagged{ID: value(described.ResourceArn), Tags: map[string]string{}}
			for _, tag := range described.Tags {
				one.Tags[value(tag.Key)] = value(tag.Value)
			}
			found = append(found, one)
		}
		return found, err
	})
}

// ClassicLoadBalancers lists a VPC's.
func (c *Client) ClassicLoadBalancers(ctx context.Context, vpc string) ([]Tagged, error) {
	client := classic.NewFromConfig(c.config)
	names, err := allPages(func(token *string) (names []string, next *string, err error) {
		page, err := call(ctx, c, client.DescribeLoadBalancers, &classic.DescribeLoadBalancersInput{Marker: token})
		for _, balancer := range value(page).LoadBalancerDescriptions {
			if value(balancer.VPCId) == vpc {
				names = append(names, value(balancer.LoadBalancerName))
			}
		}
		return names, value(page).NextMarker, err
	})
	if err != nil {
		return nil, err
	}
	return withTags(names, func(batch []string) (found []Tagged, err error) {
		out, err := call(ctx, c, client.DescribeTags, &classic.DescribeTagsInput{LoadBalancerNames: batch})
		for _, described := range value(out).TagDescriptions {
			one := Tagged{ID: value(described.LoadBalancerName), Tags: map[string]string{}}
			for _, tag := range described.Tags {
				one.Tags[value(tag.Key)] = value(tag.Value)
			}
			found = append(found, one)
		}
		return found, err
	})
}

// LooseInterfaces lists a VPC's network interfaces that nothing is attached to.
func (c *Client) LooseInterfaces(ctx context.Context, vpc string) ([]Tagged, error) {
	filters := Filters{"vpc-id": {vpc}, "status": {"available"}}.list()
	return allPages(func(token *string) ([]Tagged, *string, error) {
		in := &ec2.DescribeNetworkInterfacesInput{Filters: filters, NextToken: token, MaxResults: aws.Int32(1000)}
		page, err := call(ctx, c, c.ec2().DescribeNetworkInterfaces, in)
		return convert(value(page).NetworkInterfaces, func(found ec2types.NetworkInterface) Tagged {
			return Tagged{ID: value(found.NetworkInterfaceId), Tags: tagsOf(found.TagSet)}
		}), value(page).NextToken, err
	})
}

// Volumes lists the region's that have one of some tags, and that would outlive any instance that has them.
func (c *Client) Volumes(ctx context.Context, tagKeys ...string) ([]Tagged, error) {
	filters := Filters{"tag-key": tagKeys}.list()
	return allPages(func(token *string) (found []Tagged, next *string, err error) {
		in := &ec2.DescribeVolumesInput{Filters: filters, NextToken: token, MaxResults: aws.Int32(500)}
		page, err := call(ctx, c, c.ec2().DescribeVolumes, in)
		for _, volume := range value(page).Volumes {
			goesAlong := func(at ec2types.VolumeAttachment) bool { return value(at.DeleteOnTermination) }
			if !slices.ContainsFunc(volume.Attachments, goesAlong) {
				found = append(found, Tagged{value(volume.VolumeId), tagsOf(volume.Tags)})
			}
		}
		return found, value(page).NextToken, err
	})
}
