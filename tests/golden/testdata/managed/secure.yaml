- name: bottlerocket
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
    hooks: [afterUpdate]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate bottlerocket-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      tags: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup bottlerocket
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: bottlerocket
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
      launchTemplateId: <bottlerocket-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup bottlerocket, id <prod-eksCluster>:<bottlerocket>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
    outputsDependOn:
      imageId: [NodeGroup bottlerocket]
      launchTemplateId: [LaunchTemplate bottlerocket-launchTemplate]
      launchTemplateVersion: [LaunchTemplate bottlerocket-launchTemplate]
      nodeGroup: [NodeGroup bottlerocket]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [NodeGroup bottlerocket]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup bottlerocket, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: bottlerocket-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate bottlerocket-launchTemplate]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup bottlerocket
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

- name: bottlerocket-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup bottlerocket
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: bottlerocket-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
    parent: ManagedNodeGroup bottlerocket
    version: 6.83.4

- name: bottlerocket-options
  type: eks:index:Hold
  update:
    inputs:
      seen: [size1]
    parent: ManagedNodeGroup bottlerocket
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bottlerocket-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: bottlerocket-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <bottlerocket Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup bottlerocket]
      tag: [Cluster prod]
    parent: ManagedNodeGroup bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: byID
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
    hooks: [afterUpdate]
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
    inputsDependOn:
      amiType: [LaunchTemplate template]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate template]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      tags: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup byID
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: byID
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [LaunchTemplate template]
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <template>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup byID, id <prod-eksCluster>:<byID>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup byID]
      launchTemplateId: [LaunchTemplate template]
      launchTemplateVersion: [LaunchTemplate template]
      nodeGroup: [NodeGroup byID]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [NodeGroup byID]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byID, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: byID-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate template]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup byID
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

- name: byID-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup byID
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: byID-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: ManagedNodeGroup byID
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: byID-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: byID-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <byID Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup byID]
      tag: [Cluster prod]
    parent: ManagedNodeGroup byID
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: byID-template
  type: eks:index:Hold
  update:
    inputs:
      key: <template> 1
      value: ',c6i.large,true'
    inputsDependOn:
      key: [LaunchTemplate template]
      value: [LaunchTemplate template]
    parent: ManagedNodeGroup byID
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: byName
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
    hooks: [afterUpdate]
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
    inputsDependOn:
      amiType: [LaunchTemplate template]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate template]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      tags: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup byName
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: byName
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [LaunchTemplate template]
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <template>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup byName, id <prod-eksCluster>:<byName>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup byName]
      launchTemplateId: [LaunchTemplate template]
      launchTemplateVersion: [LaunchTemplate template]
      nodeGroup: [NodeGroup byName]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [NodeGroup byName]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byName, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: byName-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate template]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup byName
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

- name: byName-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup byName
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: byName-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: ManagedNodeGroup byName
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: byName-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: byName-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <byName Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup byName]
      tag: [Cluster prod]
    parent: ManagedNodeGroup byName
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: byName-template
  type: eks:index:Hold
  update:
    inputs:
      key: <template> 1
      value: ',c6i.large,true'
    inputsDependOn:
      key: [LaunchTemplate template]
      value: [LaunchTemplate template]
    parent: ManagedNodeGroup byName
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: cache
  type: aws:ec2/securityGroup:SecurityGroup

- name: database
  type: aws:ec2/securityGroup:SecurityGroup

- name: nodes
  type: aws:iam/role:Role

- name: plain
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
    hooks: [afterUpdate]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate plain-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      tags: [Cluster prod]
    parent: ManagedNodeGroup plain
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: plain
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [SecurityGroup database]
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <plain-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup plain, id <prod-eksCluster>:plain
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup plain]
      launchTemplateId: [LaunchTemplate plain-launchTemplate]
      launchTemplateVersion: [LaunchTemplate plain-launchTemplate]
      nodeGroup: [NodeGroup plain]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [NodeGroup plain]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup plain, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: plain-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 0103ac039d4f1431
    inputsDependOn:
      key: [LaunchTemplate plain-launchTemplate]
    outputs:
      key: 0103ac039d4f1431
      value: 0103ac039d4f1431
    parent: ManagedNodeGroup plain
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

- name: plain-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup plain
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: plain-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
      vpcSecurityGroupIds: [Cluster prod, SecurityGroup plain-remoteAccess]
    parent: ManagedNodeGroup plain
    version: 6.83.4
  firstPreview:
    inputs:
      vpcSecurityGroupIds: <unknown>

