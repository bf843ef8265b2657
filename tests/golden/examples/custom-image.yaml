# What differs from quickstart.yaml.
cluster (eks:index:Cluster):
  parent: Stack custom-image-sandbox
  previewFirst: {outputs: {facts: {version: <removed>}, version: <removed>}}
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster): {inputs: {version: "1.35"}}
cluster-eksCluster-<held-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<held-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    principalArn:
      - Role held-instanceRole-role
      - RolePolicyAttachment held-instanceRole-03516f97
      - RolePolicyAttachment held-instanceRole-3eb088f2
      - RolePolicyAttachment held-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of held-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <held-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksCluster-<pinned-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<pinned-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    principalArn:
      - Role pinned-instanceRole-role
      - RolePolicyAttachment pinned-instanceRole-03516f97
      - RolePolicyAttachment pinned-instanceRole-3eb088f2
      - RolePolicyAttachment pinned-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of pinned-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <pinned-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): <same>
cluster-kube-proxy (aws:eks/addon:Addon): {previewFirst: {inputs: {addonVersion: <removed>}}}
cluster-lateState (eks:index:State): <same>
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
cluster-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): {previewFirst: {inputs: {addonVersion: <removed>}}}
cluster-vpc-cni (eks:index:VpcCniAddon): {previewFirst: {outputs: {addonVersion: <removed>}}}
custom-image-sandbox (pulumi:pulumi:Stack): {}
held (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry cluster-eksCluster-<held-instanceRole-role>
    - Addon cluster-kube-proxy
    - Addon cluster-vpc-cni
    - Role held-instanceRole-role
    - RolePolicyAttachment held-instanceRole-03516f97
    - RolePolicyAttachment held-instanceRole-3eb088f2
    - RolePolicyAttachment held-instanceRole-e1b295bd
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <held-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <cluster-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<cluster-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    launchTemplate: [LaunchTemplate held-launchTemplate]
    tags: [Cluster cluster, Cluster cluster-eksCluster]
    vpcZoneIdentifiers: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 held
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
held (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group held, id <held>
    extraNodeSecurityGroups: []
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
    launchTemplateId: <held-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<held-instanceRole-role>
    nodeRoleName: <held-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup held-nodeSecurityGroup, id <held-nodeSecurityGroup>
    nodeSecurityGroupId: <held-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: "20261101"
  outputsDependOn:
    autoScalingGroup: [Group held]
    imageId: [Cluster cluster, Group held]
    launchTemplateId: [LaunchTemplate held-launchTemplate]
    launchTemplateVersion: [LaunchTemplate held-launchTemplate]
    nodeRoleArn:
      - Role held-instanceRole-role
      - RolePolicyAttachment held-instanceRole-03516f97
      - RolePolicyAttachment held-instanceRole-3eb088f2
      - RolePolicyAttachment held-instanceRole-e1b295bd
    nodeRoleName:
      - Role held-instanceRole-role
      - RolePolicyAttachment held-instanceRole-03516f97
      - RolePolicyAttachment held-instanceRole-3eb088f2
      - RolePolicyAttachment held-instanceRole-e1b295bd
    nodeSecurityGroup: [SecurityGroup held-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup held-nodeSecurityGroup]
    releaseVersion: [Cluster cluster, Group held]
  parent: Stack custom-image-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group held, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup held-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id first
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
      imageRefresh: first
      instanceProfile: {id: <held-instanceRole-role unique id>, name: <held-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <held-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<held-instanceRole-role>]
      options: [metadataTags]
      securityGroup: <held-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      causes:
        defaults: <derived from an id>
        imageRefresh: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of held-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<held-instanceRole-role> resource in custom-image/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id
      running:
        id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
        key: <derived from an id>
        release: "20261101"
      working: [<derived from an id>]
    revision: 1
held-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <held-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry cluster-eksCluster-<held-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role held-instanceRole-role
      - RolePolicyAttachment held-instanceRole-03516f97
      - RolePolicyAttachment held-instanceRole-3eb088f2
      - RolePolicyAttachment held-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 held
held-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 held}
held-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <held-instanceRole-role>}
  inputsDependOn: {role: [Role held-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole held-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
held-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <held-instanceRole-role>}
  inputsDependOn: {role: [Role held-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole held-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
held-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <held-instanceRole-role>}
  inputsDependOn: {role: [Role held-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole held-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
held-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole held-instanceRole
held-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <held-instanceProfile>}
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
    instanceType: m7g.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<held-nodeSecurityGroup>, <cluster-eksCluster security group>]}]
    userData: |
      #!/bin/bash

      /etc/eks/bootstrap.sh <cluster-eksCluster> \
        --apiserver-endpoint <cluster-eksCluster endpoint> \
        --b64-cluster-ca <cluster-eksCluster CA> \
        --dns-cluster-ip 10.100.0.10 \
        --ip-family ipv4
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile held-instanceProfile]
    imageId: [Cluster cluster]
    networkInterfaces: [Cluster cluster, SecurityGroup held-nodeSecurityGroup]
    userData: [Cluster cluster, Cluster cluster-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 held
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
held-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: held-nodeSecurityGroup}
    vpcId: vpc-0d000000000000000
  inputsDependOn: {vpcId: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 held
held-state (eks:index:State):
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
          for: us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id first
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
        imageRefresh: first
        options: [metadataTags]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: NodeGroupV2 held
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
pinned (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry cluster-eksCluster-<pinned-instanceRole-role>, Addon cluster-kube-proxy, Addon cluster-vpc-cni]
  inputs:
    amiType: CUSTOM
    capacityType: ON_DEMAND
    clusterName: <cluster-eksCluster>
    launchTemplate: {id: <pinned-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<pinned-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    launchTemplate: [LaunchTemplate pinned-launchTemplate]
    nodeRoleArn:
      - Role pinned-instanceRole-role
      - RolePolicyAttachment pinned-instanceRole-03516f97
      - RolePolicyAttachment pinned-instanceRole-3eb088f2
      - RolePolicyAttachment pinned-instanceRole-e1b295bd
    subnetIds: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=true typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup pinned
  previewFirst:
    inputs: {clusterName: <unknown>, launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}
pinned (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    launchTemplateId: <pinned-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup pinned, id <cluster-eksCluster>:<pinned>
    nodeRoleArn: arn:aws:iam::210987654321:role/<pinned-instanceRole-role>
    nodeRoleName: <pinned-instanceRole-role>
    placementGroupName: ""
    releaseVersion: "20261101"
  outputsDependOn:
    launchTemplateId: [LaunchTemplate pinned-launchTemplate]
    launchTemplateVersion: [LaunchTemplate pinned-launchTemplate]
    nodeGroup: [NodeGroup pinned]
    nodeRoleArn:
      - Role pinned-instanceRole-role
      - RolePolicyAttachment pinned-instanceRole-03516f97
      - RolePolicyAttachment pinned-instanceRole-3eb088f2
      - RolePolicyAttachment pinned-instanceRole-e1b295bd
    nodeRoleName:
      - Role pinned-instanceRole-role
      - RolePolicyAttachment pinned-instanceRole-03516f97
      - RolePolicyAttachment pinned-instanceRole-3eb088f2
      - RolePolicyAttachment pinned-instanceRole-e1b295bd
  parent: Stack custom-image-sandbox
  previewFirst:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup pinned, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <pinned-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<pinned-instanceRole-role>]
      options: [metadataTags, size0]
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        amiId: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        nodeRootVolumeSize: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of pinned-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<pinned-instanceRole-role> resource in custom-image/sandbox
        type: EC2_LINUX
      running:
        id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        key: <derived from an id>
        release: "20261101"
    revision: 1
pinned-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup pinned}
pinned-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <pinned-instanceRole-role>}
  inputsDependOn: {role: [Role pinned-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinned-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinned-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <pinned-instanceRole-role>}
  inputsDependOn: {role: [Role pinned-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinned-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinned-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <pinned-instanceRole-role>}
  inputsDependOn: {role: [Role pinned-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinned-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinned-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole pinned-instanceRole
pinned-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeSize: 50, volumeType: gp3}}]
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    instanceType: m6i.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      /etc/eks/bootstrap.sh <cluster-eksCluster> \
        --apiserver-endpoint <cluster-eksCluster endpoint> \
        --b64-cluster-ca <cluster-eksCluster CA> \
        --dns-cluster-ip 10.100.0.10 \
        --ip-family ipv4 \
        --use-max-pods false \
        --kubelet-extra-args --max-pods=58

      --==MYBOUNDARY==--
  inputsDependOn: {userData: [Cluster cluster, Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup pinned
  previewFirst: {inputs: {userData: <unknown>}}
pinned-state (eks:index:State):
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
        options: [metadataTags, size0]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup pinned
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true}
: {version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<held-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pinned-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id"}
: {version: <program's>}
