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
        fargateProfile: <resource> FargateProfile cluster-fargateProfile-apps, id <cluster-eksCluster>:<cluster-fargateProfile-apps>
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
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        provider: <resource> kubernetes cluster-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        vpcCni: <resource> VpcCniAddon cluster-vpc-cni
        vpcId: vpc-0c000000000000000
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
        fargateNamespaces: [default, kube-system]
        hasCompute: true
        ipFamily: ipv4
        issuer: <cluster-eksCluster issuer>
        mappedRoles: {}
        name: <cluster-eksCluster>
        nodesNeed: [<urn> Addon cluster-vpc-cni, <urn> Addon cluster-kube-proxy]
        primarySecurityGroupId: <cluster-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 172.20.0.0/16
        version: "1.35"
      fargateProfileId: <cluster-eksCluster>:<cluster-fargateProfile-apps>
      fargateProfileStatus: ACTIVE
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
        - FargateProfile cluster-fargateProfile-apps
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
      fargateProfileId: [FargateProfile cluster-fargateProfile-apps]
      fargateProfileStatus: [FargateProfile cluster-fargateProfile-apps]
      kubeconfig: [Cluster cluster-eksCluster]
      kubeconfigJson: [Cluster cluster-eksCluster]
      name: [Cluster cluster-eksCluster]
      nodeSecurityGroup: [SecurityGroup cluster-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      oidcIssuer: [Cluster cluster-eksCluster]
      oidcProviderUrl: [Cluster cluster-eksCluster]
      primarySecurityGroupId: [Cluster cluster-eksCluster]
      version: [Cluster cluster-eksCluster]
    parent: Stack fargate-sandbox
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
        fargateProfile: <resource> FargateProfile cluster-fargateProfile-apps, id <unknown>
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
      fargateProfileId: <unknown>
      fargateProfileStatus: <unknown>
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

- name: cluster-coredns
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn:
      - FargateProfile cluster-fargateProfile-apps
      - FargateProfile cluster-fargateProfile-system
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{"computeType":"Fargate"}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold cluster-coredns-version]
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

- name: cluster-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-coredns-ready
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster endpoint>
      value: "true"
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

- name: cluster-coredns-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'coredns 1.35 '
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
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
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

- name: cluster-eksCluster-<cluster-podExecutionRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of cluster-podExecutionRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<cluster-podExecutionRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      principalArn:
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<cluster-podExecutionRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of cluster-podExecutionRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<cluster-podExecutionRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
      type: FARGATE_LINUX
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      principalArn:
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <cluster-podExecutionRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<cluster-podExecutionRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of cluster-podExecutionRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster-eksCluster
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<cluster-podExecutionRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of cluster-podExecutionRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster-eksCluster
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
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
    parent: ServiceRole cluster-eksRole
    version: 7.51.1

- name: cluster-fargateProfile-apps
  type: aws:eks/fargateProfile:FargateProfile
  update:
    dependsOn: [AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
      selectors:
        - namespace: default
        - labels:
            compute: fargate
          namespace: team-*
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      podExecutionRoleArn:
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
    parent: Cluster cluster
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    dependsOn: [AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role name>]
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>

- name: cluster-fargateProfile-system
  type: aws:eks/fargateProfile:FargateProfile
  update:
    dependsOn:
      - AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role>
      - FargateProfile cluster-fargateProfile-apps
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      podExecutionRoleArn: arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>
      selectors:
        - namespace: kube-system
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    inputsDependOn:
      clusterName: [Cluster cluster-eksCluster]
      podExecutionRoleArn:
        - Role cluster-podExecutionRole-role
        - RolePolicyAttachment cluster-podExecutionRole-6ad441d9
    parent: Cluster cluster
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry cluster-eksCluster-<cluster-podExecutionRole-role name>
      - FargateProfile cluster-fargateProfile-apps
    inputs:
      clusterName: <unknown>
      podExecutionRoleArn: <unknown>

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
      vpcId: vpc-0c000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-podExecutionRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

- name: cluster-podExecutionRole-6ad441d9
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
      role: <cluster-podExecutionRole-role>
    inputsDependOn:
      role: [Role cluster-podExecutionRole-role]
    parent: ServiceRole cluster-podExecutionRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-podExecutionRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["eks-fargate-pods.amazonaws.com"]}}]}'
    parent: ServiceRole cluster-podExecutionRole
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

- name: fargate-sandbox
  type: pulumi:pulumi:Stack

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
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

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<cluster-podExecutionRole-role>"}'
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

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1
  firstPreview: <absent>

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

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>
