- name: bottlerocket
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
        name: <bottlerocket-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        <secret>:
          - key: owner
            propagateAtLaunch: true
            value: hunter2
          - key: kubernetes.io/cluster/<prod-eksCluster>
            propagateAtLaunch: true
            value: owned
          - key: Name
            propagateAtLaunch: true
            value: <prod-eksCluster>-worker
      vpcZoneIdentifiers:
        <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate bottlerocket-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 bottlerocket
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
      tags:
        <secret>: <unknown>

- name: bottlerocket
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group bottlerocket, id <bottlerocket>
      extraNodeSecurityGroups: []
      imageId:
        <secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>
      launchTemplateId: <bottlerocket-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      nodeRoleName: <prod-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup bottlerocket-nodeSecurityGroup, id <bottlerocket-nodeSecurityGroup>
      nodeSecurityGroupId: <bottlerocket-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion:
        <secret>: 1.50.0-0a1b2c3d
    outputsDependOn:
      autoScalingGroup: [Group bottlerocket]
      imageId: [Cluster prod, Group bottlerocket]
      launchTemplateId: [LaunchTemplate bottlerocket-launchTemplate]
      launchTemplateVersion: [LaunchTemplate bottlerocket-launchTemplate]
      nodeRoleArn: [Cluster prod, InstanceProfile prod-instanceProfile]
      nodeRoleName: [Cluster prod, InstanceProfile prod-instanceProfile]
      nodeSecurityGroup: [SecurityGroup bottlerocket-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup bottlerocket-nodeSecurityGroup
        - SecurityGroupRule bottlerocket-eksClusterIngressRule
        - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
        - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
        - SecurityGroupRule bottlerocket-eksNodeIngressRule
        - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
      releaseVersion: [Cluster prod, Group bottlerocket]
    parent: Stack test-sandbox
    warning:
      - 'imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update'
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group bottlerocket, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <prod-instanceRole-role name>
      nodeSecurityGroup: <resource> SecurityGroup bottlerocket-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion:
        <secret>: <unknown>
    outputsDependOn:
      nodeRoleArn: [InstanceProfile prod-instanceProfile]
      nodeRoleName: [InstanceProfile prod-instanceProfile]

- name: bottlerocket-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 bottlerocket
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: bottlerocket-eksClusterIngressRule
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
      sourceSecurityGroupId: <bottlerocket-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: bottlerocket-eksExtApiServerClusterIngressRule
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
      securityGroupId: <bottlerocket-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: bottlerocket-eksNodeClusterIngressRule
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
      securityGroupId: <bottlerocket-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: bottlerocket-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <bottlerocket-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: bottlerocket-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <bottlerocket-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: bottlerocket-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvdb
          ebs:
            volumeSize:
              <secret>: 50
      iamInstanceProfile:
        name: <prod-instanceProfile>
      imageId:
        <secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>
      instanceType: t3.medium
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: [<bottlerocket-nodeSecurityGroup>]
      tagSpecifications:
        <secret>:
          - resourceType: instance
            tags:
              owner: hunter2
          - resourceType: volume
            tags:
              owner: hunter2
          - resourceType: network-interface
            tags:
              owner: hunter2
      tags:
        <secret>:
          owner: hunter2
      userData:
        <secret>: |
          [settings]
          motd = "hunter2"

            [settings.kubernetes]
            api-server = "<prod-eksCluster endpoint>"
            cluster-certificate = "<prod-eksCluster CA>"
            cluster-dns-ip = "172.20.0.10"
            cluster-name = "<prod-eksCluster>"

            [settings.network]
            https-proxy = "http://me:hunter2@proxy.example.com:3128"
            no-proxy = [
            "localhost",
            "127.0.0.1",
            "169.254.169.254",
            "172.20.0.0/16",
            ".internal",
            "127.0.0.1"
          ]
    inputsDependOn:
      iamInstanceProfile: [Cluster prod, InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod]
      networkInterfaces:
        - SecurityGroup bottlerocket-nodeSecurityGroup
        - SecurityGroupRule bottlerocket-eksClusterIngressRule
        - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
        - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
        - SecurityGroupRule bottlerocket-eksNodeIngressRule
        - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData:
        <secret>: <unknown>

- name: bottlerocket-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        <secret>:
          Name: bottlerocket-nodeSecurityGroup
          kubernetes.io/cluster/<prod-eksCluster>: owned
          owner: hunter2
      vpcId:
        <secret>: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcId: [Cluster prod]
    parent: NodeGroupV2 bottlerocket
    version: 6.83.4
  firstPreview:
    inputs:
      tags:
        <secret>: <unknown>

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<digest of nodes>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    hooks: [afterUpdate]
    inputs:
      amiType:
        <secret>: AL2023_ARM_64_STANDARD
      clusterName: <prod-eksCluster>
      instanceTypes:
        <secret>: [m7g.large]
      labels:
        <secret>:
          team: hunter2
      launchTemplate:
        id: <managed-launchTemplate>
        version: "1"
      nodeRoleArn:
        <secret>: arn:aws:iam::210987654321:role/<nodes>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds:
        <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      taints:
        <secret>:
          - effect: PREFER_NO_SCHEDULE
            key: team
            value: hunter2
      version:
        <secret>: "1.34"
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate managed-launchTemplate]
      nodeRoleArn: [Role nodes]
      subnetIds: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup managed
    replacementTrigger: template=true customImage=false typeInTemplate=false
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<digest of nodes name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn:
        <secret>: <unknown>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    dependsOn: [Role nodes]
    outputs:
      imageId: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
      launchTemplateId: <managed-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
      nodeRoleArn:
        <secret>: arn:aws:iam::210987654321:role/<nodes>
      nodeRoleName:
        <secret>: <nodes>
      placementGroupName: ""
      releaseVersion: 1.34.0-20261101
    outputsDependOn:
      imageId: [NodeGroup managed]
      launchTemplateId: [LaunchTemplate managed-launchTemplate]
      launchTemplateVersion: [LaunchTemplate managed-launchTemplate]
      nodeGroup: [NodeGroup managed]
      nodeRoleArn: [Role nodes]
      nodeRoleName: [Role nodes]
      releaseVersion: [NodeGroup managed]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
      nodeRoleArn:
        <secret>: <unknown>
      nodeRoleName:
        <secret>: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: managed-attempts
  type: eks:index:Hold
  update:
    inputs:
      key:
        <secret>: c7bb4764d0af90fd
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate managed-launchTemplate]
    outputs:
      key:
        <secret>: c7bb4764d0af90fd
      value:
        <secret>: c7bb4764d0af90fd
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key:
        <secret>: <unknown>
    outputs:
      key:
        <secret>: <unknown>
      value:
        <secret>: <unknown>
  nextPreview:
    outputs: <absent>

