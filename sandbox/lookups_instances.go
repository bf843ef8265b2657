package sandbox

import (
	"fmt"
	"strings"
)

func getGroup(q query) (Object, error) {
	for _, f := range q.fleets() {
		if f.scaling.ID != q.args.Str("name") {
			continue
		}
		described := f.scaling.State.clone()
		arn := q.arn("autoscaling", q.Region, "autoScalingGroup:eks:autoScalingGroupName/"+f.scaling.ID)
		described.fill(Object{"arn": arn, "desiredCapacity": f.Size})
		described["vpcZoneIdentifier"] = strings.Join(described.Strs("vpcZoneIdentifiers"), ",")
		if f.Kind == Managed {
			described["vpcZoneIdentifier"] = strings.Join(f.state.Strs("subnetIds"), ",")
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

// getScalingGroups answers getAmiIds, which is pulumi-aws's name for the list of Auto Scaling groups.
func getScalingGroups(q query) (Object, error) {
	var described []Object
	for _, f := range q.fleets() {
		described = append(described, Object{"id": f.scaling.ID, "tagKeys": []string{ownershipTag + f.Cluster}})
	}
	found, err := q.selectIDs(described, nil)
	return Object{"names": found["ids"]}, err
}

func (s *Sandbox) describeInstances() (described []Object) {
	for _, f := range s.fleets() {
		for _, machine := range f.instances {
			one := Object{
				"id": machine.id, "instanceType": machine.instanceType, "tagKeys": []string{ownershipTag + f.Cluster},
				"groupName": f.scaling.ID, "templateId": machine.templateID, "templateVersion": machine.version,
				"nodeGroupName": f.state["nodeGroupName"], "instanceState": "running",
			}
			if profile := s.profileOf(machine.template); profile != nil {
				one.assign(Object{"iamInstanceProfile": profile.ID, "profileArn": profile.State["arn"]})
			}
			described = append(described, one)
		}
	}
	return described
}

// getInstances turns its other arguments into filters, as the data source does.
func getInstances(q query) (Object, error) {
	filters := q.args.Objs("filters")
	for key, value := range q.args.Map("instanceTags") {
		filters = append(filters, Object{"name": "tag:" + key, "values": []string{value}})
	}
	if states := q.args.Strs("instanceStateNames"); len(states) > 0 {
		filters = append(filters, Object{"name": "instance-state-name", "values": states})
	}
	q.args = Object{"filters": filters}.clone()
	return q.selectIDs(q.describeInstances(), nil)
}

func getInstance(q query) (Object, error) {
	return q.selectOne(q.describeInstances(), map[string]string{"instanceId": "id"}, "no matching EC2 Instance found")
}
