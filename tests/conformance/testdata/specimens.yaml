# Resources whose every attribute is changed, dropped and added in turn. A kind has several where attributes conflict.
# To change: a flag flips, a number grows by one, "a -> b" goes from a to b, and any other string gains a character.
# In a list of strings the last one changes, and if there are several their order is reversed too.

aws:iam/role:Role:
  - name: nodes
    path: /a/ -> /b/
    description: Nodes
    assumeRolePolicy: &policy >-
      {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Resource":"*"}]} ->
      {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:TagSession","Resource":"*"}]}
    permissionsBoundary: &policyArn arn:aws:iam::111122223333:policy/one
    managedPolicyArns: [*policyArn]
    maxSessionDuration: 7200
    tags: &tags {team: platform}
  - {namePrefix: nodes, assumeRolePolicy: *policy}

aws:iam/rolePolicy:RolePolicy:
  - {name: inline, role: nodes, policy: *policy}
  - {namePrefix: inline, role: nodes, policy: *policy}

aws:iam/rolePolicyAttachment:RolePolicyAttachment:
  - {role: nodes, policyArn: *policyArn}

aws:iam/policy:Policy:
  - {name: own, path: /a/ -> /b/, description: Own, policy: *policy, tags: *tags}
  - {namePrefix: own, policy: *policy}

aws:iam/instanceProfile:InstanceProfile:
  - {name: nodes, path: /a/ -> /b/, role: nodes, tags: *tags}
  - {namePrefix: nodes}

aws:iam/openIdConnectProvider:OpenIdConnectProvider:
  - url: https://oidc.eks.us-west-2.amazonaws.com/id/A
    clientIdLists: [other, sts.amazonaws.com]
    thumbprintLists: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa -> bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb]
    tags: *tags

aws:ec2/securityGroup:SecurityGroup:
  - {name: nodes, description: Nodes, vpcId: vpc-1, revokeRulesOnDelete: true, tags: *tags}
  - {namePrefix: nodes}
  - ingress: [{protocol: tcp -> udp, fromPort: 80, toPort: 443, cidrBlocks: [10.0.0.0/16 -> 10.1.0.0/16]}]

aws:ec2/vpcEndpoint:VpcEndpoint:
  - vpcId: vpc-1
    serviceName: com.amazonaws.us-west-2.s3
    vpcEndpointType: Interface -> Gateway
    subnetIds: [subnet-1, subnet-2]
    securityGroupIds: [sg-1, sg-2]
    routeTableIds: [rtb-1, rtb-2]
    privateDnsEnabled: true
    tags: *tags

aws:ec2/securityGroupRule:SecurityGroupRule:
  - &rule
    securityGroupId: sg-1
    type: ingress -> egress
    protocol: tcp -> udp
    fromPort: 80
    toPort: 443
    description: Web
    prefixListIds: [pl-1]
  - {<<: *rule, cidrBlocks: [10.0.0.0/16 -> 10.1.0.0/16], ipv6CidrBlocks: ["2001:db8::/56 -> ::/0"]}
  - {<<: *rule, sourceSecurityGroupId: sg-2}
  - {<<: *rule, self: true}

aws:ec2/launchTemplate:LaunchTemplate:
  - name: nodes
    description: Nodes
    imageId: ami-1
    instanceType: m7i.large -> m7i.xlarge
    keyName: admin
    userData: YQ== -> Yg==
    ebsOptimized: true -> false
    updateDefaultVersion: true
    vpcSecurityGroupIds: [sg-1, sg-2]
    iamInstanceProfile: {arn: "arn:aws:iam::111122223333:instance-profile/nodes"}
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          volumeSize: 50
          volumeType: gp3 -> io2
          iops: 3000
          throughput: 125
          encrypted: true -> false
          kmsKeyId: &keyArn arn:aws:kms:us-west-2:111122223333:key/1
          deleteOnTermination: true -> false
    metadataOptions:
      httpEndpoint: enabled -> disabled
      httpTokens: required -> optional
      httpPutResponseHopLimit: 1
      httpProtocolIpv6: enabled -> disabled
      instanceMetadataTags: enabled -> disabled
    monitoring: {enabled: true}
    placement: {groupName: efa, availabilityZone: us-west-2a -> us-west-2b, tenancy: default -> dedicated}
    instanceMarketOptions: {marketType: spot -> capacity-block, spotOptions: {maxPrice: 0.05 -> 0.06}}
    capacityReservationSpecification: {capacityReservationTarget: {capacityReservationId: cr-1}}
    networkInterfaces:
      - deviceIndex: 1
        networkCardIndex: 1
        interfaceType: efa -> interface
        associatePublicIpAddress: true -> false
        deleteOnTermination: true -> false
        ipv6AddressCount: 1
        securityGroups: [sg-1, sg-2]
    tagSpecifications: [{resourceType: instance -> volume, tags: *tags}]
    tags: *tags
  - namePrefix: nodes
    iamInstanceProfile: {name: nodes}
    capacityReservationSpecification:
      capacityReservationPreference: open -> none
      capacityReservationTarget:
        capacityReservationResourceGroupArn: "arn:aws:resource-groups:us-west-2:111122223333:group/a"

aws:ec2/keyPair:KeyPair:
  - {keyName: admin, publicKey: ssh-ed25519 AAAA, tags: *tags}
  - {keyNamePrefix: admin, publicKey: ssh-ed25519 AAAA}

aws:ec2/placementGroup:PlacementGroup:
  - {name: efa, strategy: cluster -> spread, tags: *tags}
  - {name: efa, strategy: partition -> partition, partitionCount: 2}
  - {name: efa, strategy: spread -> spread, spreadLevel: rack -> host}

aws:ec2/tag:Tag:
  - {resourceId: sg-1, key: team, value: platform}

aws:ec2/routeTableAssociation:RouteTableAssociation:
  - {subnetId: subnet-1, routeTableId: rtb-1}

aws:autoscaling/group:Group:
  - name: nodes
    minSize: 1
    desiredCapacity: 2
    maxSize: 4
    vpcZoneIdentifiers: &subnets [subnet-1, subnet-2]
    capacityRebalance: true
    ignoreFailedScalingActivities: true
    defaultInstanceWarmup: 60
    launchTemplate: {name: nodes, version: "1"}
    instanceRefresh:
      strategy: Rolling -> Rolling
      preferences: {minHealthyPercentage: 50, maxHealthyPercentage: 110, instanceWarmup: "60"}
    initialLifecycleHooks:
      - name: drain
        lifecycleTransition: &transition "autoscaling:EC2_INSTANCE_TERMINATING -> autoscaling:EC2_INSTANCE_LAUNCHING"
    tags: [{key: team, value: platform, propagateAtLaunch: true}]
  - {namePrefix: nodes, minSize: 1, maxSize: 4, launchTemplate: {id: lt-1, version: "1"}}
  - minSize: 1
    maxSize: 4
    mixedInstancesPolicy:
      launchTemplate:
        launchTemplateSpecification: {launchTemplateId: lt-1, version: "1"}
        overrides: [{instanceType: m7i.large -> m6i.large}]
      instancesDistribution:
        onDemandBaseCapacity: 1
        onDemandPercentageAboveBaseCapacity: 20
        spotAllocationStrategy: price-capacity-optimized -> lowest-price
        spotMaxPrice: 0.05 -> 0.06

aws:autoscaling/tag:Tag:
  - {autoscalingGroupName: nodes, tag: {key: team, value: platform, propagateAtLaunch: false}}

aws:autoscaling/lifecycleHook:LifecycleHook:
  - autoscalingGroupName: nodes
    name: drain
    lifecycleTransition: *transition
    defaultResult: CONTINUE -> ABANDON
    heartbeatTimeout: 300

aws:eks/cluster:Cluster:
  - name: prod
    roleArn: &roleArn arn:aws:iam::111122223333:role/one
    version: 1.34 -> 1.35
    bootstrapSelfManagedAddons: false
    forceUpdateVersion: true
    enabledClusterLogTypes: [api, audit -> scheduler]
    accessConfig: {authenticationMode: API_AND_CONFIG_MAP -> API, bootstrapClusterCreatorAdminPermissions: true}
    vpcConfig:
      subnetIds: *subnets
      securityGroupIds: [sg-1, sg-2]
      endpointPublicAccess: false
      endpointPrivateAccess: true
      publicAccessCidrs: [192.0.2.0/24, 198.51.100.0/24 -> 203.0.113.0/24]
    kubernetesNetworkConfig: {ipFamily: ipv4 -> ipv6, serviceIpv4Cidr: 172.20.0.0/16 -> 172.21.0.0/16}
    encryptionConfig: {provider: {keyArn: *keyArn}, resources: [secrets -> secrets]}
    upgradePolicy: {supportType: STANDARD -> EXTENDED}
    zonalShiftConfig: {enabled: true}
    tags: *tags
  - &cluster {name: prod, roleArn: *roleArn, vpcConfig: {subnetIds: [subnet-1]}}
  - <<: *cluster
    computeConfig: {enabled: true, nodeRoleArn: *roleArn, nodePools: [system -> general-purpose]}
    storageConfig: {blockStorage: {enabled: true}}
    kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}}
  - <<: *cluster
    remoteNetworkConfig:
      remoteNodeNetworks: {cidrs: [10.8.0.0/16 -> 10.9.0.0/16]}
      remotePodNetworks: {cidrs: [10.6.0.0/16 -> 10.7.0.0/16]}
  - <<: *cluster
    outpostConfig:
      outpostArns: ["arn:aws:outposts:us-west-2:111122223333:outpost/op-1"]
      controlPlaneInstanceType: m5.large -> m5.xlarge
      controlPlanePlacement: {groupName: racks}

