# What differs from v6.yaml.
managed (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeType: gp3}}
    metadataOptions: {instanceMetadataTags: <removed>}
  previewFirst: {inputs: {blockDeviceMappings: [{deviceName: <unknown>, ebs: {encrypted: "true", volumeType: gp3}}]}}
managed-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {defaults: secure}}
  result: {intent: {birth: secure, launchTemplate: {options: []}, options: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure, options: <removed>}}}}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {metadataOptions: {instanceMetadataTags: <removed>}}
  previewFirst: {inputs: {blockDeviceMappings: <removed>}}
selfManaged (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
selfManaged (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
selfManaged-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
