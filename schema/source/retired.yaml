# These keep the shapes that pulumi-eks gave them, so that a program that still has one compiles and is told what to use.
resources:
  NodeGroup:
    about: Self-managed nodes on a launch configuration and CloudFormation. Constructing one fails, before anything is deleted.
    deprecated: Not supported, because AWS has retired launch configurations. Use NodeGroupV2 or ManagedNodeGroup.
    inputs:
      include: [target, selfManaged, machines, image, boot, disks, nodeNetwork, nodeTags]
      only: [
        amiId, amiType, autoScalingGroupTags, bootstrapExtraArgs, bottlerocketSettings, cloudFormationTags, cluster,
        clusterIngressRule, clusterIngressRuleId, desiredCapacity, enableDetailedMonitoring, encryptRootBlockDevice,
        extraNodeSecurityGroups, gpu, instanceProfile, instanceProfileName, instanceType, keyName, kubeletExtraArgs, labels,
        maxSize, minSize, nodeAssociatePublicIpAddress, nodePublicKey, nodeRootVolumeDeleteOnTermination,
        nodeRootVolumeEncrypted, nodeRootVolumeIops, nodeRootVolumeSize, nodeRootVolumeThroughput, nodeRootVolumeType,
        nodeSecurityGroup, nodeSecurityGroupId, nodeSubnetIds, nodeUserData, nodeUserDataOverride, nodeadmExtraOptions,
        operatingSystem, spotPrice, taints, version,
      ]
      amend:
        cluster:
          required: true
          about: The cluster, as the `Cluster` itself or as its `core` output.
    outputs:
      include: [groupData]
      only: [nodeSecurityGroup, extraNodeSecurityGroups]
      properties:
        nodeSecurityGroupId:
          type: string
          required: true
          about: The ID of the nodes' own security group.
        autoScalingGroupName:
          type: string
          required: true
          about: The name of the Auto Scaling group.
        cfnStack:
          type: aws.cloudformation.Stack
          required: true
          about: The CloudFormation stack that holds the Auto Scaling group.

  ClusterCreationRoleProvider:
    about: A role, and an AWS provider that assumes it, for creating a cluster. Constructing one fails, before anything is deleted.
    deprecated: Not supported. Create an AWS provider that assumes your role, and pass it in the cluster's `providers` option.
    inputs:
      properties:
        profile:
          type: string
          about: The AWS profile from which the role is assumed.
          change: refused
        region:
          type: string
          about: The provider's region.
          change: refused
    outputs:
      properties:
        role:
          type: aws.iam.Role
          required: true
          about: The role that the provider assumes.

types:
  CreationRoleProvider:
    about: A role and the AWS provider that assumes it. Not supported.
    change: refused
    properties:
      role:
        type: plain<aws.iam.Role>
        about: The role that would create the cluster.
      provider:
        type: plain<aws.Provider>
        about: The provider that assumes the role.
