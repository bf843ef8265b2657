name: test
description: Explicit providers and resource options, on IPv6 nodes of a cluster that leaves CoreDNS to its groups
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
variables:
  assignAddresses: '{"Statement":[{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:Describe*"],"Resource":"*"}]}'
resources:
  components:
    type: pulumi:providers:eks
  account:
    type: pulumi:providers:aws
    properties:
      region: eu-west-1
      profile: ops
      assumeRoles: [{roleArn: "arn:aws:iam::210987654321:role/admin"}]
  platform:
    type: aws:kms:Key
  first:
    type: aws:kms:Key
  # On a classic cluster, the program must let its nodes assign IPv6 addresses.
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  managedAddresses:
    type: aws:iam:RolePolicy
    properties: {role: "${nodes.name}", policy: "${assignAddresses}"}
  taintedAddresses:
    type: aws:iam:RolePolicy
    properties: {role: "${tainted.nodeRoleName}", policy: "${assignAddresses}"}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      ipFamily: ipv6
      authenticationMode: CONFIG_MAP
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      skipDefaultNodeGroup: true
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}
      vpcCniOptions: {enablePodEni: true}
      kubeProxyAddonOptions: {enabled: true}
      corednsAddonOptions: {resolveConflictsOnUpdate: PRESERVE}
      storageClasses: gp3
    options:
      providers: ["${components}", "${account}"]
      parent: ${platform}
      dependsOn: ["${first}"]
      protect: true
      retainOnDelete: true
      aliases: [{noParent: true}]
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      operatingSystem: Ubuntu
      remoteAccess: {ec2SshKey: ops}
    options:
      providers: ["${components}", "${account}"]
      aliases: [{name: workers}]
      ignoreChanges: [labels]
      deletedWith: ${first}
      customTimeouts: {create: 30m}
  tainted:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      extraNodeSecurityGroupIds: ["${prod.primarySecurityGroupId}"]
      taints:
        batch: {value: "true", effect: NoSchedule}
    options:
      providers: ["${components}", "${account}"]
      protect: true
      retainOnDelete: true
  ebs:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: aws-ebs-csi-driver
      podIdentity: {serviceAccount: ebs-csi-controller-sa, policies: [service-role/AmazonEBSCSIDriverPolicy]}
    options:
      providers: ["${components}", "${account}"]
      protect: true
