//go:build conformance

package lookup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func (w world) addFleets() {
	id := w.add(sandbox.LaunchTemplate, object{
		"name": "fleet", "imageId": w.ids["linuxImage"], "instanceType": "m7g.large",
		"iamInstanceProfile": object{"name": "nodes"},
	})
	mixed := object{"launchTemplate": object{
		"launchTemplateSpecification": object{"launchTemplateId": id, "version": "1"},
		"overrides":                   []object{{"instanceType": "m7g.large"}, {"instanceType": "m6g.large"}},
	}}
	for name, group := range map[string]object{
		"single": {"desiredCapacity": 1, "launchTemplate": object{"id": id, "version": "1"}},
		"mixed":  {"desiredCapacity": 0, "mixedInstancesPolicy": mixed},
	} {
		group["name"], group["minSize"], group["maxSize"] = name, 0, 2
		group["vpcZoneIdentifiers"] = sandbox.PrivateSubnets[:1]
		group["tags"] = []object{{"key": "kubernetes.io/cluster/" + name, "value": "owned", "propagateAtLaunch": true}}
		w.add(sandbox.AutoScalingGroup, group)
	}
	w.ids["fleetTemplate"], w.ids["instance"] = id, w.Instances("single")[0]
}

func (w world) fleetQuestions() []question {
	const mixed = "MixedInstancesPolicies.*.LaunchTemplates.*."
	template := w.ids["fleetTemplate"]
	instancesOf := func(group string) func(*component.Scope) seen {
		filters := Filters{"tag:" + GroupTag: {group}, "tag:" + TemplateVersionTag: {"1"}}
		return func(s *component.Scope) seen { return see(Instances(s, input.Of(filters))) }
	}
	groupsOf := func(cluster string) func(*component.Scope) seen {
		filters := Filters{"tag-key": {"kubernetes.io/cluster/" + cluster}}
		return func(s *component.Scope) seen { return see(ScalingGroups(s, input.Of(filters))) }
	}
	return []question{
		{"ScalingGroups", groupsOf("single"), fields{"*": "single"}},
		{"ScalingGroups none", groupsOf("missing"), fields{"*": ""}},
		{"Instance", about(Instance, w.ids["instance"]), fields{"Ami": w.ids["linuxImage"]}},
		{"ProfileOfInstance", about(ProfileOfInstance, w.ids["instance"]), fields{"": "nodes"}},
		{"ProfileOfInstance missing", about(ProfileOfInstance, "i-00000000000000000"), nil},
		{"ScalingGroup", about(ScalingGroup, "single"), fields{
			"Arn": `arn:aws:autoscaling:.+/single`, "DesiredCapacity": "1",
			"LaunchTemplates.*.Id": template, "LaunchTemplates.*.Version": "1",
		}},
		{"ScalingGroup with a mix", about(ScalingGroup, "mixed"), fields{
			"DesiredCapacity": "0", "LaunchTemplates.*.Id": "",
			mixed + "LaunchTemplateSpecifications.*.LaunchTemplateId": template,
			mixed + "LaunchTemplateSpecifications.*.Version":          "1",
			mixed + "Overrides.*.InstanceType":                        "m7g.large m6g.large",
		}},
		{"ScalingGroup missing", about(ScalingGroup, "missing"), nil},
		{"ScalingGroupSize", about(ScalingGroupSize, "single"), fields{"": "[1-9]"}},
		{"Fleet", about(Fleet, "single"), fields{
			"Launch.TemplateID": template, "Launch.Version": "1", "Current.*": w.ids["instance"], "Earlier.*": "",
		}},
		{"Fleet with a mix", about(Fleet, "mixed"), fields{
			"Launch.TemplateID": template, "Launch.Version": "1", "Current.*": "", "Earlier.*": "",
		}},
		{"Fleet missing", about(Fleet, "missing"), nil},
		{"Instances", instancesOf("single"), fields{"*": w.ids["instance"]}},
		{"Instances none", instancesOf("mixed"), fields{"*": ""}},
	}
}
