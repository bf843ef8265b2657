- name: cache
  type: aws:ec2/securityGroup:SecurityGroup

- name: database
  type: aws:ec2/securityGroup:SecurityGroup

- name: nodes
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
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 75
        strategy: Rolling
      launchTemplate:
        name: <prod-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: origin
          propagateAtLaunch: true
          value: template
        - key: team
          propagateAtLaunch: true
          value: platform
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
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
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: ""
      clusterSecurityGroupId: <prod-eksCluster security group>
      core:
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
            type: EC2_LINUX
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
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
          cloudFormationTags:
            origin: template
          encryptRootBlockDevice: true
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
          instanceType: m7g.large
          keyName: ops
          minRefreshPercentage: 75
          spotPrice: "0.05"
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
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API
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
      nodeSecurityGroupId: <prod-eksCluster security group>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterSecurityGroupId: [Cluster prod-eksCluster]
      core:
        - Cluster prod-eksCluster
        - InstanceProfile prod-instanceProfile
        - Role prod-eksRole-role
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s
      defaultNodeGroup: [Group prod, SecurityGroup prod-nodeSecurityGroup]
      defaultNodeGroupAsgName: [Group prod]
      eksCluster: [Cluster prod-eksCluster]
      endpoint: [Cluster prod-eksCluster]
      facts: [Cluster prod-eksCluster]
      instanceRoles: [Role prod-instanceRole-role]
      kubeconfig: [Cluster prod-eksCluster]
      kubeconfigJson: [Cluster prod-eksCluster]
      name: [Cluster prod-eksCluster]
      nodeSecurityGroupId: [Cluster prod-eksCluster]
      oidcIssuer: [Cluster prod-eksCluster]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries:
          - principalArn: <unknown>
            type: EC2_LINUX
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <unknown>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroupAsgName: <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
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
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        team: platform
    inputsDependOn:
      addonVersion: [Hold prod-coredns-version]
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

- name: prod-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns-ready
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster endpoint>
      value: "true"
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

- name: prod-coredns-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'coredns 1.35 '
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
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        pulumi-eks-go/defaults: secure
        team: platform
      vpcConfig:
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>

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
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [Role nodes]
      tags: [Cluster prod]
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
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [Role nodes]
      tags: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <nodes unique id>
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
      tags:
        team: platform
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
      tags:
        team: platform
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
      key: [Cluster prod, Cluster prod-eksCluster, Role nodes]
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
      key: [Cluster prod, Cluster prod-eksCluster, Role nodes]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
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
      securityGroupId: <prod-eksCluster security group>
      sourceSecurityGroupId: <prod-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod-eksCluster]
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
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod-eksCluster]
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
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod-eksCluster]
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

- name: prod-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id '
      value: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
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

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, nodeRole]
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
      tags:
        team: platform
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
      tags:
        team: platform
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

- name: prod-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      iamInstanceProfile:
        name: <prod-instanceProfile>
      imageId: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
      instanceMarketOptions:
        marketType: spot
        spotOptions:
          maxPrice: "0.05"
      instanceType: m7g.large
      keyName: ops
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      networkInterfaces:
        - securityGroups: [<prod-nodeSecurityGroup>, <prod-eksCluster security group>]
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
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary="BOUNDARY"

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          cluster:
            name: "<prod-eksCluster>"
            apiServerEndpoint: "<prod-eksCluster endpoint>"
            certificateAuthority: "<prod-eksCluster CA>"
            cidr: "172.20.0.0/16"

        --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Hold prod-image]
      networkInterfaces:
        - Cluster prod-eksCluster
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
        - securityGroups: <unknown>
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
        team: platform
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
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

