- name: batch
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry cluster-eksCluster-<batch-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
    hooks: [afterUpdate]
    inputs:
      desiredCapacity: 2
      ignoreFailedScalingActivities: true
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <batch-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <cluster-eksCluster>-worker
        - key: kubernetes.io/cluster/<cluster-eksCluster>
          propagateAtLaunch: true
          value: owned
      vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      launchTemplate: [LaunchTemplate batch-launchTemplate]
      tags: [Cluster cluster, Cluster cluster-eksCluster]
      vpcZoneIdentifiers: [Cluster cluster]
    parent: NodeGroupV2 batch
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry cluster-eksCluster-<batch-instanceRole-role name>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: batch
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group batch, id <batch>
      extraNodeSecurityGroups: []
      imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      launchTemplateId: <batch-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<batch-instanceRole-role>
      nodeRoleName: <batch-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup batch-nodeSecurityGroup, id <batch-nodeSecurityGroup>
      nodeSecurityGroupId: <batch-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
    outputsDependOn:
      autoScalingGroup: [Group batch]
      imageId: [Group batch, Hold batch-holds]
      launchTemplateId: [LaunchTemplate batch-launchTemplate]
      launchTemplateVersion: [LaunchTemplate batch-launchTemplate]
      nodeRoleArn:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
      nodeRoleName:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
      nodeSecurityGroup: [SecurityGroup batch-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup batch-nodeSecurityGroup]
      releaseVersion: [Group batch, Hold batch-holds]
    parent: Stack quickstart-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group batch, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup batch-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: batch-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        image:
          key: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
          value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
        isolated:
          seen: []
        options:
          seen: [metadataTags, size1]
    inputsDependOn:
      parts: [Cluster cluster, Cluster cluster-eksCluster]
    parent: NodeGroupV2 batch
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      parts:
        clusterKnownAs:
          key: <unknown>
        image:
          key: <unknown>
          value: <unknown>

- name: batch-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <batch-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<batch-instanceRole-role>
        - Addon cluster-kube-proxy
        - Addon cluster-vpc-cni
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: NodeGroupV2 batch
    replacementTrigger: first
    version: 7.51.1
  firstPreview:
    inputs:
      role: <batch-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<batch-instanceRole-role name>
        - Addon cluster-kube-proxy
        - Addon cluster-vpc-cni
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd

- name: batch-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 batch

- name: batch-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <batch-instanceRole-role>
    inputsDependOn:
      role: [Role batch-instanceRole-role]
    parent: ServiceRole batch-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: batch-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole batch-instanceRole
    version: 7.51.1

- name: batch-launchTemplate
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
            volumeSize: 20
            volumeType: gp3
      iamInstanceProfile:
        name: <batch-instanceProfile>
      imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      instanceType: m6i.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      networkInterfaces:
        - securityGroups: [<batch-nodeSecurityGroup>, <cluster-eksCluster security group>]
      userData: |
        [settings.kubernetes]
        api-server = "<cluster-eksCluster endpoint>"
        cluster-certificate = "<cluster-eksCluster CA>"
        cluster-dns-ip = "10.100.0.10"
        cluster-name = "<cluster-eksCluster>"

        [settings.kubernetes.node-labels]
        pool = "batch"

        [settings.kubernetes.node-taints]
        batch = [ "true:NoSchedule" ]
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile batch-instanceProfile]
      imageId: [Hold batch-holds]
      networkInterfaces: [Cluster cluster, SecurityGroup batch-nodeSecurityGroup]
      userData: [Cluster cluster, Cluster cluster-eksCluster]
    parent: NodeGroupV2 batch
    version: 7.51.1
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>
      userData: <unknown>

- name: batch-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: batch-nodeSecurityGroup
      vpcId: vpc-0d000000000000000
    inputsDependOn:
      vpcId: [Cluster cluster]
    parent: NodeGroupV2 batch
    version: 7.51.1

