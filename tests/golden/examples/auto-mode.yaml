- name: auto-mode-sandbox
  type: pulumi:pulumi:Stack

- name: cluster
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: <cluster-nodeRole-role>
      awsVersion: "7"
      certificateAuthority: <cluster-eksCluster CA>
      clusterIngressRuleId: ""
      clusterSecurityGroupId: <cluster-eksCluster security group>
      core:
        accessEntries:
          - principalArn: arn:aws:iam::210987654321:role/<cluster-instanceRole-role>
            type: EC2_LINUX
        cluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <cluster-eksRole-role>
        endpoint: <cluster-eksCluster endpoint>
        instanceRoles: ['<resource> Role cluster-instanceRole-role, id <cluster-instanceRole-role>']
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <cluster-eksCluster CA>
                server: <cluster-eksCluster endpoint>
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
                    - <cluster-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          instanceProfile: <resource> InstanceProfile cluster-instanceProfile, id <cluster-instanceProfile>
        provider: <resource> kubernetes cluster-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure-v2
      eksCluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
      endpoint: <cluster-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
        authenticationMode: API
        autoMode: true
        awsVersion: "7"
        certificateAuthority: <cluster-eksCluster CA>
        cni:
          missing: true
        compact: true
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: secure-v2
        endpoint: <cluster-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <cluster-eksCluster issuer>
        mappedRoles: {}
        name: <cluster-eksCluster>
        nodesNeed: []
        primarySecurityGroupId: <cluster-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: ['<resource> Role cluster-instanceRole-role, id <cluster-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <cluster-eksCluster CA>
              server: <cluster-eksCluster endpoint>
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
                  - <cluster-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<cluster-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <cluster-eksCluster>
      nodeSecurityGroupId: <cluster-eksCluster security group>
      oidcIssuer: <cluster-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <cluster-eksCluster issuer>
      primarySecurityGroupId: <cluster-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster cluster-eksCluster]
      autoModeNodeRoleName:
        - Role cluster-nodeRole-role
        - RolePolicyAttachment cluster-nodeRole-22021ef5
        - RolePolicyAttachment cluster-nodeRole-7b85ae6b
      certificateAuthority: [Cluster cluster-eksCluster]
      clusterSecurityGroupId: [Cluster cluster-eksCluster]
      core:
        - Cluster cluster-eksCluster
        - InstanceProfile cluster-instanceProfile
        - Role cluster-eksRole-role
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
        - kubernetes cluster-eks-k8s
      eksCluster: [Cluster cluster-eksCluster]
      endpoint: [Cluster cluster-eksCluster]
      facts: [Cluster cluster-eksCluster]
      instanceRoles: [Role cluster-instanceRole-role]
      kubeconfig: [Cluster cluster-eksCluster]
      kubeconfigJson: [Cluster cluster-eksCluster]
      name: [Cluster cluster-eksCluster]
      nodeSecurityGroupId: [Cluster cluster-eksCluster]
      oidcIssuer: [Cluster cluster-eksCluster]
      oidcProviderUrl: [Cluster cluster-eksCluster]
      primarySecurityGroupId: [Cluster cluster-eksCluster]
      version: [Cluster cluster-eksCluster]
    parent: Stack auto-mode-sandbox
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
        cluster: <resource> Cluster cluster-eksCluster, id <unknown>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role cluster-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          instanceProfile: <resource> InstanceProfile cluster-instanceProfile, id <unknown>
      eksCluster: <resource> Cluster cluster-eksCluster, id <unknown>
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
      instanceRoles: ['<resource> Role cluster-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

- name: cluster-addons-installed
  type: eks:index:Hold
  update:
    inputs:
      parts:
        kube-proxy-installed:
          seen: []
        vpc-cni-installed:
          seen: []
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-autoModeRoleArn
  type: eks:index:Hold
  update:
    inputs:
      value: arn:aws:iam::210987654321:role/<cluster-nodeRole-role>
    inputsDependOn:
      value:
        - Role cluster-nodeRole-role
        - RolePolicyAttachment cluster-nodeRole-22021ef5
        - RolePolicyAttachment cluster-nodeRole-7b85ae6b
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      value: <unknown>

- name: cluster-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: secure-v2
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <cluster-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<cluster-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster cluster-eksCluster]
      kubeconfig: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: cluster-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold cluster-inputs]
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
        nodeRoleArn: arn:aws:iam::210987654321:role/<cluster-nodeRole-role>
      kubernetesNetworkConfig:
        elasticLoadBalancing:
          enabled: true
        ipFamily: ipv4
      roleArn: arn:aws:iam::210987654321:role/<cluster-eksRole-role>
      storageConfig:
        blockStorage:
          enabled: true
      tags:
        Name: cluster-eksCluster
        pulumi-eks-go/defaults: secure-v2
      vpcConfig:
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      computeConfig:
        - Role cluster-nodeRole-role
        - RolePolicyAttachment cluster-nodeRole-22021ef5
        - RolePolicyAttachment cluster-nodeRole-7b85ae6b
      roleArn:
        - Role cluster-eksRole-role
        - RolePolicyAttachment cluster-eksRole-1587f79c
        - RolePolicyAttachment cluster-eksRole-1e381056
        - RolePolicyAttachment cluster-eksRole-4b490823
        - RolePolicyAttachment cluster-eksRole-9ae443cd
        - RolePolicyAttachment cluster-eksRole-d86a545b
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      computeConfig:
        nodeRoleArn: <unknown>
      roleArn: <unknown>

