name: test
description: Fargate over IPv6, and Auto Mode
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  pods:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"eks-fargate-pods.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy
  autoNodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodeMinimalPolicy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
  fargate:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      ipFamily: ipv6
      fargate: true
      fargateProfiles:
        jobs:
          podExecutionRoleArn: ${pods.arn}
          subnetIds: [subnet-0c20000000000000a]
          selectors:
            - {namespace: jobs, labels: {runs-on: fargate}}
  auto:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      autoMode: {enabled: true}
      proxy: http://proxy.example.com:3128
  ownRole:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      createInstanceRole: false
      skipKubernetesProvider: true
      autoMode:
        enabled: true
        allowCustomTags: true
        createNodeRole: false
        computeConfig: {nodePools: [system], nodeRoleArn: "${autoNodes.arn}"}
