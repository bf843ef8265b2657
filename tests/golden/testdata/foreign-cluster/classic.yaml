# What differs from secure.yaml.
auto (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
    outcome: {working: [<derived from an id>, <derived from an id>, <derived from an id>, <derived from an id>]}
auto-coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <auto-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster auto-eksCluster], clusterName: [Cluster auto-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
auto-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
auto-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
auto-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
besideAuto (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: <removed>
    capacityType: <removed>
    instanceTypes: [inf2.xlarge]
    launchTemplate: <removed>
    updateConfig: <removed>
  inputsDependOn: {launchTemplate: <removed>}
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
besideAuto (eks:index:ManagedNodeGroup):
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <removed>
    launchTemplateVersion: <removed>
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  result:
    intent: {launchTemplate: <removed>, subnets: {whole: true}}
    outcome: {imageParameter: <removed>, running: {id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>}}
besideAuto-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
besideAuto-state (eks:index:State): {outputs: {__state: {intent: {subnets: {whole: true}}}}}
cni (eks:index:VpcCniAddon): {result: {intent: {addonVersion: <removed>}}}
cni-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>}}}}
coredns (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>, preserve: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
coredns (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon coredns]}
  result: {intent: {addonVersion: <removed>, defaults: classic}}
coredns-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>, defaults: classic}}}}
linux (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<foreign>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <foreign>-worker}
linux (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup linux-nodeSecurityGroup
      - SecurityGroupRule linux-eksClusterIngressRule
      - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
      - SecurityGroupRule linux-eksNodeClusterIngressRule
      - SecurityGroupRule linux-eksNodeIngressRule
      - SecurityGroupRule linux-eksNodeInternetEgressRule
  result: {intent: {defaults: classic, image: <removed>, ownRules: true}}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {securityGroupId: <unknown>}}
linux-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<linux-nodeSecurityGroup>]}]
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup linux-nodeSecurityGroup
      - SecurityGroupRule linux-eksClusterIngressRule
      - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
      - SecurityGroupRule linux-eksNodeClusterIngressRule
      - SecurityGroupRule linux-eksNodeIngressRule
      - SecurityGroupRule linux-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
linux-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<foreign>: owned}}
  inputsDependOn: {tags: [Cluster foreign]}
  previewFirst: {inputs: {tags: <unknown>}}
linux-state (eks:index:State): {outputs: {__state: {intent: {defaults: classic, image: <removed>, ownRules: true}}}}
windows (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    instanceTypes: [m6i.large]
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: <removed>
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
windows (eks:index:ManagedNodeGroup):
  result:
    intent:
      defaults: classic
      subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
windows-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
windows-state (eks:index:State):
  outputs:
    __state:
      intent:
        defaults: classic
        subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewFirst: {version: <program's>}, previewNext: <removed>, update: <absent>, version: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<linux-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<windows-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/image_id"}
: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/release_version"}
: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
