# What differs from testdata/no-inputs/secure-v3.yaml.
byCount (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<byCount-instanceRole-role>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <byCount-launchTemplate>, version: "1"}
    nodeRepairConfig:
      enabled: true
      maxParallelNodesRepairedCount: 2
      maxUnhealthyNodeThresholdCount: 5
      nodeRepairConfigOverrides:
        - minRepairWaitTimeMins: 10
          nodeMonitoringCondition: AcceleratedHardwareReady
          nodeUnhealthyReason: NvidiaXID13Error
          repairAction: Reboot
    nodeRoleArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1, updateStrategy: MINIMAL}
    version: "1.35"
    warmPoolConfig: {maxGroupPreparedCapacity: 4, minSize: 1, poolState: RUNNING, reuseOnScaleIn: true}
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate byCount-launchTemplate]
    nodeRoleArn:
      - Role byCount-instanceRole-role
      - RolePolicyAttachment byCount-instanceRole-03516f97
      - RolePolicyAttachment byCount-instanceRole-3eb088f2
      - RolePolicyAttachment byCount-instanceRole-e1b295bd
    subnetIds: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup byCount
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
byCount (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <byCount-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup byCount, id <prod-eksCluster>:<byCount>
    nodeRoleArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
    nodeRoleName: <byCount-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup byCount]
    launchTemplateId: [LaunchTemplate byCount-launchTemplate]
    launchTemplateVersion: [LaunchTemplate byCount-launchTemplate]
    nodeGroup: [NodeGroup byCount]
    nodeRoleArn:
      - Role byCount-instanceRole-role
      - RolePolicyAttachment byCount-instanceRole-03516f97
      - RolePolicyAttachment byCount-instanceRole-3eb088f2
      - RolePolicyAttachment byCount-instanceRole-e1b295bd
    nodeRoleName:
      - Role byCount-instanceRole-role
      - RolePolicyAttachment byCount-instanceRole-03516f97
      - RolePolicyAttachment byCount-instanceRole-3eb088f2
      - RolePolicyAttachment byCount-instanceRole-e1b295bd
    releaseVersion: [NodeGroup byCount]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byCount, id <unknown>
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
        id: <byCount-launchTemplate>
        latest: 1
        options: [metadataTags, preparedCapacity, repair, strategy]
        version: 1
      nodeRoles: [<byCount-instanceRole-role>]
      options: [metadataTags, preparedCapacity, repair, strategy]
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>', protector: <urn> Cluster prod}
      entry of role-<digest of byCount-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<byCount-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
byCount-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - LaunchTemplate byCount-launchTemplate
    - NodeGroup byCount
    - Role byCount-instanceRole-role
    - RolePolicyAttachment byCount-instanceRole-03516f97
    - RolePolicyAttachment byCount-instanceRole-3eb088f2
    - RolePolicyAttachment byCount-instanceRole-e1b295bd
    - State byCount-state
  options: {component: true, hooks: [beforeDelete], protect: false, retainOnDelete: false}
  parent: ManagedNodeGroup byCount
