- name: bare
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<bare-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
      autoModeNodeRoleName: ""
      awsVersion: "6"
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
            - cluster:
                certificate-authority-data: <bare-eksCluster CA>
                server: <bare-eksCluster endpoint>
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
                    - <bare-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions: {}
        provider: <resource> kubernetes bare-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster bare-eksCluster, id <bare-eksCluster>
      endpoint: <bare-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<bare-eksCluster>
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <bare-eksCluster CA>
        cni:
          missing: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: secure
        endpoint: <bare-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <bare-eksCluster issuer>
        mappedRoles: {}
        name: <bare-eksCluster>
        nodesNeed: [<urn> Addon bare-kube-proxy]
        primarySecurityGroupId: <bare-eksCluster security group>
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
              certificate-authority-data: <bare-eksCluster CA>
              server: <bare-eksCluster endpoint>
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
                  - <bare-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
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
  firstPreview:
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

- name: bare-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bare-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: secure
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bare-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bare-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <bare-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<bare-eksCluster endpoint>","certificate-authority-data":"<bare-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<bare-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster bare-eksCluster]
      kubeconfig: [Cluster bare-eksCluster]
    parent: Cluster bare
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: bare-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold bare-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig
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
        authenticationMode: API_AND_CONFIG_MAP
        bootstrapClusterCreatorAdminPermissions: true
      defaultAddonsToRemoves: [coredns]
      roleArn: arn:aws:iam::210987654321:role/<bare-eksRole-role>
      tags:
        Name: bare-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      roleArn: [Role bare-eksRole-role, RolePolicyAttachment bare-eksRole-4b490823]
    parent: Cluster bare
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>

- name: bare-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster bare

- name: bare-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <bare-eksRole-role>
    inputsDependOn:
      role: [Role bare-eksRole-role]
    parent: ServiceRole bare-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: bare-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole bare-eksRole
    version: 6.83.4

- name: bare-inputs
  type: eks:index:Hold
  update:
    inputs:
      value: "false"
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bare-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <bare-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold bare-kube-proxy-version]
      clusterName: [Cluster bare-eksCluster]
    parent: Cluster bare
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: bare-kube-proxy-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: bare-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster bare-eksCluster]
      value: [Cluster bare-eksCluster]
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: bare-vpc-cni-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster bare
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cni
  type: aws:eks/addon:Addon
  update:
    aliases:
      - spec:
          name: cni
          parentUrn: <urn> VpcCni cni
      - spec:
          name: cni
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <bare-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>
      tags:
        purpose: network
    inputsDependOn:
      addonVersion: [Hold cni-version]
      clusterName: [Cluster bare, Cluster bare-eksCluster]
      serviceAccountRoleArn: [Role pods]
    parent: VpcCniAddon cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      serviceAccountRoleArn: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cni
  type: eks:index:VpcCniAddon
  update:
    aliases:
      - spec:
          noParent: false
          type: eks:index:VpcCni
    component: true
    dependsOn: [Cluster bare, Role pods]
    outputs:
      addon: <resource> Addon cni, id <bare-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon cni]
      addonVersion: [Hold cni-version]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      addon: <resource> Addon cni, id <unknown>
      addonVersion: <unknown>

