- name: extra
  type: aws:ec2/securityGroup:SecurityGroup

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<managed-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    inputs:
      amiType: BOTTLEROCKET_ARM_64
      clusterName: late
      instanceTypes: [m7g.large]
      labels:
        made: late
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      remoteAccess:
        ec2SshKey: late
        sourceSecurityGroupIds: [<extra>]
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0c20000000000000a]
      version: "1.34"
    inputsDependOn:
      amiType: [SecurityGroup extra]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      instanceTypes: [SecurityGroup extra]
      labels: [SecurityGroup extra]
      nodeRoleArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      remoteAccess: [SecurityGroup extra]
      subnetIds: [SecurityGroup extra]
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
      amiType: <unknown>
      clusterName: <unknown>
      instanceTypes: <unknown>
      labels: <unknown>
      nodeRoleArn: <unknown>
      remoteAccess:
        ec2SshKey: <unknown>
        sourceSecurityGroupIds: <unknown>
      subnetIds: <unknown>
      version: <unknown>
    replacementTrigger: <absent>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [Cluster prod, SecurityGroup extra]
    outputs:
      imageId: <bottlerocket-aws-k8s-1.34-aarch64-v1.50.0-0a1b2c3d>
      nodeGroup: <resource> NodeGroup managed, id late:<managed>
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      nodeRoleName: <managed-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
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
      key: 25c2ee9dbaec4ed7
    inputsDependOn:
      key: [Cluster prod, SecurityGroup extra]
    outputs:
      key: 25c2ee9dbaec4ed7
      value: 25c2ee9dbaec4ed7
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
      key: late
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

- name: metrics
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: metrics-server
      clusterName: late
      configurationValues: '{"made":"late"}'
    inputsDependOn:
      addonName: [SecurityGroup extra]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [SecurityGroup extra]
    parent: Addon metrics
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonName: <unknown>
      clusterName: <unknown>
      configurationValues: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: metrics
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [SecurityGroup extra]
    outputs:
      addon: <resource> Addon metrics, id late:metrics-server
      addonVersion: v1.34.0-eksbuild.1
    outputsDependOn:
      addon: [Addon metrics]
      addonVersion: [Addon metrics]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon metrics, id <unknown>
      addonVersion: <unknown>

- name: nodes
  type: aws:iam/role:Role

- name: ownImage
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<ownImage-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    inputs:
      amiType: CUSTOM
      clusterName: late
      launchTemplate:
        id: <template>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate template]
      nodeRoleArn:
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
      subnetIds: [Cluster prod]
    parent: ManagedNodeGroup ownImage
    replacementTrigger: template=true customImage=true typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<ownImage-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      subnetIds: <unknown>

- name: ownImage
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [LaunchTemplate template]
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      launchTemplateId: <template>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup ownImage, id late:<ownImage>
      nodeRoleArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
      nodeRoleName: <ownImage-instanceRole-role>
      placementGroupName: ""
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: [LaunchTemplate template]
      launchTemplateId: [LaunchTemplate template]
      launchTemplateVersion: [LaunchTemplate template]
      nodeGroup: [NodeGroup ownImage]
      nodeRoleArn:
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
      nodeRoleName:
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
      releaseVersion: [LaunchTemplate template]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup ownImage, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>

- name: ownImage-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 44015a643eaeb126
    inputsDependOn:
      key: [LaunchTemplate template]
    outputs:
      key: 44015a643eaeb126
      value: 44015a643eaeb126
    parent: ManagedNodeGroup ownImage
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

- name: ownImage-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: late
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup ownImage
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: ownImage-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup ownImage

- name: ownImage-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <ownImage-instanceRole-role>
    inputsDependOn:
      role: [Role ownImage-instanceRole-role]
    parent: ServiceRole ownImage-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownImage-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <ownImage-instanceRole-role>
    inputsDependOn:
      role: [Role ownImage-instanceRole-role]
    parent: ServiceRole ownImage-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownImage-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <ownImage-instanceRole-role>
    inputsDependOn:
      role: [Role ownImage-instanceRole-role]
    parent: ServiceRole ownImage-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ownImage-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole ownImage-instanceRole
    version: 6.83.4

