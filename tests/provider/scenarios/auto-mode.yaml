example: auto-mode
onAWS: { minutes: 30, dollarsAnHour: 0.10 }
first:
  has: { eks.Cluster: general-purpose }
edits:
  - name: the audit log alone
    set: { cluster: { enabledClusterLogTypes: [audit] } }
    has: { cloudwatch.LogGroup: /aws/eks/$RUN }
keeps: [cloudwatch.LogGroup]
