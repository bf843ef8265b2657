name: test
description: Every input that needs pulumi-aws v7
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  prod:
    type: eks:Cluster
    properties:
      adopt: false
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      deletionProtection: true
      forceUpdateVersion: true
      controlPlaneScalingConfig: {tier: tier-xl}
  byCount:
    type: eks:ManagedNodeGroup
    properties:
      adopt: false
      cluster: ${prod}
      updateConfig: {updateStrategy: MINIMAL}
      nodeRepairConfig: {enabled: true, maxParallelNodesRepairedCount: 2, maxUnhealthyNodeThresholdCount: 5}
  byShare:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRepairConfig: {enabled: true, maxParallelNodesRepairedPercentage: 10, maxUnhealthyNodeThresholdPercentage: 30}
  metrics:
    type: eks:Addon
    properties:
      adopt: false
      cluster: ${prod}
      addonName: metrics-server
      namespaceConfig: {namespace: monitoring}
    options:
      dependsOn: ["${byCount}"]
  reports:
    type: eks:PodIdentity
    properties:
      adopt: false
      cluster: ${prod}
      namespace: shop
      serviceAccount: reports
      targetRoleArn: arn:aws:iam::444455556666:role/reports
      disableSessionTags: true
