# What differs from testdata/no-inputs/secure-v3.yaml.
bare (eks:index:Cluster):
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<bare-eksCluster>
    authenticationMode: API_AND_CONFIG_MAP
    autoModeNodeRoleName: ""
    awsVersion: "7"
    certificateAuthority: <bare-eksCluster CA>
    clusterIngressRuleId: ""
    clusterSecurityGroupId: <bare-eksCluster security group>
    core:
      accessEntries: []
      cluster: <resource> Cluster bare-eksCluster, id <bare-eksCluster>
      clusterIamRole: <resource> Role bare-eksRole-role, id <bare-eksRole-role>
      endpoint: <bare-eksCluster endpoint>
      instanceRoles: []
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster: {certificate-authority-data: <bare-eksCluster CA>, server: <bare-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <bare-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {}
      provider: <resource> kubernetes bare-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster bare-eksCluster, id <bare-eksCluster>
    endpoint: <bare-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<bare-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <bare-eksCluster CA>
      cni: {missing: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
      endpoint: <bare-eksCluster endpoint>
      hasCompute: false
      ipFamily: ipv4
      issuer: <bare-eksCluster issuer>
      mappedRoles: {}
      name: <bare-eksCluster>
      nodesNeed: [<urn> Addon bare-kube-proxy]
      primarySecurityGroupId: <bare-eksCluster security group>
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
        - cluster: {certificate-authority-data: <bare-eksCluster CA>, server: <bare-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <bare-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<bare-eksCluster endpoint>","certificate-authority-data":"<bare-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<bare-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: <bare-eksCluster>
    nodeSecurityGroupId: <bare-eksCluster security group>
    oidcIssuer: <bare-eksCluster issuer without https://>
    oidcProviderArn: ""
    oidcProviderUrl: <bare-eksCluster issuer>
    primarySecurityGroupId: <bare-eksCluster security group>
    version: "1.35"
  outputsDependOn:
    arn: [Cluster bare-eksCluster]
    authenticationMode: [Cluster bare-eksCluster]
    certificateAuthority: [Cluster bare-eksCluster]
    clusterSecurityGroupId: [Cluster bare-eksCluster]
    core: [Cluster bare-eksCluster, Role bare-eksRole-role, kubernetes bare-eks-k8s]
    eksCluster: [Cluster bare-eksCluster]
    endpoint: [Cluster bare-eksCluster]
    facts: [Cluster bare-eksCluster]
    kubeconfig: [Cluster bare-eksCluster]
    kubeconfigJson: [Cluster bare-eksCluster]
    name: [Cluster bare-eksCluster]
    nodeSecurityGroupId: [Cluster bare-eksCluster]
    oidcIssuer: [Cluster bare-eksCluster]
    oidcProviderUrl: [Cluster bare-eksCluster]
    primarySecurityGroupId: [Cluster bare-eksCluster]
    version: [Cluster bare-eksCluster]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster bare-eksCluster, id <unknown>
        clusterIamRole: <resource> Role bare-eksRole-role, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
      eksCluster: <resource> Cluster bare-eksCluster, id <unknown>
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
      awsVersion: "7"
      birth: secure-v3
      features: {logGroup: true}
      firstName: <bare-eksCluster>
      hadKubernetesProvider: true
      installed of kube-proxy: true
      logGroup: {for: <bare-logGroup>, value: 'created,'}
      startedInAutoMode: "false"
      vpcBlocks: [172.31.0.0/16, ""]
    outcome: {admitsByDefault: true, working: [<derived from an id>]}
    revision: 2
bare-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <bare-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<bare-eksCluster endpoint>","certificate-authority-data":"<bare-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<bare-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster bare-eksCluster], kubeconfig: [Cluster bare-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster bare
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
bare-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API_AND_CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: true}
    defaultAddonsToRemoves: [coredns]
    enabledClusterLogTypes: [audit, authenticator]
    name: <bare-eksCluster>
    roleArn: arn:aws:iam::210987654321:role/<bare-eksRole-role>
    tags: {Name: bare-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig:
      endpointPrivateAccess: true
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
  inputsDependOn: {roleArn: [Role bare-eksRole-role, RolePolicyAttachment bare-eksRole-4b490823]}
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
  parent: Cluster bare
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>}}
  previewNext: {inputs: {name: <absent>}}
bare-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster bare}
bare-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <bare-eksRole-role>}
  inputsDependOn: {role: [Role bare-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole bare-eksRole
  previewFirst: {inputs: {role: <unknown>}}
bare-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole bare-eksRole
bare-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <bare-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster bare-eksCluster], clusterName: [Cluster bare-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster bare
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
bare-lateState (eks:index:State):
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
        awsVersion: "7"
        birth: secure-v3
        features: {logGroup: true}
        firstName: <bare-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        logGroup: {for: <bare-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
        vpcBlocks: [172.31.0.0/16, ""]
      revision: 2
  parent: Cluster bare
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
bare-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <bare-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster bare
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <bare-logGroup>}}
bare-privateAccess-vpc (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.31.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <bare-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster bare-eksCluster]}
  options:
    aliases: [{spec: {name: bare-privateAccess-172.31.0.0/16, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster bare
  previewFirst: {inputs: {securityGroupId: <unknown>}}
bare-state (eks:index:State):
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
        features: {logGroup: true}
        firstName: <bare-eksCluster>
        logGroup: {for: <bare-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster bare
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <bare-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>
    tags: {purpose: network}
  inputsDependOn:
    addonVersion: [Cluster bare]
    clusterName: [Cluster bare, Cluster bare-eksCluster]
    serviceAccountRoleArn: [Role pods]
  options:
    aliases: [{spec: {name: cni, parentUrn: <urn> VpcCni cni}}, {spec: {name: cni, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>, serviceAccountRoleArn: <unknown>}}
cni (eks:index:VpcCniAddon):
  dependsOn: [Cluster bare, Role pods]
  options: {aliases: [{spec: {noParent: false, type: 'eks:index:VpcCni'}}], component: true}
  outputs: {addon: '<resource> Addon cni, id <bare-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon cni], addonVersion: [Cluster bare]}
  parent: Stack test-sandbox
  previewFirst: {outputs: {addon: '<resource> Addon cni, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>, warning: <absent>}
  result:
    intent:
      addonRefresh: january
      addonVersion: {for: vpc-cni 1.35 january, value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<bare-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
  warning:
    - 'cni: uses custom networking and makes no ENIConfig. Until each zone has one, new nodes may be Ready but no pod on them gets an address, CoreDNS''s included. Give the Cluster podSubnetIds, or list the subnets in configurationValues.eniConfig, or declare the ENIConfigs before any node; ENI_CONFIG_LABEL_DEF=topology.kubernetes.io/zone picks them by zone'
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
        addonRefresh: january
        addonVersion: {for: vpc-cni 1.35 january, value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: VpcCniAddon cni
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ebs (aws:eks/addon:Addon):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/pods/<ebs-podRole-role>', serviceAccount: ebs-csi-controller-sa}]
    tags: {purpose: storage}
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    podIdentityAssociations: [Role ebs-podRole-role, RolePolicy ebs-podRole-policy, RolePolicyAttachment ebs-podRole-01d060c8]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon ebs
  previewFirst:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: ebs-csi-controller-sa}]
ebs (eks:index:Addon):
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon ebs, id <prod-eksCluster>:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonRefresh: january
      addonVersion: {for: aws-ebs-csi-driver 1.35 january, value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
ebs-podRole (eks:index:ServiceRole): {options: {component: true, protect: false}, parent: Addon ebs}
ebs-podRole-01d060c8 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options:
    aliases: [{spec: {name: ebs-podRole-d9c709f6, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
ebs-podRole-policy (aws:iam/rolePolicy:RolePolicy):
  inputs: {policy: '{"Statement":[{"Effect":"Allow","Action":"kms:Decrypt","Resource":"*"}]}', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    path: /pods/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {purpose: storage}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
ebs-state (eks:index:State):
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
        addonRefresh: january
        addonVersion: {for: aws-ebs-csi-driver 1.35 january, value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon ebs
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
efs (aws:eks/addon:Addon):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: aws-efs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<pods>', serviceAccount: efs-csi-controller-sa}]
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    podIdentityAssociations: [Role pods]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon efs
  previewFirst:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: efs-csi-controller-sa}]
efs (eks:index:Addon):
  dependsOn: [Role pods]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon efs, id <prod-eksCluster>:aws-efs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon efs], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon efs, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: aws-efs-csi-driver 1.35 december, value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
efs-state (eks:index:State):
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
        addonVersion: {for: aws-efs-csi-driver 1.35 december, value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon efs
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
metrics (aws:eks/addon:Addon):
  inputs:
    addonName: metrics-server
    addonVersion: v0.8.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"args":["--v=<2>"],"replicas":2}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: PRESERVE
    serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], serviceAccountRoleArn: [Role pods]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon metrics
  previewFirst: {inputs: {clusterName: <unknown>, serviceAccountRoleArn: <unknown>}}
metrics (eks:index:Addon):
  dependsOn: [Cluster prod, Role pods]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon metrics, id <prod-eksCluster>:metrics-server', addonVersion: v0.8.0-eksbuild.1}
  outputsDependOn: {addon: [Addon metrics]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon metrics, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, configured: true, configuring: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
metrics-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, configuring: true}, revision: 1}
  parent: Addon metrics
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
pods (aws:iam/role:Role): {}
prod (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-eksCluster-eks-pod-identity-agent
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - InstanceProfile prod-instanceProfile
    - RolePolicyAttachment prod-fea3d699
prod (eks:index:Cluster):
  outputs:
    facts:
      addonRefresh: december
      cni: {customNetwork: true, hasOwnRole: true, prefixDelegation: true}
      nodesNeed:
        - <urn> Addon prod-vpc-cni
        - <urn> Addon prod-kube-proxy
        - <urn> Addon prod-eksCluster-eks-pod-identity-agent
        - <urn> RolePolicyAttachment prod-fea3d699
      podIdentityAgent:
        configurationValues: {priorityClassName: system-node-critical}
        enabled: true
        resolveConflictsOnCreate: NONE
        resolveConflictsOnUpdate: NONE
        version: v1.3.0-eksbuild.1
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
  result:
    intent:
      addonRefresh: december
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
    outcome:
      privileged: true
      working:
        - <derived from an id>
        - <derived from an id>
        - <derived from an id>
        - <derived from an id>
        - <derived from an id>
prod-coredns (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.12.0-eksbuild.1, configurationValues: '{"replicaCount":3}', resolveConflictsOnUpdate: NONE}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {bootstrapSelfManagedAddons: true}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputsDependOn:
    principalArn:
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.3.0-eksbuild.1
    clusterName: <prod-eksCluster>
    configurationValues: '{"priorityClassName":"system-node-critical"}'
    preserve: true
    resolveConflictsOnCreate: NONE
    resolveConflictsOnUpdate: NONE
  inputsDependOn: {clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>}}
prod-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: prod-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {addonVersion: {value: v1.3.0-eksbuild.1}, ours: <prod-eksCluster>}, revision: 1}
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): <same>
prod-fea3d699 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSVPCResourceController', role: <prod-eksRole-role>}
  inputsDependOn: {role: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {role: <unknown>}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputsDependOn:
    role:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-role (aws:iam/role:Role): <same>
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.35.0-eksbuild.1, configurationValues: '{"mode":"ipvs"}', resolveConflictsOnUpdate: PRESERVE}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonRefresh: december
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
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
          cidr: "10.100.0.0/16"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - "--max-pods=110"

      --BOUNDARY--
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-state (eks:index:State): <same>
prod-vpc-cni (aws:eks/addon:Addon):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    addonVersion: v1.20.0-eksbuild.1
    configurationValues: '{"enableNetworkPolicy":"true","eniConfig":{"create":true,"region":"us-west-2","subnets":{"us-west-2a":{"id":"subnet-0c20000000000000a"}}},"env":{"AWS_VPC_CNI_NODE_PORT_SUPPORT":"true","AWS_VPC_ENI_MTU":"1500","AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER":"true","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"INFO","AWS_VPC_K8S_CNI_LOG_FILE":"stdout","AWS_VPC_K8S_CNI_VETHPREFIX":"pod","AWS_VPC_K8S_PLUGIN_LOG_FILE":"stderr","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"WARN","ENABLE_POD_ENI":"true","ENABLE_PREFIX_DELEGATION":"true","ENI_CONFIG_LABEL_DEF":"topology.kubernetes.io/zone","MINIMUM_IP_TARGET":"10","WARM_ENI_TARGET":"0","WARM_IP_TARGET":"5","WARM_PREFIX_TARGET":"2"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"true"}}}'
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<prod-vpc-cni-podRole-role>', serviceAccount: aws-node}]
    resolveConflictsOnUpdate: PRESERVE
  inputsDependOn:
    addonVersion: <removed>
    podIdentityAssociations: [Role prod-vpc-cni-podRole-role, RolePolicyAttachment prod-vpc-cni-podRole-e1b295bd]
  previewFirst:
    inputs: {addonVersion: <removed>, podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: aws-node}]}
prod-vpc-cni (eks:index:VpcCniAddon): {outputs: {addonVersion: v1.20.0-eksbuild.1}, previewFirst: {outputs: {addonVersion: <removed>}}}
prod-vpc-cni (kubernetes:apps/v1:DaemonSetPatch):
  dependsOn: [AccessEntry prod-eksCluster-<prod-instanceRole-role>, Addon prod-vpc-cni]
  inputs:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {annotations: {pulumi.com/patchForce: "true"}, name: aws-node, namespace: kube-system}
    spec: {template: {spec: {containers: [{name: aws-node, securityContext: {privileged: true}}]}}}
  options: {provider: kubernetes prod-eks-k8s, retainOnDelete: true, version: 4.32.0}
  parent: VpcCniAddon prod-vpc-cni
prod-vpc-cni-podRole (eks:index:ServiceRole): {options: {component: true}, parent: VpcCniAddon prod-vpc-cni}
prod-vpc-cni-podRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <prod-vpc-cni-podRole-role>}
  inputsDependOn: {role: [Role prod-vpc-cni-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-vpc-cni-podRole
  previewFirst: {inputs: {role: <unknown>}}
prod-vpc-cni-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-vpc-cni-podRole
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <prod-eksCluster>
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/pods/<reports-podRole-role>
    serviceAccount: reports
    tags: {purpose: reports}
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    roleArn:
      - Role reports-podRole-role
      - RolePolicy reports-podRole-policy
      - RolePolicyAttachment reports-podRole-48777535
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity reports
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
reports (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation reports, id <reports>
    chartValues: {serviceAccount: {name: reports}}
    externalId: ""
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/pods/<reports-podRole-role>
    serviceAccount: reports
  outputsDependOn:
    association: [PodIdentityAssociation reports]
    chartValues:
      - PodIdentityAssociation reports
      - Role reports-podRole-role
      - RolePolicy reports-podRole-policy
      - RolePolicyAttachment reports-podRole-48777535
    roleArn:
      - PodIdentityAssociation reports
      - Role reports-podRole-role
      - RolePolicy reports-podRole-policy
      - RolePolicyAttachment reports-podRole-48777535
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}, serviceAccount: apps.reports}
    revision: 1
reports-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity reports}
reports-podRole-48777535 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess', role: <reports-podRole-role>}
  inputsDependOn: {role: [Role reports-podRole-role]}
  options:
    aliases: [{spec: {name: reports-podRole-12982bae, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole reports-podRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
reports-podRole-policy (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"sqs:SendMessage","Resource":"*"}]}'
    role: <reports-podRole-role>
  inputsDependOn: {role: [Role reports-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole reports-podRole
  previewFirst: {inputs: {role: <unknown>}}
reports-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    path: /pods/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {purpose: reports}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole reports-podRole
reports-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: PodIdentity reports
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
shared (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <prod-eksCluster>
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/<pods>
    serviceAccount: shared
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], roleArn: [Role pods]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity shared
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
shared (eks:index:PodIdentity):
  dependsOn: [Cluster prod, Role pods]
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation shared, id <shared>
    chartValues: {serviceAccount: {name: shared}}
    externalId: ""
    namespace: apps
    roleArn: arn:aws:iam::210987654321:role/<pods>
    serviceAccount: shared
  outputsDependOn:
    association: [PodIdentityAssociation shared]
    chartValues: [PodIdentityAssociation shared, Role pods]
    roleArn: [PodIdentityAssociation shared, Role pods]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation shared, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}, serviceAccount: apps.shared}
    revision: 1
shared-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: PodIdentity shared
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<bare-logGroup>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: <same>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: <same>
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<bare-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-efs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: <same>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<bare-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: <same>
