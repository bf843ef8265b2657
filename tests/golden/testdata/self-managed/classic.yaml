# What differs from secure.yaml.
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      coreDnsReadyAt: <removed>
      image: <removed>
      installed of coredns: <removed>
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      ownRules: true
  warning:
    - 'nodeGroupOptions.cloudFormationTags: has no effect, as in pulumi-eks; set defaults: secure-v3 on the cluster to apply it, or remove it'
    - 'nodeGroupOptions.encryptRootBlockDevice: has no effect, as in pulumi-eks; set defaults: secure-v3 on the cluster to apply it, or remove it'
prod-coredns (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksCluster-<web-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        image: <removed>
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        ownRules: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<prod-nodeSecurityGroup>]}]
    tagSpecifications: <removed>
    tags: <removed>
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="BOUNDARY"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster:
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.20.0.0/16

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-state (eks:index:State): {outputs: {__state: {intent: {subnets: <removed>}}}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
spot (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
spot (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup spot-nodeSecurityGroup
      - SecurityGroupRule spot-eksClusterIngressRule
      - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
      - SecurityGroupRule spot-eksNodeClusterIngressRule
      - SecurityGroupRule spot-eksNodeIngressRule
      - SecurityGroupRule spot-eksNodeInternetEgressRule
  result: {intent: {image: <removed>, launchTemplate: {options: []}, options: <removed>, ownRules: true}}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 spot
  previewFirst: {inputs: {securityGroupId: <unknown>}}
spot-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
spot-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: 50}}]
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<spot-nodeSecurityGroup>]}]
    tagSpecifications: <removed>
    tags: <removed>
    userData: |
      [settings.host-containers.admin]
      enabled = true

      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"
      max-pods = 1_500

        [settings.kubernetes.node-taints]
        spot = ":PreferNoSchedule"
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup spot-nodeSecurityGroup
      - SecurityGroupRule spot-eksClusterIngressRule
      - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
      - SecurityGroupRule spot-eksNodeClusterIngressRule
      - SecurityGroupRule spot-eksNodeIngressRule
      - SecurityGroupRule spot-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
spot-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
spot-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, options: <removed>, ownRules: true}}}}
training (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
training (aws:ec2/placementGroup:PlacementGroup): {inputs: {tags: <removed>}, inputsDependOn: <removed>}
training (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup training-nodeSecurityGroup
      - SecurityGroupRule training-eksClusterIngressRule
      - SecurityGroupRule training-eksExtApiServerClusterIngressRule
      - SecurityGroupRule training-eksNodeClusterIngressRule
      - SecurityGroupRule training-eksNodeIngressRule
      - SecurityGroupRule training-eksNodeInternetEgressRule
  result: {intent: {image: <removed>, ownRules: true}}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 training
  previewFirst: {inputs: {securityGroupId: <unknown>}}
training-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces:
      - deleteOnTermination: "true"
        deviceIndex: 0
        interfaceType: efa
        networkCardIndex: 0
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 1
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 2
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 3
        securityGroups: [<training-nodeSecurityGroup>]
    tagSpecifications: <removed>
    tags: <removed>
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="BOUNDARY"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster:
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.20.0.0/16

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup training-nodeSecurityGroup
      - SecurityGroupRule training-eksClusterIngressRule
      - SecurityGroupRule training-eksExtApiServerClusterIngressRule
      - SecurityGroupRule training-eksNodeClusterIngressRule
      - SecurityGroupRule training-eksNodeIngressRule
      - SecurityGroupRule training-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
training-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
training-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, ownRules: true}}}}
web (aws:autoscaling/group:Group):
  inputs:
    tags:
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - {key: workload, propagateAtLaunch: true, value: web}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
web (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup web-nodeSecurityGroup
      - SecurityGroupRule web-eksClusterIngressRule
      - SecurityGroupRule web-eksExtApiServerClusterIngressRule
      - SecurityGroupRule web-eksNodeClusterIngressRule
      - SecurityGroupRule web-eksNodeIngressRule
      - SecurityGroupRule web-eksNodeInternetEgressRule
  result: {intent: {image: <removed>, launchTemplate: {options: []}, options: <removed>, ownRules: true}}
  warning: ['imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update']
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 web
  previewFirst: {inputs: {securityGroupId: <unknown>}}
web-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: {team: <removed>}}, inputsDependOn: {tags: <removed>}}
web-instanceRole-role (aws:iam/role:Role): {inputs: {tags: {team: <removed>}}, inputsDependOn: <removed>}
web-keyPair (aws:ec2/keyPair:KeyPair): {inputs: {tags: {team: <removed>}}, inputsDependOn: <removed>}
web-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: [<web-nodeSecurityGroup>, <database>, <cache>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {workload: web}}
      - {resourceType: volume, tags: {backup: daily, workload: web}}
      - {resourceType: network-interface, tags: {workload: web}}
    tags: {team: <removed>}
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="BOUNDARY"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster:
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.20.0.0/16

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - '--max-pods=58'
            - '--node-labels=role=web'

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        instance:
          environment:
            default:
              HTTP_PROXY: "http://proxy.example.com:3128"
              HTTPS_PROXY: "http://proxy.example.com:3128"
              NO_PROXY: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"
              http_proxy: "http://proxy.example.com:3128"
              https_proxy: "http://proxy.example.com:3128"
              no_proxy: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo 'before $kubelet'

      --BOUNDARY
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec: {kubelet: {config: {shutdownGracePeriod: 30s}}}

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup cache
      - SecurityGroup database
      - SecurityGroup web-nodeSecurityGroup
      - SecurityGroupRule web-eksClusterIngressRule
      - SecurityGroupRule web-eksExtApiServerClusterIngressRule
      - SecurityGroupRule web-eksNodeClusterIngressRule
      - SecurityGroupRule web-eksNodeIngressRule
      - SecurityGroupRule web-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
web-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
web-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, options: <removed>, ownRules: true}}}}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}
: {previewNext: <removed>}
