example: auto-mode
onAWS: { minutes: 30, dollarsAnHour: 0.10 }
first:
  has: { eks.Cluster: general-purpose }
edits:
  - name: an audit log
    set: { cluster: { enabledClusterLogTypes: [audit] } }
    has: { cloudwatch.LogGroup: /aws/eks/$RUN }
# EKS made it, and it is no child of ours.
keeps: [cloudwatch.LogGroup]
