package nodes

import (
	"maps"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// OwnName is that of both the launch template and the instance profile that EKS makes for a managed group.
func (f Fleet) OwnName() string { return "eks-" + props.UUID(f.Scaling.ID) }

// ScalingTags are those of the Auto Scaling group, with the ones that EKS gives a managed group's.
func (f Fleet) ScalingTags() []props.Object {
	tags := f.Scaling.State.Objs("tags")
	if f.Kind != Managed {
		return tags
	}
	const autoscaler = "k8s.io/cluster-autoscaler/"
	given := map[string]string{
		"eks:cluster-name": f.Cluster, "eks:nodegroup-name": f.State.Str("nodeGroupName"),
		clusters.OwnershipTag + f.Cluster: "owned", autoscaler + f.Cluster: "owned", autoscaler + "enabled": "true",
	}
	for _, tag := range tags {
		delete(given, tag.Str("key"))
	}
	for _, tag := range props.Pairs(given, "key", "value") {
		tag["propagateAtLaunch"] = true
		tags = append(tags, tag)
	}
	return tags
}

// AsEC2Shows adds to one of the group's instances what Auto Scaling and EKS give it.
func (f Fleet) AsEC2Shows(s *store.Store, machine store.EC2Instance) store.EC2Instance {
	machine.Tags = maps.Clone(machine.Tags)
	maps.Copy(machine.Tags, map[string]string{
		"aws:autoscaling:groupName": f.Scaling.ID,
		"aws:ec2launchtemplate:id":  machine.TemplateID, "aws:ec2launchtemplate:version": machine.Version,
	})
	if f.Kind == Managed {
		machine.Tags["aws:eks:cluster-name"] = f.Cluster
		machine.Profile = store.AttachedProfile{
			Name: f.OwnName(), ARN: s.IAMARN("instance-profile/" + f.OwnName()),
			ID: "AIPA" + props.Digest(17, f.Scaling.ID),
		}
	}
	return machine
}

// OwnTemplate is EKS's copy of a managed group's launch template. Its user data lacks the bootstrap that EKS adds.
func (f Fleet) OwnTemplate() props.Object {
	template := f.Template.Clone()
	version, _ := strconv.Atoi(f.Next.Version)
	template.Assign(props.Object{
		"id": f.Next.TemplateID, "name": f.OwnName(), "latestVersion": version,
		"imageId": f.Image.ID, "iamInstanceProfile": props.Object{"name": f.OwnName()},
	})
	if !template.Has("networkInterfaces") {
		template.Set("vpcSecurityGroupIds", f.SecurityGroups)
	}
	return template
}