byCount-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup byCount}
byCount-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <byCount-instanceRole-role>}
  inputsDependOn: {role: [Role byCount-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byCount-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byCount-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <byCount-instanceRole-role>}
  inputsDependOn: {role: [Role byCount-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byCount-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byCount-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <byCount-instanceRole-role>}
  inputsDependOn: {role: [Role byCount-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byCount-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byCount-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole byCount-instanceRole
byCount-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup byCount
byCount-state (eks:index:State):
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
        options: [metadataTags, preparedCapacity, repair, strategy]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup byCount
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
byShare (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<byShare-instanceRole-role>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <byShare-launchTemplate>, version: "1"}
    nodeRepairConfig: {enabled: true, maxParallelNodesRepairedPercentage: 10, maxUnhealthyNodeThresholdPercentage: 30}
    nodeRoleArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate byShare-launchTemplate]
    nodeRoleArn:
      - Role byShare-instanceRole-role
      - RolePolicyAttachment byShare-instanceRole-03516f97
      - RolePolicyAttachment byShare-instanceRole-3eb088f2
      - RolePolicyAttachment byShare-instanceRole-e1b295bd
    subnetIds: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup byShare
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
byShare (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <byShare-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup byShare, id <prod-eksCluster>:<byShare>
    nodeRoleArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
    nodeRoleName: <byShare-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup byShare]
    launchTemplateId: [LaunchTemplate byShare-launchTemplate]
    launchTemplateVersion: [LaunchTemplate byShare-launchTemplate]
    nodeGroup: [NodeGroup byShare]
    nodeRoleArn:
      - Role byShare-instanceRole-role
      - RolePolicyAttachment byShare-instanceRole-03516f97
      - RolePolicyAttachment byShare-instanceRole-3eb088f2
      - RolePolicyAttachment byShare-instanceRole-e1b295bd
    nodeRoleName:
      - Role byShare-instanceRole-role
      - RolePolicyAttachment byShare-instanceRole-03516f97
      - RolePolicyAttachment byShare-instanceRole-3eb088f2
      - RolePolicyAttachment byShare-instanceRole-e1b295bd
    releaseVersion: [NodeGroup byShare]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byShare, id <unknown>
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
        id: <byShare-launchTemplate>
        latest: 1
        options: [metadataTags, repair]
        version: 1
      nodeRoles: [<byShare-instanceRole-role>]
      options: [metadataTags, repair]
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>', protector: <urn> Cluster prod}
      entry of role-<digest of byShare-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<byShare-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
byShare-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - LaunchTemplate byShare-launchTemplate
    - NodeGroup byShare
    - Role byShare-instanceRole-role
    - RolePolicyAttachment byShare-instanceRole-03516f97
    - RolePolicyAttachment byShare-instanceRole-3eb088f2
    - RolePolicyAttachment byShare-instanceRole-e1b295bd
    - State byShare-state
  options: {component: true, hooks: [beforeDelete], protect: false, retainOnDelete: false}
  parent: ManagedNodeGroup byShare
byShare-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup byShare}
byShare-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <byShare-instanceRole-role>}
  inputsDependOn: {role: [Role byShare-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byShare-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byShare-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <byShare-instanceRole-role>}
  inputsDependOn: {role: [Role byShare-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byShare-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byShare-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <byShare-instanceRole-role>}
  inputsDependOn: {role: [Role byShare-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole byShare-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
byShare-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole byShare-instanceRole
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup byShare
byShare-state (eks:index:State):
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
        options: [metadataTags, repair]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup byShare
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
capabilityRole (aws:iam/role:Role): {}
gitops (eks:index:Cluster):
  dependsOn: [Role capabilityRole]
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<gitops-eksCluster>
    authenticationMode: API
    autoModeNodeRoleName: ""
    awsVersion: "7"
    capabilityRoleArns: {argoCd: 'arn:aws:iam::210987654321:role/<capabilityRole>'}
    certificateAuthority: <gitops-eksCluster CA>
    clusterIngressRuleId: ""
    clusterSecurityGroupId: <gitops-eksCluster security group>
    core:
      accessEntries: []
      cluster: <resource> Cluster gitops-eksCluster, id <gitops-eksCluster>
      clusterIamRole: <resource> Role gitops-eksRole-role, id <gitops-eksRole-role>
      endpoint: <gitops-eksCluster endpoint>
      instanceRoles: []
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster: {certificate-authority-data: <gitops-eksCluster CA>, server: <gitops-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <gitops-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {}
      provider: <resource> kubernetes gitops-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcCni: <resource> VpcCniAddon gitops-vpc-cni
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster gitops-eksCluster, id <gitops-eksCluster>
    endpoint: <gitops-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<gitops-eksCluster>
      authenticationMode: API
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <gitops-eksCluster CA>
      cni: {prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <gitops-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <gitops-eksCluster issuer>
      mappedRoles: {}
      name: <gitops-eksCluster>
      nodesNeed: [<urn> Addon gitops-vpc-cni, <urn> Addon gitops-kube-proxy]
      primarySecurityGroupId: <gitops-eksCluster security group>
      privateEndpoint: true
      publicEndpoint: true
      serviceCidr: 10.100.0.0/16
      version: "1.35"
    fargateProfileId: ""
    fargateProfileStatus: ""
    hybridNodeRoleArn: ""
    instanceRoles: []
    kubeconfig:
      apiVersion: v1
      clusters:
        - cluster: {certificate-authority-data: <gitops-eksCluster CA>, server: <gitops-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <gitops-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<gitops-eksCluster endpoint>","certificate-authority-data":"<gitops-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<gitops-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: <gitops-eksCluster>
    nodeSecurityGroupId: <gitops-eksCluster security group>
    oidcIssuer: <gitops-eksCluster issuer without https://>
    oidcProviderArn: ""
    oidcProviderUrl: <gitops-eksCluster issuer>
    primarySecurityGroupId: <gitops-eksCluster security group>
    version: "1.35"
  outputsDependOn:
    arn: [Cluster gitops-eksCluster]
    capabilityRoleArns: [Capability gitops-argoCd, Role capabilityRole]
    certificateAuthority: [Cluster gitops-eksCluster]
    clusterSecurityGroupId: [Cluster gitops-eksCluster]
    core: [Cluster gitops-eksCluster, Role gitops-eksRole-role, VpcCniAddon gitops-vpc-cni, kubernetes gitops-eks-k8s]
    eksCluster: [Cluster gitops-eksCluster]
    endpoint: [Cluster gitops-eksCluster]
    facts: [Cluster gitops-eksCluster]
    kubeconfig: [Cluster gitops-eksCluster]
    kubeconfigJson: [Cluster gitops-eksCluster]
    name: [Cluster gitops-eksCluster]
    nodeSecurityGroupId: [Cluster gitops-eksCluster]
    oidcIssuer: [Cluster gitops-eksCluster]
    oidcProviderUrl: [Cluster gitops-eksCluster]
    primarySecurityGroupId: [Cluster gitops-eksCluster]
    version: [Cluster gitops-eksCluster]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      arn: <unknown>
      capabilityRoleArns: {argoCd: <unknown>}
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster gitops-eksCluster, id <unknown>
        clusterIamRole: <resource> Role gitops-eksRole-role, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
      eksCluster: <resource> Cluster gitops-eksCluster, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        ipFamily: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
        version: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, logGroup: true}
      firstName: <gitops-eksCluster>
      hadKubernetesProvider: true
      installed of kube-proxy: true
      installed of vpc-cni: true
      logGroup: {for: <gitops-logGroup>, value: 'created,'}
      startedInAutoMode: "false"
      vpcBlocks: [172.31.0.0/16, ""]
    outcome:
      admitsByDefault: true
      identityProvider of argoCd: <derived from an id>
      working: [<derived from an id>, <derived from an id>]
    revision: 2
gitops-argoCd (aws:eks/capability:Capability):
  inputs:
    capabilityName: argocd
    clusterName: <gitops-eksCluster>
    configuration:
      argoCd:
        awsIdc: {idcInstanceArn: 'arn:aws:sso:::instance/ssoins-0123456789abcdef', idcRegion: us-west-2}
        namespace: argocd
    deletePropagationPolicy: RETAIN
    roleArn: arn:aws:iam::210987654321:role/<capabilityRole>
    type: ARGOCD
  inputsDependOn:
    clusterName: [Cluster gitops-eksCluster]
    configuration: [Cluster gitops-eksCluster]
    roleArn: [Role capabilityRole]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster gitops
  previewFirst:
    inputs: {clusterName: <unknown>, configuration: {argoCd: {awsIdc: {idcRegion: <unknown>}}}, roleArn: <unknown>}
gitops-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <gitops-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<gitops-eksCluster endpoint>","certificate-authority-data":"<gitops-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<gitops-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster gitops-eksCluster], kubeconfig: [Cluster gitops-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster gitops
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
gitops-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
    enabledClusterLogTypes: [audit, authenticator]
    name: <gitops-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<gitops-eksRole-role>
    tags: {Name: gitops-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn: {roleArn: [Role gitops-eksRole-role, RolePolicyAttachment gitops-eksRole-4b490823]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    version: <program's>
  parent: Cluster gitops
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>}}
  previewNext: {inputs: {name: <absent>}}
gitops-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster gitops}
gitops-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <gitops-eksRole-role>}
  inputsDependOn: {role: [Role gitops-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gitops-eksRole
  previewFirst: {inputs: {role: <unknown>}}
gitops-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole gitops-eksRole
gitops-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <gitops-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster gitops-eksCluster], clusterName: [Cluster gitops-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster gitops
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
gitops-lateState (eks:index:State):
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
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, logGroup: true}
        firstName: <gitops-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        installed of vpc-cni: true
        logGroup: {for: <gitops-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
        vpcBlocks: [172.31.0.0/16, ""]
      revision: 2
  parent: Cluster gitops
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gitops-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <gitops-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster gitops
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <gitops-logGroup>}}
gitops-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.31.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <gitops-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster gitops-eksCluster]}
  options:
    aliases: [{spec: {name: gitops-privateAccess-172.31.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster gitops
  previewFirst: {inputs: {securityGroupId: <unknown>}}
gitops-state (eks:index:State):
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
        features: {apiMode: true, logGroup: true}
        firstName: <gitops-eksCluster>
        logGroup: {for: <gitops-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster gitops
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gitops-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <gitops-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster gitops-eksCluster], clusterName: [Cluster gitops-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon gitops-vpc-cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
gitops-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes gitops-eks-k8s}}
  outputs: {addon: '<resource> Addon gitops-vpc-cni, id <gitops-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster gitops
  previewFirst: {outputs: {addon: '<resource> Addon gitops-vpc-cni, id <unknown>', addonVersion: <unknown>}}
metrics (aws:eks/addon:Addon):
  inputs:
    addonName: metrics-server
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    namespaceConfig: {namespace: monitoring}
  inputsDependOn: {addonVersion: [Cluster prod], clusterName: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon metrics
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
metrics (eks:index:Addon):
  dependsOn: [ManagedNodeGroup byCount]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon metrics, id <prod-eksCluster>:metrics-server', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon metrics], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon metrics, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'metrics-server 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>', protector: <urn> Cluster prod}
      namespace: monitoring
      working: [<derived from an id>]
    revision: 1
metrics-deletionGuard (eks:index:DeletionGuard):
  dependsOn: [Addon metrics, State metrics-state]
  options: {component: true, hooks: [beforeDelete], protect: false, retainOnDelete: false}
  parent: Addon metrics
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
        addonVersion: {for: 'metrics-server 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon metrics
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod (eks:index:Cluster):
  dependsOn: [Role capabilityRole]
  outputs:
    authenticationMode: API
    capabilityRoleArns:
      ack: arn:aws:iam::210987654321:role/<prod-ackRole-role>
      argoCd: arn:aws:iam::210987654321:role/<prod-argoCdRole-role>
      kro: arn:aws:iam::210987654321:role/<capabilityRole>
    core: {accessEntries: [], instanceRoles: [], nodeGroupOptions: {instanceProfile: <removed>}}
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: ""
    facts: {authenticationMode: API, hasCompute: false}
    instanceRoles: []
  outputsDependOn:
    authenticationMode: <removed>
    capabilityRoleArns:
      - Capability prod-ack
      - Capability prod-argoCd
      - Capability prod-kro
      - Role capabilityRole
      - Role prod-ackRole-role
      - Role prod-argoCdRole-role
      - RolePolicy prod-ackRole-policy
      - RolePolicy prod-argoCdRole-policy
      - RolePolicyAttachment prod-ackRole-735b336e
      - RolePolicyAttachment prod-argoCdRole-12982bae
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
      capabilityRoleArns: {ack: <unknown>, argoCd: <unknown>, kro: <unknown>}
      core: {accessEntries: <removed>, instanceRoles: <removed>, nodeGroupOptions: {instanceProfile: <removed>}}
      defaultNodeGroup: <removed>
      defaultNodeGroupAsgName: <removed>
      instanceRoles: <removed>
  previewNext: {warning: <absent>}
  result:
    intent:
      addonVersion of coredns: <removed>
      coreDnsReadyAt: <removed>
      features:
        apiMode: true
        deletionProtection: true
        eventTtl: true
        nodePorts: true
        nodeRole: <removed>
        podGc: true
        routedEgress: true
        scalingTier: true
        scoring: true
        syncPeriod: true
      givenProfile: <removed>
      image: <removed>
      installed of coredns: <removed>
      instanceProfile: <removed>
      launchTemplate: <removed>
      nodeRoles: <removed>
      options: <removed>
      subnets: <removed>
    outcome:
      causes: <removed>
      deletionProtection: true
      entry of role-<digest of prod-instanceRole-role>: <removed>
      identityProvider of argoCd: <derived from an id>
      imageParameter: <removed>
      shortSyncPeriod: true
      working: [<derived from an id>, <derived from an id>]
  warning:
    - 'controlPlaneEgressMode: leaves the control plane no way out of the VPC from [subnet-0d00000000000000a subnet-0d00000000000000b subnet-0d00000000000000c], so calls to an identity provider or a webhook outside it fail, and EKS has no way back; list subnets that have a NAT gateway in controlPlaneSubnetIds'
prod-ack (aws:eks/capability:Capability):
  inputs:
    capabilityName: ack
    clusterName: <prod-eksCluster>
    deletePropagationPolicy: RETAIN
    roleArn: arn:aws:iam::210987654321:role/<prod-ackRole-role>
    type: ACK
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    roleArn: [Role prod-ackRole-role, RolePolicy prod-ackRole-policy, RolePolicyAttachment prod-ackRole-735b336e]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
prod-ackRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-ackRole-735b336e (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess', role: <prod-ackRole-role>}
  inputsDependOn: {role: [Role prod-ackRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-ackRole
  previewFirst: {inputs: {role: <unknown>}}
prod-ackRole-policy (aws:iam/rolePolicy:RolePolicy):
  inputs: {policy: '{"Statement":[{"Effect":"Allow","Action":"sqs:*","Resource":"*"}]}', role: <prod-ackRole-role>}
  inputsDependOn: {role: [Role prod-ackRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-ackRole
  previewFirst: {inputs: {role: <unknown>}}
prod-ackRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["capabilities.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-ackRole
prod-argoCd (aws:eks/capability:Capability):
  inputs:
    capabilityName: argocd
    clusterName: <prod-eksCluster>
    configuration:
      argoCd:
        awsIdc: {idcInstanceArn: 'arn:aws:sso:::instance/ssoins-0123456789abcdef', idcRegion: us-east-1}
        namespace: gitops
        networkAccess: {vpceIds: [vpce-0123456789abcdef0]}
        rbacRoleMappings:
          - {identities: [{id: group-1, type: SSO_GROUP}, {id: user-1, type: SSO_USER}], role: ADMIN}
          - {identities: [{id: user-2, type: SSO_USER}], role: VIEWER}
    deletePropagationPolicy: RETAIN
    roleArn: arn:aws:iam::210987654321:role/<prod-argoCdRole-role>
    type: ARGOCD
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    roleArn:
      - Role prod-argoCdRole-role
      - RolePolicy prod-argoCdRole-policy
      - RolePolicyAttachment prod-argoCdRole-12982bae
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
prod-argoCdRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-argoCdRole-12982bae (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess', role: <prod-argoCdRole-role>}
  inputsDependOn: {role: [Role prod-argoCdRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-argoCdRole
  previewFirst: {inputs: {role: <unknown>}}
prod-argoCdRole-policy (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
    role: <prod-argoCdRole-role>
  inputsDependOn: {role: [Role prod-argoCdRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-argoCdRole
  previewFirst: {inputs: {role: <unknown>}}
prod-argoCdRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["capabilities.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-argoCdRole
prod-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - Capability prod-ack
    - Capability prod-argoCd
    - Capability prod-kro
    - Cluster prod-eksCluster
    - LogGroup prod-logGroup
    - Role prod-ackRole-role
    - Role prod-argoCdRole-role
    - Role prod-eksRole-role
    - RolePolicy prod-ackRole-policy
    - RolePolicy prod-argoCdRole-policy
    - RolePolicyAttachment prod-ackRole-735b336e
    - RolePolicyAttachment prod-argoCdRole-12982bae
    - RolePolicyAttachment prod-eksRole-4b490823
    - SecurityGroup prod-eksClusterSecurityGroup
    - SecurityGroup prod-nodeSecurityGroup
    - SecurityGroupRule prod-eksClusterIngressRule
    - SecurityGroupRule prod-eksClusterInternetEgressRule
    - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
    - SecurityGroupRule prod-eksNodeClusterIngressRule
    - SecurityGroupRule prod-eksNodeIngressRule
    - SecurityGroupRule prod-eksNodeInternetEgressRule
    - SecurityGroupRule prod-privateAccess-0.0.0.0/0
    - State prod-lateState
    - State prod-state
    - kubernetes prod-eks-k8s
  options: {component: true, hooks: [beforeDelete], protect: false, retainOnDelete: false}
  parent: Cluster prod
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API}
    controlPlaneScalingConfig: {tier: tier-xl}
    deletionProtection: true
    forceUpdateVersion: true
    kubeApiServerConfig: {eventTtl: 30m, serviceNodePortRange: {maxPort: 31000, minPort: 20000}}
    kubeControllerManagerConfig:
      horizontalPodAutoscalerControllerConfig: {horizontalPodAutoscalerSyncPeriod: 10s}
      podGcControllerConfig: {terminatedPodGcThreshold: 10000}
    kubeSchedulerConfig: {nodeResourcesFit: {scoringStrategy: {resources: [{name: cpu, weight: 2}], type: MostAllocated}}}
    vpcConfig: {controlPlaneEgressMode: CUSTOMER_ROUTED}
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
prod-eksCluster-<byCount-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn:
      - Role byCount-instanceRole-role
      - RolePolicyAttachment byCount-instanceRole-03516f97
      - RolePolicyAttachment byCount-instanceRole-3eb088f2
      - RolePolicyAttachment byCount-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of byCount-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <byCount-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-<byShare-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn:
      - Role byShare-instanceRole-role
      - RolePolicyAttachment byShare-instanceRole-03516f97
      - RolePolicyAttachment byShare-instanceRole-3eb088f2
      - RolePolicyAttachment byShare-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of byShare-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <byShare-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [Cluster prod]
    resolveConflictsOnCreate: [Cluster prod]
    resolveConflictsOnUpdate: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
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
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <prod-eksCluster>}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): <same>
prod-kro (aws:eks/capability:Capability):
  inputs:
    capabilityName: kro
    clusterName: <prod-eksCluster>
    deletePropagationPolicy: RETAIN
    roleArn: arn:aws:iam::210987654321:role/<capabilityRole>
    type: KRO
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], roleArn: [Role capabilityRole]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
prod-kube-proxy (aws:eks/addon:Addon): <same>
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        features:
          apiMode: true
          deletionProtection: true
          eventTtl: true
          nodePorts: true
          nodeRole: <removed>
          podGc: true
          routedEgress: true
          scalingTier: true
          scoring: true
          syncPeriod: true
        image: <removed>
        options: <removed>
        subnets: <removed>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        features:
          apiMode: true
          deletionProtection: true
          eventTtl: true
          nodePorts: true
          nodeRole: <removed>
          podGc: true
          routedEgress: true
          scalingTier: true
          scoring: true
          syncPeriod: true
prod-vpc-cni (aws:eks/addon:Addon): <same>
prod-vpc-cni (eks:index:VpcCniAddon): <same>
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <prod-eksCluster>
    disableSessionTags: true
    namespace: shop
    policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
    targetRoleArn: arn:aws:iam::444455556666:role/reports
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    roleArn: [Role reports-podRole-role, RolePolicy reports-podRole-target]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: PodIdentity reports
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
reports (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation reports, id <reports>
    chartValues: {serviceAccount: {name: reports}}
    externalId: us-west-2/210987654321/<prod-eksCluster>/shop/reports
    namespace: shop
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
  outputsDependOn:
    association: [PodIdentityAssociation reports]
    chartValues: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicy reports-podRole-target]
    externalId: [PodIdentityAssociation reports]
    roleArn: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicy reports-podRole-target]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      externalId: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, sessionPolicy: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>', protector: <urn> Cluster prod}
      serviceAccount: shop.reports
    revision: 1
reports-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - PodIdentityAssociation reports
    - Role reports-podRole-role
    - RolePolicy reports-podRole-target
    - State reports-state
  options: {component: true, hooks: [beforeDelete], protect: false, retainOnDelete: false}
  parent: PodIdentity reports
reports-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity reports}
reports-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole reports-podRole
reports-podRole-target (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],"Resource":"arn:aws:iam::444455556666:role/reports"}]}'
    role: <reports-podRole-role>
  inputsDependOn: {role: [Role reports-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole reports-podRole
  previewFirst: {inputs: {role: <unknown>}}
reports-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, sessionPolicy: true}, revision: 1}
  parent: PodIdentity reports
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<gitops-logGroup>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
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
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byCount-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byShare-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<gitops-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<gitops-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewNext: <absent>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: <same>