aws:eks/nodeGroup:NodeGroup:
  - <<: &group
      clusterName: prod
      nodeRoleArn: *roleArn
      subnetIds: *subnets
      scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 4}
    nodeGroupName: workers
    amiType: AL2023_x86_64_STANDARD -> BOTTLEROCKET_x86_64
    capacityType: SPOT -> ON_DEMAND
    diskSize: 50
    instanceTypes: [m7i.large, m6i.large -> m5.large]
    version: 1.34 -> 1.35
    releaseVersion: 1.34.1-20260101 -> 1.34.1-20260201
    forceUpdateVersion: true
    labels: {tier: web}
    taints: [{key: dedicated, value: web, effect: NO_SCHEDULE -> NO_EXECUTE}]
    remoteAccess: {ec2SshKey: admin, sourceSecurityGroupIds: [sg-1, sg-2]}
    updateConfig: {maxUnavailable: 2}
    nodeRepairConfig: {enabled: true}
    tags: *tags
  - <<: *group
    nodeGroupNamePrefix: workers
    launchTemplate: {id: lt-1, version: "1"}
    updateConfig: {maxUnavailablePercentage: 25}
  - {<<: *group, launchTemplate: {name: workers, version: "1"}}

aws:eks/addon:Addon:
  - clusterName: prod
    addonName: vpc-cni -> coredns
    addonVersion: v1.19.0-eksbuild.1 -> v1.20.0-eksbuild.1
    configurationValues: '{"a":1} -> {}'
    resolveConflictsOnCreate: OVERWRITE -> NONE
    resolveConflictsOnUpdate: OVERWRITE -> PRESERVE
    serviceAccountRoleArn: *roleArn
    podIdentityAssociations: [{serviceAccount: aws-node, roleArn: *roleArn}]
    preserve: true
    tags: *tags