- name: plain-options
  type: eks:index:Hold
  update:
    inputs:
      seen: [size0]
    parent: ManagedNodeGroup plain
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: plain-remoteAccess
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: plain-remoteAccess
        team: platform
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod]
      vpcId: [Cluster prod]
    parent: ManagedNodeGroup plain
    version: 6.83.4

- name: plain-remoteAccessRule-0
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: plain-remoteAccessRule-5feceb66ffc8
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Remote access to nodes
      fromPort: 22
      protocol: tcp
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>
      toPort: 22
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup plain-remoteAccess]
      sourceSecurityGroupId: [SecurityGroup database]
    parent: ManagedNodeGroup plain
    version: 6.83.4

- name: plain-remoteAccessRule-<database>
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: plain-remoteAccessRule-<digest of database>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Remote access to nodes
      fromPort: 22
      protocol: tcp
      securityGroupId: <plain-remoteAccess>
      sourceSecurityGroupId: <database>
      toPort: 22
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup plain-remoteAccess]
      sourceSecurityGroupId: [SecurityGroup database]
    parent: ManagedNodeGroup plain
    version: 6.83.4
  firstPreview: <absent>

- name: plain-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: plain-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <plain Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup plain]
      tag: [Cluster prod]
    parent: ManagedNodeGroup plain
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
      clusterSecurityGroupId: <prod-eksClusterSecurityGroup>
      core:
        accessEntries: []
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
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
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
        storageClasses: {}
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
        tags:
          team: platform
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        credentials: {}
        defaults: secure
        endpoint: <prod-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 172.20.0.0/16
        version: "1.35"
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
      version: "1.35"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      authenticationMode: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      core:
        - Cluster prod-eksCluster
        - Role prod-eksRole-role
        - SecurityGroup prod-eksClusterSecurityGroup
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s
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
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role nodes, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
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
        version: <unknown>
      instanceRoles: ['<resource> Role nodes, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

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
      value: secure
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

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
      - accessConfig
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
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
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: prod-eksCluster-<nodes name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of nodes name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<nodes name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      tags:
        team: platform
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [Role nodes]
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<nodes>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of nodes>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<nodes>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<nodes>
      tags:
        team: platform
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [Role nodes]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <nodes unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<web-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of web-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<web-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      tags:
        team: platform
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      tags: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<web-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of web-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<web-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
      tags:
        team: platform
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      tags: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <web-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-entry-<nodes name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of nodes name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster, Role nodes]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<nodes>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of nodes>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster, Role nodes]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<web-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of web-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<web-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of web-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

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
      securityGroupId: <prod-eksClusterSecurityGroup>
      sourceSecurityGroupId: <prod-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-eksClusterSecurityGroup
        team: platform
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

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
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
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
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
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

- name: prod-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <prod-eksRole-role>
    inputsDependOn:
      role: [Role prod-eksRole-role]
    parent: ServiceRole prod-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
      tags:
        team: platform
    parent: ServiceRole prod-eksRole
    version: 6.83.4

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

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
    inputsDependOn:
      addonVersion: [Hold prod-kube-proxy-version]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-kube-proxy-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
        team: platform
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
    inputsDependOn:
      addonVersion: [Hold prod-vpc-cni-version]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: prod-vpc-cni-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: template
  type: aws:ec2/launchTemplate:LaunchTemplate

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: training
  type: aws:ec2/placementGroup:PlacementGroup
  update:
    hooks: [afterUpdate]
    inputs:
      strategy: cluster
      tags:
        team: platform
    inputsDependOn:
      tags: [Cluster prod]
    parent: ManagedNodeGroup training
    version: 6.83.4

- name: training
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry prod-eksCluster-<nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
    hooks: [afterUpdate]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate training-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      tags: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup training
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: training
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
      launchTemplateId: <training-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup training, id <prod-eksCluster>:<training>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: <training>
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup training]
      launchTemplateId: [LaunchTemplate training-launchTemplate]
      launchTemplateVersion: [LaunchTemplate training-launchTemplate]
      nodeGroup: [NodeGroup training]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      placementGroupName: [PlacementGroup training]
      releaseVersion: [NodeGroup training]
    parent: Stack test-sandbox
  firstPreview:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup training, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      placementGroupName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: training-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate training-launchTemplate]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup training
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

