- name: byCount
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<byCount-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    inputs:
      amiType: AL2023_x86_64_STANDARD
      capacityType: ON_DEMAND
      clusterName: <prod-eksCluster>
      launchTemplate:
        id: <byCount-launchTemplate>
        version: "1"
      nodeRepairConfig:
        enabled: true
        maxParallelNodesRepairedCount: 2
        maxUnhealthyNodeThresholdCount: 5
      nodeRoleArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      updateConfig:
        maxUnavailable: 1
        updateStrategy: MINIMAL
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate byCount-launchTemplate]
      nodeRoleArn:
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
      subnetIds: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup byCount
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<byCount-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: byCount
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <byCount-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup byCount, id <prod-eksCluster>:<byCount>
      nodeRoleArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
      nodeRoleName: <byCount-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup byCount]
      launchTemplateId: [LaunchTemplate byCount-launchTemplate]
      launchTemplateVersion: [LaunchTemplate byCount-launchTemplate]
      nodeGroup: [NodeGroup byCount]
      nodeRoleArn:
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
      nodeRoleName:
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
      releaseVersion: [NodeGroup byCount]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byCount, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: byCount-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate byCount-launchTemplate]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup byCount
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

- name: byCount-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup byCount
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: byCount-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup byCount

- name: byCount-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <byCount-instanceRole-role>
    inputsDependOn:
      role: [Role byCount-instanceRole-role]
    parent: ServiceRole byCount-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byCount-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <byCount-instanceRole-role>
    inputsDependOn:
      role: [Role byCount-instanceRole-role]
    parent: ServiceRole byCount-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byCount-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <byCount-instanceRole-role>
    inputsDependOn:
      role: [Role byCount-instanceRole-role]
    parent: ServiceRole byCount-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byCount-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole byCount-instanceRole
    version: 7.51.1

- name: byCount-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      instanceType: t3.medium
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
    parent: ManagedNodeGroup byCount
    version: 7.51.1

- name: byCount-options
  type: eks:index:Hold
  update:
    inputs:
      seen: [repair, strategy]
    parent: ManagedNodeGroup byCount
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: byShare
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<byShare-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    inputs:
      amiType: AL2023_x86_64_STANDARD
      capacityType: ON_DEMAND
      clusterName: <prod-eksCluster>
      launchTemplate:
        id: <byShare-launchTemplate>
        version: "1"
      nodeRepairConfig:
        enabled: true
        maxParallelNodesRepairedPercentage: 10
        maxUnhealthyNodeThresholdPercentage: 30
      nodeRoleArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      updateConfig:
        maxUnavailable: 1
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate byShare-launchTemplate]
      nodeRoleArn:
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
      subnetIds: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup byShare
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<byShare-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: byShare
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <byShare-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup byShare, id <prod-eksCluster>:<byShare>
      nodeRoleArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
      nodeRoleName: <byShare-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup byShare]
      launchTemplateId: [LaunchTemplate byShare-launchTemplate]
      launchTemplateVersion: [LaunchTemplate byShare-launchTemplate]
      nodeGroup: [NodeGroup byShare]
      nodeRoleArn:
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
      nodeRoleName:
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
      releaseVersion: [NodeGroup byShare]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup byShare, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: byShare-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate byShare-launchTemplate]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup byShare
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

- name: byShare-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup byShare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: byShare-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup byShare

- name: byShare-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <byShare-instanceRole-role>
    inputsDependOn:
      role: [Role byShare-instanceRole-role]
    parent: ServiceRole byShare-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byShare-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <byShare-instanceRole-role>
    inputsDependOn:
      role: [Role byShare-instanceRole-role]
    parent: ServiceRole byShare-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byShare-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <byShare-instanceRole-role>
    inputsDependOn:
      role: [Role byShare-instanceRole-role]
    parent: ServiceRole byShare-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: byShare-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole byShare-instanceRole
    version: 7.51.1

- name: byShare-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      instanceType: t3.medium
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
    parent: ManagedNodeGroup byShare
    version: 7.51.1

