# A cluster with both kinds of group, written with nothing but the aws provider.
config:
  clusterVersion: {type: string, default: "1.34"}
  instanceType: {type: string, default: t3.large}
variables:
  subnets:
    fn::invoke:
      function: aws:ec2:getSubnets
      arguments:
        filters: [{name: default-for-az, values: ["true"]}]
      return: ids
  image:
    fn::invoke:
      function: aws:ssm:getParameter
      arguments:
        name: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/standard/recommended/image_id
resources:
  clusterRole:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole",
        "Principal": {"Service": "eks.amazonaws.com"}}]}
      managedPolicyArns: [arn:aws:iam::aws:policy/AmazonEKSClusterPolicy]
  nodeRole:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole",
        "Principal": {"Service": "ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
  cluster:
    type: aws:eks:Cluster
    properties:
      version: ${clusterVersion}
      roleArn: ${clusterRole.arn}
      vpcConfig: {subnetIds: "${subnets}"}
      accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
      tags: {team: platform}
  entry:
    type: aws:eks:AccessEntry
    properties: {clusterName: "${cluster.name}", principalArn: "${nodeRole.arn}", type: EC2_LINUX}
  profile:
    type: aws:iam:InstanceProfile
    properties: {role: "${nodeRole.name}"}
  template:
    type: aws:ec2:LaunchTemplate
    properties:
      imageId: ${image.insecureValue}
      instanceType: ${instanceType}
      iamInstanceProfile: {name: "${profile.name}"}
      vpcSecurityGroupIds: ["${cluster.vpcConfig.clusterSecurityGroupId}"]
      userData:
        fn::toBase64: |
          apiVersion: node.eks.aws/v1alpha1
          kind: NodeConfig
          spec:
            cluster:
              name: ${cluster.name}
              apiServerEndpoint: ${cluster.endpoint}
              certificateAuthority: ${cluster.certificateAuthority.data}
              cidr: ${cluster.kubernetesNetworkConfig.serviceIpv4Cidr}
  own:
    type: aws:autoscaling:Group
    properties:
      minSize: 1
      maxSize: 2
      vpcZoneIdentifiers: ${subnets}
      launchTemplate: {id: "${template.id}", version: "${template.latestVersion}"}
      instanceRefresh: {strategy: Rolling}
      tags: [{key: "kubernetes.io/cluster/${cluster.name}", value: owned, propagateAtLaunch: true}]
    options: {dependsOn: ["${entry}"]}
  managed:
    type: aws:eks:NodeGroup
    properties:
      clusterName: ${cluster.name}
      nodeRoleArn: ${nodeRole.arn}
      subnetIds: ${subnets}
      scalingConfig: {minSize: 1, desiredSize: 1, maxSize: 2}
    options: {dependsOn: ["${entry}"]}
  dns:
    type: aws:eks:Addon
    properties: {clusterName: "${cluster.name}", addonName: coredns}
  kubernetes:
    type: pulumi:providers:kubernetes
    properties:
      kubeconfig:
        fn::toJSON: {clusters: [{cluster: {server: "${cluster.endpoint}"}}]}
  storage:
    type: kubernetes:storage.k8s.io/v1:StorageClass
    properties: {provisioner: ebs.csi.aws.com}
    options: {provider: "${kubernetes}"}
outputs:
  clusterName: ${cluster.name}
  image: ${image.value}
