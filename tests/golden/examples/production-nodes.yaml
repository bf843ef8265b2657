# What differs from quickstart.yaml.
batch (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry cluster-c214696249015b4c-<batch-instanceRole-role>
    - Role batch-instanceRole-role
    - RolePolicyAttachment batch-instanceRole-03516f97
    - RolePolicyAttachment batch-instanceRole-3eb088f2
    - RolePolicyAttachment batch-instanceRole-e1b295bd
  inputs:
    capacityRebalance: true
    launchTemplate: <removed>
    maxSize: 20
    mixedInstancesPolicy:
      instancesDistribution:
        onDemandBaseCapacity: 0
        onDemandPercentageAboveBaseCapacity: 0
        spotAllocationStrategy: price-capacity-optimized
      launchTemplate:
        launchTemplateSpecification: {launchTemplateId: <batch-launchTemplate>, version: "1"}
        overrides: [{instanceType: c6i.xlarge}, {instanceType: c6a.xlarge}, {instanceType: c7i.xlarge}]
    tags:
      - {key: Name, propagateAtLaunch: true, value: production-worker}
      - {key: cost-center, propagateAtLaunch: true, value: platform}
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - {key: k8s.io/cluster-autoscaler/node-template/label/pool, propagateAtLaunch: true, value: batch}
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 20G
      - {key: k8s.io/cluster-autoscaler/production, propagateAtLaunch: true, value: owned}
      - {key: kubernetes.io/cluster/production, propagateAtLaunch: true, value: owned}
      - {key: pulumi-eks-go/autoscale, propagateAtLaunch: true, value: "true"}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  inputsDependOn:
    launchTemplate: <removed>
    mixedInstancesPolicy: [LaunchTemplate batch-launchTemplate]
    tags: <removed>
    vpcZoneIdentifiers: <removed>
  options: {ignoreChanges: [desiredCapacity]}
  previewFirst:
    inputs:
      launchTemplate: <removed>
      mixedInstancesPolicy: {launchTemplate: {launchTemplateSpecification: {launchTemplateId: <unknown>, version: <unknown>}}}
      tags: <removed>
  previewNext: {inputs: {desiredCapacity: <unknown>}}
batch (eks:index:NodeGroupV2):
  outputs: {imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>, releaseVersion: 1.35.0-20261101}
  outputsDependOn: {imageId: [Group batch], releaseVersion: [Group batch]}
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {imageId: <removed>}}
  result:
    intent:
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplate: {options: [metadataTags]}
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [vpc-0c000000000000000]
        whole: true
    outcome:
      causes:
        capacityType: <derived from an id>
        instanceType: <removed>
        instanceTypes: <derived from an id>
        operatingSystem: <removed>
        permissionsBoundary: <derived from an id>
        taints: <removed>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
      entry of role-<digest of batch-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/<batch-instanceRole-role> name in production-nodes/sandbox'}
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id
      running: {id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>, release: 1.35.0-20261101}
batch-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {tags: {cost-center: platform}}
  inputsDependOn:
    role:
      - AccessEntry cluster-c214696249015b4c-<batch-instanceRole-role>
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
batch-instanceRole (eks:index:ServiceRole): <same>
batch-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
batch-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
batch-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
batch-instanceRole-role (aws:iam/role:Role): {inputs: {permissionsBoundary: 'arn:aws:iam::210987654321:policy/boundary', tags: {cost-center: platform}}}
batch-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: <removed>
    tagSpecifications:
      - {resourceType: instance, tags: {cost-center: platform}}
      - {resourceType: volume, tags: {cost-center: platform}}
      - {resourceType: network-interface, tags: {cost-center: platform}}
    tags: {cost-center: platform}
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
  inputsDependOn: {imageId: <removed>, networkInterfaces: [SecurityGroup batch-nodeSecurityGroup], userData: <removed>}
  previewFirst: {inputs: {imageId: <removed>, userData: <removed>}}
batch-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {cost-center: platform}, vpcId: vpc-0c000000000000000}, inputsDependOn: <removed>}
batch-state (eks:index:State):
  outputs:
    __state:
      intent:
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [vpc-0c000000000000000]
          whole: true
