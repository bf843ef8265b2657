- name: batch
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry production-<batch-instanceRole-role>
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
    hooks: [afterUpdate]
    ignoreChanges: [desiredCapacity]
    inputs:
      capacityRebalance: true
      desiredCapacity: 2
      ignoreFailedScalingActivities: true
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      maxSize: 20
      minSize: 1
      mixedInstancesPolicy:
        instancesDistribution:
          onDemandBaseCapacity: 0
          onDemandPercentageAboveBaseCapacity: 0
          spotAllocationStrategy: price-capacity-optimized
        launchTemplate:
          launchTemplateSpecification:
            launchTemplateId: <batch-launchTemplate>
            version: "1"
          overrides:
            - instanceType: c6i.xlarge
            - instanceType: c6a.xlarge
            - instanceType: c7i.xlarge
      tags:
        - key: Name
          propagateAtLaunch: true
          value: production-worker
        - key: cost-center
          propagateAtLaunch: true
          value: platform
        - key: k8s.io/cluster-autoscaler/enabled
          propagateAtLaunch: true
          value: "true"
        - key: k8s.io/cluster-autoscaler/node-template/label/pool
          propagateAtLaunch: true
          value: batch
        - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
          propagateAtLaunch: true
          value: 20G
        - key: k8s.io/cluster-autoscaler/production
          propagateAtLaunch: true
          value: owned
        - key: kubernetes.io/cluster/production
          propagateAtLaunch: true
          value: owned
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    inputsDependOn:
      mixedInstancesPolicy: [LaunchTemplate batch-launchTemplate]
    parent: NodeGroupV2 batch
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry production-<batch-instanceRole-role name>
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
    inputs:
      mixedInstancesPolicy:
        launchTemplate:
          launchTemplateSpecification:
            launchTemplateId: <unknown>
            version: <unknown>

- name: batch
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group batch, id <batch>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <batch-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<batch-instanceRole-role>
      nodeRoleName: <batch-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup batch-nodeSecurityGroup, id <batch-nodeSecurityGroup>
      nodeSecurityGroupId: <batch-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group batch]
      imageId: [Group batch, Hold batch-holds]
      launchTemplateId: [LaunchTemplate batch-launchTemplate]
      launchTemplateVersion: [LaunchTemplate batch-launchTemplate]
      nodeRoleArn:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
      nodeRoleName:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
      nodeSecurityGroup: [SecurityGroup batch-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup batch-nodeSecurityGroup]
      releaseVersion: [Group batch, Hold batch-holds]
    parent: Stack production-nodes-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group batch, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup batch-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: batch-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: NodeGroupV2 batch
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: batch-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        clusterKnownAs:
          key: production
          value: name
        image:
          key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        isolated:
          seen: []
        options:
          seen: [metadataTags]
    parent: NodeGroupV2 batch
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: batch-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <batch-instanceRole-role>
      tags:
        cost-center: platform
    inputsDependOn:
      role:
        - AccessEntry production-<batch-instanceRole-role>
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: NodeGroupV2 batch
    replacementTrigger: first
    version: 7.51.1
  firstPreview:
    inputs:
      role: <batch-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry production-<batch-instanceRole-role name>
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd

- name: batch-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 batch

- name: batch-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole batch-instanceRole
    version: 7.51.1

- name: batch-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      iamInstanceProfile:
        name: <batch-instanceProfile>
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      networkInterfaces:
        - securityGroups: [<batch-nodeSecurityGroup>, <cluster-eksCluster security group>]
      tagSpecifications:
        - resourceType: instance
          tags:
            cost-center: platform
        - resourceType: volume
          tags:
            cost-center: platform
        - resourceType: network-interface
          tags:
            cost-center: platform
      tags:
        cost-center: platform
      userData: |
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary="BOUNDARY"

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          cluster:
            name: "production"
            apiServerEndpoint: "<cluster-eksCluster endpoint>"
            certificateAuthority: "<cluster-eksCluster CA>"
            cidr: "172.20.0.0/16"

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          kubelet:
            flags:
              - "--node-labels=pool=batch"

        --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile batch-instanceProfile]
      imageId: [Hold batch-holds]
      networkInterfaces: [SecurityGroup batch-nodeSecurityGroup]
    parent: NodeGroupV2 batch
    version: 7.51.1
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>

