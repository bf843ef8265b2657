managed (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<managed-instanceRole-role>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate: {id: <managed-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    launchTemplate: [LaunchTemplate managed-launchTemplate]
    nodeRoleArn:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-e1b295bd
    subnetIds: [Cluster prod]
    version: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
managed (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <managed-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
    nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    nodeRoleName: <managed-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup managed]
    launchTemplateId: [LaunchTemplate managed-launchTemplate]
    launchTemplateVersion: [LaunchTemplate managed-launchTemplate]
    nodeGroup: [NodeGroup managed]
    nodeRoleArn:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-e1b295bd
    nodeRoleName:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-e1b295bd
    releaseVersion: [NodeGroup managed]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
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
        id: <managed-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<managed-instanceRole-role>]
      options: [metadataTags]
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
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of managed-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<managed-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
managed-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup managed}
managed-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <managed-instanceRole-role>}
  inputsDependOn: {role: [Role managed-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole managed-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
managed-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <managed-instanceRole-role>}
  inputsDependOn: {role: [Role managed-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole managed-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
managed-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <managed-instanceRole-role>}
  inputsDependOn: {role: [Role managed-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole managed-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
managed-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole managed-instanceRole
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
managed-state (eks:index:State):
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
        options: [metadataTags]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup managed
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - InstanceProfile prod-instanceProfile
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <prod-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn: {launchTemplate: [LaunchTemplate prod-launchTemplate], tags: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
prod (eks:index:Cluster):
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    authenticationMode: API_AND_CONFIG_MAP
    autoModeNodeRoleName: ""
    awsVersion: "7"
    certificateAuthority: <prod-eksCluster CA>
    clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
    clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
    clusterSecurityGroupId: <prod-eksClusterSecurityGroup>
    core:
      accessEntries: [{principalArn: 'arn:aws:iam::210987654321:role/<prod-instanceRole-role>', type: EC2_LINUX}]
      cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
      endpoint: <prod-eksCluster endpoint>
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <prod-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster: {certificate-authority-data: <prod-eksCluster CA>, server: <prod-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <prod-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions:
        clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
        instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      provider: <resource> kubernetes prod-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcCni: <resource> VpcCniAddon prod-vpc-cni
      vpcId: vpc-0d000000000000000
    defaultNodeGroup:
      autoScalingGroup: <resource> Group prod, id <prod>
      extraNodeSecurityGroups: []
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
    defaultNodeGroupAsgName: <prod>
    defaults: secure-v3
    eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
    eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
    endpoint: <prod-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <prod-eksCluster CA>
      cni: {prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <prod-eksCluster endpoint>
      hasCompute: true
      ipFamily: ipv4
      issuer: <prod-eksCluster issuer>
      mappedRoles: {}
      name: <prod-eksCluster>
      nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
      primarySecurityGroupId: <prod-eksCluster security group>
      privateEndpoint: true
      publicEndpoint: true
      serviceCidr: 10.100.0.0/16
      version: "1.35"
    fargateProfileId: ""
    fargateProfileStatus: ""
    hybridNodeRoleArn: ""
    instanceRoles: ['<resource> Role prod-instanceRole-role, id <prod-instanceRole-role>']
    kubeconfig:
      apiVersion: v1
      clusters:
        - cluster: {certificate-authority-data: <prod-eksCluster CA>, server: <prod-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <prod-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: <prod-eksCluster>
    nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
    nodeSecurityGroupId: <prod-nodeSecurityGroup>
    oidcIssuer: <prod-eksCluster issuer without https://>
    oidcProviderArn: ""
    oidcProviderUrl: <prod-eksCluster issuer>
    primarySecurityGroupId: <prod-eksCluster security group>
    version: "1.35"
  outputsDependOn:
    arn: [Cluster prod-eksCluster]
    authenticationMode: [Cluster prod-eksCluster]
    certificateAuthority: [Cluster prod-eksCluster]
    clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
    clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
    clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    defaultNodeGroup:
      - Group prod
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
    defaultNodeGroupAsgName: [Group prod]
    eksCluster: [Cluster prod-eksCluster]
    eksClusterIngressRule: [SecurityGroupRule prod-eksClusterIngressRule]
    endpoint: [Cluster prod-eksCluster]
    facts: [Cluster prod-eksCluster]
    instanceRoles: [Role prod-instanceRole-role]
    kubeconfig: [Cluster prod-eksCluster]
    kubeconfigJson: [Cluster prod-eksCluster]
    name: [Cluster prod-eksCluster]
    nodeSecurityGroup: [SecurityGroup prod-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    oidcIssuer: [Cluster prod-eksCluster]
    oidcProviderUrl: [Cluster prod-eksCluster]
    primarySecurityGroupId: [Cluster prod-eksCluster]
    version: [Cluster prod-eksCluster]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries: [{principalArn: <unknown>, type: EC2_LINUX}]
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <unknown>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroupAsgName: <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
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
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      birth: secure-v3
      coreDnsReadyAt: <prod-eksCluster endpoint>
      features: {logGroup: true, nodeRole: true}
      firstName: <prod-eksCluster>
      givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
      hadKubernetesProvider: true
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      installed of coredns: true
      installed of kube-proxy: true
      installed of vpc-cni: true
      instanceProfile: {id: <prod-instanceRole-role unique id>, name: <prod-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <prod-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      logGroup: {for: <prod-logGroup>, value: 'created,'}
      nodeRoles: [<prod-instanceRole-role>]
      options: [metadataTags]
      startedInAutoMode: "false"
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      admitsByDefault: true
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      entry of role-<digest of prod-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id
      working: [<derived from an id>, <derived from an id>, <derived from an id>, <derived from an id>]
    revision: 2
prod-coredns (aws:eks/addon:Addon):
  dependsOn: [Group prod]
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster], clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <prod-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster prod-eksCluster], kubeconfig: [Cluster prod-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster prod
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API_AND_CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: true}
    enabledClusterLogTypes: [audit, authenticator]
    name: <prod-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
    tags: {Name: prod-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      securityGroupIds: [<prod-eksClusterSecurityGroup>]
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
    vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig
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
  parent: Cluster prod
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>, vpcConfig: {securityGroupIds: <unknown>}}}
  previewNext: {inputs: {name: <absent>}}
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    principalArn:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of managed-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <managed-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    principalArn:
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
  options:
    aliases:
      - {spec: {name: prod-eksCluster-<digest of prod-instanceRole-role>, noParent: false}}
      - {spec: {name: prod-defaultNodeGroupInstanceRole, parentUrn: <urn> Cluster prod}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <prod-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-entry-<prod-instanceRole-role> (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: prod-eksCluster-entry-<digest of prod-instanceRole-role>, noParent: false}}
      - {spec: {name: prod-eksCluster-entry-<prod-instanceRole-role>, noParent: false, type: 'eks:index:Hold'}}
      - spec: {name: prod-eksCluster-entry-<digest of prod-instanceRole-role>, noParent: false, type: 'eks:index:Hold'}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {}, ours: '<prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>'}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext:
    options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of prod-instanceRole-role>, noParent: false}}]}
    outputs: <absent>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <prod-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: prod-eksClusterSecurityGroup}
    vpcId: vpc-0d000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <prod-eksRole-role>}
  inputsDependOn: {role: [Role prod-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-eksRole
  previewFirst: {inputs: {role: <unknown>}}
prod-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole prod-eksRole
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <prod-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Cluster prod
prod-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
prod-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-instanceRole
prod-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster], clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
prod-lateState (eks:index:State):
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
        addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        birth: secure-v3
        features: {logGroup: true, nodeRole: true}
        firstName: <prod-eksCluster>
        hadKubernetesProvider: true
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        installed of kube-proxy: true
        installed of vpc-cni: true
        logGroup: {for: <prod-logGroup>, value: 'created,'}
        options: [metadataTags]
        startedInAutoMode: "false"
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 2
  parent: Cluster prod
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <prod-instanceProfile>}
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<prod-nodeSecurityGroup>, <prod-eksCluster security group>]}]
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
          cidr: "10.100.0.0/16"

      --BOUNDARY--
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile prod-instanceProfile]
    imageId: [Cluster prod-eksCluster]
    networkInterfaces:
      - Cluster prod-eksCluster
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
    userData: [Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <prod-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <prod-logGroup>}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: prod-nodeSecurityGroup}
    vpcId: vpc-0d000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: prod-privateAccess-b42e18366aba, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-state (eks:index:State):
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
        features: {logGroup: true, nodeRole: true}
        firstName: <prod-eksCluster>
        logGroup: {for: <prod-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster prod
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster], clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon prod-vpc-cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
prod-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes prod-eks-k8s}}
  outputs: {addon: '<resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon prod-vpc-cni, id <unknown>', addonVersion: <unknown>}}
