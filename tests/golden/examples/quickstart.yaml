batch (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry cluster-eksCluster-<batch-instanceRole-role>
    - Addon cluster-kube-proxy
    - Addon cluster-vpc-cni
    - Role batch-instanceRole-role
    - RolePolicyAttachment batch-instanceRole-03516f97
    - RolePolicyAttachment batch-instanceRole-3eb088f2
    - RolePolicyAttachment batch-instanceRole-e1b295bd
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <batch-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <cluster-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<cluster-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    launchTemplate: [LaunchTemplate batch-launchTemplate]
    tags: [Cluster cluster, Cluster cluster-eksCluster]
    vpcZoneIdentifiers: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 batch
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
batch (eks:index:NodeGroupV2):
  options: {component: true}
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
    imageId: [Cluster cluster, Group batch]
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
    releaseVersion: [Cluster cluster, Group batch]
  parent: Stack quickstart-sandbox
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
        value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
      instanceProfile: {id: <batch-instanceRole-role unique id>, name: <batch-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <batch-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<batch-instanceRole-role>]
      options: [metadataTags, size1]
      securityGroup: <batch-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        labels: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of batch-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<batch-instanceRole-role> resource in quickstart/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id
      running:
        id: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
      working: [<derived from an id>]
    revision: 1
batch-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <batch-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry cluster-eksCluster-<batch-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role batch-instanceRole-role
      - RolePolicyAttachment batch-instanceRole-03516f97
      - RolePolicyAttachment batch-instanceRole-3eb088f2
      - RolePolicyAttachment batch-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 batch
batch-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 batch}
batch-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <batch-instanceRole-role>}
  inputsDependOn: {role: [Role batch-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole batch-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
batch-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <batch-instanceRole-role>}
  inputsDependOn: {role: [Role batch-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole batch-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
batch-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <batch-instanceRole-role>}
  inputsDependOn: {role: [Role batch-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole batch-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
batch-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole batch-instanceRole
batch-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 20, volumeType: gp3}}
    iamInstanceProfile: {name: <batch-instanceProfile>}
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    instanceType: m6i.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<batch-nodeSecurityGroup>, <cluster-eksCluster security group>]}]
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
    imageId: [Cluster cluster]
    networkInterfaces: [Cluster cluster, SecurityGroup batch-nodeSecurityGroup]
    userData: [Cluster cluster, Cluster cluster-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 batch
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
batch-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: batch-nodeSecurityGroup}
    vpcId: vpc-0d000000000000000
  inputsDependOn: {vpcId: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 batch
batch-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id '
          value: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: NodeGroupV2 batch
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cluster (eks:index:Cluster):
  options: {component: true}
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
          - cluster: {certificate-authority-data: <cluster-eksCluster CA>, server: <cluster-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <cluster-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions:
        clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
        nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
      provider: <resource> kubernetes cluster-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcCni: <resource> VpcCniAddon cluster-vpc-cni
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
    eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
    endpoint: <cluster-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
      authenticationMode: API
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <cluster-eksCluster CA>
      cni: {prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <cluster-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <cluster-eksCluster issuer>
      mappedRoles: {}
      name: <cluster-eksCluster>
      nodesNeed: [<urn> Addon cluster-vpc-cni, <urn> Addon cluster-kube-proxy]
      primarySecurityGroupId: <cluster-eksCluster security group>
      privateEndpoint: true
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
        - cluster: {certificate-authority-data: <cluster-eksCluster CA>, server: <cluster-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <cluster-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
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
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, logGroup: true}
      firstName: <cluster-eksCluster>
      hadKubernetesProvider: true
      installed of kube-proxy: true
      installed of vpc-cni: true
      logGroup: {for: <cluster-logGroup>, value: 'created,'}
      startedInAutoMode: "false"
    outcome: {admitsByDefault: true, working: [<derived from an id>, <derived from an id>]}
    revision: 2
cluster-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <cluster-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<cluster-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster cluster-eksCluster], kubeconfig: [Cluster cluster-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster cluster
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
cluster-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
    enabledClusterLogTypes: [audit, authenticator]
    name: <cluster-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<cluster-eksRole-role>
    tags: {Name: cluster-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      securityGroupIds: [<cluster-eksClusterSecurityGroup>]
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    roleArn: [Role cluster-eksRole-role, RolePolicyAttachment cluster-eksRole-4b490823]
    vpcConfig: [SecurityGroup cluster-eksClusterSecurityGroup]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>, vpcConfig: {securityGroupIds: <unknown>}}}
  previewNext: {inputs: {name: <absent>}}
cluster-eksCluster-<batch-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of batch-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <batch-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksCluster-<general-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of general-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <general-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <cluster-eksClusterSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: cluster-eksClusterSecurityGroup}
    vpcId: vpc-0d000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <cluster-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <cluster-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster cluster}
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <cluster-eksRole-role>}
  inputsDependOn: {role: [Role cluster-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole cluster-eksRole
  previewFirst: {inputs: {role: <unknown>}}
cluster-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole cluster-eksRole
cluster-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster cluster-eksCluster], clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
cluster-lateState (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, logGroup: true}
        firstName: <cluster-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        installed of vpc-cni: true
        logGroup: {for: <cluster-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 2
  parent: Cluster cluster
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <cluster-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <cluster-logGroup>}}
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: cluster-nodeSecurityGroup}
    vpcId: vpc-0d000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
cluster-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <cluster-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: cluster-privateAccess-b42e18366aba, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        features: {apiMode: true, logGroup: true}
        firstName: <cluster-eksCluster>
        logGroup: {for: <cluster-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster cluster
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cluster-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster cluster-eksCluster], clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon cluster-vpc-cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
cluster-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes cluster-eks-k8s}}
  outputs: {addon: '<resource> Addon cluster-vpc-cni, id <cluster-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster cluster
  previewFirst: {outputs: {addon: '<resource> Addon cluster-vpc-cni, id <unknown>', addonVersion: <unknown>}}
general (aws:eks/nodeGroup:NodeGroup):
  dependsOn:
    - AccessEntry cluster-eksCluster-<general-instanceRole-role>
    - Addon cluster-kube-proxy
    - Addon cluster-vpc-cni
  inputs:
    amiType: AL2023_ARM_64_STANDARD
    capacityType: ON_DEMAND
    clusterName: <cluster-eksCluster>
    launchTemplate: {id: <general-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<general-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 4, minSize: 2}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1}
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
  options:
    customTimeouts: {update: 1h20m0s}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup general
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
general (eks:index:ManagedNodeGroup):
  options: {component: true}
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
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup general, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <general-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<general-instanceRole-role>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      bounds: {max: 4, min: 2}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of general-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<general-instanceRole-role> resource in quickstart/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-arm64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
general-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup general}
general-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <general-instanceRole-role>}
  inputsDependOn: {role: [Role general-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole general-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
general-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <general-instanceRole-role>}
  inputsDependOn: {role: [Role general-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole general-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
general-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <general-instanceRole-role>}
  inputsDependOn: {role: [Role general-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole general-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
general-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole general-instanceRole
general-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    instanceType: m7g.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup general
general-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        options: [metadataTags]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup general
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
quickstart-sandbox (pulumi:pulumi:Stack): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: {version: <program's>}
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: {version: <program's>}
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<batch-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<general-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: {version: <program's>}
lookup aws:index/getPartition:getPartition {}: {version: <program's>}
lookup aws:index/getRegion:getRegion {}: {previewNext: <absent>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
