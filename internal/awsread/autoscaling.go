package awsread

import (
	"cmp"
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/autoscaling/types"
)

type autoscalingAPI interface {
	DescribeAutoScalingGroups(
		context.Context, *autoscaling.DescribeAutoScalingGroupsInput, ...func(*autoscaling.Options),
	) (*autoscaling.DescribeAutoScalingGroupsOutput, error)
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
	return Activity{Status: clean(last.StatusCode), Message: clean(message), Started: value(last.StartTime)}, nil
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

// ScalingGroup is an Auto Scaling group. Template is zero if it has a launch configuration.
type ScalingGroup struct {
	Name, Launcher        string
	Size                  int
	Subnets, Types        []string
	Template              TemplateRef
	Spot, LaunchSuspended bool
	// HasWarmPool means that some of the instances with its tag wait to be needed, and Members are the others.
	HasWarmPool bool
	Members     []string
	// Tags are the group's own, and Propagated those of them that its instances get.
	Tags, Propagated map[string]string
}

// ScalingGroups lists those that have one of some tags, or with none, all of the region's.
func (c *Client) ScalingGroups(ctx context.Context, tagKeys ...string) ([]ScalingGroup, error) {
	in := autoscaling.DescribeAutoScalingGroupsInput{MaxRecords: aws.Int32(100)}
	if len(tagKeys) > 0 {
		in.Filters = []types.Filter{{Name: aws.String("tag-key"), Values: tagKeys}}
	}
	return allPages(func(token *string) ([]ScalingGroup, *string, error) {
		in.NextToken = token
		page, err := call(ctx, c, c.autoscaling.DescribeAutoScalingGroups, &in)
		return convert(value(page).AutoScalingGroups, scalingGroupOf), value(page).NextToken, err
	})
}

func scalingGroupOf(found types.AutoScalingGroup) ScalingGroup {
	mixed := value(found.MixedInstancesPolicy)
	template := value(cmp.Or(found.LaunchTemplate, value(mixed.LaunchTemplate).LaunchTemplateSpecification))
	onDemand := value(mixed.InstancesDistribution).OnDemandPercentageAboveBaseCapacity
	group := ScalingGroup{
		Name: value(found.AutoScalingGroupName), Launcher: value(found.ServiceLinkedRoleARN),
		Size:    int(value(found.DesiredCapacity)),
		Subnets: strings.FieldsFunc(value(found.VPCZoneIdentifier), func(r rune) bool { return r == ',' || r == ' ' }),
		Template: TemplateRef{
			value(template.LaunchTemplateId), value(template.LaunchTemplateName), value(template.Version),
		},
		Spot:        onDemand != nil && *onDemand < 100,
		HasWarmPool: found.WarmPoolConfiguration != nil,
		Members:     convert(found.Instances, func(one types.Instance) string { return value(one.InstanceId) }),
		Tags:        map[string]string{}, Propagated: map[string]string{},
	}
	for _, override := range value(mixed.LaunchTemplate).Overrides {
		if override.InstanceType != nil {
			group.Types = append(group.Types, *override.InstanceType)
		}
	}
	for _, process := range found.SuspendedProcesses {
		group.LaunchSuspended = group.LaunchSuspended || value(process.ProcessName) == "Launch"
	}
	for _, tag := range found.Tags {
		if group.Tags[value(tag.Key)] = value(tag.Value); value(tag.PropagateAtLaunch) {
			group.Propagated[value(tag.Key)] = value(tag.Value)
		}
	}
	return group
}
