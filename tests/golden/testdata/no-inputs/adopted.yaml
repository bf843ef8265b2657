# What differs from classic.yaml.
managed (aws:eks/nodeGroup:NodeGroup):
  dependsOn:
    - AccessEntry prod-eksCluster-<managed-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - ConfigMap prod-nodeAccess
  previewFirst: <removed>
managed (eks:index:ManagedNodeGroup): {previewFirst: {outputs: <removed>, outputsDependOn: <removed>}, result: {revision: 2}}
managed-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
managed-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
managed-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
managed-state (eks:index:State): {outputs: {__state: {intent: {nodeRoles: [<managed-instanceRole-role>]}, revision: 2}}}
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
  previewFirst:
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
        endpoint: <removed>
        instanceRoles: <removed>
        kubeconfig: <removed>
        nodeGroupOptions: <removed>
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
      oidcProviderUrl: <removed>
      primarySecurityGroupId: <removed>
      version: <removed>
  result: {intent: {adoptedEntries: [], birth: pulumi-eks}, revision: 4}
prod-coredns (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-eks-k8s (pulumi:providers:kubernetes): {previewFirst: <removed>}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure-v3}}, previewFirst: <removed>}
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {previewFirst: <removed>}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {previewFirst: <removed>}
prod-eksCluster-entry-<prod-instanceRole-role> (eks:index:State):
  options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of prod-instanceRole-role>, noParent: false}}]}
  outputs: <removed>
  previewFirst: <removed>
  previewNext: <removed>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputsDependOn:
    role:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - ConfigMap prod-nodeAccess
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): {previewFirst: <removed>}
prod-kube-proxy (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        adoptedEntries: []
        birth: pulumi-eks
        givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
        instanceProfile: {id: <prod-instanceRole-role unique id>, name: <prod-instanceRole-role>, path: /, trigger: first}
        launchTemplate:
          asked: <derived from an id>
          digest: <derived from an id>
          id: <prod-launchTemplate>
          latest: 1
          options: []
          version: 1
        nodeRoles: [<prod-instanceRole-role>]
      revision: 4
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {previewFirst: <removed>}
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
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
        hadKubernetesProvider: true
        instanceProfile: {id: <prod-instanceRole-role unique id>, name: <prod-instanceRole-role>, path: /, trigger: first}
        launchTemplate:
          asked: <derived from an id>
          digest: <derived from an id>
          id: <prod-launchTemplate>
          latest: 1
          options: []
          version: 1
        nodeRoles: [<prod-instanceRole-role>]
        ownRules: true
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 3
prod-vpc-cni (aws:eks/addon:Addon): {previewFirst: <removed>}
prod-vpc-cni (eks:index:VpcCniAddon): {previewFirst: <removed>}
selfManaged (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - ConfigMap prod-nodeAccess
    - InstanceProfile prod-instanceProfile
  previewFirst: <removed>
selfManaged (eks:index:NodeGroupV2): {previewFirst: {outputs: <removed>, outputsDependOn: <removed>}, result: {revision: 2}}
selfManaged-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
selfManaged-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
selfManaged-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
selfManaged-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
selfManaged-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): {previewFirst: <removed>}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {previewFirst: <removed>}
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {previewFirst: <removed>}
selfManaged-state (eks:index:State):
  outputs:
    __state:
      intent:
        givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
        launchTemplate:
          asked: <derived from an id>
          digest: <derived from an id>
          id: <selfManaged-launchTemplate>
          latest: 1
          options: []
          version: 1
        securityGroup: <selfManaged-nodeSecurityGroup>
      revision: 2
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: <removed>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewFirst: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: {previewFirst: <removed>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: {previewFirst: {version: <program's>}}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: {previewNext: <removed>, update: <removed>, version: <program's>}
lookup aws:eks/getNodeGroup:getNodeGroup {"clusterName":"<prod-eksCluster>","nodeGroupName":"<managed>"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:index/getRegion:getRegion {}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: <removed>
lookup pulumi:pulumi:readStackResourceOutputs {"stackName":"sandbox"}: {previewFirst: <absent>, previewNext: <absent>}
