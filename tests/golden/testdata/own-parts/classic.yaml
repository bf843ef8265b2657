- name: byID
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim byID-<nodes>
      - InstanceProfile profile
    hooks: [afterUpdate]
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
    inputsDependOn:
      launchTemplate: [LaunchTemplate byID-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 byID
    version: 6.83.4
  firstPreview:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim byID-<nodes name>
      - InstanceProfile profile
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: byID
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [Cluster prod, InstanceProfile profile]
    outputs:
      autoScalingGroup: <resource> Group byID, id <byID>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-1.32-v20261101>
      launchTemplateId: <byID-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.32.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group byID]
      imageId: [Group byID]
      launchTemplateId: [LaunchTemplate byID-launchTemplate]
      launchTemplateVersion: [LaunchTemplate byID-launchTemplate]
      nodeRoleArn: [InstanceProfile profile]
      nodeRoleName: [InstanceProfile profile]
      nodeSecurityGroupId: [Cluster prod]
      releaseVersion: [Group byID]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group byID, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <nodes name>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: byID-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: byID-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/NodeGroupV2/byID-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [InstanceProfile profile]
    parent: NodeGroupV2 byID
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: byID-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: byID-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [InstanceProfile profile]
    parent: NodeGroupV2 byID
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: byID-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile profile]
      networkInterfaces: [Cluster prod]
      userData: [Cluster prod]
    parent: NodeGroupV2 byID
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <profile name>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

- name: byResource
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim byResource-<nodes>
      - InstanceProfile profile
    hooks: [afterUpdate]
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
    inputsDependOn:
      launchTemplate: [LaunchTemplate byResource-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 byResource
    version: 6.83.4
  firstPreview:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim byResource-<nodes name>
      - InstanceProfile profile
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: byResource
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [NodeGroupSecurityGroup security]
    outputs:
      autoScalingGroup: <resource> Group byResource, id <byResource>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-1.32-v20261101>
      launchTemplateId: <byResource-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <security-nodeSecurityGroup>
      nodeSecurityGroupId: <security-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.32.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group byResource]
      imageId: [Cluster prod, Group byResource]
      launchTemplateId: [LaunchTemplate byResource-launchTemplate]
      launchTemplateVersion: [LaunchTemplate byResource-launchTemplate]
      nodeRoleArn: [InstanceProfile profile]
      nodeRoleName: [InstanceProfile profile]
      nodeSecurityGroup: [NodeGroupSecurityGroup security]
      nodeSecurityGroupId: [NodeGroupSecurityGroup security, SecurityGroup security-nodeSecurityGroup]
      releaseVersion: [Cluster prod, Group byResource]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group byResource, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <nodes name>
      nodeSecurityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: byResource-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: byResource-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/NodeGroupV2/byResource-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [InstanceProfile profile]
    parent: NodeGroupV2 byResource
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: byResource-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: byResource-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [InstanceProfile profile]
    parent: NodeGroupV2 byResource
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: byResource-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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

    inputsDependOn:
      iamInstanceProfile: [InstanceProfile profile]
      imageId: [Cluster prod]
      networkInterfaces:
        - NodeGroupSecurityGroup security
        - SecurityGroup security-nodeSecurityGroup
        - SecurityGroupRule security-eksClusterIngressRule
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 byResource
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

- name: controlPlane
  type: aws:ec2/securityGroup:SecurityGroup

- name: custom
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim custom-<nodes>]
    hooks: [afterUpdate]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate custom-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
    parent: ManagedNodeGroup custom
    replacementTrigger: template=true customImage=true typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim custom-<nodes name>]
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: custom
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [Cluster prod]
    outputs:
      imageId: <amazon-eks-node-1.32-v20261101>
      launchTemplateId: <custom-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup custom, id <prod-eksCluster>:<custom>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.32.0-20261101
    outputsDependOn:
      launchTemplateId: [LaunchTemplate custom-launchTemplate]
      launchTemplateVersion: [LaunchTemplate custom-launchTemplate]
      nodeGroup: [NodeGroup custom]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup custom, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>