- name: managed-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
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

- name: managed-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      tagSpecifications:
        <secret>:
          - resourceType: instance
            tags:
              pulumi-eks-go/image-refresh: hunter2
      userData:
        <secret>: |
          MIME-Version: 1.0
          Content-Type: multipart/mixed; boundary="BOUNDARY"

          --BOUNDARY
          Content-Type: text/x-shellscript; charset="us-ascii"

          #!/bin/bash
          echo hunter2

          --BOUNDARY--
    parent: ManagedNodeGroup managed
    version: 6.83.4

- name: managed-tag-f52fbd32b2b3
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: managed-tag-hunter2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <managed Auto Scaling group>
      tag:
        key:
          <secret>: hunter2
        propagateAtLaunch: false
        value:
          <secret>: x
    inputsDependOn:
      autoscalingGroupName: [NodeGroup managed]
    parent: ManagedNodeGroup managed
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: metrics
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName:
        <secret>: metrics-server
      clusterName: <prod-eksCluster>
      configurationValues:
        <secret>: '{"token":"hunter2"}'
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
    parent: Addon metrics
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: metrics
  type: eks:index:Addon
  update:
    component: true
    outputs:
      addon: <resource> Addon metrics, id <prod-eksCluster>:metrics-server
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
      desiredCapacity:
        <secret>: 2
      instanceRefresh:
        preferences:
          minHealthyPercentage: 50
        strategy: Rolling
      launchTemplate:
        name: <prod-launchTemplate name>
        version: "1"
      maxSize:
        <secret>: 4
      minSize:
        <secret>: 1
      tags:
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
      vpcZoneIdentifiers:
        <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate prod-launchTemplate]
      tags: [Cluster prod-eksCluster]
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
          - accessPolicies:
              <secret>:
                view:
                  accessScope:
                    namespaces: [hunter2]
                    type: namespace
                  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
            principalArn:
              <secret>: arn:aws:iam::210987654321:role/admin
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
          maxSize:
            <secret>: 4
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
          nodeUserData:
            <secret>: |
              #!/bin/bash
              echo hunter2
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
        privateSubnetIds:
          <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses: {}
        subnetIds:
          <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId:
          <secret>: vpc-0c000000000000000
      defaultNodeGroup:
        autoScalingGroup: <resource> Group prod, id <prod>
        extraNodeSecurityGroups: []
        nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      defaultNodeGroupAsgName: <prod>
      defaults: classic
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API_AND_CONFIG_MAP
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones:
          <secret>: us-west-2a, us-west-2b
        credentials:
          profileName:
            <secret>: hunter2
        defaults: classic
        endpoint: <prod-eksCluster endpoint>
        hasCompute: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy]
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint:
          <secret>: true
        publicEndpoint: true
        serviceCidr: 172.20.0.0/16
        version:
          <secret>: "1.34"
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
      oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version:
        <secret>: "1.34"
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
        - OpenIdConnectProvider prod-oidcProvider
        - Role prod-eksRole-role
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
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
      oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Stack test-sandbox
    warning:
      - 'createOidcProvider: counts as set although it is empty or false, as in pulumi-eks, because it is an output or a secret; pass a plain value, or set defaults: secure on the cluster'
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
          - accessPolicies:
              <secret>:
                view:
                  accessScope:
                    namespaces: [hunter2]
                    type: namespace
                  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
            principalArn:
              <secret>: arn:aws:iam::210987654321:role/admin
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
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>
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
      instanceRoles: ['<resource> Role prod-instanceRole-role, id <unknown>']
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderArn: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>

