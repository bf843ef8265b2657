# What differs from testdata/no-inputs/secure-v3.yaml.
bottlerocket (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: BOTTLEROCKET_ARM_64
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <bottlerocket-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {team: platform}
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate bottlerocket-launchTemplate]
    nodeRoleArn: [Role nodes]
    subnetIds: [Cluster prod]
    tags: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup bottlerocket
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
bottlerocket (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
    launchTemplateId: <bottlerocket-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup bottlerocket, id <prod-eksCluster>:<bottlerocket>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: ""
    releaseVersion: 1.50.0-0a1b2c3d
  outputsDependOn:
    imageId: [NodeGroup bottlerocket]
    launchTemplateId: [LaunchTemplate bottlerocket-launchTemplate]
    launchTemplateVersion: [LaunchTemplate bottlerocket-launchTemplate]
    nodeGroup: [NodeGroup bottlerocket]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    releaseVersion: [NodeGroup bottlerocket]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup bottlerocket, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <bottlerocket-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags, size1]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        bottlerocketSettings: <derived from an id>
        defaults: <derived from an id>
        diskSize: <derived from an id>
        enableIMDSv2: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        keyName: <derived from an id>
        nodeRole: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version
      running:
        id: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
    revision: 1
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 50, volumeType: gp3}}
    instanceType: m7g.large
    keyName: ops
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 2, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
    userData: |
      [settings.kubernetes]
      max-pods = 58
  inputsDependOn: {tagSpecifications: [Cluster prod], tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup bottlerocket
bottlerocket-state (eks:index:State):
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
        nodeRoles: [<nodes>]
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: ManagedNodeGroup bottlerocket
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
bottlerocket-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <bottlerocket Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup bottlerocket], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: bottlerocket-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup bottlerocket
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
byID (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <template>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {team: platform}
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    amiType: [LaunchTemplate template]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate template]
    nodeRoleArn: [Role nodes]
    subnetIds: [Cluster prod]
    tags: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: <program's>
  parent: ManagedNodeGroup byID
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
byID (eks:index:ManagedNodeGroup):
  dependsOn: [LaunchTemplate template]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <template>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup byID, id <prod-eksCluster>:<byID>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup byID]
    launchTemplateId: [LaunchTemplate template]
    launchTemplateVersion: [LaunchTemplate template]
    nodeGroup: [NodeGroup byID]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    releaseVersion: [NodeGroup byID]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byID, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenTemplate: {for: <template> 1, value: ',c6i.large,true'}
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        launchTemplate: <derived from an id>
        nodeRole: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
byID-state (eks:index:State):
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
        givenTemplate: {for: <template> 1, value: ',c6i.large,true'}
        nodeRoles: [<nodes>]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: ManagedNodeGroup byID
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
byID-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <byID Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup byID], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: byID-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup byID
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
byName (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {name: <template name>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {team: platform}
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    amiType: [LaunchTemplate template]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate template]
    nodeRoleArn: [Role nodes]
    subnetIds: [Cluster prod]
    tags: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: <program's>
  parent: ManagedNodeGroup byName
  previewFirst:
    inputs: {clusterName: <unknown>, launchTemplate: {version: <unknown>}, nodeRoleArn: <unknown>, version: <unknown>}
byName (eks:index:ManagedNodeGroup):
  dependsOn: [LaunchTemplate template]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <template>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup byName, id <prod-eksCluster>:<byName>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup byName]
    launchTemplateId: [LaunchTemplate template]
    launchTemplateVersion: [LaunchTemplate template]
    nodeGroup: [NodeGroup byName]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    releaseVersion: [NodeGroup byName]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byName, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenTemplate: {for: <template> 1, value: ',c6i.large,true'}
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        launchTemplate: <derived from an id>
        nodeRole: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