aws:eks/accessEntry:AccessEntry:
  - {clusterName: prod, principalArn: *roleArn, type: EC2_LINUX -> EC2_WINDOWS}
  - clusterName: prod
    principalArn: *roleArn
    type: STANDARD -> EC2
    userName: admin
    kubernetesGroups: [dev, ops]
    tags: *tags

aws:eks/accessPolicyAssociation:AccessPolicyAssociation:
  - clusterName: prod
    principalArn: *roleArn
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
    accessScope: {type: namespace -> cluster, namespaces: [dev, ops]}

aws:eks/fargateProfile:FargateProfile:
  - clusterName: prod
    fargateProfileName: pods
    podExecutionRoleArn: *roleArn
    subnetIds: *subnets
    selectors: [{namespace: default, labels: {tier: web}}]
    tags: *tags

aws:eks/podIdentityAssociation:PodIdentityAssociation:
  - {clusterName: prod, namespace: web, serviceAccount: app, roleArn: *roleArn, tags: *tags}

aws:kms/key:Key:
  - description: Secrets
    enableKeyRotation: true
    deletionWindowInDays: 7
    keyUsage: SIGN_VERIFY -> ENCRYPT_DECRYPT
    customerMasterKeySpec: RSA_2048 -> RSA_4096
    multiRegion: true
    tags: *tags
  - {customKeyStoreId: cks-1, xksKeyId: external}