- name: cluster-eksCluster-<cluster-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of cluster-instanceRole-role name>
          noParent: false
      - spec:
          name: cluster-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster cluster
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<cluster-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      principalArn:
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<cluster-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of cluster-instanceRole-role>
          noParent: false
      - spec:
          name: cluster-defaultNodeGroupInstanceRole
          parentUrn: <urn> Cluster cluster
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<cluster-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<cluster-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      principalArn:
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <cluster-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<cluster-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of cluster-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster-eksCluster
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<cluster-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of cluster-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<cluster-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster-eksCluster
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

- name: cluster-eksRole-1587f79c
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-1e381056
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-9ae443cd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-d86a545b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSComputePolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole cluster-eksRole
    version: 7.51.1

- name: cluster-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, autoMode, autoModeRole, nodeRole]
      value: "true"
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <cluster-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<cluster-instanceRole-role>
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd
    parent: Cluster cluster
    replacementTrigger: first
    version: 7.51.1
  firstPreview:
    inputs:
      role: <cluster-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<cluster-instanceRole-role name>
        - Role cluster-instanceRole-role
        - RolePolicyAttachment cluster-instanceRole-03516f97
        - RolePolicyAttachment cluster-instanceRole-3eb088f2
        - RolePolicyAttachment cluster-instanceRole-e1b295bd

- name: cluster-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

- name: cluster-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <cluster-instanceRole-role>
    inputsDependOn:
      role: [Role cluster-instanceRole-role]
    parent: ServiceRole cluster-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <cluster-instanceRole-role>
    inputsDependOn:
      role: [Role cluster-instanceRole-role]
    parent: ServiceRole cluster-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <cluster-instanceRole-role>
    inputsDependOn:
      role: [Role cluster-instanceRole-role]
    parent: ServiceRole cluster-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole cluster-instanceRole
    version: 7.51.1

- name: cluster-nodeRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

- name: cluster-nodeRole-22021ef5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
      role: <cluster-nodeRole-role>
    inputsDependOn:
      role: [Role cluster-nodeRole-role]
    parent: ServiceRole cluster-nodeRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-nodeRole-7b85ae6b
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy
      role: <cluster-nodeRole-role>
    inputsDependOn:
      role: [Role cluster-nodeRole-role]
    parent: ServiceRole cluster-nodeRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-nodeRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole cluster-nodeRole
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

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<cluster-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"<cluster-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>
