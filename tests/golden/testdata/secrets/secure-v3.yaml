# What differs from testdata/no-inputs/secure-v3.yaml.
bottlerocket (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - InstanceProfile prod-instanceProfile
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <bottlerocket-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      <secret>:
        - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
        - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
        - {key: owner, propagateAtLaunch: true, value: hunter2}
    vpcZoneIdentifiers: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
  inputsDependOn:
    launchTemplate: [LaunchTemplate bottlerocket-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: {<secret>: <unknown>}}}
bottlerocket (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group bottlerocket, id <bottlerocket>
    extraNodeSecurityGroups: []
    imageId: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
    launchTemplateId: <bottlerocket-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<prod-instanceRole-role>
    nodeRoleName: <prod-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup bottlerocket-nodeSecurityGroup, id <bottlerocket-nodeSecurityGroup>
    nodeSecurityGroupId: <bottlerocket-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: {<secret>: 1.50.0-0a1b2c3d}
  outputsDependOn:
    autoScalingGroup: [Group bottlerocket]
    imageId: [Cluster prod, Group bottlerocket]
    launchTemplateId: [LaunchTemplate bottlerocket-launchTemplate]
    launchTemplateVersion: [LaunchTemplate bottlerocket-launchTemplate]
    nodeRoleArn: [Cluster prod, InstanceProfile prod-instanceProfile]
    nodeRoleName: [Cluster prod, InstanceProfile prod-instanceProfile]
    nodeSecurityGroup: [SecurityGroup bottlerocket-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup bottlerocket-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group bottlerocket]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group bottlerocket, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup bottlerocket-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: {<secret>: <unknown>}
    outputsDependOn: {nodeRoleArn: [InstanceProfile prod-instanceProfile], nodeRoleName: [InstanceProfile prod-instanceProfile]}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: {<secret>: <derived from an id>}
      givenProfile: {profile: <prod-instanceProfile>, role: <prod-instanceRole-role>}
      image:
        for: {<secret>: us-west-2 /aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id hunter2}
        value: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
      imageRefresh: {<secret>: hunter2}
      launchTemplate:
        asked: {<secret>: <derived from an id>}
        digest: {<secret>: <derived from an id>}
        id: <bottlerocket-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<prod-instanceRole-role>]
      options: [metadataTags, size1]
      securityGroup: <bottlerocket-nodeSecurityGroup>
      subnets:
        chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        whole: true
    outcome:
      causes:
        bottlerocketSettings: {<secret>: <derived from an id>}
        defaults: <derived from an id>
        gpu: {<secret>: <derived from an id>}
        imageRefresh: {<secret>: <derived from an id>}
        instance mix: <derived from an id>
        nodeProxy: {<secret>: <derived from an id>}
        nodeRootVolumeSize: {<secret>: <derived from an id>}
        operatingSystem: {<secret>: <derived from an id>}
        tags: {<secret>: <derived from an id>}
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: {<secret>: <derived from an id>}
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of prod-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: {<secret>: /aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id}
      running:
        id: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
        key: {<secret>: <derived from an id>}
        release: {<secret>: 1.50.0-0a1b2c3d}
      working: [<derived from an id>]
    revision: 1
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: {<secret>: 50}, volumeType: gp3}}
    iamInstanceProfile: {name: <prod-instanceProfile>}
    imageId: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
    instanceType: t3.medium
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<bottlerocket-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    tagSpecifications:
      <secret>:
        - {resourceType: instance, tags: {owner: hunter2}}
        - {resourceType: volume, tags: {owner: hunter2}}
        - {resourceType: network-interface, tags: {owner: hunter2}}
    tags: {<secret>: {owner: hunter2}}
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
        no-proxy = [ "localhost", "127.0.0.1", "169.254.169.254", "172.20.0.0/16", ".internal", "127.0.0.1" ]
  inputsDependOn:
    iamInstanceProfile: [Cluster prod, InstanceProfile prod-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup bottlerocket-nodeSecurityGroup]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      networkInterfaces: [{securityGroups: <unknown>}]
      userData: {<secret>: <unknown>}
bottlerocket-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {<secret>: {Name: bottlerocket-nodeSecurityGroup, owner: hunter2}}
    vpcId: {<secret>: vpc-0c000000000000000}
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 bottlerocket
bottlerocket-state (eks:index:State):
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
        clusterFacts: {<secret>: <derived from an id>}
        image:
          for: {<secret>: us-west-2 /aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id hunter2}
          value: {<secret>: <bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>}
        imageRefresh: {<secret>: hunter2}
        nodeRoles: [<prod-instanceRole-role>]
        options: [metadataTags, size1]
        subnets:
          chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          whole: true
      revision: 1
  parent: NodeGroupV2 bottlerocket
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
managed (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry prod-eksCluster-<digest of nodes>, Addon prod-kube-proxy, Addon prod-vpc-cni]
  inputs:
    amiType: {<secret>: AL2023_ARM_64_STANDARD}
    labels: {<secret>: {team: hunter2}}
    nodeRoleArn: {<secret>: 'arn:aws:iam::210987654321:role/<nodes>'}
    subnetIds: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
    taints: {<secret>: [{effect: PREFER_NO_SCHEDULE, key: team, value: hunter2}]}
    version: {<secret>: "1.34"}
  inputsDependOn: {nodeRoleArn: [Role nodes]}
  previewFirst: {inputs: {nodeRoleArn: {<secret>: <unknown>}, version: <removed>}}