- name: custom-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: custom-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/ManagedNodeGroup/custom-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup custom
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: custom-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: custom-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup custom
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: custom-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 44015a643eaeb126
    inputsDependOn:
      key: [LaunchTemplate custom-launchTemplate]
    outputs:
      key: 44015a643eaeb126
      value: 44015a643eaeb126
    parent: ManagedNodeGroup custom
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
    outputs:
      key: <unknown>
      value: <unknown>
  nextPreview:
    outputs: <absent>

- name: custom-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      imageId: <amazon-eks-node-1.32-v20261101>
      userData: |
        #!/bin/bash
        /etc/eks/bootstrap.sh <prod-eksCluster>
    inputsDependOn:
      userData: [Cluster prod]
    parent: ManagedNodeGroup custom
    version: 6.83.4
  firstPreview:
    inputs:
      userData: <unknown>

- name: key
  type: aws:kms/key:Key

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim managed-<nodes>]
    hooks: [afterUpdate]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate managed-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
    parent: ManagedNodeGroup managed
    replacementTrigger: template=true customImage=true typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim managed-<nodes name>]
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [Cluster prod, Role nodes]
    outputs:
      imageId: <amazon-eks-node-1.32-v20261101>
      launchTemplateId: <managed-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.32.0-20261101
    outputsDependOn:
      imageId: [Cluster prod]
      launchTemplateId: [LaunchTemplate managed-launchTemplate]
      launchTemplateVersion: [LaunchTemplate managed-launchTemplate]
      nodeGroup: [NodeGroup managed]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [Cluster prod]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>

- name: managed-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: managed-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/ManagedNodeGroup/managed-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: managed-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: managed-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: managed-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: a2988e48f3359164
    inputsDependOn:
      key: [LaunchTemplate managed-launchTemplate]
    outputs:
      key: a2988e48f3359164
      value: a2988e48f3359164
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
    outputs:
      key: <unknown>
      value: <unknown>
  nextPreview:
    outputs: <absent>

- name: managed-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      imageId: [Cluster prod]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup managed
    version: 6.83.4
  firstPreview:
    inputs:
      userData: <unknown>

- name: nodes
  type: aws:iam/role:Role

