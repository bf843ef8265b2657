# The stack whose update to after.yaml relied_test.go plans on the real provider.
resources:
  prod:
    type: eks:Cluster
    properties:
      name: prod
      authenticationMode: API
      skipDefaultNodeGroup: true
      kubernetesServiceIpAddressRange: 172.20.0.0/16
      kubeProxyAddonOptions: {configurationValues: {mode: ipvs}}
      accessEntries:
        dev: {principalArn: "${adminRoleArn}", kubernetesGroups: [dev]}
  leaving:
    type: eks:Cluster
    properties: {name: leaving, autoMode: {enabled: true}}
  entering:
    type: eks:Cluster
    properties: {name: entering, skipDefaultNodeGroup: true}

  custom:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", operatingSystem: Ubuntu}
  toShare:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", updateConfig: {maxUnavailable: 2}, nodeRepairConfig: {enabled: true}}
  toCount:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", updateConfig: {maxUnavailablePercentage: 50}}
  iops:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRootVolumeIops: 6000}
  size:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRootVolumeSize: 80}
  throughput:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", nodeRootVolumeThroughput: 500}
  metadata:
    type: eks:ManagedNodeGroup
    properties: {cluster: "${prod}", metadataOptions: {httpProtocolIpv6: enabled}}

config:
  adminRoleArn: {type: string}