byName-state (eks:index:State):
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
        givenTemplate: {for: <template> 1, value: ',c6i.large,true'}
        nodeRoles: [<nodes>]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: ManagedNodeGroup byName
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
byName-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <byName Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup byName], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: byName-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup byName
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
cache (aws:ec2/securityGroup:SecurityGroup): {}
database (aws:ec2/securityGroup:SecurityGroup): {}
nodes (aws:iam/role:Role): {}
plain (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: SPOT
    clusterName: <prod-eksCluster>
    forceUpdateVersion: true
    instanceTypes: [m6i.large, m5.large]
    launchTemplate: {id: <plain-launchTemplate>, version: "1"}
    nodeGroupName: plain
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    releaseVersion: 1.35.0-20261101
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {team: platform}
    taints: [{effect: NO_SCHEDULE, key: spot, value: "true"}]
    updateConfig: {maxUnavailable: 2}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate plain-launchTemplate]
    nodeRoleArn: [Role nodes]
    subnetIds: [Cluster prod]
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: <program's>
  parent: ManagedNodeGroup plain
  previewFirst:
    inputs: {clusterName: <unknown>, launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}
plain (eks:index:ManagedNodeGroup):
  dependsOn: [SecurityGroup database]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <plain-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup plain, id <prod-eksCluster>:plain
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup plain]
    launchTemplateId: [LaunchTemplate plain-launchTemplate]
    launchTemplateVersion: [LaunchTemplate plain-launchTemplate]
    nodeGroup: [NodeGroup plain]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    releaseVersion: [NodeGroup plain]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup plain, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <plain-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags, size0]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        capacityType: <derived from an id>
        defaults: <derived from an id>
        diskSize: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        nodeGroupName: <derived from an id>
        nodeRole: <derived from an id>
        releaseVersion: <derived from an id>
        remoteAccess: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
plain-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 40, volumeType: gp3}}]
    keyName: ops
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
    vpcSecurityGroupIds: [<prod-eksCluster security group>, <plain-remoteAccess>]
  inputsDependOn:
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    vpcSecurityGroupIds: [Cluster prod, SecurityGroup plain-remoteAccess]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup plain
  previewFirst: {inputs: {vpcSecurityGroupIds: <unknown>}}
plain-remoteAccess (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: plain-remoteAccess, team: platform}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster prod], vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup plain
plain-remoteAccessRule-0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  previewFirst:
    inputs:
      description: Remote access to nodes
      fromPort: 22
      protocol: tcp
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>
      toPort: 22
      type: ingress
    inputsDependOn: {securityGroupId: [SecurityGroup plain-remoteAccess], sourceSecurityGroupId: [SecurityGroup database]}
    options:
      aliases: [{spec: {name: plain-remoteAccessRule-5feceb66ffc8, noParent: false}}]
      deleteBeforeReplaceDefined: true
      hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
      ignoreChanges: [description]
      version: <program's>
    parent: ManagedNodeGroup plain
  update: <absent>
plain-remoteAccessRule-<database> (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Remote access to nodes
    fromPort: 22
    protocol: tcp
    securityGroupId: <plain-remoteAccess>
    sourceSecurityGroupId: <database>
    toPort: 22
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup plain-remoteAccess], sourceSecurityGroupId: [SecurityGroup database]}
  options:
    aliases: [{spec: {name: plain-remoteAccessRule-<digest of database>, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: ManagedNodeGroup plain
  previewFirst: <absent>
plain-state (eks:index:State):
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
        nodeRoles: [<nodes>]
        options: [metadataTags, size0]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: ManagedNodeGroup plain
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
plain-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <plain Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup plain], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: plain-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup plain
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
prod (eks:index:Cluster):
  outputs:
    core:
      accessEntries: []
      instanceRoles: ['<resource> Role nodes, id <nodes>']
      nodeGroupOptions: {instanceProfile: <removed>}
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
      tags: {team: platform}
      vpcId: vpc-0c000000000000000
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: ""
    facts: {controlPlaneZones: 'us-west-2a, us-west-2b', hasCompute: false, serviceCidr: 172.20.0.0/16}
    instanceRoles: ['<resource> Role nodes, id <nodes>']
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - Role prod-eksRole-role
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: <removed>
    instanceRoles: <removed>
  previewFirst:
    outputs:
      core:
        accessEntries: <removed>
        instanceRoles: ['<resource> Role nodes, id <unknown>']
        nodeGroupOptions: {instanceProfile: <removed>}
      defaultNodeGroup: <removed>
      defaultNodeGroupAsgName: <removed>
      instanceRoles: ['<resource> Role nodes, id <unknown>']
  result:
    intent:
      addonVersion of coredns: <removed>
      coreDnsReadyAt: <removed>
      features: {nodeRole: <removed>}
      givenProfile: <removed>
      image: <removed>
      installed of coredns: <removed>
      instanceProfile: <removed>
      launchTemplate: <removed>
      nodeRoles: [<nodes>]
      options: <removed>
      subnets: <removed>
    outcome:
      causes: <removed>
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      entry of role-<digest of prod-instanceRole-role>: <removed>
      imageParameter: <removed>
      working: [<derived from an id>, <derived from an id>]
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    tags: {team: platform}
    vpcConfig:
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State prod-eksCluster-entry-<nodes>]
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<nodes>
    tags: {team: platform}
    type: EC2_LINUX
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], principalArn: [Role nodes]}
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
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {team: platform}, vpcId: vpc-0c000000000000000}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): {inputs: {tags: {team: platform}}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {tags: {team: platform}}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        features: {nodeRole: <removed>}
        image: <removed>
        options: <removed>
        subnets: <removed>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): {inputs: {tags: {team: platform}}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {team: platform}, vpcId: vpc-0c000000000000000}}
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {nodeRole: <removed>}}}}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {tags: {team: platform}}}
prod-vpc-cni (eks:index:VpcCniAddon): <same>
template (aws:ec2/launchTemplate:LaunchTemplate): {}
test-sandbox (pulumi:pulumi:Stack): <same>
training (aws:ec2/placementGroup:PlacementGroup):
  inputs: {strategy: cluster, tags: {team: platform}}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup training
