# What differs from quickstart.yaml.
access-and-pod-identity-sandbox (pulumi:pulumi:Stack): {}
catalog (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: shop
    roleArn: arn:aws:iam::210987654321:role/<catalog-podRole-role>
    serviceAccount: catalog
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role catalog-podRole-role, RolePolicyAttachment catalog-podRole-12982bae]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity catalog
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
catalog (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation catalog, id <catalog>
    chartValues: {serviceAccount: {name: catalog}}
    externalId: ""
    namespace: shop
    roleArn: arn:aws:iam::210987654321:role/<catalog-podRole-role>
    serviceAccount: catalog
  outputsDependOn:
    association: [PodIdentityAssociation catalog]
    chartValues: [PodIdentityAssociation catalog, Role catalog-podRole-role, RolePolicyAttachment catalog-podRole-12982bae]
    roleArn: [PodIdentityAssociation catalog, Role catalog-podRole-role, RolePolicyAttachment catalog-podRole-12982bae]
  parent: Stack access-and-pod-identity-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation catalog, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: shop.catalog
    revision: 1
catalog-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity catalog}
catalog-podRole-12982bae (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess', role: <catalog-podRole-role>}
  inputsDependOn: {role: [Role catalog-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole catalog-podRole
  previewFirst: {inputs: {role: <unknown>}}
catalog-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole catalog-podRole
catalog-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: PodIdentity catalog
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cluster (eks:index:Cluster):
  dependsOn: [Role developers]
  outputs:
    core:
      accessEntries:
        - accessPolicies:
            admin:
              accessScope: {type: cluster}
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
          principalArn: arn:aws:iam::210987654321:role/admin
        - accessPolicies:
            edit:
              accessScope: {namespaces: [shop], type: namespace}
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
          principalArn: arn:aws:iam::210987654321:role/<developers>
  outputsDependOn:
    core:
      - Cluster cluster-eksCluster
      - Role cluster-eksRole-role
      - Role developers
      - SecurityGroup cluster-eksClusterSecurityGroup
      - SecurityGroup cluster-nodeSecurityGroup
      - SecurityGroupRule cluster-eksClusterIngressRule
      - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
      - SecurityGroupRule cluster-eksNodeClusterIngressRule
      - SecurityGroupRule cluster-eksNodeIngressRule
      - SecurityGroupRule cluster-eksNodeInternetEgressRule
      - VpcCniAddon cluster-vpc-cni
      - kubernetes cluster-eks-k8s
  parent: Stack access-and-pod-identity-sandbox
  previewFirst:
    outputs:
      core:
        accessEntries:
          - accessPolicies:
              admin:
                accessScope: {type: cluster}
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
            principalArn: arn:aws:iam::210987654321:role/admin
          - accessPolicies:
              edit:
                accessScope: {namespaces: [shop], type: namespace}
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
            principalArn: <unknown>
  result:
    outcome:
      entry of admins: {key: '<cluster-eksCluster> arn:aws:iam::210987654321:role/admin', roleId: AROAF0B5C2C2211C8D67E}
      entry of developers: {key: '<cluster-eksCluster> arn:aws:iam::210987654321:role/<developers>', roleId: <developers unique id>}
cluster-admins (aws:eks/accessEntry:AccessEntry):
  inputs: {clusterName: <cluster-eksCluster>, kubernetesGroups: [], principalArn: 'arn:aws:iam::210987654321:role/admin'}
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROAF0B5C2C2211C8D67E
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-admins-AmazonEKSClusterAdminPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {type: cluster}
    clusterName: <cluster-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
    principalArn: arn:aws:iam::210987654321:role/admin
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster], principalArn: [AccessEntry cluster-admins]}
  options:
    aliases:
      - {spec: {name: cluster-admins-131d74db7bb4, noParent: false}}
      - {spec: {name: cluster-admins-admin, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry cluster-admins
  previewFirst: {inputs: {clusterName: <unknown>}}
cluster-developers (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    kubernetesGroups: []
    principalArn: arn:aws:iam::210987654321:role/<developers>
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster], principalArn: [Role developers]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <developers unique id>
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-developers-AmazonEKSEditPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {namespaces: [shop], type: namespace}
    clusterName: <cluster-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
    principalArn: arn:aws:iam::210987654321:role/<developers>
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster], principalArn: [AccessEntry cluster-developers]}
  options:
    aliases:
      - {spec: {name: cluster-developers-e823c5adb1b3, noParent: false}}
      - {spec: {name: cluster-developers-edit, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry cluster-developers
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}}
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster): <same>
cluster-eksCluster-<general-instanceRole-role> (aws:eks/accessEntry:AccessEntry): <same>
cluster-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State cluster-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster cluster]
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    configurationValues: [Cluster cluster]
    resolveConflictsOnCreate: [Cluster cluster]
    resolveConflictsOnUpdate: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
cluster-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: cluster-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <cluster-eksCluster>}
      revision: 1
  parent: Cluster cluster-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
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
cluster-kube-proxy (aws:eks/addon:Addon): <same>
cluster-lateState (eks:index:State): <same>
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
cluster-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): <same>
cluster-vpc-cni (eks:index:VpcCniAddon): <same>
developers (aws:iam/role:Role): {}
general (aws:eks/nodeGroup:NodeGroup): {inputs: {scalingConfig: {maxSize: 2, minSize: 1}}, options: {customTimeouts: <removed>}}
general (eks:index:ManagedNodeGroup):
  parent: Stack access-and-pod-identity-sandbox
  result:
    outcome:
      bounds: {max: 2, min: 1}
      entry of role-<digest of general-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<general-instanceRole-role> resource in access-and-pod-identity/sandbox
general-instanceRole (eks:index:ServiceRole): <same>
general-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-role (aws:iam/role:Role): <same>
general-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <same>
general-state (eks:index:State): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: <same>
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
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<developers>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<general-instanceRole-role>"}
: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/admin"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<cluster-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"admin"}: {previewNext: <absent>, version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}
: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version"}
: <same>
