- name: cluster
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/production
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "7"
      certificateAuthority: <cluster-eksCluster CA>
      clusterIngressRuleId: <cluster-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
      clusterSecurityGroupId: <cluster-eksClusterSecurityGroup>
      core:
        accessEntries:
          - accessPolicies:
              admin:
                accessScope:
                  type: cluster
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
            principalArn: arn:aws:iam::210987654321:role/admin
        cluster: <resource> Cluster cluster-eksCluster, id production
        clusterIamRole: <resource> Role cluster-eksRole-role, id <cluster-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
        encryptionConfig:
          provider:
            keyArn: arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>
          resources: [secrets]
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
                    - production
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        storageClasses: {}
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        tags:
          cost-center: platform
        vpcCni: <resource> VpcCniAddon cluster-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure-v2
      eksCluster: <resource> Cluster cluster-eksCluster, id production
      eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
      endpoint: <cluster-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/production
        authenticationMode: API
        autoMode: false
        awsVersion: "7"
        certificateAuthority: <cluster-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        compact: true
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        creatorHasNoEntry: true
        credentials: {}
        defaults: secure-v2
        endpoint: <cluster-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <cluster-eksCluster issuer>
        mappedRoles: {}
        name: production
        nodesNeed:
          - <urn> Addon cluster-vpc-cni
          - <urn> Addon cluster-kube-proxy
          - <urn> Addon cluster-eksCluster-eks-pod-identity-agent
        permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
        podIdentityAgent:
          enabled: true
        primarySecurityGroupId: <cluster-eksCluster security group>
        privateEndpoint: true
        publicEndpoint: false
        serviceCidr: 172.20.0.0/16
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
                  - production
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: production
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
        - Key cluster-encryptionKey
        - Role cluster-eksRole-role
        - SecurityGroup cluster-eksClusterSecurityGroup
        - SecurityGroup cluster-nodeSecurityGroup
        - SecurityGroupRule cluster-eksClusterIngressRule
        - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
        - SecurityGroupRule cluster-eksNodeClusterIngressRule
        - SecurityGroupRule cluster-eksNodeIngressRule
        - SecurityGroupRule cluster-eksNodeInternetEgressRule
        - VpcCniAddon cluster-vpc-cni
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
    parent: Stack production-cluster-sandbox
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
        encryptionConfig: <unknown>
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
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>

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

- name: cluster-admins
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-admins-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: production
      kubernetesGroups: []
      principalArn: arn:aws:iam::210987654321:role/admin
      tags:
        cost-center: platform
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: cluster-admins-AmazonEKSClusterAdminPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: cluster-admins-131d74db7bb4
          noParent: false
      - spec:
          name: cluster-admins-admin
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        type: cluster
      clusterName: production
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
      principalArn: arn:aws:iam::210987654321:role/admin
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      principalArn: [AccessEntry cluster-admins]
    parent: AccessEntry cluster-admins
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: cluster-admins-entry
  type: eks:index:Hold
  update:
    inputs:
      key: production arn:aws:iam::210987654321:role/admin
      value: ours
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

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

- name: cluster-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold cluster-inputs, LogGroup cluster-logGroup]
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
      - remoteNetworkConfig
    inputs:
      accessConfig:
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: false
      enabledClusterLogTypes: [api, audit, authenticator]
      encryptionConfig:
        provider:
          keyArn: arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>
        resources: [secrets]
      name: production
      roleArn: arn:aws:iam::210987654321:role/<cluster-eksRole-role>
      tags:
        Name: cluster-eksCluster
        cost-center: platform
        pulumi-eks-go/defaults: secure-v2
      version: "1.35"
      vpcConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: false
        securityGroupIds: [<cluster-eksClusterSecurityGroup>]
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      zonalShiftConfig:
        enabled: true
    inputsDependOn:
      encryptionConfig: [Key cluster-encryptionKey]
      roleArn: [Role cluster-eksRole-role, RolePolicyAttachment cluster-eksRole-4b490823]
      vpcConfig: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      encryptionConfig:
        provider:
          keyArn: <unknown>
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: cluster-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: production
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        cost-center: platform
    inputsDependOn:
      addonVersion: [Hold cluster-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: Cluster cluster-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: cluster-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: production
      value: ours
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
    parent: Cluster cluster-eksCluster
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

- name: cluster-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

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
        cost-center: platform
      vpcId: vpc-0c000000000000000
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
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        cost-center: platform
    parent: ServiceRole cluster-eksRole
    version: 7.51.1

- name: cluster-encryptionKey
  type: aws:kms/key:Key
  update:
    hooks: [afterUpdate]
    inputs:
      description: Encrypts an EKS cluster's Kubernetes secrets
      enableKeyRotation: true
      tags:
        cost-center: platform
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-encryptionKeyArn
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster endpoint>
      value: arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, encryptionKey, logGroup, name, zonalShift]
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
      clusterName: production
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        cost-center: platform
    inputsDependOn:
      addonVersion: [Hold cluster-kube-proxy-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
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

- name: cluster-logGroup
  type: aws:cloudwatch/logGroup:LogGroup
  update:
    hooks: [afterUpdate]
    inputs:
      name: /aws/eks/production/cluster
      retentionInDays: 90
      tags:
        cost-center: platform
    parent: Cluster cluster
    version: 7.51.1
  nextPreview:
    importId: /aws/eks/production/cluster

- name: cluster-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: cluster-nodeSecurityGroup
        cost-center: platform
      vpcId: vpc-0c000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-privateAccess-192.168.0.0/16
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: cluster-privateAccess-da3508145559
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [192.168.0.0/16]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: production
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        cost-center: platform
    inputsDependOn:
      addonVersion: [Hold cluster-vpc-cni-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: VpcCniAddon cluster-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cluster-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id production:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster cluster
  firstPreview:
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id <unknown>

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

- name: production-cluster-sandbox
  type: pulumi:pulumi:Stack

- name: '{"logGroupNamePrefix":"/aws/eks/production/cluster"}'
  type: aws:cloudwatch/getLogGroups:getLogGroups
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/admin"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"production"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"name":"production"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  firstPreview:
    version: 7.51.1
  nextPreview:
    version: 7.51.1

- name: '{"name":"admin"}'
  type: aws:iam/getRole:getRole
  update:
    version: 7.51.1
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getCallerIdentity:getCallerIdentity
  update:
    version: 7.51.1
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>
