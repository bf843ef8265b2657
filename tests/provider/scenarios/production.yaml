example: production
first:
  has: { eks.Addon: aws-ebs-csi-driver, cloudwatch.LogGroup: '"retentionInDays": ?90' }
edits:
  - name: an upgrade of the cluster
    set: { cluster: { version: "1.36" } }
    has: { eks.Cluster: '"version": ?"1.36"' }
  - name: an upgrade of its nodes
    project: 1
    has: { eks.NodeGroup: '"version": ?"1.36"', autoscaling.Group: '"rolls": ?1' }
    lacks: { eks.Addon: '"v1\.35\.' }
