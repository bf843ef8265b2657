# What differs from secure.yaml.
ebs (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
ebs (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon ebs]}
  result: {intent: {addonVersion: <removed>}}
ebs-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>}}}}
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, instanceTypes: [m6id.large], updateConfig: <removed>}
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
managed (eks:index:ManagedNodeGroup): {result: {outcome: {imageParameter: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
own (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 250G
      - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: true
        value: :NoSchedule
      - {key: k8s.io/cluster-autoscaler/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
own (eks:index:NodeGroupV2):
  outputs: {imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>}
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup own-nodeSecurityGroup
      - SecurityGroupRule own-eksClusterIngressRule
      - SecurityGroupRule own-eksExtApiServerClusterIngressRule
      - SecurityGroupRule own-eksNodeClusterIngressRule
      - SecurityGroupRule own-eksNodeIngressRule
      - SecurityGroupRule own-eksNodeInternetEgressRule
  result:
    intent: {image: <removed>, ownRules: true, releaseVersion: <removed>}
    outcome:
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id
      running: {id: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {securityGroupId: <unknown>}}
own-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<own-nodeSecurityGroup>]}]
    userData: |
      [settings.bootstrap-commands.local-storage]
      commands = [
        [ "apiclient", "ephemeral-storage", "init" ],
        [
        "apiclient",
        "ephemeral-storage",
        "bind",
        "--dirs",
        "/var/lib/containerd",
        "/var/lib/kubelet",
        "/var/log/pods"
      ]
      ]
      essential = true
      mode = "always"

      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"
      max-pods = 20

        [settings.kubernetes.node-taints]
        "nvidia.com/gpu" = ":NoSchedule"
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup own-nodeSecurityGroup
      - SecurityGroupRule own-eksClusterIngressRule
      - SecurityGroupRule own-eksExtApiServerClusterIngressRule
      - SecurityGroupRule own-eksNodeClusterIngressRule
      - SecurityGroupRule own-eksNodeIngressRule
      - SecurityGroupRule own-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
own-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
own-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, ownRules: true, releaseVersion: <removed>}}}}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
racks (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
racks-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
racks-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
racks-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
racks-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
s3 (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
s3 (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon s3]}
  result: {intent: {addonVersion: <removed>}}
s3-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>}}}}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}
: <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<own-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: <removed>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-mountpoint-s3-csi-driver","kubernetesVersion":"1.35","mostRecent":true}
: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}: {previewFirst: <absent>, version: <program's>}
