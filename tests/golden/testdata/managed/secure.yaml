- name: bottlerocket
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup bottlerocket
  replacementTrigger: template=true customImage=false typeInTemplate=true
  inputs:
    amiType: BOTTLEROCKET_ARM_64
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate:
      id: <bottlerocket-launchTemplate>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags:
      team: platform
    updateConfig:
      maxUnavailable: 1
    version: "1.35"

- name: bottlerocket
  type: eks:index:ManagedNodeGroup

- name: bottlerocket-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup bottlerocket
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: bottlerocket-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup bottlerocket
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          encrypted: "true"
          volumeType: gp3
      - deviceName: /dev/xvdb
        ebs:
          encrypted: "true"
          volumeSize: 50
          volumeType: gp3
    instanceType: m7g.large
    keyName: ops
    metadataOptions:
      httpEndpoint: enabled
      httpPutResponseHopLimit: 2
      httpTokens: required
    tagSpecifications:
      - resourceType: instance
        tags:
          team: platform
      - resourceType: volume
        tags:
          team: platform
      - resourceType: network-interface
        tags:
          team: platform
    tags:
      team: platform
    userData: |
      [settings.kubernetes]
      max-pods = 58

- name: bottlerocket-options
  type: eks:index:Hold
  parent: ManagedNodeGroup bottlerocket
  inputs:
    seen: [size1]

- name: bottlerocket-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup bottlerocket
  inputs:
    autoscalingGroupName: <bottlerocket Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: byID
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup byID
  replacementTrigger: template=true customImage=false typeInTemplate=false
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate:
      id: <template>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags:
      team: platform
    updateConfig:
      maxUnavailable: 1
    version: "1.35"

- name: byID
  type: eks:index:ManagedNodeGroup

- name: byID-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup byID
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: byID-options
  type: eks:index:Hold
  parent: ManagedNodeGroup byID
  inputs:
    seen: []

- name: byID-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup byID
  inputs:
    autoscalingGroupName: <byID Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: byID-template
  type: eks:index:Hold
  parent: ManagedNodeGroup byID
  inputs:
    key: <template> 1
    value: ',c6i.large,true'

- name: byName
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup byName
  replacementTrigger: template=true customImage=false typeInTemplate=false
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    launchTemplate:
      name: <template name>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags:
      team: platform
    updateConfig:
      maxUnavailable: 1
    version: "1.35"

- name: byName
  type: eks:index:ManagedNodeGroup

- name: byName-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup byName
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: byName-options
  type: eks:index:Hold
  parent: ManagedNodeGroup byName
  inputs:
    seen: []

- name: byName-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup byName
  inputs:
    autoscalingGroupName: <byName Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: byName-template
  type: eks:index:Hold
  parent: ManagedNodeGroup byName
  inputs:
    key: <template> 1
    value: ',c6i.large,true'

- name: plain
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup plain
  replacementTrigger: template=true customImage=false typeInTemplate=false
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: SPOT
    clusterName: <prod-eksCluster>
    forceUpdateVersion: true
    instanceTypes: [m6i.large, m5.large]
    launchTemplate:
      id: <plain-launchTemplate>
      version: "1"
    nodeGroupName: plain
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    releaseVersion: 1.35.0-20261101
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags:
      team: platform
    taints:
      - effect: NO_SCHEDULE
        key: spot
        value: "true"
    updateConfig:
      maxUnavailable: 2
    version: "1.35"

- name: plain
  type: eks:index:ManagedNodeGroup

- name: plain-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup plain
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: plain-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup plain
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          encrypted: "true"
          volumeSize: 40
          volumeType: gp3
    keyName: ops
    metadataOptions:
      httpEndpoint: enabled
      httpPutResponseHopLimit: 1
      httpTokens: required
    tagSpecifications:
      - resourceType: instance
        tags:
          team: platform
      - resourceType: volume
        tags:
          team: platform
      - resourceType: network-interface
        tags:
          team: platform
    tags:
      team: platform
    vpcSecurityGroupIds: [<prod-eksCluster security group>, <plain-remoteAccess>]

- name: plain-options
  type: eks:index:Hold
  parent: ManagedNodeGroup plain
  inputs:
    seen: [size0]

- name: plain-remoteAccess
  type: aws:ec2/securityGroup:SecurityGroup
  parent: ManagedNodeGroup plain
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: plain-remoteAccess
      team: platform
    vpcId: vpc-0c000000000000000

- name: plain-remoteAccessRule-<database>
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: ManagedNodeGroup plain
  ignoreChanges: [description]
  inputs:
    description: Remote access to nodes
    fromPort: 22
    protocol: tcp
    securityGroupId: <plain-remoteAccess>
    sourceSecurityGroupId: <database>
    toPort: 22
    type: ingress

- name: plain-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup plain
  inputs:
    autoscalingGroupName: <plain Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: prod
  type: eks:index:Cluster

- name: prod-birth
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: ""
    value: secure

- name: prod-coredns-installed
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: []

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
      pulumi-eks-go/defaults: secure
      team: platform
    vpcConfig:
      securityGroupIds: [<prod-eksClusterSecurityGroup>]
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: prod-eksCluster-<nodes>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <nodes unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<nodes>
    tags:
      team: platform
    type: EC2_LINUX

- name: prod-eksCluster-<web-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  parent: Cluster prod-eksCluster
  replacementTrigger: <web-instanceRole-role unique id>
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    tags:
      team: platform
    type: EC2_LINUX

