name: test
description: Secrets as inputs, whole and inside objects, and as the text that children are named after
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
variables:
  word: {fn::secret: hunter2}
  script: {fn::secret: "#!/bin/bash\necho hunter2\n"}
  enabled: {fn::secret: true}
  disabled: {fn::secret: false}
  admin: {fn::secret: "arn:aws:iam::210987654321:role/admin"}
  nodesArn: {fn::secret: "${nodes.arn}"}
resources:
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      version: {fn::secret: "1.34"}
      privateSubnetIds: {fn::secret: [subnet-0c20000000000000a, subnet-0c20000000000000b]}
      createOidcProvider: ${disabled}
      endpointPrivateAccess: ${enabled}
      clusterTags: {owner: "${word}"}
      primarySecurityGroupTags: {fn::secret: {hunter2: x}}
      providerCredentialOpts: {profileName: "${word}"}
      userMappings:
        - {userArn: "arn:aws:iam::210987654321:user/auditor", username: "${word}", groups: [viewers]}
      accessEntries:
        admins:
          principalArn: ${admin}
          accessPolicies:
            view:
              policyArn: {fn::secret: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"}
              accessScope: {type: namespace, namespaces: ["${word}"]}
      customInstanceRolePolicy:
        fn::secret: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
      vpcCniOptions: {warmIpTarget: {fn::secret: 5}}
      corednsAddonOptions: {configurationValues: {corefile: "${word}"}}
      nodeUserData: ${script}
      maxSize: {fn::secret: 4}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRoleArn: ${nodesArn}
      instanceTypes: [{fn::secret: m7g.large}]
      preBootstrapUserData: ${script}
      labels: {team: "${word}"}
      taints:
        - {key: team, value: "${word}", effect: PREFER_NO_SCHEDULE}
      autoScalingGroupTags: {fn::secret: {hunter2: x}}
      imageRefresh: ${word}
  bottlerocket:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      operatingSystem: {fn::secret: Bottlerocket}
      bottlerocketSettings: {settings: {motd: "${word}"}}
      nodeProxy: {url: {fn::secret: "http://me:hunter2@proxy.example.com:3128"}}
      nodeRootVolumeSize: {fn::secret: 50}
      gpu: ${disabled}
      imageRefresh: ${word}
      tags: {owner: "${word}"}
  metrics:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: {fn::secret: metrics-server}
      configurationValues: {token: "${word}"}
  reports:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      namespace: ${word}
      serviceAccount: reports
      policies: [{fn::secret: AmazonS3ReadOnlyAccess}]
