description: Every component, with the cluster's default group and aws-auth
config:
  defaults: {type: string}
resources:
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      createOidcProvider: true
      useDefaultVpcCni: true
      storageClasses: gp3
      tags: {team: platform}
      roleMappings:
        - {roleArn: "arn:aws:iam::210987654321:role/admin", username: admin, groups: ["system:masters"]}
  cni:
    type: eks:VpcCniAddon
    properties:
      clusterName: ${prod.name}
      enablePrefixDelegation: true
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
  ubuntu:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      operatingSystem: Ubuntu
      preBootstrapUserData: {fn::secret: "#!/bin/bash\necho hunter2\n"}
      autoScalingGroupTags: {k8s.io/cluster-autoscaler/enabled: "true"}
  bottlerocket:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      operatingSystem: Bottlerocket
      instanceType: m7g.large
      labels: {role: web}
  ebs:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: aws-ebs-csi-driver
      podIdentity: {serviceAccount: ebs-csi-controller-sa, policies: [service-role/AmazonEBSCSIDriverPolicy]}
  reports:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      namespace: apps
      serviceAccount: reports
      policies: [AmazonS3ReadOnlyAccess]
