description: A stack on its first day
config:
  defaults: {type: string}
resources:
  template:
    type: aws:ec2:LaunchTemplate
    options: {version: AWS_VERSION}
    properties: {instanceType: c6i.large}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      name: production
      version: "1.34"
      authenticationMode: CONFIG_MAP
      skipDefaultNodeGroup: true
      enabledClusterLogTypes: [api]
      logRetentionInDays: 30
      roleMappings:
        - {roleArn: "arn:aws:iam::210987654321:role/admin", username: admin, groups: ["system:masters"]}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      instanceTypes: [m6i.large]
      nodeRepairConfig: {enabled: true}
      metadataOptions: {httpProtocolIpv6: enabled}
  pinned:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      launchTemplate: {id: "${template.id}", version: "1"}
  web:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      nodeRootVolumeType: gp3
      nodeRootVolumeIops: 4000
      nodeRootVolumeThroughput: 250
  behind:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      version: "1.34"
  retired:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
  metrics:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: metrics-server
      configurationValues: {replicas: 3}
