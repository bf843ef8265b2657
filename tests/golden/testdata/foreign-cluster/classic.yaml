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
        vpcCni: <resource> VpcCniAddon auto-vpc-cni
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
          hasOwnRole: true
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: classic
        endpoint: <auto-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <auto-eksCluster issuer>
        mappedRoles: {}
        name: <auto-eksCluster>
        nodesNeed: [<urn> Addon auto-vpc-cni, <urn> Addon auto-kube-proxy]
        primarySecurityGroupId: <auto-eksCluster security group>
        privateEndpoint: false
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
        - VpcCniAddon auto-vpc-cni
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
    parent: Cluster auto-eksCluster
    protect: false
    replacementTrigger: <auto-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: auto-eksCluster-<besideAuto-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: auto-eksCluster-<digest of besideAuto-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold auto-eksCluster-entry-<besideAuto-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster auto, Cluster auto-eksCluster]
      principalArn:
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
    parent: Cluster auto-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: auto-eksCluster-<besideAuto-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: auto-eksCluster-<digest of besideAuto-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold auto-eksCluster-entry-<besideAuto-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <auto-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster auto, Cluster auto-eksCluster]
      principalArn:
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
    parent: Cluster auto-eksCluster
    protect: false
    replacementTrigger: <besideAuto-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: auto-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <auto-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold auto-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster auto-eksCluster]
    parent: Cluster auto-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: auto-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <auto-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster auto-eksCluster]
    parent: Cluster auto-eksCluster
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

- name: auto-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster auto-eksCluster]
      value: [Cluster auto-eksCluster]
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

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
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: auto-eksCluster-entry-<besideAuto-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: auto-eksCluster-entry-<digest of besideAuto-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster auto
        - Cluster auto-eksCluster
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: auto-eksCluster-entry-<besideAuto-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: auto-eksCluster-entry-<digest of besideAuto-instanceRole-role>
          noParent: false
    inputs:
      key: <auto-eksCluster> arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster auto
        - Cluster auto-eksCluster
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
    parent: Cluster auto-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>
  nextPreview:
    inputs:
      value: <absent>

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

- name: auto-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole auto-instanceRole
    version: 6.83.4

- name: auto-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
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

- name: auto-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon auto-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <auto-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<auto-vpc-cni-podRole-role>
          serviceAccount: aws-node
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster auto-eksCluster]
      clusterName: [Cluster auto-eksCluster]
      podIdentityAssociations:
        - Role auto-vpc-cni-podRole-role
        - RolePolicyAttachment auto-vpc-cni-podRole-e1b295bd
    parent: VpcCniAddon auto-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: aws-node
  nextPreview:
    replaceOnChanges: <absent>

- name: auto-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon auto-vpc-cni, id <auto-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster auto
    providers:
      kubernetes: kubernetes auto-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon auto-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: auto-vpc-cni-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: VpcCniAddon auto-vpc-cni

- name: auto-vpc-cni-podRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <auto-vpc-cni-podRole-role>
    inputsDependOn:
      role: [Role auto-vpc-cni-podRole-role]
    parent: ServiceRole auto-vpc-cni-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: auto-vpc-cni-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole auto-vpc-cni-podRole
    version: 6.83.4

- name: besideAuto
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry auto-eksCluster-<besideAuto-instanceRole-role>
      - Addon auto-kube-proxy
      - Addon auto-vpc-cni
    hooks: [afterUpdate]
    inputs:
      clusterName: <auto-eksCluster>
      instanceTypes: [inf2.xlarge]
      nodeRoleArn: arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster auto, Cluster auto-eksCluster]
      nodeRoleArn:
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
      subnetIds: [Cluster auto]
      version: [Cluster auto]
    parent: ManagedNodeGroup besideAuto
    replacementTrigger: template=false customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry auto-eksCluster-<besideAuto-instanceRole-role name>
      - Addon auto-kube-proxy
      - Addon auto-vpc-cni
    inputs:
      clusterName: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: besideAuto
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      nodeGroup: <resource> NodeGroup besideAuto, id <auto-eksCluster>:<besideAuto>
      nodeRoleArn: arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
      nodeRoleName: <besideAuto-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup besideAuto]
      nodeGroup: [NodeGroup besideAuto]
      nodeRoleArn:
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
      nodeRoleName:
        - Role besideAuto-instanceRole-role
        - RolePolicyAttachment besideAuto-instanceRole-03516f97
        - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
      releaseVersion: [NodeGroup besideAuto]
    parent: Stack test-sandbox
  firstPreview:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs the Neuron device plugin, which their image lacks
    outputs:
      imageId: <unknown>
      nodeGroup: <resource> NodeGroup besideAuto, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: besideAuto-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 56153b9f310fdadd
    inputsDependOn:
      key: [Cluster auto]
    outputs:
      key: 56153b9f310fdadd
      value: 56153b9f310fdadd
    parent: ManagedNodeGroup besideAuto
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

