package main

import "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

// keepCompatible makes the exceptions that programs written for pulumi-eks rely on: where one field serves several
// components, that project's SDKs do not give it the same shape in each.
func (s *source) keepCompatible() {
	managed := s.components["ManagedNodeGroup"]
	s.amend(managed.inputs, func(p *property) { p.Plain = true }, "kubeletExtraArgs", "bootstrapExtraArgs")
	s.amend(managed.outputs, func(p *property) { p.required = false }, "launchTemplateId", "launchTemplateVersion")
	s.amend(s.components["Addon"].inputs, func(p *property) { p.TypeSpec = offering(schema.TypeSpec{Ref: p.Ref}) },
		"resolveConflictsOnCreate", "resolveConflictsOnUpdate")
	// pulumi-eks's SDKs send this, and whether a classic cluster has the add-on depends on it.
	s.amend(s.types["CoreDnsAddonOptions"].properties, func(p *property) { p.fill = true }, "enabled")

	cni := s.components["VpcCniAddon"]
	cni.aliases = []schema.AliasSpec{{Type: tokenPrefix + "VpcCni"}}
	s.components["VpcCniAddon"] = cni
}

func (s *source) amend(properties object, edit func(*property), names ...string) {
	for name, p := range s.only(properties, names...) {
		edit(&p)
		properties[name] = p
	}
}

func (s *source) only(properties object, names ...string) object {
	kept := object{}
	for _, name := range names {
		if p, found := properties[name]; found {
			kept[name] = p
		} else {
			s.refuse(name, "is gone, and programs written for pulumi-eks use it")
		}
	}
	return kept
}

// addRetired keeps the shapes of the components that the plugin leaves out, so that a program that still has one
// compiles and is told what to use.
func (s *source) addRetired() {
	const fails = " Constructing one fails, before anything is deleted."
	resource := func(token, about string) property {
		return property{TypeSpec: s.refer(token, "resources", token), about: about, required: true}
	}
	successor := s.components["NodeGroupV2"]
	group := component{
		about: "Self-managed nodes on a launch configuration and CloudFormation." + fails,
		deprecated: "Not supported, because AWS has retired launch configurations. " +
			"Use NodeGroupV2 or ManagedNodeGroup.",
		inputs: s.only(successor.inputs,
			"amiId", "amiType", "autoScalingGroupTags", "bootstrapExtraArgs", "bottlerocketSettings",
			"cloudFormationTags", "cluster", "clusterIngressRule", "clusterIngressRuleId", "desiredCapacity",
			"enableDetailedMonitoring", "encryptRootBlockDevice", "extraNodeSecurityGroups", "gpu", "instanceProfile",
			"instanceProfileName", "instanceType", "keyName", "kubeletExtraArgs", "labels", "maxSize", "minSize",
			"nodeAssociatePublicIpAddress", "nodePublicKey", "nodeRootVolumeDeleteOnTermination",
			"nodeRootVolumeEncrypted", "nodeRootVolumeIops", "nodeRootVolumeSize", "nodeRootVolumeThroughput",
			"nodeRootVolumeType", "nodeSecurityGroup", "nodeSecurityGroupId", "nodeSubnetIds", "nodeUserData",
			"nodeUserDataOverride", "nodeadmExtraOptions", "operatingSystem", "spotPrice", "taints", "version"),
		outputs: s.only(successor.outputs, "nodeSecurityGroup", "nodeSecurityGroupId", "extraNodeSecurityGroups"),
	}
	s.amend(group.inputs, func(p *property) {
		p.required, p.about = true, "The cluster, as the `Cluster` itself or as its `core` output."
	}, "cluster")
	group.outputs["autoScalingGroupName"] = property{
		TypeSpec: text, about: "The name of the Auto Scaling group.", required: true,
	}
	group.outputs["cfnStack"] = resource("aws:cloudformation/stack:Stack",
		"The CloudFormation stack that holds the Auto Scaling group.")
	s.components["NodeGroup"] = group

	s.components["ClusterCreationRoleProvider"] = component{
		about: "A role, and an AWS provider that assumes it, for creating a cluster." + fails,
		deprecated: "Not supported. Create an AWS provider that assumes your role, " +
			"and pass it in the cluster's `providers` option.",
		inputs: object{
			"profile": {TypeSpec: text, about: "The AWS profile from which the role is assumed.", change: "refused"},
			"region":  {TypeSpec: text, about: "The provider's region.", change: "refused"},
		},
		outputs: object{"role": resource("aws:iam/role:Role", "The role that the provider assumes.")},
	}
}
