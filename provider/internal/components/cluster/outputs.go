package cluster

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// Outputs are the outputs of Cluster.
type Outputs struct {
	// The cluster's name in EKS.
	Name input.Value[string] `pulumi:"name"`
	// The cluster's ARN.
	ARN input.Value[string] `pulumi:"arn"`
	// The URL of the Kubernetes API.
	Endpoint input.Value[string] `pulumi:"endpoint"`
	// The certificate of the cluster's authority, in base64.
	CertificateAuthority input.Value[string] `pulumi:"certificateAuthority"`
	// The control plane's Kubernetes version.
	Version input.Value[input.Version] `pulumi:"version"`
	// The authentication mode that the cluster is in.
	AuthenticationMode input.Value[clusterinfo.Mode] `pulumi:"authenticationMode"`
	// The set of defaults in force.
	Defaults input.Value[string] `pulumi:"defaults"`
	// The major version of pulumi-aws that the cluster's resources use, `6` or `7`.
	AWSVersion awsversion.Major `pulumi:"awsVersion"`
	// A kubeconfig, as an object. It holds no credentials, and gets its token from `aws eks get-token`.
	Kubeconfig input.Value[map[string]any] `pulumi:"kubeconfig" type:"any"`
	// The kubeconfig, as JSON text for a file or for a Kubernetes provider.
	KubeconfigJSON input.Value[string] `pulumi:"kubeconfigJson"`
	// The EKS cluster resource.
	EKSCluster input.Value[input.Ref] `pulumi:"eksCluster" ref:"aws:eks/cluster:Cluster"`
	// The AWS provider that was passed to the component, if one was.
	AWSProvider input.Value[input.Ref] `pulumi:"awsProvider,optional" ref:"pulumi:providers:aws"`
	// The node roles that the cluster created or was given.
	InstanceRoles input.Value[[]input.Value[input.Ref]] `pulumi:"instanceRoles" ref:"aws:iam/role:Role"`
	// What a node group needs to know about the cluster. A group takes it as `cluster`.
	Core input.Value[Core] `pulumi:"core" type:"CoreData"`
	// Internal. Node groups and add-ons read it, and its shape may change in any release.
	Facts input.Value[clusterinfo.Facts] `pulumi:"facts,optional" type:"object"`
	// The security group created or given for the control plane, if there is one.
	SecurityGroup input.Value[input.Ref] `pulumi:"clusterSecurityGroup,optional" ref:"aws:ec2/securityGroup:SecurityGroup"`
	// The ID of `clusterSecurityGroup`, or else of the group that EKS makes.
	SecurityGroupID input.Value[string] `pulumi:"clusterSecurityGroupId"`
	// The ID of the security group that EKS makes, which managed nodes and Fargate pods are in.
	PrimarySecurityGroupID input.Value[string] `pulumi:"primarySecurityGroupId"`
	// The security group created for self-managed nodes, if there is one.
	NodeSecurityGroup input.Value[input.Ref] `pulumi:"nodeSecurityGroup,optional" ref:"aws:ec2/securityGroup:SecurityGroup"`
	// The ID of `nodeSecurityGroup`, or else of the group that EKS makes.
	NodeSecurityGroupID input.Value[string] `pulumi:"nodeSecurityGroupId"`
	// The rule that lets `nodeSecurityGroup` reach the Kubernetes API, if there is one.
	IngressRule input.Value[input.Ref] `pulumi:"eksClusterIngressRule,optional" ref:"aws:ec2/securityGroupRule:SecurityGroupRule"`
	// EC2's ID for `eksClusterIngressRule`, or empty.
	IngressRuleID input.Value[string] `pulumi:"clusterIngressRuleId"`
	// The default group, if there is one.
	DefaultGroup input.Value[nodegroup.Data] `pulumi:"defaultNodeGroup,optional" type:"NodeGroupData"`
	// The name of the default group's Auto Scaling group, or empty.
	DefaultGroupASGName input.Value[string] `pulumi:"defaultNodeGroupAsgName"`
	// The ID of the profile that `fargate` created, or empty.
	FargateProfileID input.Value[string] `pulumi:"fargateProfileId"`
	// The status of the profile that `fargate` created, or empty.
	FargateProfileStatus input.Value[string] `pulumi:"fargateProfileStatus"`
	// The name of the role created for Auto Mode's nodes, or empty.
	AutoModeNodeRoleName input.Value[string] `pulumi:"autoModeNodeRoleName"`
	// The ARN of the role for hybrid nodes, for their activation or profile, or empty without `hybridNodes`.
	HybridNodeRoleARN input.Value[string] `pulumi:"hybridNodeRoleArn"`
	// The ARN of the IAM OIDC provider, or empty without `createOidcProvider`.
	OIDCProviderARN input.Value[string] `pulumi:"oidcProviderArn"`
	// The URL of the cluster's OIDC issuer.
	OIDCProviderURL input.Value[string] `pulumi:"oidcProviderUrl"`
	// The OIDC issuer without `https://`, as the conditions of a trust policy need it.
	OIDCIssuer input.Value[string] `pulumi:"oidcIssuer"`
	// The role of each of `capabilities`, under `argoCd`, `ack` or `kro`. EKS has given it an access entry.
	CapabilityRoleARNs input.Value[map[string]input.Value[string]] `pulumi:"capabilityRoleArns,optional"`
}

