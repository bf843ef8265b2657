# What differs from v6.yaml.
bottlerocket (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
bottlerocket (eks:index:NodeGroupV2):
  outputsDependOn:
    imageId: [Group bottlerocket, Hold bottlerocket-image]
    nodeSecurityGroupId:
      - SecurityGroup bottlerocket-nodeSecurityGroup
      - SecurityGroupRule bottlerocket-eksClusterIngressRule
      - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeIngressRule
      - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
    releaseVersion: [Group bottlerocket, Hold bottlerocket-image]
  record: {compact: <removed>, launchTemplate: {words: [size1]}}
bottlerocket-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {key: <unknown>}}
bottlerocket-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <bottlerocket-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    sourceSecurityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
bottlerocket-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <bottlerocket-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
bottlerocket-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <bottlerocket-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
bottlerocket-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <bottlerocket-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>}}
bottlerocket-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <bottlerocket-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]}
  options: {deleteBeforeReplaceDefined: true, hooks: [afterUpdate], ignoreChanges: [description], version: <program's>}
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>}}
bottlerocket-holds (eks:index:Hold): <removed>
bottlerocket-image (eks:index:Hold):
  inputs:
    key: {<secret>: us-west-2 /aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id hunter2}
    value: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
  inputsDependOn: {key: [Cluster prod], value: [Cluster prod]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {key: {<secret>: <unknown>}}}
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  inputsDependOn:
    imageId: [Hold bottlerocket-image]
    networkInterfaces:
      - Cluster prod
      - SecurityGroup bottlerocket-nodeSecurityGroup
      - SecurityGroupRule bottlerocket-eksClusterIngressRule
      - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeIngressRule
      - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
bottlerocket-options (eks:index:Hold):
  inputs: {seen: [size1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: NodeGroupV2 bottlerocket
managed (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
managed-attempts (eks:index:Hold):
  inputs: {key: {<secret>: c7bb4764d0af90fd}}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate managed-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: {<secret>: c7bb4764d0af90fd}, value: {<secret>: c7bb4764d0af90fd}}
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {key: {<secret>: <unknown>}}, outputs: {key: {<secret>: <unknown>}, value: {<secret>: <unknown>}}}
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
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {<secret>: {pulumi-eks-go/defaults: secure}}}}
prod-holds (eks:index:Hold): <removed>
prod-image (eks:index:Hold):
  inputs:
    key:
      <secret>: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id '
    value: {<secret>: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>}
  inputsDependOn: {key: [Cluster prod-eksCluster], value: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: {<secret>: <unknown>}}}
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
