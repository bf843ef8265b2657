example: platform
first:
  has: { sqs.QueuePolicy: events.amazonaws.com, eks.AccessEntry: AWSReservedSSO_Developers }
edits:
  - name: an upgrade
    set: { cluster: { version: "1.36" } }
    has: { eks.NodeGroup: '"version": ?"1.36"', autoscaling.Group: '"rolls": ?1' }
    lacks: { eks.Addon: '"v1\.35\.' }
