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
fargate (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}
    outcome: {admitsByDefault: <removed>}
fargate-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    enabledClusterLogTypes: <removed>
    name: <removed>
    tags: {pulumi-eks-go/defaults: secure-v2}
    vpcConfig: {endpointPrivateAccess: <removed>}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig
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
fargate-lateState (eks:index:State):
  outputs:
    __state: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
fargate-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
fargate-privateAccess---/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
fargate-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
fargate-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
ownRole (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result:
    intent:
      birth: secure-v2
      features: {logGroup: <removed>}
      firstName: <removed>
      logGroup: <removed>
      vpcBlocks: <removed>
    outcome: {admitsByDefault: <removed>}
ownRole-eksCluster (aws:eks/cluster:Cluster):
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
ownRole-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        birth: secure-v2
        features: {logGroup: <removed>}
        firstName: <removed>
        logGroup: <removed>
        vpcBlocks: <removed>
ownRole-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
ownRole-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
ownRole-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<auto-logGroup>"}: <removed>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<fargate-logGroup>"}: <removed>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<ownRole-logGroup>"}: <removed>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}:
  previewFirst: {version: <program's>}
  previewNext: {version: <program's>}
  update: <absent>
  version: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}:
  previewFirst: {version: <program's>}
  previewNext: {version: <program's>}
  update: <absent>
  version: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: <removed>
