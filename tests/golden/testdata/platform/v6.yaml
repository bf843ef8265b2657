# What differs from secure-v2.yaml.
admins (eks:index:Access): {result: {intent: {awsVersion: "6"}}}
admins-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
dns (eks:index:PodIdentity): {result: {intent: {awsVersion: "6"}}}
dns-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
drain (eks:index:NodeTerminationHandler): {result: {intent: {awsVersion: "6"}}}
drain-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
drainByName (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
drainByName (eks:index:NodeTerminationHandler): {result: {intent: {awsVersion: "6"}}}
drainByName-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
ebs (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
ebs-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
karpenter (eks:index:Karpenter): {result: {intent: {awsVersion: "6"}}}
karpenter-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: [scalingConfig.desiredSize]}}
managed (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
own (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
own-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
pinnedKarpenter (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
pinnedKarpenter (eks:index:Karpenter): {result: {intent: {awsVersion: "6"}}}
pinnedKarpenter-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-eksCluster (aws:eks/cluster:Cluster):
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
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
racks (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
racks-eksCluster (aws:eks/cluster:Cluster):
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
racks-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
racks-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
s3 (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
s3-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
secrets (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
secrets (eks:index:PodIdentity): {result: {intent: {awsVersion: "6"}}}
secrets-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
shop (eks:index:Access): {result: {intent: {awsVersion: "6"}}}
shop-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