cluster-c214696249015b4c-<batch-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<batch-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    principalArn:
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-<digest of batch-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <batch-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: ""
  previewFirst: {inputs: {principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-<digest of batch-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<batch-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<digest of batch-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<batch-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<digest of batch-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-<gpu-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    principalArn:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-<digest of gpu-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <gpu-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: ""
  previewFirst: {inputs: {principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-<digest of gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<digest of gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<digest of gpu-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-<system-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    principalArn:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-<digest of system-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <system-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: ""
  previewFirst: {inputs: {principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-<digest of system-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<system-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<digest of system-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<system-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<digest of system-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-<ubuntu-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    principalArn:
      - Role ubuntu-instanceRole-role
      - RolePolicyAttachment ubuntu-instanceRole-03516f97
      - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
      - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-<digest of ubuntu-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <ubuntu-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: ""
  previewFirst: {inputs: {principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-<digest of ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-<digest of ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-<digest of ubuntu-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: production-eks-pod-identity-agent-owner, noParent: false}}
      - {spec: {name: cluster-ab8e18ef4ebe-eks-pod-identity-agent-owner, noParent: false}}
      - {spec: {name: cluster-c214696249015b4c-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: production-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: cluster-ab8e18ef4ebe-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}}
      revision: 1
  parent: ""
  previewNext:
    options:
      aliases:
        - {spec: {name: production-eks-pod-identity-agent-owner, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-eks-pod-identity-agent-owner, noParent: false}}
    outputs: <absent>
cluster-c214696249015b4c-shared-awsVersion (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: production-shared-awsVersion, noParent: false}}
      - {spec: {name: cluster-ab8e18ef4ebe-shared-awsVersion, noParent: false}}
      - {spec: {name: cluster-c214696249015b4c-shared-awsVersion, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: production-shared-awsVersion, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: cluster-ab8e18ef4ebe-shared-awsVersion, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {addonVersion: {}, awsVersion: "7"}, revision: 1}}
  parent: ""
  previewNext:
    options:
      aliases:
        - {spec: {name: production-shared-awsVersion, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-shared-awsVersion, noParent: false}}
    outputs: <absent>
coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: production
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    tags: {cost-center: platform}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Addon coredns
coredns (eks:index:Addon):
  options: {component: true}
  outputs: {addon: '<resource> Addon coredns, id production:coredns', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon coredns]}
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon coredns, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}, working: [<derived from an id>]}
    revision: 1
coredns-state (eks:index:State):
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
        addonVersion: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      revision: 1
  parent: Addon coredns
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ebs (aws:eks/addon:Addon):
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: production
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<ebs-podRole-role>', serviceAccount: ebs-csi-controller-sa}]
    tags: {cost-center: platform}
  inputsDependOn: {podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Addon ebs
  previewFirst: {inputs: {podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: ebs-csi-controller-sa}]}}
ebs (eks:index:Addon):
  options: {component: true}
  outputs: {addon: '<resource> Addon ebs, id production:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs]}
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}, working: [<derived from an id>]}
    revision: 1
ebs-podRole (eks:index:ServiceRole): {options: {component: true}, parent: Addon ebs}
ebs-podRole-d9c709f6 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole ebs-podRole
ebs-state (eks:index:State):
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
        addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      revision: 1
  parent: Addon ebs
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gpu (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry cluster-c214696249015b4c-<gpu-instanceRole-role>]
  inputs:
    amiType: AL2023_x86_64_NVIDIA
    capacityType: ON_DEMAND
    clusterName: production
    labels: {pool: gpu}
    launchTemplate: {id: <gpu-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
    scalingConfig: {desiredSize: 0, maxSize: 4, minSize: 0}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {cost-center: platform}
    taints: [{effect: NO_SCHEDULE, key: nvidia.com/gpu, value: "true"}]
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    launchTemplate: [LaunchTemplate gpu-launchTemplate]
    nodeRoleArn:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
  options:
    customTimeouts: {update: 1h20m0s}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy, scalingConfig.desiredSize]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}}
  previewNext: {inputs: {scalingConfig: {desiredSize: <unknown>}}}
gpu (eks:index:ManagedNodeGroup):
  options: {component: true}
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
  previewFirst:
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
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <gpu-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<gpu-instanceRole-role>]
      options: [metadataTags, size0]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [vpc-0c000000000000000]
        whole: true
    outcome:
      bounds: {max: 4, min: 0}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        permissionsBoundary: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
      devicePlugin: NVIDIA's device plugin
      entry of role-<digest of gpu-instanceRole-role>:
        key: production arn:aws:iam::210987654321:role/<gpu-instanceRole-role> name in production-nodes/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
