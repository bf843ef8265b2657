- name: account
  type: pulumi:providers:aws

- name: components
  type: pulumi:providers:eks

- name: ebs
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<ebs-podRole-role>
          serviceAccount: ebs-csi-controller-sa
    inputsDependOn:
      addonVersion: [Hold ebs-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
    parent: Addon ebs
    protect: true
    provider: aws account
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: ebs-csi-controller-sa
  nextPreview:
    replaceOnChanges: <absent>

- name: ebs
  type: eks:index:Addon
  update:
    component: true
    outputs:
      addon: <resource> Addon ebs, id <prod-eksCluster>:aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon ebs]
      addonVersion: [Hold ebs-version]
    parent: Cluster prod
    protect: true
    provider: eks components
    providers:
      aws: aws account
      eks: eks components
  firstPreview:
    outputs:
      addon: <resource> Addon ebs, id <unknown>
      addonVersion: <unknown>

- name: ebs-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: ebs-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon ebs
    protect: true
    provider: eks components

- name: ebs-podRole-d9c709f6
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
      role: <ebs-podRole-role>
    inputsDependOn:
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ebs-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole ebs-podRole
    protect: true
    provider: aws account
    version: 6.83.4

- name: ebs-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'aws-ebs-csi-driver 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: first
  type: aws:kms/key:Key

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    aliases:
      - spec:
          name: workers
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers
          noParent: false
    customTimeouts:
      create: 30m
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim managed-<nodes>
      - RolePolicyAttachment prod-fea3d699
    hooks: [afterUpdate]
    inputs:
      amiType: CUSTOM
      capacityType: ON_DEMAND
      clusterName: <prod-eksCluster>
      launchTemplate:
        id: <managed-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      updateConfig:
        maxUnavailable: 1
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate managed-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
    parent: ManagedNodeGroup managed
    provider: aws account
    replacementTrigger: template=true customImage=true typeInTemplate=true
    version: 6.83.4
  firstPreview:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim managed-<nodes name>
      - RolePolicyAttachment prod-fea3d699
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    aliases:
      - spec:
          name: workers
          noParent: false
    component: true
    customTimeouts:
      create: 30m
    deletedWith: Key first
    ignoreChanges: [labels]
    outputs:
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      launchTemplateId: <managed-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
      nodeRoleArn: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName: <nodes>
      placementGroupName: ""
      releaseVersion: "20261101"
    outputsDependOn:
      imageId: [Hold managed-image]
      launchTemplateId: [LaunchTemplate managed-launchTemplate]
      launchTemplateVersion: [LaunchTemplate managed-launchTemplate]
      nodeGroup: [NodeGroup managed]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [Hold managed-image]
    parent: Stack test-sandbox
    provider: eks components
    providers:
      aws: aws account
      eks: eks components
    warning:
      - 'remoteAccess: opens port 22 to the whole internet, as EKS would; add sourceSecurityGroupIds, or use keyName to open nothing'
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>

- name: managed-<nodes name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: workers-<nodes name>
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-<nodes name>
          noParent: false
      - spec:
          name: managed-<digest of nodes name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/ManagedNodeGroup/managed-<nodes name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: managed-<nodes>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: workers-<nodes>
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-<nodes>
          noParent: false
      - spec:
          name: managed-<digest of nodes>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      owner: test/sandbox/ManagedNodeGroup/managed-<nodes>
      privateEndpoint: false
      roles:
        - arn: arn:aws:iam::210987654321:role/<nodes>
          groups: ['system:bootstrappers', 'system:nodes']
          username: system:node:{{EC2PrivateDNSName}}
    inputsDependOn:
      cluster: [Cluster prod]
      kubeconfig: [Cluster prod, Cluster prod-eksCluster]
      roles: [Role nodes]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: managed-attempts
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: workers-attempts
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-attempts
          noParent: false
    inputs:
      key: 44015a643eaeb126
    inputsDependOn:
      key: [LaunchTemplate managed-launchTemplate]
    outputs:
      key: 44015a643eaeb126
      value: 44015a643eaeb126
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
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

- name: managed-image
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: workers-image
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-image
          noParent: false
    inputs:
      key: 'eu-west-1 /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id '
      value: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: managed-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    aliases:
      - spec:
          name: workers-launchTemplate
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-launchTemplate
          noParent: false
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/sda1
          ebs:
            encrypted: "true"
            volumeType: gp3
      imageId: <ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>
      instanceType: t3.medium
      keyName: ops
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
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
      imageId: [Hold managed-image]
      userData: [Cluster prod, Cluster prod-eksCluster]
      vpcSecurityGroupIds: [Cluster prod, SecurityGroup managed-remoteAccess]
    parent: ManagedNodeGroup managed
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      imageId: <unknown>
      userData: <unknown>
      vpcSecurityGroupIds: <unknown>

