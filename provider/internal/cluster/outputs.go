package cluster

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
)

// Outputs are the outputs of Cluster.
type Outputs struct {
	Name                 input.Value[string]           `pulumi:"name"`
	ARN                  input.Value[string]           `pulumi:"arn"`
	Endpoint             input.Value[string]           `pulumi:"endpoint"`
	CertificateAuthority input.Value[string]           `pulumi:"certificateAuthority"`
	Version              input.Value[input.Version]    `pulumi:"version"`
	AuthenticationMode   input.Value[clusterinfo.Mode] `pulumi:"authenticationMode"`
	Defaults             input.Value[string]           `pulumi:"defaults"`
	Kubeconfig           input.Value[map[string]any]   `pulumi:"kubeconfig"`
	KubeconfigJSON       input.Value[string]           `pulumi:"kubeconfigJson"`

	EKSCluster    input.Value[input.Ref]                `pulumi:"eksCluster"`
	AWSProvider   input.Value[input.Ref]                `pulumi:"awsProvider"`
	InstanceRoles input.Value[[]input.Value[input.Ref]] `pulumi:"instanceRoles"`
	Core          input.Value[Core]                     `pulumi:"core"`
	Facts         input.Value[clusterinfo.Facts]        `pulumi:"facts"`

	SecurityGroup          input.Value[input.Ref] `pulumi:"clusterSecurityGroup"`
	SecurityGroupID        input.Value[string]    `pulumi:"clusterSecurityGroupId"`
	PrimarySecurityGroupID input.Value[string]    `pulumi:"primarySecurityGroupId"`
	NodeSecurityGroup      input.Value[input.Ref] `pulumi:"nodeSecurityGroup"`
	NodeSecurityGroupID    input.Value[string]    `pulumi:"nodeSecurityGroupId"`
	IngressRule            input.Value[input.Ref] `pulumi:"eksClusterIngressRule"`
	IngressRuleID          input.Value[string]    `pulumi:"clusterIngressRuleId"`

	DefaultGroup         input.Value[nodegroup.Data] `pulumi:"defaultNodeGroup"`
	DefaultGroupASGName  input.Value[string]         `pulumi:"defaultNodeGroupAsgName"`
	FargateProfileID     input.Value[string]         `pulumi:"fargateProfileId"`
	FargateProfileStatus input.Value[string]         `pulumi:"fargateProfileStatus"`
	AutoModeNodeRoleName input.Value[string]         `pulumi:"autoModeNodeRoleName"`
	OIDCProviderARN      input.Value[string]         `pulumi:"oidcProviderArn"`
	OIDCProviderURL      input.Value[string]         `pulumi:"oidcProviderUrl"`
	OIDCIssuer           input.Value[string]         `pulumi:"oidcIssuer"`
}

// Core is the core output. It has exactly pulumi-eks's fields, because that project's Java SDK rejects any other.
type Core struct {
	clusterinfo.Placement
	NodeGroupOptions input.Value[nodegroup.SelfManagedOptions] `pulumi:"nodeGroupOptions"`

	AWSProvider      input.Value[input.Ref]                         `pulumi:"awsProvider"`
	Provider         input.Value[input.Ref]                         `pulumi:"provider"`
	ServiceRole      input.Value[input.Ref]                         `pulumi:"clusterIamRole"`
	InstanceRoles    input.Value[[]input.Value[input.Ref]]          `pulumi:"instanceRoles"`
	Endpoint         input.Value[string]                            `pulumi:"endpoint"`
	Kubeconfig       input.Value[map[string]any]                    `pulumi:"kubeconfig"`
	AccessEntries    input.Value[[]access.Entry]                    `pulumi:"accessEntries"`
	EncryptionConfig input.Value[map[string]any]                    `pulumi:"encryptionConfig"`
	StorageClasses   input.Value[map[string]input.Value[input.Ref]] `pulumi:"storageClasses"`
	NodeAccess       input.Value[input.Ref]                         `pulumi:"eksNodeAccess"`
	CNI              input.Value[input.Ref]                         `pulumi:"vpcCni"`
	FargateProfile   input.Value[input.Ref]                         `pulumi:"fargateProfile"`
	OIDCProvider     input.Value[input.Ref]                         `pulumi:"oidcProvider"`
}

// childOutputs are the few outputs that the Cluster passes on from its children.
type childOutputs struct {
	ARN    input.Value[string] `pulumi:"arn"`
	Status input.Value[string] `pulumi:"status"`
	RuleID input.Value[string] `pulumi:"securityGroupRuleId"`
}

