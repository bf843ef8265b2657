- name: developers
  type: aws:iam/role:Role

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
    dependsOn: [Role developers, Role windows]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/production
      authenticationMode: API_AND_CONFIG_MAP
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
      clusterSecurityGroupId: <prod-eksClusterSecurityGroup>
      core:
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
            type: EC2_LINUX
          - accessPolicies:
              edit:
                accessScope:
                  namespaces: [apps]
                  type: namespace
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
            kubernetesGroups: [developers]
            principalArn: arn:aws:iam::210987654321:role/<developers>
            tags:
              purpose: people
            username: developer
          - principalArn: arn:aws:iam::210987654321:role/<windows>
            type: EC2_WINDOWS
        cluster: <resource> Cluster prod-eksCluster, id production
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        encryptionConfig:
          provider:
            keyArn: arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>
          resources: [secrets]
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
                    - production
                    - --output
                    - json
                    - --role
                    - arn:aws:iam::210987654321:role/deployer
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          desiredCapacity: 3
          gpu: true
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
          instanceType: g5.xlarge
          maxSize: 6
          minSize: 0
          nodeAssociatePublicIpAddress: false
          nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
          nodeRootVolumeEncrypted: true
          nodeRootVolumeSize: 100
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
          nodeSubnetIds: [subnet-0c20000000000000a]
          nodeUserData: |
            #!/bin/bash
            echo "ready on $HOSTNAME"
        nodeSecurityGroupTags:
          clash: nodes
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
        storageClasses:
          fast: <resource> StorageClass prod-fast, id fast
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
        tags:
          clash: general
          team: platform
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: classic
      eksCluster: <resource> Cluster prod-eksCluster, id production
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/production
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        credentials:
          profileName: production
          roleArn: arn:aws:iam::210987654321:role/deployer
        defaults: classic
        endpoint: <prod-eksCluster endpoint>
        hasCompute: true
        hasOidcProvider: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles:
          admin: false
        name: production
        nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
        permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: true
        publicEndpoint: true
        publicIpAddress: false
        rolePath: /eks/
        serviceCidr: 172.21.0.0/16
        version: "1.34"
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
                  - production
                  - --output
                  - json
                  - --role
                  - arn:aws:iam::210987654321:role/deployer
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: production
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.34"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      core:
        - Cluster prod-eksCluster
        - InstanceProfile prod-instanceProfile
        - Key prod-encryptionKey
        - OpenIdConnectProvider prod-oidcProvider
        - Role developers
        - Role prod-eksRole-role
        - Role prod-instanceRole-role
        - Role windows
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
        - SecurityGroup prod-eksClusterSecurityGroup
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - StorageClass prod-fast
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
      oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Stack test-sandbox
    warning:
      - 'clusterSecurityGroupTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
      - 'clusterTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
      - 'nodeSecurityGroupTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
  firstPreview:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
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
          - accessPolicies:
              edit:
                accessScope:
                  namespaces: [apps]
                  type: namespace
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
            kubernetesGroups: [developers]
            principalArn: <unknown>
            tags:
              purpose: people
            username: developer
          - principalArn: <unknown>
            type: EC2_WINDOWS
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        encryptionConfig: <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>
        storageClasses:
          fast: <resource> StorageClass prod-fast, id <unknown>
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
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderArn: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>

- name: prod-EKSWorkerCustomPolicy
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  update:
    deletedWith: Cluster prod-eksCluster
    dependsOn:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<windows>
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
    inputsDependOn:
      cluster: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    dependsOn:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - AccessEntry prod-eksCluster-<windows name>
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>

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
      key: production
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
      addonVersion: v1.34.0-eksbuild.2
      clusterName: production
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        clash: general
        team: platform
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

- name: prod-developers
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-developers-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: production
      kubernetesGroups: [developers]
      principalArn: arn:aws:iam::210987654321:role/<developers>
      tags:
        purpose: people
      userName: developer
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [Role developers]
    parent: Cluster prod
    protect: false
    replacementTrigger: <developers unique id>
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
    replacementTrigger: <absent>

- name: prod-developers-AmazonEKSEditPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: prod-developers-e823c5adb1b3
          noParent: false
      - spec:
          name: prod-developers-edit
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        namespaces: [apps]
        type: namespace
      clusterName: production
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
      principalArn: arn:aws:iam::210987654321:role/<developers>
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [AccessEntry prod-developers]
    parent: AccessEntry prod-developers
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>

- name: prod-developers-entry
  type: eks:index:Hold
  update:
    inputs:
      key: production arn:aws:iam::210987654321:role/<developers>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster, Role developers]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      enableConfigMapMutable: true
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer","--profile","production"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
    dependsOn: [Hold prod-inputs, LogGroup prod-logGroup]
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
      - name
      - remoteNetworkConfig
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
    inputsDependOn:
      encryptionConfig: [Key prod-encryptionKey]
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-ce887ece]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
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
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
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
      clusterName: production
      principalArn: arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<windows name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of windows name>
          noParent: false
      - spec:
          name: prod-windows
          parentUrn: <urn> Cluster prod
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<windows name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_WINDOWS
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [Role windows]
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<windows>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of windows>
          noParent: false
      - spec:
          name: prod-windows
          parentUrn: <urn> Cluster prod
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<windows>]
    hooks: [afterUpdate]
    inputs:
      clusterName: production
      principalArn: arn:aws:iam::210987654321:role/<windows>
      type: EC2_WINDOWS
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [Role windows]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <windows unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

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
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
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
      key: production arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<windows name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of windows name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster, Role windows]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<windows>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of windows>
          noParent: false
    inputs:
      key: production arn:aws:iam::210987654321:role/<windows>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster, Role windows]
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
        clash: general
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

