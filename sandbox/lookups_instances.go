package sandbox

import "fmt"

func getGroup(q query) (Object, error) {
	for _, f := range q.fleets() {
		if f.scaling.ID != q.args.Str("name") {
			continue
		}
		described := f.scaling.State.clone()
		arn := q.arn("autoscaling", q.Region, "autoScalingGroup:eks:autoScalingGroupName/"+f.scaling.ID)
		described.fill(Object{"arn": arn, "desiredCapacity": f.Size})
		if f.Kind == Managed {
			described.assign(Object{
				mixedTemplate: Object{"launchTemplateId": f.next.templateID, "version": f.next.version},
				"mixedInstancesPolicy.launchTemplate.overrides": overridesFor(f.InstanceTypes),
			})
		}
		return described, nil
	}
	return nil, fmt.Errorf("reading Auto Scaling Group (%s): %w", q.args.Str("name"), errNotFound)
}

func overridesFor(types []string) (overrides []Object) {
	for _, name := range types {
		overrides = append(overrides, Object{"instanceType": name})
	}
	return overrides
}

func (s *Sandbox) describeInstances() (described []Object) {
	for _, f := range s.fleets() {
		for _, machine := range f.instances {
			described = append(described, Object{
				"id": machine.id, "instanceType": machine.instanceType,
				"groupName": f.scaling.ID, "templateId": machine.templateID, "templateVersion": machine.version,
			})
		}
	}
	return described
}

func getInstances(q query) (Object, error) { return q.selectIDs(q.describeInstances(), nil) }