- name: batch-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: batch-nodeSecurityGroup
        cost-center: platform
      vpcId: vpc-0c000000000000000
    parent: NodeGroupV2 batch
    version: 7.51.1

- name: coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: production
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      tags:
        cost-center: platform
    inputsDependOn:
      addonVersion: [Hold coredns-version]
    parent: Addon coredns
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  nextPreview:
    replaceOnChanges: <absent>

- name: coredns
  type: eks:index:Addon
  update:
    component: true
    outputs:
      addon: <resource> Addon coredns, id production:coredns
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon coredns]
      addonVersion: [Hold coredns-version]
    parent: Stack production-nodes-sandbox
  firstPreview:
    outputs:
      addon: <resource> Addon coredns, id <unknown>

- name: coredns-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: Addon coredns
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: coredns-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon coredns
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: coredns-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'coredns 1.35 '
      value: v1.35.0-eksbuild.2
    parent: Addon coredns
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ebs
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: production
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<ebs-podRole-role>
          serviceAccount: ebs-csi-controller-sa
      tags:
        cost-center: platform
    inputsDependOn:
      addonVersion: [Hold ebs-version]
      podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
    parent: Addon ebs
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: ebs-csi-controller-sa
  nextPreview:
    replaceOnChanges: <absent>

- name: ebs
  type: eks:index:Addon
  update:
    component: true
    outputs:
      addon: <resource> Addon ebs, id production:aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon ebs]
      addonVersion: [Hold ebs-version]
    parent: Stack production-nodes-sandbox
  firstPreview:
    outputs:
      addon: <resource> Addon ebs, id <unknown>

- name: ebs-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ebs-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ebs-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon ebs

- name: ebs-podRole-d9c709f6
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
      role: <ebs-podRole-role>
    inputsDependOn:
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: ebs-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole ebs-podRole
    version: 7.51.1

- name: ebs-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'aws-ebs-csi-driver 1.35 '
      value: v1.35.0-eksbuild.2
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: gpu
  type: aws:eks/nodeGroup:NodeGroup
  update:
    customTimeouts:
      update: 1h20m0s
    dependsOn: [AccessEntry production-<gpu-instanceRole-role>]
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy, scalingConfig.desiredSize]
    inputs:
      amiType: AL2023_x86_64_NVIDIA
      capacityType: ON_DEMAND
      clusterName: production
      labels:
        pool: gpu
      launchTemplate:
        id: <gpu-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
      scalingConfig:
        desiredSize: 0
        maxSize: 4
        minSize: 0
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags:
        cost-center: platform
      taints:
        - effect: NO_SCHEDULE
          key: nvidia.com/gpu
          value: "true"
      updateConfig:
        maxUnavailable: 1
      version: "1.35"
    inputsDependOn:
      launchTemplate: [LaunchTemplate gpu-launchTemplate]
      nodeRoleArn:
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
    parent: ManagedNodeGroup gpu
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn: [AccessEntry production-<gpu-instanceRole-role name>]
    inputs:
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: gpu
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
      launchTemplateId: <gpu-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup gpu, id production:<gpu>
      nodeRoleArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
      nodeRoleName: <gpu-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup gpu]
      launchTemplateId: [LaunchTemplate gpu-launchTemplate]
      launchTemplateVersion: [LaunchTemplate gpu-launchTemplate]
      nodeGroup: [NodeGroup gpu]
      nodeRoleArn:
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
      nodeRoleName:
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
      releaseVersion: [NodeGroup gpu]
    parent: Stack production-nodes-sandbox
  firstPreview:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup gpu, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: gpu-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: ManagedNodeGroup gpu
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: gpu-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        attempts:
          key: 5eb9c6a3e6400647
        clusterKnownAs:
          key: production
          value: name
        options:
          seen: [metadataTags, size0]
    outputs:
      parts:
        attempts:
          key: 5eb9c6a3e6400647
          value: c1188f295210f721
        clusterKnownAs:
          key: production
          value: name
        options:
          key: ""
          seen: [metadataTags, size0]
          value: ""
    parent: ManagedNodeGroup gpu
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    outputs:
      parts:
        attempts:
          value: <unknown>
  nextPreview:
    outputs: <absent>

