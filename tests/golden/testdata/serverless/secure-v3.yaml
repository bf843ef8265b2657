# What differs from testdata/no-inputs/secure-v3.yaml.
auto (eks:index:Cluster):
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<auto-eksCluster>
    authenticationMode: API
    autoModeNodeRoleName: <auto-nodeRole-role>
    awsVersion: "7"
    certificateAuthority: <auto-eksCluster CA>
    clusterIngressRuleId: ""
    clusterSecurityGroupId: <auto-eksCluster security group>
    core:
      accessEntries: [{principalArn: 'arn:aws:iam::210987654321:role/<auto-instanceRole-role>', type: EC2_LINUX}]
      cluster: <resource> Cluster auto-eksCluster, id <auto-eksCluster>
      clusterIamRole: <resource> Role auto-eksRole-role, id <auto-eksRole-role>
      endpoint: <auto-eksCluster endpoint>
      instanceRoles: ['<resource> Role auto-instanceRole-role, id <auto-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <auto-eksCluster CA>
              proxy-url: http://proxy.example.com:3128
              server: <auto-eksCluster endpoint>
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <auto-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {instanceProfile: '<resource> InstanceProfile auto-instanceProfile, id <auto-instanceProfile>'}
      provider: <resource> kubernetes auto-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster auto-eksCluster, id <auto-eksCluster>
    endpoint: <auto-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<auto-eksCluster>
      authenticationMode: API
      autoMode: true
      awsVersion: "7"
      certificateAuthority: <auto-eksCluster CA>
      cni: {missing: true}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <auto-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <auto-eksCluster issuer>
      mappedRoles: {}
      name: <auto-eksCluster>
      primarySecurityGroupId: <auto-eksCluster security group>
      privateEndpoint: true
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
            proxy-url: http://proxy.example.com:3128
            server: <auto-eksCluster endpoint>
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <auto-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>","proxy-url":"http://proxy.example.com:3128"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
  previewFirst:
    outputs:
      arn: <unknown>
      autoModeNodeRoleName: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries: [{principalArn: <unknown>, type: EC2_LINUX}]
        cluster: <resource> Cluster auto-eksCluster, id <unknown>
        clusterIamRole: <resource> Role auto-eksRole-role, id <unknown>
        endpoint: <unknown>
        instanceRoles: ['<resource> Role auto-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions: {instanceProfile: '<resource> InstanceProfile auto-instanceProfile, id <unknown>'}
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<auto-nodeRole-role>'}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, autoMode: true, autoModeRole: true, logGroup: true, nodeRole: true}
      firstName: <auto-eksCluster>
      hadKubernetesProvider: true
      instanceProfile: {id: <auto-instanceRole-role unique id>, name: <auto-instanceRole-role>, path: /, trigger: first}
      logGroup: {for: <auto-logGroup>, value: 'created,'}
      nodeRoles: [<auto-instanceRole-role>]
      startedInAutoMode: "true"
      vpcBlocks: [172.31.0.0/16, ""]
    outcome:
      admitsByDefault: true
      entry of role-<digest of auto-instanceRole-role>:
        key: <auto-eksCluster> arn:aws:iam::210987654321:role/<auto-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
    revision: 2
auto-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <auto-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>","proxy-url":"http://proxy.example.com:3128"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster auto-eksCluster], kubeconfig: [Cluster auto-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster auto
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
auto-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
    bootstrapSelfManagedAddons: false
    computeConfig:
      enabled: true
      nodePools: [general-purpose, system]
      nodeRoleArn: arn:aws:iam::210987654321:role/<auto-nodeRole-role>
    enabledClusterLogTypes: [audit, authenticator]
    kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}, ipFamily: ipv4}
    name: <auto-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<auto-eksRole-role>
    storageConfig: {blockStorage: {enabled: true}}
    tags: {Name: auto-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {computeConfig: {nodeRoleArn: <unknown>}, name: <unknown>, roleArn: <unknown>}}
  previewNext: {inputs: {name: <absent>}}
