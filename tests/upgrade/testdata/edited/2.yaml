description: >-
  The next Kubernetes version and authentication mode, encryption, options dropped, a group gone, a pod identity,
  and a version of the launch template that its group does not take
config:
  defaults: {type: string}
resources:
  template:
    type: aws:ec2:LaunchTemplate
    options: {version: AWS_VERSION}
    properties: {instanceType: g5.xlarge}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      name: production
      version: "1.35"
      authenticationMode: API_AND_CONFIG_MAP
      skipDefaultNodeGroup: true
      createEncryptionKey: true
      accessEntries:
        admins:
          principalArn: arn:aws:iam::210987654321:role/admin
          accessPolicies:
            admin:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
              accessScope: {type: cluster}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      instanceTypes: [m6i.xlarge]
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
  behind:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      version: "1.34"
  metrics:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: metrics-server
  reports:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      namespace: apps
      serviceAccount: reports
      policies: [AmazonS3ReadOnlyAccess]
