package autoscaling

import (
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func GetGroup(q store.Query) (props.Object, error) {
	for _, f := range nodes.Fleets(q.Store) {
		if f.Scaling.ID != q.Args.Str("name") {
			continue
		}
		described := f.Scaling.State.Clone()
		arn := q.ARN("autoscaling", q.Region, "autoScalingGroup:eks:autoScalingGroupName/"+f.Scaling.ID)
		described.Fill(props.Object{"arn": arn, "desiredCapacity": f.Size})
		described["vpcZoneIdentifier"] = strings.Join(described.Strs("vpcZoneIdentifiers"), ",")
		if f.Kind == nodes.Managed {
			described["vpcZoneIdentifier"] = strings.Join(f.State.Strs("subnetIds"), ",")
			described.Assign(props.Object{
				machines.MixedTemplate: props.Object{
					"launchTemplateId": f.Next.TemplateID, "version": f.Next.Version,
				},
				"mixedInstancesPolicy.launchTemplate.overrides": overridesFor(f.InstanceTypes),
			})
		}
		return described, nil
	}
	return nil, fmt.Errorf("reading Auto Scaling Group (%s): %w", q.Args.Str("name"), store.ErrNotFound)
}

func overridesFor(types []string) (overrides []props.Object) {
	for _, name := range types {
		overrides = append(overrides, props.Object{"instanceType": name})
	}
	return overrides
}

// GetScalingGroups answers getAmiIds, which is pulumi-aws's name for the list of Auto Scaling groups.
func GetScalingGroups(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, f := range nodes.Fleets(q.Store) {
		described = append(described, props.Object{
			"id": f.Scaling.ID, "tagKeys": []string{clusters.OwnershipTag + f.Cluster},
		})
	}
	found, err := ec2.SelectIDs(q, described, nil)
	return props.Object{"names": found["ids"]}, err
}