- name: prod
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim prod-<nodes>
      - InstanceProfile prod-instanceProfile
    hooks: [afterUpdate]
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
    inputsDependOn:
      launchTemplate: [LaunchTemplate prod-launchTemplate]
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim prod-role]
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    dependsOn: [InstanceProfile profile, Key key]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: CONFIG_MAP
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <controlPlane>
      clusterSecurityGroupId: <controlPlane>
      core:
        accessEntries: []
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role service, id <service>
        clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <controlPlane>
        encryptionConfig:
          provider:
            keyArn: arn:aws:kms:us-west-2:210987654321:key/<key>
          resources: [secrets]
        endpoint: <prod-eksCluster endpoint>
        instanceRoles: ['<resource> Role nodes, id <nodes>']
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <prod-eksCluster CA>
                server: <prod-eksCluster endpoint>
              name: kubernetes
          contexts:
            - context:
                cluster: kubernetes
                user: aws
              name: aws
          current-context: aws
          kind: Config
          users:
            - name: aws
              user:
                exec:
                  apiVersion: client.authentication.k8s.io/v1beta1
                  args:
                    - --region
                    - us-west-2
                    - eks
                    - get-token
                    - --cluster-name
                    - <prod-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          amiId: <amazon-eks-node-1.32-v20261101>
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <profile>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses:
          gp2: <resource> StorageClass prod-gp2, id <prod-gp2>
        subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: classic
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        credentials: {}
        defaults: classic
        endpoint: <prod-eksCluster endpoint>
        hasCompute: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 172.20.0.0/16
        version: "1.32"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: ['<resource> Role nodes, id <nodes>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <prod-eksCluster CA>
              server: <prod-eksCluster endpoint>
            name: kubernetes
        contexts:
          - context:
              cluster: kubernetes
              user: aws
            name: aws
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args:
                  - --region
                  - us-west-2
                  - eks
                  - get-token
                  - --cluster-name
                  - <prod-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <prod-eksCluster>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.32"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroupId: [SecurityGroup controlPlane]
      core:
        - Cluster prod-eksCluster
        - InstanceProfile prod-instanceProfile
        - Key key
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - StorageClass prod-gp2
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s
      defaultNodeGroup:
        - Group prod
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
      defaultNodeGroupAsgName: [Group prod]
      eksCluster: [Cluster prod-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule prod-eksClusterIngressRule]
      endpoint: [Cluster prod-eksCluster]
      facts: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
      kubeconfigJson: [Cluster prod-eksCluster]
      name: [Cluster prod-eksCluster]
      nodeSecurityGroup: [SecurityGroup prod-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      oidcIssuer: [Cluster prod-eksCluster]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role service, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup controlPlane, id <unknown>
        encryptionConfig: <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role nodes, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
        storageClasses:
          gp2: <resource> StorageClass prod-gp2, id <unknown>
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <unknown>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroupAsgName: <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        ipFamily: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
      instanceRoles: ['<resource> Role nodes, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
    outputsDependOn:
      core:
        - Cluster prod-eksCluster
        - Key key
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - StorageClass prod-gp2
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s

- name: prod-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: prod-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
      roles: [InstanceProfile prod-instanceProfile]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  update:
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
    inputsDependOn:
      cluster: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}

- name: prod-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: classic
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Group prod]
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.32.0-eksbuild.2
      clusterName: <prod-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold prod-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - remoteNetworkConfig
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
    inputsDependOn:
      encryptionConfig: [Key key]
      roleArn: [Role service]
      vpcConfig: [SecurityGroup controlPlane]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      encryptionConfig:
        provider:
          keyArn: <unknown>
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: prod-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Nodes and pods to the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <controlPlane>
      sourceSecurityGroupId: <prod-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup controlPlane]
      sourceSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to webhooks
      fromPort: 443
      protocol: tcp
      securityGroupId: <prod-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup controlPlane]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to kubelets and pods
      fromPort: 1025
      protocol: tcp
      securityGroupId: <prod-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup controlPlane]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-encryptionKeyArn
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster endpoint>
      value: arn:aws:kms:us-west-2:210987654321:key/<key>
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-gp2
  type: kubernetes:storage.k8s.io/v1:StorageClass
  update:
    dependsOn: [AwsAuthClaim prod-awsAuth]
    inputs:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        annotations:
          storageclass.kubernetes.io/is-default-class: "true"
      parameters:
        type: gp2
      provisioner: kubernetes.io/aws-ebs
    parent: Cluster prod
    provider: kubernetes prod-eks-k8s
    version: 4.32.0

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    id: <profile>
    parent: Cluster prod
    read: true
  firstPreview: <absent>

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.32.0-eksbuild.2
      clusterName: <prod-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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

    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      networkInterfaces:
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
      userData: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>
    inputsDependOn:
      iamInstanceProfile: <absent>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
        kubernetes.io/cluster/<prod-eksCluster>: owned
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-role
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-4b168d88dc87
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/Cluster/prod-role
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.32.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion: v1.32.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>

- name: profile
  type: aws:iam/instanceProfile:InstanceProfile