// Core is what a node group needs to know about its cluster.
//
// It has exactly pulumi-eks's fields, because that project's Java SDK rejects any other.
type Core struct {
	clusterinfo.Placement
	// The default group's options. Self-managed groups inherit the instance profile from here.
	NodeGroupOptions input.Value[nodegroup.SelfManagedOptions] `pulumi:"nodeGroupOptions" type:"ClusterNodeGroupOptions"`
	// The AWS provider that was passed to the cluster, if one was.
	AWSProvider input.Value[input.Ref] `pulumi:"awsProvider,optional" ref:"pulumi:providers:aws"`
	// A Kubernetes provider for the cluster. It is absent only with `skipKubernetesProvider`.
	Provider input.Value[input.Ref] `pulumi:"provider,optional" ref:"pulumi:providers:kubernetes"`
	// The role under which EKS runs the control plane.
	ServiceRole input.Value[input.Ref] `pulumi:"clusterIamRole" ref:"aws:iam/role:Role"`
	// The node roles that the cluster created or was given.
	InstanceRoles input.Value[[]input.Value[input.Ref]] `pulumi:"instanceRoles" ref:"aws:iam/role:Role"`
	// The URL of the Kubernetes API.
	Endpoint input.Value[string] `pulumi:"endpoint"`
	// The cluster's kubeconfig, as an object.
	Kubeconfig input.Value[map[string]any] `pulumi:"kubeconfig,optional" type:"any"`
	// The access entries that the cluster declares.
	AccessEntries input.Value[[]access.Entry] `pulumi:"accessEntries,optional" type:"AccessEntry"`
	// The KMS key that encrypts secrets, if the cluster has one of its own.
	EncryptionConfig input.Value[map[string]any] `pulumi:"encryptionConfig,optional" type:"aws:eks/ClusterEncryptionConfig:ClusterEncryptionConfig"`
	// The storage classes that the cluster created, by name.
	StorageClasses input.Value[map[string]input.Value[input.Ref]] `pulumi:"storageClasses,optional" ref:"kubernetes:storage.k8s.io/v1:StorageClass"`
	// The aws-auth ConfigMap resource, which only a cluster made by pulumi-eks has.
	NodeAccess input.Value[input.Ref] `pulumi:"eksNodeAccess,optional" ref:"kubernetes:core/v1:ConfigMap"`
	// The VPC CNI add-on, if the cluster manages it.
	CNI input.Value[input.Ref] `pulumi:"vpcCni,optional" ref:"eks:index:VpcCniAddon"`
	// The profile that `fargate` created.
	FargateProfile input.Value[input.Ref] `pulumi:"fargateProfile,optional" ref:"aws:eks/fargateProfile:FargateProfile"`
	// The provider that `createOidcProvider` created.
	OIDCProvider input.Value[input.Ref] `pulumi:"oidcProvider,optional" ref:"aws:iam/openIdConnectProvider:OpenIdConnectProvider"`
}

