# Resources that any probe may refer to. Each is deployed only if something does.
secure:
  type: eks:Cluster
  properties: &bare {skipDefaultNodeGroup: true, skipDefaultSecurityGroups: true, privateSubnetIds: "${privateSubnets}"}
classic:
  type: eks:Cluster
  properties: {<<: *bare, defaults: classic}
nodeRole:
  type: aws:iam/role:Role
  properties:
    assumeRolePolicy: >-
      {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
      "Principal":{"Service":"ec2.amazonaws.com"}}]}
    managedPolicyArns:
      - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
serviceRole:
  type: aws:iam/role:Role
  properties:
    assumeRolePolicy: >-
      {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
      "Principal":{"Service":"eks.amazonaws.com"}}]}
    managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
fargateRole:
  type: aws:iam/role:Role
  properties:
    assumeRolePolicy: >-
      {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
      "Principal":{"Service":"eks-fargate-pods.amazonaws.com"}}]}
podRole: &podRole
  type: aws:iam/role:Role
  properties:
    assumeRolePolicy: >-
      {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
      "Principal":{"Service":"pods.eks.amazonaws.com"}}]}
otherPodRole: *podRole
capabilityRole:
  type: aws:iam/role:Role
  properties:
    assumeRolePolicy: >-
      {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
      "Principal":{"Service":"capabilities.eks.amazonaws.com"}}]}
profile:
  type: aws:iam/instanceProfile:InstanceProfile
  properties: {role: "${nodeRole.name}"}
securityGroup:
  type: aws:ec2/securityGroup:SecurityGroup
  properties: {vpcId: "${customVpc}"}
otherSecurityGroup:
  type: aws:ec2/securityGroup:SecurityGroup
  properties: {vpcId: "${customVpc}"}
rule:
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  properties:
    <<: &https {type: ingress, protocol: tcp, fromPort: 443, toPort: 443, self: true}
    securityGroupId: ${securityGroup.id}
otherRule:
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  properties: {<<: *https, securityGroupId: "${otherSecurityGroup.id}"}
template:
  type: aws:ec2/launchTemplate:LaunchTemplate
  properties: {keyName: ops}
otherTemplate:
  type: aws:ec2/launchTemplate:LaunchTemplate
  properties: {keyName: other}
key:
  type: aws:kms/key:Key
  properties: {policy: '{"Statement":[{"Effect":"Allow","Principal":"*","Action":"kms:*","Resource":"*"}]}'}