- name: gpu-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup gpu

- name: gpu-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1

- name: gpu-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeSize: 80
            volumeType: gp3
      instanceType: g5.xlarge
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      tagSpecifications:
        - resourceType: instance
          tags:
            cost-center: platform
        - resourceType: volume
          tags:
            cost-center: platform
        - resourceType: network-interface
          tags:
            cost-center: platform
      tags:
        cost-center: platform
    parent: ManagedNodeGroup gpu
    version: 7.51.1

- name: gpu-tag-cost-center
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: gpu-tag-410213d06ae2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <gpu Auto Scaling group>
      tag:
        key: cost-center
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup gpu]
    parent: ManagedNodeGroup gpu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: gpu-tag-k8s.io/cluster-autoscaler/node-template/label/pool
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: gpu-tag-7d975c7dd2ff
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <gpu Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/node-template/label/pool
        propagateAtLaunch: false
        value: gpu
    inputsDependOn:
      autoscalingGroupName: [NodeGroup gpu]
    parent: ManagedNodeGroup gpu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: gpu-tag-k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: gpu-tag-ceedf1b8671b
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <gpu Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: false
        value: 80G
    inputsDependOn:
      autoscalingGroupName: [NodeGroup gpu]
    parent: ManagedNodeGroup gpu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: gpu-tag-k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: gpu-tag-7cd896927b51
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <gpu Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: false
        value: true:NoSchedule
    inputsDependOn:
      autoscalingGroupName: [NodeGroup gpu]
    parent: ManagedNodeGroup gpu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: production-<batch-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: production-<batch-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: production-<gpu-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: production-<gpu-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: production-<system-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: production-<system-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: production-<ubuntu-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: production-<ubuntu-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: production-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: production
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: production-entry-<batch-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: production-entry-<digest of batch-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: production-entry-<batch-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: production-entry-<digest of batch-instanceRole-role>
          noParent: false
    inputs:
      key: production arn:aws:iam::210987654321:role/<batch-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: production-entry-<gpu-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: production-entry-<digest of gpu-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: production-entry-<gpu-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: production-entry-<digest of gpu-instanceRole-role>
          noParent: false
    inputs:
      key: production arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: production-entry-<system-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: production-entry-<digest of system-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: production-entry-<system-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: production-entry-<digest of system-instanceRole-role>
          noParent: false
    inputs:
      key: production arn:aws:iam::210987654321:role/<system-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: production-entry-<ubuntu-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: production-entry-<digest of ubuntu-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Role ubuntu-instanceRole-role
        - RolePolicyAttachment ubuntu-instanceRole-03516f97
        - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
        - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: production-entry-<ubuntu-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: production-entry-<digest of ubuntu-instanceRole-role>
          noParent: false
    inputs:
      key: production arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Role ubuntu-instanceRole-role
        - RolePolicyAttachment ubuntu-instanceRole-03516f97
        - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
        - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: production-nodes-sandbox
  type: pulumi:pulumi:Stack