aws:cloudwatch/logGroup:LogGroup:
  - name: /aws/eks/prod/cluster
    logGroupClass: INFREQUENT_ACCESS -> STANDARD
    kmsKeyId: *keyArn
    skipDestroy: true
    tags: *tags
  - {namePrefix: /aws/eks/, retentionInDays: 30 -> 90}

aws:eks/identityProviderConfig:IdentityProviderConfig:
  - clusterName: prod
    oidc:
      identityProviderConfigName: oidc
      issuerUrl: https://login.example.com/a
      clientId: kubernetes
      usernameClaim: email
      usernamePrefix: oidc
      groupsClaim: groups
      groupsPrefix: oidc
      requiredClaims: {hd: example.com}
    tags: *tags

aws:sqs/queue:Queue:
  - {name: events, messageRetentionSeconds: 300, sqsManagedSseEnabled: true, tags: *tags}
  - {namePrefix: events, kmsMasterKeyId: *keyArn}

aws:sqs/queuePolicy:QueuePolicy:
  - {queueUrl: "https://sqs.us-west-2.amazonaws.com/111122223333/events", policy: *policy}

aws:cloudwatch/eventRule:EventRule:
  - {name: events, eventPattern: &pattern '{"source":["aws.ec2"]} -> {"source":["aws.health"]}', tags: *tags}
  - {namePrefix: events, eventPattern: *pattern}

aws:cloudwatch/eventTarget:EventTarget:
  - {rule: events, targetId: queue, arn: "arn:aws:sqs:us-west-2:111122223333:events"}

# What a program makes of its own network.

aws:ec2/vpc:Vpc:
  - {cidrBlock: 10.0.0.0/16 -> 10.1.0.0/16, enableDnsHostnames: true, enableDnsSupport: false, tags: *tags}

aws:ec2/vpcIpv4CidrBlockAssociation:VpcIpv4CidrBlockAssociation:
  - {vpcId: vpc-1, cidrBlock: 100.64.0.0/16 -> 100.65.0.0/16}

aws:ec2/subnet:Subnet:
  - vpcId: vpc-1
    cidrBlock: 10.0.0.0/24 -> 10.0.1.0/24
    availabilityZone: us-west-2a -> us-west-2b
    mapPublicIpOnLaunch: true

aws:ec2/internetGatewayAttachment:InternetGatewayAttachment:
  - {vpcId: vpc-1, internetGatewayId: igw-1}

