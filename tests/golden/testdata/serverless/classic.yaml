- name: auto
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<auto-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: <auto-nodeRole-role>
      awsVersion: "6"
      certificateAuthority: <auto-eksCluster CA>
      clusterIngressRuleId: ""
      clusterSecurityGroupId: <auto-eksCluster security group>
      core:
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/<auto-instanceRole-role>
            type: EC2_LINUX
        cluster: <resource> Cluster auto-eksCluster, id <auto-eksCluster>
        clusterIamRole: <resource> Role auto-eksRole-role, id <auto-eksRole-role>
        endpoint: <auto-eksCluster endpoint>
        instanceRoles: ['<resource> Role auto-instanceRole-role, id <auto-instanceRole-role>']
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <auto-eksCluster CA>
                server: <auto-eksCluster endpoint>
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
                    - <auto-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          instanceProfile: <resource> InstanceProfile auto-instanceProfile, id <auto-instanceProfile>
        provider: <resource> kubernetes auto-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: classic
      eksCluster: <resource> Cluster auto-eksCluster, id <auto-eksCluster>
      endpoint: <auto-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<auto-eksCluster>
        authenticationMode: API
        autoMode: true
        awsVersion: "6"
        certificateAuthority: <auto-eksCluster CA>
        cni:
          missing: true
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: classic
        endpoint: <auto-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <auto-eksCluster issuer>
        mappedRoles: {}
        name: <auto-eksCluster>
        nodesNeed: []
        primarySecurityGroupId: <auto-eksCluster security group>
        privateEndpoint: false
        proxy: http://proxy.example.com:3128
        publicEndpoint: true
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: ['<resource> Role auto-instanceRole-role, id <auto-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <auto-eksCluster CA>
              server: <auto-eksCluster endpoint>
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
                  - <auto-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <auto-eksCluster>
      nodeSecurityGroupId: <auto-eksCluster security group>
      oidcIssuer: <auto-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <auto-eksCluster issuer>
      primarySecurityGroupId: <auto-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster auto-eksCluster]
      autoModeNodeRoleName:
        - Role auto-nodeRole-role
        - RolePolicyAttachment auto-nodeRole-22021ef5
        - RolePolicyAttachment auto-nodeRole-7b85ae6b
      certificateAuthority: [Cluster auto-eksCluster]
      clusterSecurityGroupId: [Cluster auto-eksCluster]
      core:
        - Cluster auto-eksCluster
        - InstanceProfile auto-instanceProfile
        - Role auto-eksRole-role
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
        - kubernetes auto-eks-k8s
      eksCluster: [Cluster auto-eksCluster]
      endpoint: [Cluster auto-eksCluster]
      facts: [Cluster auto-eksCluster]
      instanceRoles: [Role auto-instanceRole-role]
      kubeconfig: [Cluster auto-eksCluster]
      kubeconfigJson: [Cluster auto-eksCluster]
      name: [Cluster auto-eksCluster]
      nodeSecurityGroupId: [Cluster auto-eksCluster]
      oidcIssuer: [Cluster auto-eksCluster]
      oidcProviderUrl: [Cluster auto-eksCluster]
      primarySecurityGroupId: [Cluster auto-eksCluster]
      version: [Cluster auto-eksCluster]
    parent: Stack test-sandbox
    warning:
      - 'proxy: applies only to writes to aws-auth; set defaults: secure to put it in the kubeconfig too'
  firstPreview:
    outputs:
      arn: <unknown>
      autoModeNodeRoleName: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries:
          - principalArn: <unknown>
            type: EC2_LINUX
        cluster: <resource> Cluster auto-eksCluster, id <unknown>
        clusterIamRole: <resource> Role auto-eksRole-role, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role auto-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          instanceProfile: <resource> InstanceProfile auto-instanceProfile, id <unknown>
      eksCluster: <resource> Cluster auto-eksCluster, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
        version: <unknown>
      instanceRoles: ['<resource> Role auto-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

- name: auto-autoModeRoleArn
  type: eks:index:Hold
  update:
    inputs:
      value: arn:aws:iam::210987654321:role/<auto-nodeRole-role>
    inputsDependOn:
      value:
        - Role auto-nodeRole-role
        - RolePolicyAttachment auto-nodeRole-22021ef5
        - RolePolicyAttachment auto-nodeRole-7b85ae6b
    parent: Cluster auto
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      value: <unknown>

- name: auto-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster auto
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: auto-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: classic
    parent: Cluster auto
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: auto-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <auto-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster auto-eksCluster]
      clusterName: [Cluster auto-eksCluster]
    parent: Cluster auto
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: auto-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <auto-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster auto-eksCluster]
      kubeconfig: [Cluster auto-eksCluster]
    parent: Cluster auto
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: auto-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold auto-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    inputs:
      accessConfig:
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: true
      bootstrapSelfManagedAddons: false
      computeConfig:
        enabled: true
        nodePools: [general-purpose, system]
        nodeRoleArn: arn:aws:iam::210987654321:role/<auto-nodeRole-role>
      kubernetesNetworkConfig:
        elasticLoadBalancing:
          enabled: true
        ipFamily: ipv4
      roleArn: arn:aws:iam::210987654321:role/<auto-eksRole-role>
      storageConfig:
        blockStorage:
          enabled: true
      tags:
        Name: auto-eksCluster
        pulumi-eks-go/defaults: classic
      vpcConfig:
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      computeConfig:
        - Role auto-nodeRole-role
        - RolePolicyAttachment auto-nodeRole-22021ef5
        - RolePolicyAttachment auto-nodeRole-7b85ae6b
      roleArn:
        - Role auto-eksRole-role
        - RolePolicyAttachment auto-eksRole-1587f79c
        - RolePolicyAttachment auto-eksRole-1e381056
        - RolePolicyAttachment auto-eksRole-4b490823
        - RolePolicyAttachment auto-eksRole-9ae443cd
        - RolePolicyAttachment auto-eksRole-d86a545b
    parent: Cluster auto
    version: 6.83.4
  firstPreview:
    inputs:
      computeConfig:
        nodeRoleArn: <unknown>
      roleArn: <unknown>

