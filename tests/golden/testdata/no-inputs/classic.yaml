- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<managed-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      nodeRoleArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      subnetIds: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup managed
    replacementTrigger: template=false customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<managed-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      nodeRoleName: <managed-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup managed]
      nodeGroup: [NodeGroup managed]
      nodeRoleArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      nodeRoleName:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      releaseVersion: [NodeGroup managed]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: managed-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 56153b9f310fdadd
    inputsDependOn:
      key: [Cluster prod]
    outputs:
      key: 56153b9f310fdadd
      value: 56153b9f310fdadd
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

- name: managed-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: managed-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup managed

- name: managed-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole managed-instanceRole
    version: 6.83.4

- name: prod
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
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
      vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      launchTemplate: [LaunchTemplate prod-launchTemplate]
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile prod-instanceProfile
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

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
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
            type: EC2_LINUX
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        endpoint: <prod-eksCluster endpoint>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <prod-instanceRole-role>']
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
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0d000000000000000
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
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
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
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <prod-instanceRole-role>']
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
        - InstanceProfile prod-instanceProfile
        - Role prod-eksRole-role
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
        - SecurityGroup prod-eksClusterSecurityGroup
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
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
      instanceRoles: [Role prod-instanceRole-role]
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
        accessEntries:
          - principalArn: <unknown>
            type: EC2_LINUX
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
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
        version: <unknown>
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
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
      value: classic
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: prod-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Group prod]
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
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
      addonVersion: <unknown>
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
        pulumi-eks-go/defaults: classic
      vpcConfig:
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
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

- name: prod-eksCluster-<managed-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of managed-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<managed-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<managed-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of managed-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<managed-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <managed-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<prod-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-instanceRole-role name>
          noParent: false
      - spec:
          name: prod-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster prod
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<prod-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-instanceRole-role>
          noParent: false
      - spec:
          name: prod-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster prod
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-entry-<managed-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of managed-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<managed-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of managed-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>
  nextPreview:
    inputs:
      value: <absent>

- name: prod-eksCluster-entry-<prod-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<prod-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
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
      vpcId: vpc-0d000000000000000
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
    parent: ServiceRole prod-eksRole
    version: 6.83.4

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [nodeRole]
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<prod-instanceRole-role>
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <prod-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd

- name: prod-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <prod-instanceRole-role>
    inputsDependOn:
      role: [Role prod-instanceRole-role]
    parent: ServiceRole prod-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <prod-instanceRole-role>
    inputsDependOn:
      role: [Role prod-instanceRole-role]
    parent: ServiceRole prod-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <prod-instanceRole-role>
    inputsDependOn:
      role: [Role prod-instanceRole-role]
    parent: ServiceRole prod-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole prod-instanceRole
    version: 6.83.4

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
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod-eksCluster]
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
      imageId: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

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
      vpcId: vpc-0d000000000000000
    inputsDependOn:
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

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

- name: selfManaged
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile prod-instanceProfile
    hooks: [afterUpdate]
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
    inputsDependOn:
      launchTemplate: [LaunchTemplate selfManaged-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile prod-instanceProfile
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: selfManaged
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group selfManaged, id <selfManaged>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <selfManaged-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      nodeRoleName: <prod-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <selfManaged-nodeSecurityGroup>
      nodeSecurityGroupId: <selfManaged-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group selfManaged]
      imageId: [Cluster prod, Group selfManaged]
      launchTemplateId: [LaunchTemplate selfManaged-launchTemplate]
      launchTemplateVersion: [LaunchTemplate selfManaged-launchTemplate]
      nodeRoleArn: [Cluster prod, InstanceProfile prod-instanceProfile]
      nodeRoleName: [Cluster prod, InstanceProfile prod-instanceProfile]
      nodeSecurityGroup: [SecurityGroup selfManaged-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup selfManaged-nodeSecurityGroup
        - SecurityGroupRule selfManaged-eksClusterIngressRule
        - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeIngressRule
        - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
      releaseVersion: [Cluster prod, Group selfManaged]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group selfManaged, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <prod-instanceRole-role name>
      nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      nodeRoleArn: [InstanceProfile prod-instanceProfile]
      nodeRoleName: [InstanceProfile prod-instanceProfile]

- name: selfManaged-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 selfManaged
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: selfManaged-eksClusterIngressRule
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
      sourceSecurityGroupId: <selfManaged-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: selfManaged-eksExtApiServerClusterIngressRule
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
      securityGroupId: <selfManaged-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: selfManaged-eksNodeClusterIngressRule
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
      securityGroupId: <selfManaged-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: selfManaged-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <selfManaged-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: selfManaged-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <selfManaged-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup selfManaged-nodeSecurityGroup]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: selfManaged-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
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
    inputsDependOn:
      iamInstanceProfile: [Cluster prod, InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod]
      networkInterfaces:
        - SecurityGroup selfManaged-nodeSecurityGroup
        - SecurityGroupRule selfManaged-eksClusterIngressRule
        - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeIngressRule
        - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

- name: selfManaged-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: selfManaged-nodeSecurityGroup
        kubernetes.io/cluster/<prod-eksCluster>: owned
      vpcId: vpc-0d000000000000000
    inputsDependOn:
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"subnetId":"subnet-0d00000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"subnetId":"subnet-0d00000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"subnetId":"subnet-0d00000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"id":"subnet-0d00000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}'
  type: aws:ec2/getSubnets:getSubnets
  update:
    version: 6.83.4

- name: '{"default":true}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}'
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

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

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

- name: '{"name":"<prod-instanceRole-role name>"}'
  type: aws:iam/getRole:getRole
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"name":"<prod-instanceRole-role>"}'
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

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>
