- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup managed
  replacementTrigger: template=false customImage=false typeInTemplate=false
  inputs:
    clusterName: <prod-eksCluster>
    nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    version: "1.35"

- name: managed
  type: eks:index:ManagedNodeGroup

- name: managed-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup managed
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: managed-instanceRole
  type: eks:index:ServiceRole
  parent: ManagedNodeGroup managed

- name: managed-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole managed-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <managed-instanceRole-role>

- name: managed-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole managed-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <managed-instanceRole-role>

- name: managed-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole managed-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <managed-instanceRole-role>

- name: managed-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole managed-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'

- name: prod
  type: aws:autoscaling/group:Group
  parent: Cluster prod
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <prod-launchTemplate name>
      version: "1"
    maxSize: 2
    minSize: 1
    tags:
      - key: kubernetes.io/cluster/<prod-eksCluster>
        propagateAtLaunch: true
        value: owned
      - key: Name
        propagateAtLaunch: true
        value: <prod-eksCluster>-worker
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: prod
  type: eks:index:Cluster

- name: prod-birth
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: ""
    value: classic

- name: prod-clusterKnownAs
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: prod-coredns
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster prod
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster prod
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API_AND_CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
    roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
    tags:
      Name: prod-eksCluster
      pulumi-eks-go/defaults: classic
    vpcConfig:
      securityGroupIds: [<prod-eksClusterSecurityGroup>]
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: prod-eksCluster-<managed-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <managed-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-<prod-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <prod-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-entry-<managed-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/<managed-instanceRole-role>
    value: ours

- name: prod-eksCluster-entry-<prod-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    value: ours

- name: prod-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <prod-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: prod-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 0
    type: egress

- name: prod-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster prod
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: prod-eksClusterSecurityGroup
    vpcId: vpc-0d000000000000000

- name: prod-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress

- name: prod-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress

- name: prod-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: prod-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: prod-eksRole
  type: eks:index:ServiceRole
  parent: Cluster prod

- name: prod-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    role: <prod-eksRole-role>

- name: prod-eksRole-role
  type: aws:iam/role:Role
  parent: ServiceRole prod-eksRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane

- name: prod-inputs
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: [nodeRole]
    value: "false"

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: Cluster prod
  inputs:
    role: <prod-instanceRole-role>

- name: prod-instanceRole
  type: eks:index:ServiceRole
  parent: Cluster prod

- name: prod-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <prod-instanceRole-role>

- name: prod-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <prod-instanceRole-role>

- name: prod-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <prod-instanceRole-role>

- name: prod-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole prod-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: Cluster prod
  inputs:
    blockDeviceMappings: []
    iamInstanceProfile:
      name: <prod-instanceProfile>
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<prod-nodeSecurityGroup>]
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
          cidr: 10.100.0.0/16

      --BOUNDARY--

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster prod
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: prod-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
    vpcId: vpc-0d000000000000000

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  parent: VpcCniAddon prod-vpc-cni
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod

- name: selfManaged
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 selfManaged
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <selfManaged-launchTemplate name>
      version: "1"
    maxSize: 2
    minSize: 1
    tags:
      - key: kubernetes.io/cluster/<prod-eksCluster>
        propagateAtLaunch: true
        value: owned
      - key: Name
        propagateAtLaunch: true
        value: <prod-eksCluster>-worker
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: selfManaged
  type: eks:index:NodeGroupV2

- name: selfManaged-clusterKnownAs
  type: eks:index:Hold
  parent: NodeGroupV2 selfManaged
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: selfManaged-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 selfManaged
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    sourceSecurityGroupId: <selfManaged-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: selfManaged-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 selfManaged
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <selfManaged-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress

- name: selfManaged-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 selfManaged
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <selfManaged-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 65535
    type: ingress

- name: selfManaged-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 selfManaged
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <selfManaged-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: selfManaged-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 selfManaged
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <selfManaged-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: selfManaged-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 selfManaged
  inputs:
    blockDeviceMappings: []
    iamInstanceProfile:
      name: <prod-instanceProfile>
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<selfManaged-nodeSecurityGroup>]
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
          cidr: 10.100.0.0/16

      --BOUNDARY--

- name: selfManaged-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupV2 selfManaged
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: selfManaged-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
    vpcId: vpc-0d000000000000000
