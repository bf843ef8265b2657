# The package itself, and the names by which the other files refer to types of other packages.
# schema/README.md describes the format.
package:
  displayName: Amazon EKS (pulumi-eks-go)
  about: Amazon EKS clusters and node groups whose nodes join, and stay as they are until asked to move.
  keywords: [pulumi, aws, eks, kubernetes, category/cloud, kind/component]
  license: Apache-2.0
  repository: https://github.com/pulumieksgo/pulumi-eks-go
  dependencies:
    aws: 7.51.1
    kubernetes: 4.32.0

external:
  aws.Provider: provider
  aws.autoscaling.Group: resources/aws:autoscaling%2Fgroup:Group
  aws.cloudformation.Stack: resources/aws:cloudformation%2Fstack:Stack
  aws.ec2.SecurityGroup: resources/aws:ec2%2FsecurityGroup:SecurityGroup
  aws.ec2.SecurityGroupRule: resources/aws:ec2%2FsecurityGroupRule:SecurityGroupRule
  aws.eks.Addon: resources/aws:eks%2Faddon:Addon
  aws.eks.Cluster: resources/aws:eks%2Fcluster:Cluster
  aws.eks.FargateProfile: resources/aws:eks%2FfargateProfile:FargateProfile
  aws.eks.NodeGroup: resources/aws:eks%2FnodeGroup:NodeGroup
  aws.eks.PodIdentityAssociation: resources/aws:eks%2FpodIdentityAssociation:PodIdentityAssociation
  aws.iam.InstanceProfile: resources/aws:iam%2FinstanceProfile:InstanceProfile
  aws.iam.OpenIdConnectProvider: resources/aws:iam%2FopenIdConnectProvider:OpenIdConnectProvider
  aws.iam.Role: resources/aws:iam%2Frole:Role

  # Programs written for pulumi-eks pass these. A new input gets a type of our own, which suits any version of pulumi-aws.
  aws.ec2.LaunchTemplateTagSpecification: types/aws:ec2%2FLaunchTemplateTagSpecification:LaunchTemplateTagSpecification
  aws.eks.AccessPolicyAssociationAccessScope: types/aws:eks%2FAccessPolicyAssociationAccessScope:AccessPolicyAssociationAccessScope
  aws.eks.ClusterEncryptionConfig: types/aws:eks%2FClusterEncryptionConfig:ClusterEncryptionConfig
  aws.eks.FargateProfileSelector: types/aws:eks%2FFargateProfileSelector:FargateProfileSelector
  aws.eks.NodeGroupLaunchTemplate: types/aws:eks%2FNodeGroupLaunchTemplate:NodeGroupLaunchTemplate
  aws.eks.NodeGroupRemoteAccess: types/aws:eks%2FNodeGroupRemoteAccess:NodeGroupRemoteAccess
  aws.eks.NodeGroupTaint: types/aws:eks%2FNodeGroupTaint:NodeGroupTaint

  kubernetes.Provider: provider
  kubernetes.core.ConfigMap: resources/kubernetes:core%2Fv1:ConfigMap
  kubernetes.storage.StorageClass: resources/kubernetes:storage.k8s.io%2Fv1:StorageClass
  kubernetes.meta.ObjectMeta: types/kubernetes:meta%2Fv1:ObjectMeta
