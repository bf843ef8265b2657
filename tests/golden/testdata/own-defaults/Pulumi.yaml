name: test
description: Components with the newest defaults on an older cluster, and groups that wait once they have a size
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      defaults: secure-v2
      operatingSystem: Bottlerocket
      scalingConfig: {minSize: 0, desiredSize: 0, maxSize: 6}
      waitForNodes: true
      waitForNodesTimeout: 900
  selfManaged:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      defaults: secure-v2
      minSize: 0
      desiredCapacity: 0
      waitForNodes: true
      waitForNodesTimeout: 900
  metrics:
    type: eks:Addon
    properties:
      cluster: ${prod}
      defaults: secure-v2
      addonName: metrics-server
