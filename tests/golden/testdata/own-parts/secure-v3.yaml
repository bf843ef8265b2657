# What differs from testdata/no-inputs/secure-v3.yaml.
byID (aws:autoscaling/group:Group):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim byID-<nodes>, InstanceProfile profile]
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <byID-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate byID-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 byID
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
byID (eks:index:NodeGroupV2):
  dependsOn: [Cluster prod, InstanceProfile profile]
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group byID, id <byID>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-1.32-v20261101>
    launchTemplateId: <byID-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    nodeSecurityGroupId: <prod-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.32.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group byID]
    imageId: [Group byID]
    launchTemplateId: [LaunchTemplate byID-launchTemplate]
    launchTemplateVersion: [LaunchTemplate byID-launchTemplate]
    nodeRoleArn: [InstanceProfile profile]
    nodeRoleName: [InstanceProfile profile]
    nodeSecurityGroupId: [Cluster prod]
    releaseVersion: [Group byID]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group byID, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenProfile: {profile: <profile>, role: <nodes>}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <byID-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      causes:
        amiId: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceProfileName: <derived from an id>
        nodeSecurityGroupId: <derived from an id>
        nodeUserDataOverride: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      running: {id: <amazon-eks-node-1.32-v20261101>, key: <derived from an id>, release: 1.32.0-20261101}
      working: [<derived from an id>]
    revision: 1
byID-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/byID-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn:
    cluster: [Cluster prod]
    kubeconfig: [Cluster prod, Cluster prod-eksCluster]
    roles: [InstanceProfile profile]
  options:
    aliases: [{spec: {name: byID-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: NodeGroupV2 byID
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
byID-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <profile>}
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<prod-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>
  inputsDependOn: {iamInstanceProfile: [InstanceProfile profile], networkInterfaces: [Cluster prod], userData: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 byID
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <profile name>}
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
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
        nodeRoles: [<nodes>]
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: NodeGroupV2 byID
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
byResource (aws:autoscaling/group:Group):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim byResource-<nodes>, InstanceProfile profile]
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <byResource-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate byResource-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 byResource
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
byResource (eks:index:NodeGroupV2):
  dependsOn: [NodeGroupSecurityGroup security]
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group byResource, id <byResource>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-1.32-v20261101>
    launchTemplateId: <byResource-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    nodeSecurityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <security-nodeSecurityGroup>
    nodeSecurityGroupId: <security-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.32.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group byResource]
    imageId: [Cluster prod, Group byResource]
    launchTemplateId: [LaunchTemplate byResource-launchTemplate]
    launchTemplateVersion: [LaunchTemplate byResource-launchTemplate]
    nodeRoleArn: [InstanceProfile profile]
    nodeRoleName: [InstanceProfile profile]
    nodeSecurityGroup: [NodeGroupSecurityGroup security]
    nodeSecurityGroupId: [NodeGroupSecurityGroup security, SecurityGroup security-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group byResource]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group byResource, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenProfile: {profile: <profile>, role: <nodes>}
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
        value: <amazon-eks-node-1.32-v20261101>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <byResource-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      causes:
        bootstrapExtraArgs: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceProfile: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        labels: <derived from an id>
        nodeSecurityGroup: <derived from an id>
        nodeUserData: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      imageParameter: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id
      running: {id: <amazon-eks-node-1.32-v20261101>, key: <derived from an id>, release: 1.32.0-20261101}
      working: [<derived from an id>]
    revision: 1
byResource-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/byResource-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn:
    cluster: [Cluster prod]
    kubeconfig: [Cluster prod, Cluster prod-eksCluster]
    roles: [InstanceProfile profile]
  options:
    aliases: [{spec: {name: byResource-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: NodeGroupV2 byResource
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
byResource-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <profile>}
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<security-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    userData: |
      #!/bin/bash

      /etc/eks/bootstrap.sh <prod-eksCluster> \
        --apiserver-endpoint <prod-eksCluster endpoint> \
        --b64-cluster-ca <prod-eksCluster CA> \
        --dns-cluster-ip 172.20.0.10 \
        --ip-family ipv4 \
        --kubelet-extra-args '--max-pods=30 --image-gc-high-threshold=90 --node-labels=example.com/tier=2,role=batch --register-with-taints=batch=true:NoSchedule' \
        --use-max-pods false

      cat >/opt/user-data <<'END_OF_FILE'
      #!/bin/bash
      echo done > /var/log/batch
      END_OF_FILE
      chmod 700 /opt/user-data
      /opt/user-data
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile profile]
    imageId: [Cluster prod]
    networkInterfaces:
      - Cluster prod
      - NodeGroupSecurityGroup security
      - SecurityGroup security-nodeSecurityGroup
      - SecurityGroupRule security-eksClusterIngressRule
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 byResource
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
byResource-state (eks:index:State):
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
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
          value: <amazon-eks-node-1.32-v20261101>
        nodeRoles: [<nodes>]
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: NodeGroupV2 byResource
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
controlPlane (aws:ec2/securityGroup:SecurityGroup): {}
custom (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim custom-<nodes>]
  inputs:
    amiType: CUSTOM
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <custom-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: {maxUnavailable: 1}
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate custom-launchTemplate]
    nodeRoleArn: [Role nodes]
    subnetIds: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=true typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup custom
  previewFirst:
    inputs: {clusterName: <unknown>, launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}
