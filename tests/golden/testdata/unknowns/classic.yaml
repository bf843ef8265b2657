# What differs from secure.yaml.
managed (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    instanceTypes: [m7g.large]
    launchTemplate: <removed>
    remoteAccess: {ec2SshKey: late, sourceSecurityGroupIds: [<extra>]}
    tags: <removed>
    updateConfig: <removed>
  inputsDependOn:
    instanceTypes: [SecurityGroup extra]
    launchTemplate: <removed>
    remoteAccess: [SecurityGroup extra]
    tags: <removed>
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst:
    inputs:
      instanceTypes: <unknown>
      launchTemplate: <removed>
      remoteAccess: {ec2SshKey: <unknown>, sourceSecurityGroupIds: <unknown>}
      tags: <removed>
managed (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  result: {intent: {launchTemplate: <removed>}, outcome: {imageParameter: <removed>}}
managed-instanceRole-role (aws:iam/role:Role): {inputs: {tags: <removed>}, inputsDependOn: <removed>, previewFirst: <removed>}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
managed-remoteAccess (aws:ec2/securityGroup:SecurityGroup): <removed>
managed-remoteAccessRule-0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
managed-remoteAccessRule-<extra> (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
managed-tag-made (aws:autoscaling/tag:Tag): <removed>
metrics (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>, tags: <removed>}
  inputsDependOn: {addonVersion: <removed>, tags: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>, tags: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.34.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  result: {intent: {addonVersion: <removed>, configured: <removed>, configuring: <removed>}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>, configuring: <removed>}}}}
ownImage (aws:eks/nodeGroup:NodeGroup):
  inputs: {capacityType: <removed>, tags: <removed>, updateConfig: <removed>}
  inputsDependOn: {tags: <removed>}
  previewFirst: {inputs: {tags: <removed>}}
ownImage (eks:index:ManagedNodeGroup):
  outputs: {releaseVersion: <unknown>}
  previewFirst: {outputs: {releaseVersion: <removed>}}
  result: {outcome: {running: <removed>}}
ownImage-instanceRole-role (aws:iam/role:Role): {inputs: {tags: <removed>}, inputsDependOn: <removed>, previewFirst: <removed>}
ownImage-tag-made (aws:autoscaling/tag:Tag): <removed>
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: late-worker}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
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
      subnets of fargateProfile-jobs: {whole: <removed>}
prod-coredns (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<ownImage-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<prod-podExecutionRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-fargateProfile-jobs (aws:eks/fargateProfile:FargateProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: <removed>}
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
        subnets of fargateProfile-jobs: {whole: <removed>}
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
          name: late
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst:
    inputs:
      networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]
      tagSpecifications: <removed>
      tags: <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/late: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster, SecurityGroup extra]}
prod-state (eks:index:State): {outputs: {__state: {intent: {subnets: <removed>}}}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
selfManaged (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: late-worker}
selfManaged (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
  result: {intent: {ownRules: true}}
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 selfManaged
  previewFirst: {inputs: {securityGroupId: <unknown>}}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<selfManaged-nodeSecurityGroup>, <extra>]}]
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
          name: late
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - '--node-labels=made=late'

      --BOUNDARY--
  inputsDependOn:
    blockDeviceMappings: <removed>
    networkInterfaces:
      - SecurityGroup extra
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst:
    inputs:
      blockDeviceMappings: <removed>
      networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]
      tagSpecifications: <removed>
      tags: <removed>
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/late: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
selfManaged-state (eks:index:State): {outputs: {__state: {intent: {ownRules: true}}}}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewFirst: <absent>, previewNext: <removed>, update: <removed>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewFirst: <removed>, previewNext: <removed>, update: <removed>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_version"}: {previewNext: <absent>}
