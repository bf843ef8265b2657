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
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {imageId: <removed>}}
  record:
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    cluster-c214696249015b4c-entry-<batch-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/<batch-instanceRole-role>', value: ours}
    cluster-eksCluster-entry-<batch-instanceRole-role>: <removed>
    clusterKnownAs: {key: production, value: name}
    defaults: {text: secure-v2}
    image:
      key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
      value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    imageParameter: {text: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    launchTemplate: {words: [metadataTags]}
    running:
      id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      key: 212eaff6ff77baad
      release: 1.35.0-20261101
    subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      from: [vpc-0c000000000000000]
batch-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 batch
batch-holds (eks:index:Hold):
  inputs:
    parts:
      clusterKnownAs: {key: production, value: name}
      image:
        key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      options: {seen: [metadataTags]}
  inputsDependOn: <removed>
  previewFirst: <removed>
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
  inputsDependOn: {networkInterfaces: [SecurityGroup batch-nodeSecurityGroup], userData: <removed>}
  previewFirst: {inputs: {imageId: <removed>, userData: <removed>}}
batch-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {cost-center: platform}, vpcId: vpc-0c000000000000000}, inputsDependOn: <removed>}
cluster-c214696249015b4c-<batch-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [Hold cluster-c214696249015b4c-entry-<batch-instanceRole-role>]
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
    hooks: [afterUpdate]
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
  dependsOn: [Hold cluster-c214696249015b4c-entry-<gpu-instanceRole-role>]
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
    hooks: [afterUpdate]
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
  dependsOn: [Hold cluster-c214696249015b4c-entry-<system-instanceRole-role>]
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
    hooks: [afterUpdate]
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
  dependsOn: [Hold cluster-c214696249015b4c-entry-<ubuntu-instanceRole-role>]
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
    hooks: [afterUpdate]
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
cluster-c214696249015b4c-eks-pod-identity-agent-owner (eks:index:Hold):
  inputs: {key: production}
  options:
    aliases:
      - {spec: {name: production-eks-pod-identity-agent-owner, noParent: false}}
      - {spec: {name: cluster-ab8e18ef4ebe-eks-pod-identity-agent-owner, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
cluster-c214696249015b4c-entry-<batch-instanceRole-role> (eks:index:Hold):
  inputs: {key: 'production arn:aws:iam::210987654321:role/<batch-instanceRole-role>', value: ours}
  inputsDependOn:
    key:
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-entry-<digest of batch-instanceRole-role>, noParent: false}}]
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
  previewFirst: {inputs: {key: <unknown>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-entry-<digest of batch-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<batch-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<digest of batch-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<batch-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<digest of batch-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-entry-<gpu-instanceRole-role> (eks:index:Hold):
  inputs: {key: 'production arn:aws:iam::210987654321:role/<gpu-instanceRole-role>', value: ours}
  inputsDependOn:
    key:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-entry-<digest of gpu-instanceRole-role>, noParent: false}}]
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
  previewFirst: {inputs: {key: <unknown>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-entry-<digest of gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<digest of gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<gpu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<digest of gpu-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-entry-<system-instanceRole-role> (eks:index:Hold):
  inputs: {key: 'production arn:aws:iam::210987654321:role/<system-instanceRole-role>', value: ours}
  inputsDependOn:
    key:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-entry-<digest of system-instanceRole-role>, noParent: false}}]
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
  previewFirst: {inputs: {key: <unknown>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-entry-<digest of system-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<system-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<digest of system-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<system-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<digest of system-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-entry-<ubuntu-instanceRole-role> (eks:index:Hold):
  inputs: {key: 'production arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>', value: ours}
  inputsDependOn:
    key:
      - Role ubuntu-instanceRole-role
      - RolePolicyAttachment ubuntu-instanceRole-03516f97
      - RolePolicyAttachment ubuntu-instanceRole-3eb088f2
      - RolePolicyAttachment ubuntu-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: cluster-c214696249015b4c-entry-<digest of ubuntu-instanceRole-role>, noParent: false}}]
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
  previewFirst: {inputs: {key: <unknown>}}
  previewNext:
    options:
      aliases:
        - {spec: {name: cluster-c214696249015b4c-entry-<digest of ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: production-entry-<digest of ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<ubuntu-instanceRole-role>, noParent: false}}
        - {spec: {name: cluster-ab8e18ef4ebe-entry-<digest of ubuntu-instanceRole-role>, noParent: false}}