- name: spot
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role nodes
    hooks: [afterUpdate]
    inputs:
      capacityRebalance: false
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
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
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: team
          propagateAtLaunch: true
          value: platform
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      mixedInstancesPolicy: [LaunchTemplate spot-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role nodes
    inputs:
      mixedInstancesPolicy:
        launchTemplate:
          launchTemplateSpecification:
            launchTemplateId: <unknown>
            version: <unknown>
      tags: <unknown>

- name: spot
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group spot, id <spot>
      extraNodeSecurityGroups: []
      imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      launchTemplateId: <spot-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroup: <resource> SecurityGroup spot-nodeSecurityGroup, id <spot-nodeSecurityGroup>
      nodeSecurityGroupId: <spot-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
    outputsDependOn:
      autoScalingGroup: [Group spot]
      imageId: [Group spot, Hold spot-image]
      launchTemplateId: [LaunchTemplate spot-launchTemplate]
      launchTemplateVersion: [LaunchTemplate spot-launchTemplate]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      nodeSecurityGroup: [SecurityGroup spot-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup spot-nodeSecurityGroup
        - SecurityGroupRule spot-eksClusterIngressRule
        - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
        - SecurityGroupRule spot-eksNodeClusterIngressRule
        - SecurityGroupRule spot-eksNodeIngressRule
        - SecurityGroupRule spot-eksNodeInternetEgressRule
      releaseVersion: [Group spot, Hold spot-image]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group spot, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup spot-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: spot-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 spot
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: spot-eksClusterIngressRule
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
      securityGroupId: <prod-eksCluster security group>
      sourceSecurityGroupId: <spot-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod]
      sourceSecurityGroupId: [SecurityGroup spot-nodeSecurityGroup]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: spot-eksExtApiServerClusterIngressRule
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
      securityGroupId: <spot-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup spot-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: spot-eksNodeClusterIngressRule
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
      securityGroupId: <spot-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup spot-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: spot-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <spot-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup spot-nodeSecurityGroup]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: spot-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <spot-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup spot-nodeSecurityGroup]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: spot-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
      value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: NodeGroupV2 spot
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: spot-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <nodes>
      tags:
        team: platform
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<nodes>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role nodes
      tags: [Cluster prod]
    parent: NodeGroupV2 spot
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <nodes name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<nodes name>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role nodes

- name: spot-launchTemplate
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
      iamInstanceProfile:
        name: <spot-instanceProfile>
      imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      networkInterfaces:
        - securityGroups: [<spot-nodeSecurityGroup>, <prod-eksCluster security group>]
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
        [settings.host-containers.admin]
        enabled = true

        [settings.kubernetes]
        api-server = "<prod-eksCluster endpoint>"
        cluster-certificate = "<prod-eksCluster CA>"
        cluster-dns-ip = "172.20.0.10"
        cluster-name = "<prod-eksCluster>"
        max-pods = 1500

        [settings.kubernetes.node-taints]
        spot = [ ":PreferNoSchedule" ]
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile spot-instanceProfile]
      imageId: [Hold spot-image]
      networkInterfaces:
        - Cluster prod
        - SecurityGroup spot-nodeSecurityGroup
        - SecurityGroupRule spot-eksClusterIngressRule
        - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
        - SecurityGroupRule spot-eksNodeClusterIngressRule
        - SecurityGroupRule spot-eksNodeIngressRule
        - SecurityGroupRule spot-eksNodeInternetEgressRule
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 spot
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>
      userData: <unknown>

- name: spot-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: spot-nodeSecurityGroup
        team: platform
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 spot
    version: 6.83.4

