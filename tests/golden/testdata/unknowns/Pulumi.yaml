name: test
description: Inputs that a first preview cannot know
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
variables:
  # Each is the last of some words that begin with an id, and so is unknown until the group exists.
  version: {fn::select: [1, {fn::split: [" ", "${extra.id} 1.34"]}]}
  mode: {fn::select: [1, {fn::split: [" ", "${extra.id} API"]}]}
  instanceType: {fn::select: [1, {fn::split: [" ", "${extra.id} m7g.large"]}]}
  system: {fn::select: [1, {fn::split: [" ", "${extra.id} Bottlerocket"]}]}
  subnet: {fn::select: [1, {fn::split: [" ", "${extra.id} subnet-0c20000000000000a"]}]}
  addon: {fn::select: [1, {fn::split: [" ", "${extra.id} metrics-server"]}]}
  policy: {fn::select: [1, {fn::split: [" ", "${extra.id} AmazonS3ReadOnlyAccess"]}]}
  word: {fn::select: [1, {fn::split: [" ", "${extra.id} late"]}]}
  image: {fn::select: [1, {fn::split: [" ", "${extra.id} ${stockImage}"]}]}
  stockImage:
    fn::unsecret:
      fn::invoke:
        function: aws:ssm:getParameter
        arguments: {name: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id}
        return: value
resources:
  extra:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: vpc-0c000000000000000}
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  profile:
    type: aws:iam:InstanceProfile
    properties: {role: "${nodes.name}"}
  template:
    type: aws:ec2:LaunchTemplate
    properties:
      imageId: ${image}
      instanceType: m6i.large
      userData:
        fn::toBase64: |
          MIME-Version: 1.0
          Content-Type: multipart/mixed; boundary="PART"

          --PART
          Content-Type: application/node.eks.aws

          apiVersion: node.eks.aws/v1alpha1
          kind: NodeConfig
          spec:
            cluster:
              name: ${prod.name}
              apiServerEndpoint: ${prod.endpoint}
              certificateAuthority: ${prod.certificateAuthority}
              cidr: 172.21.0.0/16

          --PART--
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      name: ${word}
      version: ${version}
      authenticationMode: ${mode}
      privateSubnetIds: ["${subnet}", subnet-0c20000000000000b]
      kubernetesServiceIpAddressRange: 172.21.0.0/16
      logRetentionInDays: 7
      tags: {made: "${word}"}
      fargateProfiles:
        jobs: {selectors: [{namespace: "${word}"}]}
      vpcCniOptions: {vethPrefix: "${word}"}
      instanceType: ${instanceType}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${prod.name}
      operatingSystem: ${system}
      instanceTypes: ["${instanceType}"]
      subnetIds: ["${subnet}"]
      labels: {made: "${word}"}
      remoteAccess: {ec2SshKey: "${word}", sourceSecurityGroupIds: ["${extra.id}"]}
  ownImage:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      launchTemplate: {id: "${template.id}", version: $Latest}
  selfManaged:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      amiId: ${image}
      instanceProfileName: ${profile.name}
      kubeletExtraArgs: --node-labels=made=${word}
      extraNodeSecurityGroupIds: ["${extra.id}"]
  metrics:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: ${addon}
      configurationValues: {made: "${word}"}
  reports:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      namespace: ${word}-reports
      serviceAccount: reports
      policies: ["${policy}"]