- name: cni-version
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cni-version
          parentUrn: <urn> VpcCni cni
      - spec:
          name: cni-version
          noParent: false
    inputs:
      key: vpc-cni 1.35 january
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster bare]
      value: [Cluster bare]
    parent: VpcCniAddon cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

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
        - roleArn: arn:aws:iam::210987654321:role/pods/<ebs-podRole-role>
          serviceAccount: ebs-csi-controller-sa
      tags:
        purpose: storage
    inputsDependOn:
      addonVersion: [Hold ebs-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      podIdentityAssociations:
        - Role ebs-podRole-role
        - RolePolicy ebs-podRole-policy
        - RolePolicyAttachment ebs-podRole-01d060c8
    parent: Addon ebs
    protect: false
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
    protect: false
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
    retainOnDelete: false
    version: <the plugin's>

- name: ebs-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon ebs
    protect: false

- name: ebs-podRole-01d060c8
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: ebs-podRole-d9c709f6
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
      role: <ebs-podRole-role>
    inputsDependOn:
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: ebs-podRole-policy
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Statement":[{"Effect":"Allow","Action":"kms:Decrypt","Resource":"*"}]}'
      role: <ebs-podRole-role>
    inputsDependOn:
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    protect: false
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
      path: /pods/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        purpose: storage
    parent: ServiceRole ebs-podRole
    protect: false
    version: 6.83.4

- name: ebs-version
  type: eks:index:Hold
  update:
    inputs:
      key: aws-ebs-csi-driver 1.35 january
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: efs
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: aws-efs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<pods>
          serviceAccount: efs-csi-controller-sa
    inputsDependOn:
      addonVersion: [Hold efs-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      podIdentityAssociations: [Role pods]
    parent: Addon efs
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: efs-csi-controller-sa
  nextPreview:
    replaceOnChanges: <absent>

- name: efs
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [Role pods]
    outputs:
      addon: <resource> Addon efs, id <prod-eksCluster>:aws-efs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon efs]
      addonVersion: [Hold efs-version]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon efs, id <unknown>
      addonVersion: <unknown>

- name: efs-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon efs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: efs-version
  type: eks:index:Hold
  update:
    inputs:
      key: aws-efs-csi-driver 1.35 december
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon efs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: metrics
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: metrics-server
      addonVersion: v0.8.0-eksbuild.1
      clusterName: <prod-eksCluster>
      configurationValues: '{"args":["--v=<2>"],"replicas":2}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: PRESERVE
      serviceAccountRoleArn: arn:aws:iam::210987654321:role/<pods>
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      serviceAccountRoleArn: [Role pods]
    parent: Addon metrics
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      serviceAccountRoleArn: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: metrics
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [Cluster prod, Role pods]
    outputs:
      addon: <resource> Addon metrics, id <prod-eksCluster>:metrics-server
      addonVersion: v0.8.0-eksbuild.1
    outputsDependOn:
      addon: [Addon metrics]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon metrics, id <unknown>

- name: metrics-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Addon metrics
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: pods
  type: aws:iam/role:Role

- name: prod
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - Addon prod-eksCluster-eks-pod-identity-agent
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile prod-instanceProfile
      - RolePolicyAttachment prod-fea3d699
    hooks: [afterUpdate]
    inputs:
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <prod-launchTemplate name>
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
      vpcZoneIdentifiers: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      launchTemplate: [LaunchTemplate prod-launchTemplate]
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
      - Addon prod-eksCluster-eks-pod-identity-agent
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - InstanceProfile prod-instanceProfile
      - RolePolicyAttachment prod-fea3d699
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: API_AND_CONFIG_MAP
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
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        endpoint: <prod-eksCluster endpoint>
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
                  args:
                    - --region
                    - us-west-2
                    - eks
                    - get-token
                    - --cluster-name
                    - <prod-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <prod-instanceProfile>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0d000000000000000
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        addonRefresh: december
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          customNetwork: true
          hasOwnRole: true
          prefixDelegation: true
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: secure
        endpoint: <prod-eksCluster endpoint>
        hasCompute: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodesNeed:
          - <urn> Addon prod-vpc-cni
          - <urn> Addon prod-kube-proxy
          - <urn> Addon prod-eksCluster-eks-pod-identity-agent
          - <urn> RolePolicyAttachment prod-fea3d699
        podIdentityAgent:
          configurationValues:
            priorityClassName: system-node-critical
          enabled: true
          resolveConflictsOnCreate: NONE
          resolveConflictsOnUpdate: NONE
          version: v1.3.0-eksbuild.1
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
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
                args:
                  - --region
                  - us-west-2
                  - eks
                  - get-token
                  - --cluster-name
                  - <prod-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
      authenticationMode: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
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
      facts: [Cluster prod-eksCluster]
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
        instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <unknown>
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      defaultNodeGroupAsgName: <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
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
      value: secure
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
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
    dependsOn: [Group prod]
    hooks: [afterUpdate]
    inputs:
      addonName: coredns
      addonVersion: v1.12.0-eksbuild.1
      clusterName: <prod-eksCluster>
      configurationValues: '{"replicaCount":3}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: NONE
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns-ready
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster endpoint>
      value: "true"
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

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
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
    dependsOn: [Hold prod-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig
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
        authenticationMode: API_AND_CONFIG_MAP
        bootstrapClusterCreatorAdminPermissions: true
      bootstrapSelfManagedAddons: true
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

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
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-account-apps.reports
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-613975c0a954
          noParent: false
    dependsOn: [PodIdentityAssociation reports]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-account-apps.shared
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-8b2bc06ca799
          noParent: false
    dependsOn: [PodIdentityAssociation shared]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.3.0-eksbuild.1
      clusterName: <prod-eksCluster>
      configurationValues: '{"priorityClassName":"system-node-critical"}'
      preserve: true
      resolveConflictsOnCreate: NONE
      resolveConflictsOnUpdate: NONE
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster]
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
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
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
      vpcId: vpc-0d000000000000000
    parent: Cluster prod
    version: 6.83.4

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
    parent: ServiceRole prod-eksRole
    version: 6.83.4

- name: prod-fea3d699
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSVPCResourceController
      role: <prod-eksRole-role>
    inputsDependOn:
      role: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id '
      value: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [nodeRole]
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<prod-instanceRole-role>
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
    parent: Cluster prod
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <prod-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2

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

- name: prod-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole prod-instanceRole
    version: 6.83.4

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.1
      clusterName: <prod-eksCluster>
      configurationValues: '{"mode":"ipvs"}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: PRESERVE
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-kube-proxy-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-launchTemplate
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
        name: <prod-instanceProfile>
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      instanceType: t3.medium
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      networkInterfaces:
        - securityGroups: [<prod-nodeSecurityGroup>, <prod-eksCluster security group>]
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
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Hold prod-image]
      networkInterfaces:
        - Cluster prod-eksCluster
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
      networkInterfaces:
        - securityGroups: <unknown>
      userData: <unknown>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
      vpcId: vpc-0d000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.20.0-eksbuild.1
      clusterName: <prod-eksCluster>
      configurationValues: '{"enableNetworkPolicy":"true","env":{"AWS_VPC_CNI_NODE_PORT_SUPPORT":"true","AWS_VPC_ENI_MTU":"1500","AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER":"true","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"INFO","AWS_VPC_K8S_CNI_LOG_FILE":"stdout","AWS_VPC_K8S_CNI_VETHPREFIX":"pod","AWS_VPC_K8S_PLUGIN_LOG_FILE":"stderr","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"WARN","ENABLE_POD_ENI":"true","ENABLE_PREFIX_DELEGATION":"true","ENI_CONFIG_LABEL_DEF":"topology.kubernetes.io/zone","MINIMUM_IP_TARGET":"10","WARM_ENI_TARGET":"0","WARM_IP_TARGET":"5","WARM_PREFIX_TARGET":"2"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"true"}}}'
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<prod-vpc-cni-podRole-role>
          serviceAccount: aws-node
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: PRESERVE
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      podIdentityAssociations:
        - Role prod-vpc-cni-podRole-role
        - RolePolicyAttachment prod-vpc-cni-podRole-e1b295bd
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: aws-node
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion: v1.20.0-eksbuild.1
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>

