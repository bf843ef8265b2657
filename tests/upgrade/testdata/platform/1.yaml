description: A cluster with no way out, its people and its controllers
config:
  defaults: {type: string}
resources:
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      privateSubnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      endpointPrivateAccess: true
      endpointPublicAccess: false
      privateAccessCidrs: [192.168.8.0/24]
      vpcEndpoints: {extraServices: [sqs, ssm, eks, autoscaling]}
      identityProvider: {issuerUrl: "https://login.example.com", clientId: kubernetes}
      createOidcProvider: true
      extraNodePolicies: [AmazonSSMManagedInstanceCore]
  system:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      instanceTypes: [m6id.large]
      useLocalStorage: true
      clusterAutoscaler: true
  gpu:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      operatingSystem: Bottlerocket
      instanceType: g5.xlarge
      terminationHandler: true
  karpenter:
    type: eks:Karpenter
    properties:
      cluster: ${prod}
  drain:
    type: eks:NodeTerminationHandler
    properties:
      cluster: ${prod}
  dns:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      preset: ExternalDns
      hostedZoneIds: [Z01]
      irsa: true
  ebs:
    type: eks:Addon
    options: {dependsOn: ["${system}"]}
    properties:
      cluster: ${prod}
      addonName: aws-ebs-csi-driver
      createRole: true
  shop:
    type: eks:Access
    properties:
      cluster: ${prod}
      permissionSet: developers
      policies: [Edit]
      namespaces: [shop]
