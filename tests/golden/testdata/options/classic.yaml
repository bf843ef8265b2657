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
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim managed-<nodes>]
  inputs: {capacityType: <removed>, updateConfig: <removed>}
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
managed (eks:index:ManagedNodeGroup): {result: {intent: {image: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: <removed>
    instanceType: <removed>
    metadataOptions: <removed>
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster> \
        --apiserver-endpoint <prod-eksCluster endpoint> \
        --b64-cluster-ca <prod-eksCluster CA> \
        --dns-cluster-ip fd12:3456:789a::a \
        --ip-family ipv6 \
        --service-ipv6-cidr fd12:3456:789a::/108

      --==MYBOUNDARY==--
managed-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>}}}}
prod (eks:index:Cluster):
  outputs:
    core:
      kubeconfig:
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, eu-west-1, eks, get-token, --cluster-name, <prod-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    defaults: classic
    facts:
      coreDns: <removed>
      coreDnsVersion: <removed>
      defaults: classic
      nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
    kubeconfig:
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, eu-west-1, eks, get-token, --cluster-name, <prod-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - FargateProfile prod-fargateProfile-jobs
      - Role prod-eksRole-role
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - StorageClass prod-gp3
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    kubeconfig: [Cluster prod-eksCluster]
    kubeconfigJson: [Cluster prod-eksCluster]
  previewFirst: {info: <removed>, outputs: {facts: {coreDnsVersion: <removed>}}}
  result:
    intent:
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      subnets of fargateProfile-jobs: {whole: <removed>}
prod-coredns (aws:eks/addon:Addon): <removed>
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {kubeconfig: [Cluster prod-eksCluster]}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksClusterInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
prod-eksNodeInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
prod-fea3d699 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <removed>
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        subnets of fargateProfile-jobs: {whole: <removed>}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
tainted (aws:autoscaling/group:Group):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - AwsAuthClaim tainted-<tainted-instanceRole-role>
    - Role tainted-instanceRole-role
    - RolePolicyAttachment tainted-instanceRole-03516f97
    - RolePolicyAttachment tainted-instanceRole-3eb088f2
    - RolePolicyAttachment tainted-instanceRole-e1b295bd
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
tainted (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeRoleArn:
      - Role tainted-instanceRole-role
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
    nodeRoleName:
      - Role tainted-instanceRole-role
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
    nodeSecurityGroupId:
      - SecurityGroup tainted-nodeSecurityGroup
      - SecurityGroupRule tainted-eksClusterIngressRule
      - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
      - SecurityGroupRule tainted-eksNodeClusterIngressRule
      - SecurityGroupRule tainted-eksNodeIngressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRule
  previewNext: {warning: <absent>}
  result: {intent: {image: <removed>, ownRules: true}}
  warning:
    - 'tainted: cannot tell whether nodes would join: role of the nodes lacks the CNI''s policy for IPv6, and is not allowed ec2:AssignIpv6Addresses, so the CNI works only if it has a role of its own; attach that policy (rule cni-permissions)'
tainted-<tainted-instanceRole-role> (eks:index:AwsAuthClaim):
  inputsDependOn:
    roles:
      - Role tainted-instanceRole-role
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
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
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {securityGroupId: <unknown>}}
tainted-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputsDependOn:
    role:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim tainted-<tainted-instanceRole-role>
      - Role tainted-instanceRole-role
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
tainted-instanceRole-cni-ipv6 (aws:iam/rolePolicy:RolePolicy): <removed>
tainted-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<tainted-nodeSecurityGroup>, <prod-eksCluster security group>]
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
          cidr: fd12:3456:789a::/108

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - '--register-with-taints=batch=true:NoSchedule'

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - Cluster prod
      - SecurityGroup tainted-nodeSecurityGroup
      - SecurityGroupRule tainted-eksClusterIngressRule
      - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
      - SecurityGroupRule tainted-eksNodeClusterIngressRule
      - SecurityGroupRule tainted-eksNodeIngressRule
      - SecurityGroupRule tainted-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
tainted-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
tainted-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, ownRules: true}}}}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true} through aws account
: <removed>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewNext: <absent>}
