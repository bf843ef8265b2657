- name: byID
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 byID
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <byID-launchTemplate name>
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

- name: byID
  type: eks:index:NodeGroupV2

- name: byID-<nodes>
  type: eks:index:AwsAuthClaim
  parent: NodeGroupV2 byID
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/byID-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: byID-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 byID
  inputs:
    blockDeviceMappings: []
    iamInstanceProfile:
      name: <profile>
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<prod-nodeSecurityGroup>]
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>

- name: byResource
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 byResource
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <byResource-launchTemplate name>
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

- name: byResource
  type: eks:index:NodeGroupV2

- name: byResource-<nodes>
  type: eks:index:AwsAuthClaim
  parent: NodeGroupV2 byResource
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/byResource-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: byResource-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 byResource
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          deleteOnTermination: "true"
          encrypted: "false"
          volumeSize: 20
          volumeType: gp2
    iamInstanceProfile:
      name: <profile>
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<security-nodeSecurityGroup>]
    userData: |+
      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>" --use-max-pods false --kubelet-extra-args '--max-pods=30 --image-gc-high-threshold=70 --node-labels=example.com/tier=2,role=batch --register-with-taints=batch=true:NoSchedule'
      cat >/opt/user-data <<byResource-user-data
      #!/bin/bash
      echo done > /var/log/batch

      byResource-user-data
      chmod +x /opt/user-data
      /opt/user-data


- name: custom
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup custom
  replacementTrigger: template=true customImage=true typeInTemplate=false
  inputs:
    amiType: CUSTOM
    clusterName: <prod-eksCluster>
    launchTemplate:
      id: <custom-launchTemplate>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: custom
  type: eks:index:ManagedNodeGroup

- name: custom-<nodes>
  type: eks:index:AwsAuthClaim
  parent: ManagedNodeGroup custom
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/ManagedNodeGroup/custom-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: custom-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup custom
  inputs:
    imageId: <amazon-eks-node-1.32-v20261101>
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  parent: ManagedNodeGroup managed
  replacementTrigger: template=true customImage=true typeInTemplate=false
  inputs:
    amiType: CUSTOM
    clusterName: <prod-eksCluster>
    labels:
      role: web
    launchTemplate:
      id: <managed-launchTemplate>
      version: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    scalingConfig:
      desiredSize: 2
      maxSize: 2
      minSize: 1
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: managed
  type: eks:index:ManagedNodeGroup

- name: managed-<nodes>
  type: eks:index:AwsAuthClaim
  parent: ManagedNodeGroup managed
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/ManagedNodeGroup/managed-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: managed-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: ManagedNodeGroup managed
  inputs:
    imageId: <amazon-eks-node-1.32-v20261101>
    userData: |-
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>" --use-max-pods false --kubelet-extra-args '--max-pods=30 --node-labels=role=web'
      --==MYBOUNDARY==--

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
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: prod
  type: eks:index:Cluster

- name: prod-<nodes>
  type: eks:index:AwsAuthClaim
  parent: Cluster prod
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  parent: Cluster prod
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
    takeOver: true

- name: prod-birth
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: ""
    value: classic

- name: prod-coredns
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: coredns
    addonVersion: v1.32.0-eksbuild.2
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
  ignoreChanges: ['tags["pulumi-eks-go/defaults"]', bootstrapSelfManagedAddons, accessConfig.bootstrapClusterCreatorAdminPermissions]
  inputs:
    accessConfig:
      authenticationMode: CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
    encryptionConfig:
      provider:
        keyArn: arn:aws:kms:us-west-2:210987654321:key/<key>
      resources: [secrets]
    roleArn: arn:aws:iam::210987654321:role/<service>
    tags:
      Name: prod-eksCluster
      pulumi-eks-go/defaults: classic
    version: "1.32"
    vpcConfig:
      securityGroupIds: [<controlPlane>]
      subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]

- name: prod-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: Cluster prod
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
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
    sourceSecurityGroupId: <controlPlane>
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
    sourceSecurityGroupId: <controlPlane>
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

- name: prod-encryptionKeyArn
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    key: <prod-eksCluster endpoint>
    value: arn:aws:kms:us-west-2:210987654321:key/<key>

- name: prod-gp2
  type: kubernetes:storage.k8s.io/v1:StorageClass
  parent: Cluster prod
  provider: prod-eks-k8s
  inputs:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      annotations:
        storageclass.kubernetes.io/is-default-class: "true"
    parameters:
      type: gp2
    provisioner: kubernetes.io/aws-ebs

- name: prod-inputs
  type: eks:index:Hold
  parent: Cluster prod
  inputs:
    seen: []
    value: "false"

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: Cluster prod
  readFrom: <profile>

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  parent: Cluster prod
  inputs:
    addonName: kube-proxy
    addonVersion: v1.32.0-eksbuild.2
    clusterName: <prod-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: Cluster prod
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          deleteOnTermination: "true"
          encrypted: "false"
          volumeSize: 20
          volumeType: gp2
    iamInstanceProfile:
      name: <profile>
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<prod-nodeSecurityGroup>]
    userData: |+
      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>"


- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: Cluster prod
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: prod-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
    vpcId: vpc-0c000000000000000

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  parent: VpcCniAddon prod-vpc-cni
  inputs:
    addonName: vpc-cni
    addonVersion: v1.32.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  parent: Cluster prod

- name: script
  type: aws:autoscaling/group:Group
  parent: NodeGroupV2 script
  inputs:
    desiredCapacity: 2
    instanceRefresh:
      preferences:
        minHealthyPercentage: 50
      strategy: Rolling
    launchTemplate:
      name: <script-launchTemplate name>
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

- name: script
  type: eks:index:NodeGroupV2

- name: script-<nodes>
  type: eks:index:AwsAuthClaim
  parent: NodeGroupV2 script
  deletedWith: Cluster prod-eksCluster
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/script-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}

- name: script-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 script
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
    sourceSecurityGroupId: <script-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: script-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 script
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 443
    type: ingress

- name: script-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 script
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 65535
    type: ingress

- name: script-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 script
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: script-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupV2 script
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: script-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  parent: NodeGroupV2 script
  inputs:
    role: <nodes>

- name: script-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  parent: NodeGroupV2 script
  inputs:
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          deleteOnTermination: "true"
          encrypted: "false"
          volumeSize: 20
          volumeType: gp2
    iamInstanceProfile:
      name: <script-instanceProfile>
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: t3.medium
    networkInterfaces:
      - associatePublicIpAddress: "true"
        securityGroups: [<script-nodeSecurityGroup>]
    userData: |
      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster>

- name: script-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupV2 script
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: script-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
    vpcId: vpc-0c000000000000000

- name: security
  type: eks:index:NodeGroupSecurityGroup

- name: security-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupSecurityGroup security
  ignoreChanges: [description]
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
    sourceSecurityGroupId: <security-nodeSecurityGroup>
    toPort: 443
    type: ingress

- name: security-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupSecurityGroup security
  ignoreChanges: [description]
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <security-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 443
    type: ingress

- name: security-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupSecurityGroup security
  ignoreChanges: [description]
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <security-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 65535
    type: ingress

- name: security-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupSecurityGroup security
  ignoreChanges: [description]
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <security-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress

- name: security-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  parent: NodeGroupSecurityGroup security
  ignoreChanges: [description]
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <security-nodeSecurityGroup>
    toPort: 0
    type: egress

- name: security-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  parent: NodeGroupSecurityGroup security
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags:
      Name: security-nodeSecurityGroup
      kubernetes.io/cluster/<prod-eksCluster>: owned
      purpose: batch
    vpcId: vpc-0c000000000000000
