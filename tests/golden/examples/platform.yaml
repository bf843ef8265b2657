# What differs from quickstart.yaml.
administrators (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    kubernetesGroups: []
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
    tags: {platform: main}
  inputsDependOn: {clusterName: [Cluster cluster, Cluster cluster-eksCluster], tags: [Cluster cluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROAAA67A169B0BBA217A
    version: <program's>
  parent: Access administrators
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
administrators (eks:index:Access):
  options: {component: true}
  outputs:
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
  outputsDependOn: {principalArn: [AccessEntry administrators]}
  parent: Stack platform-sandbox
  previewFirst: {result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
        roleId: AROAAA67A169B0BBA217A
      granted:
        policies: ['arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy']
        principal: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
    revision: 1
administrators-AmazonEKSClusterAdminPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {type: cluster}
    clusterName: <cluster-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
  inputsDependOn: {clusterName: [Cluster cluster, Cluster cluster-eksCluster], principalArn: [AccessEntry administrators]}
  options:
    aliases:
      - {spec: {name: administrators-131d74db7bb4, noParent: false}}
      - {spec: {name: administrators-policy0, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry administrators
  previewFirst: {inputs: {clusterName: <unknown>}}
administrators-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: Access administrators
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
autoscaler (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<autoscaler-podRole-role>
    serviceAccount: cluster-autoscaler
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role autoscaler-podRole-role, RolePolicy autoscaler-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity autoscaler
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
autoscaler (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation autoscaler, id <autoscaler>
    chartValues:
      autoDiscovery:
        clusterName: <cluster-eksCluster>
        tags: [k8s.io/cluster-autoscaler/<cluster-eksCluster>, pulumi-eks-go/autoscale]
      awsRegion: us-west-2
      cloudProvider: aws
      image: {tag: v1.35.0}
      rbac: {serviceAccount: {name: cluster-autoscaler}}
    externalId: ""
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<autoscaler-podRole-role>
    serviceAccount: cluster-autoscaler
  outputsDependOn:
    association: [PodIdentityAssociation autoscaler]
    chartValues:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - PodIdentityAssociation autoscaler
      - Role autoscaler-podRole-role
      - RolePolicy autoscaler-podRole-preset
    roleArn: [PodIdentityAssociation autoscaler, Role autoscaler-podRole-role, RolePolicy autoscaler-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation autoscaler, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: kube-system.cluster-autoscaler
    revision: 1
autoscaler-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity autoscaler}
autoscaler-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingGroups","autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLaunchConfigurations","autoscaling:DescribeScalingActivities","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["ec2:DescribeImages","ec2:DescribeInstanceTypes","ec2:DescribeLaunchTemplateVersions","ec2:GetInstanceTypesFromInstanceRequirements"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeNodegroup"],"Resource":["arn:aws:eks:us-west-2:210987654321:nodegroup/<cluster-eksCluster>/*"]},{"Effect":"Allow","Action":["autoscaling:SetDesiredCapacity","autoscaling:TerminateInstanceInAutoScalingGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]}}}]}'
    role: <autoscaler-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster], role: [Role autoscaler-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole autoscaler-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
autoscaler-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole autoscaler-podRole
autoscaler-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}, revision: 1}
  parent: PodIdentity autoscaler
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
autoscalerChart (kubernetes:helm.sh/v3:Release): {}
balancers (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<balancers-podRole-role>
    serviceAccount: aws-load-balancer-controller
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role balancers-podRole-role, RolePolicy balancers-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity balancers
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
balancers (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation balancers, id <balancers>
    chartValues:
      clusterName: <cluster-eksCluster>
      region: us-west-2
      serviceAccount: {name: aws-load-balancer-controller}
      vpcId: vpc-0c000000000000000
    externalId: ""
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<balancers-podRole-role>
    serviceAccount: aws-load-balancer-controller
  outputsDependOn:
    association: [PodIdentityAssociation balancers]
    chartValues:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - PodIdentityAssociation balancers
      - Role balancers-podRole-role
      - RolePolicy balancers-podRole-preset
    roleArn: [PodIdentityAssociation balancers, Role balancers-podRole-role, RolePolicy balancers-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation balancers, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: kube-system.aws-load-balancer-controller
    revision: 1
balancers-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity balancers}
balancers-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:DescribeAccountAttributes","ec2:DescribeAddresses","ec2:DescribeAvailabilityZones","ec2:DescribeCoipPools","ec2:DescribeInstances","ec2:DescribeInternetGateways","ec2:DescribeIpamPools","ec2:DescribeNetworkInterfaces","ec2:DescribeRouteTables","ec2:DescribeSecurityGroups","ec2:DescribeSubnets","ec2:DescribeTags","ec2:DescribeVpcPeeringConnections","ec2:DescribeVpcs","ec2:GetCoipPoolUsage","ec2:GetSecurityGroupsForVpc","ec2:ValidateSecurityGroupQuotasForInterface"],"Resource":["*"]},{"Effect":"Allow","Action":["elasticloadbalancing:Describe*"],"Resource":["*"]},{"Effect":"Allow","Action":["acm:DescribeCertificate","acm:ListCertificates"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetServerCertificate","iam:ListServerCertificates"],"Resource":["*"]},{"Effect":"Allow","Action":["cognito-idp:DescribeUserPoolClient"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["elasticloadbalancing.amazonaws.com"]}}},{"Effect":"Allow","Action":["ec2:CreateSecurityGroup"],"Resource":["*"]},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:security-group/*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"],"ec2:CreateAction":["CreateSecurityGroup"]}}},{"Effect":"Allow","Action":["ec2:CreateTags","ec2:DeleteTags"],"Resource":["arn:aws:ec2:us-west-2:*:security-group/*"],"Condition":{"Null":{"aws:RequestTag/elbv2.k8s.aws/cluster":["true"]},"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["ec2:DeleteSecurityGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["ec2:AuthorizeSecurityGroupIngress","ec2:RevokeSecurityGroupIngress"],"Resource":["*"],"Condition":{"ArnLike":{"ec2:Vpc":["arn:aws:ec2:us-west-2:*:vpc/vpc-0c000000000000000"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:CreateLoadBalancer","elasticloadbalancing:CreateTargetGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"],"elasticloadbalancing:CreateAction":["CreateLoadBalancer","CreateTargetGroup"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags","elasticloadbalancing:RemoveTags"],"Resource":["*"],"Condition":{"Null":{"aws:RequestTag/elbv2.k8s.aws/cluster":["true"]},"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:DeleteLoadBalancer","elasticloadbalancing:DeleteTargetGroup","elasticloadbalancing:ModifyCapacityReservation","elasticloadbalancing:ModifyIpPools","elasticloadbalancing:ModifyListenerAttributes","elasticloadbalancing:ModifyLoadBalancerAttributes","elasticloadbalancing:ModifyTargetGroup","elasticloadbalancing:ModifyTargetGroupAttributes","elasticloadbalancing:SetIpAddressType","elasticloadbalancing:SetSecurityGroups","elasticloadbalancing:SetSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags","elasticloadbalancing:RemoveTags"],"Resource":["arn:aws:elasticloadbalancing:us-west-2:210987654321:listener/*","arn:aws:elasticloadbalancing:us-west-2:210987654321:listener-rule/*"]},{"Effect":"Allow","Action":["elasticloadbalancing:DeregisterTargets","elasticloadbalancing:RegisterTargets"],"Resource":["arn:aws:elasticloadbalancing:us-west-2:210987654321:targetgroup/*"]},{"Effect":"Allow","Action":["elasticloadbalancing:AddListenerCertificates","elasticloadbalancing:CreateListener","elasticloadbalancing:CreateRule","elasticloadbalancing:DeleteListener","elasticloadbalancing:DeleteRule","elasticloadbalancing:ModifyListener","elasticloadbalancing:ModifyRule","elasticloadbalancing:RemoveListenerCertificates","elasticloadbalancing:SetRulePriorities","elasticloadbalancing:SetWebAcl"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["wafv2:AssociateWebACL","wafv2:DisassociateWebACL","wafv2:GetWebACL","wafv2:GetWebACLForResource","wafv2:ListWebACLs"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["waf-regional:AssociateWebACL","waf-regional:DisassociateWebACL","waf-regional:GetWebACL","waf-regional:GetWebACLForResource"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["shield:CreateProtection","shield:DeleteProtection","shield:DescribeProtection","shield:GetSubscriptionState"],"Resource":["*"]}]}'
    role: <balancers-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster], role: [Role balancers-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole balancers-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
balancers-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole balancers-podRole
balancers-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}, revision: 1}
  parent: PodIdentity balancers
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
balancersChart (kubernetes:helm.sh/v3:Release): {}
certificates (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: cert-manager
    roleArn: arn:aws:iam::210987654321:role/<certificates-podRole-role>
    serviceAccount: cert-manager
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role certificates-podRole-role, RolePolicy certificates-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity certificates
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
certificates (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation certificates, id <certificates>
    chartValues:
      crds: {enabled: true}
      extraEnv: [{name: AWS_REGION, value: us-west-2}]
      serviceAccount: {name: cert-manager}
    externalId: ""
    namespace: cert-manager
    roleArn: arn:aws:iam::210987654321:role/<certificates-podRole-role>
    serviceAccount: cert-manager
  outputsDependOn:
    association: [PodIdentityAssociation certificates]
    chartValues:
      - Cluster cluster
      - PodIdentityAssociation certificates
      - Role certificates-podRole-role
      - RolePolicy certificates-podRole-preset
    roleArn:
      - PodIdentityAssociation certificates
      - Role certificates-podRole-role
      - RolePolicy certificates-podRole-preset
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation certificates, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: cert-manager.cert-manager
    revision: 1
certificates-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity certificates}
certificates-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZonesByName"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:GetChange"],"Resource":["arn:aws:route53:::change/*"]},{"Effect":"Allow","Action":["route53:ListResourceRecordSets"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"],"Condition":{"ForAllValues:StringEquals":{"route53:ChangeResourceRecordSetsRecordTypes":["TXT"]}}}]}'
    role: <certificates-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster], role: [Role certificates-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole certificates-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
certificates-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole certificates-podRole
certificates-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}, revision: 1}
  parent: PodIdentity certificates
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
certificatesChart (kubernetes:helm.sh/v3:Release): {}
cloudWatch (aws:eks/addon:Addon):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: amazon-cloudwatch-observability
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<cloudWatch-podRole-role>', serviceAccount: cloudwatch-agent}]
    tags: {platform: main}
  inputsDependOn:
    addonVersion: [Cluster cluster]
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    podIdentityAssociations: [Role cloudWatch-podRole-role, RolePolicyAttachment cloudWatch-podRole-17e414ee]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon cloudWatch
  previewFirst:
    inputs: {clusterName: <unknown>, podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: cloudwatch-agent}]}
cloudWatch (eks:index:Addon):
  dependsOn: [Release balancersChart]
  options: {component: true, protect: false}
  outputs:
    addon: <resource> Addon cloudWatch, id <cluster-eksCluster>:amazon-cloudwatch-observability
    addonVersion: v1.35.0-eksbuild.2
  outputsDependOn: {addon: [Addon cloudWatch], addonVersion: [Cluster cluster]}
  parent: Cluster cluster
  previewFirst: {outputs: {addon: '<resource> Addon cloudWatch, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'amazon-cloudwatch-observability 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
cloudWatch-podRole (eks:index:ServiceRole): {options: {component: true, protect: false}, parent: Addon cloudWatch}
cloudWatch-podRole-17e414ee (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy', role: <cloudWatch-podRole-role>}
  inputsDependOn: {role: [Role cloudWatch-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole cloudWatch-podRole
  previewFirst: {inputs: {role: <unknown>}}
cloudWatch-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: false
    version: <program's>
  parent: ServiceRole cloudWatch-podRole
cloudWatch-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion: {for: 'amazon-cloudwatch-observability 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon cloudWatch
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
cluster (eks:index:Cluster):
  outputs:
    core:
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      storageClasses: {gp3: '<resource> StorageClass cluster-gp3, id <cluster-gp3>'}
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags: {platform: main}
      vpcId: vpc-0c000000000000000
    facts: {nodePolicies: [AmazonSSMManagedInstanceCore], publicEndpoint: false, serviceCidr: 172.20.0.0/16}
  outputsDependOn:
    core:
      - Cluster cluster-eksCluster
      - Role cluster-eksRole-role
      - SecurityGroup cluster-eksClusterSecurityGroup
      - SecurityGroup cluster-nodeSecurityGroup
      - SecurityGroupRule cluster-eksClusterIngressRule
      - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
      - SecurityGroupRule cluster-eksNodeClusterIngressRule
      - SecurityGroupRule cluster-eksNodeIngressRule
      - SecurityGroupRule cluster-eksNodeInternetEgressRule
      - StorageClass cluster-gp3
      - VpcCniAddon cluster-vpc-cni
      - kubernetes cluster-eks-k8s
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      core: {storageClasses: {gp3: '<resource> StorageClass cluster-gp3, id <unknown>'}}
      facts: {version: <removed>}
      version: <removed>
  result: {outcome: {admitsByDefault: <removed>}}
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    tags: {platform: main}
    version: "1.35"
    vpcConfig:
      endpointPublicAccess: false
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
cluster-eksCluster-<gpu-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
    tags: {platform: main}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    principalArn:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    tags: [Cluster cluster]
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of gpu-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <gpu-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksCluster-<karpenter-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>
    tags: {platform: main}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    principalArn:
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-03516f97
      - RolePolicyAttachment karpenter-instanceRole-3eb088f2
      - RolePolicyAttachment karpenter-instanceRole-891b22df
      - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    tags: [Cluster cluster]
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of karpenter-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <karpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksCluster-<system-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    principalArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
    tags: {platform: main}
    type: EC2_LINUX
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    principalArn:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-891b22df
      - RolePolicyAttachment system-instanceRole-e1b295bd
    tags: [Cluster cluster]
  options:
    aliases: [{spec: {name: cluster-eksCluster-<digest of system-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <system-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State cluster-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags: {platform: main}
  inputsDependOn:
    addonVersion: [Cluster cluster]
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    configurationValues: [Cluster cluster]
    resolveConflictsOnCreate: [Cluster cluster]
    resolveConflictsOnUpdate: [Cluster cluster]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>}}
cluster-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: cluster-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <cluster-eksCluster>}
      revision: 1
  parent: Cluster cluster-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {platform: main}, vpcId: vpc-0c000000000000000}}
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): {inputs: {tags: {platform: main}}}
cluster-gp3 (kubernetes:storage.k8s.io/v1:StorageClass):
  inputs:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    parameters: {encrypted: "true", type: gp3}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
  options: {provider: kubernetes cluster-eks-k8s, version: 4.32.0}
  parent: Cluster cluster
cluster-kube-proxy (aws:eks/addon:Addon): {inputs: {tags: {platform: main}}, previewFirst: {inputs: {addonVersion: <removed>}}}
cluster-lateState (eks:index:State): <same>
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): {inputs: {tags: {platform: main}}}
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {platform: main}, vpcId: vpc-0c000000000000000}}
cluster-privateAccess-192.168.0.0/16 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <cluster-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: cluster-privateAccess-da3508145559, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): {inputs: {tags: {platform: main}}, previewFirst: {inputs: {addonVersion: <removed>}}}
cluster-vpc-cni (eks:index:VpcCniAddon): {previewFirst: {outputs: {addonVersion: <removed>}}}
dns (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: external-dns
    roleArn: arn:aws:iam::210987654321:role/<dns-podRole-role>
    serviceAccount: external-dns
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role dns-podRole-role, RolePolicy dns-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity dns
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
dns (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation dns, id <dns>
    chartValues:
      env: [{name: AWS_REGION, value: us-west-2}]
      extraArgs: [--zone-id-filter=Z0123456789ABCDEFGHIJ]
      policy: upsert-only
      provider: {name: aws}
      serviceAccount: {name: external-dns}
      txtOwnerId: <cluster-eksCluster>
    externalId: ""
    namespace: external-dns
    roleArn: arn:aws:iam::210987654321:role/<dns-podRole-role>
    serviceAccount: external-dns
  outputsDependOn:
    association: [PodIdentityAssociation dns]
    chartValues:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - PodIdentityAssociation dns
      - Role dns-podRole-role
      - RolePolicy dns-podRole-preset
    roleArn: [PodIdentityAssociation dns, Role dns-podRole-role, RolePolicy dns-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation dns, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: external-dns.external-dns
    revision: 1
dns-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity dns}
dns-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZones"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets","route53:ListResourceRecordSets","route53:ListTagsForResources"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"]}]}'
    role: <dns-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster], role: [Role dns-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole dns-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
dns-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole dns-podRole
dns-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}, revision: 1}
  parent: PodIdentity dns
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
dnsChart (kubernetes:helm.sh/v3:Release): {}
drain (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<drain-podRole-role>
    serviceAccount: aws-node-termination-handler
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role drain-podRole-role, RolePolicy drain-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
drain (eks:index:NodeTerminationHandler):
  options: {component: true}
  outputs:
    chartValues:
      awsRegion: us-west-2
      checkTagBeforeDraining: true
      enableSqsTerminationDraining: true
      managedTag: pulumi-eks-go/drain/<cluster-eksCluster>
      queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
      serviceAccount: {name: aws-node-termination-handler}
    namespace: kube-system
    queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
    roleArn: arn:aws:iam::210987654321:role/<drain-podRole-role>
    serviceAccount: aws-node-termination-handler
  outputsDependOn:
    chartValues:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - EventTarget drain-autoscaling
      - EventTarget drain-ec2
      - EventTarget drain-health
      - PodIdentityAssociation drain
      - Queue drain-queue
      - Role drain-podRole-role
      - RolePolicy drain-podRole-preset
    queueUrl: [EventTarget drain-autoscaling, EventTarget drain-ec2, EventTarget drain-health, Queue drain-queue]
    roleArn: [PodIdentityAssociation drain, Role drain-podRole-role, RolePolicy drain-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst: {outputs: {chartValues: <unknown>, queueUrl: <unknown>, roleArn: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: kube-system.aws-node-termination-handler
    revision: 1
drain-autoscaling (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Instance-terminate Lifecycle Action"],"source":["aws.autoscaling"]}'
    namePrefix: drain-autoscaling-
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
drain-autoscaling (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drain-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<drain-queue name>', rule: <drain-autoscaling>, targetId: queue}
  inputsDependOn: {arn: [Queue drain-queue], rule: [EventRule drain-autoscaling]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drain-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
    namePrefix: drain-ec2-
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
drain-ec2 (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drain-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<drain-queue name>', rule: <drain-ec2>, targetId: queue}
  inputsDependOn: {arn: [Queue drain-queue], rule: [EventRule drain-ec2]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drain-health (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
    namePrefix: drain-health-
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
drain-health (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drain-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<drain-queue name>', rule: <drain-health>, targetId: queue}
  inputsDependOn: {arn: [Queue drain-queue], rule: [EventRule drain-health]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drain-podRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeTerminationHandler drain}
drain-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]}}}]}'
    role: <drain-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster, Queue drain-queue], role: [Role drain-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole drain-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
drain-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole drain-podRole
drain-queue (aws:sqs/queue:Queue):
  inputs: {messageRetentionSeconds: 300, namePrefix: drain-, sqsManagedSseEnabled: true, tags: {platform: main}}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
drain-queue (aws:sqs/queuePolicy:QueuePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<drain-autoscaling>","arn:aws:events:us-west-2:210987654321:rule/<drain-ec2>","arn:aws:events:us-west-2:210987654321:rule/<drain-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
    queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
  inputsDependOn:
    policy: [EventRule drain-autoscaling, EventRule drain-ec2, EventRule drain-health, Queue drain-queue]
    queueUrl: [Queue drain-queue]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {policy: <unknown>, queueUrl: <unknown>}}
drain-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: NodeTerminationHandler drain
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
drainChart (kubernetes:helm.sh/v3:Release): {}
ebs (aws:eks/addon:Addon):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <cluster-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<ebs-podRole-role>', serviceAccount: ebs-csi-controller-sa}]
    tags: {platform: main}
  inputsDependOn:
    addonVersion: [Cluster cluster]
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon ebs
  previewFirst:
    inputs:
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: ebs-csi-controller-sa}]
ebs (eks:index:Addon):
  dependsOn: [ManagedNodeGroup system]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon ebs, id <cluster-eksCluster>:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs], addonVersion: [Cluster cluster]}
  parent: Cluster cluster
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>'}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
ebs-podRole (eks:index:ServiceRole): {options: {component: true, protect: false}, parent: Addon ebs}
ebs-podRole-d9c709f6 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy', role: <ebs-podRole-role>}
  inputsDependOn: {role: [Role ebs-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
ebs-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon ebs
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gpu (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry cluster-eksCluster-<gpu-instanceRole-role>
    - Addon cluster-kube-proxy
    - Addon cluster-vpc-cni
    - Role gpu-instanceRole-role
    - RolePolicyAttachment gpu-instanceRole-03516f97
    - RolePolicyAttachment gpu-instanceRole-3eb088f2
    - RolePolicyAttachment gpu-instanceRole-891b22df
    - RolePolicyAttachment gpu-instanceRole-e1b295bd
  inputs:
    desiredCapacity: 0
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <gpu-launchTemplate name>, version: "1"}
    maxSize: 4
    minSize: 0
    tags:
      - {key: Name, propagateAtLaunch: true, value: <cluster-eksCluster>-worker}
      - {key: k8s.io/cluster-autoscaler/<cluster-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - key: k8s.io/cluster-autoscaler/node-template/label/k8s.amazonaws.com/accelerator
        propagateAtLaunch: true
        value: nvidia-l4
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 250G
      - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: true
        value: true:NoSchedule
      - {key: kubernetes.io/cluster/<cluster-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: platform, propagateAtLaunch: true, value: main}
      - {key: pulumi-eks-go/autoscale, propagateAtLaunch: true, value: "true"}
    vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  inputsDependOn:
    launchTemplate: [LaunchTemplate gpu-launchTemplate]
    tags: [Cluster cluster, Cluster cluster-eksCluster]
    vpcZoneIdentifiers: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [desiredCapacity]
    version: <program's>
  parent: NodeGroupV2 gpu
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
  previewNext: {inputs: {desiredCapacity: <unknown>}}
gpu (eks:index:NodeGroupV2):
  options: {component: true}
  outputs:
    autoScalingGroup: <resource> Group gpu, id <gpu>
    extraNodeSecurityGroups: []
    imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
    launchTemplateId: <gpu-launchTemplate>
    launchTemplateVersion: "1"
    nodeRoleArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
    nodeRoleName: <gpu-instanceRole-role>
    nodeSecurityGroup: <resource> SecurityGroup gpu-nodeSecurityGroup, id <gpu-nodeSecurityGroup>
    nodeSecurityGroupId: <gpu-nodeSecurityGroup>
    placementGroupName: ""
    releaseVersion: 1.50.0-0a1b2c3d
  outputsDependOn:
    autoScalingGroup: [Group gpu]
    imageId: [Cluster cluster, Group gpu]
    launchTemplateId: [LaunchTemplate gpu-launchTemplate]
    launchTemplateVersion: [LaunchTemplate gpu-launchTemplate]
    nodeRoleArn:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    nodeRoleName:
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    nodeSecurityGroup: [SecurityGroup gpu-nodeSecurityGroup]
    nodeSecurityGroupId: [SecurityGroup gpu-nodeSecurityGroup]
    releaseVersion: [Cluster cluster, Group gpu]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      autoScalingGroup: <resource> Group gpu, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup gpu-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id '
        value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
      instanceProfile: {id: <gpu-instanceRole-role unique id>, name: <gpu-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <gpu-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<gpu-instanceRole-role>]
      options: [metadataTags, size1]
      securityGroup: <gpu-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
    outcome:
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        labels: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        terminationHandler: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        useLocalStorage: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of gpu-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<gpu-instanceRole-role> resource in platform/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id
      running:
        id: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
      working: [<derived from an id>]
    revision: 1
gpu-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <gpu-instanceRole-role>, tags: {platform: main}}
  inputsDependOn:
    role:
      - AccessEntry cluster-eksCluster-<gpu-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    tags: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 gpu
gpu-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 gpu}
gpu-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <gpu-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster cluster], role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <gpu-instanceRole-role>}
  inputsDependOn: {role: [Role gpu-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
gpu-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole gpu-instanceRole
gpu-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}
    iamInstanceProfile: {name: <gpu-instanceProfile>}
    imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
    instanceType: g6.xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<gpu-nodeSecurityGroup>, <cluster-eksCluster security group>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {platform: main, pulumi-eks-go/drain/<cluster-eksCluster>: "true"}}
      - {resourceType: volume, tags: {platform: main}}
      - {resourceType: network-interface, tags: {platform: main}}
    tags: {platform: main}
    userData: |
      [settings.bootstrap-commands.local-storage]
      commands = [ [ "apiclient", "ephemeral-storage", "init" ], [ "apiclient", "ephemeral-storage", "bind", "--dirs", "/var/lib/containerd", "/var/lib/kubelet", "/var/log/pods" ] ]
      essential = true
      mode = "always"

      [settings.kubernetes]
      api-server = "<cluster-eksCluster endpoint>"
      cluster-certificate = "<cluster-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<cluster-eksCluster>"

      [settings.kubernetes.node-labels]
      "k8s.amazonaws.com/accelerator" = "nvidia-l4"

      [settings.kubernetes.node-taints]
      "nvidia.com/gpu" = [ "true:NoSchedule" ]
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile gpu-instanceProfile]
    imageId: [Cluster cluster]
    networkInterfaces: [Cluster cluster, SecurityGroup gpu-nodeSecurityGroup]
    tagSpecifications: [Cluster cluster, Cluster cluster-eksCluster]
    tags: [Cluster cluster]
    userData: [Cluster cluster, Cluster cluster-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 gpu
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      networkInterfaces: [{securityGroups: <unknown>}]
      tagSpecifications: <unknown>
      userData: <unknown>
gpu-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: gpu-nodeSecurityGroup, platform: main}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {tags: [Cluster cluster], vpcId: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 gpu
gpu-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id '
          value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
      revision: 1
  parent: NodeGroupV2 gpu
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
gpu-terminationHook (aws:autoscaling/lifecycleHook:LifecycleHook):
  inputs:
    autoscalingGroupName: <gpu>
    defaultResult: CONTINUE
    heartbeatTimeout: 300
    lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
  inputsDependOn: {autoscalingGroupName: [Group gpu]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 gpu
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
karpenter (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<karpenter-podRole-role>
    serviceAccount: karpenter
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role karpenter-podRole-role, RolePolicy karpenter-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: Karpenter karpenter
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
karpenter (eks:index:Karpenter):
  options: {component: true}
  outputs:
    chartValues:
      controller: {env: [{name: AWS_REGION, value: us-west-2}]}
      serviceAccount: {name: karpenter}
      settings:
        clusterEndpoint: <cluster-eksCluster endpoint>
        clusterName: <cluster-eksCluster>
        interruptionQueue: <karpenter-queue name>
        isolatedVPC: false
    instanceProfileName: <karpenter-instanceProfile>
    namespace: kube-system
    nodeClassSpec:
      amiSelectorTerms: [{alias: al2023@v20261101}]
      instanceProfile: <karpenter-instanceProfile>
      securityGroupSelectorTerms: [{id: <cluster-eksCluster security group>}]
      subnetSelectorTerms: [{id: subnet-0c20000000000000a}, {id: subnet-0c20000000000000b}, {id: subnet-0c20000000000000c}]
      tags: {platform: main}
    nodeRoleArn: arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>
    nodeRoleName: <karpenter-instanceRole-role>
    queueName: <karpenter-queue name>
    releaseVersion: 1.35.0-20261101
    roleArn: arn:aws:iam::210987654321:role/<karpenter-podRole-role>
    serviceAccount: karpenter
  outputsDependOn:
    chartValues:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - EventTarget karpenter-ec2
      - EventTarget karpenter-health
      - PodIdentityAssociation karpenter
      - Queue karpenter-queue
      - Role karpenter-podRole-role
      - RolePolicy karpenter-podRole-preset
    instanceProfileName: [InstanceProfile karpenter-instanceProfile]
    nodeClassSpec: [Cluster cluster, InstanceProfile karpenter-instanceProfile]
    nodeRoleArn:
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-03516f97
      - RolePolicyAttachment karpenter-instanceRole-3eb088f2
      - RolePolicyAttachment karpenter-instanceRole-891b22df
      - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    nodeRoleName:
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-03516f97
      - RolePolicyAttachment karpenter-instanceRole-3eb088f2
      - RolePolicyAttachment karpenter-instanceRole-891b22df
      - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    queueName: [EventTarget karpenter-ec2, EventTarget karpenter-health, Queue karpenter-queue]
    releaseVersion: [Cluster cluster]
    roleArn: [PodIdentityAssociation karpenter, Role karpenter-podRole-role, RolePolicy karpenter-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      chartValues: <unknown>
      instanceProfileName: <unknown>
      nodeClassSpec: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      queueName: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version '
        value: 1.35.0-20261101
      instanceProfile: {id: <karpenter-instanceRole-role unique id>, name: <karpenter-instanceRole-role>, path: /, trigger: first}
      nodeRoles: [<karpenter-instanceRole-role>]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
    outcome:
      causes:
        names images: <derived from an id>
        operatingSystem: <derived from an id>
        securityGroupIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of karpenter-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<karpenter-instanceRole-role> resource in platform/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      serviceAccount: kube-system.karpenter
    revision: 1
karpenter-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Capacity Reservation Instance Interruption Warning","EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
    namePrefix: karpenter-ec2-
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
karpenter-ec2 (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy karpenter-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>', rule: <karpenter-ec2>, targetId: queue}
  inputsDependOn: {arn: [Queue karpenter-queue], rule: [EventRule karpenter-ec2]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
karpenter-health (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
    namePrefix: karpenter-health-
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
karpenter-health (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy karpenter-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>', rule: <karpenter-health>, targetId: queue}
  inputsDependOn: {arn: [Queue karpenter-queue], rule: [EventRule karpenter-health]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
karpenter-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <karpenter-instanceRole-role>, tags: {platform: main}}
  inputsDependOn:
    role:
      - AccessEntry cluster-eksCluster-<karpenter-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-03516f97
      - RolePolicyAttachment karpenter-instanceRole-3eb088f2
      - RolePolicyAttachment karpenter-instanceRole-891b22df
      - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    tags: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Karpenter karpenter
karpenter-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter karpenter}
karpenter-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
karpenter-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
karpenter-instanceRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <karpenter-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster cluster], role: [Role karpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
karpenter-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
karpenter-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
karpenter-podRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter karpenter}
karpenter-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:capacity-reservation/*","arn:aws:ec2:us-west-2:*:image/*","arn:aws:ec2:us-west-2:*:placement-group/*","arn:aws:ec2:us-west-2:*:security-group/*","arn:aws:ec2:us-west-2:*:snapshot/*","arn:aws:ec2:us-west-2:*:subnet/*"]},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances","ec2:CreateLaunchTemplate"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<cluster-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<cluster-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"],"ec2:CreateAction":["CreateFleet","CreateLaunchTemplate","RunInstances"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*"],"Condition":{"ForAllValues:StringEquals":{"aws:TagKeys":["Name","eks:eks-cluster-name","karpenter.sh/nodeclaim"]},"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]},"StringEqualsIfExists":{"aws:RequestTag/eks:eks-cluster-name":["<cluster-eksCluster>"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DeleteLaunchTemplate","ec2:TerminateInstances"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DescribeAvailabilityZones","ec2:DescribeCapacityReservations","ec2:DescribeImages","ec2:DescribeInstanceStatus","ec2:DescribeInstanceTypeOfferings","ec2:DescribeInstanceTypes","ec2:DescribeInstances","ec2:DescribeLaunchTemplates","ec2:DescribePlacementGroups","ec2:DescribeSecurityGroups","ec2:DescribeSpotPriceHistory","ec2:DescribeSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["ssm:GetParameter"],"Resource":["arn:aws:ssm:us-west-2::parameter/aws/service/*"]},{"Effect":"Allow","Action":["pricing:GetProducts"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetInstanceProfile","iam:ListInstanceProfiles"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeCluster"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>"]},{"Effect":"Allow","Action":["arc-zonal-shift:GetManagedResource"],"Resource":["*"],"Condition":{"StringEquals":{"arc-zonal-shift:ResourceIdentifier":["arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"]},{"Effect":"Allow","Action":["iam:PassRole"],"Resource":["arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>"],"Condition":{"StringEquals":{"iam:PassedToService":["ec2.amazonaws.com","ec2.amazonaws.com.cn","ec2.c2s.ic.gov","ec2.sc2s.sgov.gov"]}}},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["spot.amazonaws.com"]}}}]}'
    role: <karpenter-podRole-role>
  inputsDependOn:
    policy:
      - Cluster cluster
      - Cluster cluster-eksCluster
      - Queue karpenter-queue
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-03516f97
      - RolePolicyAttachment karpenter-instanceRole-3eb088f2
      - RolePolicyAttachment karpenter-instanceRole-891b22df
      - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    role: [Role karpenter-podRole-role]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
karpenter-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole karpenter-podRole
karpenter-queue (aws:sqs/queue:Queue):
  inputs: {messageRetentionSeconds: 300, namePrefix: karpenter-, sqsManagedSseEnabled: true, tags: {platform: main}}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
karpenter-queue (aws:sqs/queuePolicy:QueuePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<karpenter-ec2>","arn:aws:events:us-west-2:210987654321:rule/<karpenter-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
    queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<karpenter-queue name>
  inputsDependOn:
    policy: [EventRule karpenter-ec2, EventRule karpenter-health, Queue karpenter-queue]
    queueUrl: [Queue karpenter-queue]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
  previewFirst: {inputs: {policy: <unknown>, queueUrl: <unknown>}}
karpenter-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version '
          value: 1.35.0-20261101
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
      revision: 1
  parent: Karpenter karpenter
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
karpenterChart (kubernetes:helm.sh/v3:Release): {}
kubernetes (pulumi:providers:kubernetes): {}
nodes (kubernetes:helm.sh/v3:Release): {}
platform-sandbox (pulumi:pulumi:Stack): {}
secrets (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <cluster-eksCluster>
    namespace: external-secrets
    roleArn: arn:aws:iam::210987654321:role/<secrets-podRole-role>
    serviceAccount: external-secrets
    tags: {platform: main}
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    roleArn: [Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
    tags: [Cluster cluster]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity secrets
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
secrets (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    association: <resource> PodIdentityAssociation secrets, id <secrets>
    chartValues: {extraEnv: [{name: AWS_REGION, value: us-west-2}], serviceAccount: {name: external-secrets}}
    externalId: ""
    namespace: external-secrets
    roleArn: arn:aws:iam::210987654321:role/<secrets-podRole-role>
    serviceAccount: external-secrets
  outputsDependOn:
    association: [PodIdentityAssociation secrets]
    chartValues:
      - Cluster cluster
      - PodIdentityAssociation secrets
      - Role secrets-podRole-role
      - RolePolicy secrets-podRole-preset
    roleArn: [PodIdentityAssociation secrets, Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation secrets, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      serviceAccount: external-secrets.external-secrets
    revision: 1
secrets-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity secrets}
secrets-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:BatchGetSecretValue","secretsmanager:ListSecrets"],"Resource":["*"]},{"Effect":"Allow","Action":["secretsmanager:DescribeSecret","secretsmanager:GetResourcePolicy","secretsmanager:GetSecretValue","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:*:*:secret:platform/*"]}]}'
    role: <secrets-podRole-role>
  inputsDependOn: {policy: [Cluster cluster, Cluster cluster-eksCluster], role: [Role secrets-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole secrets-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
secrets-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole secrets-podRole
secrets-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}, revision: 1}
  parent: PodIdentity secrets
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
secretsChart (kubernetes:helm.sh/v3:Release): {}
shop (kubernetes:core/v1:Namespace): {}
shopTeam (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <cluster-eksCluster>
    kubernetesGroups: []
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    tags: {platform: main}
  inputsDependOn: {clusterName: [Cluster cluster, Cluster cluster-eksCluster], tags: [Cluster cluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROA25D4F2A86DEB5E257
    version: <program's>
  parent: Access shopTeam
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
shopTeam (eks:index:Access):
  options: {component: true}
  outputs:
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
  outputsDependOn: {principalArn: [AccessEntry shopTeam]}
  parent: Stack platform-sandbox
  previewFirst: {result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
        roleId: AROA25D4F2A86DEB5E257
      granted:
        namespaces: [shop]
        policies: ['arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy']
        principal: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    revision: 1
shopTeam-AmazonEKSEditPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {namespaces: [shop], type: namespace}
    clusterName: <cluster-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
  inputsDependOn: {clusterName: [Cluster cluster, Cluster cluster-eksCluster], principalArn: [AccessEntry shopTeam]}
  options:
    aliases: [{spec: {name: shopTeam-e823c5adb1b3, noParent: false}}, {spec: {name: shopTeam-policy0, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry shopTeam
  previewFirst: {inputs: {clusterName: <unknown>}}
shopTeam-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: Access shopTeam
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
system (aws:eks/nodeGroup:NodeGroup):
  dependsOn: [AccessEntry cluster-eksCluster-<system-instanceRole-role>, Addon cluster-kube-proxy, Addon cluster-vpc-cni]
  inputs:
    amiType: BOTTLEROCKET_ARM_64
    capacityType: ON_DEMAND
    clusterName: <cluster-eksCluster>
    launchTemplate: {id: <system-launchTemplate>, version: "1"}
    nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
    scalingConfig: {desiredSize: 2, maxSize: 3, minSize: 2}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {platform: main}
    updateConfig: {maxUnavailable: 1}
    version: "1.35"
  inputsDependOn:
    clusterName: [Cluster cluster, Cluster cluster-eksCluster]
    launchTemplate: [LaunchTemplate system-launchTemplate]
    nodeRoleArn:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-891b22df
      - RolePolicyAttachment system-instanceRole-e1b295bd
    subnetIds: [Cluster cluster]
    tags: [Cluster cluster]
    version: [Cluster cluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: <program's>
  parent: ManagedNodeGroup system
  previewFirst:
    inputs: {clusterName: <unknown>, launchTemplate: {id: <unknown>, version: <unknown>}, nodeRoleArn: <unknown>}
system (eks:index:ManagedNodeGroup):
  options: {component: true}
  outputs:
    imageId: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
    launchTemplateId: <system-launchTemplate>
    launchTemplateVersion: "1"
    nodeGroup: <resource> NodeGroup system, id <cluster-eksCluster>:<system>
    nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
    nodeRoleName: <system-instanceRole-role>
    placementGroupName: ""
    releaseVersion: 1.50.0-0a1b2c3d
  outputsDependOn:
    imageId: [NodeGroup system]
    launchTemplateId: [LaunchTemplate system-launchTemplate]
    launchTemplateVersion: [LaunchTemplate system-launchTemplate]
    nodeGroup: [NodeGroup system]
    nodeRoleArn:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-891b22df
      - RolePolicyAttachment system-instanceRole-e1b295bd
    nodeRoleName:
      - Role system-instanceRole-role
      - RolePolicyAttachment system-instanceRole-03516f97
      - RolePolicyAttachment system-instanceRole-3eb088f2
      - RolePolicyAttachment system-instanceRole-891b22df
      - RolePolicyAttachment system-instanceRole-e1b295bd
    releaseVersion: [NodeGroup system]
  parent: Stack platform-sandbox
  previewFirst:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup system, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn: {imageId: <absent>}
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <system-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<system-instanceRole-role>]
      options: [metadataTags, size1]
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
    outcome:
      bounds: {max: 3, min: 2}
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceTypes: <derived from an id>
        operatingSystem: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>'}
      entry of role-<digest of system-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<system-instanceRole-role> resource in platform/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version
      running:
        id: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
    revision: 1
system-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: ManagedNodeGroup system}
system-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <system-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster cluster], role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <system-instanceRole-role>}
  inputsDependOn: {role: [Role system-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole system-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
system-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    tags: {platform: main}
  inputsDependOn: {tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole system-instanceRole
system-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 20, volumeType: gp3}}
    instanceType: m7g.large
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    tagSpecifications:
      - {resourceType: instance, tags: {platform: main}}
      - {resourceType: volume, tags: {platform: main}}
      - {resourceType: network-interface, tags: {platform: main}}
    tags: {platform: main}
  inputsDependOn: {tagSpecifications: [Cluster cluster], tags: [Cluster cluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup system
system-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        awsVersion: "7"
        clusterFacts: <derived from an id>
        options: [metadataTags, size1]
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
      revision: 1
  parent: ManagedNodeGroup system
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
system-tag-platform (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <system Auto Scaling group>
    tag: {key: platform, propagateAtLaunch: false, value: main}
  inputsDependOn: {autoscalingGroupName: [NodeGroup system], tag: [Cluster cluster]}
  options:
    aliases: [{spec: {name: system-tag-d294fcce0cc8, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup system
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"g6.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["g6.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000c"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<gpu-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<system-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<cluster-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"amazon-cloudwatch-observability","kubernetesVersion":"1.35","mostRecent":true}
: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"AWSReservedSSO_AdministratorAccess_577e58839cb14b2a"}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"AWSReservedSSO_Developers_81bf3041d3407ecd"}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRoles:getRoles {"pathPrefix":"/aws-reserved/sso.amazonaws.com/"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}: {version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {version: <program's>}
