# What differs from v6.yaml.
byID (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
byID (eks:index:NodeGroupV2): {record: {compact: <removed>, launchTemplate: {words: []}}}
byID-holds (eks:index:Hold): <removed>
byID-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byID-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 byID
byResource (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
byResource (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group byResource, Hold byResource-image]
    releaseVersion: [Group byResource, Hold byResource-image]
  record: {compact: <removed>, launchTemplate: {words: []}}
byResource-holds (eks:index:Hold): <removed>
byResource-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
    value: <amazon-eks-node-1.32-v20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 byResource
  previewFirst: {inputs: {key: <unknown>}}
byResource-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn: {imageId: [Hold byResource-image]}
byResource-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 byResource
custom (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
custom-attempts (eks:index:Hold):
  inputs: {key: 44015a643eaeb126}
  inputsDependOn: {key: [LaunchTemplate custom-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 44015a643eaeb126, value: 44015a643eaeb126}
  parent: ManagedNodeGroup custom
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
custom-holds (eks:index:Hold): <removed>
custom-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
custom-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup custom
managed (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
managed-attempts (eks:index:Hold):
  inputs: {key: 8e66244316dbbd17}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate managed-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 8e66244316dbbd17, value: 8e66244316dbbd17}
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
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
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-holds (eks:index:Hold): <removed>
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
prod-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
script (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
script (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group script, Hold script-image]
    nodeSecurityGroupId:
      - SecurityGroup script-nodeSecurityGroup
      - SecurityGroupRule script-eksClusterIngressRule
      - SecurityGroupRule script-eksExtApiServerClusterIngressRule
      - SecurityGroupRule script-eksNodeClusterIngressRule
      - SecurityGroupRule script-eksNodeIngressRule
      - SecurityGroupRule script-eksNodeInternetEgressRule
    releaseVersion: [Group script, Hold script-image]
  record: {compact: <removed>, launchTemplate: {words: []}}
script-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
    sourceSecurityGroupId: <script-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup controlPlane]
    sourceSecurityGroupId: [SecurityGroup script-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup script-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>}}
script-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup script-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>}}
script-holds (eks:index:Hold): <removed>
script-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id '
    value: <amazon-eks-node-1.32-v20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 script
  previewFirst: {inputs: {key: <unknown>}}
script-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold script-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup script-nodeSecurityGroup
      - SecurityGroupRule script-eksClusterIngressRule
      - SecurityGroupRule script-eksExtApiServerClusterIngressRule
      - SecurityGroupRule script-eksNodeClusterIngressRule
      - SecurityGroupRule script-eksNodeIngressRule
      - SecurityGroupRule script-eksNodeInternetEgressRule
script-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 script
