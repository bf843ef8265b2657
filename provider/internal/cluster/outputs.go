package cluster

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/controlplane"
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
	AWSVersion           awsversion.Major              `pulumi:"awsVersion"`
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
	HybridNodeRoleARN    input.Value[string]         `pulumi:"hybridNodeRoleArn"`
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

// built is all that the Cluster has made.
type built struct {
	aws   awsversion.Major
	plane controlplane.ControlPlane
	base
	admission
	forNodes
	compute compute
}

func findOutputs(s *component.Scope, args Args, cluster clusterinfo.Info, b built) Outputs {
	// The profile is the deployer's own, and would not suit whoever reads the output.
	roleARN := findCredentials(s, args, cluster, b.plane.Origin).RoleARN
	kubeconfig := cluster.Kubeconfig(clusterinfo.Credentials{RoleARN: roleARN})
	core := findCore(cluster, b, kubeconfig)
	security, fargate := b.nodeSecurity, b.compute.firstFargateProfile()
	return Outputs{
		Name:                 cluster.Name,
		ARN:                  cluster.ARN,
		Endpoint:             cluster.Endpoint,
		CertificateAuthority: cluster.CA,
		Version:              cluster.Version,
		AuthenticationMode:   cluster.Mode,
		Defaults:             cluster.DefaultsName,
		AWSVersion:           b.aws,
		Kubeconfig:           core.Kubeconfig,
		KubeconfigJSON:       kubeconfig,

		EKSCluster:    core.EKSCluster,
		AWSProvider:   core.AWSProvider,
		InstanceRoles: core.InstanceRoles,
		Core:          input.Of(core),
		Facts:         input.Of(cluster.Facts),

		SecurityGroup:          core.SecurityGroup,
		SecurityGroupID:        cluster.ControlPlaneSecurityGroupID(),
		PrimarySecurityGroupID: cluster.PrimarySecurityGroupID,
		NodeSecurityGroup:      security.Group.Ref(),
		NodeSecurityGroupID:    input.First(security.Group.ID(), cluster.PrimarySecurityGroupID),
		IngressRule:            security.ClusterIngress.Ref(),
		IngressRuleID:          security.ClusterIngress.Output("securityGroupRuleId").Or(""),

		DefaultGroup:         b.compute.group,
		DefaultGroupASGName:  input.IDOf(b.compute.group.V.AutoScalingGroup).Or(""),
		FargateProfileID:     fargate.ID().Or(""),
		FargateProfileStatus: fargate.Output("status").Or(""),
		AutoModeNodeRoleName: b.plane.AutoModeRole.Name.Or(""),
		HybridNodeRoleARN:    b.hybridRole.ARN.After(b.admission.all...).If(!args.Hybrid.Absent()).Or(""),
		OIDCProviderARN:      b.oidcProvider.Output("arn").Or(""),
		OIDCProviderURL:      cluster.Issuer,
		OIDCIssuer:           input.Map(cluster.Issuer, withoutScheme),
	}
}

func withoutScheme(url string) string { return strings.TrimPrefix(url, "https://") }

func (own compute) firstFargateProfile() component.Child {
	if len(own.fargate) == 0 {
		return component.Child{}
	}
	return own.fargate[0]
}

func findCore(cluster clusterinfo.Info, b built, kubeconfig input.Value[string]) Core {
	roles := input.Of([]input.Value[input.Ref]{})
	for _, nodeRole := range b.nodeRoles.roles {
		roles.V = append(roles.V, nodeRole.Ref)
	}
	return Core{
		Placement:        cluster.Placement,
		NodeGroupOptions: input.Of(b.compute.options),
		AWSProvider:      cluster.AWSProvider,
		Provider:         b.kubernetes.Ref(),
		ServiceRole:      b.plane.ServiceRole.Ref,
		InstanceRoles:    roles,
		Endpoint:         cluster.Endpoint,
		Kubeconfig:       clusterinfo.AsObject(kubeconfig),
		AccessEntries:    input.Of(planListedEntries(b.grants, cluster.Mode.V)),
		EncryptionConfig: input.Map(b.plane.EncryptionKeyARN, func(key string) map[string]any {
			return map[string]any{"provider": map[string]any{"keyArn": key}, "resources": []any{"secrets"}}
		}),
		StorageClasses: input.Of(b.storageClasses),
		NodeAccess:     b.configMap.Ref(),
		CNI:            b.cni.Ref(),
		FargateProfile: b.compute.firstFargateProfile().Ref(),
		OIDCProvider:   b.oidcProvider.Ref(),
	}
}

// planListedEntries lists the entries for the core output, the default role's first.
func planListedEntries(grants access.Grants, mode clusterinfo.Mode) []access.Entry {
	entries := []access.Entry{}
	if grants.HasDefaultRole && mode != clusterinfo.ConfigMap {
		node := grants.Nodes[0]
		entries = append(entries, access.Entry{PrincipalARN: node.ARN, Type: input.Of(node.Type)})
	}
	for _, key := range input.Keys(grants.Entries) {
		entries = append(entries, grants.Entries.V[key])
	}
	return entries
}
