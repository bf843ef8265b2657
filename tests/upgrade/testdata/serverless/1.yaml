description: Fargate, and Auto Mode
config:
  defaults: {type: string}
resources:
  fargate:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      fargate: true
  auto:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      autoMode: {enabled: true}
