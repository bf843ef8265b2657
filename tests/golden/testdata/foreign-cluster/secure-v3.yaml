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
          - cluster: {certificate-authority-data: <auto-eksCluster CA>, server: <auto-eksCluster endpoint>}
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
      vpcCni: <resource> VpcCniAddon auto-vpc-cni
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
      cni: {hasOwnRole: true, prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <auto-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <auto-eksCluster issuer>
      mappedRoles: {}
      name: <auto-eksCluster>
      nodesNeed: [<urn> Addon auto-vpc-cni, <urn> Addon auto-kube-proxy]
      primarySecurityGroupId: <auto-eksCluster security group>
      privateEndpoint: true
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
        - cluster: {certificate-authority-data: <auto-eksCluster CA>, server: <auto-eksCluster endpoint>}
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
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<auto-nodeRole-role>'}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, autoMode: true, autoModeRole: true, logGroup: true, nodeRole: true}
      firstName: <auto-eksCluster>
      hadKubernetesProvider: true
      installed of kube-proxy: true
      installed of vpc-cni: true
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
      working: [<derived from an id>, <derived from an id>, <derived from an id>]
    revision: 2
auto-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <auto-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<auto-eksCluster endpoint>","certificate-authority-data":"<auto-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<auto-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
auto-eksCluster-<besideAuto-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: auto-eksCluster-<digest of besideAuto-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <besideAuto-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster auto-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
auto-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State auto-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <auto-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster auto-eksCluster], clusterName: [Cluster auto-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster auto-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
auto-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: auto-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <auto-eksCluster>}
      revision: 1
  parent: Cluster auto-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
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
auto-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole auto-instanceRole
auto-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <auto-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster auto-eksCluster], clusterName: [Cluster auto-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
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
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        autoModeRole: {for: "", value: 'arn:aws:iam::210987654321:role/<auto-nodeRole-role>'}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, autoMode: true, autoModeRole: true, logGroup: true, nodeRole: true}
        firstName: <auto-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        installed of vpc-cni: true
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
auto-vpc-cni (aws:eks/addon:Addon):
  dependsOn: [Addon auto-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <auto-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<auto-vpc-cni-podRole-role>', serviceAccount: aws-node}]
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster auto-eksCluster]
    clusterName: [Cluster auto-eksCluster]
    podIdentityAssociations: [Role auto-vpc-cni-podRole-role, RolePolicyAttachment auto-vpc-cni-podRole-e1b295bd]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon auto-vpc-cni
  previewFirst:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: aws-node}]