- name: ownImage-template
  type: eks:index:Hold
  update:
    inputs:
      key: <template> 1
      value: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>,m6i.large,true
    inputsDependOn:
      key: [LaunchTemplate template]
      value: [LaunchTemplate template]
    parent: ManagedNodeGroup ownImage
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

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
        - key: kubernetes.io/cluster/late
          propagateAtLaunch: true
          value: owned
        - key: Name
          propagateAtLaunch: true
          value: late-worker
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate prod-launchTemplate]
      tags: [Cluster prod-eksCluster]
      vpcZoneIdentifiers: [SecurityGroup extra]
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
      vpcZoneIdentifiers: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    dependsOn: [SecurityGroup extra]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/late
      authenticationMode: API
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
        cluster: <resource> Cluster prod-eksCluster, id late
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        endpoint: <prod-eksCluster endpoint>
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id late:<prod-fargateProfile-jobs>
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
                  args: [--region, us-west-2, eks, get-token, --cluster-name, late, --output, json]
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
          instanceType: m7g.large
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        tags:
          made: late
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: classic
      eksCluster: <resource> Cluster prod-eksCluster, id late
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/late
        authenticationMode: API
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
        fargateNamespaces: [late]
        hasCompute: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: late
        nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 172.21.0.0/16
        version: "1.34"
      fargateProfileId: late:<prod-fargateProfile-jobs>
      fargateProfileStatus: ACTIVE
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
                args: [--region, us-west-2, eks, get-token, --cluster-name, late, --output, json]
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","late","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: late
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.34"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      authenticationMode: [SecurityGroup extra]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      core:
        - Cluster prod-eksCluster
        - FargateProfile prod-fargateProfile-jobs
        - InstanceProfile prod-instanceProfile
        - Role prod-eksRole-role
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
        - SecurityGroup extra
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
      facts: [Cluster prod-eksCluster, SecurityGroup extra]
      fargateProfileId: [FargateProfile prod-fargateProfile-jobs]
      fargateProfileStatus: [FargateProfile prod-fargateProfile-jobs]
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
      authenticationMode: API_AND_CONFIG_MAP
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
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <unknown>
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
          instanceType: <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
        privateSubnetIds: <unknown>
        subnetIds: <unknown>
        tags: <unknown>
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <unknown>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroupAsgName: <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        authenticationMode: API_AND_CONFIG_MAP
        certificateAuthority: <unknown>
        controlPlaneZones: <unknown>
        endpoint: <unknown>
        fargateNamespaces: <absent>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        version: <unknown>
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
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
    outputsDependOn:
      authenticationMode: <absent>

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
      key: late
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
    dependsOn: [FargateProfile prod-fargateProfile-jobs, Group prod]
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.34.0-eksbuild.2
      clusterName: late
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        made: late
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
      tags: [SecurityGroup extra]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      tags: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","late","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
      - encryptionConfig
      - remoteNetworkConfig
    inputs:
      accessConfig:
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: true
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIpv4Cidr: 172.21.0.0/16
      name: late
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        made: late
        pulumi-eks-go/defaults: classic
      version: "1.34"
      vpcConfig:
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      accessConfig: [SecurityGroup extra]
      name: [SecurityGroup extra]
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      tags: [SecurityGroup extra]
      version: [SecurityGroup extra]
      vpcConfig: [SecurityGroup extra, SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      accessConfig:
        authenticationMode: <unknown>
      name: <unknown>
      roleArn: <unknown>
      tags: <unknown>
      version: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>
        subnetIds: <unknown>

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
      clusterName: late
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
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [InstanceProfile profile]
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
      clusterName: late
      principalArn: arn:aws:iam::210987654321:role/<nodes>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [InstanceProfile profile]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <nodes unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<ownImage-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of ownImage-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<ownImage-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<ownImage-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of ownImage-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<ownImage-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: late
      principalArn: arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <ownImage-instanceRole-role unique id>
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
      clusterName: late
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

- name: prod-eksCluster-<prod-podExecutionRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-podExecutionRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-podExecutionRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<prod-podExecutionRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-podExecutionRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-podExecutionRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: late
      principalArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-podExecutionRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-account-late.reports
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-f4c469850b23
          noParent: false
    dependsOn: [PodIdentityAssociation reports]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.34.0-eksbuild.2
      clusterName: late
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        made: late
    inputsDependOn:
      addonVersion: [Hold prod-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [Cluster prod]
      resolveConflictsOnCreate: [Cluster prod]
      resolveConflictsOnUpdate: [Cluster prod]
      tags: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      tags: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: late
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
      key: 'eks-pod-identity-agent 1.34 '
      value: v1.34.0-eksbuild.2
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
      key: late arn:aws:iam::210987654321:role/<managed-instanceRole-role>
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
      key: [Cluster prod, Cluster prod-eksCluster, InstanceProfile profile]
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
      key: late arn:aws:iam::210987654321:role/<nodes>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster, InstanceProfile profile]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>
  nextPreview:
    inputs:
      value: <absent>

- name: prod-eksCluster-entry-<ownImage-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of ownImage-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<ownImage-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of ownImage-instanceRole-role>
          noParent: false
    inputs:
      key: late arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role ownImage-instanceRole-role
        - RolePolicyAttachment ownImage-instanceRole-03516f97
        - RolePolicyAttachment ownImage-instanceRole-3eb088f2
        - RolePolicyAttachment ownImage-instanceRole-e1b295bd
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
      key: late arn:aws:iam::210987654321:role/<prod-instanceRole-role>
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

- name: prod-eksCluster-entry-<prod-podExecutionRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-podExecutionRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<prod-podExecutionRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-podExecutionRole-role>
          noParent: false
    inputs:
      key: late arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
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
        made: late
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [SecurityGroup extra]
      vpcId: [SecurityGroup extra]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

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
        made: late
    inputsDependOn:
      tags: [SecurityGroup extra]
    parent: ServiceRole prod-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-fargateProfile-jobs
  type: aws:eks/fargateProfile:FargateProfile
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<prod-podExecutionRole-role>
    hooks: [afterUpdate]
    inputs:
      clusterName: late
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
      selectors:
        - namespace: late
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      podExecutionRoleArn:
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
      selectors: [SecurityGroup extra]
      subnetIds: [SecurityGroup extra]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - AccessEntry prod-eksCluster-<prod-podExecutionRole-role name>
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>
      selectors: <unknown>
      subnetIds: <unknown>

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, logGroup, name, nodeRole]
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      seen: [logGroup, name, nodeRole]

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<prod-instanceRole-role>
        - AccessEntry prod-eksCluster-<prod-podExecutionRole-role>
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
        - AccessEntry prod-eksCluster-<prod-podExecutionRole-role name>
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
        made: late
    inputsDependOn:
      tags: [SecurityGroup extra]
    parent: ServiceRole prod-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.34.0-eksbuild.2
      clusterName: late
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        made: late
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
      tags: [SecurityGroup extra]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      tags: <unknown>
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
      imageId: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
      instanceType: m7g.large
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
            name: late
            apiServerEndpoint: <prod-eksCluster endpoint>
            certificateAuthority: >-
              <prod-eksCluster CA>
            cidr: 172.21.0.0/16

        --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod-eksCluster, SecurityGroup extra]
      instanceType: [SecurityGroup extra]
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
      instanceType: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData: <unknown>