- name: besideAuto-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <auto-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster auto, Cluster auto-eksCluster]
    parent: ManagedNodeGroup besideAuto
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: besideAuto-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup besideAuto

- name: besideAuto-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <besideAuto-instanceRole-role>
    inputsDependOn:
      role: [Role besideAuto-instanceRole-role]
    parent: ServiceRole besideAuto-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: besideAuto-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <besideAuto-instanceRole-role>
    inputsDependOn:
      role: [Role besideAuto-instanceRole-role]
    parent: ServiceRole besideAuto-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: besideAuto-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole besideAuto-instanceRole
    version: 6.83.4

- name: cni
  type: aws:eks/addon:Addon
  update:
    aliases:
      - spec:
          name: cni
          parentUrn: <urn> VpcCni cni
      - spec:
          name: cni
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <foreign>
      configurationValues: '{"enableWindowsIpam":"true","env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster foreign]
      clusterName: [Cluster foreign]
    parent: VpcCniAddon cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <foreign name>
  nextPreview:
    replaceOnChanges: <absent>

- name: cni
  type: eks:index:VpcCniAddon
  update:
    aliases:
      - spec:
          noParent: false
          type: eks:index:VpcCni
    component: true
    dependsOn: [Cluster foreign]
    outputs:
      addon: <resource> Addon cni, id <foreign>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon cni]
      addonVersion: [Cluster foreign]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      addon: <resource> Addon cni, id <unknown>
      addonVersion: <unknown>

- name: cni-awsVersion
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cni-awsVersion
          parentUrn: <urn> VpcCni cni
      - spec:
          name: cni-awsVersion
          noParent: false
    inputs:
      value: "6"
    parent: VpcCniAddon cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      clusterName: <foreign>
      resolveConflictsOnCreate: OVERWRITE
    inputsDependOn:
      clusterName: [Cluster foreign]
    parent: Addon coredns
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: coredns
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [Cluster foreign]
    outputs:
      addon: <resource> Addon coredns, id <foreign>:coredns
      addonVersion: v1.35.0-eksbuild.1
    outputsDependOn:
      addon: [Addon coredns]
      addonVersion: [Addon coredns]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      addon: <resource> Addon coredns, id <unknown>
      addonVersion: <unknown>

- name: coredns-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Addon coredns
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: foreign
  type: aws:eks/cluster:Cluster

- name: foreign-<linux-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: foreign-<linux-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: foreign-<windows-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview: {}

- name: foreign-<windows-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  firstPreview: <absent>

- name: foreign-entry-<linux-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: foreign-entry-<digest of linux-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster foreign
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd
    parent: Cluster foreign
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: foreign-entry-<linux-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: foreign-entry-<digest of linux-instanceRole-role>
          noParent: false
    inputs:
      key: <foreign> arn:aws:iam::210987654321:role/<linux-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster foreign
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd
    parent: Cluster foreign
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>
  nextPreview:
    inputs:
      value: <absent>

- name: foreign-entry-<windows-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: foreign-entry-<digest of windows-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster foreign
        - Role windows-instanceRole-role
        - RolePolicyAttachment windows-instanceRole-03516f97
        - RolePolicyAttachment windows-instanceRole-3eb088f2
        - RolePolicyAttachment windows-instanceRole-e1b295bd
    parent: Cluster foreign
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: foreign-entry-<windows-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: foreign-entry-<digest of windows-instanceRole-role>
          noParent: false
    inputs:
      key: <foreign> arn:aws:iam::210987654321:role/<windows-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster foreign
        - Role windows-instanceRole-role
        - RolePolicyAttachment windows-instanceRole-03516f97
        - RolePolicyAttachment windows-instanceRole-3eb088f2
        - RolePolicyAttachment windows-instanceRole-e1b295bd
    parent: Cluster foreign
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>
  nextPreview:
    inputs:
      value: <absent>

