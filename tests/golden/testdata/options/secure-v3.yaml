# What differs from testdata/no-inputs/secure-v3.yaml.
account (pulumi:providers:aws): {}
components (pulumi:providers:eks): {}
ebs (aws:eks/addon:Addon):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<ebs-podRole-role>', serviceAccount: ebs-csi-controller-sa}]
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    replacementTrigger: add-on
    version: <program's>
  parent: Addon ebs
  previewFirst:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: ebs-csi-controller-sa}]
ebs (eks:index:Addon):
  options:
    component: true
    protect: true
    provider: eks components
    providers: {aws: aws account, eks: eks components}
  outputs: {addon: '<resource> Addon ebs, id <prod-eksCluster>:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
ebs-podRole (eks:index:ServiceRole): {options: {component: true, protect: true, provider: eks components}, parent: Addon ebs}
ebs-podRole-d9c709f6 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole ebs-podRole
ebs-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks components
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon ebs
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
eks-aws-auth-35475d9a80aee059 (pulumi:providers:eks):
  inputs:
    awsSettings: {<secret>: '{"profile":"ops","assumeRoles":[{"roleArn":"arn:aws:iam::210987654321:role/admin"}]}'}
  inputsDependOn: {awsSettings: [aws account]}
  options:
    aliases:
      - {spec: {name: eks-aws-auth-35475d9a80aee059, parentUrn: <urn> Cluster prod}}
      - {spec: {name: eks-aws-auth-35475d9a80aee059, noParent: false}}
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: ""
first (aws:kms/key:Key): {}
managed (aws:eks/nodeGroup:NodeGroup):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - AwsAuthClaim managed-<nodes>
    - RolePolicyAttachment prod-fea3d699
  inputs:
    amiType: CUSTOM
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    version: <removed>
  inputsDependOn: {nodeRoleArn: [Role nodes], version: <removed>}
  options:
    aliases:
      - {spec: {name: workers, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers, noParent: false}}
    customTimeouts: {create: 30m}
    provider: aws account
    replacementTrigger: template=true customImage=true typeInTemplate=true
  previewFirst: {inputs: {version: <removed>}}
managed (eks:index:ManagedNodeGroup):
  options:
    aliases: [{spec: {name: workers, noParent: false}}]
    customTimeouts: {create: 30m}
    deletedWith: Key first
    ignoreChanges: [labels]
    provider: eks components
    providers: {aws: aws account, eks: eks components}
  outputs:
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
    nodeRoleName: <nodes>
    releaseVersion: "20261101"
  outputsDependOn:
    imageId: [Cluster prod]
    nodeRoleArn: [Role nodes]
    nodeRoleName: [Role nodes]
    releaseVersion: [Cluster prod]
  previewFirst: {outputsDependOn: <removed>}
  result:
    intent:
      image:
        for: 'eu-west-1 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
        value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      nodeRoles: [<nodes>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes: {nodeRole: <derived from an id>, operatingSystem: <derived from an id>, remoteAccess: <derived from an id>}
      cluster: {arn: 'arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of managed-instanceRole-role>: <removed>
      imageParameter: /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id
      running: {id: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>, release: "20261101"}
  warning:
    - 'remoteAccess: opens port 22 to the whole internet, as EKS would; add sourceSecurityGroupIds, or use keyName to open nothing'
managed-<nodes> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/ManagedNodeGroup/managed-<nodes>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<nodes>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn: {cluster: [Cluster prod], kubeconfig: [Cluster prod, Cluster prod-eksCluster], roles: [Role nodes]}
  options:
    aliases:
      - {spec: {name: workers-<nodes>, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-<nodes>, noParent: false}}
      - {spec: {name: managed-<digest of nodes>, noParent: false}}
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks eks-aws-auth-35475d9a80aee059
    retainOnDelete: false
    version: <plugin's>
  parent: ManagedNodeGroup managed
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/sda1, ebs: {encrypted: "true", volumeType: gp3}}]
    imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    keyName: ops
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      /etc/eks/bootstrap.sh <prod-eksCluster> \
        --apiserver-endpoint <prod-eksCluster endpoint> \
        --b64-cluster-ca <prod-eksCluster CA> \
        --dns-cluster-ip fd12:3456:789a::a \
        --ip-family ipv6 \
        --service-ipv6-cidr fd12:3456:789a::/108 \
        --use-max-pods false \
        --kubelet-extra-args --max-pods=110

      --==MYBOUNDARY==--
    vpcSecurityGroupIds: [<prod-eksCluster security group>, <managed-remoteAccess>]
  inputsDependOn:
    imageId: [Cluster prod]
    userData: [Cluster prod, Cluster prod-eksCluster]
    vpcSecurityGroupIds: [Cluster prod, SecurityGroup managed-remoteAccess]
  options:
    aliases:
      - {spec: {name: workers-launchTemplate, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-launchTemplate, noParent: false}}
    provider: aws account
  previewFirst: {inputs: {imageId: <unknown>, userData: <unknown>, vpcSecurityGroupIds: <unknown>}}
managed-remoteAccess (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: managed-remoteAccess}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    aliases:
      - {spec: {name: workers-remoteAccess, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-remoteAccess, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    provider: aws account
    version: <program's>
  parent: ManagedNodeGroup managed
managed-remoteAccessRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: Remote access to nodes
    fromPort: 22
    protocol: tcp
    securityGroupId: <managed-remoteAccess>
    toPort: 22
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup managed-remoteAccess]}
  options:
    aliases:
      - {spec: {name: workers-remoteAccessRule, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-remoteAccessRule, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    provider: aws account
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {securityGroupId: <unknown>}}
managed-state (eks:index:State):
  options:
    aliases:
      - {spec: {name: workers-state, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: workers-state, noParent: false}}
    provider: eks components
  outputs:
    __state:
      intent:
        image:
          for: 'eu-west-1 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
          value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
        nodeRoles: [<nodes>]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
managedAddresses (aws:iam/rolePolicy:RolePolicy): {}
nodes (aws:iam/role:Role): {}
platform (aws:kms/key:Key): {}
prod (eks:index:Cluster):
  dependsOn: [Key first]
  options:
    aliases: [{spec: {noParent: true}}]
    protect: true
    provider: eks components
    providers: {aws: aws account, eks: eks components}
    retainOnDelete: true
  outputs:
    arn: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
    authenticationMode: CONFIG_MAP
    awsProvider: <resource> aws account
    core:
      accessEntries: []
      awsProvider: <resource> aws account
      fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <prod-eksCluster>:<prod-fargateProfile-jobs>
      instanceRoles: []
      kubeconfig:
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args:
                  - --region
                  - eu-west-1
                  - eks
                  - get-token
                  - --cluster-name
                  - <prod-eksCluster>
                  - --output
                  - json
                  - --role
                  - arn:aws:iam::210987654321:role/admin
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {instanceProfile: <removed>}
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      storageClasses: {gp3: '<resource> StorageClass prod-gp3, id <prod-gp3>'}
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      vpcId: vpc-0c000000000000000
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: ""
    facts:
      arn: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
      authenticationMode: CONFIG_MAP
      awsProvider: <resource> aws account
      awsVersion: <removed>
      controlPlaneZones: us-west-2a, us-west-2b
      coreDns: {resolveConflictsOnUpdate: PRESERVE}
      coreDnsVersion: v1.35.0-eksbuild.2
      credentials: {profileName: ops, roleArn: 'arn:aws:iam::210987654321:role/admin'}
      fargateNamespaces: [jobs]
      hasCompute: false
      ipFamily: ipv6
      nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy, <urn> RolePolicyAttachment prod-fea3d699]
      serviceCidr: fd12:3456:789a::/108
    fargateProfileId: <prod-eksCluster>:<prod-fargateProfile-jobs>
    fargateProfileStatus: ACTIVE
    instanceRoles: []
    kubeconfig:
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args:
                - --region
                - eu-west-1
                - eks
                - get-token
                - --cluster-name
                - <prod-eksCluster>
                - --output
                - json
                - --role
                - arn:aws:iam::210987654321:role/admin
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  outputsDependOn:
    authenticationMode: <removed>
    core:
      - Cluster prod-eksCluster
      - FargateProfile prod-fargateProfile-jobs
      - Role prod-eksRole-role
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRuleIpv6
      - StorageClass prod-gp3
      - VpcCniAddon prod-vpc-cni
      - aws account
      - kubernetes prod-eks-k8s
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: <removed>
    facts: [Cluster prod-eksCluster, aws account]
    fargateProfileId: [FargateProfile prod-fargateProfile-jobs]
    fargateProfileStatus: [FargateProfile prod-fargateProfile-jobs]
    instanceRoles: <removed>
    kubeconfig: [Cluster prod-eksCluster, aws account]
    kubeconfigJson: [Cluster prod-eksCluster, aws account]
  parent: Key platform
  previewFirst:
    info:
      - the first node group of this stack that can run CoreDNS installs it; if the groups are in another stack, declare a coredns Addon there
    outputs:
      awsProvider: <resource> aws account, id <unknown>
      core:
        accessEntries: <removed>
        awsProvider: <resource> aws account, id <unknown>
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <unknown>
        instanceRoles: <removed>
        nodeGroupOptions: {instanceProfile: <removed>}
        storageClasses: {gp3: '<resource> StorageClass prod-gp3, id <unknown>'}
      defaultNodeGroup: <removed>
      defaultNodeGroupAsgName: <removed>
      facts: {awsProvider: '<resource> aws account, id <unknown>', coreDnsVersion: <unknown>, ipFamily: <removed>}
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
      instanceRoles: <removed>
  previewNext: {warning: <absent>}
  result:
    intent:
      coreDnsReadyAt: <removed>
      features: {nodeRole: <removed>}
      givenProfile: <removed>
      image: <removed>
      installed of coredns: <removed>
      instanceProfile: <removed>
      launchTemplate: <removed>
      nodeRoles: <removed>
      options: <removed>
      subnets: <removed>
      subnets of fargateProfile-jobs:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes: <removed>
      entry of role-<digest of prod-instanceRole-role>: <removed>
      imageParameter: <removed>
      working: [<derived from an id>, <derived from an id>]
  warning:
    - 'fargateProfiles.jobs.selectors: pick no pod of CoreDNS, so unless a node group runs it, no pod resolves a name; add the selector {namespace: kube-system, labels: {k8s-app: kube-dns}}'
    - 'prod: cannot tell whether nodes would join, as far as that rests on what could not be read (the plugin cannot read AWS as the AWS provider: the profile does not exist); the manual''s page on CI lists the optional permissions'
prod-awsAuth (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
        groups: ['system:bootstrappers', 'system:nodes', 'system:node-proxier']
        username: system:node:{{SessionName}}
    takeOver: true
  inputsDependOn:
    cluster: [Cluster prod-eksCluster]
    kubeconfig: [Cluster prod-eksCluster, aws account]
    roles: [Role prod-podExecutionRole-role, RolePolicyAttachment prod-podExecutionRole-6ad441d9]
  options:
    aliases: [{spec: {name: prod-awsAuth, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-awsAuth, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks eks-aws-auth-35475d9a80aee059
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes', 'system:node-proxier']
          username: system:node:{{SessionName}}
prod-coredns (aws:eks/addon:Addon):
  dependsOn: <removed>
  inputs: {preserve: true, resolveConflictsOnUpdate: PRESERVE}
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [Cluster prod]
    resolveConflictsOnCreate: [Cluster prod]
    resolveConflictsOnUpdate: [Cluster prod]
  options:
    aliases:
      - {spec: {name: prod-coredns, parentUrn: <urn> ManagedNodeGroup workers}}
      - {spec: {name: prod-coredns, noParent: false}}
    protect: false
    provider: aws account
    replaceOnChanges: ['#initerror']
    replacementTrigger: <removed>
    retainOnDelete: false
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {kubeconfig: [Cluster prod-eksCluster, aws account]}
  options:
    aliases: [{spec: {name: prod-eks-k8s, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-eks-k8s, noParent: false}}]
    protect: true
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: CONFIG_MAP}
    kubernetesNetworkConfig: {ipFamily: ipv6}
    vpcConfig: {subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
  options:
    aliases:
      - {spec: {name: prod-eksCluster, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksCluster, noParent: false}}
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
    protect: true
    provider: aws account
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [Cluster prod]
    resolveConflictsOnCreate: [Cluster prod]
    resolveConflictsOnUpdate: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: aws account
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
prod-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: prod-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks components
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <prod-eksCluster>}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksClusterIngressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksClusterIngressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksClusterInternetEgressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksClusterInternetEgressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksClusterInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases:
      - {spec: {name: prod-eksClusterInternetEgressRuleIpv6, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksClusterInternetEgressRuleIpv6, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {vpcId: vpc-0c000000000000000}
  options:
    aliases:
      - {spec: {name: prod-eksClusterSecurityGroup, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksClusterSecurityGroup, noParent: false}}
    protect: true
    provider: aws account
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksExtApiServerClusterIngressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksExtApiServerClusterIngressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksNodeClusterIngressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksNodeClusterIngressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksNodeIngressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksNodeIngressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-eksNodeInternetEgressRule, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksNodeInternetEgressRule, noParent: false}}
    protect: true
    provider: aws account
prod-eksNodeInternetEgressRuleIpv6 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: All outbound traffic
    fromPort: 0
    ipv6CidrBlocks: ['::/0']
    protocol: "-1"
    securityGroupId: <prod-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-nodeSecurityGroup]}
  options:
    aliases:
      - {spec: {name: prod-eksNodeInternetEgressRuleIpv6, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-eksNodeInternetEgressRuleIpv6, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-eksRole (eks:index:ServiceRole):
  options:
    aliases: [{spec: {name: prod-eksRole, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-eksRole, noParent: false}}]
    protect: true
    provider: eks components
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  options:
    aliases:
      - {spec: {name: prod-eksRole-4b490823, parentUrn: <urn> ServiceRole prod-eksRole}}
      - {spec: {name: prod-eksRole-4b490823, noParent: false}}
    protect: true
    provider: aws account
prod-eksRole-role (aws:iam/role:Role):
  options:
    aliases:
      - {spec: {name: prod-eksRole-role, parentUrn: <urn> ServiceRole prod-eksRole}}
      - {spec: {name: prod-eksRole-role, noParent: false}}
    protect: true
    provider: aws account
prod-fargateProfile-jobs (aws:eks/fargateProfile:FargateProfile):
  dependsOn: [AwsAuthClaim prod-awsAuth]
  inputs:
    clusterName: <prod-eksCluster>
    podExecutionRoleArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
    selectors: [{namespace: jobs}]
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    clusterName: [Cluster prod-eksCluster]
    podExecutionRoleArn: [Role prod-podExecutionRole-role, RolePolicyAttachment prod-podExecutionRole-6ad441d9]
  options:
    aliases:
      - {spec: {name: prod-fargateProfile-jobs, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-fargateProfile-jobs, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    replaceOnChanges: ['#initerror']
    replacementTrigger: profile
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>, podExecutionRoleArn: <unknown>}}
prod-fea3d699 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSVPCResourceController', role: <prod-eksRole-role>}
  inputsDependOn: {role: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]}
  options:
    aliases:
      - {spec: {name: prod-fea3d699, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-fea3d699, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {role: <unknown>}}
prod-gp3 (kubernetes:storage.k8s.io/v1:StorageClass):
  dependsOn: [AwsAuthClaim prod-awsAuth]
  inputs:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    parameters: {type: gp3}
    provisioner: kubernetes.io/aws-ebs
  options:
    aliases: [{spec: {name: prod-gp3, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-gp3, noParent: false}}]
    protect: true
    provider: kubernetes prod-eks-k8s
    version: 4.32.0
  parent: Cluster prod
prod-kube-proxy (aws:eks/addon:Addon):
  options:
    aliases:
      - {spec: {name: prod-kube-proxy, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-kube-proxy, noParent: false}}
    protect: true
    provider: aws account
prod-lateState (eks:index:State):
  options:
    aliases:
      - {spec: {name: prod-lateState, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-lateState, noParent: false}}
    provider: eks components
  outputs:
    __state:
      intent:
        features: {nodeRole: <removed>}
        image: <removed>
        options: <removed>
        subnets: <removed>
        subnets of fargateProfile-jobs:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
prod-logGroup (aws:cloudwatch/logGroup:LogGroup):
  options:
    aliases:
      - {spec: {name: prod-logGroup, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-logGroup, noParent: false}}
    protect: true
    provider: aws account
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {vpcId: vpc-0c000000000000000}
  options:
    aliases:
      - {spec: {name: prod-nodeSecurityGroup, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-nodeSecurityGroup, noParent: false}}
    protect: true
    provider: aws account
prod-podExecutionRole (eks:index:ServiceRole):
  options:
    aliases:
      - {spec: {name: prod-podExecutionRole, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-podExecutionRole, noParent: false}}
    component: true
    protect: true
    provider: eks components
  parent: Cluster prod
prod-podExecutionRole-6ad441d9 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
    role: <prod-podExecutionRole-role>
  inputsDependOn: {role: [Role prod-podExecutionRole-role]}
  options:
    aliases:
      - {spec: {name: prod-podExecutionRole-6ad441d9, parentUrn: <urn> ServiceRole prod-podExecutionRole}}
      - {spec: {name: prod-podExecutionRole-6ad441d9, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole prod-podExecutionRole
  previewFirst: {inputs: {role: <unknown>}}
prod-podExecutionRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
  options:
    aliases:
      - {spec: {name: prod-podExecutionRole-role, parentUrn: <urn> ServiceRole prod-podExecutionRole}}
      - {spec: {name: prod-podExecutionRole-role, noParent: false}}
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole prod-podExecutionRole
prod-privateAccess---/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: To the API server
    fromPort: 443
    ipv6CidrBlocks: ['::/0']
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases:
      - {spec: {name: prod-privateAccess---/0, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-privateAccess---/0, noParent: false}}
      - {spec: {name: prod-privateAccess-9fbe6ec75c70, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    protect: true
    provider: aws account
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  options:
    aliases:
      - {spec: {name: prod-privateAccess-0.0.0.0/0, parentUrn: <urn> Cluster prod}}
      - {spec: {name: prod-privateAccess-0.0.0.0/0, noParent: false}}
      - {spec: {name: prod-privateAccess-b42e18366aba, noParent: false}}
    protect: true
    provider: aws account
prod-state (eks:index:State):
  options:
    aliases: [{spec: {name: prod-state, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-state, noParent: false}}]
    provider: eks components
  outputs: {__state: {intent: {features: {nodeRole: <removed>}}}}
prod-vpc-cni (aws:eks/addon:Addon):
  inputs:
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"true","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
  options:
    aliases:
      - {spec: {name: prod-vpc-cni, parentUrn: <urn> VpcCniAddon prod-vpc-cni}}
      - {spec: {name: prod-vpc-cni, noParent: false}}
    protect: true
    provider: aws account
prod-vpc-cni (eks:index:VpcCniAddon):
  options:
    aliases: [{spec: {name: prod-vpc-cni, parentUrn: <urn> Cluster prod}}, {spec: {name: prod-vpc-cni, noParent: false}}]
    protect: true
    provider: eks components
tainted (aws:autoscaling/group:Group):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - AwsAuthClaim tainted-<tainted-instanceRole-role>
    - Role tainted-instanceRole-role
    - RolePolicy tainted-instanceRole-cni-ipv6
    - RolePolicyAttachment prod-fea3d699
    - RolePolicyAttachment tainted-instanceRole-03516f97
    - RolePolicyAttachment tainted-instanceRole-3eb088f2
    - RolePolicyAttachment tainted-instanceRole-e1b295bd
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <tainted-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate tainted-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
tainted (eks:index:NodeGroupV2):
  dependsOn: [Cluster prod]
  options:
    component: true
    protect: true
    provider: eks components
    providers: {aws: aws account, eks: eks components}
    retainOnDelete: true
  outputs:
    autoScalingGroup: <resource> Group tainted, id <tainted>
    extraNodeSecurityGroups: []
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <tainted-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<tainted-instanceRole-role>
    nodeRoleName: <tainted-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup tainted-nodeSecurityGroup, id <tainted-nodeSecurityGroup>
    nodeSecurityGroupId: <tainted-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.35.0-20261101
  outputsDependOn:
    autoScalingGroup: [Group tainted]
    imageId: [Cluster prod, Group tainted]
    launchTemplateId: [LaunchTemplate tainted-launchTemplate]
    launchTemplateVersion: [LaunchTemplate tainted-launchTemplate]
    nodeRoleArn:
      - Role tainted-instanceRole-role
      - RolePolicy tainted-instanceRole-cni-ipv6
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
    nodeRoleName:
      - Role tainted-instanceRole-role
      - RolePolicy tainted-instanceRole-cni-ipv6
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
    nodeSecurityGroup: [SecurityGroup tainted-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group tainted]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group tainted, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup tainted-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'eu-west-1 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      instanceProfile: {id: <tainted-instanceRole-role unique id>, name: <tainted-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <tainted-launchTemplate>
        latest: 1
        options: [metadataTags]
        version: 1
      nodeRoles: [<tainted-instanceRole-role>]
      options: [metadataTags]
      securityGroup: <tainted-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        whole: true
    outcome:
      causes:
        defaults: <derived from an id>
        extraNodeSecurityGroupIds: <derived from an id>
        instance mix: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>'}
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id
      running:
        id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        key: <derived from an id>
        release: 1.35.0-20261101
      working: [<derived from an id>]
    revision: 1
tainted-<tainted-instanceRole-role> (eks:index:AwsAuthClaim):
  inputs:
    cluster: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/NodeGroupV2/tainted-<tainted-instanceRole-role>
    privateEndpoint: false
    roles:
      - arn: arn:aws:iam::210987654321:role/<tainted-instanceRole-role>
        groups: ['system:bootstrappers', 'system:nodes']
        username: system:node:{{EC2PrivateDNSName}}
  inputsDependOn:
    cluster: [Cluster prod]
    kubeconfig: [Cluster prod, Cluster prod-eksCluster]
    roles:
      - Role tainted-instanceRole-role
      - RolePolicy tainted-instanceRole-cni-ipv6
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
  options:
    aliases: [{spec: {name: tainted-<digest of tainted-instanceRole-role>, noParent: false}}]
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    provider: eks eks-aws-auth-35475d9a80aee059
    retainOnDelete: true
    version: <plugin's>
  parent: NodeGroupV2 tainted
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
tainted-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <tainted-instanceRole-role>}
  inputsDependOn:
    role:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim tainted-<tainted-instanceRole-role>
      - Role tainted-instanceRole-role
      - RolePolicy tainted-instanceRole-cni-ipv6
      - RolePolicyAttachment prod-fea3d699
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 tainted
tainted-instanceRole (eks:index:ServiceRole): {options: {component: true, protect: true, provider: eks components}, parent: NodeGroupV2 tainted}
tainted-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <tainted-instanceRole-role>}
  inputsDependOn: {role: [Role tainted-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole tainted-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
tainted-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <tainted-instanceRole-role>}
  inputsDependOn: {role: [Role tainted-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole tainted-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
tainted-instanceRole-cni-ipv6 (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags","ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:aws:ec2:*:*:network-interface/*"}]}'
    role: <tainted-instanceRole-role>
  inputsDependOn: {role: [Role tainted-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole tainted-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
tainted-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <tainted-instanceRole-role>}
  inputsDependOn: {role: [Role tainted-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole tainted-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
tainted-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: true
    provider: aws account
    version: <program's>
  parent: ServiceRole tainted-instanceRole
tainted-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    iamInstanceProfile: {name: <tainted-instanceProfile>}
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<tainted-nodeSecurityGroup>, <prod-eksCluster security group>]}]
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
          cidr: "fd12:3456:789a::/108"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - "--register-with-taints=batch=true:NoSchedule"
            - "--max-pods=110"

      --BOUNDARY--
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile tainted-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup tainted-nodeSecurityGroup]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: <unknown>
tainted-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: tainted-nodeSecurityGroup}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: true
    provider: aws account
    version: <program's>
  parent: NodeGroupV2 tainted
tainted-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks components
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'eu-west-1 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
        options: [metadataTags]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
          whole: true
      revision: 1
  parent: NodeGroupV2 tainted
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
taintedAddresses (aws:iam/rolePolicy:RolePolicy): {}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"} through aws account: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true} through aws account
: {previewFirst: <absent>, previewNext: <absent>, version: 6.83.4}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true} through aws account
: {previewFirst: <absent>, previewNext: <absent>, version: 6.83.4}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"} through aws account: {version: 6.83.4}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"} through aws account
: {version: 6.83.4}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"} through aws account
: {previewNext: {version: 6.83.4}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"} through aws account: {version: 6.83.4}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"} through aws account: {version: 6.83.4}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<prod-eksCluster security group>"} through aws account: {previewNext: {version: 6.83.4}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"} through aws account: {version: 6.83.4}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"} through aws account: {version: 6.83.4}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"} through aws account: {previewNext: <absent>, version: 6.83.4}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"} through aws account: {previewFirst: <absent>, version: 6.83.4}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"} through aws account: {previewNext: {version: 6.83.4}, update: <absent>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {previewFirst: <absent>, version: 6.83.4}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"} through aws account: {previewNext: {version: 6.83.4}, update: <absent>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"} through aws account: {version: 6.83.4}
lookup aws:index/getCallerIdentity:getCallerIdentity {} through aws account: {version: 6.83.4}
lookup aws:index/getPartition:getPartition {} through aws account: {version: 6.83.4}
lookup aws:index/getRegion:getRegion {} through aws account: {}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"} through aws account
: {previewFirst: <absent>, version: 6.83.4}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"} through aws account
: {previewFirst: <absent>, version: 6.83.4}
