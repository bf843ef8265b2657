example: custom-image
first:
  has: { eks.NodeGroup: CUSTOM }
edits:
  - name: larger disks
    set: { pinned: { nodeRootVolumeSize: 60 }, held: { nodeRootVolumeSize: 60 } }
    has: { eks.NodeGroup: '"version": ?"2"', autoscaling.Group: '"rolls": ?1' }