- name: spot-options
  type: eks:index:Hold
  update:
    inputs:
      seen: [size1]
    parent: NodeGroupV2 spot
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: training
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role nodes
    hooks: [afterUpdate]
    inputs:
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <training-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: team
          propagateAtLaunch: true
          value: platform
      vpcZoneIdentifiers: [subnet-0c20000000000000a]
    inputsDependOn:
      launchTemplate: [LaunchTemplate training-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role nodes
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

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
    parent: NodeGroupV2 training
    version: 6.83.4

- name: training
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group training, id <training>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
      launchTemplateId: <training-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroup: <resource> SecurityGroup training-nodeSecurityGroup, id <training-nodeSecurityGroup>
      nodeSecurityGroupId: <training-nodeSecurityGroup>
      placementGroupName: <training>
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group training]
      imageId: [Group training, Hold training-image]
      launchTemplateId: [LaunchTemplate training-launchTemplate]
      launchTemplateVersion: [LaunchTemplate training-launchTemplate]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      nodeSecurityGroup: [SecurityGroup training-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup training-nodeSecurityGroup
        - SecurityGroupRule training-eksClusterIngressRule
        - SecurityGroupRule training-eksExtApiServerClusterIngressRule
        - SecurityGroupRule training-eksNodeClusterIngressRule
        - SecurityGroupRule training-eksNodeIngressRule
        - SecurityGroupRule training-eksNodeInternetEgressRule
      placementGroupName: [PlacementGroup training]
      releaseVersion: [Group training, Hold training-image]
    parent: Stack test-sandbox
  firstPreview:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      autoScalingGroup: <resource> Group training, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup training-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      placementGroupName: <unknown>
      releaseVersion: <unknown>

- name: training-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 training
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: training-eksClusterIngressRule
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
      securityGroupId: <prod-eksCluster security group>
      sourceSecurityGroupId: <training-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod]
      sourceSecurityGroupId: [SecurityGroup training-nodeSecurityGroup]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: training-eksExtApiServerClusterIngressRule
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
      securityGroupId: <training-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup training-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: training-eksNodeClusterIngressRule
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
      securityGroupId: <training-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup training-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: training-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <training-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup training-nodeSecurityGroup]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: training-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <training-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup training-nodeSecurityGroup]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: training-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
      value: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: NodeGroupV2 training
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: training-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <nodes>
      tags:
        team: platform
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<nodes>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role nodes
      tags: [Cluster prod]
    parent: NodeGroupV2 training
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <nodes name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<nodes name>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role nodes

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
          capacityReservationResourceGroupArn: arn:aws:resource-groups:us-west-2:210987654321:group/training
      iamInstanceProfile:
        name: <training-instanceProfile>
      imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>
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
          securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 1
          securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 2
          securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
        - deleteOnTermination: "true"
          deviceIndex: 1
          interfaceType: efa-only
          networkCardIndex: 3
          securityGroups: [<training-nodeSecurityGroup>, <prod-eksCluster security group>]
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
            name: "<prod-eksCluster>"
            apiServerEndpoint: "<prod-eksCluster endpoint>"
            certificateAuthority: "<prod-eksCluster CA>"
            cidr: "172.20.0.0/16"

        --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile training-instanceProfile]
      imageId: [Hold training-image]
      networkInterfaces:
        - Cluster prod
        - SecurityGroup training-nodeSecurityGroup
        - SecurityGroupRule training-eksClusterIngressRule
        - SecurityGroupRule training-eksExtApiServerClusterIngressRule
        - SecurityGroupRule training-eksNodeClusterIngressRule
        - SecurityGroupRule training-eksNodeIngressRule
        - SecurityGroupRule training-eksNodeInternetEgressRule
      placement: [PlacementGroup training]
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 training
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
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
      userData: <unknown>

- name: training-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: training-nodeSecurityGroup
        team: platform
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 training
    version: 6.83.4

