# What differs from secure-v3.yaml.
prod (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2}}
  result: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs: {enabledClusterLogTypes: <removed>, name: <removed>, tags: {pulumi-eks-go/defaults: secure-v2}}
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
  previewFirst: {inputs: {name: <removed>}}
  previewNext: <removed>
prod-lateState (eks:index:State):
  outputs:
    __state: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
racks (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2}}
  result: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
racks-eksCluster (aws:eks/cluster:Cluster):
  inputs: {enabledClusterLogTypes: <removed>, name: <removed>, tags: {pulumi-eks-go/defaults: secure-v2}}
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
  previewFirst: {inputs: {name: <removed>}}
  previewNext: <removed>
racks-lateState (eks:index:State):
  outputs:
    __state: {intent: {birth: secure-v2, features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}
racks-logGroup (aws:cloudwatch/logGroup:LogGroup): <removed>
racks-state (eks:index:State): {outputs: {__state: {intent: {features: {logGroup: <removed>}, firstName: <removed>, logGroup: <removed>}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <removed>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<racks-logGroup>"}: <removed>