cluster-c214696249015b4c-shared-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options:
    aliases:
      - {spec: {name: production-shared-awsVersion, noParent: false}}
      - {spec: {name: cluster-ab8e18ef4ebe-shared-awsVersion, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: production
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    tags: {cost-center: platform}
  inputsDependOn: {addonVersion: [Hold coredns-version]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Addon coredns
  previewNext: {options: {replaceOnChanges: <absent>}}
coredns (eks:index:Addon):
  options: {component: true}
  outputs: {addon: '<resource> Addon coredns, id production:coredns', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon coredns], addonVersion: [Hold coredns-version]}
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon coredns, id <unknown>'}}
  record:
    awsMajor: {text: "7"}
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    defaults: {text: secure-v2}
    done: {text: v1.35.0-eksbuild.2}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    place: {text: production coredns -}
    version: {key: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
coredns-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon coredns
coredns-configured (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon coredns
coredns-version (eks:index:Hold):
  inputs: {key: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon coredns
ebs (aws:eks/addon:Addon):
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: production
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<ebs-podRole-role>', serviceAccount: ebs-csi-controller-sa}]
    tags: {cost-center: platform}
  inputsDependOn:
    addonVersion: [Hold ebs-version]
    podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Addon ebs
  previewFirst: {inputs: {podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: ebs-csi-controller-sa}]}}
  previewNext: {options: {replaceOnChanges: <absent>}}
ebs (eks:index:Addon):
  options: {component: true}
  outputs: {addon: '<resource> Addon ebs, id production:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs], addonVersion: [Hold ebs-version]}
  parent: Stack production-nodes-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>'}}
  record:
    awsMajor: {text: "7"}
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    defaults: {text: secure-v2}
    done: {text: v1.35.0-eksbuild.2}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    place: {text: production aws-ebs-csi-driver -}
    version: {key: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
ebs-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon ebs
ebs-configured (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon ebs
ebs-podRole (eks:index:ServiceRole): {options: {component: true}, parent: Addon ebs}
ebs-podRole-d9c709f6 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole ebs-podRole
ebs-version (eks:index:Hold):
  inputs: {key: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Addon ebs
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
    hooks: [afterUpdate]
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
  record:
    awsMajor: {text: "7"}
    bounds: {max: 4, min: 0}
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    cluster-c214696249015b4c-entry-<gpu-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/<gpu-instanceRole-role>', value: ours}
    clusterKnownAs: {key: production, value: name}
    compact: {text: "true"}
    defaults: {text: secure-v2}
    devicePlugin: {text: NVIDIA's device plugin}
    entryType: {text: EC2_LINUX}
    group: {digest: c1188f295210f721, name: <gpu>}
    imageParameter: {text: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    launchTemplate:
      digest: <derived from an id>
      id: <gpu-launchTemplate>
      latest: 1
      version: 1
      words: [metadataTags, size0]
    running: {id: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>, key: d7959cadff6fedb6, release: 1.35.0-20261101}
    subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      from: [vpc-0c000000000000000]
gpu-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup gpu
gpu-holds (eks:index:Hold):
  inputs:
    parts:
      attempts: {key: 5eb9c6a3e6400647}
      clusterKnownAs: {key: production, value: name}
      options: {seen: [metadataTags, size0]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs:
    parts:
      attempts: {key: 5eb9c6a3e6400647, value: c1188f295210f721}
      clusterKnownAs: {key: production, value: name}
      options: {key: "", seen: [metadataTags, size0], value: ""}
  parent: ManagedNodeGroup gpu
  previewFirst: {outputs: {parts: {attempts: {value: <unknown>}}}}
  previewNext: {outputs: <absent>}
gpu-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup gpu}
gpu-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ManagedNodeGroup gpu
gpu-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <gpu Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup gpu]}
  options:
    aliases: [{spec: {name: gpu-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
    hooks: [afterUpdate]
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
    hooks: [afterUpdate]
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
    hooks: [afterUpdate]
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
    hooks: [afterUpdate]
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
  record:
    awsMajor: {text: "7"}
    bounds: {max: 3, min: 2}
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    cluster-c214696249015b4c-entry-<system-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/<system-instanceRole-role>', value: ours}
    clusterKnownAs: {key: production, value: name}
    compact: {text: "true"}
    defaults: {text: secure-v2}
    entryType: {text: EC2_LINUX}
    group: {digest: a3a71b4deffb4b58, name: <system>}
    imageParameter: {text: /aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    launchTemplate:
      digest: <derived from an id>
      id: <system-launchTemplate>
      latest: 1
      version: 1
      words: [metadataTags, size1]
    running: {id: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>, key: a48a62cf727c577a, release: 1.50.0-0a1b2c3d}
    subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      from: [vpc-0c000000000000000]
system-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup system
system-holds (eks:index:Hold):
  inputs:
    parts:
      attempts: {key: c826fc05689fc168}
      clusterKnownAs: {key: production, value: name}
      options: {seen: [metadataTags, size1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs:
    parts:
      attempts: {key: c826fc05689fc168, value: a3a71b4deffb4b58}
      clusterKnownAs: {key: production, value: name}
      options: {key: "", seen: [metadataTags, size1], value: ""}
  parent: ManagedNodeGroup system
  previewFirst: {outputs: {parts: {attempts: {value: <unknown>}}}}
  previewNext: {outputs: <absent>}
system-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup system}
system-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ManagedNodeGroup system
system-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <system Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup system]}
  options:
    aliases: [{spec: {name: system-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
    hooks: [afterUpdate]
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
  previewFirst:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup ubuntu, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
  record:
    awsMajor: {text: "7"}
    bounds: {max: 6, min: 2}
    cluster: {account: "210987654321", prefix: cluster-c214696249015b4c, region: us-west-2}
    cluster-c214696249015b4c-entry-<ubuntu-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/<ubuntu-instanceRole-role>', value: ours}
    clusterKnownAs: {key: production, value: name}
    compact: {text: "true"}
    defaults: {text: secure-v2}
    entryType: {text: EC2_LINUX}
    group: {digest: d14a68904f5957ef, name: <ubuntu>}
    image:
      key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
      value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    imageParameter: {text: /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id}
    inCluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/production'}
    launchTemplate: {digest: <derived from an id>, id: <ubuntu-launchTemplate>, latest: 1, version: 1, words: [metadataTags]}
    running:
      id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      key: bb85b17defb32ce9
      release: "20261101"
    subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      from: [vpc-0c000000000000000]
ubuntu-awsVersion (eks:index:Hold):
  inputs: {value: "7"}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup ubuntu
ubuntu-holds (eks:index:Hold):
  inputs:
    parts:
      attempts: {key: 204bbd4b9fbe6408}
      clusterKnownAs: {key: production, value: name}
      image:
        key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      options: {seen: [metadataTags]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs:
    parts:
      attempts: {key: 204bbd4b9fbe6408, value: d14a68904f5957ef}
      clusterKnownAs: {key: production, value: name}
      image:
        key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      options: {key: "", seen: [metadataTags], value: ""}
  parent: ManagedNodeGroup ubuntu
  previewFirst: {outputs: {parts: {attempts: {value: <unknown>}}}}
  previewNext: {outputs: <absent>}
ubuntu-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup ubuntu}
ubuntu-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <ubuntu-instanceRole-role>}
  inputsDependOn: {role: [Role ubuntu-instanceRole-role]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ServiceRole ubuntu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
ubuntu-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
  inputsDependOn: {imageId: [Hold ubuntu-holds]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], version: <program's>}
  parent: ManagedNodeGroup ubuntu
ubuntu-tag-cost-center (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <ubuntu Auto Scaling group>
    tag: {key: cost-center, propagateAtLaunch: false, value: platform}
  inputsDependOn: {autoscalingGroupName: [NodeGroup ubuntu]}
  options:
    aliases: [{spec: {name: ubuntu-tag-410213d06ae2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {version: <program's>}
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
: {previewFirst: {version: <program's>}, previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"production"}: {version: <program's>}
lookup aws:eks/getNodeGroup:getNodeGroup {"clusterName":"production","nodeGroupName":"<gpu>"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getNodeGroup:getNodeGroup {"clusterName":"production","nodeGroupName":"<system>"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getNodeGroup:getNodeGroup {"clusterName":"production","nodeGroupName":"<ubuntu>"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getNodeGroups:getNodeGroups {"clusterName":"production"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}: {version: <program's>}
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
