# What differs from secure-v3.yaml.
prod (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent:
      birth: secure-v2
      features: {logGroup: <removed>}
      firstName: <removed>
      logGroup: <removed>
      vpcBlocks: <removed>
    outcome: {admitsByDefault: <removed>}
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
    __state:
      intent:
        birth: secure-v2
        features: {logGroup: <removed>}
        firstName: <removed>
        logGroup: <removed>
        vpcBlocks: <removed>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
prod-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: <removed>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: <removed>
