# What differs from quickstart.yaml.
auto-mode-sandbox (pulumi:pulumi:Stack): {}
cluster (eks:index:Cluster):
  outputs:
    autoModeNodeRoleName: <cluster-nodeRole-role>
    clusterIngressRuleId: ""
    clusterSecurityGroup: <removed>
    clusterSecurityGroupId: <cluster-eksCluster security group>
    core:
      accessEntries: [{principalArn: 'arn:aws:iam::210987654321:role/<cluster-instanceRole-role>', type: EC2_LINUX}]
      clusterSecurityGroup: <removed>
      instanceRoles: ['<resource> Role cluster-instanceRole-role, id <cluster-instanceRole-role>']
      nodeGroupOptions:
        clusterIngressRule: <removed>
        instanceProfile: <resource> InstanceProfile cluster-instanceProfile, id <cluster-instanceProfile>
        nodeSecurityGroup: <removed>
      vpcCni: <removed>
    eksClusterIngressRule: <removed>
    facts:
      autoMode: true
      cni: {missing: true, prefixDelegation: <removed>, windows: <removed>}
      nodesNeed: <removed>
    instanceRoles: ['<resource> Role cluster-instanceRole-role, id <cluster-instanceRole-role>']
    nodeSecurityGroup: <removed>
    nodeSecurityGroupId: <cluster-eksCluster security group>
  outputsDependOn:
    autoModeNodeRoleName:
      - Role cluster-nodeRole-role
      - RolePolicyAttachment cluster-nodeRole-22021ef5
      - RolePolicyAttachment cluster-nodeRole-7b85ae6b
    clusterIngressRuleId: <removed>
    clusterSecurityGroup: <removed>
    clusterSecurityGroupId: [Cluster cluster-eksCluster]
    core:
      - Cluster cluster-eksCluster
      - InstanceProfile cluster-instanceProfile
      - Role cluster-eksRole-role
      - Role cluster-instanceRole-role
      - RolePolicyAttachment cluster-instanceRole-03516f97
      - RolePolicyAttachment cluster-instanceRole-3eb088f2
      - RolePolicyAttachment cluster-instanceRole-e1b295bd
      - kubernetes cluster-eks-k8s
    eksClusterIngressRule: <removed>
    instanceRoles: [Role cluster-instanceRole-role]
    nodeSecurityGroup: <removed>
    nodeSecurityGroupId: [Cluster cluster-eksCluster]
  parent: Stack auto-mode-sandbox
  previewFirst:
    outputs:
      autoModeNodeRoleName: <unknown>
      clusterIngressRuleId: <removed>
      clusterSecurityGroup: <removed>
      core:
        accessEntries: [{principalArn: <unknown>, type: EC2_LINUX}]
        clusterSecurityGroup: <removed>
        instanceRoles: ['<resource> Role cluster-instanceRole-role, id <unknown>']
        nodeGroupOptions:
          clusterIngressRule: <removed>
          instanceProfile: <resource> InstanceProfile cluster-instanceProfile, id <unknown>
          nodeSecurityGroup: <removed>
      eksClusterIngressRule: <removed>
      facts: {ipFamily: <removed>}
      instanceRoles: ['<resource> Role cluster-instanceRole-role, id <unknown>']
      nodeSecurityGroup: <removed>
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<cluster-nodeRole-role>'}
      features: {autoMode: true, autoModeRole: true, nodeRole: true}
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      instanceProfile: {id: <cluster-instanceRole-role unique id>, name: <cluster-instanceRole-role>, path: /, trigger: first}
      nodeRoles: [<cluster-instanceRole-role>]
      startedInAutoMode: "true"
      vpcBlocks: [172.31.0.0/16, ""]
    outcome:
      entry of role-<digest of cluster-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<cluster-instanceRole-role> resource in auto-mode/sandbox
        type: EC2_LINUX
      working: <removed>
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    bootstrapSelfManagedAddons: false
    computeConfig:
      enabled: true
      nodePools: [general-purpose, system]
      nodeRoleArn: arn:aws:iam::210987654321:role/<cluster-nodeRole-role>
    kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}, ipFamily: ipv4}
    storageConfig: {blockStorage: {enabled: true}}
    vpcConfig: {securityGroupIds: <removed>}
  inputsDependOn:
    computeConfig:
      - Role cluster-nodeRole-role
      - RolePolicyAttachment cluster-nodeRole-22021ef5
      - RolePolicyAttachment cluster-nodeRole-7b85ae6b
    roleArn:
      - Role cluster-eksRole-role
      - RolePolicyAttachment cluster-eksRole-1587f79c
      - RolePolicyAttachment cluster-eksRole-1e381056
      - RolePolicyAttachment cluster-eksRole-4b490823
      - RolePolicyAttachment cluster-eksRole-9ae443cd
      - RolePolicyAttachment cluster-eksRole-d86a545b
    vpcConfig: <removed>
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst: {inputs: {computeConfig: {nodeRoleArn: <unknown>}, vpcConfig: <removed>}}
cluster-eksCluster-<cluster-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<cluster-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster-eksCluster]
    principalArn:
      - Role cluster-instanceRole-role
      - RolePolicyAttachment cluster-instanceRole-03516f97
      - RolePolicyAttachment cluster-instanceRole-3eb088f2
      - RolePolicyAttachment cluster-instanceRole-e1b295bd
  options:
    aliases:
      - {spec: {name: cluster-eksCluster-<digest of cluster-instanceRole-role>, noParent: false}}
      - {spec: {name: cluster-defaultNodeGroupInstanceRole, parentUrn: <urn> Cluster cluster}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <cluster-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-1587f79c (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy', role: <cluster-eksRole-role>}
  inputsDependOn: {role: [Role cluster-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-eksRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-eksRole-1e381056 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy', role: <cluster-eksRole-role>}
  inputsDependOn: {role: [Role cluster-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-eksRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-9ae443cd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy', role: <cluster-eksRole-role>}
  inputsDependOn: {role: [Role cluster-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-eksRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-eksRole-d86a545b (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSComputePolicy', role: <cluster-eksRole-role>}
  inputsDependOn: {role: [Role cluster-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-eksRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-eksRole-role (aws:iam/role:Role): <same>
cluster-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <cluster-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry cluster-eksCluster-<cluster-instanceRole-role>
      - Role cluster-instanceRole-role
      - RolePolicyAttachment cluster-instanceRole-03516f97
      - RolePolicyAttachment cluster-instanceRole-3eb088f2
      - RolePolicyAttachment cluster-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Cluster cluster
cluster-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster cluster}
cluster-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <cluster-instanceRole-role>}
  inputsDependOn: {role: [Role cluster-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <cluster-instanceRole-role>}
  inputsDependOn: {role: [Role cluster-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <cluster-instanceRole-role>}
  inputsDependOn: {role: [Role cluster-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole cluster-instanceRole
cluster-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<cluster-nodeRole-role>'}
        features: {autoMode: true, autoModeRole: true, nodeRole: true}
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        startedInAutoMode: "true"
        vpcBlocks: [172.31.0.0/16, ""]
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster cluster}
cluster-nodeRole-22021ef5 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly', role: <cluster-nodeRole-role>}
  inputsDependOn: {role: [Role cluster-nodeRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-nodeRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-nodeRole-7b85ae6b (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy', role: <cluster-nodeRole-role>}
  inputsDependOn: {role: [Role cluster-nodeRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-nodeRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-nodeRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole cluster-nodeRole
cluster-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.31.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <cluster-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster cluster-eksCluster]}
  options:
    aliases: [{spec: {name: cluster-privateAccess-172.31.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-state (eks:index:State):
  outputs:
    __state: {intent: {features: {autoMode: true, autoModeRole: true, nodeRole: true}, startedInAutoMode: "true"}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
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
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<cluster-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