- name: managed-options
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: workers-options
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-options
          noParent: false
    inputs:
      seen: []
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: managed-remoteAccess
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    aliases:
      - spec:
          name: workers-remoteAccess
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-remoteAccess
          noParent: false
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: managed-remoteAccess
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      vpcId: [Cluster prod]
    parent: ManagedNodeGroup managed
    provider: aws account
    version: 6.83.4

- name: managed-remoteAccessRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: workers-remoteAccessRule
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: workers-remoteAccessRule
          noParent: false
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: Remote access to nodes
      fromPort: 22
      protocol: tcp
      securityGroupId: <managed-remoteAccess>
      toPort: 22
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup managed-remoteAccess]
    parent: ManagedNodeGroup managed
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: managedAddresses
  type: aws:iam/rolePolicy:RolePolicy

- name: nodes
  type: aws:iam/role:Role

- name: platform
  type: aws:kms/key:Key

- name: prod
  type: eks:index:Cluster
  update:
    aliases:
      - spec:
          noParent: true
    component: true
    dependsOn: [Key first]
    outputs:
      arn: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
      authenticationMode: CONFIG_MAP
      autoModeNodeRoleName: ""
      awsProvider: <resource> aws account
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
      clusterSecurityGroupId: <prod-eksClusterSecurityGroup>
      core:
        accessEntries: []
        awsProvider: <resource> aws account
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        endpoint: <prod-eksCluster endpoint>
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <prod-eksCluster>:<prod-fargateProfile-jobs>
        instanceRoles: []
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
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses:
          gp3: <resource> StorageClass prod-gp3, id <prod-gp3>
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:eu-west-1:210987654321:cluster/<prod-eksCluster>
        authenticationMode: CONFIG_MAP
        autoMode: false
        awsProvider: <resource> aws account
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        coreDns:
          resolveConflictsOnUpdate: PRESERVE
        credentials:
          profileName: ops
          roleArn: arn:aws:iam::210987654321:role/admin
        defaults: secure
        endpoint: <prod-eksCluster endpoint>
        fargateNamespaces: [jobs]
        hasCompute: false
        ipFamily: ipv6
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodesNeed:
          - <urn> Addon prod-vpc-cni
          - <urn> Addon prod-kube-proxy
          - <urn> RolePolicyAttachment prod-fea3d699
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: fd12:3456:789a::/108
        version: "1.35"
      fargateProfileId: <prod-eksCluster>:<prod-fargateProfile-jobs>
      fargateProfileStatus: ACTIVE
      hybridNodeRoleArn: ""
      instanceRoles: []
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
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <prod-eksCluster>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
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
      eksCluster: [Cluster prod-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule prod-eksClusterIngressRule]
      endpoint: [Cluster prod-eksCluster]
      facts: [Cluster prod-eksCluster, aws account]
      fargateProfileId: [FargateProfile prod-fargateProfile-jobs]
      fargateProfileStatus: [FargateProfile prod-fargateProfile-jobs]
      kubeconfig: [Cluster prod-eksCluster, aws account]
      kubeconfigJson: [Cluster prod-eksCluster, aws account]
      name: [Cluster prod-eksCluster]
      nodeSecurityGroup: [SecurityGroup prod-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      oidcIssuer: [Cluster prod-eksCluster]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Key platform
    protect: true
    provider: eks components
    providers:
      aws: aws account
      eks: eks components
    retainOnDelete: true
  firstPreview:
    info:
      - the first node group of this stack that can run CoreDNS installs it; if the groups are in another stack, declare a coredns Addon there
    outputs:
      arn: <unknown>
      awsProvider: <resource> aws account, id <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        awsProvider: <resource> aws account, id <unknown>
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        fargateProfile: <resource> FargateProfile prod-fargateProfile-jobs, id <unknown>
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
        storageClasses:
          gp3: <resource> StorageClass prod-gp3, id <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        awsProvider: <resource> aws account, id <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
        version: <unknown>
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: prod-awsAuth
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-awsAuth
          noParent: false
    deletedWith: Cluster prod-eksCluster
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
      roles:
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      roles:
        - arn: <unknown>
          groups: ['system:bootstrappers', 'system:nodes', 'system:node-proxier']
          username: system:node:{{SessionName}}

- name: prod-birth
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-birth
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-birth
          noParent: false
    inputs:
      key: ""
      value: secure
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns
  type: aws:eks/addon:Addon
  update:
    aliases:
      - spec:
          name: prod-coredns
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: prod-coredns
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: PRESERVE
    inputsDependOn:
      addonVersion: [Hold prod-coredns-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [Cluster prod]
      resolveConflictsOnCreate: [Cluster prod]
      resolveConflictsOnUpdate: [Cluster prod]
    parent: Cluster prod
    protect: false
    provider: aws account
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: prod-coredns-installed
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-coredns-installed
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-coredns-installed
          noParent: false
    inputs:
      seen: []
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns-version
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-coredns-version
          parentUrn: <urn> ManagedNodeGroup workers
      - spec:
          name: prod-coredns-version
          noParent: false
    inputs:
      key: 'coredns 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    aliases:
      - spec:
          name: prod-eks-k8s
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eks-k8s
          noParent: false
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","eu-west-1","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--role","arn:aws:iam::210987654321:role/admin","--profile","ops"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster, aws account]
    parent: Cluster prod
    protect: true
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    aliases:
      - spec:
          name: prod-eksCluster
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksCluster
          noParent: false
    dependsOn: [Hold prod-inputs]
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
        authenticationMode: CONFIG_MAP
        bootstrapClusterCreatorAdminPermissions: true
      kubernetesNetworkConfig:
        ipFamily: ipv6
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [Cluster prod]
      resolveConflictsOnCreate: [Cluster prod]
      resolveConflictsOnUpdate: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    provider: aws account
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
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
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksClusterIngressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksClusterIngressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksClusterInternetEgressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksClusterInternetEgressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksClusterInternetEgressRuleIpv6
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksClusterInternetEgressRuleIpv6
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksClusterInternetEgressRuleIpv6
          noParent: false
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: All outbound traffic
      fromPort: 0
      ipv6CidrBlocks: ['::/0']
      protocol: "-1"
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    aliases:
      - spec:
          name: prod-eksClusterSecurityGroup
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksClusterSecurityGroup
          noParent: false
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-eksClusterSecurityGroup
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4

- name: prod-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksExtApiServerClusterIngressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksExtApiServerClusterIngressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksNodeClusterIngressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksNodeClusterIngressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksNodeIngressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksNodeIngressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksNodeInternetEgressRule
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksNodeInternetEgressRule
          noParent: false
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
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksNodeInternetEgressRuleIpv6
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-eksNodeInternetEgressRuleIpv6
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksNodeInternetEgressRuleIpv6
          noParent: false
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: All outbound traffic
      fromPort: 0
      ipv6CidrBlocks: ['::/0']
      protocol: "-1"
      securityGroupId: <prod-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksRole
  type: eks:index:ServiceRole
  update:
    aliases:
      - spec:
          name: prod-eksRole
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-eksRole
          noParent: false
    component: true
    parent: Cluster prod
    protect: true
    provider: eks components

- name: prod-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-eksRole-4b490823
          parentUrn: <urn> ServiceRole prod-eksRole
      - spec:
          name: prod-eksRole-4b490823
          noParent: false
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <prod-eksRole-role>
    inputsDependOn:
      role: [Role prod-eksRole-role]
    parent: ServiceRole prod-eksRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-eksRole-role
  type: aws:iam/role:Role
  update:
    aliases:
      - spec:
          name: prod-eksRole-role
          parentUrn: <urn> ServiceRole prod-eksRole
      - spec:
          name: prod-eksRole-role
          noParent: false
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole prod-eksRole
    protect: true
    provider: aws account
    version: 6.83.4

- name: prod-fargateProfile-jobs
  type: aws:eks/fargateProfile:FargateProfile
  update:
    aliases:
      - spec:
          name: prod-fargateProfile-jobs
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-fargateProfile-jobs
          noParent: false
    dependsOn: [AwsAuthClaim prod-awsAuth]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<prod-podExecutionRole-role>
      selectors:
        - namespace: jobs
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      podExecutionRoleArn:
        - Role prod-podExecutionRole-role
        - RolePolicyAttachment prod-podExecutionRole-6ad441d9
    parent: Cluster prod
    protect: true
    provider: aws account
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>

- name: prod-fea3d699
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-fea3d699
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-fea3d699
          noParent: false
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSVPCResourceController
      role: <prod-eksRole-role>
    inputsDependOn:
      role: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-gp3
  type: kubernetes:storage.k8s.io/v1:StorageClass
  update:
    aliases:
      - spec:
          name: prod-gp3
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-gp3
          noParent: false
    dependsOn: [AwsAuthClaim prod-awsAuth]
    inputs:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        annotations:
          storageclass.kubernetes.io/is-default-class: "true"
      parameters:
        type: gp3
      provisioner: kubernetes.io/aws-ebs
    parent: Cluster prod
    protect: true
    provider: kubernetes prod-eks-k8s
    version: 4.32.0

- name: prod-inputs
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-inputs
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-inputs
          noParent: false
    inputs:
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    aliases:
      - spec:
          name: prod-kube-proxy
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-kube-proxy
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-kube-proxy-version]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    protect: true
    provider: aws account
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-kube-proxy-installed
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-kube-proxy-installed
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-kube-proxy-installed
          noParent: false
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: prod-kube-proxy-version
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-kube-proxy-version
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-kube-proxy-version
          noParent: false
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    aliases:
      - spec:
          name: prod-nodeSecurityGroup
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-nodeSecurityGroup
          noParent: false
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    protect: true
    provider: aws account
    version: 6.83.4

- name: prod-podExecutionRole
  type: eks:index:ServiceRole
  update:
    aliases:
      - spec:
          name: prod-podExecutionRole
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-podExecutionRole
          noParent: false
    component: true
    parent: Cluster prod
    protect: true
    provider: eks components

- name: prod-podExecutionRole-6ad441d9
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: prod-podExecutionRole-6ad441d9
          parentUrn: <urn> ServiceRole prod-podExecutionRole
      - spec:
          name: prod-podExecutionRole-6ad441d9
          noParent: false
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
      role: <prod-podExecutionRole-role>
    inputsDependOn:
      role: [Role prod-podExecutionRole-role]
    parent: ServiceRole prod-podExecutionRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-podExecutionRole-role
  type: aws:iam/role:Role
  update:
    aliases:
      - spec:
          name: prod-podExecutionRole-role
          parentUrn: <urn> ServiceRole prod-podExecutionRole
      - spec:
          name: prod-podExecutionRole-role
          noParent: false
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
    parent: ServiceRole prod-podExecutionRole
    protect: true
    provider: aws account
    version: 6.83.4

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    aliases:
      - spec:
          name: prod-vpc-cni
          parentUrn: <urn> VpcCniAddon prod-vpc-cni
      - spec:
          name: prod-vpc-cni
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"true","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-vpc-cni-version]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    protect: true
    provider: aws account
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    aliases:
      - spec:
          name: prod-vpc-cni
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-vpc-cni
          noParent: false
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster prod
    protect: true
    provider: eks components
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: prod-vpc-cni-installed
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-vpc-cni-installed
          parentUrn: <urn> Cluster prod
      - spec:
          name: prod-vpc-cni-installed
          noParent: false
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni-version
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-vpc-cni-version
          parentUrn: <urn> VpcCniAddon prod-vpc-cni
      - spec:
          name: prod-vpc-cni-version
          noParent: false
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: tainted
  type: aws:autoscaling/group:Group
  update:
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
    hooks: [afterUpdate]
    inputs:
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <tainted-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate tainted-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    dependsOn:
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - AwsAuthClaim tainted-<tainted-instanceRole-role name>
      - Role tainted-instanceRole-role
      - RolePolicy tainted-instanceRole-cni-ipv6
      - RolePolicyAttachment prod-fea3d699
      - RolePolicyAttachment tainted-instanceRole-03516f97
      - RolePolicyAttachment tainted-instanceRole-3eb088f2
      - RolePolicyAttachment tainted-instanceRole-e1b295bd
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: tainted
  type: eks:index:NodeGroupV2
  update:
    component: true
    dependsOn: [Cluster prod]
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
      imageId: [Group tainted, Hold tainted-image]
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
      nodeSecurityGroupId:
        - SecurityGroup tainted-nodeSecurityGroup
        - SecurityGroupRule tainted-eksClusterIngressRule
        - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
        - SecurityGroupRule tainted-eksNodeClusterIngressRule
        - SecurityGroupRule tainted-eksNodeIngressRule
        - SecurityGroupRule tainted-eksNodeInternetEgressRule
        - SecurityGroupRule tainted-eksNodeInternetEgressRuleIpv6
      releaseVersion: [Group tainted, Hold tainted-image]
    parent: Stack test-sandbox
    protect: true
    provider: eks components
    providers:
      aws: aws account
      eks: eks components
    retainOnDelete: true
  firstPreview:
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

- name: tainted-<tainted-instanceRole-role name>
  type: eks:index:AwsAuthClaim
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: tainted-<digest of tainted-instanceRole-role name>
          noParent: false
    deletedWith: Cluster prod-eksCluster
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/NodeGroupV2/tainted-<tainted-instanceRole-role name>
      privateEndpoint: false
      roles:
        - arn: <unknown>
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
    parent: NodeGroupV2 tainted
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: tainted-<tainted-instanceRole-role>
  type: eks:index:AwsAuthClaim
  update:
    aliases:
      - spec:
          name: tainted-<digest of tainted-instanceRole-role>
          noParent: false
    deletedWith: Cluster prod-eksCluster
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
    parent: NodeGroupV2 tainted
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: tainted-eksClusterIngressRule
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
      sourceSecurityGroupId: <tainted-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: tainted-eksExtApiServerClusterIngressRule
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
      securityGroupId: <tainted-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: tainted-eksNodeClusterIngressRule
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
      securityGroupId: <tainted-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: tainted-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <tainted-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: tainted-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <tainted-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: tainted-eksNodeInternetEgressRuleIpv6
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: All outbound traffic
      fromPort: 0
      ipv6CidrBlocks: ['::/0']
      protocol: "-1"
      securityGroupId: <tainted-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup tainted-nodeSecurityGroup]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: tainted-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'eu-west-1 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
      value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: NodeGroupV2 tainted
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: tainted-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <tainted-instanceRole-role>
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
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <tainted-instanceRole-role name>
    inputsDependOn:
      role:
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - AwsAuthClaim tainted-<tainted-instanceRole-role name>
        - Role tainted-instanceRole-role
        - RolePolicy tainted-instanceRole-cni-ipv6
        - RolePolicyAttachment prod-fea3d699
        - RolePolicyAttachment tainted-instanceRole-03516f97
        - RolePolicyAttachment tainted-instanceRole-3eb088f2
        - RolePolicyAttachment tainted-instanceRole-e1b295bd

