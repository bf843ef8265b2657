# What differs from v6.yaml.
auto (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
auto-addons-installed (eks:index:Hold): <removed>
auto-birth (eks:index:Hold): {inputs: {value: secure}}
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
auto-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster auto
auto-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster auto
besideAuto (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
besideAuto-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster auto, LaunchTemplate besideAuto-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup besideAuto
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
besideAuto-clusterKnownAs (eks:index:Hold):
  inputs: {key: <auto-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster auto, Cluster auto-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup besideAuto
  previewFirst: {inputs: {key: <unknown>}}
besideAuto-holds (eks:index:Hold): <removed>
besideAuto-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
besideAuto-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup besideAuto
coredns (eks:index:Addon): {record: {defaults: {text: secure}}}
linux (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
linux (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group linux, Hold linux-image]
    nodeSecurityGroupId:
      - SecurityGroup linux-nodeSecurityGroup
      - SecurityGroupRule linux-eksClusterIngressRule
      - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
      - SecurityGroupRule linux-eksNodeClusterIngressRule
      - SecurityGroupRule linux-eksNodeIngressRule
      - SecurityGroupRule linux-eksNodeInternetEgressRule
    releaseVersion: [Group linux, Hold linux-image]
  record: {compact: <removed>, defaults: {text: secure}, launchTemplate: {words: []}}
linux-clusterKnownAs (eks:index:Hold):
  inputs: {key: <foreign>, value: resource}
  inputsDependOn: {key: [Cluster foreign]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {key: <unknown>}}
linux-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <foreign security group>
    sourceSecurityGroupId: <linux-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster foreign], sourceSecurityGroupId: [SecurityGroup linux-nodeSecurityGroup]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
linux-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <linux-nodeSecurityGroup>
    sourceSecurityGroupId: <foreign security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup linux-nodeSecurityGroup], sourceSecurityGroupId: [Cluster foreign]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
linux-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <linux-nodeSecurityGroup>
    sourceSecurityGroupId: <foreign security group>
    toPort: 65535
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup linux-nodeSecurityGroup], sourceSecurityGroupId: [Cluster foreign]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
linux-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <linux-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup linux-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>}}
linux-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <linux-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup linux-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>}}
linux-holds (eks:index:Hold): <removed>
linux-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id '
    value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
  inputsDependOn: {key: [Cluster foreign], value: [Cluster foreign]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
linux-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold linux-image]
    networkInterfaces:
      - Cluster foreign
      - SecurityGroup linux-nodeSecurityGroup
      - SecurityGroupRule linux-eksClusterIngressRule
      - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
      - SecurityGroupRule linux-eksNodeClusterIngressRule
      - SecurityGroupRule linux-eksNodeIngressRule
      - SecurityGroupRule linux-eksNodeInternetEgressRule
linux-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 linux
windows (eks:index:ManagedNodeGroup): {record: {compact: <removed>, defaults: {text: secure}, launchTemplate: {words: []}}}
windows-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster foreign, LaunchTemplate windows-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup windows
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
windows-clusterKnownAs (eks:index:Hold):
  inputs: {key: <foreign>, value: resource}
  inputsDependOn: {key: [Cluster foreign]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup windows
  previewFirst: {inputs: {key: <unknown>}}
windows-holds (eks:index:Hold): <removed>
windows-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
windows-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup windows
