# What differs from quickstart.yaml.
cluster (eks:index:Cluster):
  outputs:
    core:
      fargateProfile: <resource> FargateProfile cluster-fargateProfile-apps, id <cluster-eksCluster>:<cluster-fargateProfile-apps>
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      vpcId: vpc-0c000000000000000
    facts: {fargateNamespaces: [default, kube-system], hasCompute: true, serviceCidr: 172.20.0.0/16}
    fargateProfileId: <cluster-eksCluster>:<cluster-fargateProfile-apps>
    fargateProfileStatus: ACTIVE
  outputsDependOn:
    core:
      - Cluster cluster-eksCluster
      - FargateProfile cluster-fargateProfile-apps
      - Role cluster-eksRole-role
      - SecurityGroup cluster-eksClusterSecurityGroup
      - SecurityGroup cluster-nodeSecurityGroup
      - SecurityGroupRule cluster-eksClusterIngressRule
      - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
      - SecurityGroupRule cluster-eksNodeClusterIngressRule
      - SecurityGroupRule cluster-eksNodeIngressRule
      - SecurityGroupRule cluster-eksNodeInternetEgressRule
      - VpcCniAddon cluster-vpc-cni
      - kubernetes cluster-eks-k8s
    fargateProfileId: [FargateProfile cluster-fargateProfile-apps]
    fargateProfileStatus: [FargateProfile cluster-fargateProfile-apps]
  parent: Stack fargate-sandbox
  previewFirst:
    outputs:
      core: {fargateProfile: '<resource> FargateProfile cluster-fargateProfile-apps, id <unknown>'}
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
      coreDnsReadyAt: <cluster-eksCluster endpoint>
      installed of coredns: true
      subnets of fargateProfile-apps:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
      subnets of fargateProfile-system:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
    outcome:
      entry of role-<digest of cluster-podExecutionRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role> resource in fargate/sandbox
        type: FARGATE_LINUX
      working: [<derived from an id>, <derived from an id>, <derived from an id>]
cluster-coredns (aws:eks/addon:Addon):
  dependsOn: [FargateProfile cluster-fargateProfile-apps, FargateProfile cluster-fargateProfile-system]
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    configurationValues: '{"computeType":"Fargate"}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster cluster-eksCluster], clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster):
  inputs: {vpcConfig: {subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]}}
cluster-eksCluster-<cluster-podExecutionRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
    type: FARGATE_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster-eksCluster]
    principalArn: [Role cluster-podExecutionRole-role, RolePolicyAttachment cluster-podExecutionRole-6ad441d9]
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of cluster-podExecutionRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <cluster-podExecutionRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): <same>
cluster-fargateProfile-apps (aws:eks/fargateProfile:FargateProfile):
  dependsOn: [AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role>]
  inputs:
    clusterName: <cluster-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
    selectors: [{namespace: default}, {labels: {compute: fargate}, namespace: team-*}]
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  inputsDependOn:
    clusterName: [Cluster cluster-eksCluster]
    podExecutionRoleArn: [Role cluster-podExecutionRole-role, RolePolicyAttachment cluster-podExecutionRole-6ad441d9]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {clusterName: <unknown>, podExecutionRoleArn: <unknown>}}
cluster-fargateProfile-system (aws:eks/fargateProfile:FargateProfile):
  dependsOn: [AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role>, FargateProfile cluster-fargateProfile-apps]
  inputs:
    clusterName: <cluster-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
    selectors: [{namespace: kube-system}]
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  inputsDependOn:
    clusterName: [Cluster cluster-eksCluster]
    podExecutionRoleArn: [Role cluster-podExecutionRole-role, RolePolicyAttachment cluster-podExecutionRole-6ad441d9]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {clusterName: <unknown>, podExecutionRoleArn: <unknown>}}
cluster-kube-proxy (aws:eks/addon:Addon): <same>
cluster-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
        subnets of fargateProfile-apps:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
        subnets of fargateProfile-system:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
cluster-podExecutionRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster cluster}
cluster-podExecutionRole-6ad441d9 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
    role: <cluster-podExecutionRole-role>
  inputsDependOn: {role: [Role cluster-podExecutionRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-podExecutionRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-podExecutionRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole cluster-podExecutionRole
cluster-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): <same>
cluster-vpc-cni (eks:index:VpcCniAddon): <same>
fargate-sandbox (pulumi:pulumi:Stack): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000c"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
