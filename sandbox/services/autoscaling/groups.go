// Package autoscaling has Auto Scaling's resources, lookups and API calls.
package autoscaling

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var Group = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name":                     props.Matching(`[^:]{1,255}`),
		"instanceRefresh.strategy": props.Matching(`Rolling`),
	},
	Conflicts:  [][2]string{{"launchTemplate.id", "launchTemplate.name"}, {"availabilityZones", "vpcZoneIdentifiers"}},
	ExactlyOne: [][]string{{"launchTemplate", "mixedInstancesPolicy", "launchConfiguration"}},
	Defaults: props.Object{
		"healthCheckGracePeriod": 300, "metricsGranularity": "1Minute", "waitForCapacityTimeout": "10m",
	},
	Computed: []string{
		"availabilityZones", "vpcZoneIdentifiers", "loadBalancers", "targetGroupArns", "trafficSources",
		"launchTemplate.id", "launchTemplate.name", "launchTemplate.version",
		machines.MixedTemplate + ".launchTemplateId", machines.MixedTemplate + ".launchTemplateName",
		machines.MixedTemplate + ".version",
	},
	Sticky: slices.Concat(
		store.Below("mixedInstancesPolicy", "instancesDistribution", "launchTemplate.overrides"),
		store.Below("mixedInstancesPolicy.instancesDistribution",
			"onDemandBaseCapacity", "onDemandPercentageAboveBaseCapacity", "spotAllocationStrategy"),
	),
	Sets: []string{
		"vpcZoneIdentifiers", "tags", "targetGroupArns", "enabledMetrics", "suspendedProcesses",
		"initialLifecycleHooks",
	},
	ID:    store.IDFrom("", "name"),
	Taken: "AlreadyExists",
	Save:  saveAutoScalingGroup,
}

func saveAutoScalingGroup(c *store.Change) error {
	if !c.Creating() {
		nodes.Scale(c.Store, c.Record)
	}
	template, err := machines.GroupTemplate(c.Store, c.Inputs)
	if err != nil {
		return err
	}
	subnets, err := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("vpcZoneIdentifiers"))
	if err != nil {
		return err
	}
	if err := ec2.CheckLaunch(c.Store, template, subnets[0].VPC); err != nil {
		return err
	}
	if !c.Touches("desiredCapacity") || c.Planned["desiredCapacity"] == props.Unknown {
		// AWS then keeps it within the bounds.
		bounded := min(max(c.Next.Int("desiredCapacity"), c.Next.Int("minSize")), c.Next.Int("maxSize"))
		c.Next.Set("desiredCapacity", bounded)
	}
	mixed := c.Inputs.Has("mixedInstancesPolicy")
	switch desired := c.Next.Int("desiredCapacity"); {
	case desired < c.Next.Int("minSize") || desired > c.Next.Int("maxSize"):
		return store.Refuse("ValidationError",
			"Desired capacity:%d must be between the specified min size and max size", desired)
	case !template.Has("imageId"):
		return store.Refuse("ValidationError",
			"You must use a valid fully-formed launch template. The request must contain the parameter ImageId")
	case template.Has("iamInstanceProfile") && machines.ProfileOf(c.Store, template) == nil:
		return store.Refuse("ValidationError",
			"You must use a valid fully-formed launch template. Invalid IAM Instance Profile name")
	case mixed && template.Has("instanceMarketOptions"):
		return store.Refuse("InvalidQueryParameter",
			"Incompatible launch template: it cannot request Spot Instances beside a mixed instances policy")
	}
	if mixed {
		c.Next.Assign(props.Object{
			"launchTemplate": nil,
			machines.MixedTemplate + ".launchTemplateId":   template["id"],
			machines.MixedTemplate + ".launchTemplateName": template["name"],
		})
	} else {
		c.Next.Assign(props.Object{
			"mixedInstancesPolicy": nil,
			"launchTemplate.id":    template["id"],
			"launchTemplate.name":  template["name"],
		})
	}
	refreshes := c.Next.Has("instanceRefresh") && !c.StartsNoRefresh
	if !c.Creating() && refreshes && c.Touches("launchTemplate", "mixedInstancesPolicy") {
		c.Record.Rolls++
		c.Record.Refreshes = append(c.Record.Refreshes, c.Tick())
	}
	c.Next.Set("availabilityZones", network.ZonesOf(subnets))
	c.Next.Fill(props.Object{
		"healthCheckType": "EC2", "defaultCooldown": 300,
		"arn": c.RegionalARN("autoscaling", "autoScalingGroup:"+c.Fresh(32)+":autoScalingGroupName/"+c.Record.ID),
	})
	return nil
}

var Tag = store.Behaviour{
	ID: store.IDFrom(",", "autoscalingGroupName", "tag.key"),
	Save: func(c *store.Change) error {
		if err := needAutoScalingGroup(c); err != nil {
			return err
		}
		if strings.HasPrefix(c.Next.Str("tag.key"), "aws:") || len(c.Next.Str("tag.key")) > 128 {
			return store.Refuse("ValidationError", "Tag key %q is not allowed", c.Next.Str("tag.key"))
		}
		setGroupTag(c.Store, c.Next, c.Next.Obj("tag"))
		return nil
	},
	Remove: func(s *store.Store, r *store.Record) error {
		setGroupTag(s, r.State)
		return nil
	},
}

// setGroupTag replaces, on its group, the tag with the key of a Tag resource.
func setGroupTag(s *store.Store, resource props.Object, replacement ...props.Object) {
	if group := s.Get(kinds.AutoScalingGroup, resource.Str("autoscalingGroupName")); group != nil {
		sameKey := func(tag props.Object) bool { return tag["key"] == resource.Get("tag.key") }
		others := slices.DeleteFunc(group.State.Objs("tags"), sameKey)
		group.State.Set("tags", append(others, replacement...))
	}
}

var LifecycleHook = store.Behaviour{
	AutoName: "name",
	Patterns: map[string]*regexp.Regexp{
		"name":                props.Matching(`[\w/-]{1,255}`),
		"lifecycleTransition": props.Matching(`autoscaling:EC2_INSTANCE_(LAUNCHING|TERMINATING)`),
		"defaultResult":       props.Matching(`CONTINUE|ABANDON`),
	},
	ID: store.IDFrom(",", "autoscalingGroupName", "name"),
	Save: func(c *store.Change) error {
		c.Next.Fill(props.Object{"defaultResult": "ABANDON"})
		return needAutoScalingGroup(c)
	},
}

func needAutoScalingGroup(c *store.Change) error {
	if name := c.Next.Str("autoscalingGroupName"); c.Get(kinds.AutoScalingGroup, name) == nil {
		return store.Refuse("ValidationError", "AutoScalingGroup name not found - %s", name)
	}
	return nil
}
