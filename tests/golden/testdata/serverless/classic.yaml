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
  record: {coredns-done: {text: v1.35.0-eksbuild.2}, coredns-place: {text: <auto-eksCluster> coredns -}}
  warning: ['proxy: applies only to writes to aws-auth; set defaults: secure to put it in the kubeconfig too']
auto-birth (eks:index:Hold): {inputs: {value: classic}}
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
    hooks: [afterUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
  previewNext: {options: {replaceOnChanges: <absent>}}
auto-coredns-installed (eks:index:Hold): <removed>
auto-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
auto-kube-proxy-installed (eks:index:Hold): <removed>
auto-vpc-cni-installed (eks:index:Hold): <removed>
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
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    fargateProfile-jobs-subnets: {chosen: [subnet-0c20000000000000a], from: [subnet-0c20000000000000a]}
    fargateProfile-subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    kube-proxy-version: <removed>
    vpc-cni-version: <removed>
fargate-birth (eks:index:Hold): {inputs: {value: classic}}
fargate-coredns (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster fargate-eksCluster]}}
fargate-coredns-installed (eks:index:Hold): <removed>
fargate-coredns-ready (eks:index:Hold): <removed>
fargate-coredns-version (eks:index:Hold): <removed>
fargate-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
fargate-eksCluster-<fargate-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputsDependOn:
    principalArn:
      - Role fargate-instanceRole-role
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
fargate-eksCluster-entry-<fargate-instanceRole-role> (eks:index:Hold):
  inputsDependOn:
    key:
      - Cluster fargate-eksCluster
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
fargate-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster fargate-eksCluster]}
fargate-kube-proxy-installed (eks:index:Hold): <removed>
fargate-kube-proxy-version (eks:index:Hold): <removed>
fargate-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<fargate-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster fargate-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
fargate-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster fargate-eksCluster]}}
fargate-vpc-cni-installed (eks:index:Hold): <removed>
fargate-vpc-cni-version (eks:index:Hold): <removed>
ownRole (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record: {coredns-done: {text: v1.35.0-eksbuild.2}, coredns-place: {text: <ownRole-eksCluster> coredns -}}
ownRole-birth (eks:index:Hold): {inputs: {value: classic}}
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
    hooks: [afterUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster ownRole
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
  previewNext: {options: {replaceOnChanges: <absent>}}
ownRole-coredns-installed (eks:index:Hold): <removed>
ownRole-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
ownRole-kube-proxy-installed (eks:index:Hold): <removed>
ownRole-vpc-cni-installed (eks:index:Hold): <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000b"}: {previewNext: <absent>, version: <program's>}
