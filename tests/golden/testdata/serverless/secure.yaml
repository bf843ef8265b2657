- name: auto
  type: eks:index:Cluster

- name: auto-autoModeRoleArn
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    value: arn:aws:iam::210987654321:role/<auto-nodeRole-role>

- name: auto-birth
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    key: ""
    value: secure

- name: auto-coredns-installed
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    seen: []

- name: auto-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster auto
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>","proxy-url":"http://proxy.example.com:3128"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: auto-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster auto
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig.bootstrapClusterCreatorAdminPermissions, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API
      bootstrapClusterCreatorAdminPermissions: true
    bootstrapSelfManagedAddons: false
    computeConfig:
      enabled: true
      nodePools: [general-purpose, system]
      nodeRoleArn: arn:aws:iam::210987654321:role/<auto-nodeRole-role>
    kubernetesNetworkConfig:
      elasticLoadBalancing:
        enabled: true
      ipFamily: ipv4
    roleArn: arn:aws:iam::210987654321:role/<auto-eksRole-role>
    storageConfig:
      blockStorage:
        enabled: true
    tags:
      Name: auto-eksCluster
      pulumi-eks-go/defaults: secure
    vpcConfig:
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: auto-eksCluster-<auto-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster auto-eksCluster
  replacementTrigger: <auto-instanceRole-role unique id>
  inputs:
    clusterName: <auto-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<auto-instanceRole-role>
    type: EC2_LINUX

- name: auto-eksCluster-entry-<auto-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster auto-eksCluster
  inputs:
    key: <auto-eksCluster> arn:aws:iam::210987654321:role/<auto-instanceRole-role>
    value: ours

- name: auto-eksRole
  type: eks:index:ServiceRole
  parent: Cluster auto

- name: auto-eksRole-1587f79c
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy
    role: <auto-eksRole-role>

- name: auto-eksRole-1e381056
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy
    role: <auto-eksRole-role>

- name: auto-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    role: <auto-eksRole-role>

- name: auto-eksRole-9ae443cd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
    role: <auto-eksRole-role>

- name: auto-eksRole-d86a545b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSComputePolicy
    role: <auto-eksRole-role>

- name: auto-eksRole-role
  type: aws:iam/role:Role
  parent: ServiceRole auto-eksRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane

- name: auto-inputs
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    seen: [apiMode, autoMode, autoModeRole, nodeRole]
    value: "true"

- name: auto-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: Cluster auto
  inputs:
    role: <auto-instanceRole-role>

- name: auto-instanceRole
  type: eks:index:ServiceRole
  parent: Cluster auto

- name: auto-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <auto-instanceRole-role>

- name: auto-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <auto-instanceRole-role>

- name: auto-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <auto-instanceRole-role>

- name: auto-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole auto-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'

- name: auto-kube-proxy-installed
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    seen: []

- name: auto-nodeRole
  type: eks:index:ServiceRole
  parent: Cluster auto

- name: auto-nodeRole-22021ef5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-nodeRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
    role: <auto-nodeRole-role>

- name: auto-nodeRole-7b85ae6b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole auto-nodeRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy
    role: <auto-nodeRole-role>

- name: auto-nodeRole-role
  type: aws:iam/role:Role
  parent: ServiceRole auto-nodeRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'

- name: auto-vpc-cni-installed
  type: eks:index:Hold
  parent: Cluster auto
  inputs:
    seen: []

- name: fargate
  type: eks:index:Cluster

- name: fargate-birth
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    key: ""
    value: secure

- name: fargate-coredns
  type: aws:eks/addon:Addon
  parent: Cluster fargate
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{"computeType":"Fargate"}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: fargate-coredns-installed
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    seen: ["true"]

- name: fargate-coredns-ready
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    key: <fargate-eksCluster endpoint>
    value: "true"

- name: fargate-coredns-version
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    key: 'coredns 1.35 '
    value: v1.35.0-eksbuild.2

- name: fargate-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster fargate
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<fargate-eksCluster endpoint>","certificate-authority-data":"<fargate-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<fargate-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: fargate-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster fargate
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API_AND_CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
    kubernetesNetworkConfig:
      ipFamily: ipv6
    roleArn: arn:aws:iam::210987654321:role/<fargate-eksRole-role>
    tags:
      Name: fargate-eksCluster
      pulumi-eks-go/defaults: secure
    vpcConfig:
      securityGroupIds: [<fargate-eksClusterSecurityGroup>]
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: fargate-eksCluster-<fargate-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster fargate-eksCluster
  replacementTrigger: <fargate-instanceRole-role unique id>
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
    type: EC2_LINUX

- name: fargate-eksCluster-<fargate-podExecutionRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster fargate-eksCluster
  replacementTrigger: <fargate-podExecutionRole-role unique id>
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
    type: FARGATE_LINUX

- name: fargate-eksCluster-<pods>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster fargate-eksCluster
  replacementTrigger: <pods unique id>
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<pods>
    type: FARGATE_LINUX

- name: fargate-eksCluster-entry-<fargate-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster fargate-eksCluster
  inputs:
    key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
    value: ours

- name: fargate-eksCluster-entry-<fargate-podExecutionRole-role>
  type: eks:index:Hold
  parent: Cluster fargate-eksCluster
  inputs:
    key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
    value: ours

- name: fargate-eksCluster-entry-<pods>
  type: eks:index:Hold
  parent: Cluster fargate-eksCluster
  inputs:
    key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<pods>
    value: ours

- name: fargate-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <fargate-eksClusterSecurityGroup>
    sourceSecurityGroupId: <fargate-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: fargate-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 0
    type: egress

