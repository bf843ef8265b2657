# What differs from secure-v3.yaml.
gitops (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent:
      birth: secure-v2
      features: {logGroup: <removed>}
      firstName: <removed>
      logGroup: <removed>
      vpcBlocks: <removed>
    outcome: {admitsByDefault: <removed>}
gitops-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    enabledClusterLogTypes: <removed>
    name: <removed>
    tags: {pulumi-eks-go/defaults: secure-v2}
    vpcConfig: {endpointPrivateAccess: <removed>}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst: {inputs: {name: <removed>}}
  previewNext: <removed>
gitops-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        birth: secure-v2
        features: {logGroup: <removed>}
        firstName: <removed>
        logGroup: <removed>
        vpcBlocks: <removed>
gitops-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
gitops-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
gitops-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
prod (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}
    outcome: {admitsByDefault: <removed>}
prod-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - Capability prod-ack
    - Capability prod-argoCd
    - Capability prod-kro
    - Cluster prod-eksCluster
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
    - State prod-lateState
    - State prod-state
    - kubernetes prod-eks-k8s
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    enabledClusterLogTypes: <removed>
    name: <removed>
    tags: {pulumi-eks-go/defaults: secure-v2}
    vpcConfig: {endpointPrivateAccess: <removed>}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst: {inputs: {name: <removed>}}
  previewNext: <removed>
prod-lateState (eks:index:State):
  outputs:
    __state: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<gitops-logGroup>"}: <removed>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <removed>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: <removed>
