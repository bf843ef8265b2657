package sandbox

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

const mixedTemplate = "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification"

var autoScalingGroup = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name":                     matching(`[^:]{1,255}`),
		"instanceRefresh.strategy": matching(`Rolling`),
	},
	conflicts:  [][2]string{{"launchTemplate.id", "launchTemplate.name"}, {"availabilityZones", "vpcZoneIdentifiers"}},
	exactlyOne: [][]string{{"launchTemplate", "mixedInstancesPolicy", "launchConfiguration"}},
	defaults:   Object{"healthCheckGracePeriod": 300, "metricsGranularity": "1Minute", "waitForCapacityTimeout": "10m"},
	computed: []string{
		"availabilityZones", "vpcZoneIdentifiers", "loadBalancers", "targetGroupArns", "trafficSources",
		"launchTemplate.id", "launchTemplate.name", "launchTemplate.version",
		mixedTemplate + ".launchTemplateId", mixedTemplate + ".launchTemplateName", mixedTemplate + ".version",
	},
	sticky: slices.Concat(
		below("mixedInstancesPolicy", "instancesDistribution", "launchTemplate.overrides"),
		below("mixedInstancesPolicy.instancesDistribution",
			"onDemandBaseCapacity", "onDemandPercentageAboveBaseCapacity", "spotAllocationStrategy"),
	),
	sets: []string{
		"vpcZoneIdentifiers", "tags", "targetGroupArns", "enabledMetrics", "suspendedProcesses",
		"initialLifecycleHooks",
	},
	id:    idFrom("", "name"),
	taken: "AlreadyExists",
	save:  saveAutoScalingGroup,
}

func saveAutoScalingGroup(c *change) error {
	if !c.creating() {
		c.scale(c.record)
	}
	template, err := c.groupTemplate(c.inputs)
	if err != nil {
		return err
	}
	subnets, err := c.subnetsOfOneVPC(c.next.Strs("vpcZoneIdentifiers"))
	if err != nil {
		return err
	}
	if err := c.checkLaunch(template, subnets[0].VPC); err != nil {
		return err
	}
	if !c.touches("desiredCapacity") || c.planned["desiredCapacity"] == unknown {
		// AWS then keeps it within the bounds.
		bounded := min(max(c.next.Int("desiredCapacity"), c.next.Int("minSize")), c.next.Int("maxSize"))
		c.next.Set("desiredCapacity", bounded)
	}
	mixed := c.inputs.Has("mixedInstancesPolicy")
	switch desired := c.next.Int("desiredCapacity"); {
	case desired < c.next.Int("minSize") || desired > c.next.Int("maxSize"):
		return refuse("ValidationError",
			"Desired capacity:%d must be between the specified min size and max size", desired)
	case !template.Has("imageId"):
		return refuse("ValidationError",
			"You must use a valid fully-formed launch template. The request must contain the parameter ImageId")
	case template.Has("iamInstanceProfile") && c.profileOf(template) == nil:
		return refuse("ValidationError",
			"You must use a valid fully-formed launch template. Invalid IAM Instance Profile name")
	case mixed && template.Has("instanceMarketOptions"):
		return refuse("InvalidQueryParameter",
			"Incompatible launch template: it cannot request Spot Instances beside a mixed instances policy")
	}
	if mixed {
		c.next.assign(Object{
			"launchTemplate":                      nil,
			mixedTemplate + ".launchTemplateId":   template["id"],
			mixedTemplate + ".launchTemplateName": template["name"],
		})
	} else {
		c.next.assign(Object{
			"mixedInstancesPolicy": nil,
			"launchTemplate.id":    template["id"],
			"launchTemplate.name":  template["name"],
		})
	}
	refreshes := c.next.Has("instanceRefresh") && !c.startsNoRefresh
	if !c.creating() && refreshes && c.touches("launchTemplate", "mixedInstancesPolicy") {
		c.record.Rolls++
		c.record.refreshes = append(c.record.refreshes, c.tick())
	}
	c.next.Set("availabilityZones", zonesOf(subnets))
	c.next.fill(Object{
		"healthCheckType": "EC2", "defaultCooldown": 300,
		"arn": c.regionalARN("autoscaling", "autoScalingGroup:"+c.fresh(32)+":autoScalingGroupName/"+c.record.ID),
	})
	return nil
}

// groupTemplate returns the template version that an Auto Scaling group launches from.
func (s *Sandbox) groupTemplate(group Object) (Object, error) {
	if spec := group.Obj(mixedTemplate); spec != nil {
		return s.templateVersion(spec.Str("launchTemplateId"), spec.Str("launchTemplateName"), spec.Str("version"))
	}
	spec := group.Obj("launchTemplate")
	return s.templateVersion(spec.Str("id"), spec.Str("name"), spec.Str("version"))
}

func (s *Sandbox) profileOf(template Object) *record {
	name := cmp.Or(template.Str("iamInstanceProfile.name"), path.Base(template.Str("iamInstanceProfile.arn")))
	return s.get(InstanceProfile, name)
}

var autoScalingTag = behaviour{
	id: idFrom(",", "autoscalingGroupName", "tag.key"),
	save: func(c *change) error {
		if err := c.needAutoScalingGroup(); err != nil {
			return err
		}
		if strings.HasPrefix(c.next.Str("tag.key"), "aws:") || len(c.next.Str("tag.key")) > 128 {
			return refuse("ValidationError", "Tag key %q is not allowed", c.next.Str("tag.key"))
		}
		c.setGroupTag(c.next, c.next.Obj("tag"))
		return nil
	},
	remove: func(s *Sandbox, r *record) error {
		s.setGroupTag(r.State)
		return nil
	},
}

// setGroupTag replaces, on its group, the tag with the key of a Tag resource.
func (s *Sandbox) setGroupTag(resource Object, replacement ...Object) {
	if group := s.get(AutoScalingGroup, resource.Str("autoscalingGroupName")); group != nil {
		sameKey := func(tag Object) bool { return tag["key"] == resource.Get("tag.key") }
		others := slices.DeleteFunc(group.State.Objs("tags"), sameKey)
		group.State.Set("tags", append(others, replacement...))
	}
}

var lifecycleHook = behaviour{
	autoName: "name",
	patterns: map[string]*regexp.Regexp{
		"name":                matching(`[\w/-]{1,255}`),
		"lifecycleTransition": matching(`autoscaling:EC2_INSTANCE_(LAUNCHING|TERMINATING)`),
		"defaultResult":       matching(`CONTINUE|ABANDON`),
	},
	id: idFrom(",", "autoscalingGroupName", "name"),
	save: func(c *change) error {
		c.next.fill(Object{"defaultResult": "ABANDON"})
		return c.needAutoScalingGroup()
	},
}

func (c *change) needAutoScalingGroup() error {
	if name := c.next.Str("autoscalingGroupName"); c.get(AutoScalingGroup, name) == nil {
		return refuse("ValidationError", "AutoScalingGroup name not found - %s", name)
	}
	return nil
}
