name: test
description: A cluster and each kind of group, with nothing but defaults
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
  selfManaged:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
