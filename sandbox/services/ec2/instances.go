package ec2

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func describeInstances(s *store.Store) (described []props.Object) {
	for _, f := range nodes.Fleets(s) {
		for i, machine := range f.Instances {
			one := props.Object{
				"id": machine.ID, "instanceType": machine.InstanceType,
				"tagKeys":   []string{clusters.OwnershipTag + f.Cluster},
				"groupName": f.Scaling.ID, "templateId": machine.TemplateID, "templateVersion": machine.Version,
				"nodeGroupName": f.State["nodeGroupName"], "instanceState": "running",
			}
			if len(f.Subnets) > 0 {
				one["subnetId"] = f.Subnets[i%len(f.Subnets)].ID // A group spreads over its subnets.
			}
			if profile := machines.ProfileOf(s, machine.Template); profile != nil {
				one.Assign(props.Object{"iamInstanceProfile": profile.ID, "profileArn": profile.State["arn"]})
			}
			described = append(described, one)
		}
	}
	return described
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