managed (eks:index:ManagedNodeGroup):
  dependsOn: [Role nodes]
  outputs:
    imageId: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>
    nodeRoleArn: {<secret>: 'arn:aws:iam::210987654321:role/<nodes>'}
    nodeRoleName: {<secret>: <nodes>}
    releaseVersion: 1.34.0-20261101
  outputsDependOn: {nodeRoleArn: [Role nodes], nodeRoleName: [Role nodes]}
  previewFirst: {outputs: {nodeRoleArn: {<secret>: <unknown>}, nodeRoleName: {<secret>: <unknown>}}}
  result:
    intent:
      clusterFacts: {<secret>: <derived from an id>}
      imageRefresh: {<secret>: hunter2}
      launchTemplate: {asked: {<secret>: <derived from an id>}, digest: {<secret>: <derived from an id>}}
      nodeRoles: {<secret>: [<nodes>]}
      subnets:
        chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        whole: true
    outcome:
      causes:
        imageRefresh: {<secret>: <derived from an id>}
        instanceTypes: {<secret>: <derived from an id>}
        nodeRoleArn: {<secret>: <derived from an id>}
        preBootstrapUserData: {<secret>: <derived from an id>}
        version: {<secret>: <derived from an id>}
      entry of role-<digest of managed-instanceRole-role>: <removed>
      entry of role-<digest of nodes>:
        key: {<secret>: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes> resource in test/sandbox'}
        type: EC2_LINUX
      imageParameter: {<secret>: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/release_version}
      running:
        id: {<secret>: <amazon-eks-node-al2023-arm64-standard-1.34-v20261101>}
        key: {<secret>: <derived from an id>}
        release: 1.34.0-20261101
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    instanceType: {<secret>: m7g.large}
    tagSpecifications: {<secret>: [{resourceType: instance, tags: {pulumi-eks-go/image-refresh: hunter2}}]}
    userData:
      <secret>: |
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary="BOUNDARY"

        --BOUNDARY
        Content-Type: text/x-shellscript; charset="us-ascii"

        #!/bin/bash
        echo hunter2

        --BOUNDARY--
managed-state (eks:index:State):
  outputs:
    __state:
      intent:
        clusterFacts: {<secret>: <derived from an id>}
        imageRefresh: {<secret>: hunter2}
        nodeRoles: {<secret>: [<nodes>]}
        subnets:
          chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          whole: true
managed-tag-f52fbd32b2b3 (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <managed Auto Scaling group>
    tag: {key: {<secret>: hunter2}, propagateAtLaunch: false, value: {<secret>: x}}
  inputsDependOn: {autoscalingGroupName: [NodeGroup managed]}
  options:
    aliases: [{spec: {name: managed-tag-hunter2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
metrics (aws:eks/addon:Addon):
  inputs:
    addonName: {<secret>: metrics-server}
    addonVersion: {<secret>: v1.34.0-eksbuild.2}
    clusterName: <prod-eksCluster>
    configurationValues: {<secret>: '{"token":"hunter2"}'}
  inputsDependOn: {addonVersion: [Cluster prod], clusterName: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon metrics
  previewFirst: {inputs: {clusterName: <unknown>}}
metrics (eks:index:Addon):
  options: {component: true, protect: false}
  outputs:
    addon: <resource> Addon metrics, id <prod-eksCluster>:metrics-server
    addonVersion: {<secret>: v1.34.0-eksbuild.2}
  outputsDependOn: {addon: [Addon metrics], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon metrics, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: {<secret>: 'metrics-server 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
      awsVersion: "7"
      clusterFacts: {<secret>: <derived from an id>}
      configured: true
      configuring: true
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
    __state:
      format: 3
      intent:
        addonVersion: {for: {<secret>: 'metrics-server 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
        awsVersion: "7"
        clusterFacts: {<secret>: <derived from an id>}
        configuring: true
      revision: 1
  parent: Addon metrics
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
nodes (aws:iam/role:Role): {}
prod (aws:autoscaling/group:Group):
  inputs:
    desiredCapacity: {<secret>: 2}
    maxSize: {<secret>: 4}
    minSize: {<secret>: 1}
    vpcZoneIdentifiers: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
prod (eks:index:Cluster):
  outputs:
    core:
      accessEntries:
        - {principalArn: 'arn:aws:iam::210987654321:role/<prod-instanceRole-role>', type: EC2_LINUX}
        - accessPolicies:
            <secret>:
              view:
                accessScope: {namespaces: [hunter2], type: namespace}
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
          principalArn: {<secret>: 'arn:aws:iam::210987654321:role/admin'}
      nodeGroupOptions:
        maxSize: {<secret>: 4}
        nodeUserData:
          <secret>: |
            #!/bin/bash
            echo hunter2
      privateSubnetIds: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
      subnetIds: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
      vpcId: {<secret>: vpc-0c000000000000000}
    facts:
      controlPlaneZones: {<secret>: 'us-west-2a, us-west-2b'}
      credentials: {profileName: {<secret>: hunter2}}
      privateEndpoint: {<secret>: true}
      serviceCidr: 172.20.0.0/16
      version: {<secret>: "1.34"}
    version: {<secret>: "1.34"}
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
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
  previewFirst:
    outputs:
      core:
        accessEntries:
          - {principalArn: <unknown>, type: EC2_LINUX}
          - accessPolicies:
              <secret>:
                view:
                  accessScope: {namespaces: [hunter2], type: namespace}
                  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
            principalArn: {<secret>: 'arn:aws:iam::210987654321:role/admin'}
      facts: {version: <removed>}
      version: <removed>
  result:
    intent:
      addonVersion of coredns: {for: {<secret>: 'coredns 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
      addonVersion of kube-proxy: {for: {<secret>: 'kube-proxy 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
      addonVersion of vpc-cni: {for: {<secret>: 'vpc-cni 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
      image:
        for:
          <secret>: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id '
        value: {<secret>: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>}
      launchTemplate: {asked: {<secret>: <derived from an id>}, digest: {<secret>: <derived from an id>}}
      subnets:
        chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
        whole: true
    outcome:
      admitsByDefault: <removed>
      causes: {nodeUserData: {<secret>: <derived from an id>}, version: {<secret>: <derived from an id>}}
      entry of admins: {key: {<secret>: '<prod-eksCluster> arn:aws:iam::210987654321:role/admin'}, roleId: AROAF0B5C2C2211C8D67E}
      imageParameter: {<secret>: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id}
prod-EKSWorkerCustomPolicy (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: {<secret>: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}
    role: <prod-instanceRole-role>
  inputsDependOn:
    role:
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {role: <unknown>}}
prod-admins (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    kubernetesGroups: []
    principalArn: {<secret>: 'arn:aws:iam::210987654321:role/admin'}
  inputsDependOn: {clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROAF0B5C2C2211C8D67E
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
prod-admins-a0836aca6ce3 (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {namespaces: {<secret>: [hunter2]}, type: namespace}
    clusterName: <prod-eksCluster>
    policyArn: {<secret>: 'arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy'}
    principalArn: {<secret>: 'arn:aws:iam::210987654321:role/admin'}
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], principalArn: [AccessEntry prod-admins]}
  options:
    aliases:
      - {spec: {name: prod-admins-AmazonEKSViewPolicy, noParent: false}}
      - {spec: {name: prod-admins-view, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry prod-admins
  previewFirst: {inputs: {clusterName: <unknown>}}
prod-awsAuth (eks:index:AwsAuthClaim):
  dependsOn: [AccessEntry prod-admins, AccessEntry prod-eksCluster-<prod-instanceRole-role>]
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
    kubeconfig:
      <secret>: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--profile","hunter2"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    takeOver: true
    users: [{arn: 'arn:aws:iam::210987654321:user/auditor', groups: [viewers], username: {<secret>: hunter2}}]
  inputsDependOn: {cluster: [Cluster prod-eksCluster], kubeconfig: [Cluster prod-eksCluster]}
  options:
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
  previewFirst: {inputs: {cluster: <unknown>, kubeconfig: {<secret>: <unknown>}}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {addonVersion: {<secret>: v1.34.0-eksbuild.2}, configurationValues: {<secret>: '{"corefile":"hunter2"}'}}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    kubeconfig:
      <secret>: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json","--profile","hunter2"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  previewFirst: {inputs: {kubeconfig: {<secret>: <unknown>}}}
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    tags:
      <secret>: {Name: prod-eksCluster, owner: hunter2, pulumi-eks-go/defaults: secure-v3}
      Name: <removed>
      pulumi-eks-go/defaults: <removed>
    version: {<secret>: "1.34"}
    vpcConfig:
      endpointPrivateAccess: {<secret>: true}
      subnetIds: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
prod-eksCluster-<digest of nodes> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State prod-eksCluster-entry-<digest of nodes>]
  inputs:
    clusterName: <prod-eksCluster>
    principalArn: {<secret>: 'arn:aws:iam::210987654321:role/<nodes>'}
    type: EC2_LINUX
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], principalArn: [Role nodes]}
  options:
    aliases: [{spec: {name: prod-eksCluster-<nodes>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <nodes unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst:
    inputs: {clusterName: <unknown>, principalArn: {<secret>: <unknown>}}
    options: {replacementTrigger: <absent>}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputsDependOn:
    principalArn:
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: {<secret>: v1.34.0-eksbuild.2}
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
    replaceOnChanges: ['#initerror']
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
    __state:
      format: 3
      intent:
        addonVersion: {for: {<secret>: 'eks-pod-identity-agent 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
        ours: <prod-eksCluster>
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
prod-eksCluster-entry-<digest of nodes> (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: prod-eksCluster-entry-<nodes>, noParent: false}}
      - {spec: {name: prod-eksCluster-entry-<digest of nodes>, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: prod-eksCluster-entry-<nodes>, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {}, ours: {<secret>: '<prod-eksCluster> arn:aws:iam::210987654321:role/<nodes>'}}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: {<secret>: <unknown>}}}}}
  previewNext: {options: {aliases: [{spec: {name: prod-eksCluster-entry-<nodes>, noParent: false}}]}, outputs: <absent>}
prod-eksCluster-entry-<prod-instanceRole-role> (eks:index:State): <same>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: {<secret>: vpc-0c000000000000000}}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): <same>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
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
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-role (aws:iam/role:Role): <same>
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {addonVersion: {<secret>: v1.34.0-eksbuild.2}}, previewFirst: {inputs: {addonVersion: <removed>}}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: {for: {<secret>: 'coredns 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
        addonVersion of kube-proxy: {for: {<secret>: 'kube-proxy 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
        addonVersion of vpc-cni: {for: {<secret>: 'vpc-cni 1.34 '}, value: {<secret>: v1.34.0-eksbuild.2}}
        image:
          for:
            <secret>: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id '
          value: {<secret>: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>}
        subnets:
          chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          whole: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    imageId: {<secret>: <amazon-eks-node-al2023-x86_64-standard-1.34-v20261101>}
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
            name: "<prod-eksCluster>"
            apiServerEndpoint: "<prod-eksCluster endpoint>"
            certificateAuthority: "<prod-eksCluster CA>"
            cidr: "172.20.0.0/16"

        --BOUNDARY
        Content-Type: text/x-shellscript; charset="us-ascii"

        #!/bin/bash
        echo hunter2

        --BOUNDARY--
  previewFirst: {inputs: {imageId: <removed>, userData: {<secret>: <unknown>}}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: {<secret>: vpc-0c000000000000000}}}
prod-primarySecurityGroupTag-f52fbd32b2b3 (aws:ec2/tag:Tag):
  inputs: {key: {<secret>: hunter2}, resourceId: <prod-eksCluster security group>, value: {<secret>: x}}
  inputsDependOn: {resourceId: [Cluster prod-eksCluster]}
  options:
    aliases: [{spec: {name: prod-primarySecurityGroupTag-hunter2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {resourceId: <unknown>}}
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets:
          chosen: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          from: {<secret>: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
          whole: true
prod-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonVersion: {<secret>: v1.34.0-eksbuild.2}
    configurationValues:
      <secret>: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1","WARM_IP_TARGET":"5"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-vpc-cni (eks:index:VpcCniAddon):
  outputs: {addonVersion: {<secret>: v1.34.0-eksbuild.2}}
  previewFirst: {outputs: {addonVersion: <removed>}}
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <prod-eksCluster>
    namespace: {<secret>: hunter2}
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    roleArn: [Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
  options:
    additionalSecretOutputs: [externalId]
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
    namespace: {<secret>: hunter2}
    roleArn: arn:aws:iam::210987654321:role/<reports-podRole-role>
    serviceAccount: reports
  outputsDependOn:
    association: [PodIdentityAssociation reports]
    chartValues: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
    roleArn: [PodIdentityAssociation reports, Role reports-podRole-role, RolePolicyAttachment reports-podRole-12982bae]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation reports, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: {<secret>: <derived from an id>}}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      serviceAccount: {<secret>: hunter2.reports}
    revision: 1
reports-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity reports}
reports-podRole-12982bae (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: {<secret>: 'arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess'}, role: <reports-podRole-role>}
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
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: {<secret>: <derived from an id>}}, revision: 1}}
  parent: PodIdentity reports
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.34-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/admin"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.34","mostRecent":true}
: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:iam/getRole:getRole {"name":"admin"}: {previewNext: <absent>, version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.34/x86_64/latest/image_id"}: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/release_version"}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {version: <program's>}
