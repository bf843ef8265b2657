- name: admins
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold admins-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: <racks-eksCluster>
      kubernetesGroups: []
      principalArn: arn:aws:iam::210987654321:role/admin
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
    parent: Access admins
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: admins
  type: eks:index:Access
  update:
    component: true
    dependsOn: [Cluster racks]
    outputs:
      principalArn: arn:aws:iam::210987654321:role/admin
    outputsDependOn:
      principalArn: [AccessEntry admins]
    parent: Stack test-sandbox

- name: admins-AmazonEKSClusterAdminPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: admins-131d74db7bb4
          noParent: false
      - spec:
          name: admins-policy0
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        type: cluster
      clusterName: <racks-eksCluster>
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
      principalArn: arn:aws:iam::210987654321:role/admin
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      principalArn: [AccessEntry admins]
    parent: AccessEntry admins
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: admins-entry
  type: eks:index:Hold
  update:
    inputs:
      key: <racks-eksCluster> arn:aws:iam::210987654321:role/admin
      value: ours
    inputsDependOn:
      key: [Cluster racks, Cluster racks-eksCluster]
    parent: Access admins
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: bastion
  type: aws:ec2/securityGroup:SecurityGroup

- name: dns
  type: eks:index:PodIdentity
  update:
    component: true
    outputs:
      chartValues:
        env:
          - name: AWS_REGION
            value: us-west-2
        extraArgs: [--zone-id-filter=Z01]
        provider:
          name: aws
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::210987654321:role/<dns-podRole-role>
          name: external-dns
        txtOwnerId: <prod-eksCluster>
      externalId: ""
      namespace: external-dns
      roleArn: arn:aws:iam::210987654321:role/<dns-podRole-role>
      serviceAccount: external-dns
    outputsDependOn:
      chartValues:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role dns-podRole-role
        - RolePolicy dns-podRole-preset
      roleArn: [Role dns-podRole-role, RolePolicy dns-podRole-preset]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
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
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZones"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets","route53:ListResourceRecordSets","route53:ListTagsForResources"],"Resource":["arn:aws:route53:::hostedzone/Z01"]}]}'
      role: <dns-podRole-role>
    inputsDependOn:
      policy: [Cluster prod, Cluster prod-eksCluster]
      role: [Role dns-podRole-role]
    parent: ServiceRole dns-podRole
    version: 6.83.4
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
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:external-dns:external-dns"]}}}]}'
    inputsDependOn:
      assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]
    parent: ServiceRole dns-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: drain
  type: eks:index:NodeTerminationHandler
  update:
    component: true
    outputs:
      chartValues:
        awsRegion: us-west-2
        checkTagBeforeDraining: true
        enableSqsTerminationDraining: true
        managedTag: pulumi-eks-go/drain/<prod-eksCluster>
        queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::210987654321:role/eks/<drain-podRole-role>
          name: handler
      namespace: drain
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
      roleArn: arn:aws:iam::210987654321:role/eks/<drain-podRole-role>
      serviceAccount: handler
    outputsDependOn:
      chartValues:
        - Cluster prod
        - Cluster prod-eksCluster
        - EventTarget drain-autoscaling
        - EventTarget drain-ec2
        - EventTarget drain-health
        - Queue drain-queue
        - Role drain-podRole-role
        - RolePolicy drain-podRole-preset
      queueUrl:
        - EventTarget drain-autoscaling
        - EventTarget drain-ec2
        - EventTarget drain-health
        - Queue drain-queue
      roleArn: [Role drain-podRole-role, RolePolicy drain-podRole-preset]
    parent: Stack test-sandbox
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
        team: platform
    parent: NodeTerminationHandler drain
    version: 6.83.4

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
    version: 6.83.4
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
        team: platform
    parent: NodeTerminationHandler drain
    version: 6.83.4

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
    version: 6.83.4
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
        team: platform
    parent: NodeTerminationHandler drain
    version: 6.83.4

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
    version: 6.83.4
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
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]}}}]}'
      role: <drain-podRole-role>
    inputsDependOn:
      policy: [Cluster prod, Cluster prod-eksCluster, Queue drain-queue]
      role: [Role drain-podRole-role]
    parent: ServiceRole drain-podRole
    version: 6.83.4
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
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:drain:handler"]}}}]}'
      path: /eks/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        team: platform
    inputsDependOn:
      assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]
    parent: ServiceRole drain-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: drain-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: drain-
      sqsManagedSseEnabled: true
      tags:
        team: platform
    parent: NodeTerminationHandler drain
    version: 6.83.4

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
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: drainByName
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon racks-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <racks-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<drainByName-podRole-role>
      serviceAccount: aws-node-termination-handler
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      roleArn: [Role drainByName-podRole-role, RolePolicy drainByName-podRole-preset]
    parent: NodeTerminationHandler drainByName
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: drainByName
  type: eks:index:NodeTerminationHandler
  update:
    component: true
    dependsOn: [Cluster racks]
    outputs:
      chartValues:
        awsRegion: us-west-2
        checkTagBeforeDraining: true
        enableSqsTerminationDraining: true
        managedTag: pulumi-eks-go/drain/<racks-eksCluster>
        queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drainByName-queue name>
        serviceAccount:
          name: aws-node-termination-handler
      namespace: kube-system
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drainByName-queue name>
      roleArn: arn:aws:iam::210987654321:role/<drainByName-podRole-role>
      serviceAccount: aws-node-termination-handler
    outputsDependOn:
      chartValues:
        - Cluster racks
        - Cluster racks-eksCluster
        - EventTarget drainByName-autoscaling
        - EventTarget drainByName-ec2
        - EventTarget drainByName-health
        - PodIdentityAssociation drainByName
        - Queue drainByName-queue
        - Role drainByName-podRole-role
        - RolePolicy drainByName-podRole-preset
      queueUrl:
        - EventTarget drainByName-autoscaling
        - EventTarget drainByName-ec2
        - EventTarget drainByName-health
        - Queue drainByName-queue
      roleArn:
        - PodIdentityAssociation drainByName
        - Role drainByName-podRole-role
        - RolePolicy drainByName-podRole-preset
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      chartValues: <unknown>
      queueUrl: <unknown>
      roleArn: <unknown>

- name: drainByName-autoscaling
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Instance-terminate Lifecycle Action"],"source":["aws.autoscaling"]}'
      namePrefix: drain-autoscaling-
    parent: NodeTerminationHandler drainByName
    version: 6.83.4

- name: drainByName-autoscaling
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drainByName-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>
      rule: <drainByName-autoscaling>
      targetId: queue
    inputsDependOn:
      arn: [Queue drainByName-queue]
      rule: [EventRule drainByName-autoscaling]
    parent: NodeTerminationHandler drainByName
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drainByName-ec2
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
      namePrefix: drain-ec2-
    parent: NodeTerminationHandler drainByName
    version: 6.83.4

- name: drainByName-ec2
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drainByName-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>
      rule: <drainByName-ec2>
      targetId: queue
    inputsDependOn:
      arn: [Queue drainByName-queue]
      rule: [EventRule drainByName-ec2]
    parent: NodeTerminationHandler drainByName
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drainByName-health
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
      namePrefix: drain-health-
    parent: NodeTerminationHandler drainByName
    version: 6.83.4

- name: drainByName-health
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy drainByName-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>
      rule: <drainByName-health>
      targetId: queue
    inputsDependOn:
      arn: [Queue drainByName-queue]
      rule: [EventRule drainByName-health]
    parent: NodeTerminationHandler drainByName
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: drainByName-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeTerminationHandler drainByName

- name: drainByName-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]}}}]}'
      role: <drainByName-podRole-role>
    inputsDependOn:
      policy: [Cluster racks, Cluster racks-eksCluster, Queue drainByName-queue]
      role: [Role drainByName-podRole-role]
    parent: ServiceRole drainByName-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: drainByName-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole drainByName-podRole
    version: 6.83.4

- name: drainByName-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: drain-
      sqsManagedSseEnabled: true
    parent: NodeTerminationHandler drainByName
    version: 6.83.4

