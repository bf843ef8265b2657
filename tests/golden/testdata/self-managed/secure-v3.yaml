# What differs from testdata/no-inputs/secure-v3.yaml.
cache (aws:ec2/securityGroup:SecurityGroup): {}
database (aws:ec2/securityGroup:SecurityGroup): {}
nodes (aws:iam/role:Role): {}
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {minHealthyPercentage: 75}}
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: origin, propagateAtLaunch: true, value: template}
      - {key: team, propagateAtLaunch: true, value: platform}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
prod (eks:index:Cluster):
  outputs:
    authenticationMode: API
    clusterIngressRuleId: ""
    clusterSecurityGroup: <removed>
    clusterSecurityGroupId: <prod-eksCluster security group>
    core:
      clusterSecurityGroup: <removed>
      nodeGroupOptions:
        cloudFormationTags: {origin: template}
        clusterIngressRule: <removed>
        encryptRootBlockDevice: true
        instanceType: m7g.large
        keyName: ops
        minRefreshPercentage: 75
        nodeSecurityGroup: <removed>
        spotPrice: "0.05"
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
      tags: {team: platform}
      vpcId: vpc-0c000000000000000
    eksClusterIngressRule: <removed>
    facts: {authenticationMode: API, controlPlaneZones: 'us-west-2a, us-west-2b', serviceCidr: 172.20.0.0/16}
    nodeSecurityGroup: <removed>
    nodeSecurityGroupId: <prod-eksCluster security group>
  outputsDependOn:
    authenticationMode: <removed>
    clusterIngressRuleId: <removed>
    clusterSecurityGroup: <removed>
    clusterSecurityGroupId: [Cluster prod-eksCluster]
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    defaultNodeGroup: [Group prod, SecurityGroup prod-nodeSecurityGroup]
    eksClusterIngressRule: <removed>
    nodeSecurityGroup: <removed>
    nodeSecurityGroupId: [Cluster prod-eksCluster]
  previewFirst:
    outputs:
      clusterIngressRuleId: <removed>
      clusterSecurityGroup: <removed>
      core:
        clusterSecurityGroup: <removed>
        nodeGroupOptions: {clusterIngressRule: <removed>, nodeSecurityGroup: <removed>}
      eksClusterIngressRule: <removed>
      nodeSecurityGroup: <removed>
  result:
    intent:
      features: {apiMode: true}
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
      securityGroup: <prod-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
      vpcBlocks: [10.0.0.0/16, ""]
    outcome:
      causes:
        nodeGroupOptions.encryptRootBlockDevice: <derived from an id>
        nodeGroupOptions.instanceType: <derived from an id>
        nodeGroupOptions.keyName: <derived from an id>
        nodeGroupOptions.spotPrice: <derived from an id>
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id
prod-coredns (aws:eks/addon:Addon): {inputs: {tags: {team: platform}}}
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API}
    tags: {team: platform}
    vpcConfig:
      securityGroupIds: <removed>
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn: {vpcConfig: <removed>}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst: {inputs: {vpcConfig: <removed>}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State prod-eksCluster-entry-<nodes>]
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<nodes>
    tags: {team: platform}
    type: EC2_LINUX
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], principalArn: [Role nodes], tags: [Cluster prod]}
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of nodes>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <nodes unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: {team: platform}}}
prod-eksCluster-<web-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    tags: {team: platform}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn:
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    tags: [Cluster prod]
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of web-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <web-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-entry-<nodes> (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: prod-eksCluster-entry-<digest of nodes>, noParent: false}}
      - {spec: {name: prod-eksCluster-entry-<nodes>, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: prod-eksCluster-entry-<digest of nodes>, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {}, ours: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>'}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext:
    options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of nodes>, noParent: false}}]}
    outputs: <absent>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): {inputs: {tags: {team: platform}}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: {team: platform}}}
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-role (aws:iam/role:Role): {inputs: {tags: {team: platform}}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {tags: {team: platform}}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        features: {apiMode: true}
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
        vpcBlocks: [10.0.0.0/16, ""]
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    imageId: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
    instanceMarketOptions: {marketType: spot, spotOptions: {maxPrice: "0.05"}}
    instanceType: m7g.large
    keyName: ops
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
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
          name: "<prod-eksCluster>"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.20.0.0/16"

      --BOUNDARY--
  inputsDependOn: {networkInterfaces: [Cluster prod-eksCluster, SecurityGroup prod-nodeSecurityGroup]}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): {inputs: {tags: {team: platform}}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {team: platform}, vpcId: vpc-0c000000000000000}}
