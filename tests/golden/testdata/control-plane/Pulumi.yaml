name: test
description: The cluster's own settings, its access, and a default group described by top-level inputs
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  developers:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"ec2.amazonaws.com"}}]}
  windows:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"ec2.amazonaws.com"}}]}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      name: production
      version: "1.34"
      vpcId: vpc-0c000000000000000
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      controlPlaneSubnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      endpointPublicAccess: true
      endpointPrivateAccess: true
      publicAccessCidrs: [198.51.100.0/24]
      kubernetesServiceIpAddressRange: 172.21.0.0/16
      enabledClusterLogTypes: [api, audit]
      logRetentionInDays: 30
      logKmsKeyArn: arn:aws:kms:us-west-2:210987654321:key/logs
      createEncryptionKey: true
      createOidcProvider: true
      upgradePolicy: {supportType: STANDARD}
      zonalShiftConfig: {enabled: true}
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /eks/
      tags: {team: platform, clash: general}
      clusterTags: {clash: cluster}
      clusterSecurityGroupTags: {clash: control-plane}
      nodeSecurityGroupTags: {clash: nodes}
      primarySecurityGroupTags: {karpenter.sh/discovery: production}
      authenticationMode: API_AND_CONFIG_MAP
      bootstrapClusterCreatorAdminPermissions: true
      accessEntries:
        developers:
          principalArn: ${developers.arn}
          username: developer
          kubernetesGroups: [developers]
          tags: {purpose: people}
          accessPolicies:
            edit:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
              accessScope: {type: namespace, namespaces: [apps]}
        windows: {principalArn: "${windows.arn}", type: EC2_WINDOWS}
      roleMappings:
        - {roleArn: "arn:aws:iam::210987654321:role/admin", username: admin, groups: ["system:masters"]}
      userMappings:
        - {userArn: "arn:aws:iam::210987654321:user/auditor", username: auditor, groups: [viewers]}
      customInstanceRolePolicy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
      providerCredentialOpts: {profileName: production, roleArn: "arn:aws:iam::210987654321:role/deployer"}
      enableConfigMapMutable: true
      storageClasses:
        fast:
          type: io1
          default: true
          iopsPerGb: 10
          zones: [us-west-2a, us-west-2b]
          encrypted: true
          kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
          metadata: {name: fast, labels: {tier: fast}}
          allowVolumeExpansion: true
          mountOptions: [noatime]
          reclaimPolicy: Retain
          volumeBindingMode: WaitForFirstConsumer
      instanceType: g5.xlarge
      gpu: true
      minSize: 0
      desiredCapacity: 3
      maxSize: 6
      nodeSubnetIds: [subnet-0c20000000000000a]
      nodeAssociatePublicIpAddress: false
      nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
      nodeRootVolumeSize: 100
      nodeRootVolumeEncrypted: true
      nodeUserData: |
        #!/bin/bash
        echo "ready on $HOSTNAME"