- name: production-shared-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: system
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry production-<system-instanceRole-role>]
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    inputs:
      amiType: BOTTLEROCKET_ARM_64
      capacityType: ON_DEMAND
      clusterName: production
      launchTemplate:
        id: <system-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 3
        minSize: 2
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags:
        cost-center: platform
      taints:
        - effect: NO_SCHEDULE
          key: CriticalAddonsOnly
          value: "true"
      updateConfig:
        maxUnavailable: 1
      version: "1.35"
    inputsDependOn:
      launchTemplate: [LaunchTemplate system-launchTemplate]
      nodeRoleArn:
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-e1b295bd
    parent: ManagedNodeGroup system
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn: [AccessEntry production-<system-instanceRole-role name>]
    inputs:
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: system
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
      launchTemplateId: <system-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup system, id production:<system>
      nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
      nodeRoleName: <system-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
    outputsDependOn:
      imageId: [NodeGroup system]
      launchTemplateId: [LaunchTemplate system-launchTemplate]
      launchTemplateVersion: [LaunchTemplate system-launchTemplate]
      nodeGroup: [NodeGroup system]
      nodeRoleArn:
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-e1b295bd
      nodeRoleName:
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-e1b295bd
      releaseVersion: [NodeGroup system]
    parent: Stack production-nodes-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup system, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: system-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: ManagedNodeGroup system
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: system-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        attempts:
          key: c826fc05689fc168
        clusterKnownAs:
          key: production
          value: name
        options:
          seen: [metadataTags, size1]
    outputs:
      parts:
        attempts:
          key: c826fc05689fc168
          value: a3a71b4deffb4b58
        clusterKnownAs:
          key: production
          value: name
        options:
          key: ""
          seen: [metadataTags, size1]
          value: ""
    parent: ManagedNodeGroup system
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    outputs:
      parts:
        attempts:
          value: <unknown>
  nextPreview:
    outputs: <absent>

- name: system-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup system

- name: system-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole system-instanceRole
    version: 7.51.1

- name: system-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
        - deviceName: /dev/xvdb
          ebs:
            encrypted: "true"
            volumeSize: 20
            volumeType: gp3
      instanceType: m7g.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      tagSpecifications:
        - resourceType: instance
          tags:
            cost-center: platform
        - resourceType: volume
          tags:
            cost-center: platform
        - resourceType: network-interface
          tags:
            cost-center: platform
      tags:
        cost-center: platform
    parent: ManagedNodeGroup system
    version: 7.51.1

- name: system-tag-cost-center
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: system-tag-410213d06ae2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <system Auto Scaling group>
      tag:
        key: cost-center
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup system]
    parent: ManagedNodeGroup system
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: ubuntu
  type: aws:eks/nodeGroup:NodeGroup
  update:
    customTimeouts:
      update: 2h0m0s
    dependsOn: [AccessEntry production-<ubuntu-instanceRole-role>]
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    inputs:
      amiType: CUSTOM
      capacityType: ON_DEMAND
      clusterName: production
      launchTemplate:
        id: <ubuntu-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 6
        minSize: 2
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags:
        cost-center: platform
      updateConfig:
        maxUnavailable: 1
    inputsDependOn:
      launchTemplate: [LaunchTemplate ubuntu-launchTemplate]
      nodeRoleArn:
        - Role ubuntu-instanceRole-role
        - RolePolicyAttachment ubuntu-instanceRole-03516f97
        - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
        - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
    parent: ManagedNodeGroup ubuntu
    replacementTrigger: template=true customImage=true typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn: [AccessEntry production-<ubuntu-instanceRole-role name>]
    inputs:
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: ubuntu
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      launchTemplateId: <ubuntu-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup ubuntu, id production:<ubuntu>
      nodeRoleArn: arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>
      nodeRoleName: <ubuntu-instanceRole-role>
      placementGroupName: ""
      releaseVersion: "20261101"
    outputsDependOn:
      imageId: [Hold ubuntu-holds]
      launchTemplateId: [LaunchTemplate ubuntu-launchTemplate]
      launchTemplateVersion: [LaunchTemplate ubuntu-launchTemplate]
      nodeGroup: [NodeGroup ubuntu]
      nodeRoleArn:
        - Role ubuntu-instanceRole-role
        - RolePolicyAttachment ubuntu-instanceRole-03516f97
        - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
        - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
      nodeRoleName:
        - Role ubuntu-instanceRole-role
        - RolePolicyAttachment ubuntu-instanceRole-03516f97
        - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
        - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
      releaseVersion: [Hold ubuntu-holds]
    parent: Stack production-nodes-sandbox
  firstPreview:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup ubuntu, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>

