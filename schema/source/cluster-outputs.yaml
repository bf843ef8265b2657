sets:
  clusterOutputs:
    properties:
      name:
        type: string
        required: true
        about: The cluster's name in EKS.
      arn:
        type: string
        required: true
        about: The cluster's ARN.
      endpoint:
        type: string
        required: true
        about: The URL of the Kubernetes API.
      certificateAuthority:
        type: string
        required: true
        about: The certificate of the cluster's authority, in base64.
      version:
        type: string
        required: true
        about: The control plane's Kubernetes version.
      authenticationMode:
        type: string
        required: true
        about: The authentication mode that the cluster is in.
      defaults:
        type: string
        required: true
        about: The set of defaults in force.
      awsVersion:
        type: string
        required: true
        about: The major version of pulumi-aws that the cluster's resources use, `6` or `7`.
      kubeconfig:
        type: any
        required: true
        about: A kubeconfig, as an object. It holds no credentials, and gets its token from `aws eks get-token`.
      kubeconfigJson:
        type: string
        required: true
        about: The kubeconfig, as JSON text for a file or for a Kubernetes provider.
      eksCluster:
        type: aws.eks.Cluster
        required: true
        about: The EKS cluster resource.
      awsProvider:
        type: aws.Provider
        about: The AWS provider that was passed to the component, if one was.
      instanceRoles:
        type: list<aws.iam.Role>
        required: true
        about: The node roles that the cluster created or was given.
      core:
        type: CoreData
        required: true
        about: What a node group needs to know about the cluster. A group takes it as `cluster`.
      facts:
        type: map<any>
        about: Internal. Node groups and add-ons read it, and its shape may change in any release.
      clusterSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: The security group created or given for the control plane, if there is one.
      clusterSecurityGroupId:
        type: string
        required: true
        about: The ID of `clusterSecurityGroup`, or else of the group that EKS makes.
      primarySecurityGroupId:
        type: string
        required: true
        about: The ID of the security group that EKS makes, which managed nodes and Fargate pods are in.
      nodeSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: The security group created for self-managed nodes, if there is one.
      nodeSecurityGroupId:
        type: string
        required: true
        about: The ID of `nodeSecurityGroup`, or else of the group that EKS makes.
      eksClusterIngressRule:
        type: aws.ec2.SecurityGroupRule
        about: The rule that lets `nodeSecurityGroup` reach the Kubernetes API, if there is one.
      clusterIngressRuleId:
        type: string
        required: true
        about: EC2's ID for `eksClusterIngressRule`, or empty.
      defaultNodeGroup:
        type: NodeGroupData
        about: The default group, if there is one.
      defaultNodeGroupAsgName:
        type: string
        required: true
        about: The name of the default group's Auto Scaling group, or empty.
      fargateProfileId:
        type: string
        required: true
        about: The ID of the profile that `fargate` created, or empty.
      fargateProfileStatus:
        type: string
        required: true
        about: The status of the profile that `fargate` created, or empty.
      autoModeNodeRoleName:
        type: string
        required: true
        about: The name of the role created for Auto Mode's nodes, or empty.
      hybridNodeRoleArn:
        type: string
        required: true
        about: The ARN of the role for hybrid nodes, for their activation or profile, or empty without `hybridNodes`.
      oidcProviderArn:
        type: string
        required: true
        about: The ARN of the IAM OIDC provider, or empty without `createOidcProvider`.
      oidcProviderUrl:
        type: string
        required: true
        about: The URL of the cluster's OIDC issuer.
      oidcIssuer:
        type: string
        required: true
        about: The OIDC issuer without `https://`, as the conditions of a trust policy need it.

types:
  CoreData:
    about: What a node group needs to know about its cluster.
    output: true
    properties:
      cluster:
        type: aws.eks.Cluster
        required: true
        about: The EKS cluster resource.
      vpcId:
        type: string
        required: true
        about: The cluster's VPC.
      subnetIds:
        type: list<string>
        required: true
        about: All of the cluster's subnets.
      publicSubnetIds:
        type: list<string>
        about: The public subnets, if the cluster was given them.
      privateSubnetIds:
        type: list<string>
        about: The private subnets, if the cluster was given them.
      clusterSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: The security group created or given for the control plane.
      tags:
        type: map<string>
        about: The cluster's `tags` input.
      nodeSecurityGroupTags:
        type: map<string>
        about: The cluster's `nodeSecurityGroupTags` input.
      nodeGroupOptions:
        type: ClusterNodeGroupOptions
        required: true
        about: The default group's options. Self-managed groups inherit the instance profile from here.
      awsProvider:
        type: aws.Provider
        about: The AWS provider that was passed to the cluster, if one was.
      provider:
        type: kubernetes.Provider
        about: A Kubernetes provider for the cluster. It is absent only with `skipKubernetesProvider`.
      clusterIamRole:
        type: aws.iam.Role
        required: true
        about: The role under which EKS runs the control plane.
      instanceRoles:
        type: list<aws.iam.Role>
        required: true
        about: The node roles that the cluster created or was given.
      endpoint:
        type: string
        required: true
        about: The URL of the Kubernetes API.
      kubeconfig:
        type: any
        about: The cluster's kubeconfig, as an object.
      accessEntries:
        type: list<AccessEntry>
        about: The access entries that the cluster declares.
      encryptionConfig:
        type: aws.eks.ClusterEncryptionConfig
        about: The KMS key that encrypts secrets, if the cluster has one of its own.
      storageClasses:
        type: map<kubernetes.storage.StorageClass>
        about: The storage classes that the cluster created, by name.
      eksNodeAccess:
        type: kubernetes.core.ConfigMap
        about: The aws-auth ConfigMap resource, which only a cluster made by pulumi-eks has.
      vpcCni:
        type: VpcCniAddon
        about: The VPC CNI add-on, if the cluster manages it.
      fargateProfile:
        type: aws.eks.FargateProfile
        about: The profile that `fargate` created.
      oidcProvider:
        type: aws.iam.OpenIdConnectProvider
        about: The provider that `createOidcProvider` created.

  NodeGroupData:
    about: A cluster's default group.
    output: true
    include: [groupData]
