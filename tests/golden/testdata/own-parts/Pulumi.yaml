name: test
description: A cluster from the program's own roles, groups and key, on aws-auth, with AL2 nodes
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
variables:
  image:
    fn::unsecret:
      fn::invoke:
        function: aws:ssm:getParameter
        arguments: {name: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id}
        return: value
resources:
  service:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"eks.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
  nodes:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  profile:
    type: aws:iam:InstanceProfile
    properties: {role: "${nodes.name}"}
  key:
    type: aws:kms:Key
  controlPlane:
    type: aws:ec2:SecurityGroup
    properties: {vpcId: vpc-0c000000000000000}
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      version: "1.32"
      subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
      authenticationMode: CONFIG_MAP
      allowReplacement: true
      deletionProtection: false
      serviceRole: ${service}
      clusterSecurityGroup: ${controlPlane}
      encryptionConfigKeyArn: ${key.arn}
      instanceRole: ${nodes}
      # A classic cluster reads the profile. A first preview knows its name before it exists, but not its id.
      instanceProfileName: ${profile.id}
      nodeAmiId: ${image}
      storageClasses: gp2
  security:
    type: eks:NodeGroupSecurityGroup
    properties:
      eksCluster: ${prod.eksCluster}
      clusterSecurityGroup: ${controlPlane}
      vpcId: vpc-0c000000000000000
      tags: {purpose: batch}
  byResource:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      operatingSystem: AL2
      instanceProfile: ${profile}
      nodeSecurityGroup: ${security.securityGroup}
      clusterIngressRule: ${security.securityGroupRule}
      kubeletExtraArgs: --max-pods=30 --image-gc-high-threshold=90
      bootstrapExtraArgs: --use-max-pods false
      labels: {role: batch, example.com/tier: "2"}
      taints:
        batch: {value: "true", effect: NoSchedule}
      nodeUserData: |
        #!/bin/bash
        echo done > /var/log/batch
  byID:
    type: eks:NodeGroupV2
    properties:
      cluster: ${prod}
      amiId: ${image}
      instanceProfileName: ${profile.name}
      nodeSecurityGroupId: ${prod.nodeSecurityGroupId}
      clusterIngressRuleId: ${prod.clusterIngressRuleId}
      nodeUserDataOverride: |
        #!/bin/bash
        /etc/eks/bootstrap.sh ${prod.name}
  script:
    type: eks:NodeGroupV2
    properties:
      clusterName: ${prod.name}
      amiType: AL2_x86_64
      nodeRoleArn: ${nodes.arn}
      userData: |
        #!/bin/bash
        /etc/eks/bootstrap.sh ${prod.name}
  managed:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${prod.name}
      nodeRoleArn: ${nodes.arn}
      amiType: AL2_x86_64
      bootstrapExtraArgs: --use-max-pods false
      kubeletExtraArgs: --max-pods=30
      labels: {role: web}
  custom:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRole: ${nodes}
      amiId: ${image}
      userData: |
        #!/bin/bash
        /etc/eks/bootstrap.sh ${prod.name}
