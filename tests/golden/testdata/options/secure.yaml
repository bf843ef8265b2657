# What differs from v6.yaml.
managed (eks:index:ManagedNodeGroup):
  outputsDependOn: {imageId: [Hold managed-image], releaseVersion: [Hold managed-image]}
  record: {compact: <removed>, launchTemplate: {words: []}}
managed-attempts (eks:index:Hold):
  inputs: {key: 44015a643eaeb126}
  inputsDependOn: {key: [LaunchTemplate managed-launchTemplate]}
  options:
    aliases:
      - {spec: {name: workers-attempts, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-attempts, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  outputs: {key: 44015a643eaeb126, value: 44015a643eaeb126}
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
managed-holds (eks:index:Hold): <removed>
managed-image (eks:index:Hold):
  inputs:
    key: 'eu-west-1 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
    value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options:
    aliases:
      - {spec: {name: workers-image, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-image, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn: {imageId: [Hold managed-image]}
managed-options (eks:index:Hold):
  inputs: {seen: []}
  options:
    aliases:
      - {spec: {name: workers-options, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-options, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: ManagedNodeGroup managed
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options:
    aliases:
      - {spec: {name: prod-kube-proxy-installed, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-kube-proxy-installed, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options:
    aliases:
      - {spec: {name: prod-vpc-cni-installed, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-vpc-cni-installed, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
tainted (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
tainted (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group tainted, Hold tainted-image]
    nodeSecurityGroupId:
      - SecurityGroup tainted-nodeSecurityGroup
      - SecurityGroupRule tainted-eksClusterIngressRule
      - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
      - SecurityGroupRule tainted-eksNodeClusterIngressRule
      - SecurityGroupRule tainted-eksNodeIngressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRuleIpv6
    releaseVersion: [Group tainted, Hold tainted-image]
  record: {compact: <removed>, launchTemplate: {words: []}}
tainted-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <tainted-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
tainted-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <tainted-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
tainted-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <tainted-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
tainted-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <tainted-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>}}
tainted-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <tainted-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>}}
tainted-eksNodeInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <tainted-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>}}
tainted-holds (eks:index:Hold): <removed>
tainted-image (eks:index:Hold):
  inputs:
    key: 'eu-west-1 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
    value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options:
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {key: <unknown>, value: <unknown>}}
tainted-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold tainted-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup tainted-nodeSecurityGroup
      - SecurityGroupRule tainted-eksClusterIngressRule
      - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
      - SecurityGroupRule tainted-eksNodeClusterIngressRule
      - SecurityGroupRule tainted-eksNodeIngressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRuleIpv6
tainted-options (eks:index:Hold):
  inputs: {seen: []}
  options:
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <plugin's>
  parent: NodeGroupV2 tainted