prod-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [10.0.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster prod-eksCluster]}
  options:
    aliases: [{spec: {name: prod-privateAccess-10.0.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        features: {apiMode: true}
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {tags: {team: platform}}}
prod-vpc-cni (eks:index:VpcCniAddon): <same>
spot (aws:autoscaling/group:Group):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni, Role nodes]
  inputs:
    capacityRebalance: false
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    maxSize: 2
    minSize: 1
    mixedInstancesPolicy:
      instancesDistribution:
        onDemandBaseCapacity: 1
        onDemandPercentageAboveBaseCapacity: 25
        spotAllocationStrategy: capacity-optimized
      launchTemplate:
        launchTemplateSpecification: {launchTemplateId: <spot-launchTemplate>, version: "1"}
        overrides: [{instanceType: m6i.large}, {instanceType: m5.large}]
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: team, propagateAtLaunch: true, value: platform}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    mixedInstancesPolicy: [LaunchTemplate spot-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst:
    inputs:
      mixedInstancesPolicy: {launchTemplate: {launchTemplateSpecification: {launchTemplateId: <unknown>, version: <unknown>}}}
      tags: <unknown>
spot (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group spot, id <spot>
    extraNodeSecurityGroups: []
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    launchTemplateId: <spot-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    nodeSecurityGroup: <resource> SecurityGroup spot-nodeSecurityGroup, id <spot-nodeSecurityGroup>
    nodeSecurityGroupId: <spot-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.50.0-0a1b2c3d
  outputsDependOn:
    autoScalingGroup: [Group spot]
    imageId: [Cluster prod, Group spot]
    launchTemplateId: [LaunchTemplate spot-launchTemplate]
    launchTemplateVersion: [LaunchTemplate spot-launchTemplate]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    nodeSecurityGroup: [SecurityGroup spot-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup spot-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group spot]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group spot, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup spot-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
        value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      instanceProfile: {id: <nodes unique id>, name: <nodes>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <spot-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags, size1]
      securityGroup: <spot-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes:
        bottlerocketSettings: <derived from an id>
        capacityType: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        instancesDistribution: <derived from an id>
        nodeRole: <derived from an id>
        nodeRootVolumeSize: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id
      running:
        id: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
      working: [<derived from an id>]
    revision: 1
spot-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <nodes>, tags: {team: platform}}
  inputsDependOn:
    role: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni, Role nodes]
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 spot
spot-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 50, volumeType: gp3}}
    iamInstanceProfile: {name: <spot-instanceProfile>}
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<spot-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
    userData: |
      [settings.host-containers.admin]
      enabled = true

      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"
      max-pods = 1500

      [settings.kubernetes.node-taints]
      spot = [ ":PreferNoSchedule" ]
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile spot-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup spot-nodeSecurityGroup]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
spot-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: spot-nodeSecurityGroup, team: platform}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster prod], vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 spot
spot-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
          value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
        nodeRoles: [<nodes>]
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: NodeGroupV2 spot
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): <same>
training (aws:autoscaling/group:Group):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni, Role nodes]
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <training-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: team, propagateAtLaunch: true, value: platform}
    vpcZoneIdentifiers: [subnet-0c20000000000000a]
  inputsDependOn:
    launchTemplate: [LaunchTemplate training-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
training (aws:ec2/placementGroup:PlacementGroup):
  inputs: {strategy: cluster, tags: {team: platform}}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 training
training (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group training, id <training>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
    launchTemplateId: <training-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    nodeSecurityGroup: <resource> SecurityGroup training-nodeSecurityGroup, id <training-nodeSecurityGroup>
    nodeSecurityGroupId: <training-nodeSecurityGroup>
    placementGroupName: <training>
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group training]
    imageId: [Cluster prod, Group training]
    launchTemplateId: [LaunchTemplate training-launchTemplate]
    launchTemplateVersion: [LaunchTemplate training-launchTemplate]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    nodeSecurityGroup: [SecurityGroup training-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup training-nodeSecurityGroup]
    placementGroupName: [PlacementGroup training]
    releaseVersion: [Cluster prod, Group training]
  parent: Stack test-sandbox
  previewFirst:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      autoScalingGroup: <resource> Group training, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup training-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      placementGroupName: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
      instanceProfile: {id: <nodes unique id>, name: <nodes>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <training-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags, size0]
      securityGroup: <training-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes:
        capacityReservation: <derived from an id>
        defaults: <derived from an id>
        enableEfaSupport: <derived from an id>
        gpu: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        nodeRole: <derived from an id>
        placementGroupAvailabilityZone: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      devicePlugin: NVIDIA's device plugin
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id
      running:
        id: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
      working: [<derived from an id>]
    revision: 1
training-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <nodes>, tags: {team: platform}}
  inputsDependOn:
    role: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni, Role nodes]
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 training
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}]
    capacityReservationSpecification:
      capacityReservationTarget: {capacityReservationResourceGroupArn: 'arn:aws:resource-groups:us-west-2:210987654321:group/training'}
    iamInstanceProfile: {name: <training-instanceProfile>}
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
    instanceType: p4d.24xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces:
      - deleteOnTermination: "true"
        deviceIndex: 0
        interfaceType: efa
        networkCardIndex: 0
        securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 1
        securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 2
        securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 3
        securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
    placement: {groupName: <training>}
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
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
          name: "<prod-eksCluster>"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.20.0.0/16"

      --BOUNDARY--
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile training-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup training-nodeSecurityGroup]
    placement: [PlacementGroup training]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces:
        - deleteOnTermination: "true"
          deviceIndex: 0
          interfaceType: efa
          networkCardIndex: 0
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 1
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 2
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 3
          securityGroups: <unknown>
      placement: {groupName: <unknown>}
      userData: <unknown>
