- name: bare
  type: eks:index:Cluster

- name: bare-birth
  type: eks:index:Hold
  parent: Cluster bare
  inputs:
    key: ""
    value: classic

- name: bare-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster bare
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<bare-eksCluster endpoint>","certificate-authority-data":"<bare-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<bare-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: bare-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster bare
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API_AND_CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
    defaultAddonsToRemoves: [coredns]
    roleArn: arn:aws:iam::210987654321:role/<bare-eksRole-role>
    tags:
      Name: bare-eksCluster
      pulumi-eks-go/defaults: classic
    vpcConfig:
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: bare-eksRole
  type: eks:index:ServiceRole
  parent: Cluster bare

- name: bare-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole bare-eksRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
    role: <bare-eksRole-role>

- name: bare-eksRole-role
  type: aws:iam/role:Role
  parent: ServiceRole bare-eksRole
  ignoreChanges: [description, namePrefix, path]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane

- name: bare-inputs
  type: eks:index:Hold
  parent: Cluster bare
  inputs:
    seen: []
    value: "false"

- name: bare-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster bare
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <bare-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: cni
  type: aws:eks/addon:Addon
  parent: VpcCniAddon cni
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <bare-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>
    tags:
      purpose: network

- name: cni
  type: eks:index:VpcCniAddon

- name: ebs
  type: aws:eks/addon:Addon
  parent: Addon ebs
  inputs:
    addonName: aws-ebs-csi-driver
    clusterName: <prod-eksCluster>
    podIdentityAssociations:
      - roleArn: arn:aws:iam::210987654321:role/pods/<ebs-podRole-role>
        serviceAccount: ebs-csi-controller-sa
    tags:
      purpose: storage

- name: ebs
  type: eks:index:Addon
  parent: Cluster prod

- name: ebs-podRole
  type: eks:index:ServiceRole
  parent: Addon ebs

- name: ebs-podRole-01d060c8
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole ebs-podRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
    role: <ebs-podRole-role>

- name: ebs-podRole-policy
  type: aws:iam/rolePolicy:RolePolicy
  parent: ServiceRole ebs-podRole
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"kms:Decrypt","Resource":"*"}]}'
    role: <ebs-podRole-role>

- name: ebs-podRole-role
  type: aws:iam/role:Role
  parent: ServiceRole ebs-podRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    path: /pods/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags:
      purpose: storage

- name: efs
  type: aws:eks/addon:Addon
  parent: Addon efs
  inputs:
    addonName: aws-efs-csi-driver
    clusterName: <prod-eksCluster>
    podIdentityAssociations:
      - roleArn: arn:aws:iam::210987654321:role/<pods>
        serviceAccount: efs-csi-controller-sa

- name: efs
  type: eks:index:Addon
  parent: Cluster prod

- name: metrics
  type: aws:eks/addon:Addon
  parent: Addon metrics
  inputs:
    addonName: metrics-server
    addonVersion: v0.8.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"args":["--v=<2>"],"replicas":2}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: PRESERVE
    serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>

- name: metrics
  type: eks:index:Addon
  parent: Cluster prod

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
    addonVersion: v1.12.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"replicaCount":3}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: NONE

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
    bootstrapSelfManagedAddons: true
    roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
    tags:
      Name: prod-eksCluster
      pulumi-eks-go/defaults: classic
    vpcConfig:
      securityGroupIds: [<prod-eksClusterSecurityGroup>]
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]

- name: prod-eksCluster-<prod-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <prod-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  parent: Cluster prod-eksCluster
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.3.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"priorityClassName":"system-node-critical"}'
    preserve: true
    resolveConflictsOnCreate: NONE
    resolveConflictsOnUpdate: NONE

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster>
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
    addonVersion: v1.35.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"mode":"ipvs"}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: PRESERVE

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
    addonVersion: v1.20.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"enableNetworkPolicy":"true","env":{"AWS_VPC_CNI_NODE_PORT_SUPPORT":"true","AWS_VPC_ENI_MTU":"1500","AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER":"true","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"INFO","AWS_VPC_K8S_CNI_LOG_FILE":"stdout","AWS_VPC_K8S_CNI_VETHPREFIX":"pod","AWS_VPC_K8S_PLUGIN_LOG_FILE":"stderr","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"WARN","ENABLE_POD_ENI":"true","ENABLE_PREFIX_DELEGATION":"true","ENI_CONFIG_LABEL_DEF":"topology.kubernetes.io/zone","MINIMUM_IP_TARGET":"10","WARM_ENI_TARGET":"0","WARM_IP_TARGET":"5","WARM_PREFIX_TARGET":"2"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"true"}}}'
    podIdentityAssociations:
      - roleArn: arn:aws:iam::210987654321:role/<prod-vpc-cni-podRole-role>
        serviceAccount: aws-node
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: PRESERVE

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod

- name: prod-vpc-cni
  type: kubernetes:apps/v1:DaemonSetPatch
  parent: VpcCniAddon prod-vpc-cni
  provider: prod-eks-k8s
  retainOnDelete: true
  inputs:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      annotations:
        pulumi.com/patchForce: "true"
      name: aws-node
      namespace: kube-system
    spec:
      template:
        spec:
          containers:
            - name: aws-node
              securityContext:
                privileged: true

- name: prod-vpc-cni-podRole
  type: eks:index:ServiceRole
  parent: VpcCniAddon prod-vpc-cni

- name: prod-vpc-cni-podRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-vpc-cni-podRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <prod-vpc-cni-podRole-role>

- name: prod-vpc-cni-podRole-role
  type: aws:iam/role:Role
  parent: ServiceRole prod-vpc-cni-podRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'

- name: reports
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  parent: PodIdentity reports
  inputs:
    clusterName: <prod-eksCluster>
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/pods/<reports-podRole-role>
    serviceAccount: reports
    tags:
      purpose: reports

- name: reports
  type: eks:index:PodIdentity

- name: reports-podRole
  type: eks:index:ServiceRole
  parent: PodIdentity reports

- name: reports-podRole-48777535
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole reports-podRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess
    role: <reports-podRole-role>

- name: reports-podRole-policy
  type: aws:iam/rolePolicy:RolePolicy
  parent: ServiceRole reports-podRole
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"sqs:SendMessage","Resource":"*"}]}'
    role: <reports-podRole-role>

- name: reports-podRole-role
  type: aws:iam/role:Role
  parent: ServiceRole reports-podRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    path: /pods/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags:
      purpose: reports

- name: shared
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  parent: PodIdentity shared
  inputs:
    clusterName: <prod-eksCluster>
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/<pods>
    serviceAccount: shared

- name: shared
  type: eks:index:PodIdentity
