- name: prod
  type: aws:autoscaling/group:Group
  parent: Cluster prod
  inputs:
    desiredCapacity: 3
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <prod-launchTemplate name>
      version: "1"
    maxSize: 6
    minSize: 0
    tags:
      - key: kubernetes.io/cluster/production
        propagateAtLaunch: true
        value: owned
      - key: Name
        propagateAtLaunch: true
        value: production-worker
    vpcZoneIdentifiers: [subnet-0c20000000000000a]

- name: prod
  type: eks:index:Cluster

- name: prod-EKSWorkerCustomPolicy
  type: aws:iam/rolePolicy:RolePolicy
  parent: Cluster prod
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
    role: <prod-instanceRole-role>

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  parent: Cluster prod
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/production
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer","--profile","production"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/admin
        groups: ['system:masters']
        username: admin
    takeOver: true
    users:
      - arn: arn:aws:iam::210987654321:user/auditor
        groups: [viewers]
        username: auditor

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
    key: production
    value: resource

- name: prod-coredns
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: coredns
    addonVersion: v1.34.0-eksbuild.2
    clusterName: production
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags:
      clash: general
      team: platform

- name: prod-developers
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod
  replacementTrigger: <developers unique id>
  inputs:
    clusterName: production
    kubernetesGroups: [developers]
    principalArn: arn:aws:iam::210987654321:role/<developers>
    tags:
      purpose: people
    userName: developer

- name: prod-developers-AmazonEKSEditPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  parent: AccessEntry prod-developers
  inputs:
    accessScope:
      namespaces: [apps]
      type: namespace
    clusterName: production
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
    principalArn: arn:aws:iam::210987654321:role/<developers>

- name: prod-developers-entry
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: production arn:aws:iam::210987654321:role/<developers>
    value: ours

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster prod
  inputs:
    enableConfigMapMutable: true
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer","--profile","production"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster prod
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig.bootstrapClusterCreatorAdminPermissions, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, name]
  inputs:
    accessConfig:
      authenticationMode: API_AND_CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
    enabledClusterLogTypes: [api, audit]
    encryptionConfig:
      provider:
        keyArn: arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>
      resources: [secrets]
    kubernetesNetworkConfig:
      ipFamily: ipv4
      serviceIpv4Cidr: 172.21.0.0/16
    name: production
    roleArn: arn:aws:iam::210987654321:role/eks/<prod-eksRole-role>
    tags:
      Name: prod-eksCluster
      clash: general
      pulumi-eks-go/defaults: classic
      team: platform
    upgradePolicy:
      supportType: STANDARD
    version: "1.34"
    vpcConfig:
      endpointPrivateAccess: true
      endpointPublicAccess: true
      publicAccessCidrs: [198.51.100.0/24]
      securityGroupIds: [<prod-eksClusterSecurityGroup>]
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    zonalShiftConfig:
      enabled: true

- name: prod-eksCluster-<prod-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <prod-instanceRole-role unique id>
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-<windows>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <windows unique id>
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<windows>
    type: EC2_WINDOWS

- name: prod-eksCluster-entry-<prod-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: production arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
    value: ours

- name: prod-eksCluster-entry-<windows>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: production arn:aws:iam::210987654321:role/<windows>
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
      clash: general
      team: platform
    vpcId: vpc-0c000000000000000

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

- name: prod-eksRole-ce887ece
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
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags:
      clash: general
      team: platform

- name: prod-encryptionKey
  type: aws:kms/key:Key
  parent: Cluster prod
  inputs:
    description: Encrypts an EKS cluster's Kubernetes secrets
    enableKeyRotation: true
    tags:
      clash: general
      team: platform

- name: prod-encryptionKeyArn
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: <prod-eksCluster endpoint>
    value: arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>

- name: prod-fast
  type: kubernetes:storage.k8s.io/v1:StorageClass
  parent: Cluster prod
  provider: prod-eks-k8s
  inputs:
    allowVolumeExpansion: true
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      annotations:
        storageclass.kubernetes.io/is-default-class: "true"
      labels:
        tier: fast
      name: fast
    mountOptions: [noatime]
    parameters:
      encrypted: "true"
      iopsPerGb: "10"
      kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
      type: io1
      zones: us-west-2a, us-west-2b
    provisioner: kubernetes.io/aws-ebs
    reclaimPolicy: Retain
    volumeBindingMode: WaitForFirstConsumer

- name: prod-inputs
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: [encryptionKey, logGroup, name, nodeRole, upgradePolicy]
    value: "false"

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: Cluster prod
  inputs:
    path: /eks/
    role: <prod-instanceRole-role>

- name: prod-instanceRole
  type: eks:index:ServiceRole
  parent: Cluster prod

- name: prod-instanceRole-0bb7f94d
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <prod-instanceRole-role>

- name: prod-instanceRole-bfa2acf8
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <prod-instanceRole-role>

- name: prod-instanceRole-f1e0bd95
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole prod-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <prod-instanceRole-role>

- name: prod-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole prod-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags:
      clash: general
      team: platform

- name: prod-keyPair
  type: aws:ec2/keyPair:KeyPair
  parent: Cluster prod
  inputs:
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: kube-proxy
    addonVersion: v1.34.0-eksbuild.2
    clusterName: production
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags:
      clash: general
      team: platform

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: Cluster prod
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          encrypted: "true"
          volumeSize: 100
    iamInstanceProfile:
      name: <prod-instanceProfile>
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.34-v20261101>
    instanceType: g5.xlarge
    keyName: <prod-keyPair>
    networkInterfaces:
      - associatePublicIpAddress: "false"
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
          name: production
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo "ready on $HOSTNAME"

      --BOUNDARY--

- name: prod-logGroup
  type: aws:cloudwatch/logGroup:LogGroup
  parent: Cluster prod
  inputs:
    name: /aws/eks/production/cluster
    retentionInDays: 30
    tags:
      clash: general
      team: platform

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster prod
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: prod-nodeSecurityGroup
      clash: general
      kubernetes.io/cluster/production: owned
      team: platform
    vpcId: vpc-0c000000000000000

- name: prod-oidcProvider
  type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
  parent: Cluster prod
  ignoreChanges: [thumbprintLists]
  inputs:
    clientIdLists: [sts.amazonaws.com]
    url: <prod-eksCluster issuer>

- name: prod-primarySecurityGroupTag-karpenter.sh/discovery
  type: aws:ec2/tag:Tag
  parent: Cluster prod
  inputs:
    key: karpenter.sh/discovery
    resourceId: <prod-eksCluster security group>
    value: production

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  parent: VpcCniAddon prod-vpc-cni
  inputs:
    addonName: vpc-cni
    addonVersion: v1.34.0-eksbuild.2
    clusterName: production
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags:
      clash: general
      team: platform

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod
