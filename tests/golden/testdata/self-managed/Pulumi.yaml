name: test
description: NodeGroupV2 with every option, and a default group described by nodeGroupOptions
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
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      authenticationMode: API
      skipDefaultSecurityGroups: true
      tags: {team: platform}
      nodeGroupOptions:
        instanceType: m7g.large
        spotPrice: "0.05"
        keyName: ops
        minRefreshPercentage: 75
        encryptRootBlockDevice: true
        cloudFormationTags: {origin: template}
  web:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      version: "1.34"
      minSize: 3
      desiredCapacity: 4
      maxSize: 9
      nodeSubnetIds: [subnet-0c20000000000000a]
      nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
      instanceRefresh: {enabled: true, maxHealthyPercentage: 150, instanceWarmup: 120}
      defaultInstanceWarmup: 60
      terminationHookTimeout: 300
      capacityReservation: {preference: none}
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
  spot:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      operatingSystem: Bottlerocket
      instanceTypes: [m6i.large, m5.large]
      capacityType: SPOT
      capacityRebalance: false
      instancesDistribution:
        onDemandBaseCapacity: 1
        onDemandPercentageAboveBaseCapacity: 25
        spotAllocationStrategy: capacity-optimized
      nodeRootVolumeSize: 50
      taints:
        spot: {effect: PreferNoSchedule}
      bottlerocketSettings:
        settings:
          kubernetes: {max-pods: 1500}
          host-containers: {admin: {enabled: true}}
  training:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      manageNodeAccess: true
      ignoreRules: [dhcp-options]
      instanceType: p4d.24xlarge
      gpu: true
      enableEfaSupport: true
      placementGroupAvailabilityZone: us-west-2a
      capacityReservation: {resourceGroupArn: "arn:aws:resource-groups:us-west-2:210987654321:group/training"}
