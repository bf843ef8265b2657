# What differs from secure-v3.yaml.
dns (eks:index:PodIdentity): {result: {intent: {narrowPreset: <removed>}}}
dns-state (eks:index:State): {outputs: {__state: {intent: {narrowPreset: <removed>}}}}
drain-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
drainByName-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
managed-tag-pulumi-eks-go/autoscale (aws:autoscaling/tag:Tag): <removed>
own (aws:autoscaling/group:Group):
  inputs:
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 250G
      - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: true
        value: :NoSchedule
      - {key: k8s.io/cluster-autoscaler/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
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
secrets (eks:index:PodIdentity): {result: {intent: {narrowPreset: <removed>}}}
secrets-state (eks:index:State): {outputs: {__state: {intent: {narrowPreset: <removed>}}}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <removed>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<racks-logGroup>"}: <removed>
