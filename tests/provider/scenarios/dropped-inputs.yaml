# The provider keeps some values when none is sent, so each of these is given and then dropped.
resources:
  cluster:
    type: eks:Cluster
    properties:
      authenticationMode: API
      skipDefaultNodeGroup: true
      useDefaultVpcCni: true
      kubeProxyAddonOptions: { enabled: false }
      publicAccessCidrs: [198.51.100.0/24]
  key:
    type: aws:kms:Key
    properties: { deletionWindowInDays: 7, description: $RUN }
  drain:
    type: eks:NodeTerminationHandler
    properties: { cluster: "${cluster}" }
first:
  has: { eks.Cluster: 198.51.100.0/24, cloudwatch.LogGroup: '"retentionInDays": ?90' }
edits:
  - name: keys for the logs and the queue
    set: { cluster: { logKmsKeyArn: "${key.arn}" }, drain: { queueKmsKeyArn: "${key.arn}" } }
    has: { cloudwatch.LogGroup: ":key/", sqs.Queue: ":key/", sqs.QueuePolicy: events.amazonaws.com }
  - name: no keys, and no list
    set: { cluster: { logKmsKeyArn: null, publicAccessCidrs: null }, drain: { queueKmsKeyArn: null } }
    lacks: { cloudwatch.LogGroup: ":key/", sqs.Queue: ":key/", eks.Cluster: 198.51.100.0/24 }
keeps: [cloudwatch.LogGroup]