training (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_NVIDIA
    capacityType: CAPACITY_BLOCK
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <training-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000b]
    tags: {team: platform}
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate training-launchTemplate]
    nodeRoleArn: [Role nodes]
    tags: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup training
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
training (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
    launchTemplateId: <training-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup training, id <prod-eksCluster>:<training>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: <training>
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup training]
    launchTemplateId: [LaunchTemplate training-launchTemplate]
    launchTemplateVersion: [LaunchTemplate training-launchTemplate]
    nodeGroup: [NodeGroup training]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    placementGroupName: [PlacementGroup training]
    releaseVersion: [NodeGroup training]
  parent: Stack test-sandbox
  previewFirst:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup training, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      placementGroupName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <training-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags, size0]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        capacityReservation: <derived from an id>
        capacityType: <derived from an id>
        defaults: <derived from an id>
        enableEfaSupport: <derived from an id>
        gpu: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        nodeRole: <derived from an id>
        operatingSystem: <derived from an id>
        placementGroupAvailabilityZone: <derived from an id>
        subnetIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      devicePlugin: NVIDIA's device plugin
      entry of role-<digest of nodes>: {key: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}]
    capacityReservationSpecification: {capacityReservationTarget: {capacityReservationId: cr-0123456789abcdef0}}
    instanceMarketOptions: {marketType: capacity-block}
    instanceType: p4d.24xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces:
      - deleteOnTermination: "true"
        deviceIndex: 0
        interfaceType: efa
        networkCardIndex: 0
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 1
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 2
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 3
        securityGroups: [<prod-eksCluster security group>]
    placement: {groupName: <training>}
    tagSpecifications:
      - {resourceType: instance, tags: {team: platform}}
      - {resourceType: volume, tags: {team: platform}}
      - {resourceType: network-interface, tags: {team: platform}}
    tags: {team: platform}
  inputsDependOn:
    networkInterfaces: [Cluster prod]
    placement: [PlacementGroup training]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup training
  previewFirst:
    inputs:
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
      intent: {awsVersion: "7", clusterFacts: <derived from an id>, nodeRoles: [<nodes>], options: [metadataTags, size0]}
      revision: 1
  parent: ManagedNodeGroup training
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
training-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <training Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup training], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: training-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup training
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
web (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<web-instanceRole-role>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    labels: {role: web}
    launchTemplate: {id: <web-launchTemplate>, version: "1"}
    nodeGroupNamePrefix: web-
    nodeRepairConfig: {enabled: true}
    nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    scalingConfig: {desiredSize: 4, maxSize: 9, minSize: 3}
    subnetIds: [subnet-0c20000000000000a]
    tags: {team: platform, workload: web}
    updateConfig: {maxUnavailablePercentage: 25}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate web-launchTemplate]
    nodeRoleArn:
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    tags: [Cluster prod]
    version: [Cluster prod]
  options:
    customTimeouts: {update: 1h40m0s}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy, scalingConfig.desiredSize]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup web
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
  previewNext: {inputs: {scalingConfig: {desiredSize: <unknown>}}}
