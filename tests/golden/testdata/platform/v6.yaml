# What differs from secure-v2.yaml.
admins (eks:index:Access): {record: {awsMajor: {text: "6"}}}
dns (eks:index:PodIdentity): {record: {awsMajor: {text: "6"}}}
drain (eks:index:NodeTerminationHandler): {record: {awsMajor: {text: "6"}}}
drainByName (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
drainByName (eks:index:NodeTerminationHandler): {record: {awsMajor: {text: "6"}}}
ebs (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
karpenter (eks:index:Karpenter): {record: {awsMajor: {text: "6"}}}
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: [scalingConfig.desiredSize]}}
managed (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
own (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
pinnedKarpenter (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
pinnedKarpenter (eks:index:Karpenter): {record: {awsMajor: {text: "6"}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
prod-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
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
racks (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
racks-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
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
s3 (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
secrets (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
secrets (eks:index:PodIdentity): {record: {awsMajor: {text: "6"}}}
shop (eks:index:Access): {record: {awsMajor: {text: "6"}}}
