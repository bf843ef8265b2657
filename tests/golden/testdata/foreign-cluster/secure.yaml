# What differs from v6.yaml.
auto (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
auto-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
besideAuto (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
besideAuto-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
besideAuto-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
coredns (eks:index:Addon): {result: {intent: {defaults: secure}}}
coredns-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure}}}}
linux (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
linux (eks:index:NodeGroupV2): {result: {intent: {defaults: secure, launchTemplate: {options: []}, options: <removed>}}}
linux-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
linux-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure, options: <removed>}}}}
windows (eks:index:ManagedNodeGroup): {result: {intent: {defaults: secure, launchTemplate: {options: []}, options: <removed>}}}
windows-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
windows-state (eks:index:State): {outputs: {__state: {intent: {defaults: secure, options: <removed>}}}}