auto-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes auto-eks-k8s}}
  outputs: {addon: '<resource> Addon auto-vpc-cni, id <auto-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster auto
  previewFirst: {outputs: {addon: '<resource> Addon auto-vpc-cni, id <unknown>', addonVersion: <unknown>}}
auto-vpc-cni-podRole (eks:index:ServiceRole): {options: {component: true}, parent: VpcCniAddon auto-vpc-cni}
auto-vpc-cni-podRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <auto-vpc-cni-podRole-role>}
  inputsDependOn: {role: [Role auto-vpc-cni-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole auto-vpc-cni-podRole
  previewFirst: {inputs: {role: <unknown>}}
auto-vpc-cni-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole auto-vpc-cni-podRole
besideAuto (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry auto-eksCluster-<besideAuto-instanceRole-role>, Addon auto-kube-proxy, Addon auto-vpc-cni]
  inputs:
    amiType: AL2023_x86_64_NEURON
    capacityType: ON_DEMAND
    clusterName: <auto-eksCluster>
    launchTemplate: {id: <besideAuto-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster auto, Cluster auto-eksCluster]
    launchTemplate: [LaunchTemplate besideAuto-launchTemplate]
    nodeRoleArn:
      - Role besideAuto-instanceRole-role
      - RolePolicyAttachment besideAuto-instanceRole-03516f97
      - RolePolicyAttachment besideAuto-instanceRole-3eb088f2
    subnetIds: [Cluster auto]
    version: [Cluster auto]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup besideAuto
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
besideAuto (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-neuron-1.35-v20261101>
    launchTemplateId: <besideAuto-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup besideAuto, id <auto-eksCluster>:<besideAuto>
    nodeRoleArn: arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>
    nodeRoleName: <besideAuto-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    imageId: [NodeGroup besideAuto]
    launchTemplateId: [LaunchTemplate besideAuto-launchTemplate]
    launchTemplateVersion: [LaunchTemplate besideAuto-launchTemplate]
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
  previewFirst:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs the Neuron device plugin, which their image lacks
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup besideAuto, id <unknown>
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
        id: <besideAuto-launchTemplate>
        latest: 1
        options: [metadataTags, size0]
        version: 1
      nodeRoles: [<besideAuto-instanceRole-role>]
      options: [metadataTags, size0]
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<auto-eksCluster>'}
      devicePlugin: the Neuron device plugin
      entry of role-<digest of besideAuto-instanceRole-role>:
        key: <auto-eksCluster> arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/release_version
      running:
        id: <amazon-eks-node-al2023-x86_64-neuron-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
    revision: 1
besideAuto-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup besideAuto}
besideAuto-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <besideAuto-instanceRole-role>}
  inputsDependOn: {role: [Role besideAuto-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole besideAuto-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
besideAuto-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <besideAuto-instanceRole-role>
  inputsDependOn: {role: [Role besideAuto-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole besideAuto-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
besideAuto-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole besideAuto-instanceRole
besideAuto-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}]
    instanceType: inf2.xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup besideAuto
besideAuto-state (eks:index:State):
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
        options: [metadataTags, size0]
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: ManagedNodeGroup besideAuto
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <foreign>
    configurationValues: '{"enableWindowsIpam":"true","env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster foreign], clusterName: [Cluster foreign]}
  options:
    aliases: [{spec: {name: cni, parentUrn: <urn> VpcCni cni}}, {spec: {name: cni, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <foreign name>}}
cni (eks:index:VpcCniAddon):
  dependsOn: [Cluster foreign]
  options: {aliases: [{spec: {noParent: false, type: 'eks:index:VpcCni'}}], component: true}
  outputs: {addon: '<resource> Addon cni, id <foreign>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon cni], addonVersion: [Cluster foreign]}
  parent: Stack test-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon cni, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<foreign>'}, working: [<derived from an id>]}
    revision: 1
cni-state (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: cni-state, parentUrn: <urn> VpcCni cni}}, {spec: {name: cni-state, noParent: false}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: VpcCniAddon cni
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <foreign>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster foreign], clusterName: [Cluster foreign]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Addon coredns
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
coredns (eks:index:Addon):
  dependsOn: [Cluster foreign]
  options: {component: true}
  outputs: {addon: '<resource> Addon coredns, id <foreign>:coredns', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon coredns], addonVersion: [Cluster foreign]}
  parent: Stack test-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon coredns, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<foreign>'}, working: [<derived from an id>]}
    revision: 1
coredns-state (eks:index:State):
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
        addonVersion: {for: 'coredns 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
        defaults: secure-v3
      revision: 1
  parent: Addon coredns
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
foreign (aws:eks/cluster:Cluster): {}
foreign-<linux-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {}
foreign-<windows-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {}
foreign-shared-awsVersion (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: foreign-shared-awsVersion, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {addonVersion: {}, awsVersion: "7"}, revision: 1}}
  parent: Cluster foreign
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
linux (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry foreign-<linux-instanceRole-role>
    - Role linux-instanceRole-role
    - RolePolicyAttachment linux-instanceRole-03516f97
    - RolePolicyAttachment linux-instanceRole-3eb088f2
    - RolePolicyAttachment linux-instanceRole-e1b295bd
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <linux-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <foreign>-worker}
      - {key: kubernetes.io/cluster/<foreign>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate linux-launchTemplate]
    tags: [Cluster foreign]
    vpcZoneIdentifiers: [Cluster foreign]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
linux (eks:index:NodeGroupV2):
  dependsOn: [Cluster foreign]
  options: {component: true}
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
    nodeSecurityGroupId: [SecurityGroup linux-nodeSecurityGroup]
    releaseVersion: [Cluster foreign, Group linux]
  parent: Stack test-sandbox
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      defaults: secure-v3
      image:
        for: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id '
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
      instanceProfile: {id: <linux-instanceRole-role unique id>, name: <linux-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <linux-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<linux-instanceRole-role>]
      options: [metadataTags]
      securityGroup: <linux-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<foreign>'}
      entry of role-<digest of linux-instanceRole-role>:
        key: <foreign> arn:aws:iam::210987654321:role/<linux-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id
      running:
        id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
        key: <derived from an id>
        release: "20261101"
      working: [<derived from an id>]
    revision: 1
linux-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <linux-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry foreign-<linux-instanceRole-role>
      - Role linux-instanceRole-role
      - RolePolicyAttachment linux-instanceRole-03516f97
      - RolePolicyAttachment linux-instanceRole-3eb088f2
      - RolePolicyAttachment linux-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 linux
linux-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 linux}
linux-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <linux-instanceRole-role>}
  inputsDependOn: {role: [Role linux-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole linux-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
linux-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <linux-instanceRole-role>}
  inputsDependOn: {role: [Role linux-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole linux-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
linux-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <linux-instanceRole-role>}
  inputsDependOn: {role: [Role linux-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole linux-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
linux-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole linux-instanceRole
linux-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <linux-instanceProfile>}
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
    instanceType: m7g.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<linux-nodeSecurityGroup>, <foreign security group>]}]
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
    networkInterfaces: [Cluster foreign, SecurityGroup linux-nodeSecurityGroup]
    userData: [Cluster foreign]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
linux-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: linux-nodeSecurityGroup}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {vpcId: [Cluster foreign]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 linux
  previewFirst: {inputs: {vpcId: <unknown>}}
linux-state (eks:index:State):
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
        defaults: secure-v3
        image:
          for: 'us-west-2 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id '
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: NodeGroupV2 linux
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
service (aws:iam/role:Role): {}
test-sandbox (pulumi:pulumi:Stack): <same>
windows (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry foreign-<windows-instanceRole-role>]
  inputs:
    amiType: WINDOWS_CORE_2022_x86_64
    capacityType: ON_DEMAND
    clusterName: <foreign>
    launchTemplate: {id: <windows-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<windows-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: {maxUnavailable: 1}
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup windows
  previewFirst:
    inputs:
      clusterName: <unknown>
      launchTemplate: {id: <unknown>, version: <unknown>}
      nodeRoleArn: <unknown>
      version: <unknown>
windows (eks:index:ManagedNodeGroup):
  dependsOn: [Cluster foreign]
  options: {component: true}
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
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup windows, id <unknown>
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
      defaults: secure-v3
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <windows-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<windows-instanceRole-role>]
      options: [metadataTags]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome:
      bounds: {max: 2, min: 1}
      causes:
        amiType: <derived from an id>
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        preBootstrapUserData: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<foreign>'}
      entry of role-<digest of windows-instanceRole-role>:
        key: <foreign> arn:aws:iam::210987654321:role/<windows-instanceRole-role> resource in test/sandbox
        type: EC2_WINDOWS
      running:
        id: <Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01>
        key: <derived from an id>
        release: 1.35-2026.11.01
    revision: 1
  warning:
    - 'amiType: pods on Windows nodes get no address until the cluster''s vpcCniOptions.configurationValues has enableWindowsIpam: "true" and its role has AmazonEKSVPCResourceController. CoreDNS also needs a Linux node or Fargate'
windows-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup windows}
windows-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <windows-instanceRole-role>}
  inputsDependOn: {role: [Role windows-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole windows-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
windows-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <windows-instanceRole-role>}
  inputsDependOn: {role: [Role windows-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole windows-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
windows-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <windows-instanceRole-role>}
  inputsDependOn: {role: [Role windows-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole windows-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
windows-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole windows-instanceRole
windows-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeType: gp3}}]
    instanceType: m6i.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    userData: |
      <powershell>
      Set-Content -Path "$env:TEMP\pre-bootstrap.ps1" -Encoding UTF8 -Value @'
      Write-Output before
      '@
      & "$env:TEMP\pre-bootstrap.ps1"
      </powershell>
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup windows
windows-state (eks:index:State):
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
        defaults: secure-v3
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      revision: 1
  parent: ManagedNodeGroup windows
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<auto-logGroup>"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-20261101>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["Windows_Server-2022-English-Core-EKS_Optimized-1.35-2026.11.01"]}],"includeDeprecated":true,"owners":["801119661308"]}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"inf2.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["inf2.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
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
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<linux-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<windows-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<auto-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<auto-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<foreign name>"}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<foreign>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: <same>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<auto-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"<foreign>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: {previewNext: <removed>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/ami-windows-latest/Windows_Server-2022-English-Core-EKS_Optimized-1.35/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/arm64/hvm/ebs-gp3/ami-id"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