selfManaged (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - InstanceProfile prod-instanceProfile
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <selfManaged-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    launchTemplate: [LaunchTemplate selfManaged-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
selfManaged (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group selfManaged, id <selfManaged>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <selfManaged-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    nodeRoleName: <prod-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <selfManaged-nodeSecurityGroup>
    nodeSecurityGroupId: <selfManaged-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group selfManaged]
    imageId: [Cluster prod, Group selfManaged]
    launchTemplateId: [LaunchTemplate selfManaged-launchTemplate]
    launchTemplateVersion: [LaunchTemplate selfManaged-launchTemplate]
    nodeRoleArn: [Cluster prod, InstanceProfile prod-instanceProfile]
    nodeRoleName: [Cluster prod, InstanceProfile prod-instanceProfile]
    nodeSecurityGroup: [SecurityGroup selfManaged-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group selfManaged]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group selfManaged, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {nodeRoleArn: [InstanceProfile prod-instanceProfile], nodeRoleName: [InstanceProfile prod-instanceProfile]}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <selfManaged-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<prod-instanceRole-role>]
      options: [metadataTags]
      securityGroup: <selfManaged-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of prod-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
      working: [<derived from an id>]
    revision: 1
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <prod-instanceProfile>}
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<selfManaged-nodeSecurityGroup>, <prod-eksCluster security group>]}]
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
          cidr: "10.100.0.0/16"

      --BOUNDARY--
  inputsDependOn:
    iamInstanceProfile: [Cluster prod, InstanceProfile prod-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup selfManaged-nodeSecurityGroup]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: selfManaged-nodeSecurityGroup}
    vpcId: vpc-0d000000000000000
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 selfManaged
selfManaged-state (eks:index:State):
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
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        nodeRoles: [<prod-instanceRole-role>]
        options: [metadataTags]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: NodeGroupV2 selfManaged
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: {version: <program's>}
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: {version: <program's>}
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: {version: <program's>}
lookup aws:index/getPartition:getPartition {}: {version: <program's>}
lookup aws:index/getRegion:getRegion {}: {previewNext: <absent>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