- name: prod-eksRole-ce887ece
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-eksRole-4b490823
          noParent: false
    deleteBeforeReplaceDefined: true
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
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: prod-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
      path: /eks/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        clash: general
        team: platform
    parent: ServiceRole prod-eksRole
    version: 6.83.4

- name: prod-encryptionKey
  type: aws:kms/key:Key
  update:
    hooks: [afterUpdate]
    inputs:
      description: Encrypts an EKS cluster's Kubernetes secrets
      enableKeyRotation: true
      tags:
        clash: general
        team: platform
    parent: Cluster prod
    version: 6.83.4

- name: prod-encryptionKeyArn
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster endpoint>
      value: arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-fast
  type: kubernetes:storage.k8s.io/v1:StorageClass
  update:
    dependsOn:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<windows>
      - AwsAuthClaim prod-awsAuth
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
    parent: Cluster prod
    provider: kubernetes prod-eks-k8s
    version: 4.32.0
  firstPreview:
    dependsOn:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - AccessEntry prod-eksCluster-<windows name>
      - AwsAuthClaim prod-awsAuth

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [encryptionKey, logGroup, name, nodeRole, upgradePolicy, zonalShift]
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
      path: /eks/
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry prod-developers
        - AccessEntry prod-eksCluster-<prod-instanceRole-role>
        - AccessEntry prod-eksCluster-<windows>
        - AwsAuthClaim prod-awsAuth
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95
    parent: Cluster prod
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <prod-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-developers
        - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
        - AccessEntry prod-eksCluster-<windows name>
        - AwsAuthClaim prod-awsAuth
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-0bb7f94d
        - RolePolicyAttachment prod-instanceRole-bfa2acf8
        - RolePolicyAttachment prod-instanceRole-f1e0bd95

- name: prod-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-instanceRole-0bb7f94d
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-instanceRole-e1b295bd
          noParent: false
    deleteBeforeReplaceDefined: true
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
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: prod-instanceRole-bfa2acf8
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-instanceRole-3eb088f2
          noParent: false
    deleteBeforeReplaceDefined: true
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
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: prod-instanceRole-f1e0bd95
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-instanceRole-03516f97
          noParent: false
    deleteBeforeReplaceDefined: true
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
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: prod-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      path: /eks/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        clash: general
        team: platform
    parent: ServiceRole prod-instanceRole
    version: 6.83.4

- name: prod-keyPair
  type: aws:ec2/keyPair:KeyPair
  update:
    hooks: [afterUpdate]
    inputs:
      publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
    parent: Cluster prod
    version: 6.83.4

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod-eksCluster]
      keyName: [KeyPair prod-keyPair]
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
      keyName: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "false"
          securityGroups: <unknown>
      userData: <unknown>

- name: prod-logGroup
  type: aws:cloudwatch/logGroup:LogGroup
  update:
    hooks: [afterUpdate]
    inputs:
      name: /aws/eks/production/cluster
      retentionInDays: 30
      tags:
        clash: general
        team: platform
    parent: Cluster prod
    version: 6.83.4
  nextPreview:
    importId: /aws/eks/production/cluster

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
        clash: general
        kubernetes.io/cluster/production: owned
        team: platform
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-oidcProvider
  type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
  update:
    hooks: [afterUpdate]
    ignoreChanges: [thumbprintLists]
    inputs:
      clientIdLists: [sts.amazonaws.com]
      url: <prod-eksCluster issuer>
    inputsDependOn:
      url: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      url: <unknown>

- name: prod-primarySecurityGroupTag-karpenter.sh/discovery
  type: aws:ec2/tag:Tag
  update:
    aliases:
      - spec:
          name: prod-primarySecurityGroupTag-e7082ab87eae
          noParent: false
    hooks: [afterUpdate]
    inputs:
      key: karpenter.sh/discovery
      resourceId: <prod-eksCluster security group>
      value: production
    inputsDependOn:
      resourceId: [Cluster prod-eksCluster]
    parent: Cluster prod
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      resourceId: <unknown>

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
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
      addon: <resource> Addon prod-vpc-cni, id production:vpc-cni
      addonVersion: v1.34.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: windows
  type: aws:iam/role:Role

- name: '{"logGroupNamePrefix":"/aws/eks/production/cluster"}'
  type: aws:cloudwatch/getLogGroups:getLogGroups
  update:
    version: 6.83.4

- name: '{"instanceType":"g5.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update: <absent>
  firstPreview:
    version: 6.83.4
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

- name: '{"id":"subnet-0c40000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c40000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<developers>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<windows>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"name":"production"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  firstPreview:
    version: 6.83.4
  nextPreview:
    version: 6.83.4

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
  type: aws:index/getCallerIdentity:getCallerIdentity
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
