example: quickstart
onAWS: { minutes: 60, dollarsAnHour: 0.55 }
first:
  has: { ec2.LaunchTemplate: m7g.large, autoscaling.Group: '"running": ?2' }
edits:
  - name: a label on each group
    set: { general: { labels: { tier: web } }, batch: { labels: { tier: jobs } } }
    has: { eks.NodeGroup: '"tier": ?"web"', autoscaling.Group: '"rolls": ?1' }
  - name: spot capacity
    set: { general: { capacityType: SPOT } }
    order: [CreateNodegroup, DeleteNodegroup]
    has: { eks.NodeGroup: SPOT }
    lacks: { eks.NodeGroup: ON_DEMAND }
