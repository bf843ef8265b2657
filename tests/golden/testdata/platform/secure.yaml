# What differs from v6.yaml.
managed (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
managed-attempts (eks:index:Hold):
  inputs: {key: 48854524dd95b180}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate managed-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 48854524dd95b180, value: 48854524dd95b180}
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
own (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
own (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup own-nodeSecurityGroup
      - SecurityGroupRule own-eksClusterIngressRule
      - SecurityGroupRule own-eksExtApiServerClusterIngressRule
      - SecurityGroupRule own-eksNodeClusterIngressRule
      - SecurityGroupRule own-eksNodeIngressRule
      - SecurityGroupRule own-eksNodeInternetEgressRule
  record: {compact: <removed>, launchTemplate: {words: []}}
own-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 own
  previewFirst: {inputs: {key: <unknown>}}
own-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <own-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup own-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
own-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <own-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup own-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
own-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <own-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup own-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
own-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <own-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup own-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>}}
own-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <own-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup own-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>}}
own-holds (eks:index:Hold): <removed>
own-image (eks:index:Hold):
  inputs:
    key: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id  1.50.0-0a1b2c3d
    value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 own
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
own-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeType: gp3}}
    metadataOptions: {instanceMetadataTags: <removed>}
  inputsDependOn:
    networkInterfaces:
      - Cluster prod
      - SecurityGroup own-nodeSecurityGroup
      - SecurityGroupRule own-eksClusterIngressRule
      - SecurityGroupRule own-eksExtApiServerClusterIngressRule
      - SecurityGroupRule own-eksNodeClusterIngressRule
      - SecurityGroupRule own-eksNodeIngressRule
      - SecurityGroupRule own-eksNodeInternetEgressRule
own-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 own
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
racks (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
racks-addons-installed (eks:index:Hold): <removed>
racks-birth (eks:index:Hold): {inputs: {value: secure}}
racks-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
racks-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster racks
racks-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster racks
