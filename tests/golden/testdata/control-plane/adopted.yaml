# What differs from classic.yaml.
prod (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - ConfigMap prod-nodeAccess
    - InstanceProfile prod-instanceProfile
  previewFirst: <removed>
prod (eks:index:Cluster):
  outputs:
    core: {eksNodeAccess: '<resource> ConfigMap prod-nodeAccess, id kube-system/aws-auth'}
    facts: {nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy, <urn> ConfigMap prod-nodeAccess]}
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - ConfigMap prod-nodeAccess
      - InstanceProfile prod-instanceProfile
      - Key prod-encryptionKey
      - OpenIdConnectProvider prod-oidcProvider
      - Role developers
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - Role windows
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - StorageClass prod-fast
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
  previewFirst:
    info: <removed>
    outputs:
      arn: <removed>
      certificateAuthority: <removed>
      clusterIngressRuleId: <removed>
      clusterSecurityGroup: <removed>
      clusterSecurityGroupId: <removed>
      core:
        accessEntries: <removed>
        cluster: <removed>
        clusterIamRole: <removed>
        clusterSecurityGroup: <removed>
        eksNodeAccess: <resource> ConfigMap prod-nodeAccess, id <unknown>
        encryptionConfig: <removed>
        endpoint: <removed>
        instanceRoles: <removed>
        kubeconfig: <removed>
        nodeGroupOptions: <removed>
        oidcProvider: <removed>
        storageClasses: <removed>
      defaultNodeGroup: <removed>
      defaultNodeGroupAsgName: <removed>
      eksCluster: <removed>
      eksClusterIngressRule: <removed>
      endpoint: <removed>
      facts: <removed>
      instanceRoles: <removed>
      kubeconfig: <removed>
      kubeconfigJson: <removed>
      name: <removed>
      nodeSecurityGroup: <removed>
      nodeSecurityGroupId: <removed>
      oidcIssuer: <removed>
      oidcProviderArn: <removed>
      oidcProviderUrl: <removed>
      primarySecurityGroupId: <removed>
  result:
    intent: {adoptedEntries: [developers, windows, defaultNodeGroupInstanceRole], birth: pulumi-eks}
    revision: 4
prod-EKSWorkerCustomPolicy (aws:iam/rolePolicy:RolePolicy): {previewFirst: <removed>}
prod-awsAuth (eks:index:AwsAuthClaim): {previewFirst: <removed>}
prod-coredns (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-developers (aws:eks/accessEntry:AccessEntry): {previewFirst: <removed>}
prod-developers-AmazonEKSEditPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation): {previewFirst: <removed>}
prod-eks-k8s (pulumi:providers:kubernetes): {previewFirst: <removed>}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure-v3}}, previewFirst: <removed>}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {previewFirst: <removed>}
prod-eksCluster-<windows> (aws:eks/accessEntry:AccessEntry): {previewFirst: <removed>}
prod-eksCluster-entry-<windows> (eks:index:State):
  options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of windows>, noParent: false}}]}
  outputs: <removed>
  previewFirst: <removed>
  previewNext: <removed>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksRole-ce887ece (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {options: {aliases: <removed>}, previewFirst: <removed>, previewNext: <removed>}
prod-fast (kubernetes:storage.k8s.io/v1:StorageClass):
  dependsOn:
    - AccessEntry prod-developers
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - AccessEntry prod-eksCluster-<windows>
    - AwsAuthClaim prod-awsAuth
    - ConfigMap prod-nodeAccess
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputsDependOn:
    role:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<windows>
      - AwsAuthClaim prod-awsAuth
      - ConfigMap prod-nodeAccess
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
prod-instanceRole-0bb7f94d (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {options: {aliases: <removed>}, previewFirst: <removed>, previewNext: <removed>}
prod-instanceRole-bfa2acf8 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {options: {aliases: <removed>}, previewFirst: <removed>, previewNext: <removed>}
prod-instanceRole-f1e0bd95 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {options: {aliases: <removed>}, previewFirst: <removed>, previewNext: <removed>}
prod-kube-proxy (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        adoptedEntries: [developers, windows, defaultNodeGroupInstanceRole]
        birth: pulumi-eks
        givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
        instanceProfile: {id: <prod-instanceRole-role unique id>, name: <prod-instanceRole-role>, path: /eks/, trigger: first}
        launchTemplate:
          asked: <derived from an id>
          digest: <derived from an id>
          id: <prod-launchTemplate>
          latest: 1
          options: []
          version: 1
        nodeRoles: [<prod-instanceRole-role>, <windows>]
      revision: 4
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {previewFirst: <removed>}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): {options: {importId: /aws/eks/production/cluster}, previewNext: <removed>}
prod-nodeAccess (kubernetes:core/v1:ConfigMap):
  inputs:
    apiVersion: v1
    immutable: false
    kind: ConfigMap
    metadata: {annotations: {pulumi.com/patchForce: "true"}, name: aws-auth, namespace: kube-system}
  options:
    ignoreChanges: [data]
    protect: false
    provider: kubernetes prod-eks-k8s
    retainOnDelete: true
    version: 4.32.0
  parent: Cluster prod
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {previewFirst: <removed>}
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider): {previewFirst: <removed>}
prod-primarySecurityGroupTag-karpenter.sh/discovery (aws:ec2/tag:Tag): {previewFirst: <removed>}
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        encryptionKey: {for: <prod-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>'}
        givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
        hadKubernetesProvider: true
        instanceProfile: {id: <prod-instanceRole-role unique id>, name: <prod-instanceRole-role>, path: /eks/, trigger: first}
        launchTemplate:
          asked: <derived from an id>
          digest: <derived from an id>
          id: <prod-launchTemplate>
          latest: 1
          options: []
          version: 1
        nodeRoles: [<prod-instanceRole-role>, <windows>]
        options of usernames: ['arn:aws:iam::210987654321:role/<developers>']
        ownRules: true
      revision: 3
prod-vpc-cni (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-vpc-cni (eks:index:VpcCniAddon): {previewFirst: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<developers>"}
: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<windows>"}
: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>"}
: <removed>
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"production"}: {previewFirst: {version: <program's>}}
lookup aws:eks/getCluster:getCluster {"name":"production"}: {previewFirst: <removed>, previewNext: <removed>, update: <removed>, version: <program's>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: <removed>
lookup aws:index/getRegion:getRegion {}: <removed>
lookup pulumi:pulumi:readStackResourceOutputs {"stackName":"sandbox"}: {previewFirst: <absent>, previewNext: <absent>}