// built is all that the Cluster has made beside its control plane.
type built struct {
	base
	admission
	forNodes
	compute compute
	dns     lateDNS
}

func (c spec) findOutputs(s *component.Scope, b built) Outputs {
	cluster := c.info
	cluster.NodesNeed, cluster.HasCompute = b.needed, input.Of(b.compute.runsSystemPods || b.compute.runsDNSOnFargate)
	cluster.NodesNeed.V = slices.Concat(cluster.NodesNeed.V, b.compute.kept)
	cluster.CoreDNS, cluster.CoreDNSVersion = b.dns.options, b.dns.version
	cluster.CoreDNSFailed, cluster.CoreDNSTrigger = input.IfTrue(input.Of(c.addons.takeover.failed)), b.dns.trigger
	// The profile is the deployer's own, and would not suit whoever reads the output.
	kubeconfig := cluster.Kubeconfig(clusterinfo.Credentials{RoleARN: c.findCredentials(s).RoleARN})
	security, fargate := b.nodeSecurity, component.Child{}
	if len(b.compute.fargate) > 0 {
		fargate = b.compute.fargate[0]
	}
	core := c.findCore(b, kubeconfig, fargate)
	return Outputs{
		Name:                 cluster.Name,
		ARN:                  cluster.ARN,
		Endpoint:             cluster.Endpoint,
		CertificateAuthority: cluster.CA,
		Version:              cluster.Version,
		AuthenticationMode:   cluster.Mode,
		Defaults:             cluster.DefaultsName,
		AWSVersion:           c.aws,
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
		AutoModeNodeRoleName: c.plane.AutoModeRole.Name.Or(""),
		HybridNodeRoleARN:    b.hybridRole.ARN.After(b.admission.all...).If(!c.Hybrid.Absent()).Or(""),
		OIDCProviderARN:      b.oidcProvider.Output("arn").Or(""),
		OIDCProviderURL:      cluster.Issuer,
		OIDCIssuer:           input.Part(cluster.Issuer, strings.TrimPrefix(cluster.Issuer.V, "https://")),
	}
}

func (c spec) findCore(b built, kubeconfig input.Value[string], fargate component.Child) Core {
	roles := input.Of([]input.Value[input.Ref]{})
	for _, nodeRole := range b.nodeRoles.roles {
		roles.V = append(roles.V, nodeRole.Ref)
	}
	placed := c.info.Placement
	for _, part := range []input.Value[[]string]{placed.PublicSubnetIDs, placed.PrivateSubnetIDs} {
		if part.Unknown && len(part.V) == 0 {
			// Not even the length of the whole is known.
			placed.SubnetIDs.V = nil
		}
	}
	return Core{
		Placement:        placed,
		NodeGroupOptions: input.Of(b.compute.options),
		AWSProvider:      c.info.AWSProvider,
		Provider:         b.kubernetes.Ref(),
		ServiceRole:      c.plane.ServiceRole.Ref,
		InstanceRoles:    roles,
		Endpoint:         c.info.Endpoint,
		Kubeconfig:       clusterinfo.AsObject(kubeconfig),
		AccessEntries:    input.Of(planListedEntries(b.grants, c.info.Mode.V)),
		EncryptionConfig: input.Map(c.plane.EncryptionKeyARN, func(key string) map[string]any {
			return map[string]any{"provider": map[string]any{"keyArn": key}, "resources": []any{"secrets"}}
		}),
		StorageClasses: input.Of(b.storageClasses),
		NodeAccess:     b.configMap.Ref(),
		CNI:            b.cni.Ref(),
		FargateProfile: fargate.Ref(),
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