- name: ubuntu-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: ManagedNodeGroup ubuntu
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ubuntu-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        attempts:
          key: 204bbd4b9fbe6408
        clusterKnownAs:
          key: production
          value: name
        image:
          key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        options:
          seen: [metadataTags]
    outputs:
      parts:
        attempts:
          key: 204bbd4b9fbe6408
          value: d14a68904f5957ef
        clusterKnownAs:
          key: production
          value: name
        image:
          key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        options:
          key: ""
          seen: [metadataTags]
          value: ""
    parent: ManagedNodeGroup ubuntu
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    outputs:
      parts:
        attempts:
          value: <unknown>
  nextPreview:
    outputs: <absent>

- name: ubuntu-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup ubuntu

- name: ubuntu-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <ubuntu-instanceRole-role>
    inputsDependOn:
      role: [Role ubuntu-instanceRole-role]
    parent: ServiceRole ubuntu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: ubuntu-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <ubuntu-instanceRole-role>
    inputsDependOn:
      role: [Role ubuntu-instanceRole-role]
    parent: ServiceRole ubuntu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: ubuntu-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <ubuntu-instanceRole-role>
    inputsDependOn:
      role: [Role ubuntu-instanceRole-role]
    parent: ServiceRole ubuntu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: ubuntu-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole ubuntu-instanceRole
    version: 7.51.1

- name: ubuntu-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/sda1
          ebs:
            encrypted: "true"
            volumeType: gp3
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      instanceType: m6i.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      tagSpecifications:
        - resourceType: instance
          tags:
            cost-center: platform
        - resourceType: volume
          tags:
            cost-center: platform
        - resourceType: network-interface
          tags:
            cost-center: platform
      tags:
        cost-center: platform
      userData: |
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

        --==MYBOUNDARY==
        Content-Type: text/x-shellscript; charset="us-ascii"

        #!/bin/bash
        /etc/eks/bootstrap.sh production \
          --apiserver-endpoint <cluster-eksCluster endpoint> \
          --b64-cluster-ca <cluster-eksCluster CA> \
          --dns-cluster-ip 172.20.0.10 \
          --ip-family ipv4

        --==MYBOUNDARY==--
    inputsDependOn:
      imageId: [Hold ubuntu-holds]
    parent: ManagedNodeGroup ubuntu
    version: 7.51.1

- name: ubuntu-tag-cost-center
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: ubuntu-tag-410213d06ae2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <ubuntu Auto Scaling group>
      tag:
        key: cost-center
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup ubuntu]
    parent: ManagedNodeGroup ubuntu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"c6a.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"c6i.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"c7i.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"g5.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"m6i.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["c6a.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["c6i.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["c7i.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<batch-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<gpu-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<system-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"aws-ebs-csi-driver","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  firstPreview:
    version: 7.51.1

- name: '{"addonName":"coredns","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  firstPreview:
    version: 7.51.1

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 7.51.1

- name: '{"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update: <absent>
  firstPreview:
    version: 7.51.1
  nextPreview:
    version: 7.51.1

- name: '{"name":"production"}'
  type: aws:eks/getCluster:getCluster
  update:
    version: 7.51.1

- name: '{"clusterName":"production","nodeGroupName":"<gpu>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","nodeGroupName":"<system>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","nodeGroupName":"<ubuntu>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 7.51.1

- name: '{"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