- name: auto-eksCluster-<auto-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: auto-eksCluster-<digest of auto-instanceRole-role name>
          noParent: false
      - spec:
          name: auto-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster auto
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold auto-eksCluster-entry-<auto-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster auto-eksCluster]
      principalArn:
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
    parent: Cluster auto-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: auto-eksCluster-<auto-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: auto-eksCluster-<digest of auto-instanceRole-role>
          noParent: false
      - spec:
          name: auto-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster auto
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold auto-eksCluster-entry-<auto-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <auto-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<auto-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster auto-eksCluster]
      principalArn:
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
    parent: Cluster auto-eksCluster
    protect: false
    replacementTrigger: <auto-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: auto-eksCluster-entry-<auto-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: auto-eksCluster-entry-<digest of auto-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster auto-eksCluster
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: auto-eksCluster-entry-<auto-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: auto-eksCluster-entry-<digest of auto-instanceRole-role>
          noParent: false
    inputs:
      key: <auto-eksCluster> arn:aws:iam::210987654321:role/<auto-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster auto-eksCluster
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: auto-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster auto

- name: auto-eksRole-1587f79c
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy
      role: <auto-eksRole-role>
    inputsDependOn:
      role: [Role auto-eksRole-role]
    parent: ServiceRole auto-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-eksRole-1e381056
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy
      role: <auto-eksRole-role>
    inputsDependOn:
      role: [Role auto-eksRole-role]
    parent: ServiceRole auto-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <auto-eksRole-role>
    inputsDependOn:
      role: [Role auto-eksRole-role]
    parent: ServiceRole auto-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-eksRole-9ae443cd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
      role: <auto-eksRole-role>
    inputsDependOn:
      role: [Role auto-eksRole-role]
    parent: ServiceRole auto-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-eksRole-d86a545b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSComputePolicy
      role: <auto-eksRole-role>
    inputsDependOn:
      role: [Role auto-eksRole-role]
    parent: ServiceRole auto-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole auto-eksRole
    version: 6.83.4

- name: auto-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, autoMode, autoModeRole, nodeRole]
      value: "true"
    parent: Cluster auto
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: auto-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <auto-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry auto-eksCluster-<auto-instanceRole-role>
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd
    parent: Cluster auto
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <auto-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry auto-eksCluster-<auto-instanceRole-role name>
        - Role auto-instanceRole-role
        - RolePolicyAttachment auto-instanceRole-03516f97
        - RolePolicyAttachment auto-instanceRole-3eb088f2
        - RolePolicyAttachment auto-instanceRole-e1b295bd

