- name: administrators
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold administrators-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      kubernetesGroups: []
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      tags: [Cluster cluster]
    parent: Access administrators
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: administrators
  type: eks:index:Access
  update:
    component: true
    outputs:
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
    outputsDependOn:
      principalArn: [AccessEntry administrators]
    parent: Stack platform-sandbox

- name: administrators-AmazonEKSClusterAdminPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: administrators-131d74db7bb4
          noParent: false
      - spec:
          name: administrators-policy0
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        type: cluster
      clusterName: <cluster-eksCluster>
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn: [AccessEntry administrators]
    parent: AccessEntry administrators
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: administrators-entry
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a
      value: ours
    inputsDependOn:
      key: [Cluster cluster, Cluster cluster-eksCluster]
    parent: Access administrators
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: autoscaler
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<autoscaler-podRole-role>
      serviceAccount: cluster-autoscaler
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role autoscaler-podRole-role, RolePolicy autoscaler-podRole-preset]
      tags: [Cluster cluster]
    parent: PodIdentity autoscaler
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: autoscaler
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation autoscaler, id <autoscaler>
      chartValues:
        autoDiscovery:
          clusterName: <cluster-eksCluster>
        awsRegion: us-west-2
        cloudProvider: aws
        image:
          tag: v1.35.0
        rbac:
          serviceAccount:
            name: cluster-autoscaler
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
      roleArn:
        - PodIdentityAssociation autoscaler
        - Role autoscaler-podRole-role
        - RolePolicy autoscaler-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation autoscaler, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: autoscaler-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity autoscaler