aws:ec2/natGateway:NatGateway:
  - {subnetId: subnet-1, allocationId: eipalloc-1}
  - {subnetId: subnet-1, connectivityType: public -> private}

aws:ec2/routeTable:RouteTable:
  - {vpcId: vpc-1, routes: [{cidrBlock: 0.0.0.0/0 -> 10.8.0.0/16, natGatewayId: nat-1}]}

aws:ec2/route:Route:
  - {routeTableId: rtb-1, destinationCidrBlock: 0.0.0.0/0 -> 10.8.0.0/16, natGatewayId: nat-1}
  - {routeTableId: rtb-1, destinationIpv6CidrBlock: "::/0 -> 2001:db8::/56", gatewayId: igw-1}

aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation:
  - {vpcEndpointId: vpce-1, routeTableId: rtb-1}

aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation:
  - {vpcEndpointId: vpce-1, subnetId: subnet-1}

aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule:
  - &single {securityGroupId: sg-1, ipProtocol: tcp -> udp, fromPort: 80, toPort: 443, referencedSecurityGroupId: sg-2}

aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule:
  - *single

aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation:
  - {securityGroupId: sg-1, vpcId: vpc-1}

aws:ec2/internetGateway:InternetGateway:
  - {vpcId: vpc-1}

aws:ec2/mainRouteTableAssociation:MainRouteTableAssociation:
  - {vpcId: vpc-1, routeTableId: rtb-1}

aws:ec2/defaultRouteTable:DefaultRouteTable:
  - {defaultRouteTableId: rtb-1}

aws:iam/policyAttachment:PolicyAttachment:
  - {name: nodes, policyArn: *policyArn, roles: [nodes]}

aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive:
  - {roleName: nodes, policyArns: [*policyArn]}

aws:ec2/networkAcl:NetworkAcl:
  - vpcId: vpc-1
    subnetIds: [subnet-1, subnet-2]
    ingress: &entries
      - {ruleNo: 100, action: allow -> deny, protocol: "6 -> 17", cidrBlock: 0.0.0.0/0 -> 10.8.0.0/16, fromPort: 80, toPort: 443}
    egress: *entries

aws:ec2/defaultNetworkAcl:DefaultNetworkAcl:
  - {defaultNetworkAclId: acl-1, ingress: *entries, egress: *entries}

aws:ec2/networkAclRule:NetworkAclRule:
  - <<: &entry {networkAclId: acl-1, ruleNumber: 100, protocol: "6 -> 17", ruleAction: allow -> deny}
    cidrBlock: 0.0.0.0/0 -> 10.8.0.0/16
    egress: true
    fromPort: 80
    toPort: 443
  - {<<: *entry, ipv6CidrBlock: "::/0 -> 2001:db8::/56"}

aws:ec2/networkAclAssociation:NetworkAclAssociation:
  - {networkAclId: acl-1, subnetId: subnet-1}

aws:ec2/vpcDhcpOptions:VpcDhcpOptions:
  - {domainName: example.com, domainNameServers: [10.0.0.2], ntpServers: [10.0.0.3]}

aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation:
  - {vpcId: vpc-1, dhcpOptionsId: dopt-1}

aws:ec2/eip:Eip:
  - {address: 198.51.100.1, publicIpv4Pool: ipv4pool-1, tags: *tags}

aws:ebs/defaultKmsKey:DefaultKmsKey:
  - {keyArn: *keyArn}

aws:ebs/encryptionByDefault:EncryptionByDefault:
  - {enabled: false}

aws:kms/keyPolicy:KeyPolicy:
  - {keyId: *keyArn, policy: *policy}

aws:kms/alias:Alias:
  - {name: alias/disks, targetKeyId: *keyArn}
  - {namePrefix: alias/disks, targetKeyId: *keyArn}

aws:kms/grant:Grant:
  - {keyId: *keyArn, granteePrincipal: "arn:aws:iam::111122223333:role/one", operations: [Encrypt -> Decrypt]}
