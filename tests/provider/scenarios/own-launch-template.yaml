example: own-launch-template
onAWS: { minutes: 45, dollarsAnHour: 0.35 }
first:
  has: { eks.NodeGroup: '"version": ?"1"' }
edits:
  - name: a new version of the template
    set: { template: { instanceType: m6a.large } }
    has: { eks.NodeGroup: '"version": ?"2"' }