// passOn reads one output of a child, and gives "" where there is no such child.
func passOn(child component.Child, pick func(childOutputs) input.Value[string]) input.Value[string] {
	if child.Ref().Absent() {
		return input.Of("")
	}
	return pick(component.State[childOutputs](child)).Expected()
}

func arnOf(state childOutputs) input.Value[string] { return state.ARN }

func (c *builder) outputs() Outputs {
	plane := c.info.ControlPlane
	kubeconfig := c.info.Kubeconfig(clusterinfo.Credentials{RoleARN: c.providerCredentials().RoleARN})
	core := c.core(kubeconfig)
	return Outputs{
		Name: plane.Name, ARN: plane.ARN, Endpoint: plane.Endpoint, CertificateAuthority: plane.CA,
		Version: plane.Version, AuthenticationMode: plane.Mode, Defaults: c.info.DefaultsName,
		Kubeconfig: core.Kubeconfig, KubeconfigJSON: kubeconfig,

		EKSCluster: core.EKSCluster, AWSProvider: core.AWSProvider, InstanceRoles: core.InstanceRoles,
		Core: input.Of(core), Facts: input.Of(c.info.Facts),

		SecurityGroup:          core.SecurityGroup,
		SecurityGroupID:        c.info.ControlPlaneSecurityGroupID(),
		PrimarySecurityGroupID: plane.PrimarySecurityGroupID,
		NodeSecurityGroup:      c.nodeSecurity.Group.Ref(),
		NodeSecurityGroupID:    input.First(c.nodeSecurity.Group.ID(), plane.PrimarySecurityGroupID),
		IngressRule:            c.nodeSecurity.ClusterIngress.Ref(),
		IngressRuleID:          passOn(c.nodeSecurity.ClusterIngress, func(rule childOutputs) input.Value[string] { return rule.RuleID }),

		DefaultGroup:         c.defaultGroup,
		DefaultGroupASGName:  input.IDOf(c.defaultGroup.V.AutoScalingGroup).Or(""),
		FargateProfileID:     c.fargateProfile.ID().Or(""),
		FargateProfileStatus: passOn(c.fargateProfile, func(profile childOutputs) input.Value[string] { return profile.Status }),
		AutoModeNodeRoleName: c.auto.role.Name.Or(""),
		OIDCProviderARN:      passOn(c.oidcProvider, arnOf),
		OIDCProviderURL:      plane.Issuer,
		OIDCIssuer:           input.Map(plane.Issuer, func(url string) string { return strings.TrimPrefix(url, "https://") }),
	}
}

func (c *builder) core(kubeconfig input.Value[string]) Core {
	roles := input.Of([]input.Value[input.Ref]{})
	for _, nodeRole := range c.nodeRoles {
		roles.V = append(roles.V, nodeRole.Ref)
	}
	return Core{
		Placement:        c.info.Placement,
		NodeGroupOptions: input.Of(c.group),
		AWSProvider:      c.s.AWSProvider,
		Provider:         c.kubernetes.Ref(),
		ServiceRole:      c.serviceRole.Ref,
		InstanceRoles:    roles,
		Endpoint:         c.info.Endpoint,
		Kubeconfig:       clusterinfo.AsObject(kubeconfig),
		AccessEntries:    input.Of(c.declaredEntries()),
		EncryptionConfig: input.Map(c.encryptionKey, func(key string) map[string]any {
			return map[string]any{"provider": map[string]any{"keyArn": key}, "resources": []any{"secrets"}}
		}),
		StorageClasses: input.Of(c.storageClasses),
		NodeAccess:     c.nodeAccess.Ref(),
		CNI:            c.cni.Ref(),
		FargateProfile: c.fargateProfile.Ref(),
		OIDCProvider:   c.oidcProvider.Ref(),
	}
}

// declaredEntries lists the entries for the core output, the default role's first.
func (c *builder) declaredEntries() []access.Entry {
	entries := []access.Entry{}
	if c.grants.HasDefaultRole && c.info.Mode.V != clusterinfo.ConfigMap {
		node := c.grants.Nodes[0]
		entries = append(entries, access.Entry{PrincipalARN: node.ARN, Type: input.Of(node.Type)})
	}
	for _, key := range input.Keys(c.AccessEntries) {
		entries = append(entries, c.AccessEntries.V[key])
	}
	return entries
}