auto-eksCluster-<auto-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases:
      - {spec: {name: auto-eksCluster-<digest of auto-instanceRole-role>, noParent: false}}
      - {spec: {name: auto-defaultNodeGroupInstanceRole, parentUrn: <urn> Cluster auto}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <auto-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster auto-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
auto-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster auto}
auto-eksRole-1587f79c (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy', role: <auto-eksRole-role>}
  inputsDependOn: {role: [Role auto-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-eksRole
  previewFirst: {inputs: {role: <unknown>}}
auto-eksRole-1e381056 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy', role: <auto-eksRole-role>}
  inputsDependOn: {role: [Role auto-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-eksRole
  previewFirst: {inputs: {role: <unknown>}}
auto-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <auto-eksRole-role>}
  inputsDependOn: {role: [Role auto-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-eksRole
  previewFirst: {inputs: {role: <unknown>}}
auto-eksRole-9ae443cd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy', role: <auto-eksRole-role>}
  inputsDependOn: {role: [Role auto-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-eksRole
  previewFirst: {inputs: {role: <unknown>}}
auto-eksRole-d86a545b (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSComputePolicy', role: <auto-eksRole-role>}
  inputsDependOn: {role: [Role auto-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-eksRole
  previewFirst: {inputs: {role: <unknown>}}
auto-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole auto-eksRole
auto-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <auto-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry auto-eksCluster-<auto-instanceRole-role>
      - Role auto-instanceRole-role
      - RolePolicyAttachment auto-instanceRole-03516f97
      - RolePolicyAttachment auto-instanceRole-3eb088f2
      - RolePolicyAttachment auto-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Cluster auto
auto-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster auto}
auto-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <auto-instanceRole-role>}
  inputsDependOn: {role: [Role auto-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
auto-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <auto-instanceRole-role>}
  inputsDependOn: {role: [Role auto-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
auto-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <auto-instanceRole-role>}
  inputsDependOn: {role: [Role auto-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
auto-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole auto-instanceRole
auto-lateState (eks:index:State):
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
        autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<auto-nodeRole-role>'}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, autoMode: true, autoModeRole: true, logGroup: true, nodeRole: true}
        firstName: <auto-eksCluster>
        hadKubernetesProvider: true
        logGroup: {for: <auto-logGroup>, value: 'created,'}
        startedInAutoMode: "true"
        vpcBlocks: [172.31.0.0/16, ""]
      revision: 2
  parent: Cluster auto
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
auto-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <auto-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <auto-logGroup>}}
auto-nodeRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster auto}
auto-nodeRole-22021ef5 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly', role: <auto-nodeRole-role>}
  inputsDependOn: {role: [Role auto-nodeRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-nodeRole
  previewFirst: {inputs: {role: <unknown>}}
auto-nodeRole-7b85ae6b (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy', role: <auto-nodeRole-role>}
  inputsDependOn: {role: [Role auto-nodeRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-nodeRole
  previewFirst: {inputs: {role: <unknown>}}
auto-nodeRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole auto-nodeRole
auto-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.31.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <auto-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster auto-eksCluster]}
  options:
    aliases: [{spec: {name: auto-privateAccess-172.31.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {securityGroupId: <unknown>}}
auto-state (eks:index:State):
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
        features: {apiMode: true, autoMode: true, autoModeRole: true, logGroup: true, nodeRole: true}
        firstName: <auto-eksCluster>
        logGroup: {for: <auto-logGroup>, value: 'created,'}
        startedInAutoMode: "true"
      revision: 1
  parent: Cluster auto
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
autoNodes (aws:iam/role:Role): {}
fargate (eks:index:Cluster):
  dependsOn: [Role pods]
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<fargate-eksCluster>
    authenticationMode: API_AND_CONFIG_MAP
    autoModeNodeRoleName: ""
    awsVersion: "7"
    certificateAuthority: <fargate-eksCluster CA>
    clusterIngressRuleId: <fargate-eksClusterIngressRule rule id>
    clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <fargate-eksClusterSecurityGroup>
    clusterSecurityGroupId: <fargate-eksClusterSecurityGroup>
    core:
      accessEntries: [{principalArn: 'arn:aws:iam::210987654321:role/<fargate-instanceRole-role>', type: EC2_LINUX}]
      cluster: <resource> Cluster fargate-eksCluster, id <fargate-eksCluster>
      clusterIamRole: <resource> Role fargate-eksRole-role, id <fargate-eksRole-role>
      clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <fargate-eksClusterSecurityGroup>
      endpoint: <fargate-eksCluster endpoint>
      fargateProfile: <resource> FargateProfile fargate-fargateProfile, id <fargate-eksCluster>:<fargate-fargateProfile>
      instanceRoles: ['<resource> Role fargate-instanceRole-role, id <fargate-instanceRole-role>']
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster: {certificate-authority-data: <fargate-eksCluster CA>, server: <fargate-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <fargate-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions:
        clusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <fargate-eksClusterIngressRule>
        instanceProfile: <resource> InstanceProfile fargate-instanceProfile, id <fargate-instanceProfile>
        nodeSecurityGroup: <resource> SecurityGroup fargate-nodeSecurityGroup, id <fargate-nodeSecurityGroup>
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      provider: <resource> kubernetes fargate-eks-k8s
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      storageClasses: {}
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
      vpcCni: <resource> VpcCniAddon fargate-vpc-cni
      vpcId: vpc-0c000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster fargate-eksCluster, id <fargate-eksCluster>
    eksClusterIngressRule: <resource> SecurityGroupRule fargate-eksClusterIngressRule, id <fargate-eksClusterIngressRule>
    endpoint: <fargate-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<fargate-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <fargate-eksCluster CA>
      cni: {prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b
      credentials: {}
      defaults: secure-v3
      endpoint: <fargate-eksCluster endpoint>
      fargateNamespaces: [default, kube-system]
      hasCompute: true
      ipFamily: ipv6
      issuer: <fargate-eksCluster issuer>
      mappedRoles: {}
      name: <fargate-eksCluster>
      nodesNeed: [<urn> Addon fargate-vpc-cni, <urn> Addon fargate-kube-proxy]
      primarySecurityGroupId: <fargate-eksCluster security group>
      privateEndpoint: true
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
        - cluster: {certificate-authority-data: <fargate-eksCluster CA>, server: <fargate-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <fargate-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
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
      - RolePolicy fargate-instanceRole-cni-ipv6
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
      - SecurityGroupRule fargate-eksNodeInternetEgressRuleIpv6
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
  previewFirst:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup fargate-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        accessEntries: [{principalArn: <unknown>, type: EC2_LINUX}]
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      birth: secure-v3
      coreDnsReadyAt: <fargate-eksCluster endpoint>
      features: {logGroup: true, nodeRole: true}
      firstName: <fargate-eksCluster>
      hadKubernetesProvider: true
      installed of coredns: true
      installed of kube-proxy: true
      installed of vpc-cni: true
      instanceProfile: {id: <fargate-instanceRole-role unique id>, name: <fargate-instanceRole-role>, path: /, trigger: first}
      logGroup: {for: <fargate-logGroup>, value: 'created,'}
      nodeRoles: [<fargate-instanceRole-role>]
      startedInAutoMode: "false"
      subnets of fargateProfile:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      admitsByDefault: true
      entry of role-<digest of fargate-instanceRole-role>:
        key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      entry of role-<digest of fargate-podExecutionRole-role>:
        key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role> resource in test/sandbox
        type: FARGATE_LINUX
      entry of role-<digest of pods>:
        key: <fargate-eksCluster> arn:aws:iam::210987654321:role/<pods> resource in test/sandbox
        type: FARGATE_LINUX
      working: [<derived from an id>, <derived from an id>, <derived from an id>]
    revision: 2
fargate-coredns (aws:eks/addon:Addon):
  dependsOn: [FargateProfile fargate-fargateProfile, FargateProfile fargate-fargateProfile-jobs]
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{"computeType":"Fargate"}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster fargate-eksCluster], clusterName: [Cluster fargate-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
fargate-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <fargate-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<fargate-eksCluster endpoint>","certificate-authority-data":"<fargate-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<fargate-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster fargate-eksCluster], kubeconfig: [Cluster fargate-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster fargate
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
fargate-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API_AND_CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: true}
    enabledClusterLogTypes: [audit, authenticator]
    kubernetesNetworkConfig: {ipFamily: ipv6}
    name: <fargate-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<fargate-eksRole-role>
    tags: {Name: fargate-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      securityGroupIds: [<fargate-eksClusterSecurityGroup>]
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    roleArn: [Role fargate-eksRole-role, RolePolicyAttachment fargate-eksRole-4b490823]
    vpcConfig: [SecurityGroup fargate-eksClusterSecurityGroup]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig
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
  parent: Cluster fargate
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>, vpcConfig: {securityGroupIds: <unknown>}}}
  previewNext: {inputs: {name: <absent>}}
fargate-eksCluster-<fargate-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<fargate-instanceRole-role>
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster fargate-eksCluster]
    principalArn:
      - Role fargate-instanceRole-role
      - RolePolicy fargate-instanceRole-cni-ipv6
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
  options:
    aliases:
      - {spec: {name: fargate-eksCluster-<digest of fargate-instanceRole-role>, noParent: false}}
      - {spec: {name: fargate-defaultNodeGroupInstanceRole, parentUrn: <urn> Cluster fargate}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <fargate-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster fargate-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
fargate-eksCluster-<fargate-podExecutionRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
    type: FARGATE_LINUX
  inputsDependOn:
    clusterName: [Cluster fargate-eksCluster]
    principalArn: [Role fargate-podExecutionRole-role, RolePolicyAttachment fargate-podExecutionRole-6ad441d9]
  options:
    aliases: [{spec: {name: fargate-eksCluster-<digest of fargate-podExecutionRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <fargate-podExecutionRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster fargate-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
fargate-eksCluster-<pods> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State fargate-eksCluster-entry-<pods>]
  inputs:
    clusterName: <fargate-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<pods>
    type: FARGATE_LINUX
  inputsDependOn: {clusterName: [Cluster fargate-eksCluster], principalArn: [Role pods]}
  options:
    aliases: [{spec: {name: fargate-eksCluster-<digest of pods>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <pods unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster fargate-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
fargate-eksCluster-entry-<pods> (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: fargate-eksCluster-entry-<digest of pods>, noParent: false}}
      - {spec: {name: fargate-eksCluster-entry-<pods>, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: fargate-eksCluster-entry-<digest of pods>, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {}, ours: '<fargate-eksCluster> arn:aws:iam::210987654321:role/<pods>'}
      revision: 1
  parent: Cluster fargate-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext:
    options: {aliases: [{spec: {name: fargate-eksCluster-entry-<digest of pods>, noParent: false}}]}
    outputs: <absent>
fargate-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
fargate-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-eksClusterInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: fargate-eksClusterSecurityGroup}
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster fargate
fargate-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
fargate-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
fargate-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-eksNodeInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <fargate-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster fargate}
fargate-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <fargate-eksRole-role>}
  inputsDependOn: {role: [Role fargate-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-eksRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole fargate-eksRole
fargate-fargateProfile (aws:eks/fargateProfile:FargateProfile):
  dependsOn:
    - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
    - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
    - AccessEntry fargate-eksCluster-<pods>
  inputs:
    clusterName: <fargate-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>
    selectors: [{namespace: default}, {namespace: kube-system}]
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    clusterName: [Cluster fargate-eksCluster]
    podExecutionRoleArn: [Role fargate-podExecutionRole-role, RolePolicyAttachment fargate-podExecutionRole-6ad441d9]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {clusterName: <unknown>, podExecutionRoleArn: <unknown>}}
fargate-fargateProfile-jobs (aws:eks/fargateProfile:FargateProfile):
  dependsOn:
    - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
    - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
    - AccessEntry fargate-eksCluster-<pods>
    - FargateProfile fargate-fargateProfile
  inputs:
    clusterName: <fargate-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<pods>
    selectors: [{labels: {runs-on: fargate}, namespace: jobs}]
    subnetIds: [subnet-0c20000000000000a]
  inputsDependOn: {clusterName: [Cluster fargate-eksCluster], podExecutionRoleArn: [Role pods]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {clusterName: <unknown>, podExecutionRoleArn: <unknown>}}
fargate-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <fargate-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry fargate-eksCluster-<fargate-instanceRole-role>
      - AccessEntry fargate-eksCluster-<fargate-podExecutionRole-role>
      - AccessEntry fargate-eksCluster-<pods>
      - Role fargate-instanceRole-role
      - RolePolicy fargate-instanceRole-cni-ipv6
      - RolePolicyAttachment fargate-instanceRole-03516f97
      - RolePolicyAttachment fargate-instanceRole-3eb088f2
      - RolePolicyAttachment fargate-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Cluster fargate
fargate-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster fargate}
fargate-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <fargate-instanceRole-role>}
  inputsDependOn: {role: [Role fargate-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <fargate-instanceRole-role>}
  inputsDependOn: {role: [Role fargate-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-instanceRole-cni-ipv6 (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags","ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:aws:ec2:*:*:network-interface/*"}]}'
    role: <fargate-instanceRole-role>
  inputsDependOn: {role: [Role fargate-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <fargate-instanceRole-role>}
  inputsDependOn: {role: [Role fargate-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole fargate-instanceRole
fargate-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster fargate-eksCluster], clusterName: [Cluster fargate-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
fargate-lateState (eks:index:State):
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
        addonVersion of coredns: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        birth: secure-v3
        features: {logGroup: true, nodeRole: true}
        firstName: <fargate-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        installed of vpc-cni: true
        logGroup: {for: <fargate-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
        subnets of fargateProfile:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 2
  parent: Cluster fargate
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
fargate-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <fargate-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <fargate-logGroup>}}
fargate-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: fargate-nodeSecurityGroup}
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster fargate
fargate-podExecutionRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster fargate}
fargate-podExecutionRole-6ad441d9 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
    role: <fargate-podExecutionRole-role>
  inputsDependOn: {role: [Role fargate-podExecutionRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole fargate-podExecutionRole
  previewFirst: {inputs: {role: <unknown>}}
fargate-podExecutionRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole fargate-podExecutionRole
fargate-privateAccess---/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: To the API server
    fromPort: 443
    ipv6CidrBlocks: ['::/0']
    protocol: tcp
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: fargate-privateAccess-9fbe6ec75c70, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <fargate-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup fargate-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: fargate-privateAccess-b42e18366aba, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster fargate
  previewFirst: {inputs: {securityGroupId: <unknown>}}
fargate-state (eks:index:State):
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
        features: {logGroup: true, nodeRole: true}
        firstName: <fargate-eksCluster>
        logGroup: {for: <fargate-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster fargate
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
fargate-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <fargate-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster fargate-eksCluster], clusterName: [Cluster fargate-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon fargate-vpc-cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
fargate-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes fargate-eks-k8s}}
  outputs: {addon: '<resource> Addon fargate-vpc-cni, id <fargate-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster fargate
  previewFirst: {outputs: {addon: '<resource> Addon fargate-vpc-cni, id <unknown>', addonVersion: <unknown>}}
ownRole (eks:index:Cluster):
  dependsOn: [Role autoNodes]
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<ownRole-eksCluster>
    authenticationMode: API
    autoModeNodeRoleName: ""
    awsVersion: "7"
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
          - cluster: {certificate-authority-data: <ownRole-eksCluster CA>, server: <ownRole-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <ownRole-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {}
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster ownRole-eksCluster, id <ownRole-eksCluster>
    endpoint: <ownRole-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<ownRole-eksCluster>
      authenticationMode: API
      autoMode: true
      awsVersion: "7"
      certificateAuthority: <ownRole-eksCluster CA>
      cni: {missing: true}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <ownRole-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <ownRole-eksCluster issuer>
      mappedRoles: {}
      name: <ownRole-eksCluster>
      primarySecurityGroupId: <ownRole-eksCluster security group>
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
        - cluster: {certificate-authority-data: <ownRole-eksCluster CA>, server: <ownRole-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <ownRole-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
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
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<autoNodes>'}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, autoMode: true, logGroup: true}
      firstName: <ownRole-eksCluster>
      logGroup: {for: <ownRole-logGroup>, value: 'created,'}
      startedInAutoMode: "true"
      vpcBlocks: [172.31.0.0/16, ""]
    outcome: {admitsByDefault: true}
    revision: 2
ownRole-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
    bootstrapSelfManagedAddons: false
    computeConfig: {enabled: true, nodePools: [system], nodeRoleArn: 'arn:aws:iam::210987654321:role/<autoNodes>'}
    enabledClusterLogTypes: [audit, authenticator]
    kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}, ipFamily: ipv4}
    name: <ownRole-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<ownRole-eksRole-role>
    storageConfig: {blockStorage: {enabled: true}}
    tags: {Name: ownRole-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn:
    computeConfig: [Role autoNodes]
    roleArn:
      - Role ownRole-eksRole-role
      - RolePolicy ownRole-eksRole-customTags
      - RolePolicyAttachment ownRole-eksRole-1587f79c
      - RolePolicyAttachment ownRole-eksRole-1e381056
      - RolePolicyAttachment ownRole-eksRole-4b490823
      - RolePolicyAttachment ownRole-eksRole-9ae443cd
      - RolePolicyAttachment ownRole-eksRole-d86a545b
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    version: <program's>
  parent: Cluster ownRole
  previewFirst: {inputs: {computeConfig: {nodeRoleArn: <unknown>}, name: <unknown>, roleArn: <unknown>}}
  previewNext: {inputs: {name: <absent>}}
ownRole-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster ownRole}
ownRole-eksRole-1587f79c (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSLoadBalancingPolicy', role: <ownRole-eksRole-role>}
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-1e381056 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSBlockStoragePolicy', role: <ownRole-eksRole-role>}
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <ownRole-eksRole-role>}
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-9ae443cd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSNetworkingPolicy', role: <ownRole-eksRole-role>}
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-customTags (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:CreateLaunchTemplate","ec2:RunInstances"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["${aws:PrincipalTag/eks:eks-cluster-name}"]},"StringLike":{"aws:RequestTag/eks:kubernetes-node-class-name":["*"],"aws:RequestTag/eks:kubernetes-node-pool-name":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateNetworkInterface"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["${aws:PrincipalTag/eks:eks-cluster-name}"]},"StringLike":{"aws:RequestTag/eks:kubernetes-cni-node-name":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateSecurityGroup","ec2:CreateSnapshot","ec2:CreateVolume"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["${aws:PrincipalTag/eks:eks-cluster-name}"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:CreateListener","elasticloadbalancing:CreateLoadBalancer","elasticloadbalancing:CreateRule","elasticloadbalancing:CreateTargetGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["${aws:PrincipalTag/eks:eks-cluster-name}"]}}},{"Effect":"Allow","Action":["shield:CreateProtection","shield:TagResource"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["${aws:PrincipalTag/eks:eks-cluster-name}"]}}}]}'
    role: <ownRole-eksRole-role>
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-d86a545b (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSComputePolicy', role: <ownRole-eksRole-role>}
  inputsDependOn: {role: [Role ownRole-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
  previewFirst: {inputs: {role: <unknown>}}
ownRole-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole ownRole-eksRole
ownRole-lateState (eks:index:State):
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
        autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<autoNodes>'}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, autoMode: true, logGroup: true}
        firstName: <ownRole-eksCluster>
        logGroup: {for: <ownRole-logGroup>, value: 'created,'}
        startedInAutoMode: "true"
        vpcBlocks: [172.31.0.0/16, ""]
      revision: 2
  parent: Cluster ownRole
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ownRole-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <ownRole-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster ownRole
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <ownRole-logGroup>}}
ownRole-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.31.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <ownRole-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster ownRole-eksCluster]}
  options:
    aliases: [{spec: {name: ownRole-privateAccess-172.31.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster ownRole
  previewFirst: {inputs: {securityGroupId: <unknown>}}
ownRole-state (eks:index:State):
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
        autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<autoNodes>'}
        awsVersion: "7"
        features: {apiMode: true, autoMode: true, logGroup: true}
        firstName: <ownRole-eksCluster>
        logGroup: {for: <ownRole-logGroup>, value: 'created,'}
        startedInAutoMode: "true"
      revision: 1
  parent: Cluster ownRole
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
pods (aws:iam/role:Role): {}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<auto-logGroup>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<fargate-logGroup>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<ownRole-logGroup>"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewNext: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: <same>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<auto-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<fargate-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<fargate-podExecutionRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<fargate-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pods>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<fargate-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<auto-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"<fargate-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"<ownRole-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
