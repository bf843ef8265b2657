name: test
description: Controllers, people, hybrid nodes and a network with no way out
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
variables:
  isolated: [subnet-0c40000000000000a, subnet-0c40000000000000b]
resources:
  bastion:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: vpc-0c000000000000000}
  key:
    type: aws:kms:Key
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      privateSubnetIds: ${isolated}
      podSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      endpointPrivateAccess: true
      endpointPublicAccess: false
      privateAccessCidrs: [192.168.8.0/24, "2001:db8:1::/48"]
      privateAccessSecurityGroupIds: ["${bastion.id}"]
      vpcEndpoints:
        extraServices: [sqs, ssm, eks, autoscaling, xray]
        skipServices: [xray]
        subnetIds: ${isolated}
      hybridNodes: {nodeCidrs: [192.168.0.0/24], podCidrs: [172.16.0.0/16]}
      identityProvider:
        issuerUrl: https://login.example.com
        clientId: kubernetes
        usernameClaim: email
        usernamePrefix: "oidc:"
        groupsClaim: groups
        groupsPrefix: "oidc:"
        requiredClaims: {hd: example.com}
      createOidcProvider: true
      imageRefresh: november
      ignoreRules: [dhcp-options]
      extraNodePolicies: [AmazonSSMManagedInstanceCore]
      storageClasses: {fast: {type: io2, iopsPerGb: 50, provisioner: ebs.csi.aws.com, zones: [us-west-2a]}}
  racks:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      skipDefaultSecurityGroups: true
      hybridNodes:
        nodeCidrs: [192.168.0.0/24]
        trustAnchorArn: arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks

  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      instanceTypes: [m6id.large]
      useLocalStorage: true
      clusterAutoscaler: true
      labels: {pool: system}
      extraNodePolicies: [CloudWatchAgentServerPolicy]
  own:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      operatingSystem: Bottlerocket
      instanceType: g5.xlarge
      releaseVersion: 1.50.0-0a1b2c3d
      useLocalStorage: true
      clusterAutoscaler: true
      terminationHandler: true
      taints: {nvidia.com/gpu: {effect: NoSchedule}}
      extraNodePolicies: [CloudWatchAgentServerPolicy]

  karpenter:
    type: eks:Karpenter
    properties:
      cluster: ${prod}
      namespace: karpenter
      serviceAccount: controller
      irsa: true
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /eks/
      tags: {team: platform}
      subnetIds: ${isolated}
      securityGroupIds: ["${prod.primarySecurityGroupId}"]
      extraNodePolicies: [CloudWatchAgentServerPolicy]
      operatingSystem: Bottlerocket
      imageRefresh: december
      ignoreRules: [proxy]
      nodeRootVolumeSize: 50
      nodeRootVolumeIops: 4000
      nodeRootVolumeThroughput: 250
      useLocalStorage: false
      nodeClasses:
        batch:
          operatingSystem: AL2023
          releaseVersion: 1.35.0-20261101
          subnetIds: [subnet-0c40000000000000a]
          securityGroupIds: ["${prod.primarySecurityGroupId}", "${bastion.id}"]
          nodeRootVolumeSize: 200
          nodeRootVolumeIops: 6000
          nodeRootVolumeThroughput: 500
          useLocalStorage: true
      queueKmsKeyArn: ${key.arn}
  pinnedKarpenter:
    type: eks:Karpenter
    properties: {clusterName: "${racks.name}", version: "1.35", releaseVersion: 1.35.0-20261101}
  drain:
    type: eks:NodeTerminationHandler
    properties:
      cluster: ${prod}
      namespace: drain
      serviceAccount: handler
      queueKmsKeyArn: ${key.arn}
      irsa: true
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /eks/
      tags: {team: platform}
  drainByName:
    type: eks:NodeTerminationHandler
    properties: {clusterName: "${racks.name}"}

  dns:
    type: eks:PodIdentity
    properties: {cluster: "${prod}", preset: ExternalDns, hostedZoneIds: [Z01], irsa: true}
  secrets:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      preset: ExternalSecrets
      secretArns: ["arn:aws:secretsmanager:*:*:secret:web/*"]
      parameterArns: ["arn:aws:ssm:*:*:parameter/web/*"]
      kmsKeyArns: ["${key.arn}"]
  ebs:
    type: eks:Addon
    properties: {cluster: "${prod}", addonName: aws-ebs-csi-driver, createRole: true, irsa: true, kmsKeyArns: ["${key.arn}"]}
    options: {dependsOn: ["${managed}"]}
  s3:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: aws-mountpoint-s3-csi-driver
      createRole: true
      bucketNames: [reports, fast--usw2-az1--x-s3]
      kmsKeyArns: ["${key.arn}"]
    options: {dependsOn: ["${managed}"]}

  shop:
    type: eks:Access
    properties:
      adopt: false
      cluster: ${prod}
      permissionSet: developers
      policies: [edit]
      namespaces: [shop, shop-*]
      clusterPolicies: [View]
      kubernetesGroups: [shop]
      username: "shop:{{SessionName}}"
      tags: {team: shop}
  admins:
    type: eks:Access
    properties:
      clusterName: ${racks.name}
      principalArn: arn:aws:iam::210987654321:role/admin
      policies: [AmazonEKSClusterAdminPolicy]