- name: prod-EKSWorkerCustomPolicy
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy:
        <secret>: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
      role: <prod-instanceRole-role>
    inputsDependOn:
      role:
        - Role prod-instanceRole-role
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-admins
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-admins-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn:
        <secret>: arn:aws:iam::210987654321:role/admin
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: prod-admins-a0836aca6ce3
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: prod-admins-AmazonEKSViewPolicy
          noParent: false
      - spec:
          name: prod-admins-view
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        namespaces:
          <secret>: [hunter2]
        type: namespace
      clusterName: <prod-eksCluster>
      policyArn:
        <secret>: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
      principalArn:
        <secret>: arn:aws:iam::210987654321:role/admin
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn: [AccessEntry prod-admins]
    parent: AccessEntry prod-admins
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: prod-admins-entry
  type: eks:index:Hold
  update:
    inputs:
      key:
        <secret>: <prod-eksCluster> arn:aws:iam::210987654321:role/admin
      value: ours
    inputsDependOn:
      key: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key:
        <secret>: <unknown>

- name: prod-awsAuth
  type: eks:index:AwsAuthClaim
  update:
    deletedWith: Cluster prod-eksCluster
    dependsOn: [AccessEntry prod-admins, AccessEntry prod-eksCluster-<prod-instanceRole-role>]
    inputs:
      cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      kubeconfig:
        <secret>: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--profile","hunter2"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      owner: test/sandbox/Cluster/prod-awsAuth
      privateEndpoint: false
      takeOver: true
      users:
        - arn: arn:aws:iam::210987654321:user/auditor
          groups: [viewers]
          username:
            <secret>: hunter2
    inputsDependOn:
      cluster: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    dependsOn:
      - AccessEntry prod-admins
      - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
    inputs:
      cluster: <unknown>
      kubeconfig:
        <secret>: <unknown>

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
      addonVersion:
        <secret>: v1.34.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues:
        <secret>: '{"corefile":"hunter2"}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig:
        <secret>: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--profile","hunter2"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig:
        <secret>: <unknown>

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
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        <secret>:
          Name: prod-eksCluster
          owner: hunter2
          pulumi-eks-go/defaults: classic
      version:
        <secret>: "1.34"
      vpcConfig:
        endpointPrivateAccess:
          <secret>: true
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds:
          <secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]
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