- name: byShare-options
  type: eks:index:Hold
  update:
    inputs:
      seen: [repair]
    parent: ManagedNodeGroup byShare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: metrics
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: metrics-server
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      namespaceConfig:
        namespace: monitoring
    inputsDependOn:
      addonVersion: [Hold metrics-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
    parent: Addon metrics
    protect: false
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: metrics
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [ManagedNodeGroup byCount]
    outputs:
      addon: <resource> Addon metrics, id <prod-eksCluster>:metrics-server
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon metrics]
      addonVersion: [Hold metrics-version]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon metrics, id <unknown>
      addonVersion: <unknown>

- name: metrics-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon metrics
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: metrics-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'metrics-server 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon metrics
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "7"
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
        instanceRoles: []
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
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API
        autoMode: false
        awsVersion: "7"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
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
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: []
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
      value: "7"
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
      - accessConfig.bootstrapClusterCreatorAdminPermissions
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
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: true
      controlPlaneScalingConfig:
        tier: tier-xl
      deletionProtection: true
      forceUpdateVersion: true
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 7.51.1
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: prod-eksCluster-<byCount-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of byCount-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<byCount-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: prod-eksCluster-<byCount-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of byCount-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<byCount-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <byCount-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: prod-eksCluster-<byShare-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of byShare-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<byShare-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: prod-eksCluster-<byShare-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of byShare-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<byShare-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <byShare-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: prod-eksCluster-account-shop.reports
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-ae7cc739eaaa
          noParent: false
    dependsOn: [PodIdentityAssociation reports]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [Cluster prod]
      resolveConflictsOnCreate: [Cluster prod]
      resolveConflictsOnUpdate: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 7.51.1
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
  nextPreview:
    inputs:
      value: <absent>

- name: prod-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-eksCluster-entry-<byCount-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of byCount-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<byCount-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of byCount-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<byCount-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role byCount-instanceRole-role
        - RolePolicyAttachment byCount-instanceRole-03516f97
        - RolePolicyAttachment byCount-instanceRole-3eb088f2
        - RolePolicyAttachment byCount-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<byShare-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of byShare-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<byShare-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of byShare-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<byShare-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role byShare-instanceRole-role
        - RolePolicyAttachment byShare-instanceRole-03516f97
        - RolePolicyAttachment byShare-instanceRole-3eb088f2
        - RolePolicyAttachment byShare-instanceRole-e1b295bd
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
    version: 7.51.1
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
    version: 7.51.1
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
      vpcId: vpc-0d000000000000000
    parent: Cluster prod
    version: 7.51.1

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
    version: 7.51.1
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
    version: 7.51.1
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
    version: 7.51.1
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
    version: 7.51.1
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
    version: 7.51.1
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
    parent: ServiceRole prod-eksRole
    version: 7.51.1

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, deletionProtection, scalingTier]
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
    inputsDependOn:
      addonVersion: [Hold prod-kube-proxy-version]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 7.51.1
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
      vpcId: vpc-0d000000000000000
    parent: Cluster prod
    version: 7.51.1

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
    inputsDependOn:
      addonVersion: [Hold prod-vpc-cni-version]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 7.51.1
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

- name: reports
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      disableSessionTags: true
      namespace: shop
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
      targetRoleArn: arn:aws:iam::444455556666:role/reports
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      roleArn: [Role reports-podRole-role, RolePolicy reports-podRole-target]
    parent: PodIdentity reports
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: reports
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation reports, id <reports>
      chartValues:
        serviceAccount:
          name: reports
      externalId: us-west-2/210987654321/<prod-eksCluster>/shop/reports
      namespace: shop
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
    outputsDependOn:
      association: [PodIdentityAssociation reports]
      chartValues:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicy reports-podRole-target
      externalId: [PodIdentityAssociation reports]
      roleArn:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicy reports-podRole-target
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      externalId: <unknown>
      roleArn: <unknown>

- name: reports-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity reports

- name: reports-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole reports-podRole
    version: 7.51.1

- name: reports-podRole-target
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],"Resource":"arn:aws:iam::444455556666:role/reports"}]}'
      role: <reports-podRole-role>
    inputsDependOn:
      role: [Role reports-podRole-role]
    parent: ServiceRole reports-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0d00000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0d00000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0d00000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"id":"subnet-0d00000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0d00000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0d00000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}'
  type: aws:ec2/getSubnets:getSubnets
  update:
    version: 7.51.1

- name: '{"default":true}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 7.51.1

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byCount-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byShare-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"<prod-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<byCount>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<byShare>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
