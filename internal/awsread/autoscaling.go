package awsread

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
)

type autoscalingAPI interface {
	DescribeScalingActivities(
		context.Context, *autoscaling.DescribeScalingActivitiesInput, ...func(*autoscaling.Options),
	) (*autoscaling.DescribeScalingActivitiesOutput, error)
	DescribeInstanceRefreshes(
		context.Context, *autoscaling.DescribeInstanceRefreshesInput, ...func(*autoscaling.Options),
	) (*autoscaling.DescribeInstanceRefreshesOutput, error)
}

// LastScalingActivity takes the first that AWS lists: those in progress come first, and then the newest.
func (c *Client) LastScalingActivity(ctx context.Context, group string) (Activity, error) {
	in := &autoscaling.DescribeScalingActivitiesInput{AutoScalingGroupName: &group, MaxRecords: aws.Int32(1)}
	out, err := call(ctx, c, c.autoscaling.DescribeScalingActivities, in)
	if err != nil {
		return Activity{}, err
	}
	if len(out.Activities) == 0 {
		return Activity{}, ErrNotFound
	}
	last := out.Activities[0]
	message := cmp.Or(value(last.StatusMessage), value(last.Description))
	return Activity{Status: clean(last.StatusCode), Message: clean(message)}, nil
}

// LastInstanceRefresh takes the first that AWS lists, which is the newest.
func (c *Client) LastInstanceRefresh(ctx context.Context, group string) (InstanceRefresh, error) {
	in := &autoscaling.DescribeInstanceRefreshesInput{AutoScalingGroupName: &group, MaxRecords: aws.Int32(1)}
	out, err := call(ctx, c, c.autoscaling.DescribeInstanceRefreshes, in)
	if err != nil {
		return InstanceRefresh{}, err
	}
	if len(out.InstanceRefreshes) == 0 {
		return InstanceRefresh{}, ErrNotFound
	}
	last := out.InstanceRefreshes[0]
	return InstanceRefresh{Status: clean(last.Status), Reason: clean(value(last.StatusReason))}, nil
}
