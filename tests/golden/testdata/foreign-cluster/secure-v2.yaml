# What differs from secure-v3.yaml.
auto (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent:
      birth: secure-v2
      features: {logGroup: <removed>}
      firstName: <removed>
      logGroup: <removed>
      vpcBlocks: <removed>
    outcome: {admitsByDefault: <removed>}
auto-eksCluster (aws:eks/cluster:Cluster):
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
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
  previewFirst: {inputs: {name: <removed>}}
  previewNext: <removed>
auto-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        birth: secure-v2
        features: {logGroup: <removed>}
        firstName: <removed>
        logGroup: <removed>
        vpcBlocks: <removed>
auto-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
auto-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
auto-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
coredns (eks:index:Addon): {result: {intent: {defaults: secure-v2}}}
coredns-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure-v2}}}}
linux (eks:index:NodeGroupV2): {result: {intent: {defaults: secure-v2}}}
linux-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure-v2}}}}
windows (eks:index:ManagedNodeGroup): {result: {intent: {defaults: secure-v2}}}
windows-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure-v2}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<auto-logGroup>"}: <removed>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: <removed>