custom (eks:index:ManagedNodeGroup):
  dependsOn: [Cluster prod]
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-1.32-v20261101>
    launchTemplateId: <custom-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup custom, id <prod-eksCluster>:<custom>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    placementGroupName: ""
    releaseVersion: 1.32.0-20261101
  outputsDependOn:
    launchTemplateId: [LaunchTemplate custom-launchTemplate]
    launchTemplateVersion: [LaunchTemplate custom-launchTemplate]
    nodeGroup: [NodeGroup custom]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup custom, id <unknown>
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
        id: <custom-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        amiId: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        nodeRole: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        userData: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      running: {id: <amazon-eks-node-1.32-v20261101>, key: <derived from an id>, release: 1.32.0-20261101}
    revision: 1
custom-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/ManagedNodeGroup/custom-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn: {cluster: [Cluster prod], kubeconfig: [Cluster prod, Cluster prod-eksCluster], roles: [Role nodes]}
  options:
    aliases: [{spec: {name: custom-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ManagedNodeGroup custom
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
custom-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>
  inputsDependOn: {userData: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup custom
  previewFirst: {inputs: {userData: <unknown>}}
custom-state (eks:index:State):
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
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: ManagedNodeGroup custom
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
key (aws:kms/key:Key): {}
managed (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim managed-<nodes>]
  inputs:
    amiType: AL2_x86_64
    labels: {role: web}
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    version: "1.32"
  inputsDependOn: {nodeRoleArn: [Role nodes]}
  previewFirst: {inputs: {version: <removed>}}
managed (eks:index:ManagedNodeGroup):
  dependsOn: [Cluster prod, Role nodes]
  outputs:
    imageId: <amazon-eks-node-1.32-v20261101>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    releaseVersion: 1.32.0-20261101
  outputsDependOn: {nodeRoleArn: [Role nodes], nodeRoleName: [Role nodes]}
  result:
    intent:
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      causes:
        amiType: <derived from an id>
        bootstrapExtraArgs: <derived from an id>
        kubeletExtraArgs: <derived from an id>
        nodeRoleArn: <derived from an id>
      entry of role-<digest of managed-instanceRole-role>: <removed>
      imageParameter: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/release_version
      running: {id: <amazon-eks-node-1.32-v20261101>, release: 1.32.0-20261101}
managed-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/ManagedNodeGroup/managed-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn: {cluster: [Cluster prod], kubeconfig: [Cluster prod, Cluster prod-eksCluster], roles: [Role nodes]}
  options:
    aliases: [{spec: {name: managed-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ManagedNodeGroup managed
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      set -e
      mkdir -p /etc/systemd/system/kubelet.service.d
      cat >/etc/systemd/system/kubelet.service.d/90-user-args.conf <<'END_OF_FILE'
      [Service]
      Environment='KUBELET_USER_ARGS=--max-pods=30'
      END_OF_FILE
      sed -i 's/\$KUBELET_EXTRA_ARGS/& $KUBELET_USER_ARGS/' /etc/eks/containerd/kubelet-containerd.service
      cat >/etc/eks/bootstrap-prologue <<'END_OF_FILE'
      set -- "$@" --use-max-pods false
      END_OF_FILE
      sed -i --follow-symlinks '1r /etc/eks/bootstrap-prologue' /etc/eks/bootstrap.sh

      --==MYBOUNDARY==--
managed-state (eks:index:State):
  outputs:
    __state:
      intent:
        nodeRoles: [<nodes>]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
nodes (aws:iam/role:Role): {}
prod (aws:autoscaling/group:Group):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim prod-<nodes>, InstanceProfile profile]
  inputs: {vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
prod (eks:index:Cluster):
  dependsOn: [InstanceProfile profile, Key key]
  outputs:
    authenticationMode: CONFIG_MAP
    clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <controlPlane>
    clusterSecurityGroupId: <controlPlane>
    core:
      accessEntries: []
      clusterIamRole: <resource> Role service, id <service>
      clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <controlPlane>
      encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<key>'}, resources: [secrets]}
      instanceRoles: ['<resource> Role nodes, id <nodes>']
      nodeGroupOptions: {amiId: <amazon-eks-node-1.32-v20261101>, instanceProfile: <removed>, instanceProfileName: <profile>}
      storageClasses: {gp2: '<resource> StorageClass prod-gp2, id <prod-gp2>'}
      subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      vpcId: vpc-0c000000000000000
    facts:
      authenticationMode: CONFIG_MAP
      controlPlaneZones: us-west-2a, us-west-2b
      serviceCidr: 172.20.0.0/16
      version: "1.32"
    instanceRoles: ['<resource> Role nodes, id <nodes>']
    version: "1.32"
  outputsDependOn:
    authenticationMode: <removed>
    clusterSecurityGroup: <removed>
    clusterSecurityGroupId: [SecurityGroup controlPlane]
    core:
      - Cluster prod-eksCluster
      - InstanceProfile profile
      - Key key
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - StorageClass prod-gp2
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    instanceRoles: <removed>
  previewFirst:
    outputs:
      clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <unknown>
      core:
        accessEntries: <removed>
        clusterIamRole: <resource> Role service, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <unknown>
        encryptionConfig: <unknown>
        instanceRoles: ['<resource> Role nodes, id <unknown>']
        nodeGroupOptions: {instanceProfile: <removed>, instanceProfileName: <unknown>}
        storageClasses: {gp2: '<resource> StorageClass prod-gp2, id <unknown>'}
      facts: {version: <removed>}
      instanceRoles: ['<resource> Role nodes, id <unknown>']
      version: <removed>
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.32 ', value: v1.32.0-eksbuild.2}
      addonVersion of kube-proxy: {for: 'kube-proxy 1.32 ', value: v1.32.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.32 ', value: v1.32.0-eksbuild.2}
      encryptionKey: {for: <prod-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<key>'}
      features: {nodeRole: <removed>}
      givenProfile: {profile: <profile>, role: <nodes>}
      image: <removed>
      instanceProfile: <removed>
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      vpcBlocks: [10.0.0.0/16, ""]
    outcome:
      causes: {instanceProfileName: <derived from an id>, nodeAmiId: <derived from an id>, version: <removed>}
      entry of role-<digest of prod-instanceRole-role>: <removed>
      imageParameter: <removed>
prod-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn:
    cluster: [Cluster prod-eksCluster]
    kubeconfig: [Cluster prod-eksCluster]
    roles: [InstanceProfile profile]
  options:
    aliases: [{spec: {name: prod-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
prod-awsAuth (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
    takeOver: true
  inputsDependOn: {cluster: [Cluster prod-eksCluster], kubeconfig: [Cluster prod-eksCluster], roles: [Role nodes]}
  options:
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
prod-coredns (aws:eks/addon:Addon): {inputs: {addonVersion: v1.32.0-eksbuild.2}, previewFirst: {inputs: {addonVersion: <removed>}}}
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: CONFIG_MAP}
    deletionProtection: false
    encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<key>'}, resources: [secrets]}
    roleArn: arn:aws:iam::210987654321:role/<service>
    version: "1.32"
    vpcConfig:
      securityGroupIds: [<controlPlane>]
      subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn: {encryptionConfig: [Key key], roleArn: [Role service], vpcConfig: [SecurityGroup controlPlane]}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - remoteNetworkConfig
  previewFirst: {inputs: {encryptionConfig: {provider: {keyArn: <unknown>}}}}
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {inputs: {securityGroupId: <controlPlane>}, inputsDependOn: {securityGroupId: [SecurityGroup controlPlane]}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs: {sourceSecurityGroupId: <controlPlane>}
  inputsDependOn: {sourceSecurityGroupId: [SecurityGroup controlPlane]}
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs: {sourceSecurityGroupId: <controlPlane>}
  inputsDependOn: {sourceSecurityGroupId: [SecurityGroup controlPlane]}
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-gp2 (kubernetes:storage.k8s.io/v1:StorageClass):
  dependsOn: [AwsAuthClaim prod-awsAuth]
  inputs:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    parameters: {type: gp2}
    provisioner: kubernetes.io/aws-ebs
  options: {provider: kubernetes prod-eks-k8s, version: 4.32.0}
  parent: Cluster prod
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {addonVersion: v1.32.0-eksbuild.2}, previewFirst: {inputs: {addonVersion: <removed>}}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: {for: 'coredns 1.32 ', value: v1.32.0-eksbuild.2}
        addonVersion of kube-proxy: {for: 'kube-proxy 1.32 ', value: v1.32.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.32 ', value: v1.32.0-eksbuild.2}
        encryptionKey: {for: <prod-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<key>'}
        features: {nodeRole: <removed>}
        image: <removed>
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
        vpcBlocks: [10.0.0.0/16, ""]
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    iamInstanceProfile: {name: <profile>}
    imageId: <amazon-eks-node-1.32-v20261101>
    userData: |
      #!/bin/bash

      /etc/eks/bootstrap.sh <prod-eksCluster> \
        --apiserver-endpoint <prod-eksCluster endpoint> \
        --b64-cluster-ca <prod-eksCluster CA> \
        --dns-cluster-ip 172.20.0.10 \
        --ip-family ipv4
  inputsDependOn: {iamInstanceProfile: [InstanceProfile profile], imageId: <removed>}
  previewFirst: {inputs: {imageId: <removed>}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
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
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {nodeRole: <removed>}}}}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {addonVersion: v1.32.0-eksbuild.2}, previewFirst: {inputs: {addonVersion: <removed>}}}
prod-vpc-cni (eks:index:VpcCniAddon): {outputs: {addonVersion: v1.32.0-eksbuild.2}, previewFirst: {outputs: {addonVersion: <removed>}}}
profile (aws:iam/instanceProfile:InstanceProfile): {}
script (aws:autoscaling/group:Group):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim script-<nodes>, Role nodes]
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <script-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate script-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
script (eks:index:NodeGroupV2):
  dependsOn: [Cluster prod, Role nodes]
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group script, id <script>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-1.32-v20261101>
    launchTemplateId: <script-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    nodeSecurityGroup: <resource> SecurityGroup script-nodeSecurityGroup, id <script-nodeSecurityGroup>
    nodeSecurityGroupId: <script-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.32.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group script]
    imageId: [Cluster prod, Group script]
    launchTemplateId: [LaunchTemplate script-launchTemplate]
    launchTemplateVersion: [LaunchTemplate script-launchTemplate]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    nodeSecurityGroup: [SecurityGroup script-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup script-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group script]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group script, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup script-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
        value: <amazon-eks-node-1.32-v20261101>
      instanceProfile: {id: <nodes unique id>, name: <nodes>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <script-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<nodes>]
      options: [metadataTags]
      securityGroup: <script-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      causes:
        amiType: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        nodeRoleArn: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        userData: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      imageParameter: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id
      running: {id: <amazon-eks-node-1.32-v20261101>, key: <derived from an id>, release: 1.32.0-20261101}
      working: [<derived from an id>]
    revision: 1
script-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/script-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn: {cluster: [Cluster prod], kubeconfig: [Cluster prod, Cluster prod-eksCluster], roles: [Role nodes]}
  options:
    aliases: [{spec: {name: script-<digest of nodes>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: NodeGroupV2 script
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
script-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <nodes>}
  inputsDependOn: {role: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim script-<nodes>, Role nodes]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 script
script-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <script-instanceProfile>}
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<script-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile script-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup script-nodeSecurityGroup]
    userData: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
script-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: script-nodeSecurityGroup}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 script
script-state (eks:index:State):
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
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
          value: <amazon-eks-node-1.32-v20261101>
        nodeRoles: [<nodes>]
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: NodeGroupV2 script
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
security (eks:index:NodeGroupSecurityGroup):
  dependsOn: [Cluster prod]
  options: {component: true}
  outputs:
    securityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <security-nodeSecurityGroup>
    securityGroupRule: <resource> SecurityGroupRule security-eksClusterIngressRule, id <security-eksClusterIngressRule>
  outputsDependOn:
    securityGroup: [SecurityGroup security-nodeSecurityGroup]
    securityGroupRule: [SecurityGroupRule security-eksClusterIngressRule]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      securityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <unknown>
      securityGroupRule: <resource> SecurityGroupRule security-eksClusterIngressRule, id <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}}
    revision: 1
security-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
    sourceSecurityGroupId: <security-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup controlPlane]
    sourceSecurityGroupId: [SecurityGroup security-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupSecurityGroup security
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
security-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <security-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup security-nodeSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupSecurityGroup security
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
security-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <security-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup security-nodeSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupSecurityGroup security
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
security-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <security-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup security-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupSecurityGroup security
  previewFirst: {inputs: {securityGroupId: <unknown>}}
security-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <security-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup security-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupSecurityGroup security
  previewFirst: {inputs: {securityGroupId: <unknown>}}
security-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: security-nodeSecurityGroup, purpose: batch}
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupSecurityGroup security
security-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: NodeGroupSecurityGroup security
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
service (aws:iam/role:Role): {}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-1.32-v20261101>"]}],"includeDeprecated":true}
: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<prod-nodeSecurityGroup>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.32","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.32","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.32","mostRecent":true}: {version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<nodes>"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id"}: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
lookup pulumi:pulumi:readStackResourceOutputs {"stackName":"sandbox"}: {previewNext: <present>, update: <absent>}
