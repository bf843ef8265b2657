package ec2

import (
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func describeInstances(s *store.Store) (described []props.Object) {
	for _, f := range nodes.Fleets(s) {
		for _, machine := range f.Instances {
			one := describeInstance(s, machine)
			one.Assign(props.Object{
				"groupName": f.Scaling.ID, "templateId": machine.TemplateID, "templateVersion": machine.Version,
				"nodeGroupName": f.State["nodeGroupName"], "tags.aws:autoscaling:groupName": f.Scaling.ID,
			})
			described = append(described, one)
		}
	}
	for _, machine := range s.Ungrouped {
		described = append(described, describeInstance(s, machine))
	}
	return described
}

func describeInstance(s *store.Store, machine store.EC2Instance) props.Object {
	one := props.Object{
		"id": machine.ID, "instanceType": machine.InstanceType,
		"ami": machine.Image.ID, "imageId": machine.Image.ID, "instanceState": "running",
		"subnetId": machine.Subnet, "vpcSecurityGroupIds": machine.SecurityGroups,
		"tags": machine.Tags, "tagKeys": props.SortedKeys(machine.Tags),
	}
	if subnet, err := network.Subnet(s, machine.Subnet); err == nil {
		one["availabilityZone"] = subnet.Zone
	}
	if machine.Image.OS == boot.Windows {
		one["platform"] = "windows"
	}
	if machine.Profile.Name != "" {
		one.Assign(props.Object{"iamInstanceProfile": machine.Profile.Name, "profileArn": machine.Profile.ARN})
	}
	return one
}

// GetInstances turns its other arguments into filters, as the data source does.
func GetInstances(q store.Query) (props.Object, error) {
	filters := q.Args.Objs("filters")
	for key, value := range q.Args.Map("instanceTags") {
		filters = append(filters, props.Object{"name": "tag:" + key, "values": []string{value}})
	}
	if states := q.Args.Strs("instanceStateNames"); len(states) > 0 {
		filters = append(filters, props.Object{"name": "instance-state-name", "values": states})
	}
	q.Args = props.Object{"filters": filters}.Clone()
	return SelectIDs(q, describeInstances(q.Store), nil)
}

func GetInstance(q store.Query) (props.Object, error) {
	return selectOne(q, describeInstances(q.Store), map[string]string{"instanceId": "id"},
		"no matching EC2 Instance found")
}
