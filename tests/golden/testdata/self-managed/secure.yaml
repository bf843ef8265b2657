# What differs from v6.yaml.
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {defaults: secure}}
  result: {intent: {birth: secure, launchTemplate: {options: []}, options: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure, options: <removed>}}}}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
spot (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
spot (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: [size1]}, options: [size1]}}}
spot-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
spot-state (eks:index:State): {outputs: {__state: {intent: {options: [size1]}}}}
training (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
training (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
training-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
web (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
