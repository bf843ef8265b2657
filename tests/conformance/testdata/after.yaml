# What before.yaml becomes. Most edits take an input away, which the provider is apt to overlook.
resources:
  prod:
    type: eks:Cluster
    properties:
      name: prod
      authenticationMode: API
      skipDefaultNodeGroup: true
      kubernetesServiceIpAddressRange: 172.20.0.0/16
      accessEntries:
        dev: {principalArn: "${adminRoleArn}"}
  leaving:
    type: eks:Cluster
    properties: {name: leaving, skipDefaultNodeGroup: true}
  entering:
    type: eks:Cluster
    properties: {name: entering, autoMode: {enabled: true}}

  custom:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", operatingSystem: Ubuntu}
  toShare:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", updateConfig: {maxUnavailablePercentage: 25}}
  toCount:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}"}
  iops:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}"}
  size:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}"}
  throughput:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}"}
  metadata:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}"}

config:
  adminRoleArn: {type: string}