- name: auto-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster auto

- name: auto-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <auto-instanceRole-role>
    inputsDependOn:
      role: [Role auto-instanceRole-role]
    parent: ServiceRole auto-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <auto-instanceRole-role>
    inputsDependOn:
      role: [Role auto-instanceRole-role]
    parent: ServiceRole auto-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <auto-instanceRole-role>
    inputsDependOn:
      role: [Role auto-instanceRole-role]
    parent: ServiceRole auto-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole auto-instanceRole
    version: 6.83.4

- name: auto-nodeRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster auto

- name: auto-nodeRole-22021ef5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
      role: <auto-nodeRole-role>
    inputsDependOn:
      role: [Role auto-nodeRole-role]
    parent: ServiceRole auto-nodeRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-nodeRole-7b85ae6b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy
      role: <auto-nodeRole-role>
    inputsDependOn:
      role: [Role auto-nodeRole-role]
    parent: ServiceRole auto-nodeRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-nodeRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole auto-nodeRole
    version: 6.83.4

- name: autoNodes
  type: aws:iam/role:Role

- name: fargate
  type: eks:index:Cluster
  update:
    component: true
    dependsOn: [Role pods]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<fargate-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <fargate-eksCluster CA>
      clusterIngressRuleId: <fargate-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <fargate-eksClusterSecurityGroup>
      clusterSecurityGroupId: <fargate-eksClusterSecurityGroup>
      core:
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
            type: EC2_LINUX
        cluster: <resource> Cluster fargate-eksCluster, id <fargate-eksCluster>
        clusterIamRole: <resource> Role fargate-eksRole-role, id <fargate-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <fargate-eksClusterSecurityGroup>
        endpoint: <fargate-eksCluster endpoint>
        fargateProfile: <resource> FargateProfile fargate-fargateProfile, id <fargate-eksCluster>:<fargate-fargateProfile>
        instanceRoles: ['<resource> Role fargate-instanceRole-role, id <fargate-instanceRole-role>']
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <fargate-eksCluster CA>
                server: <fargate-eksCluster endpoint>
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
                    - <fargate-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <fargate-eksClusterIngressRule>
          instanceProfile: <resource> InstanceProfile fargate-instanceProfile, id <fargate-instanceProfile>
          nodeSecurityGroup: <resource> SecurityGroup fargate-nodeSecurityGroup, id <fargate-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes fargate-eks-k8s
        publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
        storageClasses: {}
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
        vpcCni: <resource> VpcCniAddon fargate-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: classic
      eksCluster: <resource> Cluster fargate-eksCluster, id <fargate-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <fargate-eksClusterIngressRule>
      endpoint: <fargate-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<fargate-eksCluster>
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <fargate-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        credentials: {}
        defaults: classic
        endpoint: <fargate-eksCluster endpoint>
        fargateNamespaces: [default, kube-system]
        hasCompute: true
        ipFamily: ipv6
        issuer: <fargate-eksCluster issuer>
        mappedRoles: {}
        name: <fargate-eksCluster>
        nodesNeed: [<urn> Addon fargate-vpc-cni, <urn> Addon fargate-kube-proxy]
        primarySecurityGroupId: <fargate-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: fd12:3456:789a::/108
        version: "1.35"
      fargateProfileId: <fargate-eksCluster>:<fargate-fargateProfile>
      fargateProfileStatus: ACTIVE
      hybridNodeRoleArn: ""
      instanceRoles: ['<resource> Role fargate-instanceRole-role, id <fargate-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <fargate-eksCluster CA>
              server: <fargate-eksCluster endpoint>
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
                  - <fargate-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<fargate-eksCluster endpoint>","certificate-authority-data":"<fargate-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<fargate-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <fargate-eksCluster>
      nodeSecurityGroup: <resource> SecurityGroup fargate-nodeSecurityGroup, id <fargate-nodeSecurityGroup>
      nodeSecurityGroupId: <fargate-nodeSecurityGroup>
      oidcIssuer: <fargate-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <fargate-eksCluster issuer>
      primarySecurityGroupId: <fargate-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster fargate-eksCluster]
      authenticationMode: [Cluster fargate-eksCluster]
      certificateAuthority: [Cluster fargate-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule fargate-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup fargate-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]
      core:
        - Cluster fargate-eksCluster
        - FargateProfile fargate-fargateProfile
        - InstanceProfile fargate-instanceProfile
        - Role fargate-eksRole-role
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
        - SecurityGroup fargate-eksClusterSecurityGroup
        - SecurityGroup fargate-nodeSecurityGroup
        - SecurityGroupRule fargate-eksClusterIngressRule
        - SecurityGroupRule fargate-eksExtApiServerClusterIngressRule
        - SecurityGroupRule fargate-eksNodeClusterIngressRule
        - SecurityGroupRule fargate-eksNodeIngressRule
        - SecurityGroupRule fargate-eksNodeInternetEgressRule
        - VpcCniAddon fargate-vpc-cni
        - kubernetes fargate-eks-k8s
      eksCluster: [Cluster fargate-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule fargate-eksClusterIngressRule]
      endpoint: [Cluster fargate-eksCluster]
      facts: [Cluster fargate-eksCluster]
      fargateProfileId: [FargateProfile fargate-fargateProfile]
      fargateProfileStatus: [FargateProfile fargate-fargateProfile]
      instanceRoles: [Role fargate-instanceRole-role]
      kubeconfig: [Cluster fargate-eksCluster]
      kubeconfigJson: [Cluster fargate-eksCluster]
      name: [Cluster fargate-eksCluster]
      nodeSecurityGroup: [SecurityGroup fargate-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
      oidcIssuer: [Cluster fargate-eksCluster]
      oidcProviderUrl: [Cluster fargate-eksCluster]
      primarySecurityGroupId: [Cluster fargate-eksCluster]
      version: [Cluster fargate-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries:
          - principalArn: <unknown>
            type: EC2_LINUX
        cluster: <resource> Cluster fargate-eksCluster, id <unknown>
        clusterIamRole: <resource> Role fargate-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        fargateProfile: <resource> FargateProfile fargate-fargateProfile, id <unknown>
        instanceRoles: ['<resource> Role fargate-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile fargate-instanceProfile, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup fargate-nodeSecurityGroup, id <unknown>
      eksCluster: <resource> Cluster fargate-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
        version: <unknown>
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
      instanceRoles: ['<resource> Role fargate-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup fargate-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

- name: fargate-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster fargate
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: classic
    parent: Cluster fargate
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn:
      - FargateProfile fargate-fargateProfile
      - FargateProfile fargate-fargateProfile-jobs
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <fargate-eksCluster>
      configurationValues: '{"computeType":"Fargate"}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster fargate-eksCluster]
      clusterName: [Cluster fargate-eksCluster]
    parent: Cluster fargate
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: fargate-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <fargate-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<fargate-eksCluster endpoint>","certificate-authority-data":"<fargate-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<fargate-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster fargate-eksCluster]
      kubeconfig: [Cluster fargate-eksCluster]
    parent: Cluster fargate
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: fargate-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold fargate-inputs]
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
      kubernetesNetworkConfig:
        ipFamily: ipv6
      roleArn: arn:aws:iam::210987654321:role/<fargate-eksRole-role>
      tags:
        Name: fargate-eksCluster
        pulumi-eks-go/defaults: classic
      vpcConfig:
        securityGroupIds: [<fargate-eksClusterSecurityGroup>]
        subnetIds:
          - subnet-0c10000000000000a
          - subnet-0c10000000000000b
          - subnet-0c20000000000000a
          - subnet-0c20000000000000b
    inputsDependOn:
      roleArn: [Role fargate-eksRole-role, RolePolicyAttachment fargate-eksRole-4b490823]
      vpcConfig: [SecurityGroup fargate-eksClusterSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: fargate-eksCluster-<fargate-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of fargate-instanceRole-role name>
          noParent: false
      - spec:
          name: fargate-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster fargate
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<fargate-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn:
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
    parent: Cluster fargate-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: fargate-eksCluster-<fargate-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of fargate-instanceRole-role>
          noParent: false
      - spec:
          name: fargate-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster fargate
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<fargate-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <fargate-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn:
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
    parent: Cluster fargate-eksCluster
    protect: false
    replacementTrigger: <fargate-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: fargate-eksCluster-<fargate-podExecutionRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of fargate-podExecutionRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<fargate-podExecutionRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn:
        - Role fargate-podExecutionRole-role
        - RolePolicyAttachment fargate-podExecutionRole-6ad441d9
    parent: Cluster fargate-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: fargate-eksCluster-<fargate-podExecutionRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of fargate-podExecutionRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<fargate-podExecutionRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <fargate-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn:
        - Role fargate-podExecutionRole-role
        - RolePolicyAttachment fargate-podExecutionRole-6ad441d9
    parent: Cluster fargate-eksCluster
    protect: false
    replacementTrigger: <fargate-podExecutionRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: fargate-eksCluster-<pods name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of pods name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<pods name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn: [Role pods]
    parent: Cluster fargate-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: fargate-eksCluster-<pods>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-<digest of pods>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold fargate-eksCluster-entry-<pods>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <fargate-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<pods>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      principalArn: [Role pods]
    parent: Cluster fargate-eksCluster
    protect: false
    replacementTrigger: <pods unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: fargate-eksCluster-entry-<fargate-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of fargate-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster fargate-eksCluster
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-eksCluster-entry-<fargate-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of fargate-instanceRole-role>
          noParent: false
    inputs:
      key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster fargate-eksCluster
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: fargate-eksCluster-entry-<fargate-podExecutionRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of fargate-podExecutionRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster fargate-eksCluster
        - Role fargate-podExecutionRole-role
        - RolePolicyAttachment fargate-podExecutionRole-6ad441d9
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-eksCluster-entry-<fargate-podExecutionRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of fargate-podExecutionRole-role>
          noParent: false
    inputs:
      key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster fargate-eksCluster
        - Role fargate-podExecutionRole-role
        - RolePolicyAttachment fargate-podExecutionRole-6ad441d9
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: fargate-eksCluster-entry-<pods name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of pods name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key: [Cluster fargate-eksCluster, Role pods]
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-eksCluster-entry-<pods>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: fargate-eksCluster-entry-<digest of pods>
          noParent: false
    inputs:
      key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<pods>
      value: ours
    inputsDependOn:
      key: [Cluster fargate-eksCluster, Role pods]
    parent: Cluster fargate-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: fargate-eksClusterIngressRule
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
      securityGroupId: <fargate-eksClusterSecurityGroup>
      sourceSecurityGroupId: <fargate-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: fargate-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <fargate-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: fargate-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: fargate-eksClusterSecurityGroup
      vpcId: vpc-0c000000000000000
    parent: Cluster fargate
    version: 6.83.4

- name: fargate-eksExtApiServerClusterIngressRule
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
      securityGroupId: <fargate-nodeSecurityGroup>
      sourceSecurityGroupId: <fargate-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: fargate-eksNodeClusterIngressRule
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
      securityGroupId: <fargate-nodeSecurityGroup>
      sourceSecurityGroupId: <fargate-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: fargate-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <fargate-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: fargate-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <fargate-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: fargate-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster fargate

- name: fargate-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <fargate-eksRole-role>
    inputsDependOn:
      role: [Role fargate-eksRole-role]
    parent: ServiceRole fargate-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: fargate-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole fargate-eksRole
    version: 6.83.4

- name: fargate-fargateProfile
  type: aws:eks/fargateProfile:FargateProfile
  update:
    dependsOn:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
      - AccessEntry fargate-eksCluster-<pods>
    hooks: [afterUpdate]
    inputs:
      clusterName: <fargate-eksCluster>
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
      selectors:
        - namespace: default
        - namespace: kube-system
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      podExecutionRoleArn:
        - Role fargate-podExecutionRole-role
        - RolePolicyAttachment fargate-podExecutionRole-6ad441d9
    parent: Cluster fargate
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role name>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role name>
      - AccessEntry fargate-eksCluster-<pods name>
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>

- name: fargate-fargateProfile-jobs
  type: aws:eks/fargateProfile:FargateProfile
  update:
    dependsOn:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
      - AccessEntry fargate-eksCluster-<pods>
      - FargateProfile fargate-fargateProfile
    hooks: [afterUpdate]
    inputs:
      clusterName: <fargate-eksCluster>
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<pods>
      selectors:
        - labels:
            runs-on: fargate
          namespace: jobs
      subnetIds: [subnet-0c20000000000000a]
    inputsDependOn:
      clusterName: [Cluster fargate-eksCluster]
      podExecutionRoleArn: [Role pods]
    parent: Cluster fargate
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role name>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role name>
      - AccessEntry fargate-eksCluster-<pods name>
      - FargateProfile fargate-fargateProfile
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>

- name: fargate-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [nodeRole]
      value: "false"
    parent: Cluster fargate
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: fargate-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <fargate-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
        - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
        - AccessEntry fargate-eksCluster-<pods>
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd
    parent: Cluster fargate
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <fargate-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry fargate-eksCluster-<fargate-instanceRole-role name>
        - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role name>
        - AccessEntry fargate-eksCluster-<pods name>
        - Role fargate-instanceRole-role
        - RolePolicyAttachment fargate-instanceRole-03516f97
        - RolePolicyAttachment fargate-instanceRole-3eb088f2
        - RolePolicyAttachment fargate-instanceRole-e1b295bd

- name: fargate-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster fargate

- name: fargate-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <fargate-instanceRole-role>
    inputsDependOn:
      role: [Role fargate-instanceRole-role]
    parent: ServiceRole fargate-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: fargate-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <fargate-instanceRole-role>
    inputsDependOn:
      role: [Role fargate-instanceRole-role]
    parent: ServiceRole fargate-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: fargate-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <fargate-instanceRole-role>
    inputsDependOn:
      role: [Role fargate-instanceRole-role]
    parent: ServiceRole fargate-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: fargate-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole fargate-instanceRole
    version: 6.83.4

- name: fargate-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <fargate-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster fargate-eksCluster]
      clusterName: [Cluster fargate-eksCluster]
    parent: Cluster fargate
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: fargate-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: fargate-nodeSecurityGroup
        kubernetes.io/cluster/<fargate-eksCluster>: owned
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster fargate-eksCluster]
    parent: Cluster fargate
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: fargate-podExecutionRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster fargate

- name: fargate-podExecutionRole-6ad441d9
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
      role: <fargate-podExecutionRole-role>
    inputsDependOn:
      role: [Role fargate-podExecutionRole-role]
    parent: ServiceRole fargate-podExecutionRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: fargate-podExecutionRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
    parent: ServiceRole fargate-podExecutionRole
    version: 6.83.4

- name: fargate-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <fargate-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster fargate-eksCluster]
      clusterName: [Cluster fargate-eksCluster]
    parent: VpcCniAddon fargate-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: fargate-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon fargate-vpc-cni, id <fargate-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster fargate
    providers:
      kubernetes: kubernetes fargate-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon fargate-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: ownRole
  type: eks:index:Cluster
  update:
    component: true
    dependsOn: [Role autoNodes]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<ownRole-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <ownRole-eksCluster CA>
      clusterIngressRuleId: ""
      clusterSecurityGroupId: <ownRole-eksCluster security group>
      core:
        accessEntries: []
        cluster: <resource> Cluster ownRole-eksCluster, id <ownRole-eksCluster>
        clusterIamRole: <resource> Role ownRole-eksRole-role, id <ownRole-eksRole-role>
        endpoint: <ownRole-eksCluster endpoint>
        instanceRoles: []
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <ownRole-eksCluster CA>
                server: <ownRole-eksCluster endpoint>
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
                    - <ownRole-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions: {}
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: classic
      eksCluster: <resource> Cluster ownRole-eksCluster, id <ownRole-eksCluster>
      endpoint: <ownRole-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<ownRole-eksCluster>
        authenticationMode: API
        autoMode: true
        awsVersion: "6"
        certificateAuthority: <ownRole-eksCluster CA>
        cni:
          missing: true
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: classic
        endpoint: <ownRole-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <ownRole-eksCluster issuer>
        mappedRoles: {}
        name: <ownRole-eksCluster>
        nodesNeed: []
        primarySecurityGroupId: <ownRole-eksCluster security group>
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
              certificate-authority-data: <ownRole-eksCluster CA>
              server: <ownRole-eksCluster endpoint>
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
                  - <ownRole-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<ownRole-eksCluster endpoint>","certificate-authority-data":"<ownRole-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<ownRole-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <ownRole-eksCluster>
      nodeSecurityGroupId: <ownRole-eksCluster security group>
      oidcIssuer: <ownRole-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <ownRole-eksCluster issuer>
      primarySecurityGroupId: <ownRole-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster ownRole-eksCluster]
      certificateAuthority: [Cluster ownRole-eksCluster]
      clusterSecurityGroupId: [Cluster ownRole-eksCluster]
      core: [Cluster ownRole-eksCluster, Role ownRole-eksRole-role]
      eksCluster: [Cluster ownRole-eksCluster]
      endpoint: [Cluster ownRole-eksCluster]
      facts: [Cluster ownRole-eksCluster]
      kubeconfig: [Cluster ownRole-eksCluster]
      kubeconfigJson: [Cluster ownRole-eksCluster]
      name: [Cluster ownRole-eksCluster]
      nodeSecurityGroupId: [Cluster ownRole-eksCluster]
      oidcIssuer: [Cluster ownRole-eksCluster]
      oidcProviderUrl: [Cluster ownRole-eksCluster]
      primarySecurityGroupId: [Cluster ownRole-eksCluster]
      version: [Cluster ownRole-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster ownRole-eksCluster, id <unknown>
        clusterIamRole: <resource> Role ownRole-eksRole-role, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
      eksCluster: <resource> Cluster ownRole-eksCluster, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
        version: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

- name: ownRole-autoModeRoleArn
  type: eks:index:Hold
  update:
    inputs:
      value: arn:aws:iam::210987654321:role/<autoNodes>
    inputsDependOn:
      value: [Role autoNodes]
    parent: Cluster ownRole
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      value: <unknown>

- name: ownRole-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster ownRole
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ownRole-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: classic
    parent: Cluster ownRole
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ownRole-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <ownRole-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster ownRole-eksCluster]
      clusterName: [Cluster ownRole-eksCluster]
    parent: Cluster ownRole
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: ownRole-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold ownRole-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    inputs:
      accessConfig:
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: true
      bootstrapSelfManagedAddons: false
      computeConfig:
        enabled: true
        nodePools: [system]
        nodeRoleArn: arn:aws:iam::210987654321:role/<autoNodes>
      kubernetesNetworkConfig:
        elasticLoadBalancing:
          enabled: true
        ipFamily: ipv4
      roleArn: arn:aws:iam::210987654321:role/<ownRole-eksRole-role>
      storageConfig:
        blockStorage:
          enabled: true
      tags:
        Name: ownRole-eksCluster
        pulumi-eks-go/defaults: classic
      vpcConfig:
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      computeConfig: [Role autoNodes]
      roleArn:
        - Role ownRole-eksRole-role
        - RolePolicyAttachment ownRole-eksRole-1587f79c
        - RolePolicyAttachment ownRole-eksRole-1e381056
        - RolePolicyAttachment ownRole-eksRole-4b490823
        - RolePolicyAttachment ownRole-eksRole-9ae443cd
        - RolePolicyAttachment ownRole-eksRole-d86a545b
    parent: Cluster ownRole
    version: 6.83.4
  firstPreview:
    inputs:
      computeConfig:
        nodeRoleArn: <unknown>
      roleArn: <unknown>

