# What differs from testdata/no-inputs/secure-v3.yaml.
extra (aws:ec2/securityGroup:SecurityGroup): {}
managed (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: BOTTLEROCKET_ARM_64
    clusterName: late
    labels: {made: late}
    subnetIds: [subnet-0c20000000000000a]
    tags: {made: late}
    version: "1.34"
  inputsDependOn:
    amiType: [SecurityGroup extra]
    labels: [SecurityGroup extra]
    subnetIds: [SecurityGroup extra]
    tags: [Cluster prod]
  previewFirst:
    inputs: {amiType: <unknown>, labels: <unknown>, subnetIds: <unknown>, tags: <unknown>}
    options: {replacementTrigger: <absent>}
managed (eks:index:ManagedNodeGroup):
  dependsOn: [Cluster prod, SecurityGroup extra]
  outputs:
    imageId: <bottlerocket-aws-k8s-1.34-aarch64-v1.50.0-0a1b2c3d>
    nodeGroup: <resource> NodeGroup managed, id late:<managed>
    releaseVersion: 1.50.0-0a1b2c3d
  result:
    intent: {launchTemplate: {options: [metadataTags, size1]}, options: [metadataTags, size1], subnets: <removed>}
    outcome:
      causes:
        instanceTypes: <derived from an id>
        operatingSystem: <derived from an id>
        remoteAccess: <derived from an id>
        subnetIds: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/late'}
      entry of role-<digest of managed-instanceRole-role>: {key: 'late arn:aws:iam::210987654321:role/<managed-instanceRole-role> resource in test/sandbox'}
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_version
      running: {id: <bottlerocket-aws-k8s-1.34-aarch64-v1.50.0-0a1b2c3d>, release: 1.50.0-0a1b2c3d}
managed-instanceRole (eks:index:ServiceRole): <same>
managed-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-role (aws:iam/role:Role):
  inputs: {tags: {made: late}}
  inputsDependOn: {tags: [Cluster prod]}
  previewFirst: {inputs: {tags: <unknown>}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 20, volumeType: gp3}}
    instanceType: m7g.large
    keyName: late
    tagSpecifications:
      - {resourceType: instance, tags: {made: late}}
      - {resourceType: volume, tags: {made: late}}
      - {resourceType: network-interface, tags: {made: late}}
    tags: {made: late}
    vpcSecurityGroupIds: [<prod-eksCluster security group>, <managed-remoteAccess>]
  inputsDependOn:
    instanceType: [SecurityGroup extra]
    keyName: [SecurityGroup extra]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    vpcSecurityGroupIds: [Cluster prod, SecurityGroup managed-remoteAccess]
  previewFirst:
    inputs:
      blockDeviceMappings: [{deviceName: <unknown>, ebs: {encrypted: "true", volumeSize: <unknown>, volumeType: gp3}}]
      instanceType: <unknown>
      keyName: <unknown>
      tagSpecifications: <unknown>
      tags: <unknown>
      userData: <unknown>
      vpcSecurityGroupIds: <unknown>
    inputsDependOn: {blockDeviceMappings: [SecurityGroup extra], userData: [SecurityGroup extra]}
managed-remoteAccess (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: managed-remoteAccess, made: late}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster prod], vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {tags: <unknown>}}
managed-remoteAccessRule-0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  previewFirst:
    inputs:
      description: Remote access to nodes
      fromPort: 22
      protocol: tcp
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>
      toPort: 22
      type: ingress
    inputsDependOn: {securityGroupId: [SecurityGroup managed-remoteAccess], sourceSecurityGroupId: [SecurityGroup extra]}
    options:
      aliases: [{spec: {name: managed-remoteAccessRule-5feceb66ffc8, noParent: false}}]
      deleteBeforeReplaceDefined: true
      hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
      ignoreChanges: [description]
      version: <program's>
    parent: ManagedNodeGroup managed
  update: <absent>