- name: drainByName-queue
  type: aws:sqs/queuePolicy:QueuePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<drainByName-autoscaling>","arn:aws:events:us-west-2:210987654321:rule/<drainByName-ec2>","arn:aws:events:us-west-2:210987654321:rule/<drainByName-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<drainByName-queue name>
    inputsDependOn:
      policy:
        - EventRule drainByName-autoscaling
        - EventRule drainByName-ec2
        - EventRule drainByName-health
        - Queue drainByName-queue
      queueUrl: [Queue drainByName-queue]
    parent: NodeTerminationHandler drainByName
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: ebs
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      serviceAccountRoleArn: arn:aws:iam::210987654321:role/<ebs-podRole-role>
    inputsDependOn:
      addonVersion: [Hold ebs-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      serviceAccountRoleArn:
        - Role ebs-podRole-role
        - RolePolicy ebs-podRole-preset
        - RolePolicyAttachment ebs-podRole-d9c709f6
    parent: Addon ebs
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      serviceAccountRoleArn: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: ebs
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [Key key, ManagedNodeGroup managed]
    outputs:
      addon: <resource> Addon ebs, id <prod-eksCluster>:aws-ebs-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon ebs]
      addonVersion: [Hold ebs-version]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon ebs, id <unknown>
      addonVersion: <unknown>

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
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: ebs-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["kms:Decrypt","kms:DescribeKey","kms:Encrypt","kms:GenerateDataKey*","kms:ReEncrypt*"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]},{"Effect":"Allow","Action":["kms:CreateGrant","kms:ListGrants","kms:RevokeGrant"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"],"Condition":{"Bool":{"kms:GrantIsForAWSResource":["true"]}}}]}'
      role: <ebs-podRole-role>
    inputsDependOn:
      policy: [Cluster prod, Cluster prod-eksCluster, Key key]
      role: [Role ebs-podRole-role]
    parent: ServiceRole ebs-podRole
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: ebs-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:kube-system:ebs-csi-controller-sa"]}}}]}'
    inputsDependOn:
      assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]
    parent: ServiceRole ebs-podRole
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: ebs-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'aws-ebs-csi-driver 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon ebs
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: karpenter
  type: eks:index:Karpenter
  update:
    component: true
    dependsOn: [Cluster prod]
    outputs:
      chartValues:
        controller:
          env:
            - name: AWS_REGION
              value: us-west-2
        serviceAccount:
          annotations:
            eks.amazonaws.com/role-arn: arn:aws:iam::210987654321:role/eks/<karpenter-podRole-role>
          name: controller
        settings:
          clusterEndpoint: <prod-eksCluster endpoint>
          clusterName: <prod-eksCluster>
          interruptionQueue: <karpenter-queue name>
          isolatedVPC: true
      instanceProfileName: <karpenter-instanceProfile>
      namespace: karpenter
      nodeClassSpec:
        amiSelectorTerms:
          - alias: bottlerocket@v1.50.0
        instanceProfile: <karpenter-instanceProfile>
        securityGroupSelectorTerms:
          - id: <prod-eksCluster security group>
        subnetSelectorTerms:
          - id: subnet-0c40000000000000a
          - id: subnet-0c40000000000000b
        tags:
          team: platform
      nodeRoleArn: arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>
      nodeRoleName: <karpenter-instanceRole-role>
      queueName: <karpenter-queue name>
      releaseVersion: 1.50.0-0a1b2c3d
      roleArn: arn:aws:iam::210987654321:role/eks/<karpenter-podRole-role>
      serviceAccount: controller
    outputsDependOn:
      chartValues:
        - Cluster prod
        - Cluster prod-eksCluster
        - EventTarget karpenter-ec2
        - EventTarget karpenter-health
        - Queue karpenter-queue
        - Role karpenter-podRole-role
        - RolePolicy karpenter-podRole-preset
      instanceProfileName: [InstanceProfile karpenter-instanceProfile]
      nodeClassSpec: [Cluster prod, Hold karpenter-image, InstanceProfile karpenter-instanceProfile]
      nodeRoleArn:
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
      nodeRoleName:
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
      queueName: [EventTarget karpenter-ec2, EventTarget karpenter-health, Queue karpenter-queue]
      releaseVersion: [Hold karpenter-image]
      roleArn: [Role karpenter-podRole-role, RolePolicy karpenter-podRole-preset]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      chartValues: <unknown>
      instanceProfileName: <unknown>
      nodeClassSpec: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      queueName: <unknown>
      releaseVersion: <unknown>
      roleArn: <unknown>

- name: karpenter-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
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
        team: platform
    parent: Karpenter karpenter
    version: 6.83.4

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
    version: 6.83.4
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
        team: platform
    parent: Karpenter karpenter
    version: 6.83.4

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
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: karpenter-image
  type: eks:index:Hold
  update:
    inputs:
      key: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version december
      value: 1.50.0-0a1b2c3d
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Karpenter karpenter
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: karpenter-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      path: /eks/
      role: <karpenter-instanceRole-role>
      tags:
        team: platform
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<karpenter-instanceRole-role>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
        - VpcEndpoint prod-endpoint-autoscaling
        - VpcEndpoint prod-endpoint-ec2
        - VpcEndpoint prod-endpoint-ecr.api
        - VpcEndpoint prod-endpoint-ecr.dkr
        - VpcEndpoint prod-endpoint-eks
        - VpcEndpoint prod-endpoint-eks-auth
        - VpcEndpoint prod-endpoint-s3
        - VpcEndpoint prod-endpoint-sqs
        - VpcEndpoint prod-endpoint-ssm
        - VpcEndpoint prod-endpoint-sts
    parent: Karpenter karpenter
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <karpenter-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<karpenter-instanceRole-role name>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
        - VpcEndpoint prod-endpoint-autoscaling
        - VpcEndpoint prod-endpoint-ec2
        - VpcEndpoint prod-endpoint-ecr.api
        - VpcEndpoint prod-endpoint-ecr.dkr
        - VpcEndpoint prod-endpoint-eks
        - VpcEndpoint prod-endpoint-eks-auth
        - VpcEndpoint prod-endpoint-s3
        - VpcEndpoint prod-endpoint-sqs
        - VpcEndpoint prod-endpoint-ssm
        - VpcEndpoint prod-endpoint-sts

- name: karpenter-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Karpenter karpenter

- name: karpenter-instanceRole-0bb7f94d
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: karpenter-instanceRole-e1b295bd
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: karpenter-instanceRole-4b400672
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: karpenter-instanceRole-17e414ee
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: karpenter-instanceRole-bfa2acf8
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: karpenter-instanceRole-3eb088f2
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: karpenter-instanceRole-cbcc9295
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: karpenter-instanceRole-891b22df
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: karpenter-instanceRole-f1e0bd95
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    aliases:
      - spec:
          name: karpenter-instanceRole-03516f97
          noParent: false
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <karpenter-instanceRole-role>
    inputsDependOn:
      role: [Role karpenter-instanceRole-role]
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>
  nextPreview:
    aliases: <absent>
    deleteBeforeReplaceDefined: <absent>

- name: karpenter-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
      path: /eks/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        team: platform
    parent: ServiceRole karpenter-instanceRole
    version: 6.83.4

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
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:capacity-reservation/*","arn:aws:ec2:us-west-2:*:image/*","arn:aws:ec2:us-west-2:*:placement-group/*","arn:aws:ec2:us-west-2:*:security-group/*","arn:aws:ec2:us-west-2:*:snapshot/*","arn:aws:ec2:us-west-2:*:subnet/*"]},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances","ec2:CreateLaunchTemplate"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"],"ec2:CreateAction":["CreateFleet","CreateLaunchTemplate","RunInstances"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*"],"Condition":{"ForAllValues:StringEquals":{"aws:TagKeys":["Name","eks:eks-cluster-name","karpenter.sh/nodeclaim"]},"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringEqualsIfExists":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DeleteLaunchTemplate","ec2:TerminateInstances"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DescribeAvailabilityZones","ec2:DescribeCapacityReservations","ec2:DescribeImages","ec2:DescribeInstanceStatus","ec2:DescribeInstanceTypeOfferings","ec2:DescribeInstanceTypes","ec2:DescribeInstances","ec2:DescribeLaunchTemplates","ec2:DescribePlacementGroups","ec2:DescribeSecurityGroups","ec2:DescribeSpotPriceHistory","ec2:DescribeSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["ssm:GetParameter"],"Resource":["arn:aws:ssm:us-west-2::parameter/aws/service/*"]},{"Effect":"Allow","Action":["pricing:GetProducts"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetInstanceProfile","iam:ListInstanceProfiles"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeCluster"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["arc-zonal-shift:GetManagedResource"],"Resource":["*"],"Condition":{"StringEquals":{"arc-zonal-shift:ResourceIdentifier":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]}}},{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"]},{"Effect":"Allow","Action":["iam:PassRole"],"Resource":["arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"],"Condition":{"StringEquals":{"iam:PassedToService":["ec2.amazonaws.com","ec2.amazonaws.com.cn","ec2.c2s.ic.gov","ec2.sc2s.sgov.gov"]}}},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["spot.amazonaws.com"]}}}]}'
      role: <karpenter-podRole-role>
    inputsDependOn:
      policy:
        - Cluster prod
        - Cluster prod-eksCluster
        - Queue karpenter-queue
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
      role: [Role karpenter-podRole-role]
    parent: ServiceRole karpenter-podRole
    version: 6.83.4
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
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:karpenter:controller"]}}}]}'
      path: /eks/
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      tags:
        team: platform
    inputsDependOn:
      assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]
    parent: ServiceRole karpenter-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: karpenter-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: karpenter-
      sqsManagedSseEnabled: true
      tags:
        team: platform
    parent: Karpenter karpenter
    version: 6.83.4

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
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: key
  type: aws:kms/key:Key

- name: managed
  type: aws:eks/nodeGroup:NodeGroup
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<managed-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - VpcEndpoint prod-endpoint-autoscaling
      - VpcEndpoint prod-endpoint-ec2
      - VpcEndpoint prod-endpoint-ecr.api
      - VpcEndpoint prod-endpoint-ecr.dkr
      - VpcEndpoint prod-endpoint-eks
      - VpcEndpoint prod-endpoint-eks-auth
      - VpcEndpoint prod-endpoint-s3
      - VpcEndpoint prod-endpoint-sqs
      - VpcEndpoint prod-endpoint-ssm
      - VpcEndpoint prod-endpoint-sts
    hooks: [afterUpdate]
    ignoreChanges: [scalingConfig.desiredSize]
    inputs:
      amiType: AL2023_x86_64_STANDARD
      capacityType: ON_DEMAND
      clusterName: <prod-eksCluster>
      labels:
        pool: system
      launchTemplate:
        id: <managed-launchTemplate>
        version: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      scalingConfig:
        desiredSize: 2
        maxSize: 2
        minSize: 1
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      updateConfig:
        maxUnavailable: 1
      version: "1.35"
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      launchTemplate: [LaunchTemplate managed-launchTemplate]
      nodeRoleArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      subnetIds: [Cluster prod]
      version: [Cluster prod]
    parent: ManagedNodeGroup managed
    replacementTrigger: template=true customImage=false typeInTemplate=true
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<managed-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - VpcEndpoint prod-endpoint-autoscaling
      - VpcEndpoint prod-endpoint-ec2
      - VpcEndpoint prod-endpoint-ecr.api
      - VpcEndpoint prod-endpoint-ecr.dkr
      - VpcEndpoint prod-endpoint-eks
      - VpcEndpoint prod-endpoint-eks-auth
      - VpcEndpoint prod-endpoint-s3
      - VpcEndpoint prod-endpoint-sqs
      - VpcEndpoint prod-endpoint-ssm
      - VpcEndpoint prod-endpoint-sts
    inputs:
      clusterName: <unknown>
      launchTemplate:
        id: <unknown>
        version: <unknown>
      nodeRoleArn: <unknown>
      version: <unknown>

- name: managed
  type: eks:index:ManagedNodeGroup
  update:
    component: true
    outputs:
      imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
      launchTemplateId: <managed-launchTemplate>
      launchTemplateVersion: "1"
      nodeGroup: <resource> NodeGroup managed, id <prod-eksCluster>:<managed>
      nodeRoleArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      nodeRoleName: <managed-instanceRole-role>
      placementGroupName: ""
      releaseVersion: 1.35.0-20261101
    outputsDependOn:
      imageId: [NodeGroup managed]
      launchTemplateId: [LaunchTemplate managed-launchTemplate]
      launchTemplateVersion: [LaunchTemplate managed-launchTemplate]
      nodeGroup: [NodeGroup managed]
      nodeRoleArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      nodeRoleName:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
      releaseVersion: [NodeGroup managed]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeGroup: <resource> NodeGroup managed, id <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      releaseVersion: <unknown>
    outputsDependOn:
      imageId: <absent>

- name: managed-attempts
  type: eks:index:Hold
  update:
    inputs:
      key: 48854524dd95b180
    inputsDependOn:
      key: [Cluster prod, LaunchTemplate managed-launchTemplate]
    outputs:
      key: 48854524dd95b180
      value: 48854524dd95b180
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
    outputs:
      key: <unknown>
      value: <unknown>
  nextPreview:
    outputs: <absent>

- name: managed-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: managed-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: ManagedNodeGroup managed

- name: managed-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-17e414ee
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy
      role: <managed-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <managed-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <managed-instanceRole-role>
    inputsDependOn:
      role: [Role managed-instanceRole-role]
    parent: ServiceRole managed-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: managed-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole managed-instanceRole
    version: 6.83.4

- name: managed-launchTemplate
  type: aws:ec2/launchTemplate:LaunchTemplate
  update:
    hooks: [afterUpdate]
    inputs:
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs:
            encrypted: "true"
            volumeType: gp3
      instanceType: m6id.large
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      userData: |
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary="BOUNDARY"

        --BOUNDARY
        Content-Type: application/node.eks.aws

        ---
        apiVersion: node.eks.aws/v1alpha1
        kind: NodeConfig
        spec:
          instance:
            localStorage:
              strategy: RAID0

        --BOUNDARY--
    parent: ManagedNodeGroup managed
    version: 6.83.4

- name: managed-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: ManagedNodeGroup managed
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: managed-tag-k8s.io/cluster-autoscaler/node-template/label/pool
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: managed-tag-7d975c7dd2ff
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <managed Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/node-template/label/pool
        propagateAtLaunch: false
        value: system
    inputsDependOn:
      autoscalingGroupName: [NodeGroup managed]
    parent: ManagedNodeGroup managed
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: managed-tag-k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
  type: aws:autoscaling/tag:Tag
  update:
    aliases:
      - spec:
          name: managed-tag-ceedf1b8671b
          noParent: false
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <managed Auto Scaling group>
      tag:
        key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: false
        value: 250G
    inputsDependOn:
      autoscalingGroupName: [NodeGroup managed]
    parent: ManagedNodeGroup managed
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: own
  type: aws:autoscaling/group:Group
  update:
    dependsOn:
      - AccessEntry prod-eksCluster-<own-instanceRole-role>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role own-instanceRole-role
      - RolePolicyAttachment own-instanceRole-03516f97
      - RolePolicyAttachment own-instanceRole-17e414ee
      - RolePolicyAttachment own-instanceRole-3eb088f2
      - RolePolicyAttachment own-instanceRole-891b22df
      - RolePolicyAttachment own-instanceRole-e1b295bd
      - VpcEndpoint prod-endpoint-autoscaling
      - VpcEndpoint prod-endpoint-ec2
      - VpcEndpoint prod-endpoint-ecr.api
      - VpcEndpoint prod-endpoint-ecr.dkr
      - VpcEndpoint prod-endpoint-eks
      - VpcEndpoint prod-endpoint-eks-auth
      - VpcEndpoint prod-endpoint-s3
      - VpcEndpoint prod-endpoint-sqs
      - VpcEndpoint prod-endpoint-ssm
      - VpcEndpoint prod-endpoint-sts
    hooks: [afterUpdate]
    ignoreChanges: [desiredCapacity]
    inputs:
      desiredCapacity: 2
      instanceRefresh:
        preferences:
          maxHealthyPercentage: 110
          minHealthyPercentage: 100
        strategy: Rolling
      launchTemplate:
        name: <own-launchTemplate name>
        version: "1"
      maxSize: 2
      minSize: 1
      tags:
        - key: Name
          propagateAtLaunch: true
          value: <prod-eksCluster>-worker
        - key: k8s.io/cluster-autoscaler/enabled
          propagateAtLaunch: true
          value: "true"
        - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
          propagateAtLaunch: true
          value: 250G
        - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
          propagateAtLaunch: true
          value: :NoSchedule
        - key: k8s.io/cluster-autoscaler/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
        - key: kubernetes.io/cluster/<prod-eksCluster>
          propagateAtLaunch: true
          value: owned
      vpcZoneIdentifiers: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    inputsDependOn:
      launchTemplate: [LaunchTemplate own-launchTemplate]
      tags: [Cluster prod, Cluster prod-eksCluster]
      vpcZoneIdentifiers: [Cluster prod]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    dependsOn:
      - AccessEntry prod-eksCluster-<own-instanceRole-role name>
      - Addon prod-kube-proxy
      - Addon prod-vpc-cni
      - Role own-instanceRole-role
      - RolePolicyAttachment own-instanceRole-03516f97
      - RolePolicyAttachment own-instanceRole-17e414ee
      - RolePolicyAttachment own-instanceRole-3eb088f2
      - RolePolicyAttachment own-instanceRole-891b22df
      - RolePolicyAttachment own-instanceRole-e1b295bd
      - VpcEndpoint prod-endpoint-autoscaling
      - VpcEndpoint prod-endpoint-ec2
      - VpcEndpoint prod-endpoint-ecr.api
      - VpcEndpoint prod-endpoint-ecr.dkr
      - VpcEndpoint prod-endpoint-eks
      - VpcEndpoint prod-endpoint-eks-auth
      - VpcEndpoint prod-endpoint-s3
      - VpcEndpoint prod-endpoint-sqs
      - VpcEndpoint prod-endpoint-ssm
      - VpcEndpoint prod-endpoint-sts
    inputs:
      launchTemplate:
        version: <unknown>
      tags: <unknown>

- name: own
  type: eks:index:NodeGroupV2
  update:
    component: true
    outputs:
      autoScalingGroup: <resource> Group own, id <own>
      extraNodeSecurityGroups: []
      imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
      launchTemplateId: <own-launchTemplate>
      launchTemplateVersion: "1"
      nodeRoleArn: arn:aws:iam::210987654321:role/<own-instanceRole-role>
      nodeRoleName: <own-instanceRole-role>
      nodeSecurityGroup: <resource> SecurityGroup own-nodeSecurityGroup, id <own-nodeSecurityGroup>
      nodeSecurityGroupId: <own-nodeSecurityGroup>
      placementGroupName: ""
      releaseVersion: 1.50.0-0a1b2c3d
    outputsDependOn:
      autoScalingGroup: [Group own]
      imageId: [Cluster prod, Group own]
      launchTemplateId: [LaunchTemplate own-launchTemplate]
      launchTemplateVersion: [LaunchTemplate own-launchTemplate]
      nodeRoleArn:
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
      nodeRoleName:
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
      nodeSecurityGroup: [SecurityGroup own-nodeSecurityGroup]
      nodeSecurityGroupId:
        - SecurityGroup own-nodeSecurityGroup
        - SecurityGroupRule own-eksClusterIngressRule
        - SecurityGroupRule own-eksExtApiServerClusterIngressRule
        - SecurityGroupRule own-eksNodeClusterIngressRule
        - SecurityGroupRule own-eksNodeIngressRule
        - SecurityGroupRule own-eksNodeInternetEgressRule
      releaseVersion: [Cluster prod, Group own]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      autoScalingGroup: <resource> Group own, id <unknown>
      imageId: <unknown>
      launchTemplateId: <unknown>
      launchTemplateVersion: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup own-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      releaseVersion: <unknown>

- name: own-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 own
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: own-eksClusterIngressRule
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
      securityGroupId: <prod-eksClusterSecurityGroup>
      sourceSecurityGroupId: <own-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup own-nodeSecurityGroup]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: own-eksExtApiServerClusterIngressRule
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
      securityGroupId: <own-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup own-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: own-eksNodeClusterIngressRule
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
      securityGroupId: <own-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup own-nodeSecurityGroup]
      sourceSecurityGroupId: [Cluster prod, SecurityGroup prod-eksClusterSecurityGroup]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: own-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <own-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup own-nodeSecurityGroup]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: own-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <own-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup own-nodeSecurityGroup]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: own-image
  type: eks:index:Hold
  update:
    inputs:
      key: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id  1.50.0-0a1b2c3d
      value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: NodeGroupV2 own
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: own-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <own-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<own-instanceRole-role>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
        - VpcEndpoint prod-endpoint-autoscaling
        - VpcEndpoint prod-endpoint-ec2
        - VpcEndpoint prod-endpoint-ecr.api
        - VpcEndpoint prod-endpoint-ecr.dkr
        - VpcEndpoint prod-endpoint-eks
        - VpcEndpoint prod-endpoint-eks-auth
        - VpcEndpoint prod-endpoint-s3
        - VpcEndpoint prod-endpoint-sqs
        - VpcEndpoint prod-endpoint-ssm
        - VpcEndpoint prod-endpoint-sts
    parent: NodeGroupV2 own
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <own-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry prod-eksCluster-<own-instanceRole-role name>
        - Addon prod-kube-proxy
        - Addon prod-vpc-cni
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
        - VpcEndpoint prod-endpoint-autoscaling
        - VpcEndpoint prod-endpoint-ec2
        - VpcEndpoint prod-endpoint-ecr.api
        - VpcEndpoint prod-endpoint-ecr.dkr
        - VpcEndpoint prod-endpoint-eks
        - VpcEndpoint prod-endpoint-eks-auth
        - VpcEndpoint prod-endpoint-s3
        - VpcEndpoint prod-endpoint-sqs
        - VpcEndpoint prod-endpoint-ssm
        - VpcEndpoint prod-endpoint-sts

- name: own-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: NodeGroupV2 own

- name: own-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <own-instanceRole-role>
    inputsDependOn:
      role: [Role own-instanceRole-role]
    parent: ServiceRole own-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: own-instanceRole-17e414ee
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy
      role: <own-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role own-instanceRole-role]
    parent: ServiceRole own-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: own-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <own-instanceRole-role>
    inputsDependOn:
      role: [Role own-instanceRole-role]
    parent: ServiceRole own-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: own-instanceRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <own-instanceRole-role>
    inputsDependOn:
      policyArn: [Cluster prod]
      role: [Role own-instanceRole-role]
    parent: ServiceRole own-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: own-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <own-instanceRole-role>
    inputsDependOn:
      role: [Role own-instanceRole-role]
    parent: ServiceRole own-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: own-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole own-instanceRole
    version: 6.83.4

- name: own-launchTemplate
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
            volumeType: gp3
      iamInstanceProfile:
        name: <own-instanceProfile>
      imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
      instanceType: g5.xlarge
      metadataOptions:
        httpEndpoint: enabled
        httpPutResponseHopLimit: 1
        httpTokens: required
      networkInterfaces:
        - securityGroups: [<own-nodeSecurityGroup>, <prod-eksCluster security group>]
      tagSpecifications:
        - resourceType: instance
          tags:
            pulumi-eks-go/drain/<prod-eksCluster>: "true"
      userData: |
        [settings.bootstrap-commands.local-storage]
        commands = [ [ "apiclient", "ephemeral-storage", "init" ], [ "apiclient", "ephemeral-storage", "bind", "--dirs", "/var/lib/containerd", "/var/lib/kubelet", "/var/log/pods" ] ]
        essential = true
        mode = "always"

        [settings.kubernetes]
        api-server = "<prod-eksCluster endpoint>"
        cluster-certificate = "<prod-eksCluster CA>"
        cluster-dns-ip = "172.20.0.10"
        cluster-name = "<prod-eksCluster>"

        [settings.kubernetes.node-taints]
        "nvidia.com/gpu" = [ ":NoSchedule" ]
    inputsDependOn:
      iamInstanceProfile: [InstanceProfile own-instanceProfile]
      imageId: [Cluster prod]
      networkInterfaces:
        - Cluster prod
        - SecurityGroup own-nodeSecurityGroup
        - SecurityGroupRule own-eksClusterIngressRule
        - SecurityGroupRule own-eksExtApiServerClusterIngressRule
        - SecurityGroupRule own-eksNodeClusterIngressRule
        - SecurityGroupRule own-eksNodeIngressRule
        - SecurityGroupRule own-eksNodeInternetEgressRule
      tagSpecifications: [Cluster prod, Cluster prod-eksCluster]
      userData: [Cluster prod, Cluster prod-eksCluster]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      iamInstanceProfile:
        name: <unknown>
      imageId: <unknown>
      networkInterfaces:
        - securityGroups: <unknown>
      tagSpecifications: <unknown>
      userData: <unknown>

- name: own-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: own-nodeSecurityGroup
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      vpcId: [Cluster prod]
    parent: NodeGroupV2 own
    version: 6.83.4

- name: own-options
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: NodeGroupV2 own
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: own-terminationHook
  type: aws:autoscaling/lifecycleHook:LifecycleHook
  update:
    hooks: [afterUpdate]
    inputs:
      autoscalingGroupName: <own>
      defaultResult: CONTINUE
      heartbeatTimeout: 300
      lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
    inputsDependOn:
      autoscalingGroupName: [Group own]
    parent: NodeGroupV2 own
    version: 6.83.4
  firstPreview:
    inputs:
      autoscalingGroupName: <unknown>

- name: pinnedKarpenter
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon racks-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <racks-eksCluster>
      namespace: kube-system
      roleArn: arn:aws:iam::210987654321:role/<pinnedKarpenter-podRole-role>
      serviceAccount: karpenter
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      roleArn: [Role pinnedKarpenter-podRole-role, RolePolicy pinnedKarpenter-podRole-preset]
    parent: Karpenter pinnedKarpenter
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: pinnedKarpenter
  type: eks:index:Karpenter
  update:
    component: true
    dependsOn: [Cluster racks]
    outputs:
      chartValues:
        controller:
          env:
            - name: AWS_REGION
              value: us-west-2
        serviceAccount:
          name: karpenter
        settings:
          clusterEndpoint: <racks-eksCluster endpoint>
          clusterName: <racks-eksCluster>
          interruptionQueue: <pinnedKarpenter-queue name>
          isolatedVPC: false
      instanceProfileName: <pinnedKarpenter-instanceProfile>
      namespace: kube-system
      nodeClassSpec:
        amiSelectorTerms:
          - alias: al2023@v20261101
        instanceProfile: <pinnedKarpenter-instanceProfile>
        securityGroupSelectorTerms:
          - id: <racks-eksCluster security group>
        subnetSelectorTerms:
          - id: subnet-0d00000000000000a
          - id: subnet-0d00000000000000b
          - id: subnet-0d00000000000000c
      nodeRoleArn: arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>
      nodeRoleName: <pinnedKarpenter-instanceRole-role>
      queueName: <pinnedKarpenter-queue name>
      releaseVersion: 1.35.0-20261101
      roleArn: arn:aws:iam::210987654321:role/<pinnedKarpenter-podRole-role>
      serviceAccount: karpenter
    outputsDependOn:
      chartValues:
        - Cluster racks
        - Cluster racks-eksCluster
        - EventTarget pinnedKarpenter-ec2
        - EventTarget pinnedKarpenter-health
        - PodIdentityAssociation pinnedKarpenter
        - Queue pinnedKarpenter-queue
        - Role pinnedKarpenter-podRole-role
        - RolePolicy pinnedKarpenter-podRole-preset
      instanceProfileName: [InstanceProfile pinnedKarpenter-instanceProfile]
      nodeClassSpec: [Cluster racks, InstanceProfile pinnedKarpenter-instanceProfile]
      nodeRoleArn:
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
      nodeRoleName:
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
      queueName:
        - EventTarget pinnedKarpenter-ec2
        - EventTarget pinnedKarpenter-health
        - Queue pinnedKarpenter-queue
      roleArn:
        - PodIdentityAssociation pinnedKarpenter
        - Role pinnedKarpenter-podRole-role
        - RolePolicy pinnedKarpenter-podRole-preset
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      chartValues: <unknown>
      instanceProfileName: <unknown>
      nodeClassSpec: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      queueName: <unknown>
      roleArn: <unknown>

- name: pinnedKarpenter-clusterKnownAs
  type: eks:index:Hold
  update:
    inputs:
      key: <racks-eksCluster>
      value: resource
    inputsDependOn:
      key: [Cluster racks, Cluster racks-eksCluster]
    parent: Karpenter pinnedKarpenter
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: pinnedKarpenter-ec2
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail-type":["EC2 Capacity Reservation Instance Interruption Warning","EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
      namePrefix: karpenter-ec2-
    parent: Karpenter pinnedKarpenter
    version: 6.83.4

- name: pinnedKarpenter-ec2
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy pinnedKarpenter-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>
      rule: <pinnedKarpenter-ec2>
      targetId: queue
    inputsDependOn:
      arn: [Queue pinnedKarpenter-queue]
      rule: [EventRule pinnedKarpenter-ec2]
    parent: Karpenter pinnedKarpenter
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: pinnedKarpenter-health
  type: aws:cloudwatch/eventRule:EventRule
  update:
    hooks: [afterUpdate]
    inputs:
      eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
      namePrefix: karpenter-health-
    parent: Karpenter pinnedKarpenter
    version: 6.83.4

- name: pinnedKarpenter-health
  type: aws:cloudwatch/eventTarget:EventTarget
  update:
    dependsOn: [QueuePolicy pinnedKarpenter-queue]
    hooks: [afterUpdate]
    inputs:
      arn: arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>
      rule: <pinnedKarpenter-health>
      targetId: queue
    inputsDependOn:
      arn: [Queue pinnedKarpenter-queue]
      rule: [EventRule pinnedKarpenter-health]
    parent: Karpenter pinnedKarpenter
    version: 6.83.4
  firstPreview:
    inputs:
      arn: <unknown>
      rule: <unknown>

- name: pinnedKarpenter-image
  type: eks:index:Hold
  update:
    inputs:
      key: us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version  1.35.0-20261101
      value: 1.35.0-20261101
    inputsDependOn:
      key: [Cluster racks]
    parent: Karpenter pinnedKarpenter
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: pinnedKarpenter-instanceProfile
  type: aws:iam/instanceProfile:InstanceProfile
  update:
    hooks: [afterUpdate]
    inputs:
      role: <pinnedKarpenter-instanceRole-role>
    inputsDependOn:
      role:
        - AccessEntry racks-eksCluster-<pinnedKarpenter-instanceRole-role>
        - Addon racks-kube-proxy
        - Addon racks-vpc-cni
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
    parent: Karpenter pinnedKarpenter
    replacementTrigger: first
    version: 6.83.4
  firstPreview:
    inputs:
      role: <pinnedKarpenter-instanceRole-role name>
    inputsDependOn:
      role:
        - AccessEntry racks-eksCluster-<pinnedKarpenter-instanceRole-role name>
        - Addon racks-kube-proxy
        - Addon racks-vpc-cni
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd

- name: pinnedKarpenter-instanceRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Karpenter pinnedKarpenter

- name: pinnedKarpenter-instanceRole-03516f97
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      role: <pinnedKarpenter-instanceRole-role>
    inputsDependOn:
      role: [Role pinnedKarpenter-instanceRole-role]
    parent: ServiceRole pinnedKarpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: pinnedKarpenter-instanceRole-3eb088f2
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      role: <pinnedKarpenter-instanceRole-role>
    inputsDependOn:
      role: [Role pinnedKarpenter-instanceRole-role]
    parent: ServiceRole pinnedKarpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: pinnedKarpenter-instanceRole-e1b295bd
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      role: <pinnedKarpenter-instanceRole-role>
    inputsDependOn:
      role: [Role pinnedKarpenter-instanceRole-role]
    parent: ServiceRole pinnedKarpenter-instanceRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: pinnedKarpenter-instanceRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    parent: ServiceRole pinnedKarpenter-instanceRole
    version: 6.83.4

- name: pinnedKarpenter-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Karpenter pinnedKarpenter

- name: pinnedKarpenter-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:capacity-reservation/*","arn:aws:ec2:us-west-2:*:image/*","arn:aws:ec2:us-west-2:*:placement-group/*","arn:aws:ec2:us-west-2:*:security-group/*","arn:aws:ec2:us-west-2:*:snapshot/*","arn:aws:ec2:us-west-2:*:subnet/*"]},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances","ec2:CreateLaunchTemplate"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<racks-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<racks-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"],"ec2:CreateAction":["CreateFleet","CreateLaunchTemplate","RunInstances"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*"],"Condition":{"ForAllValues:StringEquals":{"aws:TagKeys":["Name","eks:eks-cluster-name","karpenter.sh/nodeclaim"]},"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]},"StringEqualsIfExists":{"aws:RequestTag/eks:eks-cluster-name":["<racks-eksCluster>"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DeleteLaunchTemplate","ec2:TerminateInstances"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DescribeAvailabilityZones","ec2:DescribeCapacityReservations","ec2:DescribeImages","ec2:DescribeInstanceStatus","ec2:DescribeInstanceTypeOfferings","ec2:DescribeInstanceTypes","ec2:DescribeInstances","ec2:DescribeLaunchTemplates","ec2:DescribePlacementGroups","ec2:DescribeSecurityGroups","ec2:DescribeSpotPriceHistory","ec2:DescribeSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["ssm:GetParameter"],"Resource":["arn:aws:ssm:us-west-2::parameter/aws/service/*"]},{"Effect":"Allow","Action":["pricing:GetProducts"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetInstanceProfile","iam:ListInstanceProfiles"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeCluster"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]},{"Effect":"Allow","Action":["arc-zonal-shift:GetManagedResource"],"Resource":["*"],"Condition":{"StringEquals":{"arc-zonal-shift:ResourceIdentifier":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]}}},{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>"]},{"Effect":"Allow","Action":["iam:PassRole"],"Resource":["arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>"],"Condition":{"StringEquals":{"iam:PassedToService":["ec2.amazonaws.com","ec2.amazonaws.com.cn","ec2.c2s.ic.gov","ec2.sc2s.sgov.gov"]}}},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["spot.amazonaws.com"]}}}]}'
      role: <pinnedKarpenter-podRole-role>
    inputsDependOn:
      policy:
        - Cluster racks
        - Cluster racks-eksCluster
        - Queue pinnedKarpenter-queue
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
      role: [Role pinnedKarpenter-podRole-role]
    parent: ServiceRole pinnedKarpenter-podRole
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: pinnedKarpenter-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole pinnedKarpenter-podRole
    version: 6.83.4

- name: pinnedKarpenter-queue
  type: aws:sqs/queue:Queue
  update:
    hooks: [afterUpdate]
    inputs:
      messageRetentionSeconds: 300
      namePrefix: karpenter-
      sqsManagedSseEnabled: true
    parent: Karpenter pinnedKarpenter
    version: 6.83.4

- name: pinnedKarpenter-queue
  type: aws:sqs/queuePolicy:QueuePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<pinnedKarpenter-ec2>","arn:aws:events:us-west-2:210987654321:rule/<pinnedKarpenter-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
      queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<pinnedKarpenter-queue name>
    inputsDependOn:
      policy:
        - EventRule pinnedKarpenter-ec2
        - EventRule pinnedKarpenter-health
        - Queue pinnedKarpenter-queue
      queueUrl: [Queue pinnedKarpenter-queue]
    parent: Karpenter pinnedKarpenter
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      queueUrl: <unknown>

- name: prod
  type: eks:index:Cluster
  update:
    component: true
    dependsOn: [SecurityGroup bastion]
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <prod-eksCluster CA>
      clusterIngressRuleId: <prod-eksClusterIngressRule rule id>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
      clusterSecurityGroupId: <prod-eksClusterSecurityGroup>
      core:
        accessEntries: []
        cluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
        clusterIamRole: <resource> Role prod-eksRole-role, id <prod-eksRole-role>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <prod-eksClusterSecurityGroup>
        endpoint: <prod-eksCluster endpoint>
        instanceRoles: []
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <prod-eksCluster CA>
                server: <prod-eksCluster endpoint>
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
                    - <prod-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
        privateSubnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        provider: <resource> kubernetes prod-eks-k8s
        storageClasses:
          fast: <resource> StorageClass prod-fast, id <prod-fast>
        subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        vpcCni: <resource> VpcCniAddon prod-vpc-cni
        vpcId: vpc-0c000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster prod-eksCluster, id <prod-eksCluster>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <prod-eksClusterIngressRule>
      endpoint: <prod-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>
        authenticationMode: API
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <prod-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b
        credentials: {}
        defaults: secure
        endpoint: <prod-eksCluster endpoint>
        hasCompute: false
        hasOidcProvider: true
        ipFamily: ipv4
        issuer: <prod-eksCluster issuer>
        mappedRoles: {}
        name: <prod-eksCluster>
        nodePolicies: [AmazonSSMManagedInstanceCore]
        nodesNeed:
          - <urn> Addon prod-vpc-cni
          - <urn> Addon prod-kube-proxy
          - <urn> VpcEndpoint prod-endpoint-ec2
          - <urn> VpcEndpoint prod-endpoint-ecr.api
          - <urn> VpcEndpoint prod-endpoint-ecr.dkr
          - <urn> VpcEndpoint prod-endpoint-s3
          - <urn> VpcEndpoint prod-endpoint-sts
          - <urn> VpcEndpoint prod-endpoint-eks-auth
          - <urn> VpcEndpoint prod-endpoint-sqs
          - <urn> VpcEndpoint prod-endpoint-ssm
          - <urn> VpcEndpoint prod-endpoint-eks
          - <urn> VpcEndpoint prod-endpoint-autoscaling
        primarySecurityGroupId: <prod-eksCluster security group>
        privateEndpoint: true
        publicEndpoint: false
        serviceCidr: 172.20.0.0/16
        version: "1.35"
        vpcEndpoints:
          services: [ec2, ecr.api, ecr.dkr, s3, sts, eks-auth, sqs, ssm, eks, autoscaling]
          subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: arn:aws:iam::210987654321:role/<prod-hybridRole-role>
      instanceRoles: []
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <prod-eksCluster CA>
              server: <prod-eksCluster endpoint>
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
                  - <prod-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <prod-eksCluster>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <prod-nodeSecurityGroup>
      nodeSecurityGroupId: <prod-nodeSecurityGroup>
      oidcIssuer: <prod-eksCluster issuer without https://>
      oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
      oidcProviderUrl: <prod-eksCluster issuer>
      primarySecurityGroupId: <prod-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster prod-eksCluster]
      certificateAuthority: [Cluster prod-eksCluster]
      clusterIngressRuleId: [SecurityGroupRule prod-eksClusterIngressRule]
      clusterSecurityGroup: [SecurityGroup prod-eksClusterSecurityGroup]
      clusterSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      core:
        - Cluster prod-eksCluster
        - OpenIdConnectProvider prod-oidcProvider
        - Role prod-eksRole-role
        - SecurityGroup prod-eksClusterSecurityGroup
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - StorageClass prod-fast
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s
      eksCluster: [Cluster prod-eksCluster]
      eksClusterIngressRule: [SecurityGroupRule prod-eksClusterIngressRule]
      endpoint: [Cluster prod-eksCluster]
      facts: [Cluster prod-eksCluster]
      hybridNodeRoleArn:
        - AccessEntry prod-eksCluster-<prod-hybridRole-role>
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df
      kubeconfig: [Cluster prod-eksCluster]
      kubeconfigJson: [Cluster prod-eksCluster]
      name: [Cluster prod-eksCluster]
      nodeSecurityGroup: [SecurityGroup prod-nodeSecurityGroup]
      nodeSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      oidcIssuer: [Cluster prod-eksCluster]
      oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
      oidcProviderUrl: [Cluster prod-eksCluster]
      primarySecurityGroupId: [Cluster prod-eksCluster]
      version: [Cluster prod-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterIngressRuleId: <unknown>
      clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster prod-eksCluster, id <unknown>
        clusterIamRole: <resource> Role prod-eksRole-role, id <unknown>
        clusterSecurityGroup: <resource> SecurityGroup prod-eksClusterSecurityGroup, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
        nodeGroupOptions:
          clusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
          nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>
        storageClasses:
          fast: <resource> StorageClass prod-fast, id <unknown>
      eksCluster: <resource> Cluster prod-eksCluster, id <unknown>
      eksClusterIngressRule: <resource> SecurityGroupRule prod-eksClusterIngressRule, id <unknown>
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
        version: <unknown>
      hybridNodeRoleArn: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroup: <resource> SecurityGroup prod-nodeSecurityGroup, id <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderArn: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>
    outputsDependOn:
      hybridNodeRoleArn:
        - AccessEntry prod-eksCluster-<prod-hybridRole-role name>
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df

- name: prod-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: secure
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <prod-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<prod-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster prod-eksCluster]
      kubeconfig: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: prod-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold prod-inputs]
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
      remoteNetworkConfig:
        remoteNodeNetworks:
          cidrs: [192.168.0.0/24]
        remotePodNetworks:
          cidrs: [172.16.0.0/16]
      roleArn: arn:aws:iam::210987654321:role/<prod-eksRole-role>
      tags:
        Name: prod-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: false
        securityGroupIds: [<prod-eksClusterSecurityGroup>]
        subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    inputsDependOn:
      roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-4b490823]
      vpcConfig: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>
      vpcConfig:
        securityGroupIds: <unknown>

- name: prod-eksCluster-<karpenter-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of karpenter-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<karpenter-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<karpenter-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of karpenter-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<karpenter-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <karpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<managed-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of managed-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<managed-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<managed-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of managed-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<managed-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <managed-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<own-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of own-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<own-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<own-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of own-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<own-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<own-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn:
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <own-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-<prod-hybridRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-hybridRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-hybridRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: HYBRID_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df
    parent: Cluster prod-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: prod-eksCluster-<prod-hybridRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: prod-eksCluster-<digest of prod-hybridRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold prod-eksCluster-entry-<prod-hybridRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<prod-hybridRole-role>
      type: HYBRID_LINUX
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
      principalArn:
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df
    parent: Cluster prod-eksCluster
    protect: false
    replacementTrigger: <prod-hybridRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: prod-eksCluster-account-external-secrets.external-secrets
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-account-d846e28725d1
          noParent: false
    dependsOn: [PodIdentityAssociation secrets]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      configurationValues: [Cluster prod]
      resolveConflictsOnCreate: [Cluster prod]
      resolveConflictsOnUpdate: [Cluster prod]
    parent: Cluster prod-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: prod-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: Cluster prod-eksCluster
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

- name: prod-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-eksCluster-entry-<karpenter-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of karpenter-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<karpenter-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of karpenter-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role karpenter-instanceRole-role
        - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
        - RolePolicyAttachment karpenter-instanceRole-4b400672
        - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
        - RolePolicyAttachment karpenter-instanceRole-cbcc9295
        - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<managed-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of managed-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<managed-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of managed-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<managed-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role managed-instanceRole-role
        - RolePolicyAttachment managed-instanceRole-03516f97
        - RolePolicyAttachment managed-instanceRole-17e414ee
        - RolePolicyAttachment managed-instanceRole-3eb088f2
        - RolePolicyAttachment managed-instanceRole-891b22df
        - RolePolicyAttachment managed-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<own-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of own-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<own-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of own-instanceRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<own-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod
        - Cluster prod-eksCluster
        - Role own-instanceRole-role
        - RolePolicyAttachment own-instanceRole-03516f97
        - RolePolicyAttachment own-instanceRole-17e414ee
        - RolePolicyAttachment own-instanceRole-3eb088f2
        - RolePolicyAttachment own-instanceRole-891b22df
        - RolePolicyAttachment own-instanceRole-e1b295bd
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksCluster-entry-<prod-hybridRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-hybridRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-eksCluster-entry-<prod-hybridRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: prod-eksCluster-entry-<digest of prod-hybridRole-role>
          noParent: false
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-hybridRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster prod-eksCluster
        - Role prod-hybridRole-role
        - RolePolicy prod-hybridRole-cluster
        - RolePolicyAttachment prod-hybridRole-22021ef5
        - RolePolicyAttachment prod-hybridRole-891b22df
    parent: Cluster prod-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: prod-eksClusterIngressRule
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
      securityGroupId: <prod-eksClusterSecurityGroup>
      sourceSecurityGroupId: <prod-nodeSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksClusterInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksClusterSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-eksClusterSecurityGroup
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-eksExtApiServerClusterIngressRule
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
      securityGroupId: <prod-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeClusterIngressRule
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
      securityGroupId: <prod-nodeSecurityGroup>
      sourceSecurityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 65535
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>

- name: prod-eksNodeIngressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: Between nodes
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-nodeSecurityGroup>
      self: true
      toPort: 0
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksNodeInternetEgressRule
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [0.0.0.0/0]
      description: All outbound traffic
      fromPort: 0
      protocol: "-1"
      securityGroupId: <prod-nodeSecurityGroup>
      toPort: 0
      type: egress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-nodeSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <prod-eksRole-role>
    inputsDependOn:
      role: [Role prod-eksRole-role]
    parent: ServiceRole prod-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole prod-eksRole
    version: 6.83.4

- name: prod-endpoint-autoscaling
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.autoscaling
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-autoscaling
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-ec2
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.ec2
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-ec2
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-ecr.api
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.ecr.api
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-ecr.api
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-ecr.dkr
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.ecr.dkr
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-ecr.dkr
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-eks
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.eks
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-eks
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-eks-auth
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.eks-auth
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-eks-auth
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-s3
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: false
      routeTableIds: [rtb-24f9afe71bc4a97a7]
      serviceName: com.amazonaws.us-west-2.s3
      tags:
        Name: prod-endpoint-s3
      vpcEndpointType: Gateway
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-endpoint-sqs
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.sqs
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-sqs
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-ssm
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.ssm
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-ssm
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-endpoint-sts
  type: aws:ec2/vpcEndpoint:VpcEndpoint
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      privateDnsEnabled: true
      securityGroupIds: [<prod-vpcEndpoints>]
      serviceName: com.amazonaws.us-west-2.sts
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      tags:
        Name: prod-endpoint-sts
      vpcEndpointType: Interface
      vpcId: vpc-0c000000000000000
    inputsDependOn:
      securityGroupIds: [SecurityGroup prod-vpcEndpoints]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupIds: <unknown>

- name: prod-fast
  type: kubernetes:storage.k8s.io/v1:StorageClass
  update:
    dependsOn: [AccessEntry prod-eksCluster-<prod-hybridRole-role>]
    inputs:
      allowedTopologies:
        - matchLabelExpressions:
            - key: topology.kubernetes.io/zone
              values: [us-west-2a]
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {}
      parameters:
        encrypted: "true"
        iopsPerGB: "50"
        type: io2
      provisioner: ebs.csi.aws.com
      volumeBindingMode: WaitForFirstConsumer
    parent: Cluster prod
    provider: kubernetes prod-eks-k8s
    version: 4.32.0
  firstPreview:
    dependsOn: [AccessEntry prod-eksCluster-<prod-hybridRole-role name>]

- name: prod-hybridRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster prod

- name: prod-hybridRole-22021ef5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
      role: <prod-hybridRole-role>
    inputsDependOn:
      role: [Role prod-hybridRole-role]
    parent: ServiceRole prod-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-hybridRole-891b22df
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore
      role: <prod-hybridRole-role>
    inputsDependOn:
      role: [Role prod-hybridRole-role]
    parent: ServiceRole prod-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: prod-hybridRole-cluster
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["eks:DescribeCluster","eks:ListAccessEntries"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["eks-auth:AssumeRoleForPodIdentity"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["ssm:DescribeInstanceInformation"],"Resource":["*"]},{"Effect":"Allow","Action":["ssm:DeregisterManagedInstance"],"Resource":["arn:aws:ssm:us-west-2:210987654321:managed-instance/*"],"Condition":{"StringEquals":{"ssm:resourceTag/EKSClusterARN":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]}}}]}'
      role: <prod-hybridRole-role>
    inputsDependOn:
      policy: [Cluster prod-eksCluster]
      role: [Role prod-hybridRole-role]
    parent: ServiceRole prod-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: prod-hybridRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ssm.amazonaws.com"},"Action":["sts:AssumeRole"],"Condition":{"ArnLike":{"aws:SourceArn":["arn:aws:ssm:us-west-2:210987654321:*"]},"StringEquals":{"aws:SourceAccount":["210987654321"]}}}]}'
    inputsDependOn:
      assumeRolePolicy: [Cluster prod-eksCluster]
    parent: ServiceRole prod-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: prod-identityProvider
  type: aws:eks/identityProviderConfig:IdentityProviderConfig
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      oidc:
        clientId: kubernetes
        groupsClaim: groups
        groupsPrefix: 'oidc:'
        identityProviderConfigName: oidc
        issuerUrl: https://login.example.com
        requiredClaims:
          hd: example.com
        usernameClaim: email
        usernamePrefix: 'oidc:'
    inputsDependOn:
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: prod-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, remoteNetworks]
      value: "false"
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-kube-proxy-version]
      clusterName: [Cluster prod-eksCluster]
    parent: Cluster prod
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-kube-proxy-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-nodeSecurityGroup
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      revokeRulesOnDelete: true
      tags:
        Name: prod-nodeSecurityGroup
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: prod-oidcProvider
  type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
  update:
    hooks: [afterUpdate]
    ignoreChanges: [thumbprintLists]
    inputs:
      clientIdLists: [sts.amazonaws.com]
      url: <prod-eksCluster issuer>
    inputsDependOn:
      url: [Cluster prod-eksCluster]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      url: <unknown>

- name: prod-privateAccess-0
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: prod-privateAccess-5feceb66ffc8
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <unknown>
      sourceSecurityGroupId: <unknown>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup bastion]
    parent: Cluster prod
    version: 6.83.4

- name: prod-privateAccess-172.16.0.0/16
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-privateAccess-15c14477622e
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [172.16.0.0/16]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-privateAccess-192.168.0.0/24
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-privateAccess-bdd8f857ef56
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [192.168.0.0/24]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-privateAccess-192.168.8.0/24
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-privateAccess-5b43cc692f79
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [192.168.8.0/24]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-privateAccess-2001-db8-1--/48
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-privateAccess-cafdf18cf823
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: To the API server
      fromPort: 443
      ipv6CidrBlocks: ['2001:db8:1::/48']
      protocol: tcp
      securityGroupId: <prod-eksClusterSecurityGroup>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
    parent: Cluster prod
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: prod-privateAccess-<bastion>
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: prod-privateAccess-<digest of bastion>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <prod-eksClusterSecurityGroup>
      sourceSecurityGroupId: <bastion>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]
      sourceSecurityGroupId: [SecurityGroup bastion]
    parent: Cluster prod
    version: 6.83.4
  firstPreview: <absent>

- name: prod-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold prod-vpc-cni-version]
      clusterName: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: prod-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <prod-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster prod
    providers:
      kubernetes: kubernetes prod-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon prod-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: prod-vpc-cni-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster prod
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: prod-vpc-cni-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod-eksCluster]
      value: [Cluster prod-eksCluster]
    parent: VpcCniAddon prod-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: prod-vpcEndpoints
  type: aws:ec2/securityGroup:SecurityGroup
  update:
    hooks: [afterUpdate]
    inputs:
      description: Managed by Pulumi
      ingress:
        - cidrBlocks: [10.0.0.0/16]
          fromPort: 443
          protocol: tcp
          toPort: 443
      tags:
        Name: prod-vpcEndpoints
      vpcId: vpc-0c000000000000000
    parent: Cluster prod
    version: 6.83.4

- name: racks
  type: eks:index:Cluster
  update:
    component: true
    outputs:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>
      authenticationMode: API
      autoModeNodeRoleName: ""
      awsVersion: "6"
      certificateAuthority: <racks-eksCluster CA>
      clusterIngressRuleId: ""
      clusterSecurityGroupId: <racks-eksCluster security group>
      core:
        accessEntries: []
        cluster: <resource> Cluster racks-eksCluster, id <racks-eksCluster>
        clusterIamRole: <resource> Role racks-eksRole-role, id <racks-eksRole-role>
        endpoint: <racks-eksCluster endpoint>
        instanceRoles: []
        kubeconfig:
          apiVersion: v1
          clusters:
            - cluster:
                certificate-authority-data: <racks-eksCluster CA>
                server: <racks-eksCluster endpoint>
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
                    - <racks-eksCluster>
                    - --output
                    - json
                  command: aws
                  env:
                    - name: KUBERNETES_EXEC_INFO
                      value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
        nodeGroupOptions: {}
        provider: <resource> kubernetes racks-eks-k8s
        storageClasses: {}
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        vpcCni: <resource> VpcCniAddon racks-vpc-cni
        vpcId: vpc-0d000000000000000
      defaultNodeGroupAsgName: ""
      defaults: secure
      eksCluster: <resource> Cluster racks-eksCluster, id <racks-eksCluster>
      endpoint: <racks-eksCluster endpoint>
      facts:
        arn: arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>
        authenticationMode: API
        autoMode: false
        awsVersion: "6"
        certificateAuthority: <racks-eksCluster CA>
        cni:
          prefixDelegation: false
          windows: false
        controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
        credentials: {}
        defaults: secure
        endpoint: <racks-eksCluster endpoint>
        hasCompute: false
        ipFamily: ipv4
        issuer: <racks-eksCluster issuer>
        mappedRoles: {}
        name: <racks-eksCluster>
        nodesNeed: [<urn> Addon racks-vpc-cni, <urn> Addon racks-kube-proxy]
        primarySecurityGroupId: <racks-eksCluster security group>
        privateEndpoint: false
        publicEndpoint: true
        serviceCidr: 10.100.0.0/16
        version: "1.35"
      fargateProfileId: ""
      fargateProfileStatus: ""
      hybridNodeRoleArn: arn:aws:iam::210987654321:role/<racks-hybridRole-role>
      instanceRoles: []
      kubeconfig:
        apiVersion: v1
        clusters:
          - cluster:
              certificate-authority-data: <racks-eksCluster CA>
              server: <racks-eksCluster endpoint>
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
                  - <racks-eksCluster>
                  - --output
                  - json
                command: aws
                env:
                  - name: KUBERNETES_EXEC_INFO
                    value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'
      kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<racks-eksCluster endpoint>","certificate-authority-data":"<racks-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<racks-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
      name: <racks-eksCluster>
      nodeSecurityGroupId: <racks-eksCluster security group>
      oidcIssuer: <racks-eksCluster issuer without https://>
      oidcProviderArn: ""
      oidcProviderUrl: <racks-eksCluster issuer>
      primarySecurityGroupId: <racks-eksCluster security group>
      version: "1.35"
    outputsDependOn:
      arn: [Cluster racks-eksCluster]
      certificateAuthority: [Cluster racks-eksCluster]
      clusterSecurityGroupId: [Cluster racks-eksCluster]
      core:
        - Cluster racks-eksCluster
        - Role racks-eksRole-role
        - VpcCniAddon racks-vpc-cni
        - kubernetes racks-eks-k8s
      eksCluster: [Cluster racks-eksCluster]
      endpoint: [Cluster racks-eksCluster]
      facts: [Cluster racks-eksCluster]
      hybridNodeRoleArn:
        - AccessEntry racks-eksCluster-<racks-hybridRole-role>
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5
      kubeconfig: [Cluster racks-eksCluster]
      kubeconfigJson: [Cluster racks-eksCluster]
      name: [Cluster racks-eksCluster]
      nodeSecurityGroupId: [Cluster racks-eksCluster]
      oidcIssuer: [Cluster racks-eksCluster]
      oidcProviderUrl: [Cluster racks-eksCluster]
      primarySecurityGroupId: [Cluster racks-eksCluster]
      version: [Cluster racks-eksCluster]
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      arn: <unknown>
      certificateAuthority: <unknown>
      clusterSecurityGroupId: <unknown>
      core:
        cluster: <resource> Cluster racks-eksCluster, id <unknown>
        clusterIamRole: <resource> Role racks-eksRole-role, id <unknown>
        endpoint: <unknown>
        kubeconfig: <unknown>
      eksCluster: <resource> Cluster racks-eksCluster, id <unknown>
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
        version: <unknown>
      hybridNodeRoleArn: <unknown>
      kubeconfig: <unknown>
      kubeconfigJson: <unknown>
      name: <unknown>
      nodeSecurityGroupId: <unknown>
      oidcIssuer: <unknown>
      oidcProviderUrl: <unknown>
      primarySecurityGroupId: <unknown>
      version: <unknown>
    outputsDependOn:
      hybridNodeRoleArn:
        - AccessEntry racks-eksCluster-<racks-hybridRole-role name>
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5

- name: racks-awsVersion
  type: eks:index:Hold
  update:
    inputs:
      value: "6"
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-birth
  type: eks:index:Hold
  update:
    inputs:
      key: ""
      value: secure
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-coredns-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-eks-k8s
  type: pulumi:providers:kubernetes
  update:
    inputs:
      clusterIdentifier: <racks-eksCluster endpoint>
      kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<racks-eksCluster endpoint>","certificate-authority-data":"<racks-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<racks-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    inputsDependOn:
      clusterIdentifier: [Cluster racks-eksCluster]
      kubeconfig: [Cluster racks-eksCluster]
    parent: Cluster racks
    version: 4.32.0
  firstPreview:
    inputs:
      clusterIdentifier: <unknown>
      kubeconfig: <unknown>

- name: racks-eksCluster
  type: aws:eks/cluster:Cluster
  update:
    dependsOn: [Hold racks-inputs]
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
      remoteNetworkConfig:
        remoteNodeNetworks:
          cidrs: [192.168.0.0/24]
      roleArn: arn:aws:iam::210987654321:role/<racks-eksRole-role>
      tags:
        Name: racks-eksCluster
        pulumi-eks-go/defaults: secure
      vpcConfig:
        subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    inputsDependOn:
      roleArn: [Role racks-eksRole-role, RolePolicyAttachment racks-eksRole-4b490823]
    parent: Cluster racks
    version: 6.83.4
  firstPreview:
    inputs:
      roleArn: <unknown>

- name: racks-eksCluster-<pinnedKarpenter-instanceRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: racks-eksCluster-<digest of pinnedKarpenter-instanceRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold racks-eksCluster-entry-<pinnedKarpenter-instanceRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      principalArn:
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
    parent: Cluster racks-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: racks-eksCluster-<pinnedKarpenter-instanceRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: racks-eksCluster-<digest of pinnedKarpenter-instanceRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold racks-eksCluster-entry-<pinnedKarpenter-instanceRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <racks-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>
      type: EC2_LINUX
    inputsDependOn:
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      principalArn:
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
    parent: Cluster racks-eksCluster
    protect: false
    replacementTrigger: <pinnedKarpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: racks-eksCluster-<racks-hybridRole-role name>
  type: aws:eks/accessEntry:AccessEntry
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: racks-eksCluster-<digest of racks-hybridRole-role name>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold racks-eksCluster-entry-<racks-hybridRole-role name>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <unknown>
      principalArn: <unknown>
      type: HYBRID_LINUX
    inputsDependOn:
      clusterName: [Cluster racks-eksCluster]
      principalArn:
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5
    parent: Cluster racks-eksCluster
    protect: false
    retainOnDelete: false
    version: 6.83.4

- name: racks-eksCluster-<racks-hybridRole-role>
  type: aws:eks/accessEntry:AccessEntry
  update:
    aliases:
      - spec:
          name: racks-eksCluster-<digest of racks-hybridRole-role>
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold racks-eksCluster-entry-<racks-hybridRole-role>]
    hooks: [afterUpdate]
    inputs:
      clusterName: <racks-eksCluster>
      principalArn: arn:aws:iam::210987654321:role/<racks-hybridRole-role>
      type: HYBRID_LINUX
    inputsDependOn:
      clusterName: [Cluster racks-eksCluster]
      principalArn:
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5
    parent: Cluster racks-eksCluster
    protect: false
    replacementTrigger: <racks-hybridRole-role unique id>
    retainOnDelete: false
    version: 6.83.4
  firstPreview: <absent>

- name: racks-eksCluster-account-kube-system.aws-node-termination-handler
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: racks-eksCluster-account-4a6ae7630e73
          noParent: false
    dependsOn: [PodIdentityAssociation drainByName]
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-eksCluster-account-kube-system.karpenter
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: racks-eksCluster-account-b2912d6a7729
          noParent: false
    dependsOn: [PodIdentityAssociation pinnedKarpenter]
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-eksCluster-eks-pod-identity-agent
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: eks-pod-identity-agent
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <racks-eksCluster>
      configurationValues: '{}'
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold racks-eksCluster-eks-pod-identity-agent-version]
      clusterName: [Cluster racks, Cluster racks-eksCluster]
      configurationValues: [Cluster racks]
      resolveConflictsOnCreate: [Cluster racks]
      resolveConflictsOnUpdate: [Cluster racks]
    parent: Cluster racks-eksCluster
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>

- name: racks-eksCluster-eks-pod-identity-agent-owner
  type: eks:index:Hold
  update:
    inputs:
      key: <racks-eksCluster>
      value: ours
    inputsDependOn:
      key: [Cluster racks, Cluster racks-eksCluster]
    parent: Cluster racks-eksCluster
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

- name: racks-eksCluster-eks-pod-identity-agent-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'eks-pod-identity-agent 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster racks]
      value: [Cluster racks]
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: racks-eksCluster-entry-<pinnedKarpenter-instanceRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: racks-eksCluster-entry-<digest of pinnedKarpenter-instanceRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster racks
        - Cluster racks-eksCluster
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-eksCluster-entry-<pinnedKarpenter-instanceRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: racks-eksCluster-entry-<digest of pinnedKarpenter-instanceRole-role>
          noParent: false
    inputs:
      key: <racks-eksCluster> arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster racks
        - Cluster racks-eksCluster
        - Role pinnedKarpenter-instanceRole-role
        - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
        - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
        - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: racks-eksCluster-entry-<racks-hybridRole-role name>
  type: eks:index:Hold
  update: <absent>
  firstPreview:
    aliases:
      - spec:
          name: racks-eksCluster-entry-<digest of racks-hybridRole-role name>
          noParent: false
    inputs:
      key: <unknown>
      value: ours
    inputsDependOn:
      key:
        - Cluster racks-eksCluster
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-eksCluster-entry-<racks-hybridRole-role>
  type: eks:index:Hold
  update:
    aliases:
      - spec:
          name: racks-eksCluster-entry-<digest of racks-hybridRole-role>
          noParent: false
    inputs:
      key: <racks-eksCluster> arn:aws:iam::210987654321:role/<racks-hybridRole-role>
      value: ours
    inputsDependOn:
      key:
        - Cluster racks-eksCluster
        - Role racks-hybridRole-role
        - RolePolicy racks-hybridRole-cluster
        - RolePolicyAttachment racks-hybridRole-22021ef5
    parent: Cluster racks-eksCluster
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview: <absent>

- name: racks-eksRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster racks

- name: racks-eksRole-4b490823
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
      role: <racks-eksRole-role>
    inputsDependOn:
      role: [Role racks-eksRole-role]
    parent: ServiceRole racks-eksRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: racks-eksRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix, path]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
      description: Lets EKS run the cluster's control plane
    parent: ServiceRole racks-eksRole
    version: 6.83.4

- name: racks-hybridRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Cluster racks

- name: racks-hybridRole-22021ef5
  type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  update:
    hooks: [afterUpdate]
    inputs:
      policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
      role: <racks-hybridRole-role>
    inputsDependOn:
      role: [Role racks-hybridRole-role]
    parent: ServiceRole racks-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      role: <unknown>

- name: racks-hybridRole-cluster
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["eks:DescribeCluster","eks:ListAccessEntries"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]},{"Effect":"Allow","Action":["eks-auth:AssumeRoleForPodIdentity"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]}]}'
      role: <racks-hybridRole-role>
    inputsDependOn:
      policy: [Cluster racks-eksCluster]
      role: [Role racks-hybridRole-role]
    parent: ServiceRole racks-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: racks-hybridRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"rolesanywhere.amazonaws.com"},"Action":["sts:SetSourceIdentity","sts:TagSession"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks"]}}},{"Effect":"Allow","Principal":{"Service":"rolesanywhere.amazonaws.com"},"Action":["sts:AssumeRole"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks"]},"StringEquals":{"sts:RoleSessionName":["${aws:PrincipalTag/x509Subject/CN}"]}}}]}'
    inputsDependOn:
      assumeRolePolicy: [Cluster racks-eksCluster]
    parent: ServiceRole racks-hybridRole
    version: 6.83.4
  firstPreview:
    inputs:
      assumeRolePolicy: <unknown>

- name: racks-inputs
  type: eks:index:Hold
  update:
    inputs:
      seen: [apiMode, remoteNetworks]
      value: "false"
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-kube-proxy
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: kube-proxy
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <racks-eksCluster>
      configurationValues: '{}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold racks-kube-proxy-version]
      clusterName: [Cluster racks-eksCluster]
    parent: Cluster racks
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: racks-kube-proxy-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-kube-proxy-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'kube-proxy 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster racks-eksCluster]
      value: [Cluster racks-eksCluster]
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: racks-privateAccess-192.168.0.0/24
  type: aws:ec2/securityGroupRule:SecurityGroupRule
  update:
    aliases:
      - spec:
          name: racks-privateAccess-bdd8f857ef56
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [description]
    inputs:
      cidrBlocks: [192.168.0.0/24]
      description: To the API server
      fromPort: 443
      protocol: tcp
      securityGroupId: <racks-eksCluster security group>
      toPort: 443
      type: ingress
    inputsDependOn:
      securityGroupId: [Cluster racks-eksCluster]
    parent: Cluster racks
    version: 6.83.4
  firstPreview:
    inputs:
      securityGroupId: <unknown>

- name: racks-vpc-cni
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      addonName: vpc-cni
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <racks-eksCluster>
      configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
      preserve: false
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: OVERWRITE
    inputsDependOn:
      addonVersion: [Hold racks-vpc-cni-version]
      clusterName: [Cluster racks-eksCluster]
    parent: VpcCniAddon racks-vpc-cni
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
  nextPreview:
    replaceOnChanges: <absent>

- name: racks-vpc-cni
  type: eks:index:VpcCniAddon
  update:
    component: true
    outputs:
      addon: <resource> Addon racks-vpc-cni, id <racks-eksCluster>:vpc-cni
      addonVersion: v1.35.0-eksbuild.2
    parent: Cluster racks
    providers:
      kubernetes: kubernetes racks-eks-k8s
  firstPreview:
    outputs:
      addon: <resource> Addon racks-vpc-cni, id <unknown>
      addonVersion: <unknown>

- name: racks-vpc-cni-installed
  type: eks:index:Hold
  update:
    inputs:
      seen: ["true"]
    parent: Cluster racks
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: racks-vpc-cni-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'vpc-cni 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster racks-eksCluster]
      value: [Cluster racks-eksCluster]
    parent: VpcCniAddon racks-vpc-cni
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: s3
  type: aws:eks/addon:Addon
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      addonName: aws-mountpoint-s3-csi-driver
      addonVersion: v1.35.0-eksbuild.2
      clusterName: <prod-eksCluster>
      podIdentityAssociations:
        - roleArn: arn:aws:iam::210987654321:role/<s3-podRole-role>
          serviceAccount: s3-csi-driver-sa
    inputsDependOn:
      addonVersion: [Hold s3-version]
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      podIdentityAssociations: [Role s3-podRole-role, RolePolicy s3-podRole-preset]
    parent: Addon s3
    protect: false
    replaceOnChanges: ['#initerror']
    version: 6.83.4
  firstPreview:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations:
        - roleArn: <unknown>
          serviceAccount: s3-csi-driver-sa
  nextPreview:
    replaceOnChanges: <absent>

- name: s3
  type: eks:index:Addon
  update:
    component: true
    dependsOn: [Key key, ManagedNodeGroup managed]
    outputs:
      addon: <resource> Addon s3, id <prod-eksCluster>:aws-mountpoint-s3-csi-driver
      addonVersion: v1.35.0-eksbuild.2
    outputsDependOn:
      addon: [Addon s3]
      addonVersion: [Hold s3-version]
    parent: Cluster prod
    protect: false
  firstPreview:
    outputs:
      addon: <resource> Addon s3, id <unknown>
      addonVersion: <unknown>

- name: s3-configured
  type: eks:index:Hold
  update:
    inputs:
      seen: []
    parent: Addon s3
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>

- name: s3-podRole
  type: eks:index:ServiceRole
  update:
    component: true
    parent: Addon s3
    protect: false

- name: s3-podRole-preset
  type: aws:iam/rolePolicy:RolePolicy
  update:
    hooks: [afterUpdate]
    inputs:
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["s3:AbortMultipartUpload","s3:DeleteObject","s3:GetObject","s3:ListBucket","s3:PutObject"],"Resource":["arn:aws:s3:::reports","arn:aws:s3:::reports/*"]},{"Effect":"Allow","Action":["s3express:CreateSession"],"Resource":["arn:aws:s3express:us-west-2:210987654321:bucket/fast--usw2-az1--x-s3"]},{"Effect":"Allow","Action":["kms:Decrypt","kms:GenerateDataKey"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]}]}'
      role: <s3-podRole-role>
    inputsDependOn:
      policy: [Cluster prod, Cluster prod-eksCluster, Key key]
      role: [Role s3-podRole-role]
    parent: ServiceRole s3-podRole
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      policy: <unknown>
      role: <unknown>

- name: s3-podRole-role
  type: aws:iam/role:Role
  update:
    hooks: [afterUpdate]
    ignoreChanges: [description, namePrefix]
    inputs:
      assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
    parent: ServiceRole s3-podRole
    protect: false
    version: 6.83.4

- name: s3-version
  type: eks:index:Hold
  update:
    inputs:
      key: 'aws-mountpoint-s3-csi-driver 1.35 '
      value: v1.35.0-eksbuild.2
    inputsDependOn:
      key: [Cluster prod]
      value: [Cluster prod]
    parent: Addon s3
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>
      value: <unknown>

- name: secrets
  type: aws:eks/podIdentityAssociation:PodIdentityAssociation
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      namespace: external-secrets
      roleArn: arn:aws:iam::210987654321:role/<secrets-podRole-role>
      serviceAccount: external-secrets
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      roleArn: [Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
    parent: PodIdentity secrets
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>
      roleArn: <unknown>

- name: secrets
  type: eks:index:PodIdentity
  update:
    component: true
    dependsOn: [Key key]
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
        - Cluster prod
        - PodIdentityAssociation secrets
        - Role secrets-podRole-role
        - RolePolicy secrets-podRole-preset
      roleArn:
        - PodIdentityAssociation secrets
        - Role secrets-podRole-role
        - RolePolicy secrets-podRole-preset
    parent: Stack test-sandbox
  firstPreview:
    outputs:
      association: <resource> PodIdentityAssociation secrets, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    warning:
      - 'preset: the controller would run in subnets with no default route, and no VPC endpoint serves them for secretsmanager; add a NAT gateway, or have the Cluster''s vpcEndpoints make those'
  nextPreview:
    warning:
      - 'preset: the controller would run in subnets with no default route, and no VPC endpoint serves them for secretsmanager; add a NAT gateway, or have the Cluster''s vpcEndpoints make those'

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
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:BatchGetSecretValue","secretsmanager:ListSecrets"],"Resource":["*"]},{"Effect":"Allow","Action":["secretsmanager:DescribeSecret","secretsmanager:GetResourcePolicy","secretsmanager:GetSecretValue","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:*:*:secret:web/*"]},{"Effect":"Allow","Action":["ssm:DescribeParameters"],"Resource":["*"]},{"Effect":"Allow","Action":["ssm:GetParameter","ssm:GetParameters","ssm:GetParametersByPath","ssm:ListTagsForResource"],"Resource":["arn:aws:ssm:*:*:parameter/web/*"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]}]}'
      role: <secrets-podRole-role>
    inputsDependOn:
      policy: [Cluster prod, Cluster prod-eksCluster, Key key]
      role: [Role secrets-podRole-role]
    parent: ServiceRole secrets-podRole
    version: 6.83.4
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
    parent: ServiceRole secrets-podRole
    version: 6.83.4

- name: shop
  type: aws:eks/accessEntry:AccessEntry
  update:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    dependsOn: [Hold shop-entry]
    hooks: [afterUpdate]
    inputs:
      clusterName: <prod-eksCluster>
      kubernetesGroups: [shop]
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
      tags:
        team: shop
      userName: shop:{{SessionName}}
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
    parent: Access shop
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: shop
  type: eks:index:Access
  update:
    component: true
    outputs:
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    outputsDependOn:
      principalArn: [AccessEntry shop]
    parent: Stack test-sandbox

- name: shop-AmazonEKSEditPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: shop-e823c5adb1b3
          noParent: false
      - spec:
          name: shop-policy0
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        namespaces: [shop, shop-*]
        type: namespace
      clusterName: <prod-eksCluster>
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [AccessEntry shop]
    parent: AccessEntry shop
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: shop-AmazonEKSViewPolicy
  type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation
  update:
    aliases:
      - spec:
          name: shop-a0836aca6ce3
          noParent: false
      - spec:
          name: shop-clusterPolicy0
          noParent: false
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    inputs:
      accessScope:
        type: cluster
      clusterName: <prod-eksCluster>
      policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
      principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    inputsDependOn:
      clusterName: [Cluster prod, Cluster prod-eksCluster]
      principalArn: [AccessEntry shop]
    parent: AccessEntry shop
    protect: false
    version: 6.83.4
  firstPreview:
    inputs:
      clusterName: <unknown>

- name: shop-entry
  type: eks:index:Hold
  update:
    inputs:
      key: <prod-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
      value: ours
    inputsDependOn:
      key: [Cluster prod, Cluster prod-eksCluster]
    parent: Access shop
    pluginDownloadURL: github://api.github.com/pulumieksgo/pulumi-eks-go
    protect: false
    retainOnDelete: false
    version: <the plugin's>
  firstPreview:
    inputs:
      key: <unknown>

- name: test-sandbox
  type: pulumi:pulumi:Stack

- name: '{"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"filters":[{"name":"name","values":["amazon-eks-node-al2023-x86_64-standard-1.35-v20261101"]}],"includeDeprecated":true,"owners":["602401143452"]}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}'
  type: aws:ec2/getAmi:getAmi
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"instanceType":"g5.xlarge"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"instanceType":"m6id.large"}'
  type: aws:ec2/getInstanceType:getInstanceType
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"instance-type","values":["m6id.large"]}],"locationType":"availability-zone"}'
  type: aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c40000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0c40000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000a"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000b"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"subnetId":"subnet-0d00000000000000c"}'
  type: aws:ec2/getRouteTable:getRouteTable
  update:
    version: 6.83.4

- name: '{"id":"<bastion>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"<prod-eksCluster security group>"}'
  type: aws:ec2/getSecurityGroup:getSecurityGroup
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"id":"subnet-0c40000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0c40000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000a"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000b"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"id":"subnet-0d00000000000000c"}'
  type: aws:ec2/getSubnet:getSubnet
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}'
  type: aws:ec2/getSubnets:getSubnets
  update:
    version: 6.83.4

- name: '{"default":true}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"id":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"id":"vpc-0d000000000000000"}'
  type: aws:ec2/getVpc:getVpc
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.autoscaling"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.secretsmanager"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4
  nextPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sqs"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ssm"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"state":"available","vpcId":"vpc-0c000000000000000"}'
  type: aws:ec2/getVpcEndpoint:getVpcEndpoint
  update: <absent>
  firstPreview:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.autoscaling"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"serviceType":"Gateway"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sqs"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ssm"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"serviceType":"Interface"}'
  type: aws:ec2/getVpcEndpointService:getVpcEndpointService
  update:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<own-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-hybridRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<racks-hybridRole-role>"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/admin"}'
  type: aws:eks/getAccessEntry:getAccessEntry
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","clusterName":"<racks-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"vpc-cni","clusterName":"<racks-eksCluster>"}'
  type: aws:eks/getAddon:getAddon
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"aws-mountpoint-s3-csi-driver","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}'
  type: aws:eks/getAddonVersion:getAddonVersion
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"<prod-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"name":"<racks-eksCluster>"}'
  type: aws:eks/getCluster:getCluster
  update: <absent>
  nextPreview:
    version: 6.83.4

- name: '{"clusterName":"<prod-eksCluster>","nodeGroupName":"<managed>"}'
  type: aws:eks/getNodeGroup:getNodeGroup
  update:
    version: 6.83.4
  firstPreview: <absent>
  nextPreview: <absent>

- name: '{"clusterName":"<prod-eksCluster>"}'
  type: aws:eks/getNodeGroups:getNodeGroups
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"arn":"arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

- name: '{"arn":"arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

- name: '{"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}'
  type: aws:iam/getPolicy:getPolicy
  update:
    version: 6.83.4

- name: '{"name":"AWSReservedSSO_Developers_81bf3041d3407ecd"}'
  type: aws:iam/getRole:getRole
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"name":"admin"}'
  type: aws:iam/getRole:getRole
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{"pathPrefix":"/aws-reserved/sso.amazonaws.com/"}'
  type: aws:iam/getRoles:getRoles
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getCallerIdentity:getCallerIdentity
  update:
    version: 6.83.4
  nextPreview: <absent>

- name: '{}'
  type: aws:index/getPartition:getPartition
  update:
    version: 6.83.4

- name: '{}'
  type: aws:index/getRegion:getRegion
  update:
    version: 6.83.4

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>

- name: '{"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}'
  type: aws:ssm/getParameter:getParameter
  update:
    version: 6.83.4
  firstPreview: <absent>
