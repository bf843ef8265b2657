# What a destroy must not take: a protected cluster's nodes, and an audit log that is older than the stack.
resources:
  cluster:
    type: eks:Cluster
    properties:
      name: $RUN-audited
      authenticationMode: API
      skipDefaultNodeGroup: true
      deletionProtection: true
      enabledClusterLogTypes: [audit]
      logRetentionInDays: 365
  general:
    type: eks:ManagedNodeGroup
    properties: { cluster: "${cluster}" }
first:
  meanwhile: keep an audit log
  has: { cloudwatch.LogGroup: key/audit }
edits:
  - name: a destroy
    destroy: true
    refused: protect
  - name: no protection, and a shorter retention
    set: { cluster: { deletionProtection: false, logRetentionInDays: 90 } }
    has: { eks.Cluster: '"deletionProtection": ?false', cloudwatch.LogGroup: '"retentionInDays": ?90.*key/audit|key/audit.*"retentionInDays": ?90' }
keeps: [cloudwatch.LogGroup]
