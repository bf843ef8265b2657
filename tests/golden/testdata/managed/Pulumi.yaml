name: test
description: ManagedNodeGroup with every option
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  database:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: vpc-0c000000000000000}
  cache:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: vpc-0c000000000000000}
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  template:
    type: aws:ec2:LaunchTemplate
    properties: {instanceType: c6i.large}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      skipDefaultNodeGroup: true
      instanceRoles: ["${nodes}"]
      tags: {team: platform}
  web:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeGroupNamePrefix: web-
      scalingConfig: {minSize: 3, desiredSize: 4, maxSize: 9}
      updateConfig: {maxUnavailablePercentage: 25}
      nodeRepairConfig: {enabled: true}
      subnetIds: [subnet-0c20000000000000a]
      nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
      nodeUserData: |
        #!/bin/bash
        echo after
      nodeRootVolumeSize: 80
      nodeRootVolumeType: gp3
      nodeRootVolumeIops: 4000
      nodeRootVolumeThroughput: 250
      nodeRootVolumeEncrypted: true
      nodeRootVolumeKmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
      nodeRootVolumeDeleteOnTermination: false
      extraVolumes:
        - deviceName: /dev/xvdf
          volumeSize: 500
          volumeType: gp3
          iops: 6000
          throughput: 500
          encrypted: true
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/data
          deleteOnTermination: false
      metadataOptions:
        httpEndpoint: enabled
        httpTokens: required
        httpPutResponseHopLimit: 2
        httpProtocolIpv6: disabled
        instanceMetadataTags: disabled
      enableDetailedMonitoring: true
      nodeAssociatePublicIpAddress: false
      extraNodeSecurityGroups: ["${database}"]
      extraNodeSecurityGroupIds: ["${cache.id}"]
      launchTemplateTagSpecifications:
        - {resourceType: volume, tags: {backup: daily}}
      tags: {workload: web}
      autoScalingGroupTags: {k8s.io/cluster-autoscaler/enabled: "true"}
      ignoreScalingChanges: true
      imageRefresh: december
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /nodes/
      labels: {role: web}
      kubeletExtraArgs: --max-pods=58
      preBootstrapUserData: |
        #!/bin/bash
        echo 'before $kubelet'
      nodeadmExtraOptions:
        - contentType: application/node.eks.aws
          content: |
            apiVersion: node.eks.aws/v1alpha1
            kind: NodeConfig
            spec: {kubelet: {config: {shutdownGracePeriod: 30s}}}
      nodeProxy: {url: "http://proxy.example.com:3128", noProxy: [.example.com]}
  plain:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      manageNodeAccess: true
      ignoreRules: [dhcp-options]
      nodeGroupName: plain
      version: "1.35"
      releaseVersion: 1.35.0-20261101
      forceUpdateVersion: true
      instanceTypes: [m6i.large, m5.large]
      capacityType: SPOT
      diskSize: 40
      remoteAccess: {ec2SshKey: ops, sourceSecurityGroupIds: ["${database.id}"]}
      updateConfig: {maxUnavailable: 2}
      taints:
        - {key: spot, value: "true", effect: NO_SCHEDULE}
  bottlerocket:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      operatingSystem: Bottlerocket
      instanceTypes: [m7g.large]
      diskSize: 50
      enableIMDSv2: true
      keyName: ops
      bottlerocketSettings:
        settings: {kubernetes: {max-pods: 58}}
  training:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      operatingSystem: AL2023
      gpu: true
      instanceTypes: [p4d.24xlarge]
      enableEfaSupport: true
      placementGroupAvailabilityZone: us-west-2b
      subnetIds: [subnet-0c20000000000000b]
      capacityType: CAPACITY_BLOCK
      capacityReservation: {id: cr-0123456789abcdef0}
  byID:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      launchTemplate: {id: "${template.id}", version: "${template.latestVersion}"}
  byName:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      launchTemplate: {name: "${template.name}", version: $Default}
