resources:
  aws:
    type: pulumi:providers:aws
    properties:
      region: us-west-2
  full:
    type: eks:Cluster
    properties:
      createOidcProvider: true
      createEncryptionKey: true
      storageClasses: gp3
      tags: { team: platform }
      nodeSecurityGroupTags: { tier: nodes }
      nodeGroupOptions:
        operatingSystem: Bottlerocket
        taints: { dedicated: { effect: PreferNoSchedule } }
        metadataOptions: { httpTokens: required }
        launchTemplateTagSpecifications: [{ resourceType: volume, tags: { backup: daily } }]
      accessEntries:
        viewer:
          principalArn: ${viewer.arn}
          accessPolicies:
            view:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
              accessScope: { type: cluster }
    options:
      providers: ["${aws}"]
  viewer:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole",
        "Principal":{"Service":"lambda.amazonaws.com"}}]}
  serverless:
    type: eks:Cluster
    properties:
      fargate: true
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
  automatic:
    type: eks:Cluster
    properties:
      autoMode: { enabled: true }
      skipKubernetesProvider: true
  classic:
    type: eks:Cluster
    properties:
      defaults: classic
  plain:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${classic}
  byGroupId:
    type: eks:NodeGroupV2
    properties:
      cluster: ${full}
      nodeSecurityGroupId: ${full.nodeSecurityGroupId}