- name: script
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim script-<nodes>
      - Role nodes
    hooks: [afterUpdate]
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
    inputsDependOn:
      launchTemplate: [LaunchTemplate script-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim script-<nodes name>
      - Role nodes
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: script
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [Cluster prod, Role nodes]
    outputs:
      autoScalingGroup: <resource> Group script, id <script>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-1.32-v20261101>
      launchTemplateId: <script-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroup: <resource> SecurityGroup script-nodeSecurityGroup, id <script-nodeSecurityGroup>
      nodeSecurityGroupId: <script-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.32.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group script]
      imageId: [Cluster prod, Group script]
      launchTemplateId: [LaunchTemplate script-launchTemplate]
      launchTemplateVersion: [LaunchTemplate script-launchTemplate]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      nodeSecurityGroup: [SecurityGroup script-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup script-nodeSecurityGroup
        - SecurityGroupRule script-eksClusterIngressRule
        - SecurityGroupRule script-eksExtApiServerClusterIngressRule
        - SecurityGroupRule script-eksNodeClusterIngressRule
        - SecurityGroupRule script-eksNodeIngressRule
        - SecurityGroupRule script-eksNodeInternetEgressRule
      releaseVersion: [Cluster prod, Group script]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group script, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup script-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: script-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: script-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/NodeGroupV2/script-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: NodeGroupV2 script
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: script-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: script-<digest of nodes>
          noParent: false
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
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: NodeGroupV2 script
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: script-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Nodes and pods to the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <controlPlane>
      sourceSecurityGroupId: <script-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod, SecurityGroup controlPlane]
      sourceSecurityGroupId: [SecurityGroup script-nodeSecurityGroup]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: script-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to webhooks
      fromPort: 443
      protocol: tcp
      securityGroupId: <script-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup script-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: script-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to kubelets and pods
      fromPort: 1025
      protocol: tcp
      securityGroupId: <script-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup script-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: script-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <script-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: script-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <script-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: script-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <nodes>
    inputsDependOn:
      role:
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - AwsAuthClaim script-<nodes>
        - Role nodes
    parent: NodeGroupV2 script
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <nodes name>
    inputsDependOn:
      role:
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - AwsAuthClaim script-<nodes name>
        - Role nodes

- name: script-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile script-instanceProfile]
      imageId: [Cluster prod]
      networkInterfaces:
        - SecurityGroup script-nodeSecurityGroup
        - SecurityGroupRule script-eksClusterIngressRule
        - SecurityGroupRule script-eksExtApiServerClusterIngressRule
        - SecurityGroupRule script-eksNodeClusterIngressRule
        - SecurityGroupRule script-eksNodeIngressRule
        - SecurityGroupRule script-eksNodeInternetEgressRule
      userData: [Cluster prod]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

- name: script-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: script-nodeSecurityGroup
        kubernetes.io/cluster/<prod-eksCluster>: owned
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 script
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: security
  type: eks:index:NodeGroupSecurityGroup
  update:
    component: true
    dependsOn: [Cluster prod]
    outputs:
      securityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <security-nodeSecurityGroup>
      securityGroupRule: <resource> SecurityGroupRule security-eksClusterIngressRule, id <security-eksClusterIngressRule>
    outputsDependOn:
      securityGroup: [SecurityGroup security-nodeSecurityGroup]
      securityGroupRule: [SecurityGroupRule security-eksClusterIngressRule]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      securityGroup: <resource> SecurityGroup security-nodeSecurityGroup, id <unknown>
      securityGroupRule: <resource> SecurityGroupRule security-eksClusterIngressRule, id <unknown>

- name: security-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Nodes and pods to the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <controlPlane>
      sourceSecurityGroupId: <security-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup controlPlane]
      sourceSecurityGroupId: [SecurityGroup security-nodeSecurityGroup]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: security-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to webhooks
      fromPort: 443
      protocol: tcp
      securityGroupId: <security-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup security-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup controlPlane]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: security-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to kubelets and pods
      fromPort: 1025
      protocol: tcp
      securityGroupId: <security-nodeSecurityGroup>
      sourceSecurityGroupId: <controlPlane>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup security-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup controlPlane]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: security-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <security-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup security-nodeSecurityGroup]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: security-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <security-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup security-nodeSecurityGroup]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: security-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: security-nodeSecurityGroup
        kubernetes.io/cluster/<prod-eksCluster>: owned
        purpose: batch
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupSecurityGroup security
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: service
  type: aws:iam/role:Role

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-1.32-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c10000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"<prod-nodeSecurityGroup>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"subnet-0c10000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"coredns","kubernetesVersion":"1.32","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.32","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.32","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"name":"<prod-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<custom>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<managed>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"<nodes name>"}'
  type: aws:iam/getRole:getRole
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"name":"<nodes>"}'
  type: aws:iam/getRole:getRole
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