- name: training-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup training
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: training-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      networkInterfaces: [Cluster prod]
      placement: [PlacementGroup training]
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
    parent: ManagedNodeGroup training
    version: 6.83.4
  firstPreview:
    inputs:
      networkInterfaces:
        - deleteOnTermination: "true"
          deviceIndex: 0
          interfaceType: efa
          networkCardIndex: 0
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 1
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 2
          securityGroups: <unknown>
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 3
          securityGroups: <unknown>
      placement:
        groupName: <unknown>

- name: training-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: ManagedNodeGroup training
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: training-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: training-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <training Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup training]
      tag: [Cluster prod]
    parent: ManagedNodeGroup training
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: web
  type: aws:eks/nodeGroup:NodeGroup
  update:
    customTimeouts:
      update: 1h40m0s
    dependsOn:
      - AccessEntry prod-eksCluster-<web-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    ignoreChanges: [scalingConfig.desiredSize]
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
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate web-launchTemplate]
      nodeRoleArn:
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      tags: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup web
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<web-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: web
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [SecurityGroup cache]
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <web-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup web, id <prod-eksCluster>:<web>
      nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
      nodeRoleName: <web-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup web]
      launchTemplateId: [LaunchTemplate web-launchTemplate]
      launchTemplateVersion: [LaunchTemplate web-launchTemplate]
      nodeGroup: [NodeGroup web]
      nodeRoleArn:
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      nodeRoleName:
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      releaseVersion: [NodeGroup web]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup web, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: web-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: bbcc062afe408abe
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate web-launchTemplate]
    outputs:
      key: bbcc062afe408abe
      value: bbcc062afe408abe
    parent: ManagedNodeGroup web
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

- name: web-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup web
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: web-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup web

- name: web-instanceRole-32bf35c5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: web-instanceRole-03516f97
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <web-instanceRole-role>
    inputsDependOn:
      role: [Role web-instanceRole-role]
    parent: ServiceRole web-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: web-instanceRole-7d4a2476
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: web-instanceRole-3eb088f2
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <web-instanceRole-role>
    inputsDependOn:
      role: [Role web-instanceRole-role]
    parent: ServiceRole web-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: web-instanceRole-e6b32bbc
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: web-instanceRole-e1b295bd
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <web-instanceRole-role>
    inputsDependOn:
      role: [Role web-instanceRole-role]
    parent: ServiceRole web-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: web-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      path: /nodes/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        team: platform
        workload: web
    inputsDependOn:
      tags: [Cluster prod]
    parent: ServiceRole web-instanceRole
    version: 6.83.4

- name: web-keyPair
  type: aws:ec2/keyPair:KeyPair
  update:
    hooks: [afterUpdate]
    inputs:
      publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
      tags:
        team: platform
        workload: web
    inputsDependOn:
      tags: [Cluster prod]
    parent: ManagedNodeGroup web
    version: 6.83.4

- name: web-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      keyName: [KeyPair web-keyPair]
      networkInterfaces: [Cluster prod, SecurityGroup cache, SecurityGroup database]
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup web
    version: 6.83.4
  firstPreview:
    inputs:
      keyName: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "false"
          securityGroups: <unknown>
      userData: <unknown>

- name: web-options
  type: eks:index:Hold
  update:
    inputs:
      seen:
        - iops0
        - iops1
        - metadataIpv6
        - metadataTags
        - repair
        - size0
        - size1
        - throughput0
        - throughput1
    parent: ManagedNodeGroup web
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: web-tag-k8s.io/cluster-autoscaler/enabled
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: web-tag-5c47a27c8de2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <web Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/enabled
        propagateAtLaunch: false
        value: "true"
    inputsDependOn:
      autoscalingGroupName: [NodeGroup web]
      tag: [Cluster prod]
    parent: ManagedNodeGroup web
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: web-tag-team
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: web-tag-ca8b22d0db83
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <web Auto Scaling group>
      tag:
        key: team
        propagateAtLaunch: false
        value: platform
    inputsDependOn:
      autoscalingGroupName: [NodeGroup web]
      tag: [Cluster prod]
    parent: ManagedNodeGroup web
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: web-tag-workload
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: web-tag-7f6c7360bf24
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <web Auto Scaling group>
      tag:
        key: workload
        propagateAtLaunch: false
        value: web
    inputsDependOn:
      autoscalingGroupName: [NodeGroup web]
      tag: [Cluster prod]
    parent: ManagedNodeGroup web
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4

- name: '{"instanceType":"c6i.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"m5.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"m6i.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"p4d.24xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["c6i.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["m5.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["p4d.24xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"<cache>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"<database>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"subnet-0c10000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c10000000000000b"}'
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

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<bottlerocket>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<byID>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<byName>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<training>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<web>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"plain"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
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

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