- name: fargate-eksClusterInternetEgressRuleIpv6
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 0
    type: egress

- name: fargate-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster fargate
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: fargate-eksClusterSecurityGroup
    vpcId: vpc-0c000000000000000

- name: fargate-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <fargate-nodeSecurityGroup>
    sourceSecurityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 443
    type: ingress

- name: fargate-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <fargate-nodeSecurityGroup>
    sourceSecurityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress

- name: fargate-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: fargate-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: fargate-eksNodeInternetEgressRuleIpv6
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster fargate
  ignoreChanges: [description]
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: fargate-eksRole
  type: eks:index:ServiceRole
  parent: Cluster fargate

- name: fargate-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole fargate-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    role: <fargate-eksRole-role>

- name: fargate-eksRole-role
  type: aws:iam/role:Role
  parent: ServiceRole fargate-eksRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane

- name: fargate-fargateProfile
  type: aws:eks/fargateProfile:FargateProfile
  parent: Cluster fargate
  inputs:
    clusterName: <fargate-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
    selectors:
      - namespace: default
      - namespace: kube-system
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: fargate-fargateProfile-jobs
  type: aws:eks/fargateProfile:FargateProfile
  parent: Cluster fargate
  inputs:
    clusterName: <fargate-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<pods>
    selectors:
      - labels:
          runs-on: fargate
        namespace: jobs
    subnetIds: [subnet-0c20000000000000a]

- name: fargate-inputs
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    seen: [nodeRole]
    value: "false"

- name: fargate-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: Cluster fargate
  inputs:
    role: <fargate-instanceRole-role>

- name: fargate-instanceRole
  type: eks:index:ServiceRole
  parent: Cluster fargate

- name: fargate-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole fargate-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <fargate-instanceRole-role>

- name: fargate-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole fargate-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <fargate-instanceRole-role>

- name: fargate-instanceRole-cni-ipv6
  type: aws:iam/rolePolicy:RolePolicy
  parent: ServiceRole fargate-instanceRole
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags","ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:aws:ec2:*:*:network-interface/*"}]}'
    role: <fargate-instanceRole-role>

- name: fargate-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole fargate-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <fargate-instanceRole-role>

- name: fargate-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole fargate-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'

- name: fargate-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster fargate
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: fargate-kube-proxy-installed
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    seen: ["true"]

- name: fargate-kube-proxy-version
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    key: 'kube-proxy 1.35 '
    value: v1.35.0-eksbuild.2

- name: fargate-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster fargate
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: fargate-nodeSecurityGroup
    vpcId: vpc-0c000000000000000

- name: fargate-podExecutionRole
  type: eks:index:ServiceRole
  parent: Cluster fargate

- name: fargate-podExecutionRole-6ad441d9
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole fargate-podExecutionRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
    role: <fargate-podExecutionRole-role>

- name: fargate-podExecutionRole-role
  type: aws:iam/role:Role
  parent: ServiceRole fargate-podExecutionRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'

- name: fargate-vpc-cni
  type: aws:eks/addon:Addon
  parent: VpcCniAddon fargate-vpc-cni
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: fargate-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster fargate

- name: fargate-vpc-cni-installed
  type: eks:index:Hold
  parent: Cluster fargate
  inputs:
    seen: ["true"]

- name: fargate-vpc-cni-version
  type: eks:index:Hold
  parent: VpcCniAddon fargate-vpc-cni
  inputs:
    key: 'vpc-cni 1.35 '
    value: v1.35.0-eksbuild.2

- name: ownRole
  type: eks:index:Cluster

- name: ownRole-autoModeRoleArn
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    value: arn:aws:iam::210987654321:role/<autoNodes>

- name: ownRole-birth
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    key: ""
    value: secure

- name: ownRole-coredns-installed
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    seen: []

- name: ownRole-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster ownRole
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig.bootstrapClusterCreatorAdminPermissions, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API
      bootstrapClusterCreatorAdminPermissions: true
    bootstrapSelfManagedAddons: false
    computeConfig:
      enabled: true
      nodePools: [system]
      nodeRoleArn: arn:aws:iam::210987654321:role/<autoNodes>
    kubernetesNetworkConfig:
      elasticLoadBalancing:
        enabled: true
      ipFamily: ipv4
    roleArn: arn:aws:iam::210987654321:role/<ownRole-eksRole-role>
    storageConfig:
      blockStorage:
        enabled: true
    tags:
      Name: ownRole-eksCluster
      pulumi-eks-go/defaults: secure
    vpcConfig:
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: ownRole-eksRole
  type: eks:index:ServiceRole
  parent: Cluster ownRole

- name: ownRole-eksRole-1587f79c
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ownRole-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy
    role: <ownRole-eksRole-role>

- name: ownRole-eksRole-1e381056
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ownRole-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy
    role: <ownRole-eksRole-role>

- name: ownRole-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ownRole-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    role: <ownRole-eksRole-role>

- name: ownRole-eksRole-9ae443cd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ownRole-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
    role: <ownRole-eksRole-role>

- name: ownRole-eksRole-d86a545b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ownRole-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSComputePolicy
    role: <ownRole-eksRole-role>

- name: ownRole-eksRole-role
  type: aws:iam/role:Role
  parent: ServiceRole ownRole-eksRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane

- name: ownRole-inputs
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    seen: [apiMode, autoMode]
    value: "true"

- name: ownRole-kube-proxy-installed
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    seen: []

- name: ownRole-vpc-cni-installed
  type: eks:index:Hold
  parent: Cluster ownRole
  inputs:
    seen: []