web (eks:index:ManagedNodeGroup):
  dependsOn: [SecurityGroup cache]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <web-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup web, id <prod-eksCluster>:<web>
    nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    nodeRoleName: <web-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup web]
    launchTemplateId: [LaunchTemplate web-launchTemplate]
    launchTemplateVersion: [LaunchTemplate web-launchTemplate]
    nodeGroup: [NodeGroup web]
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
    releaseVersion: [NodeGroup web]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup web, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      imageRefresh: december
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <web-launchTemplate>
        latest: 1
        options: [iops0, iops1, metadataIpv6, metadataTags, repair, size0, size1, throughput0, throughput1]
        version: 1
      nodeRoles: [<web-instanceRole-role>]
      options: [iops0, iops1, metadataIpv6, metadataTags, repair, size0, size1, throughput0, throughput1]
    outcome:
      bounds: {max: 9, min: 3}
      causes:
        defaults: <derived from an id>
        enableDetailedMonitoring: <derived from an id>
        extraNodeSecurityGroupIds: <derived from an id>
        extraNodeSecurityGroups: <derived from an id>
        extraVolumes: <derived from an id>
        imageRefresh: <derived from an id>
        instance mix: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        metadataOptions: <derived from an id>
        nodeAssociatePublicIpAddress: <derived from an id>
        nodeGroupNamePrefix: <derived from an id>
        nodeProxy: <derived from an id>
        nodePublicKey: <derived from an id>
        nodeRootVolumeDeleteOnTermination: <derived from an id>
        nodeRootVolumeEncrypted: <derived from an id>
        nodeRootVolumeIops: <derived from an id>
        nodeRootVolumeKmsKeyId: <derived from an id>
        nodeRootVolumeSize: <derived from an id>
        nodeRootVolumeThroughput: <derived from an id>
        nodeRootVolumeType: <derived from an id>
        nodeUserData: <derived from an id>
        nodeadmExtraOptions: <derived from an id>
        permissionsBoundary: <derived from an id>
        preBootstrapUserData: <derived from an id>
        rolePath: <derived from an id>
        subnetIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of web-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
web-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup web}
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
  parent: ManagedNodeGroup web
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
    instanceType: t3.medium
    keyName: <web-keyPair>
    metadataOptions:
      httpEndpoint: enabled
      httpProtocolIpv6: disabled
      httpPutResponseHopLimit: 2
      httpTokens: required
      instanceMetadataTags: disabled
    monitoring: {enabled: true}
    networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: [<prod-eksCluster security group>, <database>, <cache>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {pulumi-eks-go/image-refresh: december, team: platform, workload: web}}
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
        kubelet:
          flags:
            - "--max-pods=58"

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

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo after

      --BOUNDARY--
  inputsDependOn:
    keyName: [KeyPair web-keyPair]
    networkInterfaces: [Cluster prod, SecurityGroup cache, SecurityGroup database]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup web
  previewFirst:
    inputs:
      keyName: <unknown>
      networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: <unknown>}]
      userData: <unknown>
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
        imageRefresh: december
        options: [iops0, iops1, metadataIpv6, metadataTags, repair, size0, size1, throughput0, throughput1]
      revision: 1
  parent: ManagedNodeGroup web
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
web-tag-k8s.io/cluster-autoscaler/enabled (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <web Auto Scaling group>
    tag: {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: false, value: "true"}
  inputsDependOn: {autoscalingGroupName: [NodeGroup web], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: web-tag-5c47a27c8de2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: ManagedNodeGroup web
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
web-tag-team (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <web Auto Scaling group>
    tag: {key: team, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup web], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: web-tag-ca8b22d0db83, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup web
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
web-tag-workload (aws:autoscaling/tag:Tag):
  inputs: {autoscalingGroupName: <web Auto Scaling group>, tag: {key: workload, propagateAtLaunch: false, value: web}}
  inputsDependOn: {autoscalingGroupName: [NodeGroup web], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: web-tag-7f6c7360bf24, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup web
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <removed>, previewNext: <removed>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"c6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m5.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"p4d.24xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["c6i.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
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
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<database>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:eks/getNodeGroup:getNodeGroup {"clusterName":"<prod-eksCluster>","nodeGroupName":"plain"}: {previewFirst: <absent>, version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: <same>