- name: prod-logGroup
  type: aws:cloudwatch/logGroup:LogGroup
  update:
    hooks: [afterUpdate]
    inputs:
      name: /aws/eks/late/cluster
      retentionInDays: 7
      tags:
        made: late
    inputsDependOn:
      name: [SecurityGroup extra]
      tags: [SecurityGroup extra]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      name: <unknown>
      tags: <unknown>
  nextPreview:
    importId: /aws/eks/late/cluster

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
        kubernetes.io/cluster/late: owned
        made: late
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod-eksCluster, SecurityGroup extra]
      vpcId: [SecurityGroup extra]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-podExecutionRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-podExecutionRole-6ad441d9
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
      role: <prod-podExecutionRole-role>
    inputsDependOn:
      role: [Role prod-podExecutionRole-role]
    parent: ServiceRole prod-podExecutionRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-podExecutionRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
      tags:
        made: late
    inputsDependOn:
      tags: [SecurityGroup extra]
    parent: ServiceRole prod-podExecutionRole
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
      addonVersion: v1.34.0-eksbuild.2
      clusterName: late
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"late","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        made: late
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
      configurationValues: [SecurityGroup extra]
      tags: [SecurityGroup extra]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      configurationValues: <unknown>
      tags: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id late:vpc-cni
      addonVersion: v1.34.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: profile
  type: aws:iam/instanceProfile:InstanceProfile

- name: reports
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: late
      namespace: late
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
      tags:
        made: late
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      namespace: [SecurityGroup extra]
      roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
      tags: [Cluster prod]
    parent: PodIdentity reports
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      namespace: <unknown>
      roleArn: <unknown>
      tags: <unknown>
    inputsDependOn:
      roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-0]