- name: ownRole-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster ownRole

- name: ownRole-eksRole-1587f79c
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy
      role: <ownRole-eksRole-role>
    inputsDependOn:
      role: [Role ownRole-eksRole-role]
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownRole-eksRole-1e381056
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy
      role: <ownRole-eksRole-role>
    inputsDependOn:
      role: [Role ownRole-eksRole-role]
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownRole-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <ownRole-eksRole-role>
    inputsDependOn:
      role: [Role ownRole-eksRole-role]
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownRole-eksRole-9ae443cd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
      role: <ownRole-eksRole-role>
    inputsDependOn:
      role: [Role ownRole-eksRole-role]
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownRole-eksRole-d86a545b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSComputePolicy
      role: <ownRole-eksRole-role>
    inputsDependOn:
      role: [Role ownRole-eksRole-role]
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownRole-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole ownRole-eksRole
    version: 6.83.4

- name: ownRole-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, autoMode]
      value: "true"
    parent: Cluster ownRole
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: pods
  type: aws:iam/role:Role

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"subnetId":"subnet-0c10000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"subnetId":"subnet-0c10000000000000b"}'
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

- name: '{"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<auto-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<fargate-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pods>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<fargate-eksCluster>"}'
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

- name: '{"name":"<auto-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"name":"<ownRole-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>