- name: training-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: NodeGroupV2 training
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: web
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<web-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    hooks: [afterUpdate]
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
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: k8s.io/cluster-autoscaler/enabled
          propagateAtLaunch: true
          value: "true"
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: team
          propagateAtLaunch: true
          value: platform
        - key: workload
          propagateAtLaunch: true
          value: web
      vpcZoneIdentifiers: [subnet-0c20000000000000a]
    inputsDependOn:
      launchTemplate: [LaunchTemplate web-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<web-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role web-instanceRole-role
      - RolePolicyAttachment web-instanceRole-32bf35c5
      - RolePolicyAttachment web-instanceRole-7d4a2476
      - RolePolicyAttachment web-instanceRole-e6b32bbc
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: web
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [SecurityGroup cache]
    outputs:
      autoScalingGroup: <resource> Group web, id <web>
      extraNodeSecurityGroups: ['<resource> SecurityGroup database, id <database>']
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      launchTemplateId: <web-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>
      nodeRoleName: <web-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup web-nodeSecurityGroup, id <web-nodeSecurityGroup>
      nodeSecurityGroupId: <web-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.34.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group web]
      imageId: [Group web, Hold web-image]
      launchTemplateId: [LaunchTemplate web-launchTemplate]
      launchTemplateVersion: [LaunchTemplate web-launchTemplate]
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
      nodeSecurityGroup: [SecurityGroup web-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup web-nodeSecurityGroup
        - SecurityGroupRule web-eksClusterIngressRule
        - SecurityGroupRule web-eksExtApiServerClusterIngressRule
        - SecurityGroupRule web-eksNodeClusterIngressRule
        - SecurityGroupRule web-eksNodeIngressRule
        - SecurityGroupRule web-eksNodeInternetEgressRule
      releaseVersion: [Group web, Hold web-image]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group web, id <unknown>
      extraNodeSecurityGroups: ['<resource> SecurityGroup database, id <unknown>']
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup web-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: web-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 web
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: web-eksClusterIngressRule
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
      securityGroupId: <prod-eksCluster security group>
      sourceSecurityGroupId: <web-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod]
      sourceSecurityGroupId: [SecurityGroup web-nodeSecurityGroup]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: web-eksExtApiServerClusterIngressRule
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
      securityGroupId: <web-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup web-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: web-eksNodeClusterIngressRule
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
      securityGroupId: <web-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksCluster security group>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup web-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: web-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <web-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup web-nodeSecurityGroup]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: web-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <web-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup web-nodeSecurityGroup]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: web-image
  type: eks:index:Hold
  update:
    inputs:
      key: us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id december
      value: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
    inputsDependOn:
      key: [Cluster prod]
    parent: NodeGroupV2 web
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: web-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      path: /nodes/
      role: <web-instanceRole-role>
      tags:
        team: platform
        workload: web
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<web-instanceRole-role>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc
      tags: [Cluster prod]
    parent: NodeGroupV2 web
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <web-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<web-instanceRole-role name>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role web-instanceRole-role
        - RolePolicyAttachment web-instanceRole-32bf35c5
        - RolePolicyAttachment web-instanceRole-7d4a2476
        - RolePolicyAttachment web-instanceRole-e6b32bbc

- name: web-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 web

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
    parent: NodeGroupV2 web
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
          securityGroups: [<web-nodeSecurityGroup>, <prod-eksCluster security group>, <database>, <cache>]
      tagSpecifications:
        - resourceType: instance
          tags:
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
          cluster:
            name: "<prod-eksCluster>"
            apiServerEndpoint: "<prod-eksCluster endpoint>"
            certificateAuthority: "<prod-eksCluster CA>"
            cidr: "172.20.0.0/16"

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          kubelet:
            flags:
              - "--max-pods=58"
              - "--node-labels=role=web"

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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile web-instanceProfile]
      imageId: [Hold web-image]
      keyName: [KeyPair web-keyPair]
      networkInterfaces:
        - Cluster prod
        - SecurityGroup cache
        - SecurityGroup database
        - SecurityGroup web-nodeSecurityGroup
        - SecurityGroupRule web-eksClusterIngressRule
        - SecurityGroupRule web-eksExtApiServerClusterIngressRule
        - SecurityGroupRule web-eksNodeClusterIngressRule
        - SecurityGroupRule web-eksNodeIngressRule
        - SecurityGroupRule web-eksNodeInternetEgressRule
      tagSpecifications: [Cluster prod]
      tags: [Cluster prod]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 web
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

- name: web-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: web-nodeSecurityGroup
        team: platform
        workload: web
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 web
    version: 6.83.4

- name: web-options
  type: eks:index:Hold
  update:
    inputs:
      seen:
        - iops0
        - iops1
        - metadataIpv6
        - metadataTags
        - size0
        - size1
        - throughput0
        - throughput1
    parent: NodeGroupV2 web
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: web-terminationHook
  type: aws:autoscaling/lifecycleHook:LifecycleHook
  update:
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <web>
      defaultResult: CONTINUE
      heartbeatTimeout: 300
      lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
    inputsDependOn:
      autoscalingGroupName: [Group web]
    parent: NodeGroupV2 web
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-nvidia-1.35-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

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

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}'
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

- name: '{"name":"<prod-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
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
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
