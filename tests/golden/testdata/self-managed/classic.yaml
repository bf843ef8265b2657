- name: prod
  type: aws:autoscaling/group:Group
  parent: Cluster prod
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 75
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
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]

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
    tags:
      team: platform

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  parent: Cluster prod
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  parent: Cluster prod
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig.bootstrapClusterCreatorAdminPermissions, roleArn, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIpv4Cidr, encryptionConfig]
  inputs:
    accessConfig:
      authenticationMode: API
      bootstrapClusterCreatorAdminPermissions: true
    roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
    tags:
      Name: prod-eksCluster
      pulumi-eks-go/defaults: classic
      team: platform
    vpcConfig:
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: prod-eksCluster-<nodes>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <nodes unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<nodes>
    type: EC2_LINUX

- name: prod-eksCluster-<prod-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <prod-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-<web-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <web-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    type: EC2_LINUX

- name: prod-eksCluster-entry-<nodes>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>
    value: ours

- name: prod-eksCluster-entry-<prod-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    value: ours

- name: prod-eksCluster-entry-<web-instanceRole-role>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    value: ours

- name: prod-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <prod-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: prod-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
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
    sourceSecurityGroupId: <prod-eksCluster security group>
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
    tags:
      team: platform

- name: prod-inputs
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: [apiMode, nodeRole]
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
    tags:
      team: platform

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
    tags:
      team: platform

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: Cluster prod
  inputs:
    blockDeviceMappings: []
    iamInstanceProfile:
      name: <prod-instanceProfile>
    imageId: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
    instanceMarketOptions:
      marketType: spot
      spotOptions:
        maxPrice: "0.05"
    instanceType: m7g.large
    keyName: ops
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
          cidr: 172.20.0.0/16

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
      team: platform
    vpcId: vpc-0c000000000000000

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
    tags:
      team: platform

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod

- name: spot
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 spot
  inputs:
    capacityRebalance: false
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    maxSize: 2
    minSize: 1
    mixedInstancesPolicy:
      instancesDistribution:
        onDemandBaseCapacity: 1
        onDemandPercentageAboveBaseCapacity: 25
        spotAllocationStrategy: capacity-optimized
      launchTemplate:
        launchTemplateSpecification:
          launchTemplateId: <spot-launchTemplate>
          version: "1"
        overrides:
          - instanceType: m6i.large
          - instanceType: m5.large
    tags:
      - key: kubernetes.io/cluster/<prod-eksCluster>
        propagateAtLaunch: true
        value: owned
      - key: Name
        propagateAtLaunch: true
        value: <prod-eksCluster>-worker
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: spot
  type: eks:index:NodeGroupV2

- name: spot-clusterKnownAs
  type: eks:index:Hold
  parent: NodeGroupV2 spot
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: spot-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 spot
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <spot-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: spot-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 spot
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <spot-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress

- name: spot-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 spot
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <spot-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress

- name: spot-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 spot
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <spot-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: spot-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 spot
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <spot-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: spot-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: NodeGroupV2 spot
  inputs:
    role: <nodes>

- name: spot-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 spot
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvdb
        ebs:
          volumeSize: 50
    iamInstanceProfile:
      name: <spot-instanceProfile>
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<spot-nodeSecurityGroup>]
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

- name: spot-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupV2 spot
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: spot-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
      team: platform
    vpcId: vpc-0c000000000000000

- name: training
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 training
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <training-launchTemplate name>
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
    vpcZoneIdentifiers: [subnet-0c20000000000000a]

- name: training
  type: aws:ec2/placementGroup:PlacementGroup
  parent: NodeGroupV2 training
  inputs:
    strategy: cluster

- name: training
  type: eks:index:NodeGroupV2

- name: training-clusterKnownAs
  type: eks:index:Hold
  parent: NodeGroupV2 training
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: training-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 training
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <training-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: training-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 training
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <training-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress

- name: training-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 training
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <training-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress

- name: training-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 training
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <training-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: training-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 training
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <training-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: training-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: NodeGroupV2 training
  inputs:
    role: <nodes>

- name: training-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 training
  inputs:
    blockDeviceMappings: []
    capacityReservationSpecification:
      capacityReservationTarget:
        capacityReservationResourceGroupArn: arn:aws:resource-groups:us-west-2:210987654321:group/training
    iamInstanceProfile:
      name: <training-instanceProfile>
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
    instanceType: p4d.24xlarge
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
    placement:
      groupName: <training>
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

