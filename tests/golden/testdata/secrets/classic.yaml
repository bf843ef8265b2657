# What differs from secure.yaml.
bottlerocket (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      <secret>:
        - {key: owner, propagateAtLaunch: true, value: hunter2}
        - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
        - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
bottlerocket (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup bottlerocket-nodeSecurityGroup
      - SecurityGroupRule bottlerocket-eksClusterIngressRule
      - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeIngressRule
      - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
  result: {intent: {image: <removed>, launchTemplate: {options: []}, options: <removed>, ownRules: true}}
  warning: ['imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update']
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {securityGroupId: <unknown>}}
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: {<secret>: 50}}}]
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<bottlerocket-nodeSecurityGroup>]}]
    userData:
      <secret>: |
        [settings]
        motd = "hunter2"

          [settings.kubernetes]
          api-server = "<prod-eksCluster endpoint>"
          cluster-certificate = "<prod-eksCluster CA>"
          cluster-dns-ip = "172.20.0.10"
          cluster-name = "<prod-eksCluster>"

          [settings.network]
          https-proxy = "http://me:hunter2@proxy.example.com:3128"
          no-proxy = [
          "localhost",
          "127.0.0.1",
          "169.254.169.254",
          "172.20.0.0/16",
          ".internal",
          "127.0.0.1"
        ]
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup bottlerocket-nodeSecurityGroup
      - SecurityGroupRule bottlerocket-eksClusterIngressRule
      - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeIngressRule
      - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
bottlerocket-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {<secret>: {kubernetes.io/cluster/<prod-eksCluster>: owned}}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: {<secret>: <unknown>}}}
bottlerocket-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, options: <removed>, ownRules: true}}}}
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {capacityType: <removed>, instanceTypes: {<secret>: [m7g.large]}, updateConfig: <removed>}
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
managed (eks:index:ManagedNodeGroup): {result: {outcome: {imageParameter: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
metrics (aws:eks/addon:Addon): {inputs: {addonVersion: <removed>}, inputsDependOn: {addonVersion: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.34.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  previewFirst: {outputs: {addonVersion: <unknown>}}
  result: {intent: {addonVersion: <removed>, configured: <removed>, configuring: <removed>}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>, configuring: <removed>}}}}
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
prod (eks:index:Cluster):
  outputs:
    core:
      oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
    defaults: classic
    facts: {defaults: classic}
    oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - OpenIdConnectProvider prod-oidcProvider
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
  previewFirst:
    outputs:
      core: {oidcProvider: '<resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>'}
      oidcProviderArn: <unknown>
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
    - 'createOidcProvider: counts as set although it is empty or false, as in pulumi-eks, because it is an output or a secret; pass a plain value, or set defaults: secure-v3 on the cluster'
prod-admins (aws:eks/accessEntry:AccessEntry): {inputs: {kubernetesGroups: <removed>}}
prod-coredns (aws:eks/addon:Addon): {inputs: {preserve: true}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {<secret>: {pulumi-eks-go/defaults: classic}}}}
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
    userData:
      <secret>: |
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
        Content-Type: text/x-shellscript; charset="us-ascii"

        #!/bin/bash
        echo hunter2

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
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider):
  inputs: {clientIdLists: [sts.amazonaws.com], url: <prod-eksCluster issuer>}
  inputsDependOn: {url: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [thumbprintLists]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {url: <unknown>}}
prod-state (eks:index:State): {outputs: {__state: {intent: {subnets: <removed>}}}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/release_version"}
: {previewNext: <absent>}
