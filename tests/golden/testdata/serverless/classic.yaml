# What differs from secure.yaml.
auto (eks:index:Cluster):
  outputs:
    core:
      kubeconfig:
        clusters:
          - cluster: {certificate-authority-data: <auto-eksCluster CA>, server: <auto-eksCluster endpoint>}
            name: kubernetes
    defaults: classic
    facts: {defaults: classic}
    kubeconfig:
      clusters:
        - cluster: {certificate-authority-data: <auto-eksCluster CA>, server: <auto-eksCluster endpoint>}
          name: kubernetes
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  result: {intent: {birth: classic}, outcome: {working: [<derived from an id>]}}
  warning:
    - 'proxy: applies only to writes to aws-auth; set defaults: secure-v3 on the cluster to put it in the kubeconfig'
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
auto-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
auto-lateState (eks:index:State): {outputs: {__state: {intent: {birth: classic}}}}
fargate (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  outputsDependOn:
    core:
      - Cluster fargate-eksCluster
      - FargateProfile fargate-fargateProfile
      - InstanceProfile fargate-instanceProfile
      - Role fargate-eksRole-role
      - Role fargate-instanceRole-role
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
      - SecurityGroup fargate-eksClusterSecurityGroup
      - SecurityGroup fargate-nodeSecurityGroup
      - SecurityGroupRule fargate-eksClusterIngressRule
      - SecurityGroupRule fargate-eksExtApiServerClusterIngressRule
      - SecurityGroupRule fargate-eksNodeClusterIngressRule
      - SecurityGroupRule fargate-eksNodeIngressRule
      - SecurityGroupRule fargate-eksNodeInternetEgressRule
      - VpcCniAddon fargate-vpc-cni
      - kubernetes fargate-eks-k8s
  result:
    intent:
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      coreDnsReadyAt: <removed>
      installed of coredns: <removed>
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      subnets of fargateProfile:
        from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: <removed>
      subnets of fargateProfile-jobs: {chosen: [subnet-0c20000000000000a], from: [subnet-0c20000000000000a]}
fargate-coredns (aws:eks/addon:Addon): {inputs: {preserve: true}}
fargate-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
fargate-eksCluster-<fargate-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputsDependOn:
    principalArn:
      - Role fargate-instanceRole-role
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
fargate-eksClusterInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
fargate-eksNodeInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
fargate-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputsDependOn:
    role:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
      - AccessEntry fargate-eksCluster-<pods>
      - Role fargate-instanceRole-role
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
fargate-instanceRole-cni-ipv6 (aws:iam/rolePolicy:RolePolicy): <removed>
fargate-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
fargate-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        subnets of fargateProfile:
          from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: <removed>
        subnets of fargateProfile-jobs: {chosen: [subnet-0c20000000000000a], from: [subnet-0c20000000000000a]}
fargate-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<fargate-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster fargate-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
fargate-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
ownRole (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result: {intent: {birth: classic}, outcome: {working: [<derived from an id>]}}
ownRole-coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <ownRole-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster ownRole-eksCluster], clusterName: [Cluster ownRole-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster ownRole
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
ownRole-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
ownRole-lateState (eks:index:State): {outputs: {__state: {intent: {birth: classic}}}}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewFirst: <removed>, previewNext: <removed>, update: <removed>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewFirst: <removed>, previewNext: <removed>, update: <removed>, version: <program's>}
