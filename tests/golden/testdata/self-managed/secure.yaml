# What differs from v6.yaml.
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
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <prod-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster prod-eksCluster], sourceSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-holds (eks:index:Hold): <removed>
prod-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id '
    value: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
  inputsDependOn: {key: [Cluster prod-eksCluster], value: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold prod-image]
    networkInterfaces:
      - Cluster prod-eksCluster
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
prod-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
spot (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
spot (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group spot, Hold spot-image]
    nodeSecurityGroupId:
      - SecurityGroup spot-nodeSecurityGroup
      - SecurityGroupRule spot-eksClusterIngressRule
      - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
      - SecurityGroupRule spot-eksNodeClusterIngressRule
      - SecurityGroupRule spot-eksNodeIngressRule
      - SecurityGroupRule spot-eksNodeInternetEgressRule
    releaseVersion: [Group spot, Hold spot-image]
  record: {compact: <removed>, launchTemplate: {words: [size1]}}
spot-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {key: <unknown>}}
spot-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <spot-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster prod], sourceSecurityGroupId: [SecurityGroup spot-nodeSecurityGroup]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
spot-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <spot-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup spot-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
spot-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <spot-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup spot-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
spot-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <spot-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup spot-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>}}
spot-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <spot-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup spot-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>}}
spot-holds (eks:index:Hold): <removed>
spot-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
    value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
spot-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold spot-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup spot-nodeSecurityGroup
      - SecurityGroupRule spot-eksClusterIngressRule
      - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
      - SecurityGroupRule spot-eksNodeClusterIngressRule
      - SecurityGroupRule spot-eksNodeIngressRule
      - SecurityGroupRule spot-eksNodeInternetEgressRule
spot-options (eks:index:Hold):
  inputs: {seen: [size1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 spot
training (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
training (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group training, Hold training-image]
    nodeSecurityGroupId:
      - SecurityGroup training-nodeSecurityGroup
      - SecurityGroupRule training-eksClusterIngressRule
      - SecurityGroupRule training-eksExtApiServerClusterIngressRule
      - SecurityGroupRule training-eksNodeClusterIngressRule
      - SecurityGroupRule training-eksNodeIngressRule
      - SecurityGroupRule training-eksNodeInternetEgressRule
    releaseVersion: [Group training, Hold training-image]
  record: {compact: <removed>, launchTemplate: {words: []}}
training-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 training
  previewFirst: {inputs: {key: <unknown>}}
training-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <training-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster prod], sourceSecurityGroupId: [SecurityGroup training-nodeSecurityGroup]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
training-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <training-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup training-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
training-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <training-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup training-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
training-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <training-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup training-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>}}
training-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <training-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup training-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>}}
training-holds (eks:index:Hold): <removed>
training-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
    value: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 training
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
  inputsDependOn:
    imageId: [Hold training-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup training-nodeSecurityGroup
      - SecurityGroupRule training-eksClusterIngressRule
      - SecurityGroupRule training-eksExtApiServerClusterIngressRule
      - SecurityGroupRule training-eksNodeClusterIngressRule
      - SecurityGroupRule training-eksNodeIngressRule
      - SecurityGroupRule training-eksNodeInternetEgressRule
training-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 training
web (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
web (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group web, Hold web-image]
    nodeSecurityGroupId:
      - SecurityGroup web-nodeSecurityGroup
      - SecurityGroupRule web-eksClusterIngressRule
      - SecurityGroupRule web-eksExtApiServerClusterIngressRule
      - SecurityGroupRule web-eksNodeClusterIngressRule
      - SecurityGroupRule web-eksNodeIngressRule
      - SecurityGroupRule web-eksNodeInternetEgressRule
    releaseVersion: [Group web, Hold web-image]
  record: {compact: <removed>}
web-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 web
  previewFirst: {inputs: {key: <unknown>}}
web-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <web-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster prod], sourceSecurityGroupId: [SecurityGroup web-nodeSecurityGroup]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
web-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <web-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup web-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
web-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <web-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup web-nodeSecurityGroup], sourceSecurityGroupId: [Cluster prod]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
web-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <web-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup web-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>}}
web-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <web-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup web-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>}}
web-holds (eks:index:Hold): <removed>
web-image (eks:index:Hold):
  inputs:
    key: us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id december
    value: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
  inputsDependOn: {key: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 web
  previewFirst: {inputs: {key: <unknown>}}
web-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputsDependOn:
    imageId: [Hold web-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup cache
      - SecurityGroup database
      - SecurityGroup web-nodeSecurityGroup
      - SecurityGroupRule web-eksClusterIngressRule
      - SecurityGroupRule web-eksExtApiServerClusterIngressRule
      - SecurityGroupRule web-eksNodeClusterIngressRule
      - SecurityGroupRule web-eksNodeIngressRule
      - SecurityGroupRule web-eksNodeInternetEgressRule
web-options (eks:index:Hold):
  inputs: {seen: [iops0, iops1, metadataIpv6, metadataTags, size0, size1, throughput0, throughput1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 web