- name: prod-eksCluster-<digest of nodes name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<nodes name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<digest of nodes name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn:
        <secret>: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [Role nodes]
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<digest of nodes>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<nodes>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<digest of nodes>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn:
        <secret>: arn:aws:iam::210987654321:role/<nodes>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [Role nodes]
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <nodes unique id>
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
        - RolePolicy prod-EKSWorkerCustomPolicy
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
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-account-d3cc296b231e
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-hunter2.reports
          noParent: false
    dependsOn: [PodIdentityAssociation reports]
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
      addonVersion:
        <secret>: v1.34.0-eksbuild.2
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
    replaceOnChanges: ['#initerror']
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
      key:
        <secret>: 'eks-pod-identity-agent 1.34 '
      value:
        <secret>: v1.34.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<digest of nodes name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<nodes name>
          noParent: false
    inputs:
      key:
        <secret>: <unknown>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster, Role nodes]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<digest of nodes>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<nodes>
          noParent: false
    inputs:
      key:
        <secret>: <prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster, Role nodes]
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
        - RolePolicy prod-EKSWorkerCustomPolicy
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
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
        - RolePolicyAttachment prod-instanceRole-03516f97
        - RolePolicyAttachment prod-instanceRole-3eb088f2
        - RolePolicyAttachment prod-instanceRole-e1b295bd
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
      vpcId:
        <secret>: vpc-0c000000000000000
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
        - AccessEntry prod-admins
        - AccessEntry prod-eksCluster-<prod-instanceRole-role>
        - AwsAuthClaim prod-awsAuth
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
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
        - AccessEntry prod-admins
        - AccessEntry prod-eksCluster-<prod-instanceRole-role name>
        - AwsAuthClaim prod-awsAuth
        - Role prod-instanceRole-role
        - RolePolicy prod-EKSWorkerCustomPolicy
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
      addonVersion:
        <secret>: v1.34.0-eksbuild.2
      clusterName: <prod-eksCluster>
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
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
      imageId:
        <secret>: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>
      instanceType: t3.medium
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: [<prod-nodeSecurityGroup>]
      userData:
        <secret>: |
          MIME-Version: 1.0
          Content-Type: multipart/mixed; boundary="BOUNDARY"

          --BOUNDARY
          Content-Type: application/node.eks.aws

          ---
          apiVersion: node.eks.aws/v1alpha1
          kind: NodeConfig
          spec:
            cluster:
              name: <prod-eksCluster>
              apiServerEndpoint: <prod-eksCluster endpoint>
              certificateAuthority: >-
                <prod-eksCluster CA>
              cidr: 172.20.0.0/16

          --BOUNDARY
          Content-Type: text/x-shellscript; charset="us-ascii"

          #!/bin/bash
          echo hunter2

          --BOUNDARY--
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile prod-instanceProfile]
      imageId: [Cluster prod-eksCluster]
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
      networkInterfaces:
        - associatePublicIpAddress: "true"
          securityGroups: <unknown>
      userData:
        <secret>: <unknown>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
        kubernetes.io/cluster/<prod-eksCluster>: owned
      vpcId:
        <secret>: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      tags: <unknown>

- name: prod-oidcProvider
  type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
  update:
    hooks: [afterUpdate]
    ignoreChanges: [thumbprintLists]
    inputs:
      clientIdLists: [sts.amazonaws.com]
      url: <prod-eksCluster issuer>
    inputsDependOn:
      url: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      url: <unknown>

- name: prod-primarySecurityGroupTag-f52fbd32b2b3
  type: aws:ec2/tag:Tag
  update:
    aliases:
      - spec:
          name: prod-primarySecurityGroupTag-hunter2
          noParent: false
    hooks: [afterUpdate]
    inputs:
      key:
        <secret>: hunter2
      resourceId: <prod-eksCluster security group>
      value:
        <secret>: x
    inputsDependOn:
      resourceId: [Cluster prod-eksCluster]
    parent: Cluster prod
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      resourceId: <unknown>

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion:
        <secret>: v1.34.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues:
        <secret>: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1","WARM_IP_TARGET":"5"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Cluster prod-eksCluster]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion:
        <secret>: v1.34.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>

- name: reports
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      namespace:
        <secret>: hunter2
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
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
      namespace:
        <secret>: hunter2
      roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
      serviceAccount: reports
    outputsDependOn:
      association: [PodIdentityAssociation reports]
      chartValues:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-12982bae
      roleArn:
        - PodIdentityAssociation reports
        - Role reports-podRole-role
        - RolePolicyAttachment reports-podRole-12982bae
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

- name: reports-podRole-12982bae
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn:
        <secret>: arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess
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
    parent: ServiceRole reports-podRole
    version: 6.83.4

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"t3.medium"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/admin"}'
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

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4

- name: '{"name":"<prod-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<managed>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}'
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

- name: '{"name":"admin"}'
  type: aws:iam/getRole:getRole
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getCallerIdentity:getCallerIdentity
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
