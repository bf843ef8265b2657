# What differs from v6.yaml.
managed (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
managed-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate managed-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
managed-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: <unknown>}}
managed-holds (eks:index:Hold): <removed>
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
managed-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup managed
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}
  record: {compact: <removed>, launchTemplate: {words: []}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: <unknown>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-holds (eks:index:Hold): <removed>
prod-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
    value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
  inputsDependOn: {key: [Cluster prod-eksCluster], value: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}, inputsDependOn: {imageId: [Hold prod-image]}}
prod-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
selfManaged (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
selfManaged (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group selfManaged, Hold selfManaged-image]
    nodeSecurityGroupId:
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
    releaseVersion: [Group selfManaged, Hold selfManaged-image]
  record: {compact: <removed>, launchTemplate: {words: []}}
selfManaged-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {key: <unknown>}}
selfManaged-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <selfManaged-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
selfManaged-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <selfManaged-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
selfManaged-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <selfManaged-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
selfManaged-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <selfManaged-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>}}
selfManaged-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <selfManaged-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>}}
selfManaged-holds (eks:index:Hold): <removed>
selfManaged-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
    value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold selfManaged-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
selfManaged-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 selfManaged