- name: foreign-shared-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster foreign
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: linux
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry foreign-<linux-instanceRole-role>
      - Role linux-instanceRole-role
      - RolePolicyAttachment linux-instanceRole-03516f97
      - RolePolicyAttachment linux-instanceRole-3eb088f2
      - RolePolicyAttachment linux-instanceRole-e1b295bd
    hooks: [afterUpdate]
    inputs:
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          minHealthyPercentage: 50
        strategy: Rolling
      launchTemplate:
        name: <linux-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: kubernetes.io/cluster/<foreign>
          propagateAtLaunch: true
          value: owned
        - key: Name
          propagateAtLaunch: true
          value: <foreign>-worker
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate linux-launchTemplate]
      tags: [Cluster foreign]
      vpcZoneIdentifiers: [Cluster foreign]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry foreign-<linux-instanceRole-role name>
      - Role linux-instanceRole-role
      - RolePolicyAttachment linux-instanceRole-03516f97
      - RolePolicyAttachment linux-instanceRole-3eb088f2
      - RolePolicyAttachment linux-instanceRole-e1b295bd
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: linux
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [Cluster foreign]
    outputs:
      autoScalingGroup: <resource> Group linux, id <linux>
      extraNodeSecurityGroups: []
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
      launchTemplateId: <linux-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<linux-instanceRole-role>
      nodeRoleName: <linux-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup linux-nodeSecurityGroup, id <linux-nodeSecurityGroup>
      nodeSecurityGroupId: <linux-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: "20261101"
    outputsDependOn:
      autoScalingGroup: [Group linux]
      imageId: [Cluster foreign, Group linux]
      launchTemplateId: [LaunchTemplate linux-launchTemplate]
      launchTemplateVersion: [LaunchTemplate linux-launchTemplate]
      nodeRoleArn:
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd
      nodeRoleName:
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd
      nodeSecurityGroup: [SecurityGroup linux-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup linux-nodeSecurityGroup
        - SecurityGroupRule linux-eksClusterIngressRule
        - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
        - SecurityGroupRule linux-eksNodeClusterIngressRule
        - SecurityGroupRule linux-eksNodeIngressRule
        - SecurityGroupRule linux-eksNodeInternetEgressRule
      releaseVersion: [Cluster foreign, Group linux]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group linux, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup linux-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: linux-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: NodeGroupV2 linux
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: linux-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <foreign>
      value: resource
    inputsDependOn:
      key: [Cluster foreign]
    parent: NodeGroupV2 linux
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: linux-eksClusterIngressRule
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
      securityGroupId: <foreign security group>
      sourceSecurityGroupId: <linux-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster foreign]
      sourceSecurityGroupId: [SecurityGroup linux-nodeSecurityGroup]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: linux-eksExtApiServerClusterIngressRule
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
      securityGroupId: <linux-nodeSecurityGroup>
      sourceSecurityGroupId: <foreign security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup linux-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster foreign]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: linux-eksNodeClusterIngressRule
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
      securityGroupId: <linux-nodeSecurityGroup>
      sourceSecurityGroupId: <foreign security group>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup linux-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster foreign]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: linux-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <linux-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup linux-nodeSecurityGroup]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: linux-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <linux-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup linux-nodeSecurityGroup]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: linux-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <linux-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry foreign-<linux-instanceRole-role>
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd
    parent: NodeGroupV2 linux
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <linux-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry foreign-<linux-instanceRole-role name>
        - Role linux-instanceRole-role
        - RolePolicyAttachment linux-instanceRole-03516f97
        - RolePolicyAttachment linux-instanceRole-3eb088f2
        - RolePolicyAttachment linux-instanceRole-e1b295bd

- name: linux-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 linux

- name: linux-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <linux-instanceRole-role>
    inputsDependOn:
      role: [Role linux-instanceRole-role]
    parent: ServiceRole linux-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: linux-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <linux-instanceRole-role>
    inputsDependOn:
      role: [Role linux-instanceRole-role]
    parent: ServiceRole linux-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: linux-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <linux-instanceRole-role>
    inputsDependOn:
      role: [Role linux-instanceRole-role]
    parent: ServiceRole linux-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: linux-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole linux-instanceRole
    version: 6.83.4

- name: linux-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings: []
      iamInstanceProfile:
        name: <linux-instanceProfile>
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
      instanceType: m7g.large
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: [<linux-nodeSecurityGroup>]
      userData: |
        #!/bin/bash

        /etc/eks/bootstrap.sh <foreign> \
          --apiserver-endpoint <foreign endpoint> \
          --b64-cluster-ca <foreign CA> \
          --dns-cluster-ip 172.20.0.10 \
          --ip-family ipv4
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile linux-instanceProfile]
      imageId: [Cluster foreign]
      networkInterfaces:
        - SecurityGroup linux-nodeSecurityGroup
        - SecurityGroupRule linux-eksClusterIngressRule
        - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
        - SecurityGroupRule linux-eksNodeClusterIngressRule
        - SecurityGroupRule linux-eksNodeIngressRule
        - SecurityGroupRule linux-eksNodeInternetEgressRule
      userData: [Cluster foreign]
    parent: NodeGroupV2 linux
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