- name: training-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupV2 training
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: training-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
      team: platform
    vpcId: vpc-0c000000000000000

- name: web
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 web
  ignoreChanges: [desiredCapacity]
  inputs:
    defaultInstanceWarmup: 60
    desiredCapacity: 4
    instanceRefresh:
      preferences:
        instanceWarmup: "120"
        maxHealthyPercentage: 150
        minHealthyPercentage: 100
      strategy: Rolling
    launchTemplate:
      name: <web-launchTemplate name>
      version: "1"
    maxSize: 9
    minSize: 3
    tags:
      - key: k8s.io/cluster-autoscaler/enabled
        propagateAtLaunch: true
        value: "true"
      - key: workload
        propagateAtLaunch: true
        value: web
      - key: kubernetes.io/cluster/<prod-eksCluster>
        propagateAtLaunch: true
        value: owned
      - key: Name
        propagateAtLaunch: true
        value: <prod-eksCluster>-worker
    vpcZoneIdentifiers: [subnet-0c20000000000000a]

- name: web
  type: eks:index:NodeGroupV2

- name: web-clusterKnownAs
  type: eks:index:Hold
  parent: NodeGroupV2 web
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: web-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 web
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksCluster security group>
    sourceSecurityGroupId: <web-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: web-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 web
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <web-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 443
    type: ingress

- name: web-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 web
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <web-nodeSecurityGroup>
    sourceSecurityGroupId: <prod-eksCluster security group>
    toPort: 65535
    type: ingress

- name: web-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 web
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <web-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: web-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 web
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <web-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: web-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: NodeGroupV2 web
  inputs:
    path: /nodes/
    role: <web-instanceRole-role>
    tags:
      workload: web

- name: web-instanceRole
  type: eks:index:ServiceRole
  parent: NodeGroupV2 web

- name: web-instanceRole-32bf35c5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole web-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
    role: <web-instanceRole-role>

- name: web-instanceRole-7d4a2476
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole web-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <web-instanceRole-role>

- name: web-instanceRole-e6b32bbc
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  parent: ServiceRole web-instanceRole
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
    role: <web-instanceRole-role>

- name: web-instanceRole-role
  type: aws:iam/role:Role
  parent: ServiceRole web-instanceRole
  ignoreChanges: [description, namePrefix]
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    path: /nodes/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags:
      workload: web

- name: web-keyPair
  type: aws:ec2/keyPair:KeyPair
  parent: NodeGroupV2 web
  inputs:
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
    tags:
      workload: web

- name: web-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 web
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          deleteOnTermination: "false"
          encrypted: "true"
          iops: 4000
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
          throughput: 250
          volumeSize: 80
          volumeType: gp3
      - deviceName: /dev/xvdf
        ebs:
          deleteOnTermination: "false"
          encrypted: "true"
          iops: 6000
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/data
          throughput: 500
          volumeSize: 500
          volumeType: gp3
    capacityReservationSpecification:
      capacityReservationPreference: none
    iamInstanceProfile:
      name: <web-instanceProfile>
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    instanceType: t3.medium
    keyName: <web-keyPair>
    metadataOptions:
      httpEndpoint: enabled
      httpProtocolIpv6: disabled
      httpPutResponseHopLimit: 2
      httpTokens: required
      instanceMetadataTags: disabled
    monitoring:
      enabled: true
    networkInterfaces:
      - associatePublicIpAddress: "false"
        securityGroups: [<web-nodeSecurityGroup>, <database>, <cache>]
    tagSpecifications:
      - resourceType: instance
        tags:
          workload: web
      - resourceType: volume
        tags:
          backup: daily
          workload: web
      - resourceType: network-interface
        tags:
          workload: web
    tags:
      workload: web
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

- name: web-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupV2 web
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: web-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
      team: platform
      workload: web
    vpcId: vpc-0c000000000000000

- name: web-terminationHook
  type: aws:autoscaling/lifecycleHook:LifecycleHook
  parent: NodeGroupV2 web
  inputs:
    autoscalingGroupName: <web>
    defaultResult: CONTINUE
    heartbeatTimeout: 300
    lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