- name: prod-vpc-cni
  type: kubernetes:apps/v1:DaemonSetPatch
  update:
    dependsOn: [AccessEntry prod-eksCluster-<prod-instanceRole-role>, Addon prod-vpc-cni]
    inputs:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        annotations:
          pulumi.com/patchForce: "true"
        name: aws-node
        namespace: kube-system
      spec:
        template:
          spec:
            containers:
              - name: aws-node
                securityContext:
                  privileged: true
    parent: VpcCniAddon prod-vpc-cni
    provider: kubernetes prod-eks-k8s
    retainOnDelete: true
    version: 4.32.0
  firstPreview:
    dependsOn: [AccessEntry prod-eksCluster-<prod-instanceRole-role name>, Addon prod-vpc-cni]

- name: prod-vpc-cni-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: VpcCniAddon prod-vpc-cni

- name: prod-vpc-cni-podRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <prod-vpc-cni-podRole-role>
    inputsDependOn:
      role: [Role prod-vpc-cni-podRole-role]
    parent: ServiceRole prod-vpc-cni-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-vpc-cni-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole prod-vpc-cni-podRole
    version: 6.83.4

- name: reports
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      namespace: apps
      roleArn: arn:aws:iam::210987654321:role/pods/<reports-podRole-role>
      serviceAccount: reports
      tags:
        purpose: reports
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      roleArn:
        - Role reports-podRole-role
        - RolePolicy reports-podRole-policy
        - RolePolicyAttachment reports-podRole-48777535
    parent: PodIdentity reports
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: reports
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation reports, id <reports>
      chartValues:
        serviceAccount:
          name: reports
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
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: reports-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity reports

- name: reports-podRole-48777535
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: reports-podRole-12982bae
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess
      role: <reports-podRole-role>
    inputsDependOn:
      role: [Role reports-podRole-role]
    parent: ServiceRole reports-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: reports-podRole-policy
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Statement":[{"Effect":"Allow","Action":"sqs:SendMessage","Resource":"*"}]}'
      role: <reports-podRole-role>
    inputsDependOn:
      role: [Role reports-podRole-role]
    parent: ServiceRole reports-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: reports-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      path: /pods/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        purpose: reports
    parent: ServiceRole reports-podRole
    version: 6.83.4

- name: shared
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      namespace: apps
      roleArn: arn:aws:iam::210987654321:role/<pods>
      serviceAccount: shared
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      roleArn: [Role pods]
    parent: PodIdentity shared
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: shared
  type: eks:index:PodIdentity
  update:
    component: true
    dependsOn: [Cluster prod, Role pods]
    outputs:
      association: <resource> PodIdentityAssociation shared, id <shared>
      chartValues:
        serviceAccount:
          name: shared
      externalId: ""
      namespace: apps
      roleArn: arn:aws:iam::210987654321:role/<pods>
      serviceAccount: shared
    outputsDependOn:
      association: [PodIdentityAssociation shared]
      chartValues: [PodIdentityAssociation shared, Role pods]
      roleArn: [PodIdentityAssociation shared, Role pods]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation shared, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}'
  type: aws:ec2/getSubnets:getSubnets
  update:
    version: 6.83.4

- name: '{"default":true}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<bare-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"aws-efs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

- name: '{"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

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

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
