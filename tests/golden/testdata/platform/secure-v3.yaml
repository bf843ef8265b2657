# What differs from testdata/no-inputs/secure-v3.yaml.
admins (aws:eks/accessEntry:AccessEntry):
  inputs: {clusterName: <racks-eksCluster>, kubernetesGroups: [], principalArn: 'arn:aws:iam::210987654321:role/admin'}
  inputsDependOn: {clusterName: [Cluster racks, Cluster racks-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROAF0B5C2C2211C8D67E
    version: <program's>
  parent: Access admins
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
admins (eks:index:Access):
  dependsOn: [Cluster racks]
  options: {component: true}
  outputs: {principalArn: 'arn:aws:iam::210987654321:role/admin'}
  outputsDependOn: {principalArn: [AccessEntry admins]}
  parent: Stack test-sandbox
  previewFirst: {result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>'}
      entry: {key: '<racks-eksCluster> arn:aws:iam::210987654321:role/admin', roleId: AROAF0B5C2C2211C8D67E}
      granted:
        policies: ['arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy']
        principal: arn:aws:iam::210987654321:role/admin
    revision: 1
admins-AmazonEKSClusterAdminPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {type: cluster}
    clusterName: <racks-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
    principalArn: arn:aws:iam::210987654321:role/admin
  inputsDependOn: {clusterName: [Cluster racks, Cluster racks-eksCluster], principalArn: [AccessEntry admins]}
  options:
    aliases: [{spec: {name: admins-131d74db7bb4, noParent: false}}, {spec: {name: admins-policy0, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry admins
  previewFirst: {inputs: {clusterName: <unknown>}}
admins-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: Access admins
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
bastion (aws:ec2/securityGroup:SecurityGroup): {}
dns (eks:index:PodIdentity):
  options: {component: true}
  outputs:
    chartValues:
      env: [{name: AWS_REGION, value: us-west-2}]
      extraArgs: [--zone-id-filter=Z01]
      policy: upsert-only
      provider: {name: aws}
      serviceAccount:
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::210987654321:role/<dns-podRole-role>'}
        name: external-dns
      txtOwnerId: <prod-eksCluster>
    externalId: ""
    namespace: external-dns
    roleArn: arn:aws:iam::210987654321:role/<dns-podRole-role>
    serviceAccount: external-dns
  outputsDependOn:
    chartValues: [Cluster prod, Cluster prod-eksCluster, Role dns-podRole-role, RolePolicy dns-podRole-preset]
    roleArn: [Role dns-podRole-role, RolePolicy dns-podRole-preset]
  parent: Stack test-sandbox
  previewFirst: {outputs: {chartValues: <unknown>, roleArn: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}}
    revision: 1
dns-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity dns}
dns-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["route53:ListHostedZones"],"Resource":["*"]},{"Effect":"Allow","Action":["route53:ChangeResourceRecordSets","route53:ListResourceRecordSets","route53:ListTagsForResources"],"Resource":["arn:aws:route53:::hostedzone/Z01"]}]}'
    role: <dns-podRole-role>
  inputsDependOn: {policy: [Cluster prod, Cluster prod-eksCluster], role: [Role dns-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole dns-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
dns-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:external-dns:external-dns"]}}}]}'
  inputsDependOn: {assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole dns-podRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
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
drain (eks:index:NodeTerminationHandler):
  dependsOn: [Key key]
  options: {component: true}
  outputs:
    chartValues:
      awsRegion: us-west-2
      checkTagBeforeDraining: true
      enableSqsTerminationDraining: true
      managedTag: pulumi-eks-go/drain/<prod-eksCluster>
      queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drain-queue name>
      serviceAccount:
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::210987654321:role/eks/<drain-podRole-role>'}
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
    queueUrl: [EventTarget drain-autoscaling, EventTarget drain-ec2, EventTarget drain-health, Queue drain-queue]
    roleArn: [Role drain-podRole-role, RolePolicy drain-podRole-preset]
  parent: Stack test-sandbox
  previewFirst: {outputs: {chartValues: <unknown>, queueUrl: <unknown>, roleArn: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome: {cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}}
    revision: 1
drain-autoscaling (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Instance-terminate Lifecycle Action"],"source":["aws.autoscaling"]}'
    namePrefix: drain-autoscaling-
    tags: {team: platform}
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
    tags: {team: platform}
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
    tags: {team: platform}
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
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drain-queue name>"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]}}}]}'
    role: <drain-podRole-role>
  inputsDependOn:
    policy: [Cluster prod, Cluster prod-eksCluster, Key key, Queue drain-queue]
    role: [Role drain-podRole-role]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole drain-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
drain-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:drain:handler"]}}}]}'
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {team: platform}
  inputsDependOn: {assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole drain-podRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
drain-queue (aws:sqs/queue:Queue):
  inputs:
    kmsMasterKeyId: arn:aws:kms:us-west-2:210987654321:key/<key>
    messageRetentionSeconds: 300
    namePrefix: drain-
    tags: {team: platform}
  inputsDependOn: {kmsMasterKeyId: [Key key]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drain
  previewFirst: {inputs: {kmsMasterKeyId: <unknown>}}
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
drainByName (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon racks-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <racks-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<drainByName-podRole-role>
    serviceAccount: aws-node-termination-handler
  inputsDependOn:
    clusterName: [Cluster racks, Cluster racks-eksCluster]
    roleArn: [Role drainByName-podRole-role, RolePolicy drainByName-podRole-preset]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: NodeTerminationHandler drainByName
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
drainByName (eks:index:NodeTerminationHandler):
  dependsOn: [Cluster racks]
  options: {component: true}
  outputs:
    chartValues:
      awsRegion: us-west-2
      checkTagBeforeDraining: true
      enableSqsTerminationDraining: true
      managedTag: pulumi-eks-go/drain/<racks-eksCluster>
      queueURL: https://sqs.us-west-2.amazonaws.com/210987654321/<drainByName-queue name>
      serviceAccount: {name: aws-node-termination-handler}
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
    roleArn: [PodIdentityAssociation drainByName, Role drainByName-podRole-role, RolePolicy drainByName-podRole-preset]
  parent: Stack test-sandbox
  previewFirst: {outputs: {chartValues: <unknown>, queueUrl: <unknown>, roleArn: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>'}
      serviceAccount: kube-system.aws-node-termination-handler
    revision: 1
drainByName-autoscaling (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Instance-terminate Lifecycle Action"],"source":["aws.autoscaling"]}'
    namePrefix: drain-autoscaling-
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
drainByName-autoscaling (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drainByName-queue]
  inputs:
    arn: arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>
    rule: <drainByName-autoscaling>
    targetId: queue
  inputsDependOn: {arn: [Queue drainByName-queue], rule: [EventRule drainByName-autoscaling]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drainByName-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Spot Instance Interruption Warning","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
    namePrefix: drain-ec2-
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
drainByName-ec2 (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drainByName-queue]
  inputs: {arn: 'arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>', rule: <drainByName-ec2>, targetId: queue}
  inputsDependOn: {arn: [Queue drainByName-queue], rule: [EventRule drainByName-ec2]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drainByName-health (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
    namePrefix: drain-health-
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
drainByName-health (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy drainByName-queue]
  inputs:
    arn: arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>
    rule: <drainByName-health>
    targetId: queue
  inputsDependOn: {arn: [Queue drainByName-queue], rule: [EventRule drainByName-health]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
drainByName-podRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeTerminationHandler drainByName}
drainByName-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<drainByName-queue name>"]},{"Effect":"Allow","Action":["ec2:DescribeInstances"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:DescribeAutoScalingInstances","autoscaling:DescribeLifecycleHooks","autoscaling:DescribeTags"],"Resource":["*"]},{"Effect":"Allow","Action":["autoscaling:CompleteLifecycleAction","autoscaling:RecordLifecycleActionHeartbeat"],"Resource":["*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<racks-eksCluster>":["owned"]}}}]}'
    role: <drainByName-podRole-role>
  inputsDependOn:
    policy: [Cluster racks, Cluster racks-eksCluster, Queue drainByName-queue]
    role: [Role drainByName-podRole-role]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole drainByName-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
drainByName-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole drainByName-podRole
drainByName-queue (aws:sqs/queue:Queue):
  inputs: {messageRetentionSeconds: 300, namePrefix: drain-, sqsManagedSseEnabled: true}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
drainByName-queue (aws:sqs/queuePolicy:QueuePolicy):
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeTerminationHandler drainByName
  previewFirst: {inputs: {policy: <unknown>, queueUrl: <unknown>}}
drainByName-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs: {__state: {format: 3, intent: {awsVersion: "7", clusterFacts: <derived from an id>}, revision: 1}}
  parent: NodeTerminationHandler drainByName
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
ebs (aws:eks/addon:Addon):
  inputs:
    addonName: aws-ebs-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    serviceAccountRoleArn: arn:aws:iam::210987654321:role/<ebs-podRole-role>
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    serviceAccountRoleArn: [Role ebs-podRole-role, RolePolicy ebs-podRole-preset, RolePolicyAttachment ebs-podRole-d9c709f6]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon ebs
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>, serviceAccountRoleArn: <unknown>}}
ebs (eks:index:Addon):
  dependsOn: [Key key, ManagedNodeGroup managed]
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon ebs, id <prod-eksCluster>:aws-ebs-csi-driver', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon ebs], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon ebs, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'aws-ebs-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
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
ebs-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["kms:Decrypt","kms:DescribeKey","kms:Encrypt","kms:GenerateDataKey*","kms:ReEncrypt*"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]},{"Effect":"Allow","Action":["kms:CreateGrant","kms:ListGrants","kms:RevokeGrant"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"],"Condition":{"Bool":{"kms:GrantIsForAWSResource":["true"]}}}]}'
    role: <ebs-podRole-role>
  inputsDependOn: {policy: [Cluster prod, Cluster prod-eksCluster, Key key], role: [Role ebs-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
ebs-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:kube-system:ebs-csi-controller-sa"]}}}]}'
  inputsDependOn: {assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: false
    version: <program's>
  parent: ServiceRole ebs-podRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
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
karpenter (eks:index:Karpenter):
  dependsOn: [Cluster prod, Key key, SecurityGroup bastion]
  options: {component: true}
  outputs:
    chartValues:
      controller: {env: [{name: AWS_REGION, value: us-west-2}]}
      serviceAccount:
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::210987654321:role/eks/<karpenter-podRole-role>'}
        name: controller
      settings:
        clusterEndpoint: <prod-eksCluster endpoint>
        clusterName: <prod-eksCluster>
        interruptionQueue: <karpenter-queue name>
        isolatedVPC: true
        reservedENIs: "1"
    instanceProfileName: <karpenter-instanceProfile>
    namespace: karpenter
    nodeClassSpec:
      amiSelectorTerms: [{alias: bottlerocket@v1.50.0}]
      blockDeviceMappings:
        - {deviceName: /dev/xvda, ebs: {deleteOnTermination: true, encrypted: true, volumeSize: 4Gi, volumeType: gp3}}
        - deviceName: /dev/xvdb
          ebs: {deleteOnTermination: true, encrypted: true, iops: 4000, throughput: 250, volumeSize: 50Gi, volumeType: gp3}
      instanceProfile: <karpenter-instanceProfile>
      securityGroupSelectorTerms: [{id: <prod-eksCluster security group>}]
      subnetSelectorTerms: [{id: subnet-0c40000000000000a}, {id: subnet-0c40000000000000b}]
      tags: {team: platform}
    nodeClassSpecs:
      batch:
        amiSelectorTerms: [{alias: al2023@v20261101}]
        blockDeviceMappings:
          - deviceName: /dev/xvda
            ebs:
              deleteOnTermination: true
              encrypted: true
              iops: 6000
              throughput: 500
              volumeSize: 200Gi
              volumeType: gp3
        instanceProfile: <karpenter-instanceProfile>
        instanceStorePolicy: RAID0
        securityGroupSelectorTerms: [{id: <prod-eksCluster security group>}, {id: <bastion>}]
        subnetSelectorTerms: [{id: subnet-0c40000000000000a}]
        tags: {team: platform}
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
    nodeClassSpec: [Cluster prod, InstanceProfile karpenter-instanceProfile]
    nodeClassSpecs: [Cluster prod, InstanceProfile karpenter-instanceProfile, SecurityGroup bastion]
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
    releaseVersion: [Cluster prod]
    roleArn: [Role karpenter-podRole-role, RolePolicy karpenter-podRole-preset]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      chartValues: <unknown>
      instanceProfileName: <unknown>
      nodeClassSpec: <unknown>
      nodeClassSpecs: <unknown>
      nodeRoleArn: <unknown>
      nodeRoleName: <unknown>
      queueName: <unknown>
      releaseVersion: <unknown>
      roleArn: <unknown>
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      clusterImageRefresh: november
      image:
        for: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version december november
        value: 1.50.0-0a1b2c3d
      image of node class batch:
        for: us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version december november 1.35.0-20261101
        value: 1.35.0-20261101
      imageRefresh: december
      instanceProfile:
        id: <karpenter-instanceRole-role unique id>
        name: <karpenter-instanceRole-role>
        path: /eks/
        trigger: first
      nodeRoles: [<karpenter-instanceRole-role>]
      releaseVersion of node class batch: 1.35.0-20261101
    outcome:
      causes:
        its disks: <derived from an id>
        names images: <derived from an id>
        operatingSystem: <derived from an id>
        securityGroupIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        version: <derived from an id>
      causes of node class batch:
        its disks: <derived from an id>
        names images: <derived from an id>
        operatingSystem: <derived from an id>
        securityGroupIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the release of its images: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of karpenter-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version
    revision: 1
karpenter-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Capacity Reservation Instance Interruption Warning","EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
    namePrefix: karpenter-ec2-
    tags: {team: platform}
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
    tags: {team: platform}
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
  inputs: {path: /eks/, role: <karpenter-instanceRole-role>, tags: {team: platform}}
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Karpenter karpenter
karpenter-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter karpenter}
karpenter-instanceRole-0bb7f94d (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    aliases: [{spec: {name: karpenter-instanceRole-e1b295bd, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
karpenter-instanceRole-4b400672 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy', role: <karpenter-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role karpenter-instanceRole-role]}
  options:
    aliases: [{spec: {name: karpenter-instanceRole-17e414ee, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
karpenter-instanceRole-bfa2acf8 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    aliases: [{spec: {name: karpenter-instanceRole-3eb088f2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
karpenter-instanceRole-cbcc9295 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <karpenter-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role karpenter-instanceRole-role]}
  options:
    aliases: [{spec: {name: karpenter-instanceRole-891b22df, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
karpenter-instanceRole-f1e0bd95 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <karpenter-instanceRole-role>}
  inputsDependOn: {role: [Role karpenter-instanceRole-role]}
  options:
    aliases: [{spec: {name: karpenter-instanceRole-03516f97, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
karpenter-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {team: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole karpenter-instanceRole
karpenter-podRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter karpenter}
karpenter-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:capacity-reservation/*","arn:aws:ec2:us-west-2:*:image/*","arn:aws:ec2:us-west-2:*:placement-group/*","arn:aws:ec2:us-west-2:*:security-group/*","arn:aws:ec2:us-west-2:*:snapshot/*","arn:aws:ec2:us-west-2:*:subnet/*"]},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances"],"Resource":["arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateFleet","ec2:RunInstances","ec2:CreateLaunchTemplate"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:fleet/*","arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*","arn:aws:ec2:us-west-2:*:network-interface/*","arn:aws:ec2:us-west-2:*:spot-instances-request/*","arn:aws:ec2:us-west-2:*:volume/*"],"Condition":{"StringEquals":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"],"aws:RequestTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"],"ec2:CreateAction":["CreateFleet","CreateLaunchTemplate","RunInstances"]},"StringLike":{"aws:RequestTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*"],"Condition":{"ForAllValues:StringEquals":{"aws:TagKeys":["Name","eks:eks-cluster-name","karpenter.sh/nodeclaim"]},"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringEqualsIfExists":{"aws:RequestTag/eks:eks-cluster-name":["<prod-eksCluster>"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DeleteLaunchTemplate","ec2:TerminateInstances"],"Resource":["arn:aws:ec2:us-west-2:*:instance/*","arn:aws:ec2:us-west-2:*:launch-template/*"],"Condition":{"StringEquals":{"aws:ResourceTag/kubernetes.io/cluster/<prod-eksCluster>":["owned"]},"StringLike":{"aws:ResourceTag/karpenter.sh/nodepool":["*"]}}},{"Effect":"Allow","Action":["ec2:DescribeAvailabilityZones","ec2:DescribeCapacityReservations","ec2:DescribeImages","ec2:DescribeInstanceStatus","ec2:DescribeInstanceTypeOfferings","ec2:DescribeInstanceTypes","ec2:DescribeInstances","ec2:DescribeLaunchTemplates","ec2:DescribePlacementGroups","ec2:DescribeSecurityGroups","ec2:DescribeSpotPriceHistory","ec2:DescribeSubnets"],"Resource":["*"],"Condition":{"StringEquals":{"aws:RequestedRegion":["us-west-2"]}}},{"Effect":"Allow","Action":["ssm:GetParameter"],"Resource":["arn:aws:ssm:us-west-2::parameter/aws/service/*"]},{"Effect":"Allow","Action":["pricing:GetProducts"],"Resource":["*"]},{"Effect":"Allow","Action":["iam:GetInstanceProfile","iam:ListInstanceProfiles"],"Resource":["*"]},{"Effect":"Allow","Action":["eks:DescribeCluster"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["arc-zonal-shift:GetManagedResource"],"Resource":["*"],"Condition":{"StringEquals":{"arc-zonal-shift:ResourceIdentifier":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]}}},{"Effect":"Allow","Action":["sqs:DeleteMessage","sqs:GetQueueUrl","sqs:ReceiveMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<karpenter-queue name>"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]},{"Effect":"Allow","Action":["iam:PassRole"],"Resource":["arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"],"Condition":{"StringEquals":{"iam:PassedToService":["ec2.amazonaws.com","ec2.amazonaws.com.cn","ec2.c2s.ic.gov","ec2.sc2s.sgov.gov"]}}},{"Effect":"Allow","Action":["iam:CreateServiceLinkedRole"],"Resource":["*"],"Condition":{"StringEquals":{"iam:AWSServiceName":["spot.amazonaws.com"]}}}]}'
    role: <karpenter-podRole-role>
  inputsDependOn:
    policy:
      - Cluster prod
      - Cluster prod-eksCluster
      - Key key
      - Queue karpenter-queue
      - Role karpenter-instanceRole-role
      - RolePolicyAttachment karpenter-instanceRole-0bb7f94d
      - RolePolicyAttachment karpenter-instanceRole-4b400672
      - RolePolicyAttachment karpenter-instanceRole-bfa2acf8
      - RolePolicyAttachment karpenter-instanceRole-cbcc9295
      - RolePolicyAttachment karpenter-instanceRole-f1e0bd95
    role: [Role karpenter-podRole-role]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole karpenter-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
karpenter-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>"},"Action":["sts:AssumeRoleWithWebIdentity"],"Condition":{"StringEquals":{"<prod-eksCluster issuer without https://>:aud":["sts.amazonaws.com"],"<prod-eksCluster issuer without https://>:sub":["system:serviceaccount:karpenter:controller"]}}}]}'
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {team: platform}
  inputsDependOn: {assumeRolePolicy: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole karpenter-podRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
karpenter-queue (aws:sqs/queue:Queue):
  inputs:
    kmsMasterKeyId: arn:aws:kms:us-west-2:210987654321:key/<key>
    messageRetentionSeconds: 300
    namePrefix: karpenter-
    tags: {team: platform}
  inputsDependOn: {kmsMasterKeyId: [Key key]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter karpenter
  previewFirst: {inputs: {kmsMasterKeyId: <unknown>}}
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
        clusterImageRefresh: november
        image:
          for: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version december november
          value: 1.50.0-0a1b2c3d
        image of node class batch:
          for: us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version december november 1.35.0-20261101
          value: 1.35.0-20261101
        imageRefresh: december
        releaseVersion of node class batch: 1.35.0-20261101
      revision: 1
  parent: Karpenter karpenter
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
key (aws:kms/key:Key): {}
managed (aws:eks/nodeGroup:NodeGroup):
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
  inputs: {labels: {pool: system}, subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]}
  inputsDependOn:
    nodeRoleArn:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-17e414ee
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-891b22df
      - RolePolicyAttachment managed-instanceRole-e1b295bd
  options: {ignoreChanges: [updateConfig.updateStrategy, scalingConfig.desiredSize]}
  previewNext: {inputs: {scalingConfig: {desiredSize: <unknown>}}}
managed (eks:index:ManagedNodeGroup):
  outputsDependOn:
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
  result:
    intent:
      clusterImageRefresh: november
      subnets:
        chosen: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        from: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        whole: true
    outcome: {causes: {instanceTypes: <derived from an id>, useLocalStorage: <derived from an id>}}
managed-instanceRole (eks:index:ServiceRole): <same>
managed-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-17e414ee (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy', role: <managed-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role managed-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole managed-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
managed-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <managed-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role managed-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole managed-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
managed-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-role (aws:iam/role:Role): <same>
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    instanceType: m6id.large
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
managed-state (eks:index:State):
  outputs:
    __state:
      intent:
        clusterImageRefresh: november
        subnets:
          chosen: [subnet-0c40000000000000a, subnet-0c40000000000000b]
          from: [subnet-0c40000000000000a, subnet-0c40000000000000b]
          whole: true
managed-tag-k8s.io/cluster-autoscaler/node-template/label/pool (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <managed Auto Scaling group>
    tag: {key: k8s.io/cluster-autoscaler/node-template/label/pool, propagateAtLaunch: false, value: system}
  inputsDependOn: {autoscalingGroupName: [NodeGroup managed]}
  options:
    aliases: [{spec: {name: managed-tag-7d975c7dd2ff, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
managed-tag-k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <managed Auto Scaling group>
    tag:
      key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
      propagateAtLaunch: false
      value: 250G
  inputsDependOn: {autoscalingGroupName: [NodeGroup managed]}
  options:
    aliases: [{spec: {name: managed-tag-ceedf1b8671b, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
managed-tag-pulumi-eks-go/autoscale (aws:autoscaling/tag:Tag):
  inputs:
    autoscalingGroupName: <managed Auto Scaling group>
    tag: {key: pulumi-eks-go/autoscale, propagateAtLaunch: false, value: "true"}
  inputsDependOn: {autoscalingGroupName: [NodeGroup managed]}
  options:
    aliases: [{spec: {name: managed-tag-39291a88ea17, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ManagedNodeGroup managed
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
own (aws:autoscaling/group:Group):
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
  inputs:
    desiredCapacity: 2
    ignoreFailedScalingActivities: true
    instanceRefresh: {preferences: {maxHealthyPercentage: 110, minHealthyPercentage: 100}, strategy: Rolling}
    launchTemplate: {name: <own-launchTemplate name>, version: "1"}
    maxSize: 2
    minSize: 1
    tags:
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 250G
      - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: true
        value: :NoSchedule
      - {key: k8s.io/cluster-autoscaler/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: pulumi-eks-go/autoscale, propagateAtLaunch: true, value: "true"}
    vpcZoneIdentifiers: [subnet-0c40000000000000a, subnet-0c40000000000000b]
  inputsDependOn:
    launchTemplate: [LaunchTemplate own-launchTemplate]
    tags: [Cluster prod, Cluster prod-eksCluster]
    vpcZoneIdentifiers: [Cluster prod]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [desiredCapacity]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {launchTemplate: {version: <unknown>}, tags: <unknown>}}
  previewNext: {inputs: {desiredCapacity: <unknown>}}
own (eks:index:NodeGroupV2):
  options: {component: true}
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
    nodeSecurityGroupId: [SecurityGroup own-nodeSecurityGroup]
    releaseVersion: [Cluster prod, Group own]
  parent: Stack test-sandbox
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      clusterImageRefresh: november
      image:
        for: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id  november 1.50.0-0a1b2c3d
        value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
      instanceProfile: {id: <own-instanceRole-role unique id>, name: <own-instanceRole-role>, path: /, trigger: first}
      launchTemplate:
        asked: <derived from an id>
        digest: <derived from an id>
        id: <own-launchTemplate>
        latest: 1
        options: [metadataTags, size1]
        version: 1
      nodeRoles: [<own-instanceRole-role>]
      options: [metadataTags, size1]
      releaseVersion: 1.50.0-0a1b2c3d
      securityGroup: <own-nodeSecurityGroup>
      subnets:
        chosen: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        from: [subnet-0c40000000000000a, subnet-0c40000000000000b]
        whole: true
    outcome:
      causes:
        defaults: <derived from an id>
        instance mix: <derived from an id>
        instanceType: <derived from an id>
        operatingSystem: <derived from an id>
        releaseVersion: <derived from an id>
        tags: <derived from an id>
        taints: <derived from an id>
        terminationHandler: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        the cluster's certificate authority: <derived from an id>
        the cluster's imageRefresh: <derived from an id>
        useLocalStorage: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry of role-<digest of own-instanceRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<own-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id
      running:
        id: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
        key: <derived from an id>
        release: 1.50.0-0a1b2c3d
      working: [<derived from an id>]
    revision: 1
own-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <own-instanceRole-role>}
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: NodeGroupV2 own
own-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: NodeGroupV2 own}
own-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <own-instanceRole-role>}
  inputsDependOn: {role: [Role own-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole own-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
own-instanceRole-17e414ee (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy', role: <own-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role own-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole own-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
own-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <own-instanceRole-role>}
  inputsDependOn: {role: [Role own-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole own-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
own-instanceRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <own-instanceRole-role>}
  inputsDependOn: {policyArn: [Cluster prod], role: [Role own-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole own-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
own-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <own-instanceRole-role>}
  inputsDependOn: {role: [Role own-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole own-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
own-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole own-instanceRole
own-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 80, volumeType: gp3}}
    iamInstanceProfile: {name: <own-instanceProfile>}
    imageId: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
    instanceType: g5.xlarge
    metadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 1, httpTokens: required, instanceMetadataTags: disabled}
    networkInterfaces: [{securityGroups: [<own-nodeSecurityGroup>, <prod-eksCluster security group>]}]
    tagSpecifications: [{resourceType: instance, tags: {pulumi-eks-go/drain/<prod-eksCluster>: "true"}}]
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
      max-pods = 20

      [settings.kubernetes.node-taints]
      "nvidia.com/gpu" = [ ":NoSchedule" ]
  inputsDependOn:
    iamInstanceProfile: [InstanceProfile own-instanceProfile]
    imageId: [Cluster prod]
    networkInterfaces: [Cluster prod, SecurityGroup own-nodeSecurityGroup]
    tagSpecifications: [Cluster prod, Cluster prod-eksCluster]
    userData: [Cluster prod, Cluster prod-eksCluster]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst:
    inputs:
      iamInstanceProfile: {name: <unknown>}
      imageId: <unknown>
      networkInterfaces: [{securityGroups: <unknown>}]
      tagSpecifications: <unknown>
      userData: <unknown>
own-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    revokeRulesOnDelete: true
    tags: {Name: own-nodeSecurityGroup}
    vpcId: vpc-0c000000000000000
  inputsDependOn: {vpcId: [Cluster prod]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 own
own-state (eks:index:State):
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
        clusterImageRefresh: november
        image:
          for: us-west-2 /aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id  november 1.50.0-0a1b2c3d
          value: <bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>
        options: [metadataTags, size1]
        releaseVersion: 1.50.0-0a1b2c3d
        subnets:
          chosen: [subnet-0c40000000000000a, subnet-0c40000000000000b]
          from: [subnet-0c40000000000000a, subnet-0c40000000000000b]
          whole: true
      revision: 1
  parent: NodeGroupV2 own
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
own-terminationHook (aws:autoscaling/lifecycleHook:LifecycleHook):
  inputs:
    autoscalingGroupName: <own>
    defaultResult: CONTINUE
    heartbeatTimeout: 300
    lifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
  inputsDependOn: {autoscalingGroupName: [Group own]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: NodeGroupV2 own
  previewFirst: {inputs: {autoscalingGroupName: <unknown>}}
pinnedKarpenter (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon racks-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <racks-eksCluster>
    namespace: kube-system
    roleArn: arn:aws:iam::210987654321:role/<pinnedKarpenter-podRole-role>
    serviceAccount: karpenter
  inputsDependOn:
    clusterName: [Cluster racks, Cluster racks-eksCluster]
    roleArn: [Role pinnedKarpenter-podRole-role, RolePolicy pinnedKarpenter-podRole-preset]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: Karpenter pinnedKarpenter
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
pinnedKarpenter (eks:index:Karpenter):
  dependsOn: [Cluster racks]
  options: {component: true}
  outputs:
    chartValues:
      controller: {env: [{name: AWS_REGION, value: us-west-2}]}
      serviceAccount: {name: karpenter}
      settings:
        clusterEndpoint: <racks-eksCluster endpoint>
        clusterName: <racks-eksCluster>
        interruptionQueue: <pinnedKarpenter-queue name>
        isolatedVPC: false
    instanceProfileName: <pinnedKarpenter-instanceProfile>
    namespace: kube-system
    nodeClassSpec:
      amiFamily: AL2023
      amiSelectorTerms: [{id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>}, {id: ami-544981a98e699a49d}]
      instanceProfile: <pinnedKarpenter-instanceProfile>
      securityGroupSelectorTerms: [{id: <racks-eksCluster security group>}]
      subnetSelectorTerms: [{id: subnet-0d00000000000000a}, {id: subnet-0d00000000000000b}, {id: subnet-0d00000000000000c}]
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
    queueName: [EventTarget pinnedKarpenter-ec2, EventTarget pinnedKarpenter-health, Queue pinnedKarpenter-queue]
    roleArn:
      - PodIdentityAssociation pinnedKarpenter
      - Role pinnedKarpenter-podRole-role
      - RolePolicy pinnedKarpenter-podRole-preset
  parent: Stack test-sandbox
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
        for: us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version  1.35.0-20261101
        value: 1.35.0-20261101
      instanceProfile:
        id: <pinnedKarpenter-instanceRole-role unique id>
        name: <pinnedKarpenter-instanceRole-role>
        path: /
        trigger: first
      nodeRoles: [<pinnedKarpenter-instanceRole-role>]
      releaseVersion: 1.35.0-20261101
      subnets:
        chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
        from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
    outcome:
      causes:
        names images: <derived from an id>
        operatingSystem: <derived from an id>
        securityGroupIds: <derived from an id>
        tags: <derived from an id>
        the CNI's limit on pods: <derived from an id>
        version: <derived from an id>
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>'}
      entry of role-<digest of pinnedKarpenter-instanceRole-role>:
        key: <racks-eksCluster> arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role> resource in test/sandbox
        type: EC2_LINUX
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version
      serviceAccount: kube-system.karpenter
    revision: 1
pinnedKarpenter-ec2 (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail-type":["EC2 Capacity Reservation Instance Interruption Warning","EC2 Spot Instance Interruption Warning","EC2 Instance Rebalance Recommendation","EC2 Instance State-change Notification"],"source":["aws.ec2"]}'
    namePrefix: karpenter-ec2-
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
pinnedKarpenter-ec2 (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy pinnedKarpenter-queue]
  inputs:
    arn: arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>
    rule: <pinnedKarpenter-ec2>
    targetId: queue
  inputsDependOn: {arn: [Queue pinnedKarpenter-queue], rule: [EventRule pinnedKarpenter-ec2]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
pinnedKarpenter-health (aws:cloudwatch/eventRule:EventRule):
  inputs:
    eventPattern: '{"detail":{"eventTypeCategory":["scheduledChange"],"service":["EC2"]},"detail-type":["AWS Health Event"],"source":["aws.health"]}'
    namePrefix: karpenter-health-
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
pinnedKarpenter-health (aws:cloudwatch/eventTarget:EventTarget):
  dependsOn: [QueuePolicy pinnedKarpenter-queue]
  inputs:
    arn: arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>
    rule: <pinnedKarpenter-health>
    targetId: queue
  inputsDependOn: {arn: [Queue pinnedKarpenter-queue], rule: [EventRule pinnedKarpenter-health]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
  previewFirst: {inputs: {arn: <unknown>, rule: <unknown>}}
pinnedKarpenter-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {role: <pinnedKarpenter-instanceRole-role>}
  inputsDependOn:
    role:
      - AccessEntry racks-eksCluster-<pinnedKarpenter-instanceRole-role>
      - Addon racks-kube-proxy
      - Addon racks-vpc-cni
      - Role pinnedKarpenter-instanceRole-role
      - RolePolicyAttachment pinnedKarpenter-instanceRole-03516f97
      - RolePolicyAttachment pinnedKarpenter-instanceRole-3eb088f2
      - RolePolicyAttachment pinnedKarpenter-instanceRole-e1b295bd
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: first
    version: <program's>
  parent: Karpenter pinnedKarpenter
pinnedKarpenter-instanceRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter pinnedKarpenter}
pinnedKarpenter-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <pinnedKarpenter-instanceRole-role>}
  inputsDependOn: {role: [Role pinnedKarpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinnedKarpenter-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs:
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
    role: <pinnedKarpenter-instanceRole-role>
  inputsDependOn: {role: [Role pinnedKarpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinnedKarpenter-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <pinnedKarpenter-instanceRole-role>}
  inputsDependOn: {role: [Role pinnedKarpenter-instanceRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
pinnedKarpenter-instanceRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole"],"Effect":"Allow","Principal":{"Service":["ec2.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-instanceRole
pinnedKarpenter-podRole (eks:index:ServiceRole): {options: {component: true}, parent: Karpenter pinnedKarpenter}
pinnedKarpenter-podRole-preset (aws:iam/rolePolicy:RolePolicy):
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
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
pinnedKarpenter-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole pinnedKarpenter-podRole
pinnedKarpenter-queue (aws:sqs/queue:Queue):
  inputs: {messageRetentionSeconds: 300, namePrefix: karpenter-, sqsManagedSseEnabled: true}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
pinnedKarpenter-queue (aws:sqs/queuePolicy:QueuePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"events.amazonaws.com"},"Action":["sqs:SendMessage"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:events:us-west-2:210987654321:rule/<pinnedKarpenter-ec2>","arn:aws:events:us-west-2:210987654321:rule/<pinnedKarpenter-health>"]}}},{"Effect":"Deny","Principal":{"AWS":"*"},"Action":["sqs:*"],"Resource":["arn:aws:sqs:us-west-2:210987654321:<pinnedKarpenter-queue name>"],"Condition":{"Bool":{"aws:SecureTransport":["false"]}}}]}'
    queueUrl: https://sqs.us-west-2.amazonaws.com/210987654321/<pinnedKarpenter-queue name>
  inputsDependOn:
    policy: [EventRule pinnedKarpenter-ec2, EventRule pinnedKarpenter-health, Queue pinnedKarpenter-queue]
    queueUrl: [Queue pinnedKarpenter-queue]
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Karpenter pinnedKarpenter
  previewFirst: {inputs: {policy: <unknown>, queueUrl: <unknown>}}
pinnedKarpenter-state (eks:index:State):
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
          for: us-west-2 /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version  1.35.0-20261101
          value: 1.35.0-20261101
        releaseVersion: 1.35.0-20261101
        subnets:
          chosen: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
          from: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      revision: 1
  parent: Karpenter pinnedKarpenter
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod (eks:index:Cluster):
  dependsOn: [SecurityGroup bastion]
  info:
    - 'vpcEndpoints: these serve all of the VPC, and are deleted with this Cluster even if others use them by then. Where clusters share a VPC, make the endpoints with the VPC'
  outputs:
    authenticationMode: API
    core:
      accessEntries: []
      instanceRoles: []
      nodeGroupOptions: {instanceProfile: <removed>}
      oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
      privateSubnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      storageClasses: {fast: '<resource> StorageClass prod-fast, id <prod-fast>'}
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
      vpcId: vpc-0c000000000000000
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: ""
    facts:
      authenticationMode: API
      cni: {customNetwork: true, podZones: [us-west-2a, us-west-2b]}
      controlPlaneZones: us-west-2a, us-west-2b
      hasCompute: false
      hasOidcProvider: true
      ignoreRules: [dhcp-options]
      imageRefresh: november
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
      publicEndpoint: false
      serviceCidr: 172.20.0.0/16
      vpcEndpoints:
        services: [ec2, ecr.api, ecr.dkr, s3, sts, eks-auth, sqs, ssm, eks, autoscaling]
        subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    hybridNodeRoleArn: arn:aws:iam::210987654321:role/<prod-hybridRole-role>
    instanceRoles: []
    oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
  outputsDependOn:
    authenticationMode: <removed>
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
    defaultNodeGroup: <removed>
    defaultNodeGroupAsgName: <removed>
    hybridNodeRoleArn:
      - AccessEntry prod-eksCluster-<prod-hybridRole-role>
      - Role prod-hybridRole-role
      - RolePolicy prod-hybridRole-cluster
      - RolePolicyAttachment prod-hybridRole-22021ef5
      - RolePolicyAttachment prod-hybridRole-891b22df
    instanceRoles: <removed>
    oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
  previewFirst:
    outputs:
      core:
        accessEntries: <removed>
        instanceRoles: <removed>
        nodeGroupOptions: {instanceProfile: <removed>}
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>
        storageClasses: {fast: '<resource> StorageClass prod-fast, id <unknown>'}
      defaultNodeGroup: <removed>
      defaultNodeGroupAsgName: <removed>
      hybridNodeRoleArn: <unknown>
      instanceRoles: <removed>
      oidcProviderArn: <unknown>
  previewNext: {info: <absent>}
  result:
    intent:
      addonVersion of coredns: <removed>
      coreDnsReadyAt: <removed>
      features: {apiMode: true, nodeRole: <removed>, remoteNetworks: true}
      givenProfile: <removed>
      image: <removed>
      installed of coredns: <removed>
      instanceProfile: <removed>
      launchTemplate: <removed>
      nodeRoles: <removed>
      options: <removed>
      subnets: <removed>
    outcome:
      admitsByDefault: <removed>
      causes: <removed>
      entry of role-<digest of prod-hybridRole-role>:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/<prod-hybridRole-role> resource in test/sandbox
        type: HYBRID_LINUX
      entry of role-<digest of prod-instanceRole-role>: <removed>
      identityProvider: <derived from an id>
      imageParameter: <removed>
      working: [<derived from an id>, <derived from an id>]
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API}
    remoteNetworkConfig: {remoteNodeNetworks: {cidrs: [192.168.0.0/24]}, remotePodNetworks: {cidrs: [172.16.0.0/16]}}
    vpcConfig: {endpointPublicAccess: false, subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
prod-eksCluster-<karpenter-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of karpenter-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <karpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputsDependOn:
    principalArn:
      - Role managed-instanceRole-role
      - RolePolicyAttachment managed-instanceRole-03516f97
      - RolePolicyAttachment managed-instanceRole-17e414ee
      - RolePolicyAttachment managed-instanceRole-3eb088f2
      - RolePolicyAttachment managed-instanceRole-891b22df
      - RolePolicyAttachment managed-instanceRole-e1b295bd
prod-eksCluster-<own-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of own-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <own-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-<prod-hybridRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: prod-eksCluster-<digest of prod-hybridRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <prod-hybridRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State prod-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    configurationValues: [Cluster prod]
    resolveConflictsOnCreate: [Cluster prod]
    resolveConflictsOnUpdate: [Cluster prod]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
prod-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: prod-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <prod-eksCluster>}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): <same>
prod-endpoint-autoscaling (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.autoscaling
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-autoscaling}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-ec2 (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ec2
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-ec2}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-ecr.api (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ecr.api
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-ecr.api}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-ecr.dkr (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ecr.dkr
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-ecr.dkr}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-eks (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.eks
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-eks}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-eks-auth (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.eks-auth
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-eks-auth}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-s3 (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: false
    routeTableIds: [rtb-24f9afe71bc4a97a7]
    serviceName: com.amazonaws.us-west-2.s3
    tags: {Name: prod-endpoint-s3}
    vpcEndpointType: Gateway
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
prod-endpoint-sqs (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.sqs
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-sqs}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-ssm (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ssm
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-ssm}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-endpoint-sts (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<prod-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.sts
    subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    tags: {Name: prod-endpoint-sts}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup prod-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
prod-fast (kubernetes:storage.k8s.io/v1:StorageClass):
  dependsOn: [AccessEntry prod-eksCluster-<prod-hybridRole-role>]
  inputs:
    allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [us-west-2a]}]}]
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {}
    parameters: {encrypted: "true", iopsPerGB: "50", type: io2}
    provisioner: ebs.csi.aws.com
    volumeBindingMode: WaitForFirstConsumer
  options: {provider: kubernetes prod-eks-k8s, version: 4.32.0}
  parent: Cluster prod
prod-hybridRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster prod}
prod-hybridRole-22021ef5 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly', role: <prod-hybridRole-role>}
  inputsDependOn: {role: [Role prod-hybridRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-hybridRole
  previewFirst: {inputs: {role: <unknown>}}
prod-hybridRole-891b22df (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore', role: <prod-hybridRole-role>}
  inputsDependOn: {role: [Role prod-hybridRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-hybridRole
  previewFirst: {inputs: {role: <unknown>}}
prod-hybridRole-cluster (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["eks:DescribeCluster","eks:ListAccessEntries"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["eks-auth:AssumeRoleForPodIdentity"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]},{"Effect":"Allow","Action":["ssm:DescribeInstanceInformation"],"Resource":["*"]},{"Effect":"Allow","Action":["ssm:DeregisterManagedInstance"],"Resource":["arn:aws:ssm:us-west-2:210987654321:managed-instance/*"],"Condition":{"StringEquals":{"ssm:resourceTag/EKSClusterARN":["arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>"]}}}]}'
    role: <prod-hybridRole-role>
  inputsDependOn: {policy: [Cluster prod-eksCluster], role: [Role prod-hybridRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-hybridRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
prod-hybridRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ssm.amazonaws.com"},"Action":["sts:AssumeRole"],"Condition":{"ArnLike":{"aws:SourceArn":["arn:aws:ssm:us-west-2:210987654321:*"]},"StringEquals":{"aws:SourceAccount":["210987654321"]}}}]}'
  inputsDependOn: {assumeRolePolicy: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole prod-hybridRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
prod-identityProvider (aws:eks/identityProviderConfig:IdentityProviderConfig):
  inputs:
    clusterName: <prod-eksCluster>
    oidc:
      clientId: kubernetes
      groupsClaim: groups
      groupsPrefix: 'oidc:'
      identityProviderConfigName: oidc
      issuerUrl: https://login.example.com
      requiredClaims: {hd: example.com}
      usernameClaim: email
      usernamePrefix: 'oidc:'
  inputsDependOn: {clusterName: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>}}
prod-kube-proxy (aws:eks/addon:Addon): <same>
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        features: {apiMode: true, nodeRole: <removed>, remoteNetworks: true}
        image: <removed>
        options: <removed>
        subnets: <removed>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider):
  inputs: {clientIdLists: [sts.amazonaws.com], url: <prod-eksCluster issuer>}
  inputsDependOn: {url: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [thumbprintLists]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {url: <unknown>}}
prod-privateAccess-0 (aws:ec2/securityGroupRule:SecurityGroupRule):
  previewFirst:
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
    options:
      aliases: [{spec: {name: prod-privateAccess-5feceb66ffc8, noParent: false}}]
      deleteBeforeReplace: true
      deleteBeforeReplaceDefined: true
      hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
      ignoreChanges: [description]
      version: <program's>
    parent: Cluster prod
  update: <absent>
prod-privateAccess-172.16.0.0/16 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [172.16.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: prod-privateAccess-15c14477622e, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-privateAccess-192.168.0.0/24 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.0.0/24]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: prod-privateAccess-bdd8f857ef56, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-privateAccess-192.168.8.0/24 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.8.0/24]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: prod-privateAccess-5b43cc692f79, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-privateAccess-2001-db8-1--/48 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: To the API server
    fromPort: 443
    ipv6CidrBlocks: ['2001:db8:1::/48']
    protocol: tcp
    securityGroupId: <prod-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup prod-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: prod-privateAccess-cafdf18cf823, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {securityGroupId: <unknown>}}
prod-privateAccess-<bastion> (aws:ec2/securityGroupRule:SecurityGroupRule):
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
  options:
    aliases: [{spec: {name: prod-privateAccess-<digest of bastion>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster prod
  previewFirst: <absent>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {apiMode: true, nodeRole: <removed>, remoteNetworks: true}}}}}
prod-vpc-cni (aws:eks/addon:Addon):
  inputs:
    configurationValues: '{"eniConfig":{"create":true,"region":"us-west-2","subnets":{"us-west-2a":{"id":"subnet-0c20000000000000a"},"us-west-2b":{"id":"subnet-0c20000000000000b"}}},"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","ENI_CONFIG_LABEL_DEF":"topology.kubernetes.io/zone","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
  inputsDependOn: {configurationValues: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {configurationValues: <unknown>}}
prod-vpc-cni (eks:index:VpcCniAddon): <same>
prod-vpcEndpoints (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    ingress: [{cidrBlocks: [10.0.0.0/16], fromPort: 443, protocol: tcp, toPort: 443}]
    tags: {Name: prod-vpcEndpoints}
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
racks (eks:index:Cluster):
  options: {component: true}
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>
    authenticationMode: API
    autoModeNodeRoleName: ""
    awsVersion: "7"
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
          - cluster: {certificate-authority-data: <racks-eksCluster CA>, server: <racks-eksCluster endpoint>}
            name: kubernetes
        contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
        current-context: aws
        kind: Config
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, <racks-eksCluster>, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions: {}
      provider: <resource> kubernetes racks-eks-k8s
      storageClasses: {}
      subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]
      vpcCni: <resource> VpcCniAddon racks-vpc-cni
      vpcId: vpc-0d000000000000000
    defaultNodeGroupAsgName: ""
    defaults: secure-v3
    eksCluster: <resource> Cluster racks-eksCluster, id <racks-eksCluster>
    endpoint: <racks-eksCluster endpoint>
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>
      authenticationMode: API
      autoMode: false
      awsVersion: "7"
      certificateAuthority: <racks-eksCluster CA>
      cni: {prefixDelegation: false, windows: false}
      controlPlaneZones: us-west-2a, us-west-2b, us-west-2c
      credentials: {}
      defaults: secure-v3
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
        - cluster: {certificate-authority-data: <racks-eksCluster CA>, server: <racks-eksCluster endpoint>}
          name: kubernetes
      contexts: [{context: {cluster: kubernetes, user: aws}, name: aws}]
      current-context: aws
      kind: Config
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, <racks-eksCluster>, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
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
    core: [Cluster racks-eksCluster, Role racks-eksRole-role, VpcCniAddon racks-vpc-cni, kubernetes racks-eks-k8s]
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
  previewFirst:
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
    result: <absent>
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      birth: secure-v3
      features: {apiMode: true, logGroup: true, remoteNetworks: true}
      firstName: <racks-eksCluster>
      hadKubernetesProvider: true
      installed of kube-proxy: true
      installed of vpc-cni: true
      logGroup: {for: <racks-logGroup>, value: 'created,'}
      startedInAutoMode: "false"
    outcome:
      entry of role-<digest of racks-hybridRole-role>:
        key: <racks-eksCluster> arn:aws:iam::210987654321:role/<racks-hybridRole-role> resource in test/sandbox
        type: HYBRID_LINUX
      working: [<derived from an id>, <derived from an id>]
    revision: 2
racks-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    clusterIdentifier: <racks-eksCluster endpoint>
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<racks-eksCluster endpoint>","certificate-authority-data":"<racks-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","<racks-eksCluster>","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
  inputsDependOn: {clusterIdentifier: [Cluster racks-eksCluster], kubeconfig: [Cluster racks-eksCluster]}
  options: {version: 4.32.0}
  parent: Cluster racks
  previewFirst: {inputs: {clusterIdentifier: <unknown>, kubeconfig: <unknown>}}
racks-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    accessConfig: {authenticationMode: API, bootstrapClusterCreatorAdminPermissions: true}
    enabledClusterLogTypes: [audit, authenticator]
    name: <racks-eksCluster>
    remoteNetworkConfig: {remoteNodeNetworks: {cidrs: [192.168.0.0/24]}}
    roleArn: arn:aws:iam::210987654321:role/<racks-eksRole-role>
    tags: {Name: racks-eksCluster, pulumi-eks-go/defaults: secure-v3}
    vpcConfig: {subnetIds: [subnet-0d00000000000000a, subnet-0d00000000000000b, subnet-0d00000000000000c]}
  inputsDependOn: {roleArn: [Role racks-eksRole-role, RolePolicyAttachment racks-eksRole-4b490823]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
    version: <program's>
  parent: Cluster racks
  previewFirst: {inputs: {name: <unknown>, roleArn: <unknown>}}
  previewNext: {inputs: {name: <absent>}}
racks-eksCluster-<pinnedKarpenter-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: racks-eksCluster-<digest of pinnedKarpenter-instanceRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <pinnedKarpenter-instanceRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster racks-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
racks-eksCluster-<racks-hybridRole-role> (aws:eks/accessEntry:AccessEntry):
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
  options:
    aliases: [{spec: {name: racks-eksCluster-<digest of racks-hybridRole-role>, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <racks-hybridRole-role unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster racks-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
racks-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State racks-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <racks-eksCluster>
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn:
    addonVersion: [Cluster racks]
    clusterName: [Cluster racks, Cluster racks-eksCluster]
    configurationValues: [Cluster racks]
    resolveConflictsOnCreate: [Cluster racks]
    resolveConflictsOnUpdate: [Cluster racks]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster racks-eksCluster
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
racks-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: racks-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: <racks-eksCluster>}
      revision: 1
  parent: Cluster racks-eksCluster
  previewFirst: {outputs: {__state: {intent: {addonVersion: {for: <unknown>, value: <unknown>}, ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
racks-eksRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster racks}
racks-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <racks-eksRole-role>}
  inputsDependOn: {role: [Role racks-eksRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole racks-eksRole
  previewFirst: {inputs: {role: <unknown>}}
racks-eksRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["eks.amazonaws.com"]}}]}'
    description: Lets EKS run the cluster's control plane
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix, path]
    version: <program's>
  parent: ServiceRole racks-eksRole
racks-hybridRole (eks:index:ServiceRole): {options: {component: true}, parent: Cluster racks}
racks-hybridRole-22021ef5 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly', role: <racks-hybridRole-role>}
  inputsDependOn: {role: [Role racks-hybridRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole racks-hybridRole
  previewFirst: {inputs: {role: <unknown>}}
racks-hybridRole-cluster (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["eks:DescribeCluster","eks:ListAccessEntries"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]},{"Effect":"Allow","Action":["eks-auth:AssumeRoleForPodIdentity"],"Resource":["arn:aws:eks:us-west-2:210987654321:cluster/<racks-eksCluster>"]}]}'
    role: <racks-hybridRole-role>
  inputsDependOn: {policy: [Cluster racks-eksCluster], role: [Role racks-hybridRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole racks-hybridRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
racks-hybridRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"rolesanywhere.amazonaws.com"},"Action":["sts:SetSourceIdentity","sts:TagSession"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks"]}}},{"Effect":"Allow","Principal":{"Service":"rolesanywhere.amazonaws.com"},"Action":["sts:AssumeRole"],"Condition":{"ArnEquals":{"aws:SourceArn":["arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks"]},"StringEquals":{"sts:RoleSessionName":["${aws:PrincipalTag/x509Subject/CN}"]}}}]}'
  inputsDependOn: {assumeRolePolicy: [Cluster racks-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    version: <program's>
  parent: ServiceRole racks-hybridRole
  previewFirst: {inputs: {assumeRolePolicy: <unknown>}}
racks-kube-proxy (aws:eks/addon:Addon):
  inputs:
    addonName: kube-proxy
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <racks-eksCluster>
    configurationValues: '{}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster racks-eksCluster], clusterName: [Cluster racks-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: Cluster racks
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
racks-lateState (eks:index:State):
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
        addonVersion of kube-proxy: {for: 'kube-proxy 1.35 ', value: v1.35.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        birth: secure-v3
        features: {apiMode: true, logGroup: true, remoteNetworks: true}
        firstName: <racks-eksCluster>
        hadKubernetesProvider: true
        installed of kube-proxy: true
        installed of vpc-cni: true
        logGroup: {for: <racks-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 2
  parent: Cluster racks
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
racks-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: <racks-logGroup>, retentionInDays: 90}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    retainOnDelete: true
    version: <program's>
  parent: Cluster racks
  previewFirst: {inputs: {name: <unknown>}}
  previewNext: {options: {importId: <racks-logGroup>}}
racks-privateAccess-192.168.0.0/24 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.0.0/24]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <racks-eksCluster security group>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [Cluster racks-eksCluster]}
  options:
    aliases: [{spec: {name: racks-privateAccess-bdd8f857ef56, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster racks
  previewFirst: {inputs: {securityGroupId: <unknown>}}
racks-state (eks:index:State):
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
        features: {apiMode: true, logGroup: true, remoteNetworks: true}
        firstName: <racks-eksCluster>
        logGroup: {for: <racks-logGroup>, value: 'created,'}
        startedInAutoMode: "false"
      revision: 1
  parent: Cluster racks
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
racks-vpc-cni (aws:eks/addon:Addon):
  inputs:
    addonName: vpc-cni
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <racks-eksCluster>
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"false","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
    preserve: false
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster racks-eksCluster], clusterName: [Cluster racks-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replacementTrigger: add-on
    version: <program's>
  parent: VpcCniAddon racks-vpc-cni
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
racks-vpc-cni (eks:index:VpcCniAddon):
  options: {component: true, providers: {kubernetes: kubernetes racks-eks-k8s}}
  outputs: {addon: '<resource> Addon racks-vpc-cni, id <racks-eksCluster>:vpc-cni', addonVersion: v1.35.0-eksbuild.2}
  parent: Cluster racks
  previewFirst: {outputs: {addon: '<resource> Addon racks-vpc-cni, id <unknown>', addonVersion: <unknown>}}
s3 (aws:eks/addon:Addon):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    addonName: aws-mountpoint-s3-csi-driver
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <prod-eksCluster>
    podIdentityAssociations: [{roleArn: 'arn:aws:iam::210987654321:role/<s3-podRole-role>', serviceAccount: s3-csi-driver-sa}]
  inputsDependOn:
    addonVersion: [Cluster prod]
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    podIdentityAssociations: [Role s3-podRole-role, RolePolicy s3-podRole-preset]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon s3
  previewFirst:
    inputs:
      addonVersion: <unknown>
      clusterName: <unknown>
      podIdentityAssociations: [{roleArn: <unknown>, serviceAccount: s3-csi-driver-sa}]
s3 (eks:index:Addon):
  dependsOn: [Key key, ManagedNodeGroup managed]
  options: {component: true, protect: false}
  outputs:
    addon: <resource> Addon s3, id <prod-eksCluster>:aws-mountpoint-s3-csi-driver
    addonVersion: v1.35.0-eksbuild.2
  outputsDependOn: {addon: [Addon s3], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon s3, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'aws-mountpoint-s3-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
s3-podRole (eks:index:ServiceRole): {options: {component: true, protect: false}, parent: Addon s3}
s3-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["s3:AbortMultipartUpload","s3:DeleteObject","s3:GetObject","s3:ListBucket","s3:PutObject"],"Resource":["arn:aws:s3:::reports","arn:aws:s3:::reports/*"]},{"Effect":"Allow","Action":["s3express:CreateSession"],"Resource":["arn:aws:s3express:us-west-2:210987654321:bucket/fast--usw2-az1--x-s3"]},{"Effect":"Allow","Action":["kms:Decrypt","kms:GenerateDataKey"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]}]}'
    role: <s3-podRole-role>
  inputsDependOn: {policy: [Cluster prod, Cluster prod-eksCluster, Key key], role: [Role s3-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: ServiceRole s3-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
s3-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description, namePrefix]
    protect: false
    version: <program's>
  parent: ServiceRole s3-podRole
s3-state (eks:index:State):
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
        addonVersion: {for: 'aws-mountpoint-s3-csi-driver 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon s3
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
secrets (aws:eks/podIdentityAssociation:PodIdentityAssociation):
  dependsOn: [Addon prod-eksCluster-eks-pod-identity-agent]
  inputs:
    clusterName: <prod-eksCluster>
    namespace: external-secrets
    roleArn: arn:aws:iam::210987654321:role/<secrets-podRole-role>
    serviceAccount: external-secrets
  inputsDependOn:
    clusterName: [Cluster prod, Cluster prod-eksCluster]
    roleArn: [Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    replaceOnChanges: [targetRoleArn]
    version: <program's>
  parent: PodIdentity secrets
  previewFirst: {inputs: {clusterName: <unknown>, roleArn: <unknown>}}
secrets (eks:index:PodIdentity):
  dependsOn: [Key key]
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
    chartValues: [Cluster prod, PodIdentityAssociation secrets, Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
    roleArn: [PodIdentityAssociation secrets, Role secrets-podRole-role, RolePolicy secrets-podRole-preset]
  parent: Stack test-sandbox
  previewFirst:
    outputs:
      association: <resource> PodIdentityAssociation secrets, id <unknown>
      chartValues: <unknown>
      roleArn: <unknown>
    result: <absent>
    warning:
      - 'preset: the controller would run in subnets with no default route, and no VPC endpoint serves them for secretsmanager; add a NAT gateway, or have the Cluster''s vpcEndpoints make those'
  previewNext:
    result: <absent>
    warning:
      - 'preset: the controller would run in subnets with no default route, and no VPC endpoint serves them for secretsmanager; add a NAT gateway, or have the Cluster''s vpcEndpoints make those'
  result:
    intent: {awsVersion: "7", clusterFacts: <derived from an id>, narrowPreset: true}
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      serviceAccount: external-secrets.external-secrets
    revision: 1
secrets-podRole (eks:index:ServiceRole): {options: {component: true}, parent: PodIdentity secrets}
secrets-podRole-preset (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["secretsmanager:BatchGetSecretValue","secretsmanager:ListSecrets"],"Resource":["*"]},{"Effect":"Allow","Action":["secretsmanager:DescribeSecret","secretsmanager:GetResourcePolicy","secretsmanager:GetSecretValue","secretsmanager:ListSecretVersionIds"],"Resource":["arn:aws:secretsmanager:*:*:secret:web/*"]},{"Effect":"Allow","Action":["ssm:DescribeParameters"],"Resource":["*"]},{"Effect":"Allow","Action":["ssm:GetParameter","ssm:GetParameters","ssm:GetParametersByPath","ssm:ListTagsForResource"],"Resource":["arn:aws:ssm:*:*:parameter/web/*"]},{"Effect":"Allow","Action":["kms:Decrypt"],"Resource":["arn:aws:kms:us-west-2:210987654321:key/<key>"]}]}'
    role: <secrets-podRole-role>
  inputsDependOn: {policy: [Cluster prod, Cluster prod-eksCluster, Key key], role: [Role secrets-podRole-role]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole secrets-podRole
  previewFirst: {inputs: {policy: <unknown>, role: <unknown>}}
secrets-podRole-role (aws:iam/role:Role):
  inputs:
    assumeRolePolicy: '{"Version":"2012-10-17","Statement":[{"Action":["sts:AssumeRole","sts:TagSession"],"Effect":"Allow","Principal":{"Service":["pods.eks.amazonaws.com"]}}]}'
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
shop (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: <prod-eksCluster>
    kubernetesGroups: [shop]
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    tags: {team: shop}
    userName: shop:{{SessionName}}
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROA25D4F2A86DEB5E257
    version: <program's>
  parent: Access shop
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
shop (eks:index:Access):
  options: {component: true}
  outputs:
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
  outputsDependOn: {principalArn: [AccessEntry shop]}
  parent: Stack test-sandbox
  previewFirst: {result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      awsVersion: "7"
      clusterFacts: <derived from an id>
      options of usernames:
        - arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      entry:
        key: <prod-eksCluster> arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
        roleId: AROA25D4F2A86DEB5E257
      granted:
        clusterPolicies: ['arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy']
        namespaces: [shop, shop-*]
        policies: ['arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy']
        principal: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
        username: shop:{{SessionName}}
    revision: 1
shop-AmazonEKSEditPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {namespaces: [shop, shop-*], type: namespace}
    clusterName: <prod-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], principalArn: [AccessEntry shop]}
  options:
    aliases: [{spec: {name: shop-e823c5adb1b3, noParent: false}}, {spec: {name: shop-policy0, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry shop
  previewFirst: {inputs: {clusterName: <unknown>}}
shop-AmazonEKSViewPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {type: cluster}
    clusterName: <prod-eksCluster>
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
    principalArn: arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
  inputsDependOn: {clusterName: [Cluster prod, Cluster prod-eksCluster], principalArn: [AccessEntry shop]}
  options:
    aliases: [{spec: {name: shop-a0836aca6ce3, noParent: false}}, {spec: {name: shop-clusterPolicy0, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry shop
  previewFirst: {inputs: {clusterName: <unknown>}}
shop-state (eks:index:State):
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
        options of usernames:
          - arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd
      revision: 1
  parent: Access shop
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<racks-logGroup>"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: {previewFirst: <removed>, previewNext: <removed>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["amazon-eks-node-al2023-x86_64-standard-1.35-v20261101"]}],"includeDeprecated":true,"owners":["602401143452"]}
: {version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}
: {previewFirst: <absent>, version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"g5.xlarge"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6id.large"}: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6id.large"]}],"locationType":"availability-zone"}
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewNext: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c40000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c40000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewNext: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewNext: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewNext: <removed>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<bastion>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<prod-eksCluster security group>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c40000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c40000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: <same>
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0d000000000000000"}: {version: <program's>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.autoscaling"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.secretsmanager"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, previewNext: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sqs"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ssm"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.autoscaling"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"serviceType":"Gateway"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sqs"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ssm"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<own-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-hybridRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_81bf3041d3407ecd"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<racks-hybridRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/admin"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<racks-eksCluster>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<racks-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-mountpoint-s3-csi-driver","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<racks-eksCluster>"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewFirst: {version: <program's>}, update: <absent>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/CloudWatchAgentServerPolicy"}: {version: <program's>}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"}: {version: <program's>}
lookup aws:iam/getRole:getRole {"name":"AWSReservedSSO_Developers_81bf3041d3407ecd"}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"admin"}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRoles:getRoles {"pathPrefix":"/aws-reserved/sso.amazonaws.com/"}: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: {previewNext: <removed>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}: {previewFirst: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}
: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version"}
: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewFirst: <removed>}
