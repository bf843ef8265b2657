name: access-and-pod-identity
description: Access to a cluster for people, and access to AWS for pods
runtime: yaml

config:
  # An existing IAM role for the cluster's administrators, other than the one that runs Pulumi
  adminRoleArn:
    type: string

resources:
  # Administrators can assume this role to work with fewer rights.
  developers:
    type: aws:iam:Role
    properties:
      assumeRolePolicy:
        fn::toJSON:
          Version: "2012-10-17"
          Statement:
            - { Effect: Allow, Action: "sts:AssumeRole", Principal: { AWS: "${adminRoleArn}" } }

  # Whoever runs Pulumi becomes an administrator, and node groups see to their own access.
  cluster:
    type: eks:Cluster
    properties:
      authenticationMode: API
      skipDefaultNodeGroup: true
      accessEntries:
        admins:
          principalArn: ${adminRoleArn}
          accessPolicies:
            admin:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
              accessScope: { type: cluster }
        developers:
          principalArn: ${developers.arn}
          accessPolicies:
            edit:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
              accessScope: { type: namespace, namespaces: [shop] }

  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      instanceTypes: [m7g.large]

  # Pods that run as shop/catalog get a role of their own. The Pod Identity agent is installed for them.
  catalog:
    type: eks:PodIdentity
    properties:
      cluster: ${cluster}
      namespace: shop
      serviceAccount: catalog
      policies: [AmazonS3ReadOnlyAccess]

outputs:
  catalogRoleArn: ${catalog.roleArn}
  developerRoleArn: ${developers.arn}