- name: tainted-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 tainted
    protect: true
    provider: eks components

- name: tainted-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <tainted-instanceRole-role>
    inputsDependOn:
      role: [Role tainted-instanceRole-role]
    parent: ServiceRole tainted-instanceRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: tainted-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <tainted-instanceRole-role>
    inputsDependOn:
      role: [Role tainted-instanceRole-role]
    parent: ServiceRole tainted-instanceRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: tainted-instanceRole-cni-ipv6
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags","ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:aws:ec2:*:*:network-interface/*"}]}'
      role: <tainted-instanceRole-role>
    inputsDependOn:
      role: [Role tainted-instanceRole-role]
    parent: ServiceRole tainted-instanceRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: tainted-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <tainted-instanceRole-role>
    inputsDependOn:
      role: [Role tainted-instanceRole-role]
    parent: ServiceRole tainted-instanceRole
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: tainted-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole tainted-instanceRole
    protect: true
    provider: aws account
    version: 6.83.4

- name: tainted-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      iamInstanceProfile:
        name: <tainted-instanceProfile>
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      instanceType: t3.medium
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      networkInterfaces:
        - securityGroups: [<tainted-nodeSecurityGroup>, <prod-eksCluster security group>]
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
      imageId: [Hold tainted-image]
      networkInterfaces:
        - Cluster prod
        - SecurityGroup tainted-nodeSecurityGroup
        - SecurityGroupRule tainted-eksClusterIngressRule
        - SecurityGroupRule tainted-eksExtApiServerClusterIngressRule
        - SecurityGroupRule tainted-eksNodeClusterIngressRule
        - SecurityGroupRule tainted-eksNodeIngressRule
        - SecurityGroupRule tainted-eksNodeInternetEgressRule
        - SecurityGroupRule tainted-eksNodeInternetEgressRuleIpv6
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>
      userData: <unknown>

- name: tainted-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: tainted-nodeSecurityGroup
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      vpcId: [Cluster prod]
    parent: NodeGroupV2 tainted
    protect: true
    provider: aws account
    version: 6.83.4

- name: tainted-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: NodeGroupV2 tainted
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    provider: eks components
    retainOnDelete: false
    version: <the plugin's>

- name: taintedAddresses
  type: aws:iam/rolePolicy:RolePolicy

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true} through aws account'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true} through aws account'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"t3.medium"} through aws account'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"} through aws account'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000a"} through aws account'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000b"} through aws account'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"<prod-eksCluster security group>"} through aws account'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000a"} through aws account'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000b"} through aws account'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"} through aws account'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"} through aws account'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true} through aws account'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true} through aws account'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true} through aws account'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true} through aws account'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true} through aws account'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"<prod-eksCluster>"} through aws account'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<managed>"} through aws account'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"} through aws account'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"} through aws account'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

- name: '{} through aws account'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{} through aws account'
  type: aws:index/getRegion:getRegion

- name: '{"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"} through aws account'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"} through aws account'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