- name: autoscaler-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingGroups","autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLaunchConfigurations","autoscaling:DescribeScalingActivities","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["ec2:DescribeImages","ec2:DescribeInstanceTypes","ec2:DescribeLaunchTemplateVersions","ec2:GetInstanceTypesFromInstanceRequirements"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeNodegroup"],"Resource":["arn:aws:eks:us-west-2:210987654321:nodegroup/<cluster-eksCluster>/*"]},{"Effect":"Allow","Action":["autoscaling:SetDesiredCapacity","autoscaling:TerminateInstanceInAutoScalingGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]}}}]}'
      role: <autoscaler-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster]
      role: [Role autoscaler-podRole-role]
    parent: ServiceRole autoscaler-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: autoscaler-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole autoscaler-podRole
    version: 7.51.1

- name: autoscalerChart
  type: kubernetes:helm.sh/v3:Release

- name: balancers
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<balancers-podRole-role>
      serviceAccount: aws-load-balancer-controller
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role balancers-podRole-role, RolePolicy balancers-podRole-preset]
      tags: [Cluster cluster]
    parent: PodIdentity balancers
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: balancers
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation balancers, id <balancers>
      chartValues:
        clusterName: <cluster-eksCluster>
        region: us-west-2
        serviceAccount:
          name: aws-load-balancer-controller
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
      roleArn:
        - PodIdentityAssociation balancers
        - Role balancers-podRole-role
        - RolePolicy balancers-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation balancers, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: balancers-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity balancers

- name: balancers-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:DescribeAccountAttributes","ec2:DescribeAddresses","ec2:DescribeAvailabilityZones","ec2:DescribeCoipPools","ec2:DescribeInstances","ec2:DescribeInternetGateways","ec2:DescribeIpamPools","ec2:DescribeNetworkInterfaces","ec2:DescribeRouteTables","ec2:DescribeSecurityGroups","ec2:DescribeSubnets","ec2:DescribeTags","ec2:DescribeVpcPeeringConnections","ec2:DescribeVpcs","ec2:GetCoipPoolUsage","ec2:GetSecurityGroupsForVpc","ec2:ValidateSecurityGroupQuotasForInterface"],"Resource":["*"]},{"Effect":"Allow","Action":["elasticloadbalancing:Describe*"],"Resource":["*"]},{"Effect":"Allow","Action":["acm:DescribeCertificate","acm:ListCertificates"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetServerCertificate","iam:ListServerCertificates"],"Resource":["*"]},{"Effect":"Allow","Action":["cognito-idp:DescribeUserPoolClient"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["elasticloadbalancing.amazonaws.com"]}}},{"Effect":"Allow","Action":["ec2:CreateSecurityGroup"],"Resource":["*"]},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:security-group/*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"],"ec2:CreateAction":["CreateSecurityGroup"]}}},{"Effect":"Allow","Action":["ec2:CreateTags","ec2:DeleteTags"],"Resource":["arn:aws:ec2:us-west-2:*:security-group/*"],"Condition":{"Null":{"aws:RequestTag/elbv2.k8s.aws/cluster":["true"]},"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["ec2:DeleteSecurityGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["ec2:AuthorizeSecurityGroupIngress","ec2:RevokeSecurityGroupIngress"],"Resource":["*"],"Condition":{"ArnLike":{"ec2:Vpc":["arn:aws:ec2:us-west-2:*:vpc/vpc-0c000000000000000"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:CreateLoadBalancer","elasticloadbalancing:CreateTargetGroup"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"],"elasticloadbalancing:CreateAction":["CreateLoadBalancer","CreateTargetGroup"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags","elasticloadbalancing:RemoveTags"],"Resource":["*"],"Condition":{"Null":{"aws:RequestTag/elbv2.k8s.aws/cluster":["true"]},"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:DeleteLoadBalancer","elasticloadbalancing:DeleteTargetGroup","elasticloadbalancing:ModifyCapacityReservation","elasticloadbalancing:ModifyIpPools","elasticloadbalancing:ModifyListenerAttributes","elasticloadbalancing:ModifyLoadBalancerAttributes","elasticloadbalancing:ModifyTargetGroup","elasticloadbalancing:ModifyTargetGroupAttributes","elasticloadbalancing:SetIpAddressType","elasticloadbalancing:SetSecurityGroups","elasticloadbalancing:SetSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/elbv2.k8s.aws/cluster":["<cluster-eksCluster>"]}}},{"Effect":"Allow","Action":["elasticloadbalancing:AddTags","elasticloadbalancing:RemoveTags"],"Resource":["arn:aws:elasticloadbalancing:us-west-2:210987654321:listener/*","arn:aws:elasticloadbalancing:us-west-2:210987654321:listener-rule/*"]},{"Effect":"Allow","Action":["elasticloadbalancing:DeregisterTargets","elasticloadbalancing:RegisterTargets"],"Resource":["arn:aws:elasticloadbalancing:us-west-2:210987654321:targetgroup/*"]},{"Effect":"Allow","Action":["elasticloadbalancing:AddListenerCertificates","elasticloadbalancing:CreateListener","elasticloadbalancing:CreateRule","elasticloadbalancing:DeleteListener","elasticloadbalancing:DeleteRule","elasticloadbalancing:ModifyListener","elasticloadbalancing:ModifyRule","elasticloadbalancing:RemoveListenerCertificates","elasticloadbalancing:SetRulePriorities","elasticloadbalancing:SetWebAcl"],"Resource":["*"]},{"Effect":"Allow","Action":["wafv2:AssociateWebACL","wafv2:DisassociateWebACL","wafv2:GetWebACL","wafv2:GetWebACLForResource"],"Resource":["*"]},{"Effect":"Allow","Action":["waf-regional:AssociateWebACL","waf-regional:DisassociateWebACL","waf-regional:GetWebACL","waf-regional:GetWebACLForResource"],"Resource":["*"]},{"Effect":"Allow","Action":["shield:CreateProtection","shield:DeleteProtection","shield:DescribeProtection","shield:GetSubscriptionState"],"Resource":["*"]}]}'
      role: <balancers-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster]
      role: [Role balancers-podRole-role]
    parent: ServiceRole balancers-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: balancers-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole balancers-podRole
    version: 7.51.1

- name: balancersChart
  type: kubernetes:helm.sh/v3:Release

- name: certificates
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: cert-manager
      roleArn: arn:aws:iam::210987654321:role/<certificates-podRole-role>
      serviceAccount: cert-manager
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role certificates-podRole-role, RolePolicy certificates-podRole-preset]
      tags: [Cluster cluster]
    parent: PodIdentity certificates
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: certificates
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation certificates, id <certificates>
      chartValues:
        crds:
          enabled: true
        extraEnv:
          - name: AWS_REGION
            value: us-west-2
        serviceAccount:
          name: cert-manager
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
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation certificates, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: certificates-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity certificates

- name: certificates-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZonesByName"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:GetChange"],"Resource":["arn:aws:route53:::change/*"]},{"Effect":"Allow","Action":["route53:ListResourceRecordSets"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"],"Condition":{"ForAllValues:StringEquals":{"route53:ChangeResourceRecordSetsRecordTypes":["TXT"]}}}]}'
      role: <certificates-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster]
      role: [Role certificates-podRole-role]
    parent: ServiceRole certificates-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: certificates-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole certificates-podRole
    version: 7.51.1

- name: certificatesChart
  type: kubernetes:helm.sh/v3:Release

- name: cloudWatch
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: amazon-cloudwatch-observability
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<cloudWatch-podRole-role>
          serviceAccount: cloudwatch-agent
      tags:
        platform: main
    inputsDependOn:
      addonVersion: [Hold cloudWatch-version]
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      podIdentityAssociations: [Role cloudWatch-podRole-role, RolePolicyAttachment cloudWatch-podRole-17e414ee]
      tags: [Cluster cluster]
    parent: Addon cloudWatch
    protect: false
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: cloudwatch-agent
  nextPreview:
    replaceOnChanges: <absent>

- name: cloudWatch
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [ManagedNodeGroup system]
    outputs:
      addon: <resource> Addon cloudWatch, id <cluster-eksCluster>:amazon-cloudwatch-observability
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon cloudWatch]
      addonVersion: [Hold cloudWatch-version]
    parent: Cluster cluster
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon cloudWatch, id <unknown>

- name: cloudWatch-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon cloudWatch
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cloudWatch-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon cloudWatch
    protect: false

- name: cloudWatch-podRole-17e414ee
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy
      role: <cloudWatch-podRole-role>
    inputsDependOn:
      role: [Role cloudWatch-podRole-role]
    parent: ServiceRole cloudWatch-podRole
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cloudWatch-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole cloudWatch-podRole
    protect: false
    version: 7.51.1

- name: cloudWatch-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'amazon-cloudwatch-observability 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster]
      value: [Cluster cluster]
    parent: Addon cloudWatch
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "7"
      certificateAuthority: <cluster-eksCluster CA>
      clusterIngressRuleId: <cluster-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
      clusterSecurityGroupId: <cluster-eksClusterSecurityGroup>
      core:
        accessEntries: []
        cluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <cluster-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <cluster-eksClusterSecurityGroup>
        endpoint: <cluster-eksCluster endpoint>
        instanceRoles: []
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <cluster-eksCluster CA>
                server: <cluster-eksCluster endpoint>
              name: kubernetes
          contexts:
            - context:
                cluster: kubernetes
                user: aws
              name: aws
          current-context: aws
          kind: Config
          users:
            - name: aws
              user:
                exec:
                  apiVersion: client.authentication.k8s.io/v1beta1
                  args:
                    - --region
                    - us-west-2
                    - eks
                    - get-token
                    - --cluster-name
                    - <cluster-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
        privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        provider: <resource> kubernetes cluster-eks-k8s
        storageClasses:
          gp3: <resource> StorageClass cluster-gp3, id <cluster-gp3>
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        tags:
          platform: main
        vpcCni: <resource> VpcCniAddon cluster-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure-v2
      eksCluster: <resource> Cluster cluster-eksCluster, id <cluster-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <cluster-eksClusterIngressRule>
      endpoint: <cluster-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<cluster-eksCluster>
        authenticationMode: API
        autoMode: false
        awsVersion: "7"
        certificateAuthority: <cluster-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        compact: true
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: secure-v2
        endpoint: <cluster-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <cluster-eksCluster issuer>
        mappedRoles: {}
        name: <cluster-eksCluster>
        nodePolicies: [AmazonSSMManagedInstanceCore]
        nodesNeed: [<urn> Addon cluster-vpc-cni, <urn> Addon cluster-kube-proxy]
        primarySecurityGroupId: <cluster-eksCluster security group>
        privateEndpoint: true
        publicEndpoint: false
        serviceCidr: 172.20.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: ""
      instanceRoles: []
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <cluster-eksCluster CA>
              server: <cluster-eksCluster endpoint>
            name: kubernetes
        contexts:
          - context:
              cluster: kubernetes
              user: aws
            name: aws
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args:
                  - --region
                  - us-west-2
                  - eks
                  - get-token
                  - --cluster-name
                  - <cluster-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<cluster-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <cluster-eksCluster>
      nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <cluster-nodeSecurityGroup>
      nodeSecurityGroupId: <cluster-nodeSecurityGroup>
      oidcIssuer: <cluster-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <cluster-eksCluster issuer>
      primarySecurityGroupId: <cluster-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster cluster-eksCluster]
      certificateAuthority: [Cluster cluster-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule cluster-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup cluster-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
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
      eksCluster: [Cluster cluster-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule cluster-eksClusterIngressRule]
      endpoint: [Cluster cluster-eksCluster]
      facts: [Cluster cluster-eksCluster]
      kubeconfig: [Cluster cluster-eksCluster]
      kubeconfigJson: [Cluster cluster-eksCluster]
      name: [Cluster cluster-eksCluster]
      nodeSecurityGroup: [SecurityGroup cluster-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      oidcIssuer: [Cluster cluster-eksCluster]
      oidcProviderUrl: [Cluster cluster-eksCluster]
      primarySecurityGroupId: [Cluster cluster-eksCluster]
      version: [Cluster cluster-eksCluster]
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster cluster-eksCluster, id <unknown>
        clusterIamRole: <resource> Role cluster-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup cluster-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <unknown>
        storageClasses:
          gp3: <resource> StorageClass cluster-gp3, id <unknown>
      eksCluster: <resource> Cluster cluster-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule cluster-eksClusterIngressRule, id <unknown>
      endpoint: <unknown>
      facts:
        arn: <unknown>
        certificateAuthority: <unknown>
        endpoint: <unknown>
        ipFamily: <unknown>
        issuer: <unknown>
        name: <unknown>
        primarySecurityGroupId: <unknown>
        serviceCidr: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup cluster-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>

- name: cluster-addons-installed
  type: eks:index:Hold
  update:
    inputs:
      parts:
        kube-proxy-installed:
          seen: ["true"]
        vpc-cni-installed:
          seen: ["true"]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "7"
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: secure-v2
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <cluster-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<cluster-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster cluster-eksCluster]
      kubeconfig: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: cluster-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold cluster-inputs]
    hooks: [afterUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
    inputs:
      accessConfig:
        authenticationMode: API
        bootstrapClusterCreatorAdminPermissions: true
      roleArn: arn:aws:iam::210987654321:role/<cluster-eksRole-role>
      tags:
        Name: cluster-eksCluster
        platform: main
        pulumi-eks-go/defaults: secure-v2
      version: "1.35"
      vpcConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: false
        securityGroupIds: [<cluster-eksClusterSecurityGroup>]
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    inputsDependOn:
      roleArn: [Role cluster-eksRole-role, RolePolicyAttachment cluster-eksRole-4b490823]
      vpcConfig: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: cluster-eksCluster-<gpu-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of gpu-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<gpu-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<gpu-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of gpu-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<gpu-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <gpu-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-<karpenter-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of karpenter-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<karpenter-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<karpenter-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of karpenter-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<karpenter-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <karpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-<system-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of system-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<system-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    retainOnDelete: false
    version: 7.51.1

- name: cluster-eksCluster-<system-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-<digest of system-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold cluster-eksCluster-entry-<system-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
      tags:
        platform: main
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
    parent: Cluster cluster-eksCluster
    protect: false
    replacementTrigger: <system-instanceRole-role unique id>
    retainOnDelete: false
    version: 7.51.1
  firstPreview: <absent>

- name: cluster-eksCluster-account-cert-manager.cert-manager
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-ebfee77160d0
          noParent: false
    dependsOn: [PodIdentityAssociation certificates]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-external-dns.external-dns
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-d0f1151626d1
          noParent: false
    dependsOn: [PodIdentityAssociation dns]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-external-secrets.external-secrets
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-d846e28725d1
          noParent: false
    dependsOn: [PodIdentityAssociation secrets]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-kube-system.aws-load-balancer-controller
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-d9e0f246899e
          noParent: false
    dependsOn: [PodIdentityAssociation balancers]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-kube-system.aws-node-termination-handler
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-4a6ae7630e73
          noParent: false
    dependsOn: [PodIdentityAssociation drain]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-kube-system.cluster-autoscaler
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-e11d96ab3730
          noParent: false
    dependsOn: [PodIdentityAssociation autoscaler]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-account-kube-system.karpenter
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-account-b2912d6a7729
          noParent: false
    dependsOn: [PodIdentityAssociation karpenter]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        platform: main
    inputsDependOn:
      addonVersion: [Hold cluster-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      configurationValues: [Cluster cluster]
      resolveConflictsOnCreate: [Cluster cluster]
      resolveConflictsOnUpdate: [Cluster cluster]
      tags: [Cluster cluster]
    parent: Cluster cluster-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: cluster-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster cluster, Cluster cluster-eksCluster]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
  nextPreview:
    inputs:
      value: <absent>

- name: cluster-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster]
      value: [Cluster cluster]
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<gpu-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of gpu-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-891b22df
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<gpu-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of gpu-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<gpu-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-891b22df
        - RolePolicyAttachment gpu-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<karpenter-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of karpenter-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-03516f97
        - RolePolicyAttachment karpenter-instanceRole-3eb088f2
        - RolePolicyAttachment karpenter-instanceRole-891b22df
        - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<karpenter-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of karpenter-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-03516f97
        - RolePolicyAttachment karpenter-instanceRole-3eb088f2
        - RolePolicyAttachment karpenter-instanceRole-891b22df
        - RolePolicyAttachment karpenter-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksCluster-entry-<system-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of system-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-891b22df
        - RolePolicyAttachment system-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-eksCluster-entry-<system-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: cluster-eksCluster-entry-<digest of system-instanceRole-role>
          noParent: false
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<system-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster cluster
        - Cluster cluster-eksCluster
        - Role system-instanceRole-role
        - RolePolicyAttachment system-instanceRole-03516f97
        - RolePolicyAttachment system-instanceRole-3eb088f2
        - RolePolicyAttachment system-instanceRole-891b22df
        - RolePolicyAttachment system-instanceRole-e1b295bd
    parent: Cluster cluster-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: cluster-eksClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Nodes and pods to the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <cluster-eksClusterSecurityGroup>
      sourceSecurityGroupId: <cluster-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: cluster-eksClusterSecurityGroup
        platform: main
      vpcId: vpc-0c000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-eksExtApiServerClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to webhooks
      fromPort: 443
      protocol: tcp
      securityGroupId: <cluster-nodeSecurityGroup>
      sourceSecurityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksNodeClusterIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Control plane to kubelets and pods
      fromPort: 1025
      protocol: tcp
      securityGroupId: <cluster-nodeSecurityGroup>
      sourceSecurityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: cluster-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <cluster-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-nodeSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster cluster

- name: cluster-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <cluster-eksRole-role>
    inputsDependOn:
      role: [Role cluster-eksRole-role]
    parent: ServiceRole cluster-eksRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: cluster-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
      tags:
        platform: main
    parent: ServiceRole cluster-eksRole
    version: 7.51.1

- name: cluster-gp3
  type: kubernetes:storage.k8s.io/v1:StorageClass
  update:
    inputs:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        annotations:
          storageclass.kubernetes.io/is-default-class: "true"
      parameters:
        encrypted: "true"
        type: gp3
      provisioner: ebs.csi.aws.com
      volumeBindingMode: WaitForFirstConsumer
    parent: Cluster cluster
    provider: kubernetes cluster-eks-k8s
    version: 4.32.0

- name: cluster-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode]
      value: "false"
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        platform: main
    inputsDependOn:
      addonVersion: [Hold cluster-kube-proxy-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cluster-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: Cluster cluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: cluster-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: cluster-nodeSecurityGroup
        platform: main
      vpcId: vpc-0c000000000000000
    parent: Cluster cluster
    version: 7.51.1

- name: cluster-privateAccess-192.168.0.0/16
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: cluster-privateAccess-da3508145559
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [192.168.0.0/16]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <cluster-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]
    parent: Cluster cluster
    version: 7.51.1
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: cluster-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
      tags:
        platform: main
    inputsDependOn:
      addonVersion: [Hold cluster-vpc-cni-version]
      clusterName: [Cluster cluster-eksCluster]
    parent: VpcCniAddon cluster-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: cluster-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id <cluster-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster cluster
    providers:
      kubernetes: kubernetes cluster-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon cluster-vpc-cni, id <unknown>

- name: cluster-vpc-cni-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster-eksCluster]
      value: [Cluster cluster-eksCluster]
    parent: VpcCniAddon cluster-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: dns
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: external-dns
      roleArn: arn:aws:iam::210987654321:role/<dns-podRole-role>
      serviceAccount: external-dns
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role dns-podRole-role, RolePolicy dns-podRole-preset]
      tags: [Cluster cluster]
    parent: PodIdentity dns
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: dns
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation dns, id <dns>
      chartValues:
        env:
          - name: AWS_REGION
            value: us-west-2
        extraArgs: [--zone-id-filter=Z0123456789ABCDEFGHIJ]
        provider:
          name: aws
        serviceAccount:
          name: external-dns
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
      roleArn:
        - PodIdentityAssociation dns
        - Role dns-podRole-role
        - RolePolicy dns-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation dns, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: dns-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity dns

- name: dns-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZones"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets","route53:ListResourceRecordSets","route53:ListTagsForResources"],"Resource":["arn:aws:route53:::hostedzone/Z0123456789ABCDEFGHIJ"]}]}'
      role: <dns-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster]
      role: [Role dns-podRole-role]
    parent: ServiceRole dns-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: dns-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole dns-podRole
    version: 7.51.1

- name: dnsChart
  type: kubernetes:helm.sh/v3:Release

- name: drain
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<drain-podRole-role>
      serviceAccount: aws-node-termination-handler
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role drain-podRole-role, RolePolicy drain-podRole-preset]
      tags: [Cluster cluster]
    parent: NodeTerminationHandler drain
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: drain
  type: eks:index:NodeTerminationHandler
  update:
    component: true
    outputs:
      chartValues:
        awsRegion: us-west-2
        checkTagBeforeDraining: true
        enableSqsTerminationDraining: true
        managedTag: pulumi-eks-go/drain/<cluster-eksCluster>
        queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
        serviceAccount:
          name: aws-node-termination-handler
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
      queueUrl:
        - EventTarget drain-autoscaling
        - EventTarget drain-ec2
        - EventTarget drain-health
        - Queue drain-queue
      roleArn:
        - PodIdentityAssociation drain
        - Role drain-podRole-role
        - RolePolicy drain-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      chartValues: <unknown>
      queueUrl: <unknown>
      roleArn: <unknown>

- name: drain-autoscaling
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Instance-terminate Lifecycle Action"],"source":["aws.autoscaling"]}'
      namePrefix: drain-autoscaling-
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: NodeTerminationHandler drain
    version: 7.51.1

- name: drain-autoscaling
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drain-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drain-queue name>
      rule: <drain-autoscaling>
      targetId: queue
    inputsDependOn:
      arn: [Queue drain-queue]
      rule: [EventRule drain-autoscaling]
    parent: NodeTerminationHandler drain
    version: 7.51.1
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drain-ec2
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
      namePrefix: drain-ec2-
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: NodeTerminationHandler drain
    version: 7.51.1

- name: drain-ec2
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drain-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drain-queue name>
      rule: <drain-ec2>
      targetId: queue
    inputsDependOn:
      arn: [Queue drain-queue]
      rule: [EventRule drain-ec2]
    parent: NodeTerminationHandler drain
    version: 7.51.1
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drain-health
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
      namePrefix: drain-health-
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: NodeTerminationHandler drain
    version: 7.51.1

- name: drain-health
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drain-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drain-queue name>
      rule: <drain-health>
      targetId: queue
    inputsDependOn:
      arn: [Queue drain-queue]
      rule: [EventRule drain-health]
    parent: NodeTerminationHandler drain
    version: 7.51.1
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drain-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeTerminationHandler drain

- name: drain-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<cluster-eksCluster>":["owned"]}}}]}'
      role: <drain-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster, Queue drain-queue]
      role: [Role drain-podRole-role]
    parent: ServiceRole drain-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: drain-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole drain-podRole
    version: 7.51.1

- name: drain-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: drain-
      sqsManagedSseEnabled: true
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: NodeTerminationHandler drain
    version: 7.51.1

- name: drain-queue
  type: aws:sqs/queuePolicy:QueuePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<drain-autoscaling>","arn:aws:events:us-west-2:210987654321:rule/<drain-ec2>","arn:aws:events:us-west-2:210987654321:rule/<drain-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
    inputsDependOn:
      policy:
        - EventRule drain-autoscaling
        - EventRule drain-ec2
        - EventRule drain-health
        - Queue drain-queue
      queueUrl: [Queue drain-queue]
    parent: NodeTerminationHandler drain
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: drainChart
  type: kubernetes:helm.sh/v3:Release

- name: ebs
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <cluster-eksCluster>
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<ebs-podRole-role>
          serviceAccount: ebs-csi-controller-sa
      tags:
        platform: main
    inputsDependOn:
      addonVersion: [Hold ebs-version]
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      podIdentityAssociations: [Role ebs-podRole-role, RolePolicyAttachment ebs-podRole-d9c709f6]
      tags: [Cluster cluster]
    parent: Addon ebs
    protect: false
    replaceOnChanges: ['#initerror']
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: ebs-csi-controller-sa
  nextPreview:
    replaceOnChanges: <absent>

- name: ebs
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [ManagedNodeGroup system]
    outputs:
      addon: <resource> Addon ebs, id <cluster-eksCluster>:aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon ebs]
      addonVersion: [Hold ebs-version]
    parent: Cluster cluster
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon ebs, id <unknown>

- name: ebs-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: ebs-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon ebs
    protect: false

- name: ebs-podRole-d9c709f6
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
      role: <ebs-podRole-role>
    inputsDependOn:
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: ebs-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole ebs-podRole
    protect: false
    version: 7.51.1

- name: ebs-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'aws-ebs-csi-driver 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster cluster]
      value: [Cluster cluster]
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: gpu
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry cluster-eksCluster-<gpu-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    hooks: [afterUpdate]
    ignoreChanges: [desiredCapacity]
    inputs:
      desiredCapacity: 0
      ignoreFailedScalingActivities: true
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <gpu-launchTemplate name>
        version: "1"
      maxSize: 4
      minSize: 0
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <cluster-eksCluster>-worker
        - key: k8s.io/cluster-autoscaler/<cluster-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: k8s.io/cluster-autoscaler/enabled
          propagateAtLaunch: true
          value: "true"
        - key: k8s.io/cluster-autoscaler/node-template/label/k8s.amazonaws.com/accelerator
          propagateAtLaunch: true
          value: nvidia-l4
        - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
          propagateAtLaunch: true
          value: 250G
        - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
          propagateAtLaunch: true
          value: true:NoSchedule
        - key: kubernetes.io/cluster/<cluster-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: platform
          propagateAtLaunch: true
          value: main
      vpcZoneIdentifiers: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    inputsDependOn:
      launchTemplate: [LaunchTemplate gpu-launchTemplate]
      tags: [Cluster cluster, Cluster cluster-eksCluster]
      vpcZoneIdentifiers: [Cluster cluster]
    parent: NodeGroupV2 gpu
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry cluster-eksCluster-<gpu-instanceRole-role name>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
      - Role gpu-instanceRole-role
      - RolePolicyAttachment gpu-instanceRole-03516f97
      - RolePolicyAttachment gpu-instanceRole-3eb088f2
      - RolePolicyAttachment gpu-instanceRole-891b22df
      - RolePolicyAttachment gpu-instanceRole-e1b295bd
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: gpu
  type: eks:index:NodeGroupV2
  update:
    component: true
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
      imageId: [Group gpu, Hold gpu-holds]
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
      releaseVersion: [Group gpu, Hold gpu-holds]
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group gpu, id <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup gpu-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: gpu-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        image:
          key: 'us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id '
          value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
        isolated:
          seen: []
        options:
          seen: [metadataTags, size1]
    inputsDependOn:
      parts: [Cluster cluster, Cluster cluster-eksCluster]
    parent: NodeGroupV2 gpu
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      parts:
        clusterKnownAs:
          key: <unknown>
        image:
          key: <unknown>

- name: gpu-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <gpu-instanceRole-role>
      tags:
        platform: main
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
    parent: NodeGroupV2 gpu
    replacementTrigger: first
    version: 7.51.1
  firstPreview:
    inputs:
      role: <gpu-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<gpu-instanceRole-role name>
        - Addon cluster-kube-proxy
        - Addon cluster-vpc-cni
        - Role gpu-instanceRole-role
        - RolePolicyAttachment gpu-instanceRole-03516f97
        - RolePolicyAttachment gpu-instanceRole-3eb088f2
        - RolePolicyAttachment gpu-instanceRole-891b22df
        - RolePolicyAttachment gpu-instanceRole-e1b295bd

- name: gpu-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 gpu

- name: gpu-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <gpu-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster cluster]
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <gpu-instanceRole-role>
    inputsDependOn:
      role: [Role gpu-instanceRole-role]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: gpu-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole gpu-instanceRole
    version: 7.51.1

- name: gpu-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
        - deviceName: /dev/xvdb
          ebs:
            encrypted: "true"
            volumeSize: 80
            volumeType: gp3
      iamInstanceProfile:
        name: <gpu-instanceProfile>
      imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
      instanceType: g6.xlarge
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      networkInterfaces:
        - securityGroups: [<gpu-nodeSecurityGroup>, <cluster-eksCluster security group>]
      tagSpecifications:
        - resourceType: instance
          tags:
            platform: main
            pulumi-eks-go/drain/<cluster-eksCluster>: "true"
        - resourceType: volume
          tags:
            platform: main
        - resourceType: network-interface
          tags:
            platform: main
      tags:
        platform: main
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
      imageId: [Hold gpu-holds]
      networkInterfaces: [Cluster cluster, SecurityGroup gpu-nodeSecurityGroup]
      tagSpecifications: [Cluster cluster, Cluster cluster-eksCluster]
      tags: [Cluster cluster]
      userData: [Cluster cluster, Cluster cluster-eksCluster]
    parent: NodeGroupV2 gpu
    version: 7.51.1
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>
      tagSpecifications: <unknown>
      userData: <unknown>

- name: gpu-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: gpu-nodeSecurityGroup
        platform: main
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      tags: [Cluster cluster]
      vpcId: [Cluster cluster]
    parent: NodeGroupV2 gpu
    version: 7.51.1

- name: gpu-terminationHook
  type: aws:autoscaling/lifecycleHook:LifecycleHook
  update:
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <gpu>
      defaultResult: CONTINUE
      heartbeatTimeout: 300
      lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
    inputsDependOn:
      autoscalingGroupName: [Group gpu]
    parent: NodeGroupV2 gpu
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: karpenter
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<karpenter-podRole-role>
      serviceAccount: karpenter
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role karpenter-podRole-role, RolePolicy karpenter-podRole-preset]
      tags: [Cluster cluster]
    parent: Karpenter karpenter
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: karpenter
  type: eks:index:Karpenter
  update:
    component: true
    outputs:
      chartValues:
        controller:
          env:
            - name: AWS_REGION
              value: us-west-2
        serviceAccount:
          name: karpenter
        settings:
          clusterEndpoint: <cluster-eksCluster endpoint>
          clusterName: <cluster-eksCluster>
          interruptionQueue: <karpenter-queue name>
          isolatedVPC: false
      instanceProfileName: <karpenter-instanceProfile>
      namespace: kube-system
      nodeClassSpec:
        amiSelectorTerms:
          - alias: al2023@v20261101
        instanceProfile: <karpenter-instanceProfile>
        securityGroupSelectorTerms:
          - id: <cluster-eksCluster security group>
        subnetSelectorTerms:
          - id: subnet-0c20000000000000a
          - id: subnet-0c20000000000000b
          - id: subnet-0c20000000000000c
        tags:
          platform: main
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
      nodeClassSpec:
        - Cluster cluster
        - Hold karpenter-image
        - InstanceProfile karpenter-instanceProfile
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
      releaseVersion: [Hold karpenter-image]
      roleArn:
        - PodIdentityAssociation karpenter
        - Role karpenter-podRole-role
        - RolePolicy karpenter-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      chartValues: <unknown>
      instanceProfileName: <unknown>
      nodeClassSpec: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      queueName: <unknown>
      roleArn: <unknown>

- name: karpenter-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster cluster, Cluster cluster-eksCluster]
    parent: Karpenter karpenter
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: karpenter-ec2
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Capacity Reservation Instance Interruption Warning","EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
      namePrefix: karpenter-ec2-
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: Karpenter karpenter
    version: 7.51.1

- name: karpenter-ec2
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy karpenter-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>
      rule: <karpenter-ec2>
      targetId: queue
    inputsDependOn:
      arn: [Queue karpenter-queue]
      rule: [EventRule karpenter-ec2]
    parent: Karpenter karpenter
    version: 7.51.1
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: karpenter-health
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
      namePrefix: karpenter-health-
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: Karpenter karpenter
    version: 7.51.1

- name: karpenter-health
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy karpenter-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>
      rule: <karpenter-health>
      targetId: queue
    inputsDependOn:
      arn: [Queue karpenter-queue]
      rule: [EventRule karpenter-health]
    parent: Karpenter karpenter
    version: 7.51.1
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: karpenter-image
  type: eks:index:Hold
  update:
    inputs:
      key: 'us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version '
      value: 1.35.0-20261101
    inputsDependOn:
      key: [Cluster cluster]
      value: [Cluster cluster]
    parent: Karpenter karpenter
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: karpenter-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <karpenter-instanceRole-role>
      tags:
        platform: main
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
    parent: Karpenter karpenter
    replacementTrigger: first
    version: 7.51.1
  firstPreview:
    inputs:
      role: <karpenter-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry cluster-eksCluster-<karpenter-instanceRole-role name>
        - Addon cluster-kube-proxy
        - Addon cluster-vpc-cni
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-03516f97
        - RolePolicyAttachment karpenter-instanceRole-3eb088f2
        - RolePolicyAttachment karpenter-instanceRole-891b22df
        - RolePolicyAttachment karpenter-instanceRole-e1b295bd

- name: karpenter-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Karpenter karpenter

- name: karpenter-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: karpenter-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: karpenter-instanceRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster cluster]
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: karpenter-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: karpenter-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole karpenter-instanceRole
    version: 7.51.1

- name: karpenter-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Karpenter karpenter

- name: karpenter-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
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
    parent: ServiceRole karpenter-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: karpenter-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole karpenter-podRole
    version: 7.51.1

- name: karpenter-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: karpenter-
      sqsManagedSseEnabled: true
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: Karpenter karpenter
    version: 7.51.1

- name: karpenter-queue
  type: aws:sqs/queuePolicy:QueuePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<karpenter-ec2>","arn:aws:events:us-west-2:210987654321:rule/<karpenter-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<karpenter-queue name>
    inputsDependOn:
      policy: [EventRule karpenter-ec2, EventRule karpenter-health, Queue karpenter-queue]
      queueUrl: [Queue karpenter-queue]
    parent: Karpenter karpenter
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: karpenterChart
  type: kubernetes:helm.sh/v3:Release

- name: kubernetes
  type: pulumi:providers:kubernetes

- name: nodes
  type: kubernetes:helm.sh/v3:Release

- name: platform-sandbox
  type: pulumi:pulumi:Stack

- name: secrets
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon cluster-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      namespace: external-secrets
      roleArn: arn:aws:iam::210987654321:role/<secrets-podRole-role>
      serviceAccount: external-secrets
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      roleArn: [Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
      tags: [Cluster cluster]
    parent: PodIdentity secrets
    replaceOnChanges: [targetRoleArn]
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: secrets
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      association: <resource> PodIdentityAssociation secrets, id <secrets>
      chartValues:
        extraEnv:
          - name: AWS_REGION
            value: us-west-2
        serviceAccount:
          name: external-secrets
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
      roleArn:
        - PodIdentityAssociation secrets
        - Role secrets-podRole-role
        - RolePolicy secrets-podRole-preset
    parent: Stack platform-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation secrets, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>

- name: secrets-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: PodIdentity secrets

- name: secrets-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:BatchGetSecretValue","secretsmanager:ListSecrets"],"Resource":["*"]},{"Effect":"Allow","Action":["secretsmanager:DescribeSecret","secretsmanager:GetResourcePolicy","secretsmanager:GetSecretValue","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:*:*:secret:platform/*"]}]}'
      role: <secrets-podRole-role>
    inputsDependOn:
      policy: [Cluster cluster, Cluster cluster-eksCluster]
      role: [Role secrets-podRole-role]
    parent: ServiceRole secrets-podRole
    version: 7.51.1
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: secrets-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole secrets-podRole
    version: 7.51.1

- name: secretsChart
  type: kubernetes:helm.sh/v3:Release

- name: shop
  type: kubernetes:core/v1:Namespace

- name: shopTeam
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold shopTeam-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: <cluster-eksCluster>
      kubernetesGroups: []
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
      tags:
        platform: main
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      tags: [Cluster cluster]
    parent: Access shopTeam
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: shopTeam
  type: eks:index:Access
  update:
    component: true
    outputs:
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    outputsDependOn:
      principalArn: [AccessEntry shopTeam]
    parent: Stack platform-sandbox

- name: shopTeam-AmazonEKSEditPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: shopTeam-e823c5adb1b3
          noParent: false
      - spec:
          name: shopTeam-policy0
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        namespaces: [shop]
        type: namespace
      clusterName: <cluster-eksCluster>
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    inputsDependOn:
      clusterName: [Cluster cluster, Cluster cluster-eksCluster]
      principalArn: [AccessEntry shopTeam]
    parent: AccessEntry shopTeam
    protect: false
    version: 7.51.1
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: shopTeam-entry
  type: eks:index:Hold
  update:
    inputs:
      key: <cluster-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
      value: ours
    inputsDependOn:
      key: [Cluster cluster, Cluster cluster-eksCluster]
    parent: Access shopTeam
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: system
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry cluster-eksCluster-<system-instanceRole-role>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
    hooks: [afterUpdate]
    ignoreChanges: [updateConfig.updateStrategy]
    inputs:
      amiType: BOTTLEROCKET_ARM_64
      capacityType: ON_DEMAND
      clusterName: <cluster-eksCluster>
      launchTemplate:
        id: <system-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<system-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 3
        minSize: 2
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags:
        platform: main
      updateConfig:
        maxUnavailable: 1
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
    parent: ManagedNodeGroup system
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 7.51.1
  firstPreview:
    dependsOn:
      - AccessEntry cluster-eksCluster-<system-instanceRole-role name>
      - Addon cluster-kube-proxy
      - Addon cluster-vpc-cni
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>

- name: system
  type: eks:index:ManagedNodeGroup
  update:
    component: true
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
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup system, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: system-holds
  type: eks:index:Hold
  update:
    inputs:
      parts:
        attempts:
          key: c826fc05689fc168
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        options:
          seen: [metadataTags, size1]
    inputsDependOn:
      parts: [Cluster cluster, Cluster cluster-eksCluster]
    outputs:
      parts:
        attempts:
          key: c826fc05689fc168
          value: a3a71b4deffb4b58
        clusterKnownAs:
          key: <cluster-eksCluster>
          value: resource
        options:
          key: ""
          seen: [metadataTags, size1]
          value: ""
    parent: ManagedNodeGroup system
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      parts:
        clusterKnownAs:
          key: <unknown>
    outputs:
      parts:
        attempts:
          value: <unknown>
        clusterKnownAs:
          key: <unknown>
  nextPreview:
    outputs: <absent>

- name: system-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup system

- name: system-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <system-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster cluster]
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <system-instanceRole-role>
    inputsDependOn:
      role: [Role system-instanceRole-role]
    parent: ServiceRole system-instanceRole
    version: 7.51.1
  firstPreview:
    inputs:
      role: <unknown>

- name: system-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      tags:
        platform: main
    inputsDependOn:
      tags: [Cluster cluster]
    parent: ServiceRole system-instanceRole
    version: 7.51.1

- name: system-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
        - deviceName: /dev/xvdb
          ebs:
            encrypted: "true"
            volumeSize: 20
            volumeType: gp3
      instanceType: m7g.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
        instanceMetadataTags: disabled
      tagSpecifications:
        - resourceType: instance
          tags:
            platform: main
        - resourceType: volume
          tags:
            platform: main
        - resourceType: network-interface
          tags:
            platform: main
      tags:
        platform: main
    inputsDependOn:
      tagSpecifications: [Cluster cluster]
      tags: [Cluster cluster]
    parent: ManagedNodeGroup system
    version: 7.51.1

- name: system-tag-platform
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: system-tag-d294fcce0cc8
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <system Auto Scaling group>
      tag:
        key: platform
        propagateAtLaunch: false
        value: main
    inputsDependOn:
      autoscalingGroupName: [NodeGroup system]
      tag: [Cluster cluster]
    parent: ManagedNodeGroup system
    version: 7.51.1
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: '{"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"instanceType":"g6.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"instanceType":"m7g.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["g6.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"subnetId":"subnet-0c20000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"id":"subnet-0c20000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 7.51.1

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<gpu-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<karpenter-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<system-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_577e58839cb14b2a"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<cluster-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"addonName":"amazon-cloudwatch-observability","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 7.51.1

- name: '{"name":"<cluster-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 7.51.1

- name: '{"clusterName":"<cluster-eksCluster>","nodeGroupName":"<system>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<cluster-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 7.51.1

- name: '{"arn":"arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 7.51.1

- name: '{"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 7.51.1

- name: '{"name":"AWSReservedSSO_AdministratorAccess_577e58839cb14b2a"}'
  type: aws:iam/getRole:getRole
  update:
    version: 7.51.1
  nextPreview: <absent>

- name: '{"name":"AWSReservedSSO_Developers_81bf3041d3407ecd"}'
  type: aws:iam/getRole:getRole
  update:
    version: 7.51.1
  nextPreview: <absent>

- name: '{"pathPrefix":"/aws-reserved/sso.amazonaws.com/"}'
  type: aws:iam/getRoles:getRoles
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getCallerIdentity:getCallerIdentity
  update:
    version: 7.51.1
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 7.51.1

- name: '{}'
  type: aws:index/getRegion:getRegion
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 7.51.1