- name: cluster
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "7"
      certificateAuthority: <cluster-eksCluster CA>
      clusterIngressRuleId: <cluster-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
      clusterSecurityGroupId: <cluster-eksClusterSecurityGroup>
      core:
        accessEntries: []
        cluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <cluster-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
        endpoint: <cluster-eksCluster endpoint>
        instanceRoles: []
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
          clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
        provider: <resource> kubernetes cluster-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcCni: <resource> VpcCniAddon cluster-vpc-cni
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure-v2
      eksCluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
      endpoint: <cluster-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
        authenticationMode: API
        autoMode: false
        awsVersion: "7"
        certificateAuthority: <cluster-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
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
        nodesNeed: [<urn> Addon cluster-vpc-cni, <urn> Addon cluster-kube-proxy]
        primarySecurityGroupId: <cluster-eksCluster security group>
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
      nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
      nodeSecurityGroupId: <cluster-nodeSecurityGroup>
      oidcIssuer: <cluster-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <cluster-eksCluster issuer>
      primarySecurityGroupId: <cluster-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster cluster-eksCluster]
      certificateAuthority: [Cluster cluster-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule cluster-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup cluster-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
      core:
        - Cluster cluster-eksCluster
        - Role cluster-eksRole-role
        - SecurityGroup cluster-eksClusterSecurityGroup
        - SecurityGroup cluster-nodeSecurityGroup
        - SecurityGroupRule cluster-eksClusterIngressRule
        - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
        - SecurityGroupRule cluster-eksNodeClusterIngressRule
        - SecurityGroupRule cluster-eksNodeIngressRule
        - SecurityGroupRule cluster-eksNodeInternetEgressRule
        - VpcCniAddon cluster-vpc-cni
        - kubernetes cluster-eks-k8s
      eksCluster: [Cluster cluster-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule cluster-eksClusterIngressRule]
      endpoint: [Cluster cluster-eksCluster]
      facts: [Cluster cluster-eksCluster]
      kubeconfig: [Cluster cluster-eksCluster]
      kubeconfigJson: [Cluster cluster-eksCluster]
      name: [Cluster cluster-eksCluster]
      nodeSecurityGroup: [SecurityGroup cluster-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      oidcIssuer: [Cluster cluster-eksCluster]
      oidcProviderUrl: [Cluster cluster-eksCluster]
      primarySecurityGroupId: [Cluster cluster-eksCluster]
      version: [Cluster cluster-eksCluster]
    parent: Stack quickstart-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster cluster-eksCluster, id <unknown>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <unknown>
      eksCluster: <resource> Cluster cluster-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <unknown>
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
      nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <unknown>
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
          seen: ["true"]
        vpc-cni-installed:
          seen: ["true"]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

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
      roleArn: arn:aws:iam::210987654321:role/<cluster-eksRole-role>
      tags:
        Name: cluster-eksCluster
        pulumi-eks-go/defaults: secure-v2
      vpcConfig:
        securityGroupIds: [<cluster-eksClusterSecurityGroup>]
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      roleArn: [Role cluster-eksRole-role, RolePolicyAttachment cluster-eksRole-4b490823]
      vpcConfig: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: cluster-eksCluster-<batch-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of batch-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<batch-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<batch-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of batch-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<batch-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<batch-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn:
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <batch-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-<general-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of general-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<general-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn:
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<general-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of general-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<general-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<general-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn:
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <general-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<batch-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of batch-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<batch-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of batch-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<batch-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role batch-instanceRole-role
        - RolePolicyAttachment batch-instanceRole-03516f97
        - RolePolicyAttachment batch-instanceRole-3eb088f2
        - RolePolicyAttachment batch-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<general-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of general-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<general-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of general-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<general-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksClusterIngressRule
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
      securityGroupId: <cluster-eksClusterSecurityGroup>
      sourceSecurityGroupId: <cluster-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: cluster-eksClusterSecurityGroup
      vpcId: vpc-0d000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-eksExtApiServerClusterIngressRule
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
      securityGroupId: <cluster-nodeSecurityGroup>
      sourceSecurityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksNodeClusterIngressRule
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
      securityGroupId: <cluster-nodeSecurityGroup>
      sourceSecurityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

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
      seen: [apiMode]
      value: "false"
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold cluster-kube-proxy-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cluster-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: cluster-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: cluster-nodeSecurityGroup
      vpcId: vpc-0d000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold cluster-vpc-cni-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: VpcCniAddon cluster-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cluster-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id <cluster-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster cluster
    providers:
      kubernetes: kubernetes cluster-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: cluster-vpc-cni-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: VpcCniAddon cluster-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: general
  type: aws:eks/nodeGroup:NodeGroup
  update:
    customTimeouts:
      update: 1h20m0s
    dependsOn:
      - AccessEntry cluster-eksCluster-<general-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    inputs:
      amiType: AL2023_ARM_64_STANDARD
      capacityType: ON_DEMAND
      clusterName: <cluster-eksCluster>
      launchTemplate:
        id: <general-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<general-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 4
        minSize: 2
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      updateConfig:
        maxUnavailable: 1
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      launchTemplate: [LaunchTemplate general-launchTemplate]
      nodeRoleArn:
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
      subnetIds: [Cluster cluster]
      version: [Cluster cluster]
    parent: ManagedNodeGroup general
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry cluster-eksCluster-<general-instanceRole-role name>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: general
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
      launchTemplateId: <general-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup general, id <cluster-eksCluster>:<general>
      nodeRoleArn: arn:aws:iam::210987654321:role/<general-instanceRole-role>
      nodeRoleName: <general-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup general]
      launchTemplateId: [LaunchTemplate general-launchTemplate]
      launchTemplateVersion: [LaunchTemplate general-launchTemplate]
      nodeGroup: [NodeGroup general]
      nodeRoleArn:
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
      nodeRoleName:
        - Role general-instanceRole-role
        - RolePolicyAttachment general-instanceRole-03516f97
        - RolePolicyAttachment general-instanceRole-3eb088f2
        - RolePolicyAttachment general-instanceRole-e1b295bd
      releaseVersion: [NodeGroup general]
    parent: Stack quickstart-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup general, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: general-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        attempts:
          key: f3d54c8bc8afe06c
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        options:
          seen: [metadataTags]
    inputsDependOn:
      parts: [Cluster cluster, Cluster cluster-eksCluster]
    outputs:
      parts:
        attempts:
          key: f3d54c8bc8afe06c
          value: 3a54958b8b7c3b94
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        options:
          key: ""
          seen: [metadataTags]
          value: ""
    parent: ManagedNodeGroup general
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      parts:
        attempts:
          key: <unknown>
        clusterKnownAs:
          key: <unknown>
    outputs:
      parts:
        attempts:
          key: <unknown>
          value: <unknown>
        clusterKnownAs:
          key: <unknown>
  nextPreview:
    outputs: <absent>

- name: general-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup general

- name: general-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <general-instanceRole-role>
    inputsDependOn:
      role: [Role general-instanceRole-role]
    parent: ServiceRole general-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: general-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <general-instanceRole-role>
    inputsDependOn:
      role: [Role general-instanceRole-role]
    parent: ServiceRole general-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: general-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <general-instanceRole-role>
    inputsDependOn:
      role: [Role general-instanceRole-role]
    parent: ServiceRole general-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: general-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole general-instanceRole
    version: 7.51.1

- name: general-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      instanceType: m7g.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
    parent: ManagedNodeGroup general
    version: 7.51.1

- name: quickstart-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"m6i.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}'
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

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<batch-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<general-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"<cluster-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"clusterName":"<cluster-eksCluster>","nodeGroupName":"<general>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>"}'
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

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