- name: linux-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: linux-nodeSecurityGroup
        kubernetes.io/cluster/<foreign>: owned
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster foreign]
      vpcId: [Cluster foreign]
    parent: NodeGroupV2 linux
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>
      vpcId: <unknown>

- name: service
  type: aws:iam/role:Role

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: windows
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn: [AccessEntry foreign-<windows-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      amiType: WINDOWS_CORE_2022_x86_64
      clusterName: <foreign>
      instanceTypes: [m6i.large]
      launchTemplate:
        id: <windows-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<windows-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster foreign]
      launchTemplate: [LaunchTemplate windows-launchTemplate]
      nodeRoleArn:
        - Role windows-instanceRole-role
        - RolePolicyAttachment windows-instanceRole-03516f97
        - RolePolicyAttachment windows-instanceRole-3eb088f2
        - RolePolicyAttachment windows-instanceRole-e1b295bd
      subnetIds: [Cluster foreign]
      version: [Cluster foreign]
    parent: ManagedNodeGroup windows
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn: [AccessEntry foreign-<windows-instanceRole-role name>]
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: windows
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [Cluster foreign]
    outputs:
      imageId: <Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01>
      launchTemplateId: <windows-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup windows, id <foreign>:<windows>
      nodeRoleArn: arn:aws:iam::210987654321:role/<windows-instanceRole-role>
      nodeRoleName: <windows-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35-2026.11.01
    outputsDependOn:
      imageId: [NodeGroup windows]
      launchTemplateId: [LaunchTemplate windows-launchTemplate]
      launchTemplateVersion: [LaunchTemplate windows-launchTemplate]
      nodeGroup: [NodeGroup windows]
      nodeRoleArn:
        - Role windows-instanceRole-role
        - RolePolicyAttachment windows-instanceRole-03516f97
        - RolePolicyAttachment windows-instanceRole-3eb088f2
        - RolePolicyAttachment windows-instanceRole-e1b295bd
      nodeRoleName:
        - Role windows-instanceRole-role
        - RolePolicyAttachment windows-instanceRole-03516f97
        - RolePolicyAttachment windows-instanceRole-3eb088f2
        - RolePolicyAttachment windows-instanceRole-e1b295bd
      releaseVersion: [NodeGroup windows]
    parent: Stack test-sandbox
    warning:
      - 'amiType: pods on Windows nodes get no address until the cluster''s vpcCniOptions.configurationValues has enableWindowsIpam: "true" and its role has AmazonEKSVPCResourceController. CoreDNS also needs a Linux node or Fargate'
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup windows, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: windows-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 1a1bcf2ac4625106
    inputsDependOn:
      key: [Cluster foreign, LaunchTemplate windows-launchTemplate]
    outputs:
      key: 1a1bcf2ac4625106
      value: 1a1bcf2ac4625106
    parent: ManagedNodeGroup windows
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

- name: windows-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: ManagedNodeGroup windows
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: windows-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <foreign>
      value: resource
    inputsDependOn:
      key: [Cluster foreign]
    parent: ManagedNodeGroup windows
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: windows-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup windows

- name: windows-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <windows-instanceRole-role>
    inputsDependOn:
      role: [Role windows-instanceRole-role]
    parent: ServiceRole windows-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: windows-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <windows-instanceRole-role>
    inputsDependOn:
      role: [Role windows-instanceRole-role]
    parent: ServiceRole windows-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: windows-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <windows-instanceRole-role>
    inputsDependOn:
      role: [Role windows-instanceRole-role]
    parent: ServiceRole windows-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: windows-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole windows-instanceRole
    version: 6.83.4

- name: windows-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      userData: |
        <powershell>
        Set-Content -Path "$env:TEMP\pre-bootstrap.ps1" -Encoding UTF8 -Value @'
        Write-Output before
        '@
        & "$env:TEMP\pre-bootstrap.ps1"
        </powershell>
    parent: ManagedNodeGroup windows
    version: 6.83.4

- name: '{"filters":[{"name":"image-id","values":["<Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"name","values":["Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01"]}],"includeDeprecated":true,"owners":["801119661308"]}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"inf2.xlarge"}'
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

- name: '{"filters":[{"name":"instance-type","values":["inf2.xlarge"]}],"locationType":"availability-zone"}'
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

- name: '{"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<linux-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<windows-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<auto-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<auto-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","clusterName":"<foreign name>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","clusterName":"<foreign>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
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

- name: '{"clusterName":"<auto-eksCluster>","nodeGroupName":"<besideAuto>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<foreign>","nodeGroupName":"<windows>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<auto-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<foreign>"}'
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

- name: '{"name":"/aws/service/ami-windows-latest/Windows_Server-2022-English-Core-EKS_Optimized-1.35/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>