training-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: training-nodeSecurityGroup, team: platform}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster prod], vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 training
training-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
        nodeRoles: [<nodes>]
        options: [metadataTags, size0]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: NodeGroupV2 training
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
web (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<web-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - Role web-instanceRole-role
    - RolePolicyAttachment web-instanceRole-32bf35c5
    - RolePolicyAttachment web-instanceRole-7d4a2476
    - RolePolicyAttachment web-instanceRole-e6b32bbc
  inputs:
    defaultInstanceWarmup: 60
    desiredCapacity: 4
    ignoreFailedScalingActivities: true
    instanceRefresh:
      preferences: {instanceWarmup: "120", maxHealthyPercentage: 150, minHealthyPercentage: 100}
      strategy: Rolling
    launchTemplate: {name: <web-launchTemplate name>, version: "1"}
    maxSize: 9
    minSize: 3
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: team, propagateAtLaunch: true, value: platform}
      - {key: workload, propagateAtLaunch: true, value: web}
    vpcZoneIdentifiers: [subnet-0c20000000000000a]
  inputsDependOn: {launchTemplate: [LaunchTemplate web-launchTemplate], tags: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [desiredCapacity]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
  previewNext: {inputs: {desiredCapacity: <unknown>}}
web (eks:index:NodeGroupV2):
  dependsOn: [SecurityGroup cache]
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group web, id <web>
    extraNodeSecurityGroups: ['<resource> SecurityGroup database, id <database>']
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    launchTemplateId: <web-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    nodeRoleName: <web-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup web-nodeSecurityGroup, id <web-nodeSecurityGroup>
    nodeSecurityGroupId: <web-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.34.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group web]
    imageId: [Group web]
    launchTemplateId: [LaunchTemplate web-launchTemplate]
    launchTemplateVersion: [LaunchTemplate web-launchTemplate]
    nodeRoleArn:
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    nodeRoleName:
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    nodeSecurityGroup: [SecurityGroup web-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup web-nodeSecurityGroup]
    releaseVersion: [Group web]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group web, id <unknown>
      extraNodeSecurityGroups: ['<resource> SecurityGroup database, id <unknown>']
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup web-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id december
        value: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      imageRefresh: december
      instanceProfile: {id: <web-instanceRole-role unique id>, name: <web-instanceRole-role>, path: /nodes/, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <web-launchTemplate>
        latest: 1
        options: [iops0, iops1, metadataIpv6, metadataTags, size0, size1, throughput0, throughput1]
        version: 1
      nodeRoles: [<web-instanceRole-role>]
      options: [iops0, iops1, metadataIpv6, metadataTags, size0, size1, throughput0, throughput1]
      securityGroup: <web-nodeSecurityGroup>
    outcome:
      causes:
        capacityReservation: <derived from an id>
        defaults: <derived from an id>
        enableDetailedMonitoring: <derived from an id>
        extraNodeSecurityGroupIds: <derived from an id>
        extraNodeSecurityGroups: <derived from an id>
        extraVolumes: <derived from an id>
        imageRefresh: <derived from an id>
        instance mix: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        labels: <derived from an id>
        metadataOptions: <derived from an id>
        nodeAssociatePublicIpAddress: <derived from an id>
        nodeProxy: <derived from an id>
        nodePublicKey: <derived from an id>
        nodeRootVolumeDeleteOnTermination: <derived from an id>
        nodeRootVolumeEncrypted: <derived from an id>
        nodeRootVolumeIops: <derived from an id>
        nodeRootVolumeKmsKeyId: <derived from an id>
        nodeRootVolumeSize: <derived from an id>
        nodeRootVolumeThroughput: <derived from an id>
        nodeRootVolumeType: <derived from an id>
        nodeadmExtraOptions: <derived from an id>
        permissionsBoundary: <derived from an id>
        preBootstrapUserData: <derived from an id>
        rolePath: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of web-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
        key: <derived from an id>
        release: 1.34.0-20261101
      working: [<derived from an id>]
    revision: 1
web-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {path: /nodes/, role: <web-instanceRole-role>, tags: {team: platform, workload: web}}
  inputsDependOn:
    role:
      - AccessEntry prod-eksCluster-<web-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 web
web-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 web}
web-instanceRole-32bf35c5 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <web-instanceRole-role>}
  inputsDependOn: {role: [Role web-instanceRole-role]}
  options:
    aliases: [{spec: {name: web-instanceRole-03516f97, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole web-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
web-instanceRole-7d4a2476 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <web-instanceRole-role>}
  inputsDependOn: {role: [Role web-instanceRole-role]}
  options:
    aliases: [{spec: {name: web-instanceRole-3eb088f2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole web-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
web-instanceRole-e6b32bbc (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <web-instanceRole-role>}
  inputsDependOn: {role: [Role web-instanceRole-role]}
  options:
    aliases: [{spec: {name: web-instanceRole-e1b295bd, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole web-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
web-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    path: /nodes/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {team: platform, workload: web}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole web-instanceRole
web-keyPair (aws:ec2/keyPair:KeyPair):
  inputs:
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
    tags: {team: platform, workload: web}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 web
web-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          deleteOnTermination: "false"
          encrypted: "true"
          iops: 4000
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
          throughput: 250
          volumeSize: 80
          volumeType: gp3
      - deviceName: /dev/xvdf
        ebs:
          deleteOnTermination: "false"
          encrypted: "true"
          iops: 6000
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/data
          throughput: 500
          volumeSize: 500
          volumeType: gp3
    capacityReservationSpecification: {capacityReservationPreference: none}
    iamInstanceProfile: {name: <web-instanceProfile>}
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    instanceType: t3.medium
    keyName: <web-keyPair>
    metadataOptions:
      httpEndpoint: enabled
      httpProtocolIpv6: disabled
      httpPutResponseHopLimit: 2
      httpTokens: required
      instanceMetadataTags: disabled
    monitoring: {enabled: true}
    networkInterfaces:
      - associatePublicIpAddress: "false"
        securityGroups: [<web-nodeSecurityGroup>, <prod-eksCluster security group>, <database>, <cache>]
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform, workload: web}}
      - {resourceType: volume, tags: {backup: daily, team: platform, workload: web}}
      - {resourceType: network-interface, tags: {team: platform, workload: web}}
    tags: {team: platform, workload: web}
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
          name: "<prod-eksCluster>"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.20.0.0/16"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - "--max-pods=58"
            - "--node-labels=role=web"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        instance:
          environment:
            default:
              HTTP_PROXY: "http://proxy.example.com:3128"
              HTTPS_PROXY: "http://proxy.example.com:3128"
              NO_PROXY: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"
              http_proxy: "http://proxy.example.com:3128"
              https_proxy: "http://proxy.example.com:3128"
              no_proxy: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo 'before $kubelet'

      --BOUNDARY
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec: {kubelet: {config: {shutdownGracePeriod: 30s}}}

      --BOUNDARY--
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile web-instanceProfile]
    keyName: [KeyPair web-keyPair]
    networkInterfaces: [Cluster prod, SecurityGroup cache, SecurityGroup database, SecurityGroup web-nodeSecurityGroup]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      keyName: <unknown>
      networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: <unknown>}]
      userData: <unknown>
web-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: web-nodeSecurityGroup, team: platform, workload: web}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster prod], vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 web
web-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id december
          value: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
        imageRefresh: december
        options: [iops0, iops1, metadataIpv6, metadataTags, size0, size1, throughput0, throughput1]
      revision: 1
  parent: NodeGroupV2 web
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
web-terminationHook (aws:autoscaling/lifecycleHook:LifecycleHook):
  inputs:
    autoscalingGroupName: <web>
    defaultResult: CONTINUE
    heartbeatTimeout: 300
    lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
  inputsDependOn: {autoscalingGroupName: [Group web]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m5.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"p4d.24xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m5.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["p4d.24xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<cache>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}
: {previewFirst: <absent>, version: <program's>}