- name: prod-eksCluster-entry-<nodes>
  type: eks:index:Hold
  parent: Cluster prod-eksCluster
  inputs:
    key: <prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>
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
    seen: []
    value: "false"

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags:
      team: platform

- name: prod-kube-proxy-installed
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: ["true"]

- name: prod-kube-proxy-version
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: 'kube-proxy 1.35 '
    value: v1.35.0-eksbuild.2

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster prod
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: prod-nodeSecurityGroup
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
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags:
      team: platform

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod

- name: prod-vpc-cni-installed
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: ["true"]

- name: prod-vpc-cni-version
  type: eks:index:Hold
  parent: VpcCniAddon prod-vpc-cni
  inputs:
    key: 'vpc-cni 1.35 '
    value: v1.35.0-eksbuild.2

- name: training
  type: aws:ec2/placementGroup:PlacementGroup
  parent: ManagedNodeGroup training
  inputs:
    strategy: cluster
    tags:
      team: platform

- name: training
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup training
  replacementTrigger: template=true customImage=false typeInTemplate=true
  inputs:
    amiType: AL2023_x86_64_NVIDIA
    capacityType: CAPACITY_BLOCK
    clusterName: <prod-eksCluster>
    launchTemplate:
      id: <training-launchTemplate>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c20000000000000b]
    tags:
      team: platform
    updateConfig:
      maxUnavailable: 1
    version: "1.35"

- name: training
  type: eks:index:ManagedNodeGroup

- name: training-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup training
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: training-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup training
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          encrypted: "true"
          volumeType: gp3
    capacityReservationSpecification:
      capacityReservationTarget:
        capacityReservationId: cr-0123456789abcdef0
    instanceMarketOptions:
      marketType: capacity-block
    instanceType: p4d.24xlarge
    metadataOptions:
      httpEndpoint: enabled
      httpPutResponseHopLimit: 1
      httpTokens: required
    networkInterfaces:
      - deleteOnTermination: "true"
        deviceIndex: 0
        interfaceType: efa
        networkCardIndex: 0
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 1
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 2
        securityGroups: [<prod-eksCluster security group>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 3
        securityGroups: [<prod-eksCluster security group>]
    placement:
      groupName: <training>
    tagSpecifications:
      - resourceType: instance
        tags:
          team: platform
      - resourceType: volume
        tags:
          team: platform
      - resourceType: network-interface
        tags:
          team: platform
    tags:
      team: platform

- name: training-options
  type: eks:index:Hold
  parent: ManagedNodeGroup training
  inputs:
    seen: []

- name: training-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup training
  inputs:
    autoscalingGroupName: <training Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: web
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup web
  ignoreChanges: [scalingConfig.desiredSize]
  replacementTrigger: template=true customImage=false typeInTemplate=true
  inputs:
    amiType: AL2023_x86_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <prod-eksCluster>
    labels:
      role: web
    launchTemplate:
      id: <web-launchTemplate>
      version: "1"
    nodeGroupNamePrefix: web-
    nodeRepairConfig:
      enabled: true
    nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
    scalingConfig:
      desiredSize: 4
      maxSize: 9
      minSize: 3
    subnetIds: [subnet-0c20000000000000a]
    tags:
      team: platform
      workload: web
    updateConfig:
      maxUnavailablePercentage: 25
    version: "1.35"

- name: web
  type: eks:index:ManagedNodeGroup

- name: web-clusterKnownAs
  type: eks:index:Hold
  parent: ManagedNodeGroup web
  inputs:
    key: <prod-eksCluster>
    value: resource

- name: web-instanceRole
  type: eks:index:ServiceRole
  parent: ManagedNodeGroup web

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
      team: platform
      workload: web

- name: web-keyPair
  type: aws:ec2/keyPair:KeyPair
  parent: ManagedNodeGroup web
  inputs:
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
    tags:
      team: platform
      workload: web

- name: web-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup web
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
        securityGroups: [<prod-eksCluster security group>, <database>, <cache>]
    tagSpecifications:
      - resourceType: instance
        tags:
          pulumi-eks-go/image-refresh: december
          team: platform
          workload: web
      - resourceType: volume
        tags:
          backup: daily
          team: platform
          workload: web
      - resourceType: network-interface
        tags:
          team: platform
          workload: web
    tags:
      team: platform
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
        kubelet:
          flags:
            - "--max-pods=58"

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

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo after

      --BOUNDARY--

- name: web-options
  type: eks:index:Hold
  parent: ManagedNodeGroup web
  inputs:
    seen: [iops0, iops1, metadataIpv6, metadataTags, repair, size0, size1, throughput0, throughput1]

- name: web-tag-k8s.io/cluster-autoscaler/enabled
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup web
  inputs:
    autoscalingGroupName: <web Auto Scaling group>
    tag:
      key: k8s.io/cluster-autoscaler/enabled
      propagateAtLaunch: false
      value: "true"

- name: web-tag-team
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup web
  inputs:
    autoscalingGroupName: <web Auto Scaling group>
    tag:
      key: team
      propagateAtLaunch: false
      value: platform

- name: web-tag-workload
  type: aws:autoscaling/tag:Tag
  parent: ManagedNodeGroup web
  inputs:
    autoscalingGroupName: <web Auto Scaling group>
    tag:
      key: workload
      propagateAtLaunch: false
      value: web
