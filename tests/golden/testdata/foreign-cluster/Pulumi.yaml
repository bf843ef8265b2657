name: test
description: Components on a cluster that no Cluster made, with Windows nodes, and Auto Mode beside a group
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  service:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"eks.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
        - arn:aws:iam::aws:policy/AmazonEKSVPCResourceController
  foreign:
    type: aws:eks:Cluster
    properties:
      roleArn: ${service.arn}
      accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
      vpcConfig: {subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]}
      tags: {pulumi-eks-go/defaults: "${defaults}"}
  cni:
    type: eks:VpcCniAddon
    properties:
      clusterName: ${foreign.name}
      configurationValues: {enableWindowsIpam: "true"}
  linux:
    type: eks:NodeGroupV2
    properties:
      clusterName: ${foreign.name}
      operatingSystem: Ubuntu
      instanceType: m7g.large
  windows:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${foreign.name}
      amiType: WINDOWS_CORE_2022_x86_64
      instanceTypes: [m6i.large]
      preBootstrapUserData: Write-Output before
  coredns:
    type: eks:Addon
    properties:
      clusterName: ${foreign.name}
      addonName: coredns
      resolveConflictsOnCreate: OVERWRITE
  auto:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      autoMode: {enabled: true}
      useDefaultVpcCni: false
      kubeProxyAddonOptions: {enabled: true}
      vpcCniOptions: {usePodIdentity: true}
  besideAuto:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${auto}
      instanceTypes: [inf2.xlarge]