managed-remoteAccessRule-<extra> (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Remote access to nodes
    fromPort: 22
    protocol: tcp
    securityGroupId: <managed-remoteAccess>
    sourceSecurityGroupId: <extra>
    toPort: 22
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup managed-remoteAccess], sourceSecurityGroupId: [SecurityGroup extra]}
  options:
    aliases: [{spec: {name: managed-remoteAccessRule-<digest of extra>, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: <absent>
managed-state (eks:index:State): {outputs: {__state: {intent: {options: [metadataTags, size1], subnets: <removed>}}}}
managed-tag-made (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <managed Auto Scaling group>
    tag: {key: made, propagateAtLaunch: false, value: late}
  inputsDependOn: {autoscalingGroupName: [NodeGroup managed], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: managed-tag-ea0890697a77, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: <absent>
metrics (aws:eks/addon:Addon):
  inputs:
    addonName: metrics-server
    addonVersion: v1.34.0-eksbuild.2
    clusterName: late
    configurationValues: '{"made":"late"}'
    tags: {made: late}
  inputsDependOn:
    addonName: [SecurityGroup extra]
    addonVersion: [Cluster prod, SecurityGroup extra]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [SecurityGroup extra]
    tags: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon metrics
  previewFirst:
    inputs:
      addonName: <unknown>
      addonVersion: <unknown>
      clusterName: <unknown>
      configurationValues: <unknown>
      tags: <unknown>
metrics (eks:index:Addon):
  dependsOn: [SecurityGroup extra]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon metrics, id late:metrics-server', addonVersion: v1.34.0-eksbuild.2}
  outputsDependOn: {addon: [Addon metrics], addonVersion: [Cluster prod, SecurityGroup extra]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon metrics, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'metrics-server 1.34 ', value: v1.34.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
      configured: true
      configuring: true
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/late'}, working: [<derived from an id>]}
    revision: 1
metrics-state (eks:index:State):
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
        addonVersion: {for: 'metrics-server 1.34 ', value: v1.34.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
        configuring: true
      revision: 1
  parent: Addon metrics
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
nodes (aws:iam/role:Role): {}
ownImage (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<ownImage-instanceRole-role>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: CUSTOM
    capacityType: ON_DEMAND
    clusterName: late
    launchTemplate: {id: <template>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {made: late}
    updateConfig: {maxUnavailable: 1}
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate template]
    nodeRoleArn:
      - Role ownImage-instanceRole-role
      - RolePolicyAttachment ownImage-instanceRole-03516f97
      - RolePolicyAttachment ownImage-instanceRole-3eb088f2
      - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    subnetIds: [Cluster prod]
    tags: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=true typeInTemplate=false
    version: <program's>
  parent: ManagedNodeGroup ownImage
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      subnetIds: <unknown>
      tags: <unknown>
ownImage (eks:index:ManagedNodeGroup):
  dependsOn: [LaunchTemplate template]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    launchTemplateId: <template>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup ownImage, id late:<ownImage>
    nodeRoleArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
    nodeRoleName: <ownImage-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.34.0-20261101
  outputsDependOn:
    imageId: [LaunchTemplate template]
    launchTemplateId: [LaunchTemplate template]
    launchTemplateVersion: [LaunchTemplate template]
    nodeGroup: [NodeGroup ownImage]
    nodeRoleArn:
      - Role ownImage-instanceRole-role
      - RolePolicyAttachment ownImage-instanceRole-03516f97
      - RolePolicyAttachment ownImage-instanceRole-3eb088f2
      - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    nodeRoleName:
      - Role ownImage-instanceRole-role
      - RolePolicyAttachment ownImage-instanceRole-03516f97
      - RolePolicyAttachment ownImage-instanceRole-3eb088f2
      - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    releaseVersion: [LaunchTemplate template]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup ownImage, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenTemplate: {for: <template> 1, value: '<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>,m6i.large,true'}
      nodeRoles: [<ownImage-instanceRole-role>]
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
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/late'}
      entry of role-<digest of ownImage-instanceRole-role>:
        key: late arn:aws:iam::210987654321:role/<ownImage-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
        key: <derived from an id>
        release: 1.34.0-20261101
    revision: 1
ownImage-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup ownImage}
ownImage-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <ownImage-instanceRole-role>}
  inputsDependOn: {role: [Role ownImage-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownImage-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ownImage-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <ownImage-instanceRole-role>}
  inputsDependOn: {role: [Role ownImage-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownImage-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ownImage-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <ownImage-instanceRole-role>}
  inputsDependOn: {role: [Role ownImage-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownImage-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ownImage-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    tags: {made: late}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole ownImage-instanceRole
  previewFirst: {inputs: {tags: <unknown>}}
ownImage-state (eks:index:State):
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
        givenTemplate: {for: <template> 1, value: '<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>,m6i.large,true'}
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: ManagedNodeGroup ownImage
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ownImage-tag-made (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <ownImage Auto Scaling group>
    tag: {key: made, propagateAtLaunch: false, value: late}
  inputsDependOn: {autoscalingGroupName: [NodeGroup ownImage], tag: [Cluster prod]}
  options:
    aliases: [{spec: {name: ownImage-tag-ea0890697a77, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup ownImage
  previewFirst: <absent>
prod (aws:autoscaling/group:Group):
  inputs:
    tags:
      - {key: Name, propagateAtLaunch: true, value: late-worker}
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: made, propagateAtLaunch: true, value: late}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn: {tags: [Cluster prod-eksCluster, SecurityGroup extra], vpcZoneIdentifiers: [SecurityGroup extra]}
  previewFirst: {inputs: {vpcZoneIdentifiers: <unknown>}}
prod (eks:index:Cluster):
  dependsOn: [SecurityGroup extra]
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/late
    authenticationMode: API
    core:
      cluster: <resource> Cluster prod-eksCluster, id late
      fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id late:<prod-fargateProfile-jobs>
      kubeconfig:
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, late, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {instanceType: m7g.large}
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      tags: {made: late}
      vpcId: vpc-0c000000000000000
    eksCluster: <resource> Cluster prod-eksCluster, id late
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/late
      authenticationMode: API
      controlPlaneZones: us-west-2a, us-west-2b
      fargateNamespaces: [late]
      name: late
      serviceCidr: 172.21.0.0/16
      version: "1.34"
    fargateProfileId: late:<prod-fargateProfile-jobs>
    fargateProfileStatus: ACTIVE
    kubeconfig:
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, late, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","late","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: late
    version: "1.34"
  outputsDependOn:
    authenticationMode: [SecurityGroup extra]
    core:
      - Cluster prod-eksCluster
      - FargateProfile prod-fargateProfile-jobs
      - InstanceProfile prod-instanceProfile
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
      - SecurityGroup extra
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    facts: [Cluster prod-eksCluster, SecurityGroup extra]
    fargateProfileId: [FargateProfile prod-fargateProfile-jobs]
    fargateProfileStatus: [FargateProfile prod-fargateProfile-jobs]
  previewFirst:
    outputs:
      authenticationMode: API_AND_CONFIG_MAP
      core:
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <unknown>
        nodeGroupOptions: {instanceType: <unknown>}
        privateSubnetIds: [<unknown>, subnet-0c20000000000000b]
        subnetIds: [<unknown>, subnet-0c20000000000000b]
        tags: <unknown>
      facts:
        authenticationMode: API_AND_CONFIG_MAP
        controlPlaneZones: <unknown>
        fargateNamespaces: <absent>
        ipFamily: <removed>
        serviceCidr: <removed>
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
    outputsDependOn: {authenticationMode: <absent>}
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.34 ', value: v1.34.0-eksbuild.2}
      addonVersion of kube-proxy: {for: 'kube-proxy 1.34 ', value: v1.34.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.34 ', value: v1.34.0-eksbuild.2}
      features: {apiMode: true, name: true}
      firstName: <removed>
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
      logGroup: {for: /aws/eks/late/cluster}
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
      subnets of fargateProfile-jobs:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes: {instanceType: <derived from an id>}
      entry of role-<digest of prod-instanceRole-role>: {key: 'late arn:aws:iam::210987654321:role/<prod-instanceRole-role> resource in test/sandbox'}
      entry of role-<digest of prod-podExecutionRole-role>:
        key: late arn:aws:iam::210987654321:role/<prod-podExecutionRole-role> resource in test/sandbox
        type: FARGATE_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id
prod-coredns (aws:eks/addon:Addon):
  dependsOn: [FargateProfile prod-fargateProfile-jobs, Group prod]
  inputs: {addonVersion: v1.34.0-eksbuild.2, clusterName: late, tags: {made: late}}
  inputsDependOn: {tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","late","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
prod-eksCluster (aws:eks/cluster:Cluster):
  dependsOn: [LogGroup prod-logGroup]
  inputs:
    accessConfig: {authenticationMode: API}
    kubernetesNetworkConfig: {ipFamily: ipv4, serviceIpv4Cidr: 172.21.0.0/16}
    name: late
    tags: {made: late}
    version: "1.34"
    vpcConfig: {subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
  inputsDependOn:
    accessConfig: [SecurityGroup extra]
    name: [SecurityGroup extra]
    tags: [SecurityGroup extra]
    version: [SecurityGroup extra]
    vpcConfig: [SecurityGroup extra, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - name
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst:
    inputs:
      accessConfig: {authenticationMode: <unknown>}
      tags: <unknown>
      version: <unknown>
      vpcConfig: {subnetIds: <unknown>}
  previewNext: <removed>
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs: {clusterName: late, tags: {made: late}}
  inputsDependOn: {tags: [Cluster prod]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State prod-eksCluster-entry-<nodes>]
  inputs:
    clusterName: late
    principalArn: arn:aws:iam::210987654321:role/<nodes>
    tags: {made: late}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn: [InstanceProfile profile]
    tags: [Cluster prod]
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
  previewFirst:
    inputs: {clusterName: <unknown>, principalArn: <unknown>, tags: <unknown>}
    options: {replacementTrigger: <absent>}
prod-eksCluster-<ownImage-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: late
    principalArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
    tags: {made: late}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn:
      - Role ownImage-instanceRole-role
      - RolePolicyAttachment ownImage-instanceRole-03516f97
      - RolePolicyAttachment ownImage-instanceRole-3eb088f2
      - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    tags: [Cluster prod]
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of ownImage-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <ownImage-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst:
    inputs: {clusterName: <unknown>, principalArn: <unknown>, tags: <unknown>}
    options: {replacementTrigger: <absent>}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs: {clusterName: late, tags: {made: late}}
  inputsDependOn: {tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-eksCluster-<prod-podExecutionRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: late
    principalArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
    tags: {made: late}
    type: FARGATE_LINUX
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    principalArn: [Role prod-podExecutionRole-role, RolePolicyAttachment prod-podExecutionRole-6ad441d9]
    tags: [SecurityGroup extra]
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of prod-podExecutionRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <prod-podExecutionRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst:
    inputs: {clusterName: <unknown>, principalArn: <unknown>, tags: <unknown>}
    options: {replacementTrigger: <absent>}
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.34.0-eksbuild.2
    clusterName: late
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags: {made: late}
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [Cluster prod]
    resolveConflictsOnCreate: [Cluster prod]
    resolveConflictsOnUpdate: [Cluster prod]
    tags: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>, tags: <unknown>}}
prod-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: prod-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.34 ', value: v1.34.0-eksbuild.2}, ours: late}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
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
    __state: {format: 3, intent: {addonVersion: {}, ours: 'late arn:aws:iam::210987654321:role/<nodes>'}, revision: 1}
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext:
    options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of nodes>, noParent: false}}]}
    outputs: <absent>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {made: late}, vpcId: vpc-0c000000000000000}
  inputsDependOn: {tags: [SecurityGroup extra], vpcId: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role):
  inputs: {tags: {made: late}}
  inputsDependOn: {tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-fargateProfile-jobs (aws:eks/fargateProfile:FargateProfile):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - AccessEntry prod-eksCluster-<prod-podExecutionRole-role>
  inputs:
    clusterName: late
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
    selectors: [{namespace: late}]
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: {made: late}
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    podExecutionRoleArn: [Role prod-podExecutionRole-role, RolePolicyAttachment prod-podExecutionRole-6ad441d9]
    selectors: [SecurityGroup extra]
    subnetIds: [SecurityGroup extra]
    tags: [SecurityGroup extra]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster prod
  previewFirst:
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>
      selectors: <unknown>
      subnetIds: <unknown>
      tags: <unknown>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {tags: {made: late}}
  inputsDependOn:
    role:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<prod-podExecutionRole-role>
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
    tags: [SecurityGroup extra]
  previewFirst: {inputs: {tags: <unknown>}}
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-role (aws:iam/role:Role):
  inputs: {tags: {made: late}}
  inputsDependOn: {tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.34.0-eksbuild.2, clusterName: late, tags: {made: late}}
  inputsDependOn: {tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: {for: 'coredns 1.34 ', value: v1.34.0-eksbuild.2}
        addonVersion of kube-proxy: {for: 'kube-proxy 1.34 ', value: v1.34.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.34 ', value: v1.34.0-eksbuild.2}
        features: {apiMode: true, name: true}
        firstName: <removed>
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
        logGroup: {for: /aws/eks/late/cluster}
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
        subnets of fargateProfile-jobs:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    imageId: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
    instanceType: m7g.large
    tagSpecifications:
      - {resourceType: instance, tags: {made: late}}
      - {resourceType: volume, tags: {made: late}}
      - {resourceType: network-interface, tags: {made: late}}
    tags: {made: late}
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
          name: "late"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.21.0.0/16"

      --BOUNDARY--
  inputsDependOn:
    imageId: [Cluster prod-eksCluster, SecurityGroup extra]
    instanceType: [SecurityGroup extra]
    tagSpecifications: [SecurityGroup extra]
    tags: [SecurityGroup extra]
  previewFirst:
    inputs:
      blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: <unknown>, volumeType: gp3}}]
      instanceType: <unknown>
      tagSpecifications: <unknown>
      tags: <unknown>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: /aws/eks/late/cluster, retentionInDays: 7, tags: {made: late}}
  inputsDependOn: {name: [SecurityGroup extra], tags: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
  previewNext: {options: {importId: /aws/eks/late/cluster}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {made: late}, vpcId: vpc-0c000000000000000}
  inputsDependOn: {tags: [SecurityGroup extra], vpcId: [SecurityGroup extra]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-podExecutionRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-podExecutionRole-6ad441d9 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
    role: <prod-podExecutionRole-role>
  inputsDependOn: {role: [Role prod-podExecutionRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-podExecutionRole
  previewFirst: {inputs: {role: <unknown>}}
prod-podExecutionRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
    tags: {made: late}
  inputsDependOn: {tags: [SecurityGroup extra]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-podExecutionRole
  previewFirst: {inputs: {tags: <unknown>}}
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        features: {apiMode: true, name: true}
        firstName: <removed>
        logGroup: {for: /aws/eks/late/cluster}
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
prod-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonVersion: v1.34.0-eksbuild.2
    clusterName: late
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"late","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    tags: {made: late}
  inputsDependOn: {configurationValues: [SecurityGroup extra], tags: [SecurityGroup extra]}
  previewFirst: {inputs: {configurationValues: <unknown>, tags: <unknown>}}
prod-vpc-cni (eks:index:VpcCniAddon): {outputs: {addon: '<resource> Addon prod-vpc-cni, id late:vpc-cni', addonVersion: v1.34.0-eksbuild.2}}
profile (aws:iam/instanceProfile:InstanceProfile): {}
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: late
    namespace: late-reports
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
    tags: {made: late}
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    namespace: [SecurityGroup extra]
    roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
    tags: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity reports
  previewFirst:
    inputs: {clusterName: <unknown>, namespace: <unknown>, roleArn: <unknown>, tags: <unknown>}
    inputsDependOn: {roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-0]}
reports (eks:index:PodIdentity):
  dependsOn: [SecurityGroup extra]
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation reports, id <reports>
    chartValues: {serviceAccount: {name: reports}}
    externalId: ""
    namespace: late-reports
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
  outputsDependOn:
    association: [PodIdentityAssociation reports]
    chartValues: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
    namespace: [SecurityGroup extra]
    roleArn: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      namespace: <unknown>
      roleArn: <unknown>
    outputsDependOn:
      chartValues: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-0]
      roleArn: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-0]
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/late'}, serviceAccount: late-reports.reports}
    revision: 1
reports-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity reports}
reports-podRole-0 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  previewFirst:
    inputs: {policyArn: <unknown>, role: <unknown>}
    inputsDependOn: {policyArn: [SecurityGroup extra], role: [Role reports-podRole-role]}
    options:
      deleteBeforeReplaceDefined: true
      hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
      version: <program's>
    parent: ServiceRole reports-podRole
  update: <absent>
reports-podRole-12982bae (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess', role: <reports-podRole-role>}
  inputsDependOn: {policyArn: [SecurityGroup extra], role: [Role reports-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole reports-podRole
  previewFirst: <absent>
reports-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {made: late}
  inputsDependOn: {tags: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole reports-podRole
  previewFirst: {inputs: {tags: <unknown>}}
reports-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: PodIdentity reports
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
selfManaged (aws:autoscaling/group:Group):
  dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni, InstanceProfile profile]
  inputs:
    tags:
      - {key: Name, propagateAtLaunch: true, value: late-worker}
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: made, propagateAtLaunch: true, value: late}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  previewFirst: {inputs: {vpcZoneIdentifiers: <unknown>}}
selfManaged (eks:index:NodeGroupV2):
  dependsOn: [InstanceProfile profile, SecurityGroup extra]
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    releaseVersion: 1.34.0-20261101
  outputsDependOn:
    imageId: [Group selfManaged, SecurityGroup extra]
    nodeRoleArn: [InstanceProfile profile]
    nodeRoleName: [InstanceProfile profile]
    releaseVersion: [Group selfManaged, SecurityGroup extra]
  previewFirst: {outputsDependOn: <removed>}
  result:
    intent:
      givenProfile: {profile: <profile>, role: <nodes>}
      image: <removed>
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes:
        amiId: <derived from an id>
        extraNodeSecurityGroupIds: <derived from an id>
        instanceProfileName: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        version: <removed>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/late'}
      entry of role-<digest of nodes>: {key: 'late arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox', type: EC2_LINUX}
      entry of role-<digest of prod-instanceRole-role>: <removed>
      imageParameter: <removed>
      running: {id: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>, release: 1.34.0-20261101}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    iamInstanceProfile: {name: <profile>}
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    networkInterfaces: [{securityGroups: [<selfManaged-nodeSecurityGroup>, <prod-eksCluster security group>, <extra>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {made: late}}
      - {resourceType: volume, tags: {made: late}}
      - {resourceType: network-interface, tags: {made: late}}
    tags: {made: late}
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
          name: "late"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.21.0.0/16"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - "--node-labels=made=late"

      --BOUNDARY--
  inputsDependOn:
    blockDeviceMappings: [SecurityGroup extra]
    iamInstanceProfile: [InstanceProfile profile]
    imageId: [SecurityGroup extra]
    networkInterfaces: [Cluster prod, SecurityGroup extra, SecurityGroup selfManaged-nodeSecurityGroup]
    tagSpecifications: [Cluster prod]
    tags: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster, SecurityGroup extra]
  previewFirst:
    inputs:
      blockDeviceMappings: [{deviceName: <unknown>, ebs: {encrypted: "true", volumeType: gp3}}]
      iamInstanceProfile: {name: <profile name>}
      tagSpecifications: <unknown>
      tags: <unknown>
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {made: late}, vpcId: vpc-0c000000000000000}
  inputsDependOn: {tags: [Cluster prod]}
  previewFirst: {inputs: {tags: <unknown>}}
selfManaged-state (eks:index:State):
  outputs:
    __state:
      intent:
        image: <removed>
        nodeRoles: [<nodes>]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
template (aws:ec2/launchTemplate:LaunchTemplate): {}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"/aws/eks/late/cluster"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {previewFirst: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewFirst: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<extra>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {previewFirst: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"late"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"late"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.34","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"late"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}: {previewFirst: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<nodes>"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_id"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {}