- name: reports
  type: eks:index:PodIdentity
  update:
    component: true
    dependsOn: [SecurityGroup extra]
    outputs:
      association: <resource> PodIdentityAssociation reports, id <reports>
      chartValues:
        serviceAccount:
          name: reports
      externalId: ""
      namespace: late
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
    outputsDependOn:
      association: [PodIdentityAssociation reports]
      chartValues:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-12982bae
      namespace: [SecurityGroup extra]
      roleArn:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-12982bae
    parent: Stack test-sandbox
    warning:
      - 'namespace: runs on Fargate, where Pod Identity gives no credentials; set irsa here, and createOidcProvider on the cluster'
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      namespace: <unknown>
      roleArn: <unknown>
    outputsDependOn:
      chartValues:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-0
      roleArn:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-0
    warning: <absent>

- name: reports-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity reports

- name: reports-podRole-0
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update: <absent>
  firstPreview:
    hooks: [afterUpdate]
    inputs:
      policyArn: <unknown>
      role: <unknown>
    inputsDependOn:
      policyArn: [SecurityGroup extra]
      role: [Role reports-podRole-role]
    parent: ServiceRole reports-podRole
    version: 6.83.4

- name: reports-podRole-12982bae
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess
      role: <reports-podRole-role>
    inputsDependOn:
      policyArn: [SecurityGroup extra]
      role: [Role reports-podRole-role]
    parent: ServiceRole reports-podRole
    version: 6.83.4
  firstPreview: <absent>

- name: reports-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        made: late
    inputsDependOn:
      tags: [Cluster prod]
    parent: ServiceRole reports-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: selfManaged
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile profile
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
        - key: kubernetes.io/cluster/late
          propagateAtLaunch: true
          value: owned
        - key: Name
          propagateAtLaunch: true
          value: late-worker
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate selfManaged-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile profile
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>
      vpcZoneIdentifiers: <unknown>

- name: selfManaged
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [InstanceProfile profile, SecurityGroup extra]
    outputs:
      autoScalingGroup: <resource> Group selfManaged, id <selfManaged>
      extraNodeSecurityGroups: []
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      launchTemplateId: <selfManaged-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <selfManaged-nodeSecurityGroup>
      nodeSecurityGroupId: <selfManaged-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.34.0-20261101
    outputsDependOn:
      autoScalingGroup: [Group selfManaged]
      imageId: [Group selfManaged, SecurityGroup extra]
      launchTemplateId: [LaunchTemplate selfManaged-launchTemplate]
      launchTemplateVersion: [LaunchTemplate selfManaged-launchTemplate]
      nodeRoleArn: [InstanceProfile profile]
      nodeRoleName: [InstanceProfile profile]
      nodeSecurityGroup: [SecurityGroup selfManaged-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup selfManaged-nodeSecurityGroup
        - SecurityGroupRule selfManaged-eksClusterIngressRule
        - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeIngressRule
        - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
      releaseVersion: [Group selfManaged, SecurityGroup extra]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group selfManaged, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <nodes name>
      nodeSecurityGroup: <resource> SecurityGroup selfManaged-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: selfManaged-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: late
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
        name: <profile>
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      instanceType: t3.medium
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: [<selfManaged-nodeSecurityGroup>, <extra>]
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
            name: late
            apiServerEndpoint: <prod-eksCluster endpoint>
            certificateAuthority: >-
              <prod-eksCluster CA>
            cidr: 172.21.0.0/16

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          kubelet:
            flags:
              - '--node-labels=made=late'

        --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile profile]
      imageId: [SecurityGroup extra]
      networkInterfaces:
        - SecurityGroup extra
        - SecurityGroup selfManaged-nodeSecurityGroup
        - SecurityGroupRule selfManaged-eksClusterIngressRule
        - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
        - SecurityGroupRule selfManaged-eksNodeIngressRule
        - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
      userData: [Cluster prod, Cluster prod-eksCluster, SecurityGroup extra]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <profile name>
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
        kubernetes.io/cluster/late: owned
        made: late
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 selfManaged
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: template
  type: aws:ec2/launchTemplate:LaunchTemplate

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"logGroupNamePrefix":"/aws/eks/late/cluster"}'
  type: aws:cloudwatch/getLogGroups:getLogGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"instanceType":"m6i.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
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
  firstPreview: <absent>

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"<extra>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"late"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"late"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"late"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"clusterName":"late","nodeGroupName":"<managed>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"late","nodeGroupName":"<ownImage>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"late"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}'
  type: aws:iam/getPolicy:getPolicy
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

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