gpu-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup gpu}
gpu-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
gpu-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}]
    instanceType: g5.xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {cost-center: platform}}
      - {resourceType: volume, tags: {cost-center: platform}}
      - {resourceType: network-interface, tags: {cost-center: platform}}
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
gpu-state (eks:index:State):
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
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
        options: [metadataTags, size0]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [vpc-0c000000000000000]
          whole: true
      revision: 1
  parent: ManagedNodeGroup gpu
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gpu-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
gpu-tag-k8s.io/cluster-autoscaler/node-template/label/pool (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag: {key: k8s.io/cluster-autoscaler/node-template/label/pool, propagateAtLaunch: false, value: gpu}
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-7d975c7dd2ff, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
gpu-tag-k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag:
      key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
      propagateAtLaunch: false
      value: 80G
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-ceedf1b8671b, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
gpu-tag-k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag:
      key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
      propagateAtLaunch: false
      value: true:NoSchedule
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-7cd896927b51, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
gpu-tag-pulumi-eks-go/autoscale (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag: {key: pulumi-eks-go/autoscale, propagateAtLaunch: false, value: "true"}
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-39291a88ea17, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
production-nodes-sandbox (pulumi:pulumi:Stack): {}
system (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry cluster-c214696249015b4c-<system-instanceRole-role>]
  inputs:
    amiType: BOTTLEROCKET_ARM_64
    capacityType: ON_DEMAND
    clusterName: production
    launchTemplate: {id: <system-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 3, minSize: 2}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {cost-center: platform}
    taints: [{effect: NO_SCHEDULE, key: CriticalAddonsOnly, value: "true"}]
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    launchTemplate: [LaunchTemplate system-launchTemplate]
    nodeRoleArn:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup system
  previewFirst: {inputs: {launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}}
system (eks:index:ManagedNodeGroup):
  options: {component: true}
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
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup system, id <unknown>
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
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <system-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<system-instanceRole-role>]
      options: [metadataTags, size1]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [vpc-0c000000000000000]
        whole: true
    outcome:
      bounds: {max: 3, min: 2}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        operatingSystem: <derived from an id>
        permissionsBoundary: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
      entry of role-<digest of system-instanceRole-role>:
        key: production arn:aws:iam::210987654321:role/<system-instanceRole-role> name in production-nodes/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version
      running:
        id: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
    revision: 1
system-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup system}
system-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole system-instanceRole
system-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 20, volumeType: gp3}}
    instanceType: m7g.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {cost-center: platform}}
      - {resourceType: volume, tags: {cost-center: platform}}
      - {resourceType: network-interface, tags: {cost-center: platform}}
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup system
system-state (eks:index:State):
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
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [vpc-0c000000000000000]
          whole: true
      revision: 1
  parent: ManagedNodeGroup system
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
system-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <system Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup system]}
  options:
    aliases: [{spec: {name: system-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup system
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
ubuntu (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry cluster-c214696249015b4c-<ubuntu-instanceRole-role>]
  inputs:
    amiType: CUSTOM
    capacityType: ON_DEMAND
    clusterName: production
    launchTemplate: {id: <ubuntu-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 6, minSize: 2}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {cost-center: platform}
    updateConfig: {maxUnavailable: 1}
  inputsDependOn:
    launchTemplate: [LaunchTemplate ubuntu-launchTemplate]
    nodeRoleArn:
      - Role ubuntu-instanceRole-role
      - RolePolicyAttachment ubuntu-instanceRole-03516f97
      - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
      - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
  options:
    customTimeouts: {update: 2h0m0s}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=true typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup ubuntu
  previewFirst: {inputs: {launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}}
ubuntu (eks:index:ManagedNodeGroup):
  options: {component: true}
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
  parent: Stack production-nodes-sandbox
  previewFirst:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup ubuntu, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
      foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
      image:
        for: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <ubuntu-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<ubuntu-instanceRole-role>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [vpc-0c000000000000000]
        whole: true
    outcome:
      bounds: {max: 6, min: 2}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        operatingSystem: <derived from an id>
        permissionsBoundary: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
      entry of role-<digest of ubuntu-instanceRole-role>:
        key: production arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role> name in production-nodes/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id
      running:
        id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        key: <derived from an id>
        release: "20261101"
    revision: 1
ubuntu-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup ubuntu}
ubuntu-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole ubuntu-instanceRole
ubuntu-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeType: gp3}}]
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    instanceType: m6i.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {cost-center: platform}}
      - {resourceType: volume, tags: {cost-center: platform}}
      - {resourceType: network-interface, tags: {cost-center: platform}}
    tags: {cost-center: platform}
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup ubuntu
ubuntu-state (eks:index:State):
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
        defaults: secure-v3
        foundCluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
        image:
          for: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [vpc-0c000000000000000]
          whole: true
      revision: 1
  parent: ManagedNodeGroup ubuntu
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ubuntu-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <ubuntu Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup ubuntu]}
  options:
    aliases: [{spec: {name: ubuntu-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup ubuntu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"c6a.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"c6i.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"c7i.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"g5.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["c6a.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["c6i.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["c7i.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000c"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<batch-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<gpu-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<system-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"aws-ebs-csi-driver","clusterName":"production"}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddon:getAddon {"addonName":"coredns","clusterName":"production"}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"production"}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"production"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"}
: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {version: <program's>}
