package provider

import "strings"

// Kind is a type of AWS resource, by its module and its name, such as "eks.NodeGroup".
type Kind string

// kindOf is empty for what is not a resource of AWS.
func kindOf(token string) Kind {
	parts := strings.Split(token, ":")
	if parts[0] != "aws" {
		return ""
	}
	module, _, _ := strings.Cut(parts[1], "/")
	return Kind(module + "." + parts[2])
}

// lifecycle has the actions that create and delete a kind.
type lifecycle struct{ create, delete string }

// lifecycles covers the kinds that scenarios replace, or whose place in an order they assert.
var lifecycles = map[Kind]lifecycle{
	"eks.Cluster":                 {"CreateCluster", "DeleteCluster"},
	"eks.NodeGroup":               {"CreateNodegroup", "DeleteNodegroup"},
	"eks.Addon":                   {"CreateAddon", "DeleteAddon"},
	"eks.FargateProfile":          {"CreateFargateProfile", "DeleteFargateProfile"},
	"eks.Capability":              {"CreateCapability", "DeleteCapability"},
	"eks.AccessEntry":             {"CreateAccessEntry", "DeleteAccessEntry"},
	"eks.AccessPolicyAssociation": {"AssociateAccessPolicy", "DisassociateAccessPolicy"},
	"eks.PodIdentityAssociation":  {"CreatePodIdentityAssociation", "DeletePodIdentityAssociation"},
	"eks.IdentityProviderConfig":  {"AssociateIdentityProviderConfig", "DisassociateIdentityProviderConfig"},
	"iam.Role":                    {"CreateRole", "DeleteRole"},
	"iam.RolePolicyAttachment":    {"AttachRolePolicy", "DetachRolePolicy"},
	"iam.InstanceProfile":         {"CreateInstanceProfile", "DeleteInstanceProfile"},
	"ec2.SecurityGroupRule":       {"AuthorizeSecurityGroupIngress", "RevokeSecurityGroupIngress"},
	"ec2.KeyPair":                 {"ImportKeyPair", "DeleteKeyPair"},
	"autoscaling.Tag":             {"CreateOrUpdateTags", "DeleteTags"},
	"autoscaling.Group":           {"CreateAutoScalingGroup", "DeleteAutoScalingGroup"},
}
