package autoscaling

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// requestedFleet finds the Auto Scaling group that a request names.
func requestedFleet(q store.Query) (nodes.Fleet, error) {
	name := q.Args.Str("AutoScalingGroupName")
	for _, f := range nodes.Fleets(q.Store) {
		if f.Scaling.ID == name && q.InRegion(f.Owner.Kind, f.Owner.ID) != nil {
			return f, nil
		}
	}
	return nodes.Fleet{}, store.Refuse("ValidationError", "AutoScalingGroup name not found - %s", name)
}

// newestFirst orders what Auto Scaling lists, and keeps as many as the request asks for.
func newestFirst(q store.Query, items []props.Object) []props.Object {
	slices.SortStableFunc(items, func(a, b props.Object) int {
		return cmp.Compare(b.Str("StartTime"), a.Str("StartTime"))
	})
	if most, err := strconv.Atoi(q.Args.Str("MaxRecords")); err == nil && most > 0 {
		return items[:min(most, len(items))]
	}
	return items
}

// DescribeScalingActivities lists the launch of each live instance, and the latest launch that failed.
func DescribeScalingActivities(q store.Query) (props.Object, error) {
	f, err := requestedFleet(q)
	if err != nil {
		return nil, err
	}
	activities := []props.Object{}
	add := func(at time.Time, status, description string) props.Object {
		activities = append(activities, props.Object{
			"ActivityId": props.UUID(f.Scaling.ID, description), "AutoScalingGroupName": f.Scaling.ID,
			"StartTime": ec2.Timestamp(at), "EndTime": ec2.Timestamp(at), "Progress": 100, "StatusCode": status,
			"Description": description,
			"Cause":       "An instance was started in response to a difference between desired and actual capacity",
		})
		return activities[len(activities)-1]
	}
	for _, machine := range f.Instances {
		add(machine.Launched, "Successful", "Launching a new EC2 instance: "+machine.ID)
	}
	cause, at := cmp.Or(f.Refusal, f.Owner.Cause), f.Owner.FailedAt
	if len(f.Instances) < f.Size { // Auto Scaling keeps trying.
		at = q.Tick()
	}
	// Nodes that do not join were launched without fault.
	if cause != nil && !at.IsZero() && store.Coded(cause, "").Code != "NodeCreationFailure" {
		reason := store.Coded(cause, "").Message
		add(at, "Failed", "Launching a new EC2 instance.  Status Reason: "+reason)["StatusMessage"] = reason
	}
	return props.Object{"Activities": newestFirst(q, activities)}, nil
}

func DescribeInstanceRefreshes(q store.Query) (props.Object, error) {
	f, err := requestedFleet(q)
	if err != nil {
		return nil, err
	}
	refreshes := []props.Object{}
	for i, started := range f.Owner.Refreshes {
		refresh := props.Object{
			"InstanceRefreshId": props.UUID(f.Scaling.State["arn"], i), "AutoScalingGroupName": f.Scaling.ID,
			"StartTime": ec2.Timestamp(started), "Status": "Successful",
			"PercentageComplete": 100, "InstancesToUpdate": 0,
		}
		isReplaced := func(machine store.EC2Instance) bool { return machine.Roll > i }
		if left := len(slices.DeleteFunc(slices.Clone(f.Instances), isReplaced)); left > 0 {
			refresh.Assign(props.Object{"Status": "InProgress", "PercentageComplete": 0, "InstancesToUpdate": left})
			if i < len(f.Owner.Refreshes)-1 { // The provider cancels a refresh to start the next.
				refresh["Status"] = "Cancelled"
			}
		}
		refreshes = append(refreshes, refresh)
	}
	return props.Object{"InstanceRefreshes": newestFirst(q, refreshes)}, nil
}

func DescribeAutoScalingGroups(q store.Query) (props.Object, error) {
	names, filters := q.Args.Numbered("AutoScalingGroupNames.member"), q.Args.Filters("Filters.member", "Values.member")
	described := []props.Object{}
	for _, f := range nodes.Fleets(q.Store) {
		passed, err := ec2.Matching([]props.Object{{"tagSet": f.ScalingTags()}}, filters)
		if err != nil {
			return nil, store.Refuse("ValidationError", "%s", store.Coded(err, "").Message)
		}
		isNamed := len(names) == 0 || slices.Contains(names, f.Scaling.ID)
		if isNamed && len(passed) > 0 && q.InRegion(f.Owner.Kind, f.Owner.ID) != nil {
			described = append(described, describeGroup(q.Store, f))
		}
	}
	return props.Object{"AutoScalingGroups": described}, nil
}

func describeGroup(s *store.Store, f nodes.Fleet) props.Object {
	state := f.Scaling.State
	group := props.Object{
		"AutoScalingGroupName": f.Scaling.ID, "AutoScalingGroupARN": state["arn"], "DesiredCapacity": f.Size,
		"MinSize":           cmp.Or(state["minSize"], f.State.Get("scalingConfig.minSize")),
		"MaxSize":           cmp.Or(state["maxSize"], f.State.Get("scalingConfig.maxSize")),
		"VPCZoneIdentifier": strings.Join(f.SubnetIDs, ","),
		"ServiceLinkedRoleARN": cmp.Or(state.Str("serviceLinkedRoleArn"),
			s.IAMARN("role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling")),
		"SuspendedProcesses": props.Wrapped("ProcessName", state.Strs("suspendedProcesses")),
		"Tags": props.Each(f.ScalingTags(), func(tag props.Object) props.Object {
			return props.Object{"Key": tag["key"], "Value": tag["value"], "PropagateAtLaunch": tag["propagateAtLaunch"]}
		}),
		"Instances": props.Each(f.Instances, func(machine store.EC2Instance) props.Object {
			return props.Object{"InstanceId": machine.ID, "LifecycleState": "InService", "HealthStatus": "Healthy"}
		}),
	}
	switch mixed := state.Obj(machines.MixedTemplate); {
	case f.Kind == nodes.Managed:
		group["MixedInstancesPolicy"] = mixedPolicy(f, templateRef(f.Next.TemplateID, f.OwnName(), f.Next.Version))
	case mixed != nil:
		group["MixedInstancesPolicy"] = mixedPolicy(f,
			templateRef(mixed.Str("launchTemplateId"), mixed.Str("launchTemplateName"), mixed.Str("version")))
	default:
		spec := state.Obj("launchTemplate")
		group["LaunchTemplate"] = templateRef(spec.Str("id"), spec.Str("name"), spec.Str("version"))
	}
	return group
}

func templateRef(id, name, version string) props.Object {
	return props.Object{"LaunchTemplateId": id, "LaunchTemplateName": name, "Version": cmp.Or(version, "$Default")}
}

func mixedPolicy(f nodes.Fleet, template props.Object) props.Object {
	shares := f.State.Obj("mixedInstancesPolicy.instancesDistribution")
	onDemand := cmp.Or[any](shares["onDemandPercentageAboveBaseCapacity"], 100)
	if f.IsSpot() {
		onDemand = 0
	}
	return props.Object{
		"LaunchTemplate": props.Object{
			"LaunchTemplateSpecification": template, "Overrides": props.Wrapped("InstanceType", f.InstanceTypes),
		},
		"InstancesDistribution": props.Object{
			"OnDemandBaseCapacity": shares.Int("onDemandBaseCapacity"), "OnDemandPercentageAboveBaseCapacity": onDemand,
		},
	}
}
